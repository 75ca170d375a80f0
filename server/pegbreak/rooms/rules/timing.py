"""Time in a room. Nothing ticks: deadlines are worked out from timestamps in the room.

An outage is taken off a breaker's time, and starts every other wait again.
"""

from collections.abc import Iterator
from sys import maxsize

from msgspec.structs import replace

from pegbreak.board.state import Board
from pegbreak.common.durations import MINUTE_MS
from pegbreak.common.outages import Outages, downtime, resumed
from pegbreak.rooms.rules.lifecycle import next_game_at, others_wait_for
from pegbreak.rooms.rules.pacing import only_computers_play_on, thinking_ms
from pegbreak.rooms.rules.state import Context, Room

PANEL_MS = 60_000
OFFLINE_PANEL_MS = 5_000
HOLD_MS = 5 * MINUTE_MS
"""How long in all the host's changes may put the next game off."""
LEAST_HOLD_MS, MOST_HOLD_MS = 15_000, 2 * MINUTE_MS
"""What one change counts for, so that quick ones add up and one slow one is not the last."""


def keep_time(before: Room, room: Room, now: int, outages: Outages = ()) -> Room:
    """Stamp a change with its time.

    During a game, `since` is set on each board on which a new move has come due. Between games
    it is set on the room, if its people or their readiness changed, or if the host changed
    something while others waited: such a host is not idle.
    """
    if before.phase != "playing" or room.phase != "playing":
        return _between_games(before, room, now, outages)
    for old, board in zip(before.boards, room.boards, strict=True):
        if len(old.rows) != len(board.rows) or before.mover(old) != room.mover(board):
            used_ms = time_used(before, old, now, outages)
            room = room.with_board(replace(board, since=now, used_ms=used_ms))
    return room


def can_be_put_off(room: Room) -> bool:
    return room.held_ms < HOLD_MS


def time_used(room: Room, board: Board, now: int, outages: Outages = ()) -> int:
    """Return the breaker's time so far. A relaxed room keeps none, so it breaks no tie."""
    if room.is_relaxed:
        return 0
    used = board.used_ms
    if room.is_running(board):
        used = _most_time(room, board)
        if not only_computers_play_on(room):
            used = min(used, board.time_used(now) - downtime(outages, board.since, now))
    return min(used, room.settings.clock * MINUTE_MS) if room.settings.clock else used


def deadlines(room: Room, context: Context) -> Iterator[int]:
    """Yield the times at which the room will move on by itself."""
    if room.phase == "over" and (at := next_game_at(room, context)) is not None:
        yield at
    for board in room.boards:
        if (at := _deadline(room, board, context)) is not None:
            yield at


def has_deadlines(room: Room) -> bool:
    """A quick look that needs no context. If it says no, `deadlines` yields nothing."""
    if room.settings.clock or room.phase == "over":
        return True
    return any(board.rows and board.rows[-1].exact is None for board in room.boards)


def next_deadline(room: Room, context: Context) -> int | None:
    return min(deadlines(room, context), default=None)


def apply_overdue(room: Room, context: Context) -> Room:
    """Fill in each clue panel that is due, and set right or fail each clock that is."""
    for board in room.boards:
        at = _deadline(room, board, context)
        if at is None or at > context.now:
            continue
        if board.phase == "clues":
            room = room.with_board(board.place_clues(room.rules))
        elif (since := resumed(context.outages, board.since)) > board.since:
            room = room.with_board(_with_clock_restarted(room, board, since, context.outages))
        else:
            room = room.with_board(board.end(room.rules, "out_of_time"))
    return room


def patience_ends(
    seat: int | None, due: int, online_ms: int, offline_ms: int, context: Context
) -> int:
    """Return when the wait ends for a move that came due at `due`.

    That is `online_ms` later, or sooner once the seat has been offline for `offline_ms` of it.
    """
    latest = resumed(context.outages, due) + online_ms
    sooner = grace_ends(seat, due, offline_ms, context)
    return latest if sooner is None else min(latest, sooner)


def grace_ends(seat: int | None, due: int, offline_ms: int, context: Context) -> int | None:
    """Return when a seat has been offline for that long since `due`, or None if it is online."""
    if seat is None or seat not in context.offline_since:
        return None
    return resumed(context.outages, max(due, context.offline_since[seat])) + offline_ms


def _deadline(room: Room, board: Board, context: Context) -> int | None:
    if board.phase == "clues":
        offline_ms = 0 if room.is_relaxed else OFFLINE_PANEL_MS
        return patience_ends(board.maker, board.since, PANEL_MS, offline_ms, context)
    if room.settings.clock and room.is_running(board):
        # Pages count down by themselves, so after an outage they need a new version at once.
        if (since := resumed(context.outages, board.since)) > board.since:
            return since
        limit = room.settings.clock * MINUTE_MS
        if _most_time(room, board) >= limit:
            return board.since if only_computers_play_on(room) else board.runs_out_at(limit)
    return None


def _with_clock_restarted(room: Room, board: Board, at: int, outages: Outages) -> Board:
    """Restart a clock from where it stood. A computer thinks afresh, so it is not charged twice."""
    if board.breaker in room.humans:
        board = replace(board, used_ms=time_used(room, board, at, outages))
    return replace(board, since=at)


def _most_time(room: Room, board: Board) -> int:
    """Return the most that the breaker's time can reach on this row.

    A computer is charged for its thinking only. Its move then waits for someone to be in the room.
    """
    player = room.seats[board.breaker]
    return board.used_ms + thinking_ms(room, board) if player and player.computer else maxsize


def _between_games(before: Room, room: Room, now: int, outages: Outages) -> Room:
    was, is_now = _readiness(before), _readiness(room)
    if was.keys() != is_now.keys():
        return replace(room, since=now, held_ms=0)
    rearranged = _arrangement(before) != _arrangement(room)
    if rearranged and can_be_put_off(before) and others_wait_for(before, before.host):
        waited = min(max(now - resumed(outages, before.since), LEAST_HOLD_MS), MOST_HOLD_MS)
        return replace(room, since=now, held_ms=before.held_ms + waited)
    return room if was == is_now else replace(room, since=now)


def _readiness(room: Room) -> dict[int, bool]:
    return {seat: player.ready for seat, player in room.humans.items()}


def _arrangement(room: Room) -> object:
    """Return what the host can change while the same people stay."""
    return room.settings, room.next_settings, len(room.players)
