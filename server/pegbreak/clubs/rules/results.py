"""What a club keeps of a day and of a party, beside its members' scores."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from msgspec import Struct

from pegbreak.board.state import Ending
from pegbreak.clubs.rules.roster import Enrolled
from pegbreak.common.formats import FIRST, Document
from pegbreak.rooms.rules.commands import Reaction
from pegbreak.rooms.rules.daily import SETTINGS


class DailyResult(Struct, frozen=True, array_like=True):
    format: int
    code: str
    guesses: tuple[str, ...]
    ending: Ending

    @property
    def points(self) -> int:
        return SETTINGS.rules.points_for(len(self.guesses)) if self.ending == "solved" else 0


class Day(NamedTuple):
    results: dict[str, DailyResult]
    """By the member's key, in the order of finishing."""
    reactions: defaultdict[str, dict[str, Reaction]]
    """By the key of whose result it is, and then of who reacted."""

    def reactions_to(self, key: str, members: Mapping[str, Enrolled]) -> dict[Reaction, int]:
        given = self.reactions.get(key, {}).items()
        return dict(Counter(reaction for giver, reaction in given if giver in members))


class PartyScores(Document):
    """A byte for each member, by their number. `marks` are as in `Scores`."""

    marks: bytes = b""
    slips: bytes = b""

    @classmethod
    def of(cls, scores: Iterable[tuple[int, int, int]]) -> "PartyScores":
        """Each is a member's number, points and slips."""
        by_number = {number: (points + 1, slips) for number, points, slips in scores}
        lines = [by_number.get(number, (0, 0)) for number in range(max(by_number, default=0) + 1)]
        return cls(FIRST, bytes(mark for mark, _ in lines), bytes(slips for _, slips in lines))

    def score_of(self, enrolled: Enrolled) -> tuple[int, int] | None:
        for number in enrolled.number, *enrolled.member.also:
            if number < min(len(self.marks), len(self.slips)) and self.marks[number]:
                return self.marks[number] - 1, self.slips[number]
        return None
