"""Runs a store's operations in batches, and bounds how long anyone waits for them."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any, Generic, TypeVar

from pegbreak.common.errors import DamagedStoreError, StoreError

PATIENCE = 2.0
"""Seconds that an operation may wait for its answer."""
REST = 0.25
"""Seconds of instant refusal after a failure, so that queued commands do not each wait in turn."""

Operation = TypeVar("Operation")

log = logging.getLogger(__name__)


class Batcher(Generic[Operation]):
    """Whatever is asked while one batch is under way forms the next.

    A batch costs one round trip to Redis, or one sync of the SQLite file, however large it is.
    `run` answers each operation in order, with a StoreError in place of one that failed.
    """

    def __init__(self, run: Callable[[list[Operation]], Awaitable[list[Any]]]) -> None:
        self._run = run
        self._loop = asyncio.get_running_loop()
        self._waiting: list[tuple[Operation, asyncio.Future[Any] | None]] = []
        self._waiting_since = 0.0
        self._worker: asyncio.Task[None] | None = None
        self._resting_until = 0.0
        self._working: bool | None = None
        self._failed_at = 0.0
        self.failures = 0

    def ask(self, operation: Operation) -> asyncio.Future[Any]:
        answer = self._loop.create_future()
        if not self._enqueue(operation, answer):
            answer.set_exception(StoreError("it failed a moment ago"))
        return answer

    def tell(self, operation: Operation) -> None:
        """Run an operation whose outcome does not matter."""
        self._enqueue(operation, None)

    async def finish(self, seconds: float) -> None:
        if worker := self._worker:
            await asyncio.wait([worker], timeout=seconds)
            worker.cancel()
            # It may still roll back, on a connection that the caller is about to close.
            await asyncio.wait([worker])

    def _enqueue(self, operation: Operation, answer: asyncio.Future[Any] | None) -> bool:
        now = self._loop.time()
        if now < self._resting_until:
            self.failures += 1
            return False
        if not self._waiting:
            self._waiting_since = now
        self._waiting.append((operation, answer))
        if self._worker is None:
            self._worker = self._loop.create_task(self._work())
        return True

    async def _work(self) -> None:
        try:
            while self._waiting:
                await self._run_batch()
        finally:
            self._worker = None

    async def _run_batch(self) -> None:
        batch, self._waiting = self._waiting, []
        try:
            async with asyncio.timeout_at(self._waiting_since + PATIENCE):
                results = await self._run([operation for operation, _ in batch])
        except Exception as error:
            if not isinstance(error, StoreError | TimeoutError):
                log.exception("Unexpected fault in the store")
            self._resting_until = self._loop.time() + REST
            batch, self._waiting = batch + self._waiting, []
            results = [StoreError(str(error) or "it did not answer in time") for _ in batch]
        errors = [result for result in results if isinstance(result, StoreError)]
        self.failures += len(errors)
        self._log_changes(next((e for e in errors if not isinstance(e, DamagedStoreError)), None))
        for (_, answer), result in zip(batch, results, strict=True):
            if answer is None or answer.done():
                continue
            if isinstance(result, StoreError):
                answer.set_exception(result)
            else:
                answer.set_result(result)

    def _log_changes(self, error: StoreError | None) -> None:
        """Log an outage once and its end once. A store that never worked is not an outage."""
        now = self._loop.time()
        if error:
            if self._working:
                log.error("The store is failing: %s", error)
                self._working = False
            self._failed_at = now
        elif self._working is None:
            self._working = True
        elif not self._working and now > self._failed_at + PATIENCE:
            log.info("The store works again")
            self._working = True
