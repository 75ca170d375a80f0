"""What each preview says. A room's words come from the spectators' view, and never name a peg."""

from pegbreak.board.rules import Rules
from pegbreak.common.errors import Reason
from pegbreak.pages.replay_link import Replay
from pegbreak.pages.tags import Picture, Preview
from pegbreak.parties.rules.playing import why_closed
from pegbreak.parties.rules.state import Party
from pegbreak.rooms.rules.state import Settings
from pegbreak.rooms.rules.views import RoomView

HOME = Preview(
    "Pegbreak", "Make a code, break a code. Play live with a friend, with no sign-up.", "home"
)
DAILY = Preview(
    "The daily code", "One code a day, the same for everyone. Can you break it?", "daily"
)
PUZZLE = Preview("A code-breaking puzzle", "Only one code fits. Can you find it?", "challenge")
NEUTRAL = Preview("Pegbreak", "The code-breaking board game, live on the web.", "home")
"""For a link that leads nowhere, or that could not be looked up. It does not say which."""

_GAMES = {"solo": "a solo game", "duel": "a duel", "race": "a race"}
_WHY_CLOSED = {
    Reason.PARTY_LOCKED: "The host has locked it.",
    Reason.PARTY_FULL: "It is full.",
}


def room_preview(room: RoomView, *, to_watch: bool) -> Preview:
    if room.joinable and not to_watch:
        settings = room.next_settings or room.settings
        host = None if room.host is None else room.seats[room.host]
        invites = f"{host.name} invites you" if host and host.named else "You are invited"
        title = f"{invites} to {_game(room, settings)}"
        return Preview(title, f"{_terms(settings)} Take a seat, with no sign-up.", "room")
    picture: Picture = "daily" if room.daily else "room"
    if room.phase == "over":
        return Preview(_outcome(room), f"{_terms(room.settings)} See how it ended.", picture)
    names = [seat.name for seat in room.seats if seat]
    players = f"{_some_of(names)} play " if names else ""
    state = "It has not started yet." if room.phase == "waiting" else "The game is under way."
    if all(room.seats) and not to_watch:
        state = "Every seat is taken."
    title = f"Watch {players}{_game(room, room.settings)}"
    return Preview(title, f"{_terms(room.settings)} {state}", picture)


def party_preview(party: Party, *, is_full: bool, to_watch: bool) -> Preview:
    terms = _rules(party.rules)
    if party.is_self_paced:
        it = f"{party.by}’s challenge" if party.by else "this challenge"
        over = f"{it if party.by else 'This challenge'} is over"
        invitation = f"{party.by or 'Someone'} challenges you to break a code"
    else:
        terms = f"{_count(party.settings.rounds, 'round')}. {terms}"
        it, over = "a party", "This party is over"
        invitation = "You are invited to a code-breaking party"
    closed = why_closed(party, is_full=is_full)
    if closed is Reason.PARTY_OVER:
        return Preview(over, f"{terms} See the results.", party.kind)
    if closed or to_watch:
        state = _WHY_CLOSED[closed] if closed else "Follow the standings live."
        return Preview(f"Watch {it}", f"{terms} {state}", party.kind)
    return Preview(invitation, f"{terms} Everyone breaks the same code.", party.kind)


def replay_preview(replay: Replay, *, to_try: bool) -> Preview:
    if to_try:
        return Preview("Can you break this code?", _rules(replay.rules), "challenge")
    rows = _count(len(replay.guesses), "row")
    title = {
        "solved": f"Solved in {rows}",
        "out_of_rows": f"Not solved in {rows}",
        "resigned": f"Unsolved after {rows}" if replay.guesses else "A code left unbroken",
    }[replay.ending]
    if aids := ["a peek"] * replay.peeked + ["hints"] * replay.hinted:
        title += f", with {' and '.join(aids)}"
    invitation = "Step through the game, or try the code yourself."
    return Preview(title, f"{_rules(replay.rules)} {invitation}", "replay")


def _outcome(room: RoomView) -> str:
    game = _game(room, room.settings)
    result = room.results[-1] if room.results else None
    if result and result.game == room.game and result.seat is not None:
        # Whoever it was may have left, and their seat may have a new player.
        name = result.name or f"{'Computer' if result.computer else 'Player'} {result.seat + 1}"
        if room.winner is not None:
            return f"{name} won {game}"
        if result.outcome == "solved" and result.rows:
            code = game if room.daily else "the code"
            return f"{name} solved {code} in {_count(result.rows, 'row')}"
    return "This game is over"


def _game(room: RoomView, settings: Settings) -> str:
    return "the daily code" if room.daily else _GAMES.get(settings.mode, "a code-breaking game")


def _some_of(names: list[str]) -> str:
    *first, last = names if len(names) <= 3 else [*names[:2], f"{len(names) - 2} others"]
    return f"{', '.join(first)} and {last}" if first else last


def _terms(settings: Settings) -> str:
    clock = f" {_count(settings.clock, 'minute')} on the clock." if settings.clock else ""
    return _rules(settings.rules) + clock


def _rules(rules: Rules) -> str:
    parts = {
        f"{rules.pegs} pegs, {rules.colors} colours, {rules.rows} rows": True,
        "no repeats": not rules.repeats,
        "gaps allowed": rules.gap,
        "per-peg clues": rules.scoring == "per_peg",
    }
    return ", ".join(part for part, applies in parts.items() if applies) + "."


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
