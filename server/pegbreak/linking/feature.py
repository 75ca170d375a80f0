"""Carries out the `link:` commands, and holds the ends of links that are in this process."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

from aiohttp import web

from pegbreak.common.errors import Reason, Refusal, StoreError
from pegbreak.common.room_id import ALPHABET, parse_link_code
from pegbreak.common.tasks import Tasks
from pegbreak.core.connection import Connection
from pegbreak.core.messages import Answer, Push
from pegbreak.core.services import Services
from pegbreak.linking.commands import CloseLink, JoinLink, LinkData, LinkPeer, OpenLink, SendData
from pegbreak.linking.post import Address, Letter, Post
from pegbreak.linking.tickets import LIFE_SECONDS, Tickets
from pegbreak.places.feature import Feature
from pegbreak.places.registry import Places
from pegbreak.transport.qr import qr_code
from pegbreak.transport.responses import read_body

PING_SECONDS = 5.0
"""A process that is killed says no goodbye, so each end asks after its peer."""
DRAIN_SECONDS = 3.0
"""How long one piece's ack may wait for a slow reader. Less than the post's patience."""
LEAST_PIECE_BYTES = 1_000
"""What the smallest piece counts as, so that the limit on bytes bounds the pieces too."""


@dataclass(slots=True, eq=False)
class _End:
    """One page's side of a link."""

    connection: Connection
    code: str
    address: Address
    is_opener: bool
    until: int = 0
    peer: Address | None = None
    sent_bytes: int = 0
    last_heard: int = 0
    """The number of the latest letter with data."""
    watch: asyncio.Task[None] | None = None


