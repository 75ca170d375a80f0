"""A place while this process has a use for it: a copy of what is stored, and who is in it."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Collection, Sequence
from contextlib import AbstractAsyncContextManager, nullcontext, suppress
from enum import IntEnum
from typing import ClassVar, NamedTuple

from pegbreak.common.errors import DamagedStoreError, Reason, Refusal, StoreError
from pegbreak.common.outages import Outages
from pegbreak.common.room_id import draw_room_id, parse_room_id
from pegbreak.common.timers import Alarm
from pegbreak.core.connection import Connection
from pegbreak.core.due import SOONEST_MS, Work
from pegbreak.core.messages import Push
from pegbreak.core.services import Services
from pegbreak.places.audience import Audience
from pegbreak.places.kinds import Kind, naming_damage
from pegbreak.store.base import Job, News, Store
from pegbreak.store.keys import PLACE, Key, place_key
from pegbreak.store.saving import Saving, decide_and_save

_LAST_WORDS_SECONDS = 0.3
"""For a client that polls to fetch a push before its connection is dropped."""


class PlaceRemoved(Push):
    event = "place:removed"
    id: str


class Change(NamedTuple):
    """What a decision wants saved."""

    write: Callable[[Sequence[Job]], Awaitable[bool]]
    """Saves it with these jobs and takes it into the copy, unless the copy was behind."""
    facts: Sequence[object] = ()
    deadlines: tuple[int | None, int | None] = (None, None)
    """When the place moves on by itself: before the change, and after it."""


Decide = Callable[[int], Change | None]
"""Given the time, it answers None if there is nothing to save, or raises a Refusal."""


class Interest(IntEnum):
    """How much a place matters to someone with a part in it. A full list keeps the highest."""

    OVER = 0
    OPEN = 1
    AWAITED = 2
    """It is open, and others may come back to it over days."""


class PassTime(Work, frozen=True):
    """Apply a place's deadlines, in case nobody is connected to it when they come."""

    kind = "pass-time"
    place_kind: Kind
    place: str


