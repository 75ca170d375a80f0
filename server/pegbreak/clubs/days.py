"""A club's boards and reactions. Each day has a log, so that it is read in one go."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from typing import get_args

import msgspec

from pegbreak.clubs.rules.document import KEPT_SECONDS
from pegbreak.clubs.rules.results import DailyResult, Day
from pegbreak.common.formats import UNREADABLE
from pegbreak.rooms.rules.commands import Reaction
from pegbreak.store.base import LogEntry, Logs, pages_of

_ERASED = 1
_REACTIONS = {reaction.encode(): reaction for reaction in get_args(Reaction)}
_decode = msgspec.msgpack.Decoder(DailyResult).decode


def seconds_left(day: date, now: int) -> int:
    """Return for how much longer a day's log is kept, however late it is written to."""
    return round(datetime.combine(day, time(), UTC).timestamp() - now / 1000) + KEPT_SECONDS


class Days:
    def __init__(self, logs: Logs, club: str) -> None:
        self._logs = logs
        self._club = club

    async def read(self, day: date) -> Day:
        kept = Day({}, defaultdict(dict))
        async for entries in pages_of(self._logs, self._log(day)):
            for name, document, *_ in entries:
                key, _, giver = name.partition(" ")
                if giver and document in _REACTIONS:
                    kept.reactions[key][giver] = _REACTIONS[document]
                elif document and not giver:
                    with suppress(*UNREADABLE):
                        kept.results[key] = _decode(document)
        return kept

    async def add(self, day: date, key: str, result: DailyResult, now: int) -> None:
        await self._append(day, LogEntry(key, msgspec.msgpack.encode(result)), now)

    async def react(
        self, day: date, key: str, giver: str, reaction: Reaction | None, now: int
    ) -> int:
        """Return about how many bytes the store grew by."""
        name = f"{key} {giver}"
        # An entry's number is never behind the clock, so it outranks two taps in one instant.
        rank = max(now, await self._logs.number_of(self._log(day), name) or 0) + 1
        return await self._append(day, LogEntry(name, (reaction or "").encode(), rank), now)

    async def erase(self, key: str, days: Iterable[date], now: int) -> None:
        await asyncio.gather(*(self._append(day, LogEntry(key, b"", _ERASED), now) for day in days))

    async def delete_all(self, first: date, last: date) -> None:
        for number in range((last - first).days + 1):
            await self._logs.delete(self._log(first + timedelta(number)))

    async def _append(self, day: date, entry: LogEntry, now: int) -> int:
        ttl = seconds_left(day, now)
        return await self._logs.append(self._log(day), [entry], 1, ttl) if ttl > 0 else 0

    def _log(self, day: date) -> str:
        return f"{self._club}:{day}"
