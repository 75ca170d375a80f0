"""What follows from a change by itself: games start, end and give way to the next."""

from msgspec.structs import replace

from pegbreak.game.modes import mode_of
from pegbreak.game.room import Context, Room


def settle(room: Room, context: Context) -> Room:
    if room.phase == "playing" and all(board.ending for board in room.boards):
        room = _end_game(room)
    if room.phase == "over" and _everyone_is_ready(room):
        room = _clear_for_next_game(room)
    if room.phase == "waiting":
        if not room.boards:
            room = replace(room, boards=mode_of(room).deal(room, context.random))
        if None not in room.seats:
            boards = tuple(replace(board, since=context.now) for board in room.boards)
            room = replace(room, phase="playing", boards=boards)
    return room


def _end_game(room: Room) -> Room:
    points = mode_of(room).points(room)
    seats = tuple(
        seat and replace(seat, score=seat.score + points.get(index, 0))
        for index, seat in enumerate(room.seats)
    )
    return replace(room, phase="over", seats=seats)


def _everyone_is_ready(room: Room) -> bool:
    players = room.players.values()
    return bool(players) and all(player.ready for player in players)


def _clear_for_next_game(room: Room) -> Room:
    seats = tuple(seat and replace(seat, ready=False) for seat in room.seats)
    return replace(room, game=room.game + 1, phase="waiting", seats=seats, boards=(), winner=None)
