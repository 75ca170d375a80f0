"""Times during which no move could be taken, and which therefore count against nobody."""

from collections.abc import Iterable

from msgspec import Struct


class Outage(Struct, frozen=True, array_like=True):
    """From and to, in milliseconds since the epoch."""

    start: int
    end: int


Outages = tuple[Outage, ...]
"""Oldest first, and never overlapping."""


def merged(outages: Iterable[Outage]) -> Outages:
    spans: list[Outage] = []
    for outage in sorted(outages, key=lambda each: each.start):
        if spans and outage.start <= spans[-1].end:
            spans[-1] = Outage(spans[-1].start, max(spans[-1].end, outage.end))
        else:
            spans.append(outage)
    return tuple(spans)


def downtime(outages: Outages, start: int, end: int) -> int:
    """Return how much of the time from `start` to `end` was lost to outages."""
    lost = 0
    for outage in reversed(outages):
        if outage.end <= start:
            break
        lost += max(0, min(outage.end, end) - max(outage.start, start))
    return lost


def resumed(outages: Outages, since: int) -> int:
    """Return from when a wait counts that began at `since`. An outage starts it again."""
    return max(since, outages[-1].end) if outages else since
