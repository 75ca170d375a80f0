"""Finds out whether a game across processes would work on this Redis, and if not, why."""

import asyncio
import logging
import secrets
from contextlib import suppress

from pegbreak.common.errors import StoreError
from pegbreak.common.tasks import SharedCall
from pegbreak.store.redis.channels import Channels
from pegbreak.store.redis.servers import Servers

WATCH_SECONDS = 2.0
ECHO_TRIES = 15
ECHO_SECONDS = 0.1

_KEYS = [f"pegbreak:checked:{number}" for number in range(256)]
"""Enough to have some on each primary."""
_WRITE = b"return redis.call('SET', KEYS[1], 1, 'EX', 1)"
# A hosted Redis may keep its settings to itself.
_SETTINGS = b"""
local told = ''
for _, command in ipairs({{'INFO', 'memory'}, {'CLUSTER', 'INFO'}}) do
  local reply = redis.pcall(unpack(command))
  if type(reply) == 'string' then told = told .. reply end
end
return told
"""

log = logging.getLogger(__name__)


class _UnheardError(StoreError):
    pass


class Probe:
    def __init__(self, servers: Servers, channels: Channels) -> None:
        self._servers = servers
        self._channels = channels
        self._key = f"pegbreak:echo:{secrets.token_hex(8)}"
        self._heard = asyncio.Event()
        self._echo = SharedCall(self._send_until_heard)
        self._watching: asyncio.Task[None] | None = None

    async def start(self, *, expects_cluster: bool) -> None:
        """Raise StoreError for a mistake that will not pass, and warn of anything else."""
        told = await self._settings()
        if not expects_cluster and int(told[0].get("cluster_size", 1)) > 1:
            raise StoreError("it is one node of a cluster. Begin the URL with redis+cluster://")
        self._channels.listen(self._key, self._hear)
        await self._echo()
        policies = {each.get("maxmemory_policy", "noeviction") for each in told} - {"noeviction"}
        if policies:
            log.warning(
                "Redis may evict games in play: its maxmemory-policy is %s. Set it to noeviction.",
                min(policies),
            )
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

    async def _settings(self) -> list[dict[str, str]]:
        try:
            told = [await each.ask((b"EVAL", _SETTINGS, 0)) for each in self._servers.primaries]
        except StoreError as error:
            raise StoreError(f"it runs no scripts, and Pegbreak needs EVAL ({error})") from None
        return [dict(line.partition(":")[::2] for line in it.decode().split()) for it in told]

    async def _watch(self) -> None:
        """After a failover the subscriptions can be left on a server that no news reaches."""
        while True:
            await asyncio.sleep(WATCH_SECONDS)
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
