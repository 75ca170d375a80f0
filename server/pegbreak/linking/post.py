"""Carries a letter to one end of a link, in this process or another, and brings back a receipt."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import count
from typing import Literal

import msgspec
from msgspec import Struct

from pegbreak.common.clock import Clock
from pegbreak.common.errors import StoreError
from pegbreak.common.tasks import Tasks
from pegbreak.store.base import News, Store
from pegbreak.store.keys import Key, key_named, stored_name

PATIENCE = 5.0
"""Seconds that a letter may wait for its receipt."""

Kind = Literal["hello", "data", "ping", "bye"]


class Address(Struct, frozen=True, array_like=True):
    process: str
    end: int


class Letter(Struct, frozen=True, tag=True):
    kind: Kind
    sender: Address
    to: Address
    number: int
    """Rises with each letter of a process. A topic can deliver one twice."""
    data: str = ""


class _Receipt(Struct, frozen=True, tag=True):
    number: int
    accepted: bool


_decode = msgspec.json.Decoder(Letter | _Receipt).decode


class Post:
    """Each process has a topic of its own, whose name is in its addresses."""

    def __init__(
        self, store: Store, clock: Clock, receive: Callable[[Letter], Awaitable[bool]]
    ) -> None:
        topic = Key("post", secrets.token_hex(8))
        self._store = store
        self._clock = clock
        self._receive = receive
        self._process = stored_name(topic)
        self._numbers = count(1)
        self._receipts: dict[int, asyncio.Future[bool]] = {}
        self._answering = Tasks()
        store.subscribe(topic, self._hear)

    def new_address(self) -> Address:
        return Address(self._process, next(self._numbers))

    async def send(self, kind: Kind, sender: Address, to: Address, data: str = "") -> bool:
        """Return whether that end accepted the letter. Raise StoreError if no receipt comes."""
        letter = Letter(kind, sender, to, next(self._numbers), data)
        if to.process == self._process:
            return await self._receive(letter)
        receipt = self._receipts[letter.number] = asyncio.Future[bool]()
        self._store.publish(key_named(to.process), msgspec.json.encode(letter))
        try:
            if not await self._clock.wait(receipt, PATIENCE):
                raise StoreError("another process did not answer")
            return receipt.result()
        finally:
            del self._receipts[letter.number]

    def _hear(self, news: News) -> None:
        # A later release may have other kinds of letter.
        with suppress(msgspec.DecodeError):
            heard = _decode(news.content)
            if isinstance(heard, Letter):
                self._answering.start(self._answer(heard))
            elif (receipt := self._receipts.get(heard.number)) and not receipt.done():
                receipt.set_result(heard.accepted)

    async def _answer(self, letter: Letter) -> None:
        receipt = _Receipt(letter.number, await self._receive(letter))
        self._store.publish(key_named(letter.sender.process), msgspec.json.encode(receipt))
