"""The rooms and parties in which each owner has sat down.

This only says where to look. The room itself says whether the seat is still theirs.
"""

from collections.abc import Collection
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from pegbreak.common.errors import Refusal
from pegbreak.common.formats import FIRST, Document
from pegbreak.live.world import now_ms
from pegbreak.store.base import Documents, StoreError
from pegbreak.store.cards import Cards

MOST_PLACES = 120
_DAY_MS = 24 * 60 * 60 * 1000
_TTL = 60 * 24 * 60 * 60
"""Twice as long as a room is kept, since the other players' moves renew only the room."""


class Place(Struct, frozen=True):
    id: str
    entered: int


class PlacesCard(Document):
    places: tuple[Place, ...] = ()
    """The one entered last comes first."""


class Places:
    def __init__(self, documents: Documents) -> None:
        self._cards = Cards(documents, "places", PlacesCard(FIRST), _TTL)

    async def of(self, owner: str) -> tuple[Place, ...]:
        return (await self._cards.read(owner)).places

    async def enter(self, owner: str, place_id: str, *, is_return: bool = False) -> None:
        """A failure keeps nobody from their seat: the next join tries again."""
        place = Place(place_id, now_ms())

        def entered(card: PlacesCard) -> PlacesCard:
            known = next((old for old in card.places if old.id == place_id), None)
            # Thousands come back at once after a restart, and must not each cost a write.
            if is_return and known and place.entered - known.entered < _DAY_MS:
                return card
            others = (old for old in card.places if old is not known)
            return replace(card, places=(place, *others)[:MOST_PLACES])

        with suppress(StoreError, Refusal):
            await self._cards.change(owner, entered)

    async def forget(self, owner: str, gone: Collection[Place]) -> None:
        """A place that was entered again meanwhile stays, since its time differs."""

        def without(card: PlacesCard) -> PlacesCard:
            return replace(card, places=tuple(place for place in card.places if place not in gone))

        with suppress(StoreError):
            await self._cards.change(owner, without)
