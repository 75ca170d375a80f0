"""Documents and topics, as Redis's keys and channels."""

import secrets
from collections.abc import AsyncIterator, Callable, Sequence
from functools import partial
from typing import Any

from pegbreak.common.clock import Clock
from pegbreak.store.base import Job, News, Slots, Space, Store
from pegbreak.store.keys import OUTAGES, PLACE, Key, key_named
from pegbreak.store.redis import settings
from pegbreak.store.redis.address import Address
from pegbreak.store.redis.channels import HEAD, MEMBER, NOTE, SAVED, Channels, Hear
from pegbreak.store.redis.cluster import Cluster
from pegbreak.store.redis.count import PlaceCount
from pegbreak.store.redis.groups import RedisGroups, group_keys
from pegbreak.store.redis.jobs import KEEP_JOBS, RedisJobs
from pegbreak.store.redis.keys import names_in, redis_key
from pegbreak.store.redis.logs import RedisLogs
from pegbreak.store.redis.node import Node
from pegbreak.store.redis.probe import Probe
from pegbreak.store.redis.servers import LOOK_AGAIN, Servers
from pegbreak.store.redis.sets import RedisLists, RedisTallies

# The document stays opaque to Lua. A script is sent whole, so a restarted Redis needs no reminding
# of it; it writes last, because a script that fails keeps its earlier writes.
_SAVE = f"""
local held = redis.call('GET', KEYS[1]) or ''
if held ~= ARGV[2] and held ~= ARGV[3] then return 0 end
if ARGV[4] == '' then redis.call('SET', KEYS[1], ARGV[3])
else redis.call('SET', KEYS[1], ARGV[3], 'EX', ARGV[4]) end
if held == ARGV[3] then return 1 end
keep_jobs(5)
announce(KEYS[1], '{SAVED.decode()}' .. ARGV[3], ARGV[1])
return 1
"""
# An empty message makes subscribers look again.
_DELETE = """
if redis.call('GET', KEYS[1]) ~= ARGV[1] then return 0 end
for _, key in ipairs(KEYS) do
  redis.call('DEL', key)
  announce(key, '')
end
return 1
"""
_SUPPLANT = """
redis.call('DEL', KEYS[2], KEYS[3])
redis.call('SET', KEYS[1], ARGV[1], 'EX', ARGV[2])
announce(KEYS[1], '')
announce(KEYS[2], '')
return 1
"""
_TOUCH = b"""
local left = redis.call('PTTL', KEYS[1])
if left > 0 then redis.call('PEXPIRE', KEYS[1], left) end
if left == -1 then redis.call('APPEND', KEYS[1], '') end
"""
# The key picks the node, so that every process of a cluster reads the same clock.
_TIME = b"return redis.call('TIME')"


