"""One finished game, as one of its players' history keeps it. An exported file has the same."""

from collections.abc import Iterable
from datetime import date
from typing import Annotated, Literal

from msgspec import Meta, Struct

from pegbreak.board.analysis import Strength
from pegbreak.board.moves import play_through
from pegbreak.board.rules import MOST_ROWS, Pegs, Rules, Scoring, check_guess, check_rules
from pegbreak.board.state import Ending
from pegbreak.common.errors import Reason, Refusal

EntryId = Annotated[str, Meta(min_length=1, max_length=120)]
Moment = Annotated[int, Meta(ge=0, lt=253_402_300_800_000)]
"""Milliseconds since the epoch, before the year 10000."""
_Digits = Annotated[str, Meta(pattern=r"^[0-9]{2,6}$")]
_Rows = Annotated[tuple[_Digits, ...], Meta(max_length=MOST_ROWS)]
_Name = Annotated[str, Meta(max_length=400)]
_Word = Annotated[str, Meta(max_length=40)]


class Entry(Struct, frozen=True, omit_defaults=True):
    """Stores keep the fields by position, so a new one goes last, with a default."""

    id: EntryId
    at: Moment
    rules: Rules
    kind: Literal["alone", "shared", "room", "daily", "party", "challenge"]
    role: Literal["breaker", "maker"]
    guesses: _Rows
    ending: Ending | Literal["unseen"]
    code: _Digits | None = None
    mode: _Word | None = None
    opponent: _Name | None = None
    """Empty for a default name. Missing unless there was exactly one."""
    rival: _Word | None = None
    """Tells that opponent from their namesakes."""
    outcome: Literal["won", "lost", "draw"] | None = None
    reason: _Word | None = None
    computer: Strength | None = None
    day: date | None = None
    late: Literal[True] | None = None
    """The day had ended everywhere, so this daily game counts for nothing."""
    member: Annotated[int, Meta(ge=0, le=2**53)] | None = None
    hinted: Literal[True] | None = None
    peeked: Literal[True] | None = None
    player: _Name | None = None
    """On a shared device, the breaker's name."""
    clues: _Rows | None = None
    """Only without a code: each guess's exact and misplaced."""
    nickname: Literal[True] | None = None
    """Whether `opponent` is one."""


class KeptRules(Rules, frozen=True, omit_defaults=True):
    """As devices and files have them: `distinct` and `strict` only where they hold."""

    pegs: int
    colors: int
    rows: int
    repeats: bool
    gap: bool
    scoring: Scoring


class KeptEntry(Entry, frozen=True):
    """An entry as a history gives it back."""

    rules: KeptRules


def digits(rows: Iterable[Pegs]) -> tuple[str, ...]:
    return tuple("".join(map(str, pegs)) for pegs in rows)


def check_entry(entry: Entry) -> None:
    """Refuse one that no game could have left behind."""
    rules, guesses, code = entry.rules, entry.guesses, entry.code
    check_rules(rules)
    for guess in guesses:
        check_guess(rules, pegs_of(guess))
    if code is not None:
        play_through(rules, pegs_of(code), map(pegs_of, guesses))
    clues = entry.clues or ()
    has_clues = code or (len(clues) == len(guesses) and all(len(each) == 2 for each in clues))
    ends_there = code in guesses[-1:] or entry.ending != "solved"
    if not (has_clues and ends_there and len(guesses) <= rules.rows):
        raise Refusal(Reason.NOT_A_WHOLE_GAME)


def pegs_of(text: str) -> Pegs:
    if not text.isdigit():
        raise Refusal(Reason.UNKNOWN_COLOR)
    return tuple(map(int, text))
