"""Carries out the `link:` commands, and holds the ends of links that are in this process."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from typing import Protocol

from pegbreak.common.errors import Reason, Refusal
from pegbreak.common.room_id import ALPHABET, parse_link_code
from pegbreak.common.tasks import Tasks
from pegbreak.live.audience import Outlet, Viewer
from pegbreak.live.world import now_ms
from pegbreak.relay.commands import CloseLink, JoinLink, OpenLink, RelayCommand, SendData
from pegbreak.relay.post import Address, Letter, Post
from pegbreak.relay.tickets import LIFE_SECONDS, Tickets
from pegbreak.store.base import Bus, Documents, StoreError

PING_SECONDS = 5.0
"""A process that is killed says no goodbye, so each end asks after its peer."""
DRAIN_SECONDS = 3.0
"""How long one piece's ack may wait for a slow reader. Less than the post's patience."""
LEAST_PIECE_BYTES = 1_000
"""What the smallest piece counts as, so that the limit on bytes bounds the pieces too."""


class PacedOutlet(Outlet, Protocol):
    async def drain(self, connection: str) -> None:
        """Return once little is waiting to be sent to a connection, or it has closed."""


@dataclass(slots=True, eq=False)
class _End:
    """One page's side of a link."""

    viewer: Viewer
    code: str
    address: Address
    is_opener: bool
    until: int = 0
    peer: Address | None = None
    sent_bytes: int = 0
    last_heard: int = 0
    """The number of the latest letter with data."""
    watch: asyncio.Task[None] | None = None


