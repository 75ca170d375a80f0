import asyncio

import pytest
from msgspec.structs import replace

from pegbreak.app import choose_store
from pegbreak.common.secrets import fingerprint
from pegbreak.config import NO_LIMITS, Config
from pegbreak.places.own_places import MOST_PLACES
from pegbreak.rooms.rules import document
from pegbreak.store.keys import place_key
from tests.support.clients import Client, eventually
from tests.support.processes import Redis
from tests.support.table import Table

CODE = [1, 2, 3, 4]
SECRET = "a secret of more than 22 characters"
FIELDS = ("room", "seat", "mode", "phase", "others", "your_move")


async def seats_of(client, *fields):
    seats = (await client.call("seat:list", {}))["seats"]
    return [tuple(seat[field] for field in fields or FIELDS) for seat in seats]


async def test_it_follows_the_games_on_any_server_and_shows_no_code(site, two_servers):
    fox, owl = [await site.client(url) for url in two_servers]
    phone = await site.client(two_servers[1], fox.token)
    assert await seats_of(phone) == []
    slow = await fox.create("Fox", pace="relaxed")
    await owl.join(slow, name="Owl")
    await fox.do("code:set", code=CODE)
    duel = await fox.create(mode="duel")
    assert await seats_of(phone) == [
        (duel, 0, "duel", "waiting", [], False),
        (slow, 0, "classic", "playing", ["Owl"], False),
    ]
    assert await seats_of(owl) == [(slow, 1, "classic", "playing", ["Fox"], True)]
    assert "[1, 2, 3, 4]" not in str(await owl.do("seat:list"))

    await owl.do("row:confirm", row=0, pegs=CODE)
    await owl.do("game:next")
    assert await seats_of(phone, "room", "phase", "your_move") == [
        (slow, "over", True),
        (duel, "waiting", False),
    ]


async def test_a_seat_that_was_freed_moved_left_or_expired_drops_out(site):
    host, guest, laptop = [await site.client() for _ in range(3)]
    freed = await host.create()
    await guest.join(freed)
    await host.do("seat:free", seat=1)
    moved = await guest.create()
    await guest.do("seat:offer", secret=SECRET)
    await laptop.do("room:join", room=moved, transfer=SECRET)
    await guest.do("room:leave", room=await guest.create())
    saved = await site.load(expired := await guest.create())
    await site.save(expired, saved, saved, -1)
    await guest.join(freed, "spectator")
    assert await seats_of(guest) == []
    assert await seats_of(laptop, "room") == [(moved,)]
    await guest.join(freed)
    assert await seats_of(guest, "room") == [(freed,)]


async def test_it_has_the_latest_fifty(site):
    first = await site.client()
    twins = [await site.client(token=first.token) for _ in range(5)]
    for _ in range(11):
        await asyncio.gather(*(twin.create() for twin in twins))
    assert (len(await seats_of(first)), (await first.do("seat:list"))["more"]) == (50, True)
    assert set((await seats_of(first, "room"))[:5]) == {(twin.room["id"],) for twin in twins}


async def test_a_clock_that_ran_out_unseen_is_not_your_move(site):
    player = await site.client()
    await player.create(mode="solo", clock=1)
    await eventually(lambda: player.presence)
    site.clock.drop_timers()
    await site.pass_time(61)
    assert await seats_of(player, "phase", "your_move") == [("over", False)]


async def test_parties_and_challenges_are_listed_beside_the_seats(site):
    maker, friend = await site.client(), await site.client()
    party = (await maker.do("party:create"))["party"]["id"]
    challenge = (await maker.do("challenge:create", code=CODE, name="Fox"))["party"]["id"]
    for place in (party, challenge):
        await friend.do("party:join", party=place)

    async def parties_of(client):
        listed = (await client.do("seat:list"))["parties"]
        return [(one["party"], one["host"], one["your_move"], one["finished"]) for one in listed]

    assert await parties_of(friend) == [(challenge, False, True, 0), (party, False, False, 0)]
    await friend.do("row:confirm", row=0, pegs=CODE)
    await friend.do("party:leave", party=party)
    assert await parties_of(friend) == [(challenge, False, False, 1)]
    assert await parties_of(maker) == [(challenge, True, False, 1), (party, True, False, 0)]


@pytest.mark.parametrize("in_redis", [False, True])
async def test_seats_that_an_earlier_release_gave_are_listed(site, tmp_path, in_redis):
    url = (await site.run(Redis(tmp_path / "redis"))).url if in_redis else None
    token, table = Client().token, Table(1)
    table.join(fingerprint(token))
    store = choose_store(Config(redis_url=url, data_dir=site.folder), site.clock)
    await store.open()
    await store.save(place_key("K7QM2A"), None, b"damaged", 60)
    await store.save(
        place_key("K7QM2B"), None, document.encode(replace(table.room, id="K7QM2B")), 60
    )
    await store.close()
    await site.serve(redis_url=url)
    assert await seats_of(await site.client(token=token), "room", "seat") == [("K7QM2B", 1)]


async def test_what_is_open_is_never_cut_for_what_is_finished(site):
    await site.serve(limits=NO_LIMITS)
    player, friend = await site.client(), await site.client()
    waiting = await player.create(pace="relaxed")
    await friend.join(waiting)
    challenge = (await player.do("challenge:create", code=CODE))["party"]["id"]
    for _ in range(MOST_PLACES):
        await player.create(mode="solo")
        await player.do("game:resign")
    for _ in range(10):
        await player.do("party:create", settings={"rounds": 1})
        await player.do("party:start", round=1)
        await player.do("party:end", round=1)

    listed = await player.do("seat:list")
    assert (len(listed["seats"]), listed["seats"][-1]["room"]) == (50, waiting)
    assert (len(listed["parties"]), listed["parties"][-1]["party"]) == (10, challenge)
    assert "more" not in listed
    for _ in range(10):
        await player.do("party:create")
    listed = await player.do("seat:list")
    assert (listed["parties"][-1]["party"], listed["more"]) == (challenge, True)


async def test_challenges_that_you_have_finished_give_way_to_an_open_party(site):
    maker, player = await site.client(), await site.client()
    party = (await player.do("party:create"))["party"]["id"]
    for _ in range(11):
        challenge = (await maker.do("challenge:create", code=CODE))["party"]["id"]
        await player.do("party:join", party=challenge)
        await player.do("row:confirm", row=0, pegs=CODE)
    listed = await player.do("seat:list")
    assert (listed["parties"][-1]["party"], "more" in listed) == (party, False)
