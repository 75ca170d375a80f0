"""A lean Socket.IO client: Engine.IO by hand, over a WebSocket or long-polling."""

import asyncio
import itertools
import json
import socket
from contextlib import contextmanager, suppress

from aiohttp import ClientError, WSMsgType
from msgspec.json import decode

from tests.support.raw import PATH, greeting


class LostError(Exception):
    """The connection is gone, and with it any ack that was due."""


@contextmanager
def _as_lost():
    try:
        yield
    except (ClientError, OSError) as error:
        raise LostError from error


class WebSocket:
    _socket = _tcp = None

    async def open(self, http, url):
        self._socket = await http.ws_connect(f"{url}{PATH}websocket")
        # The event loop may not let its own be shut down.
        if tcp := self._socket.get_extra_info("socket"):
            self._tcp = tcp.dup()
        await self.read()

    async def read(self):
        message = await self._socket.receive()
        if message.type is not WSMsgType.TEXT:
            raise LostError
        return [message.data]

    async def write(self, packet):
        await self._socket.send_str(packet)

    async def vanish(self):
        if self._tcp:
            with self._tcp, suppress(OSError):
                self._tcp.shutdown(socket.SHUT_RDWR)
        if self._socket:
            await self._socket.close()


class Polling:
    async def open(self, http, url):
        self._http = http
        self._url = f"{url}{PATH}polling"
        handshake, *_ = await self.read()
        self._url += f"&sid={json.loads(handshake[1:])['sid']}"

    async def read(self):
        async with self._http.get(self._url, raise_for_status=True) as response:
            return (await response.text()).split("\x1e")

    async def write(self, packet):
        async with self._http.post(self._url, data=packet, raise_for_status=True) as response:
            await response.read()

    async def vanish(self):
        """The polls just stop, which the server learns only from an unanswered ping."""


class Connection:
    """Hands each push and each ack to `hear(name, payload)`, in the order of arrival."""

    def __init__(self, transport, hear):
        self._transport = transport
        self._hear = hear
        self._ids = itertools.count()
        self._asked = {}
        self._greeted = asyncio.Event()
        self._cut = asyncio.Event()
        self._is_deaf = False

    async def run(self, http, url, token, use):
        """Connect, and run `use()` until it returns or the connection is lost."""
        try:
            with _as_lost():
                await self._transport.open(http, url)
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._read())
                tasks.create_task(self._await_the_cut())
                await self._write(greeting(token))
                await self._greeted.wait()
                await use()
                await self._write("1")
                self.cut()
        except* LostError:
            pass
        finally:
            await self._transport.vanish()

    def cut(self):
        """End the connection with no farewell."""
        self._cut.set()

    def deafen(self):
        """From now on only the `ok` of a move gets through."""
        self._is_deaf = True

    async def tell(self, command, arguments):
        await self._write(f"42{json.dumps([command, arguments])}")

    async def ask(self, command, arguments):
        ack_id, ack = next(self._ids), asyncio.get_running_loop().create_future()
        self._asked[ack_id] = command, ack
        await self._write(f"42{ack_id}{json.dumps([command, arguments])}")
        return await ack

    async def _write(self, packet):
        with _as_lost():
            await self._transport.write(packet)

    async def _await_the_cut(self):
        await self._cut.wait()
        raise LostError

    async def _read(self):
        while True:
            with _as_lost():
                packets = await self._transport.read()
            for packet in packets:
                await self._take(packet)

    async def _take(self, packet):
        kind, body = packet[:2], packet[2:]
        if kind == "1":
            raise LostError
        if kind == "2":
            await self._write("3")
        elif kind == "40":
            self._greeted.set()
        elif kind == "42" and not self._is_deaf:
            self._hear(*decode(body))
        elif kind == "43":
            start = body.index("[")
            command, ack = self._asked.pop(int(body[:start]))
            (answer,) = decode(body[start:])
            if self._is_deaf and answer != {"ok": True}:
                return
            self._hear(command, answer)
            if not ack.done():
                ack.set_result(answer)
