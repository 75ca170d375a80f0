"""Tells those who asked that there is a new daily code, once for each date of their own."""

import asyncio
from contextlib import suppress
from zlib import crc32

from pegbreak.alerts.subscriptions import DAILY_LISTS, Subscriptions
from pegbreak.alerts.words import Alert
from pegbreak.common.errors import DamagedStoreError, Refusal
from pegbreak.common.secrets import fingerprint
from pegbreak.core.due import Work
from pegbreak.core.services import Services
from pegbreak.rooms.rules.daily import day_of, likely_rooms
from pegbreak.store.base import Job
from pegbreak.store.keys import Key, place_key

_MINUTE_MS = 60 * 1000
HOUR_MS = 60 * _MINUTE_MS
DAY_MS = 24 * HOUR_MS
_WAKING_HOURS = 9 * HOUR_MS, 20 * HOUR_MS
"""Still decent if daylight saving has moved the clocks since the device last told its offset."""
_SPREAD_MS = 10 * _MINUTE_MS
"""Over which one time zone's alerts go out, so that the courier's queue keeps room for moves."""
_THREE_DAYS = 3 * 24 * 60 * 60
NO_PLACE = "daily"


class GreetTheDay(Work, frozen=True):
    """One for each subscription with the daily alert. It comes again each day."""

    kind = "greet-the-day"
    owner: str
    device: str
    """The hash of the endpoint."""
    utc_offset: int | None = None
    """Without one, the alert is for the UTC day, and comes as that begins."""


class AdoptDailyLists(Work, frozen=True):
    """Gives a job to each subscription that an earlier release has put on its lists."""

    kind = "adopt-daily-lists"


def day_in(utc_offset: int | None, now: int) -> str:
    return day_of(now + (utc_offset or 0) * _MINUTE_MS)


def midnight_in(utc_offset: int | None, now: int) -> int:
    return now - (now + (utc_offset or 0) * _MINUTE_MS) % DAY_MS


class DailyAlerts:
    def __init__(self, services: Services, subscriptions: Subscriptions) -> None:
        self._services = services
        self._store = services.store
        self._subscriptions = subscriptions
        services.due.handle(GreetTheDay, self._greet)
        services.due.handle(AdoptDailyLists, self._adopt)

    async def start(self) -> None:
        await self._store.jobs.add(self._job(AdoptDailyLists(), AdoptDailyLists.kind))

    async def follow(self, owner: str, endpoint: str, utc_offset: int | None) -> None:
        """Alert this subscription each day, in this time zone and no longer in any other."""
        job = self._greeting(GreetTheDay(owner, fingerprint(endpoint), utc_offset))
        await self._store.jobs.finish(job.id)
        await self._store.jobs.add(job)

    async def _greet(self, work: GreetTheDay) -> int | None:
        held = await self._subscriptions.of(work.owner)
        wanted = next((one for one in held if fingerprint(one.endpoint) == work.device), None)
        if not (wanted and wanted.daily_after):
            return None
        now, has_zone = self._services.clock.now(), work.utc_offset is not None
        midnight = midnight_in(work.utc_offset, now)
        start, end = (midnight + ms for ms in (_WAKING_HOURS if has_zone else (0, DAY_MS)))
        day, until = day_in(work.utc_offset, now), end if has_zone else None
        alert = Alert(
            work.owner, "daily", day=day, sender=work.owner, endpoint=wanted.endpoint, until=until
        )
        if start <= now < end and alert.is_for(wanted):
            await self._send_once(alert, day, work.device)
        return (start if now < start else start + DAY_MS) + delay_for(work.device)

    async def _send_once(self, alert: Alert, day: str, device: str) -> None:
        """A traveller can have the morning of one date twice."""
        told = Key("alerted", name := f"{day}:{device}")
        if not await self._store.load(told) and not await self._has_opened(alert.owner, day):
            await self._store.jobs.add(self._job(alert, name))
            await self._store.save(told, None, b"1", _THREE_DAYS)

    async def _has_opened(self, owner: str, day: str) -> bool:
        key, person = await self._store.secret_key(), await self._services.people.find(owner)
        rooms = (place_key(it.id) for each in person.owners for it in likely_rooms(key, day, each))
        with suppress(DamagedStoreError):
            return any(await asyncio.gather(*map(self._store.load, rooms)))
        return True

    async def _adopt(self, _: AdoptDailyLists) -> None:
        for number in range(DAILY_LISTS):
            with suppress(Refusal, DamagedStoreError):
                if owners := await self._subscriptions.daily_list(number):
                    now = self._services.clock.now()
                    # That release marks a list once it has sent the day's alerts.
                    is_told = await self._store.load(
                        Key("alerted", f"daily:{day_of(now)}:{number}")
                    )
                    for owner in owners:
                        await self._adopt_owner(owner, now - now % DAY_MS + bool(is_told) * DAY_MS)
                    await self._subscriptions.strike_off(number, owners)

    async def _adopt_owner(self, owner: str, midnight: int) -> None:
        for one in await self._subscriptions.of(owner):
            device = fingerprint(one.endpoint)
            job = self._greeting(GreetTheDay(owner, device), midnight + delay_for(device))
            if one.daily_after and not await self._store.jobs.load(job.id):
                await self._store.jobs.add(job)

    def _greeting(self, work: GreetTheDay, at: int = 0) -> Job:
        return self._job(work, fingerprint(work.owner + work.device), at)

    def _job(self, work: Work, name: str, at: int = 0) -> Job:
        return self._services.due.job_for(NO_PLACE, work, at, name)


def delay_for(device: str) -> int:
    return crc32(device.encode()) % _SPREAD_MS
