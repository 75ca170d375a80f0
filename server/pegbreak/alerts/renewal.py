"""`push:subscribe` over HTTP, for a service worker whose browser has replaced its subscription."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from aiohttp import web

from pegbreak.alerts.commands import Subscribe
from pegbreak.common.errors import Reason, Refusal
from pegbreak.common.secrets import fingerprint
from pegbreak.core.messages import Answer
from pegbreak.core.person import Person
from pegbreak.core.services import Services
from pegbreak.rooms.rules.commands import Secret
from pegbreak.transport.responses import json_response, read_body


class Renewal(Subscribe, frozen=True, kw_only=True):
    token: Secret


class Subscriber(NamedTuple):
    """What subscribing needs of a connection."""

    device: str
    person: Person
    address: str


def renewal_route(
    services: Services, subscribe: Callable[[Subscriber, Subscribe], Awaitable[Answer]]
) -> web.RouteDef:
    async def renew(request: web.Request) -> web.Response:
        address = services.gate.admit(request)
        renewal = await read_body(request, Renewal)
        person = await services.people.find(device := fingerprint(renewal.token))
        if person.device(device) is None:
            raise Refusal(Reason.DEVICE_REMOVED)
        return json_response(await subscribe(Subscriber(device, person, address), renewal))

    return web.post("/api/push", renew)
