"""A party's answers and pushes."""

from pegbreak.board.rules import Pegs
from pegbreak.board.state import Ending, Row
from pegbreak.core.messages import Answer, Push
from pegbreak.parties.rules.highlights import Highlight
from pegbreak.parties.rules.reports import PlayerReport
from pegbreak.parties.rules.standings import Standings, Tile
from pegbreak.parties.rules.state import PartySettings
from pegbreak.parties.rules.views import PartyView, Role


class InParty(Answer):
    party: PartyView


class PartyLook(Answer):
    party: PartyView
    role: Role | None


class PartySetup(Answer):
    title: str
    settings: PartySettings
    codes: tuple[Pegs | None, ...]


class PartyPlayers(Answer):
    players: list[PlayerReport]
    removed: list[PlayerReport]
    next: str
    whole: bool
    """Whether the list begins anew with these."""
    more: bool


class PartyBoard(Answer):
    code: Pegs
    rows: tuple[Row, ...]
    ending: Ending | None


class PartyHighlights(Answer):
    code: Pegs
    boards: list[Highlight]


class PartyUpdate(Push):
    event = "party:update"
    party: PartyView


class PartyStandings(Push, Standings, omit_defaults=True):
    event = "party:standings"


class PartyProgress(Push):
    event = "party:progress"
    round: int
    players: int
    finished: int


class PartyBoards(Push):
    event = "party:boards"
    boards: list[Tile]
