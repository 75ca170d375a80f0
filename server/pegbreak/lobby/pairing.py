"""Brings two people together who each want a game now.

One document names the room in which someone waits. Taking its seat and replacing that document are
each a compare-and-set, so of those who race one wins, and the others look again.
"""

import asyncio
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from pegbreak.common.errors import Reason, Refusal
from pegbreak.common.formats import FIRST, Document
from pegbreak.common.names import clean_name
from pegbreak.core.connection import Connection
from pegbreak.core.services import Services
from pegbreak.places.feature import Feature
from pegbreak.places.registry import Places
from pegbreak.rooms.entering import answer_for, enter_new_room
from pegbreak.rooms.live import LiveRoom
from pegbreak.rooms.messages import InRoom
from pegbreak.rooms.rules import decide
from pegbreak.rooms.rules.pairing import empty_duel, waiter_in
from pegbreak.rooms.rules.state import Context, Room
from pegbreak.store.documents import Documents

_NAME = "waiting"
_TTL = 24 * 60 * 60


class Pair(Struct, frozen=True):
    name: str | None = None


class Waiting(Document):
    room: str = ""


class Pairing(Feature):
    def __init__(self, services: Services, places: Places) -> None:
        super().__init__(services, places)
        self._waiting = Documents(services.store, "pairing", Waiting(FIRST), _TTL)
        # Only processes need race each other.
        self._turn = asyncio.Lock()

    async def pair(self, connection: Connection, command: Pair) -> InRoom:
        """Seat the player with whoever waits, or else as the one who does."""
        clean_name(command.name)
        async with self._turn:
            while not connection.is_closed:
                if room_id := await self._try(connection, command.name):
                    async with self.places.reading(LiveRoom, room_id) as live:
                        # The seat may be from an earlier try that was never acknowledged.
                        await live.confirm()
                        player = await self.places.enter(connection, live, is_return=True)
                        return answer_for(live, player)
        raise Refusal(Reason.NOT_IN_ROOM)

    async def _try(self, connection: Connection, name: str | None) -> str | None:
        """Return the room that the player now has a seat in, or None after a lost race."""
        owner, inside = connection.owner, self.places.of(connection)
        offered = (await self._waiting.read(_NAME)).room
        own = await self._own(owner, inside.id if inside else "") or await self._own(owner, offered)
        if own and (own.phase != "waiting" or own.id == offered):
            return own.id
        if offered and await self._take_seat(owner, name, offered):
            if own:
                await self.places.leave(connection, LiveRoom, own.id)
            return offered
        if own:
            own_id = own.id
        else:
            # The player is in the room before it is offered, and so answers a roll call.
            context = Context(self.services.clock.now(), self.services.random)
            duel = decide.join(empty_duel(""), owner, name, context)
            own_id = (await enter_new_room(self.places, connection, duel)).room.id
        waiting = await self._waiting.change(
            _NAME, lambda held: replace(held, room=own_id) if held.room == offered else held
        )
        return own_id if waiting.room == own_id else None

    async def _own(self, owner: str, room_id: str) -> Room | None:
        """Return that room if the player waits in it, or asks again although someone has come."""
        with suppress(Refusal):
            async with self.places.reading(LiveRoom, room_id) as live:
                room = live.room
                has_met = room.paired and room.phase == "playing" and len(room.humans) > 1
                if (waiter_in(room) or has_met) and room.game == 1 and live.knows(owner):
                    return room
        return None

    async def _take_seat(self, owner: str, name: str | None, room_id: str) -> bool:
        """Sit down with whoever waits there, if they are still connected."""

        def join(room: Room, context: Context) -> Room:
            if waiter_in(room) != waiter:
                raise Refusal(Reason.SEATS_TAKEN)
            return decide.join(room, owner, name, context)

        with suppress(Refusal):
            async with self.places.reading(LiveRoom, room_id) as live:
                waiter = waiter_in(live.room)
                if waiter and await self.places.roll_call.is_there(waiter, room_id):
                    await live.apply(join)
                    return True
        return False
