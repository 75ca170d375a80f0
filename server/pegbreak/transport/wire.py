"""python-socketio, made safe to face the internet.

Each override mends a trap in the library or saves at least 10% of CPU or memory, and has a
test in tests/transport/. The rest of the server sees only `Handlers` and the public methods of
`Wire`, which name a connection by its id. What the library calls a socket is a `session` here.
"""

import asyncio
import json
import logging
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, Protocol

import engineio
import msgspec
import socketio
from aiohttp import WSMsgType, web
from engineio.async_drivers import aiohttp as stock_driver

from pegbreak.common.errors import Refusal
from pegbreak.transport.engine_socket import EngineSocket, Message

MAX_MESSAGE_BYTES = 16 * 1024
PING_SECONDS = 10
GREETING_SECONDS = 10.0
"""How long a connection may take to give its token."""
SWEEP_SECONDS = 1.0

# An Engine.IO packet starts with its kind.
_PONG, _MESSAGE, _UPGRADE = "3", "4", "5"

log = logging.getLogger(__name__)

# The libraries report every oddity of a client, and their lines can quote its token.
_silent = logging.Logger("socketio", logging.CRITICAL)
_encode = msgspec.json.Encoder().encode

# A poll is bounded by its size. The stock bound of 16 packets loses the rest in silence.
engineio.payload.Payload.max_decode_packets = MAX_MESSAGE_BYTES


class Handlers(Protocol):
    def on_open(self, request: web.Request) -> str:
        """Return the address of a new connection, or raise a Refusal."""

    def on_close(self, address: str) -> None:
        """Called once for each connection that `on_open` let in."""

    def on_connect(self, connection: str, address: str, auth: object) -> Any:
        """Return the client that the other handlers will get, or raise a Refusal."""

    async def on_command(self, client: Any, name: object, arguments: list[object]) -> object:
        """Return the ack. Never raise."""

    def on_disconnect(self, client: Any) -> None:
        """Called once for each client that `on_connect` returned, before `on_close`."""


