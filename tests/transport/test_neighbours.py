"""Limits stop the one who misbehaves, not the people behind the same address."""

import asyncio

import pytest
import socketio

from pegbreak.common.secrets import fingerprint
from pegbreak.config import NO_LIMITS, Limits, Rate
from pegbreak.parties.rules.roster import Roster
from tests.support.clients import eventually
from tests.support.parties import CODE, MISS, Venue, start
from tests.support.processes import Redis


@pytest.fixture(params=["sqlite", "redis"])
async def serve(request, site, tmp_path):
    """One server on SQLite, or two on a Redis of their own."""
    url = (await site.run(Redis(tmp_path / "redis"))).url if request.param == "redis" else None

    async def open_venue(**limits):
        settings = {"redis_url": url, "limits": Limits(**limits)}
        return Venue(site, [await site.serve(**settings) for _ in range(2 if url else 1)])

    return open_venue


async def until_refused(client, command, **arguments):
    """Return how many were carried out."""
    for done in range(1000):
        if (await client.ask(command, **arguments)).get("error", {}).get("code") == "rate_limited":
            return done
    raise AssertionError


async def test_a_guesser_is_stopped_first_and_a_code_in_use_works_whatever_they_do(site, serve):
    venue = await serve(failed_joins=Rate(60, 0.001))
    (teacher,) = await venue.party(0)
    url, party_id = venue.urls[0], teacher.party["id"]
    assert await until_refused(await site.client(url), "party:join", party="ZZZZZZ") == 30
    assert await (await site.client(url)).refusal("party:join", party="ZZZZZZ") == "not_found"

    statuses = [(await site.get("/api/rooms/ZZZZZZ", url))[0] for _ in range(21)]
    assert statuses == [404] * 20 + [429]
    assert await until_refused(await site.client(url), "party:join", party="ZZZZZZ") == 9
    for command in ("party:look", "party:join"):
        await (await site.client(url)).do(command, party=party_id)


async def test_one_token_gets_half_of_its_addresss_rooms_and_connections(site):
    await site.serve(limits=Limits(new_rooms=Rate(60, 0.001), connections_per_address=41))
    pest, classmate = await site.client(), await site.client()
    assert await until_refused(pest, "room:create") == 30
    assert await until_refused(await site.client(), "room:create") == 20
    for _ in range(19):
        await site.client(token=pest.token)
    with pytest.raises(socketio.exceptions.ConnectionError):
        await site.client(token=pest.token)
    assert await classmate.create()
    assert await (await site.client()).enter("room:daily")


async def test_in_a_full_party_those_who_are_gone_and_never_played_give_way(site, serve):
    venue = await serve(party_players=4)
    host, played, waiting, *gone = await venue.party(4)
    await start(host, played, waiting, *gone)
    await played.play(MISS)
    for guest in played, *gone:
        await guest.close()
    await eventually(lambda: sum(server.wire.connection_count for server in site.servers) == 2)

    look = await (await venue.guest()).do("party:look", party=host.party["id"])
    assert look["party"]["joinable"]
    await asyncio.gather(*(venue.join(host, name="New") for _ in range(2)))
    refused = await (await venue.guest()).reason("party:join", party=host.party["id"])
    assert refused == ("room_full", "party_full")
    players = (await host.do("party:players"))["players"]
    assert sorted(each["name"] for each in players) == ["New", "New", "Player 1", "Player 2"]
    assert all(guest.socket.connected for guest in (host, waiting))


async def test_in_a_full_store_unplayed_rooms_give_way_the_busiest_makers_first(
    site, serve, caplog
):
    venue = await serve(rooms=8)
    patient, player, present, pest = [await venue.guest() for _ in range(4)]
    invitation = await patient.create(pace="relaxed")
    game = await player.create(mode="solo")
    await player.do("row:confirm", row=0, pegs=MISS)
    lobby = (await present.go("party:create"))["id"]
    for _ in range(5):
        await pest.create(pace="relaxed")
    assert "nearly full" in caplog.text
    for guest in patient, player, pest:
        await guest.close()

    site.hurry()
    newcomers = [await venue.guest() for _ in range(6)]
    for newcomer in newcomers[:4]:
        await newcomer.create()
    assert all([await site.load(place) for place in (invitation, game, lobby)])
    for newcomer in newcomers[4:]:
        await newcomer.create()
    assert await (await venue.guest()).reason("room:create") == ("rate_limited", "server_full")
    assert all([await site.load(place) for place in (game, lobby)])


