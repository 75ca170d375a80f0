"""Moves in a room: which board a seat may play, and when. `board.moves` has the rest.

A repeat of a move that took effect returns the room as it is.
"""

from pegbreak.board import moves as board_moves
from pegbreak.board.rules import check_code, check_guess, check_row
from pegbreak.board.scoring import Clues
from pegbreak.board.state import BY_MAKER, Board, GivingUp
from pegbreak.common.errors import Reason, Refusal
from pegbreak.rooms.rules.commands import (
    ConfirmClues,
    ConfirmRow,
    DraftRow,
    Resign,
    SetCode,
    SetShield,
)
from pegbreak.rooms.rules.guards import require_board, require_game, require_open, require_player
from pegbreak.rooms.rules.modes import mode_of
from pegbreak.rooms.rules.state import Context, Room


def set_code(room: Room, seat: int | None, command: SetCode, _: Context) -> Room:
    check_code(room.rules, command.code)
    board = require_board(room, seat, command.game, "maker")
    return room.with_board(board_moves.set_code(board, command.code))


def check_draft(room: Room, seat: int | None, command: DraftRow) -> int:
    """Return the index of the board that these unconfirmed pegs lie on."""
    check_row(room.rules, command.pegs)
    board = _board_to_break(room, seat, command.game)
    board_moves.require_row_in_play(board, command.row)
    return room.boards.index(board)


def confirm_row(room: Room, seat: int | None, command: ConfirmRow, _: Context) -> Room:
    check_guess(room.rules, command.pegs)
    board = _board_to_break(room, seat, command.game)
    panel = mode_of(room).maker_gives_clues(room)
    return room.with_board(
        board_moves.confirm_row(room.rules, board, command.row, command.pegs, panel=panel)
    )


def without_waiting_for_the_absent(room: Room, context: Context) -> Room:
    """Give the clues of each maker who is not there to give them."""
    for board in room.boards:
        if board.phase == "clues" and not context.is_there(board.maker):
            room = room.with_board(board.place_clues(room.rules))
    return room


def confirm_clues(room: Room, seat: int | None, command: ConfirmClues, _: Context) -> Room:
    clues = Clues(command.exact, command.misplaced)
    if sum(clues) > room.rules.pegs:
        raise Refusal(Reason.TOO_MANY_CLUES)
    board = require_board(room, seat, command.game, "maker")
    if not mode_of(room).maker_gives_clues(room):
        raise Refusal(Reason.NO_CLUES_DUE)
    given = clues if any(clues) or command.literal else None
    return room.with_board(board_moves.confirm_clues(room.rules, board, command.row, given))


def set_shield(room: Room, seat: int | None, command: SetShield, _: Context) -> Room:
    if not mode_of(room).allows_peeking():
        require_player(room, seat, command.game)
        raise Refusal(Reason.NO_PEEKING)
    board = _board_to_break(room, seat, command.game)
    return room.with_board(board_moves.set_shield(board, command.open))


def resign(room: Room, seat: int | None, command: Resign, _: Context) -> Room:
    seat = require_player(room, seat, command.game)
    require_game(room, command.game)
    if can_resign(room, seat):
        return give_up(room, seat, "resigned")
    if has_given_up(room, seat, "resigned"):
        return room
    if room.phase == "playing" and all(seat not in (b.maker, b.breaker) for b in room.boards):
        raise Refusal(Reason.NOT_A_PLAYER)
    raise Refusal(Reason.NOT_STARTED if room.phase == "waiting" else Reason.GAME_FINISHED)


def can_resign(room: Room, seat: int) -> bool:
    if room.phase == "playing":
        for board in room.boards:
            if _needs(room, board, seat):
                return True
    return False


def give_up(room: Room, seat: int, how: GivingUp) -> Room:
    """End every board that cannot go on without this player."""
    for board in room.boards:
        if _needs(room, board, seat):
            ending = how if board.breaker == seat else BY_MAKER[how]
            room = room.with_board(board.end(room.rules, ending))
    return room


def has_given_up(room: Room, seat: int, how: GivingUp) -> bool:
    return any(
        (board.ending, seat) in ((how, board.breaker), (BY_MAKER[how], board.maker))
        for board in room.boards
    )


def _needs(room: Room, board: Board, seat: int) -> bool:
    """Whether a board is unfinished, and cannot go on without this seat."""
    return not board.ending and (
        board.breaker == seat
        or (board.maker == seat and not mode_of(room).outlasts_its_maker(board))
    )


def _board_to_break(room: Room, seat: int | None, game: int) -> Board:
    board = require_board(room, seat, game, "breaker")
    # A finished board answers for itself, since it still takes a repeat of its last move.
    if not board.ending:
        require_open(room, board)
    return board
