"""Tells those who asked, in their evening, that others in a club have played and they have not."""

from datetime import date

from pegbreak.alerts.daily import DAY_MS, HOUR_MS, NO_PLACE, day_in, delay_for, midnight_in
from pegbreak.alerts.subscriptions import Subscriptions
from pegbreak.alerts.words import Alert
from pegbreak.clubs.feature import clubs_of
from pegbreak.clubs.rules.roster import Roster
from pegbreak.common.secrets import fingerprint
from pegbreak.core.due import Work
from pegbreak.core.services import Services
from pegbreak.places.registry import Places
from pegbreak.store.keys import Key

_EVENING = 18 * HOUR_MS, 20 * HOUR_MS
"""Still decent if daylight saving has moved the clocks since the device last told its offset."""
_LOOK_AGAIN_MS = HOUR_MS // 2
_THREE_DAYS = 3 * 24 * 60 * 60


class RemindOfClubs(Work, frozen=True):
    """It comes again each day. That a subscription has this job is all that records the wish."""

    kind = "remind-of-clubs"
    owner: str
    device: str
    """The hash of the endpoint."""
    utc_offset: int


class ClubAlerts:
    def __init__(self, services: Services, places: Places, subscriptions: Subscriptions) -> None:
        self._services = services
        self._store = services.store
        self._places = places
        self._subscriptions = subscriptions
        services.due.handle(RemindOfClubs, self._remind)

    async def follow(self, owner: str, endpoint: str, utc_offset: int | None) -> None:
        """Alert this subscription in this time zone's evening. With None, stop."""
        work = RemindOfClubs(owner, fingerprint(endpoint), utc_offset or 0)
        job = self._services.due.job_for(NO_PLACE, work, 0, fingerprint(f"clubs {owner}{endpoint}"))
        await self._store.jobs.finish(job.id)
        if utc_offset is not None:
            await self._store.jobs.add(job)

    async def _remind(self, work: RemindOfClubs) -> int | None:
        held = await self._subscriptions.of(work.owner)
        wanted = next((one for one in held if fingerprint(one.endpoint) == work.device), None)
        if wanted is None:
            return None
        now = self._services.clock.now()
        start, end = (midnight_in(work.utc_offset, now) + ms for ms in _EVENING)
        if start <= now < end and await self._may_be_due_later(work, wanted.endpoint, end):
            return now + _LOOK_AGAIN_MS
        return (start if now < start else start + DAY_MS) + delay_for(work.device)

    async def _may_be_due_later(self, work: RemindOfClubs, endpoint: str, until: int) -> bool:
        """Send the day's alert if it is due. Return True if only the others have yet to play."""
        day = day_in(work.utc_offset, self._services.clock.now())
        told = Key("alerted", name := f"clubs:{day}:{work.device}")
        person, today = await self._services.people.find(work.owner), date.fromisoformat(day)
        clubs = [each async for each in clubs_of(self._places, person)]
        has_played = any(own.member.scores.has(today) for _, own in clubs)
        if not clubs or has_played or await self._store.load(told):
            return False
        roster = max((roster for roster, _ in clubs), key=lambda it: _played_in(it, today))
        if not (played := _played_in(roster, today)):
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
        await self._store.jobs.add(self._services.due.job_for(NO_PLACE, alert, 0, name))
        await self._store.save(told, None, b"1", _THREE_DAYS)
        return False


def _played_in(roster: Roster, day: date) -> int:
    return sum(entry.member.scores.has(day) for entry in roster.members)
