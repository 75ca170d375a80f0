"""One timer for whatever a room has to do next."""

import asyncio
import time
from collections.abc import Callable


def now_ms() -> int:
    return time.time_ns() // 1_000_000


class Alarm:
    """It may ring early or for nothing, so whoever it wakes looks at the room again.

    That spares a new timer for each move, since most moves only put the next deadline off.
    """

    def __init__(self, ring: Callable[[], None]) -> None:
        self._ring = ring
        self._timer: asyncio.TimerHandle | None = None
        self._at = 0

    def ring_by(self, at: int) -> None:
        if self._timer and self._at <= at:
            return
        self.cancel()
        self._at = at
        delay = max(at - now_ms(), 1) / 1000
        self._timer = asyncio.get_running_loop().call_later(delay, self._on_time)

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _on_time(self) -> None:
        self._timer = None
        self._ring()
