"""What solving costs in time and memory, and to moves in rooms: python -m bench.solver

Hints and reviews are timed as calls, without HTTP.
"""

import asyncio
import re
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import msgspec
from msgspec.structs import replace

from bench.strength import print_head, print_row, seeded_codes, size
from pegbreak.board.rules import Pegs, Rules, Scoring
from pegbreak.board.scoring import score
from pegbreak.board.state import Row
from pegbreak.solver import hint, review
from tests.support.processes import Server
from tests.support.site import Site

LARGEST = Rules(pegs=6, colors=9, gap=True)
SCORINGS: tuple[Scoring, ...] = "classic", "per_peg"
ASKERS = 32
ROOMS = 30


def games(rules: Rules) -> Iterator[list[Row]]:
    """Twelve rows each: following hints, at random, and learning next to nothing."""
    random = Random(1)
    for code in seeded_codes(rules, 3):
        hinted: list[Row] = []
        while len(hinted) < 12:
            hinted += rows_against(rules, code, [hint(rules, hinted).guess])
        yield hinted
        wild = [tuple(random.choices(rules.symbols, k=rules.pegs)) for _ in range(12)]
        yield rows_against(rules, code, wild)
        absent = min(set(rules.symbols) - set(code))
        yield rows_against(rules, code, [(absent,) * rules.pegs] * 12)


def rows_against(rules: Rules, code: Pegs, guesses: Sequence[Pegs]) -> list[Row]:
    return [Row(guess, *score(rules.scoring, code, guess)) for guess in guesses]


def print_times(
    function: Callable[[Rules, list[Row]], object], rules: Rules, positions: list[list[Row]]
) -> None:
    times = []
    for rows in positions:
        start = time.perf_counter()
        function(rules, rows)
        times.append(1000 * (time.perf_counter() - start))
    print_row(function.__name__, size(rules), rules.scoring, f"{max(times):.1f}")


def time_solving() -> None:
    print_head("Call", "Size", "Scoring", "Worst ms")
    for sized, scoring in product((Rules(), LARGEST), SCORINGS):
        rules = replace(sized, scoring=scoring)
        played = list(games(rules))
        print_times(hint, rules, [game[:n] for game in played for n in (0, 1, 2, 3, 4, 12)])
        if sized == LARGEST:
            print_times(review, rules, played)


def position(rules: Rules) -> object:
    """The most work that one request can ask for."""
    return msgspec.to_builtins({"rules": rules, "rows": [Row((9,) * rules.pegs, 0, 0)] * 12})


async def move_times(site: Site) -> list[str]:
    client, times = await site.client(), []
    for _ in range(ROOMS):
        await client.create(mode="solo", rules={"repeats": False})
        for row in range(10):
            start = time.perf_counter()
            await client.do("row:confirm", row=row, pegs=[1, 1, 1, 1])
            times.append(time.perf_counter() - start)
            await asyncio.sleep(0.02)
    return [f"{1000 * value:.1f}" for value in (median(times), quantiles(times, n=100)[98])]


async def flood(site: Site, statuses: Counter[int], done: asyncio.Event) -> None:
    while not done.is_set():
        status, _ = await site.post("/api/hint", position(LARGEST))
        statuses[status] += 1
        await asyncio.sleep(0.05)


def child_of(pid: int) -> int:
    return int(Path(f"/proc/{pid}/task/{pid}/children").read_text())


def peak_megabytes(pid: int) -> int:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) * 1024 // 10**6


async def load_a_server(folder: Path) -> None:
    async with Site(folder) as site:
        server = await site.run(Server(folder))
        site.url, pid = server.url, server.process.pid
        print_head("Moves", "Median ms", "99th percentile", "Hints answered", "Refused")
        print_row("Alone", *await move_times(site), 0, 0)
        # The first hint starts the solver's process.
        await site.post("/api/hint", position(LARGEST))

        statuses, done = Counter[int](), asyncio.Event()
        askers = asyncio.gather(*(flood(site, statuses, done) for _ in range(ASKERS)))
        times = await move_times(site)
        done.set()
        await askers
        print_row("In a flood of hints", *times, statuses[200], statuses[429])

        for repeats, scoring in product((False, True), SCORINGS):
            await site.post(
                "/api/review", position(replace(LARGEST, repeats=repeats, scoring=scoring))
            )
        print(f"\nPeak memory of the solver's process: {peak_megabytes(child_of(pid))} MB")


if __name__ == "__main__":
    time_solving()
    with TemporaryDirectory() as scratch:
        asyncio.run(load_a_server(Path(scratch)))
