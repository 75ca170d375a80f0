"""The measurements. Each prints its own table."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import AbstractAsyncContextManager, AsyncExitStack
from statistics import median, quantiles

from bench.load.lasting import club, history
from bench.load.parties import Party
from bench.load.servers import resident_bytes
from bench.load.systems import (
    BOARDGAME,
    COLYSEUS,
    ONE_NODE,
    REDIS,
    SQLITE,
    THREE_NODES,
    Site,
    Slice,
    System,
    running,
    running_site,
)
from bench.load.tables import DRAFTS, ROWS_PLAYED

GAME = ROWS_PLAYED + 3
"""Moves in one game."""
ROUNDS = 7
WARM_UP_GAMES = 12
PACE_SECONDS = 5
"""Between the moves of one player in a party."""
MOST_A_SECOND = 500
"""A larger party moves more slowly, so that two cores can both drive and serve it."""

Work = Callable[[System], Awaitable[list[float]]]


async def alternate(systems: list[System], work: Work, rounds: int = ROUNDS) -> list[list[Slice]]:
    """Give each system a short slice in turn, so that a busy moment falls on all alike."""
    rounds_done = [
        [await system.measure(work(system)) for system in systems] for _ in range(rounds)
    ]
    return [list(slices) for slices in zip(*rounds_done, strict=True)]


def report(title: str, names: list[str], results: list[list[Slice]]) -> None:
    """The last system is the one that the others are compared with."""
    print(f"\n{title}")
    print(f"{'':20}{'CPU µs':>9}{'ratio':>7}{'range':>12}{'Redis µs':>10}", end="")
    print(f"{'p50 ms':>9}{'p99 ms':>9}{'bytes':>9}{'a second':>10}")
    for name, slices in zip(names, results, strict=True):
        ratios = [ours.cpu / theirs.cpu for ours, theirs in zip(slices, results[-1], strict=True)]
        cuts = quantiles([seconds for each in slices for seconds in each.latencies], n=100)
        print(
            f"{name:20}{median(each.cpu for each in slices) * 1e6:9.0f}{median(ratios):7.2f}"
            f"{min(ratios):7.2f}–{max(ratios):.2f}"
            f"{median(each.redis_cpu for each in slices) * 1e6:10.0f}"
            f"{cuts[49] * 1e3:9.1f}{cuts[98] * 1e3:9.1f}"
            f"{median(each.received_bytes for each in slices):9.0f}"
            f"{median(each.per_second for each in slices):10.0f}",
            flush=True,
        )


async def moves() -> None:
    names = [REDIS, SQLITE, COLYSEUS, BOARDGAME]
    async with running(*names) as systems:
        for system in systems:
            await system.open_rooms(200)
            await system.all_at_once(WARM_UP_GAMES * GAME)
        at_once = await alternate(systems, lambda system: system.all_at_once(GAME))
        report("A move: 200 rooms of four, all moving at once", names, at_once)
        steady = await alternate(systems, lambda system: system.steadily(300, 2))
        report("A move: the same rooms at 300 moves a second", names, steady)


async def crowd() -> None:
    names = [REDIS, COLYSEUS, BOARDGAME]
    async with running(*names) as systems:
        for system in systems:
            await system.open_rooms(1, spectators=1000)
            await system.all_at_once(WARM_UP_GAMES * GAME)
        pushes = await alternate(systems, lambda system: system.all_at_once(2 * GAME))
        report("A move that is pushed to 1,000 spectators", names, pushes)


async def memory() -> None:
    print("\nMemory for each idle connection: 5,000 more of them, in rooms of four")
    growth: dict[str, list[float]] = {REDIS: [], COLYSEUS: [], BOARDGAME: []}
    for name in [*growth] * 3:
        async with running(name) as (system,):
            await system.open_rooms(25)
            await system.all_at_once(GAME)
            before = resident_bytes(system.server)
            await system.open_rooms(1250)
            growth[name].append((resident_bytes(system.server) - before) / 5000 / 1024)
    for name, sizes in growth.items():
        ratio = median(ours / theirs for ours, theirs in zip(sizes, growth[BOARDGAME], strict=True))
        print(f"{name:20}{median(sizes):6.1f} KiB{ratio:7.2f}", flush=True)


async def scale() -> None:
    async with running(REDIS, REDIS) as systems:
        names = ["2,500 rooms", "250 rooms"]
        for system, rooms in zip(systems, (2500, 250), strict=True):
            await system.open_rooms(rooms)
            await system.all_at_once(2)
        steady = await alternate(systems, lambda system: system.steadily(500, 5), rounds=4)
        report("A move at 500 a second, in rooms of four, pings included", names, steady)
        for name, system in zip(names, systems, strict=True):
            print(f"{name}: {resident_bytes(system.server) / 2**20:.0f} MiB")


async def cluster() -> None:
    names = [THREE_NODES, ONE_NODE]
    async with running(*names) as systems:
        for system in systems:
            await system.open_rooms(300, spectators=0)
            await system.all_at_once(GAME)
        three, one = await alternate(systems, lambda system: system.all_at_once(GAME), rounds=5)
        steady = await alternate(systems, lambda system: system.steadily(100, 3), rounds=5)
    title = f"A move with {DRAFTS} drafts a row: 300 rooms of two on two processes"
    report(f"{title}, all moving at once", names, [three, one])
    share = median(max(each.node_cpus) / each.redis_cpu for each in three)
    print(f"The busiest node does {share:.0%} of the three's work")
    report(f"{title}, at 100 moves a second", names, steady)


async def party(sizes: tuple[int, ...] = (10_000, 1_000), rounds: int = 2) -> None:
    """Each party is split between two processes. After an untimed row, every player moves once."""
    async with AsyncExitStack() as stack:
        parties = [Party(await stack.enter_async_context(_site_for(n)), n, rounds) for n in sizes]
        await asyncio.gather(*(each.gather(_pace_of(each)) for each in parties))
        results: list[list[Slice]] = [[] for _ in parties]
        for _ in range(rounds):
            for each, slices in zip(parties, results, strict=True):
                await each.start_round()
                await each.play_opening()
                slices.append(await each.site.measure(each.move_once(_pace_of(each))))
                await each.time_the_standings()
                await (each.end_round_beside_a_game() if each is parties[0] else each.end_round())
        for each in parties:
            await each.close()
    names = [f"{size:,} players" for size in sizes]
    report("A move in a party, until its ack", names, results)
    for name, each in zip(names, parties, strict=True):
        _report_waits(f"{name}, who arrive over {_pace_of(each):.0f} s", each)


def _site_for(players: int) -> AbstractAsyncContextManager[Site]:
    """The whole party comes from one address. All other limits are the defaults."""
    connections, places = f"connections_per_address={2 * players}", f"party_players={players}"
    return running_site(2, "--limit", connections, "--limit", places)


def _pace_of(party: Party) -> float:
    """Return the seconds over which all its players arrive, or make one move each."""
    return max(PACE_SECONDS, len(party.players) / MOST_A_SECOND)


def _report_waits(title: str, party: Party) -> None:
    print(f"\n{title:70}{'p50 ms':>9}{'worst ms':>10}{'samples':>9}")
    for what, waits in party.waits.items():
        print(f"{what:70}{median(waits) * 1e3:9.0f}{max(waits) * 1e3:10.0f}{len(waits):9}")
    reasons = "".join(f", {count} {reason}" for reason, count in party.refused.items())
    print(f"Refused: {party.refused.total()} of {party.commands:,} commands{reasons}", flush=True)


SCENARIOS: dict[str, Callable[[], Coroutine[None, None, None]]] = {
    each.__name__: each for each in (moves, crowd, memory, scale, cluster, party, history, club)
}
