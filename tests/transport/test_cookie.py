"""The cookie that brings a player back to a browser whose storage was erased."""

from http.cookies import SimpleCookie

import aiohttp
import pytest

TOKEN = "0123456789abcdef" * 2


async def exchange(url, body, **headers):
    """Return the status, the answer and the cookies that were set."""
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    async with (
        aiohttp.ClientSession() as http,
        http.post(f"{url}/api/cookie", json=body, headers=headers) as response,
    ):
        cookies = SimpleCookie(response.headers.get("Set-Cookie", ""))
        return response.status, await response.json(), cookies


async def test_a_token_is_kept_renewed_and_erased(site):
    url = await site.serve()
    name = f"pegbreak-{url.rpartition(':')[2]}"
    assert await exchange(url, {}, Origin=url) == (200, {"ok": True, "token": None}, {})

    _, _, cookies = await exchange(url, {"token": TOKEN}, Origin=url)
    attributes = "HttpOnly; Max-Age=34560000; Path=/api/cookie; SameSite=Strict"
    assert cookies[name].OutputString() == f"{name}={TOKEN}; {attributes}"

    held = f"pegbreak-1={'f' * 40}; {name}={TOKEN}"
    _, answer, renewed = await exchange(url, {}, Origin=url, Cookie=held)
    assert (answer["token"], renewed) == (TOKEN, cookies)

    for body, cookie in ({"token": None}, held), ({}, f"{name}=damaged"):
        _, answer, cookies = await exchange(url, body, Origin=url, Cookie=cookie)
        assert (answer["token"], cookies[name]["max-age"]) == (None, "0")


async def test_it_is_secure_behind_a_proxy_that_ends_tls_and_hides_the_host(site):
    page = {"Origin": "https://game.test", "Sec_Fetch_Site": "same-origin"}
    _, _, cookies = await exchange(await site.serve(), {"token": TOKEN}, **page)
    assert cookies["__Secure-pegbreak-https"]["secure"]


@pytest.mark.parametrize(
    "headers",
    [
        {},
        {"Origin": "null", "Sec_Fetch_Site": "same-origin"},
        {"Origin": "http://[", "Sec_Fetch_Site": "same-origin"},
        {"Origin": "http://other.test"},
        {"Origin": "http://127.0.0.1:1", "Sec_Fetch_Site": "same-site"},
    ],
)
async def test_other_pages_can_neither_read_nor_set_it(site, headers):
    status, answer, cookies = await exchange(await site.serve(), {"token": TOKEN}, **headers)
    assert (status, answer["error"]["reason"], cookies) == (403, "other_origin", {})


@pytest.mark.parametrize("token", ["short", f"{TOKEN}; Path=/", f"{TOKEN}\n", 7])
async def test_a_bad_token_leaves_the_cookie_alone(site, token):
    url = await site.serve()
    held = f"pegbreak-{url.rpartition(':')[2]}={TOKEN}"
    status, _, cookies = await exchange(url, {"token": token}, Origin=url, Cookie=held)
    assert (status, cookies) == (400, {})


@pytest.mark.parametrize(
    ("host", "told"), [("game.test", None), ("www.game.test", "https://game.test")]
)
async def test_a_page_under_another_name_is_told_the_public_one(site, host, told):
    url = await site.serve(public_url="https://game.test")
    _, answer, _ = await exchange(url, {}, Origin=f"https://{host}", Host=host)
    assert answer.get("public_url") == told
