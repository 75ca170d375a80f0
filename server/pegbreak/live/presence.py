"""Who is in a room, over all processes.

Each process tells the others who is connected to it. Nothing is stored, so nothing needs cleaning
up after a crash: the last note of a process that falls silent simply lapses.
"""

import asyncio
import secrets
from collections.abc import Callable, Iterable, Mapping, Set

from msgspec import Struct

from pegbreak.live import notes
from pegbreak.live.coalescer import Coalescer
from pegbreak.live.notes import PresenceNote
from pegbreak.live.uptime import Uptime
from pegbreak.live.world import now_ms, random
from pegbreak.room.state import Context, Room
from pegbreak.store.base import Bus

HEARTBEAT_SECONDS = 4.0
LAPSE_SECONDS = 13.0
PEERS_ANSWER_MS = 1_000
UNSEEN_ABSENCE_MS = 50_000
"""How long a seat never seen here counts as gone. It leaves time for a lost process to show."""


class Attendance(Struct, frozen=True):
    """Who is connected to any process, as far as this one knows at one moment."""

    online: Set[int]
    spectators: int
    left_at: Mapping[int, int]
    """When each seat last lost its last connection."""
    known_at: int
    """By then the peers have said who is with them. Until then no unseen seat is offline."""

    def context_for(self, room: Room, uptime: Uptime) -> Context:
        """Return what a decision about this room needs to know of the world, now."""
        now = now_ms()
        offline_since, unheard = {}, set()
        for index, seat in enumerate(room.seats):
            if index not in self.online and seat and not seat.computer:
                if index in self.left_at or now >= self.known_at:
                    unseen_since = max(self.known_at - UNSEEN_ABSENCE_MS, uptime.changeover)
                    offline_since[index] = self.left_at.get(index, unseen_since)
                else:
                    unheard.add(index)
        return Context(now, random, offline_since, uptime.outages, unheard)


class Presence:
    """Adds this process's viewers to those of its peers, and passes on each new `Attendance`."""

    def __init__(self, room_id: str, bus: Bus, on_change: Callable[[Attendance], None]) -> None:
        self.attendance = Attendance(frozenset(), 0, {}, now_ms() + PEERS_ANSWER_MS)
        self.version = 0
        """The room's newest version here, which each note carries."""
        self._room_id = room_id
        self._bus = bus
        self._on_change = on_change
        self._loop = asyncio.get_running_loop()
        self._process = secrets.token_hex(6)
        self._seats: list[int] = []
        self._spectators = 0
        self._told: tuple[list[int], int] = [], 0
        self._telling = Coalescer(self._tell_if_changed)
        self._peers: dict[str, tuple[PresenceNote, float]] = {}
        self._heartbeat: asyncio.TimerHandle | None = None

    def count_here(self, seats: list[int], spectators: int) -> None:
        self._seats, self._spectators = seats, spectators
        self._telling.soon(spectators)
        self._add_up()

    def expect(self, seats: Iterable[int]) -> None:
        """Count these seats as here until now: the news of a join can come before its note."""
        self._add_up(dict.fromkeys(seats, now_ms()))

    def introduce(self) -> None:
        """Tell the peers who is here, and ask who is with them."""
        self._tell(asks=True)

    def hear(self, note: PresenceNote) -> None:
        known, _ = self._peers.pop(note.process, (PresenceNote(note.process, [], 0), 0))
        if note.seats or note.spectators:
            self._peers[note.process] = note, self._loop.time()
        left_at = self.attendance.left_at
        later = {seat: at for seat, at in note.left_at.items() if at > left_at.get(seat, 0)}
        if later or (known.seats, known.spectators) != (note.seats, note.spectators):
            self._add_up(later)
        if note.asks and (self._seats or self._spectators or left_at):
            self._tell()
        if self._peers and self._heartbeat is None:
            self._heartbeat = self._loop.call_later(HEARTBEAT_SECONDS, self._beat)

    def close(self) -> None:
        self._telling.cancel()
        if self._heartbeat:
            self._heartbeat.cancel()
        self._tell_if_changed()

    def _add_up(self, seen_at: Mapping[int, int] = {}) -> None:
        before, peers = self.attendance, [note for note, _ in self._peers.values()]
        online = set(self._seats).union(*(peer.seats for peer in peers))
        spectators = self._spectators + sum(peer.spectators for peer in peers)
        left_at = {**before.left_at, **seen_at, **dict.fromkeys(before.online - online, now_ms())}
        self.attendance = Attendance(online, spectators, left_at, before.known_at)
        self._on_change(self.attendance)

    def _beat(self) -> None:
        oldest = self._loop.time() - LAPSE_SECONDS
        lapsed = [process for process, (_, heard) in self._peers.items() if heard < oldest]
        for process in lapsed:
            del self._peers[process]
            self._add_up()
        self._tell()
        # A process that has the room to itself keeps quiet until another introduces itself.
        self._heartbeat = (
            self._loop.call_later(HEARTBEAT_SECONDS, self._beat) if self._peers else None
        )

    def _tell_if_changed(self) -> None:
        if self._told != (self._seats, self._spectators):
            self._tell()

    def _tell(self, *, asks: bool = False) -> None:
        self._told = self._seats, self._spectators
        left_at = dict(self.attendance.left_at)
        note = PresenceNote(self._process, *self._told, self.version, asks, left_at)
        self._bus.send_note(self._room_id, notes.encode(note), even_if_alone=True)
