"""Nobody can block a room: the others may claim against a player who keeps them waiting."""

from collections.abc import Iterator

from msgspec.structs import replace

from pegbreak.common.durations import DAY_MS, MINUTE_MS
from pegbreak.common.errors import Reason, Refusal
from pegbreak.rooms.rules.commands import Claim
from pegbreak.rooms.rules.guards import is_recent, require_game, require_seat, require_seat_exists
from pegbreak.rooms.rules.lifecycle import others_wait_for, waits_for_the_offline
from pegbreak.rooms.rules.moves import give_up, has_given_up
from pegbreak.rooms.rules.seating import unseat
from pegbreak.rooms.rules.state import Context, Room
from pegbreak.rooms.rules.timing import grace_ends, patience_ends

CLAIM_MS = 5 * MINUTE_MS
OFFLINE_CLAIM_MS = 60_000
RELAXED_CLAIM_MS = 7 * DAY_MS
"""Outages do not start this wait again, or each restart of the server would."""
STRANGER_CODE_MS = 50_000


def claim_times(room: Room, context: Context) -> dict[int, int]:
    """Return from when each player who is being waited for can be claimed against."""
    times = {}
    for seat, due, on_the_clock in _awaited(room, context):
        if room.is_relaxed:
            times[seat] = due + RELAXED_CLAIM_MS
        elif not on_the_clock:
            patience = STRANGER_CODE_MS if room.paired and not room.codes_are_set else CLAIM_MS
            times[seat] = patience_ends(seat, due, patience, OFFLINE_CLAIM_MS, context)
        elif (at := grace_ends(seat, due, OFFLINE_CLAIM_MS, context)) is not None:
            times[seat] = at
    return times


def claimable(room: Room, context: Context) -> list[int]:
    return sorted(seat for seat, at in claim_times(room, context).items() if at <= context.now)


def claim(room: Room, seat: int | None, command: Claim, context: Context) -> Room:
    """During a game the absent player resigns it. Between games they lose their seat."""
    absent = command.seat
    require_seat_exists(room, absent, command.game)
    if require_seat(seat) == absent:
        raise Refusal(Reason.OWN_CLAIM)
    if absent not in room.players and is_recent(room, command.game):
        return room
    require_game(room, command.game)
    if absent in claimable(room, context):
        if room.phase != "playing":
            return unseat(room, absent, "claimed")
        # An absent host could neither free their own seat nor let anyone else in.
        return give_up(replace(room, host=seat) if absent == room.host else room, absent, "absent")
    if has_given_up(room, absent, "absent"):
        return room
    raise Refusal(Reason.CLAIM_TOO_EARLY)


def _awaited(room: Room, context: Context) -> Iterator[tuple[int, int, bool]]:
    """Yield each person whose move is due, since when, and whether a clock limits it."""
    if room.phase == "playing":
        for board in room.boards:
            seat = room.mover(board)
            if seat is not None and (player := room.seats[seat]) and not player.computer:
                yield seat, board.since, bool(room.settings.clock) and seat == board.breaker
        return
    for seat, player in room.humans.items():
        # A race that lacks the players to go on without someone waits even if they have asked.
        is_missed = seat in context.offline_since and not waits_for_the_offline(room)
        if (is_missed or not player.ready) and others_wait_for(room, seat):
            yield seat, room.since, False
