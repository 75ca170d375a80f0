"""What the ways into a room share: making one, joining one, the daily code and pairing."""

from msgspec.structs import replace

from pegbreak.core.connection import Connection
from pegbreak.places.registry import Places
from pegbreak.rooms.live import LiveRoom
from pegbreak.rooms.messages import InRoom
from pegbreak.rooms.rules.state import Room


async def enter_new_room(places: Places, connection: Connection, room: Room) -> InRoom:
    """Save a room under a free id, and bring its maker in."""
    async with places.creating(
        LiveRoom, connection, lambda live: live.create(replace(room, id=live.id))
    ) as live:
        return answer_for(live, await places.enter(connection, live))


def answer_for(live: LiveRoom, player: str | None) -> InRoom:
    seat = live.room.seat_of(player)
    return InRoom(seat, live.view(seat))
