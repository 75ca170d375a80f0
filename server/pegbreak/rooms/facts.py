"""What in a change to a room concerns other features."""

from collections.abc import Iterator

from pegbreak.places.facts import Finisher, GameEnded, Participant, PlayerWanted
from pegbreak.rooms.rules.daily import has_ended_everywhere
from pegbreak.rooms.rules.entries import entry_of
from pegbreak.rooms.rules.lifecycle import is_move_of
from pegbreak.rooms.rules.state import Room


def facts_between(
    before: Room, room: Room, now: int, by: str | None = None
) -> Iterator[GameEnded | PlayerWanted]:
    """Each person who had a seat before, and still has, is in at most one of these.

    `by` is the owner whose command it was, who knows of it already.
    """
    if room.phase == "over" and before.phase != "over":
        yield end_of(room, now, before)._replace(by=by)
        return
    humans = room.humans
    has_newcomer = any(player.came_after == before.version for player in humans.values())
    for seat, player in humans.items():
        if (earlier_seat := before.seat_of(player.owner)) is None or player.owner == by:
            continue
        others = tuple(
            Participant(it.owner, it.name, it.has_nickname)
            for it in humans.values()
            if it is not player
        )
        if has_newcomer:
            yield PlayerWanted(room.id, player.owner, "joined", others)
        elif is_move_of(room, seat) and not is_move_of(before, earlier_seat):
            is_over = room.phase == "over"
            yield PlayerWanted(room.id, player.owner, "rematch" if is_over else "move", others)


def end_of(room: Room, now: int, before: Room | None = None) -> GameEnded:
    """A finished room no longer knows who left its game. The version before it does."""
    earlier = before or room
    owners = {gone.who.seat: gone.owner for gone in earlier.departed}
    owners |= {seat: player.owner for seat, player in earlier.players.items()}
    players = tuple(
        Finisher(
            owner,
            who.name,
            entry_of(room, who.seat, owners, now),
            room.seat_of(owner) is None,
            bool(who.nickname),
        )
        for who in (room.result.players if room.result else ())
        if not who.computer and (owner := owners.get(who.seat))
    )
    is_late = room.daily and has_ended_everywhere(room.daily, now)
    return GameEnded("room", room.id, players, daily=None if is_late else room.daily)
