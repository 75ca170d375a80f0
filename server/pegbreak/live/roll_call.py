"""Finds out whether an owner has a connection in a room or party, on any process.

Unlike a room's presence, this needs no live room, and knows of parties and spectators.
"""

import asyncio
from contextlib import suppress

import msgspec
from msgspec import Struct

from pegbreak.live.audience import Viewer
from pegbreak.store.base import CARD, Bus

PATIENCE = 1.0
"""Seconds of silence that mean no."""

_CHANNEL = f"{CARD}roll-call"


class _Call(Struct, frozen=True):
    owner: str
    place: str
    is_answer: bool = False


class RollCall:
    """A `Listener`. Every process follows one name on the bus, and answers only for its own."""

    def __init__(self, bus: Bus) -> None:
        self._bus = bus
        self._viewers: dict[str, set[Viewer]] = {}
        self._waiting: dict[asyncio.Event, _Call] = {}

    def open(self) -> None:
        self._bus.follow(_CHANNEL)

    def add(self, viewer: Viewer) -> None:
        self._viewers.setdefault(viewer.owner, set()).add(viewer)

    def remove(self, viewer: Viewer) -> None:
        self._viewers[viewer.owner].remove(viewer)
        if not self._viewers[viewer.owner]:
            del self._viewers[viewer.owner]

    def is_here(self, owner: str, place: str) -> bool:
        """Answer at once, for this process alone."""
        return any(place in (one.room_id, one.party_id) for one in self._viewers.get(owner, ()))

    async def is_there(self, owner: str, place: str) -> bool:
        if self.is_here(owner, place):
            return True
        answered = asyncio.Event()
        self._waiting[answered] = _Call(owner, place, is_answer=True)
        self._send(_Call(owner, place))
        try:
            with suppress(TimeoutError):
                await asyncio.wait_for(answered.wait(), PATIENCE)
            return answered.is_set() or self.is_here(owner, place)
        finally:
            del self._waiting[answered]

    def on_note(self, room_id: str, note: bytes) -> None:
        if room_id != _CHANNEL:
            return
        # A later release may send other notes.
        with suppress(msgspec.DecodeError):
            call = msgspec.json.decode(note, type=_Call)
            if call.is_answer:
                for answered, awaited in self._waiting.items():
                    if awaited == call:
                        answered.set()
            elif self.is_here(call.owner, call.place):
                self._send(_Call(call.owner, call.place, is_answer=True))

    def on_saved(self, room_id: str, document: bytes) -> None:
        pass

    def on_following(self, room_id: str) -> None:
        pass

    def _send(self, call: _Call) -> None:
        self._bus.send_note(_CHANNEL, msgspec.json.encode(call), even_if_alone=True)
