import asyncio
from collections import Counter
from pathlib import Path

import pytest

from pegbreak.common.secrets import fingerprint
from pegbreak.store.keys import Key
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
    assert second.room["seats"][0]["nickname"]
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


@pytest.mark.parametrize("sets_a_code", [False, True])
async def test_one_who_keeps_leaving_meets_no_more_strangers_and_they_meet_each_other(
    site, sets_a_code
):
    leaver, met = await site.client(), []
    for _ in range(6):
        room = await leaver.enter("room:pair")
        if sets_a_code:
            await leaver.do("code:set", code=[1, 2, 3, 4])
        met.append(await (await site.client()).enter("room:pair"))
        await leaver.do("room:leave", room=room)
        met[-1] = "the leaver" if met[-1] == room else met[-1]
    assert met[:2] == ["the leaver"] * 2
    assert (met[2], met[4]) == (met[3], met[5]) != ("the leaver",) * 2


async def test_being_walked_out_on_or_cancelling_does_not_count_against_anyone(site):
    patient = await site.client()
    for _ in range(4):
        await patient.do("room:leave", room=await patient.enter("room:pair"))
        room, other = await patient.enter("room:pair"), await site.client()
        assert await other.enter("room:pair") == room
        await other.do("room:leave", room=room)


async def test_one_who_asks_and_disconnects_keeps_nobody_waiting(site, two_servers):
    for url in two_servers:
        pest, stranger = await site.client(two_servers[0]), await site.client(url)
        gone = await pest.enter("room:pair")
        await pest.close()

        async def is_taken_back(gone=gone):
            return gone.encode() not in await site.store.load(Key("pairing", "waiting"))

        await eventually(is_taken_back)
        await stranger.do("room:leave", room=await stranger.enter("room:pair"))
        assert stranger.room["id"] != gone


async def test_a_stored_leaver_is_known(site):
    stranger, leaver = await site.client(), await site.client()
    saved = (Path(__file__).parents[1] / "fixtures/paired-1.json").read_bytes()
    await site.store.save(Key("paired", fingerprint(leaver.token)), None, saved, 60)
    assert await stranger.enter("room:pair") != await leaver.enter("room:pair")


async def test_one_who_gives_up_on_a_stranger_who_sets_no_code_is_no_leaver(site):
    patient = await site.client()
    for _ in range(3):
        room = await (await site.client()).enter("room:pair")
        assert await patient.enter("room:pair") == room
        await patient.do("code:set", code=[1, 2, 3, 4])
        await site.pass_time(20)
        await patient.do("room:leave", room=room)
