"""The places in which each owner has taken part.

This only says where to look. The place itself says whether they still have a part in it.
"""

import asyncio
from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from pegbreak.common.clock import Clock
from pegbreak.common.durations import DAY, DAY_MS
from pegbreak.common.errors import Refusal, StoreError
from pegbreak.common.formats import FIRST, Document
from pegbreak.places.kinds import REMOVED, Found, Kind, find, naming_damage
from pegbreak.places.place import Interest, Place
from pegbreak.store.base import Store
from pegbreak.store.documents import Documents

MOST_PLACES, KEPT_PLACES = 200, 150
"""Past the first, those that matter least are forgotten, down to the second."""
_MOST_FORMER = 50
_TTL = 60 * DAY
"""Twice as long as a room is kept, since the other players' moves renew only the room."""


class Visit(Struct, frozen=True):
    id: str
    entered: int


class Visits(Document, omit_defaults=True):
    places: tuple[Visit, ...] = ()
    """The one entered last comes first."""
    former: tuple[str, ...] = ()
    """The latest to be dropped from those. They may still hold the owner's name."""


class Kept(NamedTuple):
    owner: str
    visit: Visit
    found: Found
    interest: Interest


class OwnPlaces:
    def __init__(self, store: Store, clock: Clock, kinds: Mapping[Kind, type[Place]]) -> None:
        self._store = store
        self._kinds = kinds
        self._documents = Documents(store, "places", Visits(FIRST), _TTL)
        self._clock = clock

    async def of(self, *owners: str) -> list[Visit]:
        lists = await asyncio.gather(*map(self._documents.read, owners))
        return [visit for visits in lists for visit in visits.places]

    async def ever_of(self, *owners: str) -> set[str]:
        lists = await asyncio.gather(*map(self._documents.read, owners))
        return {place for it in lists for place in (*it.former, *(one.id for one in it.places))}

    async def look_up(self, *owners: str) -> list[Kept]:
        """Return the places that can be read, the latest first, each for its first owner here."""
        lists = await asyncio.gather(*map(self._look_up, owners))
        by_id = {kept.visit.id: kept for each in reversed(lists) for kept in each}
        return sorted(by_id.values(), key=lambda kept: -kept.visit.entered)

    async def _look_up(self, owner: str) -> list[Kept]:
        """Those that are gone are forgotten."""
        kept, gone = dict[Visit, Kept](), list[Visit]()

        async def look_up_one(visit: Visit) -> None:
            # A place that this release cannot open may well be theirs still.
            with suppress(Refusal), naming_damage(visit.id):
                found = await find(self._store, visit.id)
                if found is None or found.document == REMOVED:
                    gone.append(visit)
                elif found.kind:
                    kind = self._kinds[found.kind]
                    interest = await kind.interest_in(self._store, visit.id, found.document, owner)
                    if interest is None:
                        gone.append(visit)
                    else:
                        kept[visit] = Kept(owner, visit, found, interest)

        await asyncio.gather(*map(look_up_one, visits := await self.of(owner)))
        await self.forget(owner, gone)
        return [kept[visit] for visit in visits if visit in kept]

    async def add(self, owner: str, place_id: str, *, is_return: bool = False) -> None:
        """A failure keeps nobody from their seat: the next join tries again."""
        visit = Visit(place_id, self._clock.now())

        def added(visits: Visits) -> Visits:
            known = next((old for old in visits.places if old.id == place_id), None)
            # Thousands come back at once after a restart, and must not each cost a write.
            if is_return and known and visit.entered - known.entered < DAY_MS:
                return visits
            others = (old for old in visits.places if old is not known)
            return replace(visits, places=(visit, *others)[: 2 * MOST_PLACES])

        with suppress(StoreError, Refusal):
            if len((await self._documents.change(owner, added)).places) > MOST_PLACES:
                kept = sorted(await self._look_up(owner), key=lambda each: -each.interest)
                await self.forget(owner, [each.visit for each in kept[KEPT_PLACES:]])

    async def forget(self, owner: str, gone: Collection[Visit]) -> None:
        """A place that was entered again meanwhile stays, since its time differs."""

        def without(visits: Visits) -> Visits:
            places = tuple(one for one in visits.places if one not in gone)
            former = dict.fromkeys((*(one.id for one in gone), *visits.former))
            return replace(visits, places=places, former=tuple(former)[:_MOST_FORMER])

        with suppress(StoreError):
            if gone:
                await self._documents.change(owner, without)
