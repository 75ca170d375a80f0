"""Brings two people together who each want a game now.

For each queue a document names the room in which someone waits. Taking its seat and replacing that
document are each a compare-and-set, so of those who race one wins, and the others look again.
"""

import asyncio
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from pegbreak.common.durations import DAY
from pegbreak.common.errors import Reason, Refusal, StoreError
from pegbreak.common.formats import FIRST, Document
from pegbreak.common.names import clean_name
from pegbreak.common.tasks import Tasks
from pegbreak.core.connection import Connection
from pegbreak.core.roll_call import PATIENCE
from pegbreak.core.services import Services
from pegbreak.lobby.leavers import REMEMBERED_SECONDS, LastPaired
from pegbreak.places.feature import Feature
from pegbreak.places.registry import Places
from pegbreak.rooms.entering import answer_for, enter_new_room
from pegbreak.rooms.live import LiveRoom
from pegbreak.rooms.messages import InRoom
from pegbreak.rooms.rules import decide
from pegbreak.rooms.rules.pairing import empty_duel, waiter_in
from pegbreak.rooms.rules.state import Context, Room
from pegbreak.store.documents import Documents

_EVERYONE, _LEAVERS, _BOTS = _QUEUES = "waiting", "leavers", "bots"
"""Those who keep walking out on strangers meet only each other, and so do bots."""
_TTL = DAY


class Pair(Struct, frozen=True):
    name: str | None = None


class Waiting(Document):
    room: str = ""


class Pairing(Feature):
    def __init__(self, services: Services, places: Places) -> None:
        super().__init__(services, places)
        self._waiting = Documents(services.store, "pairing", Waiting(FIRST), _TTL)
        self._last = Documents(services.store, "paired", LastPaired(FIRST), REMEMBERED_SECONDS)
        self._offers: dict[str, tuple[Connection, str]] = {}
        """For each queue, the last who was put to wait in it from this process, and their room."""
        # Only processes need race each other.
        self._turns = {queue: asyncio.Lock() for queue in _QUEUES}
        self._tasks = Tasks(expected=(StoreError, Refusal))

    async def pair(self, connection: Connection, command: Pair) -> InRoom:
        """Seat the player with whoever waits, or else as the one who does."""
        clean_name(command.name)
        last = await self._last_paired(connection)
        queue = _BOTS if connection.is_bot else _LEAVERS if last.is_leaver else _EVERYONE
        async with self._turns[queue]:
            room_id = None
            while room_id is None:
                if connection.is_closed:
                    raise Refusal(Reason.NOT_IN_ROOM)
                room_id = await self._try(queue, connection, command.name)
        async with self.places.reading(LiveRoom, room_id) as live:
            if room_id != last.room:
                now = replace(last, room=room_id, seat=live.room.seat_of(connection.owner))
                await self._last.put(connection.owner, now)
            # The seat may be from an earlier try that was never acknowledged.
            await live.confirm()
            return answer_for(live, await self.places.enter(connection, live, is_return=True))

    def on_disconnect(self, connection: Connection) -> None:
        """Take their offer back, or the next to ask on another process would wait to find out."""
        for queue, (waiter, room_id) in self._offers.items():
            if waiter is connection and not self.services.roll_call.here_in(room_id):
                self._tasks.start(self._replace_offer(queue, room_id, ""))

    async def close(self) -> None:
        await self._tasks.wait(0.3)
        self._tasks.cancel()

    async def _last_paired(self, connection: Connection) -> LastPaired:
        last, inside = await self._last.read(connection.owner), self.places.of(connection)
        with suppress(Refusal):
            async with self.places.reading(LiveRoom, last.room) as live:
                is_a_repeat = live is inside and live.room.phase != "over"
                return last if is_a_repeat else last.after(live.room)
        return last

    async def _try(self, queue: str, connection: Connection, name: str | None) -> str | None:
        """Return the room that the player now has a seat in, or None after a lost race."""
        owner, inside = connection.owner, self.places.of(connection)
        offered = (await self._waiting.read(queue)).room
        own = await self._own(owner, inside.id if inside else "") or await self._own(owner, offered)
        if own and own.phase != "waiting":
            return own.id
        if not (own and own.id == offered) and await self._take_seat(queue, owner, name, offered):
            if own:
                await self.places.leave(connection, LiveRoom, own.id)
            return offered
        if own:
            own_id = own.id
        else:
            # The player is in the room before it is offered, and so answers a roll call.
            context = Context(self.services.clock.now(), self.services.random)
            duel = decide.join(empty_duel(""), owner, name, context, bot=connection.is_bot)
            own_id = (await enter_new_room(self.places, connection, duel)).room.id
        self._offers[queue] = connection, own_id
        return own_id if await self._replace_offer(queue, offered, own_id) else None

    async def _replace_offer(self, queue: str, old: str, new: str) -> bool:
        waiting = await self._waiting.change(
            queue, lambda held: replace(held, room=new) if held.room == old else held
        )
        return waiting.room == new

    async def _own(self, owner: str, room_id: str) -> Room | None:
        """Return that room if the player waits in it, or asks again although someone has come."""
        with suppress(Refusal):
            async with self.places.reading(LiveRoom, room_id) as live:
                room = live.room
                has_met = room.paired and room.phase == "playing" and len(room.humans) > 1
                if (waiter_in(room) or has_met) and room.game == 1 and live.knows(owner):
                    return room
        return None

    async def _take_seat(self, queue: str, owner: str, name: str | None, room_id: str) -> bool:
        """Sit down with whoever waits there, if they are still connected."""
        bot = queue == _BOTS

        def join(room: Room, context: Context) -> Room:
            # A token can wait as a person, and then say that it is a bot.
            if waiter_in(room) != waiter or any(it.bot != bot for it in room.humans.values()):
                raise Refusal(Reason.SEATS_TAKEN)
            return decide.join(room, owner, name, context, bot=bot)

        with suppress(Refusal):
            async with self.places.reading(LiveRoom, room_id) as live:
                waiter = waiter_in(live.room)
                # One who was put to wait from this process needs no roll call of the others.
                is_ours = queue in self._offers and self._offers[queue][1] == room_id
                roll_call = self.services.roll_call
                if waiter and await roll_call.is_there(waiter, room_id, 0 if is_ours else PATIENCE):
                    await live.apply(join)
                    return True
        return False
