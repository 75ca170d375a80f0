"""Runs batches of statements on the SQLite file, each batch in one transaction."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from pegbreak.common.errors import StoreError
from pegbreak.store.sqlite.schema import prepare, require_readable
from pegbreak.store.sqlite.snapshot import take_snapshot

_LOCK_TRIES = 50
_LOCK_PAUSE_SECONDS = 0.02
_SLICE_SECONDS = 0.02

Operation = Callable[[sqlite3.Connection], Any]
"""It runs on the event loop, so it must touch a bounded number of rows."""

log = logging.getLogger(__name__)


class SqliteFile:
    """Statements run on the event loop, and only a commit, which waits for the disk, in a thread.

    Each call into SQLite gives up the GIL, and a thread waits 5 ms to get it back from a busy
    loop. There a batch of thousands would take seconds, just when the server is busiest.
    """

    _database: sqlite3.Connection
    _latest_work: asyncio.Future[None]

    def __init__(self, path: Path) -> None:
        self._path = path
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="sqlite")

    async def open(self) -> None:
        try:
            await self._in_thread(self._open)
        except (sqlite3.Error, OSError) as error:
            mend = ". `pegbreak copy` to a new folder takes all that can be read"
            raise StoreError(f"{error}{mend if _is_damage(error) else ''}") from error

    async def close(self) -> None:
        await self._wait_for_thread()
        with suppress(sqlite3.Error):
            await self._in_thread(self._database.close)
        self._thread.shutdown()

    async def run(self, operations: list[Operation]) -> list[Any]:
        await self._wait_for_thread()
        try:
            try:
                return await self._transact(operations)
            except sqlite3.DatabaseError as error:
                if not _is_damage(error):
                    raise
            await self._in_thread(self._mend)
            return await self._transact(operations)
        except (sqlite3.Error, OSError) as error:
            raise StoreError(str(error)) from error

    def _open(self) -> None:
        # The file holds hidden codes, so a folder made for it is private.
        self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not self._path.exists():
            _create(self._path)
        elif not self._path.stat().st_size:
            raise StoreError("its file is empty. Restore a backup, or delete it to start afresh.")
        self._connect()
        try:
            require_readable(self._database)
            try:
                self._prepare()
            except sqlite3.DatabaseError as error:
                if not _is_damage(error):
                    raise
                self._mend()
        except BaseException:
            self._database.close()
            raise

    def _connect(self) -> None:
        self._database = sqlite3.connect(
            self._path, timeout=1, isolation_level=None, check_same_thread=False
        )

    def _prepare(self) -> None:
        prepare(self._database)
        self._database.execute("PRAGMA busy_timeout = 0")

    def _mend(self) -> None:
        """Rewrite the file with all that can be read. One bad page can be in every save's way."""
        aside = self._path.with_suffix(".damaged")
        with TemporaryDirectory(dir=self._path.parent) as folder:
            lost = take_snapshot(self._path, sound := Path(folder) / "sound")
            with closing(sqlite3.connect(aside)) as kept, closing(sqlite3.connect(sound)) as source:
                self._database.backup(kept)
                source.backup(self._database)
        self._database.close()
        self._connect()
        self._prepare()
        log.error(
            "The SQLite file was damaged, and has been rewritten. The old one is %s. Lost: %s",
            aside,
            ", ".join(lost) or "nothing",
        )

    async def _transact(self, operations: list[Operation]) -> list[Any]:
        database = self._database
        await self._begin()
        changes = database.total_changes
        try:
            results = await self._apply(operations)
        except BaseException:
            database.rollback()
            raise
        if database.total_changes == changes:
            database.commit()
        else:
            await self._in_thread(self._commit)
        return results

    async def _begin(self) -> None:
        """Wait for another program's lock here, since SQLite would do so on the event loop."""
        for _ in range(_LOCK_TRIES):
            with suppress(sqlite3.OperationalError):
                self._database.execute("BEGIN IMMEDIATE")
                return
            await asyncio.sleep(_LOCK_PAUSE_SECONDS)
        self._database.execute("BEGIN IMMEDIATE")

    async def _apply(self, operations: list[Operation]) -> list[Any]:
        results, pause_at = [], time.monotonic() + _SLICE_SECONDS
        for operation in operations:
            if time.monotonic() > pause_at:
                await asyncio.sleep(0)
                pause_at = time.monotonic() + _SLICE_SECONDS
            results.append(operation(self._database))
        return results

    def _commit(self) -> None:
        try:
            self._database.commit()
        except sqlite3.Error:
            self._database.rollback()
            raise

    async def _in_thread(self, work: Callable[[], None]) -> None:
        self._latest_work = asyncio.get_running_loop().run_in_executor(self._thread, work)
        await asyncio.shield(self._latest_work)

    async def _wait_for_thread(self) -> None:
        """A commit goes on after its batch has run out of patience."""
        if not self._latest_work.done():
            await asyncio.wait([self._latest_work])


def _create(path: Path) -> None:
    """Make the file whole before it has its name, so that an empty one is always a mishap."""
    unnamed = path.with_suffix(".new")
    with closing(sqlite3.connect(unnamed, isolation_level=None)) as database:
        prepare(database)
    unnamed.rename(path)


def _is_damage(error: Exception) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_CORRUPT
