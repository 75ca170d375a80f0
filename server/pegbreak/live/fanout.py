"""Hands each piece of a room's news to the parts that it concerns."""

from pegbreak.live.audience import Audience, Viewer
from pegbreak.live.outlook import Outlook
from pegbreak.live.presence import Presence
from pegbreak.room.state import Room


class Fanout:
    """The replica's `Follower`. It also hears of viewers who come and go."""

    def __init__(self, presence: Presence, outlook: Outlook, audience: Audience) -> None:
        self._presence = presence
        self._outlook = outlook
        self._audience = audience
        self._newest: Room | None = None

    def on_arrival(self, viewer: Viewer, seat: int | None) -> None:
        self._audience.add(viewer, seat)
        self._recount()

    def on_departure(self, viewer: Viewer) -> None:
        self._audience.remove(viewer)
        self._recount()

    def on_next(self, before: Room, room: Room) -> None:
        if room.seats is not before.seats and (
            self._audience.follow_seats(room) or _taken(room) != _taken(before)
        ):
            self._recount()
        self._audience.push_update(before, room)

    def on_newest(self, room: Room) -> None:
        before, self._newest = self._newest, room
        if before and room.seats is not before.seats and (seats := _newly_held(before, room)):
            self._presence.expect(seats)
        self._presence.version = room.version
        self._outlook.on_room(before, room)

    def on_rewound(self) -> None:
        # Clients ignore an older version unless it answers a join, so they must join again.
        self._presence.version = 0
        self._audience.drop()

    def on_caught_up(self) -> None:
        self._presence.introduce()

    def _recount(self) -> None:
        self._presence.count_here(self._audience.seats, self._audience.spectators)


def _taken(room: Room) -> list[bool]:
    return [seat is not None for seat in room.seats]


def _newly_held(before: Room, room: Room) -> list[int]:
    return [seat for seat, player in room.humans.items() if before.seat_of(player.owner) != seat]
