"""Logs in the SQLite file."""

import math
import time
from collections.abc import AsyncIterator, Sequence
from sqlite3 import Connection

from pegbreak.common.clock import Clock
from pegbreak.common.durations import DAY
from pegbreak.store.base import ENTRY_BYTES, PAGE_BYTES, LogEntry, LogPage
from pegbreak.store.sqlite.statements import Statements

_HELD = "SELECT rank, length(document) FROM log_entries WHERE log = ? AND name = ?"
_AFTER = """
    SELECT number, name, CAST(document AS BLOB), rank, time FROM log_entries
    WHERE log = ? AND number > ? ORDER BY number
"""
_TRIM = """
    DELETE FROM log_entries WHERE rowid IN (
        SELECT rowid FROM log_entries WHERE log = ? AND time IS NOT NULL
        ORDER BY time DESC LIMIT -1 OFFSET ?
    )
"""


class SqliteLogs:
    def __init__(self, statements: Statements, clock: Clock) -> None:
        self._statements = statements
        self._clock = clock

    async def append(self, log: str, entries: Sequence[LogEntry], most: int, ttl: int) -> int:
        def write(database: Connection) -> int:
            last = database.execute("SELECT max(number) FROM log_entries WHERE log = ?", (log,))
            number, added = max(last.fetchone()[0] or 0, self._clock.now()), 0
            for entry in entries:
                held = database.execute(_HELD, (log, entry.name)).fetchone()
                if held is None or held[0] < entry.rank:
                    number += 1
                    added += max(0, len(entry.document) - held[1]) if held else _size(entry)
                    row = log, number, *entry
                    database.execute("REPLACE INTO log_entries VALUES (?, ?, ?, ?, ?, ?)", row)
            database.execute(_TRIM, (log, most))
            database.execute("REPLACE INTO logs VALUES (?, ?)", (log, time.time() + ttl))
            return added

        return await self._statements.run(write)

    async def read(self, log: str, after: int) -> LogPage:
        def read_page(database: Connection) -> LogPage:
            entries, last, size = list[LogEntry](), after, 0
            for number, *fields in database.execute(_AFTER, (log, after)):
                if size >= PAGE_BYTES:
                    return LogPage(entries, last, more=True)
                entries.append(entry := LogEntry(*fields))
                last, size = number, size + _size(entry)
            return LogPage(entries, last, more=False)

        return await self._statements.run(read_page)

    async def number_of(self, log: str, name: str) -> int | None:
        query = "SELECT number FROM log_entries WHERE log = ? AND name = ?"
        return next((number for (number,) in await self._statements.rows(query, log, name)), None)

    def renew(self, log: str, ttl: int) -> None:
        """A day ahead, or each look at a log would wait for the disk."""
        update = "UPDATE logs SET expires = ? WHERE name = ? AND expires < ?"
        self._statements.send(update, time.time() + ttl + DAY, log, time.time() + ttl)

    async def delete(self, log: str) -> None:
        await self._statements.delete_in_steps("log_entries", "log = ?", log)

    async def everything(self) -> AsyncIterator[tuple[str, int]]:
        async for name, expires in self._statements.scan("logs"):
            yield name, math.ceil(expires - time.time())


def _size(entry: LogEntry) -> int:
    return len(entry.name) + len(entry.document) + ENTRY_BYTES
