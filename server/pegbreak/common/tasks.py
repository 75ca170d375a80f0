"""Ways to run work beside other work."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Iterable
from typing import Any, Generic, TypeVar

T = TypeVar("T")

log = logging.getLogger(__name__)


async def in_slices(items: Iterable[T], at_once: int = 50) -> list[T]:
    """Read items that each take a little work, and let others have a turn every so often."""
    read: list[T] = []
    for item in items:
        read.append(item)
        if len(read) % at_once == 0:
            await asyncio.sleep(0)
    return read


class Tasks:
    """Work that nobody has to wait for. What it raises is logged, unless that is `expected`."""

    def __init__(self, expected: tuple[type[Exception], ...] = ()) -> None:
        self._expected = expected
        self._running: set[asyncio.Task[Any]] = set()

    def start(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._on_done)
        return task

    async def wait(self, seconds: float | None = None) -> None:
        """Return once the work that is now running has ended, or after that long."""
        if self._running:
            await asyncio.wait(self._running, timeout=seconds)

    def cancel(self) -> None:
        for task in self._running:
            task.cancel()

    def _on_done(self, task: asyncio.Task[Any]) -> None:
        self._running.remove(task)
        if task.cancelled() or (fault := task.exception()) is None:
            return
        if not isinstance(fault, self._expected):
            log.error("Unexpected fault in the background", exc_info=fault)


class SharedCall(Generic[T]):
    """Calls a function once for all who ask while it runs. It outlives a caller who gives up."""

    def __init__(self, function: Callable[[], Coroutine[Any, Any, T]]) -> None:
        self._function = function
        self._task: asyncio.Task[T] | None = None

    async def __call__(self) -> T:
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._function())
        return await asyncio.shield(self._task)

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()
