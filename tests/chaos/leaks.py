"""Finds secrets where none belong, by their shape, so that it also finds those nobody knows yet."""

import re

from msgspec.json import encode

TOKEN_PREFIX = "chaos-token-"
"""Every player's token starts so."""

_SPELLED_PEGS = re.compile(r"(?<![\w:.-])\d(?:[, ]+\d\b){2,}")
_RUN_OF_NUMBERS = re.compile(r"[, ]-?\d+[, ]+-?\d[-\d, ]*")
"""Matches once in any list of three numbers or more, and in any spelled pegs."""
_PLACES_FOR_PEGS = {
    ("room", "boards", "code"),
    ("room", "boards", "rows", "pegs"),
    ("pegs",),
    ("party", "code"),
    ("party", "you", "board", "rows", "pegs"),
    ("party", "you", "last", "code"),
    ("party", "you", "last", "rows", "pegs"),
}
"""The models check what these hold."""
_LISTS_OF_SEATS = {("claimable",)}
_COUNTS_BY_ROW = {
    (*place, name) for place in [(), ("party", "standings")] for name in ("solved", "playing")
}
_MOST_ROWS = 12


def in_message(payload):
    """Return the path of every token, and of anything like a code outside the places for pegs."""
    found = []
    if not _is_plainly_clean(payload):
        _search(payload, (), found)
    return found


def in_log(text):
    """Yield every line with a traceback, a token or pegs."""
    for line in text.splitlines():
        if "Traceback" in line or _tells_a_secret(line):
            yield line


def _is_plainly_clean(payload):
    """Spare most messages the search: their only runs of numbers are those of a room's boards."""
    text = encode(payload).decode()
    in_their_places = sum(
        len(pegs or ()) >= 3 and type(pegs[2]) is int
        for board in payload.get("room", {}).get("boards", ())
        for pegs in (board["code"], *(row["pegs"] for row in board["rows"]))
    )
    return TOKEN_PREFIX not in text and len(_RUN_OF_NUMBERS.findall(text)) == in_their_places


def _search(value, path, found):
    if type(value) is dict:
        for key, item in value.items():
            _search(item, (*path, key), found)
    elif type(value) is str:
        if _tells_a_secret(value):
            found.append(".".join(path))
    elif type(value) is list and path not in _PLACES_FOR_PEGS and path not in _LISTS_OF_SEATS:
        if len(value) < 3 or set(map(type, value)) != {int}:
            for item in value:
                _search(item, path, found)
        elif path not in _COUNTS_BY_ROW or len(value) != _MOST_ROWS:
            found.append(".".join(path))


def _tells_a_secret(text):
    return TOKEN_PREFIX in text or bool(_SPELLED_PEGS.search(text))
