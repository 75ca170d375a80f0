"""A club's members, as the saved ones add up."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from pegbreak.clubs.rules.state import Club, Member
from pegbreak.common.errors import Reason, Refusal

MOST_FORMER = 1000
"""Leaving frees a place only this often, since the member's document stays."""
_STATUSES = "in", "removed", "left"


class Enrolled(NamedTuple):
    key: str
    """The name of their document. It outlasts a change of owner."""
    number: int
    """By order of arrival, from 1."""
    member: Member

    @property
    def id(self) -> str:
        return f"m{self.number}"

    @property
    def name(self) -> str:
        return self.member.name or f"Player {self.number}"


class Roster:
    def __init__(self, club: Club) -> None:
        self.club = club
        self.by_key: dict[str, Enrolled] = {}
        self._by_owner = defaultdict[str, dict[str, Enrolled]](dict)
        self._members: list[Enrolled] | None = None
        self._acting_leader: str | None = None

    def put(self, enrolled: Enrolled) -> None:
        if old := self.by_key.get(enrolled.key):
            del self._by_owner[old.member.owner][old.key]
        self.by_key[enrolled.key] = self._by_owner[enrolled.member.owner][enrolled.key] = enrolled
        self._members = None

    @property
    def members(self) -> list[Enrolled]:
        """Those who are in it, by order of arrival."""
        if self._members is None:
            present = (enrolled for enrolled in self.by_key.values() if enrolled.member.is_in)
            self._members = members = sorted(present, key=lambda enrolled: enrolled.number)
            eldest = min(members, key=lambda enrolled: enrolled.member.since, default=None)
            is_led = any(enrolled.member.is_leader for enrolled in members)
            self._acting_leader = None if is_led or eldest is None else eldest.key
        return self._members

    def played_on(self, day: date) -> int:
        return sum(enrolled.member.scores.has(day) for enrolled in self.members)

    def leads(self, enrolled: Enrolled) -> bool:
        return bool(self.members) and (
            enrolled.member.is_leader or enrolled.key == self._acting_leader
        )

    def all_of(self, owners: Iterable[str]) -> list[Enrolled]:
        """Return a person's places: those that they hold, were removed from, and have left."""
        found = [it for owner in owners for it in self._by_owner.get(owner, {}).values()]
        return sorted(found, key=lambda it: (_STATUSES.index(it.member.status), it.number))

    def of(self, owners: Iterable[str]) -> Enrolled | None:
        return next(iter(self.all_of(owners)), None)

    def named(self, member_id: str) -> Enrolled:
        """Return a member or someone who was removed, by the id that views give them."""
        for enrolled in self.by_key.values():
            if enrolled.id == member_id and enrolled.member.status != "left":
                return enrolled
        raise Refusal(Reason.NO_SUCH_MEMBER)

    def require_member(self, owners: Iterable[str]) -> Enrolled:
        if (enrolled := self.of(owners)) and enrolled.member.is_in:
            return enrolled
        is_removed = enrolled and enrolled.member.status == "removed"
        raise Refusal(Reason.REMOVED_FROM_CLUB if is_removed else Reason.NOT_A_MEMBER)

    def require_leader(self, owners: Iterable[str]) -> Enrolled:
        if not self.leads(enrolled := self.require_member(owners)):
            raise Refusal(Reason.NOT_A_LEADER)
        return enrolled

    def require_a_place(self, limit: int, *, is_new: bool) -> None:
        if len(self.members) >= limit or (is_new and len(self.by_key) >= limit + MOST_FORMER):
            raise Refusal(Reason.CLUB_FULL)

    def capacity(self, limit: int) -> int:
        """Return how many members may be stored, counting the former ones."""
        return limit + min(len(self.by_key) - len(self.members), MOST_FORMER)
