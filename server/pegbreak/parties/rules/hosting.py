"""What a host can do. Each returns the next party, or the same one for a repeat, or refuses."""

import hmac
from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from pegbreak.board import moves
from pegbreak.board.rules import Rules, check_code, check_rules, draw_code
from pegbreak.common.errors import Reason, Refusal
from pegbreak.common.names import clean_name, clean_title
from pegbreak.common.room_id import draw_any_id
from pegbreak.parties.rules import teams
from pegbreak.parties.rules.clock import end_round
from pegbreak.parties.rules.commands import (
    ConfigureParty,
    CreateChallenge,
    CreateParty,
    EndRound,
    FinishParty,
    LockParty,
    StartRound,
)
from pegbreak.parties.rules.roster import Roster
from pegbreak.parties.rules.state import Party, PartySettings, Player, Round, challenge_settings

COUNTDOWN_MS = 3_000


def new_party(owner: str, command: CreateParty) -> Party:
    """Return a party that has no id yet, as the other makers of one here do."""
    return _set_up(Party("", 1, "party", owner, PartySettings(), club=command.club), command)


def new_challenge(owner: str, command: CreateChallenge, now: int) -> tuple[Party, Player | None]:
    """Return the challenge, and its maker as a player if they gave their own rows."""
    rules, name = command.rules or Rules(), clean_name(command.name)
    check_rules(rules)
    check_code(rules, command.code)
    only, title = Round(command.code, now, chosen=True), clean_title(command.title)
    settings = challenge_settings(rules)
    party = Party("", 1, "challenge", owner, settings, (only,), by=name, title=title)
    if command.rows is None:
        return party, None
    board = moves.play_through(rules, command.code, command.rows)
    if not board.ending:
        raise Refusal(Reason.NOT_A_WHOLE_GAME)
    return party, Player(name, round=1, board=board)


def sequel(party: Party, *, has_removed: bool) -> Party:
    """It has everything but the codes, which everyone knows by now."""
    if party.kind == "challenge":
        raise Refusal(Reason.NOT_IN_CHALLENGE)
    if party.phase != "over":
        raise Refusal(Reason.GAME_NOT_OVER)
    as_planned = replace(party.settings, rounds=party.settings.rounds + party.skipped)
    return replace(
        Party("", 1, "party", party.host, as_planned, previous=party.id),
        first=party.first or (party.id if has_removed else None),
        locked=party.locked,
        title=party.title,
        club=party.club,
    )


def sequel_ids(key: bytes, party: Party) -> Iterator[str]:
    """Yield one id after another, the same in every process, so that there is only one sequel."""
    random = Random(hmac.digest(key, f"sequel {party.id} {party.host}".encode(), "sha256"))
    while True:
        yield draw_any_id(random)


def require_host(party: Party, owner: str) -> None:
    if owner != party.host:
        raise Refusal(Reason.NOT_THE_HOST)


def configure(roster: Roster, owner: str, command: ConfigureParty) -> Party:
    party = roster.party
    # Whether something fits the chosen codes is only for the host to learn.
    after = _set_up(party if owner == party.host else replace(party, codes=()), command)
    require_host(party, owner)
    if party.phase != "lobby":
        raise Refusal(Reason.ALREADY_STARTED)
    old, new = party.settings, after.settings
    if (old.teams, old.host_plays) != (new.teams, new.host_plays):
        out = [entrant.number for entrant in roster.removed.values() if entrant.number > 0]
        if (host := roster.saved(owner)) and not new.host_plays:
            out.append(host.number)
        after = teams.dealt_again(after, out)
    return party if after == party else after


def start(party: Party, owner: str, command: StartRound, now: int, random: Random) -> Party:
    if command.code is not None:
        check_code(party.rules, command.code)
        if party.settings.host_plays:
            raise Refusal(Reason.HOST_KNOWS_CODE)
    require_host(party, owner)
    if command.round == party.round or (party.is_relaxed and command.round < party.round):
        begun = party.rounds[command.round - 1]
        # Comparing with a drawn code would let the host find it out.
        if command.code is None or (begun.chosen and command.code == begun.code):
            return party
        raise Refusal(Reason.CODE_ALREADY_SET)
    if command.round != party.round + 1 or command.round > party.settings.rounds:
        raise Refusal(Reason.OTHER_GAME)
    if party.phase == "playing":
        raise Refusal(Reason.GAME_NOT_OVER)
    first, *later = party.chosen_codes[party.round :]
    codes = command.code or first, *(later if party.is_relaxed else ())
    at = now + COUNTDOWN_MS if command.countdown else now
    opened = (Round(it or draw_code(party.rules, random), at, chosen=bool(it)) for it in codes)
    return replace(party, rounds=(*party.rounds, *opened))


def end(party: Party, owner: str, command: EndRound, now: int) -> Party:
    require_host(party, owner)
    if command.round > party.round:
        raise Refusal(Reason.NOT_STARTED)
    return party if party.rounds[command.round - 1].ended else end_round(party, now)


def finish(party: Party, owner: str, command: FinishParty) -> Party:
    """Make the round that has just ended the last."""
    require_host(party, owner)
    if command.round > party.round:
        raise Refusal(Reason.NOT_STARTED)
    if party.phase == "over":
        return party
    if command.round < party.round:
        raise Refusal(Reason.OTHER_GAME)
    if party.phase == "playing":
        raise Refusal(Reason.GAME_NOT_OVER)
    cut = _set_up(party, ConfigureParty(settings=replace(party.settings, rounds=party.round)))
    return replace(cut, skipped=party.settings.rounds - party.round)


def lock(party: Party, owner: str, command: LockParty) -> Party:
    require_host(party, owner)
    return party if party.locked == command.locked else replace(party, locked=command.locked)


def with_makers_name(party: Party, name: str) -> Party:
    return replace(party, by=name) if party.kind == "challenge" and party.by != name else party


def _set_up(party: Party, command: CreateParty | ConfigureParty) -> Party:
    settings = command.settings or party.settings
    check_rules(settings.rules)
    if settings.pace == "relaxed":
        settings = replace(settings, clock=None)
    if command.codes is not None and len(command.codes) != settings.rounds:
        raise Refusal(Reason.CODE_FOR_EACH_ROUND)
    codes = (command.codes or party.codes)[: settings.rounds]
    for code in codes:
        if code is not None:
            check_code(settings.rules, code)
    if settings.host_plays and any(codes):
        raise Refusal(Reason.HOST_KNOWS_CODE)
    title = party.title if command.title is None else clean_title(command.title)
    return replace(party, settings=settings, codes=codes if any(codes) else (), title=title)
