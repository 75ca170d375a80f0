"""A party while this process has a use for it."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from msgspec.structs import replace

from pegbreak.common.timers import Alarm
from pegbreak.core.connection import Connection
from pegbreak.core.services import Services
from pegbreak.parties.rules import clock, document, playing, views
from pegbreak.parties.rules.roster import Roster
from pegbreak.parties.rules.state import Moment, Party, Player
from pegbreak.parties.updates import Updates
from pegbreak.places.facts import GameEnded, Participant
from pegbreak.places.group import GroupPlace
from pegbreak.places.place import Change
from pegbreak.store.base import Job, Member

STANDINGS_MS = 600
"""The least time between two pushes of the standings."""

PlayerAction = Callable[[Party, Player | None, Moment], Player | None]


class LiveParty(GroupPlace):
    kind = "party"
    roster: Roster
    """The newest known here, once it `is_loaded`."""

    def __init__(self, party_id: str, services: Services) -> None:
        super().__init__(party_id, services)
        self.updates = Updates(self.audience, services)
        self._limit = services.config.limits.party_players
        self._ending = asyncio.Lock()
        self._standings = Alarm(services.clock, self._push_standings)
        self._standings_at = 0

    def close(self) -> None:
        self._standings.turn_off()
        super().close()

    @property
    def party(self) -> Party:
        return self.roster.party

    @property
    def is_full(self) -> bool:
        return self.roster.is_full(self._limit)

    @property
    def deadline(self) -> int | None:
        return clock.deadline(self.party)

    def knows(self, owner: str) -> bool:
        return views.role_of(self.roster, owner) is not None

    def moment(self, now: int) -> Moment:
        return Moment(now, self.services.uptime.outages)

    async def create(self, party: Party, players: Mapping[str, Player]) -> bool:
        """Save a new party with its first players, and return False if its id is taken.

        Nobody knows the id until then, so a crash half way leaves only something to expire.
        """
        party = replace(party, id=self.id)
        head, ttl = document.encode_party(party), self._lifetime(party)
        if not await self._groups.save_head(self.id, None, head, ttl):
            return False
        save = partial(self._groups.save_member, self.id, head, expected=None, most=len(players))
        await asyncio.gather(
            *(save(owner, document=document.encode_player(one)) for owner, one in players.items())
        )
        await self.read()
        return True

    async def change_party(self, action: Callable[[Party, Moment], Party]) -> None:
        def decide(now: int) -> Change | None:
            if (after := action(self.party, self.moment(now))) is self.party:
                return None
            deadlines = self.deadline, clock.deadline(after)
            return Change(partial(self._write_party, after), deadlines=deadlines)

        await self.change(decide)

    async def change_player(self, owner: str, action: PlayerAction) -> None:
        def decide(now: int) -> Change | None:
            before = self.roster.player(owner)
            after = action(self.party, before, self.moment(now))
            if after is before or after is None:
                return None
            encoded, most = document.encode_player(after), self.roster.capacity(self._limit)
            facts = _facts_between(self.party, owner, before, after)
            return Change(partial(self._save_member, owner, encoded, most), facts)

        await self.change(decide)

    async def give_up(self, owner: str) -> None:
        await self.change_player(owner, playing.leave)

    def on_arrival(self, connection: Connection) -> None:
        self.updates.add(connection.player)

    def on_departure(self, connection: Connection) -> None:
        self.updates.remove(connection.player)

    def plan(self) -> None:
        now = self.services.clock.now()
        if not self.services.uptime.is_current:
            # Nothing falls due during an outage, and every place plans again after it.
            return
        if (at := now if self._next_by_time(now) else self.deadline) is not None:
            self.catch_up(at)

    def _overdue(self, now: int) -> Change | None:
        return Change(self._write_overdue) if self._next_by_time(now) else None

    def _next_by_time(self, now: int) -> tuple[Party, bool] | None:
        """Return the version that is due, and whether it rests on every board having ended."""
        if (later := clock.pass_time(self.party, self.moment(now))) is not self.party:
            return later, False
        if self.roster.nobody_is_left_playing:
            return clock.end_round(self.party, now), True
        return None

    async def _write_overdue(self, jobs: Sequence[Job]) -> bool:
        """Every player's command meets the same deadline, so one saves it and the others wait."""
        async with self._ending:
            if not (self.is_loaded and self.services.uptime.is_current):
                return False
            if (due := self._next_by_time(self.services.clock.now())) is None:
                return True
            return await self._write_party(due[0], jobs, if_nobody_moved=due[1])

    async def _write_party(
        self, party: Party, jobs: Sequence[Job], *, if_nobody_moved: bool = False
    ) -> bool:
        head = document.encode_party(replace(party, version=party.version + 1))
        ttl = self._lifetime(party)
        return await self._save_head(head, ttl, jobs, if_nobody_moved=if_nobody_moved)

    def _lifetime(self, party: Party) -> int:
        return document.lifetime(party, self.services.clock.now())

    def _is_later(self, head: bytes) -> bool:
        return document.decode_party(self.id, head).version > self.party.version

    def _adopt(self, head: bytes | None, members: Sequence[Member]) -> None:
        party = self.party if head is None else document.decode_party(self.id, head)
        players = [document.decode_player(party, member.document) for member in members]
        if head is not None:
            self.roster = self.roster.under(party) if self.is_loaded else Roster(party)
        for member, player in zip(members, players, strict=True):
            self.roster.put(member.name, member.number - party.barred, player)
            self.roster.revision = max(self.roster.revision, member.revision)
        self.updates.show(self.roster, [one.name for one in members] if head is None else None)
        self._on_member_saved()
        self.plan()

    def _on_member_saved(self) -> None:
        self._standings.ring_by(self._standings_at)

    async def _push_standings(self) -> None:
        if self.services.clock.now() < self._standings_at:
            self._standings.ring_by(self._standings_at)
            return
        await self._reload()
        self.updates.push_standings()
        self._standings_at = self.services.clock.now() + STANDINGS_MS


def _facts_between(
    party: Party, owner: str, before: Player | None, player: Player
) -> list[GameEnded]:
    """In a challenge each player's game ends with their own board."""
    had_ended = before and before.board and before.board.ending
    if had_ended or not (party.is_self_paced and player.board and player.board.ending):
        return []
    finisher = Participant(owner, player.name, player.board)
    return [GameEnded(party.id, (finisher,), challenger=party.host)]
