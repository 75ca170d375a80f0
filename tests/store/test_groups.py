"""What parties and the daily comparison rely on, on every store."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

from redis import Redis as RedisClient
from redis.crc import key_slot

from pegbreak.store.base import Member
from pegbreak.store.redis.store import RedisStore
from pegbreak.store.sqlite.store import SqliteStore
from tests.support.clients import eventually
from tests.support.stores import SCHEMA_1, every_store

WITH_CROWDS = Path(__file__).parents[1] / "fixtures" / "rooms-schema-1-crowds.sql"


@every_store
async def test_a_member_is_saved_only_under_the_head_that_was_read(open_store, room):
    groups = (await open_store()).groups
    assert await groups.changes(room, 0) is None
    assert not await groups.save_member(room, b"open", "ann", None, b"1", 9)
    assert await groups.save_head(room, None, b"open", 60)
    saved = await groups.save_member(room, b"open", "ann", None, b"1", 9)
    assert not await groups.save_member(room, b"open", "ann", None, b"rival", 9)
    assert not await groups.save_head(room, b"open", b"ended", 60, revision=0)
    for _ in range(2):
        assert await groups.save_head(room, b"open", b"ended", 60, revision=saved.revision)
    assert not await groups.save_member(room, b"open", "ann", b"1", b"too late", 9)
    assert await groups.save_member(room, b"open", "ann", None, b"1", 9) == saved, "a repeat"
    assert await groups.changes(room, 0) == (b"ended", saved.revision, [saved])


@every_store
async def test_members_are_numbered_up_to_a_cap_and_read_by_revision(open_store, room):
    groups = (await open_store()).groups
    await groups.save_head(room, None, b"h", 60)
    joins = [groups.save_member(room, b"h", f"m{n}", None, b"[]", 20) for n in range(30)]
    members = [member for member in await asyncio.gather(*joins) if member]
    assert [member.number for member in members] == list(range(1, 21))
    since = (await groups.changes(room, 0)).revision
    await groups.save_member(room, b"h", "m4", b"[]", b"2", 20)
    assert (await groups.changes(room, since)).members == [Member("m4", 5, since + 1, b"2")]


@every_store
async def test_a_newcomer_takes_the_number_of_a_member_who_has_not_changed(open_store, room):
    groups = (await open_store()).groups
    await groups.save_head(room, None, b"h", 60)
    stale = await groups.save_member(room, b"h", "gone", None, b"1", 1)
    gone = await groups.save_member(room, b"h", "gone", b"1", b"2", 1)
    assert not await groups.save_member(room, b"h", "new", None, b"3", 1, (), stale)
    assert await groups.save_member(room, b"h", "new", None, b"3", 1, (), gone)
    assert (await groups.changes(room, 0)).members == [Member("new", 1, 3, b"3")]


@every_store
async def test_a_group_is_one_room_and_a_tally_is_none(open_store, room):
    store = await open_store()
    before = await store.count()
    await store.groups.save_head(room, None, b"h", 60)
    for name, value in ("ann", 2), ("bob", 2), ("ann", 1), ("cy", 0):
        await store.groups.save_member(room, b"h", name, None, b"1", 9)
        await store.tallies.enter(room, name, value, 60)
    assert await store.tallies.counts(room, 4) == [1, 0, 2, 0]
    assert 1 <= await store.count() <= before + 1


async def test_a_groups_keys_share_a_slot_and_expire_together(redis, room, clock):
    store = RedisStore(redis.url, clock)
    await store.open()
    await store.groups.save_head(room, None, b"1", 5)
    await store.groups.save_member(room, b"1", "ann", None, b"1", 9)
    await store.groups.save_head(room, b"1", b"2", 600)
    await store.close()
    with RedisClient.from_url(redis.url) as admin:
        keys = admin.keys(f"*{room}*")
        assert (len(keys), len(set(map(key_slot, keys)))) == (3, 1)
        assert all(admin.ttl(key) > 500 for key in keys)


async def test_a_file_of_the_first_release_takes_groups_and_sweeps_them(tmp_path, clock):
    path = tmp_path / "rooms.sqlite3"
    with closing(sqlite3.connect(path)) as database:
        database.executescript(SCHEMA_1.read_text())
        store = SqliteStore(path, clock)
        await store.open()
        await store.groups.save_head("GONE22", None, b"1", 60)
        assert await store.groups.save_member("GONE22", b"1", "ann", None, b"1", 9)
        await store.groups.save_head("GONE22", b"1", b"2", 0)
        await store.tallies.enter("gone", "ann", 1, 0)
        left = "SELECT name FROM members UNION SELECT name FROM tallies"
        await eventually(lambda: clock.skip(600) or not database.execute(left).fetchall())
        await store.close()


async def test_a_file_with_groups_and_tallies_opens(tmp_path, clock):
    path = tmp_path / "rooms.sqlite3"
    sqlite3.connect(path).executescript(WITH_CROWDS.read_text()).connection.close()
    store = SqliteStore(path, clock)
    await store.open()
    assert await store.groups.changes("K7QM2X", 0) == (b"head", 1, [Member("ann", 1, 1, b"member")])
    assert await store.tallies.counts("daily:2026-12-25", 3) == [0, 0, 1]
    await store.close()
