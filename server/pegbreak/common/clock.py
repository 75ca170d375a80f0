"""The time of day. Machines that share a store go by its clock, whatever their own ones say."""

import logging
import time

TOLERANCE_MS = 500

log = logging.getLogger(__name__)

_correction = 0


def now_ms() -> int:
    return time.time_ns() // 1_000_000 + _correction


def agree_with(theirs: int, asked_at: int) -> None:
    """Take the store's time, which it told somewhere between `asked_at` and now."""
    global _correction
    earliest, latest = sorted((asked_at, now_ms()))
    off = theirs - min(max(theirs, earliest), latest)
    if abs(off) > TOLERANCE_MS:
        _correction += off
        log.warning(
            "This machine's clock is %.1f s %s the store's. Pegbreak goes by the store's.",
            abs(_correction) / 1000,
            "behind" if _correction > 0 else "ahead of",
        )
