"""A room while this process has someone in it."""

from pegbreak.game.room import Room
from pegbreak.rooms import notes
from pegbreak.rooms.audience import Audience, Outlet, Viewer
from pegbreak.rooms.presence import Presence
from pegbreak.rooms.replica import Replica
from pegbreak.store.base import Store


class LiveRoom:
    def __init__(self, room_id: str, store: Store, outlet: Outlet) -> None:
        self.id = room_id
        self.users = 0
        """The viewers, and the requests under way, that keep this room live."""
        self._store = store
        self._audience = Audience(outlet)
        self.replica = Replica(room_id, store, self._show_version, self._audience.drop)
        self.presence = Presence(self._audience, self._tell_peers, self._show_presence)
        store.follow(room_id)

    def close(self) -> None:
        self.replica.close()
        self.presence.close()
        self._store.unfollow(self.id)

    def admit(self, viewer: Viewer, seat: int | None) -> None:
        viewer.room_id = self.id
        viewer.joined_at = self.replica.room.version
        self._audience.add(viewer, seat)
        self.presence.changed()

    def dismiss(self, viewer: Viewer) -> None:
        viewer.room_id = None
        self._audience.remove(viewer)
        self.presence.changed()

    def relay(self, event: str, payload: object, skip: Viewer | None = None) -> None:
        """Push something that is not saved to the viewers on every process."""
        self._audience.push(event, payload, skip)
        self._tell_peers(notes.Relay(event, payload))

    def hear(self, note: bytes) -> None:
        match notes.decode(note):
            case notes.Relay(event, payload):
                self._audience.push(event, payload)
            case notes.Headcount() as headcount:
                self.presence.hear(headcount)

    def _tell_peers(self, note: notes.Note) -> None:
        self._store.send_note(self.id, notes.encode(note))

    def _show_version(self, before: Room, room: Room) -> None:
        if self._audience.unseat_the_departed(room):
            self.presence.changed()
        self._audience.push_update(before, room)

    def _show_presence(self) -> None:
        if not self._audience:
            return
        online = self.presence.online
        seats = self.replica.room.seats
        payload = {
            "online": [seat is not None and index in online for index, seat in enumerate(seats)],
            "spectators": self.presence.spectators,
        }
        self._audience.push("room:presence", payload)
