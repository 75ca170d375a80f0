"""Answers `seat:list`: the rooms and parties in which a token has a part now."""

import asyncio

from msgspec import Struct

from pegbreak.common.errors import Reason, Refusal
from pegbreak.core.connection import Connection
from pegbreak.core.messages import Answer
from pegbreak.parties.live import LiveParty
from pegbreak.parties.rules.views import HeldParty, held_party
from pegbreak.places.feature import Feature
from pegbreak.places.kinds import Found, find
from pegbreak.rooms.rules import decide, document
from pegbreak.rooms.rules.state import Context
from pegbreak.rooms.rules.views import HeldSeat, held_seat
from pegbreak.store.keys import place_key

MOST_SEATS = 50
MOST_PARTIES = 10
"""Reading one means reading all its players."""


class ListSeats(Struct, frozen=True):
    pass


class Seats(Answer):
    seats: list[HeldSeat]
    parties: list[HeldParty]


class SeatList(Feature):
    async def answer(self, connection: Connection, _: ListSeats) -> Seats:
        """Places that are no longer the owner's are forgotten on the way."""
        owner, seats, parties, gone = connection.owner, [], list[HeldParty](), []
        visits = await self.places.own.of(owner)
        loaded = await asyncio.gather(*(self._load(visit.id) for visit in visits))
        for visit, (found, time_to_live) in zip(visits, loaded, strict=True):
            try:
                if found is None:
                    gone.append(visit)
                elif found.kind != "party":
                    seats.append(self._seat(owner, visit.id, found.document, time_to_live))
                elif len(parties) < MOST_PARTIES:
                    parties.append(await self._party(owner, visit.id))
            except Refusal as refusal:
                # A room that this release cannot open may well be theirs still.
                if refusal.error.code != "unavailable":
                    gone.append(visit)
        if gone:
            await self.places.own.forget(owner, gone)
        seats.sort(key=lambda seat: seat.idle_ms)
        return Seats(seats[:MOST_SEATS], parties)

    async def _load(self, place_id: str) -> tuple[Found | None, float]:
        store = self.services.store
        return await asyncio.gather(find(store, place_id), store.time_to_live(place_key(place_id)))

    def _seat(self, owner: str, room_id: str, saved: bytes, time_to_live: float) -> HeldSeat:
        services, room = self.services, document.decode(room_id, saved)
        # A room does not store when it changed, but each change renews its life.
        idle_ms = round((document.lifetime(room) - time_to_live) * 1000)
        # A deadline may have passed a moment ago.
        context = Context(services.clock.now(), services.random, outages=services.uptime.outages)
        room = decide.caught_up(room, context)
        if (seat := room.seat_of(owner)) is None:
            raise Refusal(Reason.NOT_A_PLAYER)
        return held_seat(room, seat, idle_ms)

    async def _party(self, owner: str, party_id: str) -> HeldParty:
        async with self.places.reading(LiveParty, party_id) as live:
            if (held := held_party(live.roster, owner)) is None:
                raise Refusal(Reason.NOT_A_PLAYER)
            return held
