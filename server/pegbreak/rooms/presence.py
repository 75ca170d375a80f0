"""Who is in a room, over all processes.

Each process tells the others who is connected to it. Nothing is stored, so nothing needs cleaning
up after a crash: the last note of a process that falls silent simply lapses.
"""

import secrets
from collections.abc import Callable, Iterable, Mapping, Set

from msgspec import Struct

from pegbreak.common.timers import Timer
from pegbreak.core.services import Services
from pegbreak.rooms import notes
from pegbreak.rooms.notes import PresenceNote
from pegbreak.rooms.rules.state import Context, Room
from pegbreak.store.keys import Key

HEARTBEAT_SECONDS = 4.0
LAPSE_SECONDS = 13.0
PEERS_ANSWER_MS = 1_000
UNSEEN_ABSENCE_MS = 50_000
"""How long a seat never seen here counts as gone. It leaves time for a lost process to show."""


def delay_for(crowd: int) -> float:
    """Return the seconds for which comings and goings are gathered into one message.

    A crowd is told less often, so that the cost of a join does not grow with its size.
    """
    return 0.05 + crowd / 1000


class Attendance(Struct, frozen=True):
    """Who is connected to any process, as far as this one knows at one moment."""

    online: Set[int]
    spectators: int
    left_at: Mapping[int, int]
    """When each seat last lost its last connection."""
    known_at: int
    """By then the peers have said who is with them. Until then no unseen seat is offline."""

    def context_for(self, room: Room, now: int, services: Services) -> Context:
        """Return what a decision about this room needs to know of the world."""
        uptime = services.uptime
        offline_since, unheard = {}, set()
        for index, seat in enumerate(room.seats):
            if index not in self.online and seat and not seat.computer:
                if index in self.left_at or now >= self.known_at:
                    unseen_since = max(self.known_at - UNSEEN_ABSENCE_MS, uptime.changeover)
                    offline_since[index] = self.left_at.get(index, unseen_since)
                else:
                    unheard.add(index)
        outages = uptime.outages_of(room.id)
        return Context(now, services.random, offline_since, outages, unheard, self.spectators > 0)


class Presence:
    """Adds this process's connections to its peers', and passes on each new `Attendance`."""

    def __init__(
        self, topic: Key, services: Services, on_change: Callable[[Attendance], None]
    ) -> None:
        self._clock = services.clock
        self.attendance = Attendance(frozenset(), 0, {}, self._clock.now() + PEERS_ANSWER_MS)
        self.version = 0
        """The room's newest version here, which each note carries."""
        self._topic = topic
        self._store = services.store
        self._on_change = on_change
        self._process = secrets.token_hex(6)
        self._seats: list[int] = []
        self._spectators = 0
        self._told: tuple[list[int], int] = [], 0
        self._telling = Timer(self._clock, self._tell_if_changed)
        self._peers: dict[str, tuple[PresenceNote, float]] = {}
        self._heartbeat = Timer(self._clock, self._beat)

    def count_here(self, seats: list[int], spectators: int) -> None:
        self._seats, self._spectators = seats, spectators
        self._telling.start(delay_for(spectators))
        self._add_up()

    def expect(self, seats: Iterable[int]) -> None:
        """Count these seats as here until now: the news of a join can come before its note."""
        self._add_up(dict.fromkeys(seats, self._clock.now()))

    def introduce(self) -> None:
        """Tell the peers who is here, and ask who is with them."""
        self._tell(asks=True)

    def hear(self, note: PresenceNote) -> None:
        known, _ = self._peers.pop(note.process, (PresenceNote(note.process, [], 0), 0))
        if note.seats or note.spectators:
            self._peers[note.process] = note, self._clock.monotonic()
        left_at = self.attendance.left_at
        later = {seat: at for seat, at in note.left_at.items() if at > left_at.get(seat, 0)}
        if later or (known.seats, known.spectators) != (note.seats, note.spectators):
            self._add_up(later)
        if note.asks and (self._seats or self._spectators or left_at):
            self._tell()
        if self._peers:
            self._heartbeat.start(HEARTBEAT_SECONDS)

    def close(self) -> None:
        self._telling.cancel()
        self._heartbeat.cancel()
        self._tell_if_changed()

    def _add_up(self, seen_at: Mapping[int, int] = {}) -> None:
        before, peers = self.attendance, [note for note, _ in self._peers.values()]
        online = set(self._seats).union(*(peer.seats for peer in peers))
        spectators = self._spectators + sum(peer.spectators for peer in peers)
        left_at = {
            **before.left_at,
            **seen_at,
            **dict.fromkeys(before.online - online, self._clock.now()),
        }
        self.attendance = Attendance(online, spectators, left_at, before.known_at)
        self._on_change(self.attendance)

    def _beat(self) -> None:
        oldest = self._clock.monotonic() - LAPSE_SECONDS
        lapsed = [process for process, (_, heard) in self._peers.items() if heard < oldest]
        for process in lapsed:
            del self._peers[process]
            self._add_up()
        self._tell()
        # A process that has the room to itself keeps quiet until another introduces itself.
        if self._peers:
            self._heartbeat.start(HEARTBEAT_SECONDS)

    def _tell_if_changed(self) -> None:
        if self._told != (self._seats, self._spectators):
            self._tell()

    def _tell(self, *, asks: bool = False) -> None:
        self._told = self._seats, self._spectators
        left_at = dict(self.attendance.left_at)
        note = PresenceNote(self._process, *self._told, self.version, asks, left_at)
        self._store.publish(self._topic, notes.encode(note), even_if_alone=True)
