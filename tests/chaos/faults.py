"""The harm that can be done to a deployment."""

import asyncio
import signal
import time

from redis.asyncio import Redis as RedisClient

from tests.chaos.visitors import Timings
from tests.support.processes import wait_until

CUT_SHARE = 0.3
SLOTS_MOVED = 3


class Faults:
    """Each fault returns once everything that it stopped runs again."""

    def __init__(self, deployment, visitors, random):
        self.exits = Timings()
        """Of servers, on SIGTERM."""
        self.exit_statuses = set()
        self._deployment = deployment
        self._redis = deployment.redis
        self._visitors = visitors
        self._random = random

    async def kill_server(self):
        server = self._random.choice(self._deployment.servers)
        _kill(server)
        await self._deployment.start(server)

    async def terminate_server(self):
        server = self._random.choice(self._deployment.servers)
        seconds, status = await asyncio.to_thread(_terminate, server)
        self.exits.add(seconds)
        self.exit_statuses.add(status)
        await self._deployment.start(server)

    async def cut_sockets(self):
        for visitor in self._random.sample(self._visitors, int(len(self._visitors) * CUT_SHARE)):
            visitor.connection.cut()


class RedisFaults(Faults):
    async def kill_everything(self):
        for process in (self._redis, *self._deployment.servers):
            _kill(process)
        await self._deployment.start(self._redis)
        await self._deployment.start(*self._deployment.servers)

    async def kill_redis(self):
        # Commands pile up unread, so some are in flight for certain when it dies.
        self._redis.process.send_signal(signal.SIGSTOP)
        await asyncio.sleep(self._random.choice([0, 0.3]))
        _kill(self._redis)
        await asyncio.sleep(self._random.uniform(0.2, 1.5))
        await self._deployment.start(self._redis)

    async def terminate_redis(self):
        await asyncio.to_thread(_terminate, self._redis)
        await self._deployment.start(self._redis)

    async def freeze_redis(self):
        self._redis.process.send_signal(signal.SIGSTOP)
        await asyncio.sleep(self._random.uniform(2, 6))
        self._redis.process.send_signal(signal.SIGCONT)

    async def drop_redis_connections(self):
        await _drop_connections(self._redis, self._random)


class ClusterFaults(Faults):
    async def fail_over(self):
        await asyncio.to_thread(self._redis.fail_over, await self._any_primary())
        await self._settled()

    async def kill_primary(self):
        primary = await self._any_primary()
        (heir,) = self._redis.replicas_of(primary)
        primary.process.send_signal(signal.SIGSTOP)
        await asyncio.sleep(self._random.choice([0, 0.3]))
        _kill(primary)
        await asyncio.to_thread(wait_until, lambda: heir.is_primary, "the replica to take over")
        await self._deployment.start(primary)
        await self._settled()

    async def move_slots(self):
        """Move those of rooms and parties in play, which goes on while each is half moved."""
        ids = [visitor.view["id"] for visitor in self._visitors if visitor.view]
        for name in self._random.sample(ids, SLOTS_MOVED):
            finish = await asyncio.to_thread(self._redis.begin_moving, name)
            await asyncio.sleep(self._random.uniform(0, 0.5))
            await asyncio.to_thread(finish)
            await self._settled()

    async def drop_node_connections(self):
        await _drop_connections(await self._any_primary(), self._random)

    async def _any_primary(self):
        for node in self._redis.nodes:
            _require_running(node)
        return self._random.choice(await asyncio.to_thread(lambda: self._redis.primaries))

    async def _settled(self):
        await asyncio.to_thread(self._redis.wait_until_settled)


def faults_of(kind):
    """Return the faults of `RedisFaults` or `ClusterFaults`, with those that they share."""
    members = vars(Faults) | vars(kind)
    return [fault for name, fault in members.items() if not name.startswith("_")]


async def _drop_connections(redis, random):
    async with RedisClient.from_url(redis.url) as admin:
        for kind in random.choice([["normal"], ["pubsub"], ["normal", "pubsub"]]):
            await admin.client_kill_filter(_type=kind)


def _kill(process):
    _require_running(process)
    process.kill()


def _terminate(process):
    _require_running(process)
    began = time.monotonic()
    status = process.stop()
    return time.monotonic() - began, status


def _require_running(process):
    """Keep a restart from hiding a crash."""
    if process.process.poll() is not None:
        raise RuntimeError(f"A process died by itself:\n{process.log}")
