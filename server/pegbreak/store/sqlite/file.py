"""Runs batches of statements on the SQLite file, each batch in one transaction."""

import asyncio
import sqlite3
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from pegbreak.common.errors import DamagedStoreError, StoreError
from pegbreak.store.sqlite.schema import HOW_TO_MEND, prepare

_LOCK_TRIES = 50
_LOCK_PAUSE_SECONDS = 0.02
_SLICE_SECONDS = 0.02

Operation = Callable[[sqlite3.Connection], Any]
"""It runs on the event loop, so it must touch a bounded number of rows."""


class SqliteFile:
    """Statements run on the event loop, and only a commit, which waits for the disk, in a thread.

    Each call into SQLite gives up the GIL, and a thread waits 5 ms to get it back from a busy
    loop. There a batch of thousands would take seconds, just when the server is busiest.
    """

    _database: sqlite3.Connection

    def __init__(self, path: Path) -> None:
        self._path = path
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="sqlite")
        self._is_idle = asyncio.Event()

    async def open(self) -> None:
        def connect() -> None:
            # The file holds hidden codes, so a folder made for it is private.
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not self._path.exists():
                _create(self._path)
            elif not self._path.stat().st_size:
                raise StoreError(
                    "its file is empty. Restore a backup, or delete it to start afresh."
                )
            self._database = sqlite3.connect(
                self._path, timeout=1, isolation_level=None, check_same_thread=False
            )
            try:
                prepare(self._database)
                self._database.execute("PRAGMA busy_timeout = 0")
            except BaseException:
                self._database.close()
                raise

        try:
            await self._in_thread(connect)
        except (sqlite3.Error, OSError) as error:
            raise _fault_for(error) from error

    async def close(self) -> None:
        with suppress(sqlite3.Error):
            await self._in_thread(self._database.close)
        self._thread.shutdown()

    async def run(self, operations: list[Operation]) -> list[Any]:
        # A commit goes on after its batch has run out of patience.
        await self._is_idle.wait()
        database, results = self._database, dict[int, Any]()
        try:
            await self._begin()
            changes = database.total_changes
            try:
                while not await self._apply(operations, results):
                    # After meeting a bad page, SQLite lets that transaction write nothing more.
                    database.rollback()
                    await self._begin()
            except BaseException:
                database.rollback()
                raise
            if database.total_changes == changes:
                database.commit()
            else:
                await self._in_thread(self._commit)
        except sqlite3.Error as error:
            raise _fault_for(error) from error
        return list(results.values())

    async def _begin(self) -> None:
        """Wait for another program's lock here, since SQLite would do so on the event loop."""
        for _ in range(_LOCK_TRIES):
            with suppress(sqlite3.OperationalError):
                self._database.execute("BEGIN IMMEDIATE")
                return
            await asyncio.sleep(_LOCK_PAUSE_SECONDS)
        self._database.execute("BEGIN IMMEDIATE")

    async def _apply(self, operations: list[Operation], results: dict[int, Any]) -> bool:
        """Run those that have not met damage before. Return False as soon as one does."""
        pause_at = time.monotonic() + _SLICE_SECONDS
        for index, operation in enumerate(operations):
            if time.monotonic() > pause_at:
                await asyncio.sleep(0)
                pause_at = time.monotonic() + _SLICE_SECONDS
            try:
                if not isinstance(results.get(index), DamagedStoreError):
                    results[index] = operation(self._database)
            except sqlite3.DatabaseError as error:
                if not isinstance(fault := _fault_for(error), DamagedStoreError):
                    raise
                results[index] = fault
                return False
        return True

    def _commit(self) -> None:
        try:
            self._database.commit()
        except sqlite3.Error:
            self._database.rollback()
            raise

    async def _in_thread(self, work: Callable[[], None]) -> None:
        self._is_idle.clear()
        done = asyncio.get_running_loop().run_in_executor(self._thread, work)
        done.add_done_callback(lambda _: self._is_idle.set())
        await self._is_idle.wait()
        done.result()


def _create(path: Path) -> None:
    """Make the file whole before it has its name, so that an empty one is always a mishap."""
    unnamed = path.with_suffix(".new")
    with closing(sqlite3.connect(unnamed, isolation_level=None)) as database:
        prepare(database)
    unnamed.rename(path)


def _fault_for(error: Exception) -> StoreError:
    if getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_CORRUPT:
        return DamagedStoreError(f"its file is damaged. {HOW_TO_MEND}")
    return StoreError(str(error))
