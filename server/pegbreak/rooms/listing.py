"""The rooms that anyone may find: while a player is there, or a relaxed one has a free seat."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from itertools import chain

from pegbreak.common.errors import Refusal
from pegbreak.core.connection import Connection
from pegbreak.core.services import Services
from pegbreak.places.kinds import find
from pegbreak.rooms.rules import document
from pegbreak.rooms.rules.lifecycle import upcoming
from pegbreak.rooms.rules.seating import why_no_seat
from pegbreak.rooms.rules.state import Room
from pegbreak.rooms.rules.views import Listing, listing_of
from pegbreak.transport.limits import AddressRate

MAX_LISTED = 50
FRESH_SECONDS = 1.0
ENTRY_MS = 45_000
RENEW_MS = 20_000

_ATTENDED, _RELAXED, _MORE_RELAXED = _LISTS = "adverts", "relaxed", "more-relaxed"
"""The store's lists, in the order in which they fill the public one.

Every relaxed room is on the last. It is also on the one before if its address had allowance left.
"""
LASTING_LISTS = _RELAXED, _MORE_RELAXED


class ListEntry:
    """One room's entries in the store's lists."""

    def __init__(self, room_id: str, audience: Iterable[Connection], services: Services) -> None:
        self._room_id = room_id
        self._audience = audience
        self._services = services
        self._renew_at = 0
        self._was_favoured = False

    def on_change(self, before: Room, room: Room) -> None:
        if not room.listed:
            self.withdraw()
        if _waits_unattended(room):
            self._put_for_life(_MORE_RELAXED, room)
        elif _waits_unattended(before):
            self._was_favoured = False
            for name in LASTING_LISTS:
                self._put(name, 0)

    def renew(self, room: Room) -> int:
        """Keep the room on the list while a player is here, and return when to do so again.

        Entries that last longest come first. A room whose players have spent their allowance is
        entered for half the time, and so comes after all the others.
        """
        now, gate = self._services.clock.now(), self._services.gate
        if now >= self._renew_at:
            share = 1 if self._charge(gate.listings) else 2
            self._put(_ATTENDED, now + ENTRY_MS // share)
            self._renew_at = now + RENEW_MS // share
        if _waits_unattended(room) and not self._was_favoured:
            self._was_favoured = True
            self._put_for_life(_MORE_RELAXED, room)
            if self._charge(gate.relaxed_listings):
                self._put_for_life(_RELAXED, room)
        return self._renew_at

    def withdraw(self) -> None:
        """Take the room off at once, or one connection could fill the list with rooms it left."""
        if self._renew_at:
            self._put(_ATTENDED, 0)
            self._renew_at = 0

    def _charge(self, allowance: AddressRate) -> bool:
        return any(one.player and allowance.try_to_take(one.address) for one in self._audience)

    def _put_for_life(self, name: str, room: Room) -> None:
        self._put(name, self._services.clock.now() + document.lifetime(room) * 1000)

    def _put(self, name: str, until: int) -> None:
        self._services.store.lists.put(name, self._room_id, until)


class RoomList:
    """The public list. However many ask, the store is read about once a second."""

    def __init__(self, services: Services) -> None:
        self._store = services.store
        self._clock = services.clock
        self._turn = asyncio.Lock()
        self._listings: list[Listing] = []
        self._stale_at = 0.0

    async def get(self) -> list[Listing]:
        async with self._turn:
            if self._clock.monotonic() >= self._stale_at:
                self._listings = await self._read()
                self._stale_at = self._clock.monotonic() + FRESH_SECONDS
            return self._listings

    async def _read(self) -> list[Listing]:
        lists = await asyncio.gather(*(self._store.lists.latest(n, MAX_LISTED) for n in _LISTS))
        ids = list(dict(chain(*lists)))[:MAX_LISTED]
        attended = dict(lists[0])
        listings = [
            listing_of(room)
            for room in await asyncio.gather(*map(self._load, ids))
            if room
            and (room.listed and room.players if room.id in attended else _waits_unattended(room))
        ]
        return sorted(listings, key=lambda listing: (not listing.joinable, listing.id))

    async def _load(self, room_id: str) -> Room | None:
        with suppress(Refusal):
            if found := await find(self._store, room_id):
                return document.decode(room_id, found.document)
        # A visit renews an entry but not its room, which can therefore expire first.
        for name in _LISTS:
            self._store.lists.put(name, room_id, 0)
        return None


def _waits_unattended(room: Room) -> bool:
    """Whether the room stays listed with nobody in it."""
    if not (room.listed and room.humans):
        return False
    return upcoming(room).pace == "relaxed" and why_no_seat(room) is None
