"""Announces a linked screen's files in the page, which saves a round trip after the entry."""

import re
from collections.abc import Iterator
from pathlib import Path

import msgspec

from pegbreak.common.words import language_for

_SCREENS = {
    "r": ("door", ["door"]),
    "daily": ("DailyRoute", ["door", "later"]),
    "puzzle": ("PuzzleRoute", ["door", "later"]),
    "ladder": ("LadderRoute", ["door", "later"]),
    "c": ("ClubRoute", ["door", "later"]),
    "new": ("NewRoute", ["door", "later"]),
}
"""By how a path starts: the name of the screen's chunk, and the parts of its words."""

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
    if screen not in _SCREENS:
        return []
    chunk, parts = _SCREENS[screen]
    manifest = msgspec.json.decode((root / "files.json").read_bytes(), type=dict[str, _Built])
    (start,) = (built for built in manifest.values() if built.name == chunk)
    # Only a guess: the page chooses for itself. The first part of English is built in.
    language = language_for(re.split("[,;]", accept_language)[0])
    sources = (f"src/text/compiled/{language}-{part}.ftl" for part in ["first", *parts])
    words = (manifest[source].file for source in sources if source in manifest)
    links = "".join(
        f'<link {_RELATIONS[Path(file).suffix]} href="/{file}" crossorigin />'
        for file in dict.fromkeys([*_files_of(start, manifest), *words])
    )
    (script,) = (built.file for built in manifest.values() if "/headStart-" in built.file)
    return [f'<template id="files">{links}</template>', f'<script async src="/{script}"></script>']


def _files_of(built: _Built, manifest: dict[str, _Built]) -> Iterator[str]:
    yield from (built.file, *built.css)
    for source in built.imports:
        if source != "index.html":
            yield from _files_of(manifest[source], manifest)
