"""The record that every process signs, and in whose gaps outages are found. Pure."""

from collections.abc import Sequence
from contextlib import suppress

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from pegbreak.common.durations import MINUTE_MS
from pegbreak.common.outages import Outage, Outages
from pegbreak.store.base import Slots

BEAT_MS = 2_000
IDLE_BEAT_MS = 60_000
"""While nobody is connected and no clock runs, on any process."""
LATENESS_MS = 2_000
"""A signature that is later than this shows an outage."""
SILENCE_MS = BEAT_MS + LATENESS_MS
OUTAGES_KEPT = 32
_LONGEST_CLOCK_MS = 15 * MINUTE_MS


class SlotOutage(Struct, frozen=True, array_like=True):
    """A time during which only a part of a cluster was away."""

    slots: Slots
    start: int
    end: int | None = None

    def covers(self, slot: int) -> bool:
        return self.slots[0] <= slot <= self.slots[1]


class Record(Struct, frozen=True):
    signed: dict[str, int] = {}
    """When each running process last signed."""
    outages: Outages = ()
    changeover: int = 0
    """When a process last started or fell silent, which may have cut connections unseen."""
    busy_until: int | None = None
    """Until then every process signs often. Earlier releases always do, and leave this out."""
    slot_outages: tuple[SlotOutage, ...] = ()

    @property
    def slots_away(self) -> set[Slots]:
        return {each.slots for each in self.slot_outages if each.end is None}

    def is_busy(self, at: int) -> bool:
        return self.busy_until is None or at < self.busy_until

    def signed_by(self, process: str, now: int, busy_until: int = 0) -> "Record":
        # A time far ahead is a wrong clock's, and would hide every outage until then.
        last = max((at for at in self.signed.values() if at <= now + SILENCE_MS), default=now)
        silence = SILENCE_MS if self.is_busy(last) else IDLE_BEAT_MS + LATENESS_MS
        outages, busy = self.outages, self.busy_until or 0
        if last < now - silence:
            outages = (*outages, Outage(last, now))[-OUTAGES_KEPT:]
            # Clocks that were running have that much longer to go.
            busy += now - last if busy > last else 0
        running = {name: at for name, at in self.signed.items() if at >= now - silence}
        missed = [at + BEAT_MS for name, at in self.signed.items() if name not in running]
        changeover = max([self.changeover, *missed]) if process in running else now
        busy = min(max(busy, busy_until), now + _LONGEST_CLOCK_MS)
        return Record({**running, process: now}, outages, changeover, busy, self.slot_outages)

    def with_slots_away(self, away: Sequence[Slots], since: int, now: int) -> "Record":
        """Begin an outage for each part that is newly away, and end those of the others."""
        kept = [
            each if each.end or each.slots in away else replace(each, end=now)
            for each in self.slot_outages
            # One that is over at once was only one process's trouble.
            if each.end or each.slots in away or now - each.start > LATENESS_MS
        ]
        kept += [SlotOutage(slots, since) for slots in away if slots not in self.slots_away]
        return replace(self, slot_outages=tuple(kept[-4 * OUTAGES_KEPT :]))


def decode(saved: bytes | None) -> Record:
    """Start afresh from a record that is missing or damaged: play must not stop for it."""
    with suppress(msgspec.DecodeError, UnicodeError):
        return msgspec.json.decode(saved or b"{}", type=Record)
    return Record()
