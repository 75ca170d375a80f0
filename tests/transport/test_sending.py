"""Frames on their way out, and clients that do not take them."""

import aiohttp
import pytest

from pegbreak.transport import engine_socket
from tests.support.clients import eventually
from tests.support.raw import RawPoll, RawSocket

pytestmark = pytest.mark.usefixtures("clock", "quiet_log")


def stop_reading(site, raw):
    transport = raw.socket._response.connection.transport
    transport.pause_reading()
    site.callback(transport.abort)


async def test_a_poll_that_is_never_collected_is_dropped(site, monkeypatch):
    monkeypatch.setattr(engine_socket, "MAX_UNSENT_PACKETS", 5)
    player, poll = await site.client(), await RawPoll.open(site)
    room_id = await player.create(mode="solo")
    await poll.post(f'42["room:join",{{"room":"{room_id}","as":"spectator"}}]')
    await player.sees_presence([True], 1)
    for _ in range(6):
        await player.do("row:draft", row=0, pegs=[1, None, None, None])
    await player.sees_presence([True], 0)


async def test_a_websocket_that_is_not_read_is_dropped(site, bare, caplog):
    raw = await RawSocket.open(site)
    stop_reading(site, raw)

    async def ask_for_more():
        for _ in range(50):
            await raw.socket.send_str('421["' + "x" * 10_000 + '"]')

    with pytest.raises(ConnectionError):
        await eventually(ask_for_more)
    assert "stopped reading" in caplog.text


@pytest.mark.parametrize("kind", [RawSocket, RawPoll])
async def test_a_viewer_that_takes_no_pushes_is_dropped_once(site, bare, caplog, kind):
    raw = await kind.open(site)
    if kind is RawSocket:
        stop_reading(site, raw)
    for _ in range(2 * engine_socket.MAX_UNSENT_PACKETS):
        bare.wire.push(bare.connections, "news", "x" * 20_000)
    await bare.is_empty()
    assert caplog.text.count("stopped reading") == 1
    if kind is RawSocket:
        assert not bare.transports[0].get_write_buffer_size()


@pytest.mark.parametrize("size", [0, 125, 126, 65_535, 65_536])
async def test_frames_of_every_length_are_read_by_a_real_client(aiohttp_client, size):
    async def handler(request):
        socket = aiohttp.web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        request.transport.write(engine_socket.text_frame(b"x" * size))
        return socket

    app = aiohttp.web.Application()
    app.router.add_get("/", handler)
    async with (await aiohttp_client(app)).ws_connect("/") as socket:
        assert await socket.receive_str() == "x" * size
