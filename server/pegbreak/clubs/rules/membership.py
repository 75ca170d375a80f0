"""Each returns the next version of a member, which is equal for a repeat, or refuses."""

from collections.abc import Collection

from msgspec.structs import replace

from pegbreak.clubs.rules.roster import Enrolled, Roster
from pegbreak.clubs.rules.state import Member, Offer
from pegbreak.common.durations import DAY_MS
from pegbreak.common.errors import Reason, Refusal
from pegbreak.common.secrets import fingerprint

OFFER_MS = 7 * DAY_MS
"""Long enough to be sent home with a pupil."""
_NOBODY = Member("", 0, status="left")


def join(
    roster: Roster, member: Member | None, owner: str, name: str | None, now: int, limit: int
) -> Member:
    """Whoever had left gets their results back. A name of None keeps the old one."""
    if member and member.status == "removed":
        raise Refusal(Reason.REMOVED_FROM_CLUB)
    if member is None or not member.is_in:
        if roster.club.locked:
            raise Refusal(Reason.CLUB_LOCKED)
        roster.require_a_place(limit, is_new=member is None)
        member = replace(member or Member(owner, now), since=now, status="in")
    is_fixed = member.renamed or roster.club.locked
    return member if name is None or is_fixed else replace(member, name=name)


def leave(member: Member) -> Member:
    if not member.is_in:
        return member
    name = member.name if member.renamed else ""
    return replace(member, status="left", name=name, is_leader=False, offer=None)


def remove(member: Member) -> Member:
    return replace(member, status="removed", is_leader=False, offer=None)


def restore(roster: Roster, member: Member, limit: int) -> Member:
    """Someone who has since been forgotten is only free to join again."""
    if member.status != "removed":
        return member
    if not member.since:
        return _NOBODY
    roster.require_a_place(limit, is_new=False)
    return replace(member, status="in")


def lead(member: Member) -> Member:
    return replace(_present(member), is_leader=True)


def rename(member: Member, name: str) -> Member:
    return replace(member, name=name, renamed=True)


def forget(member: Member) -> Member:
    """Nothing is kept, but that someone who was removed may not come back."""
    return Member(member.owner, 0, status="removed") if member.status == "removed" else _NOBODY


def offer(member: Member, secret: str, by: Enrolled, now: int) -> Member:
    if member.offer and member.offer.key == fingerprint(secret):
        return member
    return replace(_present(member), offer=Offer(fingerprint(secret), now + OFFER_MS, by.key))


def offered(roster: Roster, secret: str, now: int) -> Enrolled | None:
    key = fingerprint(secret)
    for enrolled in roster.members:
        if (held := enrolled.member.offer) and held.key == key and now < held.until:
            maker = roster.by_key.get(held.by)
            return enrolled if maker and maker.member.is_leader else None
    return None


def hand_over(member: Member, secret: str, owner: str) -> Member:
    if member.offer and member.offer.key == fingerprint(secret):
        return replace(member, owner=owner, offer=None)
    if member.owner != owner:
        raise Refusal(Reason.OFFER_GONE)
    return member


def move(member: Member, owners: Collection[str], to: str) -> Member:
    """From one of a person's owners to another, unless it was handed over meanwhile."""
    return replace(member, owner=to) if member.owner in owners else member


def absorb(member: Member, other: Enrolled) -> Member:
    """Take in the results and the standing of the same person's other place."""
    scores, theirs = _present(member).scores, other.member
    for day in theirs.scores.days:
        for score in filter(None, theirs.scores.by_day(day, day)):
            scores = scores.with_day(day, *score)
    return replace(
        member,
        since=min(member.since, theirs.since),
        is_leader=member.is_leader or theirs.is_leader,
        scores=scores,
        also=tuple(dict.fromkeys((*member.also, other.number, *theirs.also))),
    )


def _present(member: Member) -> Member:
    if not member.is_in:
        raise Refusal(Reason.NO_SUCH_MEMBER)
    return member
