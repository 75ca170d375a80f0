"""Rooms in Redis, shared by any number of processes.

A process needs two connections: one for batches of commands, and one for subscriptions.
"""

import secrets
import time
from collections.abc import AsyncIterator
from typing import Any
from urllib.parse import urlsplit

from redis.asyncio import ConnectionPool
from redis.exceptions import RedisError, ResponseError

from pegbreak.store.base import CARD, Listener, StoreError
from pegbreak.store.batcher import Batcher
from pegbreak.store.redis_census import Census
from pegbreak.store.redis_crowds import RedisGroups, RedisTallies
from pegbreak.store.subscriptions import Subscriptions

Command = tuple[str | bytes | float, ...]

_ROOM_PREFIX = "pegbreak:room:{"
_ADVERTS = "pegbreak:adverts"
_SECRET_KEY = "pegbreak:secret-key"
_LOGBOOK = "pegbreak:logbook"
_SAVED = b"s"
_NOTE = b"n"

# Hearing its own news would cost a process as much as the save did, so news goes out only when
# someone else follows the room. ARGV[1] is 1 if the sender does.
_ANNOUNCE = """
local function announce(news)
  local followers = redis.pcall('PUBSUB', 'NUMSUB', KEYS[1])[2]
  if followers ~= tonumber(ARGV[1]) then redis.call('PUBLISH', KEYS[1], news) end
end
"""
_SEND_NOTE = f"{_ANNOUNCE} announce(ARGV[2])".encode()
# The document stays opaque to Lua. The script is sent whole, so a restarted Redis needs no
# reminding of it; it writes last, because a script that fails keeps its earlier writes.
_SAVE = f"""{_ANNOUNCE}
local held = redis.call('GET', KEYS[1]) or ''
if held == ARGV[3] then return 1 end
if held ~= ARGV[2] then return 0 end
redis.call('SET', KEYS[1], ARGV[3], 'EX', ARGV[4])
announce('{_SAVED.decode()}' .. ARGV[3])
return 1
""".encode()
_SAVE_RECORD = b"""
local held = redis.call('GET', KEYS[1]) or ''
if held ~= ARGV[1] and held ~= ARGV[2] then return 0 end
redis.call('SET', KEYS[1], ARGV[2])
return 1
"""


def room_key(room_id: str) -> str:
    """Name both the room's key and its channel. The braces make the id a hash tag."""
    return f"{_ROOM_PREFIX}{room_id}}}"


