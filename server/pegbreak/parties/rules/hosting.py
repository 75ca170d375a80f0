"""What a host can do. Each returns the next party, or the same one for a repeat, or refuses."""

import hmac
from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from pegbreak.board import moves
from pegbreak.board.rules import Rules, check_code, check_rules, draw_code
from pegbreak.common.errors import Reason, Refusal
from pegbreak.common.names import clean_name
from pegbreak.common.room_id import draw_any_id
from pegbreak.parties.rules.clock import end_round
from pegbreak.parties.rules.commands import (
    CreateChallenge,
    CreateParty,
    EndRound,
    LockParty,
    StartRound,
)
from pegbreak.parties.rules.state import Party, PartySettings, Player, Round


def new_party(owner: str, command: CreateParty) -> Party:
    """Return a party that has no id yet, as the other makers of one here do."""
    settings = command.settings or PartySettings()
    check_rules(settings.rules)
    return Party("", 1, "party", owner, settings)


def new_challenge(owner: str, command: CreateChallenge, now: int) -> tuple[Party, Player | None]:
    """Return the challenge, and its maker as a player if they gave their own rows."""
    rules, name = command.rules or Rules(), clean_name(command.name)
    check_rules(rules)
    check_code(rules, command.code)
    settings = PartySettings(rules, rounds=1, clock=None)
    only = Round(command.code, now, chosen=True)
    party = Party("", 1, "challenge", owner, settings, (only,), by=name)
    if command.rows is None:
        return party, None
    board = moves.play_through(rules, command.code, command.rows)
    if not board.ending:
        raise Refusal(Reason.NOT_A_WHOLE_GAME)
    return party, Player(name, round=1, board=board)


def sequel(party: Party, *, has_removed: bool) -> Party:
    if party.is_self_paced:
        raise Refusal(Reason.NOT_IN_CHALLENGE)
    if party.phase != "over":
        raise Refusal(Reason.GAME_NOT_OVER)
    first = party.first or (party.id if has_removed else None)
    return Party("", 1, "party", party.host, party.settings, previous=party.id, first=first)


def sequel_ids(key: bytes, party: Party) -> Iterator[str]:
    """Yield one id after another, the same in every process, so that there is only one sequel."""
    random = Random(hmac.digest(key, f"sequel {party.id} {party.host}".encode(), "sha256"))
    while True:
        yield draw_any_id(random)


def require_host(party: Party, owner: str) -> None:
    if owner != party.host:
        raise Refusal(Reason.NOT_THE_HOST)


def start(party: Party, owner: str, command: StartRound, now: int, random: Random) -> Party:
    if command.code is not None:
        check_code(party.rules, command.code)
    require_host(party, owner)
    if command.round == party.round:
        latest = party.rounds[-1]
        # Comparing with a drawn code would let the host find it out.
        if command.code is None or (latest.chosen and command.code == latest.code):
            return party
        raise Refusal(Reason.CODE_ALREADY_SET)
    if command.round != party.round + 1 or party.phase == "over":
        raise Refusal(Reason.OTHER_GAME)
    if party.phase == "playing":
        raise Refusal(Reason.GAME_NOT_OVER)
    code = command.code or draw_code(party.rules, random)
    return replace(party, rounds=(*party.rounds, Round(code, now, chosen=bool(command.code))))


def end(party: Party, owner: str, command: EndRound, now: int) -> Party:
    require_host(party, owner)
    if command.round > party.round:
        raise Refusal(Reason.NOT_STARTED)
    is_open = command.round == party.round and party.phase == "playing"
    return end_round(party, now) if is_open else party


def lock(party: Party, owner: str, command: LockParty) -> Party:
    require_host(party, owner)
    return party if party.locked == command.locked else replace(party, locked=command.locked)
