"""The connections that one process has in one room, and what is pushed to them."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Protocol

from pegbreak.live.world import now_ms
from pegbreak.room.events import events_between
from pegbreak.room.state import Room
from pegbreak.room.views import encoded_views


class Outlet(Protocol):
    """The way to clients, by connection id."""

    def push(self, connections: Iterable[str], event: str, payload: object) -> None: ...

    def drop(self, connection: str) -> None:
        """Close a connection in such a way that its client comes back and joins again."""


@dataclass(slots=True, eq=False)
class Viewer:
    """One connection. A seat belongs to a token, so several viewers can share it."""

    connection: str
    owner: str
    room_id: str | None = None
    seat: int | None = None
    joined_at: int = 0
    """The version that answered the join, and so the last one that this viewer need not hear."""
    watched: str | None = None
    """The room or party that it has just left, if it was only watching."""
    gone: bool = False
    party_id: str | None = None
    way_out: Callable[["Viewer"], None] | None = None
    """Takes it out of the one room or party that it is in."""
    charge_for_a_room: Callable[[], None] = lambda: None
    """Counts a new room or party against its allowance, or refuses."""

    def step_out(self) -> None:
        if way_out := self.way_out:
            self.way_out = None
            way_out(self)

    @property
    def player(self) -> str | None:
        """The owner that it plays as. One that joined to watch has none, even with a seat."""
        return None if self.seat is None else self.owner


class Audience:
    def __init__(self, outlet: Outlet) -> None:
        self._outlet = outlet
        self._by_seat: dict[int | None, dict[str, Viewer]] = {}
        self._last_joined_at = 0

    def __iter__(self) -> Iterator[Viewer]:
        for group in self._by_seat.values():
            yield from group.values()

    def __bool__(self) -> bool:
        return bool(self._by_seat)

    @property
    def seats(self) -> list[int]:
        return sorted(seat for seat in self._by_seat if seat is not None)

    @property
    def spectators(self) -> int:
        return self.count(None)

    def count(self, seat: int | None) -> int:
        return len(self._by_seat.get(seat, ()))

    def add(self, viewer: Viewer, seat: int | None) -> None:
        viewer.seat = seat
        self._last_joined_at = max(self._last_joined_at, viewer.joined_at)
        self._by_seat.setdefault(seat, {})[viewer.connection] = viewer

    def remove(self, viewer: Viewer) -> None:
        group = self._by_seat[viewer.seat]
        del group[viewer.connection]
        if not group:
            del self._by_seat[viewer.seat]
        viewer.seat = None

    def follow_seats(self, room: Room) -> bool:
        """Move players to where their seats now are, or among the spectators. Say if any moved."""
        moved = [
            viewer
            for seat, group in self._by_seat.items()
            if seat is not None
            for viewer in group.values()
            if viewer.joined_at < room.version and room.seat_of(viewer.owner) != seat
        ]
        for viewer in moved:
            self.remove(viewer)
            self.add(viewer, room.seat_of(viewer.owner))
        return bool(moved)

    def push_update(self, before: Room, room: Room) -> None:
        events, views = events_between(before, room), encoded_views(room, self._by_seat, now_ms())
        for seat, group in self._by_seat.items():
            view = views[seat]
            behind: Iterable[str] = group
            if room.version <= self._last_joined_at:
                behind = [key for key, viewer in group.items() if viewer.joined_at < room.version]
            self._outlet.push(behind, "room:update", {"events": events, "room": view, "seat": seat})

    def push(self, event: str, payload: object, skip: Viewer | None = None) -> None:
        connections = [viewer.connection for viewer in self if viewer is not skip]
        self._outlet.push(connections, event, payload)

    def drop(self) -> None:
        """Make every viewer connect and join again."""
        for viewer in list(self):
            self._outlet.drop(viewer.connection)
