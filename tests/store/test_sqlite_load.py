"""However much the SQLite file holds, each step is small, and none waits on the event loop."""

import asyncio
import sqlite3
import threading
import time
from contextlib import closing

import pytest

from pegbreak.common.errors import StoreError
from pegbreak.store import batcher
from pegbreak.store.keys import Key, place_key
from pegbreak.store.sqlite.store import SqliteStore
from tests.support.clients import eventually

MANY = 5_000


@pytest.fixture
async def reopen(tmp_path, clock):
    """Open a store on a file with many rooms and daily results, which last so many seconds."""
    path, stores = tmp_path / "rooms.sqlite3", []

    async def open_one(seconds):
        await (empty := SqliteStore(path, clock)).open()
        await empty.close()
        rows = [(f"{number:06}", time.time() + seconds) for number in range(MANY)]
        with closing(sqlite3.connect(path)) as database, database:
            database.executemany("INSERT INTO rooms VALUES (?, 'room', ?)", rows)
            database.executemany("INSERT INTO tallies VALUES ('day', ?, 1, ?)", rows)
        stores.append(store := SqliteStore(path, clock))
        await store.open()
        return store

    yield open_one
    await stores[0].close()


async def test_saves_go_in_between_while_many_rooms_expire(reopen):
    store = await reopen(-1)
    for expected, document in (None, b"1"), (b"1", b"2"):
        assert await store.save(place_key("NEW222"), expected, document, 60)
    assert await store.count() > MANY / 2

    async def is_swept():
        return (await store.count(), await store.tallies.counts("day", 2)) == (1, [0, 0])

    await eventually(is_swept)


async def test_counting_reads_no_rows_and_needs_no_thread(reopen):
    store = await reopen(60)
    await store.save(Key("other"), None, b"1", 60)
    await store.groups.save_head("PARTY2", None, b"1", 60)
    for name in ("new", "new", "000000"):
        await store.tallies.enter("day", name, 0, 60)
    steps = []
    store._file._database.set_progress_handler(lambda: steps.append(threading.get_ident()), 1)
    assert (await store.count(), await store.tallies.counts("day", 2)) == (MANY + 1, [1, MANY])
    assert len(steps) < MANY / 10
    assert set(steps) == {threading.get_ident()}


async def test_another_programs_lock_is_waited_for_while_the_loop_runs(reopen, tmp_path):
    store = await reopen(60)
    with closing(sqlite3.connect(tmp_path / "rooms.sqlite3")) as other:
        other.execute("BEGIN IMMEDIATE")
        asyncio.get_running_loop().call_later(0.05, other.rollback)
        assert await store.save(place_key("NEW222"), None, b"1", 60)


async def test_a_commit_reaches_the_drive_on_a_mac_too(reopen):
    database = (await reopen(60))._file._database
    for pragma, value in ("synchronous", 2), ("fullfsync", 1), ("checkpoint_fullfsync", 1):
        assert database.execute(f"PRAGMA {pragma}").fetchone() == (value,)


async def test_a_commit_that_outlasts_its_batch_is_not_disturbed(reopen, monkeypatch):
    store = await reopen(60)
    await store.check()
    disk, commit = threading.Event(), store._file._commit
    with monkeypatch.context() as slow:
        slow.setattr(batcher, "PATIENCE", 0.1)
        slow.setattr(batcher, "REST", 0)
        slow.setattr(store._file, "_commit", lambda: disk.wait(30) and commit())
        for room_id in ("SLOW22", "NEXT22"):
            with pytest.raises(StoreError, match="in time"):
                await store.save(place_key(room_id), None, b"1", 60)
    disk.set()
    assert (await store.load(place_key("SLOW22")), await store.load(place_key("NEXT22"))) == (
        b"1",
        None,
    )


async def test_closing_waits_for_a_commit_that_outlasts_its_batch(clock, monkeypatch, tmp_path):
    await (store := SqliteStore(tmp_path / "rooms.sqlite3", clock)).open()
    await store.check()
    disk, commit = threading.Event(), store._file._commit
    with monkeypatch.context() as slow:
        slow.setattr(batcher, "PATIENCE", 0.1)
        slow.setattr(store._file, "_commit", lambda: disk.wait(30) and commit())
        with pytest.raises(StoreError, match="in time"):
            await store.save(place_key("SLOW22"), None, b"1", 60)
    asyncio.get_running_loop().call_soon(disk.set)
    await store.close()
    with closing(sqlite3.connect(tmp_path / "rooms.sqlite3")) as database:
        assert database.execute("SELECT count(*) FROM rooms").fetchone() == (1,)
