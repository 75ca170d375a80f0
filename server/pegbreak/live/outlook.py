"""What follows from a room, who is in it and the time: presence pushes, and the next alarm."""

from pegbreak.live.alarm import Alarm
from pegbreak.live.audience import Audience
from pegbreak.live.coalescer import Coalescer
from pegbreak.live.listing import ListEntry
from pegbreak.live.presence import Attendance
from pegbreak.live.uptime import Uptime
from pegbreak.room.claims import claim_times, claimable
from pegbreak.room.lifecycle import is_same_turn
from pegbreak.room.pacing import computer_turns
from pegbreak.room.state import Room
from pegbreak.room.timing import deadlines


class Outlook:
    """Does nothing while the audience is empty. A viewer comes only after a room and a count."""

    _room: Room
    _attendance: Attendance

    def __init__(
        self, audience: Audience, alarm: Alarm, list_entry: ListEntry, uptime: Uptime
    ) -> None:
        self._uptime = uptime
        self._audience = audience
        self._alarm = alarm
        self._list_entry = list_entry
        self._presence_push = Coalescer(self._push_presence)
        self._pushed_claimable: set[int] = set()

    def on_room(self, before: Room | None, room: Room) -> None:
        self._room = room
        if before and not self._pushed_claimable and is_same_turn(before, room):
            # That only puts deadlines off, and the alarm plans again when it rings.
            return
        if not room.listed:
            self._list_entry.withdraw()
        self.plan()

    def on_attendance(self, attendance: Attendance) -> None:
        self._attendance = attendance
        if not attendance.online:
            self._list_entry.withdraw()
        self._presence_push.soon(self._audience.spectators)

    def plan(self) -> None:
        """Set the alarm for the next thing that only time will bring about."""
        if not self._audience:
            return
        room = self._room
        context = self._attendance.context_for(room, self._uptime)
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
            self._presence_push.soon(self._audience.spectators)
        if room.listed and self._audience.seats:
            times.append(self._list_entry.renew(context.now, self._audience))
        if times:
            self._alarm.ring_by(min(times))

    def close(self) -> None:
        self._presence_push.cancel()

    def _push_presence(self) -> None:
        if not self._audience:
            return
        room, attendance = self._room, self._attendance
        payload: dict[str, object] = {
            "online": [
                seat is not None and (index in attendance.online or bool(seat.computer))
                for index, seat in enumerate(room.seats)
            ],
            "spectators": attendance.spectators,
        }
        if seats := claimable(room, attendance.context_for(room, self._uptime)):
            payload["claimable"] = seats
        self._pushed_claimable = set(seats)
        self._audience.push("room:presence", payload)
        self.plan()
