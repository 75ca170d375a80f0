"""How many of a primary's replicas a save waits for."""

import logging
import re
import time

LOOK_SECONDS = 1.0
MISSES = 3
"""A replica that misses this many saves in a row has fallen behind."""
FIRST_REST_SECONDS, LONGEST_REST_SECONDS = 5.0, 300.0

# A replica reports once a second. Its offset stays 0 until its stream has begun.
_KEEPING_UP = re.compile(rb"state=online,offset=[1-9]\d*,lag=[0-2]\b")

log = logging.getLogger(__name__)


class Replicas:
    """The operator's number if they gave one. Otherwise one, while a replica is keeping up."""

    def __init__(self, wanted: int | None) -> None:
        self.count = wanted or 0
        self._is_fixed = wanted is not None
        self._look_at = 0.0
        self._misses = 0
        self._rest = FIRST_REST_SECONDS

    @property
    def needs_a_look(self) -> bool:
        return not self._is_fixed and time.monotonic() >= self._look_at

    def on_new_connection(self) -> None:
        """After a failover it may lead to another server."""
        self._look_at = 0.0

    def see(self, info: object) -> None:
        """Take the answer to INFO REPLICATION, which a host may have refused."""
        self._look_at = time.monotonic() + LOOK_SECONDS
        self._set(isinstance(info, bytes) and bool(_KEEPING_UP.search(info)))

    def on_wait(self, *, was_enough: bool) -> None:
        if was_enough:
            self._misses, self._rest = 0, FIRST_REST_SECONDS
        elif not self._is_fixed:
            self._misses, self._look_at = self._misses + 1, 0.0
            if self._misses >= MISSES:
                # It may still report on time. Each new try stops play, so they grow rarer.
                self._look_at = time.monotonic() + self._rest
                self._misses, self._rest = 0, min(2 * self._rest, LONGEST_REST_SECONDS)
                self._set(False)

    def _set(self, has_one: bool) -> None:
        if self.count and not has_one:
            log.warning("No replica of Redis is keeping up, so saves go on without one.")
        elif has_one and not self.count:
            log.info("Saves wait for a replica of Redis.")
        self.count = int(has_one)
