"""An operator's mistake is put right, or named."""

import sys

import pytest

from pegbreak.common.clock import Clock
from pegbreak.common.errors import StoreError
from pegbreak.store.keys import place_key
from pegbreak.store.redis.store import RedisStore
from tests.faults.test_store_outages import CODE, ROW
from tests.support.clients import eventually
from tests.support.processes import Redis, Server
from tests.support.stores import listen

DAY = 24 * 60 * 60
WITH_CLOCK = """
import pathlib, time
right = time.time_ns
time.time_ns = lambda: right() + int(pathlib.Path("skew").read_text() or 0) * 10**9
time.time = lambda: time.time_ns() / 10**9
from pegbreak.cli import main
main()
"""


@pytest.fixture
def bare(tmp_path):
    with Redis(tmp_path / "redis") as server:
        yield server


@pytest.mark.parametrize(
    ("rule", "words"),
    [("resetchannels", "channels"), ("-publish", "channels"), ("-@scripting", "no scripts")],
)
async def test_a_redis_that_forbids_too_much_is_named_and_never_ready(site, bare, rule, words):
    await site.serve(redis_url=bare.url)
    assert (await site.get("/readyz"))[0] == 200
    bare.admin.execute_command("ACL", "SETUSER", "default", rule)
    assert (await site.get("/readyz"))[0] == 503
    with pytest.raises(StoreError, match=words):
        await RedisStore(bare.url, Clock()).open()


async def test_the_wrong_kind_of_url_is_named(redis, cluster):
    with pytest.raises(StoreError, match=r"Begin the URL with redis\+cluster://"):
        await RedisStore(cluster.nodes[1].url, Clock()).open()
    with pytest.raises(StoreError, match="Cluster mode is not enabled"):
        await RedisStore(redis.url.replace("redis", "redis+cluster"), Clock()).open()
    with pytest.raises(ValueError, match="no database but 0"):
        RedisStore(f"{cluster.url}/2", Clock())


@pytest.mark.parametrize("kind", ["redis", "cluster"])
async def test_options_in_the_url_cannot_silence_the_news(site, request, kind):
    url = f"{request.getfixturevalue(kind).url}?protocol=3&decode_responses=true"
    one, two = [await site.serve(redis_url=url) for _ in range(2)]
    maker, _, spectator = await site.table(urls=(one, one, two))
    await maker.do("code:set", code=CODE)
    await eventually(lambda: spectator.events == ["code_set"])


async def test_two_databases_do_not_hear_each_other(site, redis):
    ours, also_ours, theirs = (RedisStore(f"{redis.url}/{n}", Clock()) for n in (3, 3, 0))
    key, heard = place_key("SAME22"), {}
    for store in ours, also_ours, theirs:
        await store.open()
        site.push_async_callback(store.close)
        heard[store] = listen(store, key)
        await eventually(lambda store=store: heard[store])
    await theirs.save(key, None, b"theirs", 1)
    await ours.save(key, None, b"ours", 1)
    await eventually(lambda: len(heard[also_ours]) > 1)
    assert heard[also_ours][1:] == [("saved", b"ours")]


async def test_other_keys_do_not_count(site, bare):
    bare.admin.mset({f"other:{number}": 1 for number in range(50)})
    await site.serve(redis_url=bare.url)
    await (await site.client()).create()
    assert await site.store.count() == 1


async def test_a_process_whose_clock_is_wrong_harms_no_game_and_says_so(site, redis, tmp_path):
    (skew := tmp_path / "skew").write_text(str(8 * DAY))
    program = sys.executable, "-c", WITH_CLOCK
    wrong = await site.run(Server(tmp_path, "--redis-url", redis.url, program=program))
    right = await site.serve(redis_url=redis.url)
    maker, breaker, _ = await site.table(urls=(right, wrong.url, right), clues="auto", clock=1)
    await maker.do("code:set", code=CODE)
    await breaker.do("row:confirm", **ROW)
    assert "691200.0 s ahead of the store's" in wrong.log

    for row, seconds in enumerate([-600, 600], start=1):
        skew.write_text(str(seconds))
        await breaker.do("row:confirm", row=row, pegs=ROW["pegs"])
        await maker.sees(breaker)
        assert maker.room["phase"] == "playing"
        assert 0 < breaker.board["clock"]["left_ms"] <= 60_000
    assert "600.0 s behind" in wrong.log
