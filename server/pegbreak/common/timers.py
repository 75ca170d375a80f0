"""Two ways to have something done later, once, however often it is asked for."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from pegbreak.common.clock import Cancellable, Clock
from pegbreak.common.errors import Refusal, StoreError

RETRY_MS = 500

log = logging.getLogger(__name__)


class Timer:
    """Calls back after the first `start`. Until then, starting it again changes nothing."""

    def __init__(self, clock: Clock, callback: Callable[[], None]) -> None:
        self._clock = clock
        self._callback = callback
        self._pending: Cancellable | None = None

    def start(self, seconds: float) -> None:
        self._pending = self._pending or self._clock.call_later(seconds, self._fire)

    def cancel(self) -> None:
        if self._pending:
            self._pending.cancel()
            self._pending = None

    def _fire(self) -> None:
        self._pending = None
        self._callback()


class Alarm:
    """Runs a chore by the earliest time that was asked for, and again later if the chore fails.

    It may ring early or for nothing, so the chore must look afresh at what is due. That spares a
    new timer for each move, since most moves only put the next deadline off.
    """

    def __init__(self, clock: Clock, chore: Callable[[], Awaitable[None]]) -> None:
        self._clock = clock
        self._chore = chore
        self._at: int | None = None
        self._timer = Timer(clock, self._ring)
        self._running: asyncio.Task[None] | None = None
        self._is_off = False
        self._rests_until = 0

    def ring_by(self, at: int) -> None:
        if self._at is None or at < self._at:
            self._at = at
            self._set_timer()

    def rest_until(self, at: int) -> None:
        """For the chore to call: whatever is asked for before then rings only then."""
        self._rests_until = at

    def turn_off(self) -> None:
        """Stop the chore, and never ring again."""
        self._is_off = True
        self._timer.cancel()
        if self._running:
            self._running.cancel()

    def _set_timer(self) -> None:
        if self._at is not None and not (self._running or self._is_off):
            self._timer.cancel()
            self._timer.start(max(max(self._at, self._rests_until) - self._clock.now(), 1) / 1000)

    def _ring(self) -> None:
        self._at = None
        self._running = asyncio.create_task(self._run())

    async def _run(self) -> None:
        try:
            await self._chore()
        except Exception as fault:
            if not isinstance(fault, StoreError | Refusal):
                log.exception("Unexpected fault in a timer")
            self._at = self._clock.now() + RETRY_MS
        self._running = None
        self._set_timer()
