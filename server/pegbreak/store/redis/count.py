"""Counts the places in a Redis that holds other keys too."""

import asyncio

from pegbreak.common.clock import Clock
from pegbreak.common.tasks import SharedCall
from pegbreak.store.keys import place_key
from pegbreak.store.redis.keys import redis_key
from pegbreak.store.redis.servers import Servers

_KEY = "pegbreak:rooms"
_CHECKED_AT_ONCE = 100


class PlaceCount:
    """A sorted set of rooms by when they might expire.

    Only a room's first save writes here, so a move costs nothing. Later saves extend a room's life
    unseen, so each count looks up 100 overdue entries, and renews or removes them. Any further
    overdue ones are not counted.
    """

    def __init__(self, servers: Servers, clock: Clock) -> None:
        self._servers = servers
        self._clock = clock
        # A class that makes its rooms at once would otherwise each check on the same ones.
        self.count = SharedCall(self._count)

    def enter(self, place_id: str, ttl: float) -> None:
        self._servers.tell(("ZADD", _KEY, self._clock.now() / 1000 + ttl, place_id))

    def remove(self, place_id: str) -> None:
        self._servers.tell(("ZREM", _KEY, place_id))

    async def _count(self) -> int:
        now = self._clock.now() / 1000
        due, count = await asyncio.gather(
            self._servers.ask(("ZRANGEBYSCORE", _KEY, "-inf", now, "LIMIT", 0, _CHECKED_AT_ONCE)),
            self._servers.ask(("ZCOUNT", _KEY, f"({now}", "+inf")),
        )
        alive = await asyncio.gather(*(self._check(place_id.decode()) for place_id in due))
        return int(count) + sum(alive)

    async def _check(self, place_id: str) -> bool:
        ttl = int(await self._servers.ask(("PTTL", redis_key(place_key(place_id))))) / 1000
        if ttl > 0:
            self.enter(place_id, ttl)
        else:
            self.remove(place_id)
        return ttl > 0
