"""Seeded draws come out as they always have. Only a new place skips an id that is rude."""

import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from pegbreak.common.secrets import fingerprint
from pegbreak.parties.rules import document as party_document
from pegbreak.parties.rules.state import Party, PartySettings, Round
from pegbreak.rooms.rules import decide, document
from pegbreak.rooms.rules.daily import daily_rooms
from pegbreak.rooms.rules.state import Context

DRAWS = json.loads((Path(__file__).parents[1] / "fixtures/seeded-draws.json").read_text())
KEY = DRAWS["key"].encode()


@pytest.fixture(autouse=True)
async def known_key(site):
    site.clock.skip_to(DRAWS["day"])
    await site.serve()
    assert await site.store.secret_key(KEY) == KEY


async def test_a_daily_room_with_a_rude_id_is_still_found_but_never_made(site):
    usual, newcomer, veteran = [await site.client(token=token) for token in DRAWS["daily"]]
    ids = DRAWS["daily"]
    assert await usual.enter("room:daily") == ids[usual.token][0]
    await usual.do("row:confirm", row=0, pegs=DRAWS["code"])
    assert (await usual.do("room:daily"))["room"]["boards"][0]["ending"] == "solved"
    for _ in range(2):
        assert await newcomer.enter("room:daily") == ids[newcomer.token][1]

    owner = fingerprint(veteran.token)
    room = next(daily_rooms(KEY, DRAWS["day"], owner))
    room = decide.join(room, owner, None, Context(site.clock.now(), site.servers[0].random))
    await site.save(room.id, None, document.encode(room))
    assert await veteran.enter("room:daily") == ids[veteran.token][0]


@pytest.mark.parametrize("was_made", [False, True])
async def test_so_is_a_sequel(site, was_made):
    party_id, token, ids = DRAWS["sequel"].values()
    party = Party(party_id, 1, "party", fingerprint(token), PartySettings(rounds=1))
    stored = [replace(party, rounds=(Round((1, 2, 3, 4), 1, 2),))]
    for each in stored + [replace(party, id=ids[0], previous=party_id)] * was_made:
        await site.store.groups.save_head(each.id, None, party_document.encode_party(each), 60)
    host = await site.client(token=token)
    await host.do("party:join", party=party_id)
    assert (await host.do("party:again"))["party"]["id"] == ids[0 if was_made else 1]
