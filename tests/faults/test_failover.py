"""A plain Redis with a replica, behind one address, as hosts offer it."""

import asyncio
import signal
from types import SimpleNamespace

import pytest

from pegbreak.store.keys import SECRET, place_key
from pegbreak.store.redis import replicas
from pegbreak.store.redis.keys import redis_key
from pegbreak.store.redis.replicas import MISSES
from pegbreak.store.redis.store import RedisStore
from tests.faults.test_store_outages import CODE, ROW, until_ok
from tests.support.clients import eventually
from tests.support.processes import Redis, wait_until
from tests.support.push import Device


@pytest.fixture
def pair(tmp_path):
    options = "--save", "", "--repl-diskless-sync-delay", "0"
    with Redis(tmp_path / "1", *options) as old, Redis(tmp_path / "2", *options) as new:
        follow(new, old)
        yield old, new


def follow(replica, primary):
    replica.admin.replicaof("127.0.0.1", primary.port)
    wait_until(lambda: replica.admin.info()["master_link_status"] == "up", "the snapshot")
    # Writes that the snapshot lacks may begin to flow as much as a second later.
    wait_until(lambda: primary.admin.set("ping", 1) and primary.admin.wait(1, 50), "the replica")


class Name:
    """Like a name in DNS: it leads new connections to `port`, and leaves open ones alone."""

    async def open(self, site, port):
        self.port = port
        server = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        site.callback(server.close)
        return f"redis://127.0.0.1:{server.sockets[0].getsockname()[1]}"

    async def _connect(self, *near):
        far = await asyncio.open_connection("127.0.0.1", self.port)
        await asyncio.gather(_pour(near[0], far[1]), _pour(far[0], near[1]), return_exceptions=True)


async def _pour(reader, writer):
    try:
        while data := await reader.read(65536):
            writer.write(data)
    finally:
        writer.close()


async def test_play_resumes_when_the_old_primary_stays_up_as_a_replica(site, pair):
    old, new = pair
    url = await (name := Name()).open(site, old.port)
    one, two = [await site.serve(redis_url=url, redis_wait_replicas=1) for _ in range(2)]
    maker, breaker, spectator = await site.table(urls=(one, two, one), clues="auto")
    await maker.do("code:set", code=CODE)

    new.admin.replicaof("no", "one")
    await asyncio.to_thread(follow, old, new)
    name.port = new.port

    await until_ok(breaker, "row:confirm", **ROW)
    await eventually(lambda: spectator.events.count("row_locked") == 1)
    await eventually(lambda: not old.admin.pubsub_channels())
    await breaker.do("row:confirm", row=1, pegs=CODE)
    await eventually(lambda: spectator.room["phase"] == "over")


@pytest.mark.parametrize(("key", "ttl"), [(place_key("WAITED"), 60), (SECRET, None)])
async def test_waiting_writes_since_redis_counts_only_a_connections_own_writes(
    site, pair, key, ttl
):
    primary, _ = pair
    await (store := RedisStore(primary.url, site.clock, wait_replicas=1)).open()
    site.push_async_callback(store.close)
    primary.admin.set(redis_key(key), b"saved", ex=ttl)
    before = primary.admin.info()["rdb_changes_since_last_save"]
    await store.wait_for_replicas(key)
    assert primary.admin.info()["rdb_changes_since_last_save"] > before


async def test_a_command_that_is_sent_again_waits_for_the_replica_too(site, pair):
    primary, replica = pair
    one, two = [await site.serve(redis_url=primary.url, redis_wait_replicas=1) for _ in range(2)]
    maker, breaker, _ = await site.table(urls=(one, one, one), clues="auto")
    await maker.do("code:set", code=CODE)
    elsewhere = await site.client(two, token=breaker.token)
    await elsewhere.join(maker.room["id"])
    host, guest = await site.client(one), await site.client(one)
    party = (await host.do("party:create"))["party"]["id"]
    await guest.do("party:join", party=party)
    await host.do("party:start", round=1)
    leaver = await site.client(two)
    left = await leaver.create(mode="solo")

    replica.process.send_signal(signal.SIGSTOP)
    for players in (breaker, guest), (elsewhere, guest):
        refusals = [player.refusal("row:confirm", game=1, **ROW) for player in players]
        refusals.append(leaver.refusal("room:leave", room=left))
        assert await asyncio.gather(*refusals) == ["unavailable"] * 3
        await eventually(lambda: leaver.seat is None)
    assert (await site.get(f"/api/rooms/{maker.room['id']}", two))[0] == 200
    replica.process.send_signal(signal.SIGCONT)
    for player in elsewhere, guest:
        await until_ok(player, "row:confirm", game=1, **ROW)


async def test_so_do_pairing_and_subscribing(site, pair):
    primary, replica = pair
    origin = "http://127.0.0.1"
    await site.serve(redis_url=primary.url, redis_wait_replicas=1, push_origins=(origin,))
    waiter, stranger, subscriber = [await site.client() for _ in range(3)]
    await waiter.do("room:pair")
    device = Device(f"{origin}/unused")

    replica.process.send_signal(signal.SIGSTOP)
    for _ in range(2):
        refusals = await asyncio.gather(
            stranger.refusal("room:pair"),
            subscriber.refusal("push:subscribe", subscription=device.subscription),
        )
        assert refusals == ["unavailable"] * 2
    replica.process.send_signal(signal.SIGCONT)
    await until_ok(stranger, "room:pair")


async def test_by_default_a_save_waits_for_a_replica_but_not_for_long(site, pair, caplog):
    primary, replica = pair
    await site.serve(redis_url=primary.url)
    maker, breaker, _ = await site.table(clues="auto")
    await maker.do("code:set", code=CODE)
    assert b'"code"' in replica.admin.get(redis_key(place_key(maker.room["id"])))

    replica.process.send_signal(signal.SIGSTOP)
    acks = [(await breaker.ask("row:confirm", **ROW))["ok"] for _ in range(MISSES + 1)]
    assert (acks[0], acks[-1]) == (False, True)
    assert "No replica of Redis is keeping up" in caplog.text


def test_a_replica_that_keeps_missing_is_tried_ever_more_rarely(monkeypatch):
    now = 0
    monkeypatch.setattr(replicas, "time", SimpleNamespace(monotonic=lambda: now))
    wanted, tried_at = replicas.Replicas(None), []
    for now in range(40):
        if wanted.needs_a_look:
            wanted.see(b"slave0:ip=127.0.0.1,port=1,state=online,offset=9,lag=0")
        while wanted.count:
            wanted.on_wait(was_enough=False)
            tried_at.append(now)
    assert sorted(set(tried_at)) == [0, 5, 15, 35]
