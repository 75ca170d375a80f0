"""Puts questions to the solver, which has a process of its own, and decides whose turn it is."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from typing import TypeVar

import msgspec

from pegbreak.board.analysis import (
    Contradiction,
    Hint,
    HintQuestion,
    MoveQuestion,
    Question,
    Review,
    ReviewQuestion,
    Strength,
    check_position,
)
from pegbreak.board.rules import Pegs, Rules
from pegbreak.board.state import Row
from pegbreak.common.errors import Reason, Refusal
from pegbreak.solver_client.process import Worker
from pegbreak.solver_client.shares import Shares

QUESTIONS = 2_000
PATIENCE = 15.0
"""Seconds that a question may wait. The page gives up after 20."""
COMPUTER_MOVES = 256
GIVE_WAY_SECONDS = 1.0
T = TypeVar("T")


class Solver:
    """Computer players go first, and addresses share the time that is left.

    A question gives way to computers for only so long, so they cannot shut out hints either.
    Each method raises a Refusal if the position is wrong or the solver is too busy.
    """

    def __init__(self) -> None:
        self.worker = Worker()
        self._addresses = Shares(QUESTIONS, PATIENCE)
        self._computers = 0
        self._computers_turn = asyncio.Lock()
        self._no_computers = asyncio.Event()
        self._no_computers.set()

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
        if self._computers >= COMPUTER_MOVES:
            raise Refusal(Reason.SOLVER_BUSY)
        self._computers += 1
        self._no_computers.clear()
        try:
            async with self._computers_turn:
                return await self._ask(MoveQuestion(rules, tuple(rows), strength, seed), Pegs)
        finally:
            self._computers -= 1
            if not self._computers:
                self._no_computers.set()

    async def close(self) -> None:
        await self.worker.close()

    @asynccontextmanager
    async def _turn_of(self, address: str) -> AsyncIterator[None]:
        async with self._addresses.turn(address):
            with suppress(TimeoutError):
                async with asyncio.timeout(GIVE_WAY_SECONDS):
                    await self._no_computers.wait()
            yield

    async def _ask(self, question: Question, shape: type[T]) -> T:
        answer = msgspec.json.decode(await self.worker.ask(msgspec.json.encode(question)))
        if isinstance(answer, int):
            raise Contradiction(answer)
        return msgspec.convert(answer, shape)
