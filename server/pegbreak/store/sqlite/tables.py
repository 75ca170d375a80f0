"""Jobs, tallies and lists in the SQLite file. Each is one table."""

import math
import time
from collections.abc import AsyncIterator
from sqlite3 import Connection

from pegbreak.common.clock import Clock
from pegbreak.store.base import Job, JobId, TallyEntry
from pegbreak.store.sqlite.statements import Statements, keep_jobs

_PUT_OFF = "UPDATE jobs SET at = ? WHERE place = ? AND name = ?"


class SqliteJobs:
    def __init__(self, statements: Statements) -> None:
        self._statements = statements

    async def add(self, job: Job) -> None:
        await self._statements.run(lambda database: keep_jobs(database, (job,)))

    async def take(self, now: int, until: int, most: int) -> tuple[list[JobId], int | None]:
        def put_off_the_due(database: Connection) -> tuple[list[JobId], int | None]:
            query = "SELECT place, name FROM jobs WHERE at <= ? ORDER BY at LIMIT ?"
            due = [JobId(*row) for row in database.execute(query, (now, most))]
            database.executemany(_PUT_OFF, [(until, *job) for job in due])
            return due, database.execute("SELECT min(at) FROM jobs").fetchone()[0]

        return await self._statements.run(put_off_the_due)

    async def load(self, job: JobId) -> bytes | None:
        query = "SELECT CAST(work AS BLOB) FROM jobs WHERE place = ? AND name = ?"
        return next((work for (work,) in await self._statements.rows(query, *job)), None)

    def put_off(self, job: JobId, until: int) -> None:
        self._statements.send(_PUT_OFF, until, *job)

    async def finish(self, job: JobId) -> None:
        await self._statements.changed("DELETE FROM jobs WHERE place = ? AND name = ?", *job)

    async def everything(self) -> AsyncIterator[Job]:
        async for place, name, at, work in self._statements.scan("jobs"):
            yield Job(JobId(place, name), at, work)


class SqliteTallies:
    def __init__(self, statements: Statements) -> None:
        self._statements = statements

    async def enter(self, tally: str, name: str, value: int, ttl: int) -> bool:
        insert = "INSERT OR IGNORE INTO tallies VALUES (?, ?, ?, ?)"
        return bool(await self._statements.changed(insert, tally, name, value, time.time() + ttl))

    async def counts(self, tally: str, values: int) -> list[int]:
        """An entry that has expired counts until it is swept."""
        query = "SELECT value, count FROM tally_counts WHERE tally = ?"
        found = dict(await self._statements.rows(query, tally))
        return [found.get(value, 0) for value in range(values)]

    async def everything(self) -> AsyncIterator[TallyEntry]:
        async for tally, name, value, expires in self._statements.scan("tallies"):
            yield TallyEntry(tally, name, value, math.ceil(expires - time.time()))


class SqliteLists:
    def __init__(self, statements: Statements, clock: Clock) -> None:
        self._statements = statements
        self._clock = clock

    def put(self, list_name: str, place_id: str, until: int) -> None:
        put = "REPLACE INTO lists VALUES (?, ?, ?)"
        self._statements.send(put, list_name, place_id, until / 1000)

    async def latest(self, list_name: str, most: int) -> list[tuple[str, int]]:
        query = "SELECT place, expires FROM lists WHERE list = ? AND expires > ? ORDER BY 2 DESC"
        now = self._clock.now() / 1000
        found = await self._statements.rows(f"{query} LIMIT ?", list_name, now, most)
        return [(place_id, round(until * 1000)) for place_id, until in found]
