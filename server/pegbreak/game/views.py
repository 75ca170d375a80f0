"""What each viewer may know of a room.

This is the only way out for a room's state, and an allow-list: a new field of the room stays
private until it is named here.
"""

from typing import Literal

from msgspec import Struct

from pegbreak.game.board import Board, BoardPhase, Ending, Row
from pegbreak.game.room import Room, RoomPhase, Seat, Settings
from pegbreak.game.rules import Pegs


class SeatView(Struct):
    name: str
    named: bool
    score: int
    ready: bool
    since: int


class BoardView(Struct):
    maker: int | None
    breaker: int
    phase: BoardPhase
    ending: Ending | None
    shield: Literal["open", "closed"]
    peeked: bool
    code_set: bool
    code: Pegs | None
    rows: tuple[Row, ...]


class RoomView(Struct):
    id: str
    version: int
    game: int
    phase: RoomPhase
    host: int | None
    winner: int | None
    settings: Settings
    seats: list[SeatView | None]
    boards: list[BoardView]


def view_of(room: Room, viewer: int | None) -> RoomView:
    """Return the room as this seat sees it, or as spectators do if the viewer is None."""
    return RoomView(
        id=room.id,
        version=room.version,
        game=room.game,
        phase=room.phase,
        host=room.host,
        winner=room.winner,
        settings=room.settings,
        seats=[_seat_view(index, seat) if seat else None for index, seat in enumerate(room.seats)],
        boards=[_board_view(room, board, viewer) for board in room.boards],
    )


def _seat_view(index: int, seat: Seat) -> SeatView:
    return SeatView(
        name=seat.name or f"Player {index + 1}",
        named=bool(seat.name),
        score=seat.score,
        ready=seat.ready,
        since=seat.since,
    )


def _board_view(room: Room, board: Board, viewer: int | None) -> BoardView:
    shield_open = board.shield_open or room.phase == "over"
    is_maker = viewer is not None and viewer == board.maker
    return BoardView(
        maker=board.maker,
        breaker=board.breaker,
        phase=board.phase,
        ending=board.ending,
        shield="open" if shield_open else "closed",
        peeked=board.peeked,
        code_set=board.code is not None,
        code=board.code if shield_open or is_maker else None,
        rows=board.rows,
    )
