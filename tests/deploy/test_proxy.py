"""nginx and Redis as shipped, with two processes between them."""

import asyncio
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
import socketio
from aiohttp import web
from aiohttp.test_utils import TestServer

from tests.deploy.stack import MeasuredServer, Nginx, play, shipped_redis, visitor
from tests.support.clients import eventually
from tests.support.processes import free_port
from tests.support.raw import PATH


@pytest.fixture(scope="module")
def stack(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stack")
    with ExitStack() as running:
        redis = running.enter_context(shipped_redis(folder))
        flags = ["--redis-url", redis.url, "--trusted-proxies", "1", "--limit", "new_rooms=5:0.001"]
        apps = [running.enter_context(MeasuredServer(folder, *flags)) for _ in range(2)]
        yield SimpleNamespace(apps=apps, url=running.enter_context(Nginx(folder, apps)).url)


@pytest.mark.parametrize("transports", ["websocket", "polling", "polling websocket"])
async def test_a_game_is_played_across_both_processes(site, stack, transports):
    async def connections():
        return [(await app.metrics(site))["pegbreak_connections"] for app in stack.apps]

    async def is_empty():
        return not any(await connections())

    await eventually(is_empty)
    clients = []
    for host in range(10, 60):
        clients.append(await visitor(site, stack.url, host, transports.split()))
        if all(await connections()):
            break
    assert all(await connections())
    await play(clients[0], clients[-1], *clients[1:-1])
    assert {client.socket.transport() for client in clients} == {transports.split()[-1]}


@pytest.mark.parametrize("transport", ["websocket", "polling"])
async def test_another_site_cannot_connect(site, stack, transport):
    with pytest.raises(socketio.exceptions.ConnectionError):
        await visitor(site, stack.url, 2, [transport], Origin="http://127.0.0.1:1")


async def test_limits_count_by_the_real_address_whatever_the_client_claims(site, stack):
    async def creates(host, claim):
        client = await visitor(site, stack.url, host, **{"X-Forwarded-For": claim})
        ack = await client.ask("room:create")
        return ack["ok"] or ack["error"]["reason"]

    answers = [await creates(100, f"10.0.0.{claim}") for claim in range(6)]
    assert answers == [True] * 5 + ["too_many_new_rooms"]
    # Enough neighbours that, all but surely, one shares its process.
    assert {await creates(host, "127.0.0.100") for host in range(101, 111)} == {True}


async def test_links_keep_the_port_and_ignore_a_claimed_scheme_or_host(site, stack):
    headers = {"Host": "game.test:8080", "X-Forwarded-Proto": "https", "X-Forwarded-Host": "a.test"}
    status, answer = await site.get("/api/server", stack.url, headers=headers)
    assert (status, answer["url"]) == (200, "http://game.test:8080")


async def test_the_proxy_passes_over_a_dead_process(site, stack, tmp_path):
    nginx = await site.run(Nginx(tmp_path, [SimpleNamespace(port=free_port()), stack.apps[0]]))
    await play(*[await visitor(site, nginx.url, host, ["polling"]) for host in range(200, 206)])


async def test_the_proxy_serves_again_as_soon_as_a_process_is_back(site, tmp_path):
    apps = [SimpleNamespace(port=free_port()) for _ in range(2)]
    nginx = await site.run(Nginx(tmp_path, apps))

    async def status():
        async with site.http.get(nginx.url) as response:
            return response.status

    async def statuses():
        """Ask often enough to reach each of nginx's workers, which count failures apart."""
        return set(await asyncio.gather(*(status() for _ in range(20))))

    assert await statuses() == {502}
    async with TestServer(web.Application(), port=apps[0].port):
        assert await statuses() == {404}


async def test_the_proxy_logs_an_outage_without_what_was_asked_for(site, tmp_path):
    dead = [SimpleNamespace(port=free_port()) for _ in range(2)]
    nginx = await site.run(Nginx(tmp_path, dead))
    for path in ("/r/K7QM2X", f"{PATH}polling&sid=K7QM2X"):
        async with site.http.get(nginx.url + path, headers={"Referer": "/r/K7QM2X"}) as response:
            assert response.status == 502
    await eventually(lambda: nginx.log.count(" 502 from ") == 2)
    assert "K7QM2X" not in nginx.log
