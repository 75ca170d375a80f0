"""The send path: one message, encoded once, written straight to each socket.

With wire.py, this is all the code that knows python-engineio from the inside.
"""

import asyncio
import struct
import time
from typing import Any

from engineio import packet

MAX_UNSENT_BYTES = 512 * 1024
MAX_UNSENT_PACKETS = 500

_GOING_AWAY = b"\x88\x02\x03\xe9"


def text_frame(payload: bytes) -> bytes:
    """Wrap a payload as RFC 6455 asks of a server: one unmasked, uncompressed frame."""
    length = len(payload)
    if length < 126:
        return struct.pack("!BB", 0x81, length) + payload
    if length < 65536:
        return struct.pack("!BBH", 0x81, 126, length) + payload
    return struct.pack("!BBQ", 0x81, 127, length) + payload


class Message:
    """A Socket.IO packet, ready for both transports."""

    __slots__ = ("encoded", "frame")

    def __init__(self, encoded: bytes) -> None:
        self.encoded = encoded
        self.frame = text_frame(b"4" + encoded)


class Link:
    """One Engine.IO connection, on long-polling until it is given a WebSocket's transport."""

    __slots__ = (
        "address",
        "client",
        "closed",
        "heard_at",
        "held",
        "opened_at",
        "pinged",
        "socket",
        "transport",
    )

    def __init__(self, socket: Any, address: str) -> None:
        self.socket = socket
        self.address = address
        self.opened_at = self.heard_at = time.monotonic()
        self.pinged = False
        self.transport: asyncio.Transport | None = None
        self.client: Any = None
        """What the handlers made of this connection, once it has given its token."""
        self.closed = False
        self.held: bytes | None = None
        """While a command is under way: frames that will go out in one write with its ack."""
        # One sweep sends all pings. The library would keep a sleeping task for each connection.
        socket.last_ping = None
        socket.schedule_ping = self.on_pong

    def send(self, message: Message) -> bool:
        """Return False if the client has stopped reading, and so should be dropped."""
        if self.held is not None:
            self.held += message.frame
            return True
        if self.transport:
            return self._write(self.transport, message.frame)
        if self.closed:
            return True
        queue = self.socket.queue
        queue.put_nowait(packet.Packet(packet.MESSAGE, message.encoded.decode()))
        return bool(queue.qsize() <= MAX_UNSENT_PACKETS)

    def hold(self) -> None:
        if self.transport:
            self.held = b""

    def release(self) -> bool:
        """Send what was held, and answer as `send` does."""
        frames, self.held = self.held, None
        return not frames or not self.transport or self._write(self.transport, frames)

    def ping(self) -> None:
        self.pinged = True
        self.socket.queue.put_nowait(packet.Packet(packet.PING))

    def take_over(self, transport: asyncio.Transport) -> None:
        """Write directly from now on, beginning with whatever was queued."""
        self.transport = transport
        queued = self.socket.queue
        while not queued.empty():
            self.put_nowait(queued.get_nowait())
        # This ends a poll that is still waiting.
        queued.put_nowait(packet.Packet(packet.NOOP))
        self.socket.queue = self
        self.socket.connected = self.socket.upgraded = True
        self.socket.upgrading = False

    # On a WebSocket the link stands in for the socket's queue, which is thus always empty.

    def put_nowait(self, engine_packet: Any) -> None:
        if engine_packet and self.transport:
            self._write(self.transport, text_frame(engine_packet.encode().encode()))

    async def put(self, engine_packet: Any) -> None:
        self.put_nowait(engine_packet)

    async def join(self) -> None:
        pass

    def hang_up(self) -> None:
        """End the transport with no Socket.IO farewell, which would keep clients from returning."""
        self.closed = True
        if self.transport is None:
            self.socket.queue.put_nowait(None)
        elif self.transport.get_write_buffer_size():
            self.transport.abort()
        elif not self.transport.is_closing():
            self.transport.write(_GOING_AWAY)
            self.transport.close()

    def _write(self, transport: asyncio.Transport, frames: bytes) -> bool:
        if transport.is_closing():
            return True
        transport.write(frames)
        return transport.get_write_buffer_size() <= MAX_UNSENT_BYTES

    def on_pong(self) -> None:
        self.heard_at = time.monotonic()
        self.pinged = False
