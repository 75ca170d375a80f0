"""Answers `seat:list`: the rooms and parties in which a token has a place now."""

import asyncio
from typing import NamedTuple

from pegbreak.common.errors import Reason, Refusal
from pegbreak.common.formats import holds
from pegbreak.live.places import Place, Places
from pegbreak.live.registry import Shelf
from pegbreak.live.service import Answer
from pegbreak.live.uptime import Uptime
from pegbreak.live.world import now_ms, random
from pegbreak.live_party.party import LiveParty
from pegbreak.party.views import place_of
from pegbreak.room import decide, document
from pegbreak.room.state import Context
from pegbreak.room.views import HeldSeat, held_seat
from pegbreak.store.base import Documents, Inventory

MOST_SEATS = 50
MOST_PARTIES = 10
"""Reading one means reading all its players."""


class _Saved(NamedTuple):
    place: Place
    document: bytes | None
    time_to_live: float


class SeatList:
    def __init__(
        self,
        documents: Documents,
        inventory: Inventory,
        places: Places,
        parties: Shelf[LiveParty],
        uptime: Uptime,
    ) -> None:
        self._documents = documents
        self._inventory = inventory
        self._places = places
        self._parties = parties
        self._uptime = uptime

    async def of(self, owner: str) -> Answer:
        """Places that are no longer the owner's are forgotten on the way."""
        seats: list[HeldSeat] = []
        parties: list[object] = []
        gone: list[Place] = []
        for saved in await asyncio.gather(*map(self._load, await self._places.of(owner))):
            try:
                if not (saved.document and holds(saved.document, "party")):
                    seats.append(self._seat(owner, saved))
                elif len(parties) < MOST_PARTIES:
                    parties.append(await self._party(owner, saved.place.id))
            except Refusal as refusal:
                # A room that this release cannot open may well be theirs still.
                if refusal.error.code != "unavailable":
                    gone.append(saved.place)
        if gone:
            await self._places.forget(owner, gone)
        seats.sort(key=lambda seat: seat.idle_ms)
        return {"seats": seats[:MOST_SEATS], "parties": parties}

    async def _load(self, place: Place) -> _Saved:
        saved, time_to_live = await asyncio.gather(
            self._documents.load(place.id), self._inventory.time_to_live(place.id)
        )
        return _Saved(place, saved, time_to_live)

    def _seat(self, owner: str, saved: _Saved) -> HeldSeat:
        if saved.document is None:
            raise Refusal(Reason.NO_SUCH_ROOM)
        room = document.decode(saved.place.id, saved.document)
        # A room does not store when it changed, but each change renews its life.
        idle_ms = round((document.lifetime(room) - saved.time_to_live) * 1000)
        # A clock may have run out with nobody there to save that.
        room = decide.caught_up(room, Context(now_ms(), random, outages=self._uptime.outages))
        if (seat := room.seat_of(owner)) is None:
            raise Refusal(Reason.NOT_A_PLAYER)
        return held_seat(room, seat, idle_ms)

    async def _party(self, owner: str, party_id: str) -> object:
        with self._parties.using(party_id) as live:
            if (place := place_of(await live.read(), owner)) is None:
                raise Refusal(Reason.NOT_A_PLAYER)
            return place
