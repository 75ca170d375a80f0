"""Puts questions to the solver, which has a process of its own, and decides whose turn it is."""

import asyncio
import logging
import os
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from typing import TypeVar

import msgspec

from pegbreak.game.analysis import (
    Contradiction,
    Hint,
    HintQuestion,
    MoveQuestion,
    Question,
    Review,
    ReviewQuestion,
    check_position,
)
from pegbreak.game.board import Row
from pegbreak.game.errors import Reason, Refusal
from pegbreak.game.room import Strength
from pegbreak.game.rules import Pegs, Rules

QUESTIONS = 64
QUESTIONS_PER_ADDRESS = 16
COMPUTER_MOVES = 256
NICENESS = 10
HUNG_SECONDS = 60

_ONE_THREAD = dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"), "1")

T = TypeVar("T")

log = logging.getLogger(__name__)


class Line:
    """A queue of bounded length, served one at a time in order of arrival."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._front = asyncio.Lock()
        self.length = 0

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        if self.length >= self._limit:
            raise Refusal(Reason.SOLVER_BUSY)
        self.length += 1
        try:
            async with self._front:
                yield
        finally:
            self.length -= 1


class Worker:
    """The solver's process. It starts with the first question, and again if it has died."""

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
        if process:
            await process.communicate(b"")


class Solver:
    """Addresses take turns with each other, and all of them together with the computer players.

    So a computer's move waits for at most one hint or review, however many are asked for.
    Each method raises a Refusal if the position is wrong or the solver is too busy.
    """

    def __init__(self) -> None:
        self.worker = Worker()
        self._computers = Line(COMPUTER_MOVES)
        self._visitors = Line(QUESTIONS)
        self._addresses: dict[str, Line] = {}

    async def hint(self, rules: Rules, rows: Sequence[Row], address: str = "") -> Hint:
        check_position(rules, rows)
        async with self._turn_of(address):
            return await self._ask(HintQuestion(rules, tuple(rows)), Hint)

    async def review(self, rules: Rules, rows: Sequence[Row], address: str = "") -> Review:
        check_position(rules, rows)
        async with self._turn_of(address):
            return await self._ask(ReviewQuestion(rules, tuple(rows)), Review)

    async def choose(
        self, rules: Rules, rows: Sequence[Row], strength: Strength, seed: int
    ) -> Pegs:
        """Every row must have its clues."""
        check_position(rules, rows)
        async with self._computers.turn():
            return await self._ask(MoveQuestion(rules, tuple(rows), strength, seed), Pegs)

    async def close(self) -> None:
        await self.worker.close()

    @asynccontextmanager
    async def _turn_of(self, address: str) -> AsyncIterator[None]:
        if sum(line.length for line in self._addresses.values()) >= QUESTIONS:
            raise Refusal(Reason.SOLVER_BUSY)
        line = self._addresses.setdefault(address, Line(QUESTIONS_PER_ADDRESS))
        try:
            async with line.turn(), self._visitors.turn():
                yield
        finally:
            if not line.length:
                del self._addresses[address]

    async def _ask(self, question: Question, shape: type[T]) -> T:
        answer = msgspec.json.decode(await self.worker.ask(msgspec.json.encode(question)))
        if isinstance(answer, int):
            raise Contradiction(answer)
        return msgspec.convert(answer, shape)