class RedisStore:
    _listener: Listener

    def __init__(self, url: str, **connection_options: Any) -> None:
        # The batcher and the subscriptions keep their own time limits and retry by themselves.
        pool = ConnectionPool.from_url(url, protocol=2, socket_timeout=None, **connection_options)
        self._url = url
        self._connection = pool.make_connection()  # type: ignore[no-untyped-call]
        self._batcher: Batcher[Command] = Batcher(self._run)
        self._subscriptions = Subscriptions(
            pool.make_connection(),  # type: ignore[no-untyped-call]
            self._on_subscribed,
            self._on_message,
        )
        self._note_prefix = _NOTE + secrets.token_bytes(8)
        self._census = Census(self._batcher, self.time_to_live)
        self.groups = RedisGroups(self._batcher, self._subscriptions, room_key, self._census)
        self.tallies = RedisTallies(self._batcher)

    @property
    def description(self) -> str:
        url = urlsplit(self._url)
        return f"Redis, {url.netloc.rpartition('@')[2]}{url.path}"

    @property
    def failures(self) -> int:
        return self._batcher.failures

    async def open(self, listener: Listener) -> None:
        self._listener = listener
        await self._batcher.ask(("PING",))
        self._subscriptions.start()

    async def close(self) -> None:
        await self._batcher.finish(0.5)
        await self._subscriptions.stop()
        await self._connection.disconnect(nowait=True)

    async def check(self) -> None:
        await self._batcher.ask(("SET", "pegbreak:checked", 1, "EX", 1))

    async def load(self, room_id: str) -> bytes | None:
        document: bytes | None = await self._batcher.ask(("GET", room_key(room_id)))
        return document

    async def save(self, room_id: str, expected: bytes | None, document: bytes, ttl: int) -> bool:
        command = self._script(_SAVE, room_id, expected or b"", document, ttl)
        saved = bool(await self._batcher.ask(command))
        if saved and expected is None and not room_id.startswith(CARD):
            self._census.enter(room_id, ttl)
        return saved

    async def count(self) -> int:
        return await self._census.count()

    async def ids(self) -> AsyncIterator[str]:
        cursor = b""
        while cursor != b"0":
            scan = ("SCAN", cursor or 0, "MATCH", room_key("*"), "COUNT", 500)
            cursor, keys = await self._batcher.ask(scan)
            for key in keys:
                yield _room_id(key.decode())

    async def time_to_live(self, room_id: str) -> float:
        return max(0, int(await self._batcher.ask(("PTTL", room_key(room_id))))) / 1000

    async def secret_key(self) -> bytes:
        while (key := await self._batcher.ask(("GET", _SECRET_KEY))) is None:
            await self._batcher.ask(("SET", _SECRET_KEY, secrets.token_bytes(32), "NX"))
        return bytes(key)

    async def load_record(self) -> bytes | None:
        record: bytes | None = await self._batcher.ask(("GET", _LOGBOOK))
        return record

    async def save_record(self, expected: bytes | None, record: bytes) -> bool:
        command = (b"EVAL", _SAVE_RECORD, 1, _LOGBOOK, expected or b"", record)
        return bool(await self._batcher.ask(command))

    def follow(self, room_id: str) -> None:
        self._subscriptions.add(room_key(room_id))

    def unfollow(self, room_id: str) -> None:
        self._subscriptions.remove(room_key(room_id))

    def send_note(self, room_id: str, note: bytes, *, even_if_alone: bool = False) -> None:
        news = self._note_prefix + note
        always: Command = ("PUBLISH", room_key(room_id), news)
        self._batcher.tell(always if even_if_alone else self._script(_SEND_NOTE, room_id, news))

    def advertise(self, room_id: str, ttl: int) -> None:
        now = time.time()
        self._batcher.tell(("ZADD", _ADVERTS, now + ttl, room_id))
        self._batcher.tell(("ZREMRANGEBYSCORE", _ADVERTS, "-inf", now))

    async def advertised(self, limit: int) -> list[str]:
        command = ("ZREVRANGEBYSCORE", _ADVERTS, "+inf", time.time(), "LIMIT", 0, limit)
        return [room_id.decode() for room_id in await self._batcher.ask(command)]

    def _script(self, source: bytes, room_id: str, *arguments: bytes | int) -> Command:
        key = room_key(room_id)
        return (b"EVAL", source, 1, key, int(key in self._subscriptions.active), *arguments)

    async def _run(self, commands: list[Command]) -> list[Any]:
        # A connection that died while idle shows only when used. Every command can be repeated.
        was_connected = self._connection.is_connected
        try:
            return await self._exchange(commands)
        except StoreError:
            if not was_connected:
                raise
        return await self._exchange(commands)

    async def _exchange(self, commands: list[Command]) -> list[Any]:
        connection = self._connection
        try:
            await connection.send_packed_command(connection.pack_commands(commands))
            return [await self._read_reply() for _ in commands]
        except BaseException as error:
            # Replies that are still on their way would be taken for the next batch's.
            await connection.disconnect(nowait=True)
            if isinstance(error, RedisError | OSError):
                raise StoreError(str(error)) from error
            raise

    async def _read_reply(self) -> Any:
        try:
            return await self._connection.read_response()
        except ResponseError as error:
            return StoreError(str(error))

    def _on_subscribed(self, channel: str) -> None:
        if channel.startswith(_ROOM_PREFIX):
            self._listener.on_following(_room_id(channel))
        else:
            self.groups.hear(channel, None)

    def _on_message(self, channel: str, message: bytes) -> None:
        if not channel.startswith(_ROOM_PREFIX):
            self.groups.hear(channel, message)
        elif message.startswith(_SAVED):
            self._listener.on_saved(_room_id(channel), message[len(_SAVED) :])
        elif not message.startswith(self._note_prefix):
            self._listener.on_note(_room_id(channel), message[len(self._note_prefix) :])


def _room_id(channel: str) -> str:
    return channel[len(_ROOM_PREFIX) : -1]
