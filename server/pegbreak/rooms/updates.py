"""Tells a room's audience of each version: the whole view, or a patch of the last."""

from itertools import chain, groupby

from pegbreak.core.connection import Connection
from pegbreak.places.audience import Audience
from pegbreak.rooms.messages import RoomPatch, RoomUpdate
from pegbreak.rooms.rules.events import events_between
from pegbreak.rooms.rules.patches import Views, patches_between
from pegbreak.rooms.rules.state import Room
from pegbreak.rooms.rules.views import views_of


class Updates:
    def __init__(self, audience: Audience) -> None:
        self._audience = audience
        self._joined_at: dict[Connection, int] = {}
        """The version that answered each join, and so the last that need not be pushed."""
        self._patched_as: dict[Connection, int | None] = {}
        """For each that takes patches, the seat whose last pushed view it has."""
        self._pushed: Views = {}

    def add(self, connection: Connection, version: int) -> None:
        self._joined_at[connection] = version

    def remove(self, connection: Connection) -> None:
        del self._joined_at[connection]
        self._patched_as.pop(connection, None)

    def unseat(self, room: Room) -> bool:
        """Move those who have lost their seats among the spectators, and say if there were any."""
        unseated = [
            connection
            for player, group in self._audience.by_player.items()
            if player and room.seat_of(player) is None
            for connection in group.values()
            if self._joined_at[connection] < room.version
        ]
        for connection in unseated:
            self._audience.remove(connection)
            self._audience.add(connection, None)
        return bool(unseated)

    def push(self, before: Room, room: Room, now: int) -> None:
        groups = self._audience.by_player
        seats = [room.seat_of(player) for player in groups]
        events, views = events_between(before, room), views_of(room, seats, now)
        patched: dict[int | None, list[str]] = {}
        for seat, group in zip(seats, groups.values(), strict=True):
            updated = []
            for connection in group.values():
                if self._patched_as.get(connection, -1) == seat:
                    patched.setdefault(seat, []).append(connection.id)
                elif self._joined_at[connection] < room.version:
                    updated.append(connection.id)
                    if connection.takes_patches:
                        self._patched_as[connection] = seat
            if updated:
                self._audience.push(RoomUpdate(events, views[seat], seat), updated)
        if patched:
            patches = patches_between(self._pushed, views)
            # Most moves look the same from every seat, and are then encoded once.
            for patch, alike in groupby(patched, patches.__getitem__):
                connections = chain.from_iterable(map(patched.__getitem__, alike))
                self._audience.push(RoomPatch(events, patch), connections)
        self._pushed = views
