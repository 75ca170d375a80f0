"""A real Redis Cluster on loopback, and what an operator or a fault does to one."""

from contextlib import ExitStack, suppress
from pathlib import Path

from redis import Redis as RedisClient
from redis import RedisError
from redis.backoff import NoBackoff
from redis.crc import REDIS_CLUSTER_HASH_SLOTS as SLOTS
from redis.crc import key_slot
from redis.retry import Retry

from tests.support.processes import Redis, free_port, wait_until

DEPLOY = Path(__file__).parents[2] / "deploy"


class Node(Redis):
    def __init__(self, folder, *options):
        super().__init__(folder, *options, "--cluster-port", str(bus_port := free_port()))
        self.bus_port = bus_port
        self._client = RedisClient(
            "127.0.0.1", self.port, decode_responses=True, protocol=2, retry=Retry(NoBackoff(), 1)
        )

    def __call__(self, *command):
        return self._client.execute_command(*command)

    @property
    def id(self):
        return self("CLUSTER", "MYID")

    @property
    def is_primary(self):
        return self("ROLE")[0] == "master"

    @property
    def is_running(self):
        return self.process.poll() is None

    @property
    def slots(self):
        """The ranges, each as first slot, last slot, the primary's port and its replicas'."""
        return sorted(
            (first, last, primary[1], sorted(replica[1] for replica in replicas))
            for first, last, primary, *replicas in self("CLUSTER", "SLOTS")
        )


class RedisCluster(ExitStack):
    """Three primaries. `options` follow deploy/redis-cluster.conf, and so overrule it."""

    def __init__(self, folder, replicas=0, options=("--appendfsync", "no")):
        super().__init__()
        settings = str(DEPLOY / "redis-cluster.conf"), "--include", str(DEPLOY / "redis.conf")
        self.nodes = [
            Node(Path(folder) / f"node-{number}", *settings, *options)
            for number in range(3 * (1 + replicas))
        ]
        self.url = f"redis+cluster://127.0.0.1:{self.nodes[0].port}"

    def __enter__(self):
        with ExitStack() as starting:
            for node in self.nodes:
                starting.enter_context(node)
            self._join()
            self.enter_context(starting.pop_all())
        return self

    @property
    def running(self):
        return [node for node in self.nodes if node.is_running]

    @property
    def primaries(self):
        return [node for node in self.running if node.is_primary]

    def owner_of(self, name):
        """Return the primary that has a room, or a slot by its number."""
        slot = _slot(name)
        (port,) = [port for a, b, port, _ in self.running[0].slots if a <= slot <= b]
        return next(node for node in self.nodes if node.port == port)

    def replicas_of(self, primary):
        ports = [int(port) for _, port, _ in primary("ROLE")[2]]
        return [node for node in self.nodes if node.port in ports]

    def wait_until_settled(self):
        """Every running node is in step, and they agree on who has what."""

        def is_settled():
            with suppress(RedisError):
                views = [node.slots for node in self.running]
                roles = [node("ROLE") for node in self.running]
                known = {port for *_, first, rest in views[0] for port in (first, *rest)}
                return (
                    all(view == views[0] for view in views)
                    and all(role[0] == "master" or role[3] == "connected" for role in roles)
                    and all("state:ok" in node("CLUSTER", "INFO") for node in self.running)
                    and known >= {node.port for node in self.running}
                )

        wait_until(is_settled, "the cluster to settle", seconds=60)

    def fail_over(self, primary):
        """The planned way, in which the primary stays up and becomes a replica."""
        heir = self.replicas_of(primary)[0]
        # Redis gives up an attempt after 5 s, without a word.
        for _ in range(5):
            heir("CLUSTER", "FAILOVER")
            with suppress(TimeoutError):
                wait_until(lambda: heir.is_primary, seconds=6)
                break
        wait_until(lambda: heir.is_primary and not primary.is_primary, "the failover")

    def begin_moving(self, name):
        """Move a slot's keys to the next primary. Return what gives it the slot itself."""
        slot, source, primaries = _slot(name), self.owner_of(name), self.primaries
        target = primaries[primaries.index(source) - 1]
        target("CLUSTER", "SETSLOT", slot, "IMPORTING", source.id)
        source("CLUSTER", "SETSLOT", slot, "MIGRATING", target.id)
        while keys := source("CLUSTER", "GETKEYSINSLOT", slot, 1):
            source("MIGRATE", "127.0.0.1", target.port, keys[0], 0, 5000)

        def finish():
            for node in dict.fromkeys([target, source, *primaries]):
                node("CLUSTER", "SETSLOT", slot, "NODE", target.id)

        return finish

    def _join(self):
        for number, node in enumerate(self.nodes):
            node("CLUSTER", "SET-CONFIG-EPOCH", number + 1)
            if number < 3:
                share = SLOTS * number // 3, SLOTS * (number + 1) // 3 - 1
                node("CLUSTER", "ADDSLOTSRANGE", *share)
        for number, node in enumerate(self.nodes):
            for other in self.nodes[:number]:
                node("CLUSTER", "MEET", "127.0.0.1", other.port, other.bus_port)
        for number, node in list(enumerate(self.nodes))[3:]:
            primary = self.nodes[number % 3]
            # A replica is listed only once it has received something.
            primary("CONFIG", "SET", "repl-ping-replica-period", 1)
            wait_until(lambda: primary.id in node("CLUSTER", "NODES"), "nodes to meet")  # noqa: B023
            node("CLUSTER", "REPLICATE", primary.id)
        self.wait_until_settled()


def _slot(name):
    return name if isinstance(name, int) else key_slot(name.encode())
