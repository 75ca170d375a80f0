"""Takes a player's name out of a room, also where it stands in the results."""

from collections.abc import Collection
from typing import TypeVar

from msgspec.structs import replace

from pegbreak.rooms.rules.naming import renamed
from pegbreak.rooms.rules.state import Participant, Result, Room

Named = TypeVar("Named", Participant, Result)


def without_name(room: Room, owners: Collection[str], parts: Collection[tuple[int, int]]) -> Room:
    """`parts` are a game and a seat each. The room knows those of whoever is still seated."""
    held = {seat: player for seat, player in room.players.items() if player.owner in owners}

    def was_theirs(game: int, seat: int | None) -> bool:
        return (game, seat) in parts or (seat in held and game >= held[seat].first_game)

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


def _nameless(named: Named) -> Named:
    return named if named.nickname else replace(named, name="")
