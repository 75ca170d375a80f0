"""A server under test with its rooms, and the ways of loading it."""

import asyncio
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from itertools import cycle
from pathlib import Path
from typing import Any

from aiohttp import ClientSession, TCPConnector

from bench.load.servers import PeerServer, cpu_seconds
from bench.load.sockets import Connection
from bench.load.tables import (
    BoardgameTable,
    ColyseusTable,
    DraftingTable,
    PegbreakTable,
    Table,
)
from tests.support.processes import Process, Redis, Server
from tests.support.redis_cluster import RedisCluster

REDIS, SQLITE = "Pegbreak, Redis", "Pegbreak, SQLite"
BOARDGAME, COLYSEUS = "boardgame.io", "Colyseus"
ONE_NODE, THREE_NODES = "One Redis", "Three nodes"
"""Each of these two has two processes, and a player of every room on each."""
REDIS_CONF = Path(__file__).parents[2] / "deploy" / "redis.conf"
OPENING_AT_ONCE = 50
SLICE_SECONDS = 120

AnyTable = Table[Any]

_PEERS: dict[str, tuple[str, type[AnyTable]]] = {
    BOARDGAME: ("boardgame.cjs", BoardgameTable),
    COLYSEUS: ("colyseus.cjs", ColyseusTable),
}


@dataclass
class Slice:
    """What a stretch of work cost, for each move in it."""

    cpu: float
    node_cpus: list[float]
    """Of each Redis server."""
    received_bytes: float
    latencies: list[float]
    per_second: float

    @property
    def redis_cpu(self) -> float:
        return sum(self.node_cpus)


async def _measure(
    servers: Sequence[Process], nodes: Sequence[Process], work: Awaitable[list[float]]
) -> Slice:
    def counters() -> list[float]:
        cpu = sum(map(cpu_seconds, servers))
        return [cpu, Connection.received_bytes, time.perf_counter(), *map(cpu_seconds, nodes)]

    before = counters()
    async with asyncio.timeout(SLICE_SECONDS):
        latencies = await work
    cpu, received, seconds, *node_cpus = (
        (end - start) / len(latencies) for start, end in zip(before, counters(), strict=True)
    )
    return Slice(cpu, node_cpus, received, latencies, 1 / seconds)


@dataclass
class System:
    servers: Sequence[Server | PeerServer]
    nodes: Sequence[Process]
    kind: type[AnyTable]
    http: ClientSession
    tables: list[AnyTable] = field(default_factory=list)

    @property
    def server(self) -> Process:
        (only,) = self.servers
        return only

    async def open_rooms(self, rooms: int, spectators: int = 2) -> None:
        async def open_room(table: AnyTable) -> None:
            await table.seat_players()
            for done in range(0, spectators, OPENING_AT_ONCE):
                joining = min(OPENING_AT_ONCE, spectators - done)
                await asyncio.gather(*(table.join(None) for _ in range(joining)))

        first, urls = len(self.tables), [server.url for server in self.servers]
        self.tables += [self.kind(self.http, urls, first + number) for number in range(rooms)]
        for start in range(first, first + rooms, OPENING_AT_ONCE):
            await asyncio.gather(*map(open_room, self.tables[start : start + OPENING_AT_ONCE]))

    async def close_rooms(self) -> None:
        tables, self.tables = self.tables, []
        await asyncio.gather(*(socket.close() for table in tables for socket in table.sockets))

    async def measure(self, work: Awaitable[list[float]]) -> Slice:
        return await _measure(self.servers, self.nodes, work)

    async def all_at_once(self, moves: int) -> list[float]:
        """Every room makes its next move as soon as all its viewers have the last."""

        async def play(table: AnyTable) -> list[float]:
            return [await table.play() for _ in range(moves)]

        return [
            seconds for room in await asyncio.gather(*map(play, self.tables)) for seconds in room
        ]

    async def steadily(self, per_second: int, seconds: float) -> list[float]:
        """Start moves on a fixed schedule, one room after another, however slow the answers."""

        async def play(table: AnyTable, due: float, previous: Awaitable[float] | None) -> float:
            if previous:
                await previous
            late = time.perf_counter() - due if previous else 0
            return max(late, 0) + await table.play()

        began, moves = time.perf_counter(), []
        latest: dict[AnyTable, asyncio.Task[float]] = {}
        for number, table in zip(range(round(per_second * seconds)), cycle(self.tables)):
            due = began + number / per_second
            await asyncio.sleep(due - time.perf_counter())
            previous = latest.get(table)
            unfinished = previous if previous and not previous.done() else None
            latest[table] = asyncio.create_task(play(table, due, unfinished))
            moves.append(latest[table])
        return await asyncio.gather(*moves)


@dataclass
class Site:
    """Pegbreak's processes on one Redis."""

    http: ClientSession
    servers: list[Server]
    redis: Redis

    async def measure(self, work: Awaitable[list[float]]) -> Slice:
        return await _measure(self.servers, [self.redis], work)


@asynccontextmanager
async def running_site(processes: int, *flags: str) -> AsyncIterator[Site]:
    """Start a site afresh, with the default limits unless the flags change them."""
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        http = await stack.enter_async_context(ClientSession(connector=TCPConnector(limit=0)))
        redis = stack.enter_context(Redis(folder, str(REDIS_CONF)))
        servers = [
            stack.enter_context(Server(folder, "--redis-url", redis.url, *flags))
            for _ in range(processes)
        ]
        yield Site(http, servers, redis)
        for server in servers:
            assert "Traceback" not in server.log, server.log


@asynccontextmanager
async def running(*names: str) -> AsyncIterator[list[System]]:
    """Start these systems afresh."""
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        http = await stack.enter_async_context(ClientSession(connector=TCPConnector(limit=0)))
        systems = [_start(stack, name, folder / str(n), http) for n, name in enumerate(names)]
        try:
            yield systems
        except Exception as fault:
            fault.add_note("".join(server.log for each in systems for server in each.servers))
            raise
        for system in systems:
            await system.close_rooms()
            for server in system.servers:
                assert "Traceback" not in server.log, server.log


def _start(stack: AsyncExitStack, name: str, folder: Path, http: ClientSession) -> System:
    if name in _PEERS:
        script, kind = _PEERS[name]
        return System([stack.enter_context(PeerServer(folder, script))], [], kind, http)
    nodes: Sequence[Process] = []
    flags = ["--no-rate-limits", "--trusted-proxies", "1"]
    if name == THREE_NODES:
        cluster = stack.enter_context(RedisCluster(folder, options=()))
        nodes, flags = cluster.nodes, [*flags, "--redis-url", cluster.url]
    elif name != SQLITE:
        redis = stack.enter_context(Redis(folder, str(REDIS_CONF)))
        nodes, flags = [redis], [*flags, "--redis-url", redis.url]
    is_spread = name in (ONE_NODE, THREE_NODES)
    servers = [stack.enter_context(Server(folder, *flags)) for _ in range(2 if is_spread else 1)]
    return System(servers, nodes, DraftingTable if is_spread else PegbreakTable, http)
