"""Keeps the subscriptions at one Redis server alive, and says each time that one begins.

redis-py's own PubSub dies, or subscribes again in silence, when Redis restarts. Either way the
subscribers would not learn that they missed something.
"""

import asyncio
import logging
from collections.abc import Callable

from redis.asyncio.connection import AbstractConnection
from redis.exceptions import MovedError, RedisError

from pegbreak.store.redis.servers import LOOK_AGAIN

PING_SECONDS = 3.0
RETRY_SECONDS = 0.25
IDLE_SECONDS = 60.0
"""Between checks while nobody plays."""

OnMessage = Callable[[str, bytes], None]
IsIdle = Callable[[], bool]

log = logging.getLogger(__name__)


class Subscriptions:
    def __init__(
        self,
        connection: AbstractConnection,
        on_message: OnMessage,
        is_idle: IsIdle,
        on_misplaced: Callable[[], None] | None = None,
    ) -> None:
        """Give `on_misplaced` in a cluster, to hear when a channel may belong to another node."""
        self._connection = connection
        self._on_message = on_message
        self._is_idle = is_idle
        self._on_misplaced = on_misplaced or (lambda: None)
        self._prefix = "S" if on_misplaced else ""
        self._channels: set[str] = set()
        self.active: set[str] = set()
        """The channels that Redis has confirmed."""
        self._requests: list[tuple[str, ...]] = []
        self._has_requests = asyncio.Event()
        self._heard = False
        self._must_reconnect = False
        self._task: asyncio.Task[None] | None = None

    async def stop(self) -> None:
        # Python 3.11 can lose a cancellation that meets a failure or a timeout.
        self._channels.clear()
        self.reconnect()
        if task := self._task:
            task.cancel()
            await asyncio.wait([task])

    def add(self, channel: str) -> None:
        self._channels.add(channel)
        self._request(f"{self._prefix}SUBSCRIBE", channel)
        if self._task is None:
            self._task = asyncio.create_task(self._stay_connected())

    def remove(self, channel: str) -> None:
        self._channels.discard(channel)
        self.active.discard(channel)
        self._request(f"{self._prefix}UNSUBSCRIBE", channel)

    def reconnect(self) -> None:
        self._must_reconnect = True
        self._has_requests.set()

    def _request(self, *command: str) -> None:
        self._requests.append(command)
        self._has_requests.set()

    async def _stay_connected(self) -> None:
        while self._channels:
            self._requests = [(f"{self._prefix}SUBSCRIBE", channel) for channel in self._channels]
            self._has_requests.set()
            self._must_reconnect = False
            try:
                async with asyncio.timeout(PING_SECONDS):
                    await self._connection.connect()  # type: ignore[no-untyped-call]
                async with asyncio.TaskGroup() as tasks:
                    for job in (self._write, self._read, self._ping):
                        tasks.create_task(job())
            except* (RedisError, OSError) as errors:
                log.debug("Lost the subscriptions: %r", errors.exceptions[0])
            except* Exception:
                log.exception("Unexpected fault in the subscriptions")
            finally:
                self.active.clear()
                await self._connection.disconnect(nowait=True)
            self._on_misplaced()
            await asyncio.sleep(RETRY_SECONDS)
        self._task = None

    async def _write(self) -> None:
        while await self._has_requests.wait():
            self._has_requests.clear()
            requests, self._requests = self._requests, []
            # Sending on a closed connection would open it again, with no subscriptions.
            if self._must_reconnect or not self._connection.is_connected:
                raise ConnectionError
            if requests:
                await self._connection.send_packed_command(self._connection.pack_commands(requests))

    async def _read(self) -> None:
        while True:
            try:
                reply = await self._connection.read_response()
            except MovedError:
                self._on_misplaced()
                continue
            self._heard = True
            match reply:
                case [b"message" | b"smessage", name, message] if name.decode() in self._channels:
                    self._on_message(name.decode(), message)
                case [b"subscribe" | b"ssubscribe", name, _] if name.decode() in self._channels:
                    self.active.add(name.decode())
                    self._on_message(name.decode(), LOOK_AGAIN)
                case [b"sunsubscribe", name, _] if name.decode() in self.active:
                    # Redis ends a subscription when its slot moves.
                    self.active.discard(name.decode())
                    self._on_misplaced()

    async def _ping(self) -> None:
        """Notice a connection that was cut with no word from the other end."""
        while True:
            self._heard = False
            self._request("PING")
            await asyncio.sleep(PING_SECONDS)
            if not self._heard:
                raise TimeoutError
            await rest_while(self._is_idle)


async def rest_while(is_idle: IsIdle) -> None:
    for _ in range(round(IDLE_SECONDS)):
        if is_idle():
            await asyncio.sleep(1)
