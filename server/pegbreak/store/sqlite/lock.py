"""Keeps a data folder to one process, since two would not hear of each other's moves."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from pegbreak.common.errors import StoreError

LOCK_NAME = "pegbreak.lock"


@contextmanager
def sole_use_of(folder: Path) -> Iterator[None]:
    """Raise StoreError if another process has the folder. A copy can still read the file.

    The lock is SQLite's own, on an empty file: it works on every system, and dies with a process.
    """
    with ExitStack() as held:
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            lock = held.enter_context(closing(sqlite3.connect(folder / LOCK_NAME, timeout=0)))
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except (sqlite3.Error, OSError) as error:
            if getattr(error, "sqlite_errorcode", None) != sqlite3.SQLITE_BUSY:
                raise StoreError(str(error)) from error
            raise StoreError(
                "another Pegbreak process is using this folder. Stop it, or choose another "
                "folder. Only Redis can be shared."
            ) from None
        yield
