"""What the released servers really wrote opens whole, on every store that they had."""

import asyncio

import pytest

from tests.support.clients import eventually
from tests.support.parties import CODE, MISS, Venue, start
from tests.support.processes import Redis, Server
from tests.support.push import PushService
from tests.support.redis_cluster import RedisCluster
from tests.support.releases import FIRST, SECOND, unpack


@pytest.fixture
def redis_url(request, tmp_path):
    if request.param == "sqlite":
        yield None
    else:
        with (Redis if request.param == "redis" else RedisCluster)(tmp_path / "redis") as store:
            yield store.url


@pytest.fixture
def run_release(site, redis_url, tmp_path_factory):
    """Each release is unpacked, and so compiled, only once."""

    async def run(release, *flags):
        if not (folder := tmp_path_factory.getbasetemp() / f"server-{release}").exists():
            unpack(release, folder, "server")
        server = Server(site.folder, *flags, *(["--redis-url", redis_url] if redis_url else []))
        server.environment["PYTHONPATH"] = str(folder / "server")
        return await site.run(server)

    return run


def assert_keeps(view, old):
    """A later release may add fields, at any depth."""
    if isinstance(old, dict):
        for name in old:
            assert_keeps(view[name], old[name])
    elif isinstance(old, list):
        for item, old_item in zip(view, old, strict=True):
            assert_keeps(item, old_item)
    else:
        assert view == old


async def play_rooms(site, url, **settings):
    """Return the players of a room in its second game, and of a daily game that was given up."""
    maker, breaker, _ = await site.table(urls=[url] * 3, clues="auto", **settings)
    await maker.do("code:set", code=CODE)
    await breaker.do("row:confirm", row=0, pegs=CODE)
    for player in maker, breaker:
        await player.do("game:next")
    await breaker.do("code:set", game=2, code=CODE)
    await maker.do("row:confirm", game=2, row=0, pegs=MISS)
    await eventually(lambda: maker.room["game"] == breaker.room["game"] == 2)
    await eventually(lambda: maker.board["rows"] and breaker.board["rows"])
    daily = await site.client(url)
    await daily.enter("room:daily")
    await daily.do("game:resign")
    await eventually(lambda: daily.board["code"])
    return maker, breaker, daily


async def assert_rooms_go_on(site, url, maker, breaker, daily):
    for old in daily, breaker, maker:
        back = await site.client(url, old.token)
        assert [seat["room"] for seat in (await back.do("seat:list"))["seats"]] == [old.room["id"]]
        await back.join(old.room["id"])
        assert_keeps(back.room, old.room)
        if old is breaker:
            await back.close()
    await back.do("row:confirm", row=1, pegs=CODE)
    await eventually(lambda: len(back.room["results"]) == 2)

    returning, newcomer = await site.client(url, daily.token), await site.client(url)
    assert await returning.enter("room:daily") == daily.room["id"]
    await newcomer.enter("room:daily")
    await newcomer.do("game:resign")
    assert await eventually(lambda: newcomer.board["code"]) == daily.board["code"]


@pytest.mark.parametrize("redis_url", ["sqlite", "redis"], indirect=True)
async def test_the_first_releases_store_opens(site, redis_url, run_release):
    old = await run_release(FIRST)
    players = await play_rooms(site, old.url)
    await asyncio.to_thread(old.stop)
    await assert_rooms_go_on(site, await site.serve(redis_url=redis_url), *players)


@pytest.mark.parametrize("redis_url", ["sqlite", "redis", "cluster"], indirect=True)
async def test_the_second_releases_store_opens(site, redis_url, run_release):
    service = await site.enter_async_context(PushService())
    old = await run_release(SECOND, "--push-origin", service.origin)
    players = await play_rooms(site, old.url, pace="relaxed")
    await players[1].do("push:subscribe", subscription=(phone := service.device()).subscription)
    host, ann, bob = await Venue(site, [old.url]).party(2, clock=None)
    await start(host, ann, bob)
    await ann.play(MISS)
    await host.do("party:remove", player=bob.you["player"])
    daily_path = f"/api/daily/{players[2].room['daily']}"
    before = [await site.get(path, old.url) for path in ("/api/server", daily_path)]
    await asyncio.to_thread(old.stop)

    url = await site.serve(redis_url=redis_url, push_origins=(service.origin,))
    assert (await site.get("/api/server", url))[1]["push_key"] == before[0][1]["push_key"]
    assert await site.get(daily_path, url) == before[1]
    venue = Venue(site, [url])
    back = await venue.join(host, ann.token)
    assert back.you.items() >= ann.you.items()
    assert (await venue.join(host, bob.token, resume=True)).party["removed"]
    await back.play(CODE)
    await back.reaches("between")
    await assert_rooms_go_on(site, url, *players)
    away = await site.client(url, players[0].token)
    await away.join(players[0].room["id"])
    await away.do("game:next")
    await site.in_time(lambda: "Another game?" in phone.titles)


@pytest.mark.parametrize("redis_url", ["redis"], indirect=True)
async def test_the_last_release_and_this_one_share_a_game_during_an_upgrade(
    site, redis_url, run_release
):
    old, new = (await run_release(SECOND)).url, await site.serve(redis_url=redis_url)
    maker, breaker, spectator = await site.table(urls=(new, old, old), clues="auto")
    await maker.do("code:set", code=CODE)
    await breaker.do("row:draft", row=0, pegs=[1, None, None, None])
    await breaker.do("row:confirm", row=0, pegs=MISS)
    await maker.do("room:react", reaction="wow")
    for client in maker, spectator:
        await client.sees_presence([True, True], 1)
        await eventually(lambda it=client: it.board["rows"] and it.heard("room:reaction"))
    assert maker.heard("room:draft") == [{"board": 0, "row": 0, "pegs": [1, None, None, None]}]
