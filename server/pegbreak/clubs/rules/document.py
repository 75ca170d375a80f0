"""A club and its members as the stores keep them: JSON documents with a format number."""

import msgspec

from pegbreak.clubs.rules.state import Club, Member
from pegbreak.common.durations import DAY, DAY_MS
from pegbreak.common.errors import Reason, Refusal
from pegbreak.common.formats import FIRST, Document, Reader

RENEW_MS = DAY_MS
KEPT_SECONDS = 401 * DAY
"""400 days after the last result, which renews it only once a day."""


class ClubDocument(Document):
    club: Club


class MemberDocument(Document):
    member: Member


_CLUB_READER = Reader(ClubDocument)
_MEMBER_READER = Reader(MemberDocument)


def encode_club(club: Club) -> bytes:
    return msgspec.json.encode(ClubDocument(FIRST, club))


def encode_member(member: Member) -> bytes:
    return msgspec.json.encode(MemberDocument(FIRST, member))


def decode_club(club_id: str, saved: bytes) -> Club:
    if (club := _CLUB_READER.decode(saved).club).id != club_id:
        raise Refusal(Reason.ROOM_DAMAGED)
    return club


def decode_member(saved: bytes) -> Member:
    member = _MEMBER_READER.decode(saved).member
    if len(member.scores.marks) != len(member.scores.slips):
        raise Refusal(Reason.ROOM_DAMAGED)
    return member


def lifetime(club: Club, now: int) -> int:
    return max(1, KEPT_SECONDS - (now - club.renewed) // 1000)
