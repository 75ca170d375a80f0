import asyncio
import json
from pathlib import Path

import pytest

from pegbreak.common.errors import Refusal
from pegbreak.live.places import Place, Places
from pegbreak.lobby.pairing import PairingCard
from pegbreak.store.cards import Cards
from tests.support.stores import every_store, shared_stores

SAVED = json.loads((Path(__file__).parents[1] / "fixtures/cards-1.json").read_text())


async def holding_the_fixture(open_store):
    store = await open_store()
    for card_id, card in SAVED.items():
        await store.save(card_id, None, json.dumps(card).encode(), 60)
    return store


@pytest.mark.parametrize("open_store", ["sqlite", "fakeredis"], indirect=True)
async def test_cards_of_format_1_open_and_are_not_counted_as_rooms(open_store):
    store = await holding_the_fixture(open_store)
    assert await Places(store).of("OWNER") == (Place("K7QM2X", 1798227053907),)
    assert (await Cards(store, "pairing", PairingCard(1), 60).read("waiting")).room == "K7QM2X"
    assert await store.count() == 0
    assert {card_id async for card_id in store.ids()} == set(SAVED)
    assert 50 < await store.time_to_live("_pairing:waiting") <= 60


@shared_stores
async def test_changes_from_two_processes_all_land(open_store, room):
    processes = [Places(await open_store()) for _ in range(2)]
    await asyncio.gather(*(places.enter(room, str(n)) for n, places in enumerate(processes * 8)))
    assert len(await processes[0].of(room)) == 16


@every_store
async def test_a_card_of_a_later_release_is_left_alone(open_store, room):
    store, later = await open_store(), b'{"format":1,"room":"A","more":1}'
    await store.save(f"_pairing:{room}", None, later, 60)
    with pytest.raises(Refusal, match="newer"):
        await Cards(store, "pairing", PairingCard(1), 60).change(room, lambda _: PairingCard(1))
    assert await store.load(f"_pairing:{room}") == later
