"""Takes all that can be read of a SQLite file, as of one instant, even while a server writes it."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from pegbreak.common.durations import DAY
from pegbreak.common.errors import StoreError
from pegbreak.store.base import LOST
from pegbreak.store.sqlite.schema import prepare, require_readable

_NAMES = {
    "rooms": "id",
    "members": "head",
    "tallies": "tally",
    "jobs": "place",
    "server": "name",
    "logs": "name",
    "log_entries": "log",
}
"""The column by which each table's rows are named. Each begins that table's primary key."""
_LOST_SECONDS = 7 * DAY


def take_snapshot(source: Path, target: Path) -> list[str]:
    """Write a sound file. Return a name for each thing in the source that could not be read."""
    try:
        with (
            closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as old,
            closing(sqlite3.connect(target)) as new,
        ):
            # Otherwise SQLite refuses the whole of a file that was cut short.
            old.execute("PRAGMA writable_schema = ON")
            old.execute("BEGIN")
            require_readable(old)
            prepare(new)
            tables = old.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
            with new:
                return [line for (table,) in tables for line in _copy_table(old, new, table)]
    except sqlite3.Error as error:
        raise StoreError(str(error)) from error


def _copy_table(old: sqlite3.Connection, new: sqlite3.Connection, table: str) -> Iterator[str]:
    """A bad page ends a scan. So rows are found by both the table and its index, from each end."""
    name = _NAMES.get(table, "rowid")
    names: dict[int, object] = {}
    is_listed_whole = False
    for order in ("rowid", name, "rowid DESC", f"{name} DESC"):
        with suppress(sqlite3.DatabaseError):
            if not is_listed_whole:
                names.update(old.execute(f"SELECT rowid, {name} FROM {table} ORDER BY {order}"))
                is_listed_whole = True
    for rowid in sorted(names):
        try:
            row = old.execute(f"SELECT * FROM {table} WHERE rowid = ?", (rowid,)).fetchone()
            new.execute(f"INSERT INTO {table} VALUES ({','.join('?' * len(row))})", row)
        except (sqlite3.DatabaseError, TypeError):
            if table == "rooms":
                values = names[rowid], LOST, time.time() + _LOST_SECONDS
                new.execute("INSERT OR IGNORE INTO rooms VALUES (?, ?, ?)", values)
            yield str(names[rowid]) if table == "rooms" else f"{names[rowid]}, in {table}"
    if not is_listed_whole:
        yield f"perhaps more in {table}, whose names are lost too"
