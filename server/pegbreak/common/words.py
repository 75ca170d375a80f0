"""What the server says to people. The build takes it from the catalogues in `web/locales`."""

from datetime import UTC, datetime
from functools import cache
from pathlib import Path

from babel.dates import format_date
from babel.lists import format_list
from fluent.runtime import FluentBundle, FluentResource

_FOLDER = Path(__file__).parent.parent / "static" / "words"


class Words:
    def __init__(self, language: str) -> None:
        self.language = language
        self._bundle = FluentBundle([language], use_isolating=False)
        self._bundle.add_resource(FluentResource((_FOLDER / f"{language}.ftl").read_text("utf-8")))

    def __call__(self, key: str, **variables: str | int) -> str:
        pattern = self._bundle.get_message(key).value
        assert pattern is not None
        return str(self._bundle.format_pattern(pattern, variables)[0])

    def day(self, at: int) -> str:
        """Name the UTC day of a time in milliseconds."""
        day = datetime.fromtimestamp(at / 1000, UTC)
        return format_date(day, "long", self.language.replace("-", "_"))

    def listed(self, items: list[str]) -> str:
        return format_list(items, "unit-short", self.language.replace("-", "_"))


def language_for(locale: str | None) -> str:
    """Return the language on offer that a tag such as `es-MX` starts with, or else English."""
    tag = f"{locale}-".lower()
    fitting = (language for language in languages() if tag.startswith(f"{language.lower()}-"))
    return max(fitting, key=len, default="en")


def words_for(locale: str | None) -> Words:
    return _words_in(language_for(locale))


_words_in = cache(Words)


@cache
def languages() -> list[str]:
    return [file.stem for file in _FOLDER.glob("*.ftl")]
