"""What each viewer may know of a party. Whatever is not named here stays on the server."""

from itertools import islice

from pegbreak.board.rules import MOST_ROWS
from pegbreak.party.boards import board_of, caught_up, results_of
from pegbreak.party.clock import deadline
from pegbreak.party.playing import why_closed
from pegbreak.party.roster import Entry, Roster
from pegbreak.party.state import Moment, Party

TOP = 10
ARRIVALS = 60

View = dict[str, object]


def standings(roster: Roster) -> View:
    """Return what is the same for all viewers. It holds no code and no pegs."""
    view: View = {
        "round": roster.party.round,
        "players": len(roster),
        "finished": roster.boards("solved", "failed"),
        "top": [_leader(roster, entry) for entry in islice(roster, TOP)],
        "solved": [roster.progress["solved", rows + 1] for rows in range(MOST_ROWS)],
        "playing": [roster.progress["guessing", rows] for rows in range(MOST_ROWS)],
    }
    if roster.party.phase == "lobby":
        view["arrivals"] = [_who(roster, entry) for entry in roster.latest(ARRIVALS)]
    return view


def public_view(roster: Roster, shown_standings: object, limit: int, now: int) -> View:
    """Return the spectators' view, around standings that may be encoded already."""
    party = roster.party
    ends = deadline(party)
    view: View = {
        "id": party.id,
        "version": party.version,
        "kind": party.kind,
        "phase": party.phase,
        "round": party.round,
        "locked": party.locked,
        "joinable": why_closed(party, is_full=roster.is_full(limit)) is None,
        "host": False,
        "settings": party.settings,
        "left_ms": None if ends is None else max(0, ends - now),
        "code": party.rounds[-1].code if party.phase in ("between", "over") else None,
        "you": None,
        "standings": shown_standings,
    }
    if party.by:
        view["by"] = party.by
    if party.next:
        view["next"] = party.next
    return view


def own_view(public: View, roster: Roster, owner: str | None) -> View:
    """Add what is this token's alone. None is someone who only watches."""
    party = roster.party
    if owner == party.host:
        code = party.rounds[-1].code if party.is_self_paced else public["code"]
        return {**public, "host": True, "code": code}
    if owner is None or (entry := roster.entry(owner)) is None:
        return {**public, "removed": True} if owner in roster.removed else public
    board = board_of(party, entry.player)
    you = {
        **_who(roster, entry),
        "points": entry.points,
        "rank": own_rank(roster, entry),
        "board": board and {"phase": board.phase, "ending": board.ending, "rows": board.rows},
    }
    code = party.rounds[-1].code if _is_done(party, entry) else None
    return {**public, "you": you, "code": code}


def own_rank(roster: Roster, entry: Entry) -> int | None:
    return roster.rank(entry) if _is_done(roster.party, entry) else None


def role_of(roster: Roster, owner: str) -> str | None:
    if owner == roster.party.host:
        return "host"
    if roster.entry(owner):
        return "player"
    return "removed" if owner in roster.removed else None


def place_of(roster: Roster, owner: str) -> View | None:
    """Return a line for the token's own list of parties, unless it has no part in this one."""
    party, entry = roster.party, roster.entry(owner)
    if owner != party.host and (entry is None or entry.player.away):
        return None
    return {
        "party": party.id,
        "kind": party.kind,
        "phase": party.phase,
        "host": owner == party.host,
        "your_move": party.phase == "playing" and bool(entry and not entry.has_finished),
        "settings": party.settings,
        "players": len(roster),
        "finished": roster.boards("solved", "failed"),
        **({"by": party.by} if party.by else {}),
    }


def all_players(roster: Roster, moment: Moment) -> list[View]:
    return [
        {
            **_placed(roster, entry),
            "rounds": results_of(caught_up(roster.party, entry.player, moment), moment),
        }
        for entry in roster
    ]


def _is_done(party: Party, entry: Entry) -> bool:
    """Whether the round is behind this player, who may then know its code and their rank."""
    if party.is_self_paced and entry.has_finished:
        return True
    return party.phase in ("between", "over")


def _who(roster: Roster, entry: Entry) -> View:
    view: View = {
        "player": entry.id,
        "name": entry.name,
        "named": bool(entry.player.name),
        "number": entry.number,
    }
    if (twin := roster.twin(entry)) > 1:
        view["twin"] = twin
    return view


def _placed(roster: Roster, entry: Entry) -> View:
    return {**_who(roster, entry), "points": entry.points, "rank": roster.rank(entry)}


def _leader(roster: Roster, entry: Entry) -> View:
    phase, rows = entry.progress or (None, None)
    return {**_placed(roster, entry), "rows": rows if phase == "solved" else None}
