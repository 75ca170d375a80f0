"""Groups in the SQLite file."""

from collections.abc import Sequence
from sqlite3 import Connection

from pegbreak.store.base import Changes, Job, Member
from pegbreak.store.keys import place_key
from pegbreak.store.sqlite.statements import Statements, keep_jobs, read, write

_MEMBERS = "SELECT name, number, revision, CAST(document AS BLOB) FROM members WHERE head = ?"
_DELETE_UNCHANGED = "DELETE FROM members WHERE head = ? AND name = ? AND document = ?"


class SqliteGroups:
    def __init__(self, statements: Statements) -> None:
        self._statements = statements

    async def save_head(
        self,
        group: str,
        expected: bytes | None,
        head: bytes,
        ttl: int,
        revision: int | None = None,
        jobs: Sequence[Job] = (),
    ) -> bool:
        def compare_and_write(database: Connection) -> bool:
            if (held := read(database, place_key(group))) == head:
                return True
            if held != expected or revision not in (None, _revision(database, group)):
                return False
            if held is None:
                database.execute("DELETE FROM members WHERE head = ?", (group,))
            write(database, place_key(group), head, ttl)
            keep_jobs(database, jobs)
            return True

        return await self._statements.run(compare_and_write)

    async def save_member(
        self,
        group: str,
        head: bytes,
        name: str,
        expected: bytes | None,
        document: bytes,
        most: int,
        jobs: Sequence[Job] = (),
        instead_of: Member | None = None,
    ) -> Member | None:
        def compare_and_write(database: Connection) -> Member | None:
            found = database.execute(f"{_MEMBERS} AND name = ?", (group, name)).fetchone()
            held = Member(*found) if found else None
            if held and held.document == document:
                return held
            if (held and held.document) != expected or read(database, place_key(group)) != head:
                return None
            revision = _revision(database, group) + 1
            if held:
                number = held.number
            elif instead_of:
                number, other = instead_of.number, (group, instead_of.name, instead_of.document)
                if not database.execute(_DELETE_UNCHANGED, other).rowcount:
                    return None
            elif (number := _size(database, group) + 1) > most:
                return None
            member = Member(name, number, revision, document)
            database.execute("REPLACE INTO members VALUES (?, ?, ?, ?, ?)", (group, *member))
            keep_jobs(database, jobs)
            return member

        return await self._statements.run(compare_and_write)

    async def member(self, group: str, name: str) -> bytes | None:
        found = await self._statements.rows(f"{_MEMBERS} AND name = ?", group, name)
        return Member(*found[0]).document if found else None

    async def changes(self, group: str, since: int) -> Changes | None:
        def read_together(database: Connection) -> Changes | None:
            if (head := read(database, place_key(group))) is None:
                return None
            rows = database.execute(f"{_MEMBERS} AND revision > ?", (group, since))
            return Changes(head, _revision(database, group), [Member(*row) for row in rows])

        return await self._statements.run(read_together)


def _revision(database: Connection, group: str) -> int:
    query = "SELECT max(revision) FROM members WHERE head = ?"
    return int(database.execute(query, (group,)).fetchone()[0] or 0)


def _size(database: Connection, group: str) -> int:
    """Members that were lost to damage keep their numbers."""
    query = "SELECT max(number) FROM members WHERE head = ?"
    return int(database.execute(query, (group,)).fetchone()[0] or 0)
