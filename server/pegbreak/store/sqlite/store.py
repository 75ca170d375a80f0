"""The store's interfaces, as tables and statements."""

import asyncio
import heapq
import secrets
import sqlite3
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from pegbreak.store.base import CARD, Listener, StoreError
from pegbreak.store.batcher import Batcher
from pegbreak.store.sqlite.crowds import (
    TABLES,
    TALLY_COUNTS,
    WRITE_ROOM,
    SqliteGroups,
    SqliteTallies,
)
from pegbreak.store.sqlite.file import Operation, SqliteFile

FILE_NAME = "rooms.sqlite3"
SCHEMA_VERSION = 1
_SCHEMA = f"""
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    CREATE TABLE IF NOT EXISTS rooms (
        id TEXT PRIMARY KEY, document BLOB NOT NULL, expires REAL NOT NULL
    );
    CREATE INDEX IF NOT EXISTS rooms_by_expiry ON rooms (expires);
    CREATE TABLE IF NOT EXISTS server (name TEXT PRIMARY KEY, value BLOB NOT NULL);
    {TABLES}
    PRAGMA user_version = {SCHEMA_VERSION};
"""

# Counting rows takes as long as there are rows, so triggers keep count, in memory.
_COUNTS = f"""
    PRAGMA temp_store = MEMORY;
    CREATE TEMP TABLE room_count AS SELECT count(*) AS count FROM rooms WHERE id < '{CARD}';
    CREATE TEMP TRIGGER room_added AFTER INSERT ON rooms WHEN new.id < '{CARD}'
        BEGIN UPDATE room_count SET count = count + 1; END;
    CREATE TEMP TRIGGER room_removed AFTER DELETE ON rooms WHEN old.id < '{CARD}'
        BEGIN UPDATE room_count SET count = count - 1; END;
    {TALLY_COUNTS}
"""
_SWEPT_AT_ONCE = 100

T = TypeVar("T")


class SqliteStore:
    def __init__(self, path: Path, sweep_seconds: float = 600) -> None:
        self._path = path
        self._sweep_seconds = sweep_seconds
        self._adverts: dict[str, float] = {}
        self._file = SqliteFile(path)
        self._batcher: Batcher[Operation] = Batcher(self._file.run)
        self.groups = SqliteGroups(self._batcher, _read)
        self.tallies = SqliteTallies(self._batcher)

    @property
    def description(self) -> str:
        return f"SQLite, {self._path}"

    @property
    def failures(self) -> int:
        return self._batcher.failures

    async def open(self, listener: Listener) -> None:
        await self._file.open(_prepare)
        self._sweeper = asyncio.create_task(self._sweep())

    async def close(self) -> None:
        self._sweeper.cancel()
        await self._batcher.finish(0.5)
        await self._file.close()

    async def check(self) -> None:
        write = "REPLACE INTO server VALUES ('checked', ?)"
        await self._ask(lambda database: database.execute(write, (time.time(),)).rowcount)

    async def load(self, room_id: str) -> bytes | None:
        return await self._ask(lambda database: _read(database, room_id))

    async def save(self, room_id: str, expected: bytes | None, document: bytes, ttl: int) -> bool:
        def compare_and_write(database: sqlite3.Connection) -> bool:
            if _read(database, room_id) not in (expected, document):
                return False
            values = (room_id, document, time.time() + ttl)
            database.execute(WRITE_ROOM, values)
            return True

        return await self._ask(compare_and_write)

    async def count(self) -> int:
        query = "SELECT count FROM room_count"
        return int(await self._ask(lambda database: database.execute(query).fetchone()[0]))

    async def ids(self) -> AsyncIterator[str]:
        last = ""
        while page := await self._ask(partial(_ids_after, last)):
            for last in page:
                yield last

    async def time_to_live(self, room_id: str) -> float:
        query = "SELECT expires FROM rooms WHERE id = ?"
        found = await self._ask(lambda database: database.execute(query, (room_id,)).fetchone())
        return max(0.0, float(found[0]) - time.time()) if found else 0

    async def secret_key(self, first: bytes | None = None) -> bytes:
        def read_or_make(database: sqlite3.Connection) -> Any:
            make = "INSERT OR IGNORE INTO server VALUES ('secret_key', ?)"
            database.execute(make, (first or secrets.token_bytes(32),))
            return database.execute("SELECT value FROM server WHERE name = 'secret_key'").fetchone()

        return bytes((await self._ask(read_or_make))[0])

    async def load_record(self) -> bytes | None:
        return await self._ask(_read_record)

    async def save_record(self, expected: bytes | None, record: bytes) -> bool:
        def compare_and_write(database: sqlite3.Connection) -> bool:
            if _read_record(database) not in (expected, record):
                return False
            database.execute("REPLACE INTO server VALUES ('logbook', ?)", (record,))
            return True

        return await self._ask(compare_and_write)

    def advertise(self, room_id: str, ttl: int) -> None:
        self._adverts[room_id] = time.time() + ttl

    async def advertised(self, limit: int) -> list[str]:
        self._forget_old_adverts()
        return heapq.nlargest(limit, self._adverts, key=self._adverts.__getitem__)

    # No other process shares the file, so the bus has nobody to tell.

    def follow(self, room_id: str) -> None:
        pass

    def unfollow(self, room_id: str) -> None:
        pass

    def send_note(self, room_id: str, note: bytes, *, even_if_alone: bool = False) -> None:
        pass

    def _ask(self, operation: Callable[[sqlite3.Connection], T]) -> Awaitable[T]:
        return self._batcher.ask(operation)

    def _forget_old_adverts(self) -> None:
        now = time.time()
        self._adverts = {room_id: end for room_id, end in self._adverts.items() if end > now}

    async def _sweep(self) -> None:
        """A few rows in each batch, so that moves go in between."""
        while True:
            for table in ("rooms", "tallies"):
                with suppress(StoreError):
                    while await self._ask(partial(_delete_expired, table)):
                        pass
            self._forget_old_adverts()
            await asyncio.sleep(self._sweep_seconds)


def _prepare(database: sqlite3.Connection) -> None:
    if database.execute("PRAGMA user_version").fetchone()[0] > SCHEMA_VERSION:
        raise StoreError("it was written by a newer version of Pegbreak")
    database.executescript(_SCHEMA + _COUNTS)


def _delete_expired(table: str, database: sqlite3.Connection) -> int:
    expired = f"SELECT rowid FROM {table} WHERE expires <= ? LIMIT {_SWEPT_AT_ONCE}"
    delete = f"DELETE FROM {table} WHERE rowid IN ({expired})"
    return database.execute(delete, (time.time(),)).rowcount


def _read(database: sqlite3.Connection, room_id: str) -> bytes | None:
    query = "SELECT CAST(document AS BLOB) FROM rooms WHERE id = ? AND expires > ?"
    found = database.execute(query, (room_id, time.time())).fetchone()
    return found[0] if found else None


def _read_record(database: sqlite3.Connection) -> bytes | None:
    query = "SELECT CAST(value AS BLOB) FROM server WHERE name = 'logbook'"
    found = database.execute(query).fetchone()
    return found[0] if found else None


def _ids_after(last: str, database: sqlite3.Connection) -> list[str]:
    query = "SELECT id FROM rooms WHERE id > ? AND expires > ? ORDER BY id LIMIT 500"
    return [room_id for (room_id,) in database.execute(query, (last, time.time()))]
