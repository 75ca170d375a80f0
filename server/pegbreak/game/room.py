"""A room: its settings, its seats and the boards of the current game."""

from collections.abc import Mapping
from random import Random
from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from pegbreak.game.board import Board
from pegbreak.game.rules import Rules

ModeName = Literal["classic", "solo"]
RoomPhase = Literal["waiting", "playing", "over"]


class Settings(Struct, frozen=True):
    mode: ModeName = "classic"
    clues: Literal["manual", "auto"] = "manual"
    first_maker: Literal[0, 1] = 0
    rules: Rules = Rules()


class Offer(Struct, frozen=True):
    """Whoever shows the secret with this hash, before this time, takes the seat over."""

    key: str
    until: int


class Seat(Struct, frozen=True, omit_defaults=True):
    owner: str
    """The hash of the token that this seat belongs to."""
    since: int
    """The first game that this player takes part in."""
    name: str = ""
    score: int = 0
    ready: bool = False
    """Whether this player has asked for the next game."""
    offer: Offer | None = None
    moves: int = 0
    """How often the seat has moved to another device."""


class Room(Struct, frozen=True, omit_defaults=True):
    id: str
    version: int
    settings: Settings
    seats: tuple[Seat | None, ...]
    host: int | None = None
    game: int = 1
    phase: RoomPhase = "waiting"
    boards: tuple[Board, ...] = ()
    winner: int | None = None
    since: int = 0
    """Between games, when the players last changed or asked for the next one."""

    @property
    def rules(self) -> Rules:
        return self.settings.rules

    @property
    def players(self) -> dict[int, Seat]:
        """The taken seats, by index."""
        return {index: seat for index, seat in enumerate(self.seats) if seat}

    def seat_of(self, owner: str | None) -> int | None:
        for index, seat in enumerate(self.seats):
            if seat and seat.owner == owner:
                return index
        return None

    def with_seat(self, index: int, seat: Seat | None) -> Self:
        return replace(self, seats=(*self.seats[:index], seat, *self.seats[index + 1 :]))

    def with_board(self, board: Board) -> Self:
        """Replace the board that has the same breaker."""
        boards = tuple(board if old.breaker == board.breaker else old for old in self.boards)
        return replace(self, boards=boards)


class Context(Struct, frozen=True):
    """What a decision needs from the world outside the room."""

    now: int
    """Milliseconds since the epoch."""
    random: Random
    offline_since: Mapping[int, int] = {}
    """Since when each seat that has no connection has had none."""