async def test_a_flood_from_one_address_gives_way_first_though_each_room_has_a_new_token(site):
    await site.serve(trusted_proxies=1, limits=Limits(rooms=30))
    teacher = await site.client()
    invitations = [await teacher.create(pace="relaxed") for _ in range(4)]
    for _ in range(40):
        flooder = await site.client(headers={"X-Forwarded-For": "10.0.0.2"})
        await flooder.create(pace="relaxed")
        await flooder.close()
    assert all([await site.load(each) for each in invitations])


async def test_a_neighbour_waits_for_one_list_of_a_token_that_asks_for_many(site):
    pest, neighbour, answered = await site.client(), await site.client(), []
    tabs = [await site.client(token=pest.token) for _ in range(15)]
    held, load = asyncio.Event(), site.store.load

    async def slowly(key):
        if key.kind == "places":
            await held.wait()
            answered.append(key.name)
        return await load(key)

    site.store.load = slowly
    lanes, asked = site.servers[0].gate.reading_many, []
    asked += [asyncio.create_task(client.do("seat:list")) for client in (*tabs, neighbour)]
    await eventually(lambda: len(lanes.of(fingerprint(pest.token))._waiters or ()) == 14)
    await eventually(lambda: lanes.of("127.0.0.1")._waiters)
    held.set()
    await asyncio.gather(*asked)
    assert answered.index(fingerprint(neighbour.token)) <= 1


async def test_play_again_makes_one_party_and_copies_nobody_yet_the_removed_stay_out(site, serve):
    venue = await serve()
    host, ann, bob = await venue.party(2, rounds=1)
    for unwanted in ann, bob:
        await host.do("party:remove", player=unwanted.you["player"])
        await start(host)
        await host.do("party:end", round=1)
        tabs, count = (
            [await venue.join(host, host.token) for _ in range(6)],
            await site.store.count(),
        )
        (made,) = {
            party["id"] for party in await asyncio.gather(*(t.go("party:again") for t in tabs))
        }
        assert await site.store.count() == count + 1
        assert (await site.store.groups.changes(made, 0)).members == []
        await host.go("party:join", party=made)
        if unwanted is ann:
            await bob.go("party:join", party=made)
    for guest in ann, bob:
        assert (await guest.do("party:look", party=made))["role"] == "removed"
        assert await guest.reason("party:join", party=made) == ("forbidden", "removed_from_party")


async def test_a_lock_touches_no_player_and_reaches_them_at_the_pace_of_standings(
    site, monkeypatch
):
    host, ann = await Venue(site, [await site.serve(limits=NO_LIMITS)]).party(1)
    await start(host, ann, code=CODE)
    await host.counts(players=1)
    monkeypatch.setattr(Roster, "put", None)
    with site.clock.standing_still():
        heard = len(ann.heard("party:update"))
        for turn in range(41):
            await host.do("party:lock", locked=turn % 2 == 0)
    await site.in_time(lambda: ann.party["version"] == host.party["version"])
    assert (ann.party["locked"], len(ann.heard("party:update")) <= heard + 2) == (True, True)


async def test_a_round_starts_while_the_addresss_other_hosts_queue_to_toggle_their_locks(site):
    venue = Venue(site, [await site.serve()])
    teacher, _ = await venue.party(1)
    pests = [(await venue.party(0))[0] for _ in range(6)]
    save, released, held = site.store.groups.save_head, asyncio.Event(), []

    async def slowly(party_id, *arguments):
        if party_id != teacher.party["id"]:
            held.append(party_id)
            await released.wait()
        return await save(party_id, *arguments)

    site.store.groups.save_head = slowly
    toggles = asyncio.gather(*(pest.do("party:lock", locked=True) for pest in pests))
    await eventually(lambda: len(held) == 4)
    starting = asyncio.create_task(teacher.do("party:start", round=1))
    await eventually(lambda: teacher.party["phase"] == "playing")
    released.set()
    await asyncio.gather(toggles, starting)
