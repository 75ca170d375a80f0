"""Serves the built client. aiohttp picks the precompressed copy that the browser accepts."""

import re
import zlib
from functools import partial
from pathlib import Path

from aiohttp import ETag, web

from pegbreak.pages.preloads import preloads
from pegbreak.pages.previews import Previews
from pegbreak.pages.tags import PICTURES, picture_file
from pegbreak.places.feature import Feature

ROOT = Path(__file__).parent.parent / "static"

_NAMED = (
    "|play|alone|friend|group|new|join|pair|watch|daily|learn|ladder|puzzle"
    "|records|history|link|LINK|about|c"
)
_SCREENS = re.compile(rf"({_NAMED}|([rRgGcC]|(?ai:puzzle|daily|ladder))/.+)/?", re.DOTALL)
_MISSPELT = re.compile(rf"((?ai:{_NAMED}))[\W_]*")
_PRIVATE = re.compile(r"[rcg]/", re.IGNORECASE)
"""Rooms and parties, clubs, and replays."""
_FILE = re.compile(r"(assets/)?\w[\w.-]{0,100}", re.ASCII)
_PICTURES = set(map(picture_file, PICTURES))


class Pages(Feature):
    def routes(self) -> list[web.RouteDef]:
        # A pasted link can end in a line break.
        return [web.get("/{path:(?s:.*)}", partial(_serve, Previews(self.services)))]


async def _serve(previews: Previews, request: web.Request) -> web.StreamResponse:
    response = await _response_to(previews, request)
    if _PRIVATE.match(request.match_info["path"]):
        response.headers["X-Robots-Tag"] = "noindex"
    return response


async def _response_to(previews: Previews, request: web.Request) -> web.StreamResponse:
    path = request.match_info["path"]
    if _FILE.fullmatch(path) and (ROOT / path).is_file():
        # An asset's name holds its hash, so it never changes.
        lasting = path.startswith("assets/")
        file = _file(path, "public, max-age=31536000, immutable" if lasting else "no-cache")
        if path in _PICTURES:
            # A chat on the web shows these in its own pages.
            file.headers["Cross-Origin-Resource-Policy"] = "cross-origin"
        return file
    if _SCREENS.fullmatch(path):
        screen = path.partition("/")[0].lower()
        tags = await previews.tags_for(screen, request)
        tags += preloads(ROOT, screen, request.headers.get("Accept-Language", ""))
        return _page_with(tags, request)
    if misspelt := _MISSPELT.fullmatch(path):
        # A keyboard gave it a capital, or a chat its punctuation.
        meant = request.rel_url.with_path(f"/{misspelt[1].lower()}", keep_query=True)
        return web.Response(status=302, headers={"Location": str(meant)})
    if "text/html" in request.headers.get("Accept", "") and not path.startswith("api/"):
        # The client has a friendly screen for a wrong address.
        return _file("index.html", "no-store", status=404)
    raise web.HTTPNotFound


def _file(path: str, cache_control: str, status: int = 200) -> web.FileResponse:
    return web.FileResponse(ROOT / path, status=status, headers={"Cache-Control": cache_control})


def _page_with(tags: list[str], request: web.Request) -> web.Response:
    """The tags change while the file does not, so this has its own ETag and compression."""
    # It is read each time, since a build may replace it under a running server.
    page = (ROOT / "index.html").read_bytes()
    page = page.replace(b"</head>", b"  %b\n  </head>" % "\n    ".join(tags).encode(), 1)
    etag = ETag(f"{zlib.crc32(page):x}", is_weak=True)
    response = web.Response(
        headers={"Cache-Control": "no-cache", "Vary": "Accept-Encoding, Accept-Language"}
    )
    response.etag = etag
    if any(held.value == etag.value for held in request.if_none_match or ()):
        response.set_status(304)
    else:
        response.body, response.content_type = page, "text/html"
        response.enable_compression()
    return response
