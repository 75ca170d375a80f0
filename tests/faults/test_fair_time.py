"""Real outages of real processes are charged to nobody, and a player's own absence still is."""

import asyncio
import re
import signal
import sqlite3
from contextlib import closing

import pytest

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


@pytest.mark.parametrize("store", ["sqlite", "redis"])
async def test_ten_minutes_after_kill_9_nothing_has_moved_on(site, tmp_path, request, store):
    redis = request.getfixturevalue("own_redis") if store == "redis" else None
    server = await site.run(Server(tmp_path, *(["--redis-url", redis.url] if redis else [])))
    maker, _ = await clocked_game(site, [server.url] * 3)
    _, waiting = await clocked_game(site, [server.url] * 3)
    await waiting.do("row:confirm", row=0, pegs=MISS)
    server.kill()
    age_redis(redis) if redis else age_sqlite(tmp_path)
    await site.serve(redis_url=redis and redis.url)

    back = await site.client(token=maker.token)
    await back.join(maker.room["id"])
    assert (back.room["phase"], left_ms(back) > 50_000) == ("playing", True)
    assert await back.refusal("game:claim", seat=1) == "stale"
    _, room = await site.get(f"/api/rooms/{waiting.room['id']}")
    assert (room["boards"][0]["phase"], room["boards"][0]["rows"][0]["pegs"]) == ("clues", MISS)
    await back.do("game:resign")


async def test_a_process_that_stood_still_reads_the_record_before_it_decides(site):
    """The move comes before any of its timers, as it can after a freeze."""
    _, breaker = await clocked_game(site, [await site.serve()] * 3)
    site.clock.drop_timers()
    site.clock.skip(120)
    await breaker.do("row:confirm", row=0, pegs=CODE)
    await eventually(lambda: breaker.board["ending"] == "solved")
    assert left_ms(breaker) > 50_000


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
