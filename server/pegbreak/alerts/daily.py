"""Tells those who asked that there is a new daily code, once for each date of their own."""

import asyncio
from contextlib import suppress

from pegbreak.alerts.reminders import Reminder, Reminders, day_in, midnight_in, next_time
from pegbreak.alerts.subscriptions import Subscriptions
from pegbreak.alerts.words import Alert
from pegbreak.common.durations import DAY_MS, HOUR_MS
from pegbreak.common.errors import DamagedStoreError
from pegbreak.common.secrets import fingerprint
from pegbreak.core.services import Services
from pegbreak.rooms.rules.daily import likely_rooms
from pegbreak.store.keys import place_key

_WAKING_HOURS = 9 * HOUR_MS, 20 * HOUR_MS
"""Still decent if daylight saving has moved the clocks since the device last told its offset."""


class RemindOfDaily(Reminder, frozen=True):
    kind = "greet-the-day"
    utc_offset: int | None = None
    """Without one, the alert is for the UTC day, and comes as that begins."""

    @property
    def name(self) -> str:
        return fingerprint(self.owner + self.device)


class DailyAlerts(Reminders):
    def __init__(self, services: Services, subscriptions: Subscriptions) -> None:
        super().__init__(services, subscriptions)
        services.due.handle(RemindOfDaily, self._remind)

    async def follow(self, owner: str, endpoint: str, utc_offset: int | None) -> None:
        """Alert this subscription each day, in this time zone and no longer in any other."""
        work = RemindOfDaily(owner, fingerprint(endpoint), utc_offset)
        job = self.job_for(work, work.name)
        await self._store.jobs.finish(job.id)
        await self._store.jobs.add(job)

    async def _remind(self, work: RemindOfDaily) -> int | None:
        wanted = await self._subscription_for(work)
        if not (wanted and wanted.daily_after):
            return None
        now, has_zone = self._services.clock.now(), work.utc_offset is not None
        midnight = midnight_in(work.utc_offset, now)
        start, end = (midnight + ms for ms in (_WAKING_HOURS if has_zone else (0, DAY_MS)))
        day, until = day_in(work.utc_offset, now), end if has_zone else None
        alert = Alert(
            work.owner, "daily", day=day, sender=work.owner, endpoint=wanted.endpoint, until=until
        )
        is_due, name = start <= now < end and alert.is_for(wanted), f"{day}:{work.device}"
        if (
            is_due
            and not await self._was_sent(name)
            and not await self._has_opened(work.owner, day)
        ):
            await self._send(alert, name)
        return next_time(start, now, work.device)

    async def _has_opened(self, owner: str, day: str) -> bool:
        key, person = await self._store.secret_key(), await self._services.people.find(owner)
        rooms = (place_key(it.id) for each in person.owners for it in likely_rooms(key, day, each))
        with suppress(DamagedStoreError):
            return any(await asyncio.gather(*map(self._store.load, rooms)))
        return True
