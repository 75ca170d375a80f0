"""Stand-ins for what a store written for the first release lacks."""

from collections.abc import AsyncIterator

from pegbreak.common.errors import Reason, Refusal
from pegbreak.store.base import CARD, Documents, Inventory, Logbook, Replicated, Settle
from pegbreak.store.crowds import Groups, HoldsCrowds, Tallies, Watcher

_ID = f"{CARD}logbook"
_TTL = 90 * 24 * 60 * 60


class _RecordAmongRooms:
    """Keeps the record as one more document, and leaves it out of the count."""

    def __init__(self, documents: Documents) -> None:
        self._documents = documents

    async def load_record(self) -> bytes | None:
        return await self._documents.load(_ID)

    async def save_record(self, expected: bytes | None, record: bytes) -> bool:
        return await self._documents.save(_ID, expected, record, _TTL)

    async def count(self) -> int:
        return max(0, await self._documents.count() - 1)

    @property
    def failures(self) -> int:
        return self._documents.failures

    async def check(self) -> None:
        await self._documents.check()

    async def load(self, room_id: str) -> bytes | None:
        return await self._documents.load(room_id)

    async def save(self, room_id: str, expected: bytes | None, document: bytes, ttl: int) -> bool:
        return await self._documents.save(room_id, expected, document, ttl)

    async def secret_key(self) -> bytes:
        return await self._documents.secret_key()


def with_logbook(store: Documents) -> tuple[Documents, Logbook]:
    if isinstance(store, Logbook):
        return store, store
    both = _RecordAmongRooms(store)
    return both, both


class _NoCrowds:
    """Holds no group and counts nothing."""

    async def save_head(self, *_: object, **_named: object) -> bool:
        raise Refusal(Reason.NO_PARTIES)

    async def save_member(self, *_: object, **_named: object) -> None: ...

    async def changes(self, group: str, since: int) -> None: ...

    def watch(self, group: str, watcher: Watcher) -> None: ...

    def unwatch(self, group: str) -> None: ...

    async def enter(self, tally: str, name: str, value: int, ttl: int) -> bool:
        return True

    async def counts(self, tally: str, values: int) -> list[int]:
        return [0] * values


def crowds_of(store: Documents) -> tuple[Groups, Tallies]:
    if isinstance(store, HoldsCrowds):
        return store.groups, store.tallies
    return _NoCrowds(), _NoCrowds()


class _NoInventory:
    async def ids(self) -> AsyncIterator[str]:
        for room_id in list[str]():
            yield room_id

    async def time_to_live(self, room_id: str) -> float:
        return 0


def inventory_of(store: Documents) -> Inventory:
    return store if isinstance(store, Inventory) else _NoInventory()


async def _at_once(_room_id: str) -> None: ...


def settle_of(store: Documents) -> Settle:
    return store.settle if isinstance(store, Replicated) else _at_once
