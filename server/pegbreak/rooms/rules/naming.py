"""Among strangers, a nickname stands in each person's `name`, and what they typed is put aside.

So whatever reads a name, be it a view, a result or an alert, has no typed text to pass on.
"""

from collections.abc import Iterator
from itertools import count

from msgspec.structs import replace

from pegbreak.common.nicknames import nickname
from pegbreak.rooms.rules.state import Participant, Result, Room, Seat


def renamed(player: Seat, name: str) -> Seat:
    return replace(player, typed=name) if player.has_nickname else replace(player, name=name)


def with_fitting_names(room: Room) -> Room:
    """Give nicknames if strangers can see the room, and otherwise give typed names back."""
    wanted = room.is_among_strangers
    for seat in room.seats:
        if seat and seat.has_nickname != wanted and not seat.computer:
            return with_nicknames(room) if wanted else _with_typed_names(room)
    return room


def with_nicknames(room: Room) -> Room:
    """In earlier games, whoever is no longer here gets the default name."""
    for seat, player in room.humans.items():
        if not player.has_nickname:
            name = next(_free_nicknames(room, f"{player.owner} {player.came_after}"))
            room = room.with_seat(seat, replace(player, name=name, typed=player.name))

    def hidden(game: int, who: Participant) -> Participant:
        player = room.humans.get(who.seat)
        if who.nickname or who.computer:
            return who
        if player and player.first_game <= game:
            return replace(who, name=player.name, nickname=True)
        return replace(who, name="")

    def hidden_in(result: Result) -> Result:
        if result.seat is not None:
            was = Participant(result.seat, result.name, result.computer, result.nickname)
            who = hidden(result.game, was)
            result = replace(result, name=who.name, nickname=who.nickname)
        return replace(result, players=tuple(hidden(result.game, who) for who in result.players))

    departed = tuple(replace(gone, who=hidden(room.game, gone.who)) for gone in room.departed)
    return replace(room, results=tuple(map(hidden_in, room.results)), departed=departed)


def _free_nicknames(room: Room, seed: str) -> Iterator[str]:
    """No two in a room share a colour or an animal."""
    taken = {word for it in room.humans.values() if it.has_nickname for word in it.name.split()}
    names = (nickname(seed, number) for number in count())
    return (name for name in names if taken.isdisjoint(name.split()))


def _with_typed_names(room: Room) -> Room:
    for seat, player in room.humans.items():
        if player.typed is not None:
            room = room.with_seat(seat, replace(player, name=player.typed, typed=None))
    return room
