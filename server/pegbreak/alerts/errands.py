"""Work that nobody waits for."""

import asyncio
import logging
from collections.abc import Coroutine

from pegbreak.common.errors import Refusal
from pegbreak.store.base import StoreError

log = logging.getLogger(__name__)


class Errands:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()

    def __len__(self) -> int:
        return len(self._tasks)

    def start(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._on_done)

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _on_done(self, task: asyncio.Task[None]) -> None:
        self._tasks.remove(task)
        fault = None if task.cancelled() else task.exception()
        if isinstance(fault, StoreError | Refusal):
            log.warning("An alert was dropped, since the store could not be used.")
        elif fault:
            log.error("An alert failed.", exc_info=fault)
