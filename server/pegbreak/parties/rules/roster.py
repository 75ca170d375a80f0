"""A party's players, in the orders and counts that standings need.

All of it is derived from the saved players. Putting one in first takes their old entrant out, so
hearing of a save twice counts nothing twice. No move, and no start or end of a round, goes through
everyone.
"""

import itertools
from bisect import bisect_left, insort
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pegbreak.parties.rules.boards import Progress, score
from pegbreak.parties.rules.state import Party, Player
from pegbreak.parties.rules.teams import Teams

MOST_REMOVED = 1000
"""Removing a player frees a place only this often, since their document stays."""


class Entrant(NamedTuple):
    owner: str
    number: int
    """By order of arrival, from 1."""
    player: Player
    points: int
    time_ms: int
    revision: int
    """The store's count of the party's saves, at this one."""

    @property
    def id(self) -> str:
        return f"p{self.number}"

    @property
    def name(self) -> str:
        return self.player.name or f"Player {self.number}"

    @property
    def has_played(self) -> bool:
        board, results = self.player.board, self.player.results
        return bool(board and board.rows) or any(each and each.rows for each in results)

    @property
    def order(self) -> tuple[int, int, int]:
        return -self.points, self.time_ms, self.number


class Roster:
    """Holds for one version of the party. `under` gives the roster for another."""

    def __init__(self, party: Party) -> None:
        self.party = party
        self.revision = 0
        """The highest of its players' saves."""
        self.removed: dict[str, Entrant] = {}
        self.barred: set[str] = set()
        """Those who have come here although they were removed from an earlier party."""
        self.damaged: set[str] = set()
        """Those whose document cannot be read. They hold a place, and are otherwise left out."""
        self.boards: Counter[tuple[str | None, int]] = Counter()
        """How many are on a board with this phase and this many rows."""
        self.teams = Teams(party)
        self.team_sizes: Counter[int | None] = Counter()
        self.team_points: Counter[int | None] = Counter()
        self._by_owner: dict[str, Entrant] = {}
        self._by_number: dict[int, Entrant] = {}
        """These two and the namesakes have everyone. The rest have those in the standings."""
        self._numbers: list[int] = []
        self._ranking: list[tuple[int, int, int]] = []
        self._solves: list[tuple[int, int, int]] = []
        self._saved_progress: Counter[Progress] = Counter()
        self._leavers: Counter[int] = Counter()
        """How many boards were given up by leaving, by round."""
        self._namesakes: dict[str, list[tuple[int, int]]] = {}

    def __len__(self) -> int:
        return len(self._numbers)

    def __iter__(self) -> Iterator[Entrant]:
        """Yield the best first. Those who are level come by order of arrival."""
        return (self._by_number[number] for _, _, number in self._ranking)

    def under(self, party: Party) -> "Roster":
        before = self.party
        if party.settings != before.settings:
            roster = Roster(party)
            roster.barred, roster.damaged = self.barred, self.damaged
            for entrant in self._by_number.values():
                roster.put(entrant.owner, entrant.number, entrant.player, entrant.revision)
            return roster
        self.party = party
        if party.rounds != before.rounds:
            self.boards.clear()
            for saved, count in self._saved_progress.items():
                self.boards[saved.under(party)[1:3]] += count
        if party.team_changes != before.team_changes:
            self.teams, self.team_sizes, self.team_points = Teams(party), Counter(), Counter()
            for entrant in self:
                self._count_for_team(entrant, 1)
        return self

    def put(self, owner: str, number: int, player: Player, revision: int = 0) -> None:
        # A newcomer can take the number of someone who gave way.
        if old := self._by_owner.get(owner):
            self._take_out(old)
        if old := self._by_number.get(number):
            self._take_out(old)
        self.damaged.discard(owner)
        self.revision = max(self.revision, revision)
        entrant = Entrant(owner, number, player, *score(self.party, player), revision)
        self._by_owner[owner] = self._by_number[number] = entrant
        insort(self._namesakes.setdefault(entrant.name, []), (player.twin, number))
        if player.removed:
            self.removed[owner] = entrant
        if self._stands(entrant):
            self._count(entrant, 1)
            insort(self._numbers, number)
            insort(self._ranking, entrant.order)
            if solve := _solve(entrant):
                insort(self._solves, solve)

    def entrant(self, owner: str) -> Entrant | None:
        """Return the token's entrant, if it is in the standings."""
        entrant = self._by_owner.get(owner)
        return entrant if entrant and self._stands(entrant) else None

    def saved(self, owner: str) -> Entrant | None:
        """Return the token's entrant, even one who was removed, or a host who does not play."""
        return self._by_owner.get(owner)

    def player(self, owner: str) -> Player | None:
        entrant = self.saved(owner)
        return entrant.player if entrant else Player(removed=True) if owner in self.barred else None

    def is_removed(self, owner: str | None) -> bool:
        return owner in self.removed or owner in self.barred

    def with_id(self, player_id: str) -> Entrant | None:
        """Return the entrant with this public id, even if they were removed."""
        digits = player_id[1:12]
        entrant = self._by_number.get(int(digits)) if digits.isdecimal() else None
        return entrant if entrant and self._is_listed(entrant) and entrant.id == player_id else None

    def saved_after(self, revision: int) -> list[Entrant]:
        """Return those in the standings and those who were removed, in the order of their saves."""
        later = (entrant for entrant in self._by_number.values() if entrant.revision > revision)
        listed = filter(self._is_listed, later)
        return sorted(listed, key=lambda entrant: entrant.revision)

    def progress(self, entrant: Entrant) -> Progress:
        return Progress.saved_in(entrant.player).under(self.party)

    def rank(self, entrant: Entrant) -> int:
        return bisect_left(self._ranking, entrant.order[:2]) + 1

    def twin(self, entrant: Entrant) -> int:
        """Return 1 for the first to take this name, 2 for the next, and so on.

        Those who took one number, in two processes or under an earlier release, go by arrival.
        """
        own = entrant.player.twin
        return max(
            own, bisect_left(self._namesakes.get(entrant.name, ()), (own, entrant.number)) + 1
        )

    def free_twin(self, name: str, also_taken: Iterable[int]) -> int:
        namesakes = self._namesakes.get(name, [])
        taken = {*also_taken, *(max(twin, at) for at, (twin, _) in enumerate(namesakes, 1))}
        return next(twin for twin in itertools.count(1) if twin not in taken)

    def by_arrival(self, which: slice) -> list[Entrant]:
        return [self._by_number[number] for number in self._numbers[which]]

    def latest_solvers(self, count: int) -> list[Entrant]:
        """Return the last to solve the latest round, in the order that they did."""
        solves = self._solves[-count:]
        return [self._by_number[who] for number, _, who in solves if number == self.party.round]

    def count_boards(self, *phases: str) -> int:
        return sum(count for (phase, _), count in self.boards.items() if phase in phases)

    @property
    def arrived(self) -> int:
        return max(self._by_number, default=0)

    @property
    def nobody_is_left_playing(self) -> bool:
        """Whether a round is still open although it was played, and every board has ended."""
        if not self.party.is_in_a_live_round or self.count_boards("guessing"):
            return False
        return self.count_boards("solved", "failed") > self._leavers[self.party.round]

    def capacity(self, limit: int) -> int:
        """Return how many players may be stored, counting those who were removed."""
        return limit + min(len(self.removed), MOST_REMOVED)

    def is_full(self, limit: int) -> bool:
        return len(self._by_owner) + len(self.damaged) >= self.capacity(limit)

    def _stands(self, entrant: Entrant) -> bool:
        """A challenge's maker stands with the game that they played before."""
        party = self.party
        is_player = party.lets_play(entrant.owner) or party.kind == "challenge"
        return is_player and not entrant.player.removed

    def _is_listed(self, entrant: Entrant) -> bool:
        """Those whom an earlier release copied in from another party have no number."""
        return entrant.number > 0 and (entrant.player.removed or self._stands(entrant))

    def _count(self, entrant: Entrant, step: int) -> None:
        player = entrant.player
        saved = Progress.saved_in(player)
        self._saved_progress[saved] += step
        self.boards[saved.under(self.party)[1:3]] += step
        if player.board and player.board.ending == "left":
            self._leavers[player.round] += step
        self._count_for_team(entrant, step)

    def _count_for_team(self, entrant: Entrant, step: int) -> None:
        team = self.teams.of(entrant.number)
        self.team_sizes[team] += step
        self.team_points[team] += step * entrant.points

    def _take_out(self, entrant: Entrant) -> None:
        del self._by_owner[entrant.owner], self._by_number[entrant.number]
        self.removed.pop(entrant.owner, None)
        namesakes = self._namesakes[entrant.name]
        del namesakes[bisect_left(namesakes, (entrant.player.twin, entrant.number))]
        if not namesakes:
            del self._namesakes[entrant.name]
        if self._stands(entrant):
            self._count(entrant, -1)
            del self._numbers[bisect_left(self._numbers, entrant.number)]
            del self._ranking[bisect_left(self._ranking, entrant.order)]
            if solve := _solve(entrant):
                del self._solves[bisect_left(self._solves, solve)]


def _solve(entrant: Entrant) -> tuple[int, int, int] | None:
    player = entrant.player
    if player.board and player.board.ending == "solved":
        return player.round, player.board.since, entrant.number
    return None
