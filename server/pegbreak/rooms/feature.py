"""Carries out the commands of rooms, and serves their routes."""

from urllib.parse import quote

from aiohttp import web
from msgspec import UNSET
from msgspec.structs import replace

from pegbreak.common.errors import Refusal
from pegbreak.common.names import clean_name
from pegbreak.common.room_id import parse_room_id
from pegbreak.core.connection import Connection
from pegbreak.core.messages import Answer
from pegbreak.core.services import Services
from pegbreak.places.feature import Feature
from pegbreak.places.registry import Places
from pegbreak.rooms.daily import use_up_daily
from pegbreak.rooms.entering import answer_for, enter_new_room
from pegbreak.rooms.listing import RoomList
from pegbreak.rooms.live import LiveRoom
from pegbreak.rooms.messages import InRoom, Listings, RoomDraft, RoomLook, RoomReaction
from pegbreak.rooms.rules import commands, decide
from pegbreak.rooms.rules.modes import mode_of
from pegbreak.rooms.rules.moves import check_draft
from pegbreak.rooms.rules.state import Context
from pegbreak.rooms.rules.transfer import accept_offer, carried_to
from pegbreak.rooms.rules.views import view_from_outside
from pegbreak.transport.qr import qr_code
from pegbreak.transport.responses import json_response, read_body

CROWD_REACTION_MS = 250


class Rooms(Feature):
    def __init__(self, services: Services, places: Places) -> None:
        super().__init__(services, places)
        self._list = RoomList(services)
        places.add_kind(LiveRoom)

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/rooms", self._listed_rooms),
            web.get("/api/rooms/{id}", self._spectators_view),
            web.get("/api/rooms/{id}/qr.svg", self._qr_code),
            web.post("/api/rooms/{id}/qr.svg", self._qr_code),
        ]

    async def create(self, connection: Connection, command: commands.CreateRoom) -> InRoom:
        context = Context(self.services.clock.now(), self.services.random)
        room = decide.create("", connection.owner, command, context, bot=connection.is_bot)
        return await enter_new_room(self.places, connection, room)

    async def join(self, connection: Connection, command: commands.JoinRoom) -> InRoom:
        name = None if command.name is None else clean_name(command.name)
        to_play, bot = command.role == "player", connection.is_bot
        secret = command.transfer if to_play else None
        with self.places.using(LiveRoom, parse_room_id(command.room)) as live:
            owner = await live.owner_for(connection)
            if secret:
                await live.apply(
                    lambda room, at: decide.take_over(room, owner, secret, at, bot=bot)
                )
                await use_up_daily(self.places, owner, live.room)
            elif to_play and not command.resume:
                agreed = command.settings
                await live.apply(
                    lambda room, at: decide.join(room, owner, name, at, agreed, bot=bot)
                )
            else:
                await live.read()
            player = await self.places.enter(
                connection, live, to_play=to_play, is_return=command.resume
            )
            carry = carried_to(live.room, owner, secret) if secret else None
            return replace(answer_for(live, player), carry=UNSET if carry is None else carry)

    async def look(self, connection: Connection, command: commands.LookAtRoom) -> RoomLook:
        async with self.places.reading(LiveRoom, command.room) as live:
            owner = await live.owner_for(connection)
            room, now = live.room, self.services.clock.now()
        seat, lost = (
            room.seat_of(owner),
            next(filter(None, map(room.loss_of, connection.owners)), UNSET),
        )
        look = RoomLook(seat, view_from_outside(room, seat, now), lost if seat is None else UNSET)
        if command.transfer:
            look.offered = accept_offer(room, owner, command.transfer, now).seat_of(owner)
        return look

    async def leave(self, connection: Connection, command: commands.LeaveRoom) -> Answer:
        await self.places.leave(connection, LiveRoom, command.room)
        return Answer()

    async def _listed_rooms(self, request: web.Request) -> web.Response:
        self.services.gate.admit(request)
        return json_response(Listings(await self._list.get()))

    async def _spectators_view(self, request: web.Request) -> web.Response:
        gate = self.services.gate
        address = gate.admit(request)
        async with gate.reading_one.of(address):
            with gate.finding_a_room(address):
                async with self.places.reading(LiveRoom, request.match_info["id"]) as live:
                    return json_response(live.view(None))

    async def _qr_code(self, request: web.Request) -> web.Response:
        self.services.gate.admit(request)
        room_id = parse_room_id(request.match_info["id"])
        if request.method == "POST":
            offer = await read_body(request, commands.OfferSeat)
            ending = f"#seat={quote(offer.secret, errors='replace')}"
        else:
            ending = "?watch" if "watch" in request.query else ""
        return qr_code(self.services.config, request, f"/r/{room_id}{ending}")


async def play(live: LiveRoom, connection: Connection, command: commands.RoomCommand) -> Answer:
    await live.play(connection.player, command)
    return Answer()


async def draft(live: LiveRoom, connection: Connection, command: commands.DraftRow) -> Answer:
    """Show the sender's unconfirmed pegs to the others, unless the mode hides them."""
    if not live.is_readable:
        await live.read()
    try:
        board = check_draft(live.room, live.room.seat_of(connection.player), command)
    except Refusal:
        # Only a refusal is worth a trip to the store, in case this copy is behind.
        await live.read()
        board = check_draft(live.room, live.room.seat_of(connection.player), command)
    if not mode_of(live.room).hides_pegs(live.room, live.services.clock.now()):
        live.push_everywhere(RoomDraft(board, command.row, command.pegs), but=connection)
    return Answer()


async def react(live: LiveRoom, connection: Connection, command: commands.React) -> Answer:
    """Spectators' reactions are thinned out, or each of a crowd would flood all the rest."""
    seat, now = live.room.seat_of(connection.player), live.services.clock.now()
    if seat is None:
        if now < live.crowd_reacted_at + CROWD_REACTION_MS:
            return Answer()
        live.crowd_reacted_at = now
    live.push_everywhere(RoomReaction(command.reaction, seat))
    return Answer()
