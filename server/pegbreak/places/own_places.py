"""The places in which each owner has taken part.

This only says where to look. The place itself says whether they still have a part in it.
"""

from collections.abc import Collection
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from pegbreak.common.clock import Clock
from pegbreak.common.errors import Refusal, StoreError
from pegbreak.common.formats import FIRST, Document
from pegbreak.store.base import Store
from pegbreak.store.documents import Documents

MOST_PLACES = 120
_DAY_MS = 24 * 60 * 60 * 1000
_TTL = 60 * 24 * 60 * 60
"""Twice as long as a room is kept, since the other players' moves renew only the room."""


class Visit(Struct, frozen=True):
    id: str
    entered: int


class Visits(Document):
    places: tuple[Visit, ...] = ()
    """The one entered last comes first."""


class OwnPlaces:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._documents = Documents(store, "places", Visits(FIRST), _TTL)
        self._clock = clock

    async def of(self, owner: str) -> tuple[Visit, ...]:
        return (await self._documents.read(owner)).places

    async def add(self, owner: str, place_id: str, *, is_return: bool = False) -> None:
        """A failure keeps nobody from their seat: the next join tries again."""
        visit = Visit(place_id, self._clock.now())

        def added(visits: Visits) -> Visits:
            known = next((old for old in visits.places if old.id == place_id), None)
            # Thousands come back at once after a restart, and must not each cost a write.
            if is_return and known and visit.entered - known.entered < _DAY_MS:
                return visits
            others = (old for old in visits.places if old is not known)
            return replace(visits, places=(visit, *others)[:MOST_PLACES])

        with suppress(StoreError, Refusal):
            await self._documents.change(owner, added)

    async def forget(self, owner: str, gone: Collection[Visit]) -> None:
        """A place that was entered again meanwhile stays, since its time differs."""

        def without(visits: Visits) -> Visits:
            return replace(visits, places=tuple(one for one in visits.places if one not in gone))

        with suppress(StoreError):
            await self._documents.change(owner, without)
