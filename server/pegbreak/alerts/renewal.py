"""`push:subscribe` over HTTP, for a service worker whose browser has replaced its subscription."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from aiohttp import web

from pegbreak.alerts.commands import Subscribe
from pegbreak.common.secrets import fingerprint
from pegbreak.core.messages import Answer
from pegbreak.rooms.rules.commands import Secret
from pegbreak.transport.limits import Gate
from pegbreak.transport.responses import json_response, read_body


class Renewal(Subscribe, frozen=True, kw_only=True):
    token: Secret


class Subscriber(NamedTuple):
    """What subscribing needs of a connection."""

    owner: str
    address: str


def renewal_route(
    gate: Gate, subscribe: Callable[[Subscriber, Subscribe], Awaitable[Answer]]
) -> web.RouteDef:
    async def renew(request: web.Request) -> web.Response:
        address = gate.admit(request)
        renewal = await read_body(request, Renewal)
        subscriber = Subscriber(fingerprint(renewal.token), address)
        return json_response(await subscribe(subscriber, renewal))

    return web.post("/api/push", renew)
