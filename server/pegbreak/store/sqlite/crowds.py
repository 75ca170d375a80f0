"""Groups and tallies in the SQLite file. Release 1.0 ignores their tables."""

import math
import time
from collections.abc import AsyncIterator, Callable
from functools import partial
from sqlite3 import Connection
from typing import Any

from pegbreak.store.batcher import Batcher
from pegbreak.store.crowds import Changes, Member, Say, Watcher

TABLES = """
    CREATE TABLE IF NOT EXISTS members (
        head TEXT, name TEXT, number INTEGER NOT NULL, revision INTEGER NOT NULL,
        document BLOB NOT NULL, PRIMARY KEY (head, name)
    );
    CREATE INDEX IF NOT EXISTS members_by_revision ON members (head, revision);
    CREATE TRIGGER IF NOT EXISTS members_expire AFTER DELETE ON rooms
        BEGIN DELETE FROM members WHERE head = old.id; END;
    CREATE TABLE IF NOT EXISTS tallies (
        tally TEXT, name TEXT, value INTEGER NOT NULL, expires REAL NOT NULL,
        PRIMARY KEY (tally, name)
    );
    CREATE INDEX IF NOT EXISTS tallies_by_expiry ON tallies (expires);
"""
TALLY_COUNTS = """
    CREATE TEMP TABLE tally_counts (
        tally TEXT, value INTEGER, count INTEGER, PRIMARY KEY (tally, value)
    );
    INSERT INTO tally_counts SELECT tally, value, count(*) FROM tallies GROUP BY tally, value;
    CREATE TEMP TRIGGER say_added AFTER INSERT ON tallies BEGIN
        INSERT INTO tally_counts VALUES (new.tally, new.value, 1)
            ON CONFLICT (tally, value) DO UPDATE SET count = count + 1;
    END;
    CREATE TEMP TRIGGER say_removed AFTER DELETE ON tallies BEGIN
        UPDATE tally_counts SET count = count - 1 WHERE tally = old.tally AND value = old.value;
    END;
"""
# Unlike REPLACE, this leaves the index of ids alone, and fires triggers only for a new row.
WRITE_ROOM = """
    INSERT INTO rooms VALUES (?, ?, ?)
    ON CONFLICT (id) DO UPDATE SET document = excluded.document, expires = excluded.expires
"""
_MEMBERS = "SELECT name, number, revision, CAST(document AS BLOB) FROM members WHERE head = ?"


class SqliteGroups:
    def __init__(
        self, batcher: Batcher[Any], read_head: Callable[[Connection, str], bytes | None]
    ) -> None:
        self._batcher = batcher
        self._read_head = read_head

    async def save_head(
        self, group: str, expected: bytes | None, head: bytes, ttl: int, revision: int | None = None
    ) -> bool:
        def compare_and_write(database: Connection) -> bool:
            if (held := self._read_head(database, group)) == head:
                return True
            if held != expected or revision not in (None, _revision(database, group)):
                return False
            if held is None:
                database.execute("DELETE FROM members WHERE head = ?", (group,))
            values = (group, head, time.time() + ttl)
            database.execute(WRITE_ROOM, values)
            return True

        return bool(await self._batcher.ask(compare_and_write))

    async def save_member(
        self, group: str, head: bytes, name: str, expected: bytes | None, document: bytes, most: int
    ) -> Member | None:
        def compare_and_write(database: Connection) -> Member | None:
            found = database.execute(f"{_MEMBERS} AND name = ?", (group, name)).fetchone()
            held = Member(*found) if found else None
            if held and held.document == document:
                return held
            if (held and held.document) != expected or self._read_head(database, group) != head:
                return None
            number = held.number if held else _size(database, group) + 1
            if not held and number > most:
                return None
            member = Member(name, number, _revision(database, group) + 1, document)
            database.execute("REPLACE INTO members VALUES (?, ?, ?, ?, ?)", (group, *member))
            return member

        saved: Member | None = await self._batcher.ask(compare_and_write)
        return saved

    async def changes(self, group: str, since: int) -> Changes | None:
        def read(database: Connection) -> Changes | None:
            if (head := self._read_head(database, group)) is None:
                return None
            rows = database.execute(f"{_MEMBERS} AND revision > ?", (group, since))
            return Changes(head, _revision(database, group), [Member(*row) for row in rows])

        found: Changes | None = await self._batcher.ask(read)
        return found

    # No other process shares the file, so there is no news.

    def watch(self, group: str, watcher: Watcher) -> None:
        pass

    def unwatch(self, group: str) -> None:
        pass


class SqliteTallies:
    def __init__(self, batcher: Batcher[Any]) -> None:
        self._batcher = batcher

    async def enter(self, tally: str, name: str, value: int, ttl: int) -> bool:
        insert = "INSERT OR IGNORE INTO tallies VALUES (?, ?, ?, ?)"
        values = (tally, name, value, time.time() + ttl)
        return bool(
            await self._batcher.ask(lambda database: database.execute(insert, values).rowcount)
        )

    async def counts(self, tally: str, values: int) -> list[int]:
        """An entry that has expired counts until it is swept."""
        query = "SELECT value, count FROM tally_counts WHERE tally = ?"
        found = await self._batcher.ask(lambda database: dict(database.execute(query, (tally,))))
        return [found.get(value, 0) for value in range(values)]

    async def says(self) -> AsyncIterator[Say]:
        last = 0
        while page := await self._batcher.ask(partial(_says_after, last)):
            last = page[-1][0]
            for _, tally, name, value, expires in page:
                yield Say(tally, name, value, math.ceil(expires - time.time()))


def _revision(database: Connection, group: str) -> int:
    query = "SELECT max(revision) FROM members WHERE head = ?"
    return int(database.execute(query, (group,)).fetchone()[0] or 0)


def _size(database: Connection, group: str) -> int:
    query = "SELECT count(*) FROM members WHERE head = ?"
    return int(database.execute(query, (group,)).fetchone()[0])


def _says_after(last: int, database: Connection) -> list[Any]:
    query = "SELECT rowid, * FROM tallies WHERE rowid > ? ORDER BY rowid LIMIT 500"
    return database.execute(query, (last,)).fetchall()
