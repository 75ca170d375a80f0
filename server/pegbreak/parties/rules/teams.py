"""Who is in which team. Each newcomer joins the smallest.

No player's document names a team, since two who arrive at once would both take the same one. It
follows from the order of arrival, which the store settles, and from the party's `team_changes`.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from pegbreak.parties.rules.state import Party, TeamChange

MOST_CHANGES = 500
"""Every save of a player carries the party's document. Past this, teams may grow uneven."""


class Teams:
    def __init__(self, party: Party) -> None:
        self._sizes = [0] * party.settings.teams
        self._team_of: dict[int, int] = {}
        self._out: set[int] = set()
        self._arrived = 0
        for change in party.team_changes if self._sizes else ():
            self._deal_up_to(change.arrived)
            self._out ^= {change.number}
            if change.number <= self._arrived:
                self._move(change.number)

    def of(self, number: int) -> int | None:
        """Return this player's team, from 1."""
        if self._sizes:
            self._deal_up_to(number)
        return self._team_of.get(number)

    def _deal_up_to(self, number: int) -> None:
        while self._arrived < number:
            self._arrived += 1
            if self._arrived not in self._out:
                self._move(self._arrived)

    def _move(self, number: int) -> None:
        """Someone who is put back keeps the team that they had."""
        team = self._team_of.setdefault(number, self._sizes.index(min(self._sizes)) + 1)
        self._sizes[team - 1] += -1 if number in self._out else 1


def with_change(party: Party, number: int, arrived: int, *, is_out: bool) -> Party:
    """Note a removal or its undoing, so that it moves nobody and later arrivals even it out."""
    changes = party.team_changes
    was_out = sum(change.number == number for change in changes) % 2 == 1
    is_full = is_out and len(changes) >= MOST_CHANGES
    if not party.settings.teams or was_out == is_out or is_full:
        return party
    return replace(party, team_changes=(*changes, TeamChange(arrived, number)))


def dealt_again(party: Party, without: Iterable[int]) -> Party:
    changes = tuple(TeamChange(0, number) for number in sorted(without)[:MOST_CHANGES])
    return replace(party, team_changes=changes if party.settings.teams else ())
