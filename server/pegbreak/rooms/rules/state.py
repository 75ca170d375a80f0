"""A room: its settings, its seats and the boards of the current game."""

from collections.abc import Mapping, Set
from random import Random
from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from pegbreak.board.analysis import Strength
from pegbreak.board.rules import Rules
from pegbreak.board.state import Board, Ending
from pegbreak.common.outages import Outages

ModeName = Literal["classic", "solo", "duel", "race"]
RoomPhase = Literal["waiting", "playing", "over"]
Outcome = Literal[Ending, "peeked", "fewest_rows", "least_time", "only_solver", "walkover", "draw"]
ResultReason = Literal["nobody_solved", "level_rows", "level_rows_and_time", "solvers_left"]
Lost = Literal["freed", "claimed", "moved"]


class Settings(Struct, frozen=True):
    mode: ModeName = "classic"
    clues: Literal["manual", "auto"] = "manual"
    first_maker: Literal[0, 1] = 0
    clock: Literal[1, 3, 5, 10] | None = None
    """Minutes of breaker's time for each board."""
    rules: Rules = Rules()
    pace: Literal["live", "relaxed"] = "live"


class Participant(Struct, frozen=True, omit_defaults=True):
    """Someone with a part in a game, as they were called when it ended or they left it."""

    seat: int
    name: str = ""
    computer: Strength | None = None
    nickname: Literal[True] | None = None
    """Whether the name is one, as wherever else this field stands beside a name."""


class Departure(Struct, frozen=True):
    owner: str
    who: Participant


class Stay(Struct, frozen=True):
    """An owner had this seat from one game to another, and has it no more."""

    owner: str
    seat: int
    first: int
    last: int


class Result(Struct, frozen=True, omit_defaults=True):
    """How a game ended, for its one breaker or for its winner."""

    game: int
    mode: ModeName
    outcome: Outcome
    seat: int | None = None
    name: str = ""
    rows: int | None = None
    computer: Strength | None = None
    reason: ResultReason | None = None
    """Why it was a draw, or why a winner counts as the only solver though others solved."""
    players: tuple[Participant, ...] = ()
    nickname: Literal[True] | None = None


class Offer(Struct, frozen=True, omit_defaults=True):
    """Whoever shows the secret with this hash, before this time, takes the seat over."""

    key: str
    until: int
    carry: str | None = None
    """Opaque text for whoever takes the seat."""
    taker: str | None = None
    """The owner who used it."""


class Loss(Struct, frozen=True):
    """How an owner lost a seat, if not by leaving."""

    owner: str
    how: Lost


class Seat(Struct, frozen=True, omit_defaults=True):
    owner: str
    """The hash of the token that this seat belongs to."""
    since: int
    """Read it as `first_game`: everywhere else `since` is a time. This name is the stored one."""
    name: str = ""
    score: int = 0
    ready: bool = False
    """Whether this player has asked for the next game."""
    offer: Offer | None = None
    transfers: int = 0
    """How often the seat has moved to another device."""
    computer: Strength | None = None
    came_after: int = 0
    """The last version of the room without this player."""
    typed: str | None = None
    """The name that they gave, while `name` is a nickname. No view has it."""
    bot: bool = False
    """Whether a program that says it is one has played from here."""

    @property
    def has_nickname(self) -> bool:
        return self.typed is not None

    @property
    def first_game(self) -> int:
        """The number of the first game that this player takes part in."""
        return self.since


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
    """Between games, the time from which the next one has been waited for."""
    settings_since: int = 1
    """The number of the first game under these settings."""
    next_settings: Settings | None = None
    results: tuple[Result, ...] = ()
    listed: bool = False
    daily: str | None = None
    """The day whose code this room holds."""
    losses: tuple[Loss, ...] = ()
    """The latest few, of owners who have not sat down since."""
    used_offers: tuple[Offer, ...] = ()
    """The latest few."""
    held_ms: int = 0
    """How long the host's changes have kept the others from the next game."""
    continues_in: str | None = None
    """In a daily room that was never played: the room whose seat its owner took over instead."""
    paired: bool = False
    """Whether the server brings its players together, so that they are strangers."""
    departed: tuple[Departure, ...] = ()
    """Those who have left the game that is under way."""
    stays: tuple[Stay, ...] = ()
    """Whose the names in the results are, so that they can be taken out again."""
    was_found: bool = False
    """Whether anyone came while it was listed. Taking it off the list does not send them away."""

    @property
    def is_among_strangers(self) -> bool:
        return self.paired or self.listed or self.was_found

    @property
    def rules(self) -> Rules:
        return self.settings.rules

    @property
    def is_relaxed(self) -> bool:
        """Whether its players come and go, and may take days over a move."""
        return self.settings.pace == "relaxed"

    @property
    def players(self) -> dict[int, Seat]:
        """The taken seats, by index."""
        return {index: seat for index, seat in enumerate(self.seats) if seat}

    @property
    def humans(self) -> dict[int, Seat]:
        """The players who are not computers, by seat."""
        return {index: seat for index, seat in enumerate(self.seats) if seat and not seat.computer}

    @property
    def result(self) -> Result | None:
        """The current game's, once it is over."""
        return self.results[-1] if self.phase == "over" and self.results else None

    @property
    def codes_are_set(self) -> bool:
        """Whether no board still waits for its code."""
        for board in self.boards:  # noqa: SIM110 (a generator takes three times as long)
            if not (board.code or board.ending):
                return False
        return True

    @property
    def breaking_has_begun(self) -> bool:
        """Boards open together, once the game has started and every code is set."""
        return self.phase != "waiting" and self.codes_are_set

    def is_running(self, board: Board) -> bool:
        """Whether the board's breaker can move."""
        return board.phase == "guessing" and self.breaking_has_begun

    def mover(self, board: Board) -> int | None:
        """Return the seat whose move is due on a board."""
        if (phase := board.phase) == "guessing":
            return board.breaker if self.breaking_has_begun else None
        return board.maker if phase in ("setting", "clues") else None

    def seat_of(self, owner: str | None) -> int | None:
        for index, seat in enumerate(self.seats):
            if seat and seat.owner == owner:
                return index
        return None

    def loss_of(self, owner: str) -> Lost | None:
        return next((loss.how for loss in self.losses if loss.owner == owner), None)

    def with_seat(self, index: int, seat: Seat | None) -> Self:
        return replace(self, seats=(*self.seats[:index], seat, *self.seats[index + 1 :]))

    def with_board(self, board: Board) -> Self:
        """Replace the board that has the same breaker."""
        boards = [board if old.breaker == board.breaker else old for old in self.boards]
        return replace(self, boards=tuple(boards))


class Context(Struct, frozen=True):
    """What a decision needs from the world outside the room."""

    now: int
    """Milliseconds since the epoch."""
    random: Random
    offline_since: Mapping[int, int] = {}
    """Since when each seat that has no connection has had none."""
    outages: Outages = ()
    unheard: Set[int] = frozenset()
    """The seats that have no connection here, while other processes have yet to answer."""
    is_watched: bool = False

    def is_there(self, seat: int | None) -> bool:
        return seat not in self.offline_since and seat not in self.unheard
