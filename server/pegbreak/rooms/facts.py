"""What in a change to a room concerns other features."""

from collections.abc import Iterator

from pegbreak.places.facts import GameEnded, Participant, PlayerWanted
from pegbreak.rooms.rules.guards import takes_part
from pegbreak.rooms.rules.lifecycle import is_move_of
from pegbreak.rooms.rules.state import Room


def facts_between(
    before: Room, room: Room, by: str | None = None
) -> Iterator[GameEnded | PlayerWanted]:
    """Each person who had a seat before, and still has, is in at most one of these.

    `by` is the owner whose command it was, who knows of it already.
    """
    if room.phase == "over" and before.phase != "over":
        yield end_of(room)._replace(by=by)
        return
    humans = room.humans
    has_newcomer = any(player.came_after == before.version for player in humans.values())
    for seat, player in humans.items():
        if (earlier_seat := before.seat_of(player.owner)) is None or player.owner == by:
            continue
        others = tuple(Participant(it.owner, it.name) for it in humans.values() if it is not player)
        if has_newcomer:
            yield PlayerWanted(room.id, player.owner, "joined", others)
        elif is_move_of(room, seat) and not is_move_of(before, earlier_seat):
            is_over = room.phase == "over"
            yield PlayerWanted(room.id, player.owner, "rematch" if is_over else "move", others)


def end_of(room: Room) -> GameEnded:
    boards = {board.breaker: board for board in room.boards}
    players = (
        Participant(player.owner, player.name, boards.get(seat))
        for seat, player in room.humans.items()
        if takes_part(room, player)
    )
    return GameEnded("room", room.id, tuple(players), daily=room.daily)
