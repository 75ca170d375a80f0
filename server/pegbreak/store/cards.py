"""Small documents that are not rooms, such as the list of one owner's seats."""

import asyncio
from collections.abc import Callable
from typing import Generic
from weakref import WeakValueDictionary

from pegbreak.common.errors import Reason, Refusal
from pegbreak.common.formats import D, DamagedError, Format, TooNewError
from pegbreak.store.base import CARD, Documents, StoreError
from pegbreak.store.fallback import settle_of

MAX_ATTEMPTS = 20


class Cards(Generic[D]):
    """One kind of card, by name. Each is kept for `ttl` seconds after it changes.

    A card that is missing or damaged reads as `blank`. One of a later release is refused.
    """

    def __init__(self, documents: Documents, kind: str, blank: D, ttl: int) -> None:
        self._documents = documents
        self._prefix = f"{CARD}{kind}:"
        self._blank = blank
        self._format = Format(type(blank), {})
        self._ttl = ttl
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def read(self, name: str) -> D:
        return self._decode(await self._documents.load(self._prefix + name))

    async def change(self, name: str, change: Callable[[D], D]) -> D:
        """Save what `change` makes of a card, and return it. A lost race asks again."""
        card_id = self._prefix + name
        async with self._turns.setdefault(name, asyncio.Lock()):
            for _ in range(MAX_ATTEMPTS):
                saved = await self._documents.load(card_id)
                after = change(before := self._decode(saved))
                if after == before:
                    return after
                if await self._documents.save(
                    card_id, saved, self._format.encode(after), self._ttl
                ):
                    return after
        raise StoreError("other processes kept saving first")

    async def settle(self, name: str) -> None:
        """Wait until the card would outlive a failover, even if `change` had nothing to save."""
        await settle_of(self._documents)(self._prefix + name)

    def _decode(self, saved: bytes | None) -> D:
        try:
            return self._format.decode(saved) if saved else self._blank
        except DamagedError:
            return self._blank
        except TooNewError:
            raise Refusal(Reason.ROOM_TOO_NEW) from None
