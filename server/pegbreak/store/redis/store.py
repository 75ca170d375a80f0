"""The store's interfaces, as keys and scripts."""

import secrets
from collections.abc import AsyncIterator
from functools import partial
from typing import Any

from pegbreak.common import clock
from pegbreak.store.base import CARD, Listener
from pegbreak.store.redis.address import Address
from pegbreak.store.redis.census import Census
from pegbreak.store.redis.channels import Channels, Hear
from pegbreak.store.redis.cluster import Cluster
from pegbreak.store.redis.crowds import RedisGroups, RedisTallies
from pegbreak.store.redis.keys import names_in, room_key
from pegbreak.store.redis.node import Node
from pegbreak.store.redis.probe import Probe
from pegbreak.store.redis.servers import LOOK_AGAIN, Servers

_ADVERTS = "pegbreak:adverts"
_SECRET_KEY = "pegbreak:secret-key"
_LOGBOOK = "pegbreak:logbook"
_SAVED = b"s"
_NOTE = b"n"

# The document stays opaque to Lua. A script is sent whole, so a restarted Redis needs no reminding
# of it; it writes last, because a script that fails keeps its earlier writes.
_SAVE = f"""
local held = redis.call('GET', KEYS[1]) or ''
if held ~= ARGV[2] and held ~= ARGV[3] then return 0 end
redis.call('SET', KEYS[1], ARGV[3], 'EX', ARGV[4])
if held ~= ARGV[3] then announce(KEYS[1], '{_SAVED.decode()}' .. ARGV[3], ARGV[1]) end
return 1
"""
_TOUCH = b"""
local left = redis.call('PTTL', KEYS[1])
if left > 0 then redis.call('PEXPIRE', KEYS[1], left) end
"""
_KEEP_FIRST = b"""
local held = redis.call('GET', KEYS[1]) or ARGV[1]
redis.call('SET', KEYS[1], held)
return held
"""
_LOAD_RECORD = b"return {redis.call('GET', KEYS[1]), redis.call('TIME')}"
_SAVE_RECORD = b"""
local held = redis.call('GET', KEYS[1]) or ''
if held ~= ARGV[1] and held ~= ARGV[2] then return 0 end
redis.call('SET', KEYS[1], ARGV[2])
return 1
"""


class RedisStore:
    _listener: Listener

    def __init__(self, url: str, *, wait_replicas: int = 0, **connection_options: Any) -> None:
        self._address = address = Address(url, **connection_options)
        self._wait_replicas = wait_replicas
        hearers: dict[str, Hear] = {}
        connect = Cluster if address.is_cluster else Node.at
        self._servers: Servers = connect(
            address, wait_replicas, lambda channel, message: hearers[channel](message)
        )
        self._channels = Channels(address, self._servers, hearers)
        self._save = self._channels.script(_SAVE)
        self._note_prefix = _NOTE + secrets.token_bytes(8)
        self._probe = Probe(self._servers, self._channels)
        self._census = Census(self._servers, self.time_to_live)
        self.groups = RedisGroups(self._servers, self._channels, self._census)
        self.tallies = RedisTallies(self._servers)

    @property
    def description(self) -> str:
        return self._address.description

    @property
    def failures(self) -> int:
        return self._servers.failures

    async def open(self, listener: Listener) -> None:
        self._listener = listener
        try:
            await self._servers.open()
            await self._probe.start(expects_cluster=self._address.is_cluster)
            await self.load_record()
        except BaseException:
            await self.close()
            raise

    async def close(self) -> None:
        self._probe.stop()
        await self._servers.close()

    async def check(self) -> None:
        await self._probe.check()

    async def load(self, room_id: str) -> bytes | None:
        document: bytes | None = await self._servers.ask(("GET", room_key(room_id)))
        return document

    async def save(self, room_id: str, expected: bytes | None, document: bytes, ttl: int) -> bool:
        key, channels = room_key(room_id), self._channels
        arguments = channels.listens(key), expected or b"", document, ttl
        command = (b"EVAL", self._save, 1, key, *arguments)
        saved = bool(await self._servers.save(command, channels.of(key)))
        if saved and expected is None and not room_id.startswith(CARD):
            self._census.enter(room_id, ttl)
        return saved

    async def settle(self, room_id: str) -> None:
        if self._wait_replicas:
            await self._servers.save((b"EVAL", _TOUCH, 1, room_key(room_id)))

    async def count(self) -> int:
        return await self._census.count()

    def ids(self) -> AsyncIterator[str]:
        return names_in(self._servers, room_key)

    async def time_to_live(self, room_id: str) -> float:
        return max(0, int(await self._servers.ask(("PTTL", room_key(room_id))))) / 1000

    async def secret_key(self, first: bytes | None = None) -> bytes:
        held = None if self._wait_replicas else await self._servers.ask(("GET", _SECRET_KEY))
        make = (b"EVAL", _KEEP_FIRST, 1, _SECRET_KEY, first or secrets.token_bytes(32))
        return bytes(held or await self._servers.save(make))

    async def load_record(self) -> bytes | None:
        """Also set the clock: a process reads the record before it decides anything after a gap."""
        asked_at = clock.now_ms()
        record, (seconds, micros) = await self._servers.ask((b"EVAL", _LOAD_RECORD, 1, _LOGBOOK))
        clock.agree_with(int(seconds) * 1000 + int(micros) // 1000, asked_at)
        return bytes(record) if record else None

    async def save_record(self, expected: bytes | None, record: bytes) -> bool:
        command = (b"EVAL", _SAVE_RECORD, 1, _LOGBOOK, expected or b"", record)
        return bool(await self._servers.ask(command))

    def follow(self, room_id: str) -> None:
        self._channels.listen(room_key(room_id), partial(self._hear, room_id))

    def unfollow(self, room_id: str) -> None:
        self._channels.ignore(room_key(room_id))

    def send_note(self, room_id: str, note: bytes, *, even_if_alone: bool = False) -> None:
        key = room_key(room_id)
        listens = None if even_if_alone else self._channels.listens(key)
        self._servers.tell(self._channels.sending(key, self._note_prefix + note, listens))

    def advertise(self, room_id: str, ttl: int) -> None:
        now = clock.now_ms() / 1000
        self._servers.tell(("ZADD", _ADVERTS, now + ttl, room_id))
        self._servers.tell(("ZREMRANGEBYSCORE", _ADVERTS, "-inf", now))

    async def advertised(self, limit: int) -> list[str]:
        command = ("ZREVRANGEBYSCORE", _ADVERTS, "+inf", clock.now_ms() / 1000, "LIMIT", 0, limit)
        return [room_id.decode() for room_id in await self._servers.ask(command)]

    def _hear(self, room_id: str, message: bytes) -> None:
        if message == LOOK_AGAIN:
            self._listener.on_following(room_id)
        elif message.startswith(_SAVED):
            self._listener.on_saved(room_id, message[len(_SAVED) :])
        elif not message.startswith(self._note_prefix):
            self._listener.on_note(room_id, message[len(self._note_prefix) :])
