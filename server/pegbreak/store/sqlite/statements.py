"""The statements that the parts of the SQLite store share."""

import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from sqlite3 import Connection
from typing import Any, TypeVar

from pegbreak.store.base import Job
from pegbreak.store.batcher import Batcher
from pegbreak.store.keys import SERVER, Key, stored_name
from pegbreak.store.sqlite.file import Operation

T = TypeVar("T")

# Unlike REPLACE, this leaves the index of ids alone, and fires triggers only for a new row.
_WRITE = """
    INSERT INTO rooms VALUES (?, ?, ?)
    ON CONFLICT (id) DO UPDATE SET document = excluded.document, expires = excluded.expires
"""


class Statements(Batcher[Operation]):
    def run(self, operation: Callable[[Connection], T]) -> Awaitable[T]:
        return self.ask(operation)

    def rows(self, statement: str, *values: object) -> Awaitable[list[Any]]:
        return self.run(lambda database: database.execute(statement, values).fetchall())

    def changed(self, statement: str, *values: object) -> Awaitable[int]:
        """Answer with the number of rows that a statement changed."""
        return self.run(lambda database: database.execute(statement, values).rowcount)

    def send(self, statement: str, *values: object) -> None:
        self.tell(lambda database: database.execute(statement, values).rowcount)

    async def delete_in_steps(self, table: str, condition: str, *values: object) -> None:
        """A few rows in each batch, so that moves go in between."""
        some = f"SELECT rowid FROM {table} WHERE {condition} LIMIT 100"
        while await self.changed(f"DELETE FROM {table} WHERE rowid IN ({some})", *values):
            pass

    async def scan(self, table: str) -> AsyncIterator[Sequence[Any]]:
        """Yield every row, a page at a time so that moves go in between."""
        query = f"SELECT rowid, * FROM {table} WHERE rowid > ? ORDER BY rowid LIMIT 500"
        last = 0
        while page := await self.rows(query, last):
            last = page[-1][0]
            for row in page:
                yield row[1:]


def read(database: Connection, key: Key) -> bytes | None:
    if key.kind == SERVER:
        query = "SELECT CAST(value AS BLOB) FROM server WHERE name = ?"
        found = database.execute(query, (_server_name(key),)).fetchone()
    else:
        query = "SELECT CAST(document AS BLOB) FROM rooms WHERE id = ? AND expires > ?"
        found = database.execute(query, (stored_name(key), time.time())).fetchone()
    return found[0] if found else None


def write(database: Connection, key: Key, document: bytes, ttl: int | None) -> None:
    if ttl is None:
        database.execute("REPLACE INTO server VALUES (?, ?)", (_server_name(key), document))
    else:
        database.execute(_WRITE, (stored_name(key), document, time.time() + ttl))


def delete(database: Connection, key: Key) -> bool:
    if key.kind == SERVER:
        cursor = database.execute("DELETE FROM server WHERE name = ?", (_server_name(key),))
    else:
        cursor = database.execute("DELETE FROM rooms WHERE id = ?", (stored_name(key),))
    return bool(cursor.rowcount)


def keep_jobs(database: Connection, jobs: Sequence[Job]) -> None:
    for job in jobs:
        values = (*job.id, job.at, job.work)
        database.execute("INSERT OR IGNORE INTO jobs VALUES (?, ?, ?, ?)", values)


def _server_name(key: Key) -> str:
    return key.name.replace("-", "_")
