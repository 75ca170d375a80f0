"""Copies everything in one store to another.

Nothing is overwritten, and a save that is repeated is harmless, so a copy that was cut short is
finished by running it again. Until then the target is marked, and no server starts on it.
"""

import asyncio
import math
from collections import Counter
from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

from pegbreak.common.errors import DamagedStoreError, StoreError
from pegbreak.core.histories import MOST_GAMES
from pegbreak.places.kinds import Kind, kind_of
from pegbreak.rooms.listing import LASTING_LISTS
from pegbreak.store.base import LOST, Changes, Job, Store, TallyEntry, pages_of
from pegbreak.store.keys import OUTAGES, PLACE, UNFINISHED_COPY, Key, stored_name

AT_ONCE = 100


class Outcome(NamedTuple):
    kind: str
    result: str


COPIED, SAME, DIFFERENT, EXPIRED = "copied", "there already", "different", "expired"
KEY = "secret key"
_GROUPS: dict[Kind | None, str] = {"party": "parties", "club": "clubs"}

Step = Callable[[], Awaitable[Outcome | None]]


class Copier:
    def __init__(self, source: Store, target: Store) -> None:
        self._source = source
        self._target = target
        self.unreadable: list[str] = []

    async def plan(self) -> list[Step]:
        """Return no steps for a source that no server has used.

        Asking for its secret key would make one, which the target would then keep for good.
        """
        if await self._source.load(UNFINISHED_COPY):
            raise StoreError("a copy into it was cut short")
        keys = sorted({key async for key in self._source.all_keys()})
        logs = {name: ttl async for name, ttl in self._source.logs.everything()}
        if not keys and await self._source.load(OUTAGES) is None:
            return []
        return [
            self._copy_key,
            self._copy_outages,
            *(partial(self._copy_document, key) for key in keys),
            *[partial(self._copy_result, one) async for one in self._source.tallies.everything()],
            *(partial(self._copy_log, *log) for log in logs.items()),
            *(partial(self._copy_list, name) for name in LASTING_LISTS),
        ]

    async def run(self, steps: list[Step], on_done: Callable[[int], None]) -> Counter[Outcome]:
        """Take the steps, and tell `on_done` how many more are behind. May raise StoreError."""
        outcomes = Counter[Outcome]()
        await self._target.save(UNFINISHED_COPY, None, b"1", None)
        for start in range(0, len(steps), AT_ONCE):
            batch = steps[start : start + AT_ONCE]
            outcomes.update(filter(None, await asyncio.gather(*(step() for step in batch))))
            on_done(len(batch))
        # Last, so that those of a running server's latest saves are among them.
        outcomes.update([await self._copy_job(job) async for job in self._source.jobs.everything()])
        await self._target.delete(UNFINISHED_COPY, b"1")
        return outcomes

    async def _copy_key(self) -> Outcome:
        key = await self._source.secret_key()
        return Outcome(KEY, COPIED if await self._target.secret_key(key) == key else DIFFERENT)

    async def _copy_outages(self) -> Outcome:
        """With it, the time that the copy takes is an outage, and is charged to no player."""
        record = await self._source.load(OUTAGES)
        saved = record is None or await self._target.save(OUTAGES, None, record, None)
        return Outcome("record of outages", COPIED if saved else DIFFERENT)

    async def _copy_result(self, entry: TallyEntry) -> Outcome:
        if entry.ttl <= 0:
            return Outcome("daily results", EXPIRED)
        is_new = await self._target.tallies.enter(*entry)
        return Outcome("daily results", COPIED if is_new else SAME)

    async def _copy_log(self, name: str, ttl: int) -> Outcome:
        kind = "clubs' days" if ":" in name else "histories"
        if ttl <= 0:
            return Outcome(kind, EXPIRED)
        added = 0
        async for entries in pages_of(self._source.logs, name):
            added += await self._target.logs.append(name, entries, MOST_GAMES, ttl)
        return Outcome(kind, COPIED if added else SAME)

    async def _copy_job(self, job: Job) -> Outcome:
        is_new = await self._target.jobs.load(job.id) is None
        await self._target.jobs.add(job)
        return Outcome("due work", COPIED if is_new else SAME)

    async def _copy_list(self, name: str) -> None:
        for place_id, until in await self._source.lists.latest(name, 2**31):
            self._target.lists.put(name, place_id, until)

    async def _copy_document(self, key: Key) -> Outcome | None:
        try:
            document, seconds = await asyncio.gather(
                self._source.load(key), self._source.time_to_live(key)
            )
            groups = _GROUPS.get(kind_of(document or b"")) if key.kind == PLACE else None
            # Read in one step, a party that is being played is still whole.
            group = await self._source.groups.changes(key.name, 0) if groups else None
        except DamagedStoreError:
            document = LOST
        if document == LOST:
            self.unreadable.append(stored_name(key))
            return None
        kind = "other records" if key.kind != PLACE else groups or "rooms"
        if document is None or seconds == 0 or (groups and not group):
            return Outcome(kind, EXPIRED)
        document, ttl = group.head if group else document, math.ceil(seconds)
        if (held := await self._target.load(key)) is not None:
            result = SAME if held == document else DIFFERENT
        elif group:
            saved = await self._target.groups.save_head(key.name, None, document, ttl)
            result = COPIED if saved else DIFFERENT
        else:
            result = COPIED if await self._target.save(key, None, document, ttl) else DIFFERENT
        if group and result != DIFFERENT and not await self._copy_members(key.name, group):
            result = DIFFERENT
        return Outcome(kind, result)

    async def _copy_members(self, name: str, group: Changes) -> bool:
        """Return False if the target keeps another version of any of them."""
        # The target numbers them as they arrive.
        members = sorted(group.members, key=lambda member: member.number)
        save = partial(self._target.groups.save_member, name, group.head)
        saves = (save(one.name, None, one.document, len(members)) for one in members)
        return None not in await asyncio.gather(*saves)
