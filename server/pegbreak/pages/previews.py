"""Chooses the preview for a request. Whatever goes wrong, the page is still served."""

import asyncio
import re
from collections.abc import Callable
from urllib.parse import unquote

from aiohttp import web

from pegbreak.common.errors import Refusal
from pegbreak.common.room_id import parse_club_id, parse_room_id
from pegbreak.common.words import Words, words_for
from pegbreak.core.services import Services
from pegbreak.pages import words
from pegbreak.pages.invitations import invitation_to
from pegbreak.pages.replay_link import read_replay
from pegbreak.pages.tags import Preview, tags
from pegbreak.transport.addresses import client_address, share_url
from pegbreak.transport.faults import error_for

PATIENCE = 0.5
"""Seconds that a page may wait for the store. A player is waiting for that page too."""


class Previews:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._config = services.config
        self._gate = services.gate

    async def tags_for(self, screen: str, request: web.Request) -> list[str]:
        """There are none for a screen that nobody sends a link to."""
        say = words_for(_language_of(request))
        match screen:
            case "":
                preview, path = words.home_preview(say), "/"
            case "daily":
                preview, path = words.daily_preview(say), request.rel_url.raw_path
            case "puzzle":
                preview, path = words.puzzle_preview(say), request.rel_url.raw_path
            case "g":
                preview, path = _replay(say, request)
            case "r":
                preview, path = await self._place(say, request, screen, parse_room_id)
            case "c":
                preview, path = await self._place(say, request, screen, parse_club_id)
            case _:
                return []
        return tags(say, preview, share_url(self._config, request), path)

    async def _place(
        self, say: Words, request: web.Request, screen: str, parse_id: Callable[[str], str]
    ) -> tuple[Preview, str]:
        try:
            place_id = parse_id(request.rel_url.raw_path)
        except Refusal:
            return words.neutral_preview(say), ""
        to_watch = _asks_to("watch", request)
        preview = await self._look_up(
            say, client_address(self._config, request), place_id, to_watch
        )
        return preview or words.neutral_preview(
            say
        ), f"/{screen}/{place_id}{'?watch' if to_watch else ''}"

    async def _look_up(
        self, say: Words, address: str, place_id: str, to_watch: bool
    ) -> Preview | None:
        try:
            self._gate.failed_joins.check(address)
            self._gate.requests.take(address)
            async with asyncio.timeout(PATIENCE), self._gate.reading_many.of(address):
                preview = await invitation_to(say, self._services, place_id, to_watch=to_watch)
            # Misses that were under way together with this have been counted by now.
            self._gate.failed_joins.check(address)
        except TimeoutError:
            return None
        except Exception as fault:
            error_for(fault)  # This logs it, if it is unexpected.
            return None
        if preview is None:
            self._gate.count_missed_page(address, place_id)
        return preview


def _replay(say: Words, request: web.Request) -> tuple[Preview, str]:
    if (replay := read_replay(request.rel_url.raw_path)) is None:
        return words.neutral_preview(say), ""
    if _asks_to("puzzle", request):
        return words.puzzle_preview(say), f"{replay.path}?puzzle"
    to_try = _asks_to("try", request)
    return words.replay_preview(
        say, replay, to_try=to_try
    ), f"{replay.path}{'?try' if to_try else ''}"


def _language_of(request: web.Request) -> str | None:
    """The page of whoever shares a link puts their language in it."""
    found = re.search(r"[?&;]lang=([A-Za-z-]+)", unquote(request.raw_path))
    return found[1] if found else None


def _asks_to(flag: str, request: web.Request) -> bool:
    """Find `?watch` even with a chat's punctuation after it."""
    return bool(re.search(rf"[?&]{flag}(?![a-z\d])", unquote(request.raw_path), re.IGNORECASE))
