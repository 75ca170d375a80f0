"""A clock that runs as usual, and that a test can also move on."""

import asyncio
from contextlib import contextmanager
from datetime import datetime

from pegbreak.common.clock import Clock


class MovableClock(Clock):
    def __init__(self):
        super().__init__()
        self._skipped_ms = 0
        self._timers = set()
        self._stopped_at = None

    def now(self):
        return (self._stopped_at or super().now()) + self._skipped_ms

    def monotonic(self):
        return super().monotonic() + self._skipped_ms / 1000

    def agree_with(self, theirs, asked_at):
        super().agree_with(theirs + self._skipped_ms, asked_at)

    def call_later(self, seconds, callback):
        return _Timer(self, self.monotonic() + seconds, callback)

    def skip_to(self, day):
        """Jump to noon, UTC, of a day that is written as 2026-12-25."""
        self.skip(datetime.fromisoformat(f"{day}T12:00Z").timestamp() - self.now() / 1000)

    def skip(self, seconds):
        """Jump ahead. To a server, more than a few seconds at once is an outage."""
        self._skipped_ms += round(seconds * 1000)
        for timer in self._timers:
            timer.set_again()

    def drop_timers(self):
        for timer in list(self._timers):
            timer.cancel()

    @contextmanager
    def standing_still(self):
        """Keep the time of day from moving but by `skip`, however slow the test's machine is."""
        self._stopped_at = super().now()
        try:
            yield
        finally:
            self._stopped_at = None


class _Timer:
    def __init__(self, clock, at, callback):
        self._clock, self._at, self._callback = clock, at, callback
        clock._timers.add(self)
        self._set()

    def set_again(self):
        self._handle.cancel()
        self._set()

    def cancel(self):
        self._handle.cancel()
        self._clock._timers.discard(self)

    def _set(self):
        left = self._at - self._clock.monotonic()
        self._handle = asyncio.get_running_loop().call_later(left, self._fire)

    def _fire(self):
        self.cancel()
        self._callback()
