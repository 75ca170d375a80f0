"""What clients can ask for, as typed values."""

from datetime import date
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from pegbreak.board.analysis import Strength
from pegbreak.rooms.rules.state import Settings

Count = Annotated[int, Meta(ge=0)]
Secret = Annotated[str, Meta(min_length=22, max_length=128)]
Carry = Annotated[str, Meta(max_length=2000)]
Peg = Annotated[int, Meta(ge=0, le=9)]
UtcOffset = Annotated[int, Meta(ge=-12 * 60, le=14 * 60)]
"""By how many minutes a device's time is ahead of UTC."""
Reaction = Literal["clap", "wow", "think", "laugh", "oops", "heart"]


class CreateRoom(Struct, frozen=True):
    name: str | None = None
    settings: Settings | None = None
    listed: bool = False
    computer: Strength | None = None


class EnterDaily(Struct, frozen=True):
    name: str | None = None
    day: date | None = None


class JoinRoom(Struct, frozen=True):
    room: str
    name: str | None = None
    role: Literal["player", "spectator"] = field(default="player", name="as")
    transfer: Secret | None = None
    resume: bool = False
    """Take no new seat: the old one may have been freed or moved while the client was away."""
    settings: Settings | None = None
    """Those that a newcomer was shown, and agrees to."""


class LookAtRoom(Struct, frozen=True):
    room: str
    transfer: Secret | None = None


class LeaveRoom(Struct, frozen=True):
    room: str


class RoomCommand(Struct, frozen=True):
    """A command for the room that the sender is in."""


class OfferSeat(RoomCommand, frozen=True):
    secret: Secret
    carry: Carry | None = None

    def __post_init__(self) -> None:
        # Half a surrogate pair could not be stored.
        (self.carry or "").encode()


class ListRoom(RoomCommand, frozen=True):
    listed: bool


class React(RoomCommand, frozen=True):
    reaction: Reaction


class GameCommand(RoomCommand, frozen=True):
    """A command that names its game, so that a late copy cannot act on the next one."""

    game: Count


class Configure(GameCommand, frozen=True):
    settings: Settings


class StartGame(GameCommand, frozen=True):
    pass


class SetCode(GameCommand, frozen=True):
    code: tuple[Peg, ...]


class DraftRow(GameCommand, frozen=True):
    row: Count
    pegs: tuple[Peg | None, ...]


class ConfirmRow(GameCommand, frozen=True):
    row: Count
    pegs: tuple[Peg, ...]


class ConfirmClues(GameCommand, frozen=True):
    row: Count
    exact: Count
    misplaced: Count
    literal: bool = False
    """Whether 0 and 0 are meant as they stand. Otherwise they ask for the right clues."""


class SetShield(GameCommand, frozen=True):
    open: bool


class Resign(GameCommand, frozen=True):
    pass


class NextGame(GameCommand, frozen=True):
    settings: Settings | None = None
    """Those that the player was shown, and agrees to."""


class FreeSeat(GameCommand, frozen=True):
    seat: Count
    version: Count | None = None
    """The room as the host saw it. A resent copy must spare whoever has sat down since."""


class SeatComputer(GameCommand, frozen=True):
    seat: Count
    strength: Strength


class Claim(GameCommand, frozen=True):
    seat: Count
