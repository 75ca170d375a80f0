"""What all HTTP answers share: their headers, and the shape of an error."""

import zlib

import msgspec
from aiohttp import web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler

from pegbreak.common.errors import ErrorCode, Reason, Refusal
from pegbreak.common.parsing import T, parse
from pegbreak.transport.faults import error_for

_STATUS: dict[ErrorCode, int] = {
    "invalid": 400,
    "forbidden": 403,
    "not_found": 404,
    "stale": 409,
    "room_full": 409,
    "wrong_clues": 422,
    "contradiction": 422,
    "rate_limited": 429,
    "unavailable": 503,
}

_GZIP_OR_DEFLATE = zlib.MAX_WBITS | 32

_SECURITY_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    # A room's address is what lets people into it.
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Permissions-Policy": "camera=(), microphone=(), geolocation=()",
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
}


async def read_body(request: web.Request, shape: type[T]) -> T:
    try:
        body = msgspec.json.decode(_unpacked(request, await request.read()))
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        raise Refusal(Reason.MALFORMED, detail="the body is not JSON") from None
    except (web.RequestPayloadError, HttpProcessingError, OSError, zlib.error):
        raise Refusal(Reason.MALFORMED, detail="the body is damaged or cut short") from None
    return parse(body, shape)


def _unpacked(request: web.Request, body: bytes) -> bytes:
    if request.headers.get("Content-Encoding", "").lower() not in ("gzip", "deflate"):
        return body
    unpacker, most = zlib.decompressobj(_GZIP_OR_DEFLATE), request.client_max_size
    body = unpacker.decompress(body, most + 1)
    if len(body) > most:
        raise web.HTTPRequestEntityTooLarge(most, len(body))
    if not unpacker.eof:
        raise zlib.error
    return body


def json_response(body: object, status: int = 200) -> web.Response:
    return web.Response(
        body=msgspec.json.encode(body),
        status=status,
        content_type="application/json",
        headers={"Cache-Control": "no-store"},
    )


@web.middleware
async def answer_errors(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except web.HTTPClientError as http_error:
        if http_error.status == 404:
            refusal = Refusal(Reason.NO_SUCH_ROUTE)
        else:
            refusal = Refusal(Reason.MALFORMED, detail=http_error.reason.lower())
        return json_response({"error": refusal.error}, http_error.status)
    except Exception as fault:
        error = error_for(fault)
        return json_response({"error": error}, _STATUS[error.code])


async def add_security_headers(_request: web.Request, response: web.StreamResponse) -> None:
    if response.status != 101:
        for name, value in _SECURITY_HEADERS.items():
            response.headers.setdefault(name, value)
    response.headers["Server"] = "Pegbreak"
