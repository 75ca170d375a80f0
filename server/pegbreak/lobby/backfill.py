"""Lists the seats that were taken under a release that kept no lists."""

import asyncio
from contextlib import suppress

from pegbreak.common.durations import DAY
from pegbreak.common.errors import Refusal, StoreError
from pegbreak.places.feature import Feature
from pegbreak.places.kinds import find
from pegbreak.rooms.rules import document
from pegbreak.store.keys import PLACE, Key

_DONE = Key("places-backfilled")
_DONE_TTL = 3650 * DAY
_AT_ONCE = 50
_HEAD_START_SECONDS = 1.0


class Backfill(Feature):
    """Goes through every room once in a store's life, while the server already serves."""

    async def start(self) -> None:
        """A small store is done before the first client comes."""
        self._task = asyncio.create_task(self._run())
        await asyncio.wait([self._task], timeout=_HEAD_START_SECONDS)

    async def close(self) -> None:
        self._task.cancel()

    async def _run(self) -> None:
        store = self.services.store
        # After a failure the next start does it again.
        with suppress(StoreError):
            if await store.load(_DONE):
                return
            ids = [key.name async for key in store.all_keys() if key.kind == PLACE]
            for start in range(0, len(ids), _AT_ONCE):
                await asyncio.gather(*map(self._list_seats, ids[start : start + _AT_ONCE]))
            if ids:
                await store.save(_DONE, None, b"1", _DONE_TTL)

    async def _list_seats(self, place_id: str) -> None:
        found = await find(self.services.store, place_id)
        with suppress(Refusal):
            if found and found.kind == "room":
                for player in document.decode(place_id, found.document).humans.values():
                    await self.places.own.add(player.owner, place_id, is_return=True)
