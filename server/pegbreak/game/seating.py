"""Taking, keeping and giving up seats."""

from msgspec.structs import replace

from pegbreak.game.commands import FreeSeat, NextGame
from pegbreak.game.errors import Reason, Refusal
from pegbreak.game.guards import require_game, require_host, require_seat, require_seat_exists
from pegbreak.game.moves import give_up
from pegbreak.game.room import Context, Room, Seat


def take_seat(room: Room, owner: str, name: str) -> Room:
    """Seat a newcomer. A seated player keeps their seat, under the new name if they give one."""
    held = room.seat_of(owner)
    if held is not None:
        return room.with_seat(held, replace(room.players[held], name=name)) if name else room
    if None not in room.seats:
        raise Refusal(Reason.SEATS_TAKEN)
    if room.phase == "playing":
        raise Refusal(Reason.GAME_IN_PROGRESS)

    index = room.seats.index(None)
    # Someone who sits down at a finished game has come for the next one.
    over = room.phase == "over"
    newcomer = Seat(owner, since=room.game + over, name=name, ready=over)
    room = replace(
        room,
        seats=tuple(seat and replace(seat, score=0) for seat in room.seats),
        host=index if room.host is None else room.host,
    )
    return room.with_seat(index, newcomer)


def leave_seat(room: Room, owner: str) -> Room:
    seat = room.seat_of(owner)
    if seat is None:
        return room
    if room.phase == "playing":
        room = give_up(room, seat, "left")
    return vacate(room, seat)


def free_seat(room: Room, seat: int | None, command: FreeSeat, _: Context) -> Room:
    require_seat_exists(room, command.seat)
    require_host(room, seat)
    # Freeing a seat can start the next game, so a repeat may name the one before.
    if room.seats[command.seat] is None:
        return room
    require_game(room, command.game)
    if room.phase == "playing":
        if any(board.rows for board in room.boards):
            raise Refusal(Reason.ALREADY_STARTED)
        room = replace(room, phase="waiting")
    return vacate(room, command.seat)


def ask_for_next_game(room: Room, seat: int | None, command: NextGame, _: Context) -> Room:
    seat = require_seat(seat)
    if 0 < command.game < room.game:
        return room
    require_game(room, command.game)
    if room.phase != "over":
        raise Refusal(Reason.GAME_NOT_OVER)
    return room.with_seat(seat, replace(room.players[seat], ready=True))


def vacate(room: Room, seat: int) -> Room:
    room = room.with_seat(seat, None)
    if room.host == seat:
        room = replace(room, host=min(room.players, default=None))
    if room.phase == "waiting" and any(
        board.maker == seat or board.peeked for board in room.boards
    ):
        # Deal again, so that nobody can come back to break a code they have seen.
        room = replace(room, boards=())
    return room
