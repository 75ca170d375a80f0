"""Carries a letter to one end of a link, in this process or another, and brings back a receipt."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import count
from typing import Literal

import msgspec
from msgspec import Struct

from pegbreak.common.tasks import Tasks
from pegbreak.store.base import Bus, StoreError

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
    """Rises with each letter of a process. The bus can deliver one twice."""
    data: str = ""


class _Receipt(Struct, frozen=True, tag=True):
    number: int
    accepted: bool


_decode = msgspec.json.Decoder(Letter | _Receipt).decode


class Post:
    """A `Listener`. Each process follows one name of its own on the bus, as if it were a room."""

    def __init__(self, bus: Bus, receive: Callable[[Letter], Awaitable[bool]]) -> None:
        self._bus = bus
        self._receive = receive
        self._process = f"_post:{secrets.token_hex(8)}"
        self._numbers = count(1)
        self._receipts: dict[int, asyncio.Future[bool]] = {}
        self._answering = Tasks()

    def open(self) -> None:
        self._bus.follow(self._process)

    def new_address(self) -> Address:
        return Address(self._process, next(self._numbers))

    async def send(self, kind: Kind, sender: Address, to: Address, data: str = "") -> bool:
        """Return whether that end accepted the letter. Raise StoreError if no receipt comes."""
        letter = Letter(kind, sender, to, next(self._numbers), data)
        if to.process == self._process:
            return await self._receive(letter)
        receipt = self._receipts[letter.number] = asyncio.Future[bool]()
        self._bus.send_note(to.process, msgspec.json.encode(letter))
        try:
            return await asyncio.wait_for(receipt, PATIENCE)
        except TimeoutError:
            raise StoreError("another process did not answer") from None
        finally:
            del self._receipts[letter.number]

    def on_note(self, room_id: str, note: bytes) -> None:
        if room_id != self._process:
            return
        # A later release may have other kinds of letter.
        with suppress(msgspec.DecodeError):
            heard = _decode(note)
            if isinstance(heard, Letter):
                self._answering.start(self._answer(heard))
            elif (receipt := self._receipts.get(heard.number)) and not receipt.done():
                receipt.set_result(heard.accepted)

    def on_saved(self, room_id: str, document: bytes) -> None:
        pass

    def on_following(self, room_id: str) -> None:
        pass

    async def _answer(self, letter: Letter) -> None:
        receipt = _Receipt(letter.number, await self._receive(letter))
        self._bus.send_note(letter.sender.process, msgspec.json.encode(receipt))
