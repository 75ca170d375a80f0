"""What the server says to people. The build takes it from the catalogues in `web/locales`."""

import re
from datetime import UTC, datetime
from functools import cache, lru_cache
from pathlib import Path

import regex
from babel.core import Locale, get_global
from babel.dates import format_date
from fluent.runtime import FluentBundle, FluentResource

_FOLDER = Path(__file__).parent.parent / "static" / "words"
_TAG = re.compile(r"([a-z]{2,3})\b(?:-([a-z]{4})\b)?(?:-([a-z]{2})\b)?", re.IGNORECASE | re.ASCII)
_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]")
_ISOLATES = re.compile("[\u2068\u2069]")


class Words:
    def __init__(self, language: str) -> None:
        self.language = language
        self._locale = language.replace("-", "_")
        self._bundle = FluentBundle([language])
        self._bundle.add_resource(FluentResource(_source_of(language)))

    def __call__(self, key: str, **variables: str | int) -> str:
        pattern = self._bundle.get_message(key).value
        assert pattern is not None
        return _with_needed_marks(str(self._bundle.format_pattern(pattern, variables)[0]))

    def day(self, at: int) -> str:
        """Name the UTC day of a time in milliseconds."""
        day = datetime.fromtimestamp(at / 1000, UTC)
        return format_date(day, "long", self._locale)

    def listed(self, items: list[str]) -> str:
        """Babel's own `format_list` fails where a language inherits part of a style."""
        styles = Locale.parse(self._locale).list_patterns
        joints = {**styles["standard"], **styles.get("unit-short", {})}
        # Chinese and Japanese put no comma between units.
        if joints["middle"] in ("{0}{1}", "{0} {1}"):
            joints = styles["standard"]
        text, *others = [f"\u2068{item}\u2069" for item in items] or [""]
        for number, item in enumerate(others, 1):
            joint = "middle" if number < len(others) else "end" if number > 1 else "2"
            text = joints.get(joint, joints["end"]).format(text, item)
        return _with_needed_marks(text)

    @property
    def with_region(self) -> str:
        """Such as `zh_CN`, which is how Open Graph names a language."""
        language, _, region = _in_full(self.language)
        return f"{language}_{region}"


def _with_needed_marks(text: str) -> str:
    """Marks keep a name from reordering its sentence. With one direction they do nothing."""
    return text if _RIGHT_TO_LEFT.search(text) else _ISOLATES.sub("", text)


def language_for(*wanted: str | None) -> str:
    """Return the language on offer for the first tag that has one, as the page would, or English.

    `pt-PT` gets `pt-BR`, but `zh-TW` does not get `zh-Hans`, which has another script.
    """
    tags = [tag for tag in wanted if tag]
    for index, tag in enumerate(tags):
        # Browsers add a bare "zh" after "zh-TW", which is no wish for another script.
        if not any(earlier.startswith(f"{tag}-") for earlier in tags[:index]):
            for language in languages():
                if _in_full(language)[:2] == _in_full(tag)[:2]:
                    return language
    return "en"


@lru_cache(maxsize=256)
def _in_full(tag: str) -> tuple[str, str, str]:
    """Return the language, script and region, with the likeliest for any that the tag omits."""
    if not (found := _TAG.match(tag)):
        return "", "", ""
    language, script, region = found[1].lower(), (found[2] or "").title(), (found[3] or "").upper()
    likely = get_global("likely_subtags")
    full = likely.get(f"{language}_{script or region}") or likely.get(language, "__")
    _, usual_script, usual_region = full.split("_")
    return language, script or usual_script, region or usual_region


def words_for(locale: str | None) -> Words:
    return _words_in(language_for(locale))


_words_in = cache(Words)


@cache
def languages() -> list[str]:
    return sorted(file.stem for file in _FOLDER.glob("*.ftl"))


def in_every_language(key: str) -> list[str]:
    """Return a message of one line, less its variables. No language is loaded for that."""
    lines = (re.search(f"^{key}=(.*)", _source_of(code), re.MULTILINE) for code in languages())
    return [re.sub(r"{.*?}", "", line[1]) for line in lines if line]


def _source_of(language: str) -> str:
    return (_FOLDER / f"{language}.ftl").read_text("utf-8")
