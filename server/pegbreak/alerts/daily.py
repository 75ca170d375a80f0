"""Tells those who asked that there is a new daily code."""

import asyncio
from contextlib import suppress

from pegbreak.alerts.subscriptions import DAILY_LISTS, Subscriptions
from pegbreak.alerts.words import Alert
from pegbreak.common.errors import DamagedStoreError, Refusal
from pegbreak.core.due import Work
from pegbreak.core.services import Services
from pegbreak.rooms.rules.daily import daily_rooms, day_of
from pegbreak.store.keys import Key, place_key

SECONDS_EACH = 0.01
"""For each owner, so that the courier's queue keeps room for moves."""
_DAY_MS = 24 * 60 * 60 * 1000
_TWO_DAYS = 2 * 24 * 60 * 60
_NO_PLACE = "daily"


class GreetTheDay(Work, frozen=True):
    """The store has one such job, which comes again each midnight."""

    kind = "greet-the-day"


class DailyAlerts:
    def __init__(self, services: Services, subscriptions: Subscriptions) -> None:
        self._services = services
        self._store = services.store
        self._subscriptions = subscriptions
        services.due.handle(GreetTheDay, self._greet)

    async def keep_going(self) -> None:
        await self._add_job(GreetTheDay(), GreetTheDay.kind)

    async def _greet(self, _: GreetTheDay) -> int:
        now = self._services.clock.now()
        for number in range(DAILY_LISTS):
            with suppress(Refusal, DamagedStoreError):
                await self._go_through(number, day_of(now))
        return (now // _DAY_MS + 1) * _DAY_MS

    async def _go_through(self, number: int, day: str) -> None:
        """Each list is marked once it is done, so that after a crash only the rest are."""
        done = Key("alerted", f"daily:{day}:{number}")
        owners = await self._subscriptions.daily_list(number)
        if owners and not await self._store.load(done):
            wanted = await asyncio.gather(*(self._tell(owner, day) for owner in owners))
            await self._store.save(done, None, b"1", _TWO_DAYS)
            gone = {owner for owner, wants in zip(owners, wanted, strict=True) if not wants}
            await self._subscriptions.strike_off(number, gone)
            await self._services.clock.sleep(SECONDS_EACH * len(owners))

    async def _tell(self, owner: str, day: str) -> bool:
        """Return whether the owner still wants these alerts."""
        alert, subscriptions = (
            Alert(owner, "daily", day=day, sender=owner),
            await self._subscriptions.of(owner),
        )
        if any(map(alert.is_for, subscriptions)) and not await self._has_opened(owner, day):
            await self._add_job(alert, f"{day}:{owner}")
        return any(one.daily_after for one in subscriptions)

    async def _has_opened(self, owner: str, day: str) -> bool:
        room = next(daily_rooms(await self._store.secret_key(), day, owner))
        with suppress(DamagedStoreError):
            return await self._store.load(place_key(room.id)) is not None
        return True

    async def _add_job(self, work: Work, name: str) -> None:
        await self._store.jobs.add(self._services.due.job_for(_NO_PLACE, work, 0, name))
