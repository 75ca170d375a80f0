"""The HTTP side of the protocol."""

from io import BytesIO
from urllib.parse import quote

import segno
from aiohttp import web

from pegbreak.alerts.service import Alerts
from pegbreak.board.analysis import Position
from pegbreak.common.errors import Reason, Refusal
from pegbreak.common.room_id import parse_link_code, parse_room_id
from pegbreak.config import Config
from pegbreak.live.daily_results import DailyResults
from pegbreak.live.listing import RoomList
from pegbreak.live.service import RoomService
from pegbreak.relay.commands import OpenLink
from pegbreak.room.commands import OfferSeat
from pegbreak.solver_client.queue import Solver
from pegbreak.store.base import Documents
from pegbreak.transport.addresses import client_address, share_url
from pegbreak.transport.limits import Gate
from pegbreak.transport.responses import json_response, read_body

LONGEST_QR_LINK = 300


class Api:
    def __init__(
        self,
        config: Config,
        gate: Gate,
        documents: Documents,
        rooms: RoomService,
        room_list: RoomList,
        solver: Solver,
        daily_results: DailyResults,
        alerts: Alerts,
    ) -> None:
        self._alerts = alerts
        self._daily_results = daily_results
        self._config = config
        self._gate = gate
        self._documents = documents
        self._rooms = rooms
        self._solver = solver
        self._room_list = room_list

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/healthz", self._health),
            web.get("/readyz", self._readiness),
            web.get("/api/server", self._server),
            web.get("/api/rooms", self._listed_rooms),
            web.get("/api/rooms/{id}", self._room),
            web.get("/api/rooms/{id}/qr.svg", self._qr_code),
            web.post("/api/rooms/{id}/qr.svg", self._qr_code),
            web.post("/api/link/qr.svg", self._link_qr_code),
            web.get("/api/daily/{day}", self._daily),
            web.post("/api/hint", self._hint),
            web.post("/api/review", self._review),
        ]

    def _admit(self, request: web.Request) -> str:
        """Count a request against its address, and return that address."""
        address = client_address(self._config, request)
        self._gate.requests.take(address)
        return address

    async def _health(self, _request: web.Request) -> web.Response:
        return json_response({"ok": True})

    async def _readiness(self, _request: web.Request) -> web.Response:
        await self._documents.check()
        return json_response({"ok": True})

    async def _server(self, request: web.Request) -> web.Response:
        url = share_url(self._config, request)
        return json_response({"url": url, "push_key": await self._alerts.public_key()})

    async def _listed_rooms(self, request: web.Request) -> web.Response:
        self._admit(request)
        return json_response({"rooms": await self._room_list.get()})

    async def _room(self, request: web.Request) -> web.Response:
        address = self._admit(request)
        async with self._gate.reading_one.of(address):
            with self._gate.finding_a_room(address):
                return json_response(await self._rooms.spectator_view(request.match_info["id"]))

    async def _daily(self, request: web.Request) -> web.Response:
        self._admit(request)
        return json_response(await self._daily_results.of(request.match_info["day"]))

    async def _hint(self, request: web.Request) -> web.Response:
        address = self._admit(request)
        position = await read_body(request, Position)
        return json_response(await self._solver.hint(position.rules, position.rows, address))

    async def _review(self, request: web.Request) -> web.Response:
        address = self._admit(request)
        position = await read_body(request, Position)
        return json_response(await self._solver.review(position.rules, position.rows, address))

    async def _qr_code(self, request: web.Request) -> web.Response:
        self._admit(request)
        room_id = parse_room_id(request.match_info["id"])
        if request.method == "POST":
            offer = await read_body(request, OfferSeat)
            ending = f"#seat={quote(offer.secret, errors='replace')}"
        else:
            ending = "?watch" if "watch" in request.query else ""
        return _qr_image(f"{share_url(self._config, request)}/r/{room_id}{ending}")

    async def _link_qr_code(self, request: web.Request) -> web.Response:
        self._admit(request)
        code = parse_link_code((await read_body(request, OpenLink)).code)
        return _qr_image(f"{share_url(self._config, request)}/link#{code}")


def _qr_image(link: str) -> web.Response:
    if len(link) > LONGEST_QR_LINK:
        detail = f"a QR code takes a link of at most {LONGEST_QR_LINK} characters"
        raise Refusal(Reason.MALFORMED, detail=detail)
    image = BytesIO()
    # Any mask is valid. For a large code, finding the clearest of the eight takes too long.
    mask = None if len(link) <= 100 else 2
    segno.make_qr(link, error="m", mask=mask).save(image, kind="svg", light="#fff", omitsize=True)
    return web.Response(
        body=image.getvalue(),
        content_type="image/svg+xml",
        headers={"Cache-Control": "private, max-age=600"},
    )
