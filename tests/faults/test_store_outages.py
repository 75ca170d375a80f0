"""While the store fails, commands are refused. Afterwards everything resumes by itself."""

import asyncio
import resource
import signal
from contextlib import asynccontextmanager

import pytest

from tests.support.clients import eventually
from tests.support.players import link
from tests.support.processes import Redis, Server

CODE = [1, 2, 3, 4]
ROW = {"row": 0, "pegs": [1, 1, 2, 2]}


@pytest.fixture
def own_redis(tmp_path):
    with Redis(tmp_path / "redis", "--appendonly", "yes") as server:
        yield server


@asynccontextmanager
async def killed(redis):
    redis.kill()
    yield
    await asyncio.to_thread(redis.start)


@asynccontextmanager
async def frozen(redis):
    redis.process.send_signal(signal.SIGSTOP)
    yield
    redis.process.send_signal(signal.SIGCONT)


@asynccontextmanager
async def out_of_memory(redis):
    redis.admin.config_set("maxmemory", 1)
    yield
    redis.admin.config_set("maxmemory", 0)


@asynccontextmanager
async def full_disk(server):
    """No file of the process can grow, which is what a full disk comes to."""
    before = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, before[1]))
    yield
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, before)


async def until_ok(client, command, **arguments):
    async def is_ok():
        return (await client.ask(command, **arguments))["ok"]

    await eventually(is_ok)


async def play_through(site, urls, outage):
    maker, breaker, spectator = viewers = await site.table(urls=urls, clues="auto")
    await maker.do("code:set", code=CODE)
    await breaker.sees(maker)
    async with outage:
        assert await breaker.refusal("row:confirm", **ROW) == "unavailable"
        assert (await site.get("/readyz", urls[1]))[0] == 503
        assert (await site.get("/healthz", urls[1]))[0] == 200
    await until_ok(breaker, "row:confirm", **ROW)
    await until_ok(breaker, "row:confirm", row=1, pegs=CODE)
    for viewer in viewers:
        await eventually(lambda viewer=viewer: viewer.room["phase"] == "over")
        await viewer.sees_presence([True, True], 1)
    assert spectator.events.count("row_locked") == len(spectator.board["rows"]) == 2
    assert (await site.get("/readyz", urls[1]))[0] == 200


@pytest.mark.parametrize("outage", [killed, frozen, out_of_memory])
async def test_a_game_over_two_processes_outlasts_redis_being(site, own_redis, outage, caplog):
    one, two = [await site.serve(redis_url=own_redis.url) for _ in range(2)]
    await play_through(site, (one, two, one), outage(own_redis))
    assert "The store is failing" in caplog.text
    assert "Traceback" not in caplog.text


async def test_a_game_outlasts_a_full_disk(site, tmp_path):
    server = await site.run(Server(tmp_path))
    await play_through(site, [server.url] * 3, full_disk(server))


async def test_a_write_that_landed_unacknowledged_is_still_pushed(site, own_redis):
    await site.serve(redis_url=own_redis.url)
    maker, _, spectator = await site.table()
    await maker.sees_presence([True, True], 1)
    async with frozen(own_redis):
        assert await maker.refusal("code:set", code=CODE) == "unavailable"
    await eventually(lambda: spectator.board["code_set"])


async def test_dropped_redis_connections_go_unnoticed_by_players(site, own_redis):
    one, two = [await site.serve(redis_url=own_redis.url) for _ in range(2)]
    maker, breaker, spectator = await site.table(urls=(one, two, two))
    for kind in ("normal", "pubsub"):
        own_redis.admin.client_kill_filter(_type=kind)
    await maker.do("code:set", code=CODE)
    await eventually(lambda: spectator.events == ["code_set"])
    await breaker.do("row:confirm", **ROW)
    await eventually(lambda: maker.board["phase"] == "clues")


async def test_a_process_that_missed_a_removal_finds_out_when_it_hears_again(
    site, own_redis, monkeypatch
):
    lost, laptop = [await site.client(await site.serve(redis_url=own_redis.url)) for _ in "ab"]
    await link(lost, laptop)
    devices = (await laptop.do("player:devices"))["devices"]
    [removed] = [it["device"] for it in devices if not it["this"]]
    monkeypatch.setattr(site.store, "publish", lambda *_, **__: None)
    await laptop.do("player:unlink", device=removed)
    own_redis.admin.client_kill_filter(_type="pubsub")
    await eventually(lambda: lost.heard("player:removed"))


async def test_after_a_restore_viewers_are_made_to_join_again(site, own_redis):
    await site.serve(redis_url=own_redis.url)
    maker, _, spectator = await site.table()
    (key,) = own_redis.admin.keys("pegbreak:room:{[^_]*")
    backup = own_redis.admin.get(key)
    await maker.do("code:set", code=CODE)
    own_redis.admin.set(key, backup)
    own_redis.admin.client_kill_filter(_type="pubsub")
    await eventually(lambda: not spectator.socket.connected)
    back = await site.client(token=maker.token)
    await back.join(maker.room["id"])
    assert (back.seat, back.version, back.board["code_set"]) == (0, 2, False)


async def test_a_process_that_missed_a_save_learns_of_it_from_a_presence_note(site, own_redis):
    one, two = [await site.serve(redis_url=own_redis.url) for _ in range(2)]
    maker, _, spectator = await site.table(urls=(one, one, two))
    await spectator.sees_presence([True, True], 1)
    (key,) = own_redis.admin.keys("pegbreak:room:{[^_]*")
    own_redis.admin.set(key, own_redis.admin.get(key).replace(b'"version":2', b'"version":3'))
    await maker.join(maker.room["id"])
    await eventually(lambda: spectator.version == 3)
