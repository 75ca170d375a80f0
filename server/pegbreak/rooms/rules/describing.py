"""A room as `pegbreak show` prints it: everything that anyone typed, and no pegs."""

from collections.abc import Iterator

from pegbreak.common.names import quoted
from pegbreak.rooms.rules.state import Room


def describe(room: Room) -> Iterator[str]:
    traits = {"listed": room.listed, "paired": room.paired, f"daily {room.daily}": room.daily}
    yield "Mode: " + ", ".join(
        [room.settings.mode, room.settings.pace, *filter(traits.get, traits)]
    )
    yield f"Game {room.game}: {room.phase}"
    for seat, player in room.players.items():
        name = player.name if player.typed is None else player.typed
        notes = {
            f"seen as {player.name}": player.has_nickname,
            "host": seat == room.host,
            "bot": player.bot,
            f"score {player.score}": True,
        }
        who = f"a computer ({player.computer})" if player.computer else quoted(name)
        yield f"Seat {seat + 1}: " + ", ".join([who, *filter(notes.get, notes)])
    for gone in room.departed:
        yield f"Left this game: {quoted(gone.who.name)}"
    for result in room.results:
        names = [who.name for who in result.players if not who.computer] or [result.name]
        yield f"Result {result.game}: {result.outcome}; {', '.join(map(quoted, names))}"
