import asyncio
import json
from pathlib import Path

import pytest

from pegbreak.common.errors import Refusal
from pegbreak.lobby.pairing import Waiting
from pegbreak.places.own_places import OwnPlaces, Visit
from pegbreak.store.documents import Documents
from pegbreak.store.keys import Key, key_named
from tests.support.stores import every_store, shared_stores

SAVED = json.loads((Path(__file__).parents[1] / "fixtures/cards-1.json").read_text())


async def holding_the_fixture(open_store):
    store = await open_store()
    for name, held in SAVED.items():
        await store.save(key_named(name), None, json.dumps(held).encode(), 60)
    return store


@pytest.mark.parametrize("open_store", ["sqlite", "fakeredis"], indirect=True)
async def test_documents_of_format_1_open_and_are_not_counted_as_rooms(open_store, clock):
    store = await holding_the_fixture(open_store)
    assert await OwnPlaces(store, clock, {}).of("OWNER") == [Visit("K7QM2X", 1798227053907)]
    assert (await Documents(store, "pairing", Waiting(1), 60).read("waiting")).room == "K7QM2X"
    assert await store.count() == 0
    assert {key async for key in store.all_keys()} == set(map(key_named, SAVED))
    assert 50 < await store.time_to_live(Key("pairing", "waiting")) <= 60


@shared_stores
async def test_changes_from_two_processes_all_land(open_store, room, clock):
    processes = [OwnPlaces(await open_store(), clock, {}) for _ in range(2)]
    await asyncio.gather(*(places.add(room, str(n)) for n, places in enumerate(processes * 8)))
    assert len(await processes[0].of(room)) == 16


@every_store
async def test_a_document_of_a_later_release_is_left_alone(open_store, room):
    store, later = await open_store(), b'{"format":1,"room":"A","more":1}'
    await store.save(Key("pairing", room), None, later, 60)
    with pytest.raises(Refusal, match="newer"):
        await Documents(store, "pairing", Waiting(1), 60).change(room, lambda _: Waiting(1))
    assert await store.load(Key("pairing", room)) == later