class Place(ABC):
    """A kind of place supplies its rules and views. `Places` decides how long one is kept."""

    kind: ClassVar[Kind]
    topic_kind: ClassVar[str] = PLACE
    is_in_own_places: ClassVar[bool] = True
    """If not, its kind keeps a list of its own of those that an owner has a part in."""
    draw_id = staticmethod(draw_room_id)
    parse_id = staticmethod(parse_room_id)

    def __init__(self, place_id: str, services: Services) -> None:
        self.id = place_id
        self.services = services
        self.audience = Audience(services.wire)
        self._topic = Key(self.topic_kind, place_id)
        self._turn: AbstractAsyncContextManager[object] = nullcontext()
        self._catching_up = Alarm(services.clock, self._catch_up)
        self._is_removed = False
        self._job_at = 0
        """When the latest `PassTime` that was saved from here is due."""
        services.store.subscribe(self._topic, self._hear)

    def close(self) -> None:
        self._catching_up.turn_off()
        self.services.store.unsubscribe(self._topic)

    # What a kind of place supplies

    @staticmethod
    async def interest_in(store: Store, place_id: str, saved: bytes, owner: str) -> Interest | None:
        """Return None if this owner has no part here."""
        return None

    @staticmethod
    @abstractmethod
    async def maker_if_unplayed(store: Store, place_id: str, saved: bytes) -> str | None:
        """Return who made it, if it never had a game and so may give way in a full store."""

    @staticmethod
    @abstractmethod
    async def describe(store: Store, place_id: str, saved: bytes) -> list[str]:
        """Return the lines of `pegbreak show`: all that anyone typed, and no code."""

    @property
    @abstractmethod
    def is_loaded(self) -> bool: ...

    @property
    @abstractmethod
    def is_worth_keeping(self) -> bool:
        """Whether the copy should stay for a while once nobody uses it."""

    @property
    def deadline(self) -> int | None:
        """When it next moves on by itself, whoever is connected."""
        return None

    @property
    def minds_outages(self) -> bool:
        """Whether an outage puts the deadline off, so that one must not go unnoticed."""
        return True

    @property
    def spectators(self) -> int:
        return self.audience.count(None)

    @abstractmethod
    def knows(self, owner: str) -> bool:
        """Whether this owner has a part here, and so enters as more than a spectator."""

    @abstractmethod
    async def give_up(self, owner: str) -> None:
        """Save that this owner has left."""

    @abstractmethod
    async def drop_name(self, owners: Collection[str]) -> None:
        """Save the place without a player's name."""

    def on_arrival(self, connection: Connection) -> None:
        return

    def on_departure(self, connection: Connection) -> None:
        return

    def plan(self) -> None:
        """Set the timers by which those who are here see deadlines come."""
        return

    @abstractmethod
    def _hear(self, news: News) -> None: ...

    @abstractmethod
    async def _reload(self) -> None:
        """Bring the copy up to date, or refuse if there is no such place."""

    def _overdue(self, now: int) -> Change | None:
        """Decide what time alone has brought about."""
        return None

    # What all places do alike

    @property
    def outages(self) -> Outages:
        return self.services.uptime.outages_of(self.id)

    @property
    def can_save(self) -> bool:
        return self.services.uptime.knows_of(self.id)

    async def owner_for(self, connection: Connection) -> str:
        """Return the owner under which a connection's person has a part here, or would get one."""
        if len(owners := connection.owners) > 1:
            await self.read()
            return next(filter(self.knows, owners), connection.owner)
        return connection.owner

    async def read(self) -> None:
        """Bring the copy up to date, and save whatever is overdue."""
        await self._decide(lambda _now: None)

    async def change(self, decide: Decide) -> None:
        """Save whatever is overdue, and then what is decided."""
        if not await self._decide(decide):
            await self.confirm()

    async def confirm(self) -> None:
        """Finish what an earlier try of a command may have left undone, before a repeat's ack."""
        await self.services.store.wait_for_replicas(place_key(self.id))

    async def save(self, change: Change) -> bool:
        """Save a change with the work that it brings about, and begin that work."""
        due = self.services.due
        planned = due.plan(self.id, change.facts) if change.facts else []
        jobs = [each.job for each in planned]
        if later := self._job_for(*change.deadlines):
            jobs.append(later)
        try:
            saved = await change.write(jobs)
        except DamagedStoreError:
            with naming_damage(self.id):
                raise
        except StoreError:
            # The write may have landed all the same, and then it must be pushed.
            self.catch_up()
            raise
        if saved and later:
            self._job_at = later.at
            if self.minds_outages:
                self.services.uptime.needed_until(later.at)
        if saved and planned:
            await due.begin(planned)
        return saved

    def catch_up(self, at: int = 0) -> None:
        """Read the place again at that time, or as soon after as the store answers."""
        self._catching_up.ring_by(at)

    async def _catch_up(self) -> None:
        with suppress(Refusal):
            await self.read()
            self.plan()

    def _on_rewound(self) -> None:
        """The place expired, or the store went back to a backup.

        Clients ignore an older version unless it answers a join, so they must join again.
        """
        self._job_at = 0
        self.audience.drop()

    async def _decide(self, decide: Decide) -> bool:
        """Return whether the decision saved anything."""
        uptime, clock = self.services.uptime, self.services.clock
        was_asked = False

        def step() -> Saving | None:
            nonlocal was_asked
            was_asked, now = False, clock.now()
            if not self.is_loaded or (can_save and not self.can_save):
                return None
            if can_save and (overdue := self._overdue(now)):
                return self.save(overdue)
            was_asked, change = True, decide(now)
            if change and not can_save:
                raise StoreError("it takes no writes")
            return change and self.save(change)

        while not was_asked:
            # A store that is full can still be read, but during an outage nothing falls due.
            can_save = self.can_save or (await uptime.catch_up() and self.can_save)
            async with self._turn:
                saved = await decide_and_save(step, self._reload_or_name)
        return saved

    async def _reload_or_name(self) -> None:
        try:
            with naming_damage(self.id):
                await self._reload()
        except Refusal as refusal:
            if refusal.reason is Reason.PLACE_REMOVED:
                self._on_removed()
            raise

    def _on_removed(self) -> None:
        """Everyone is told, and then has to join again, which is refused with the reason."""
        if self.audience and not self._is_removed:
            self._is_removed = True
            self.audience.push_to_all(PlaceRemoved(self.id))
            self.services.clock.call_later(_LAST_WORDS_SECONDS, self.audience.drop)

    def _job_for(self, before: int | None, deadline: int | None) -> Job | None:
        """A job that comes too early puts itself off, so only a sooner deadline needs another."""
        # Until a job has been saved from here, none may have been: earlier releases had none.
        if deadline is None or (self._job_at and before is not None and before <= deadline):
            return None
        if self.services.clock.now() + SOONEST_MS < self._job_at <= deadline:
            return None
        return self.services.due.job_for(self.id, PassTime(self.kind, self.id), deadline)
