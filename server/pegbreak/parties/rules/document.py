"""A party and its players as the stores keep them: JSON documents with a format number."""

import msgspec
from msgspec.structs import replace

from pegbreak.board.rules import check_code, check_rules, without_unused_limits
from pegbreak.common.durations import DAY
from pegbreak.common.errors import Reason, Refusal
from pegbreak.common.formats import FIRST, Document, Reader
from pegbreak.parties.rules.clock import last_moment
from pegbreak.parties.rules.state import Party, PartySettings, Player, challenge_settings

PARTY_SECONDS = 7 * DAY
_FIRST_SETTINGS = ("rules", "rounds", "clock")


class PartyDocument(Document):
    party: Party


class PlayerDocument(Document):
    player: Player


_PARTY_READER = Reader(PartyDocument, 3, lambda document: encode_party(document.party))
_PLAYER_READER = Reader(PlayerDocument, newest=2)


def encode_party(party: Party) -> bytes:
    fields = msgspec.to_builtins(party)
    first = {name: getattr(party.settings, name) for name in _FIRST_SETTINGS}
    # A challenge's other settings follow from its kind.
    has_later_settings = party.kind == "party" and party.settings != PartySettings(**first)
    if not has_later_settings:
        fields["settings"] = first
    is_prepared = has_later_settings or party.title or party.club or party.codes
    is_third = is_prepared or party.skipped or party.rules.limits_guesses
    format_ = 3 if is_third else 2 if party.first else FIRST
    return without_unused_limits(msgspec.json.encode({"format": format_, "party": fields}))


def encode_player(player: Player) -> bytes:
    has_guesses = any(result and result.guesses for result in player.results)
    is_later = has_guesses or player.twin > 1 or player.bot or player.renamed
    return msgspec.json.encode(PlayerDocument(2 if is_later else FIRST, player))


def decode_party(party_id: str, saved: bytes) -> Party:
    """Return the party, or refuse it as too new or as damaged."""
    party = _PARTY_READER.decode(saved).party
    if party.kind == "challenge":
        party = replace(party, settings=challenge_settings(party.rules))
    try:
        check_rules(party.rules)
        for code in (*(each.code for each in party.rounds), *filter(None, party.codes)):
            check_code(party.rules, code)
    except Refusal:
        raise Refusal(Reason.ROOM_DAMAGED) from None
    is_under_way = party.kind == "challenge" or (party.is_relaxed and party.rounds)
    fewest = party.settings.rounds if is_under_way else 0
    if party.id != party_id or not fewest <= party.round <= party.settings.rounds:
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
    left = max(0, (last_moment(party) or now) - now) // 1000
    return max(left, PARTY_SECONDS) if party.phase == "over" else left + PARTY_SECONDS
