"""How connections are kept alive, how they end, and what an idle one costs."""

import asyncio

import pytest
from aiohttp import ClientError, WSCloseCode

from pegbreak.transport import wire
from tests.support.clients import eventually
from tests.support.processes import Server
from tests.support.raw import PATH, RawPoll, RawSocket, greeting

pytestmark = pytest.mark.usefixtures("clock", "quiet_log")


async def test_compression_is_declined_and_pings_are_short(site):
    raw = await RawSocket.open(site, compress=15)
    assert not raw.socket.compress
    assert raw.handshake["pingInterval"] + raw.handshake["pingTimeout"] <= 20_000


async def test_a_socket_that_says_nothing_is_dropped(site, clock):
    talker, silent = await site.client(), await RawSocket.open(site, greet=False)
    await clock.advance(wire.GREETING_SECONDS + 1)
    assert await silent.is_closed_by_server()
    assert await talker.create()


async def test_a_token_may_come_late(site, clock, monkeypatch):
    monkeypatch.setattr(wire, "GREETING_SECONDS", 100)
    raw = await RawSocket.open(site, greet=False)
    await clock.advance(wire.PING_SECONDS + 1)
    await raw.socket.send_str(greeting())
    assert await raw.next("40")


async def test_a_phone_that_stops_answering_pings_goes_offline(site, clock):
    host, phone = await site.client(), await RawSocket.open(site)
    await phone.ask("room:join", {"room": await host.create()})
    await host.sees_presence([True, True], 0)
    await clock.advance(wire.PING_SECONDS)
    # The host's ping comes before the first answer, so its pong goes before the second question.
    for _ in range(2):
        await host.ask("no:such")
    await clock.advance(wire.PING_SECONDS + 1)
    await host.sees_presence([True, False], 0)


async def test_a_server_that_was_held_up_pings_once_before_it_drops_anyone(site, bare, clock):
    raw = await RawSocket.open(site)
    await clock.advance(wire.PING_SECONDS)
    await raw.socket.send_str('421["a"]')
    assert [await raw.next(""), await raw.next("")] == ["2", '431["a"]']
    await raw.socket.send_str("3")
    await raw.ask("b")
    await clock.advance(10 * wire.PING_SECONDS)
    assert await raw.next("") == "2"


async def test_a_client_is_not_dropped_while_its_command_keeps_its_pong_unread(site, bare, clock):
    raw, answer = await RawSocket.open(site), asyncio.Event()
    bare.on_command = lambda *_: bare.commands.append("slow") or answer.wait()
    await raw.socket.send_str('42["slow"]')
    await eventually(lambda: bare.commands)
    for _ in range(3):
        await clock.advance(wire.PING_SECONDS + 1)
    assert bare.connections
    answer.set()


async def test_a_poll_that_answers_pings_stays(site, bare, clock):
    poll = await RawPoll.open(site)
    for _ in range(3):
        await clock.advance(wire.PING_SECONDS + 1)
        assert await eventually(poll.get) == ["2"]
        await poll.post("3")


async def test_a_dropped_client_is_told_to_come_back(site, tmp_path):
    """The real command runs on uvloop, which buffers writes differently."""
    server = await site.run(Server(tmp_path))
    for greet, nonsense in ((True, "4x"), (False, "x")):
        raw = await RawSocket.open(site, greet, server.url)
        await raw.socket.send_str(nonsense)
        assert await raw.next("") is None
        assert raw.socket.close_code == WSCloseCode.GOING_AWAY


async def test_dropping_does_not_wait_for_the_client_to_agree(site, bare):
    await RawSocket.open(site)
    bare.wire.drop(bare.connections[0])
    await bare.is_empty()


async def test_what_has_gone_can_still_be_pushed_to_and_dropped(site, bare):
    await RawSocket.open(site)
    (connection,) = bare.connections
    bare.transports[0].abort()
    for _ in range(10):
        bare.wire.push([connection], "news", 1)
    await bare.is_empty()
    bare.wire.push([connection], "news", 1)
    bare.wire.drop(connection)


async def test_a_client_that_leaves_during_its_handshake_is_forgotten(site, bare):
    def on_open(request, count=bare.on_open):
        request.transport.abort()
        return count(request)

    bare.on_open = on_open
    with pytest.raises(ClientError):
        await RawSocket.open(site)
    await bare.is_empty()


@pytest.mark.parametrize("connection", ["upgrade", "keep-alive"])
async def test_half_a_websocket_handshake_is_refused_and_forgotten(bare, connection):
    headers = f"Host: a\r\nUpgrade: websocket\r\nConnection: {connection}"
    assert await bare.status_of(f"GET {PATH}websocket HTTP/1.1\r\n{headers}\r\n\r\n") == 400
    await bare.is_empty()


def tasks_running(code):
    return [task for task in asyncio.all_tasks() if code in task.get_coro().cr_code.co_filename]


async def test_shutting_down_closes_everything_first(site, bare):
    await RawSocket.open(site)
    await RawPoll.open(site)
    await bare.wire.drop_all()
    assert bare.open_count == 0
    await eventually(lambda: not tasks_running(wire.__file__))


async def test_the_library_keeps_no_task_and_no_room_for_a_connection(site, bare):
    await RawSocket.open(site)
    await RawPoll.open(site)
    assert not tasks_running("engineio")
    assert list(bare.wire.manager.rooms["/"]) == [None]
