"""A Redis Cluster, with the two connections of a plain Redis to each of its primaries.

redis-py's cluster client finds the nodes and says which has a key. Commands do not go through its
pools, because WAIT counts only the writes of its own connection, and a dead node must not hold up
the batches of the others.
"""

import asyncio
import logging
from collections.abc import Awaitable, Iterable
from contextlib import suppress
from itertools import groupby
from typing import Any

from redis.asyncio.cluster import RedisCluster
from redis.asyncio.connection import SSLConnection
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.crc import REDIS_CLUSTER_HASH_SLOTS as SLOT_COUNT
from redis.crc import key_slot
from redis.exceptions import AskError, MovedError, RedisClusterException, RedisError

from pegbreak.common.errors import StoreError
from pegbreak.common.tasks import Tasks
from pegbreak.store.base import Slots
from pegbreak.store.batcher import PATIENCE
from pegbreak.store.redis.address import Address
from pegbreak.store.redis.node import Node
from pegbreak.store.redis.pipeline import Pipeline, Redirection, Request
from pegbreak.store.redis.servers import LOOK_AGAIN, Command
from pegbreak.store.redis.subscriptions import IsIdle, OnMessage, Subscriptions

SURVEY_SECONDS = 30.0
"""The longest between two looks at who has which slots. Any trouble brings one at once."""
SURVEY_REST_SECONDS = 0.25
SURVEY_PATIENCE = 1.0
"""Seconds after which a survey asks another node."""
TRY_AGAIN_SECONDS = 0.02

log = logging.getLogger(__name__)


