"""A party and its players as the stores keep them: JSON documents with a format number."""

import msgspec

from pegbreak.board.rules import check_code, check_rules, without_unused_limits
from pegbreak.common.errors import Reason, Refusal
from pegbreak.common.formats import FIRST, Document, Reader
from pegbreak.parties.rules.state import Party, Player

_DAY = 24 * 60 * 60
PARTY_SECONDS = 7 * _DAY
CHALLENGE_SECONDS = 30 * _DAY


class PartyDocument(Document):
    party: Party


class PlayerDocument(Document):
    player: Player


_PARTY_READER = Reader(PartyDocument, 3, lambda document: encode_party(document.party))
_PLAYER_READER = Reader(PlayerDocument, newest=2)


def encode_party(party: Party) -> bytes:
    format_ = 3 if party.rules.limits_guesses else 2 if party.first else FIRST
    return without_unused_limits(msgspec.json.encode(PartyDocument(format_, party)))


def encode_player(player: Player) -> bytes:
    has_guesses = any(result and result.guesses for result in player.results)
    return msgspec.json.encode(PlayerDocument(2 if has_guesses else FIRST, player))


def decode_party(party_id: str, saved: bytes) -> Party:
    """Return the party, or refuse it as too new or as damaged."""
    party = _PARTY_READER.decode(saved).party
    try:
        check_rules(party.rules)
        for each in party.rounds:
            check_code(party.rules, each.code)
    except Refusal:
        raise Refusal(Reason.ROOM_DAMAGED) from None
    if party.id != party_id or not party.is_self_paced <= party.round <= party.settings.rounds:
        raise Refusal(Reason.ROOM_DAMAGED)
    return party


def read_player(saved: bytes) -> Player:
    """Without their party, nothing says whether their rounds make sense."""
    return _PLAYER_READER.decode(saved).player


def decode_player(party: Party, saved: bytes) -> Player:
    player = read_player(saved)
    has_its_round = player.board is None or (player.round > 0 and player.board.code is not None)
    if not (has_its_round and 0 <= player.round <= party.round):
        raise Refusal(Reason.ROOM_DAMAGED)
    return player


def lifetime(party: Party, now: int) -> int:
    """Return the seconds for which a party and its players are kept after it changes."""
    if not party.is_self_paced:
        return PARTY_SECONDS
    left = CHALLENGE_SECONDS - (now - party.rounds[0].started) // 1000
    return max(left, PARTY_SECONDS if party.phase == "over" else 1)
