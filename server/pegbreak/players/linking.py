"""Carries out the `link:` commands, by which two devices agree that they are one player."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from aiohttp import web
from msgspec.structs import replace

from pegbreak.common.errors import Reason, Refusal, StoreError
from pegbreak.common.formats import FIRST
from pegbreak.common.room_id import ALPHABET, parse_link_key
from pegbreak.common.secrets import fingerprint
from pegbreak.common.tasks import Tasks
from pegbreak.core.connection import Connection
from pegbreak.core.messages import Answer, Push
from pegbreak.core.person import MOST_DEVICES
from pegbreak.core.services import Services
from pegbreak.places.feature import Feature
from pegbreak.places.registry import Places
from pegbreak.players import commands
from pegbreak.players.tickets import LIFE_MS, Side, Ticket
from pegbreak.store.documents import Documents
from pegbreak.store.keys import Key
from pegbreak.transport.qr import qr_code
from pegbreak.transport.responses import read_body

LOOK_SECONDS = 5.0
"""A process that is killed says no goodbye, so each end asks after its peer."""
_TOPIC = Key("links")


@dataclass(slots=True, eq=False)
class _End:
    """One connection's side of a link."""

    connection: Connection
    key: str
    """The hash of the link key."""
    is_opener: bool
    name: str = field(default_factory=lambda: secrets.token_hex(8))
    has_met: bool = False
    news: asyncio.Future[None] = field(default_factory=asyncio.Future)

    @property
    def side(self) -> Side:
        return Side(self.name, self.connection.device, self.connection.label)