class RedisStore(Store):
    jobs: RedisJobs
    is_shared = True

    def __init__(
        self, url: str, clock: Clock, *, wait_replicas: int | None = None, **connection_options: Any
    ) -> None:
        self._address = address = Address(url, **connection_options)
        hearers: dict[str, Hear] = {}
        connect = Cluster if address.is_cluster else Node.at
        self._servers: Servers = connect(
            address,
            wait_replicas,
            lambda channel, message: hearers[channel](message),
            lambda: self.is_idle,
        )
        self._channels = Channels(address, self._servers, hearers)
        self._save = self._channels.script(KEEP_JOBS + _SAVE)
        self._delete = self._channels.script(_DELETE)
        self._own_note = NOTE + secrets.token_bytes(8)
        self._probe = Probe(self._servers, self._channels, lambda: self.is_idle)
        self._places = PlaceCount(self._servers, clock)
        self.description = address.description
        self.jobs = RedisJobs(self._servers, in_cluster=address.is_cluster)
        self.groups = RedisGroups(self._servers, self._channels, self.jobs, self._places)
        self.lists = RedisLists(self._servers, clock)
        self.logs = RedisLogs(self._servers, self._channels, clock)
        self.tallies = RedisTallies(self._servers)

    async def open(self) -> None:
        try:
            await self._servers.open()
            await self._probe.start(expects_cluster=self._address.is_cluster)
        except BaseException:
            await self.close()
            raise

    async def close(self) -> None:
        self._probe.stop()
        await self._servers.close()

    async def check(self) -> None:
        await self._probe.check()

    async def require_durable(self) -> None:
        await settings.require_durable(self._servers)

    async def space(self) -> Space:
        return await settings.space(self._servers)

    async def slots_away(self) -> list[Slots]:
        return await self._probe.slots_away() if self._address.is_cluster else []

    @property
    def failures(self) -> int:
        return self._servers.failures

    async def time(self) -> int:
        seconds, micros = await self._servers.ask((b"EVAL", _TIME, 1, redis_key(OUTAGES)))
        return int(seconds) * 1000 + int(micros) // 1000

    async def load(self, key: Key) -> bytes | None:
        document: bytes | None = await self._servers.ask(("GET", redis_key(key)))
        return document

    async def save(
        self,
        key: Key,
        expected: bytes | None,
        document: bytes,
        ttl: int | None,
        jobs: Sequence[Job] = (),
    ) -> bool:
        name, channels = redis_key(key), self._channels
        arguments = channels.listens(name), expected or b"", document, "" if ttl is None else ttl
        if key == OUTAGES:
            # This waits for no replica, or one node's lack of them would stop a whole cluster.
            return bool(await self._servers.ask((b"EVAL", self._save, 1, name, *arguments)))
        saved = await self.jobs.save(self._save, (name,), arguments, channels.of(name), jobs)
        if saved and expected is None and key.kind == PLACE and ttl:
            self._places.enter(key.name, ttl)
        return bool(saved)

    async def delete(self, key: Key, expected: bytes) -> bool:
        keys = group_keys(key.name) if key.kind == PLACE else (redis_key(key),)
        if deleted := await self._servers.save((b"EVAL", self._delete, len(keys), *keys, expected)):
            self._places.remove(key.name)
        return bool(deleted)

    async def supplant(self, place_id: str, document: bytes, ttl: int) -> None:
        script = self._channels.script(_SUPPLANT)
        await self._servers.save((b"EVAL", script, 3, *group_keys(place_id), document, ttl))

    async def wait_for_replicas(self, key: Key) -> None:
        if self._servers.may_wait(name := redis_key(key)):
            await self._servers.save((b"EVAL", _TOUCH, 1, name))

    async def time_to_live(self, key: Key) -> float:
        return max(0, int(await self._servers.ask(("PTTL", redis_key(key))))) / 1000

    async def all_keys(self) -> AsyncIterator[Key]:
        async for name in names_in(self._servers, "room"):
            yield key_named(name)

    async def count(self) -> int:
        return await self._places.count()

    def subscribe(self, topic: Key, hear: Callable[[News], None]) -> None:
        self._channels.listen(redis_key(topic), partial(self._pass_on, hear))

    def unsubscribe(self, topic: Key) -> None:
        self._channels.ignore(redis_key(topic))

    def publish(self, topic: Key, note: bytes, *, even_if_alone: bool = False) -> None:
        name = redis_key(topic)
        listens = None if even_if_alone else self._channels.listens(name)
        self._servers.tell(self._channels.sending(name, self._own_note + note, listens))

    def _pass_on(self, hear: Callable[[News], None], message: bytes) -> None:
        if message == LOOK_AGAIN:
            hear(News("missed"))
        elif message.startswith(SAVED):
            hear(News("saved", message.removeprefix(SAVED)))
        elif message in (HEAD, MEMBER):
            hear(News("head" if message == HEAD else "member"))
        elif not message.startswith(self._own_note):
            hear(News("note", message[len(self._own_note) :]))
