"""The rooms that anyone may find. A room is on the list only while one of its players is there."""

import asyncio
import time
from collections.abc import Iterable
from contextlib import suppress

from pegbreak.common.errors import Refusal
from pegbreak.live.audience import Viewer
from pegbreak.room import document
from pegbreak.room.views import Listing, listing_of
from pegbreak.store.base import Directory, Documents

MAX_LISTED = 50
FRESH_SECONDS = 1.0
ADVERT_SECONDS = 45
RENEW_MS = 20_000


class ListEntry:
    """One room's entry in the directory."""

    def __init__(self, room_id: str, directory: Directory) -> None:
        self._room_id = room_id
        self._directory = directory
        self._due = 0

    def renew(self, now: int, viewers: Iterable[Viewer]) -> int:
        """Keep the room on the list, and return when to do so again.

        The directory gives first the entries that last longest. A room whose players have spent
        their allowance is entered for half the time, and so comes after all the others.
        """
        if now >= self._due:
            players = (viewer for viewer in viewers if viewer.player)
            if any(viewer.charge_for_a_listing() for viewer in players):
                seconds, renew_ms = ADVERT_SECONDS, RENEW_MS
            else:
                seconds, renew_ms = ADVERT_SECONDS // 2, RENEW_MS // 2
            self._directory.advertise(self._room_id, seconds)
            self._due = now + renew_ms
        return self._due

    def withdraw(self) -> None:
        """Take the room off at once, or one connection could fill the list with rooms it left."""
        if self._due:
            self._directory.advertise(self._room_id, 0)
            self._due = 0


class RoomList:
    """The listed rooms. However many ask, the store is read about once a second."""

    def __init__(self, directory: Directory, documents: Documents) -> None:
        self._directory = directory
        self._documents = documents
        self._turn = asyncio.Lock()
        self._listings: list[Listing] = []
        self._stale_at = 0.0

    async def get(self) -> list[Listing]:
        async with self._turn:
            if time.monotonic() >= self._stale_at:
                self._listings = await self._read()
                self._stale_at = time.monotonic() + FRESH_SECONDS
            return self._listings

    async def _read(self) -> list[Listing]:
        ids = await self._directory.advertised(MAX_LISTED)
        documents = await asyncio.gather(*map(self._documents.load, ids))
        listings = []
        for room_id, saved in zip(ids, documents, strict=True):
            with suppress(Refusal):
                if saved and (room := document.decode(room_id, saved)).listed and room.players:
                    listings.append(listing_of(room))
        return sorted(listings, key=lambda listing: (not listing.joinable, listing.id))
