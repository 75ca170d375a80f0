"""Takes a player's name out of a room, also where it stands in the results."""

from collections.abc import Collection
from typing import TypeVar

from msgspec.structs import replace

from pegbreak.rooms.rules.naming import renamed
from pegbreak.rooms.rules.state import Participant, Result, Room, Stay

Named = TypeVar("Named", Participant, Result)


def note_stay(room: Room, seat: int) -> Room:
    """Remember the games of someone who is about to lose this seat, while results name them."""
    oldest = room.results[0].game if room.results else room.game
    stays = (*room.stays, _stay_in(room, seat)) if seat in room.humans else room.stays
    return replace(room, stays=tuple(it for it in stays if max(it.first, oldest) <= it.last))


def without_name(room: Room, owners: Collection[str]) -> Room:
    held = {seat: player for seat, player in room.players.items() if player.owner in owners}
    stays = [it for it in room.stays if it.owner in owners] + [_stay_in(room, it) for it in held]

    def was_theirs(game: int, seat: int | None) -> bool:
        return any(it.seat == seat and it.first <= game <= it.last for it in stays)

    def nameless(result: Result) -> Result:
        players = tuple(
            _nameless(who) if was_theirs(result.game, who.seat) else who for who in result.players
        )
        result = replace(result, players=players)
        return _nameless(result) if was_theirs(result.game, result.seat) else result

    for seat, player in held.items():
        room = room.with_seat(seat, renamed(player, ""))
    departed = tuple(
        replace(gone, who=_nameless(gone.who)) if gone.owner in owners else gone
        for gone in room.departed
    )
    return replace(room, results=tuple(map(nameless, room.results)), departed=departed)


def _stay_in(room: Room, seat: int) -> Stay:
    player = room.players[seat]
    earlier = (it.last + 1 for it in room.stays if it.owner == player.owner)
    last = room.game - (room.phase == "waiting")
    return Stay(player.owner, seat, max((player.first_game, *earlier)), last)


def _nameless(named: Named) -> Named:
    return named if named.nickname else replace(named, name="")
