import asyncio
import gzip
import re
import zlib
from unittest.mock import Mock

import ifaddr
import pytest
import segno
from aiohttp.test_utils import make_mocked_request

from pegbreak.config import Config
from pegbreak.transport import addresses, responses
from tests.support.clients import eventually
from tests.support.raw import RawSocket

SECRET = b'{"secret": "long enough to be a secret"}'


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
        pytest.param("/" + "x" * 300, 404, "not_found", id="too long for a file"),
        ("/api/rooms/nope/qr.svg", 400, "invalid"),
    ],
)
async def test_errors_are_typed(site, path, status, code):
    answer, body = await site.get(path)
    assert (answer, body["error"]["code"]) == (status, code)


async def test_a_browser_gets_typed_errors_from_the_api_too(site):
    status, body = await site.get("/api/nothing", headers={"Accept": "text/html"})
    assert (status, body["error"]["code"]) == (404, "not_found")


@pytest.mark.parametrize(
    ("body", "status"),
    [(b"{", 400), (b"[" * 15_000, 400), (b'"\xff"', 400), (b" " * 17_000, 413)],
    ids=["cut short", "too deep", "not UTF-8", "too long"],
)
async def test_a_body_that_cannot_be_read_is_invalid(site, body, status):
    async with site.http.post(f"{await site.serve()}/api/hint", data=body) as response:
        assert (response.status, (await response.json())["error"]["code"]) == (status, "invalid")


@pytest.mark.parametrize(
    ("encoding", "body", "status"),
    [
        ("gzip", gzip.compress(SECRET), 200),
        ("deflate", zlib.compress(SECRET), 200),
        ("gzip", gzip.compress(SECRET)[:10] + b"\xff" * 20, 400),
        ("gzip", gzip.compress(SECRET)[:-4], 400),
        ("gzip", gzip.compress(SECRET + b" " * 1_000_000), 413),
    ],
    ids=["gzip", "deflate", "corrupt", "cut short", "swollen"],
)
async def test_a_packed_body_is_unpacked_with_care(site, quiet_log, encoding, body, status):
    url = f"{await site.serve()}/api/rooms/K7QM2X/qr.svg"
    async with site.http.post(url, data=body, headers={"Content-Encoding": encoding}) as response:
        assert response.status == status


async def test_hanging_up_in_the_middle_of_a_body_is_no_fault(site, quiet_log, monkeypatch):
    monkeypatch.setattr(responses, "error_for", answered := Mock(wraps=responses.error_for))
    port = int((await site.serve()).rpartition(":")[2])
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(b"POST /api/hint HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n")
    writer.write(b"Expect: 100-continue\r\n\r\n{")
    await reader.readline()
    writer.close()
    await eventually(lambda: answered.called)


async def test_an_unexpected_fault_is_logged_and_answered_without_its_text(site, caplog):
    async def load(_room_id):
        raise RuntimeError("private")

    player = await site.client()
    site.store.load = load
    status, body = await site.get("/api/rooms/K7QM2X")
    ack = await player.ask("room:join", room="K7QM2X")
    assert (status, body["error"]["reason"]) == (503, "server_error")
    assert ack["error"] == body["error"]
    assert "private" not in str(body)
    assert caplog.text.count("Unexpected fault") == 2


async def test_answers_stay_out_of_caches_frames_and_other_sites(site):
    async with site.http.get(f"{await site.serve()}/api/server") as response:
        headers = response.headers
    assert headers["Cache-Control"] == "no-store"
    assert headers["X-Frame-Options"] == "DENY"
    assert headers["Referrer-Policy"] == "no-referrer"
    assert headers["Cross-Origin-Resource-Policy"] == "same-origin"
    assert "camera=()" in headers["Permissions-Policy"]
    assert headers["Server"] == "Pegbreak"


async def test_a_websocket_keeps_no_headers_meant_for_pages(site):
    raw = await RawSocket.open(site)
    assert "Content-Security-Policy" not in raw.socket._response.headers


async def test_a_file_with_no_hash_in_its_name_is_not_cached_for_good(site):
    async with site.http.get(f"{await site.serve()}/index.html") as page:
        assert page.headers["Cache-Control"] == "no-cache"


@pytest.mark.parametrize(
    ("path", "status"), [("/", 200), ("/r/K7QM2X", 200), ("/G/6X12-3415).", 200), ("/nowhere", 404)]
)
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
        ({}, "0.0.0.0:81", "http://192.168.1.9:81"),
        ({"host": "fd00::9"}, "localhost:81", "http://[fd00::9]:81"),
        ({}, "localhost:port", "http://localhost:port"),
        ({}, "a/b#c", "http://a%2fb%23c"),
        ({}, "example.org:443", "https://example.org"),
        ({}, "example.org:80", "http://example.org"),
    ],
)
def test_links_use_an_address_that_other_devices_can_reach(monkeypatch, settings, host, shared):
    monkeypatch.setattr(addresses, "lan_addresses", lambda: ["192.168.1.9", "172.17.0.1"])
    request = make_mocked_request("GET", "/", {"Host": host, "X-Forwarded-Proto": "https"})
    assert addresses.share_url(Config(**settings), request) == shared


