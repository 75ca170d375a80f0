"""Groups, for parties, and tallies, for daily results. A store without them serves rooms."""

from typing import NamedTuple, Protocol, runtime_checkable


class Member(NamedTuple):
    name: str
    number: int
    """By order of arrival in the group, from 1. It never changes."""
    revision: int
    """The group's, when this document was saved."""
    document: bytes


class Changes(NamedTuple):
    """A group at one instant."""

    head: bytes
    revision: int
    """It grows with each save of a member."""
    members: list[Member]


class Watcher(Protocol):
    """Hears that a group has changed, perhaps by this very process, but not how."""

    def on_head_saved(self) -> None: ...

    def on_member_saved(self) -> None: ...

    def on_watching(self) -> None:
        """News flows from now on. Anything earlier may have been missed."""


class Groups(Protocol):
    """A head document with any number of members, which expire with it. All are opaque.

    The head is one of the store's `Documents`, so a group counts as one room, and no room has its
    id. Repeating a save that landed is harmless, and answers the same. Each call may raise
    StoreError.
    """

    async def save_head(
        self, group: str, expected: bytes | None, head: bytes, ttl: int, revision: int | None = None
    ) -> bool:
        """Save if the store still holds `expected`, and is still at `revision` if one is given."""

    async def save_member(
        self, group: str, head: bytes, name: str, expected: bytes | None, document: bytes, most: int
    ) -> Member | None:
        """Save if the store still holds `head` and `expected`, all in one step.

        A new member is saved only if the group has fewer than `most`.
        """

    async def changes(self, group: str, since: int) -> Changes | None:
        """Return the head, and the members that were saved after that revision."""

    def watch(self, group: str, watcher: Watcher) -> None: ...

    def unwatch(self, group: str) -> None: ...


class Say(NamedTuple):
    """One name's entry in a tally, as the arguments of `Tallies.enter`."""

    tally: str
    name: str
    value: int
    ttl: int


class Tallies(Protocol):
    """Counts of values, to which each name can add only one. They are not rooms."""

    async def enter(self, tally: str, name: str, value: int, ttl: int) -> bool:
        """Count a value from 0 up, and return False if this name has given one already."""

    async def counts(self, tally: str, values: int) -> list[int]:
        """Return how many gave 0, how many 1, and so on for this many values."""


@runtime_checkable
class HoldsCrowds(Protocol):
    @property
    def groups(self) -> Groups: ...

    @property
    def tallies(self) -> Tallies: ...
