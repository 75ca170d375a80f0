"""Documents in the SQLite file. One server has it, so topics carry only what a guest has done."""

import shutil
import time
from collections.abc import AsyncIterator, Callable, Sequence
from pathlib import Path
from sqlite3 import Connection

from pegbreak.common.clock import Clock
from pegbreak.common.timers import Alarm
from pegbreak.store.base import ForgetfulError, Job, News, Slots, Space, Store
from pegbreak.store.keys import GROUP, PLACE, Key, key_named, place_key, stored_name
from pegbreak.store.sqlite.file import SqliteFile
from pegbreak.store.sqlite.groups import SqliteGroups
from pegbreak.store.sqlite.logs import SqliteLogs
from pegbreak.store.sqlite.schema import EXPIRED_ROWS
from pegbreak.store.sqlite.statements import Statements, delete, keep_jobs, read, write
from pegbreak.store.sqlite.tables import SqliteJobs, SqliteLists, SqliteTallies

FILE_NAME = "rooms.sqlite3"
SWEEP_MS = 600_000
LISTEN_MS = 1_000
_SUPPLANTED = "supplanted"
"""The list on which a guest leaves word for the server."""
_BYTES = """
    SELECT (page_count - freelist_count) * page_size, freelist_count * page_size
    FROM pragma_page_count, pragma_freelist_count, pragma_page_size
"""


class SqliteStore(Store):
    is_shared = False

    def __init__(
        self, path: Path, clock: Clock, *, disk_is_wiped: bool = False, is_guest: bool = False
    ) -> None:
        """A guest may be beside a running server, whose counts its sweeping would put wrong."""
        self._is_guest = is_guest
        self._path = path
        self._disk_is_wiped = disk_is_wiped
        self._clock = clock
        self._file = SqliteFile(path)
        self._statements = Statements(self._file.run)
        self._sweeping = Alarm(clock, self._sweep)
        self._listening = Alarm(clock, self._listen)
        self._subscribers: dict[Key, Callable[[News], None]] = {}
        self.description = f"SQLite, {path}"
        self.groups = SqliteGroups(self._statements)
        self.jobs = SqliteJobs(self._statements)
        self.lists = SqliteLists(self._statements, clock)
        self.logs = SqliteLogs(self._statements, clock)
        self.tallies = SqliteTallies(self._statements)

    async def open(self) -> None:
        await self._file.open()
        if not self._is_guest:
            self._sweeping.ring_by(0)

    async def close(self) -> None:
        self._sweeping.turn_off()
        self._listening.turn_off()
        await self._statements.finish(0.5)
        await self._file.close()

    async def check(self) -> None:
        await self._statements.changed("REPLACE INTO server VALUES ('checked', ?)", time.time())

    async def require_durable(self) -> None:
        if self._disk_is_wiped:
            raise ForgetfulError(
                "this host wipes its disk at each restart. To mend that, give it a Redis that"
                " keeps its data:\n  heroku addons:create heroku-redis:premium-0\n"
                "Elsewhere, set REDIS_URL."
            )

    async def space(self) -> Space:
        """A disk with plenty of room for the file to grow is not full, however much else it has."""
        [(used, spare)] = await self._statements.rows(_BYTES)
        return Space(used, used / (used + spare + shutil.disk_usage(self._path).free))

    async def slots_away(self) -> list[Slots]:
        return []

    @property
    def failures(self) -> int:
        return self._statements.failures

    async def time(self) -> None:
        return None

    async def load(self, key: Key) -> bytes | None:
        return await self._statements.run(lambda database: read(database, key))

    async def save(
        self,
        key: Key,
        expected: bytes | None,
        document: bytes,
        ttl: int | None,
        jobs: Sequence[Job] = (),
    ) -> bool:
        def compare_and_write(database: Connection) -> bool:
            if (held := read(database, key)) not in (expected, document):
                return False
            write(database, key, document, ttl)
            if held != document:
                keep_jobs(database, jobs)
            return True

        return await self._statements.run(compare_and_write)

    async def delete(self, key: Key, expected: bytes) -> bool:
        return await self._statements.run(
            lambda database: read(database, key) == expected and delete(database, key)
        )

    async def supplant(self, place_id: str, document: bytes, ttl: int) -> None:
        def overwrite(database: Connection) -> None:
            write(database, place_key(place_id), document, ttl)
            database.execute("DELETE FROM members WHERE head = ?", (place_id,))
            entry = _SUPPLANTED, place_id, time.time() + ttl
            database.execute("REPLACE INTO lists VALUES (?, ?, ?)", entry)

        await self._statements.run(overwrite)

    async def wait_for_replicas(self, key: Key) -> None:
        pass

    async def time_to_live(self, key: Key) -> float:
        query = "SELECT expires FROM rooms WHERE id = ?"
        found = await self._statements.rows(query, stored_name(key))
        return max(0.0, float(found[0][0]) - time.time()) if found else 0

    async def all_keys(self) -> AsyncIterator[Key]:
        query, last = "SELECT id FROM rooms WHERE id > ? ORDER BY id LIMIT 500", ""
        while page := await self._statements.rows(query, last):
            for (last,) in page:
                yield key_named(last)

    async def count(self) -> int:
        return int((await self._statements.rows("SELECT count FROM place_count"))[0][0])

    def subscribe(self, topic: Key, hear: Callable[[News], None]) -> None:
        if topic.kind in (PLACE, GROUP):
            self._subscribers[topic] = hear
            self._listening.ring_by(self._clock.now() + LISTEN_MS)

    def unsubscribe(self, topic: Key) -> None:
        self._subscribers.pop(topic, None)

    def publish(self, topic: Key, note: bytes, *, even_if_alone: bool = False) -> None:
        pass

    async def _listen(self) -> None:
        for place_id, _ in await self.lists.latest(_SUPPLANTED, 100):
            self.lists.put(_SUPPLANTED, place_id, 0)
            for topic in place_key(place_id), Key(GROUP, place_id):
                if hear := self._subscribers.get(topic):
                    hear(News("missed"))
        if self._subscribers:
            self._listening.ring_by(self._clock.now() + LISTEN_MS)

    async def _sweep(self) -> None:
        for table, expired in EXPIRED_ROWS.items():
            await self._statements.delete_in_steps(table, expired, time.time())
        self._sweeping.ring_by(self._clock.now() + SWEEP_MS)