@pytest.mark.parametrize(
    ("proxies", "forwarded", "shared"),
    [
        (0, "example.org", "http://upstream"),
        (1, "example.org:443", "https://example.org"),
        (1, "claimed.test, example.org", "http://example.org"),
        (2, "example.org, inner", "http://example.org"),
        (2, "example.org", "http://example.org"),
    ],
)
async def test_only_a_trusted_proxy_may_name_the_host(site, proxies, forwarded, shared):
    url = await site.serve(trusted_proxies=proxies)
    headers = {"Host": "upstream", "X-Forwarded-Host": forwarded}
    assert (await site.get("/api/server", url, headers=headers))[1]["url"] == shared
    async with site.http.get(url, headers=headers) as page:
        assert f'content="{shared}/' in await page.text()
    handshake = f"{url}/socket.io/?EIO=4&transport=polling"
    async with site.http.get(handshake, headers=headers | {"Origin": "https://example.org"}) as got:
        assert got.status == (200 if proxies else 400)


@pytest.mark.parametrize(("accept", "base"), [("image/*", "game.test"), ("text/html", "upstream")])
async def test_a_page_may_say_where_its_qr_code_leads_but_a_link_may_not(
    site, monkeypatch, accept, base
):
    monkeypatch.setattr(segno, "make_qr", draw := Mock(wraps=segno.make_qr))
    url = f"{await site.serve()}/api/rooms/K7QM2X/qr.svg?site=http://game.test"
    async with site.http.get(url, headers={"Host": "upstream", "Accept": accept}):
        assert draw.call_args.args == (f"http://{base}/r/K7QM2X",)


@pytest.mark.parametrize(
    ("adapters", "hosts"),
    [
        ({"docker0": "172.17.0.2", "eth0": "192.168.1.9"}, ["192.168.1.9", "172.17.0.2"]),
        ({"eth0": "100.64.0.2", "eth1": "192.168.1.9"}, ["192.168.1.9", "100.64.0.2"]),
        ({"lo": "127.0.0.1", "eth0": "192.168.1.9"}, ["192.168.1.9"]),
        ({"eth0": "169.254.0.1", "eth1": ("fd00::9", 0, 0)}, []),
        (
            {
                "Hyper-V Virtual Ethernet Adapter": "172.29.16.1",
                "TAP-Windows Adapter V9": "10.8.0.6",
                "Unknown Adapter": "192.168.56.1",
                "Intel(R) Wi-Fi 6 AX201 160MHz": "192.168.1.9",
            },
            ["192.168.1.9", "192.168.56.1", "10.8.0.6", "172.29.16.1"],
        ),
    ],
)
def test_the_likeliest_local_address_comes_first(monkeypatch, adapters, hosts):
    found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in adapters.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    monkeypatch.setattr(addresses, "lan_addresses", addresses.lan_addresses.__wrapped__)
    assert addresses.lan_urls(Config(), 80) == [f"http://{host}:80" for host in hosts]


async def test_a_qr_code_holds_a_well_formed_link_and_is_private(site, monkeypatch):
    monkeypatch.setattr(segno, "make_qr", draw := Mock(wraps=segno.make_qr))
    url = await site.serve()
    offer = {"secret": "a secret & more #, long enough"}
    async with site.http.post(f"{url}/api/rooms/k7qm2x/qr.svg", json=offer) as image:
        assert image.headers["Cache-Control"].startswith("private")
    link = f"{url}/r/K7QM2X#seat=a%20secret%20%26%20more%20%23%2C%20long%20enough"
    assert draw.call_args.args == (link,)


@pytest.mark.parametrize(
    ("host", "secret", "status"),
    [("x" * 140, "s" * 128, 200), ("x" * 4000, "s" * 22, 400), ("x", "密" * 128, 400)],
    ids=["longest", "long host", "long secret"],
)
async def test_a_link_too_long_for_a_quick_qr_code_is_refused(site, host, secret, status):
    url = f"{await site.serve()}/api/rooms/K7QM2X/qr.svg"
    async with site.http.post(url, json={"secret": secret}, headers={"Host": host}) as image:
        assert image.status == status


async def test_the_qr_code_differs_for_playing_and_watching(site):
    url = await site.serve()
    images = set()
    for query in ("", "?watch"):
        async with site.http.get(f"{url}/api/rooms/K7QM2X/qr.svg{query}") as image:
            assert image.content_type == "image/svg+xml"
            images.add(await image.read())
    assert len(images) == 2