class Linking(Feature):
    """An end learns everything from the ticket, which it reads again at each word of a change."""

    def __init__(self, services: Services, places: Places) -> None:
        super().__init__(services, places)
        self._now = services.clock.now
        self._tickets = Documents(services.store, "linking", Ticket(FIRST), LIFE_MS // 1000)
        self._ends: dict[Connection, _End] = {}
        self._by_key: dict[str, set[_End]] = {}
        self._watching = Tasks(expected=(StoreError, Refusal))
        self._leaving = Tasks(expected=(StoreError, Refusal))
        services.store.subscribe(_TOPIC, lambda news: self._wake(news.content.decode()))

    def routes(self) -> list[web.RouteDef]:
        return [web.post("/api/link/qr.svg", self._qr_code)]

    def on_disconnect(self, connection: Connection) -> None:
        self._leave(self._ends.get(connection), for_good=False)

    async def close(self) -> None:
        """Give the goodbyes a moment. Every connection has been dropped by now."""
        self._watching.cancel()
        await self._leaving.wait(0.3)
        self._leaving.cancel()

    async def open_link(self, connection: Connection, command: commands.OpenLink) -> Answer:
        code = parse_link_key(command.code)
        if not set(code) <= set(ALPHABET):
            raise Refusal(Reason.BAD_LINK_CODE)
        if not self._is_repeat(end := _End(connection, fingerprint(code), is_opener=True)):
            await self._enter(end, lambda ticket: ticket.opened_by(end.side, self._now()))
        return Answer()

    async def join_link(self, connection: Connection, command: commands.JoinLink) -> Answer:
        end = _End(connection, fingerprint(parse_link_key(command.code)), is_opener=False)
        if not self._is_repeat(end):
            (found := await self._tickets.read(end.key)).require_open(self._now())
            if not await self.services.roll_call.is_there(found.sides[0].end, end.key):
                raise Refusal(Reason.LINK_GONE)
            number = f"{secrets.randbelow(10**6):06}"
            await self._enter(end, lambda ticket: ticket.joined_by(end.side, number, self._now()))
        return Answer()

    async def confirm(self, connection: Connection, _: commands.ConfirmLink) -> Answer:
        if (end := self._ends.get(connection)) is None:
            raise Refusal(Reason.LINK_ALONE)
        people, sides = self.services.people, (await self._tickets.read(end.key)).sides
        both = [await people.find(side.device) for side in sides]
        if len({device.owner for person in both for device in person.devices}) > MOST_DEVICES:
            raise Refusal(Reason.TOO_MANY_DEVICES)
        ticket = await self._change(end.key, lambda it: it.confirmed_by(end.name, self._now()))
        if ticket.is_agreed and ticket.state != "done":
            await people.link(*[await people.introduce(it.device, it.label) for it in ticket.sides])
            await self._change(end.key, lambda it: replace(it, state="done"))
        return Answer()

    async def close_link(self, connection: Connection, _: commands.CloseLink) -> Answer:
        if leaving := self._leave(self._ends.get(connection), for_good=True):
            await asyncio.wait([leaving])
        return Answer()

    async def _qr_code(self, request: web.Request) -> web.Response:
        self.services.gate.admit(request)
        code = parse_link_key((await read_body(request, commands.OpenLink)).code)
        return qr_code(self.services.config, request, f"/link#{code}")

    def _is_repeat(self, end: _End) -> bool:
        if (held := self._ends.get(end.connection)) is None or held.key != end.key:
            return False
        if held.is_opener != end.is_opener:
            raise Refusal(Reason.LINK_BUSY)
        return True

    async def _enter(self, end: _End, change: Callable[[Ticket], Ticket]) -> None:
        """Make this the connection's one link. It answers roll calls before the peer can ask."""
        roll_call, connection = self.services.roll_call, end.connection
        roll_call.add(connection, end.key, end.name)
        try:
            await self._change(end.key, change)
        except BaseException:
            roll_call.remove(connection, end.key, end.name)
            raise
        self._leave(self._ends.get(connection), for_good=True)
        self._ends[connection] = end
        self._by_key.setdefault(end.key, set()).add(end)
        self._watching.start(self._watch(end))
        if connection.is_closed:
            self._leave(end, for_good=False)

    def _leave(self, end: _End | None, *, for_good: bool) -> asyncio.Task[Ticket] | None:
        """Forget an end at once. Return the task that tells the store."""
        if end is None:
            return None
        self._wake(end.key)
        del self._ends[end.connection]
        self._by_key[end.key].remove(end)
        if not self._by_key[end.key]:
            del self._by_key[end.key]
        self.services.roll_call.remove(end.connection, end.key, end.name)
        left = self._change(end.key, lambda ticket: ticket.left_by(end.name, for_good=for_good))
        return self._leaving.start(left)

    async def _change(self, key: str, change: Callable[[Ticket], Ticket]) -> Ticket:
        ticket = await self._tickets.change(key, change)
        self.services.store.publish(_TOPIC, key.encode())
        self._wake(key)
        return ticket

    def _wake(self, key: str) -> None:
        for end in self._by_key.get(key, ()):
            if not end.news.done():
                end.news.set_result(None)

    async def _watch(self, end: _End) -> None:
        while self._ends.get(end.connection) is end:
            end.news = asyncio.Future()
            with suppress(StoreError):
                ticket = await self._tickets.read(end.key)
                is_on = await self._is_on(end, ticket)
                if self._ends.get(end.connection) is not end or self._tell(
                    end, ticket, is_on=is_on
                ):
                    return
            await self.services.clock.wait(end.news, LOOK_SECONDS)

    async def _is_on(self, end: _End, ticket: Ticket) -> bool:
        if not ticket.has(end.name) or self._now() >= ticket.until:
            return False
        if ticket.state == "joined" and end.has_met:
            # A peer that left in good order has changed the ticket, which is then read again.
            peer = ticket.sides[end.is_opener].end
            return await self.services.roll_call.is_there(peer, end.key) or end.news.done()
        return ticket.state != "closed"

    def _tell(self, end: _End, ticket: Ticket, *, is_on: bool) -> bool:
        """Push what is new to an end, and return whether that was the last of it."""
        if ticket.number and ticket.has(end.name) and not end.has_met:
            end.has_met = True
            if end.is_opener:
                self._push(end, commands.LinkPeer(present=True))
            self._push(end, commands.LinkCheck(ticket.number, ticket.sides[end.is_opener].label))
        if is_on and ticket.state == "done":
            self.services.people.identify_again([end.connection.device])
            self._push(end, commands.LinkDone())
            return True
        if not is_on:
            if end.has_met:
                self._push(end, commands.LinkPeer(present=False))
            self._leave(end, for_good=True)
        return not is_on

    def _push(self, end: _End, push: Push) -> None:
        self.services.wire.push((end.connection.id,), push.event, push)
