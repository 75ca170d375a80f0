"""Puts a room's versions in order on their way to its audience."""

from collections.abc import Callable

from pegbreak.common.clock import Clock
from pegbreak.common.timers import Timer
from pegbreak.rooms.rules.state import Room

GAP_SECONDS = 0.5


class Feed:
    """Calls `show` with each version and the one before it.

    A save here can overtake the news of an earlier one elsewhere. It then waits for that news,
    for `GAP_SECONDS` at most.
    """

    def __init__(self, clock: Clock, show: Callable[[Room, Room], None]) -> None:
        self._show = show
        self._shown: Room | None = None
        self._early: dict[int, Room] = {}
        self._timer = Timer(clock, self._skip_the_gaps)

    def offer(self, room: Room) -> None:
        """The first version is only where the feed starts from."""
        self._shown = self._shown or room
        if room.version <= self._shown.version:
            return
        self._early[room.version] = room
        while self._shown.version + 1 in self._early:
            self._advance(self._shown.version + 1)
        if self._early:
            self._timer.start(GAP_SECONDS)
        else:
            self._timer.cancel()

    def reset(self) -> None:
        self._timer.cancel()
        self._shown, self._early = None, {}

    def _skip_the_gaps(self) -> None:
        """Give up on the missing versions.

        Views are whole, so clients still end up right. They get the events that the versions on
        either side of a gap show, but not of what came and went within it.
        """
        for version in sorted(self._early):
            self._advance(version)

    def _advance(self, version: int) -> None:
        assert self._shown
        before, self._shown = self._shown, self._early.pop(version)
        self._show(before, self._shown)
