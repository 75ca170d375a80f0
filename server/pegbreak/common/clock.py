"""The time, and waiting for it. Tests pass in a clock that they can move on.

Only waits for the network and the disk go by the event loop's own time.
"""

import asyncio
import logging
import time
from collections.abc import Callable
from typing import Any, Protocol

TOLERANCE_MS = 500

log = logging.getLogger(__name__)


class Cancellable(Protocol):
    def cancel(self) -> None: ...


class Clock:
    """Machines that share a store go by its time of day, whatever their own clocks say."""

    def __init__(self) -> None:
        self._correction = 0

    def now(self) -> int:
        """Return milliseconds since the epoch."""
        return time.time_ns() // 1_000_000 + self._correction

    def monotonic(self) -> float:
        """Return seconds that never go back, from no particular start."""
        return time.monotonic()

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Cancellable:
        return asyncio.get_running_loop().call_later(seconds, callback)

    async def sleep(self, seconds: float) -> None:
        await self.wait(asyncio.Future(), seconds)

    async def wait(self, future: asyncio.Future[Any], seconds: float) -> bool:
        """Return True as soon as the future is done, or False after that long."""
        over = asyncio.Event()
        future.add_done_callback(lambda _: over.set())
        timer = self.call_later(seconds, over.set)
        try:
            await over.wait()
        finally:
            timer.cancel()
        return future.done()

    def agree_with(self, theirs: int, asked_at: int) -> None:
        """Take the store's time, which it told somewhere between `asked_at` and now."""
        earliest, latest = sorted((asked_at, self.now()))
        off = theirs - min(max(theirs, earliest), latest)
        if abs(off) > TOLERANCE_MS:
            self._correction += off
            log.warning(
                "This machine's clock is %.1f s %s the store's. Pegbreak goes by the store's.",
                abs(self._correction) / 1000,
                "behind" if self._correction > 0 else "ahead of",
            )
