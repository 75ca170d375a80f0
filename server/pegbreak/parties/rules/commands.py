"""What clients can ask of parties, as typed values. A player's moves are those of a room."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from pegbreak.board.rules import Rules
from pegbreak.parties.rules.state import PartySettings

Pegs = tuple[Annotated[int, Meta(ge=0, le=9)], ...]
RoundNumber = Annotated[int, Meta(ge=1)]


class CreateParty(Struct, frozen=True):
    settings: PartySettings | None = None


class CreateChallenge(Struct, frozen=True):
    code: Pegs
    name: str | None = None
    rules: Rules | None = None
    rows: tuple[Pegs, ...] | None = None


class JoinParty(Struct, frozen=True):
    party: str
    name: str | None = None
    role: Literal["player", "spectator"] = field(default="player", name="as")
    resume: bool = False
    """Take no new place, and keep the name."""
    settings: PartySettings | None = None
    """Those that a newcomer was shown, and agrees to."""


class LookAtParty(Struct, frozen=True):
    party: str


class LeaveParty(Struct, frozen=True):
    party: str


class StartRound(Struct, frozen=True):
    round: RoundNumber
    code: Pegs | None = None


class EndRound(Struct, frozen=True):
    round: RoundNumber


class LockParty(Struct, frozen=True):
    locked: bool


class RemovePlayer(Struct, frozen=True):
    player: str


class ListPlayers(Struct, frozen=True):
    pass


class PlayAgain(Struct, frozen=True):
    pass
