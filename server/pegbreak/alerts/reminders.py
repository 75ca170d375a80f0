"""What the alerts share that come once a day, at an hour of the reader's own."""

from zlib import crc32

from pegbreak.alerts.subscriptions import Subscription, Subscriptions
from pegbreak.alerts.words import Alert
from pegbreak.common.durations import DAY, DAY_MS, MINUTE_MS
from pegbreak.common.secrets import fingerprint
from pegbreak.core.due import Work
from pegbreak.core.services import Services
from pegbreak.rooms.rules.daily import day_of
from pegbreak.store.base import Job
from pegbreak.store.keys import Key

_SPREAD_MS = 10 * MINUTE_MS
"""Over which one time zone's alerts go out, so that the courier's queue keeps room for moves."""
_JOBS = "daily"
"""Stands for a place's id in these jobs, which belong to no place."""


class Reminder(Work, frozen=True):
    """One subscription's job, which comes again each day."""

    owner: str
    device: str
    """The hash of the endpoint."""


class Reminders:
    def __init__(self, services: Services, subscriptions: Subscriptions) -> None:
        self._services = services
        self._store = services.store
        self._subscriptions = subscriptions

    def job_for(self, work: Work, name: str, at: int = 0) -> Job:
        return self._services.due.job_for(_JOBS, work, at, name)

    async def _subscription_for(self, work: Reminder) -> Subscription | None:
        held = await self._subscriptions.of(work.owner)
        return next((one for one in held if fingerprint(one.endpoint) == work.device), None)

    async def _was_sent(self, name: str) -> bool:
        """A traveller can have the same hour of one date twice."""
        return await self._store.load(Key("alerted", name)) is not None

    async def _send(self, alert: Alert, name: str) -> None:
        await self._store.jobs.add(self.job_for(alert, name))
        await self._store.save(Key("alerted", name), None, b"1", 3 * DAY)


def day_in(utc_offset: int | None, now: int) -> str:
    return day_of(now + (utc_offset or 0) * MINUTE_MS)


def midnight_in(utc_offset: int | None, now: int) -> int:
    return now - (now + (utc_offset or 0) * MINUTE_MS) % DAY_MS


def next_time(start: int, now: int, device: str) -> int:
    """Return when a device's reminder is next due, if today's hours for it begin at `start`."""
    return (start if now < start else start + DAY_MS) + delay_for(device)


def delay_for(device: str) -> int:
    return crc32(device.encode()) % _SPREAD_MS
