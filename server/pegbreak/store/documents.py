"""Small typed documents that are no place, such as the list of one owner's places."""

import asyncio
from collections.abc import Callable
from typing import Generic
from weakref import WeakValueDictionary

import msgspec

from pegbreak.common.errors import DamagedStoreError, Reason, Refusal
from pegbreak.common.formats import D, Reader
from pegbreak.store.base import Store
from pegbreak.store.keys import Key


class Documents(Generic[D]):
    """One kind of document, by name. Each is kept for `ttl` seconds after it changes.

    One that is missing or damaged reads as `blank`. One of a later release is refused.
    """

    def __init__(self, store: Store, kind: str, blank: D, ttl: int) -> None:
        self._store = store
        self._kind = kind
        self._blank = blank
        self._reader = Reader(type(blank))
        self._ttl = ttl
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def read(self, name: str) -> D:
        try:
            return self._decode(await self._store.load(Key(self._kind, name)))
        except DamagedStoreError:
            return self._blank

    async def change(self, name: str, change: Callable[[D], D]) -> D:
        """Save what `change` makes of a document, and return it. A lost race asks again."""
        after = self._blank

        def encoded(saved: bytes | None) -> bytes | None:
            nonlocal after
            after = change(before := self._decode(saved))
            return None if after == before else msgspec.json.encode(after)

        async with self._turns.setdefault(name, asyncio.Lock()):
            await self._store.update(Key(self._kind, name), encoded, self._ttl)
        return after

    async def put(self, name: str, document: D) -> None:
        await self.change(name, lambda _: document)

    async def erase(self, name: str) -> None:
        if saved := await self._store.load(key := Key(self._kind, name)):
            await self._store.delete(key, saved)

    async def wait_for_replicas(self, name: str) -> None:
        await self._store.wait_for_replicas(Key(self._kind, name))

    def _decode(self, saved: bytes | None) -> D:
        try:
            return self._reader.decode(saved) if saved else self._blank
        except Refusal as refusal:
            if refusal.reason is Reason.ROOM_TOO_NEW:
                raise
            return self._blank
