"""Starts, questions and replaces the process in which the solver runs."""

import asyncio
import logging
import os
import sys
from asyncio.subprocess import PIPE, Process
from contextlib import suppress

from pegbreak.common.errors import Reason, Refusal

NICENESS = 10
HUNG_SECONDS = 60

_ONE_THREAD = dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"), "1")

log = logging.getLogger(__name__)


class Worker:
    """Starts the solver's process with the first question, and again if it has died."""

    def __init__(self) -> None:
        self.process: Process | None = None
        self._in_use = asyncio.Lock()
        self._unanswered = 0
        self._closed = False

    async def ask(self, question: bytes) -> bytes:
        async with self._in_use:
            for _attempt in range(2):
                if self._closed:
                    break
                try:
                    async with asyncio.timeout(HUNG_SECONDS):
                        return await self._exchange(question)
                except (OSError, EOFError) as error:
                    if not self._closed:
                        log.warning("The solver's process failed: %r", error)
                    await self._end()
        raise Refusal(Reason.SERVER_ERROR)

    async def close(self) -> None:
        self._closed = True
        self._kill()
        async with self._in_use:
            await self._end()

    async def _exchange(self, question: bytes) -> bytes:
        process = self.process or await self._start()
        assert process.stdin
        assert process.stdout
        if self._closed or process.stdin.is_closing():
            raise EOFError
        process.stdin.write(question + b"\n")
        self._unanswered += 1
        # Answers to askers who were cancelled come first.
        while self._unanswered:
            answer = await process.stdout.readuntil()
            self._unanswered -= 1
        return answer

    async def _start(self) -> Process:
        command = sys.executable, "-P", "-m", "pegbreak.solver.worker"
        self._unanswered = 0
        self.process = await asyncio.create_subprocess_exec(
            *command, stdin=PIPE, stdout=PIPE, env=os.environ | _ONE_THREAD
        )
        if sys.platform != "win32":
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, self.process.pid, os.nice(0) + NICENESS)
        return self.process

    def _kill(self) -> None:
        if self.process:
            with suppress(ProcessLookupError):
                self.process.kill()

    async def _end(self) -> None:
        self._kill()
        process, self.process = self.process, None
        if process and process.stdin:
            process.stdin.close()
            await process.communicate()
