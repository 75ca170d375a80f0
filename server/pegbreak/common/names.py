"""Players' names and places' titles, which are kept as typed in any script, if they are fit."""

import json
import re
from functools import cache
from typing import Literal

import regex

from pegbreak.common.errors import Reason, Refusal
from pegbreak.common.rudeness import is_rude, plain_letters
from pegbreak.common.words import in_every_language

MAX_NAME_LENGTH, MAX_TITLE_LENGTH = 40, 60
"""Characters as people count them: a family emoji is one."""
_MOST_BYTES_EACH = 10
"""On average, since one character can carry any number of marks."""

Objection = Literal["offensive", "reserved"]

# Control characters, line separators, half surrogate pairs, and the marks that would reverse
# the text around a name. Joiners stay: emoji and several scripts need them.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
# The blank braille cell is the one character that shows nothing and that no category holds.
_SHOWS = regex.compile(r"[^\p{Cc}\p{Cf}\p{Cs}\p{Z}\p{M}\p{Default_Ignorable_Code_Point}\u2800]")
_CHARACTER = regex.compile(r"\X")


def clean_text(typed: str | None, longest: int) -> str:
    """Return a name or a title to show. It is empty if it would show nothing, or is offensive."""
    text = _shown(typed, longest)
    return "" if is_rude(text) else text


def clean_title(typed: str | None) -> str:
    return clean_text(typed, MAX_TITLE_LENGTH)


def clean_name(typed: str | None) -> str:
    """The same for a player, who also may not pass for a computer or for another seat."""
    name = clean_text(typed, MAX_NAME_LENGTH)
    return "" if _is_reserved(name) else name


def objection_to(typed: str, longest: int = MAX_NAME_LENGTH) -> Objection | None:
    """Return why `clean_name` drops a name that would have shown."""
    name = _shown(typed, longest)
    return "offensive" if is_rude(name) else "reserved" if _is_reserved(name) else None


def quoted(text: str) -> str:
    """Set typed text apart from the words around it, for the operator."""
    return json.dumps(text, ensure_ascii=False) if text else "no name"


def clean_label(label: object) -> str:
    """Return what a device calls itself. Only its own player sees that."""
    return _UNPRINTABLE.sub("", label[:60]).strip() if isinstance(label, str) else ""


def _shown(typed: str | None, longest: int) -> str:
    text = _UNPRINTABLE.sub("", typed or "").strip()
    if not _SHOWS.search(text):
        return ""
    if len(text.encode()) > _MOST_BYTES_EACH * longest or len(_CHARACTER.findall(text)) > longest:
        raise Refusal(Reason.NAME_TOO_LONG, limit=longest)
    return text


def _is_reserved(name: str) -> bool:
    letters, is_numbered = plain_letters(name), any(map(str.isdigit, name))
    return letters in _in_any_language("preview-computer") or (
        is_numbered and letters in _in_any_language("preview-player")
    )


@cache
def _in_any_language(key: str) -> set[str]:
    return set(map(plain_letters, in_every_language(key)))
