"""Where each owner wants alerts, and who wants one for the daily code."""

from collections.abc import Callable, Collection
from zlib import crc32

from msgspec import Struct
from msgspec.structs import replace

from pegbreak.alerts.commands import Keys
from pegbreak.common.formats import FIRST, Document
from pegbreak.store.base import Documents
from pegbreak.store.cards import Cards

MOST_SUBSCRIPTIONS = 8
DAILY_LISTS = 256
MOST_ON_A_LIST = 200
_TTL = 60 * 24 * 60 * 60


class Subscription(Struct, frozen=True):
    endpoint: str
    keys: Keys
    language: str
    contact: str
    renewed: str
    """A day. A card is saved only if it changes, so this is what keeps it from expiring."""
    daily_after: str | None = None
    """The day on which the daily alert was asked for."""


class SubscriptionsCard(Document):
    subscriptions: tuple[Subscription, ...] = ()
    """The one renewed last comes first."""


class DailyCard(Document):
    """This only says where to look. An owner's own card says whether they still want the alert."""

    owners: tuple[str, ...] = ()
    renewed: str = ""


class Subscriptions:
    def __init__(self, documents: Documents) -> None:
        self._cards = Cards(documents, "push", SubscriptionsCard(FIRST), _TTL)
        self._daily = Cards(documents, "push-daily", DailyCard(FIRST), _TTL)

    async def of(self, owner: str) -> tuple[Subscription, ...]:
        return (await self._cards.read(owner)).subscriptions

    async def add(self, owner: str, new: Subscription) -> None:
        """One with the same endpoint is replaced. Past a limit, the least recent makes way."""

        def added(card: SubscriptionsCard) -> SubscriptionsCard:
            old = next((one for one in card.subscriptions if one.endpoint == new.endpoint), new)
            first = replace(new, daily_after=new.daily_after and (old.daily_after or new.renewed))
            others = (one for one in card.subscriptions if one is not old)
            return replace(card, subscriptions=(first, *others)[:MOST_SUBSCRIPTIONS])

        def listed(card: DailyCard) -> DailyCard:
            owners = (owner, *(one for one in card.owners if one != owner))
            return replace(card, owners=owners[:MOST_ON_A_LIST], renewed=new.renewed)

        await self._change(owner, added)
        if new.daily_after:
            await self._daily.change(str(crc32(owner.encode()) % DAILY_LISTS), listed)

    async def remove(self, owner: str, endpoint: str) -> None:
        def without(card: SubscriptionsCard) -> SubscriptionsCard:
            kept = tuple(one for one in card.subscriptions if one.endpoint != endpoint)
            return replace(card, subscriptions=kept)

        await self._change(owner, without)

    async def daily_list(self, number: int) -> tuple[str, ...]:
        return (await self._daily.read(str(number))).owners

    async def strike_off(self, number: int, owners: Collection[str]) -> None:
        def without(card: DailyCard) -> DailyCard:
            return replace(card, owners=tuple(one for one in card.owners if one not in owners))

        await self._daily.change(str(number), without)

    async def _change(
        self, owner: str, change: Callable[[SubscriptionsCard], SubscriptionsCard]
    ) -> None:
        await self._cards.change(owner, change)
        await self._cards.settle(owner)
