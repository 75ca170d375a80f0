"""What the rooms rely on, on every store."""

import asyncio
import sqlite3

import pytest

from pegbreak.store.base import StoreError
from pegbreak.store.redis import RedisStore
from pegbreak.store.sqlite import SqliteStore
from tests.support.clients import eventually
from tests.support.processes import Redis
from tests.support.stores import SCHEMA_1, Ears, every_store, shared_stores


@every_store
async def test_a_document_comes_back_byte_for_byte(open_store, room):
    store, document = await open_store(), '{"rows":[],"name":"李\\u0000"}'.encode()
    await store.check()
    assert await store.load(room) is None
    assert await store.save(room, None, document, 60)
    assert await (await open_store()).load(room) == document


@every_store
async def test_a_save_needs_the_document_that_was_read(open_store, room):
    store = await open_store()
    assert not await store.save(room, b"never there", b"1", 60)
    assert await store.save(room, None, b"1", 60)
    assert not await store.save(room, None, b"rival", 60)
    assert await store.save(room, b"1", b"2", 60)
    assert not await store.save(room, b"1", b"rival", 60)
    assert await store.save(room, b"1", b"2", 60), "a repeat is harmless"
    assert await store.load(room) == b"2"


@every_store
async def test_one_of_many_simultaneous_saves_wins(open_store, room):
    stores = [await open_store(), await open_store()]
    saves = [stores[n % 2].save(room, None, b"%d" % n, 60) for n in range(300)]
    won = await asyncio.gather(*saves)
    assert sum(won) == 1
    assert await stores[0].load(room) == b"%d" % won.index(True)


@every_store
async def test_rooms_are_counted_and_expire(open_store, room):
    store = await open_store()
    await store.save(room, None, b"1", 1)
    assert await store.count() >= 1

    async def is_gone():
        return await store.load(room) is None

    await eventually(is_gone)
    assert await store.save(room, None, b"another room", 60)


async def test_a_crowd_that_counts_the_rooms_checks_on_each_old_one_once(tmp_path):
    with Redis(tmp_path) as redis:
        redis.admin.zadd("pegbreak:rooms", {f"OLD{number}": 1 for number in range(100)})
        await (store := RedisStore(redis.url)).open(Ears())
        counts = await asyncio.gather(*(store.count() for _ in range(50)))
        await store.close()
        assert counts == [0] * 50
        assert redis.admin.info("commandstats")["cmdstat_pttl"]["calls"] == 100


@every_store
async def test_adverts_come_newest_first_and_lapse(open_store, room):
    store = await open_store()
    for name, ttl in ((room + "A", 1), (room + "B", 2), (room + "C", 0)):
        store.advertise(name, ttl)
    assert [name for name in await store.advertised(9) if room in name] == [room + "B", room + "A"]
    assert len(await store.advertised(1)) == 1


@every_store
async def test_every_process_gets_the_same_secret_key(open_store):
    stores = [await open_store(), await open_store()]
    (key,) = set(await asyncio.gather(*(store.secret_key() for store in stores)))
    assert len(key) == 32


@every_store
async def test_the_logbook_needs_the_record_that_was_read_and_is_no_room(open_store):
    store = await open_store()
    rooms, first = await store.count(), await store.load_record()
    assert await store.save_record(first, b"1")
    assert await store.save_record(first, b"1"), "a repeat is harmless"
    assert not await store.save_record(first, b"rival")
    assert await (await open_store()).load_record() == b"1"
    assert await store.count() <= rooms


@shared_stores
async def test_followers_hear_saves_in_order_and_the_notes_of_others(open_store, room):
    here, there = await open_store(), await open_store()
    for store in (here, there):
        store.follow(room)
        await eventually(lambda store=store: store.heard)
    await here.save("OTHERS", None, room.encode(), 1)
    await here.save(room, None, b"1", 60)
    here.send_note(room, b"hello")
    await here.save(room, b"1", b"2", 60)
    await eventually(lambda: len(there.heard) == 4 and len(here.heard) == 3)
    first, second = ("saved", room, b"1"), ("saved", room, b"2")
    assert there.heard == [("following", room), first, ("note", room, b"hello"), second]
    assert here.heard == [("following", room), first, second]


@pytest.mark.parametrize("open_store", ["fakeredis", "redis"], indirect=True)
async def test_a_lone_follower_is_spared_its_own_news_but_not_that_of_others(open_store, room):
    here, there = await open_store(), await open_store()
    here.follow(room)
    await eventually(lambda: here.heard)
    await here.save(room, None, b"1", 60)
    await there.save(room, b"1", b"2", 60)
    await eventually(lambda: len(here.heard) > 1)
    assert here.heard == [("following", room), ("saved", room, b"2")]


async def test_sqlite_deletes_expired_rooms(tmp_path):
    path = tmp_path / "rooms.sqlite3"
    store = SqliteStore(path, sweep_seconds=0.01)
    await store.open(Ears())
    await store.save("KEPT22", None, b"1", 60)
    await store.save("GONE22", None, b"1", 0)

    async def one_is_left():
        return await store.count() == 1

    await eventually(one_is_left)
    assert await store.load("KEPT22") == b"1"
    await store.close()


async def test_a_file_of_schema_1_opens(tmp_path):
    path, script = tmp_path / "rooms.sqlite3", SCHEMA_1.read_text()
    sqlite3.connect(path).executescript(script).connection.close()
    store = SqliteStore(path)
    await store.open(Ears())
    assert (await store.load("K7QM2X"), await store.secret_key()) == (b"a document", b"k" * 32)
    await store.close()


async def test_sqlite_leaves_a_newer_file_alone(tmp_path):
    path = tmp_path / "rooms.sqlite3"
    sqlite3.connect(path).execute("PRAGMA user_version = 99").connection.close()
    before = path.read_bytes()
    with pytest.raises(StoreError, match="newer"):
        await SqliteStore(path).open(Ears())
    assert path.read_bytes() == before
