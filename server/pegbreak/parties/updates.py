"""Tells a party's audience what has changed: a player at once, and everyone the standings.

A crowd is told a few at a time, each as things then stand, so that no move waits for all of it.
"""

from collections.abc import Callable, Collection, Iterable
from itertools import islice
from typing import TypeVar

from msgspec.structs import astuple

from pegbreak.common.timers import Timer
from pegbreak.core.connection import Connection
from pegbreak.core.services import Services
from pegbreak.parties.messages import PartyBoards, PartyProgress, PartyStandings, PartyUpdate
from pegbreak.parties.rules import views
from pegbreak.parties.rules.roster import Roster
from pegbreak.parties.rules.standings import Standings, standings, tiles
from pegbreak.places.audience import Audience

BRIEF_MS = 3_000
"""The least time between two pushes to those who asked for less, during a live round."""
_VIEWS_AT_ONCE, _STANDINGS_AT_ONCE = 64, 256

T = TypeVar("T")


class Updates:
    _roster: Roster

    def __init__(self, audience: Audience, services: Services, is_full: Callable[[], bool]) -> None:
        self._is_full = is_full
        self._audience = audience
        self._clock = services.clock
        self._told: dict[str | None, object] = {}
        """`_by_others` as each player here last heard it."""
        self._told_version = 0
        self._standings: Standings | None = None
        self._in_full: set[Connection] = set()
        self._brief: set[Connection] = set()
        self._with_boards: set[Connection] = set()
        self._standings_are_due = self._brief_are_due = False
        self._brief_at = 0
        self._queued_views: dict[str | None, None] = {}
        self._queued_standings: dict[Connection, None] = {}
        self._next_pushes = Timer(services.clock, self._push_some)

    def close(self) -> None:
        self._next_pushes.cancel()

    def add(self, connection: Connection) -> None:
        self._told.setdefault(connection.player, self._by_others(connection.player))
        self._in_full.add(connection)

    def set_options(self, connection: Connection, *, brief: bool, boards: bool) -> None:
        if connection not in self._in_full:
            return
        if brief and connection.player not in (None, self._roster.party.host):
            self._in_full.remove(connection)
            self._brief.add(connection)
        if boards:
            self._with_boards.add(connection)
            self._audience.push(PartyBoards(tiles(self._roster)), [connection.id])

    def remove(self, connection: Connection) -> None:
        for group in self._in_full, self._brief, self._with_boards:
            group.discard(connection)
        self._queued_standings.pop(connection, None)
        if not self._audience.count(connection.player):
            del self._told[connection.player]
            self._queued_views.pop(connection.player, None)

    def view(self, player: str | None) -> views.PartyView:
        return views.own_view(self._public_view(self._all_standings()), self._roster, player)

    def show(self, roster: Roster, owners: Collection[str] | None) -> None:
        """Tell these players of their change at once, or with None everyone of the party's."""
        self._roster, self._standings = roster, None
        # A view has the standings in it.
        self._standings_are_due, self._brief_are_due = True, owners is not None
        if owners is None:
            self._told_version = roster.party.version
            self.show_to_the_host()
            self._queue_views(one for one in self._told if one != roster.party.host)
        else:
            lets_play = roster.party.lets_play
            self._push_views([one for one in owners if one in self._told and lets_play(one)])

    def show_to_the_host(self) -> None:
        """A lock can be turned without end, so the others hear of it with the standings."""
        if (host := self._roster.party.host) in self._told:
            self._push_views([host])

    def push_standings(self) -> int | None:
        """Tell of any change, and tell those whose place has moved. Return when more is due."""
        party, now = self._roster.party, self._clock.now()
        if self._standings_are_due:
            self._standings_are_due = False
            self._queued_standings.update(dict.fromkeys(self._in_full))
            if self._with_boards:
                boards = PartyBoards(tiles(self._roster))
                self._audience.push(boards, [each.id for each in self._with_boards])
            # During a live round nobody knows their rank.
            is_settled = party.is_in_a_live_round and party.version == self._told_version
            told, self._told_version = self._told, party.version
            affected = told.keys() & {party.host} if is_settled else told
            self._queue_views([one for one in affected if told[one] != self._by_others(one)])
        if self._brief_are_due and now >= self._brief_at:
            self._brief_are_due = False
            self._queued_standings.update(dict.fromkeys(self._brief))
            # However large the party, that is at most one push a millisecond.
            self._brief_at = now + max(len(self._roster), BRIEF_MS * party.is_in_a_live_round)
            self._push_some()
        return self._brief_at if self._brief_are_due and self._brief else None

    def _queue_views(self, players: Iterable[str | None]) -> None:
        self._queued_views.update(dict.fromkeys(players))
        self._push_some()

    def _push_some(self) -> None:
        self._push_standings(_take(self._queued_standings, _STANDINGS_AT_ONCE))
        self._push_views(_take(self._queued_views, _VIEWS_AT_ONCE))
        if self._queued_views or self._queued_standings:
            self._next_pushes.start(0)

    def _push_standings(self, connections: list[Connection]) -> None:
        if connections:
            shown = self._all_standings()
            busy, others = self._busy_and_others(connections)
            self._audience.push(PartyProgress(shown.round, shown.players, shown.finished), busy)
            self._audience.push(PartyStandings(*astuple(shown)), others)

    def _push_views(self, players: Iterable[str | None]) -> None:
        for player in players:
            self._told[player] = self._by_others(player)
            busy, others = self._busy_and_others(self._audience.by_player[player].values())
            if busy:
                public = self._public_view(standings(self._roster, with_names=False))
                self._audience.push(PartyUpdate(views.own_view(public, self._roster, player)), busy)
            if others:
                self._audience.push(PartyUpdate(self.view(player)), others)

    def _busy_and_others(self, connections: Iterable[Connection]) -> tuple[list[str], list[str]]:
        """The busy asked for less, and have a live round's board in play."""
        roster, busy, others = self._roster, list[str](), list[str]()
        brief = self._brief if roster.party.is_in_a_live_round else ()
        for each in connections:
            is_busy = each in brief and views.is_on_a_board(roster, each.entered_as)
            (busy if is_busy else others).append(each.id)
        return busy, others

    def _by_others(self, player: str | None) -> object:
        """Return what other people's changes can alter in this player's own part of the view."""
        roster = self._roster
        entrant = roster.entrant(player) if player else None
        place = entrant and (views.own_rank(roster, entrant), roster.twin(entrant))
        if player == roster.party.host:
            return views.may(roster, player), roster.party.lets_play(player) and place
        return roster.party.version, place

    def _public_view(self, shown: Standings) -> views.PartyView:
        return views.public_view(self._roster, shown, self._clock.now(), is_full=self._is_full())

    def _all_standings(self) -> Standings:
        self._standings = self._standings or standings(self._roster)
        return self._standings


def _take(queue: dict[T, None], most: int) -> list[T]:
    taken = list(islice(queue, most))
    for each in taken:
        del queue[each]
    return taken
