"""Which pages may connect."""

import aiohttp
import pytest

from tests.support.raw import PATH, RawPoll, RawSocket


@pytest.mark.parametrize("origin", ["http://evil.test", "null", "http://127.0.0.1:1"])
async def test_pages_of_other_origins_cannot_connect(site, origin):
    await RawSocket.open(site, origin=await site.serve())
    with pytest.raises(aiohttp.WSServerHandshakeError):
        await RawSocket.open(site, origin=origin)


@pytest.mark.parametrize(
    ("origin", "host", "status"),
    [
        ("https://game.test", "game.test:443", 200),
        ("http://game.test", "GAME.test:80", 200),
        ("https://game.test:8443", "game.test:443", 400),
        ("https://example.org", "inner.test", 200),
        ("http://game.test", "Game.Test", 200),
        ("app://game.test", "game.test", 400),
    ],
)
async def test_an_origin_is_the_public_one_or_that_of_the_host(site, origin, host, status):
    url = await site.serve(public_url="https://example.org")
    headers = {"Origin": origin, "Host": host}
    async with site.http.get(f"{url}{PATH}polling", headers=headers) as response:
        assert response.status == status


async def test_a_session_goes_on_behind_a_proxy_that_hides_the_host(site, caplog):
    poll = await RawPoll.open(site)
    for _ in range(2):
        assert await poll.post("3", headers={"Origin": "https://example.org"}) == 200
    (warning,) = [record.getMessage() for record in caplog.records if record.levelname == "WARNING"]
    assert "a proxy hides this server's name" in warning
    assert "example.org" not in warning
