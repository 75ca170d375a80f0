"""The way into the game: each function returns the room's next version, or raises a Refusal.

When nothing changes, the very same room comes back, and there is nothing to save.
"""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from pegbreak.game import claims, commands, moves, seating, transfer
from pegbreak.game.lifecycle import settle
from pegbreak.game.modes import MODES
from pegbreak.game.room import Context, Room, Settings
from pegbreak.game.rules import check_rules
from pegbreak.game.timing import apply_overdue, keep_time

_HANDLERS: dict[type[commands.RoomCommand], Callable[[Room, int | None, Any, Context], Room]] = {
    commands.SetCode: moves.set_code,
    commands.ConfirmRow: moves.confirm_row,
    commands.ConfirmClues: moves.confirm_clues,
    commands.SetShield: moves.set_shield,
    commands.Resign: moves.resign,
    commands.NextGame: seating.ask_for_next_game,
    commands.Claim: claims.claim,
    commands.FreeSeat: seating.free_seat,
    commands.OfferSeat: transfer.offer_seat,
}


def create(room_id: str, settings: Settings, owner: str, name: str, context: Context) -> Room:
    check_rules(settings.rules)
    empty = Room(room_id, version=0, settings=settings, seats=(None,) * MODES[settings.mode].seats)
    return join(empty, owner, name, context)


def join(room: Room, owner: str, name: str, context: Context) -> Room:
    return _conclude(room, seating.take_seat(room, owner, name), context)


def take_over(room: Room, owner: str, secret: str, context: Context) -> Room:
    return _conclude(room, transfer.accept_offer(room, owner, secret, context.now), context)


def leave(room: Room, owner: str, context: Context) -> Room:
    return _conclude(room, seating.leave_seat(room, owner), context)


def play(room: Room, owner: str | None, command: commands.RoomCommand, context: Context) -> Room:
    """Decide a command from this token, or from a spectator if the owner is None."""
    changed = _HANDLERS[type(command)](room, room.seat_of(owner), command, context)
    return _conclude(room, changed, context)


def pass_time(room: Room, context: Context) -> Room:
    changed = apply_overdue(room, context)
    return room if changed is room else _conclude(room, changed, context)


def _conclude(before: Room, changed: Room, context: Context) -> Room:
    after = settle(keep_time(before, changed, context.now), context)
    return before if after == before else replace(after, version=before.version + 1)
