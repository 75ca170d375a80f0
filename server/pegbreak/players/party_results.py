"""Keeps each finished party's results in its host's history, as values that outlast the party."""

import itertools
from collections.abc import Iterable, Iterator

import msgspec

from pegbreak.common.formats import FIRST
from pegbreak.common.tasks import in_slices
from pegbreak.core import log_entries
from pegbreak.core.due import Work
from pegbreak.core.log_entries import MOST_VALUE_BYTES, Value
from pegbreak.core.services import Services
from pegbreak.parties.live import LiveParty
from pegbreak.parties.rules.summary import summary_of
from pegbreak.places.facts import PartyEnded
from pegbreak.places.feature import Feature
from pegbreak.places.registry import Places
from pegbreak.players.recording import wait_for_space
from pegbreak.transport.pacing import Lanes

MOST_PARTS = 40
"""Enough for 1,000 players and ten rounds. A larger party keeps its best."""


class KeepResults(Work, frozen=True):
    kind = "keep-results"
    party: str


class PartyResults(Feature):
    def __init__(self, services: Services, places: Places) -> None:
        super().__init__(services, places)
        services.due.when(PartyEnded, lambda ended: [KeepResults(ended.place)])
        services.due.handle(KeepResults, self._keep_in_turn)
        self._turns = Lanes(1)

    async def _keep_in_turn(self, work: KeepResults) -> int | None:
        """After a burst of changes, most find their work done."""
        async with self._turns.of(work.party):
            return await self._keep(work)

    async def _keep(self, work: KeepResults) -> int | None:
        """A value's time is the party's count of saves, so whatever a device sets there wins."""
        async with self.places.reading(LiveParty, work.party) as live:
            party, summary = live.party, summary_of(live.roster, live.moment())
            at, had_players = party.version + live.revision, live.roster.arrived > 0
        if summary is None or not had_players:
            return None
        histories, name, ended = self.services.histories, f"party/{party.id}", summary.heading.at
        if await histories.fullness() >= 1:
            return wait_for_space(self.services.clock.now(), since=ended)
        host = await self.services.people.find(party.host)
        held = await histories.value(host.id, name)
        if (held and held.at >= at) or host.was_forgotten_after(ended):
            return None

        lines = (msgspec.json.encode(line) for _, line in summary.lines)
        parts = await in_slices(itertools.islice(_in_parts(lines), MOST_PARTS), 1)
        heading = {"format": FIRST, **msgspec.to_builtins(summary.heading), "parts": len(parts)}
        values = [Value(f"{name}/{number}", at, part) for number, part in enumerate(parts)]
        # A part that is no longer needed would still hold names.
        while await histories.value(host.id, spare := f"{name}/{len(values)}"):
            values.append(Value(spare, at, None))
        values.append(Value(name, at, heading))
        await histories.append(host.id, [log_entries.of_value(value) for value in values])
        return None


def _in_parts(lines: Iterable[bytes]) -> Iterator[list[msgspec.Raw]]:
    """Yield lists that each fit in a value."""
    part, size = list[msgspec.Raw](), 1
    for line in lines:
        if size + len(line) + 1 > MOST_VALUE_BYTES:
            yield part
            part, size = [], 1
        part.append(msgspec.Raw(line))
        size += len(line) + 1
    if part:
        yield part
