"""A party's players, in the orders and counts that standings need.

All of it is derived from the saved players. Putting one in first takes their old entry out, so
hearing of a save twice counts nothing twice, and a change never goes through everyone.
"""

from bisect import bisect_left, insort
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from pegbreak.parties.rules.boards import board_of, score
from pegbreak.parties.rules.state import Party, Player

MOST_REMOVED = 1000
"""Removing a player frees a place only this often, since their document stays."""


class Entry(NamedTuple):
    owner: str
    number: int
    """By order of arrival, from 1."""
    player: Player
    points: int
    time_ms: int
    progress: tuple[str, int] | None
    """The phase of this round's board and its rows, if they have one."""

    @property
    def id(self) -> str:
        return f"p{self.number}"

    @property
    def name(self) -> str:
        return self.player.name or f"Player {self.number}"

    @property
    def has_finished(self) -> bool:
        """Whether their board in this round has ended."""
        return self.progress is not None and self.progress[0] != "guessing"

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
        """The highest of its players' saves, as the store counts them."""
        self.removed: dict[str, Entry] = {}
        self.barred: set[str] = set()
        """Those who have come here although they were removed from an earlier party."""
        self.damaged: set[str] = set()
        """Those whose document cannot be read. They hold a place, and are otherwise left out."""
        self.progress: Counter[tuple[str, int] | None] = Counter()
        self._by_owner: dict[str, Entry] = {}
        self._by_number: dict[int, Entry] = {}
        self._numbers: list[int] = []
        self._ranking: list[tuple[int, int, int]] = []
        self._namesakes: dict[str, list[int]] = {}

    def __len__(self) -> int:
        return len(self._by_owner)

    def __iter__(self) -> Iterator[Entry]:
        """Yield the best first. Those who are level come by order of arrival."""
        return (self._by_number[number] for _, _, number in self._ranking)

    def under(self, party: Party) -> "Roster":
        if party.rounds == self.party.rounds:
            self.party = party
            return self
        roster = Roster(party)
        roster.revision, roster.barred, roster.damaged = self.revision, self.barred, self.damaged
        for entry in (*self, *self.removed.values()):
            roster.put(entry.owner, entry.number, entry.player)
        return roster

    def put(self, owner: str, number: int, player: Player) -> None:
        # A newcomer can take the number of someone who gave way.
        if old := self._by_owner.get(owner):
            self._take_out(old)
        if old := self._by_number.get(number):
            self._take_out(old)
        self.damaged.discard(owner)
        board = board_of(self.party, player)
        progress = (board.phase, len(board.rows)) if board else None
        entry = Entry(owner, number, player, *score(self.party.rules, player), progress)
        if player.removed:
            self.removed[owner] = entry
            return
        self._by_owner[owner] = self._by_number[number] = entry
        self.progress[progress] += 1
        insort(self._numbers, number)
        insort(self._ranking, entry.order)
        insort(self._namesakes.setdefault(entry.name, []), number)

    def entry(self, owner: str) -> Entry | None:
        return self._by_owner.get(owner)

    def player(self, owner: str) -> Player | None:
        """Return the token's player, even if they were removed."""
        entry = self.entry(owner) or self.removed.get(owner)
        return entry.player if entry else Player(removed=True) if owner in self.barred else None

    def is_removed(self, owner: str | None) -> bool:
        return owner in self.removed or owner in self.barred

    def owner_of(self, player_id: str) -> str | None:
        everyone = (*self, *self.removed.values())
        return next((entry.owner for entry in everyone if entry.id == player_id), None)

    def rank(self, entry: Entry) -> int:
        return bisect_left(self._ranking, entry.order[:2]) + 1

    def twin(self, entry: Entry) -> int:
        """Return 1 for the first to arrive of those with this name, 2 for the next, and so on."""
        return bisect_left(self._namesakes[entry.name], entry.number) + 1

    def latest(self, count: int) -> list[Entry]:
        return [self._by_number[number] for number in self._numbers[-count:]]

    def boards(self, *phases: str) -> int:
        """Count this round's boards that are in any of these phases."""
        return sum(count for key, count in self.progress.items() if key and key[0] in phases)

    @property
    def nobody_is_left_playing(self) -> bool:
        """Whether a round is still open although every board has ended."""
        if self.party.phase != "playing" or self.party.is_self_paced:
            return False
        return not self.boards("guessing") and self.boards("solved", "failed") > 0

    def capacity(self, limit: int) -> int:
        """Return how many players may be stored, counting those who were removed."""
        return limit + min(len(self.removed), MOST_REMOVED)

    def is_full(self, limit: int) -> bool:
        return len(self) + len(self.removed) + len(self.damaged) >= self.capacity(limit)

    def _take_out(self, entry: Entry) -> None:
        del self._by_owner[entry.owner], self._by_number[entry.number]
        del self._numbers[bisect_left(self._numbers, entry.number)]
        del self._ranking[bisect_left(self._ranking, entry.order)]
        self.progress[entry.progress] -= 1
        namesakes = self._namesakes[entry.name]
        del namesakes[bisect_left(namesakes, entry.number)]
        if not namesakes:
            del self._namesakes[entry.name]
