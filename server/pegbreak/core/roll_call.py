"""Finds out who has a connection in a place, on any process."""

import asyncio
from contextlib import suppress

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from pegbreak.common.clock import Clock
from pegbreak.common.secrets import fingerprint
from pegbreak.core.connection import Connection
from pegbreak.store.base import News, Store
from pegbreak.store.keys import Key
from pegbreak.transport.wire import Wire

PATIENCE = 1.0
"""Seconds of silence that mean no."""
QUICK_PATIENCE = 0.2
"""The same, where someone waits for the answer and a wrong one costs little."""
PONG_PATIENCE = 5.0
"""For a device on a slow network to show that it is awake."""

_TOPIC = Key("roll-call")
_EVERYONE = "*"


class _Call(Struct, frozen=True):
    owner: str
    """Or `_EVERYONE`, or the name of an address."""
    place: str
    is_answer: bool = False
    awake: bool = False
    """Whether only a connection that answers a ping counts."""
    found: frozenset[str] = frozenset()
    """The answer to a call of everyone."""


class RollCall:
    """Every process hears each call, and answers only for its own connections."""

    def __init__(self, store: Store, clock: Clock, wire: Wire) -> None:
        self._store = store
        self._clock = clock
        self._wire = wire
        self._here: dict[str, dict[str, set[Connection]]] = {}
        """By place, and then under both their owner and the name of their address."""
        self._waiting: dict[tuple[str, str], dict[asyncio.Future[None], bool]] = {}
        self._gathering: dict[str, list[set[str]]] = {}
        self._store.subscribe(_TOPIC, self._hear)

    def add(self, connection: Connection, place: str, owner: str) -> None:
        for name in owner, at_address(connection.address):
            self._here.setdefault(place, {}).setdefault(name, set()).add(connection)

    def remove(self, connection: Connection, place: str, owner: str) -> None:
        here = self._here[place]
        for name in owner, at_address(connection.address):
            here[name].remove(connection)
            if not here[name]:
                del here[name]
        if not here:
            del self._here[place]

    def here_in(self, place: str) -> dict[str, set[Connection]]:
        """Answer at once, for this process alone."""
        return self._here.get(place, {})

    async def is_there(self, owner: str, place: str, patience: float = PATIENCE) -> bool:
        if owner in self.here_in(place):
            return True
        return await self._ask(_Call(owner, place), patience) or owner in self.here_in(place)

    async def is_awake(self, owner: str, place: str) -> bool:
        """A phone that has gone to sleep leaves its connection open for a while."""
        if not await self.is_there(owner, place):
            return False
        return await self._ask(_Call(owner, place, awake=True), PONG_PATIENCE)

    async def everyone_in(self, place: str) -> set[str]:
        if not self._store.is_shared:
            return set(self.here_in(place))
        found: set[str] = set()
        self._gathering.setdefault(place, []).append(found)
        try:
            self._send(_Call(_EVERYONE, place))
            await self._clock.sleep(QUICK_PATIENCE)
        finally:
            others = [each for each in self._gathering.pop(place) if each is not found]
            self._gathering |= {place: others} if others else {}
        return found | self.here_in(place).keys()

    async def _ask(self, call: _Call, patience: float) -> bool:
        answer = asyncio.Future[None]()
        waiting = self._waiting.setdefault((call.owner, call.place), {})
        waiting[answer] = call.awake
        self._send(call)
        self._answer(call)
        try:
            return await self._clock.wait(answer, patience)
        finally:
            del waiting[answer]
            if not waiting:
                del self._waiting[call.owner, call.place]

    def _hear(self, news: News) -> None:
        # A later release may send other notes.
        with suppress(msgspec.DecodeError):
            call = msgspec.json.decode(news.content, type=_Call)
            self._take(call) if call.is_answer else self._answer(call)

    def _answer(self, call: _Call) -> None:
        here = self.here_in(call.place)
        if call.owner == _EVERYONE and here:
            self._send(replace(call, is_answer=True, found=frozenset(here)))
        elif call.awake:
            for connection in here.get(call.owner, ()):
                self._wire.on_sign_of_life(connection.id, lambda: self._say_yes(call))
        elif call.owner in here:
            self._say_yes(call)

    def _say_yes(self, call: _Call) -> None:
        self._take(answer := replace(call, is_answer=True))
        self._send(answer)

    def _take(self, answer: _Call) -> None:
        for found in self._gathering.get(answer.place, ()):
            found |= answer.found
        for future, awake in self._waiting.get((answer.owner, answer.place), {}).items():
            if answer.awake >= awake and not future.done():
                future.set_result(None)

    def _send(self, call: _Call) -> None:
        self._store.publish(_TOPIC, msgspec.json.encode(call), even_if_alone=True)


def at_address(address: str) -> str:
    """Return the name by which to call for anyone at an address."""
    return f"@{fingerprint(address)}"
