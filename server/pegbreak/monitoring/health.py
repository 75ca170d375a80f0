"""Whether the process runs, and whether it can take a move."""

from aiohttp import web

from pegbreak.core.messages import Answer
from pegbreak.places.feature import Feature
from pegbreak.transport.responses import json_response


class Health(Feature):
    def routes(self) -> list[web.RouteDef]:
        return [web.get("/healthz", self._health), web.get("/readyz", self._readiness)]

    async def _health(self, _request: web.Request) -> web.Response:
        return json_response(Answer())

    async def _readiness(self, _request: web.Request) -> web.Response:
        await self.services.store.check()
        return json_response(Answer())
