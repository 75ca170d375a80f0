"""Clients that carry on through anything, as docs/protocol.md tells clients to."""

import asyncio
import time
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field

from aiohttp import ClientSession

from tests.chaos.connection import Connection, Polling, WebSocket
from tests.chaos.leaks import TOKEN_PREFIX

ACK_SECONDS = 30
RETRY_SECONDS = (0.1, 0.8)
RATE_LIMITED_SECONDS = 1
PATIENCE_SECONDS = 60
"""How long to wait for anything. It only ends a run that is stuck; times are reported."""
UNHURRIED_RATE = 200
"""Moves a second, if every visitor had one to make."""


@dataclass
class Timings:
    count: int = 0
    slowest: float = 0

    def add(self, seconds):
        self.count += 1
        self.slowest = max(self.slowest, seconds)

    def __str__(self):
        return f"{self.count:,}, the slowest in {self.slowest:.2f} s" if self.count else "none"


@dataclass
class Hall:
    """What all the rooms and parties share."""

    http: ClientSession
    urls: list[str]
    thinking_seconds: float
    polling_share: float
    watched_share: float
    playing: bool = True
    is_closing: bool = False
    """Few faults are left, so stories, which can be slow to end, make for their ends."""
    visitors: list = field(default_factory=list)
    """Those who have come and not yet left."""
    rejoins: int = 0
    resent: int = 0
    unavailable: Timings = field(default_factory=Timings)
    waits: list = field(default_factory=list)
    """Takes the seconds from each command's first sending to its answer."""
    is_deaf: bool = False

    @asynccontextmanager
    async def unhurried(self):
        """Slow play down, and begin once everyone is over the last fault and the rush.

        At full pace the visitors queue in their own process, which would be timed as their wait.
        """
        usual = self.thinking_seconds
        self.thinking_seconds = max(usual, len(self.visitors) / UNHURRIED_RATE)
        await asyncio.sleep(2 * usual)
        rush = [(visitor, visitor.pending) for visitor in self.visitors]
        async with asyncio.timeout(PATIENCE_SECONDS):
            await until(lambda: all(visitor.is_past(move) for visitor, move in rush))
        yield
        self.thinking_seconds = usual

    @contextmanager
    def deafened(self):
        """Let visitors send moves and hear them acknowledged, but see nothing until they rejoin.

        A move that was never acknowledged may show and then be lost with its primary. The models
        allow no view to go back, so they must not see one.
        """
        self.is_deaf = True
        for visitor in self.visitors:
            visitor.connection.deafen()
        yield
        self.is_deaf = False
        for visitor in self.visitors:
            visitor.connection.cut()


class Visitor:
    """Connects to any process, again and again. A subclass has `_visit` and `_hear`."""

    def __init__(self, hall, model, random):
        self.polls = random.random() < hall.polling_share
        self.joined = False
        self.leaving = False
        self.view = None
        self.pending = None
        """The move to send until it is answered, over as many connections as that takes."""
        self.connection = None
        self._hall = hall
        self._model = model
        self._random = random
        self.token = f"{TOKEN_PREFIX}{random.getrandbits(128):032x}"
        self._news = asyncio.Event()
        self._has_visited = False

    async def run(self):
        self._hall.visitors.append(self)
        while not self.leaving:
            self.connection = Connection(Polling() if self.polls else WebSocket(), self._hear)
            if self._hall.is_deaf:
                self.connection.deafen()
            url = self._random.choice(self._hall.urls)
            await self.connection.run(self._hall.http, url, self.token, self._visit)
            self._forget_the_connection()
            await self._pause()
        self._hall.visitors.remove(self)

    def leave(self):
        """Close the page for good, without a word to the server."""
        self.leaving = True
        self._news.set()

    def is_past(self, move):
        """Whether they are back in their place, if they had one, and have this move's answer."""
        is_back = self.joined or not self.view
        return self.leaving or (is_back and (move is None or self.pending is not move))

    def _forget_the_connection(self):
        self.joined = False

    def _count_the_visit(self):
        self._hall.rejoins += self._has_visited
        self._hall.resent += self.pending is not None
        self._has_visited = True

    async def _ask(self, command, arguments):
        """Send a command until it is carried out or refused for good."""
        waits, first_sent = self._hall.waits, time.monotonic()
        while True:
            began = time.monotonic()
            try:
                async with asyncio.timeout(ACK_SECONDS):
                    answer = await self.connection.ask(command, arguments)
            except TimeoutError:
                self._model.violate("no answer", f"{command} on an open connection")
                continue
            error = answer.get("error", {})
            if error.get("code") == "unavailable":
                self._hall.unavailable.add(time.monotonic() - began)
                await self._pause()
            elif error.get("reason") == "too_many_failed_joins":
                await asyncio.sleep(RATE_LIMITED_SECONDS)
            else:
                waits.append(time.monotonic() - first_sent)
                return answer

    async def _think(self):
        await asyncio.sleep(self._random.uniform(0, 2 * self._hall.thinking_seconds))

    async def _pause(self):
        await asyncio.sleep(self._random.uniform(*RETRY_SECONDS))


async def until(condition):
    while not condition():  # noqa: ASYNC110 - the conditions span many visitors
        await asyncio.sleep(0.05)
