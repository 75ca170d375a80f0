"""A player's boards, as they follow from what was saved and from the rounds since."""

from msgspec.structs import replace

from pegbreak.board.rules import Rules
from pegbreak.board.state import Board
from pegbreak.common.outages import downtime
from pegbreak.parties.rules.state import Moment, Party, Player, Result, Round


def deal(dealt: Round, at: int) -> Board:
    return replace(Board.against(dealt.code), since=at)


def stamped(board: Board, moment: Moment) -> Board:
    """Charge the breaker for the time since their last move, less any outage."""
    used_ms = board.time_used(moment.now) - downtime(moment.outages, board.since, moment.now)
    return replace(board, since=moment.now, used_ms=used_ms)


def caught_up(party: Party, player: Player, moment: Moment) -> Player:
    """Bring a player to the party's round. A board that a round's end left unfinished fails."""
    while True:
        board = player.board
        if board and not board.ending and (ended := party.rounds[player.round - 1].ended):
            board = stamped(board, replace(moment, now=ended)).end(party.rules, "out_of_time")
            player = replace(player, board=board)
        if player.round >= party.round:
            return player
        following = party.rounds[player.round]
        player = replace(
            player,
            round=player.round + 1,
            board=None if player.away else deal(following, following.started),
            results=results_of(player, moment),
        )


def board_of(party: Party, player: Player) -> Board | None:
    """Return the board of the party's latest round, for its rows and ending but not its time."""
    if player.round < party.round:
        player = Player(round=party.round - 1, away=player.away)
    return caught_up(party, player, Moment(0)).board


def results_of(player: Player, moment: Moment) -> tuple[Result | None, ...]:
    """Return a result for each round up to the player's own, even if that is unfinished."""
    if (board := player.board) is None:
        return (*player.results, None) if player.round else ()
    used_ms = (board if board.ending else stamped(board, moment)).used_ms
    guesses = tuple(row.pegs for row in board.rows)
    return (*player.results, Result(len(guesses), board.ending, used_ms, guesses))


def score(rules: Rules, player: Player) -> tuple[int, int]:
    """Return the player's points, and their time on the boards that earned them."""
    solved = [(r.rows, r.time_ms) for r in player.results if r and r.ending == "solved"]
    if player.board and player.board.ending == "solved":
        solved.append(player.board.effort)
    return sum(rules.rows - rows + 1 for rows, _ in solved), sum(time for _, time in solved)
