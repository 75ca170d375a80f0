"""Clients that carry on through anything, as docs/protocol.md tells clients to."""

import asyncio
import time
from dataclasses import dataclass, field

from aiohttp import ClientSession

from tests.chaos.connection import Connection, Polling, WebSocket
from tests.chaos.leaks import TOKEN_PREFIX

ACK_SECONDS = 30
RETRY_SECONDS = (0.1, 0.8)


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
        self._token = f"{TOKEN_PREFIX}{random.getrandbits(128):032x}"
        self._news = asyncio.Event()
        self._has_visited = False

    async def run(self):
        self._hall.visitors.append(self)
        while not self.leaving:
            self.connection = Connection(Polling() if self.polls else WebSocket(), self._hear)
            url = self._random.choice(self._hall.urls)
            await self.connection.run(self._hall.http, url, self._token, self._visit)
            self._forget_the_connection()
            await self._pause()
        self._hall.visitors.remove(self)

    def leave(self):
        """Close the page for good, without a word to the server."""
        self.leaving = True
        self._news.set()

    def _forget_the_connection(self):
        self.joined = False

    def _count_the_visit(self):
        self._hall.rejoins += self._has_visited
        self._hall.resent += self.pending is not None
        self._has_visited = True

    async def _ask(self, command, arguments):
        """Send a command until the answer is something other than `unavailable`."""
        while True:
            began = time.monotonic()
            try:
                async with asyncio.timeout(ACK_SECONDS):
                    answer = await self.connection.ask(command, arguments)
            except TimeoutError:
                self._model.violate("no answer", f"{command} on an open connection")
                continue
            if answer["ok"] or answer["error"]["code"] != "unavailable":
                return answer
            self._hall.unavailable.add(time.monotonic() - began)
            await self._pause()

    async def _think(self):
        await asyncio.sleep(self._random.uniform(0, 2 * self._hall.thinking_seconds))

    async def _pause(self):
        await asyncio.sleep(self._random.uniform(*RETRY_SECONDS))


async def until(condition):
    while not condition():  # noqa: ASYNC110 - the conditions span many visitors
        await asyncio.sleep(0.05)
