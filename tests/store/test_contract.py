"""What the rooms rely on, on every store."""

import asyncio
import sqlite3

import pytest

from pegbreak.common.errors import StoreError
from pegbreak.store.base import News
from pegbreak.store.keys import OUTAGES, place_key
from pegbreak.store.redis.store import RedisStore
from pegbreak.store.sqlite.store import SqliteStore
from tests.support.clients import eventually
from tests.support.processes import Redis
from tests.support.stores import SCHEMA_1, every_store, listen, shared_stores


@every_store
async def test_a_document_comes_back_byte_for_byte(open_store, key):
    store, document = await open_store(), '{"rows":[],"name":"李\\u0000"}'.encode()
    await store.check()
    assert await store.load(key) is None
    assert await store.save(key, None, document, 60)
    assert await (await open_store()).load(key) == document


@every_store
async def test_a_save_needs_the_document_that_was_read(open_store, key):
    store = await open_store()
    assert not await store.save(key, b"never there", b"1", 60)
    assert await store.save(key, None, b"1", 60)
    assert not await store.save(key, None, b"rival", 60)
    assert await store.save(key, b"1", b"2", 60)
    assert not await store.save(key, b"1", b"rival", 60)
    assert await store.save(key, b"1", b"2", 60), "a repeat is harmless"
    assert await store.load(key) == b"2"


@every_store
async def test_a_deletion_needs_the_document_that_was_read_and_takes_its_members(open_store, key):
    store = await open_store()
    await store.groups.save_head(key.name, None, b"1", 60)
    await store.groups.save_member(key.name, b"1", "ann", None, b"1", 9)
    count = await store.count()
    assert (await store.delete(key, b"other"), await store.delete(key, b"1")) == (False, True)
    assert (await store.load(key), await store.count() < count) == (None, True)
    await store.groups.save_head(key.name, None, b"2", 60)
    assert (await store.groups.changes(key.name, 0)).members == []


@every_store
async def test_one_of_many_simultaneous_saves_wins(open_store, key):
    stores = [await open_store(), await open_store()]
    saves = [stores[n % 2].save(key, None, b"%d" % n, 60) for n in range(300)]
    won = await asyncio.gather(*saves)
    assert sum(won) == 1
    assert await stores[0].load(key) == b"%d" % won.index(True)


@every_store
async def test_rooms_are_counted_and_expire(open_store, key):
    store = await open_store()
    await store.save(key, None, b"1", 1)
    assert await store.count() >= 1

    async def is_gone():
        return await store.load(key) is None

    await eventually(is_gone)
    assert await store.save(key, None, b"another room", 60)


async def test_a_crowd_that_counts_the_rooms_checks_on_each_old_one_once(tmp_path, clock):
    with Redis(tmp_path) as redis:
        redis.admin.zadd("pegbreak:rooms", {f"OLD{number}": 1 for number in range(100)})
        await (store := RedisStore(redis.url, clock)).open()
        counts = await asyncio.gather(*(store.count() for _ in range(50)))
        await store.close()
        assert counts == [0] * 50
        assert redis.admin.info("commandstats")["cmdstat_pttl"]["calls"] == 100


@every_store
async def test_a_lists_entries_come_longest_first_and_lapse(open_store, room, clock):
    lists, name = (await open_store()).lists, f"list-{room}"
    for entry, until in ("A", clock.now() + 60_000), ("B", clock.now() + 120_000), ("C", 0):
        lists.put(name, entry, until)
    assert [entry for entry, _ in await lists.latest(name, 9)] == ["B", "A"]
    (longest,) = await lists.latest(name, 1)
    clock.skip(61)
    assert await lists.latest(name, 9) == [longest]


@every_store
async def test_every_process_gets_the_same_secret_key(open_store):
    stores = [await open_store(), await open_store()]
    (key,) = set(await asyncio.gather(*(store.secret_key() for store in stores)))
    assert len(key) == 32


@every_store
async def test_the_record_of_outages_needs_the_record_that_was_read_and_is_no_room(open_store):
    store = await open_store()
    rooms, first = await store.count(), await store.load(OUTAGES)
    assert await store.save(OUTAGES, first, b"1", None)
    assert await store.save(OUTAGES, first, b"1", None), "a repeat is harmless"
    assert not await store.save(OUTAGES, first, b"rival", None)
    assert await (await open_store()).load(OUTAGES) == b"1"
    assert await store.count() <= rooms


@shared_stores
async def test_subscribers_hear_saves_in_order_and_the_notes_of_others(open_store, key):
    sender = await open_store()
    here, there = listen(sender, key), listen(await open_store(), key)
    await eventually(lambda: here and there)

    await sender.save(place_key("OTHERS"), None, key.name.encode(), 1)
    await sender.save(key, None, b"1", 60)
    sender.publish(key, b"hello")
    await sender.save(key, b"1", b"2", 60)

    await eventually(lambda: len(there) == 4 and len(here) == 3)
    first, second = News("saved", b"1"), News("saved", b"2")
    assert there == [News("missed"), first, News("note", b"hello"), second]
    assert here == [News("missed"), first, second]


@pytest.mark.parametrize("open_store", ["fakeredis", "redis"], indirect=True)
async def test_a_lone_subscriber_is_spared_its_own_news_but_not_that_of_others(open_store, key):
    here, there = await open_store(), await open_store()
    heard = listen(here, key)
    await eventually(lambda: heard)
    await here.save(key, None, b"1", 60)
    await there.save(key, b"1", b"2", 60)
    await eventually(lambda: len(heard) > 1)
    assert heard == [News("missed"), News("saved", b"2")]


async def test_sqlite_deletes_expired_rooms(tmp_path, clock):
    store = SqliteStore(tmp_path / "rooms.sqlite3", clock)
    await store.open()
    await store.save(place_key("KEPT22"), None, b"1", 60)
    await store.save(place_key("GONE22"), None, b"1", 0)

    async def one_is_left():
        clock.skip(600)
        return await store.count() == 1

    await eventually(one_is_left)
    assert await store.load(place_key("KEPT22")) == b"1"
    await store.close()


async def test_a_file_of_schema_1_opens(tmp_path, clock):
    path, script = tmp_path / "rooms.sqlite3", SCHEMA_1.read_text()
    sqlite3.connect(path).executescript(script).connection.close()
    store = SqliteStore(path, clock)
    await store.open()
    assert (await store.load(place_key("K7QM2X")), await store.secret_key()) == (
        b"a document",
        b"k" * 32,
    )
    await store.close()


async def test_sqlite_leaves_a_newer_file_alone(tmp_path, clock):
    path = tmp_path / "rooms.sqlite3"
    sqlite3.connect(path).execute("PRAGMA user_version = 99").connection.close()
    before = path.read_bytes()
    with pytest.raises(StoreError, match="newer"):
        await SqliteStore(path, clock).open()
    assert path.read_bytes() == before
