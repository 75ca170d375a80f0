"""One bad page, room or player fails alone, and `pegbreak copy` takes all the rest."""

import asyncio
import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace

from pegbreak.common.errors import StoreError
from pegbreak.common.secrets import fingerprint
from pegbreak.copying.copier import Copier
from pegbreak.rooms.rules import document
from pegbreak.store.keys import place_key
from pegbreak.store.redis.keys import redis_key
from pegbreak.store.sqlite.store import FILE_NAME, SqliteStore
from tests.support.clients import eventually
from tests.support.parties import CODE, MISS, Venue
from tests.support.processes import Redis
from tests.support.site import Site
from tests.support.table import Table
from tests.test_copy import copy

IDS = [f"R{number:05}" for number in range(1500)]
PAGE = 4096


async def fill(folder, ids=IDS):
    room = Table().room
    async with Site(folder) as site:
        await site.serve()
        saved = {each: document.encode(replace(room, id=each)) for each in ids}
        await asyncio.gather(*(site.save(each, None, saved[each], 600) for each in ids))


def zero_a_page(path, holding, *, of_a_table):
    """Return the ids that were on it."""
    data = bytearray(path.read_bytes())
    pages = (range(start, start + PAGE) for start in range(PAGE, len(data), PAGE))
    leaf = 0x0D if of_a_table else 0x0A
    page = next(
        slice(it.start, it.stop)
        for it in pages
        if data[it.start] == leaf and holding.encode() in data[it.start : it.stop]
    )
    ids = [each for each in IDS if each.encode() in data[page]]
    data[page] = bytes(PAGE)
    path.write_bytes(data)
    return ids


def ids_in(folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as database:
        assert database.execute("PRAGMA integrity_check").fetchone() == ("ok",)
        return {row[0] for row in database.execute("SELECT id FROM rooms")} & set(IDS)


async def test_a_zeroed_page_fails_only_its_rooms_and_a_copy_names_them(site, caplog):
    await fill(site.folder)
    lost = zero_a_page(site.folder / FILE_NAME, "R00700", of_a_table=True)
    await assert_a_copy_names(site.folder, lost, "before")
    maker, breaker, _ = await site.table(clues="auto")
    retrying = await site.client()
    await maker.do("code:set", code=CODE)
    for row in range(10):
        refused, _ = await asyncio.gather(
            retrying.ask("room:join", room="R00700"), breaker.do("row:confirm", row=row, pegs=MISS)
        )
        assert refused["error"]["reason"] == "room_damaged"
    assert all(each in caplog.text for each in lost)
    assert "failing" not in caplog.text

    await assert_a_copy_names(site.folder, lost, "after")


async def assert_a_copy_names(folder, lost, name):
    done = await asyncio.to_thread(copy, folder, folder / name)
    assert ids_in(folder / name) == set(IDS) - set(lost)
    assert all(each in done.stdout for each in lost)
    assert (done.returncode, "again" in done.stderr) == (int(bool(lost)), False)


async def test_a_copy_loses_nothing_to_a_zeroed_page_of_an_index(tmp_path):
    await fill(tmp_path)
    zero_a_page(tmp_path / FILE_NAME, "R00700", of_a_table=False)
    await assert_a_copy_names(tmp_path, [], "rescued")


async def test_play_goes_on_whichever_page_is_zeroed(tmp_path):
    """Each of the small tables' and indexes' pages, and the last rooms', is in every save's way."""
    await fill(tmp_path, IDS[:30])
    whole = (tmp_path / FILE_NAME).read_bytes()
    for number in range(1, len(whole) // PAGE):
        (folder := tmp_path / str(number)).mkdir()
        damaged = whole[: number * PAGE] + bytes(PAGE) + whole[(number + 1) * PAGE :]
        (folder / FILE_NAME).write_bytes(damaged)
        async with Site(folder) as site:
            player = await site.client()
            await player.create(mode="solo", clock=1)
            await player.do("row:confirm", row=0, pegs=MISS)
            await player.do("challenge:create", code=CODE, rows=[CODE])


async def test_a_backup_taken_under_play_has_every_move_from_before_it(site):
    await fill(site.folder)
    player, made = await site.client(), []
    before = await player.create(mode="solo")
    backing_up = asyncio.create_task(asyncio.to_thread(copy, site.folder, site.folder / "backup"))
    while not backing_up.done():
        made.append(await player.ask("shield:set", open=len(made) % 2 == 0))
        await site.pass_time(0.02)
    assert ((await backing_up).returncode, all(ack["ok"] for ack in made)) == (0, True)
    async with Site(site.folder / "backup") as restored:
        await (await restored.client(token=player.token)).join(before)
    assert ids_in(site.folder / "backup") == set(IDS)


async def test_a_store_that_a_copy_left_half_done_is_refused_until_it_is_finished(site):
    await fill(site.folder / "old")
    stores = [SqliteStore(it / FILE_NAME, site.clock) for it in (site.folder / "old", site.folder)]
    for store in stores:
        await store.open()
    copier = Copier(*stores)
    with pytest.raises(ZeroDivisionError):
        await copier.run(await copier.plan(), lambda _: 1 / 0)
    for store in stores:
        await store.close()

    with pytest.raises(StoreError, match="cut short"):
        await site.serve()
    await asyncio.to_thread(copy, site.folder / "old", site.folder)
    assert await (await site.client()).do("room:look", room=IDS[-1])


async def test_a_redis_key_of_the_wrong_type_is_one_damaged_room(site, tmp_path, caplog):
    redis = await site.run(Redis(tmp_path / "redis"))
    await site.serve(redis_url=redis.url)
    redis.admin.lpush(redis_key(place_key("BROKEN")), "?")
    player = await site.client()
    assert (await player.ask("room:join", room="BROKEN"))["error"]["reason"] == "room_damaged"
    await player.create()
    assert "BROKEN" in caplog.text
    done = await asyncio.to_thread(copy, redis.url, tmp_path / "rescued")
    assert {"Rooms: 1 copied", "Could not be read: BROKEN"} <= set(done.stdout.splitlines())


async def test_a_damaged_player_fails_alone(site, caplog):
    async with Site(site.folder) as first:
        venue = Venue(first, [await first.serve()])
        maker = await venue.guest()
        party_id = (await maker.go("challenge:create", code=CODE))["id"]
        ann, bob = await venue.join(maker), await venue.join(maker)
    with closing(sqlite3.connect(site.folder / FILE_NAME)) as database, database:
        database.execute(
            "UPDATE members SET document = '{' WHERE name = ?", (fingerprint(bob.token),)
        )

    venue = Venue(site, [await site.serve()])
    for guest in await venue.join(maker, ann.token), await venue.join(maker):
        await guest.play(CODE)
    await eventually(lambda: guest.standings["finished"] == guest.standings["players"] == 2)
    back = await venue.guest(bob.token)
    assert await back.reason("party:join", party=party_id) == ("unavailable", "room_damaged")
    assert f"Player p2 of party {party_id}" in caplog.text
