"""Serves what a page must know of this server, such as the key with which to subscribe."""

import asyncio
import logging

from aiohttp import web
from msgspec import Struct

from pegbreak.alerts import sealing
from pegbreak.common.errors import StoreError
from pegbreak.places.feature import Feature
from pegbreak.transport.addresses import share_url, site_of
from pegbreak.transport.responses import json_response

KEY_PATIENCE = 0.5

log = logging.getLogger(__name__)


class ServerInfo(Struct, omit_defaults=True):
    url: str
    push_key: str | None
    now: int
    contact: str | None = None


class About(Feature):
    _key: str | None = None

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/api/server", self._server_info)]

    async def _server_info(self, request: web.Request) -> web.Response:
        """While the store is away, this gives the last key known."""
        try:
            secret = await asyncio.wait_for(self.services.store.secret_key(), KEY_PATIENCE)
            self._key = await asyncio.to_thread(sealing.public_key, secret)
        except (StoreError, TimeoutError):
            pass
        except ImportError as error:
            # Invitations use the same route, and must outlive a half-done upgrade.
            log.error("Alerts need the package %s. Install Pegbreak again.", error.name)
        config, now = self.services.config, self.services.clock.now()
        url = share_url(config, request, site_of(request))
        return json_response(ServerInfo(url, self._key, now, config.contact))
