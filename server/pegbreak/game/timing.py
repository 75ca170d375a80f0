"""Time in a room. Nothing ticks: deadlines are worked out from timestamps in the room."""

from collections.abc import Iterator

from msgspec.structs import replace

from pegbreak.game.board import Board
from pegbreak.game.room import Context, Room

PANEL_MS = 60_000
OFFLINE_PANEL_MS = 5_000


def keep_time(before: Room, room: Room, now: int) -> Room:
    """Note the time on each board on which a new move has come due, or else on the room."""
    if room.phase != "playing":
        return room if _readiness(before) == _readiness(room) else replace(room, since=now)
    for old, board in zip(before.boards, room.boards, strict=True):
        if (old.phase, len(old.rows)) != (board.phase, len(board.rows)):
            room = room.with_board(replace(board, since=now))
    return room


def deadlines(room: Room, context: Context) -> Iterator[tuple[int, Board]]:
    """Yield each board that will move on by itself, with the time at which it does."""
    for board in room.boards:
        if board.phase == "clues":
            yield (
                patience_ends(board.maker, board.since, PANEL_MS, OFFLINE_PANEL_MS, context),
                board,
            )


def apply_overdue(room: Room, context: Context) -> Room:
    for deadline, board in deadlines(room, context):
        if deadline <= context.now:
            room = room.with_board(board.place_clues(room.rules))
    return room


def patience_ends(
    seat: int | None, due: int, online_ms: int, offline_ms: int, context: Context
) -> int:
    """Return how long a player is waited for. Only time spent offline counts as such."""
    if seat is None or seat not in context.offline_since:
        return due + online_ms
    return min(due + online_ms, max(due, context.offline_since[seat]) + offline_ms)


def _readiness(room: Room) -> list[bool | None]:
    return [seat.ready if seat else None for seat in room.seats]
