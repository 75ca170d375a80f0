"""The cookie from which a page whose storage was erased gets its token back.

It holds the token itself, so the server stores nothing. Only this route reads it: no socket or
other request is ever taken as a player's because of it.
"""

import re
from contextlib import suppress
from typing import Annotated
from urllib.parse import SplitResult, urlsplit

from aiohttp import web
from msgspec import UNSET, Meta, Struct, UnsetType

from pegbreak.common.durations import DAY
from pegbreak.common.errors import Reason, Refusal
from pegbreak.core.messages import Answer
from pegbreak.places.feature import Feature
from pegbreak.transport.addresses import is_own_origin, is_same_origin
from pegbreak.transport.responses import json_response, read_body

PATH = "/api/cookie"
LIFE_SECONDS = 400 * DAY
"""The longest that browsers allow."""
_TOKEN = "[A-Za-z0-9_-]{22,128}"


class KeepToken(Struct, frozen=True):
    token: Annotated[str, Meta(pattern=rf"^{_TOKEN}$(?!\n)")] | UnsetType | None = UNSET
    """Null erases the cookie. Without any, it stays as it is."""


class KeptToken(Answer):
    token: str | None
    public_url: str | UnsetType = UNSET
    """Only if the page is under another of the server's names, which has a cookie of its own."""


class Cookie(Feature):
    def routes(self) -> list[web.RouteDef]:
        return [web.post(PATH, self._exchange)]

    async def _exchange(self, request: web.Request) -> web.Response:
        page = self._page_of(request)
        is_secure = page.scheme == "https"
        # A cookie ignores the port, so its name has it.
        name = f"{'__Secure-' if is_secure else ''}pegbreak-{page.port or page.scheme}"
        token = (await read_body(request, KeepToken)).token
        if token is UNSET:
            token = request.cookies.get(name)
        if token and not re.fullmatch(_TOKEN, token):
            token = None

        public = self.services.config.public_url
        elsewhere = public if public and not is_same_origin(page.geturl(), public) else UNSET
        response = json_response(KeptToken(token, elsewhere))
        # An answer that found none sets none, or it could erase what another tab has just set.
        if token or name in request.cookies:
            response.set_cookie(
                name,
                token or "",
                max_age=LIFE_SECONDS if token else 0,
                path=PATH,
                secure=is_secure,
                httponly=True,
                samesite="Strict",
            )
        return response

    def _page_of(self, request: web.Request) -> SplitResult:
        """The browser's word for where the page is holds behind any proxy."""
        origin = request.headers.get("Origin", "")
        is_ours = request.headers.get("Sec-Fetch-Site") == "same-origin" or is_own_origin(
            self.services.config, origin, request
        )
        with suppress(ValueError):
            # Reading the port checks it.
            if is_ours and (page := urlsplit(origin)).hostname and page.port != 0:
                return page
        raise Refusal(Reason.OTHER_ORIGIN)
