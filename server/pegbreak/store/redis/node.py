"""One Redis server, with one connection for batches of commands and one for subscriptions."""

from collections.abc import Awaitable, Iterable
from itertools import islice
from typing import Any

from pegbreak.store.base import Slots
from pegbreak.store.redis.address import Address
from pegbreak.store.redis.pipeline import Pipeline, Request
from pegbreak.store.redis.servers import Command
from pegbreak.store.redis.subscriptions import IsIdle, OnMessage, Subscriptions


class Node:
    """By itself it is the `Servers` of a plain Redis. A `Cluster` has one for each primary."""

    def __init__(self, pipeline: Pipeline, subscriptions: Subscriptions) -> None:
        self.pipeline = pipeline
        self.subscriptions = subscriptions

    @classmethod
    def at(
        cls, address: Address, wait_replicas: int | None, on_message: OnMessage, is_idle: IsIdle
    ) -> "Node":
        return cls(
            Pipeline(address.new_connection(), wait_replicas, in_cluster=False),
            Subscriptions(address.new_connection(), on_message, is_idle),
        )

    @property
    def failures(self) -> int:
        return self.pipeline.failures

    @property
    def cli_options(self) -> str:
        return self.pipeline.cli_options

    @property
    def primaries(self) -> list["Node"]:
        return [self]

    async def open(self) -> None:
        await self.ask(("PING",))

    async def close(self) -> None:
        await self.pipeline.close()
        await self.subscriptions.stop()

    def ask(self, command: Command) -> Awaitable[Any]:
        return self.pipeline.ask(Request(command))

    def save(self, command: Command, channel: str | None = None) -> Awaitable[Any]:
        return self.pipeline.ask(Request(command, is_save=True))

    def may_wait(self, key: str) -> bool:
        return self.pipeline.may_wait

    def tell(self, command: Command) -> None:
        self.pipeline.tell(Request(command))

    def one_on_each(self, keys: Iterable[str]) -> list[str]:
        return list(islice(keys, 1))

    def slots_beside(self, key: str) -> list[Slots]:
        return []

    def subscribe(self, channel: str) -> None:
        self.subscriptions.add(channel)

    def unsubscribe(self, channel: str) -> None:
        self.subscriptions.remove(channel)

    def is_subscribed(self, channel: str) -> bool:
        return channel in self.subscriptions.active

    def resubscribe(self) -> None:
        self.subscriptions.reconnect()
