"""A preview, and its Open Graph tags."""

from html import escape
from typing import Literal, NamedTuple, get_args

from pegbreak.common.words import Words

WIDTH, HEIGHT = 1200, 630

Picture = Literal["home", "room", "party", "challenge", "replay", "daily"]

PICTURES: tuple[Picture, ...] = get_args(Picture)
"""`scripts/previews.py` draws them, so none can hold anything of a real game."""


class Preview(NamedTuple):
    title: str
    description: str
    picture: Picture
    party: str = ""
    """The id, if it is a party's. The page then need not ask for it as a room first."""


def picture_file(picture: Picture) -> str:
    return f"preview-{picture}.png"


def tags(say: Words, preview: Preview, site: str, path: str) -> list[str]:
    """Return the HTML. `path` is the link as it should be written, or empty if it is unreadable."""
    if path and say.language != "en":
        path += f"{'&' if '?' in path else '?'}lang={say.language}"
    properties = {
        "type": "website",
        "title": preview.title,
        "description": preview.description,
        "locale": None if say.language == "en" else say.with_region,
        "url": path and site + path,
        "image": f"{site}/{picture_file(preview.picture)}",
        "image:width": str(WIDTH),
        "image:height": str(HEIGHT),
        "image:alt": say(f"preview-picture-{preview.picture}"),
        # Home is part of a first visit, where each byte counts, and its title is the name.
        "site_name": None if path == "/" else "Pegbreak",
    }
    lines = [
        f'<meta property="og:{name}" content="{escape(value)}" />'
        for name, value in properties.items()
        if value
    ]
    if preview.party:
        lines.append(f'<meta name="party" content="{escape(preview.party)}" />')
    return [*lines, '<meta name="twitter:card" content="summary_large_image" />']
