import re

import pytest
from aiohttp.test_utils import make_mocked_request

from pegbreak.config import Config
from pegbreak.transport import addresses


async def test_health_and_readiness(site):
    assert await site.get("/healthz") == await site.get("/readyz") == (200, {"ok": True})


async def test_a_room_is_served_as_spectators_see_it(site):
    maker, _, spectator = await site.table()
    await maker.do("code:set", code=[1, 2, 3, 4])
    await spectator.sees(maker)
    assert await site.get(f"/api/rooms/{maker.room['id'].lower()}") == (200, spectator.room)


@pytest.mark.parametrize(
    ("path", "status", "code"),
    [
        ("/api/rooms/ZZZZZZ", 404, "not_found"),
        ("/api/rooms/nope", 400, "invalid"),
        ("/api/nothing", 404, "not_found"),
        ("/assets/missing.js", 404, "not_found"),
        ("/assets/..%2f..%2fcli.py", 404, "not_found"),
    ],
)
async def test_errors_are_typed(site, path, status, code):
    answer, body = await site.get(path)
    assert (answer, body["error"]["code"]) == (status, code)


@pytest.mark.parametrize(("path", "status"), [("/", 200), ("/r/K7QM2X", 200), ("/nowhere", 404)])
async def test_screens_get_the_page_under_a_strict_policy(site, path, status):
    async with site.http.get(await site.serve() + path, headers={"Accept": "text/html"}) as page:
        assert (page.status, page.content_type) == (status, "text/html")
        assert page.headers["Content-Security-Policy"].startswith("default-src 'self';")
        assert "unsafe" not in page.headers["Content-Security-Policy"]
        assert page.headers["X-Content-Type-Options"] == "nosniff"
        assert "no-" in page.headers["Cache-Control"]


async def test_assets_are_precompressed_and_cached_for_good(site):
    url = await site.serve()
    async with site.http.get(url) as page:
        script = re.search(r'"(/assets/[^"]+\.js)"', await page.text())[1]
    async with site.http.get(url + script, headers={"Accept-Encoding": "gzip"}) as asset:
        assert (asset.status, asset.headers["Content-Encoding"]) == (200, "gzip")
        assert "javascript" in asset.content_type
        assert "immutable" in asset.headers["Cache-Control"]


@pytest.mark.parametrize(
    ("settings", "host", "shared"),
    [
        ({}, "localhost:8000", "http://192.168.1.9:8000"),
        ({}, "[::1]:81", "http://192.168.1.9:81"),
        ({}, "game.test:8000", "http://game.test:8000"),
        ({"host": "127.0.0.1"}, "localhost:8000", "http://localhost:8000"),
        ({"public_url": "https://example.org"}, "localhost:8000", "https://example.org"),
        ({"trusted_proxies": 1}, "example.org", "https://example.org"),
    ],
)
def test_links_use_an_address_that_other_devices_can_reach(monkeypatch, settings, host, shared):
    monkeypatch.setattr(addresses, "lan_address", lambda: "192.168.1.9")
    request = make_mocked_request("GET", "/", {"Host": host, "X-Forwarded-Proto": "https"})
    assert addresses.share_url(Config(**settings), request) == shared


async def test_the_qr_code_differs_for_playing_and_watching(site):
    url = await site.serve()
    images = set()
    for query in ("", "?watch"):
        async with site.http.get(f"{url}/api/rooms/K7QM2X/qr.svg{query}") as image:
            assert image.content_type == "image/svg+xml"
            images.add(await image.read())
    assert len(images) == 2
