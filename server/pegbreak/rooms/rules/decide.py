"""The way into a room: each function returns the room's next version, or raises a Refusal.

When nothing changes, the very same room comes back, and there is nothing to save.
"""

from collections.abc import Callable, Collection
from typing import Any

from msgspec.structs import replace

from pegbreak.common.errors import Reason, Refusal
from pegbreak.common.names import clean_name
from pegbreak.rooms.rules import claims, commands, hosting, moves, seating, transfer
from pegbreak.rooms.rules.forgetting import without_name
from pegbreak.rooms.rules.guards import check_settings
from pegbreak.rooms.rules.lifecycle import move_on
from pegbreak.rooms.rules.modes import MODES, mode_of
from pegbreak.rooms.rules.naming import with_fitting_names
from pegbreak.rooms.rules.state import Context, Room, Settings
from pegbreak.rooms.rules.timing import apply_overdue, deadlines, keep_time

_HANDLERS: dict[type[commands.RoomCommand], Callable[[Room, int | None, Any, Context], Room]] = {
    commands.SetCode: moves.set_code,
    commands.ConfirmRow: moves.confirm_row,
    commands.ConfirmClues: moves.confirm_clues,
    commands.SetShield: moves.set_shield,
    commands.Resign: moves.resign,
    commands.NextGame: seating.ask_for_next_game,
    commands.Claim: claims.claim,
    commands.StartGame: hosting.start_game,
    commands.Configure: hosting.configure,
    commands.ListRoom: hosting.list_room,
    commands.SeatComputer: hosting.add_computer,
    commands.FreeSeat: hosting.free_seat,
    commands.OfferSeat: transfer.offer_seat,
}
_IN_A_ONE_OFF = commands.ConfirmRow, commands.Resign, commands.OfferSeat


def create(
    room_id: str, owner: str, command: commands.CreateRoom, context: Context, *, bot: bool = False
) -> Room:
    settings = command.settings or Settings()
    check_settings(settings)
    seats = (None,) * MODES[settings.mode].seats
    empty = Room(room_id, version=0, settings=settings, seats=seats, listed=command.listed)
    room = join(empty, owner, command.name, context, bot=bot)
    if command.computer:
        room = _conclude(
            room, seating.seat_computer(room, command.computer, context.random), context
        )
    return room


def join(
    room: Room,
    owner: str,
    name: str | None,
    context: Context,
    agreed: Settings | None = None,
    *,
    bot: bool = False,
) -> Room:
    """A seated player keeps their name if it is None, and gets the default if it shows nothing."""
    name = None if name is None else clean_name(name)
    seated = seating.take_seat(room, owner, name, agreed)
    return _conclude(room, seating.mark_bot(seated, owner) if bot else seated, context)


def take_over(room: Room, owner: str, secret: str, context: Context, *, bot: bool = False) -> Room:
    """Give this token the seat that was offered with this secret."""
    seated = transfer.accept_offer(room, owner, secret, context.now)
    return _conclude(room, seating.mark_bot(seated, owner) if bot else seated, context)


def leave(room: Room, owner: str, context: Context) -> Room:
    if room.seat_of(owner) is not None:
        _require_in_mode(room, commands.LeaveRoom)
    return _conclude(room, seating.leave_seat(room, owner), context)


def drop_name(room: Room, owners: Collection[str], context: Context) -> Room:
    return _conclude(room, without_name(room, owners), context)


def play(room: Room, owner: str | None, command: commands.RoomCommand, context: Context) -> Room:
    """Decide a command from this token, or from a spectator if the owner is None."""
    _require_in_mode(room, type(command))
    changed = _HANDLERS[type(command)](room, room.seat_of(owner), command, context)
    if room.is_relaxed:
        changed = moves.without_waiting_for_the_absent(changed, context)
    return _conclude(room, changed, context)


def pass_time(room: Room, context: Context) -> Room:
    """Apply whatever has fallen due by `context.now`."""
    for deadline in deadlines(room, context):
        if deadline <= context.now:
            return _conclude(room, apply_overdue(room, context), context)
    return room


def caught_up(room: Room, context: Context) -> Room:
    """Apply all that has fallen due, one thing after another, for a look that saves nothing."""
    while (later := pass_time(room, context)) is not room:
        room = later
    return room


def _require_in_mode(room: Room, command: type) -> None:
    if mode_of(room).is_one_off and command not in _IN_A_ONE_OFF:
        raise Refusal(Reason.NOT_IN_DAILY)


def _conclude(before: Room, changed: Room, context: Context) -> Room:
    changed = with_fitting_names(changed)
    after = move_on(keep_time(before, changed, context.now, context.outages), context)
    if after == before:
        return before
    return replace(transfer.without_old_carries(after, context.now), version=before.version + 1)
