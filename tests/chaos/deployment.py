"""Three server processes, and the Redis or Redis Cluster that they share."""

import asyncio
import sys
from contextlib import ExitStack

from tests.support.processes import Redis, Server
from tests.support.redis_cluster import DEPLOY, RedisCluster

PROCESSES = 3
# Each outage starts the real minute's wait for a claim again, so among faults it would never end.
_WITH_QUICK_CLAIMS = """
from pegbreak import cli
from pegbreak.rooms.rules import claims
claims.OFFLINE_CLAIM_MS //= 20
cli.main()
"""


class Deployment(ExitStack):
    def __init__(self, folder, on_cluster):
        super().__init__()
        self._on_cluster = on_cluster
        if on_cluster:
            # With one replica, the one that confirmed a move is the one that takes over.
            self.redis = RedisCluster(folder / "redis", replicas=1, options=())
            store = "--redis-url", self.redis.url, "--redis-wait-replicas", "1"
        else:
            self.redis = Redis(folder / "redis", str(DEPLOY / "redis.conf"))
            store = "--redis-url", self.redis.url
        program = sys.executable, "-c", _WITH_QUICK_CLAIMS
        # Every player comes from one address, which the limits rightly would not allow.
        self.servers = [
            Server(folder / f"server-{n}", *store, "--no-rate-limits", program=program)
            for n in range(PROCESSES)
        ]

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
