"""Keeps Redis subscriptions alive, and says each time that one begins.

redis-py's own PubSub dies, or subscribes again in silence, when Redis restarts. Either way the
rooms would not learn that they missed something.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

from redis.asyncio.connection import AbstractConnection
from redis.exceptions import RedisError

PING_SECONDS = 3.0
RETRY_SECONDS = 0.25

log = logging.getLogger(__name__)


class Subscriptions:
    def __init__(
        self,
        connection: AbstractConnection,
        on_subscribed: Callable[[str], None],
        on_message: Callable[[str, bytes], None],
    ) -> None:
        self._connection = connection
        self._on_subscribed = on_subscribed
        self._on_message = on_message
        self._channels: set[str] = set()
        self.active: set[str] = set()
        """The channels that Redis has confirmed."""
        self._requests: list[tuple[str, ...]] = []
        self._has_requests = asyncio.Event()
        self._heard = False

    def start(self) -> None:
        self._task = asyncio.create_task(self._stay_connected())

    async def stop(self) -> None:
        self._task.cancel()
        with suppress(asyncio.CancelledError):
            await self._task

    def add(self, channel: str) -> None:
        self._channels.add(channel)
        self._request("SUBSCRIBE", channel)

    def remove(self, channel: str) -> None:
        self._channels.discard(channel)
        self.active.discard(channel)
        self._request("UNSUBSCRIBE", channel)

    def _request(self, *command: str) -> None:
        self._requests.append(command)
        self._has_requests.set()

    async def _stay_connected(self) -> None:
        while True:
            self._requests = [("SUBSCRIBE", channel) for channel in self._channels]
            self._has_requests.set()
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
            await asyncio.sleep(RETRY_SECONDS)

    async def _write(self) -> None:
        while await self._has_requests.wait():
            self._has_requests.clear()
            requests, self._requests = self._requests, []
            if not self._connection.is_connected:
                # Sending would reconnect by itself, with no subscriptions.
                raise ConnectionError
            if requests:
                await self._connection.send_packed_command(self._connection.pack_commands(requests))

    async def _read(self) -> None:
        while True:
            reply = await self._connection.read_response()
            self._heard = True
            match reply:
                case [b"message", channel, message]:
                    self._on_message(channel.decode(), message)
                case [b"subscribe", channel, _] if channel.decode() in self._channels:
                    self.active.add(channel.decode())
                    self._on_subscribed(channel.decode())

    async def _ping(self) -> None:
        """Notice a connection that was cut with no word from the other end."""
        while True:
            self._heard = False
            self._request("PING")
            await asyncio.sleep(PING_SECONDS)
            if not self._heard:
                raise TimeoutError
