"""What each viewer may know of a party. Whatever is not named here stays on the server.

A field that defaults to None is sent only when it has a value.
"""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from pegbreak.board.rules import Pegs
from pegbreak.board.state import BoardPhase, Ending, Row
from pegbreak.parties.rules.boards import caught_up
from pegbreak.parties.rules.clock import deadline, last_moment
from pegbreak.parties.rules.playing import why_closed
from pegbreak.parties.rules.roster import Entrant, Roster
from pegbreak.parties.rules.standings import Standings, Who, who
from pegbreak.parties.rules.state import Kind, Moment, Party, PartyPhase, PartySettings

Role = Literal["host", "player", "removed"]


class OwnBoard(Struct):
    phase: BoardPhase
    ending: Ending | None
    rows: tuple[Row, ...]


class LastBoard(Struct):
    """The round of a relaxed party that a player has just finished."""

    round: int
    code: Pegs
    rows: tuple[Row, ...]
    ending: Ending


class You(Who, kw_only=True):
    points: int
    rank: int | None
    time_ms: int
    board: OwnBoard | None
    last: LastBoard | None = None
    renamed: bool = False


class PartyView(Struct, omit_defaults=True):
    id: str
    version: int
    sequence: int
    """Grows with each save of the party or a player, so that pushes can be put in order."""
    kind: Kind
    title: str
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
    starts_ms: int | None = None
    closes: int | None = None
    by: str | None = None
    club: str | None = None
    previous: str | None = None
    next: str | None = None
    removed: Literal[True] | None = None


class HeldParty(Struct, omit_defaults=True):
    """A line in a token's own list of parties."""

    party: str
    kind: Kind
    title: str
    at: int
    phase: PartyPhase
    round: int
    host: bool
    your_move: bool
    settings: PartySettings
    players: int
    finished: int
    closes: int | None = None
    by: str | None = None
    next: str | None = None


def public_view(roster: Roster, shown: Standings, now: int, *, is_full: bool) -> PartyView:
    """Return the spectators' view."""
    party = roster.party
    ends = None if party.is_relaxed else deadline(party)
    starts = party.rounds[-1].started if party.phase == "playing" else now
    return PartyView(
        id=party.id,
        version=party.version,
        sequence=party.version + roster.revision,
        kind=party.kind,
        title=party.title,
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
        starts_ms=starts - now if starts > now else None,
        closes=_closes(party),
        by=party.by or None,
        club=party.club,
        previous=party.previous,
        next=party.next,
    )


def own_view(public: PartyView, roster: Roster, owner: str | None) -> PartyView:
    """Add what is this token's alone. None is someone who only watches."""
    party = roster.party
    if owner is None or role_of(roster, owner) == "removed":
        return replace(public, removed=True) if owner else public
    entrant = _playing_as(roster, owner)
    number = _round_of(roster, entrant)
    # The host's screen may be the projector, so it shows only a challenge's code early.
    shows_code = has_code(roster, owner if entrant or party.kind == "challenge" else None, number)
    return replace(
        public,
        round=number,
        host=owner == party.host,
        may=may(roster, owner),
        code=party.rounds[number - 1].code if shows_code else None,
        you=_you(roster, entrant) if entrant else None,
    )


def has_code(roster: Roster, owner: str | None, number: int) -> bool:
    """Whether this viewer may know that round's code, and so see its boards."""
    party = roster.party
    if not 0 < number <= party.round:
        return False
    if party.rounds[number - 1].ended is not None:
        return True
    if not party.is_relaxed or owner is None:
        return False
    if (entrant := _playing_as(roster, owner)) is None:
        return not party.lets_play(owner)
    progress = roster.progress(entrant)
    has_ended = progress.phase in ("solved", "failed")
    return number < progress.round + has_ended


def may(roster: Roster, owner: str) -> list[str]:
    """Name each command that, with the right argument, would change the party if sent now."""
    party = roster.party
    moves = ["row:confirm", "game:resign"] if is_on_a_board(roster, owner) else []
    if owner != party.host:
        return moves
    is_open = {
        "party:configure": party.phase == "lobby",
        "party:start": party.phase in ("lobby", "between"),
        "party:end": party.phase == "playing",
        "party:finish": party.phase == "between",
        "party:lock": True,
        "party:rename": len(roster) > 0 or bool(roster.removed),
        "party:remove": len(roster) > bool(roster.entrant(owner)),
        "party:restore": any(entrant.number > 0 for entrant in roster.removed.values()),
        "party:again": party.phase == "over" and party.kind == "party" and not party.next,
    }
    return [*moves, *(name for name in is_open if is_open[name])]


def is_on_a_board(roster: Roster, owner: str) -> bool:
    entrant = _playing_as(roster, owner)
    return entrant is not None and roster.progress(entrant).phase == "guessing"


def own_rank(roster: Roster, entrant: Entrant) -> int | None:
    """A player learns it together with the latest round's code."""
    return roster.rank(entrant) if has_code(roster, entrant.owner, roster.party.round) else None


def role_of(roster: Roster, owner: str) -> Role | None:
    if owner == roster.party.host:
        return "host"
    if roster.entrant(owner):
        return "player"
    return "removed" if roster.is_removed(owner) else None


def held_party(roster: Roster, owner: str, entered: int) -> HeldParty | None:
    """Return None if the token has no part in this one."""
    party, entrant = roster.party, _playing_as(roster, owner)
    if owner != party.host and (entrant is None or entrant.player.away):
        return None
    return HeldParty(
        party=party.id,
        kind=party.kind,
        title=party.title,
        at=party.rounds[0].started if party.rounds else entered,
        phase=party.phase,
        round=_round_of(roster, entrant),
        host=owner == party.host,
        your_move=is_on_a_board(roster, owner),
        settings=party.settings,
        players=len(roster),
        finished=roster.count_boards("solved", "failed"),
        closes=_closes(party),
        by=party.by or None,
        next=party.next,
    )


def _playing_as(roster: Roster, owner: str) -> Entrant | None:
    return roster.entrant(owner) if roster.party.lets_play(owner) else None


def _round_of(roster: Roster, entrant: Entrant | None) -> int:
    return (entrant and roster.progress(entrant).round) or roster.party.round


def _closes(party: Party) -> int | None:
    return (last := last_moment(party)) and (party.rounds[-1].ended or last)


def _you(roster: Roster, entrant: Entrant) -> You:
    party, saved = roster.party, entrant.player
    player = caught_up(party, saved, Moment(0))
    board, last = player.board, None
    has_gone_on = party.is_relaxed and party.phase == "playing" and saved.round < player.round
    if has_gone_on and (done := saved.board) and done.code and done.ending:
        last = LastBoard(saved.round, done.code, done.rows, done.ending)
    return You(
        **who(roster, entrant),
        points=entrant.points,
        rank=own_rank(roster, entrant),
        time_ms=entrant.time_ms,
        board=OwnBoard(board.phase, board.ending, board.rows) if board else None,
        last=last,
        renamed=saved.renamed,
    )
