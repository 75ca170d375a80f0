"""Who may act on which game.

Refusals come in the order invalid, forbidden, stale. A command for an earlier game is stale
before its role is looked at, because roles swap between games.
"""

from typing import Literal

from pegbreak.board.rules import check_rules
from pegbreak.board.state import Board
from pegbreak.common.errors import Reason, Refusal
from pegbreak.rooms.rules.state import Room, Seat, Settings


def check_settings(settings: Settings) -> None:
    check_rules(settings.rules)
    if settings.pace == "relaxed" and settings.clock:
        raise Refusal(Reason.RELAXED_WITH_CLOCK)


def require_seat_exists(room: Room, seat: int, game: int) -> None:
    """Refuse a seat that the room lacks, unless it is named for an earlier game, with others."""
    if seat >= len(room.seats) and not 0 < game < room.game:
        raise Refusal(Reason.NO_SUCH_SEAT)


def require_seat(seat: int | None) -> int:
    if seat is None:
        raise Refusal(Reason.NOT_A_PLAYER)
    return seat


def require_game(room: Room, game: int) -> None:
    if game != room.game:
        raise Refusal(Reason.OTHER_GAME)


def takes_part(room: Room, player: Seat) -> bool:
    """Someone who sat down at a finished game has no part in it."""
    return player.first_game <= room.game


def require_player(room: Room, seat: int | None, game: int) -> int:
    """Return the seat, if its player takes part in the current game."""
    seat = require_seat(seat)
    if game < room.game:
        raise Refusal(Reason.OTHER_GAME)
    player = room.seats[seat]
    if player is None or not takes_part(room, player):
        raise Refusal(Reason.NOT_A_PLAYER)
    return seat


def require_host(room: Room, seat: int | None, game: int | None = None) -> None:
    seat = require_seat(seat)
    if seat != room.host:
        earlier = game is not None and game < room.game
        raise Refusal(Reason.OTHER_GAME if earlier else Reason.NOT_THE_HOST)


def is_recent(room: Room, game: int) -> bool:
    """Whether this is the current game or the one before.

    A change of seats can start the next game, so its repeat may name the one before.
    """
    return room.game - 1 <= game <= room.game


def require_board(
    room: Room, seat: int | None, game: int, role: Literal["maker", "breaker"]
) -> Board:
    """Return the board on which this seat has this role."""
    seat = require_player(room, seat, game)
    for board in room.boards:
        if seat == (board.maker if role == "maker" else board.breaker):
            require_game(room, game)
            return board
    if room.phase == "waiting" and not room.boards and role == "breaker":
        raise Refusal(Reason.NOT_STARTED)
    raise Refusal(Reason.NOT_THE_MAKER if role == "maker" else Reason.NOT_THE_BREAKER)


def require_open(room: Room, board: Board) -> None:
    """Refuse unless the board is being broken."""
    if board.ending:
        raise Refusal(Reason.GAME_FINISHED)
    if not room.breaking_has_begun:
        raise Refusal(Reason.NOT_STARTED if room.phase == "waiting" else Reason.CODE_NOT_SET)
