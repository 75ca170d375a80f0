"""A party, and one of its players. Each is saved by itself."""

from typing import Annotated, Literal, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from pegbreak.board.rules import Pegs, Rules
from pegbreak.board.state import Board, Ending
from pegbreak.common.outages import Outages

Kind = Literal["party", "challenge"]
PartyPhase = Literal["lobby", "playing", "between", "over"]


class PartySettings(Struct, frozen=True):
    rules: Rules = Rules()
    rounds: Annotated[int, Meta(ge=1, le=10)] = 3
    clock: Literal[1, 2, 3, 5, 10] | None = 3
    """Minutes for a round."""
    pace: Literal["live", "relaxed"] = "live"
    days: Annotated[int, Meta(ge=1, le=30)] = 7
    """For how long a relaxed party is open."""
    teams: Literal[0, 2, 3, 4, 5, 6, 7, 8] = 0
    names: Literal["shown", "hidden"] = "shown"
    host_plays: bool = False


def challenge_settings(rules: Rules) -> PartySettings:
    return PartySettings(rules, rounds=1, clock=None, pace="relaxed", days=30)


class Round(Struct, frozen=True, omit_defaults=True):
    code: Pegs
    started: int
    """Milliseconds since the epoch, like every time here."""
    ended: int | None = None
    chosen: bool = False
    """Whether the host gave the code."""
    lost_ms: int = 0
    """What outages have added to the clock."""
    resumed: int = 0
    """When the last of those outages ended."""


class TeamChange(Struct, frozen=True):
    """A player was taken out of the teams, or else put back, once this many had arrived."""

    arrived: int
    number: int


class Party(Struct, frozen=True, omit_defaults=True):
    """Only the host and the end of a round change this."""

    id: str
    version: int
    kind: Kind
    host: str
    """The hash of the host's token."""
    settings: PartySettings
    rounds: tuple[Round, ...] = ()
    """Those that have begun. A relaxed party's all begin at once, and end at once."""
    locked: bool = False
    by: str = ""
    """The name of a challenge's maker."""
    next: str | None = None
    """The party in which the same people play again."""
    previous: str | None = None
    barred: int = 0
    """How many removed players an earlier release copied in. Theirs are the first numbers."""
    first: str | None = None
    """Of the parties that led to this one, the first from which someone was removed."""
    title: str = ""
    club: str | None = None
    codes: tuple[Pegs | None, ...] = ()
    """Those that the host chose ahead, by round. It is empty if they chose none."""
    team_changes: tuple[TeamChange, ...] = ()
    skipped: int = 0
    """How many rounds the host cut from the settings by finishing early."""

    @property
    def rules(self) -> Rules:
        return self.settings.rules

    @property
    def round(self) -> int:
        return len(self.rounds)

    @property
    def phase(self) -> PartyPhase:
        if not self.rounds:
            return "lobby"
        if self.rounds[-1].ended is None:
            return "playing"
        return "over" if self.round == self.settings.rounds else "between"

    @property
    def is_relaxed(self) -> bool:
        """Whether nobody waits for anyone, so that a player's round ends with their own board."""
        return self.settings.pace == "relaxed"

    @property
    def is_in_a_live_round(self) -> bool:
        return self.phase == "playing" and not self.is_relaxed

    @property
    def names_are_fixed(self) -> bool:
        return self.locked or self.phase == "over"

    @property
    def chosen_codes(self) -> tuple[Pegs | None, ...]:
        """One for each round. None is left to chance."""
        rounds = self.settings.rounds
        return (*self.codes, *[None] * rounds)[:rounds]

    def lets_play(self, owner: str) -> bool:
        return owner != self.host or self.settings.host_plays

    def with_round(self, latest: Round) -> Self:
        return replace(self, rounds=(*self.rounds[:-1], latest))


class Result(Struct, frozen=True, omit_defaults=True):
    """What is kept of a board once the next round has begun."""

    rows: int
    ending: Ending | None
    time_ms: int
    guesses: tuple[Pegs, ...] = ()
    """Format 1 kept only their number."""

    @property
    def has_its_guesses(self) -> bool:
        return len(self.guesses) == self.rows


class Player(Struct, frozen=True, omit_defaults=True):
    """One token's part in a party, as of its last move.

    Starting or ending a round writes no player: `boards.caught_up` works out what they missed.
    """

    name: str = ""
    round: int = 0
    """The round that `board` belongs to."""
    board: Board | None = None
    results: tuple[Result | None, ...] = ()
    """One for each round before that. None is a round that they missed."""
    away: bool = False
    """Whether they have left."""
    removed: bool = False
    twin: int = 1
    """Tells them from those who had the name already. It is kept, so no later change shifts it."""
    bot: bool = False
    renamed: bool = False
    """Whether the host gave them their name, which they then cannot change."""

    @property
    def sits_out(self) -> bool:
        """Whether they get no board in later rounds."""
        return self.away or self.removed


class Moment(Struct, frozen=True):
    """What a decision needs to know of time."""

    now: int
    outages: Outages = ()
