"""Reads a replay link, `/g/6x12-3415-1122-3415`, as the page's `game/replayLink.js` does."""

import re
import unicodedata
from typing import Literal, NamedTuple
from urllib.parse import unquote

import regex

from pegbreak.board.moves import play_through
from pegbreak.board.rules import Pegs, Rules, check_rules
from pegbreak.common.errors import Refusal
from pegbreak.common.parsing import parse

# What follows the game may be punctuation or words, but a digit there could be a lost peg.
_LINK = re.compile(r"/g/([a-z\d-]*+)\D*", re.ASCII)
_GAME = re.compile(r"(\d{1,9})x(\d{1,9})([ngvdsph]*)-(\d[\d-]*)", re.ASCII)
_UNSEEN = regex.compile(r"\p{Cf}")
_DASH = re.compile("[\u2010-\u2015\u2212](?=[0-9])")


class Replay(NamedTuple):
    rules: Rules
    code: Pegs
    guesses: tuple[Pegs, ...]
    peeked: bool
    hinted: bool

    @property
    def ending(self) -> Literal["solved", "out_of_rows", "resigned"]:
        if self.code in self.guesses:
            return "solved"
        return "out_of_rows" if len(self.guesses) == self.rules.rows else "resigned"

    @property
    def path(self) -> str:
        rules = self.rules
        options = {"n": not rules.repeats, "g": rules.gap, "v": rules.scoring == "per_peg"}
        options |= {"d": rules.distinct, "s": rules.strict, "p": self.peeked, "h": self.hinted}
        letters = "".join(letter for letter, is_on in options.items() if is_on)
        rows = ("".join(map(str, row)) for row in (self.code, *self.guesses))
        return f"/g/{rules.colors}x{rules.rows}{letters}-{'-'.join(rows)}"


def read_replay(path: str) -> Replay | None:
    """Take a path as a request carries it. Return None if it holds no game: the page says why."""
    link = _LINK.fullmatch(_tidy(path))
    if not (game := link and _GAME.fullmatch(link[1])):
        return None
    colors, rows, letters, digits = game.groups()
    code, *guesses = (tuple(map(int, row)) for row in digits.rstrip("-").split("-"))
    size = {"pegs": len(code), "colors": int(colors), "rows": int(rows)}
    scoring = "per_peg" if "v" in letters else "classic"
    options = {"repeats": "n" not in letters, "gap": "g" in letters, "scoring": scoring}
    limits = {"distinct": "d" in letters, "strict": "s" in letters}
    try:
        rules = parse({**size, **options, **limits}, Rules)
        check_rules(rules)
        play_through(rules, code, guesses)
    except Refusal:
        return None
    replay = Replay(rules, code, tuple(guesses), "p" in letters, "h" in letters)
    # After a game that has ended, a hyphen is only punctuation.
    is_cut_short = digits.endswith("-") and replay.ending == "resigned"
    return None if is_cut_short else replay


def _tidy(path: str) -> str:
    """Undo what chats, keyboards and trackers do to an address."""
    text = re.split("[?#&]", unicodedata.normalize("NFKC", unquote(path)).lower())[0]
    return _DASH.sub("-", _UNSEEN.sub("", text).replace("×", "x"))
