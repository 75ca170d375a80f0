"""Looking at a room before entering it, and what a seat link says and carries."""

import json

from pegbreak.config import Limits, Rate
from tests.support.clients import eventually

SECRET, OTHER_SECRET = "a" * 22, "b" * 22


async def look(client, room_id, **more):
    ack = await client.do("room:look", room=room_id, **more)
    return {key: ack[key] for key in ack.keys() - {"ok", "room"}}


def departures(client):
    events = [event for update in client.heard("room:update") for event in update["events"]]
    return [event["how"] for event in events if event["type"] == "player_left"]


async def test_a_look_takes_no_seat_spends_no_link_and_shows_no_secret(site):
    host, stranger = await site.client(), await site.client()
    room_id = await host.create()
    await host.do("code:set", code=[1, 2, 3, 4])
    await host.do("seat:offer", secret=SECRET)
    assert await look(stranger, room_id) == {"seat": None}
    assert await look(stranger, room_id, transfer=SECRET) == {"seat": None, "offered": 0}
    assert await stranger.refusal("room:react", reaction="wow") == "forbidden"
    own = await host.do("room:look", room=room_id)
    assert (own["seat"], own["room"]) == (0, (await site.get(f"/api/rooms/{room_id}"))[1])
    assert (own["room"]["version"], own["room"]["boards"][0]["code"]) == (3, None)


async def test_looks_that_miss_count_as_failed_joins(site):
    await site.serve(limits=Limits(failed_joins=Rate(1, 0.001)))
    client = await site.client()
    room_id = await client.create()
    assert await client.refusal("room:look", room="222222") == "not_found"
    assert await client.refusal("room:look", room="222222") == "rate_limited"
    assert await look(client, room_id) == {"seat": 0}


async def test_everyone_can_learn_how_a_seat_was_lost(site):
    host, guest, spectator = await site.table()
    room_id = host.room["id"]
    await host.do("seat:free", seat=1)
    assert await look(guest, room_id) == {"seat": None, "lost": "freed"}
    await guest.join(room_id)
    assert await look(guest, room_id) == {"seat": 1}
    await guest.do("game:resign")
    await host.do("game:next")
    await site.pass_time(300)
    await host.do("game:claim", seat=1)
    assert await look(guest, room_id) == {"seat": None, "lost": "claimed"}
    await guest.join(room_id)
    await guest.do("room:leave", room=room_id)
    assert await look(guest, room_id) == {"seat": None}
    await host.do("seat:computer", seat=1, strength="easy")
    await host.do("seat:free", seat=1)
    await eventually(lambda: departures(spectator) == ["freed", "claimed", "left", "freed"])


async def test_each_failure_of_a_link_names_its_cause(site):
    host, guest, stranger = await site.table()
    laptop, room_id = await site.client(), host.room["id"]

    async def why_not(client, secret):
        link = {"room": room_id, "transfer": secret}
        looked, joined = [await client.ask(name, **link) for name in ("room:look", "room:join")]
        assert (looked, joined["error"]["code"]) == (joined, "forbidden")
        return joined["error"]["reason"]

    await host.do("seat:offer", secret=OTHER_SECRET)
    await host.do("seat:offer", secret=SECRET)
    assert await why_not(stranger, OTHER_SECRET) == "offer_gone"
    assert await why_not(guest, SECRET) == "already_seated"
    await laptop.enter("room:join", room=room_id, transfer=SECRET)
    assert await look(host, room_id) == {"seat": None, "lost": "moved"}
    await laptop.do("seat:offer", secret=OTHER_SECRET)
    site.clock.skip(15 * 60)
    await laptop.do("seat:offer", secret=OTHER_SECRET, carry="this does not renew it")
    assert await why_not(stranger, SECRET) == "offer_used"
    assert await why_not(stranger, OTHER_SECRET) == "offer_expired"


async def test_what_a_link_carries_reaches_only_its_taker(site):
    host, guest, spectator = await site.table()
    laptop, link = await site.client(), {"room": host.room["id"], "transfer": SECRET}
    await host.join(link["room"], name="Ana")
    for carry in ("x" * 2001, "\ud800", 7):
        assert await host.refusal("seat:offer", secret=SECRET, carry=carry) == "invalid"
    for carry in ("x" * 2000, "my pins", None):
        await host.do("seat:offer", secret=SECRET, carry=carry)
    seen = [await laptop.do("room:look", **link)]
    for _ in range(2):
        ack = await laptop.do("room:join", name="Laptop", **link)
        assert (ack["carry"], ack["room"]["seats"][0]["name"]) == ("my pins", "Ana")
    seen += [await guest.do("room:join", **link), guest.pushes, spectator.pushes, host.pushes]
    assert "my pins" not in json.dumps(seen)


async def test_what_was_carried_is_not_stored_for_good(site):
    host, _, laptop = await site.table()
    await host.do("seat:offer", secret=SECRET, carry="my pins")
    await laptop.enter("room:join", room=host.room["id"], transfer=SECRET)
    site.clock.skip(15 * 60)
    await laptop.do("code:set", code=[1, 2, 3, 4])
    assert b"my pins" not in await site.load(host.room["id"])


async def test_a_join_is_refused_if_the_settings_are_no_longer_those_looked_at(site):
    host, guest = await site.client(), await site.client()
    room_id = await host.create()
    shown = (await guest.ask("room:look", room=room_id))["room"]["upcoming"]
    await host.do("room:configure", settings={"clock": 1})
    error = (await guest.ask("room:join", room=room_id, settings=shown))["error"]
    assert (error["code"], error["reason"]) == ("stale", "settings_changed")
    assert (await guest.ask("room:join", room=room_id, settings=shown | {"clock": 1}))["seat"] == 1
