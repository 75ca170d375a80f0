"""A party's answers and pushes."""

from pegbreak.core.messages import Answer, Push
from pegbreak.parties.rules.views import PartyView, PlayerReport, Role, Standings


class InParty(Answer):
    party: PartyView


class PartyLook(Answer):
    party: PartyView
    role: Role | None


class PartyPlayers(Answer):
    players: list[PlayerReport]


class PartyUpdate(Push):
    event = "party:update"
    party: PartyView


class PartyStandings(Push, Standings, omit_defaults=True):
    event = "party:standings"
