"""What only the host can do."""

from msgspec.structs import replace

from pegbreak.common.errors import Reason, Refusal
from pegbreak.rooms.rules.commands import Configure, FreeSeat, ListRoom, SeatComputer, StartGame
from pegbreak.rooms.rules.guards import (
    check_settings,
    is_recent,
    require_game,
    require_host,
    require_seat_exists,
)
from pegbreak.rooms.rules.lifecycle import begin, host_can_start, upcoming, with_settings
from pegbreak.rooms.rules.modes import MODES, mode_of
from pegbreak.rooms.rules.seating import leave_seat, seat_computer, unseat
from pegbreak.rooms.rules.state import Context, Room
from pegbreak.rooms.rules.timing import can_be_put_off


def start_game(room: Room, seat: int | None, command: StartGame, context: Context) -> Room:
    require_host(room, seat, command.game)
    require_game(room, command.game)
    if mode_of(room).starts_by_itself():
        raise Refusal(Reason.STARTS_BY_ITSELF)
    if room.phase != "waiting":
        return room
    if not host_can_start(room):
        raise Refusal(Reason.TOO_FEW_PLAYERS)
    return begin(room, context)


def can_configure(room: Room) -> bool:
    return room.phase != "playing" and can_be_put_off(room)


def configure(room: Room, seat: int | None, command: Configure, _: Context) -> Room:
    settings = command.settings
    check_settings(settings)
    require_host(room, seat, command.game)
    require_game(room, command.game)
    if settings == (room.settings if room.phase == "playing" else upcoming(room)):
        return room
    if not can_configure(room):
        raise Refusal(Reason.ALREADY_STARTED if room.phase == "playing" else Reason.SETTINGS_LOCKED)
    if len(room.players) > MODES[settings.mode].seats:
        raise Refusal(Reason.TOO_MANY_PLAYERS)
    if room.phase == "waiting":
        return with_settings(room, settings)
    # The finished game stays as it was played. Nobody has yet agreed to the new one.
    seats = tuple(player and replace(player, ready=False) for player in room.seats)
    room = replace(room, next_settings=None, seats=seats)
    return room if settings == upcoming(room) else replace(room, next_settings=settings)


def list_room(room: Room, seat: int | None, command: ListRoom, context: Context) -> Room:
    require_host(room, seat)
    was_found = room.was_found or (room.listed and not command.listed and context.is_watched)
    return replace(room, listed=command.listed, was_found=was_found)


def add_computer(room: Room, seat: int | None, command: SeatComputer, context: Context) -> Room:
    require_seat_exists(room, command.seat, command.game)
    require_host(room, seat, command.game)
    sitting = room.players.get(command.seat)
    if sitting and sitting.computer == command.strength and is_recent(room, command.game):
        return room
    require_game(room, command.game)
    if sitting:
        raise Refusal(Reason.SEATS_TAKEN)
    return seat_computer(room, command.strength, context.random, command.seat)


def can_free_seats(room: Room) -> bool:
    """Other players' seats can be freed between games, and until a game's first row."""
    return room.phase != "playing" or not [board for board in room.boards if board.rows]


def free_seat(room: Room, seat: int | None, command: FreeSeat, _: Context) -> Room:
    require_seat_exists(room, command.seat, command.game)
    require_host(room, seat, command.game)
    sitting = room.players.get(command.seat)
    gone = not sitting or (command.version is not None and sitting.came_after >= command.version)
    if gone and is_recent(room, command.game):
        return room
    require_game(room, command.game)
    if command.seat == seat:
        return leave_seat(room, room.players[command.seat].owner)
    if not can_free_seats(room):
        raise Refusal(Reason.ALREADY_STARTED)
    if room.phase == "playing":
        room = replace(room, phase="waiting", departed=())
    return unseat(room, command.seat, "freed")
