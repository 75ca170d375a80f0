"""A time limit for work that comes often and is nearly always quick."""

import asyncio
from collections.abc import Awaitable
from typing import TypeVar

T = TypeVar("T")


class TimeLimit:
    """Like `asyncio.timeout_at`, for one piece of work at a time, whose deadlines never go back.

    A timer for each piece shows in the CPU of a lone move. So one timer, set for the first
    deadline, gives a real limit to whatever is under way by then.
    """

    def __init__(self) -> None:
        self._timer: asyncio.TimerHandle | None = None
        self._under_way: tuple[asyncio.Timeout, float] | None = None

    async def run(self, work: Awaitable[T], deadline: float) -> T:
        self._timer = self._timer or asyncio.get_running_loop().call_at(deadline, self._enforce)
        async with asyncio.timeout(None) as timeout:
            self._under_way = timeout, deadline
            try:
                return await work
            finally:
                self._under_way = None

    def _enforce(self) -> None:
        self._timer = None
        if self._under_way:
            timeout, deadline = self._under_way
            timeout.reschedule(deadline)
