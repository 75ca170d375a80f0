"""Another process saves the room between this one's read and its save."""

import math

from msgspec.structs import replace

from pegbreak.rooms.rules import document
from pegbreak.store.keys import PLACE
from pegbreak.store.saving import MAX_ATTEMPTS
from pegbreak.store.sqlite.store import SqliteStore

CODE = [1, 2, 3, 4]


class ContestedStore(SqliteStore):
    """A rival saves a new version just ahead of each of the next `rival_saves` saves."""

    rival_saves = lost = 0

    async def save(self, key, expected, saved, *rest):
        if key.kind == PLACE and self.lost < self.rival_saves:
            self.lost += 1
            room = document.decode(key.name, expected)
            rivals = document.encode(replace(room, version=room.version + 1))
            assert await super().save(key, expected, rivals, 60)
        return await super().save(key, expected, saved, *rest)


async def maker_against(site, rival_saves):
    await site.serve(store=ContestedStore(site.folder / "rooms.sqlite3", site.clock))
    maker, *_ = await site.table()
    site.store.rival_saves = rival_saves
    return maker


async def stored_code(site, maker):
    room_id = maker.room["id"]
    return document.decode(room_id, await site.load(room_id)).boards[0].code


async def test_a_move_is_decided_again_until_it_is_saved(site):
    maker = await maker_against(site, MAX_ATTEMPTS - 1)
    await maker.do("code:set", code=CODE)
    assert await stored_code(site, maker) == tuple(CODE)


async def test_a_move_that_loses_every_time_is_unavailable_and_can_be_sent_again(site):
    maker = await maker_against(site, math.inf)
    assert (await maker.ask("code:set", code=CODE))["error"]["reason"] == "store_unavailable"
    assert (site.store.lost, await stored_code(site, maker)) == (MAX_ATTEMPTS, None)
    site.store.rival_saves = 0
    await maker.do("code:set", code=CODE)
