"""What is worth keeping of a party that is over. It holds real names, and no guesses."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import astuple

from pegbreak.board.rules import Pegs
from pegbreak.board.state import Ending
from pegbreak.parties.rules.reports import ranked, round_reports
from pegbreak.parties.rules.roster import Roster
from pegbreak.parties.rules.standings import Team, teams
from pegbreak.parties.rules.state import Kind, Moment, PartySettings


class Heading(Struct, omit_defaults=True):
    party: str
    kind: Kind
    title: str
    at: int
    """When it ended."""
    settings: PartySettings
    codes: tuple[Pegs | None, ...]
    """Those that the host chose."""
    players: int
    teams: list[Team]
    club: str | None = None


class Line(NamedTuple):
    number: int
    name: str
    """Empty for the default one."""
    twin: int
    team: int
    """0 for none."""
    points: int
    rank: int
    time_ms: int
    rounds: list[tuple[int, Ending | None, int, int | None] | None]
    """Rows, ending, time and slips."""


class Summary(NamedTuple):
    heading: Heading
    lines: Iterator[tuple[str, Line]]
    """Each with its owner, the best first. Each is worked out as it is read: use `in_slices`."""


def summary_of(roster: Roster, moment: Moment) -> Summary | None:
    """Return None unless the party is over."""
    party, entrants = roster.party, list(roster)
    if party.phase != "over" or (ended := party.rounds[-1].ended) is None:
        return None

    def lines() -> Iterator[tuple[str, Line]]:
        for entrant, rank in ranked(entrants):
            reports = round_reports(party, entrant.player, moment)
            rounds = [astuple(report) if report else None for report in reports]
            name, twin, team = (
                entrant.player.name,
                roster.twin(entrant),
                roster.teams.of(entrant.number),
            )
            merit = entrant.points, rank, entrant.time_ms
            yield entrant.owner, Line(entrant.number, name, twin, team or 0, *merit, rounds)

    heading = Heading(
        party=party.id,
        kind=party.kind,
        title=party.title,
        at=ended,
        settings=party.settings,
        codes=tuple(each.code if each.chosen else None for each in party.rounds),
        players=len(entrants),
        teams=teams(roster),
        club=party.club,
    )
    return Summary(heading, lines())
