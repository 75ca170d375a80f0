"""What each viewer may know of a party. Whatever is not named here stays on the server.

A field that defaults to None is sent only when it has a value.
"""

from itertools import islice
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from pegbreak.board.rules import MOST_ROWS, Pegs
from pegbreak.board.state import BoardPhase, Ending, Row
from pegbreak.parties.rules.boards import board_of, caught_up, results_of
from pegbreak.parties.rules.clock import deadline
from pegbreak.parties.rules.playing import why_closed
from pegbreak.parties.rules.roster import Entry, Roster
from pegbreak.parties.rules.state import Kind, Moment, Party, PartyPhase, PartySettings

TOP = 10
ARRIVALS = 60

Role = Literal["host", "player", "removed"]


class Who(Struct, omit_defaults=True, kw_only=True):
    player: str
    name: str
    named: bool
    number: int
    twin: int | None = None


class Leader(Who, kw_only=True):
    points: int
    rank: int
    rows: int | None


class RoundReport(Struct):
    rows: int
    ending: Ending | None
    time_ms: int


class PlayerReport(Who, kw_only=True):
    """All that the host may know of one player."""

    points: int
    rank: int
    rounds: list[RoundReport | None]


class OwnBoard(Struct):
    phase: BoardPhase
    ending: Ending | None
    rows: tuple[Row, ...]


class You(Who, kw_only=True):
    points: int
    rank: int | None
    board: OwnBoard | None


class Standings(Struct, omit_defaults=True):
    """What is the same for all viewers. It holds no code and no pegs."""

    round: int
    players: int
    finished: int
    top: list[Leader]
    solved: list[int]
    playing: list[int]
    arrivals: list[Who] | None = None


class PartyView(Struct, omit_defaults=True):
    id: str
    version: int
    sequence: int
    """Grows with each save of the party or a player, so that pushes can be put in order."""
    kind: Kind
    phase: PartyPhase
    round: int
    locked: bool
    joinable: bool
    host: bool
    may: list[str]
    settings: PartySettings
    left_ms: int | None
    code: Pegs | None
    you: You | None
    standings: Standings
    by: str | None = None
    next: str | None = None
    removed: Literal[True] | None = None


class HeldParty(Struct, omit_defaults=True):
    """A line in a token's own list of parties."""

    party: str
    kind: Kind
    phase: PartyPhase
    host: bool
    your_move: bool
    settings: PartySettings
    players: int
    finished: int
    by: str | None = None


def standings(roster: Roster) -> Standings:
    in_lobby = roster.party.phase == "lobby"
    return Standings(
        round=roster.party.round,
        players=len(roster),
        finished=roster.boards("solved", "failed"),
        top=[_leader(roster, entry) for entry in islice(roster, TOP)],
        solved=[roster.progress["solved", rows + 1] for rows in range(MOST_ROWS)],
        playing=[roster.progress["guessing", rows] for rows in range(MOST_ROWS)],
        arrivals=[Who(**_who(roster, e)) for e in roster.latest(ARRIVALS)] if in_lobby else None,
    )


def public_view(roster: Roster, shown: Standings, now: int, *, is_full: bool) -> PartyView:
    """Return the spectators' view."""
    party = roster.party
    ends = deadline(party)
    return PartyView(
        id=party.id,
        version=party.version,
        sequence=party.version + roster.revision,
        kind=party.kind,
        phase=party.phase,
        round=party.round,
        locked=party.locked,
        joinable=why_closed(party, is_full=is_full) is None,
        host=False,
        may=[],
        settings=party.settings,
        left_ms=None if ends is None else max(0, ends - now),
        code=party.rounds[-1].code if party.phase in ("between", "over") else None,
        you=None,
        standings=shown,
        by=party.by or None,
        next=party.next,
    )


def own_view(public: PartyView, roster: Roster, owner: str | None) -> PartyView:
    """Add what is this token's alone. None is someone who only watches."""
    party = roster.party
    if owner == party.host:
        code = party.rounds[-1].code if party.is_self_paced else public.code
        return replace(public, host=True, code=code, may=may(roster, owner))
    if owner is None or (entry := roster.entry(owner)) is None:
        return replace(public, removed=True) if roster.is_removed(owner) else public
    board = board_of(party, entry.player)
    you = You(
        **_who(roster, entry),
        points=entry.points,
        rank=own_rank(roster, entry),
        board=OwnBoard(board.phase, board.ending, board.rows) if board else None,
    )
    code = party.rounds[-1].code if _is_done(party, entry) else None
    return replace(public, you=you, code=code, may=may(roster, owner))


def may(roster: Roster, owner: str) -> list[str]:
    """Name each command that, with the right argument, would change the party if sent now."""
    party = roster.party
    if owner != party.host:
        return ["row:confirm", "game:resign"] if _is_playing(roster.entry(owner)) else []
    is_open = {
        "party:start": party.phase in ("lobby", "between"),
        "party:end": party.phase == "playing",
        "party:lock": True,
        "party:remove": len(roster) > 0,
        "party:again": party.phase == "over" and not (party.is_self_paced or party.next),
    }
    return [name for name in is_open if is_open[name]]


def own_rank(roster: Roster, entry: Entry) -> int | None:
    return roster.rank(entry) if _is_done(roster.party, entry) else None


def role_of(roster: Roster, owner: str) -> Role | None:
    if owner == roster.party.host:
        return "host"
    if roster.entry(owner):
        return "player"
    return "removed" if roster.is_removed(owner) else None


def held_party(roster: Roster, owner: str) -> HeldParty | None:
    """Return None if the token has no part in this one."""
    party, entry = roster.party, roster.entry(owner)
    if owner != party.host and (entry is None or entry.player.away):
        return None
    return HeldParty(
        party=party.id,
        kind=party.kind,
        phase=party.phase,
        host=owner == party.host,
        your_move=_is_playing(entry),
        settings=party.settings,
        players=len(roster),
        finished=roster.boards("solved", "failed"),
        by=party.by or None,
    )


def all_players(roster: Roster, moment: Moment) -> list[PlayerReport]:
    return [
        PlayerReport(
            **_who(roster, entry),
            points=entry.points,
            rank=roster.rank(entry),
            rounds=[
                RoundReport(result.rows, result.ending, result.time_ms) if result else None
                for result in results_of(caught_up(roster.party, entry.player, moment), moment)
            ],
        )
        for entry in roster
    ]


def _is_playing(entry: Entry | None) -> bool:
    return bool(entry and entry.progress and not entry.has_finished)


def _is_done(party: Party, entry: Entry) -> bool:
    """Whether the round is behind this player, who may then know its code and their rank."""
    if party.is_self_paced and entry.has_finished:
        return True
    return party.phase in ("between", "over")


def _who(roster: Roster, entry: Entry) -> dict[str, Any]:
    """Return the fields of `Who`."""
    twin = roster.twin(entry)
    return {
        "player": entry.id,
        "name": entry.name,
        "named": bool(entry.player.name),
        "number": entry.number,
        "twin": twin if twin > 1 else None,
    }


def _leader(roster: Roster, entry: Entry) -> Leader:
    phase, rows = entry.progress or (None, None)
    return Leader(
        **_who(roster, entry),
        points=entry.points,
        rank=roster.rank(entry),
        rows=rows if phase == "solved" else None,
    )
