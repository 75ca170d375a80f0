"""Copies everything in one store to another, through the interfaces that every store has.

Nothing is overwritten, and a save that is repeated is harmless, so a copy that was cut short is
finished by running it again.
"""

import asyncio
import math
from collections import Counter
from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

from pegbreak.common.formats import holds
from pegbreak.store.base import CARD
from pegbreak.store.crowds import Say
from pegbreak.store.redis import RedisStore
from pegbreak.store.sqlite import SqliteStore

AT_ONCE = 100

AnyStore = RedisStore | SqliteStore


class Outcome(NamedTuple):
    kind: str
    result: str


COPIED, SAME, DIFFERENT, EXPIRED = "copied", "there already", "different", "expired"
KEY = "secret key"

Step = Callable[[], Awaitable[Outcome]]


class Copier:
    def __init__(self, source: AnyStore, target: AnyStore) -> None:
        self._source = source
        self._target = target

    async def plan(self) -> list[Step]:
        """Return no steps for a source that no server has used.

        Asking for its secret key would make one, which the target would then keep for good.
        """
        ids = sorted({room_id async for room_id in self._source.ids()})
        if not ids and await self._source.load_record() is None:
            return []
        return [
            self._copy_key,
            self._copy_logbook,
            *(partial(self._copy_document, room_id) for room_id in ids),
            *[partial(self._copy_say, say) async for say in self._source.tallies.says()],
        ]

    async def run(self, steps: list[Step], on_done: Callable[[int], None]) -> Counter[Outcome]:
        """Take the steps, and tell `on_done` how many more are behind. May raise StoreError."""
        outcomes = Counter[Outcome]()
        for start in range(0, len(steps), AT_ONCE):
            batch = steps[start : start + AT_ONCE]
            outcomes.update(await asyncio.gather(*(step() for step in batch)))
            on_done(len(batch))
        return outcomes

    async def _copy_key(self) -> Outcome:
        key = await self._source.secret_key()
        return Outcome(KEY, COPIED if await self._target.secret_key(key) == key else DIFFERENT)

    async def _copy_logbook(self) -> Outcome:
        """With it, the time that the copy takes is an outage, and is charged to no player."""
        record = await self._source.load_record()
        saved = record is None or await self._target.save_record(None, record)
        return Outcome("record of outages", COPIED if saved else DIFFERENT)

    async def _copy_say(self, say: Say) -> Outcome:
        if say.ttl <= 0:
            return Outcome("daily results", EXPIRED)
        return Outcome("daily results", COPIED if await self._target.tallies.enter(*say) else SAME)

    async def _copy_document(self, room_id: str) -> Outcome:
        document, seconds, held = await asyncio.gather(
            self._source.load(room_id),
            self._source.time_to_live(room_id),
            self._target.load(room_id),
        )
        is_party = holds(document or b"", "party")
        kind = "other records" if room_id.startswith(CARD) else "parties" if is_party else "rooms"
        if document is None or seconds == 0:
            return Outcome(kind, EXPIRED)
        save = self._target.groups.save_head if is_party else self._target.save
        if held is None and await save(room_id, None, document, math.ceil(seconds)):
            result = COPIED
        else:
            result = SAME if held == document else DIFFERENT
        if is_party and result != DIFFERENT and not await self._copy_members(room_id, document):
            result = DIFFERENT
        return Outcome(kind, result)

    async def _copy_members(self, group: str, head: bytes) -> bool:
        """Return False if the target keeps another version of any of them."""
        found = await self._source.groups.changes(group, 0)
        members = sorted(found.members if found else [], key=lambda member: member.number)
        # One by one, since the target numbers them as they arrive.
        saved = [
            await self._target.groups.save_member(
                group, head, member.name, None, member.document, len(members)
            )
            for member in members
        ]
        return None not in saved
