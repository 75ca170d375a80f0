"""The boards of a round that are worth talking through."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from pegbreak.board.state import Ending, Row
from pegbreak.parties.rules.boards import all_results, scored_rows
from pegbreak.parties.rules.roster import Entrant, Roster
from pegbreak.parties.rules.slips import Slip, SlipKind, slips_in
from pegbreak.parties.rules.standings import Who, who
from pegbreak.parties.rules.state import Moment, Party, Result

HighlightKind = Literal["quickest", "reasoned", "slip"]

_LUCKY_ROWS = 2
"""A board that is solved this early shows no reasoning."""


class CommonSlip(Struct):
    kind: SlipKind
    row: int
    against: int
    players: int
    """How many made a slip of this kind."""


class Highlight(Struct, omit_defaults=True):
    kind: HighlightKind
    rows: tuple[Row, ...]
    ending: Ending | None
    time_ms: int
    who: Who | None = None
    slip: CommonSlip | None = None


class Played(NamedTuple):
    entrant: Entrant
    result: Result
    slips: list[Slip]


def played(party: Party, entrant: Entrant, number: int, moment: Moment) -> Played | None:
    """Return the player's board in that round, unless they had none or its rows were not kept."""
    result = all_results(party, entrant.player, moment)[number - 1]
    if result is None or not result.has_its_guesses:
        return None
    code = party.rounds[number - 1].code
    return Played(entrant, result, list(slips_in(party.rules, code, result.guesses)))


def highlights(roster: Roster, number: int, boards: Sequence[Played]) -> Iterator[Highlight]:
    party = roster.party

    def shown(kind: HighlightKind, board: Played) -> Highlight:
        rows = scored_rows(party.rules, party.rounds[number - 1].code, board.result)
        named = None if kind == "slip" else Who(**who(roster, board.entrant))
        return Highlight(kind, rows, board.result.ending, board.result.time_ms, named)

    def speed(board: Played) -> tuple[int, int]:
        rows, time_ms = board.result.rows, board.result.time_ms
        return (rows, time_ms) if party.is_relaxed else (time_ms, rows)

    merits: dict[HighlightKind, Callable[[Played], tuple[int, ...]]]
    merits, rest = {"quickest": speed, "reasoned": _reasoning}, boards
    for kind, merit in merits.items():
        if solved := [board for board in rest if board.result.ending == "solved"]:
            best = min(solved, key=merit)
            yield shown(kind, best)
            # Shown again for its slip, it would give its owner away.
            rest = [board for board in rest if board is not best]

    kinds = Counter(kind for it in boards for kind in dict.fromkeys(s.kind for s in it.slips))
    if slips := [(slip, board) for board in rest for slip in board.slips]:
        # The earlier a slip comes, the easier it is to see.
        slip, board = min(slips, key=lambda each: (-kinds[each[0].kind], each[0].row))
        example = shown("slip", board)
        example.slip = CommonSlip(*slip, kinds[slip.kind])
        yield example


def _reasoning(board: Played) -> tuple[int, ...]:
    rows = board.result.rows
    return len(board.slips), rows <= _LUCKY_ROWS, rows, board.result.time_ms
