"""Games on a real Redis Cluster, while its slots move and its primaries change."""

import asyncio
import signal

import pytest

from pegbreak.common.clock import Clock
from pegbreak.store.base import News
from pegbreak.store.keys import place_key
from pegbreak.store.redis.store import RedisStore
from tests.faults.test_store_outages import CODE, ROW, until_ok
from tests.support.clients import eventually
from tests.support.redis_cluster import RedisCluster
from tests.support.stores import listen


@pytest.fixture
def own_cluster(tmp_path):
    options = "--appendonly", "no", "--cluster-node-timeout", "1000"
    with RedisCluster(tmp_path, replicas=1, options=options) as cluster:
        yield cluster


async def two_processes(site, url, **settings):
    return [await site.serve(redis_url=url, **settings) for _ in range(2)]


async def test_rooms_and_their_news_spread_and_strangers_find_each_other(site, cluster):
    one, two = await two_processes(site, cluster.url)
    players = [await site.client((one, two)[number % 2]) for number in range(40)]
    await asyncio.gather(*(player.do("room:pair") for player in players))
    rooms = [(await player.do("seat:list"))["seats"][0]["room"] for player in players]
    assert sorted(map(rooms.count, rooms)) == [2] * 40

    host = await site.client(one)
    listed = await host.enter("room:create", listed=True)

    async def is_listed():
        return listed in [room["id"] for room in (await site.get("/api/rooms", two))[1]["rooms"]]

    await eventually(is_listed)
    # All 21 miss one of three nodes once in 1,600 runs, so one such node is let pass.
    assert sum(bool(node("KEYS", "pegbreak:room:{[^_]*")) for node in cluster.nodes) >= 2
    assert sum(bool(node("PUBSUB", "SHARDCHANNELS", "*{[^_]*")) for node in cluster.nodes) >= 2


async def test_a_room_and_a_party_play_on_while_their_slots_move(site, cluster):
    one, two = await two_processes(site, cluster.url)
    maker, breaker, spectator = await site.table(urls=(one, two, one), clues="auto")
    await maker.do("code:set", code=CODE)
    host, guest = await site.client(one), await site.client(two)
    party = (await host.do("party:create"))["party"]["id"]

    for row, name in enumerate(["Ann", "Bob"]):
        finishes = [cluster.begin_moving(each) for each in (maker.room["id"], party)]
        await breaker.do("row:confirm", row=2 * row, pegs=ROW["pegs"])
        await eventually(lambda row=row: len(spectator.board["rows"]) == 2 * row + 1, seconds=3)
        await guest.do("party:join", party=party, name=name)
        await eventually(lambda name=name: name in str(host.pushes), seconds=3)
        for finish in finishes:
            finish()
        await breaker.do("row:confirm", row=2 * row + 1, pegs=ROW["pegs"])
        await eventually(lambda row=row: len(spectator.board["rows"]) == 2 * row + 2)
        cluster.wait_until_settled()
    assert spectator.events.count("row_locked") == 4


async def test_a_process_that_only_listens_follows_a_slot_that_moves(site, cluster):
    """It sends nothing about the room, so no MOVED tells it."""
    listener, writer = (RedisStore(cluster.url, site.clock) for _ in range(2))
    for store in listener, writer:
        await store.open()
        site.push_async_callback(store.close)
    heard = listen(listener, place_key("LISTEN"))
    await eventually(lambda: heard)
    cluster.begin_moving("LISTEN")()
    cluster.wait_until_settled()
    # Well before the survey that comes with no cause.
    await eventually(lambda: heard.count(News("missed")) > 1, seconds=10)
    assert await writer.save(place_key("LISTEN"), None, b"news", 5)
    await eventually(lambda: News("saved", b"news") in heard)


@pytest.mark.parametrize("passes", range(0, 12, 2))
async def test_closing_during_a_survey_leaves_nothing_running(cluster, passes):
    before, store = asyncio.all_tasks(), RedisStore(cluster.url, Clock())
    await store.open()
    store._servers.resubscribe()
    for _ in range(passes):
        await asyncio.sleep(0)
    await store.close()
    await eventually(lambda: asyncio.all_tasks() <= before, seconds=5)


async def test_no_acknowledged_move_is_lost_to_a_failover_planned_or_not(site, own_cluster, caplog):
    cluster = own_cluster
    one, two = await two_processes(site, cluster.url, redis_wait_replicas=1)
    maker, breaker, spectator = await site.table(urls=(one, two, one), clues="auto")
    room = maker.room["id"]
    await maker.do("code:set", code=CODE)

    async def play(row):
        await until_ok(breaker, "row:confirm", row=row, pegs=ROW["pegs"])
        await eventually(lambda: len(spectator.board["rows"]) == row + 1)

    await asyncio.gather(asyncio.to_thread(cluster.fail_over, cluster.owner_of(room)), play(0))
    await asyncio.to_thread(cluster.wait_until_settled)
    await play(1)

    primary = cluster.owner_of(room)
    (replica,) = cluster.replicas_of(primary)
    replica.process.send_signal(signal.SIGSTOP)
    third = {"row": 2, "pegs": ROW["pegs"]}
    for _and_sent_again in range(2):
        assert await breaker.refusal("row:confirm", **third) == "unavailable"
    assert (await site.get("/readyz", one))[0] == 503
    replica.process.send_signal(signal.SIGCONT)
    await asyncio.to_thread(cluster.wait_until_settled)
    await play(2)

    primary.kill()
    await eventually(lambda: replica.is_primary)

    async def is_kept():
        status, view = await site.get(f"/api/rooms/{room}", one)
        return status == 200 and len(view["boards"][0]["rows"]) == 3

    await eventually(is_kept)
    await asyncio.to_thread(primary.start)
    await play(3)
    assert spectator.events.count("row_locked") == 4
    assert "Traceback" not in caplog.text


async def test_a_dead_primarys_rooms_are_charged_nothing_and_the_others_play_on(site, tmp_path):
    with RedisCluster(tmp_path) as cluster:
        await site.serve(redis_url=cluster.url)
        (record,) = {cluster.owner_of("pegbreak:logbook")}
        players = {}
        while len(players) < 2:
            player = await site.client()
            players[cluster.owner_of(await player.create(mode="solo", clock=1)) is record] = player
        (primary := cluster.owner_of(players[False].room["id"])).kill()

        uptime = site.servers[0].uptime
        await site.in_time(lambda: not uptime.knows_of(players[False].room["id"]))
        await site.pass_time(30)
        await players[True].do("row:confirm", **ROW)
        await asyncio.to_thread(primary.start)
        await site.in_time(lambda: uptime.knows_of(players[False].room["id"]))
        await eventually(lambda: players[False].version > 1)
        left = {is_up: each.board["clock"]["left_ms"] for is_up, each in players.items()}
        assert left[True] < 30_000 < 45_000 < left[False]
