"""A club as `pegbreak show` prints it: everything that anyone typed, and no pegs."""

from collections.abc import Iterator

from pegbreak.clubs.rules.roster import Roster
from pegbreak.common.names import quoted


def describe(roster: Roster) -> Iterator[str]:
    yield f"Title: {quoted(roster.club.title)}{', locked' * roster.club.locked}"
    for enrolled in sorted(roster.by_key.values(), key=lambda each: each.number):
        member = enrolled.member
        notes = {
            "leader": member.is_in and roster.leads(enrolled),
            member.status: not member.is_in,
            f"days played: {len(member.scores.days)}": True,
        }
        yield f"Member {enrolled.number}: " + ", ".join(
            [quoted(member.name), *filter(notes.get, notes)]
        )
    for party in roster.club.parties:
        yield f"Party {party.party}: {quoted(party.title)}, {party.phase}"
