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
    """Each connection is in one of two collections, so that a move goes through few of them."""

    def __init__(self, audience: Audience) -> None:
        self._audience = audience
        self._whole: dict[Connection, int] = {}
        """Those who get whole views, each with the last version that it need not be pushed."""
        self._patched: dict[int | None, dict[str, Connection]] = {}
        """Those who take patches and have the view that was last pushed, by seat and id."""
        self._pushed: Views = {}

    def add(self, connection: Connection, version: int) -> None:
        self._whole[connection] = version

    def remove(self, connection: Connection) -> None:
        self._whole.pop(connection, None)
        for seat, group in list(self._patched.items()):
            if group.pop(connection.id, None) and not group:
                del self._patched[seat]

    def follow_seats(self, room: Room) -> bool:
        """Move those who have lost their seats among the spectators, and say if there were any."""
        for seat, group in list(self._patched.items()):
            for connection in list(group.values()) if seat is not None else ():
                if room.seat_of(connection.player) != seat:
                    self.remove(connection)
                    self.add(connection, 0)
        unseated = [
            connection
            for connection, version in self._whole.items()
            if connection.player and version < room.version
            if room.seat_of(connection.player) is None
        ]
        for connection in unseated:
            self._audience.remove(connection)
            self._audience.add(connection, None)
        return bool(unseated)

    def push(self, before: Room, room: Room, now: int) -> None:
        whole: dict[int | None, list[Connection]] = {}
        for connection, version in self._whole.items():
            if version < room.version:
                player = connection.player
                whole.setdefault(room.seat_of(player) if player else None, []).append(connection)
        events, views = events_between(before, room), views_of(room, self._patched | whole, now)
        if self._patched:
            patches = patches_between(self._pushed, views)
            # Most moves look the same from every seat, and are then encoded once.
            for patch, alike in groupby(self._patched, patches.__getitem__):
                ids = chain.from_iterable(map(self._patched.__getitem__, alike))
                self._audience.push(RoomPatch(events, patch), ids)
        for seat, group in whole.items():
            self._audience.push(RoomUpdate(events, views[seat], seat), [one.id for one in group])
            for connection in group:
                if connection.takes_patches:
                    del self._whole[connection]
                    self._patched.setdefault(seat, {})[connection.id] = connection
        self._pushed = views
