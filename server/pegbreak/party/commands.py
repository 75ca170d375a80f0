"""What clients can ask of parties, as typed values. A player's moves are those of a room."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from pegbreak.board.rules import Rules
from pegbreak.party.state import PartySettings

Pegs = tuple[Annotated[int, Meta(ge=0, le=9)], ...]
RoundNumber = Annotated[int, Meta(ge=1)]


class PartyCommand(Struct, frozen=True):
    pass


class CreateParty(PartyCommand, frozen=True):
    settings: PartySettings | None = None


class CreateChallenge(PartyCommand, frozen=True):
    code: Pegs
    name: str | None = None
    rules: Rules | None = None
    rows: tuple[Pegs, ...] | None = None


class NamesAParty(PartyCommand, frozen=True):
    party: str


class JoinParty(NamesAParty, frozen=True):
    name: str | None = None
    role: Literal["player", "spectator"] = field(default="player", name="as")
    resume: bool = False
    """Take no new place, and keep the name."""
    settings: PartySettings | None = None
    """Those that a newcomer was shown, and agrees to."""


class LookAtParty(NamesAParty, frozen=True):
    pass


class LeaveParty(NamesAParty, frozen=True):
    pass


class StartRound(PartyCommand, frozen=True):
    round: RoundNumber
    code: Pegs | None = None


class EndRound(PartyCommand, frozen=True):
    round: RoundNumber


class LockParty(PartyCommand, frozen=True):
    locked: bool


class RemovePlayer(PartyCommand, frozen=True):
    player: str


class ListPlayers(PartyCommand, frozen=True):
    pass


class PlayAgain(PartyCommand, frozen=True):
    pass


PARTY_COMMANDS: dict[str, type[PartyCommand]] = {
    "party:create": CreateParty,
    "challenge:create": CreateChallenge,
    "party:join": JoinParty,
    "party:look": LookAtParty,
    "party:leave": LeaveParty,
    "party:start": StartRound,
    "party:end": EndRound,
    "party:lock": LockParty,
    "party:remove": RemovePlayer,
    "party:players": ListPlayers,
    "party:again": PlayAgain,
}