class Wire(socketio.AsyncServer):  # type: ignore[misc]
    _app: Handlers

    def __init__(self, allows_origin: Callable[[str, web.Request], bool]) -> None:
        super().__init__(
            client_manager=_RoomlessManager(),
            async_mode="aiohttp",
            # The library's own decoder rejects long numbers, which should get a refusal.
            json=json,
            allow_binary_packets=False,
            max_http_buffer_size=MAX_MESSAGE_BYTES,
            ping_interval=PING_SECONDS,
            ping_timeout=PING_SECONDS,
            # `_sweep` does that.
            monitor_clients=False,
            cors_allowed_origins=lambda origin, environ: (
                bool(origin) and allows_origin(origin, environ["aiohttp.request"])
            ),
            logger=_silent,
            engineio_logger=_silent,
        )
        self.eio._async = {
            **self.eio._async,
            "translate_request": _translate_request,
            "websocket": self._websocket_for,
        }
        self.eio.disconnect = self._drop_for_a_bad_poll
        self.on("connect", self._on_connect)
        self.on("disconnect", self._on_disconnect)
        self._sockets: dict[str, EngineSocket] = {}
        self._closing: set[asyncio.Task[None]] = set()

    def serve(self, app: web.Application, handlers: Handlers) -> None:
        """Add Socket.IO's routes to the application, and start pinging."""
        self._app = handlers
        self.attach(app)
        self._sweeper = asyncio.create_task(self._sweep())

    @property
    def connection_count(self) -> int:
        return len(self._sockets)

    def push(self, connections: Iterable[str], event: str, payload: object) -> None:
        """Send an event to those that are still open. Drop any that has stopped reading."""
        self._send(connections, Message(b"2" + _encode((event, payload))))

    def on_sign_of_life(self, connection: str, callback: Callable[[], None]) -> None:
        """Ping a connection, and call back if it answers."""
        if socket := self._open_socket(connection):
            socket.on_next_pong += (callback,)
            if not socket.pinged:
                socket.ping()

    def drop(self, connection: str) -> None:
        """Close a connection, if it is open, so that its client reconnects.

        The handlers hear of it later, since the caller may be going through a place's audience.
        """
        if socket := self._open_socket(connection):
            socket.hang_up()
            task = asyncio.create_task(socket.session.close(wait=False, abort=True))
            self._closing.add(task)
            task.add_done_callback(self._closing.discard)

    async def drop_all(self) -> None:
        """Stop pinging, close every connection, and wait until the handlers have heard."""
        self._sweeper.cancel()
        for connection in list(self._sockets):
            self.drop(connection)
        await asyncio.gather(*self._closing)

    def _open_socket(self, connection: str) -> EngineSocket | None:
        socket = self._sockets.get(connection)
        return None if socket is None or socket.closed else socket

    def _send(self, connections: Iterable[str], message: Message) -> None:
        for connection in connections:
            socket = self._sockets.get(connection)
            if socket and not (socket.closed or socket.send(message)):
                log.info("Dropped a client that stopped reading")
                self.drop(connection)

    async def _sweep(self) -> None:
        while True:
            await asyncio.sleep(SWEEP_SECONDS)
            self._check_sockets(time.monotonic())

    def _check_sockets(self, now: float) -> None:
        """Ping, and drop the connections that stopped answering or never gave a token."""
        for connection, socket in self._sockets.items():
            silence = now - socket.heard_at
            mute = socket.client is None and now - socket.opened_at > GREETING_SECONDS
            # A pong waits unread behind a command that is under way.
            deaf = socket.pinged and silence > 2 * PING_SECONDS and not socket.in_command
            if mute or deaf:
                self.drop(connection)
            elif silence >= PING_SECONDS and not socket.pinged:
                socket.ping()

    # Engine.IO: connections

    async def _handle_eio_connect(self, eio_sid: str, environ: dict[str, Any]) -> object:
        """Count a connection from its first request, before it has given a token."""
        try:
            address = self._app.on_open(environ["aiohttp.request"])
        except Refusal as refusal:
            return {"error": msgspec.to_builtins(refusal.error)}
        self._sockets[eio_sid] = EngineSocket(self.eio.sockets[eio_sid], address)
        await super()._handle_eio_connect(eio_sid, environ)
        return None

    async def _handle_eio_disconnect(self, eio_sid: str, reason: str) -> None:
        """Forget a connection at once. The library leaves that to its monitor."""
        await super()._handle_eio_disconnect(eio_sid, reason)
        socket = self._sockets.pop(eio_sid)
        del self.eio.sockets[eio_sid]
        socket.hang_up()
        self._app.on_close(socket.address)

    async def _drop_for_a_bad_poll(self, eio_sid: str) -> None:
        """The library would wait for ever for the client to collect a farewell."""
        self.drop(eio_sid)

    def _websocket_for(self, stock_handler: Any, _server: object) -> Any:
        """Stand in for the library's WebSocket driver."""
        session = stock_handler.__self__
        return lambda environ: self._serve_websocket(session, environ["aiohttp.request"])

    async def _serve_websocket(self, session: Any, request: web.Request) -> web.StreamResponse:
        """Carry a session until it ends. If an upgrade from polling fails, polling goes on."""
        # Compression would cost 100 KiB for each connection, and rule out shared frames.
        websocket = web.WebSocketResponse(compress=False, max_msg_size=MAX_MESSAGE_BYTES)
        is_polling = session.connected
        try:
            await websocket.prepare(request)
            ready = not is_polling or await _probe(session, websocket)
            socket = self._open_socket(session.sid)
            if ready and socket and not socket.transport and request.transport:
                is_polling = False
                socket.take_over(request.transport)
                # In this task, each packet would resume a dozen callers on its way here.
                await asyncio.create_task(self._read_packets(socket, websocket))
        except OSError:
            # The client left during a handshake, and aiohttp cannot close half a WebSocket.
            return web.Response(status=400)
        finally:
            session.upgrading = False
            if not is_polling:
                await session.close(wait=False, abort=True)
        return websocket

    async def _read_packets(self, socket: EngineSocket, websocket: web.WebSocketResponse) -> None:
        """Read until a farewell or a bad packet. The stock loop starts a task for each packet."""
        while (frame := await websocket.receive()).type is WSMsgType.TEXT:
            kind = frame.data[:1]
            if kind == _MESSAGE:
                await self._handle_eio_message(socket.session.sid, frame.data[1:])
            elif kind == _PONG:
                socket.on_pong()
            elif kind != _UPGRADE:
                return

    # Socket.IO: messages

    async def _handle_eio_message(self, eio_sid: str, data: object) -> None:
        """Drop a client whose message makes no sense, and ignore whatever it sent after that."""
        if not self._open_socket(eio_sid):
            return
        try:
            # A poll can bring bytes or JSON. As text, they fail like any other nonsense.
            await super()._handle_eio_message(eio_sid, str(data))
        except (ValueError, RecursionError):
            log.info("Dropped a client that sent a frame which is not Socket.IO")
            self.drop(eio_sid)

    def _on_connect(self, sid: str, _environ: object, auth: object) -> None:
        connection = self.manager.eio_sid_from_sid(sid, "/")
        socket = self._sockets[connection]
        try:
            socket.client = self._app.on_connect(connection, socket.address, auth)
        except Refusal as refusal:
            error = msgspec.to_builtins(refusal.error)
            raise socketio.exceptions.ConnectionRefusedError(error["message"], error) from None

    def _on_disconnect(self, sid: str, _reason: str) -> None:
        connection = self.manager.eio_sid_from_sid(sid, "/")
        self._app.on_disconnect(self._sockets[connection].client)
        # Otherwise it could give its token again, and start afresh on every limit.
        self.drop(connection)

    async def _handle_event(
        self, eio_sid: str, namespace: str | None, ack_id: int | None, data: object
    ) -> None:
        """Give every event to one handler, so that none is unanswered or taken for `connect`."""
        socket = self._sockets[eio_sid]
        if socket.client is None or namespace not in (None, "/") or not isinstance(data, list):
            raise ValueError
        name, *arguments = data
        socket.in_command = True
        ack = await self._app.on_command(socket.client, name, arguments)
        socket.in_command = False
        if ack_id is not None:
            self._send((eio_sid,), Message(b"3%d[%b]" % (ack_id, _encode(ack))))


