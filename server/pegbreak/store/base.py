"""What a store offers. SQLite and Redis each have all of it.

Whatever is awaited may raise StoreError. A call that is not awaited may fail in silence. Repeating
a save that landed is harmless, and answers the same.
"""

import secrets
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable, Sequence
from typing import Literal, NamedTuple, Protocol

from pegbreak.common.errors import StoreError
from pegbreak.store.keys import SECRET, Key
from pegbreak.store.saving import Saving, decide_and_save

LOST = b"lost to damage"
"""Stands for a document that could not be rescued, so that it reads as damaged, not as expired."""

AFTER_EVERY_SAVE = 2**31
"""A revision with which `Groups.changes` reads no member."""

Slots = tuple[int, int]
"""The first and the last of a range of a cluster's slots."""


class ForgetfulError(StoreError):
    """Says how the store can lose what it has saved, and how to mend that."""


class JobId(NamedTuple):
    place: str
    """The id of the place with which the job is saved."""
    name: str


class Job(NamedTuple):
    id: JobId
    at: int
    """From when any process may take it, in milliseconds since the epoch."""
    work: bytes


class Jobs(Protocol):
    """Work that is kept until it is finished. A save can bring jobs, which land only with it."""

    async def add(self, job: Job) -> None:
        """Keep a job that comes with no save, unless there is one with its id."""

    async def take(self, now: int, until: int, most: int) -> tuple[list[JobId], int | None]:
        """Put the earliest due jobs off until then. Return them, and when the next one is due."""

    async def load(self, job: JobId) -> bytes | None:
        """Return its work, or None if it is finished or its save never landed."""

    def put_off(self, job: JobId, until: int) -> None: ...

    async def finish(self, job: JobId) -> None: ...

    def everything(self) -> AsyncIterator[Job]: ...


class Member(NamedTuple):
    name: str
    number: int
    """By order of arrival in the group, from 1."""
    revision: int
    """The group's, when this document was saved."""
    document: bytes


class Changes(NamedTuple):
    """A group at one instant."""

    head: bytes
    revision: int
    """It grows with each save of a member."""
    members: list[Member]


class Groups(Protocol):
    """A place's document, its head, with any number of members, which expire with it."""

    async def save_head(
        self,
        group: str,
        expected: bytes | None,
        head: bytes,
        ttl: int,
        revision: int | None = None,
        jobs: Sequence[Job] = (),
    ) -> bool:
        """Save if the store still holds `expected`, and is still at `revision` if one is given."""

    async def save_member(
        self,
        group: str,
        head: bytes,
        name: str,
        expected: bytes | None,
        document: bytes,
        most: int,
        jobs: Sequence[Job] = (),
        instead_of: Member | None = None,
    ) -> Member | None:
        """Save if the store still holds `head` and `expected`.

        A newcomer needs room among `most`, or else takes the number of `instead_of`, which is
        deleted if it is unchanged.
        """

    async def member(self, group: str, name: str) -> bytes | None:
        """Return one member's document."""

    async def changes(self, group: str, since: int) -> Changes | None:
        """Return the head, and the members that were saved after that revision."""


class TallyEntry(NamedTuple):
    tally: str
    name: str
    value: int
    ttl: int


class Tallies(Protocol):
    """Counts of values, to which each name can add only one."""

    async def enter(self, tally: str, name: str, value: int, ttl: int) -> bool:
        """Count a value from 0 up, and return False if this name has given one already."""

    async def counts(self, tally: str, values: int) -> list[int]:
        """Return how many gave 0, how many 1, and so on for this many values."""

    def everything(self) -> AsyncIterator[TallyEntry]: ...


class Lists(Protocol):
    """Named lists of places' ids, in which each entry lapses."""

    def put(self, list_name: str, place_id: str, until: int) -> None:
        """Keep an entry until that time, in milliseconds since the epoch. 0 takes it off."""

    async def latest(self, list_name: str, most: int) -> list[tuple[str, int]]:
        """Return the entries that will last longest, each with its time."""


class LogEntry(NamedTuple):
    name: str
    document: bytes
    rank: int = 0
    """It takes the place of a namesake only if that has a lower rank."""
    time: int | None = None
    """Of the entries that have one, a log keeps only the latest."""


class LogPage(NamedTuple):
    entries: list[LogEntry]
    last: int
    """The number of the last entry."""
    more: bool


ENTRY_BYTES = 300
"""About what a store spends on an entry, beside its name and document."""
PAGE_BYTES = 200_000


class Logs(Protocol):
    """Named entries, numbered as they arrive. Each change is announced on the log's topic.

    Numbers follow the clock, so a store that has gone back to a backup gives none out again.
    """

    async def append(self, log: str, entries: Sequence[LogEntry], most: int, ttl: int) -> int:
        """Keep `most` of those that have a time. Return about how many bytes were added."""

    async def read(self, log: str, after: int) -> LogPage:
        """Return the entries after that number, up to about `PAGE_BYTES` of them."""

    async def number_of(self, log: str, name: str) -> int | None: ...

    def renew(self, log: str, ttl: int) -> None: ...

    async def delete(self, log: str) -> None: ...

    def everything(self) -> AsyncIterator[tuple[str, int]]:
        """Yield, at least once, each log's name and the seconds until it expires."""


