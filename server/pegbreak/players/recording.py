"""Writes each game that the server ran into the histories of those who played it."""

import asyncio
from collections.abc import Iterable, Sequence

from pegbreak.board.entry import Entry
from pegbreak.common.durations import DAY_MS, MINUTE_MS
from pegbreak.common.tasks import in_slices
from pegbreak.core import log_entries
from pegbreak.core.due import Work
from pegbreak.core.services import Services
from pegbreak.parties.live import LiveParty
from pegbreak.parties.rules.entries import entry_at_the_end
from pegbreak.places.facts import GameEnded, RoundEnded
from pegbreak.places.feature import Feature
from pegbreak.places.kinds import warn_once
from pegbreak.places.registry import Places

_RETRY_MS = 10 * MINUTE_MS
_PATIENCE_MS = DAY_MS
"""How long a game waits for space. Waiting takes space too."""
_AT_ONCE = 50


class RecordGame(Work, frozen=True):
    kind = "record-game"
    entries: tuple[tuple[str, Entry], ...]
    """Each with its owner."""


class RecordRound(Work, frozen=True):
    kind = "record-round"
    party: str
    round: int


class Recording(Feature):
    def __init__(self, services: Services, places: Places) -> None:
        super().__init__(services, places)
        services.due.when(GameEnded, _for_a_game)
        services.due.when(RoundEnded, lambda ended: [RecordRound(*ended)])
        services.due.handle(RecordGame, lambda work: self._record(work.entries))
        services.due.handle(RecordRound, self._record_round)

    async def _record_round(self, work: RecordRound) -> int | None:
        async with self.places.reading(LiveParty, work.party) as live:
            party, members = live.party, list(live.roster)
        if party.round < work.round or (ended := party.rounds[work.round - 1].ended) is None:
            return None
        games = await in_slices(entry_at_the_end(party, it, work.round, ended) for it in members)
        pairs = zip(members, games, strict=True)
        return await self._record([(member.owner, game) for member, game in pairs if game])

    async def _record(self, entries: Sequence[tuple[str, Entry]]) -> int | None:
        if entries and await self.services.histories.fullness() >= 1:
            return wait_for_space(self.services.clock.now(), since=entries[0][1].at)
        for start in range(0, len(entries), _AT_ONCE):
            await asyncio.gather(*(self._append(*it) for it in entries[start : start + _AT_ONCE]))
        return None

    async def _append(self, owner: str, entry: Entry) -> None:
        histories = self.services.histories
        person, _ = await histories.append(owner, [log_entries.of_game(entry)])
        if person.was_forgotten_after(entry.at):
            await histories.append(person.id, [log_entries.of_deletion(entry.id)])


def wait_for_space(now: int, *, since: int) -> int | None:
    """Return when to try again, if at all."""
    warn_once("Histories have no more space. `--limit history_bytes=N` raises theirs.")
    return now + _RETRY_MS if now < since + _PATIENCE_MS else None


def _for_a_game(game: GameEnded) -> Iterable[RecordGame]:
    return [RecordGame(tuple((it.owner, it.entry) for it in game.players))] if game.players else []
