"""One chaos run: seat everyone, play through the faults, let things settle, and check."""

import asyncio
import itertools
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from http import HTTPStatus
from random import Random

import aiohttp

from tests.chaos import leaks
from tests.chaos.clubs import Club
from tests.chaos.deployment import Deployment
from tests.chaos.faults import ClusterFaults, Faults, RedisFaults, faults_of
from tests.chaos.histories import Ledger
from tests.chaos.parties import Party
from tests.chaos.players import Table
from tests.chaos.report import PARTY_EVENTS, SEAT_CHANGES, Report
from tests.chaos.stories import STORIES
from tests.chaos.visitors import PATIENCE_SECONDS, Hall
from tests.support.push import PushService

TRY_AGAIN = HTTPStatus.SERVICE_UNAVAILABLE, HTTPStatus.TOO_MANY_REQUESTS
LEAVING_SHARE = 0.1
CLOSING_FAULTS = 4
LONG_RUN_SECONDS = 60
"""A run of this length must have had every kind of change to a seat, and of event in a party."""


@dataclass(frozen=True)
class Plan:
    """The seed fixes rooms, parties and faults. How they interleave is up to the machine."""

    seed: int
    rooms: int
    parties: int
    """How many are played at a time. Each that ends is followed by another."""
    stories: int
    """Likewise."""
    moves: int
    faults: list
    on_cluster: bool = False
    thinking_seconds: float = 0.4
    calm_seconds: float = 1.5
    """The mean time between the end of one fault and the next."""
    polling_share: float = 0.15
    """Of viewers. Each costs several times what one with a WebSocket does."""
    watched_share: float = 1.0
    """Of rooms, which have one or two spectators."""
    zeal: float = 1.0
    """How much of the costly mischief the bad neighbour does. At 1 they reach the limits."""
    wait_seconds: float = 1.0
    """The longest that a bad neighbour or a damaged document may keep anyone else waiting."""
    lease_ms: int = 30_000
    """For how long a killed process keeps its jobs. The last checks must wait that out."""


def draw_faults(count, seed, on_cluster):
    """Deal all kinds evenly, and end with the one that presence is slowest to get over."""
    kinds = faults_of(ClusterFaults if on_cluster else RedisFaults)
    faults = [kinds[n % len(kinds)] for n in range(count - 1)]
    Random(seed).shuffle(faults)
    return [*faults, Faults.kill_server]


async def run(plan, folder):
    connector = aiohttp.TCPConnector(limit=0)
    async with PushService() as push, aiohttp.ClientSession(connector=connector) as http:
        with Deployment(folder, plan.on_cluster, push, plan.lease_ms) as deployment:
            await deployment.open()
            return await Run(plan, deployment, http).play()


