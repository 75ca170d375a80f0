"""Claims, and moving a seat to another device."""

import json

import pytest

from tests.support.clients import eventually

SECRET = "a secret of more than 22 characters"


async def test_everyone_hears_when_an_absent_player_can_be_claimed_against(site):
    maker, breaker, spectator = await site.table()
    assert await breaker.refusal("game:claim", seat=0) == "stale"
    await maker.close()
    await spectator.sees_presence([False, True], 1)
    await site.pass_time(60)
    await eventually(lambda: spectator.presence.get("claimable") == [0])
    await breaker.do("game:claim", seat=0)
    await eventually(lambda: "claimable" not in spectator.presence)
    assert spectator.board["ending"] == "maker_absent"


async def test_each_row_starts_the_wait_for_an_idle_breaker_again(site):
    maker, breaker, _ = await site.table(clues="auto")
    await maker.do("code:set", code=[1, 2, 3, 4])
    await breaker.do("row:confirm", row=0, pegs=[1, 1, 1, 1])
    await site.pass_time(300)
    await eventually(lambda: maker.presence and maker.presence.get("claimable") == [1])

    await breaker.do("row:confirm", row=1, pegs=[2, 2, 2, 2])
    await eventually(lambda: "claimable" not in maker.presence)


async def test_a_private_link_moves_one_seat_once(site):
    maker, breaker, spectator = await site.table()
    laptop, thief = await site.client(), await site.client()
    link = {"room": maker.room["id"], "transfer": SECRET}
    await maker.do("code:set", code=[1, 2, 3, 4])
    assert await spectator.refusal("seat:offer", secret=SECRET) == "forbidden"
    await maker.do("seat:offer", secret=SECRET)
    assert await breaker.refusal("room:join", **link) == "forbidden"
    assert await thief.refusal("room:join", **{**link, "transfer": SECRET + "?"}) == "forbidden"

    for _ in range(2):
        ack = await laptop.do("room:join", **link)
        assert (ack["seat"], ack["room"]["boards"][0]["code"]) == (0, [1, 2, 3, 4])
    assert await thief.refusal("room:join", **link) == "forbidden"
    await eventually(lambda: maker.seat is None)
    assert (maker.events[-1], maker.board["code"]) == ("seat_moved", None)
    assert await maker.refusal("game:resign") == "forbidden"
    await spectator.sees_presence([True, True], 2)
    assert SECRET not in json.dumps(spectator.pushes)
    assert SECRET.encode() not in await site.load(link["room"])


async def test_an_old_link_moves_nothing(site):
    maker, _, spectator = await site.table()
    await maker.do("seat:offer", secret=SECRET)
    site.clock.skip(15 * 60)
    assert (
        await spectator.refusal("room:join", room=maker.room["id"], transfer=SECRET) == "forbidden"
    )


@pytest.mark.parametrize("processes", [1, 2])
async def test_a_reload_neither_shortens_nor_restarts_the_grace(site, redis, processes):
    urls = [await site.serve(redis_url=redis.url) for _ in range(processes)]
    maker, breaker = await site.client(), await site.client()
    room_id = await maker.create()
    await breaker.join(room_id)
    await site.pass_time(100)
    await maker.close()
    await breaker.sees_presence([False, True], 0)
    await site.pass_time(20)
    await breaker.create()

    reloaded = await site.client(urls[-1], breaker.token)
    await reloaded.join(room_id)
    await reloaded.sees_presence([False, True], 0)
    await site.pass_time(30)
    assert await reloaded.refusal("game:claim", seat=0) == "stale"
    await site.pass_time(10)

    async def claim():
        return (await reloaded.ask("game:claim", seat=0))["ok"]

    await eventually(claim, seconds=5)


async def test_a_racer_who_has_just_sat_down_elsewhere_is_dealt_in(site, redis):
    one, two = [await site.serve(redis_url=redis.url) for _ in range(2)]
    host, first, second = await site.client(one), await site.client(one), await site.client(two)
    await first.join(await host.create(mode="race"))
    await host.sees_presence([True, True, *[False] * 6], 0)
    await site.pass_time(100)
    await second.join(host.room["id"])
    await host.do("game:start")
    await eventually(lambda: host.room["boards"])
    assert len(host.room["boards"]) == 3


async def test_in_a_relaxed_room_the_first_row_does_not_wait_for_a_maker_long_gone(site):
    maker, breaker = await site.client(), await site.client()
    room = await maker.create(pace="relaxed")
    await maker.do("code:set", code=[1, 2, 3, 4])
    await maker.create()
    await breaker.join(room)
    for row in range(2):
        await breaker.do("row:confirm", row=row, pegs=[1, 1, 2, 2])
