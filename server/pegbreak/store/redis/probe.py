"""Finds out whether a game across processes would work on this Redis, and if not, why."""

import asyncio
import logging
import re
import secrets
from contextlib import suppress

from pegbreak.common.errors import StoreError
from pegbreak.common.tasks import SharedCall
from pegbreak.store.base import Slots
from pegbreak.store.redis.channels import Channels
from pegbreak.store.redis.servers import Servers
from pegbreak.store.redis.settings import info
from pegbreak.store.redis.subscriptions import IsIdle, rest_while

WATCH_SECONDS = 2.0
ECHO_TRIES = 15
ECHO_SECONDS = 0.1

_KEYS = [f"pegbreak:checked:{number}" for number in range(256)]
"""Enough to have some on each primary."""
_WRITE = b"return redis.call('SET', KEYS[1], 1, 'EX', 1)"

log = logging.getLogger(__name__)


class _UnheardError(StoreError):
    pass


class Probe:
    def __init__(self, servers: Servers, channels: Channels, is_idle: IsIdle) -> None:
        self._is_idle = is_idle
        self._servers = servers
        self._channels = channels
        self._key = f"pegbreak:echo:{secrets.token_hex(8)}"
        self._heard = asyncio.Event()
        self._echo = SharedCall(self._send_until_heard)
        self._watching: asyncio.Task[None] | None = None

    async def start(self, *, expects_cluster: bool) -> None:
        """Raise StoreError for a mistake that will not pass."""
        if not expects_cluster and await self._is_part_of_a_cluster():
            raise StoreError("it is one node of a cluster. Begin the URL with redis+cluster://")
        try:
            await self._servers.ask((b"EVAL", b"return 1", 1, self._key))
        except StoreError as error:
            raise StoreError(f"it runs no scripts, and Pegbreak needs EVAL ({error})") from None
        self._channels.listen(self._key, self._hear)
        await self._echo()
        self._watching = asyncio.create_task(self._watch())

    def stop(self) -> None:
        self._echo.cancel()
        if self._watching:
            self._watching.cancel()

    async def check(self) -> None:
        """Raise StoreError unless every primary takes a save, and news arrives."""
        keys = self._servers.one_on_each(_KEYS)
        await asyncio.gather(*(self._servers.save((b"EVAL", _WRITE, 1, key)) for key in keys))
        await self._echo()

    async def slots_away(self) -> list[Slots]:
        keys = self._servers.one_on_each(_KEYS)
        writes = (self._servers.ask((b"EVAL", _WRITE, 1, key)) for key in keys)
        replies = await asyncio.gather(*writes, return_exceptions=True)
        away = (key for key, it in zip(keys, replies, strict=True) if isinstance(it, StoreError))
        return [slots for key in away for slots in self._servers.slots_beside(key)]

    async def _is_part_of_a_cluster(self) -> bool:
        """A host's single address may stand for a cluster, and then says that it has one node."""
        (only,) = self._servers.primaries
        if (await info(only, "cluster")).get("cluster_enabled") == "1":
            with suppress(StoreError):
                return not re.search(rb"cluster_size:[01]\b", await only.ask(("CLUSTER", "INFO")))
        return False

    async def _watch(self) -> None:
        """After a failover the subscriptions can be left on a server that no news reaches."""
        while True:
            await asyncio.sleep(WATCH_SECONDS)
            await rest_while(self._is_idle)
            with suppress(StoreError):
                try:
                    await self._echo()
                except _UnheardError:
                    log.warning("News from Redis has stopped. Subscribing again.")
                    self._servers.resubscribe()

    async def _send_until_heard(self) -> None:
        """Send news as another process would, which does not listen itself."""
        self._heard.clear()
        for _ in range(ECHO_TRIES):
            try:
                await self._servers.ask(self._channels.sending(self._key, b"?", listens=0))
            except StoreError as error:
                raise StoreError(f"it takes no messages for its channels ({error})") from None
            with suppress(TimeoutError):
                async with asyncio.timeout(ECHO_SECONDS):
                    await self._heard.wait()
                return
        raise _UnheardError(
            "its channels carry no messages. Pegbreak must be allowed to publish and subscribe to"
            " pegbreak:*, and a cluster needs Redis 7"
        )

    def _hear(self, message: bytes) -> None:
        if message:
            self._heard.set()
