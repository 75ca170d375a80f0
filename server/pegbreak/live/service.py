"""Carries out commands: the room decides, the store saves, and the room's viewers hear of it."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from pegbreak.common.errors import Reason, Refusal
from pegbreak.common.formats import holds
from pegbreak.common.names import clean_name
from pegbreak.common.room_id import draw_room_id, parse_room_id
from pegbreak.live.audience import Viewer
from pegbreak.live.caps import Caps
from pegbreak.live.daily_results import DailyResults
from pegbreak.live.places import Places
from pegbreak.live.registry import Registry
from pegbreak.live.room import LiveRoom
from pegbreak.live.world import now_ms, random
from pegbreak.room import decide
from pegbreak.room.commands import (
    Command,
    CreateRoom,
    DraftRow,
    EnterDaily,
    JoinRoom,
    LeaveRoom,
    LookAtRoom,
    React,
    RoomCommand,
)
from pegbreak.room.daily import daily_rooms, day_of, is_attempt_of, signpost
from pegbreak.room.state import Context, Room
from pegbreak.room.transfer import accept_offer, carried_to
from pegbreak.room.views import RoomView, view_of
from pegbreak.store.base import Documents, StoreError

Answer = dict[str, object]

MOST_SIGNPOSTS = 4
"""For one daily room. Each is stored, so passing a seat on must not be a way to fill the store."""


class RoomService:
    def __init__(
        self,
        documents: Documents,
        registry: Registry,
        caps: Caps,
        daily_results: DailyResults,
        places: Places,
    ) -> None:
        self._places = places
        self._daily_results = daily_results
        self._documents = documents
        self._caps = caps
        self._registry = registry

    async def handle(self, viewer: Viewer, command: Command) -> Answer:
        """Return what the ack carries. By then the outcome is saved."""
        match command:
            case DraftRow():
                await self._draft(viewer, command)
            case React(reaction):
                self._registry[_room_of(viewer)].react(viewer.seat, reaction)
            case RoomCommand():
                await self._play(viewer, command)
            case CreateRoom():
                return await self.found(
                    viewer,
                    lambda room_id, world: decide.create(room_id, viewer.owner, command, world),
                )
            case EnterDaily():
                return await self._enter_daily(viewer, command)
            case JoinRoom():
                return await self._join(viewer, command)
            case LookAtRoom():
                return await self._look(viewer.owner, command)
            case LeaveRoom():
                await self._leave(viewer, command)
        return {}

    async def spectator_view(self, room_id: str) -> RoomView:
        with self._registry.using(parse_room_id(room_id)) as live:
            return view_of(await live.read(), None, now_ms())

    async def is_seated(self, viewer: Viewer, room_id: str) -> bool:
        with suppress(Refusal), self._registry.using(parse_room_id(room_id)) as live:
            return (await live.read()).seat_of(viewer.owner) is not None
        return False

    async def found(self, viewer: Viewer, make: Callable[[str, Context], Room]) -> Answer:
        """Save the room that `make` gives for a free id, and seat the viewer in it."""
        while True:
            room = make(draw_room_id(random), Context(now_ms(), random))
            await self._caps.allow_new_place(viewer)
            with self._registry.using(room.id) as live:
                if await live.create(room):
                    return await self.admit(viewer, live)

    async def _enter_daily(self, viewer: Viewer, command: EnterDaily) -> Answer:
        context = Context(now_ms(), random)
        day = day_of(context.now)
        candidates = daily_rooms(await self._documents.secret_key(), day, viewer.owner)
        while True:
            fresh = decide.join(next(candidates), viewer.owner, command.name, context)
            with self._registry.using(fresh.id) as live:
                if (saved := await self._documents.load(fresh.id)) is None:
                    await self._caps.allow_new_place(viewer)
                    await live.create(fresh)
                elif holds(saved, "party"):
                    continue
                room = await live.read()
                # A crash may have come between the game's last save and its count.
                with suppress(StoreError):
                    await self._daily_results.enter(room)
                if room.daily == day and room.continues_in:
                    return await self._return_to_daily(viewer, room.continues_in)
                if is_attempt_of(room, day, viewer.owner):
                    return await self._admit_to_daily(viewer, live)

    async def _return_to_daily(self, viewer: Viewer, room_id: str) -> Answer:
        with self._registry.using(room_id) as live:
            await live.read()
            return await self._admit_to_daily(viewer, live)

    async def _admit_to_daily(self, viewer: Viewer, live: LiveRoom) -> Answer:
        answer = await self.admit(viewer, live)
        return answer if answer["seat"] is not None else {**answer, "lost": "moved"}

    async def _use_up_daily(self, owner: str, taken: Room) -> None:
        """Make a daily game that was taken over the owner's attempt, unless they have one."""
        if taken.players[0].transfers > MOST_SIGNPOSTS:
            return
        room = signpost(await self._documents.secret_key(), taken, owner)
        with self._registry.using(room.id) as live:
            await live.create(room)

    async def _join(self, viewer: Viewer, command: JoinRoom) -> Answer:
        name = None if command.name is None else clean_name(command.name)
        owner, secret = viewer.owner, command.transfer
        as_player = command.role == "player"
        with self._registry.using(parse_room_id(command.room)) as live:
            if as_player and secret:
                await live.change(lambda room, world: decide.take_over(room, owner, secret, world))
                if live.room.daily:
                    await self._use_up_daily(owner, live.room)
            elif as_player and not command.resume:
                await live.change(
                    lambda room, world: decide.join(room, owner, name, world, command.settings)
                )
            else:
                await live.read()
            answer = await self.admit(viewer, live, as_player=as_player, is_return=command.resume)
            if as_player and secret and (carry := carried_to(live.room, owner, secret)) is not None:
                answer["carry"] = carry
            return answer

    async def _look(self, owner: str, command: LookAtRoom) -> Answer:
        with self._registry.using(parse_room_id(command.room)) as live:
            room, now = await live.read(), now_ms()
        answer: Answer = {"seat": room.seat_of(owner), "room": view_of(room, None, now)}
        if lost := room.loss_of(owner):
            answer["lost"] = lost
        if command.transfer:
            answer["offered"] = accept_offer(room, owner, command.transfer, now).seat_of(owner)
        return answer

    async def _leave(self, viewer: Viewer, command: LeaveRoom) -> None:
        """Someone who was only watching keeps any seat they have, however often they leave."""
        room_id = parse_room_id(command.room)
        if viewer.room_id == room_id and viewer.seat is None:
            viewer.watched = room_id
        with self._registry.using(room_id) as live:
            if viewer.watched == room_id:
                # It may be watching only because a leave that was never acknowledged took its seat.
                await live.settle()
            else:
                await live.change(lambda room, world: decide.leave(room, viewer.owner, world))
        if viewer.room_id == room_id:
            viewer.step_out()

    async def _play(self, viewer: Viewer, command: RoomCommand) -> None:
        with self._registry.using(_room_of(viewer)) as live:
            await live.play(viewer.player, command)
            await self._daily_results.enter(live.room)

    async def _draft(self, viewer: Viewer, command: DraftRow) -> None:
        with self._registry.using(_room_of(viewer)) as live:
            await live.draft(viewer, command)

    async def admit(
        self, viewer: Viewer, live: LiveRoom, *, as_player: bool = True, is_return: bool = False
    ) -> Answer:
        """Bring the viewer into a room that has been read, and return the answer to a join."""
        if as_player and live.room.seat_of(viewer.owner) is not None:
            await self._places.enter(viewer.owner, live.id, is_return=is_return)
        # No await follows, so that the viewer is never in two rooms, and hears only later versions.
        room = live.room
        seat = room.seat_of(viewer.owner) if as_player else None
        if (viewer.room_id, viewer.seat) != (live.id, seat):
            self._caps.allow_connection(live.connections_of(seat), to_watch=seat is None)
        viewer.step_out()
        viewer.watched = None
        if not viewer.gone:
            self._registry.hold(live.id).admit(viewer, seat)
            viewer.way_out = partial(self._dismiss, live)
        return {"seat": seat, "room": view_of(room, seat, now_ms())}

    def _dismiss(self, live: LiveRoom, viewer: Viewer) -> None:
        live.dismiss(viewer)
        self._registry.release(live)


def _room_of(viewer: Viewer) -> str:
    if viewer.room_id is None:
        raise Refusal(Reason.NOT_IN_ROOM)
    return viewer.room_id
