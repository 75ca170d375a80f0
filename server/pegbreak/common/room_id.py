"""Ids, link keys and recovery keys. They can be read aloud, and no characters look alike."""

import unicodedata
from contextlib import suppress
from itertools import count, filterfalse, islice
from random import Random
from urllib.parse import unquote

import regex

from pegbreak.common.errors import Reason, Refusal
from pegbreak.common.rudeness import spells_something_rude

ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
LENGTH = 6
CLUB_ID_LENGTH = 8
LINK_KEY_LENGTH = 10
RECOVERY_KEY_LENGTH = 21
"""That is over 103 bits."""

_LONGEST_READ = 2_000
"""Characters. Reading a longer paste would hold up other people's moves."""

_UNSEEN = regex.compile(r"\p{Default_Ignorable_Code_Point}")
_BETWEEN = regex.compile(r"[^\p{L}\p{N}]")
_SPACED = r"(?:[^\p{L}\p{N}/?#]*[A-Za-z0-9])"
"""One character of an id in a link, with any punctuation before it."""


def draw_room_id(random: Random) -> str:
    while spells_something_rude(room_id := draw_any_id(random)):
        pass
    return room_id


def draw_club_id(random: Random) -> str:
    while spells_something_rude(club_id := "".join(random.choices(ALPHABET, k=CLUB_ID_LENGTH))):
        pass
    return club_id


def draw_any_id(random: Random) -> str:
    """Seeded ids must come out as they always have. Whoever makes a place skips the rude ones."""
    return "".join(random.choice(ALPHABET) for _ in range(LENGTH))


def parse_room_id(text: str) -> str:
    """Read an id as people type or dictate it, or out of a pasted link, even in a sentence."""
    return _parse(text, LENGTH, "/r/", Reason.BAD_ROOM_ID)


def parse_club_id(text: str) -> str:
    return _parse(text, CLUB_ID_LENGTH, "/c/", Reason.BAD_CLUB_ID)


def parse_any_id(text: str) -> str:
    with suppress(Refusal):
        return parse_club_id(text)
    return parse_room_id(text)


def parse_link_key(text: str) -> str:
    """Read the key that links a device, in the same way."""
    return _parse(text, LINK_KEY_LENGTH, "/link#", Reason.BAD_LINK_CODE)


def draw_recovery_key(random: Random) -> str:
    groups = ("".join(random.choices(ALPHABET, k=3)) for _ in count())
    return "-".join(islice(filterfalse(spells_something_rude, groups), RECOVERY_KEY_LENGTH // 3))


def parse_recovery_key(text: str) -> str:
    return _parse(text, RECOVERY_KEY_LENGTH, "/link#", Reason.WRONG_RECOVERY_CODE)


def _parse(text: str, length: int, in_link_after: str, otherwise: Reason) -> str:
    if not (text.isascii() and text.isalnum()):
        text = _letters_and_digits(text, length, in_link_after)
    if len(text) != length or not text.isascii():
        raise Refusal(otherwise)
    return text.upper()


def _letters_and_digits(text: str, length: int, in_link_after: str) -> str:
    # Normalising can make 18 characters of one.
    text = unicodedata.normalize("NFKC", unquote(text[:_LONGEST_READ]))[:_LONGEST_READ]
    text = _UNSEEN.sub("", text)
    text = "".join(str(unicodedata.decimal(character, character)) for character in text)
    if in_link_after in text.lower():
        link = regex.search(f"(?i:{in_link_after})({_SPACED}{{{length}}})(?![A-Za-z0-9])", text)
        text = link[1] if link else ""
    return _BETWEEN.sub("", text)
