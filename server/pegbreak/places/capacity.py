"""Keeps the store from filling: the operator is warned, and unplayed places give way."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress

from pegbreak.common.durations import DAY_MS
from pegbreak.common.errors import Reason, Refusal, StoreError
from pegbreak.common.tasks import SharedCall, Tasks
from pegbreak.core.services import Services
from pegbreak.places.kinds import Kind, find
from pegbreak.places.place import Place
from pegbreak.store.keys import PLACE, place_key

WARN_FROM = 0.8
CHECK_SECONDS = 60
SEARCH_PATIENCE = 1.5
"""Seconds that a new place waits for a search."""
MOST_TRIES = 20
_AT_ONCE = 100
_SPARE = "spare"
"""The store's list of places from addresses that make many, kept once it is half full."""
_SPARE_MS = 30 * DAY_MS

log = logging.getLogger(__name__)


class Capacity:
    def __init__(self, services: Services, kinds: Mapping[Kind, type[Place]]) -> None:
        self._services = services
        self._store = services.store
        self._clock = services.clock
        self._limit = services.config.limits.rooms
        self._kinds = kinds
        self._count = 0
        self._found: list[str] = []
        """The unplayed places of the last search. The last gives way first."""
        self._search = SharedCall(self._find_unplayed)
        self._search_at = self._warn_at = self._measure_at = 0.0
        self._tasks = Tasks(expected=(StoreError,))

    def close(self) -> None:
        self._search.cancel()
        self._tasks.cancel()

    async def make_room(self) -> None:
        """Return once the store can take one more place, or refuse."""
        self._count = count = await self._store.count()
        now = self._clock.monotonic()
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
        if count >= self._limit and not (await self._remove_spare() or await self._remove_found()):
            raise Refusal(Reason.SERVER_FULL)

    def on_created(self, place_id: str, address: str) -> None:
        """Tokens are free, so only its address can show that a place is one of a flood."""
        is_one_of_many = not self._services.gate.kept_places.try_to_take(address)
        if is_one_of_many and 2 * self._count >= self._limit:
            self._store.lists.put(_SPARE, place_id, self._clock.now() + _SPARE_MS)

    async def _warn_of_little_space(self) -> None:
        if (share := (await self._store.space()).share) >= WARN_FROM:
            log.warning("The store is nearly full: it uses %d%% of its space.", 100 * share)

    async def _remove_spare(self) -> bool:
        for place_id, _ in await self._store.lists.latest(_SPARE, MOST_TRIES):
            if not self._services.roll_call.here_in(place_id):
                self._store.lists.put(_SPARE, place_id, 0)
                if await self._remove(place_id):
                    return True
        return False

    async def _remove_found(self) -> bool:
        if not self._found and self._clock.monotonic() >= self._search_at:
            await asyncio.wait([self._tasks.start(self._search())], timeout=SEARCH_PATIENCE)
        for _ in range(MOST_TRIES):
            if self._found and await self._remove(self._found.pop()):
                return True
        return False

    async def _remove(self, place_id: str) -> bool:
        """Delete a place if it is still unplayed, and nobody is in it."""
        if self._services.roll_call.here_in(place_id):
            return False
        if (unplayed := await self._if_unplayed(place_id)) is None:
            return False
        is_empty = not await self._services.roll_call.everyone_in(place_id)
        return is_empty and await self._store.delete(place_key(place_id), unplayed[1])

    async def _find_unplayed(self) -> None:
        """Those of whoever has made the most go first."""
        began, by_maker = self._clock.monotonic(), defaultdict[str, list[str]](list)
        ids = [key.name async for key in self._store.all_keys() if key.kind == PLACE]
        for start in range(0, len(ids), _AT_ONCE):
            batch = ids[start : start + _AT_ONCE]
            found = await asyncio.gather(*map(self._if_unplayed, batch))
            for place_id, unplayed in zip(batch, found, strict=True):
                if unplayed:
                    by_maker[unplayed[0]].append(place_id)
        ranked = (pair for own in by_maker.values() for pair in enumerate(own))
        self._found = [place_id for _, place_id in sorted(ranked)]
        if len(ids) > _AT_ONCE:
            # A search reads every place, so it may take no more than a tenth of the time.
            self._search_at = began + 10 * (self._clock.monotonic() - began)

    async def _if_unplayed(self, place_id: str) -> tuple[str, bytes] | None:
        """Return its maker and its document."""
        with suppress(Refusal):
            if (found := await find(self._store, place_id)) and found.kind:
                kind = self._kinds[found.kind]
                maker = await kind.maker_if_unplayed(self._store, place_id, found.document)
                return None if maker is None else (maker, found.document)
        return None
