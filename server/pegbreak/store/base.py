"""What every store offers."""

from typing import Protocol


class StoreError(Exception):
    """The store did not answer. A write may or may not have landed."""


class Listener(Protocol):
    """Hears what happens in the rooms that this process follows."""

    def on_saved(self, room_id: str, document: bytes) -> None:
        """A version was saved, perhaps by this very process."""

    def on_note(self, room_id: str, note: bytes) -> None:
        """Another process sent something that is not worth saving."""

    def on_following(self, room_id: str) -> None:
        """News flows from now on. Anything earlier may have been missed."""


class Store(Protocol):
    @property
    def description(self) -> str:
        """Which store this is, for the operator. It holds no password."""

    @property
    def failures(self) -> int:
        """How many operations have failed since the store was made."""

    async def open(self, listener: Listener) -> None: ...

    async def close(self) -> None: ...

    async def check(self) -> None:
        """Raise StoreError unless the store can take a write."""

    async def load(self, room_id: str) -> bytes | None: ...

    async def save(self, room_id: str, expected: bytes | None, document: bytes, ttl: int) -> bool:
        """Save for `ttl` seconds and tell the followers, if the store still holds `expected`.

        Repeating a save that landed is harmless, and answers True again.
        """

    async def count(self) -> int:
        """Return about how many rooms there are."""

    async def secret_key(self) -> bytes:
        """Return the store's own random key, which is made when it is first asked for."""

    def follow(self, room_id: str) -> None: ...

    def unfollow(self, room_id: str) -> None: ...

    def send_note(self, room_id: str, note: bytes, *, even_if_alone: bool = False) -> None:
        """Pass a note to the other processes that follow the room, with no promise of arrival.

        A store may spare itself a note that nobody else seems to follow. A process that is just
        leaving can be mistaken about that, and says `even_if_alone`.
        """

    def advertise(self, room_id: str, ttl: int) -> None:
        """Put a room among the advertised for `ttl` seconds, with no promise either."""

    async def advertised(self, limit: int) -> list[str]:
        """Return the ids of the rooms that were advertised most recently."""
