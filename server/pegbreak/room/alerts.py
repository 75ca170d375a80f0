"""What in a change to a room is worth calling an absent player back for."""

from typing import Literal

from pegbreak.room.guards import takes_part
from pegbreak.room.lifecycle import is_move_of, is_same_turn
from pegbreak.room.state import Room

Cause = Literal["joined", "ended", "move", "rematch"]


def alerts_between(before: Room, room: Room) -> dict[int, Cause]:
    """Return at most one cause for each person who had a seat before, and still has."""
    if is_same_turn(before, room):
        return {}
    newcomers = [seat for seat, p in room.humans.items() if p.came_after == before.version]
    has_ended = room.phase == "over" and before.phase != "over"
    causes: dict[int, Cause] = {}
    for seat, player in room.humans.items():
        if (earlier_seat := before.seat_of(player.owner)) is None:
            continue
        if newcomers:
            causes[seat] = "joined"
        elif has_ended and takes_part(room, player):
            causes[seat] = "ended"
        elif is_move_of(room, seat) and not is_move_of(before, earlier_seat):
            causes[seat] = "rematch" if room.phase == "over" else "move"
    return causes
