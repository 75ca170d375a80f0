"""A Socket.IO client with nothing to spare, so that the generator is not what runs out of CPU."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

import msgspec
from aiohttp import ClientSession, ClientWebSocketResponse


class Connection(ABC):
    received_bytes = 0
    """Of payload, over all connections."""

    def __init__(self, websocket: ClientWebSocketResponse) -> None:
        self._websocket = websocket
        self._reader = asyncio.create_task(self._read())

    async def close(self) -> None:
        assert not self._reader.done(), f"a connection was lost: {self._reader.exception()!r}"
        self._reader.cancel()
        await self._websocket.close()

    @abstractmethod
    async def _read(self) -> None: ...


class Socket(Connection):
    def __init__(
        self, websocket: ClientWebSocketResponse, namespace: str, hear: Callable[[list[Any]], None]
    ) -> None:
        super().__init__(websocket)
        self._namespace = namespace
        self._hear = hear
        self._ack: asyncio.Future[Any] | None = None
        self._reader.add_done_callback(self._give_up)

    @classmethod
    async def open(
        cls,
        http: ClientSession,
        url: str,
        namespace: str,
        auth: object,
        hear: Callable[[list[Any]], None],
        headers: dict[str, str] | None = None,
    ) -> "Socket":
        # Compression is offered, as browsers offer it.
        websocket = await http.ws_connect(
            f"{url}/socket.io/?EIO=4&transport=websocket", compress=15, headers=headers
        )
        await websocket.receive()
        await websocket.send_str(f"40{namespace}{msgspec.json.encode(auth).decode()}")
        assert (await websocket.receive_str()).startswith("40"), "refused"
        return cls(websocket, namespace, hear)

    async def emit(self, *event: object, ack_id: str = "") -> None:
        body = msgspec.json.encode(event).decode()
        await self._websocket.send_str(f"42{self._namespace}{ack_id}{body}")

    async def ask(self, *event: object) -> Any:
        self._ack = asyncio.get_running_loop().create_future()
        await self.emit(*event, ack_id="1")
        return await self._ack

    async def call(self, *event: object) -> Any:
        answer = await self.ask(*event)
        assert answer["ok"], answer
        return answer

    def _give_up(self, reader: asyncio.Task[None]) -> None:
        if self._ack and not self._ack.done() and not reader.cancelled():
            self._ack.set_exception(reader.exception() or ConnectionError("the server hung up"))

    async def _read(self) -> None:
        async for message in self._websocket:
            text: str = message.data
            Connection.received_bytes += len(text)
            if text == "2":
                await self._websocket.send_str("3")
            elif text.startswith("42"):
                self._hear(msgspec.json.decode(text[text.index("[") :]))
            elif text.startswith("43") and self._ack:
                self._ack.set_result(msgspec.json.decode(text[text.index("[") :])[0])
