"""What follows from a room, who is in it and the time: presence pushes, and the next alarm."""

from msgspec import UNSET

from pegbreak.common.timers import Alarm, Timer
from pegbreak.core.services import Services
from pegbreak.places.audience import Audience
from pegbreak.rooms.listing import ListEntry
from pegbreak.rooms.messages import RoomPresence
from pegbreak.rooms.presence import Attendance, delay_for
from pegbreak.rooms.rules.claims import claim_times, claimable
from pegbreak.rooms.rules.lifecycle import is_same_turn
from pegbreak.rooms.rules.pacing import computer_turns
from pegbreak.rooms.rules.state import Context, Room
from pegbreak.rooms.rules.timing import deadlines


class Deadlines:
    """Sets no alarm while the audience is empty. Nobody enters before a room and a count."""

    _room: Room
    _attendance: Attendance

    def __init__(self, room_id: str, audience: Audience, alarm: Alarm, services: Services) -> None:
        self._services = services
        self._audience = audience
        self._alarm = alarm
        self._list_entry = ListEntry(room_id, audience, services)
        self._presence_push = Timer(services.clock, self._push_presence)
        self._pushed_claimable: set[int] = set()

    def on_room(self, before: Room | None, room: Room) -> None:
        self._room = room
        if before and not self._pushed_claimable and is_same_turn(before, room):
            # That only puts deadlines off, and the alarm plans again when it rings.
            return
        if before:
            self._list_entry.on_change(before, room)
        self.plan()

    def on_attendance(self, attendance: Attendance) -> None:
        self._attendance = attendance
        if not attendance.online:
            self._list_entry.withdraw()
        self._push_presence_soon()

    def plan(self) -> None:
        """Set the alarm for the next thing that only time will bring about."""
        if not self._audience:
            return
        room, context = self._room, self._context()
        times = list(deadlines(room, context))
        for at, _seat in computer_turns(room):
            times.append(at)
        if self._attendance.known_at > context.now:
            times.append(self._attendance.known_at)
        claimable_now = set()
        for seat, at in claim_times(room, context).items():
            if at <= context.now:
                claimable_now.add(seat)
            else:
                times.append(at)
        if claimable_now != self._pushed_claimable:
            self._push_presence_soon()
        if room.listed and any(self._audience.by_player):
            times.append(self._list_entry.renew(room))
        if times:
            self._alarm.ring_by(min(times))

    def close(self) -> None:
        self._presence_push.cancel()

    def _context(self) -> Context:
        return self._attendance.context_for(self._room, self._services.clock.now(), self._services)

    def _push_presence_soon(self) -> None:
        self._presence_push.start(delay_for(self._audience.count(None)))

    def _push_presence(self) -> None:
        if not self._audience:
            return
        room, attendance = self._room, self._attendance
        online = [
            seat is not None and (index in attendance.online or bool(seat.computer))
            for index, seat in enumerate(room.seats)
        ]
        seats = claimable(room, self._context())
        self._pushed_claimable = set(seats)
        self._audience.push_to_all(RoomPresence(online, attendance.spectators, seats or UNSET))
        self.plan()
