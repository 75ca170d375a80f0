"""Tells a party's audience what has changed: a player at once, and everyone the standings."""

from collections.abc import Callable, Collection, Iterable

from msgspec.structs import astuple

from pegbreak.core.services import Services
from pegbreak.parties.messages import PartyStandings, PartyUpdate
from pegbreak.parties.rules import views
from pegbreak.parties.rules.roster import Roster
from pegbreak.places.audience import Audience


class Updates:
    _roster: Roster

    def __init__(self, audience: Audience, services: Services, is_full: Callable[[], bool]) -> None:
        self._is_full = is_full
        self._audience = audience
        self._services = services
        self._told: dict[str | None, object] = {}
        """`_by_others` as each player here last heard it."""
        self._standings: views.Standings | None = None
        self._standings_are_due = False

    def add(self, player: str | None) -> None:
        self._told.setdefault(player, self._by_others(player))

    def remove(self, player: str | None) -> None:
        if not self._audience.count(player):
            del self._told[player]

    def view(self, player: str | None) -> views.PartyView:
        return views.own_view(self._public_view(), self._roster, player)

    def show(self, roster: Roster, owners: Collection[str] | None) -> None:
        """Tell these players of their change at once, or with None everyone of the party's."""
        self._roster, self._standings, self._standings_are_due = roster, None, True
        if owners is None:
            self._push_updates(self._audience.by_player)
        elif here := [one for one in owners if one in self._told and one != roster.party.host]:
            self._push_updates(here)

    def show_to_the_host(self) -> None:
        """A lock can be turned without end, so the others hear of it with the standings."""
        if (host := self._roster.party.host) in self._told:
            self._push_updates([host])
        self._standings_are_due = True

    def push_standings(self) -> None:
        """If anything has changed, write one frame to all, and tell those whose place has moved."""
        if self._standings_are_due:
            self._standings_are_due = False
            self._audience.push_to_all(PartyStandings(*astuple(self._current_standings())))
            told = self._told
            self._push_updates([one for one in told if told[one] != self._by_others(one)])

    def _push_updates(self, players: Iterable[str | None]) -> None:
        public = self._public_view()
        for player in players:
            self._told[player] = self._by_others(player)
            update = PartyUpdate(views.own_view(public, self._roster, player))
            self._audience.push(update, self._audience.by_player[player])

    def _by_others(self, player: str | None) -> object:
        """Return what other people's changes can alter in this player's own part of the view."""
        roster, version = self._roster, self._roster.party.version
        if player == roster.party.host:
            return views.may(roster, player)
        entry = roster.entry(player) if player else None
        return version, entry and (views.own_rank(roster, entry), roster.twin(entry))

    def _public_view(self) -> views.PartyView:
        now, standings = self._services.clock.now(), self._current_standings()
        return views.public_view(self._roster, standings, now, is_full=self._is_full())

    def _current_standings(self) -> views.Standings:
        self._standings = self._standings or views.standings(self._roster)
        return self._standings
