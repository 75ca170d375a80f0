"""What each viewer may know of a room.

This is the only way out for a room's state, and an allow-list: a new field of the room stays
private until it is named here.

A field that defaults to None is sent only when it has a value.
"""

from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from pegbreak.board.analysis import Strength
from pegbreak.board.rules import Pegs
from pegbreak.board.state import Board, BoardPhase, Ending, Row, SeenRow
from pegbreak.common.durations import MINUTE_MS
from pegbreak.rooms.rules.lifecycle import is_move_of, upcoming
from pegbreak.rooms.rules.may import may
from pegbreak.rooms.rules.modes import Mode, mode_of
from pegbreak.rooms.rules.seating import why_no_seat
from pegbreak.rooms.rules.state import (
    ModeName,
    Participant,
    Result,
    Room,
    RoomPhase,
    Seat,
    Settings,
)
from pegbreak.rooms.rules.timing import time_used


class SeatView(Struct, omit_defaults=True):
    name: str
    named: bool
    score: int
    ready: bool
    since: int
    computer: Strength | None = None
    nickname: Literal[True] | None = None
    bot: Literal[True] | None = None


class ClockView(Struct):
    left_ms: int
    running: bool


class BoardView(Struct, omit_defaults=True):
    maker: int | None
    breaker: int
    phase: BoardPhase
    ending: Ending | None
    shield: Literal["open", "closed"]
    peeked: bool
    code_set: bool
    code: Pegs | None
    rows: Sequence[SeenRow]
    rank: int | None
    clock: ClockView | None = None
    time_ms: int | None = None


class RoomView(Struct, omit_defaults=True):
    id: str
    version: int
    game: int
    phase: RoomPhase
    host: int | None
    winner: int | None
    settings: Settings
    seats: list[SeatView | None]
    boards: list[BoardView]
    results: tuple[Result, ...]
    listed: bool
    joinable: bool
    may: Sequence[str]
    upcoming: Settings
    next_settings: Settings | None = None
    daily: str | None = None
    decided: Literal[True] | None = None
    paired: Literal[True] | None = None
    departed: tuple[Participant, ...] | None = None


class Listing(Struct):
    """What strangers see of a listed room. It has no text that anyone typed."""

    id: str
    settings: Settings
    phase: RoomPhase
    players: int
    seats: int
    joinable: bool


class HeldSeat(Struct, omit_defaults=True):
    """A line in a player's own list of rooms."""

    room: str
    seat: int
    mode: ModeName
    phase: RoomPhase
    others: list[str]
    your_move: bool
    game: int
    settings: Settings
    seats: list[SeatView | None]
    idle_ms: int
    """Since the room last changed."""
    daily: str | None = None
    paired: Literal[True] | None = None
    result: Result | None = None


def view_of(room: Room, viewer: int | None, now: int) -> RoomView:
    """Return the room as this seat sees it, or as spectators do if the viewer is None."""
    return views_of(room, (viewer,), now)[viewer]


def views_of(room: Room, viewers: Iterable[int | None], now: int) -> dict[int | None, RoomView]:
    """Return `view_of` for each viewer. What they share is built once."""
    public = _public_view(room, now)
    return {
        viewer: replace(_with_secrets(public, room, viewer), may=may(room, viewer))
        for viewer in viewers
    }


def view_from_outside(room: Room, viewer: int | None, now: int) -> RoomView:
    """Return the spectators' view, but whole to the one player of a game that is all theirs."""
    return replace(view_of(room, viewer if mode_of(room).is_one_off else None, now), may=())


def listing_of(room: Room) -> Listing:
    return Listing(
        id=room.id,
        settings=room.settings if room.phase == "playing" else upcoming(room),
        phase=room.phase,
        players=len(room.players),
        seats=len(room.seats),
        joinable=why_no_seat(room) is None,
    )


