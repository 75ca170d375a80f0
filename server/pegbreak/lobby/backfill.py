"""Lists the seats that were taken under a release that kept no lists."""

import asyncio
from contextlib import suppress

from pegbreak.common.errors import Refusal
from pegbreak.live.places import Places
from pegbreak.room import document
from pegbreak.store.base import CARD, Documents, Inventory, StoreError

_DONE = f"{CARD}places-backfilled"
_DONE_TTL = 3650 * 24 * 60 * 60
_AT_ONCE = 50
_HEAD_START_SECONDS = 1.0


class Backfill:
    """Goes through every room once in a store's life, while the server already serves."""

    def __init__(self, documents: Documents, inventory: Inventory, places: Places) -> None:
        self._documents = documents
        self._inventory = inventory
        self._places = places

    async def start(self) -> None:
        """A small store is done before the first client comes."""
        self._task = asyncio.create_task(self._run())
        await asyncio.wait([self._task], timeout=_HEAD_START_SECONDS)

    async def close(self) -> None:
        self._task.cancel()

    async def _run(self) -> None:
        # After a failure the next start does it again.
        with suppress(StoreError):
            if await self._documents.load(_DONE):
                return
            rooms = [one async for one in self._inventory.ids() if not one.startswith(CARD)]
            for start in range(0, len(rooms), _AT_ONCE):
                await asyncio.gather(*map(self._enter, rooms[start : start + _AT_ONCE]))
            if rooms:
                await self._documents.save(_DONE, None, b"1", _DONE_TTL)

    async def _enter(self, room_id: str) -> None:
        with suppress(Refusal):
            if saved := await self._documents.load(room_id):
                for player in document.decode(room_id, saved).humans.values():
                    await self._places.enter(player.owner, room_id, is_return=True)
