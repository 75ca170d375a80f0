"""Counts the rooms in a Redis that holds other keys too."""

import asyncio
from collections.abc import Awaitable, Callable

from pegbreak.common.clock import now_ms
from pegbreak.common.tasks import SharedCall
from pegbreak.store.redis.servers import Servers

_KEY = "pegbreak:rooms"
_CHECKED_AT_ONCE = 100


class Census:
    """A sorted set of rooms by when they might expire.

    Only a room's first save writes here, so a move costs nothing. Later saves extend a room's life
    unseen, so each count looks up 100 overdue entries, and renews or removes them. Any further
    overdue ones are not counted.
    """

    def __init__(self, servers: Servers, time_to_live: Callable[[str], Awaitable[float]]) -> None:
        self._servers = servers
        self._time_to_live = time_to_live
        # A class that makes its rooms at once would otherwise each check on the same ones.
        self.count = SharedCall(self._count)

    def enter(self, room_id: str, ttl: float) -> None:
        self._servers.tell(("ZADD", _KEY, now_ms() / 1000 + ttl, room_id))

    async def _count(self) -> int:
        now = now_ms() / 1000
        due, count = await asyncio.gather(
            self._servers.ask(("ZRANGEBYSCORE", _KEY, "-inf", now, "LIMIT", 0, _CHECKED_AT_ONCE)),
            self._servers.ask(("ZCOUNT", _KEY, f"({now}", "+inf")),
        )
        alive = await asyncio.gather(*(self._check(room_id.decode()) for room_id in due))
        return int(count) + sum(alive)

    async def _check(self, room_id: str) -> bool:
        if ttl := await self._time_to_live(room_id):
            self.enter(room_id, ttl)
        else:
            self._servers.tell(("ZREM", _KEY, room_id))
        return ttl > 0
