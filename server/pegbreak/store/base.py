"""What a store offers, as small interfaces. Each user asks only for those that it needs."""

from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Protocol, runtime_checkable

CARD = "_"
"""A document whose id starts with this is not a room. Room ids sort before it."""


class StoreError(Exception):
    """The store did not answer. A write may or may not have landed."""


class Documents(Protocol):
    """Opaque documents that expire: rooms and cards, by id. Each call may raise StoreError."""

    @property
    def failures(self) -> int:
        """How many operations have failed since the store was made."""

    async def check(self) -> None:
        """Raise StoreError unless the store can take a write, and pass on the news of it."""

    async def load(self, room_id: str) -> bytes | None: ...

    async def save(self, room_id: str, expected: bytes | None, document: bytes, ttl: int) -> bool:
        """Save for `ttl` seconds if the store still holds `expected`, and return whether it did.

        The bus announces the save. Repeating one that landed is harmless, and answers True again.
        """

    async def count(self) -> int:
        """Return about how many rooms there are."""

    async def secret_key(self) -> bytes:
        """Return the store's own random key, which is made when it is first asked for."""


class Listener(Protocol):
    """Hears from the bus what happens in the rooms that this process follows."""

    def on_saved(self, room_id: str, document: bytes) -> None:
        """A version was saved, perhaps by this very process."""

    def on_note(self, room_id: str, note: bytes) -> None:
        """Another process sent something that is not worth saving."""

    def on_following(self, room_id: str) -> None:
        """News flows from now on. Anything earlier may have been missed."""


class Bus(Protocol):
    """Carries a room's news, which is saves and notes, to each process that follows the room."""

    def follow(self, room_id: str) -> None: ...

    def unfollow(self, room_id: str) -> None: ...

    def send_note(self, room_id: str, note: bytes, *, even_if_alone: bool = False) -> None:
        """Pass a note to the other processes that follow the room, with no promise of arrival.

        The bus may skip a note if no other process seems to follow the room. A sender that is
        about to unfollow can upset that count, so it passes `even_if_alone`.
        """


class Directory(Protocol):
    """The ids of the rooms that anyone may find. An entry lapses unless it is renewed."""

    def advertise(self, room_id: str, ttl: int) -> None:
        """Enter a room for `ttl` seconds. This does not wait, and may fail in silence."""

    async def advertised(self, limit: int) -> list[str]:
        """Return the ids of the rooms whose entries will last longest."""


@runtime_checkable
class Logbook(Protocol):
    """One opaque record that all processes share. It is not a room, and does not expire.

    A store need not have one: `fallback.py` then keeps the record among its documents.
    """

    async def load_record(self) -> bytes | None: ...

    async def save_record(self, expected: bytes | None, record: bytes) -> bool:
        """Save if the store still holds `expected`, as `Documents.save` does, but unannounced."""


@runtime_checkable
class Inventory(Protocol):
    """What documents there are, and for how long. A store need not have one."""

    def ids(self) -> AsyncIterator[str]:
        """Yield the id of each document at least once, without holding up other work."""

    async def time_to_live(self, room_id: str) -> float:
        """Return the seconds until a document expires, or 0 if there is none."""


@runtime_checkable
class Replicated(Protocol):
    """A store whose saves count only once replicas have them."""

    async def settle(self, room_id: str) -> None:
        """Return once the replicas have all that was saved under this id, or raise StoreError.

        A command that is sent again may find its work done by a save that never counted.
        """


Settle = Callable[[str], Awaitable[None]]


class Store(Documents, Bus, Directory, Protocol):
    """Documents, bus and directory, opened and closed together. Only `app.py` sees this."""

    @property
    def description(self) -> str:
        """Which store this is, for the operator. It holds no password."""

    async def open(self, listener: Listener) -> None: ...

    async def close(self) -> None: ...
