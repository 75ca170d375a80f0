"""Each person's history: a log of their games, of deletions, and of small named values.

Entries merge by rank alone, so appending twice, or in any order, gives the same history.
"""

from collections.abc import AsyncIterator, Callable, Sequence
from typing import Literal

from pegbreak.common.clock import Clock
from pegbreak.common.durations import DAY
from pegbreak.common.tasks import SharedCall
from pegbreak.config import Limits
from pegbreak.core import log_entries
from pegbreak.core.due import DueWork, Work
from pegbreak.core.people import Joined, People
from pegbreak.core.person import Person
from pegbreak.store.base import LogEntry, Store, pages_of
from pegbreak.store.keys import LOG, Key

MOST_GAMES = 10_000
TTL = 400 * DAY
_MOST_SHARE = 0.75
"""Of the store's disk or memory. The rest is kept for play."""
_MEASURE_SECONDS = 10

Changed = Literal["history", "places"]


class MergeHistory(Work, frozen=True):
    kind = "merge-history"
    person: str


class Histories:
    def __init__(
        self, store: Store, clock: Clock, limits: Limits, people: People, due: DueWork
    ) -> None:
        self._store = store
        self._logs = store.logs
        self._clock = clock
        self._most_bytes = limits.history_bytes
        self._people = people
        self._followers: dict[str, Callable[[Changed], None]] = {}
        self._fullness = 0.0
        self._measure_at = 0.0
        self._measure = SharedCall(self._measure_now)
        due.when(Joined, lambda fact: [MergeHistory(fact.person)])
        due.handle(MergeHistory, self._merge)

    async def append(self, owner: str, entries: Sequence[LogEntry]) -> tuple[Person, int]:
        """Return whose history got them, and about how many bytes that took.

        Looking only afterwards whose log it was costs no more, and loses nothing to a link.
        """
        added = await self._logs.append(owner, entries, MOST_GAMES, TTL)
        if (person := await self._people.find(owner)).id != owner:
            person, added = await self.append(person.id, entries)
            await self._merge(MergeHistory(owner))
        self._tell(owner, "history")
        return person, added

    async def has(self, person: str, game: str) -> bool:
        """Whether it has this game, or had it and it was deleted."""
        return await self._logs.number_of(person, log_entries.game_name(game)) is not None

    async def value(self, person: str, name: str) -> log_entries.Value | None:
        name = log_entries.value_name(name)
        if (number := await self._logs.number_of(person, name)) is None:
            return None
        page = await self._logs.read(person, number - 1)
        found = log_entries.unpack(entry for entry in page.entries if entry.name == name).values
        return found[0] if found else None

    async def ids(self, person: str) -> AsyncIterator[str]:
        """Yield those of its games, and of the games that were deleted."""
        async for entries in pages_of(self._logs, person):
            for game in log_entries.ids_in(entries):
                yield game

    async def erase(self, person: Person) -> None:
        for owner in person.owners:
            await self._logs.delete(owner)

    async def fullness(self) -> float:
        """Return how near the store is to where histories must stop growing, which is at 1."""
        if self._clock.monotonic() >= self._measure_at:
            await self._measure()
        return self._fullness

    def follow(self, person: str, on_change: Callable[[Changed], None]) -> None:
        """A history has one follower in a process."""
        self._followers[person] = on_change
        self._store.subscribe(
            Key(LOG, person), lambda news: on_change("places" if news.kind == "note" else "history")
        )

    def unfollow(self, person: str) -> None:
        del self._followers[person]
        self._store.unsubscribe(Key(LOG, person))

    def tell_of_places(self, person: Person) -> None:
        """Let their other devices know that they have entered or left a place."""
        if len(person.devices) > 1:
            self._store.publish(Key(LOG, person.id), b"")
            self._tell(person.id, "places")

    def _tell(self, person: str, changed: Changed) -> None:
        if follower := self._followers.get(person):
            follower(changed)

    async def _merge(self, work: MergeHistory) -> None:
        if (elder := (await self._people.find(work.person)).id) != work.person:
            async for entries in pages_of(self._logs, work.person):
                await self.append(elder, entries)
            await self._logs.delete(work.person)

    async def _measure_now(self) -> None:
        space = await self._store.space()
        self._fullness = max(space.used_bytes / self._most_bytes, space.share / _MOST_SHARE)
        self._measure_at = self._clock.monotonic() + _MEASURE_SECONDS
