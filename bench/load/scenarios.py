"""The measurements. Each prints its own table."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from itertools import chain
from statistics import median, quantiles

from bench.load.lasting import club, history
from bench.load.parties import OPENING_ROWS, Party
from bench.load.servers import cpu_seconds, resident_bytes
from bench.load.systems import (
    BOARDGAME,
    COLYSEUS,
    ONE_NODE,
    REDIS,
    RELEASED,
    RELEASED_SQLITE,
    SQLITE,
    THREE_NODES,
    WHOLE_VIEWS,
    AnyTable,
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
IDLE_SECONDS = 10
"""One whole round of pings."""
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
    names = [REDIS, WHOLE_VIEWS, SQLITE, COLYSEUS, BOARDGAME]
    async with running(*names) as systems:
        for system in systems:
            await system.open_rooms(200)
            await system.all_at_once(WARM_UP_GAMES * GAME)
        at_once = await alternate(systems, lambda system: system.all_at_once(GAME))
        report("A move: 200 rooms of four, all moving at once", names, at_once)
        steady = await alternate(systems, lambda system: system.steadily(300, 2))
        report("A move: the same rooms at 300 moves a second", names, steady)


async def release() -> None:
    """Three servers of each, since two of the same code can differ by several per cent."""
    for names in [REDIS, RELEASED], [SQLITE, RELEASED_SQLITE]:
        async with running(*names * 3) as systems:
            for system in systems:
                await system.open_rooms(200)
                await system.all_at_once(WARM_UP_GAMES * GAME // 2)
            works: dict[str, Work] = {
                "all at once": lambda system: system.all_at_once(GAME),
                "300 a second": lambda system: system.steadily(300, 1),
            }
            for title, work in works.items():
                slices = await alternate(systems, work)
                pooled = [[*chain(*slices[first::2])] for first in range(2)]
                report(f"A move beside the latest release, {title}", names, pooled)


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
        before = [cpu_seconds(system.server) for system in systems]
        await asyncio.sleep(IDLE_SECONDS)
        for name, system, start, slices in zip(names, systems, before, steady, strict=True):
            idle = (cpu_seconds(system.server) - start) / IDLE_SECONDS
            net = median(each.cpu - idle / each.per_second for each in slices)
            print(
                f"{name}: {resident_bytes(system.server) / 2**20:.0f} MiB; {idle:.1%} of a core"
                f" when idle, and {net * 1e6:.0f} µs a move without that"
            )


async def joins() -> None:
    async def join(table: AnyTable) -> float:
        began = time.perf_counter()
        await table.join(None)
        return time.perf_counter() - began

    async def flock(system: System, spectators: int) -> list[float]:
        """Include the presence that follows, and a move to show that everyone is there."""
        (table,) = system.tables
        latencies = await asyncio.gather(*(join(table) for _ in range(spectators)))
        await asyncio.sleep(1.2)
        await table.play()
        return latencies

    results: dict[int, list[Slice]] = {1000: [], 100: []}
    async with running(REDIS) as (system,):
        for spectators in [*results] * 6:
            await system.open_rooms(1, spectators=0)
            results[spectators].append(await system.measure(flock(system, spectators)))
            await system.close_rooms()
    warm = [slices[1:] for slices in results.values()]
    report("A spectator connecting and joining", [f"{n} at once" for n in results], warm)


async def cluster() -> None:
    names = [THREE_NODES, ONE_NODE]
    loads: dict[str, Work] = {
        "all moving at once": lambda system: system.all_at_once(GAME),
        "at 100 moves a second": lambda system: system.steadily(100, 3),
    }
    async with running(*names) as systems:
        for system in systems:
            await system.open_rooms(300, spectators=0)
            await system.all_at_once(GAME)
        for pace, work in loads.items():
            three, one = await alternate(systems, work, rounds=5)
            title = f"A move, {pace}: 300 rooms of two on two processes, {DRAFTS} drafts a row"
            report(title, names, [three, one])
            pairs = [(max(a.node_cpus), a, b) for a, b in zip(three, one, strict=True)]
            print(
                f"The busiest node: {median(most for most, _, _ in pairs) * 1e6:.0f} µs,"
                f" {median(most / a.redis_cpu for most, a, _ in pairs):.0%} of the three, and"
                f" {median(most / b.redis_cpu for most, _, b in pairs):.0%} of one Redis alone",
                flush=True,
            )


async def party(players: int = 1000, rounds: int = 3, classmates: int = 300) -> None:
    async with _parties(rounds, (players, True), (players, False), (players // 10, False)) as all_:
        results = await _play_rounds(all_, OPENING_ROWS)
    _report_parties(results)
    await _one_address(classmates)


async def huge_party(players: int = 10_000, rounds: int = 2) -> None:
    async with _parties(rounds, (players, True), (players // 10, True)) as both:
        results = await _play_rounds(both, opening=(1,))
    _report_parties(results)


@asynccontextmanager
async def _parties(rounds: int, *kinds: tuple[int, bool]) -> AsyncIterator[list[Party]]:
    """Gather each party, by its size and whether it is brief, on two processes of its own."""
    async with AsyncExitStack() as stack:
        parties = []
        for players, brief in kinds:
            # The whole party comes from one address.
            limits = f"connections_per_address={2 * players}", f"party_players={players}"
            site = await stack.enter_async_context(
                running_site(2, *(word for limit in limits for word in ("--limit", limit)))
            )
            parties.append(Party(site, players, rounds, brief=brief))
        await asyncio.gather(*(each.gather(_pace_of(each)) for each in parties))
        yield parties
        for each in parties:
            await each.close()


def _pace_of(party: Party) -> float:
    """Return the seconds over which all its players arrive, or make one move each."""
    return max(PACE_SECONDS, len(party.players) / MOST_A_SECOND)


async def _play_rounds(parties: list[Party], opening: tuple[int, ...]) -> dict[Party, list[Slice]]:
    results: dict[Party, list[Slice]] = {each: [] for each in parties}
    for _ in range(parties[0].rounds):
        for each, slices in results.items():
            await each.start_round()
            await each.play_opening(opening)
            slices.append(await each.site.measure(each.move_once(_pace_of(each))))
            await each.time_the_standings()
            await (each.end_round_beside_a_game() if each is parties[0] else each.end_round())
    return results


def _report_parties(results: dict[Party, list[Slice]]) -> None:
    names = [f"{len(it.players):,} {'pages' if it.brief else 'programs'}" for it in results]
    report("A move in a party, until its ack", names, [*results.values()])
    for name, each in zip(names, results, strict=True):
        _report_waits(f"{name} on two processes, who arrive over {_pace_of(each):.0f} s", each)


async def _one_address(players: int) -> None:
    """One process, because each counts an address's connections by itself."""
    async with running_site(1) as site:
        school = Party(site, players, rounds=3)
        await school.gather(0)
        for _ in range(school.rounds):
            await school.start_round()
            await school.play_out()
            await school.end_round()
        await school.close()
    _report_waits(f"{players} players from one address, all at once, on default limits", school)


def _report_waits(title: str, party: Party) -> None:
    print(f"\n{title:70}{'p50 ms':>9}{'worst ms':>10}{'samples':>9}")
    for what, waits in party.waits.items():
        print(f"{what:70}{median(waits) * 1e3:9.0f}{max(waits) * 1e3:10.0f}{len(waits):9}")
    reasons = "".join(f", {count} {reason}" for reason, count in party.refused.items())
    print(f"Refused: {party.refused.total()} of {party.commands:,} commands{reasons}", flush=True)


async def small_party() -> None:
    await party(players=100, rounds=2, classmates=30)


SCENARIOS = {
    each.__name__: each
    for each in (moves, crowd, memory, scale, joins, cluster, party, huge_party, history, club)
}
TRIALS = {"small_party": small_party, "release": release}
"""These run only when named."""
