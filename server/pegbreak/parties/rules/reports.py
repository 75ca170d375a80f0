"""What the host may know of each player. It holds no pegs."""

from collections.abc import Iterator

from msgspec import Struct

from pegbreak.board.state import Ending
from pegbreak.parties.rules.boards import all_results
from pegbreak.parties.rules.roster import Entrant, Roster
from pegbreak.parties.rules.slips import slips_in
from pegbreak.parties.rules.standings import State, Who, alias_of, really_who, state_of
from pegbreak.parties.rules.state import Moment, Party, Player


class RoundReport(Struct):
    rows: int
    ending: Ending | None
    time_ms: int
    slips: int | None
    """None if an earlier release kept no rows."""


class PlayerReport(Who, kw_only=True):
    points: int
    rank: int
    """0 for someone who was removed."""
    time_ms: int
    state: State
    rounds: list[RoundReport | None]
    alias: str | None = None
    """The nickname that everyone else sees."""
    host: bool = False


def ranked(entrants: list[Entrant]) -> Iterator[tuple[Entrant, int]]:
    """Give each of a roster's entrants its rank. The roster itself may change meanwhile."""
    rank = 0
    for place, entrant in enumerate(entrants):
        if not place or entrant.order[:2] != entrants[place - 1].order[:2]:
            rank = place + 1
        yield entrant, rank


def report(roster: Roster, entrant: Entrant, rank: int, moment: Moment) -> PlayerReport:
    return PlayerReport(
        **really_who(roster, entrant),
        points=entrant.points,
        rank=0 if entrant.player.removed else rank,
        time_ms=entrant.time_ms,
        state=state_of(roster.progress(entrant)),
        rounds=round_reports(roster.party, entrant.player, moment),
        alias=alias_of(roster, entrant),
        host=entrant.owner == roster.party.host,
    )


def round_reports(party: Party, player: Player, moment: Moment) -> list[RoundReport | None]:
    reports: list[RoundReport | None] = []
    for dealt, result in zip(party.rounds, all_results(party, player, moment), strict=True):
        if result is None:
            reports.append(None)
            continue
        slips = sum(1 for _ in slips_in(party.rules, dealt.code, result.guesses))
        known = slips if result.has_its_guesses else None
        reports.append(RoundReport(result.rows, result.ending, result.time_ms, known))
    return reports
