"""Real outages of real processes are charged to nobody, and a player's own absence still is."""

import asyncio
import re
import signal
import sqlite3
import time
from contextlib import closing

import pytest

from pegbreak.core.outage_record import SILENCE_MS
from tests.faults.test_store_outages import until_ok
from tests.support.clients import eventually
from tests.support.processes import Redis, Server

CODE, MISS = [1, 2, 3, 4], [1, 1, 2, 2]


@pytest.fixture
def own_redis(tmp_path):
    with Redis(tmp_path / "redis", "--appendonly", "yes", "--appendfsync", "always") as server:
        yield server


def earlier(saved):
    """Set every stored time back, as if ten minutes had passed."""
    return re.sub(rb"\b\d{13}\b", lambda at: b"%d" % (int(at[0]) - 600_000), saved)


def age_redis(redis, pattern="pegbreak:*"):
    for key in redis.admin.scan_iter(pattern, _type="string"):
        redis.admin.set(key, earlier(redis.admin.get(key)))


def age_sqlite(folder):
    with closing(sqlite3.connect(folder / "rooms.sqlite3")) as database, database:
        database.create_function("earlier", 1, earlier)
        database.execute("UPDATE rooms SET document = earlier(document)")
        database.execute("UPDATE members SET document = earlier(document)")
        database.execute("UPDATE server SET value = earlier(value) WHERE name = 'logbook'")


async def clocked_game(site, urls):
    maker, breaker, _ = await site.table(urls=urls, clock=1)
    await maker.do("code:set", code=CODE)
    await eventually(lambda: breaker.board["clock"]["running"])
    return maker, breaker


def left_ms(client):
    return client.board["clock"]["left_ms"]


async def seconds_pass(seconds):
    """An outage has to last, and nothing happens during it that a test could wait for."""
    until = time.monotonic() + seconds
    await eventually(lambda: time.monotonic() > until)


@pytest.mark.parametrize("store", ["sqlite", "redis"])
async def test_ten_minutes_after_kill_9_nothing_has_moved_on(site, tmp_path, own_redis, store):
    flags = ["--redis-url", own_redis.url] if store == "redis" else []
    server = await site.run(Server(tmp_path, *flags))
    maker, _ = await clocked_game(site, [server.url] * 3)
    _, waiting = await clocked_game(site, [server.url] * 3)
    await waiting.do("row:confirm", row=0, pegs=MISS)
    server.kill()
    age_redis(own_redis) if flags else age_sqlite(tmp_path)
    await asyncio.to_thread(server.start)

    back = await site.client(server.url, maker.token)
    await back.join(maker.room["id"])
    assert (back.room["phase"], left_ms(back) > 50_000) == ("playing", True)
    assert await back.refusal("game:claim", seat=1) == "stale"
    _, room = await site.get(f"/api/rooms/{waiting.room['id']}", server.url)
    assert room["boards"][0]["phase"] == "clues"


async def test_a_frozen_process_reads_the_record_before_it_decides(site, tmp_path):
    server = await site.run(Server(tmp_path))
    _, breaker = await clocked_game(site, [server.url] * 3)
    server.process.send_signal(signal.SIGSTOP)
    move = asyncio.create_task(until_ok(breaker, "row:confirm", row=0, pegs=CODE))
    await seconds_pass(SILENCE_MS / 1000 + 0.1)
    server.process.send_signal(signal.SIGCONT)
    await move
    await eventually(lambda: breaker.board["ending"] == "solved")
    assert left_ms(breaker) > 57_000


@pytest.mark.parametrize("fault", ["killed", "frozen", "full"])
async def test_every_page_gets_its_clock_back_after_redis_was(site, own_redis, fault):
    one, two = [await site.serve(redis_url=own_redis.url) for _ in range(2)]
    maker, breaker = await clocked_game(site, (one, two, one))
    begin, end = {
        "killed": (own_redis.kill, own_redis.start),
        "frozen": (
            lambda: own_redis.process.send_signal(signal.SIGSTOP),
            lambda: own_redis.process.send_signal(signal.SIGCONT),
        ),
        "full": (
            lambda: own_redis.admin.config_set("maxmemory", 1),
            lambda: own_redis.admin.config_set("maxmemory", 0),
        ),
    }[fault]
    version, started = breaker.version, site.clock.monotonic()
    begin()
    site.clock.skip(10)
    if fault == "full":
        assert (await breaker.do("room:look", room=maker.room["id"]))["room"]["version"] == version
        assert await breaker.refusal("row:confirm", row=0, pegs=MISS) == "unavailable"
    await asyncio.to_thread(end)
    await eventually(lambda: min(maker.version, breaker.version) > version)
    assert 60_000 - left_ms(breaker) < (site.clock.monotonic() - started) * 1000 - 9_000


async def test_a_clock_runs_in_an_empty_room_while_another_process_lives(site, own_redis, tmp_path):
    survivor = await site.serve(redis_url=own_redis.url)
    doomed = await site.run(Server(tmp_path, "--redis-url", own_redis.url))
    maker, _ = await clocked_game(site, [doomed.url] * 3)
    doomed.kill()
    age_redis(own_redis, "pegbreak:room:*")
    _, room = await site.get(f"/api/rooms/{maker.room['id']}", survivor)
    assert room["boards"][0]["ending"] == "out_of_time"
