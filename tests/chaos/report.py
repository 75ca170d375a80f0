"""What a chaos run did and found."""

from collections import Counter
from dataclasses import dataclass

from tests.chaos.visitors import Timings

VIOLATIONS_SHOWN = 10
SEAT_CHANGES = {
    "room:leave": "leaves",
    "game:claim": "claims",
    "seat move": "seat moves",
    "seat:computer": "computers seated",
    "computer row": "rows by computers",
}
PARTY_EVENTS = {
    "homework": "homeworks",
    "round by the clock": "rounds ended by the clock",
    "party:lock": "locks",
    "party:leave": "leaves from a party",
    "party:again": "parties played again",
}


@dataclass(frozen=True)
class Report:
    seed: int
    store: str
    seconds: float
    rooms: int
    viewers: int
    polling: int
    moves: int
    """Acknowledged in rooms."""
    counts: Counter
    """Of those moves by command, and of whatever else is named below."""
    faults: Counter
    rejoins: int
    resent: int
    unavailable: Timings
    exits: Timings
    waits: dict[str, list[float]]
    """The bystanders', by the harm that was being done."""
    presence_seconds: float
    violations: list[str]

    def __str__(self):
        counts = self.counts
        kinds = ", ".join(f"{count} {kind}" for kind, count in sorted(self.faults.items()))
        lines = {
            "Rooms": f"{self.rooms}, with {self.viewers} viewers ({self.polling} long-polling)",
            "Moves": f"{self.moves:,} acknowledged, {counts['game']:,} games finished",
            "Seats": ", ".join(f"{counts[kind]:,} {name}" for kind, name in SEAT_CHANGES.items()),
            "Parties": f"{counts['party']:,} and {counts['challenge']:,} challenges,"
            f" with {counts['party player']:,} players",
            "Also": ", ".join(f"{counts[kind]:,} {name}" for kind, name in PARTY_EVENTS.items()),
            "Their moves": f"{counts['party move']:,} acknowledged,"
            f" {counts['late move']:,} too late",
            "Histories": f"{counts['history entry']:,} entries checked",
            "Clubs": f"{counts['club']:,}, with {counts['club result']:,} results recounted",
            "Faults": f"{self.faults.total()}: {kinds}",
            "Rejoins": f"{self.rejoins:,}, of which {self.resent:,} had a move to resend",
            "`unavailable`": self.unavailable,
            "SIGTERM exits": self.exits,
            "Bystanders": f"\n{'':<15}".join(
                f"{harm}: {_spread(sorted(waits))}" for harm, waits in self.waits.items()
            ),
            "Presence": f"right everywhere {self.presence_seconds:.1f} s after the last fault",
            "Total": f"seed {self.seed}, {self.store}, {self.seconds:.0f} s:"
            f" {self.moves + counts['party move']:,} acknowledged moves,"
            f" {self.faults.total():,} faults, {len(self.violations):,} violations",
        }
        figures = [f"{label:<15}{text}" for label, text in lines.items()]
        return "\n".join(self.violations[:VIOLATIONS_SHOWN] + figures)


def _spread(waits):
    if not waits:
        return "no commands"
    most = waits[len(waits) * 99 // 100]
    return f"{len(waits):,} commands, 99% in {most:.2f} s, the slowest in {waits[-1]:.2f} s"
