"""Players' names, which are kept as typed in any script."""

import re

import regex

from pegbreak.common.errors import Reason, Refusal

MAX_NAME_LENGTH = 40

# Control characters, line separators, half surrogate pairs, and the marks that would reverse
# the text around a name. Joiners stay: emoji and several scripts need them.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
# The blank braille cell is the one character that shows nothing and that no category holds.
_SHOWS = regex.compile(r"[^\p{Cc}\p{Cf}\p{Cs}\p{Z}\p{M}\p{Default_Ignorable_Code_Point}\u2800]")


def clean_name(name: str | None) -> str:
    """Return the name to show, which is empty if the player gave none that shows anything."""
    cleaned = _UNPRINTABLE.sub("", name or "").strip()
    if not _SHOWS.search(cleaned):
        return ""
    if len(cleaned) > MAX_NAME_LENGTH:
        raise Refusal(Reason.NAME_TOO_LONG, limit=MAX_NAME_LENGTH)
    return cleaned


def clean_label(label: object) -> str:
    """Return what a device calls itself. Only its own player sees that."""
    return _UNPRINTABLE.sub("", label[:60]).strip() if isinstance(label, str) else ""
