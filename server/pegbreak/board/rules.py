"""The size and options of a game, and which rows and codes they allow."""

from collections.abc import Sequence
from random import Random
from typing import Annotated, Literal

from msgspec import Meta, Struct

from pegbreak.common.errors import Reason, Refusal

GAP = 0
MOST_ROWS = 12

Pegs = tuple[int, ...]
Scoring = Literal["classic", "per_peg"]


class Rules(Struct, frozen=True):
    pegs: Annotated[int, Meta(ge=3, le=6)] = 4
    colors: Annotated[int, Meta(ge=2, le=9)] = 6
    rows: Annotated[int, Meta(ge=4, le=MOST_ROWS)] = 12
    repeats: bool = True
    gap: bool = False
    scoring: Scoring = "classic"
    distinct: bool = False
    """A guess may not repeat a colour."""
    strict: bool = False
    """A guess must fit all earlier clues."""

    @property
    def symbols(self) -> range:
        """Whatever can fill a hole. The gap is one more colour in every respect."""
        return range(GAP if self.gap else 1, self.colors + 1)

    @property
    def is_digits(self) -> bool:
        """Whether this is Bulls and Cows: ten digits, of which no row repeats one."""
        return self.distinct and len(self.symbols) == 10 and self.scoring == "classic"

    @property
    def limits_guesses(self) -> bool:
        return self.distinct or self.strict

    def points_for(self, rows: int) -> int:
        """Return what cracking a code in this many rows earns in a party or a club."""
        return self.rows - rows + 1


BULLS_AND_COWS = Rules(colors=9, gap=True, repeats=False, distinct=True)


def without_unused_limits(document: bytes) -> bytes:
    """Views spell out every rule. A store leaves these out, since older formats lack them."""
    return document.replace(b',"distinct":false,"strict":false', b"")


def check_rules(rules: Rules) -> None:
    if rules.distinct and rules.repeats:
        raise Refusal(Reason.DISTINCT_WITH_REPEATS)
    if not rules.repeats and len(rules.symbols) < rules.pegs:
        raise Refusal(Reason.NO_POSSIBLE_CODE)


def check_row(rules: Rules, pegs: Sequence[int | None]) -> None:
    """None is an empty hole in an unconfirmed row, which may also repeat a colour."""
    if len(pegs) != rules.pegs:
        raise Refusal(Reason.WRONG_LENGTH, pegs=rules.pegs)
    symbols = rules.symbols
    for peg in pegs:
        if peg is not None and peg not in symbols:
            raise Refusal(Reason.UNKNOWN_COLOR)


def check_guess(rules: Rules, guess: Pegs) -> None:
    """All but the strict rule, which needs the board."""
    check_row(rules, guess)
    if rules.distinct and len(set(guess)) < len(guess):
        raise Refusal(Reason.REPEATED_IN_GUESS)


def check_code(rules: Rules, code: Pegs) -> None:
    check_row(rules, code)
    if not rules.repeats and len(set(code)) < len(code):
        raise Refusal(Reason.REPEATED_COLOR)


def draw_code(rules: Rules, random: Random) -> Pegs:
    """Draw uniformly from all legal codes."""
    if rules.repeats:
        return tuple(random.choice(rules.symbols) for _ in range(rules.pegs))
    return tuple(random.sample(rules.symbols, rules.pegs))
