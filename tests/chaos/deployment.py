"""Three server processes with default limits, and the Redis or Redis Cluster that they share."""

import asyncio
import sys
from contextlib import ExitStack
from tempfile import mkdtemp

from tests.chaos.party_model import MINUTE_SECONDS
from tests.support.processes import Redis, Server
from tests.support.redis_cluster import DEPLOY, RedisCluster

PROCESSES = 3
# Each outage starts the real minute's wait for a claim again, so among faults it would never end.
_WITH_SHORT_WAITS = """
from pegbreak import cli
from pegbreak.core import due
from pegbreak.parties.rules import clock
from pegbreak.rooms.rules import claims
claims.OFFLINE_CLAIM_MS //= 20
clock.MINUTE_MS = {minute_ms}
due.LEASE_MS, due.LOOK_MS = {lease_ms}, {lease_ms} // 3
cli.main()
"""


class Deployment(ExitStack):
    def __init__(self, folder, on_cluster, push, lease_ms):
        super().__init__()
        self._on_cluster = on_cluster
        self._folder = folder
        self.push = push
        if on_cluster:
            # With one replica, the one that confirmed a move is the one that takes over.
            self.redis = RedisCluster(folder / "redis", replicas=1, options=())
        else:
            self.redis = self.new_redis()
        script = _WITH_SHORT_WAITS.format(minute_ms=MINUTE_SECONDS * 1000, lease_ms=lease_ms)
        program = sys.executable, "-c", script
        flags = "--redis-url", self.redis.url, "--push-origin", push.origin
        self.servers = [
            Server(folder / f"server-{n}", *flags, program=program) for n in range(PROCESSES)
        ]

    def new_redis(self):
        return Redis(mkdtemp(prefix="redis-", dir=self._folder), str(DEPLOY / "redis.conf"))

    def holder_of(self, place_id):
        return self.redis.owner_of(place_id) if self._on_cluster else self.redis

    async def start(self, *processes):
        await asyncio.gather(*(asyncio.to_thread(process.start) for process in processes))

    async def open(self):
        self.callback(self._kill_what_runs)
        await asyncio.to_thread(self.redis.__enter__)
        await self.start(*self.servers)

    def _kill_what_runs(self):
        for process in (*self.servers, *(self.redis.nodes if self._on_cluster else [self.redis])):
            if process.process:
                process.kill()
