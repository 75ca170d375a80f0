"""A player's boards, as they follow from what was saved and from the rounds since."""

from typing import NamedTuple, Self

from msgspec.structs import replace

from pegbreak.board import scoring
from pegbreak.board.rules import Pegs, Rules
from pegbreak.board.state import Board, BoardPhase, Row
from pegbreak.common.outages import downtime
from pegbreak.parties.rules.state import Moment, Party, Player, Result, Round

_AT_THE_FIRST_ROW = 0
"""When the time starts on a board that may wait for its player for days."""


def deal(dealt: Round, at: int) -> Board:
    return replace(Board.against(dealt.code), since=at)


def stamped(board: Board, moment: Moment) -> Board:
    """Charge the breaker for the time since their last move, less any outage."""
    if board.since == _AT_THE_FIRST_ROW:
        return replace(board, since=moment.now)
    used_ms = board.time_used(moment.now) - downtime(moment.outages, board.since, moment.now)
    return replace(board, since=max(board.since, moment.now), used_ms=used_ms)


def caught_up(party: Party, player: Player, moment: Moment, last: int | None = None) -> Player:
    """Bring a player as far as they have come, or only to round `last`.

    A board that a round's end left unfinished fails.
    """
    while True:
        board = player.board
        if board and not board.ending and (ended := party.rounds[player.round - 1].ended):
            board = stamped(board, replace(moment, now=ended)).end(party.rules, "out_of_time")
            player = replace(player, board=board)
        is_held = player.sits_out or (board and board.ending in (None, "out_of_time"))
        if player.round in (party.round, last) or (party.is_relaxed and is_held):
            return player
        following = party.rounds[player.round]
        since = _AT_THE_FIRST_ROW if party.is_relaxed else following.started
        player = replace(
            player,
            round=player.round + 1,
            board=None if player.sits_out else deal(following, since),
            results=results_of(player, moment),
        )


class Progress(NamedTuple):
    """How far a player has come. Many share one, so a round's start or end goes through few."""

    round: int
    phase: BoardPhase | None
    """None without a board."""
    rows: int
    sits_out: bool

    @classmethod
    def saved_in(cls, player: Player) -> Self:
        if (board := player.board) is None:
            return cls(player.round, None, 0, player.sits_out)
        return cls(player.round, board.phase, len(board.rows), player.sits_out)

    def under(self, party: Party) -> "Progress":
        """The same as `caught_up` does to the player."""
        number, phase, rows, sits_out = self
        if number < party.round and not party.is_relaxed:
            number, phase, rows = party.round, None if sits_out else "guessing", 0
        elif number < party.round and not sits_out and phase != "guessing":
            number, phase, rows = number + 1, "guessing", 0
        if phase == "guessing" and party.phase != "playing":
            phase = "failed"
        return Progress(number, phase, rows, sits_out)


def results_of(player: Player, moment: Moment) -> tuple[Result | None, ...]:
    """Return a result for each round up to the player's own, even if that is unfinished."""
    if (board := player.board) is None:
        return (*player.results, None) if player.round else ()
    used_ms = (board if board.ending else stamped(board, moment)).used_ms
    guesses = tuple(row.pegs for row in board.rows)
    return (*player.results, Result(len(guesses), board.ending, used_ms, guesses))


def all_results(party: Party, player: Player, moment: Moment) -> tuple[Result | None, ...]:
    """Return one for each round that has begun, or None if they missed it or are not there."""
    results = results_of(caught_up(party, player, moment), moment)
    return (*results, *[None] * (party.round - len(results)))


def scored_rows(rules: Rules, code: Pegs, result: Result) -> tuple[Row, ...]:
    return tuple(Row(pegs, *scoring.score(rules.scoring, code, pegs)) for pegs in result.guesses)


def score(party: Party, player: Player) -> tuple[int, int]:
    """Return the player's points, and the time that decides between equal points."""
    solved = [(r.rows, r.time_ms) for r in player.results if r and r.ending == "solved"]
    if player.board and player.board.ending == "solved":
        solved.append(player.board.effort)
    points = sum(party.rules.points_for(rows) for rows, _ in solved)
    return points, 0 if party.is_relaxed else sum(time for _, time in solved)
