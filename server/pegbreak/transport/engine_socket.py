"""The send path: one message, encoded once, written straight to each connection.

With wire.py, this is all the code that knows python-engineio from the inside.
"""

import asyncio
import struct
import time
from collections.abc import Callable
from typing import Any

from engineio import packet

MAX_UNSENT_BYTES = 512 * 1024
MAX_UNSENT_PACKETS = 500
PACKETS_IN_A_POLL = 16
"""The stock Python client hangs up on more."""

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


class EngineSocket:
    """One Engine.IO connection, on long-polling until it is given a WebSocket's transport."""

    __slots__ = (
        "address",
        "client",
        "closed",
        "heard_at",
        "in_command",
        "on_next_pong",
        "opened_at",
        "pinged",
        "session",
        "transport",
    )

    def __init__(self, session: Any, address: str) -> None:
        self.session = session
        """The library's object for this connection."""
        self.address = address
        self.opened_at = self.heard_at = time.monotonic()
        self.pinged = False
        self.on_next_pong: tuple[Callable[[], None], ...] = ()
        self.transport: asyncio.Transport | None = None
        self.client: Any = None
        """What the handlers made of this connection, once it has given its token."""
        self.closed = False
        self.in_command = False
        # One sweep sends all pings. The library would keep a sleeping task for each connection.
        session.last_ping = None
        session.schedule_ping = self.on_pong
        session.poll = self._poll

    def send(self, message: Message) -> bool:
        """Send or queue a message. Return False if the client has stopped reading."""
        if self.transport:
            return self._write(message.frame)
        queue = self.session.queue
        queue.put_nowait(packet.Packet(packet.MESSAGE, message.encoded.decode()))
        return bool(queue.qsize() <= MAX_UNSENT_PACKETS)

    def ping(self) -> None:
        self.pinged = True
        self.session.queue.put_nowait(packet.Packet(packet.PING))

    def on_pong(self) -> None:
        self.heard_at = time.monotonic()
        self.pinged = False
        callbacks, self.on_next_pong = self.on_next_pong, ()
        for callback in callbacks:
            callback()

    def take_over(self, transport: asyncio.Transport) -> None:
        """Write to a WebSocket's transport from now on, beginning with whatever was queued."""
        self.transport = transport
        queued = self.session.queue
        while not queued.empty():
            self.put_nowait(queued.get_nowait())
        # This ends a poll that is still waiting.
        queued.put_nowait(packet.Packet(packet.NOOP))
        self.session.queue = self
        self.session.connected = self.session.upgraded = True

    def hang_up(self) -> None:
        """End the transport with no Socket.IO farewell, which would keep clients from returning."""
        self.closed = True
        if self.transport is None:
            self.session.queue.put_nowait(None)
        elif self.transport.get_write_buffer_size():
            # Closing would wait for the client to read the rest.
            self.transport.abort()
        else:
            self._write(_GOING_AWAY)
            self.transport.close()

    # On a WebSocket the socket stands in for the session's queue, so the library's packets go out
    # at once, and in order with ours.

    def put_nowait(self, engine_packet: Any) -> None:
        self._write(text_frame(engine_packet.encode().encode()))

    async def put(self, engine_packet: Any) -> None:
        self.put_nowait(engine_packet)

    # A poll that was waiting wakes up to find this queue.

    def task_done(self) -> None:
        pass

    def get_nowait(self) -> None:
        raise asyncio.QueueEmpty

    async def _poll(self) -> list[Any]:
        """The library takes all that is queued. What is too much goes back, for the next poll."""
        packets: list[Any] = await type(self.session).poll(self.session)
        for later in packets[PACKETS_IN_A_POLL:]:
            self.session.queue.put_nowait(later)
        return packets[:PACKETS_IN_A_POLL]

    def _write(self, frames: bytes) -> bool:
        transport = self.transport
        if transport is None or transport.is_closing():
            return True
        # One long answer is no sign that the client has stopped reading.
        is_reading = transport.get_write_buffer_size() <= MAX_UNSENT_BYTES
        transport.write(frames)
        return is_reading