class Relay:
    def __init__(
        self, documents: Documents, bus: Bus, outlet: PacedOutlet, link_bytes: int
    ) -> None:
        self.post = Post(bus, self._receive)
        self._tickets = Tickets(documents)
        self._outlet = outlet
        self._link_bytes = link_bytes
        self._ends: dict[Address, _End] = {}
        self._end_of: dict[Viewer, _End] = {}
        self._tasks = Tasks()

    async def handle(self, viewer: Viewer, command: RelayCommand) -> None:
        match command:
            case OpenLink():
                await self._open(viewer, parse_link_code(command.code))
            case JoinLink():
                await self._join(viewer, parse_link_code(command.code))
            case SendData():
                await self._send(viewer, command.data)
            case CloseLink():
                if end := self._end_of.get(viewer):
                    await asyncio.wait([self._end(end)])

    def on_disconnect(self, viewer: Viewer) -> None:
        if end := self._end_of.get(viewer):
            self._end(end, for_good=False)

    async def close(self) -> None:
        """Give the goodbyes a moment. Every connection has been dropped by now."""
        await self._tasks.wait(0.3)
        self._tasks.cancel()

    async def _open(self, viewer: Viewer, code: str) -> None:
        if not set(code) <= set(ALPHABET):
            raise Refusal(Reason.BAD_LINK_CODE)
        if self._is_repeat(viewer, code, is_opener=True):
            return
        end = _End(viewer, code, self.post.new_address(), is_opener=True)
        # A joiner can find the ticket before this process hears that it was saved.
        self._ends[end.address] = end
        try:
            ticket = await self._tickets.issue(code, viewer.owner, end.address)
        except BaseException:
            self._ends.pop(end.address, None)
            raise
        end.until = max(end.until, ticket.until)
        self._keep(end)

    async def _join(self, viewer: Viewer, code: str) -> None:
        if self._is_repeat(viewer, code, is_opener=False):
            return
        end = _End(viewer, code, self.post.new_address(), is_opener=False)
        opener = (await self._tickets.take(code, end.address)).opener
        # The opener may answer the hello with data, which can overtake the receipt.
        self._ends[end.address] = end
        _pair(end, opener)
        with suppress(StoreError):
            if await self.post.send("hello", end.address, opener):
                self._keep(end)
                return
        await asyncio.wait([self._end(end)])
        raise Refusal(Reason.LINK_GONE)

    def _is_repeat(self, viewer: Viewer, code: str, *, is_opener: bool) -> bool:
        end = self._end_of.get(viewer)
        if end is None or end.code != code or now_ms() >= end.until:
            return False
        if end.is_opener != is_opener:
            raise Refusal(Reason.LINK_BUSY)
        return True

    def _keep(self, end: _End) -> None:
        """Make this the connection's one link, unless it ended while the store was asked."""
        if earlier := self._end_of.get(end.viewer):
            self._end(earlier)
        if end.viewer.gone:
            self._end(end, for_good=False)
        elif end.address in self._ends:
            self._end_of[end.viewer] = end
            end.watch = self._tasks.start(self._watch(end))

    async def _send(self, viewer: Viewer, data: str) -> None:
        end = self._end_of.get(viewer)
        if end is None or end.peer is None:
            raise Refusal(Reason.LINK_ALONE)
        size = max(len(data.encode()), LEAST_PIECE_BYTES)
        if end.sent_bytes + size > self._link_bytes:
            raise Refusal(Reason.LINK_TOO_LARGE)
        end.sent_bytes += size
        try:
            accepted = await self.post.send("data", end.address, end.peer, data)
        except StoreError:
            # It may or may not have arrived, so neither sending it again nor going on is safe.
            self._lose_peer(end)
            raise
        if not accepted:
            self._lose_peer(end)
            raise Refusal(Reason.LINK_ALONE)

    async def _receive(self, letter: Letter) -> bool:
        end = self._ends.get(letter.to)
        if end and end.peer is None and letter.kind == "hello":
            _pair(end, letter.sender)
            self._push(end, "link:peer", {"present": True})
        if end is None or end.peer != letter.sender:
            return False
        if letter.kind == "bye":
            self._lose_peer(end)
        elif letter.kind == "data" and letter.number > end.last_heard:
            end.last_heard = letter.number
            self._push(end, "link:data", {"data": letter.data})
            # The ack paces the sender, or a slow reader would be dropped for not reading.
            with suppress(TimeoutError):
                async with asyncio.timeout(DRAIN_SECONDS):
                    await self._outlet.drain(end.viewer.connection)
        return True

    async def _watch(self, end: _End) -> None:
        with suppress(StoreError):
            while now_ms() < end.until:
                await asyncio.sleep(PING_SECONDS)
                if end.peer and not await self.post.send("ping", end.address, end.peer):
                    break
        self._lose_peer(end)

    def _lose_peer(self, end: _End) -> None:
        if end.address in self._ends:
            if end.peer:
                self._push(end, "link:peer", {"present": False})
            self._end(end)

    def _end(self, end: _End, *, for_good: bool = True) -> asyncio.Task[None]:
        """Forget an end at once, and tell its peer. Return the task that tells the store."""
        self._ends.pop(end.address, None)
        if self._end_of.get(end.viewer) is end:
            del self._end_of[end.viewer]
        if end.watch:
            end.watch.cancel()
        if end.peer:
            self._tasks.start(self._say_bye(end, end.peer))
        return self._tasks.start(self._give_up(end, for_good=for_good))

    async def _say_bye(self, end: _End, peer: Address) -> None:
        with suppress(StoreError):
            await self.post.send("bye", end.address, peer)

    async def _give_up(self, end: _End, *, for_good: bool) -> None:
        """If the store misses this, a joiner still finds nobody at the ticket's address."""
        with suppress(StoreError, Refusal):
            await self._tickets.give_up(end.code, end.address, for_good=for_good)

    def _push(self, end: _End, event: str, payload: object) -> None:
        self._outlet.push((end.viewer.connection,), event, payload)


def _pair(end: _End, peer: Address) -> None:
    """Connect an end to its peer, and start its life afresh so that the transfer has time."""
    end.peer = peer
    end.until = now_ms() + LIFE_SECONDS * 1000
