"""Keeps one address's burst of work from holding up everyone else. It delays, and never refuses."""

import asyncio
import logging
import time
from collections import deque
from itertools import islice
from weakref import WeakValueDictionary

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from pegbreak.config import Config
from pegbreak.transport.addresses import client_address

SLICE_SECONDS = 0.003
_AWAKE = 100
"""How many of an address's waiting requests try again in each pass of the event loop."""

log = logging.getLogger(__name__)


class Lanes:
    """Lets each address have only so many things under way. The rest wait, in order."""

    def __init__(self, width: int) -> None:
        self._width = width
        self._lanes: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()

    def of(self, address: str) -> asyncio.Semaphore:
        return self._lanes.setdefault(address, asyncio.Semaphore(self._width))


class Pacer:
    """In one pass of the event loop, an address may begin work only during a short slice.

    The rest of its work waits for later passes, and begins in the order in which it came.
    """

    def __init__(self) -> None:
        self._slice_ends: dict[str, float] = {}
        self._queues: dict[str, deque[asyncio.Event]] = {}
        self._next_pass: asyncio.Handle | None = None

    async def wait(self, address: str) -> None:
        if address not in self._queues and not self._is_spent(address):
            return
        queue, turn = self._queues.setdefault(address, deque()), asyncio.Event()
        queue.append(turn)
        try:
            while await turn.wait() and self._is_spent(address):
                turn.clear()
        finally:
            queue.remove(turn)
            if not queue:
                del self._queues[address]

    def _is_spent(self, address: str) -> bool:
        self._next_pass = self._next_pass or asyncio.get_running_loop().call_soon(self._end_pass)
        now = time.perf_counter()
        return now > self._slice_ends.setdefault(address, now + SLICE_SECONDS)

    def _end_pass(self) -> None:
        self._slice_ends.clear()
        for queue in self._queues.values():
            for turn in islice(queue, _AWAKE):
                turn.set()
        loop = asyncio.get_running_loop()
        self._next_pass = loop.call_soon(self._end_pass) if self._queues else None


def pace_requests(config: Config, pacer: Pacer) -> Middleware:
    """Pace every request by its address, and warn once if that seems to be a proxy's."""
    expects_no_proxy = not config.trusted_proxies

    @web.middleware
    async def pace(request: web.Request, handler: Handler) -> web.StreamResponse:
        nonlocal expects_no_proxy
        if expects_no_proxy and "X-Forwarded-For" in request.headers:
            expects_no_proxy = False
            log.warning(
                "A request came with X-Forwarded-For, but no proxy is trusted. If one is in "
                "front, all players share its address's limits: set --trusted-proxies."
            )
        await pacer.wait(client_address(config, request))
        return await handler(request)

    return pace
