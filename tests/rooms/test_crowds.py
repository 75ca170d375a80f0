"""Races, clocks, the room list and reactions, over real sockets."""

import asyncio
import re

import pytest

from pegbreak.config import Limits, Rate
from pegbreak.rooms import listing
from tests.support.clients import eventually


async def test_eight_players_confirming_at_once_through_two_processes_all_succeed(site, redis):
    urls = [await site.serve(redis_url=redis.url) for _ in range(2)]
    host, *others = players = [await site.client(urls[n % 2]) for n in range(8)]
    room_id = await host.create(mode="race", rules={"pegs": 6, "colors": 9, "repeats": False})
    await asyncio.gather(*(player.join(room_id) for player in others))
    assert await (await site.client()).refusal("room:join", room=room_id) == "room_full"
    await host.do("game:start")
    for row in range(12):
        await asyncio.gather(*(p.do("row:confirm", row=row, pegs=[1] * 6) for p in players))
    for player in players:
        await eventually(lambda player=player: player.room["phase"] == "over")
        assert player.events.count("row_locked") == 8 * 12


async def test_the_server_ends_a_board_when_its_clock_runs_out(site):
    player = await site.client()
    await player.create(mode="solo", clock=1)
    await site.pass_time(60)
    await eventually(lambda: player.board["ending"] == "out_of_time")


async def test_a_clock_that_ran_out_while_no_server_had_the_room_has_run_out(site):
    player = await site.client()
    room_id = await player.create(mode="solo", clock=1)
    await player.create()
    saved = await site.load(room_id)
    earlier = re.sub(rb'(?<="since":)\d{13}', lambda at: b"%d" % (int(at[0]) - 60_000), saved)
    await site.save(room_id, saved, earlier)
    back = await site.client(await site.serve(), player.token)
    await back.join(room_id)
    assert back.board["ending"] == "out_of_time"


async def test_a_connection_follows_its_seat_when_the_mode_changes(site):
    host, _, third = await site.table(mode="race")
    await third.join(host.room["id"])
    await host.do("seat:free", seat=1)
    await host.do("room:configure", settings={"mode": "duel"})
    await third.sees_presence([True, True], 1)
    await third.do("code:set", code=[1, 2, 3, 4])
    await eventually(lambda: (third.seat, third.board["code"]) == (1, [1, 2, 3, 4]))


@pytest.mark.parametrize("store", ["sqlite", "redis"])
async def test_a_room_is_listed_only_by_choice_and_without_names(site, request, store):
    await site.serve(redis_url=request.getfixturevalue("redis").url if store == "redis" else None)
    host, hidden = await site.client(), await site.client()
    room_id = await host.create(name="Secret Name", mode="race", clock=3)
    await hidden.create()

    async def listed():
        site.clock.skip(listing.FRESH_SECONDS)
        rooms = (await site.get("/api/rooms"))[1]["rooms"]
        return [room for room in rooms if room["id"] in (room_id, hidden.room["id"])]

    assert await listed() == []
    await host.do("room:list", listed=True)
    summary = {"id": room_id, "phase": "waiting", "players": 1, "seats": 8, "joinable": True}
    assert await eventually(listed) == [{**summary, "settings": host.room["settings"]}]
    await host.do("room:list", listed=False)
    assert await listed() == []


@pytest.mark.parametrize("store", ["sqlite", "redis"])
async def test_rooms_that_were_listed_and_dropped_push_no_other_off(site, request, store):
    redis_url = f"{request.getfixturevalue('redis').url}/9" if store == "redis" else None
    await site.serve(redis_url=redis_url, limits=Limits(commands=Rate(1_000, 50)))
    host, pest = await site.client(), await site.client()
    room_id = await host.enter("room:create", listed=True)
    for listed in (False, True):
        await host.do("room:list", listed=listed)
    for number in range(2 * listing.MAX_LISTED):
        await pest.create()
        await pest.do("room:list", listed=True)
        if number % 2:
            await pest.do("room:list", listed=False)
    assert [room["id"] for room in (await site.get("/api/rooms"))[1]["rooms"]] == [room_id]


