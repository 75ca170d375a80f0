"""A party as `pegbreak show` prints it: everything that anyone typed, and no pegs."""

from collections.abc import Iterator, Sequence

from pegbreak.common.names import quoted
from pegbreak.parties.rules.state import Party, Player


def describe(party: Party, players: Sequence[tuple[int, Player | None]]) -> Iterator[str]:
    """Each player comes with their number, and is None if they cannot be read."""
    traits = [party.kind, party.settings.pace, *["locked"] * party.locked]
    yield f"Kind: {', '.join(traits)}"
    yield f"Round {party.round} of {party.settings.rounds}: {party.phase}"
    texts = {"Title": party.title, "Made by": party.by}
    yield from (f"{label}: {quoted(text)}" for label, text in texts.items() if text)
    places = {"Club": party.club, "Follows": party.previous, "Followed by": party.next}
    yield from (f"{label}: {place}" for label, place in places.items() if place)
    for number, player in players:
        if player is None:
            yield f"Player {number}: damaged"
        else:
            notes = {"removed": player.removed, "has left": player.away, "bot": player.bot}
            yield f"Player {number}: " + ", ".join([quoted(player.name), *filter(notes.get, notes)])
