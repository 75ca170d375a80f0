"""What each preview says. A room's words come from the spectators' view, and never name a peg."""

from pegbreak.board.rules import Rules
from pegbreak.common.errors import Reason
from pegbreak.common.nicknames import translated
from pegbreak.common.words import Words
from pegbreak.pages.replay_link import Replay
from pegbreak.pages.tags import Picture, Preview
from pegbreak.parties.rules.clock import deadline
from pegbreak.parties.rules.playing import why_closed
from pegbreak.parties.rules.state import Party
from pegbreak.rooms.rules.state import Result, Settings
from pegbreak.rooms.rules.views import RoomView, SeatView

_WHY_CLOSED = {
    Reason.PARTY_LOCKED: "preview-crowd-locked",
    Reason.PARTY_FULL: "preview-crowd-full",
    Reason.PARTY_OVER: "preview-crowd-over",
}


def home_preview(say: Words) -> Preview:
    return Preview("Pegbreak", say("preview-home"), "home")


def daily_preview(say: Words) -> Preview:
    return Preview(say("preview-daily-title"), say("preview-daily"), "daily")


def puzzle_preview(say: Words) -> Preview:
    return Preview(say("preview-puzzle-title"), say("preview-puzzle"), "challenge")


def neutral_preview(say: Words) -> Preview:
    """For a link that leads nowhere, or that could not be looked up. It does not say which."""
    return Preview("Pegbreak", say("preview-neutral"), "home")


def room_preview(say: Words, room: RoomView, *, to_watch: bool) -> Preview:
    if room.joinable and not to_watch:
        settings = room.next_settings or room.settings
        host = None if room.host is None else room.seats[room.host]
        name = _name_of(say, host) if host and host.named else ""
        key = "preview-invites" if name else "preview-invited"
        title = say(key, name=name, game=_game(room, settings))
        return Preview(title, f"{_terms(say, settings)} {say('preview-room-open')}", "room")
    picture: Picture = "daily" if room.daily else "room"
    terms = _terms(say, room.settings)
    if room.phase == "over":
        return Preview(_outcome(say, room), f"{terms} {say('preview-room-over')}", picture)
    state = "full" if all(room.seats) and not to_watch else room.phase
    return Preview(_watching(say, room), f"{terms} {say(f'preview-room-{state}')}", picture)


def party_preview(say: Words, party: Party, *, is_full: bool, to_watch: bool) -> Preview:
    terms = _rules(say, party.rules)
    if party.kind == "challenge":
        kind = "challenge-named" if party.by else "challenge"
    else:
        kind, terms = "party", f"{say('preview-rounds', count=party.settings.rounds)} {terms}"
    if closed := why_closed(party, is_full=is_full):
        offer, state = "over" if closed is Reason.PARTY_OVER else "watch", _WHY_CLOSED[closed]
    elif to_watch:
        offer, state = "watch", "preview-crowd-live"
    else:
        offer, state = "invited", "preview-crowd-open"
    title = say(f"preview-{kind}-{offer}", name=party.by or "")
    if party.title:
        title = say("preview-titled", title=party.title, offer=title)
    if party.is_relaxed and (closes := deadline(party)):
        terms = f"{terms} {say('preview-open-until', day=say.day(closes))}"
    return Preview(title, f"{terms} {say(state)}", party.kind)


def club_preview(say: Words, title: str) -> Preview:
    return Preview(title or say("preview-club-invited"), say("preview-club"), "daily")


def replay_preview(say: Words, replay: Replay, *, to_try: bool) -> Preview:
    rules = _rules(say, replay.rules)
    if to_try:
        return Preview(say("preview-try"), rules, "challenge")
    ending = replay.ending if replay.guesses else "untried"
    aids = ("none", "hints", "peek", "both")[2 * replay.peeked + replay.hinted]
    title = say(f"preview-replay-{ending}", count=len(replay.guesses), aids=aids)
    return Preview(title, f"{rules} {say('preview-replay')}", "replay")


def _watching(say: Words, room: RoomView) -> str:
    game = _game(room, room.settings)
    names = [
        _name_of(say, seat) if seat.named else _default_name(say, number, seat.computer is not None)
        for number, seat in enumerate(room.seats)
        if seat
    ]
    if not names:
        return say("preview-watch", game=game)
    some = dict(zip(("first", "second", "third"), names, strict=False))
    players = say("preview-names", count=len(names), others=len(names) - 2, **some)
    return say("preview-watch-players", names=players, game=game)


def _outcome(say: Words, room: RoomView) -> str:
    result = room.results[-1] if room.results else None
    if result and result.game == room.game and result.seat is not None:
        # Whoever it was may have left, and their seat may have a new player.
        name = _name_of(say, result) or _default_name(say, result.seat, result.computer is not None)
        if room.winner is not None:
            return say("preview-won", name=name, game=_game(room, room.settings))
        if result.outcome == "solved" and result.rows:
            key = "preview-solved-daily" if room.daily else "preview-solved"
            return say(key, name=name, count=result.rows)
    return say("preview-over")


def _name_of(say: Words, named: SeatView | Result) -> str:
    return translated(named.name, say) if named.nickname else named.name


def _default_name(say: Words, seat: int, is_computer: bool) -> str:
    return say("preview-computer" if is_computer else "preview-player", number=seat + 1)


def _game(room: RoomView, settings: Settings) -> str:
    return "daily" if room.daily else settings.mode


def _terms(say: Words, settings: Settings) -> str:
    rules = _rules(say, settings.rules)
    return f"{rules} {say('preview-clock', count=settings.clock)}" if settings.clock else rules


def _rules(say: Words, rules: Rules) -> str:
    options = {
        "preview-rule-noRepeats": not rules.repeats and not rules.distinct,
        "preview-rule-distinct": rules.distinct and not rules.is_digits,
        "preview-rule-gap": rules.gap and not rules.is_digits,
        "preview-rule-perPeg": rules.scoring == "per_peg",
        "preview-rule-strict": rules.strict,
    }
    key = "preview-rule-digits" if rules.is_digits else "preview-rule-size"
    size = say(key, pegs=rules.pegs, colors=rules.colors, rows=rules.rows)
    facts = [size, *(say(key) for key, applies in options.items() if applies)]
    return say("preview-rules", list=say.listed(facts))
