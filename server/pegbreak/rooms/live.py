"""A room while this process has a use for it.

Commands, the store's news and the alarm all enter here. From here news flows one way, and no part
calls back: each version goes through the `Feed` to `Updates`, and who is connected goes through
`Presence` to `Deadlines`.
"""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Sequence
from contextlib import suppress
from functools import partial

from pegbreak.common.errors import Reason, Refusal
from pegbreak.common.timers import Alarm
from pegbreak.core.connection import Connection
from pegbreak.core.services import Services
from pegbreak.places.kinds import require_kind
from pegbreak.places.place import Change, Interest, Place
from pegbreak.rooms import notes
from pegbreak.rooms.computers import computer_move
from pegbreak.rooms.deadlines import Deadlines
from pegbreak.rooms.facts import end_of, facts_between
from pegbreak.rooms.feed import Feed
from pegbreak.rooms.presence import Presence
from pegbreak.rooms.rules import decide, document
from pegbreak.rooms.rules.commands import RoomCommand
from pegbreak.rooms.rules.describing import describe
from pegbreak.rooms.rules.lifecycle import is_move_of, is_same_turn
from pegbreak.rooms.rules.pacing import computer_turns
from pegbreak.rooms.rules.state import Context, Room
from pegbreak.rooms.rules.timing import has_deadlines, next_deadline
from pegbreak.rooms.rules.views import RoomView, view_of
from pegbreak.rooms.updates import Updates
from pegbreak.store.base import Job, News, Store