async def pages_of(logs: Logs, log: str) -> AsyncIterator[list[LogEntry]]:
    page = LogPage([], 0, more=True)
    while page.more and (page := await logs.read(log, page.last)).entries:
        yield page.entries


class Space(NamedTuple):
    used_bytes: int
    share: float
    """Of the disk or memory that it may use, from 0 to 1."""


class News(NamedTuple):
    """What a topic's subscriber hears.

    - `saved`: the document with the topic's key, perhaps by this very process.
    - `head`, `member`: that part of the group, or an entry of the log, was saved. They are empty.
    - `note`: what another process published.
    - `missed`: news flows from now on, but anything earlier may have been lost.
    """

    kind: Literal["saved", "head", "member", "note", "missed"]
    content: bytes = b""


class Store(ABC):
    description: str
    """Which store this is, for the operator. It holds no password."""
    groups: Groups
    jobs: Jobs
    lists: Lists
    logs: Logs
    tallies: Tallies
    is_shared: bool
    """Whether other processes may be using it."""
    is_idle = False
    """Set while nobody plays, so that a store which is billed by the command checks less often."""

    @abstractmethod
    async def open(self) -> None: ...

    @abstractmethod
    async def close(self) -> None: ...

    @abstractmethod
    async def check(self) -> None:
        """Raise StoreError unless the store can take a write, and pass on the news of it."""

    @abstractmethod
    async def require_durable(self) -> None:
        """Raise ForgetfulError if a restart, or running full, can lose what was saved."""

    @abstractmethod
    async def space(self) -> Space: ...

    @abstractmethod
    async def slots_away(self) -> list[Slots]:
        """Return the parts of a cluster that take no saves now. Other stores have no parts."""

    @property
    @abstractmethod
    def failures(self) -> int:
        """How many operations have failed since the store was made."""

    @abstractmethod
    async def time(self) -> int | None:
        """Return milliseconds since the epoch, if the store has a clock of its own."""

    # Documents

    @abstractmethod
    async def load(self, key: Key) -> bytes | None: ...

    @abstractmethod
    async def save(
        self,
        key: Key,
        expected: bytes | None,
        document: bytes,
        ttl: int | None,
        jobs: Sequence[Job] = (),
    ) -> bool:
        """Save for `ttl` seconds if the store still holds `expected`, and return whether it did."""

    @abstractmethod
    async def delete(self, key: Key, expected: bytes) -> bool:
        """Delete a document, with any members, if the store still holds `expected`."""

    @abstractmethod
    async def supplant(self, place_id: str, document: bytes, ttl: int) -> None:
        """Put a document in the place of whatever is there, and delete any members.

        Subscribers hear `missed` within about a second, even in another process on SQLite.
        """

    @abstractmethod
    async def wait_for_replicas(self, key: Key) -> None:
        """Return once all that was saved under this key would outlive a failover.

        A command that is sent again may find its work done by a save that never got that far.
        """

    @abstractmethod
    async def time_to_live(self, key: Key) -> float:
        """Return the seconds until a document expires, or 0 if there is none."""

    @abstractmethod
    def all_keys(self) -> AsyncIterator[Key]:
        """Yield, at least once, the key of each document that expires, or just has."""

    @abstractmethod
    async def count(self) -> int:
        """Return about how many places there are."""

    async def update(
        self, key: Key, change: Callable[[bytes | None], bytes | None], ttl: int | None
    ) -> None:
        """Save what `change` makes of a document, unless that is None. A lost race asks again."""
        held: bytes | None = None
        is_loaded = False

        async def reload() -> None:
            nonlocal held, is_loaded
            held, is_loaded = await self.load(key), True

        def decide() -> Saving | None:
            document = change(held) if is_loaded else None
            return None if document is None else self.save(key, held, document, ttl)

        await decide_and_save(decide, reload)

    async def secret_key(self, first: bytes | None = None) -> bytes:
        """Return the store's own random key, which is made when it is first asked for."""
        while (held := await self.load(SECRET)) is None:
            await self.save(SECRET, None, first or secrets.token_bytes(32), None)
        await self.wait_for_replicas(SECRET)
        return held

    # Topics

    @abstractmethod
    def subscribe(self, topic: Key, hear: Callable[[News], None]) -> None:
        """A topic has one subscriber in a process."""

    @abstractmethod
    def unsubscribe(self, topic: Key) -> None: ...

    @abstractmethod
    def publish(self, topic: Key, note: bytes, *, even_if_alone: bool = False) -> None:
        """Pass a note to the other processes that subscribe, with no promise of arrival.

        It may be skipped if no other process seems to. A sender that is about to unsubscribe can
        upset that count, so it passes `even_if_alone`.
        """
