"""Tallies and lists in Redis. Each is one sorted set."""

from collections.abc import AsyncIterator

from pegbreak.common.clock import Clock
from pegbreak.store.base import TallyEntry
from pegbreak.store.redis.keys import names_in, tagged
from pegbreak.store.redis.servers import Servers

_ENTER = b"""
local is_new = redis.call('ZADD', KEYS[1], 'NX', ARGV[2], ARGV[1])
redis.call('EXPIRE', KEYS[1], ARGV[3])
return is_new
"""
_COUNTS = b"""
local counts = {}
for i = 1, tonumber(ARGV[1]) do counts[i] = redis.call('ZCOUNT', KEYS[1], i - 1, i - 1) end
return counts
"""


class RedisTallies:
    """Names, by value."""

    def __init__(self, servers: Servers) -> None:
        self._servers = servers

    async def enter(self, tally: str, name: str, value: int, ttl: int) -> bool:
        command = (b"EVAL", _ENTER, 1, tagged("tally", tally), name, value, ttl)
        return bool(await self._servers.save(command))

    async def counts(self, tally: str, values: int) -> list[int]:
        return list(await self._servers.ask((b"EVAL", _COUNTS, 1, tagged("tally", tally), values)))

    async def everything(self) -> AsyncIterator[TallyEntry]:
        async for tally in names_in(self._servers, "tally"):
            key = tagged("tally", tally)
            ttl = await self._servers.ask(("TTL", key))
            found = await self._servers.ask(("ZRANGE", key, 0, -1, "WITHSCORES"))
            for name, value in zip(found[::2], found[1::2], strict=True):
                yield TallyEntry(tally, name.decode(), int(float(value)), ttl)


class RedisLists:
    """Ids, by the second at which they lapse."""

    def __init__(self, servers: Servers, clock: Clock) -> None:
        self._servers = servers
        self._clock = clock

    def put(self, list_name: str, place_id: str, until: int) -> None:
        key = f"pegbreak:{list_name}"
        self._servers.tell(("ZADD", key, until / 1000, place_id))
        self._servers.tell(("ZREMRANGEBYSCORE", key, "-inf", self._clock.now() / 1000))

    async def latest(self, list_name: str, most: int) -> list[tuple[str, int]]:
        key, now = f"pegbreak:{list_name}", self._clock.now() / 1000
        command = ("ZREVRANGEBYSCORE", key, "+inf", now, "WITHSCORES", "LIMIT", 0, most)
        found = iter(await self._servers.ask(command))
        return [(place_id.decode(), round(float(next(found)) * 1000)) for place_id in found]
