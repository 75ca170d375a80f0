"""Whether a name, a title or an id is offensive, by the word lists that the build gathers.

Whole words count, so that Scunthorpe and Kuntal pass. Only a few stems count inside a word.
"""

import json
import re
import tomllib
import unicodedata
from collections.abc import Iterator, Sequence, Set
from functools import cache, lru_cache
from itertools import accumulate, groupby, product
from pathlib import Path

import regex

_LISTS = Path(__file__).parent.parent / "static" / "words" / "rude.json"
_CORRECTIONS = Path(__file__).with_name("rude_words.toml")

_PLURALS = {"en": "s", "es": "s", "fr": "s", "de": "n", "pt": "s"}
"""The languages covered best. In others, a word of three Latin letters is too often a name."""
_SHORTEST_PHRASE = 7
"""Letters. Below it, words that meet by chance spell too much: "Ana L."."""
_MOST_WORDS_JOINED = 6

_UNSEEN = regex.compile(r"[\p{Default_Ignorable_Code_Point}'’]")
_WORD = regex.compile(r"[\p{L}\p{M}]+|\p{So}")
_HUMP = regex.compile(r"(?<=\p{Ll})(?=\p{Lu})")
_UNSPACED = regex.compile(r"[\p{Han}\p{Hangul}]{2}|[\p{Hiragana}\p{Katakana}\p{Thai}ー]{3}")
_STRETCHED = re.compile(r"(.)\1\1+")
_FANCY = re.compile(r"(?:LATIN|REGIONAL).* (?:LETTER|CAPITAL) ([A-Z])\b")

_SIGNS = r"[013-9@$!|*€]+"
_SIGNS_IN_A_WORD = regex.compile(rf"(?<=\p{{L}}){_SIGNS}(?=\p{{L}})")
_SIGNS_BY_A_WORD = regex.compile(rf"(?<=\p{{L}}){_SIGNS}|{_SIGNS}(?=\p{{L}})")
_AS_LETTERS = [
    str.maketrans("013456789@$!|*€", letters) for letters in ("oieasgtbgasiiue", "olevsbtbgasllie")
]
_LOOK_ALIKES = "авсенікморѕтухαικνορτυ", "abcehikmopstyxaikvoptu"
_AS_LATIN = str.maketrans(*_LOOK_ALIKES)
_AS_CYRILLIC = str.maketrans(_LOOK_ALIKES[1][:14], _LOOK_ALIKES[0][:14])


class _Lexicon:
    def __init__(self) -> None:
        own = {
            kind: [_letters(word) for word in words.split()]
            for kind, words in tomllib.loads(_CORRECTIONS.read_text("utf-8")).items()
        }
        self.innocent = {*own["names"], *own["ordinary"]}
        listed = {*_listed(self.innocent), *own["missing"]}
        # A short word can be another one without its accent: coño, cono.
        self.words = listed | {_bare(word) for word in listed if len(word) > 5}
        pairs = *product(own["before"], own["parts"]), *product(own["parts"], own["after"])
        compounds = {*map("".join, pairs), *own["stems"]} - self.innocent
        self.words = (self.words - self.innocent) | compounds
        self.phrases = {word for word in self.words if len(word) >= _SHORTEST_PHRASE} | compounds
        self.in_ids = {*self.words, *own["parts"], *own["in_ids"]}
        stems = *own["stems"], *filter(_UNSPACED.search, listed)
        self._stems = re.compile("|".join(map(re.escape, stems)))

    def is_rude(self, word: str) -> bool:
        if word in self.innocent:
            return False
        bare = _bare(word)
        return word in self.words or bare in self.words or bool(self._stems.search(bare))


_lexicon = cache(_Lexicon)


@lru_cache(maxsize=1024)
def is_rude(text: str) -> bool:
    """It sees through case, spacing, stretching, signs for letters and fancy letters."""
    lexicon = _lexicon()
    readings = {tuple(_WORD.findall(reading)) for reading in set(_readings(text))}
    words = {word for reading in readings for word in (*reading, *_spelt_out(reading))}
    phrases = {phrase for reading in readings for phrase in _phrases(reading)}
    return any(map(lexicon.is_rude, words)) or not lexicon.phrases.isdisjoint(phrases)


def spells_something_rude(code: str) -> bool:
    """An id is nobody's name, so here a word counts wherever it stands."""
    lexicon = _lexicon()
    return any(
        reading[start:end] in lexicon.in_ids
        for reading in {code.lower().translate(table) for table in _AS_LETTERS}
        for start in range(len(code))
        for end in range(start + 3, len(code) + 1)
    )


def plain_letters(text: str) -> str:
    """Return only the letters of a text, with one letter for all that look alike."""
    letters = _bare(_letters(next(_signs_as_letters(text))))
    return regex.sub(r"\p{So}", "", letters).translate(_AS_LATIN).replace("i", "l")


def _readings(text: str) -> Iterator[str]:
    text = _UNSEEN.sub("", unicodedata.normalize("NFKC", text))
    for split in {text.casefold(), _HUMP.sub(" ", text).casefold()}:
        for reading in {split, *_signs_as_letters(split), *_in_one_script(split)}:
            yield reading
            yield _STRETCHED.sub(r"\1", reading)
            yield _STRETCHED.sub(r"\1\1", reading)


def _signs_as_letters(text: str) -> Iterator[str]:
    """A number that stands alone stays one."""
    for signs, table in product((_SIGNS_IN_A_WORD, _SIGNS_BY_A_WORD), _AS_LETTERS):
        yield signs.sub(lambda found: found[0].translate(table), text)  # noqa: B023


def _in_one_script(text: str) -> Iterator[str]:
    if not text.isascii() and re.search(r"[a-z][α-џ]|[α-џ][a-z]", text):  # noqa: RUF001
        yield from (text.translate(_AS_LATIN), text.translate(_AS_CYRILLIC))


def _spelt_out(words: Sequence[str]) -> Iterator[str]:
    for is_short, run in groupby(words, lambda word: len(word) <= 2):
        if is_short:
            yield "".join(run)


def _phrases(words: Sequence[str]) -> Iterator[str]:
    for start in range(len(words)):
        yield from accumulate(words[start : start + _MOST_WORDS_JOINED])


def _listed(innocent: Set[str]) -> Iterator[str]:
    for language, entries in json.loads(_LISTS.read_bytes())["words"].items():
        # Without its digits, "2g1c" would be another word.
        words = {_letters(entry) for entry in entries if not re.search(r"\d", entry)} - innocent
        shortest = 3 if language in _PLURALS else 4
        yield from (word for word in words if len(word) >= shortest or not word.isascii())
        if ending := _PLURALS.get(language):
            yield from (word + ending for word in words if len(word) > 3)


def _letters(text: str) -> str:
    if text.isascii() and text.isalpha():
        return text.lower()
    return "".join(_WORD.findall(_UNSEEN.sub("", unicodedata.normalize("NFKC", text)).casefold()))


def _bare(word: str) -> str:
    return word if word.isascii() else "".join(map(_bare_letter, word))


@lru_cache(maxsize=4096)
def _bare_letter(character: str) -> str:
    """Return "u" for "ü", for a small capital U and for a U in a square."""
    name = unicodedata.name(character, "")
    if name.startswith("COMBINING"):
        return ""
    return fancy[1].lower() if (fancy := _FANCY.search(name)) else character
