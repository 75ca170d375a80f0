"""Keeps one address's burst of work from holding up everyone else. It delays, and never refuses."""

import asyncio
import logging
import time
from weakref import WeakValueDictionary

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from pegbreak.config import Config
from pegbreak.transport.addresses import client_address

SLICE_SECONDS = 0.003
_AWAKE = 32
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
    """In one pass of the event loop, an address may begin work only during a short slice."""

    def __init__(self) -> None:
        self._slice_ends: dict[str, float] = {}
        self._waiting = Lanes(_AWAKE)

    async def wait(self, address: str) -> None:
        if self._is_spent(address):
            async with self._waiting.of(address):
                while self._is_spent(address):  # noqa: ASYNC110 (it waits for the next pass)
                    await asyncio.sleep(0)

    def _is_spent(self, address: str) -> bool:
        if not self._slice_ends:
            asyncio.get_running_loop().call_soon(self._slice_ends.clear)
        now = time.perf_counter()
        return now > self._slice_ends.setdefault(address, now + SLICE_SECONDS)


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
