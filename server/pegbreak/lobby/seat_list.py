"""Answers `seat:list`: the rooms, parties and clubs in which a player has a part now."""

import asyncio
from contextlib import suppress
from datetime import date
from typing import Generic, Literal, NamedTuple, TypeVar

from msgspec import UNSET, Struct, UnsetType

from pegbreak.clubs.feature import clubs_of
from pegbreak.clubs.rules.views import HeldClub, held_club
from pegbreak.common.errors import Refusal
from pegbreak.core.connection import Connection
from pegbreak.core.messages import Answer
from pegbreak.parties.live import LiveParty
from pegbreak.parties.rules.views import HeldParty, held_party
from pegbreak.places.feature import Feature
from pegbreak.places.own_places import Kept
from pegbreak.places.place import Interest
from pegbreak.rooms.rules import decide, document
from pegbreak.rooms.rules.daily import date_of
from pegbreak.rooms.rules.state import Context
from pegbreak.rooms.rules.views import HeldSeat, held_seat
from pegbreak.store.keys import place_key

MOST_SEATS = 50
MOST_PARTIES = 10
"""Reading one means reading all its players."""

T = TypeVar("T")


class ListSeats(Struct, frozen=True):
    day: date | None = None
    """The player's own, for which clubs say how many have played."""


class Seats(Answer):
    seats: list[HeldSeat]
    parties: list[HeldParty]
    clubs: list[HeldClub]
    more: Literal[True] | UnsetType = UNSET


class _Line(NamedTuple, Generic[T]):
    interest: Interest
    age: int
    shown: T


class SeatList(Feature):
    async def answer(self, connection: Connection, command: ListSeats) -> Seats:
        kept = await self.places.own.look_up(*connection.owners)
        rooms = (self._seat(each) for each in kept if each.found.kind == "room")
        seats, more_seats = _best(list(filter(None, await asyncio.gather(*rooms))), MOST_SEATS)
        lines = [
            _Line(each.interest, age, each)
            for age, each in enumerate(kept)
            if each.found.kind == "party"
        ]
        best, more_parties = _best(lines, MOST_PARTIES)
        parties = [held for each in best if (held := await self._party(each))]
        day = command.day or date_of(self.services.clock.now())
        clubs = [held_club(*found, day) async for found in clubs_of(self.places, connection.person)]
        return Seats(seats, parties, clubs, more_seats or more_parties or UNSET)

    async def _seat(self, kept: Kept) -> _Line[HeldSeat] | None:
        services, room = self.services, document.decode(kept.visit.id, kept.found.document)
        # A room does not store when it changed, but each change renews its life.
        time_to_live = await services.store.time_to_live(place_key(room.id))
        idle_ms = round((document.lifetime(room) - time_to_live) * 1000)
        # A deadline may have passed a moment ago.
        now, outages = services.clock.now(), services.uptime.outages_of(room.id)
        room = decide.caught_up(room, Context(now, services.random, outages=outages))
        if (seat := room.seat_of(kept.owner)) is None:
            return None
        return _Line(kept.interest, idle_ms, held_seat(room, seat, idle_ms))

    async def _party(self, kept: Kept) -> HeldParty | None:
        with suppress(Refusal):
            async with self.places.reading(LiveParty, kept.visit.id) as live:
                return held_party(live.roster, kept.owner, kept.visit.entered)
        return None


def _best(lines: list[_Line[T]], most: int) -> tuple[list[T], bool]:
    """Return the most interesting, the latest first, and whether an open one was left out."""
    lines = sorted(lines, key=lambda line: (-line.interest, line.age))
    shown = sorted(lines[:most], key=lambda line: line.age)
    return [line.shown for line in shown], any(line.interest for line in lines[most:])
