"""Tells those who asked that there is a new daily code."""

import asyncio
from contextlib import suppress

from pegbreak.alerts.courier import Courier
from pegbreak.alerts.once import is_first
from pegbreak.alerts.subscriptions import DAILY_LISTS, Subscriptions
from pegbreak.alerts.words import Alert
from pegbreak.common.errors import Refusal
from pegbreak.live.world import now_ms
from pegbreak.room.daily import daily_rooms, day_of
from pegbreak.store.base import Documents, StoreError

LOOK_SECONDS = 30.0
SECONDS_EACH = 0.01
"""For each owner, so that the courier's queue keeps room for moves."""
_TWO_DAYS = 2 * 24 * 60 * 60


class DailyAlerts:
    """The processes share out the lists. One that starts after midnight does what is left."""

    def __init__(
        self, documents: Documents, subscriptions: Subscriptions, courier: Courier
    ) -> None:
        self._documents = documents
        self._subscriptions = subscriptions
        self._courier = courier

    async def run(self) -> None:
        done: dict[int, str] = {}
        while True:
            await asyncio.sleep(LOOK_SECONDS)
            day = day_of(now_ms())
            with suppress(StoreError):
                for number in range(DAILY_LISTS):
                    if done.get(number) != day:
                        with suppress(Refusal):
                            await self._go_through(number, day)
                        done[number] = day

    async def _go_through(self, number: int, day: str) -> None:
        owners = await self._subscriptions.daily_list(number)
        if owners and await is_first(self._documents, f"daily:{day}:{number}", _TWO_DAYS):
            wanted = await asyncio.gather(*(self._tell(owner, day) for owner in owners))
            gone = {owner for owner, wants in zip(owners, wanted, strict=True) if not wants}
            await self._subscriptions.strike_off(number, gone)
            await asyncio.sleep(SECONDS_EACH * len(owners))

    async def _tell(self, owner: str, day: str) -> bool:
        """Return whether the owner still wants these alerts."""
        subscriptions = await self._subscriptions.of(owner)
        due = [one for one in subscriptions if one.daily_after and one.daily_after < day]
        if due and not await self._has_opened(owner, day):
            for subscription in due:
                self._courier.post(owner, subscription, Alert("daily"))
        return any(one.daily_after for one in subscriptions)

    async def _has_opened(self, owner: str, day: str) -> bool:
        room = next(daily_rooms(await self._documents.secret_key(), day, owner))
        return await self._documents.load(room.id) is not None
