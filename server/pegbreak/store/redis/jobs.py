"""Jobs in Redis.

A job's work is in a hash beside its place, so that one script saves both. One sorted set says when
each job is due. In a cluster that set is in another slot, so its entry is written before the work
and removed after it: a crash can leave an entry without work, but never work without an entry.
"""

from collections.abc import AsyncIterator, Awaitable, Sequence
from typing import Any

from pegbreak.store.base import Job, JobId
from pegbreak.store.redis.keys import DUE_JOBS, tagged
from pegbreak.store.redis.servers import Command, Servers

KEEP_JOBS = """
local function keep_jobs(first)
  for i = first, #ARGV, 2 do redis.call('HSET', KEYS[#KEYS], ARGV[i], ARGV[i + 1]) end
end
"""
"""For a script that `RedisJobs.save` runs. `first` is the index after its own last argument."""

_TAKE = b"""
local due = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', ARGV[1], 'LIMIT', 0, ARGV[3])
for _, entry in ipairs(due) do redis.call('ZADD', KEYS[1], ARGV[2], entry) end
return {due, redis.call('ZRANGE', KEYS[1], 0, 0, 'WITHSCORES')}
"""


class RedisJobs:
    def __init__(self, servers: Servers, *, in_cluster: bool) -> None:
        self._servers = servers
        self._in_cluster = in_cluster

    def save(
        self,
        script: bytes,
        keys: Sequence[str],
        arguments: Command,
        channel: str,
        jobs: Sequence[Job],
    ) -> Awaitable[Any]:
        """Run a script that saves a document, with the jobs that must land with it."""
        if not jobs:
            return self._servers.save((b"EVAL", script, len(keys), *keys, *arguments), channel)
        keys = (*keys, _work_key(jobs[0].id))
        work = (part for job in jobs for part in (job.id.name, job.work))
        return self._save((b"EVAL", script, len(keys), *keys, *arguments, *work), channel, jobs)

    async def add(self, job: Job) -> None:
        await self._save(("HSET", _work_key(job.id), job.id.name, job.work), None, (job,))

    async def take(self, now: int, until: int, most: int) -> tuple[list[JobId], int | None]:
        due, first = await self._servers.ask((b"EVAL", _TAKE, 1, DUE_JOBS, now, until, most))
        return list(map(_job_in, due)), int(float(first[1])) if first else None

    async def load(self, job: JobId) -> bytes | None:
        work: bytes | None = await self._servers.ask(("HGET", _work_key(job), job.name))
        return work

    def put_off(self, job: JobId, until: int) -> None:
        self._servers.tell(("ZADD", DUE_JOBS, "XX", until, _entry_for(job)))

    async def finish(self, job: JobId) -> None:
        await self._servers.ask(("HDEL", _work_key(job), job.name))
        self._servers.tell(("ZREM", DUE_JOBS, _entry_for(job)))

    async def everything(self) -> AsyncIterator[Job]:
        found = await self._servers.ask(("ZRANGE", DUE_JOBS, 0, -1, "WITHSCORES"))
        for job, at in zip(map(_job_in, found[::2]), found[1::2], strict=True):
            if work := await self.load(job):
                yield Job(job, int(float(at)), work)

    async def _save(self, command: Command, channel: str | None, jobs: Sequence[Job]) -> Any:
        entries = (part for job in jobs for part in (job.at, _entry_for(job.id)))
        enter = ("ZADD", DUE_JOBS, "NX", *entries)
        if not self._in_cluster:
            # One connection keeps the order, so this need not be waited for.
            self._servers.tell(enter)
            return await self._servers.save(command, channel)
        await self._servers.save(enter)
        saved = await self._servers.save(command, channel)
        # If this process stalled in between, another has found no work and removed the entries.
        self._servers.tell(enter)
        return saved


def _work_key(job: JobId) -> str:
    return tagged("jobs", job.place)


def _entry_for(job: JobId) -> str:
    return " ".join(job)


def _job_in(entry: bytes) -> JobId:
    return JobId(*entry.decode().split(" ", 1))
