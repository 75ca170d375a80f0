"""Keeps the store from filling: the operator is warned, and unplayed places give way."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from pegbreak.common.errors import Reason, Refusal, StoreError
from pegbreak.common.tasks import SharedCall, Tasks
from pegbreak.core.services import Services
from pegbreak.places.kinds import Kind, find
from pegbreak.places.place import Place
from pegbreak.store.keys import PLACE, place_key

WARN_FROM = 0.8
SEARCH_FROM = 0.95
"""Of the limit. From there the places that could give way are found before they are needed."""
CHECK_SECONDS = 60
SEARCH_PATIENCE = 1.5
"""Seconds that a new place waits for a search."""
MOST_TRIES = 5
_AT_ONCE = 100

log = logging.getLogger(__name__)


class _Unplayed(NamedTuple):
    id: str
    maker: str


class Capacity:
    def __init__(self, services: Services, kinds: Mapping[Kind, type[Place]]) -> None:
        self._store = services.store
        self._clock = services.clock
        self._limit = services.config.limits.rooms
        self._roll_call = services.roll_call
        self._kinds = kinds
        self._unplayed: list[str] = []
        """The last gives way first."""
        self._search = SharedCall(self._find_unplayed)
        self._search_at = self._warn_at = self._measure_at = 0.0
        self._tasks = Tasks(expected=(StoreError,))

    def close(self) -> None:
        self._search.cancel()
        self._tasks.cancel()

    async def make_room(self) -> None:
        """Return once the store can take one more place, or refuse."""
        count, now = await self._store.count(), self._clock.monotonic()
        if count >= WARN_FROM * self._limit and now >= self._warn_at:
            self._warn_at = now + CHECK_SECONDS
            log.warning(
                "The store is nearly full: it holds %d rooms, and the limit is %d. At the limit,"
                " rooms that never had a game give way. `--limit rooms=N` raises it.",
                count,
                self._limit,
            )
        if now >= self._measure_at:
            self._measure_at = now + CHECK_SECONDS
            self._tasks.start(self._warn_of_little_space())
        if count >= SEARCH_FROM * self._limit and not self._unplayed and now >= self._search_at:
            search = self._tasks.start(self._search())
            if count >= self._limit:
                await asyncio.wait([search], timeout=SEARCH_PATIENCE)
        if count >= self._limit and not await self._remove_one():
            raise Refusal(Reason.SERVER_FULL)

    async def _warn_of_little_space(self) -> None:
        if (share := await self._store.fullness()) >= WARN_FROM:
            log.warning("The store is nearly full: it uses %d%% of its space.", 100 * share)

    async def _remove_one(self) -> bool:
        tries = 0
        while self._unplayed and tries < MOST_TRIES:
            if not self._roll_call.here_in(place_id := self._unplayed.pop()):
                tries += 1
                saved = await self._store.load(key := place_key(place_id))
                if (
                    saved
                    and await self._if_unplayed(place_id)
                    and not await self._roll_call.everyone_in(place_id)
                    and await self._store.delete(key, saved)
                ):
                    return True
        return False

    async def _find_unplayed(self) -> None:
        """Those of whoever has made the most go first."""
        began, by_maker = self._clock.monotonic(), defaultdict[str, list[str]](list)
        ids = [key.name async for key in self._store.all_keys() if key.kind == PLACE]
        for start in range(0, len(ids), _AT_ONCE):
            found = await asyncio.gather(*map(self._if_unplayed, ids[start : start + _AT_ONCE]))
            for each in filter(None, found):
                by_maker[each.maker].append(each.id)
        ranked = (pair for own in by_maker.values() for pair in enumerate(own))
        self._unplayed = [place_id for _, place_id in sorted(ranked)]
        # A search reads every place, so it may take no more than a tenth of the time.
        self._search_at = began + 10 * (self._clock.monotonic() - began) * (len(ids) > _AT_ONCE)

    async def _if_unplayed(self, place_id: str) -> _Unplayed | None:
        with suppress(Refusal):
            if (found := await find(self._store, place_id)) and found.kind:
                kind = self._kinds[found.kind]
                maker = await kind.maker_if_unplayed(self._store, place_id, found.document)
                return None if maker is None else _Unplayed(place_id, maker)
        return None
