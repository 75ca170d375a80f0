"""Where each owner wants alerts."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from pegbreak.alerts.commands import Keys
from pegbreak.common.durations import DAY
from pegbreak.common.formats import FIRST, Document
from pegbreak.store.base import Store
from pegbreak.store.documents import Documents

MOST_SUBSCRIPTIONS = 8
_TTL = 60 * DAY


class Subscription(Struct, frozen=True):
    endpoint: str
    keys: Keys
    language: str
    contact: str
    renewed: str
    """A day. A document is saved only if it changes, so this is what keeps it from expiring."""
    daily_after: str | None = None
    """The device's date on which the daily alert was asked for."""


class Subscribed(Document):
    subscriptions: tuple[Subscription, ...] = ()
    """The one renewed last comes first."""


class Subscriptions:
    def __init__(self, store: Store) -> None:
        self._own = Documents(store, "push", Subscribed(FIRST), _TTL)

    async def of(self, owner: str) -> tuple[Subscription, ...]:
        return (await self._own.read(owner)).subscriptions

    async def add(self, owner: str, new: Subscription) -> None:
        """One with the same endpoint is replaced. Past a limit, the least recent makes way."""

        def added(held: Subscribed) -> Subscribed:
            old = next((one for one in held.subscriptions if one.endpoint == new.endpoint), new)
            asked = new.daily_after and (old.daily_after or new.daily_after)
            first = replace(new, daily_after=asked)
            others = (one for one in held.subscriptions if one is not old)
            return replace(held, subscriptions=(first, *others)[:MOST_SUBSCRIPTIONS])

        await self._change(owner, added)

    async def remove(self, owner: str, endpoint: str) -> None:
        def without(held: Subscribed) -> Subscribed:
            kept = tuple(one for one in held.subscriptions if one.endpoint != endpoint)
            return replace(held, subscriptions=kept)

        await self._change(owner, without)

    async def erase(self, owner: str) -> None:
        await self._change(owner, lambda held: replace(held, subscriptions=()))

    async def _change(self, owner: str, change: Callable[[Subscribed], Subscribed]) -> None:
        await self._own.change(owner, change)
        await self._own.wait_for_replicas(owner)
