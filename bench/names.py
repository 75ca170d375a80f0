"""How the filter of names does both ways, on two lists that it does not use: python -m bench.names

Real names are Mimesis's. Obscenities are those that Profy rates as high or extreme. The filter's
corrections were tuned on both, so expect worse on other lists.
"""

import json
from collections.abc import Callable, Iterator
from importlib.resources import files
from typing import Any

from bench.strength import print_head, print_row
from pegbreak.common.rudeness import is_rude

DISGUISES: dict[str, Callable[[str], str]] = {
    "word": str,
    "WORD": str.upper,
    "w o r d": " ".join,
    "w0rd": lambda word: word.translate(str.maketrans("aeio", "4310")),
    "Full width": lambda word: word.translate({code: code + 0xFEE0 for code in range(33, 127)}),
    "BigWord69": lambda word: f"Big{word.title()}69",
    "abcwordxyz": lambda word: f"abc{word}xyz",
}


def strings_in(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    else:
        for part in value.values() if isinstance(value, dict) else value:
            yield from strings_in(part)


def measure_real_names() -> None:
    paths = (folder / "person.json" for folder in (files("mimesis") / "datasets").iterdir())
    locales = [json.loads(path.read_bytes()) for path in paths if path.is_file()]
    names = set(strings_in([[it.get("names", []), it.get("surnames", [])] for it in locales]))
    refused = sorted(filter(is_rude, names))
    print(f"{len(names):,} real names from {len(locales)} locales")
    print(f"Refused: {len(refused)} ({len(refused) / len(names):.3%}): {', '.join(refused)}\n")


def measure_obscenities() -> None:
    print_head("Language", "Words", *DISGUISES)
    for language in "english", "spanish", "french", "german":
        listed = json.loads((files("profy") / f"data/languages/{language}.json").read_bytes())
        words = listed["severity"]["high"] + listed["severity"]["extreme"]
        caught = (sum(is_rude(hide(word)) for word in words) for hide in DISGUISES.values())
        print_row(language.title(), len(words), *(f"{count / len(words):.0%}" for count in caught))


if __name__ == "__main__":
    measure_real_names()
    measure_obscenities()
