"""What is the same for all who look at a party. It holds no code and no pegs."""

from itertools import islice
from typing import Any, Literal

from msgspec import Struct

from pegbreak.board.rules import MOST_ROWS
from pegbreak.common.nicknames import nickname
from pegbreak.parties.rules.boards import Progress
from pegbreak.parties.rules.roster import Entrant, Roster

TOP = 10
LATEST = 5
ARRIVALS = TILES = 60

State = Literal["waiting", "playing", "solved", "failed", "left"]


class Who(Struct, omit_defaults=True, kw_only=True):
    player: str
    name: str
    named: bool
    number: int
    twin: int | None = None
    nickname: bool = False
    bot: bool = False
    team: int | None = None


class Leader(Who, kw_only=True):
    points: int
    rank: int
    time_ms: int
    rows: int | None
    state: State
    round: int | None = None


class Tile(Who, kw_only=True):
    """A board on the big screen."""

    round: int
    rows: int
    state: State


class Team(Struct):
    team: int
    players: int
    points: float
    rank: int


class Standings(Struct, omit_defaults=True):
    round: int
    players: int
    finished: int
    top: list[Leader]
    solved: list[int]
    playing: list[int]
    arrivals: list[Who] | None = None
    latest: list[Leader] | None = None
    teams: list[Team] | None = None


def standings(roster: Roster, *, with_names: bool = True) -> Standings:
    party = roster.party
    shown = Standings(
        round=party.round,
        players=len(roster),
        finished=roster.count_boards("solved", "failed"),
        top=[_leader(roster, entrant) for entrant in islice(roster, TOP if with_names else 0)],
        solved=[roster.boards["solved", rows + 1] for rows in range(MOST_ROWS)],
        playing=[roster.boards["guessing", rows] for rows in range(MOST_ROWS)],
        teams=teams(roster) or None,
    )
    if party.phase == "lobby":
        shown.arrivals = [Who(**who(roster, e)) for e in roster.by_arrival(slice(-ARRIVALS, None))]
    elif party.is_in_a_live_round and with_names:
        shown.latest = [_leader(roster, entrant) for entrant in roster.latest_solvers(LATEST)]
    return shown


def teams(roster: Roster) -> list[Team]:
    sizes, numbers = roster.team_sizes, range(1, roster.party.settings.teams + 1)
    means = {team: roster.team_points[team] / (sizes[team] or 1) for team in numbers}
    return [
        Team(team, sizes[team], mean, 1 + sum(other > mean for other in means.values()))
        for team, mean in means.items()
    ]


def tiles(roster: Roster) -> list[Tile]:
    return [
        Tile(**who(roster, entrant), round=at.round, rows=at.rows, state=state_of(at))
        for entrant in roster.by_arrival(slice(TILES))
        for at in [roster.progress(entrant)]
    ]


def state_of(progress: Progress) -> State:
    if progress.phase == "solved":
        return "solved"
    if progress.sits_out:
        return "left"
    if progress.phase is None:
        return "waiting"
    return "playing" if progress.phase == "guessing" else "failed"


def who(roster: Roster, entrant: Entrant) -> dict[str, Any]:
    """Return the fields of `Who`, as everyone may see them."""
    if alias := alias_of(roster, entrant):
        hidden = {"name": alias, "named": True, "twin": None, "nickname": True}
        return {**really_who(roster, entrant), **hidden}
    return really_who(roster, entrant)


def really_who(roster: Roster, entrant: Entrant) -> dict[str, Any]:
    twin = roster.twin(entrant)
    return {
        "player": entrant.id,
        "name": entrant.name,
        "named": bool(entrant.player.name),
        "number": entrant.number,
        "twin": twin if twin > 1 else None,
        "bot": entrant.player.bot,
        "team": roster.teams.of(entrant.number),
    }


def alias_of(roster: Roster, entrant: Entrant) -> str | None:
    party = roster.party
    return nickname(party.id, entrant.number) if party.settings.names == "hidden" else None


def _leader(roster: Roster, entrant: Entrant) -> Leader:
    progress = roster.progress(entrant)
    return Leader(
        **who(roster, entrant),
        points=entrant.points,
        rank=roster.rank(entrant),
        time_ms=entrant.time_ms,
        rows=progress.rows if progress.phase == "solved" else None,
        state=state_of(progress),
        round=progress.round if roster.party.is_relaxed else None,
    )