class _RoomlessManager(socketio.AsyncManager):  # type: ignore[misc]
    """The stock manager makes a room for each client, and searches them all on each disconnect."""

    def basic_enter_room(
        self, sid: str, namespace: str, room: str | None, eio_sid: str | None = None
    ) -> None:
        if room is None:
            super().basic_enter_room(sid, namespace, room, eio_sid)


class _WholeBody:
    """The stock driver reads only the part of a poll that has arrived so far."""

    def __init__(self, request: web.Request) -> None:
        self._request = request

    async def read(self, _length: int) -> bytes:
        async with asyncio.timeout(PING_SECONDS):
            return await self._request.read()


def _translate_request(request: web.Request) -> dict[str, Any]:
    """Describe a request to the library, as its own driver does but for two mends."""
    environ = {**stock_driver.translate_request(request), "wsgi.input": _WholeBody(request)}
    # Given Upgrade without `Connection: upgrade`, the library opens a session and then crashes.
    if "upgrade" not in map(str.strip, environ.get("HTTP_CONNECTION", "").lower().split(",")):
        environ.pop("HTTP_UPGRADE", None)
    return environ


async def _probe(session: Any, websocket: web.WebSocketResponse) -> bool:
    """Do Engine.IO's handshake for moving from polling to a WebSocket. Return whether it worked."""
    session.upgrading = True
    with suppress(TimeoutError):
        async with asyncio.timeout(GREETING_SECONDS):
            if (await websocket.receive()).data == "2probe":
                await websocket.send_str("3probe")
                # This ends the poll that the client is waiting on.
                await session.queue.put(engineio.packet.Packet(engineio.packet.NOOP))
                return bool((await websocket.receive()).data == _UPGRADE)
    return False
