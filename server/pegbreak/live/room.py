"""A room while this process has someone in it.

Commands, the bus and the alarm all enter here. From here news flows one way: each part knows only
parts to its right, and none calls back.

    LiveRoom -> Replica -> Fanout -> Presence -> Outlook -> Audience
"""

from collections.abc import Awaitable, Callable

from pegbreak.common.errors import Refusal
from pegbreak.live import notes
from pegbreak.live.alarm import Alarm
from pegbreak.live.audience import Audience, Outlet, Viewer
from pegbreak.live.computers import Choose, computer_move
from pegbreak.live.fanout import Fanout
from pegbreak.live.listing import ListEntry
from pegbreak.live.outlook import Outlook
from pegbreak.live.presence import Presence
from pegbreak.live.replica import OnSave, Replica
from pegbreak.live.uptime import Uptime
from pegbreak.live.world import now_ms
from pegbreak.room import decide
from pegbreak.room.commands import DraftRow, RoomCommand
from pegbreak.room.modes import mode_of
from pegbreak.room.moves import check_draft
from pegbreak.room.pacing import computer_turns
from pegbreak.room.state import Context, Room
from pegbreak.room.views import view_of
from pegbreak.store.base import Bus, Directory, Documents, Settle, StoreError

CROWD_REACTION_MS = 250

Action = Callable[[Room, Context], Room]


class LiveRoom:
    def __init__(
        self,
        room_id: str,
        documents: Documents,
        bus: Bus,
        directory: Directory,
        outlet: Outlet,
        choose: Choose,
        uptime: Uptime,
        on_own_save: OnSave,
        settle: Settle,
    ) -> None:
        self.id = room_id
        self.users = 0
        """The viewers, and the requests under way, that keep this room live."""
        self._bus = bus
        self._choose = choose
        self._uptime = uptime
        self._settle = settle
        self._crowd_reacted_at = 0
        self._alarm = Alarm(self._pass_time)
        self._audience = Audience(outlet)
        self._outlook = Outlook(self._audience, self._alarm, ListEntry(room_id, directory), uptime)
        self._presence = Presence(room_id, bus, self._outlook.on_attendance)
        self._fanout = Fanout(self._presence, self._outlook, self._audience)
        self._replica = Replica(room_id, documents, self._fanout, on_own_save)
        bus.follow(room_id)

    def close(self) -> None:
        self._alarm.cancel()
        self._replica.close()
        self._presence.close()
        self._outlook.close()
        self._bus.unfollow(self.id)

    @property
    def room(self) -> Room:
        """The newest version known here, once the room has been created, read or changed."""
        return self._replica.room

    @property
    def is_worth_keeping(self) -> bool:
        """Whether it knows when someone left, and another player could be waiting for them."""
        someone_left = self._presence.attendance.left_at and self._replica.version
        return bool(someone_left) and len(self.room.humans) > 1

    async def create(self, room: Room) -> bool:
        """Save a new room, and return False if its id is taken."""
        return await self._replica.create(room)

    async def change(self, action: Action, *, is_a_look: bool = False) -> Room:
        """Save whatever is overdue, and then what the action makes of the room.

        An action that changes nothing may repeat an earlier one, so it waits for that to settle.
        """
        acted = is_repeat = False

        def step(room: Room) -> Room:
            nonlocal acted, is_repeat
            acted = False
            context = self._context_for(room)
            if not self._uptime.is_current:
                return room
            if (overdue := decide.pass_time(room, context)) is not room:
                return overdue
            after = action(room, context)
            acted, is_repeat = True, after is room
            return after

        while not acted:
            try:
                await self._uptime.catch_up()
            except StoreError:
                room, is_repeat = await self._without_saving(action), True
                break
            room = await self._replica.change(step)
        if is_repeat and not is_a_look:
            await self.settle()
        return room

    async def settle(self) -> None:
        """Wait until what is saved of the room would outlive a failover."""
        await self._settle(self.id)

    async def read(self) -> Room:
        """Return the room as the store has it, once whatever is overdue has been saved."""
        return await self.change(lambda room, _context: room, is_a_look=True)

    def play(self, owner: str | None, command: RoomCommand) -> Awaitable[Room]:
        return self.change(lambda room, context: decide.play(room, owner, command, context))

    async def draft(self, sender: Viewer, command: DraftRow) -> None:
        """Show the sender's unconfirmed pegs to the others, unless the mode hides them."""
        room = self.room if self._replica.is_readable else await self.read()
        try:
            board = check_draft(room, room.seat_of(sender.player), command)
        except Refusal:
            # Only a refusal is worth a trip to the store, in case this copy is behind.
            room = await self.read()
            board = check_draft(room, room.seat_of(sender.player), command)
        if not mode_of(room).hides_pegs():
            draft = {"board": board, "row": command.row, "pegs": command.pegs}
            self._push_everywhere("room:draft", draft, skip=sender)

    def react(self, seat: int | None, reaction: str) -> None:
        """Spectators' reactions are thinned out, or each of a crowd would flood all the rest."""
        if seat is None:
            if now_ms() < self._crowd_reacted_at + CROWD_REACTION_MS:
                return
            self._crowd_reacted_at = now_ms()
        self._push_everywhere("room:reaction", {"reaction": reaction, "seat": seat})

    def connections_of(self, seat: int | None) -> int:
        """Count a seat's connections to this process, or the spectators on every process."""
        return self._presence.attendance.spectators if seat is None else self._audience.count(seat)

    def admit(self, viewer: Viewer, seat: int | None) -> None:
        viewer.room_id = self.id
        viewer.joined_at = self.room.version
        self._fanout.on_arrival(viewer, seat)

    def dismiss(self, viewer: Viewer) -> None:
        viewer.room_id = None
        self._fanout.on_departure(viewer)

    def on_saved(self, document: bytes) -> None:
        self._replica.hear(document)

    def on_note(self, encoded: bytes) -> None:
        match note := notes.decode(encoded):
            case notes.PushNote(event, payload):
                self._audience.push(event, payload)
            case notes.PresenceNote():
                self._presence.hear(note)
                if note.version > self._replica.version:
                    self._replica.catch_up()

    def on_following(self) -> None:
        self._replica.catch_up()

    def on_resumed(self) -> None:
        self._outlook.plan()

    def _context_for(self, room: Room) -> Context:
        return self._presence.attendance.context_for(room, self._uptime)

    async def _without_saving(self, action: Action) -> Room:
        """A store that is full can still be read, but during an outage nothing falls due."""

        def step(room: Room) -> Room:
            if action(room, self._context_for(room)) is not room:
                raise StoreError("it takes no writes")
            return room

        return await self._replica.change(step)

    def _push_everywhere(self, event: str, payload: object, skip: Viewer | None = None) -> None:
        self._audience.push(event, payload, skip)
        self._bus.send_note(self.id, notes.encode(notes.PushNote(event, payload)))

    async def _pass_time(self) -> None:
        """Save what has fallen due. Every process in the room tries, and the store lets one win."""
        if not self._audience:
            return
        await self._uptime.catch_up()
        room = await self.read()
        at, seat = min(computer_turns(room), default=(0, None))
        if seat is not None and at <= now_ms():
            player, view = room.players[seat], view_of(room, seat, now_ms())
            await self.play(player.owner, await computer_move(view, seat, player, self._choose))
        self._outlook.plan()
