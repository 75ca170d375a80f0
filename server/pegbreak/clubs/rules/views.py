"""What members may know of a club. Outsiders get only `ClubCard`."""

from bisect import bisect_left
from collections.abc import Sequence
from datetime import date
from typing import TypedDict

from msgspec import Struct

from pegbreak.board.entry import pegs_of
from pegbreak.board.rules import Pegs
from pegbreak.board.state import Ending
from pegbreak.clubs.rules.results import DailyResult, Day, PartyScores
from pegbreak.clubs.rules.roster import Enrolled, Roster
from pegbreak.clubs.rules.state import ClubParty
from pegbreak.rooms.rules.commands import Reaction
from pegbreak.rooms.rules.daily import has_ended_everywhere

PARTIES_SHOWN = 30
MOST_DAYS_IN_A_GRID = 31


class ClubCard(Struct):
    id: str
    title: str
    members: int
    locked: bool


class WhoInClub(Struct):
    member: str
    name: str
    named: bool
    """False for a default name, which a page may translate."""


class OwnPlace(WhoInClub):
    leader: bool
    renamed: bool


class ClubView(ClubCard):
    you: OwnPlace
    parties: Sequence[ClubParty]
    created: int
    table_hidden: bool


class HeldClub(Struct):
    """A line in a player's own list of clubs."""

    club: str
    title: str
    members: int
    leader: bool
    name: str
    played: int
    """How many have finished the day that was asked about."""
    parties: list[ClubParty]
    """Those that are not over."""


class MemberLine(WhoInClub):
    leader: bool
    removed: bool
    since: int


class DayLine(WhoInClub):
    rows: int
    ending: Ending
    points: int
    reactions: dict[Reaction, int]
    your_reaction: Reaction | None
    guesses: list[Pegs] | None


class TableLine(WhoInClub, omit_defaults=True):
    played: int
    points: int
    rank: int | None
    """None while the table is hidden."""
    days: list[int | None] | None = None


class ReportLine(WhoInClub):
    """Each score is points and slips."""

    days: list[tuple[int, int] | None]
    parties: list[tuple[int, int] | None]


class _Who(TypedDict):
    member: str
    name: str
    named: bool


def card_of(roster: Roster) -> ClubCard:
    club = roster.club
    return ClubCard(club.id, club.title, len(roster.members), club.locked)


def who_is(enrolled: Enrolled) -> WhoInClub:
    return WhoInClub(**_who(enrolled))


def view_of(roster: Roster, viewer: Enrolled) -> ClubView:
    club = roster.club
    return ClubView(
        id=club.id,
        title=club.title,
        members=len(roster.members),
        locked=club.locked,
        you=OwnPlace(**_who(viewer), leader=roster.leads(viewer), renamed=viewer.member.renamed),
        parties=club.parties[:PARTIES_SHOWN],
        created=club.created,
        table_hidden=club.table_hidden,
    )


def held_club(roster: Roster, viewer: Enrolled, day: date) -> HeldClub:
    return HeldClub(
        club=roster.club.id,
        title=roster.club.title,
        members=len(roster.members),
        leader=roster.leads(viewer),
        name=viewer.member.name,
        played=roster.played_on(day),
        parties=[it for it in roster.club.parties[:PARTIES_SHOWN] if it.phase != "over"],
    )


def member_lines(roster: Roster, viewer: Enrolled) -> list[MemberLine]:
    """Leaders also get those who were removed, to restore them."""
    everyone = roster.by_key.values() if roster.leads(viewer) else ()
    removed = (it for it in everyone if it.member.status == "removed")
    return [
        MemberLine(
            **_who(it), leader=roster.leads(it), removed=not it.member.is_in, since=it.member.since
        )
        for it in (*roster.members, *removed)
    ]


def day_lines(
    roster: Roster, viewer: Enrolled, day: date, kept: Day, now: int
) -> tuple[list[DayLine], Pegs | None]:
    """Return the results, the best first, and the code if this viewer may know it."""
    may_see = viewer.member.scores.has(day) or has_ended_everywhere(day.isoformat(), now)
    compared = {enrolled.key for enrolled in _compared(roster, viewer)}
    members = {enrolled.key: enrolled for enrolled in roster.members}

    def line(key: str, result: DailyResult) -> DayLine:
        return DayLine(
            **_who(members[key]),
            rows=len(result.guesses),
            ending=result.ending,
            points=result.points,
            reactions=kept.reactions_to(key, members) if key in kept.reactions else {},
            your_reaction=kept.reactions.get(key, {}).get(viewer.key),
            guesses=list(map(pegs_of, result.guesses)) if may_see else None,
        )

    lines = [line(key, result) for key, result in kept.results.items() if key in compared]
    code = next((pegs_of(result.code) for result in kept.results.values() if may_see), None)
    return sorted(lines, key=lambda each: -each.points), code


def table(roster: Roster, viewer: Enrolled, start: date, end: date) -> list[TableLine]:
    lines = []
    for enrolled in _compared(roster, viewer):
        played, points = (scores := enrolled.member.scores).total(start, end)
        lines.append(line := TableLine(**_who(enrolled), played=played, points=points, rank=None))
        if (end - start).days < MOST_DAYS_IN_A_GRID:
            line.days = [score[0] if score else None for score in scores.by_day(start, end)]
    return _ranked(roster, viewer, lines)


def party_table(roster: Roster, viewer: Enrolled, scores: PartyScores) -> list[TableLine]:
    lines = [
        TableLine(**_who(enrolled), played=1, points=score[0], rank=None)
        for enrolled in _compared(roster, viewer)
        if (score := scores.score_of(enrolled))
    ]
    return _ranked(roster, viewer, lines)


def report_line(
    enrolled: Enrolled, start: date, end: date, parties: list[PartyScores]
) -> ReportLine:
    days = enrolled.member.scores.by_day(start, end)
    return ReportLine(
        **_who(enrolled), days=days, parties=[it.score_of(enrolled) for it in parties]
    )


def _is_hidden_from(roster: Roster, viewer: Enrolled) -> bool:
    return roster.club.table_hidden and not roster.leads(viewer)


def _compared(roster: Roster, viewer: Enrolled) -> list[Enrolled]:
    return [viewer] if _is_hidden_from(roster, viewer) else roster.members


def _ranked(roster: Roster, viewer: Enrolled, lines: list[TableLine]) -> list[TableLine]:
    lines.sort(key=lambda line: -line.points)
    order = [-line.points for line in lines]
    for line in () if _is_hidden_from(roster, viewer) else lines:
        line.rank = bisect_left(order, -line.points) + 1
    return lines


def _who(enrolled: Enrolled) -> _Who:
    return {"member": enrolled.id, "name": enrolled.name, "named": bool(enrolled.member.name)}
