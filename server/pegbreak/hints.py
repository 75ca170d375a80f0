"""The routes that ask the solver for a hint or a review."""

from aiohttp import web

from pegbreak.board.analysis import Position
from pegbreak.places.feature import Feature
from pegbreak.transport.responses import json_response, read_body


class Hints(Feature):
    def routes(self) -> list[web.RouteDef]:
        return [web.post("/api/{question:hint|review}", self._answer)]

    async def _answer(self, request: web.Request) -> web.Response:
        solver, address = self.services.solver, self.services.gate.admit(request)
        position = await read_body(request, Position)
        ask = solver.hint if request.match_info["question"] == "hint" else solver.review
        return json_response(await ask(position.rules, position.rows, address))
