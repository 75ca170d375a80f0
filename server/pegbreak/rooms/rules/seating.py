"""Taking, keeping and giving up seats."""

from random import Random

from msgspec.structs import replace

from pegbreak.board.analysis import Strength
from pegbreak.board.state import Board
from pegbreak.common.errors import Reason, Refusal
from pegbreak.rooms.rules.commands import NextGame
from pegbreak.rooms.rules.forgetting import note_stay
from pegbreak.rooms.rules.guards import require_game, require_seat
from pegbreak.rooms.rules.lifecycle import require_agreement
from pegbreak.rooms.rules.modes import MODES, mode_of
from pegbreak.rooms.rules.moves import give_up
from pegbreak.rooms.rules.naming import renamed
from pegbreak.rooms.rules.results import note_departure
from pegbreak.rooms.rules.state import Context, Loss, Lost, Room, Seat, Settings

LOSSES_KEPT = 8


def why_no_seat(room: Room) -> Reason | None:
    """Return why a newcomer cannot sit down now, or None if they can."""
    free = room.seats.count(None)
    next_mode = MODES[(room.next_settings or room.settings).mode]
    if not free or len(room.seats) - free >= next_mode.seats:
        return Reason.SEATS_TAKEN
    return Reason.GAME_IN_PROGRESS if room.phase == "playing" else None


def take_seat(room: Room, owner: str, name: str | None, agreed: Settings | None = None) -> Room:
    """Seat a newcomer. A seated player keeps their seat, renamed unless the name is None."""
    held = room.seat_of(owner)
    if held is None:
        seated = _sit_down(forget_loss(room, owner), Seat(owner, room.game, name or ""))
        require_agreement(room, agreed)
        return replace(seated, was_found=True) if room.listed and room.version else seated
    return room if name is None else room.with_seat(held, renamed(room.players[held], name))


def mark_bot(room: Room, owner: str) -> Room:
    seat = room.seat_of(owner)
    return room if seat is None else room.with_seat(seat, replace(room.players[seat], bot=True))


def seat_computer(room: Room, strength: Strength, random: Random, index: int | None = None) -> Room:
    # No token hashes to this owner, and no viewer can guess it.
    owner = f"computer {random.getrandbits(96):x}"
    return _sit_down(room, Seat(owner, room.game, computer=strength), index)


def leave_seat(room: Room, owner: str) -> Room:
    seat = room.seat_of(owner)
    if seat is None:
        return room
    if room.phase == "playing":
        room = give_up(room, seat, "left")
    return vacate(room, seat)


def ask_for_next_game(room: Room, seat: int | None, command: NextGame, _: Context) -> Room:
    seat = require_seat(seat)
    if 0 < command.game < room.game:
        return room
    require_game(room, command.game)
    if room.phase != "over":
        raise Refusal(Reason.GAME_NOT_OVER)
    require_agreement(room, command.settings)
    return room.with_seat(seat, replace(room.players[seat], ready=True))


def unseat(room: Room, seat: int, how: Lost) -> Room:
    """Empty a seat whose player did not ask for it."""
    player = room.players[seat]
    return vacate(room if player.computer else note_loss(room, player.owner, how), seat)


def note_loss(room: Room, owner: str, how: Lost) -> Room:
    return replace(room, losses=(*room.losses, Loss(owner, how))[-LOSSES_KEPT:])


def forget_loss(room: Room, owner: str) -> Room:
    return replace(room, losses=tuple(loss for loss in room.losses if loss.owner != owner))


def vacate(room: Room, seat: int) -> Room:
    """Empty a seat, and pass the host's part on if it was theirs."""
    room = note_stay(note_departure(room, seat), seat).with_seat(seat, None)
    if room.host == seat:
        room = replace(room, host=min(room.humans, default=None))
    if room.phase == "waiting":
        room = _without_codes_seen_from(room, seat)
    if room.players and not room.humans:
        # Computers do not stay on by themselves.
        return leave_seat(room, room.players[min(room.players)].owner)
    return room


def _without_codes_seen_from(room: Room, seat: int) -> Room:
    """Discard the codes that this seat may have seen, or its player could return to break one."""
    if any(board.maker is None or board.ending for board in room.boards):
        return replace(room, boards=())
    for board in room.boards:
        if board.maker == seat or board.peeked:
            room = room.with_board(Board(board.maker, board.breaker))
    return room


def _sit_down(room: Room, newcomer: Seat, index: int | None = None) -> Room:
    if refusal := why_no_seat(room):
        raise Refusal(refusal)
    if room.phase == "over":
        # Someone who sits down at a finished game has come for the next one.
        newcomer = replace(newcomer, since=room.game + 1, ready=True)
    index = room.seats.index(None) if index is None else index
    if mode_of(room).newcomer_resets_scores():
        room = replace(room, seats=tuple(seat and replace(seat, score=0) for seat in room.seats))
    if room.host is None:
        room = replace(room, host=index)
    return room.with_seat(index, replace(newcomer, came_after=room.version))
