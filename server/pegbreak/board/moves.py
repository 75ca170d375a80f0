"""The moves on one board. Each returns the next board, or raises a Refusal.

Repeating a move that took effect returns the very same board. The caller checks three things first:
the pegs (`check_code`, `check_guess`), who is moving, and whether play has begun.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from pegbreak.board.rules import Pegs, Rules, check_code, check_guess
from pegbreak.board.scoring import Clues
from pegbreak.board.state import Board, ruled_out_by
from pegbreak.common.errors import Reason, Refusal


def set_code(board: Board, code: Pegs) -> Board:
    if board.code == code:
        return board
    if board.phase != "setting":
        raise Refusal(Reason.GAME_FINISHED if board.ending else Reason.CODE_ALREADY_SET)
    return replace(board, code=code)


def confirm_row(rules: Rules, board: Board, row: int, pegs: Pegs, *, panel: bool = False) -> Board:
    """Lock a row and score it. With `panel`, a row that misses waits for `confirm_clues`."""
    if row < len(board.rows) and board.rows[row].pegs == pegs:
        return board
    require_row_in_play(board, row)
    # Only now do all rows have clues that the breaker has seen, so a refusal tells nothing new.
    if rules.strict and (clash := ruled_out_by(rules, board.rows, pegs)):
        raise Refusal(Reason.RULED_OUT, row=clash.row, number=clash.row + 1)
    board = board.lock_row(pegs)
    return board if panel and pegs != board.code else board.place_clues(rules)


def play_through(rules: Rules, code: Pegs, guesses: Iterable[Pegs]) -> Board:
    """Return the board after these guesses, or refuse them if no game could have gone so."""
    check_code(rules, code)
    board = Board.against(code)
    for row, pegs in enumerate(guesses):
        check_guess(rules, pegs)
        if board.ending:
            raise Refusal(Reason.NOT_A_WHOLE_GAME)
        board = confirm_row(rules, board, row, pegs)
    return board


def confirm_clues(rules: Rules, board: Board, row: int, clues: Clues | None) -> Board:
    """Answer the clue panel of a row that missed. None asks for the right clues."""
    if row >= len(board.rows) or board.rows[row].pegs == board.code:
        raise Refusal(Reason.NO_CLUES_DUE)
    panel_is_open = board.rows[row].exact is None
    scored = board.place_clues(rules) if panel_is_open else board
    if clues not in ((scored.rows[row].exact, scored.rows[row].misplaced), None):
        raise Refusal(Reason.WRONG_CLUES if panel_is_open else Reason.NO_CLUES_DUE)
    return scored


def set_shield(board: Board, shield_open: bool) -> Board:
    """Opening the shield marks the board as peeked for good."""
    if board.peeked and board.shield_open == shield_open:
        return board
    _require_being_broken(board)
    return replace(board, shield_open=shield_open, peeked=board.peeked or shield_open)


def require_row_in_play(board: Board, row: int) -> None:
    _require_being_broken(board)
    if row != len(board.rows):
        raise Refusal(Reason.OTHER_ROW)
    if board.phase == "clues":
        raise Refusal(Reason.AWAITING_CLUES)


def _require_being_broken(board: Board) -> None:
    if board.ending:
        raise Refusal(Reason.GAME_FINISHED)
    if board.code is None:
        raise Refusal(Reason.CODE_NOT_SET)
