"""Gives a daily reminder to each subscription that an earlier release has put on its lists."""

from contextlib import suppress

from msgspec.structs import replace

from pegbreak.alerts.daily import RemindOfDaily
from pegbreak.alerts.reminders import Reminders, delay_for, midnight_in
from pegbreak.alerts.subscriptions import Subscriptions
from pegbreak.common.durations import DAY, DAY_MS
from pegbreak.common.errors import DamagedStoreError, Refusal
from pegbreak.common.formats import FIRST, Document
from pegbreak.common.secrets import fingerprint
from pegbreak.core.due import Work
from pegbreak.core.services import Services
from pegbreak.rooms.rules.daily import day_of
from pegbreak.store.documents import Documents

_LISTS = 256


class DailyList(Document):
    """How earlier releases find those who want the daily alert. This one only empties it."""

    owners: tuple[str, ...] = ()
    renewed: str = ""


class AdoptDailyLists(Work, frozen=True):
    kind = "adopt-daily-lists"


class DailyLists(Reminders):
    def __init__(self, services: Services, subscriptions: Subscriptions) -> None:
        super().__init__(services, subscriptions)
        self._lists = Documents(services.store, "push-daily", DailyList(FIRST), 60 * DAY)
        services.due.handle(AdoptDailyLists, self._adopt_all)

    async def start(self) -> None:
        await self._store.jobs.add(self.job_for(AdoptDailyLists(), AdoptDailyLists.kind))

    async def _adopt_all(self, _: AdoptDailyLists) -> None:
        for number in range(_LISTS):
            with suppress(Refusal, DamagedStoreError):
                await self._adopt(str(number))

    async def _adopt(self, name: str) -> None:
        if not (owners := (await self._lists.read(name)).owners):
            return
        now = self._services.clock.now()
        # That release marks a list once it has sent the day's alerts.
        is_told = await self._was_sent(f"daily:{day_of(now)}:{name}")
        for owner in owners:
            await self._adopt_owner(owner, midnight_in(0, now) + is_told * DAY_MS)
        await self._lists.change(
            name,
            lambda held: replace(held, owners=tuple(it for it in held.owners if it not in owners)),
        )

    async def _adopt_owner(self, owner: str, midnight: int) -> None:
        for one in await self._subscriptions.of(owner):
            work = RemindOfDaily(owner, fingerprint(one.endpoint))
            job = self.job_for(work, work.name, midnight + delay_for(work.device))
            if one.daily_after and not await self._store.jobs.load(job.id):
                await self._store.jobs.add(job)
