"""Tells those who asked, in their evening, that others in a club have played and they have not."""

from datetime import date

from pegbreak.alerts.reminders import Reminder, Reminders, day_in, midnight_in, next_time
from pegbreak.alerts.subscriptions import Subscriptions
from pegbreak.alerts.words import Alert
from pegbreak.clubs.feature import clubs_of
from pegbreak.common.durations import HOUR_MS
from pegbreak.common.secrets import fingerprint
from pegbreak.core.services import Services
from pegbreak.places.registry import Places

_EVENING = 18 * HOUR_MS, 20 * HOUR_MS
"""Still decent if daylight saving has moved the clocks since the device last told its offset."""
_LOOK_AGAIN_MS = HOUR_MS // 2


class RemindOfClubs(Reminder, frozen=True):
    """That a subscription has this job is all that records the wish."""

    kind = "remind-of-clubs"
    utc_offset: int


class ClubAlerts(Reminders):
    def __init__(self, services: Services, places: Places, subscriptions: Subscriptions) -> None:
        super().__init__(services, subscriptions)
        self._places = places
        services.due.handle(RemindOfClubs, self._remind)

    async def follow(self, owner: str, endpoint: str, utc_offset: int | None) -> None:
        """Alert this subscription in this time zone's evening. With None, stop."""
        work = RemindOfClubs(owner, fingerprint(endpoint), utc_offset or 0)
        job = self.job_for(work, fingerprint(f"clubs {owner}{endpoint}"))
        await self._store.jobs.finish(job.id)
        if utc_offset is not None:
            await self._store.jobs.add(job)

    async def _remind(self, work: RemindOfClubs) -> int | None:
        if (wanted := await self._subscription_for(work)) is None:
            return None
        now = self._services.clock.now()
        start, end = (midnight_in(work.utc_offset, now) + ms for ms in _EVENING)
        if start <= now < end and await self._may_be_due_later(work, wanted.endpoint, end):
            return now + _LOOK_AGAIN_MS
        return next_time(start, now, work.device)

    async def _may_be_due_later(self, work: RemindOfClubs, endpoint: str, until: int) -> bool:
        """Send the day's alert if it is due. Return True if only the others have yet to play."""
        day = day_in(work.utc_offset, self._services.clock.now())
        name = f"clubs:{day}:{work.device}"
        person, today = await self._services.people.find(work.owner), date.fromisoformat(day)
        clubs = [each async for each in clubs_of(self._places, person)]
        has_played = any(own.member.scores.has(today) for _, own in clubs)
        if not clubs or has_played or await self._was_sent(name):
            return False
        roster = max((roster for roster, _ in clubs), key=lambda it: it.played_on(today))
        if not (played := roster.played_on(today)):
            return True
        alert = Alert(
            work.owner,
            "club",
            names=(roster.club.title or roster.club.id,),
            sender=work.owner,
            endpoint=endpoint,
            until=until,
            club=roster.club.id,
            played=played,
        )
        await self._send(alert, name)
        return False