async def test_one_address_gets_only_the_places_on_the_list_that_others_leave(site):
    await site.serve(trusted_proxies=1)
    room_id = await (host := await site.client()).enter("room:create", listed=True)
    await eventually(lambda: host.presence)
    school = {"X-Forwarded-For": "10.0.0.2"}
    pupils = [await site.client(headers=school) for _ in range(listing.MAX_LISTED)]
    for pupil in pupils:
        await pupil.do("room:create", listed=True)
    # A new room is entered just after its first presence is pushed.
    await eventually(lambda: all(pupil.presence for pupil in pupils))
    listed = [room["id"] for room in (await site.get("/api/rooms"))[1]["rooms"]]
    assert room_id in listed
    assert len(listed) == listing.MAX_LISTED


async def test_a_room_drops_off_the_list_when_its_players_have_gone(site):
    host = await site.client()
    await host.do("room:create", listed=True)

    async def count_is(count):
        return len((await site.get("/api/rooms"))[1]["rooms"]) == count

    await site.in_time(lambda: count_is(1))
    await host.close()
    await site.in_time(lambda: count_is(0))


async def test_a_listed_room_is_renewed_for_as_long_as_a_player_waits(site):
    room_id = await (await site.client()).enter("room:create", listed=True)
    await site.pass_time(5 * listing.ENTRY_MS / 1000)
    assert await listed_ids(site) == [room_id]


@pytest.mark.parametrize("store", ["sqlite", "redis"])
async def test_a_relaxed_room_stays_listed_while_its_seat_is_free(site, request, store):
    redis_url = f"{request.getfixturevalue('redis').url}/8" if store == "redis" else None
    await site.serve(redis_url=redis_url)
    host, guest = await site.client(), await site.client()
    room_id = await host.enter("room:create", listed=True, settings={"pace": "relaxed"})
    await eventually(lambda: host.presence)
    await host.close()
    site.clock.skip(2 * 24 * 3600)
    assert await listed_ids(site, await site.serve(redis_url=redis_url)) == [room_id]

    await guest.join(room_id)
    await guest.create()
    assert await listed_ids(site) == []
    await guest.do("room:leave", room=room_id)
    assert await listed_ids(site) == [room_id]
    host = await site.client(token=host.token)
    await host.join(room_id)
    await host.do("room:list", listed=False)
    assert await listed_ids(site) == []


async def test_one_addresss_relaxed_rooms_push_no_other_off(site):
    await site.serve(trusted_proxies=1)
    host, pest = await site.client(), await site.client(headers={"X-Forwarded-For": "10.0.0.2"})
    for maker in (host, *[pest] * (listing.MAX_LISTED + 5)):
        maker.presence = None
        await maker.enter("room:create", listed=True, settings={"pace": "relaxed"})
        await site.in_time(lambda maker=maker: maker.presence)
    await host.close()
    await site.pass_time(listing.ENTRY_MS / 1000)
    listed = await listed_ids(site)
    assert (host.room["id"] in listed, len(listed)) == (True, listing.MAX_LISTED)


async def listed_ids(site, url=None):
    site.clock.skip(listing.FRESH_SECONDS)
    return [room["id"] for room in (await site.get("/api/rooms", url))[1]["rooms"]]


async def test_reactions_are_fixed_and_rate_limited(site):
    await site.serve(limits=Limits(reactions=Rate(2, 0.001)))
    maker, breaker, spectator = await site.table()
    assert await maker.refusal("room:react", reaction="free text") == "invalid"
    assert await (await site.client()).refusal("room:react", reaction="wow") == "forbidden"
    for client in (maker, maker, spectator):
        await client.do("room:react", reaction="clap")
    assert await maker.refusal("room:react", reaction="clap") == "rate_limited"
    await eventually(lambda: len(breaker.heard("room:reaction")) == 3)
    assert [push["seat"] for push in breaker.heard("room:reaction")] == [0, 0, None]
    assert breaker.version == 2


async def test_spectators_reactions_are_thinned_out_and_players_are_not(site):
    maker, breaker, spectator = await site.table()
    another = await site.client()
    await another.join(maker.room["id"], "spectator")
    with site.clock.standing_still():
        for client, reaction in ((spectator, "clap"), (another, "oops"), (maker, "think")):
            await client.do("room:react", reaction=reaction)
    site.clock.skip(0.25)
    await another.do("room:react", reaction="wow")

    def heard():
        return [push["reaction"] for push in breaker.heard("room:reaction")]

    await eventually(lambda: "wow" in heard())
    assert heard() == ["clap", "think", "wow"]
