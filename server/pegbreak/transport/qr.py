"""QR codes of this server's own links."""

from io import BytesIO

import segno
from aiohttp import web

from pegbreak.common.errors import Reason, Refusal
from pegbreak.config import Config
from pegbreak.transport.addresses import share_url, site_of

LONGEST_QR_LINK = 300


def qr_code(config: Config, request: web.Request, path: str) -> web.Response:
    link = share_url(config, request, site_of(request)) + path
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
