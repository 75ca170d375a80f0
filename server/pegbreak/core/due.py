"""Work that must be done, even with nobody connected and across a crash.

A place saves its jobs together with the change that brings them about. The process that saved does
them at once, and clears each when it is done. Any process takes those that a crash left behind, and
those whose time comes later. So work is done at least once, and must be safe to repeat.
"""

import logging
import secrets
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager
from typing import Any, ClassVar, NamedTuple, TypeVar

import msgspec
from msgspec import Struct

from pegbreak.common.clock import Clock
from pegbreak.common.durations import MINUTE_MS
from pegbreak.common.errors import Reason, Refusal, StoreError
from pegbreak.common.formats import FIRST, UNREADABLE, Document
from pegbreak.common.tasks import Tasks
from pegbreak.common.timers import Alarm
from pegbreak.store.base import Job, JobId, Store

LOOK_MS = 10_000
"""The longest between two looks at the store's jobs, unless nobody plays."""
IDLE_LOOK_MS = 60_000
LEASE_MS = 3 * LOOK_MS
"""How long a job is left to the process that has it. Its looks renew that."""
REST_MS = 250
"""The least between two looks."""
SOONEST_MS = 5_000
"""No job is due sooner than this after it is made, by when its save has landed or failed."""
AFTER_A_FAULT_MS = 5 * MINUTE_MS
TAKEN_AT_ONCE = 100
MOST_RUNNING = 5_000
"""In one process. Further jobs wait in the store."""

log = logging.getLogger(__name__)


class Work(Struct, frozen=True):
    """What one job is to do. It is stored, so a new field needs a default."""

    kind: ClassVar[str]
    before_ack: ClassVar[bool] = False
    """Whether the command that brought it about waits for it."""


class Planned(NamedTuple):
    job: Job
    work: Work


class _Stored(Document):
    kind: str
    work: msgspec.Raw


F = TypeVar("F")
W = TypeVar("W", bound=Work)
Act = Callable[[W], Awaitable[int | None]]
"""Does the work. It may answer with a time at which to do it again."""


class DueWork:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store = store
        self._jobs = store.jobs
        self._clock = clock
        self._planners: dict[type, list[Callable[[Any], Iterable[Work]]]] = defaultdict(list)
        self._acts: dict[str, tuple[type[Work], Act[Any]]] = {}
        self._leases: dict[JobId, int] = {}
        """Until when each job that runs here is this process's."""
        self._tasks = Tasks(expected=(StoreError,))
        self._alarm = Alarm(clock, self._look)

    def when(self, fact: type[F], plan: Callable[[F], Iterable[Work]]) -> None:
        """Say what work follows from a kind of fact. `plan` is asked before the save."""
        self._planners[fact].append(plan)

    def handle(self, work: type[W], act: Act[W]) -> None:
        self._acts[work.kind] = work, act

    def start(self) -> None:
        self._alarm.ring_by(0)

    async def close(self) -> None:
        self._alarm.turn_off()
        self._tasks.cancel()
        await self._tasks.wait()

    def plan(self, place_id: str, facts: Iterable[object]) -> list[Planned]:
        """Return the jobs to save with these facts, and then to `begin`."""
        return [
            Planned(self.job_for(place_id, work, self._clock.now() + LEASE_MS), work)
            for fact in facts
            for plan in self._planners[type(fact)]
            for work in plan(fact)
        ]

    def job_for(self, place_id: str, work: Work, at: int, name: str | None = None) -> Job:
        """Return a job for some process to take at that time, once it has been saved."""
        at = max(at, self._clock.now() + SOONEST_MS)
        self._alarm.ring_by(at)
        stored = _Stored(FIRST, work.kind, msgspec.Raw(msgspec.json.encode(work)))
        return Job(JobId(place_id, name or secrets.token_hex(6)), at, msgspec.json.encode(stored))

    async def begin(self, planned: Iterable[Planned]) -> None:
        """Do jobs whose save has landed. Return once those that an ack waits for are done."""
        for job, work in sorted(planned, key=lambda each: each.work.before_ack):
            if work.before_ack:
                await self._act(work)
                self._tasks.start(self._jobs.finish(job.id))
            else:
                self._start(job.id, job.at)

    @asynccontextmanager
    async def followed_by(self, name: str, *facts: object) -> AsyncIterator[None]:
        """Do the work of these facts after a block, in order, even if the block is cut short.

        It is for changes that take several saves. The work must look whether they were made.
        """
        planned = self.plan(name, facts)
        for job, _ in planned:
            await self._jobs.add(job)
        yield
        for job, work in planned:
            await self._act(work)
            await self._jobs.finish(job.id)

    async def repeat(self, facts: Iterable[object]) -> None:
        """Do what an ack waits for, since a command's first try may have been cut short."""
        for _, work in self.plan("", facts):
            if work.before_ack:
                await self._act(work)

    async def _look(self) -> None:
        now = self._clock.now()
        until = now + LEASE_MS
        for job, lease in self._leases.items():
            if lease <= until - LOOK_MS:
                self._leases[job] = until
                self._jobs.put_off(job, until)
        most = min(TAKEN_AT_ONCE, MOST_RUNNING - len(self._leases))
        taken, next_at = await self._jobs.take(now, until, most)
        for job in taken:
            self._start(job, until)
        latest = now + (IDLE_LOOK_MS if self._store.is_idle and not self._leases else LOOK_MS)
        self._alarm.ring_by(max(now + REST_MS, min(next_at or latest, latest)))

    def _start(self, job: JobId, until: int) -> None:
        if job not in self._leases and len(self._leases) < MOST_RUNNING:
            self._leases[job] = until
            self._alarm.ring_by(self._clock.now() + LOOK_MS)
            self._tasks.start(self._run(job))

    async def _run(self, job: JobId) -> None:
        """After a StoreError the job's lease runs out, and it is taken again."""
        try:
            # Two processes can save the very same change, and then only one's jobs have landed.
            stored = await self._jobs.load(job)
            again_at = await self._attempt(stored) if stored else None
        finally:
            del self._leases[job]
        if again_at is None:
            await self._jobs.finish(job)
        else:
            self._jobs.put_off(job, again_at)
            self._alarm.ring_by(again_at)

    async def _attempt(self, stored: bytes) -> int | None:
        try:
            return await self._act(self._decode(stored))
        except StoreError:
            raise
        except Refusal as refusal:
            return self._clock.now() + LEASE_MS if refusal.may_pass else None
        except Exception:
            log.exception("Unexpected fault in due work")
            return self._clock.now() + AFTER_A_FAULT_MS

    def _act(self, work: Work) -> Awaitable[int | None]:
        return self._acts[work.kind][1](work)

    def _decode(self, saved: bytes) -> Work:
        try:
            stored = msgspec.json.decode(saved, type=_Stored)
            if stored.format > FIRST or stored.kind not in self._acts:
                raise Refusal(Reason.ROOM_TOO_NEW)
            return msgspec.json.decode(stored.work, type=self._acts[stored.kind][0])
        except UNREADABLE:
            log.warning("A damaged job was dropped.")
            raise Refusal(Reason.ROOM_DAMAGED) from None
