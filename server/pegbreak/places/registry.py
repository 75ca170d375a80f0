"""The places that are live in this process, and the ways into and out of them."""

from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Generic, TypeVar

from pegbreak.common.clock import Cancellable
from pegbreak.common.errors import Reason, Refusal
from pegbreak.common.room_id import parse_any_id
from pegbreak.core.connection import Connection
from pegbreak.core.due import REST_MS
from pegbreak.core.services import Services
from pegbreak.places.capacity import Capacity
from pegbreak.places.kinds import Kind, find
from pegbreak.places.own_places import OwnPlaces
from pegbreak.places.place import PassTime, Place

LINGER_SECONDS = 65
"""Longer than an offline player's grace, so that a reload by the last one here forgets nothing."""

P = TypeVar("P", bound=Place)


class Places:
    """A place stays live while a connection is in it or a command uses it, and may linger after."""

    def __init__(self, services: Services) -> None:
        self._kinds: dict[Kind, type[Place]] = {}
        self.own = OwnPlaces(services.store, services.clock, self._kinds)
        self.capacity = Capacity(services, self._kinds)
        self.services = services
        self._live: dict[tuple[Kind, str], Place] = {}
        self._users: Counter[Place] = Counter()
        self._lingering: dict[Place, Cancellable] = {}
        self._inside: dict[Connection, Place] = {}
        services.due.handle(PassTime, self._pass_time)

    def add_kind(self, kind: type[Place]) -> None:
        self._kinds[kind.kind] = kind

    def close(self) -> None:
        self.capacity.close()
        for place in list(self._lingering):
            self._forget(place)

    def count(self, kind: Kind) -> int:
        """Return how many of this kind are in use."""
        return sum(place.kind == kind for place in self._users)

    @property
    def players(self) -> int:
        """How many owners are connected to a place in which they have a part."""
        return len({connection.player for connection in self._inside} - {None})

    def plan_again(self) -> None:
        """After a gap, any deadline may have moved."""
        for place in self._live.values():
            if place.is_loaded:
                place.plan()

    def of(self, connection: Connection) -> Place | None:
        return self._inside.get(connection)

    def live(self, kind: Kind, place_id: str) -> Place | None:
        """Return a place only if this process has a copy of it."""
        return self._live.get((kind, place_id))

    def using(self, kind: type[P], place_id: str) -> "_Use[P]":
        """Keep a place live for the length of a `with` block. It need not exist."""
        return _Use(self, kind.kind, place_id)

    @asynccontextmanager
    async def reading(self, kind: type[P], typed_id: str) -> AsyncIterator[P]:
        """Look at a place as it is stored now. The id may be as someone typed or pasted it."""
        with self.using(kind, kind.parse_id(typed_id)) as place:
            await place.read()
            yield place

    @asynccontextmanager
    async def creating(
        self, kind: type[P], maker: Connection, create: Callable[[P], Awaitable[bool]]
    ) -> AsyncIterator[P]:
        """Make a place under a free id. `create` saves it, or answers False if the id is taken."""
        self.services.gate.new_rooms.take(maker.address, maker.owner)
        await self.capacity.make_room()
        while True:
            with self.using(kind, kind.draw_id(self.services.random)) as place:
                if await create(place):
                    self.capacity.on_created(place.id, maker.address)
                    yield place
                    return

    async def enter(
        self,
        connection: Connection,
        place: Place,
        *,
        to_play: bool = True,
        is_return: bool = False,
    ) -> str | None:
        """Bring a connection into a place that has been read. Return the owner as which it plays.

        It hears of every later change, so the caller must answer with no `await` in between.
        """
        owner = next(filter(place.knows, connection.owners), connection.owner)
        if to_play and place.knows(owner):
            if place.is_in_own_places:
                await self.own.add(owner, place.id, is_return=is_return)
            if not is_return:
                self.services.histories.tell_of_places(connection.person)
        player = owner if to_play and place.knows(owner) else None
        if (self.of(connection), connection.player) != (place, player):
            self._allow_one_more(place, player)
        self.step_out(connection)
        connection.watched = None
        if not (connection.is_closed or connection.is_removed):
            self._inside[connection] = self.hold(place.kind, place.id)
            connection.entered_as = owner
            self.services.roll_call.add(connection, place.id, owner)
            place.audience.add(connection, player)
            place.on_arrival(connection)
        return player

    async def leave(self, connection: Connection, kind: type[Place], typed_id: str) -> None:
        """Someone who was only watching keeps any part that they have, however often they leave."""
        with self.using(kind, kind.parse_id(typed_id)) as place:
            if self.of(connection) is place and connection.player is None:
                connection.watched = place.id
            if connection.watched == place.id:
                # It may be watching only because a leave that was never acknowledged took its part.
                await place.confirm()
            else:
                await place.give_up(await place.owner_for(connection))
                self.services.histories.tell_of_places(connection.person)
            if self.of(connection) is place:
                self.step_out(connection)

    def step_out(self, connection: Connection) -> None:
        """Take a connection out of its place, if it is in one. Its owner keeps their part there."""
        if place := self._inside.pop(connection, None):
            self.services.roll_call.remove(connection, place.id, connection.entered_as)
            place.audience.remove(connection)
            place.on_departure(connection)
            connection.player = None
            self.release(place)

    @asynccontextmanager
    async def reading_any(self, place_id: str) -> AsyncIterator[Place]:
        """Look at a place of whatever kind."""
        found = await find(self.services.store, place_id)
        if found is None or found.kind is None:
            raise Refusal(Reason.NO_SUCH_ROOM)
        async with self.reading(self._kinds[found.kind], place_id) as place:
            yield place

    async def knows(self, connection: Connection, typed_id: str) -> bool:
        """Whether this connection's player has a part in the place with this id."""
        with suppress(Refusal):
            async with self.reading_any(parse_any_id(typed_id)) as place:
                return any(map(place.knows, connection.owners))
        return False

    def hold(self, kind: Kind, place_id: str) -> Place:
        """Keep a place live until a matching `release`."""
        if (place := self._live.get((kind, place_id))) is None:
            place = self._live[kind, place_id] = self._kinds[kind](place_id, self.services)
        elif timer := self._lingering.pop(place, None):
            timer.cancel()
        self._users[place] += 1
        return place

    def release(self, place: Place) -> None:
        self._users[place] -= 1
        if self._users[place]:
            return
        del self._users[place]
        if place.is_worth_keeping:
            forget = partial(self._forget, place)
            self._lingering[place] = self.services.clock.call_later(LINGER_SECONDS, forget)
        else:
            self._forget(place)

    def _forget(self, place: Place) -> None:
        if timer := self._lingering.pop(place, None):
            timer.cancel()
        self._live.pop((place.kind, place.id)).close()

    def _allow_one_more(self, place: Place, player: str | None) -> None:
        limits = self.services.config.limits
        if player is None and place.spectators >= limits.spectators:
            raise Refusal(Reason.TOO_MANY_SPECTATORS)
        if player and place.audience.count(player) >= limits.connections_per_seat:
            raise Refusal(Reason.TOO_MANY_CONNECTIONS)

    async def _pass_time(self, work: PassTime) -> int | None:
        with _Use[Place](self, work.place_kind, work.place) as place:
            await place.read()
            if (deadline := place.deadline) is None:
                return None
            if place.minds_outages:
                self.services.uptime.needed_until(deadline)
            # One that is past could not be saved just now.
            return max(deadline, self.services.clock.now() + REST_MS)


class _Use(Generic[P]):
    """Not a generator, since every move goes through one."""

    def __init__(self, places: Places, kind: Kind, place_id: str) -> None:
        self._places = places
        self._place = places.hold(kind, place_id)

    def __enter__(self) -> P:
        return self._place  # type: ignore[return-value]

    def __exit__(self, *_error: object) -> None:
        self._places.release(self._place)
