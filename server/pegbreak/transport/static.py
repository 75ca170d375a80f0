"""Serves the built client. aiohttp picks the precompressed copy that the browser accepts."""

import re
from pathlib import Path

from aiohttp import web

ROOT = Path(__file__).parent.parent / "static"

_SCREENS = re.compile(r"(|play|daily|new|join|records|history|link|LINK|watch|[rRgG]/.+)/?")
_FILE = re.compile(r"(assets/)?\w[\w.-]{0,100}", re.ASCII)


async def serve_client(request: web.Request) -> web.StreamResponse:
    path = request.match_info["path"]
    if _FILE.fullmatch(path) and (ROOT / path).is_file():
        # An asset's name holds its hash, so it never changes.
        lasting = path.startswith("assets/")
        return _file(path, "public, max-age=31536000, immutable" if lasting else "no-cache")
    if _SCREENS.fullmatch(path):
        return _file("index.html", "no-cache")
    if "text/html" in request.headers.get("Accept", "") and not path.startswith("api/"):
        # The client has a friendly screen for a wrong address.
        return _file("index.html", "no-store", status=404)
    raise web.HTTPNotFound


def _file(path: str, cache_control: str, status: int = 200) -> web.FileResponse:
    return web.FileResponse(ROOT / path, status=status, headers={"Cache-Control": cache_control})
