"""Long-polling, and the move from it to a WebSocket."""

import asyncio
import sys

import pytest

from pegbreak.transport import wire
from tests.support.clients import eventually
from tests.support.raw import RawPoll, RawSocket

pytestmark = pytest.mark.usefixtures("clock", "quiet_log")

NOOP = "6"


async def websocket_for(site, poll):
    raw = RawSocket()
    raw.socket = await site.http.ws_connect(poll.url.replace("=polling", "=websocket"))
    site.push_async_callback(raw.socket.close)
    return raw


async def probed(site, poll):
    raw = await websocket_for(site, poll)
    await raw.socket.send_str("2probe")
    assert await raw.next("") == "3probe"
    return raw


async def waiting(bare, poll):
    """Start a poll, and return its task once the server has it."""
    before = bare.request_count
    task = asyncio.create_task(asyncio.wait_for(poll.get(), wire.PING_SECONDS))
    await eventually(lambda: bare.request_count > before)
    return task


async def assert_still_polls(poll):
    async def acked():
        return '431["a"]' in await poll.get()

    assert await poll.post('421["a"]') == 200
    await eventually(acked)


async def test_a_poll_keeps_all_its_packets_even_when_it_arrives_in_pieces(site):
    poll = await RawPoll.open(site)
    body = "\x1e".join(f'42{n}["no:such",{{}}]' for n in range(40)).encode()

    async def pieces():
        yield body[:100]
        await site.get("/healthz")
        yield body[100:]

    assert await poll.post(pieces(), headers={"Content-Length": str(len(body))}) == 200
    assert [len(await asyncio.wait_for(poll.get(), 30)) for _ in range(3)] == [16, 16, 8]


STOCK_CLIENT = """
import asyncio, sys, socketio

async def main():
    client, heard = socketio.AsyncClient(reconnection=False), []

    @client.event
    async def news(number):
        heard.append(number)
        if number == "end":
            await client.disconnect()

    await client.connect(sys.argv[1], transports=["polling"])
    await client.wait()
    print(*heard)

asyncio.run(main())
"""


async def test_the_stock_client_gets_every_push_however_far_behind(site, bare):
    """Here wire.py has lifted the library's limit, so the client needs a process of its own."""
    pushes = [*range(100), "end"]
    client = await asyncio.create_subprocess_exec(
        sys.executable, "-c", STOCK_CLIENT, site.url, stdout=asyncio.subprocess.PIPE
    )
    await eventually(lambda: bare.connections)
    for push in pushes:
        bare.wire.push(bare.connections, "news", push)
    heard, _ = await asyncio.wait_for(client.communicate(), 30)
    assert heard.decode().split() == list(map(str, pushes))


async def test_a_body_that_never_arrives_is_not_awaited_for_ever(site, bare, monkeypatch):
    path = (await RawPoll.open(site)).url.removeprefix(site.url)
    monkeypatch.setattr(wire, "PING_SECONDS", 0.01)
    assert await bare.status_of(f"POST {path} HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n42")


@pytest.mark.parametrize("body", ["2", f'42["{"x" * wire.MAX_MESSAGE_BYTES}"]'], ids=len)
async def test_a_bad_or_overlong_poll_is_refused_and_leaves_nothing_behind(site, bare, body):
    poll = await RawPoll.open(site)
    assert await eventually(lambda: poll.post(body)) == 400
    await bare.is_empty()


@pytest.mark.parametrize("ended_by", ["client", "server"])
async def test_a_waiting_poll_ends_with_its_connection(site, bare, ended_by):
    poll = await RawPoll.open(site)
    answer = await waiting(bare, poll)
    if ended_by == "client":
        await poll.post("1")
    else:
        bare.wire.drop(bare.connections[0])
    assert await answer == [""]
    await bare.is_empty()


async def test_an_upgrade_loses_nothing_and_ends_polling(site, bare):
    poll = await RawPoll.open(site)
    first, second = await waiting(bare, poll), await waiting(bare, poll)
    raw = await probed(site, poll)
    assert await first == [NOOP]
    assert await eventually(poll.get) == [NOOP]
    await raw.socket.send_str("5")
    assert await second == [NOOP]
    assert await raw.ask("a") == "a"
    assert (await poll.get(), await poll.post('42["b"]')) == (None, 400)
    await raw.socket.close()
    await bare.is_empty()


async def test_what_is_pushed_during_an_upgrade_comes_over_the_websocket(site, bare):
    raw = await probed(site, await RawPoll.open(site))
    bare.wire.push(bare.connections, "news", 1)
    await raw.socket.send_str("5")
    assert await raw.next("42") == '42["news",1]'


async def test_a_command_that_outlasts_an_upgrade_is_answered_over_the_websocket(site, bare):
    upgraded = asyncio.Event()

    async def on_command(_client, name, _arguments):
        bare.commands.append(name)
        await upgraded.wait()

    bare.on_command = on_command
    poll = await RawPoll.open(site)
    posted = asyncio.create_task(poll.post('421["a"]\x1e422["b"]'))
    await eventually(lambda: bare.commands)
    raw = await probed(site, poll)
    await raw.socket.send_str("5")
    assert await raw.next("") == NOOP
    upgraded.set()
    assert [await raw.next(""), await raw.next("")] == ["431[null]", "432[null]"]
    assert await posted == 200


@pytest.mark.parametrize("packets", [["x", "5"], ["2probe", "x"]])
async def test_polling_goes_on_after_a_wrong_upgrade(site, bare, packets):
    poll = await RawPoll.open(site)
    raw = await websocket_for(site, poll)
    for packet in packets:
        await raw.socket.send_str(packet)
    assert await raw.is_closed_by_server()
    await assert_still_polls(poll)


async def test_polling_goes_on_after_an_upgrade_that_hangs(site, bare, monkeypatch):
    poll = await RawPoll.open(site)
    monkeypatch.setattr(wire, "GREETING_SECONDS", 0.01)
    assert await (await websocket_for(site, poll)).is_closed_by_server()
    await assert_still_polls(poll)


async def test_only_the_first_of_two_upgrades_gets_the_connection(site, bare):
    poll = await RawPoll.open(site)
    first, second = await probed(site, poll), await probed(site, poll)
    await first.socket.send_str("5")
    assert await first.ask("a") == "a"
    await second.socket.send_str("5")
    assert await second.is_closed_by_server()
    assert await first.ask("b") == "b"


async def test_an_upgrade_does_not_revive_a_dropped_connection(site, bare):
    raw = await probed(site, await RawPoll.open(site))
    bare.wire.drop(bare.connections[0])
    await raw.socket.send_str("5")
    assert await raw.is_closed_by_server()
    await bare.is_empty()
