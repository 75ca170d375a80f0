"""`pegbreak copy`, between real stores."""

import asyncio
import subprocess
import sys
from itertools import pairwise

from pegbreak.copying.copier import COPIED, DIFFERENT, SAME, Copier, Outcome
from pegbreak.rooms.rules.daily import day_of
from pegbreak.store.keys import place_key
from pegbreak.store.redis.store import RedisStore
from pegbreak.store.sqlite.store import SqliteStore
from tests.support.clubs import found, play_daily, results_of
from tests.support.players import changes, game, link
from tests.support.processes import Redis
from tests.support.redis_cluster import RedisCluster
from tests.support.site import Site
from tests.test_cli import assert_one_line

CODE, MISS = [1, 2, 3, 4], [1, 1, 2, 2]


def copy(*places, cwd=None):
    command = [sys.executable, "-m", "pegbreak", "copy", *map(str, places)]
    return subprocess.run(command, capture_output=True, text=True, timeout=60, cwd=cwd)


async def test_games_go_on_from_sqlite_to_redis_to_a_cluster_and_back(tmp_path):
    first, last = tmp_path / "first", tmp_path / "last one"
    async with Site(first) as site:
        maker, breaker, _ = await site.table(clues="auto", pace="relaxed")
        await maker.do("code:set", code=CODE)
        host, *guests = [await site.client() for _ in range(4)]
        # A slow copy is an outage, which would change a party that has a clock.
        party = (await host.do("party:create", settings={"clock": None}))["party"]["id"]
        for number, guest in enumerate(guests):
            await guest.do("party:join", party=party, name=f"Guest {number}")
        await host.do("party:start", round=1)
        players = (await host.do("party:players"))["players"]
        await site.store.tallies.enter("daily:2026-01-01", "ROOM22", 4, 600)
        await guests[0].do("history:add", games=[game("kept"), game("deleted")])
        await guests[0].do("history:delete", ids=["deleted"])
        await link(guests[0], phone := await site.client())
        cursor = (await changes(phone))["next"]
        club, member = await found(site, [site.url], "Ann")
        await play_daily(site, member, day := day_of(site.clock.now()), rows=2)
        results = await results_of(member, club, day, 1)
        room, key = maker.room["id"], await site.store.secret_key()

    with Redis(tmp_path / "redis") as redis, RedisCluster(tmp_path / "cluster") as cluster:
        homes = [first, redis.url, cluster.url, last]
        for row, (old, new) in enumerate(pairwise(homes)):
            said = (await asyncio.to_thread(copy, old, new)).stdout
            assert {"Rooms: 2 copied", "Parties: 1 copied", "Clubs: 1 copied"} <= set(
                said.splitlines()
            )
            async with Site(last) as site:
                await site.serve(redis_url=None if new is last else new)
                back = await site.client(token=breaker.token)
                assert [seat["room"] for seat in (await back.do("seat:list"))["seats"]] == [room]
                await back.join(room)
                await back.do("row:confirm", row=row, pegs=MISS)
                await (back := await site.client(token=host.token)).do("party:join", party=party)
                kept = (await back.do("party:players"))["players"]
                assert [(p["player"], p["name"]) for p in kept] == [
                    (p["player"], p["name"]) for p in players
                ]
                assert (await site.get("/api/daily/2026-01-01"))[1]["solved"][3] == 1
                assert await site.store.secret_key() == key
                assert 6 < await site.store.time_to_live(place_key(party)) / 86_400 < 7.001
                assert await site.store.count() == 4
                assert (
                    await results_of(await site.client(token=member.token), club, day, 1) == results
                )
                page = await changes(await site.client(token=phone.token), cursor)
                assert (page["games"], page["deleted"]) == ([game("kept")], ["deleted"])
                assert "reset" not in page
    said = copy(first, last).stdout.splitlines()
    assert any(line.startswith("Rooms:") and "1 skipped (TO has another" in line for line in said)
    assert "Parties: 1 skipped (there already)" in said
    assert "copy to an empty store" in said[-1]


async def test_a_copy_that_was_cut_inside_a_party_is_finished_by_the_next(site, redis, tmp_path):
    source, target = (
        SqliteStore(tmp_path / "rooms.sqlite3", site.clock),
        RedisStore(f"{redis.url}/7", site.clock),
    )
    for store in source, target:
        await store.open()
        site.push_async_callback(store.close)
    head, names = b'{"party":1}', ["cy", "ann", "bob"]
    for store, arrived in (source, names), (target, names[:1]):
        await store.groups.save_head("PARTY2", None, head, 60)
        for name in arrived:
            await store.groups.save_member("PARTY2", head, name, None, name.encode(), 9)
    for store, room in (source, "NEW222"), (source, "BOTH22"), (target, "BOTH22"):
        await store.save(place_key(room), None, store.description.encode(), 60)
    await source.groups.save_member("PARTY2", head, "ann", b"ann", b"moved last", 9)

    copier = Copier(source, target)
    outcomes = await copier.run(await copier.plan(), lambda _: None)
    for outcome in ("parties", SAME), ("rooms", COPIED), ("rooms", DIFFERENT):
        assert outcomes[Outcome(*outcome)] == 1
    members = (await target.groups.changes("PARTY2", 0)).members
    assert [(each.number, each.name) for each in members] == list(enumerate(names, start=1))
    assert await target.load(place_key("BOTH22")) == target.description.encode()

    await source.groups.save_member("PARTY2", head, "bob", b"bob", b"moved since", 9)
    outcomes = await copier.run(await copier.plan(), lambda _: None)
    assert outcomes[Outcome("parties", DIFFERENT)] == 1


def test_a_wrong_place_is_named_and_nothing_is_made(tmp_path):
    assert_one_line(copy(tmp_path / "typo", tmp_path / "new"), "there is no")
    assert_one_line(copy("http://127.0.0.1", tmp_path / "new"), "FROM")
    assert list(tmp_path.iterdir()) == []
    (tmp_path / "rooms.sqlite3").touch()
    assert_one_line(copy(tmp_path, tmp_path / "new"), "is empty")
    (tmp_path / "rooms.sqlite3").write_text("not looked into")
    assert_one_line(copy(tmp_path, tmp_path / "rooms.sqlite3"), "the same store")
    for typo in "127.0.0.1:6379", "redis:/127.0.0.1":
        assert_one_line(copy(tmp_path, typo, cwd=tmp_path), "redis://")
        assert not (tmp_path / typo).exists()


def test_a_copy_from_an_unused_store_leaves_no_secret_key_behind(tmp_path):
    with Redis(tmp_path / "redis") as redis:
        assert_one_line(copy(f"{redis.url}/1", redis.url), "nothing to copy")
        assert redis.admin.keys() == []
