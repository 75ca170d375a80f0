"""What clients can ask of parties, as typed values. A player's moves are those of a room."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from pegbreak.board.rules import Rules
from pegbreak.parties.rules.state import PartySettings
from pegbreak.rooms.rules.commands import Peg

Pegs = tuple[Peg, ...]
RoundNumber = Annotated[int, Meta(ge=1)]


class CreateParty(Struct, frozen=True):
    title: str | None = None
    settings: PartySettings | None = None
    codes: tuple[Pegs | None, ...] | None = None
    name: str | None = None
    """The host's own, if they play."""
    club: Annotated[str, Meta(min_length=1, max_length=200)] | None = None


class ConfigureParty(Struct, frozen=True):
    title: str | None = None
    settings: PartySettings | None = None
    codes: tuple[Pegs | None, ...] | None = None
    name: str | None = None


class ShowSetup(Struct, frozen=True):
    pass


class CreateChallenge(Struct, frozen=True):
    code: Pegs
    name: str | None = None
    rules: Rules | None = None
    rows: tuple[Pegs, ...] | None = None
    title: str | None = None


class JoinParty(Struct, frozen=True):
    party: str
    name: str | None = None
    role: Literal["player", "spectator"] = field(default="player", name="as")
    resume: bool = False
    """Take no new place, and keep the name."""
    settings: PartySettings | None = None
    """Those that a newcomer was shown, and agrees to."""
    brief: bool = False
    """A player's connection asks for fewer bytes."""
    boards: bool = False
    """Ask for `party:boards`."""


class LookAtParty(Struct, frozen=True):
    party: str


class LeaveParty(Struct, frozen=True):
    party: str


class StartRound(Struct, frozen=True):
    round: RoundNumber
    code: Pegs | None = None
    countdown: bool = False


class EndRound(Struct, frozen=True):
    round: RoundNumber


class FinishParty(Struct, frozen=True):
    round: RoundNumber


class LockParty(Struct, frozen=True):
    locked: bool


class RemovePlayer(Struct, frozen=True):
    player: str


class RestorePlayer(Struct, frozen=True):
    player: str


class RenamePlayer(Struct, frozen=True):
    player: str
    name: str


class ListPlayers(Struct, frozen=True):
    after: Annotated[str, Meta(pattern=r"^([0-9]{1,12}:[0-9]{1,12})?$")] | None = None


class ShowBoard(Struct, frozen=True):
    round: RoundNumber
    player: str


class ShowHighlights(Struct, frozen=True):
    round: RoundNumber


class PlayAgain(Struct, frozen=True):
    pass
