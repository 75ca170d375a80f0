"""One test for each trap in python-socketio that wire.py and link.py step around."""

import asyncio
import json
import logging

import aiohttp
import pytest

from pegbreak.config import NO_LIMITS
from pegbreak.transport import link, wire
from tests.support.clients import eventually
from tests.support.raw import RawPoll, RawSocket


@pytest.fixture(autouse=True)
def no_tracebacks(caplog):
    caplog.set_level(logging.INFO)
    yield
    assert not [record for record in caplog.get_records("call") if record.exc_info]


@pytest.mark.parametrize("auth", ["", "{}", "[]", '{"token":"short"}', '{"token":7}', "null"])
async def test_a_bad_token_is_refused_with_the_reason(site, auth):
    raw = await RawSocket.open(site, greet=False)
    await raw.socket.send_str(f"40{auth}")
    assert json.loads((await raw.next("44"))[2:])["data"]["reason"] == "bad_token"


@pytest.mark.parametrize(
    "text",
    [
        '["connect",{},{"token":"another token of enough length"}]',
        '["disconnect","because"]',
        '["no:such",{}]',
        '[["room:create"],{}]',
        '["room:create"]',
        '["room:create",{},{}]',
        '["room:create",{"settings":{"rules":{"pegs":NaN}}}]',
        '["room:create",{"settings":{"mode":"\\ud800"}}]',
    ],
)
async def test_every_event_is_answered_and_the_connection_goes_on(site, text):
    raw = await RawSocket.open(site)
    await raw.ask("room:create", {})
    assert (await raw.ask_text(text))["error"]["code"] == "invalid"
    assert (await raw.ask("code:set", {"game": 1, "code": [1, 2, 3, 4]}))["ok"]


@pytest.mark.parametrize(
    "frame",
    [
        "",
        "x",
        "41",
        "9",
        "42{not json",
        "42",
        "42[]",
        "47",
        b"\x00",
        '451-["a",{"_placeholder":true}]',
        "42" + "[" * 5000,
        '42["room:create",{"name":"' + "x" * 17_000 + '"}]',
    ],
    ids=lambda frame: repr(frame[:12]),
)
async def test_a_frame_that_is_not_socket_io_ends_only_that_connection(site, frame):
    bystander, raw = await site.client(), await RawSocket.open(site)
    await (raw.socket.send_bytes if isinstance(frame, bytes) else raw.socket.send_str)(frame)
    assert await raw.is_closed_by_server()
    assert await bystander.create()


async def test_commands_are_handled_in_the_order_sent(site):
    raw = await RawSocket.open(site)
    await raw.socket.send_str('42["room:create",{"settings":{"mode":"solo","rules":{"pegs":6}}}]')
    for open_ in ("true", "false") * 5:
        await raw.socket.send_str(f'42["shield:set",{{"game":1,"open":{open_}}}]')
    updates = [json.loads((await raw.next('42["room:update"'))[2:])[1] for _ in range(10)]
    assert [update["room"]["boards"][0]["shield"] for update in updates] == ["open", "closed"] * 5


async def test_compression_is_declined_and_pings_are_short(site):
    raw = await RawSocket.open(site, compress=15)
    assert not raw.socket.compress
    assert raw.handshake["pingInterval"] + raw.handshake["pingTimeout"] <= 20_000


async def test_a_socket_that_says_nothing_is_dropped(site, monkeypatch):
    monkeypatch.setattr(wire, "GREETING_SECONDS", 0.5)
    talker, silent = await site.client(), await RawSocket.open(site, greet=False)
    assert await silent.is_closed_by_server()
    assert await talker.create()


async def test_a_phone_that_stops_answering_pings_goes_offline(site, monkeypatch):
    monkeypatch.setattr(wire, "PING_SECONDS", 2)
    monkeypatch.setattr(wire, "SWEEP_SECONDS", 0.05)
    host, phone = await site.client(), await RawSocket.open(site)
    await phone.ask("room:join", {"room": await host.create()})
    await host.sees_presence([True, True], 0)
    await host.sees_presence([True, False], 0)


async def test_a_poll_that_is_never_collected_is_dropped(site, monkeypatch):
    monkeypatch.setattr(link, "MAX_UNSENT_PACKETS", 5)
    player, poll = await site.client(), await RawPoll.open(site)
    room_id = await player.create(mode="solo")
    await poll.post(f'42["room:join",{{"room":"{room_id}","as":"spectator"}}]')
    await player.sees_presence([True], 1)
    for _ in range(6):
        await player.do("row:draft", row=0, pegs=[1, None, None, None])
    await player.sees_presence([True], 0)


async def test_a_websocket_that_is_not_read_is_dropped(site, caplog):
    await site.serve(limits=NO_LIMITS)
    raw = await RawSocket.open(site)
    raw.socket._response.connection.transport.pause_reading()

    async def ask_for_more():
        for _ in range(500):
            await raw.socket.send_str('421["' + "x" * 10 + '"]')

    with pytest.raises(ConnectionError):
        await eventually(ask_for_more)
    assert "stopped reading" in caplog.text


async def test_a_poll_keeps_all_its_packets_even_when_it_arrives_in_pieces(site):
    poll = await RawPoll.open(site)
    body = "\x1e".join(f'42{n}["no:such",{{}}]' for n in range(40)).encode()

    async def pieces():
        yield body[:100]
        await site.get("/healthz")
        yield body[100:]

    assert await poll.post(pieces(), headers={"Content-Length": str(len(body))}) == 200
    assert len(await asyncio.wait_for(poll.get(), 30)) == 40


@pytest.mark.parametrize("origin", ["http://evil.test", "null", "http://127.0.0.1:1"])
async def test_pages_of_other_origins_cannot_connect(site, origin):
    await RawSocket.open(site, origin=await site.serve())
    with pytest.raises(aiohttp.WSServerHandshakeError):
        await RawSocket.open(site, origin=origin)


@pytest.mark.parametrize("size", [0, 125, 126, 65_535, 65_536])
async def test_frames_of_every_length_are_read_by_a_real_client(aiohttp_client, size):
    async def handler(request):
        socket = aiohttp.web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        request.transport.write(link.text_frame(b"x" * size))
        return socket

    app = aiohttp.web.Application()
    app.router.add_get("/", handler)
    async with (await aiohttp_client(app)).ws_connect("/") as socket:
        assert await socket.receive_str() == "x" * size
