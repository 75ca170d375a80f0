"""The harm that can be done to a deployment."""

import asyncio
import signal
import time
from collections import defaultdict

from redis.asyncio import Redis as RedisClient

from tests.chaos.callers import Callers, WrongError
from tests.chaos.damage import damage_a_player, damage_a_room
from tests.chaos.neighbour import Neighbour
from tests.chaos.visitors import Timings
from tests.support.processes import wait_until

CUT_SHARE = 0.3
SLOTS_MOVED = 3
NOTICE_SECONDS = 1
"""Within which a server finds out that it has a replica to wait for."""
LAG_SECONDS = 0.5


class Faults:
    """Each fault returns once everything that it stopped runs again."""

    def __init__(self, deployment, hall, random, zeal):
        self.exits = Timings()
        """Of servers, on SIGTERM."""
        self.exit_statuses = set()
        self.waits = defaultdict(list)
        """The players', during each kind of harm that should not concern them."""
        self.violations = []
        self._deployment = deployment
        self._redis = deployment.redis
        self._hall = hall
        self._visitors = hall.visitors
        self._random = random
        self._zeal = zeal

    async def damage_documents(self):
        async with self._hall.unhurried(), Callers(self._hall.http) as callers:
            for damage in damage_a_room, damage_a_player:
                await self._among_bystanders(damage, callers, self._deployment, self._random)

    async def bad_neighbour(self):
        url, callers = self._random.choice(self._deployment.servers).url, Callers(self._hall.http)
        async with self._hall.unhurried():
            for misdeed in Neighbour(callers, url, self._deployment.push, self._zeal).misdeeds:
                async with callers:
                    await self._among_bystanders(misdeed)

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

    async def _among_bystanders(self, harm, *arguments):
        name = harm.__name__.replace("_", " ")
        self._hall.waits = self.waits[name]
        try:
            await harm(*arguments)
        except (WrongError, TimeoutError) as wrong:
            self.violations.append(f"{name}: {wrong!r}")
        self._hall.waits = []


class RedisFaults(Faults):
    async def kill_primary_ahead_of_replica(self):
        """The replica then takes over the primary's address, as at a host."""
        primary, heir = self._redis, self._deployment.new_redis()
        await self._deployment.start(heir)
        try:
            heir.admin.replicaof("127.0.0.1", primary.port)
            await _until_relied_on(primary, heir)
            with self._hall.deafened():
                await asyncio.to_thread(_kill_ahead_of, primary, heir)
                heir.admin.replicaof("no", "one")
                heir.admin.config_set("port", primary.port)
        finally:
            primary.kill()
            primary.process, primary.folder = heir.process, heir.folder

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
        await self._replace(primary, heir)

    async def kill_primary_ahead_of_replica(self):
        primary = await self._any_primary()
        (heir,) = self._redis.replicas_of(primary)
        await _until_relied_on(primary, heir)
        with self._hall.deafened():
            await asyncio.to_thread(_kill_ahead_of, primary, heir)
        await self._replace(primary, heir)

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

    async def _replace(self, primary, heir):
        await asyncio.to_thread(wait_until, lambda: heir.is_primary, "the replica to take over")
        await self._deployment.start(primary)
        await self._settled()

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


async def _until_relied_on(primary, replica):
    def is_ready():
        link, disk = primary.admin.info("replication").get("slave0", {}), replica.admin.info()
        is_writing = disk["aof_rewrite_in_progress"] or disk["aof_rewrite_scheduled"]
        return link.get("state") == "online" and link["offset"] and not is_writing

    await asyncio.to_thread(wait_until, is_ready, "the replica to keep up")
    await asyncio.sleep(NOTICE_SECONDS)


def _kill_ahead_of(primary, replica):
    """Kill a primary whose latest writes its replica will never have."""
    replica.admin.client_pause(60_000, all=False)
    time.sleep(LAG_SECONDS)
    _kill(primary)
    # What a paused replica has received goes with its link.
    wait_until(lambda: replica.admin.info()["master_link_status"] == "down", "the link to break")
    replica.admin.client_unpause()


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
