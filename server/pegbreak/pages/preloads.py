"""Announces a screen's words and files in the page, which saves a round trip after the entry."""

import re
from collections.abc import Iterator
from pathlib import Path

import msgspec

from pegbreak.common.words import language_for

_SCREENS = {
    "r": ("entrance", ["entrance"]),
    "daily": ("DailyRoute", ["entrance", "later"]),
    "puzzle": ("PuzzleRoute", ["entrance", "later"]),
    "ladder": ("LadderRoute", ["entrance", "later"]),
    "c": ("ClubRoute", ["entrance", "later"]),
    **dict.fromkeys(["alone", "friend", "group", "new"], ("NewRoute", ["entrance", "later"])),
}
"""By how a path starts: the name of the screen's chunk, and the parts of its words."""

_MOST_READ = 200
"""Characters of Accept-Language."""

_RELATIONS = {
    ".js": 'rel="modulepreload"',
    ".css": 'rel="preload" as="style"',
    ".ftl": 'rel="preload" as="fetch"',
}


class _Built(msgspec.Struct):
    """An entry of Vite's manifest."""

    file: str
    name: str = ""
    imports: list[str] = []
    css: list[str] = []


def preloads(root: Path, screen: str, accept_language: str) -> list[str]:
    manifest = msgspec.json.decode((root / "files.json").read_bytes(), type=dict[str, _Built])
    # Only a guess: the page chooses for itself.
    language = language_for(*re.findall(r"(?:^|,) *([\w-]+)", accept_language[:_MOST_READ]))

    def words(part: str) -> str:
        return manifest[f"src/text/compiled/{language}-{part}.ftl"].file

    first = _link_to(words("first"))
    if screen not in _SCREENS:
        return [first]
    chunk, parts = _SCREENS[screen]
    (start,) = (built for built in manifest.values() if built.name == chunk)
    files = dict.fromkeys([*_files_of(start, manifest), *map(words, parts)])
    (script,) = (built.file for built in manifest.values() if "/headStart-" in built.file)
    return [
        first,
        f'<template id="files">{"".join(map(_link_to, files))}</template>',
        f'<script async src="/{script}"></script>',
    ]


def _link_to(file: str) -> str:
    return f'<link {_RELATIONS[Path(file).suffix]} href="/{file}" crossorigin />'


def _files_of(built: _Built, manifest: dict[str, _Built]) -> Iterator[str]:
    yield from (built.file, *built.css)
    for source in built.imports:
        if source != "index.html":
            yield from _files_of(manifest[source], manifest)
