"""The Socket.IO side of the protocol: who is connecting, and an answer for every command."""

import hashlib
import logging
from typing import Annotated

from aiohttp import web
from msgspec import Meta, Struct

from pegbreak.config import Config
from pegbreak.game.commands import parse, parse_command
from pegbreak.game.errors import Reason, Refusal
from pegbreak.rooms.audience import Viewer
from pegbreak.rooms.service import RoomService
from pegbreak.transport.addresses import client_address
from pegbreak.transport.faults import error_for

log = logging.getLogger(__name__)


class _Auth(Struct):
    token: Annotated[str, Meta(min_length=22, max_length=128)]


class SocketHandlers:
    def __init__(self, config: Config, rooms: RoomService) -> None:
        self._config = config
        self._rooms = rooms

    def on_open(self, request: web.Request) -> str:
        return client_address(self._config, request)

    def on_close(self, address: str) -> None:
        pass

    def on_connect(self, connection: str, address: str, auth: object) -> Viewer:
        try:
            token = parse(auth, _Auth).token.encode()
        except (Refusal, UnicodeError):
            raise Refusal(Reason.BAD_TOKEN) from None
        return Viewer(connection, owner=hashlib.sha256(token).hexdigest()[:32])

    async def on_command(self, client: Viewer, name: object, arguments: list[object]) -> object:
        try:
            return {"ok": True, **await self._rooms.handle(client, parse_command(name, arguments))}
        except Exception as fault:
            return {"ok": False, "error": error_for(fault)}

    def on_disconnect(self, client: Viewer) -> None:
        self._rooms.disconnect(client)
