"""Finds out whether an owner has a connection in a place, on any process."""

import asyncio
from collections import Counter
from contextlib import suppress

import msgspec
from msgspec import Struct

from pegbreak.common.clock import Clock
from pegbreak.store.base import News, Store
from pegbreak.store.keys import Key

PATIENCE = 1.0
"""Seconds of silence that mean no."""

_TOPIC = Key("roll-call")


class _Call(Struct, frozen=True):
    owner: str
    place: str
    is_answer: bool = False


class RollCall:
    """Every process hears each call, and answers only for its own connections."""

    def __init__(self, store: Store, clock: Clock) -> None:
        self._store = store
        self._clock = clock
        self._here: Counter[tuple[str, str]] = Counter()
        self._waiting: dict[asyncio.Future[None], _Call] = {}
        store.subscribe(_TOPIC, self._hear)

    def add(self, owner: str, place: str) -> None:
        self._here[owner, place] += 1

    def remove(self, owner: str, place: str) -> None:
        self._here[owner, place] -= 1
        if not self._here[owner, place]:
            del self._here[owner, place]

    def is_here(self, owner: str, place: str) -> bool:
        """Answer at once, for this process alone."""
        return (owner, place) in self._here

    async def is_there(self, owner: str, place: str) -> bool:
        if self.is_here(owner, place):
            return True
        answer = asyncio.Future[None]()
        self._waiting[answer] = _Call(owner, place, is_answer=True)
        self._send(_Call(owner, place))
        try:
            return await self._clock.wait(answer, PATIENCE) or self.is_here(owner, place)
        finally:
            del self._waiting[answer]

    def _hear(self, news: News) -> None:
        # A later release may send other notes.
        with suppress(msgspec.DecodeError):
            call = msgspec.json.decode(news.content, type=_Call)
            if call.is_answer:
                for answer, awaited in self._waiting.items():
                    if awaited == call and not answer.done():
                        answer.set_result(None)
            elif self.is_here(call.owner, call.place):
                self._send(_Call(call.owner, call.place, is_answer=True))

    def _send(self, call: _Call) -> None:
        self._store.publish(_TOPIC, msgspec.json.encode(call), even_if_alone=True)
