"""A club's answers and pushes."""

from msgspec import UNSET, UnsetType

from pegbreak.board.rules import Pegs
from pegbreak.clubs.rules import views
from pegbreak.clubs.rules.state import ClubParty
from pegbreak.core.messages import Answer, Push


class InClub(Answer):
    club: views.ClubView


class ClubLook(Answer):
    club: views.ClubCard
    offered: views.WhoInClub | UnsetType = UNSET


class ClubMembers(Answer):
    members: list[views.MemberLine]


class ClubDay(Answer):
    results: list[views.DayLine]
    code: Pegs | None
    played: int
    """How many members have, even while the table hides their results."""


class ClubTable(Answer):
    table: list[views.TableLine]


class ClubReport(Answer):
    parties: list[ClubParty]
    report: list[views.ReportLine]
    next: int | None


class ClubUpdate(Push):
    event = "club:update"
    club: views.ClubView


class ClubOut(Push):
    """This connection's player is a member no more."""

    event = "club:out"
    club: str
