"""Shares out one worker's time, so that asking more, or for harder things, gains nothing."""

import asyncio
import time
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from pegbreak.common.errors import Reason, Refusal


@dataclass
class _Share:
    used: float
    """Seconds. A newcomer starts level with whoever is being served."""
    waiting: deque[asyncio.Future[None]] = field(default_factory=deque)


class Shares:
    """One turn at a time. The next goes to the address that has had the least time."""

    def __init__(self, places: int, patience: float) -> None:
        self._places = self._free = places
        self._patience = patience
        self._shares: dict[str, _Share] = {}
        self._level = 0.0
        self._is_taken = False

    @asynccontextmanager
    async def turn(self, address: str) -> AsyncIterator[None]:
        """Wait for the address's turn, and hold it for the length of the block.

        Refuse if it already has as many questions waiting as there are free places, or if the
        wait runs past the patience.
        """
        share = self._shares.get(address) or _Share(self._level)
        if len(share.waiting) >= self._free:
            raise Refusal(Reason.SOLVER_BUSY)
        self._shares[address] = share
        share.waiting.append(call := asyncio.get_running_loop().create_future())
        self._free -= 1
        began = None
        try:
            self._call_next()
            if not (await asyncio.wait([call], timeout=self._patience))[0]:
                raise Refusal(Reason.SOLVER_BUSY)
            began = time.monotonic()
            yield
        finally:
            share.waiting.remove(call)
            self._free += 1
            if call.done():
                share.used += time.monotonic() - began if began else 0
                self._is_taken = False
                self._call_next()

    def _call_next(self) -> None:
        if self._is_taken:
            return
        asking = [share for share in self._shares.values() if share.waiting]
        if not asking:
            self._shares.clear()
            return
        first = min(asking, key=lambda share: share.used)
        self._level, self._is_taken = first.used, True
        first.waiting[0].set_result(None)
        # An idle address keeps its used time, or it could reset that by asking one at a time.
        remembers = len(self._shares) <= self._places
        self._shares = {
            address: share
            for address, share in self._shares.items()
            if share.waiting or (remembers and share.used > self._level)
        }