class Cluster:
    def __init__(
        self, address: Address, wait_replicas: int | None, on_message: OnMessage, is_idle: IsIdle
    ) -> None:
        self._is_idle = is_idle
        self._address = address
        self._wait_replicas = wait_replicas
        self._on_message = on_message
        self._client = cluster_client(address)
        self._nodes: dict[tuple[str, int], Node] = {}
        self._homes: dict[str, Node | None] = {}
        """Where each channel is subscribed. Nowhere while its slot has no owner."""
        self._in_doubt = asyncio.Event()
        self._is_closed = False
        self._tasks = Tasks(expected=(StoreError,))

    @property
    def failures(self) -> int:
        return sum(node.failures for node in self._nodes.values())

    @property
    def primaries(self) -> list[Node]:
        return [self._node(each.host, each.port) for each in self._client.get_primaries()]

    async def open(self) -> None:
        await self._survey()
        self._tasks.start(self._keep_surveying())

    async def close(self) -> None:
        # A survey that is cut short would subscribe again. And Python 3.11 can lose a cancellation.
        self._homes.clear()
        self._is_closed = True
        self._tasks.cancel()
        await self._tasks.wait(SURVEY_PATIENCE)
        await asyncio.gather(*(node.close() for node in self._nodes.values()))
        await self._client.aclose()

    def ask(self, command: Command) -> Awaitable[Any]:
        return self._begin(Request(command))

    def save(self, command: Command, channel: str | None = None) -> Awaitable[Any]:
        return self._begin(Request(command, is_save=True), channel)

    def may_wait(self, key: str) -> bool:
        return (owner := self._owner_of(key)) is None or owner.may_wait(key)

    def tell(self, command: Command) -> None:
        request = Request(command)
        self._tasks.start(self._follow(request, self._send(request), None))

    def one_on_each(self, keys: Iterable[str]) -> list[str]:
        return list({self._owner_of(key): key for key in keys}.values())

    def slots_beside(self, key: str) -> list[Slots]:
        owners = self._client.nodes_manager.slots_cache
        names = [owners[slot][0].name if owners.get(slot) else None for slot in range(SLOT_COUNT)]
        wanted = names[key_slot(key.encode())]
        runs = (
            list(run)
            for name, run in groupby(range(SLOT_COUNT), names.__getitem__)
            if name == wanted
        )
        return [(run[0], run[-1]) for run in runs]

    def subscribe(self, channel: str) -> None:
        home, owner = self._homes.get(channel), self._owner_of(channel)
        if home and home is not owner:
            home.unsubscribe(channel)
        if owner and not owner.is_subscribed(channel):
            owner.subscribe(channel)
        self._homes[channel] = owner

    def unsubscribe(self, channel: str) -> None:
        if home := self._homes.pop(channel, None):
            home.unsubscribe(channel)

    def is_subscribed(self, channel: str) -> bool:
        home = self._homes.get(channel)
        return home is not None and home.is_subscribed(channel)

    def resubscribe(self) -> None:
        self._in_doubt.set()

    def _begin(self, request: Request, channel: str | None = None) -> asyncio.Task[Any]:
        """Join a batch at once, so that commands keep their order."""
        return asyncio.create_task(self._follow(request, self._send(request), channel))

    def _send(self, request: Request) -> Awaitable[Any]:
        command = request.command
        node = self._owner_of(str(command[3] if command[0] == b"EVAL" else command[1]))
        return node.pipeline.ask(request) if node else _fail("a slot of the cluster has no node")

    async def _follow(self, request: Request, sent: Awaitable[Any], channel: str | None) -> Any:
        try:
            async with asyncio.timeout(PATIENCE):
                while isinstance(reply := await sent, Redirection):
                    is_moved = isinstance(reply, MovedError)
                    if is_moved:
                        self._in_doubt.set()
                    if isinstance(reply, AskError):
                        request = request._replace(is_asking=not is_moved)
                        sent = self._node(reply.host, reply.port).pipeline.ask(request)
                    else:
                        await asyncio.sleep(TRY_AGAIN_SECONDS)
                        sent = self._send(request := request._replace(is_asking=False))
        except (StoreError, TimeoutError) as error:
            self._in_doubt.set()
            raise StoreError(str(error) or "it did not answer in time") from None
        if request.is_asking and channel:
            # Subscribers stay with the old node until the whole slot has moved.
            self.tell(("SPUBLISH", channel, LOOK_AGAIN))
        return reply

    def _owner_of(self, key: str) -> Node | None:
        with suppress(RedisClusterException):
            if owner := self._client.get_node_from_key(key):
                return self._node(owner.host, owner.port)
        self._in_doubt.set()
        return None

    def _node(self, host: str, port: str | int) -> Node:
        if (place := (host, int(port))) not in self._nodes:
            commands, news = (self._address.new_connection(host=host, port=port) for _ in range(2))
            self._nodes[place] = Node(
                Pipeline(commands, self._wait_replicas, in_cluster=True),
                Subscriptions(
                    news, self._on_message, self._is_idle, on_misplaced=self._in_doubt.set
                ),
            )
        return self._nodes[place]

    async def _keep_surveying(self) -> None:
        while not self._is_closed:
            with suppress(TimeoutError):
                async with asyncio.timeout(SURVEY_SECONDS):
                    await self._in_doubt.wait()
            self._in_doubt.clear()
            before = self._names_of_primaries()
            with suppress(StoreError):
                await self._survey()
            if (after := self._names_of_primaries()) != before:
                log.info("The cluster's primaries are now %s", after)
            await asyncio.sleep(SURVEY_REST_SECONDS)

    async def _survey(self) -> None:
        try:
            await self._client.nodes_manager.initialize()
        except (RedisClusterException, RedisError, OSError) as error:
            raise StoreError(str(error)) from error
        finally:
            for channel in self._homes:
                self.subscribe(channel)

    def _names_of_primaries(self) -> str:
        return ", ".join(sorted(each.name for each in self._client.get_primaries()))


def cluster_client(address: Address) -> RedisCluster:
    options: dict[str, Any] = {
        "port": 6379,
        **address.options,
        "socket_timeout": SURVEY_PATIENCE,
        "socket_connect_timeout": SURVEY_PATIENCE,
        "retry": Retry(NoBackoff(), 0),
        "require_full_coverage": False,
    }
    uses_tls = options.pop("connection_class", None) is SSLConnection
    return RedisCluster(**options, ssl=uses_tls)


async def _fail(why: str) -> None:
    raise StoreError(why)