def held_seat(room: Room, seat: int, idle_ms: int) -> HeldSeat:
    seats = _seat_views(room)
    return HeldSeat(
        room=room.id,
        seat=seat,
        mode=room.settings.mode,
        phase=room.phase,
        others=[other.name for index, other in enumerate(seats) if other and index != seat],
        your_move=is_move_of(room, seat),
        game=room.game,
        settings=room.settings,
        seats=seats,
        idle_ms=idle_ms,
        daily=room.daily,
        paired=room.paired or None,
        result=room.result,
    )


def _public_view(room: Room, now: int) -> RoomView:
    """Return what anyone may know."""
    mode = mode_of(room)
    ranks = mode.ranks(room)
    return RoomView(
        id=room.id,
        version=room.version,
        game=room.game,
        phase=room.phase,
        host=room.host,
        winner=room.winner,
        settings=room.settings,
        seats=_seat_views(room),
        boards=[
            _board_view(room, mode, board, ranks.get(board.breaker), now) for board in room.boards
        ],
        results=room.results,
        listed=room.listed,
        next_settings=room.next_settings,
        daily=room.daily,
        paired=room.paired or None,
        upcoming=upcoming(room),
        departed=tuple(gone.who for gone in room.departed) if room.departed else None,
        decided=mode.is_decided(room) or None,
        joinable=why_no_seat(room) is None,
        may=(),
    )


def _with_secrets(public: RoomView, room: Room, viewer: int | None) -> RoomView:
    """Add the codes that this seat made and its own hidden board. With none, return `public`."""
    if viewer is None:
        return public
    view = public
    for index, board in enumerate(room.boards):
        shown = view.boards[index]
        if board.maker == viewer and shown.code != board.code:
            view = _with_board(view, index, replace(shown, code=board.code))
        elif board.breaker == viewer and shown.rows is not board.rows:
            own = replace(shown, rows=board.rows)
            if room.phase == "over":
                own = replace(own, shield="open", code=board.code)
            view = _with_board(view, index, own)
    return view


def _with_board(view: RoomView, index: int, board: BoardView) -> RoomView:
    boards = view.boards.copy()
    boards[index] = board
    return replace(view, boards=boards)


def _seat_views(room: Room) -> list[SeatView | None]:
    return [_seat_view(index, seat) if seat else None for index, seat in enumerate(room.seats)]


def _seat_view(index: int, seat: Seat) -> SeatView:
    return SeatView(
        name=seat.name or f"{'Computer' if seat.computer else 'Player'} {index + 1}",
        named=bool(seat.name),
        score=seat.score,
        ready=seat.ready,
        since=seat.first_game,
        computer=seat.computer,
        nickname=seat.has_nickname or None,
        bot=seat.bot or None,
    )


def _board_view(room: Room, mode: Mode, board: Board, rank: int | None, now: int) -> BoardView:
    over, hidden = room.phase == "over", mode.hides_pegs(room, now)
    shield_open = (board.shield_open or over) and not hidden
    return BoardView(
        maker=board.maker,
        breaker=board.breaker,
        phase=board.phase if board.ending or room.codes_are_set else "setting",
        ending=board.ending,
        shield="open" if shield_open else "closed",
        peeked=board.peeked,
        code_set=board.code is not None,
        code=board.code if shield_open else None,
        rows=[_hidden(row) for row in board.rows] if hidden else board.rows,
        clock=_clock_view(room, board, now),
        time_ms=board.used_ms if over and mode.time_counts() and not room.is_relaxed else None,
        rank=rank,
    )


def _hidden(row: Row) -> SeenRow:
    return SeenRow(None, row.exact, row.misplaced)


def _clock_view(room: Room, board: Board, now: int) -> ClockView | None:
    """Give the time that is left, not a deadline: a device's own clock may be wrong."""
    if not room.settings.clock:
        return None
    left = room.settings.clock * MINUTE_MS - time_used(room, board, now)
    return ClockView(left, room.is_running(board))
