"""A member's points and slips, in one byte each for a day, so that a table is a few slices."""

from datetime import date
from typing import Self

from msgspec import Struct

KEPT_DAYS = 3 * 366


class Scores(Struct, frozen=True, omit_defaults=True):
    first: int = 0
    """The first day, as `date.toordinal` counts."""
    marks: bytes = b""
    """0 for a day that was not played, and otherwise its points plus one."""
    slips: bytes = b""

    def has(self, day: date) -> bool:
        return any(self._between(self.marks, day, day))

    def with_day(self, day: date, points: int, slips: int) -> Self:
        """A day's first result stays."""
        if self.has(day):
            return self
        at, ends = day.toordinal(), self.first + len(self.marks)
        last = max(at, ends - 1) if self.marks else at
        first = max(min(at, self.first) if self.marks else at, last - KEPT_DAYS + 1)
        if at < first:
            return self
        span = date.fromordinal(first), date.fromordinal(last)
        marks, slipped = (bytearray(self._between(it, *span)) for it in (self.marks, self.slips))
        marks[at - first], slipped[at - first] = points + 1, slips
        return type(self)(first, bytes(marks), bytes(slipped))

    def total(self, start: date, end: date) -> tuple[int, int]:
        """Return on how many of these days they played, and their points."""
        marks = self._between(self.marks, start, end)
        played = len(marks) - marks.count(0)
        return played, sum(marks) - played

    def by_day(self, start: date, end: date) -> list[tuple[int, int] | None]:
        """Return the points and slips of each day."""
        marks, slips = (self._between(it, start, end) for it in (self.marks, self.slips))
        return [(mark - 1, slip) if mark else None for mark, slip in zip(marks, slips, strict=True)]

    @property
    def days(self) -> list[date]:
        return [date.fromordinal(self.first + at) for at, mark in enumerate(self.marks) if mark]

    def _between(self, series: bytes, start: date, end: date) -> bytes:
        offset, length = start.toordinal() - self.first, (end - start).days + 1
        before = bytes(min(length, max(0, -offset)))
        return (before + series[max(0, offset) : max(0, offset + length)]).ljust(length, b"\0")