class Linking(Feature):
    def __init__(self, services: Services, places: Places) -> None:
        super().__init__(services, places)
        self._clock = services.clock
        self._post = Post(services.store, services.clock, self._receive)
        self._tickets = Tickets(services.store, services.clock)
        self._ends: dict[Address, _End] = {}
        self._end_of: dict[Connection, _End] = {}
        self._tasks = Tasks()

    def routes(self) -> list[web.RouteDef]:
        return [web.post("/api/link/qr.svg", self._qr_code)]

    def on_disconnect(self, connection: Connection) -> None:
        if end := self._end_of.get(connection):
            self._end(end, for_good=False)

    async def close(self) -> None:
        """Give the goodbyes a moment. Every connection has been dropped by now."""
        await self._tasks.wait(0.3)
        self._tasks.cancel()

    async def open_link(self, connection: Connection, command: OpenLink) -> Answer:
        code = parse_link_code(command.code)
        if not set(code) <= set(ALPHABET):
            raise Refusal(Reason.BAD_LINK_CODE)
        if self._is_repeat(connection, code, is_opener=True):
            return Answer()
        end = _End(connection, code, self._post.new_address(), is_opener=True)
        # A joiner can find the ticket before this process hears that it was saved.
        self._ends[end.address] = end
        try:
            ticket = await self._tickets.issue(code, connection.owner, end.address)
        except BaseException:
            self._ends.pop(end.address, None)
            raise
        end.until = max(end.until, ticket.until)
        self._keep(end)
        return Answer()

    async def join_link(self, connection: Connection, command: JoinLink) -> Answer:
        code = parse_link_code(command.code)
        if self._is_repeat(connection, code, is_opener=False):
            return Answer()
        end = _End(connection, code, self._post.new_address(), is_opener=False)
        opener = (await self._tickets.take(code, end.address)).opener
        # The opener may answer the hello with data, which can overtake the receipt.
        self._ends[end.address] = end
        self._pair(end, opener)
        with suppress(StoreError):
            if await self._post.send("hello", end.address, opener):
                self._keep(end)
                return Answer()
        await asyncio.wait([self._end(end)])
        raise Refusal(Reason.LINK_GONE)

    async def send(self, connection: Connection, command: SendData) -> Answer:
        end, data = self._end_of.get(connection), command.data
        if end is None or end.peer is None:
            raise Refusal(Reason.LINK_ALONE)
        size = max(len(data.encode()), LEAST_PIECE_BYTES)
        if end.sent_bytes + size > self.services.config.limits.link_bytes:
            raise Refusal(Reason.LINK_TOO_LARGE)
        end.sent_bytes += size
        try:
            accepted = await self._post.send("data", end.address, end.peer, data)
        except StoreError:
            # It may or may not have arrived, so neither sending it again nor going on is safe.
            self._lose_peer(end)
            raise
        if not accepted:
            self._lose_peer(end)
            raise Refusal(Reason.LINK_ALONE)
        return Answer()

    async def close_link(self, connection: Connection, _: CloseLink) -> Answer:
        if end := self._end_of.get(connection):
            await asyncio.wait([self._end(end)])
        return Answer()

    async def _qr_code(self, request: web.Request) -> web.Response:
        self.services.gate.admit(request)
        code = parse_link_code((await read_body(request, OpenLink)).code)
        return qr_code(self.services.config, request, f"/link#{code}")

    def _is_repeat(self, connection: Connection, code: str, *, is_opener: bool) -> bool:
        end = self._end_of.get(connection)
        if end is None or end.code != code or self._clock.now() >= end.until:
            return False
        if end.is_opener != is_opener:
            raise Refusal(Reason.LINK_BUSY)
        return True

    def _keep(self, end: _End) -> None:
        """Make this the connection's one link, unless it ended while the store was asked."""
        if earlier := self._end_of.get(end.connection):
            self._end(earlier)
        if end.connection.is_closed:
            self._end(end, for_good=False)
        elif end.address in self._ends:
            self._end_of[end.connection] = end
            end.watch = self._tasks.start(self._watch(end))

    async def _receive(self, letter: Letter) -> bool:
        end = self._ends.get(letter.to)
        if end and end.peer is None and letter.kind == "hello":
            self._pair(end, letter.sender)
            self._push(end, LinkPeer(present=True))
        if end is None or end.peer != letter.sender:
            return False
        if letter.kind == "bye":
            self._lose_peer(end)
        elif letter.kind == "data" and letter.number > end.last_heard:
            end.last_heard = letter.number
            self._push(end, LinkData(letter.data))
            # The ack paces the sender, or a slow reader would be dropped for not reading.
            with suppress(TimeoutError):
                async with asyncio.timeout(DRAIN_SECONDS):
                    await self.services.wire.drain(end.connection.id)
        return True

    async def _watch(self, end: _End) -> None:
        with suppress(StoreError):
            while self._clock.now() < end.until:
                await self._clock.sleep(PING_SECONDS)
                if end.peer and not await self._post.send("ping", end.address, end.peer):
                    break
        self._lose_peer(end)

    def _lose_peer(self, end: _End) -> None:
        if end.address in self._ends:
            if end.peer:
                self._push(end, LinkPeer(present=False))
            self._end(end)

    def _end(self, end: _End, *, for_good: bool = True) -> asyncio.Task[None]:
        """Forget an end at once, and tell its peer. Return the task that tells the store."""
        self._ends.pop(end.address, None)
        if self._end_of.get(end.connection) is end:
            del self._end_of[end.connection]
        if end.watch:
            end.watch.cancel()
        if end.peer:
            self._tasks.start(self._say_bye(end, end.peer))
        return self._tasks.start(self._give_up(end, for_good=for_good))

    async def _say_bye(self, end: _End, peer: Address) -> None:
        with suppress(StoreError):
            await self._post.send("bye", end.address, peer)

    async def _give_up(self, end: _End, *, for_good: bool) -> None:
        """If the store misses this, a joiner still finds nobody at the ticket's address."""
        with suppress(StoreError, Refusal):
            await self._tickets.give_up(end.code, end.address, for_good=for_good)

    def _push(self, end: _End, push: Push) -> None:
        self.services.wire.push((end.connection.id,), push.event, push)

    def _pair(self, end: _End, peer: Address) -> None:
        """Connect an end to its peer, and start its life afresh so that the transfer has time."""
        end.peer = peer
        end.until = self._clock.now() + LIFE_SECONDS * 1000
