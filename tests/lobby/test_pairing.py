import asyncio
from collections import Counter

from tests.support.clients import eventually


async def test_forty_at_once_through_two_servers_make_twenty_full_rooms(site, two_servers):
    crowd = [await site.client(url) for url in two_servers * 20]
    rooms = await asyncio.gather(*(one.enter("room:pair") for one in crowd))
    assert list(Counter(rooms).values()) == [2] * 20
    await eventually(lambda: all(one.room["phase"] == "playing" for one in crowd))
    assert len({(one.room["id"], one.seat) for one in crowd}) == 40
    settings = crowd[0].room["settings"]
    assert (settings["mode"], settings["clock"], settings["rules"]["pegs"]) == ("duel", 5, 4)
    for one in crowd:
        assert [seat["room"] for seat in (await one.do("seat:list"))["seats"]] == [one.room["id"]]


async def test_asking_again_is_harmless_and_nobody_meets_themselves(site, two_servers):
    first = await site.client(two_servers[0])
    room = await first.enter("room:pair", name="Fox")
    twin = await site.client(two_servers[1], first.token)
    assert [await one.enter("room:pair") for one in (first, twin)] == [room, room]
    assert twin.room["seats"][1] is None

    second = await site.client(two_servers[1])
    assert [await one.enter("room:pair") for one in (second, second, first)] == [room] * 3
    assert second.room["seats"][0]["name"] == "Fox"
    assert await second.refusal("room:pair", name="x" * 41) == "invalid"


async def test_nobody_is_paired_with_someone_who_has_gone(site, hurry):
    async def change_the_game(waiter):
        await waiter.do("room:configure", settings={"mode": "race"})

    for going in (
        lambda waiter: waiter.do("room:leave", room=waiter.room["id"]),
        lambda waiter: waiter.close(),
        lambda waiter: waiter.create(),
        change_the_game,
    ):
        waiter = await site.client()
        await waiter.enter("room:pair")
        assert (waiter.seat, waiter.room["phase"]) == (0, "waiting")
        await going(waiter)


async def test_someone_who_was_passed_over_is_paired_on_asking_again(site, hurry):
    first, second = await site.client(), await site.client()
    old = await first.enter("room:pair")
    await first.close()
    new = await second.enter("room:pair")
    back = await site.client(token=first.token)
    await back.join(old)
    assert await back.enter("room:pair") == new != old
    assert [seat["room"] for seat in (await back.do("seat:list"))["seats"]] == [new]


async def test_someone_who_settled_for_the_computer_waits_anew_on_asking_again(site):
    waiter = await site.client()
    old = await waiter.enter("room:pair")
    await waiter.do("seat:computer", seat=1, strength="easy")
    assert await waiter.enter("room:pair") != old
    assert waiter.room["seats"][1] is None
