import asyncio
import signal

from tests.support.clients import eventually
from tests.support.processes import Server
from tests.support.raw import RawPoll, RawSocket


async def test_those_on_a_killed_process_go_offline_for_the_rest(site, redis, tmp_path):
    survivor = await site.serve(redis_url=redis.url)
    doomed = await site.run(Server(tmp_path, "--redis-url", redis.url))
    maker, _, _ = await site.table(urls=(survivor, doomed.url, doomed.url))
    await maker.sees_presence([True, True], 1)
    doomed.kill()
    await site.in_time(lambda: maker.presence["spectators"] == 0)
    await maker.sees_presence([True, False], 0)


async def test_sigterm_ends_cleanly_with_sockets_open_and_clients_come_back(site, tmp_path):
    server = await site.run(Server(tmp_path))
    site.url = server.url
    deaf, poll = await RawSocket.open(site), await RawPoll.open(site)
    waiting = asyncio.create_task(poll.get())
    player = await site.client()
    player.socket.reconnection, player.socket.reconnection_delay = True, 0.1
    room_id = await player.create()

    for _ in range(2):
        server.process.send_signal(signal.SIGTERM)
    assert await asyncio.to_thread(server.process.wait, 10) == 0
    assert await deaf.is_closed_by_server()
    await waiting
    await asyncio.to_thread(server.start)
    await eventually(lambda: player.socket.connected)
    await player.join(room_id)
    assert player.seat == 0
    assert "Traceback" not in server.log


async def test_an_unanswered_clue_panel_fills_itself_in_across_a_restart(site, tmp_path):
    server = await site.run(Server(tmp_path))
    maker, breaker, _ = await site.table(urls=[server.url] * 3)
    await maker.do("code:set", code=[1, 2, 3, 4])
    await breaker.do("row:confirm", row=0, pegs=[1, 1, 2, 2])
    server.kill()
    back = await site.client(await site.serve(), breaker.token)
    await back.join(maker.room["id"])
    assert back.board["phase"] == "clues"
    await site.in_time(lambda: back.events == ["clues_placed"])
    assert back.board["rows"] == [{"pegs": [1, 1, 2, 2], "exact": 1, "misplaced": 1}]
