"""What one Redis and a cluster both offer to the rest of this package."""

from collections.abc import Awaitable, Iterable, Sequence
from typing import Any, Protocol

from pegbreak.store.base import Slots

Command = tuple[str | bytes | float, ...]
"""A lost connection sends it again, so running it twice must be harmless."""

LOOK_AGAIN = b""
"""Stands in for the messages of a channel that may have been missed."""


class Primary(Protocol):
    @property
    def cli_options(self) -> str:
        """How redis-cli reaches it."""

    def ask(self, command: Command) -> Awaitable[Any]:
        """Answer with the reply, or raise StoreError."""


class Servers(Protocol):
    """Each command goes to the server that has its first key."""

    @property
    def failures(self) -> int: ...

    @property
    def primaries(self) -> Sequence[Primary]: ...

    async def open(self) -> None: ...

    async def close(self) -> None: ...

    def ask(self, command: Command) -> Awaitable[Any]: ...

    def save(self, command: Command, channel: str | None = None) -> Awaitable[Any]:
        """Ask, and wait until enough replicas have what the command wrote.

        Redis waits only for a connection's own writes, so a command that finds its work done must
        still write something. `channel` is where the command announces itself.
        """

    def may_wait(self, key: str) -> bool:
        """Whether a save of this key may wait for a replica."""

    def tell(self, command: Command) -> None:
        """Run a command whose outcome does not matter."""

    def one_on_each(self, keys: Iterable[str]) -> list[str]:
        """Pick one of these keys for each primary."""

    def slots_beside(self, key: str) -> list[Slots]:
        """Return all the slots of the primary that has this key."""

    def subscribe(self, channel: str) -> None: ...

    def unsubscribe(self, channel: str) -> None: ...

    def is_subscribed(self, channel: str) -> bool:
        """Whether Redis has confirmed it."""

    def resubscribe(self) -> None:
        """Find the servers afresh, for the subscriptions may be on the wrong ones."""
