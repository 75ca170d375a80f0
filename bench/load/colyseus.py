"""As much of a Colyseus client as the peer's game needs: joining, messages, and state patches."""

import asyncio
from collections.abc import Callable
from io import BytesIO
from typing import Any

from aiohttp import ClientSession, ClientWebSocketResponse
from msgspec import msgpack

from bench.load.sockets import Connection

_JOIN, _DATA, _STATE, _PATCH = b"\x0a", b"\x0d", b"\x0e", b"\x0f"
_SWITCH = 255
_DELETE, _ADD_BY_REFERENCE = 64, 129
_WIDTHS = {0xCC: 1, 0xCD: 2, 0xCE: 4}

# The schemas of bench/peer/colyseus.cjs. A list stands for an array of its one item.
_BYTE, _NUMBER = "byte", "number"
_ROW = {"pegs": [_BYTE], "exact": _BYTE, "misplaced": _BYTE}
_BOARD = {"rows": [_ROW], "codeSet": _BYTE, "over": _BYTE, "revealed": [_BYTE], "code": [_BYTE]}
_ROOT = {"game": _NUMBER, "board": _BOARD, "scores": [_NUMBER], "ready": [_BYTE]}

State = dict[Any, Any]
"""A schema by its fields' names, or an array by its indices."""


class Decoder:
    def __init__(self) -> None:
        self.state: State = {}
        self._known: dict[int, tuple[Any, State]] = {0: (_ROOT, self.state)}

    def apply(self, changes: bytes) -> None:
        stream = BytesIO(changes)
        kind, target = self._known[0]
        while head := stream.read(1):
            key: int | str
            if (operation := head[0]) == _SWITCH:
                kind, target = self._known[_number(stream)]
            elif isinstance(kind, dict):
                assert operation & 0xC0 != _DELETE, "the game deletes nothing"
                key = [*kind][operation & 0x3F]
                target[key] = self._value(kind[key], stream)
            else:
                key = _number(stream)
                target[len(target) if operation == _ADD_BY_REFERENCE else key] = self._value(
                    kind[0], stream
                )

    def _value(self, kind: object, stream: BytesIO) -> object:
        if kind is _BYTE:
            return stream.read(1)[0]
        number = _number(stream)
        return number if kind is _NUMBER else self._known.setdefault(number, (kind, {}))[1]


def _number(stream: BytesIO) -> int:
    (first,) = stream.read(1)
    return first if first < 0x80 else int.from_bytes(stream.read(_WIDTHS[first]), "little")


class RoomClient(Connection):
    def __init__(
        self, websocket: ClientWebSocketResponse, room: str, hear: Callable[[State], None]
    ) -> None:
        super().__init__(websocket)
        self.room = room
        self._hear = hear
        self._synced = asyncio.Event()

    @classmethod
    async def open(
        cls, http: ClientSession, url: str, how: str, options: object, hear: Callable[[State], None]
    ) -> "RoomClient":
        """Reserve a seat, take it, and wait for the whole state."""
        async with http.post(f"{url}/matchmake/{how}", json=options) as response:
            seat = await response.json()
        place = f"{url}/{seat['processId']}/{seat['roomId']}?sessionId={seat['sessionId']}"
        client = cls(await http.ws_connect(place, compress=15), seat["roomId"], hear)
        await client._synced.wait()
        return client

    async def send(self, name: str, message: object) -> None:
        await self._websocket.send_bytes(_DATA + msgpack.encode(name) + msgpack.encode(message))

    async def _read(self) -> None:
        decoder = Decoder()
        async for message in self._websocket:
            Connection.received_bytes += len(message.data)
            kind, body = message.data[:1], message.data[1:]
            if kind == _JOIN:
                await self._websocket.send_bytes(_JOIN)
            elif kind == _STATE:
                decoder.apply(body)
                self._synced.set()
            else:
                assert kind == _PATCH, message.data
                decoder.apply(body)
                self._hear(decoder.state)