class LiveRoom(Place):
    kind = "room"
    room: Room
    """The newest version known here, once it `is_loaded`."""

    def __init__(self, room_id: str, services: Services) -> None:
        super().__init__(room_id, services)
        self.is_readable = True
        """False while the store holds a version that is too new or damaged, so `room` is stale."""
        self.crowd_reacted_at = 0
        self._turn = asyncio.Lock()
        self._document: bytes | None = None
        self._feed = Feed(services.clock, self._show)
        self._updates = Updates(self.audience)
        self._alarm = Alarm(services.clock, self._pass_time)
        self._deadlines = Deadlines(room_id, self.audience, self._alarm, services)
        self._presence = Presence(self._topic, services, self._deadlines.on_attendance)

    def close(self) -> None:
        self._alarm.turn_off()
        self._feed.reset()
        self._presence.close()
        self._deadlines.close()
        super().close()

    @staticmethod
    async def interest_in(store: Store, place_id: str, saved: bytes, owner: str) -> Interest | None:
        room = document.decode(place_id, saved)
        if (seat := room.seat_of(owner)) is None:
            return None
        if room.phase == "over" and not is_move_of(room, seat):
            return Interest.OVER
        return Interest.AWAITED if room.is_relaxed else Interest.OPEN

    @staticmethod
    async def maker_if_unplayed(store: Store, place_id: str, saved: bytes) -> str | None:
        room = document.decode(place_id, saved)
        has_begun = room.results or len(room.humans) > 1 or any(one.rows for one in room.boards)
        if has_begun or room.continues_in:
            return None
        return next((player.owner for player in room.humans.values()), "")

    @staticmethod
    async def describe(store: Store, place_id: str, saved: bytes) -> list[str]:
        return list(describe(document.decode(place_id, saved)))

    @property
    def is_loaded(self) -> bool:
        return self._document is not None

    @property
    def is_worth_keeping(self) -> bool:
        """Whether it knows when someone left, and another player could be waiting for them."""
        someone_left = self._presence.attendance.left_at and self.is_loaded
        return bool(someone_left) and len(self.room.humans) > 1

    @property
    def deadline(self) -> int | None:
        return self._deadline_of(self.room)

    @property
    def spectators(self) -> int:
        return self._presence.attendance.spectators

    def knows(self, owner: str) -> bool:
        return self.room.seat_of(owner) is not None

    def view(self, seat: int | None) -> RoomView:
        return view_of(self.room, seat, self.services.clock.now())

    async def create(self, room: Room) -> bool:
        """Save a new room, and return False if its id is taken."""
        write = partial(self._write, None, room)
        async with self._turn:
            return await self.save(Change(write, deadlines=(None, self._deadline_of(room))))

    def apply(
        self, action: Callable[[Room, Context], Room], by: str | None = None
    ) -> Awaitable[None]:
        """Save what one of the rules makes of the room."""
        return self.change(lambda now: self._change_to(action(self.room, self._context(now)), by))

    def play(self, owner: str | None, command: RoomCommand) -> Awaitable[None]:
        return self.apply(lambda room, context: decide.play(room, owner, command, context), owner)

    async def give_up(self, owner: str) -> None:
        await self.apply(lambda room, context: decide.leave(room, owner, context))

    async def drop_name(self, owners: Collection[str]) -> None:
        await self.apply(lambda room, context: decide.drop_name(room, owners, context))

    async def confirm(self) -> None:
        await super().confirm()
        if self.is_loaded and self.room.phase == "over":
            await self.services.due.repeat([end_of(self.room, self.services.clock.now())])

    def push_everywhere(self, push: notes.Unsaved, but: Connection | None = None) -> None:
        self.audience.push_to_all(push, but)
        self.services.store.publish(self._topic, notes.encode(push))

    def on_arrival(self, connection: Connection) -> None:
        self._updates.add(connection, self.room.version)
        self._recount()

    def on_departure(self, connection: Connection) -> None:
        self._updates.remove(connection)
        self._recount()

    def plan(self) -> None:
        self._deadlines.plan()

    def _context(self, now: int) -> Context:
        return self._presence.attendance.context_for(self.room, now, self.services)

    def _deadline_of(self, room: Room) -> int | None:
        if not has_deadlines(room):
            return None
        context = Context(self.services.clock.now(), self.services.random, outages=self.outages)
        return next_deadline(room, context)

    def _overdue(self, now: int) -> Change | None:
        if not has_deadlines(self.room):
            return None
        return self._change_to(decide.pass_time(self.room, self._context(now)))

    def _change_to(self, room: Room, by: str | None = None) -> Change | None:
        if room is (before := self.room):
            return None
        write = partial(self._write, self._document, room)
        facts: Sequence[object] = ()
        if not is_same_turn(before, room):
            facts = list(facts_between(before, room, self.services.clock.now(), by))
        if (deadline := self._deadline_of(room)) is None:
            return Change(write, facts)
        return Change(write, facts, (self._deadline_of(before), deadline))

    async def _write(self, expected: bytes | None, room: Room, jobs: Sequence[Job]) -> bool:
        encoded, ttl = document.encode(room), document.lifetime(room)
        if saved := await self.services.store.save(self._topic, expected, encoded, ttl, jobs):
            self._adopt(room, encoded)
        return saved

    async def _reload(self) -> None:
        known, known_version = self._document, self._presence.version
        loaded = await self.services.store.load(self._topic)
        self.is_readable = True
        if loaded is not None and loaded == known:
            return
        room = None if loaded is None else self._decode(loaded)
        if known and (room is None or room.version <= known_version):
            self._document, self._presence.version = None, 0
            self._feed.reset()
            self._on_rewound()
        if room is None or loaded is None:
            raise Refusal(Reason.NO_SUCH_ROOM)
        self._adopt(room, loaded)

    async def _catch_up(self) -> None:
        await super()._catch_up()
        self._presence.introduce()

    def _hear(self, news: News) -> None:
        if news.kind == "note":
            self._hear_note(notes.decode(news.content))
        elif news.kind == "missed" or not self.is_loaded:
            self.catch_up()
        elif news.content != self._document:
            with suppress(Refusal):
                self._adopt(self._decode(news.content), news.content)

    def _hear_note(self, note: notes.Note | None) -> None:
        if isinstance(note, notes.PresenceNote):
            self._presence.hear(note)
            if note.version > self._presence.version:
                self.catch_up()
        elif note:
            self.audience.push_to_all(note)

    def _decode(self, loaded: bytes) -> Room:
        require_kind(loaded, self.kind)
        try:
            return document.decode(self.id, loaded)
        except Refusal:
            self.is_readable = False
            raise

    def _adopt(self, room: Room, encoded: bytes) -> None:
        """Take in a version, which may be older than one that is known already."""
        if room.version <= self._presence.version:
            self._feed.offer(room)
            return
        before = self.room if self.is_loaded else None
        self.room, self._document, self._presence.version = room, encoded, room.version
        self._feed.offer(room)
        if before and room.seats is not before.seats and _owners(room) != _owners(before):
            self._presence.expect(_newly_held(before, room))
            self._recount()
        self._deadlines.on_room(before, room)

    def _show(self, before: Room, room: Room) -> None:
        is_plain_move = room.seats is before.seats and room.version == before.version + 1
        if not is_plain_move and self._updates.follow_seats(room):
            self._recount()
        self._updates.push(before, room, self.services.clock.now())

    def _recount(self) -> None:
        seats = (self.room.seat_of(player) for player in self.audience.by_player)
        taken = sorted(seat for seat in seats if seat is not None)
        self._presence.count_here(taken, self.audience.count(None))

    async def _pass_time(self) -> None:
        """Save what has fallen due. Every process in the room tries, and the store lets one win."""
        if not self.audience:
            return
        if not (await self.services.uptime.catch_up() and self.can_save):
            # Every place plans again once the store is back.
            return
        await self.read()
        at, seat = min(computer_turns(self.room), default=(0, None))
        if seat is not None and at <= self.services.clock.now():
            player, choose = self.room.players[seat], self.services.solver.choose
            await self.play(
                player.owner, await computer_move(self.view(seat), seat, player, choose)
            )
        self.plan()


def _owners(room: Room) -> list[str | None]:
    return [seat.owner if seat else None for seat in room.seats]


def _newly_held(before: Room, room: Room) -> list[int]:
    return [seat for seat, player in room.humans.items() if before.seat_of(player.owner) != seat]
