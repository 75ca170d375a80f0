"""Brings two people together who each want a game now.

One card names the room in which someone waits. Taking its seat and replacing the card are each a
compare-and-set, so of those who race one wins, and the others look again.
"""

import asyncio
from contextlib import suppress

from msgspec.structs import replace

from pegbreak.common.errors import Reason, Refusal
from pegbreak.common.formats import FIRST, Document
from pegbreak.common.names import clean_name
from pegbreak.live.audience import Viewer
from pegbreak.live.registry import Registry
from pegbreak.live.roll_call import RollCall
from pegbreak.live.service import Answer, RoomService
from pegbreak.room import decide
from pegbreak.room.commands import LeaveRoom
from pegbreak.room.pairing import empty_duel, waiter_in
from pegbreak.room.state import Context, Room
from pegbreak.store.base import Documents
from pegbreak.store.cards import Cards

_CARD = "waiting"
_TTL = 24 * 60 * 60


class PairingCard(Document):
    room: str = ""


class Pairing:
    def __init__(
        self, documents: Documents, registry: Registry, rooms: RoomService, roll_call: RollCall
    ) -> None:
        self._cards = Cards(documents, "pairing", PairingCard(FIRST), _TTL)
        self._registry = registry
        self._rooms = rooms
        self._roll_call = roll_call
        # Only processes need race each other.
        self._turn = asyncio.Lock()

    async def pair(self, viewer: Viewer, name: str | None) -> Answer:
        """Seat the viewer with whoever waits, or else as the one who does."""
        clean_name(name or "")
        async with self._turn:
            while not viewer.gone:
                if room_id := await self._try(viewer, name):
                    with self._registry.using(room_id) as live:
                        await live.read()
                        # The seat may be from an earlier try that was never acknowledged.
                        await live.settle()
                        return await self._rooms.admit(viewer, live, is_return=True)
        raise Refusal(Reason.NOT_IN_ROOM)

    async def _try(self, viewer: Viewer, name: str | None) -> str | None:
        """Return the room that the viewer now has a seat in, or None after a lost race."""
        offered = (await self._cards.read(_CARD)).room
        own = await self._own(viewer, viewer.room_id) or await self._own(viewer, offered)
        if own and (own.phase != "waiting" or own.id == offered):
            return own.id
        if offered and await self._take_seat(viewer, name, offered):
            if own:
                await self._rooms.handle(viewer, LeaveRoom(own.id))
            return offered
        if own is None:
            # The viewer is in the room before it is offered, and so answers a roll call.
            await self._rooms.found(
                viewer,
                lambda room_id, world: decide.join(empty_duel(room_id), viewer.owner, name, world),
            )
        own_id = viewer.room_id or ""
        card = await self._cards.change(
            _CARD, lambda card: replace(card, room=own_id) if card.room == offered else card
        )
        return own_id if card.room == own_id else None

    async def _own(self, viewer: Viewer, room_id: str | None) -> Room | None:
        """Return that room if the viewer waits in it, or asks again although someone has come."""
        if room_id:
            with suppress(Refusal), self._registry.using(room_id) as live:
                room = await live.read()
                has_met = room.paired and room.phase == "playing" and len(room.humans) > 1
                is_fresh = waiter_in(room) or has_met
                if is_fresh and room.game == 1 and room.seat_of(viewer.owner) is not None:
                    return room
        return None

    async def _take_seat(self, viewer: Viewer, name: str | None, room_id: str) -> bool:
        """Sit down with whoever waits there, if they are still connected."""
        with suppress(Refusal), self._registry.using(room_id) as live:
            waiter = waiter_in(await live.read())
            if waiter and await self._roll_call.is_there(waiter, room_id):

                def join(room: Room, world: Context) -> Room:
                    if waiter_in(room) != waiter:
                        raise Refusal(Reason.SEATS_TAKEN)
                    return decide.join(room, viewer.owner, name, world)

                await live.change(join)
                return True
        return False
