"""Nothing stays behind in a process once its rooms and connections have gone."""

import asyncio
import gc
import sys

from pegbreak.config import NO_LIMITS
from pegbreak.places.registry import LINGER_SECONDS
from pegbreak.rooms.live import LiveRoom
from pegbreak.transport.engine_socket import EngineSocket
from tests.support.clients import eventually
from tests.support.processes import Redis
from tests.support.raw import RawSocket


async def come_and_go(site, rooms):
    async def visitor():
        raw = await RawSocket.open(site)
        for _ in range(rooms // 10):
            assert (await raw.ask("room:create", {"settings": {"mode": "solo"}}))["ok"]
        await raw.socket.close()

    def all_gone():
        gc.collect()
        return not any(isinstance(thing, LiveRoom | EngineSocket) for thing in gc.get_objects())

    await asyncio.gather(*(visitor() for _ in range(10)))
    await eventually(all_gone)
    return sys.getallocatedblocks()


async def test_memory_returns_to_its_level_after_3_000_rooms(site, tmp_path):
    """On a Redis of its own, or each later server would go through these rooms as it starts."""
    redis = await site.run(Redis(tmp_path / "redis"))
    await site.serve(redis_url=redis.url, limits=NO_LIMITS)
    level = await come_and_go(site, 300)
    # The test's own ten sockets take about 1,000. A single block for each room would add 3,000.
    assert await come_and_go(site, 3_000) - level < 3_000


async def test_a_room_that_its_players_walked_away_from_is_forgotten(site):
    viewers = await site.table()
    room_id = viewers[0].room["id"]
    for viewer in viewers:
        await viewer.close()

    def is_gone():
        site.clock.skip(LINGER_SECONDS)
        gc.collect()
        return all(not isinstance(it, LiveRoom) or it.id != room_id for it in gc.get_objects())

    await eventually(is_gone)