class Run:
    def __init__(self, plan, deployment, http):
        self._plan = plan
        self._deployment = deployment
        self._random = Random(plan.seed)
        urls = [server.url for server in deployment.servers]
        self._hall = Hall(http, urls, plan.thinking_seconds, plan.polling_share, plan.watched_share)
        self._tables = [Table(self._hall, number, plan.seed) for number in range(plan.rooms)]
        self._viewers = [viewer for table in self._tables for viewer in table.viewers]
        kind = ClusterFaults if plan.on_cluster else RedisFaults
        self._faults = kind(deployment, self._hall, self._random, plan.zeal)
        self._moves_in_closed_rooms = 0
        self._counts = Counter()
        self._found = []
        self._ledger = Ledger()
        self._clubs = []
        self._harm_is_done = False

    async def play(self):
        began = time.monotonic()
        async with asyncio.TaskGroup() as group:
            tasks = await self._seat_everyone(group)
            series = [group.create_task(self._hold_parties(n)) for n in range(self._plan.parties)]
            series += [group.create_task(self._tell_stories(n)) for n in range(self._plan.stories)]
            series.append(group.create_task(self._found_clubs()))
            last_fault_at = await self._do_harm()
            await self._everywhere("presence", Table.presence_is_right)
            presence_seconds = time.monotonic() - last_fault_at
            await self._play_on()
            await asyncio.wait(series, timeout=PATIENCE_SECONDS)
            await self._settle()
            for task in tasks + series:
                task.cancel()
        for table in self._tables:
            await self._ask_each_process(table)
            self._close_room(table)
        self._found += await self._ledger.violations(self._hall)
        for club in self._clubs:
            self._note(club, f"club {club.id}")
            self._found += filter(None, [await club.fault()])
            self._counts.update({"club": 1, "club result": len(club.members) * len(club.days)})
        self._counts["history entry"] = len(self._ledger)
        return self._report(time.monotonic() - began, presence_seconds)

    async def _seat_everyone(self, group):
        """Viewers arrive in seat order, and one at a time in each room."""
        tasks = []
        for place in range(max(len(table.viewers) for table in self._tables)):
            arriving = [viewer for t in self._tables for viewer in t.viewers[place : place + 1]]
            tasks += [group.create_task(viewer.run()) for viewer in arriving]
            await self._everywhere(
                "joining", lambda t, n=place + 1: all(viewer.joined for viewer in t.viewers[:n])
            )
        return tasks

    async def _hold_parties(self, first):
        party = None
        for number in itertools.count(first, self._plan.parties):
            party = Party(self._hall, number, self._plan.seed, before=party)
            try:
                await party.play()
            finally:
                self._close_party(party)
            if self._harm_is_done:
                return

    async def _found_clubs(self):
        while not self._harm_is_done:
            self._clubs.append(club := Club(self._hall, len(self._clubs), self._plan.seed))
            await club.play()

    async def _tell_stories(self, first):
        for turn in itertools.count():
            kind = STORIES[(first + turn) % len(STORIES)]
            story = kind.draw(self._hall, first + turn * self._plan.stories, self._plan.seed)
            try:
                await story.play()
                await self._ask_each_process(story)
            except asyncio.CancelledError:
                story.model.violate(f"{kind.__name__} stuck", f"{story.viewers[0].view}")
                raise
            finally:
                self._close_room(story)
            if self._hall.is_closing:
                return

    def _close_room(self, table):
        """Audit it, and keep only the counts and the violations."""
        model = table.model
        model.audit()
        self._ledger.add_room(table)
        self._moves_in_closed_rooms += model.counts.total()
        self._counts += model.counts
        self._counts.update({"game": model.games_finished, "computer row": model.computer_rows})
        self._note(model, f"room {table.room_id}")

    def _close_party(self, party):
        model = party.model
        party.audit()
        self._ledger.add_party(party)
        self._counts += model.counts
        self._counts["party player"] += len(model.results or ())
        self._counts["party move"] += len(model.acknowledged)
        self._counts["late move"] += model.late_moves
        self._note(model, f"{model.kind} {party.id}")

    def _note(self, model, place):
        self._found += [f"{kind} in {place}: {detail}" for kind, detail in model.violations.items()]

    async def _do_harm(self):
        """Return the time at which the last fault struck."""
        for done, fault in enumerate(self._plan.faults):
            self._hall.is_closing = len(self._plan.faults) - done <= CLOSING_FAULTS
            await asyncio.sleep(self._random.uniform(0, 2 * self._plan.calm_seconds))
            struck_at = time.monotonic()
            await fault(self._faults)
        self._harm_is_done = True
        return struck_at

    async def _play_on(self):
        """Every room must still move, and all of them together must reach the plan's number."""
        while True:
            before = {table: table.model.counts.total() for table in self._tables}
            moved = await self._everywhere(
                "play", lambda table, before=before: table.model.counts.total() > before[table]
            )
            if not moved or self._moves() >= self._plan.moves:
                return

    async def _settle(self):
        self._hall.playing = False
        await self._everywhere("resending", lambda t: not any(v.pending for v in t.viewers))
        await self._everywhere("views", lambda t: t.views_agree() and not t.model.missing_moves())
        for viewer in self._random.sample(self._viewers, int(len(self._viewers) * LEAVING_SHARE)):
            viewer.leave()
        await self._everywhere("presence", Table.presence_is_right)

    async def _everywhere(self, what, is_right):
        """Wait until each table has been right once. One that never is has a violation."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        wrong = self._tables
        while wrong and time.monotonic() < deadline:
            await asyncio.sleep(0.05)
            wrong = [table for table in wrong if not is_right(table)]
        for table in wrong:
            states = [(v.seat, v.joined and v.view["version"], v.presence) for v in table.viewers]
            table.model.violate(f"{what} stuck", f"(seat, version, presence) are {states}")
        return not wrong

    async def _ask_each_process(self, table):
        """What the viewers agreed on must also be what the store holds."""
        for url in self._hall.urls:
            view = await self._fetch(f"{url}/api/rooms/{table.room_id}")
            if view.get("version", 0) < table.model.version:
                table.model.violate("lost move", f"version {table.model.version} is now {view}")
            else:
                table.model.heard(None, "GET", {"room": view, "seat": None})

    async def _fetch(self, url):
        """Wait out any fault."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            with suppress(aiohttp.ClientError):
                async with self._hall.http.get(url) as response:
                    if response.status not in TRY_AGAIN and not self._hall.is_deaf:
                        return await response.json()
            await asyncio.sleep(0.25)
        return {}

    def _moves(self):
        return sum(table.model.counts.total() for table in self._tables)

    def _violations(self, seconds):
        yield from self._found
        yield from self._faults.violations
        for harm, waits in self._faults.waits.items():
            if max(waits, default=0) > self._plan.wait_seconds:
                yield f"{harm}: a bystander waited {max(waits):.2f} s"
        for server in self._deployment.servers:
            for line in leaks.in_log(server.log):
                yield f"in {server.log_path}: {line}"
        for status in self._faults.exit_statuses - {0}:
            yield f"a server answered SIGTERM with status {status}"
        for kind, name in (SEAT_CHANGES | PARTY_EVENTS).items():
            if seconds >= LONG_RUN_SECONDS and not self._counts[kind]:
                yield f"there were no {name}"

    def _report(self, seconds, presence_seconds):
        return Report(
            seed=self._plan.seed,
            store="Redis Cluster" if self._plan.on_cluster else "Redis",
            seconds=seconds,
            rooms=len(self._tables),
            viewers=len(self._viewers),
            polling=sum(viewer.polls for viewer in self._viewers),
            moves=self._moves_in_closed_rooms,
            counts=self._counts,
            faults=Counter(fault.__name__.replace("_", " ") for fault in self._plan.faults),
            rejoins=self._hall.rejoins,
            resent=self._hall.resent,
            unavailable=self._hall.unavailable,
            exits=self._faults.exits,
            waits=self._faults.waits,
            presence_seconds=presence_seconds,
            violations=list(self._violations(seconds)),
        )
