"""The connections that one process has in one room, and what is pushed to them."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, groupby
from typing import Protocol

from pegbreak.live.world import now_ms
from pegbreak.room.events import events_between
from pegbreak.room.patches import patches_between
from pegbreak.room.state import Room
from pegbreak.room.views import RoomView, views_of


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
    charge_for_a_listing: Callable[[], bool] = lambda: True
    """Counts a renewal on the room list, and returns False if its allowance is spent."""
    takes_patches: bool = False
    is_in_step: bool = False
    """It takes patches, and has the view that was last pushed for its seat."""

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
        self._pushed: dict[int | None, RoomView] = {}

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
        viewer.is_in_step = False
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
        events, views = events_between(before, room), views_of(room, self._by_seat, now_ms())
        in_step: dict[int | None, list[str]] = {}
        for seat, group in self._by_seat.items():
            others = []
            for connection, viewer in group.items():
                if viewer.is_in_step:
                    in_step.setdefault(seat, []).append(connection)
                elif viewer.joined_at < room.version:
                    others.append(connection)
                    viewer.is_in_step = viewer.takes_patches
            if others:
                update = {"events": events, "room": views[seat], "seat": seat}
                self._outlet.push(others, "room:update", update)
        if in_step:
            patches = patches_between(self._pushed, views)
            # Most moves look the same from every seat, and are then encoded once.
            for patch, seats in groupby(in_step, patches.__getitem__):
                connections = chain.from_iterable(map(in_step.__getitem__, seats))
                self._outlet.push(connections, "room:patch", {"events": events, "room": patch})
        self._pushed = views

    def push(self, event: str, payload: object, skip: Viewer | None = None) -> None:
        connections = [viewer.connection for viewer in self if viewer is not skip]
        self._outlet.push(connections, event, payload)

    def drop(self) -> None:
        """Make every viewer connect and join again."""
        for viewer in list(self):
            self._outlet.drop(viewer.connection)
