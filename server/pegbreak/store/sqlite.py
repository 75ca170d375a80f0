"""Rooms in one SQLite file, for a single process that needs no other server."""

import asyncio
import heapq
import secrets
import sqlite3
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from pegbreak.store.base import CARD, Listener, StoreError
from pegbreak.store.batcher import Batcher
from pegbreak.store.sqlite_crowds import TABLES, SqliteGroups, SqliteTallies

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

T = TypeVar("T")
Operation = Callable[[sqlite3.Connection], Any]


class SqliteStore:
    _database: sqlite3.Connection

    def __init__(self, path: Path, sweep_seconds: float = 600) -> None:
        self._path = path
        self._sweep_seconds = sweep_seconds
        self._adverts: dict[str, float] = {}
        # Waiting for the disk must not hold up the event loop.
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="sqlite")
        self._batcher: Batcher[Operation] = Batcher(self._run)
        self.groups = SqliteGroups(self._batcher, _read)
        self.tallies = SqliteTallies(self._batcher)

    @property
    def description(self) -> str:
        return f"SQLite, {self._path}"

    @property
    def failures(self) -> int:
        return self._batcher.failures

    async def open(self, listener: Listener) -> None:
        await self._in_thread(self._connect)
        self._sweeper = asyncio.create_task(self._sweep())

    async def close(self) -> None:
        self._sweeper.cancel()
        await self._batcher.finish(0.5)
        with suppress(StoreError):
            await self._in_thread(self._database.close)
        self._thread.shutdown()

    async def check(self) -> None:
        write = "REPLACE INTO server VALUES ('checked', ?)"
        await self._batcher.ask(lambda database: database.execute(write, (time.time(),)).rowcount)

    async def load(self, room_id: str) -> bytes | None:
        document: bytes | None = await self._batcher.ask(lambda database: _read(database, room_id))
        return document

    async def save(self, room_id: str, expected: bytes | None, document: bytes, ttl: int) -> bool:
        def compare_and_write(database: sqlite3.Connection) -> bool:
            if _read(database, room_id) not in (expected, document):
                return False
            values = (room_id, document, time.time() + ttl)
            database.execute("REPLACE INTO rooms VALUES (?, ?, ?)", values)
            return True

        return bool(await self._batcher.ask(compare_and_write))

    async def count(self) -> int:
        query = f"SELECT count(*) FROM rooms WHERE id < '{CARD}'"
        return int(await self._batcher.ask(lambda database: database.execute(query).fetchone()[0]))

    async def ids(self) -> AsyncIterator[str]:
        last = ""
        while page := await self._batcher.ask(partial(_ids_after, last)):
            for last in page:
                yield last

    async def time_to_live(self, room_id: str) -> float:
        query = "SELECT expires FROM rooms WHERE id = ?"
        found = await self._batcher.ask(
            lambda database: database.execute(query, (room_id,)).fetchone()
        )
        return max(0.0, float(found[0]) - time.time()) if found else 0

    async def secret_key(self, first: bytes | None = None) -> bytes:
        def read_or_make(database: sqlite3.Connection) -> Any:
            make = "INSERT OR IGNORE INTO server VALUES ('secret_key', ?)"
            database.execute(make, (first or secrets.token_bytes(32),))
            return database.execute("SELECT value FROM server WHERE name = 'secret_key'").fetchone()

        return bytes((await self._batcher.ask(read_or_make))[0])

    async def load_record(self) -> bytes | None:
        record: bytes | None = await self._batcher.ask(_read_record)
        return record

    async def save_record(self, expected: bytes | None, record: bytes) -> bool:
        def compare_and_write(database: sqlite3.Connection) -> bool:
            if _read_record(database) not in (expected, record):
                return False
            database.execute("REPLACE INTO server VALUES ('logbook', ?)", (record,))
            return True

        return bool(await self._batcher.ask(compare_and_write))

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

    def _forget_old_adverts(self) -> None:
        now = time.time()
        self._adverts = {room_id: end for room_id, end in self._adverts.items() if end > now}

    def _connect(self) -> None:
        # The file holds hidden codes, so a folder made for it is private.
        self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        database = sqlite3.connect(self._path, timeout=1, isolation_level=None)
        if database.execute("PRAGMA user_version").fetchone()[0] > SCHEMA_VERSION:
            database.close()
            raise StoreError("it was written by a newer version of Pegbreak")
        database.executescript(_SCHEMA)
        self._database = database

    async def _run(self, operations: list[Operation]) -> list[Any]:
        def transact() -> list[Any]:
            with self._database as database:
                database.execute("BEGIN IMMEDIATE")
                return [operation(database) for operation in operations]

        return await self._in_thread(transact)

    async def _in_thread(self, work: Callable[[], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        except (sqlite3.Error, OSError) as error:
            raise StoreError(str(error)) from error

    async def _sweep(self) -> None:
        delete = "DELETE FROM rooms WHERE expires <= ?"
        while True:
            self._batcher.tell(lambda database: database.execute(delete, (time.time(),)).rowcount)
            self.tallies.sweep()
            self._forget_old_adverts()
            await asyncio.sleep(self._sweep_seconds)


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
