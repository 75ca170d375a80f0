"""Who gets into a party, under which name, and who is kept out."""

import asyncio
from random import Random

from pegbreak.common.room_id import draw_room_id
from pegbreak.config import Limits, Rate
from pegbreak.places.place import Place
from tests.support.clients import eventually
from tests.support.parties import CODE, MISS, start


async def test_a_token_gets_its_place_back_and_namesakes_are_told_apart(venue):
    (host,) = await venue.party(0)
    first, second = [await venue.join(host, name="李") for _ in range(2)]
    assert ("twin" in first.you, second.you["twin"], second.you["named"]) == (False, 2, True)
    assert (await venue.join(host, second.token)).you == second.you
    assert (await venue.join(host, second.token, name="Al", resume=True)).you == second.you
    assert (await venue.join(host, resume=True)).you is None
    assert (await venue.join(host, host.token, **{"as": "spectator"})).party["host"]
    assert (await venue.join(host, first.token, name=" \x00")).you["name"] == "Player 1"
    await eventually(lambda: not first.you["named"])
    assert (await venue.join(host, second.token)).you["twin"] == 2
    assert second.standings["players"] == 2


async def names_in(host):
    players = (await host.do("party:players"))["players"]
    return {it["player"]: (it["name"], it.get("twin")) for it in players}


async def test_one_players_change_never_alters_anothers_name(venue):
    (host,) = await venue.party(0)
    bob = await venue.join(host, name="Bob")
    anas = await asyncio.gather(*(venue.join(host, name="Ana") for _ in range(2)))
    await venue.join(host, name="Ana")
    others = await names_in(host)
    assert set(others.values()) == {("Bob", None), ("Ana", None), ("Ana", 2), ("Ana", 3)}
    del others[bob.you["player"]]
    assert (await venue.join(host, bob.token, name="Ana")).you["twin"] == 4
    assert others.items() < (await names_in(host)).items()

    await venue.join(host, anas[0].token, name="Ana B")
    await host.do("party:remove", player=anas[1].you["player"])
    assert sorted((await names_in(host)).values(), key=str) == [
        ("Ana B", None),
        ("Ana", 3),
        ("Ana", 4),
    ]


async def test_names_are_fixed_in_a_locked_or_finished_party(venue):
    host, ann = await venue.party(1, rounds=1)
    await venue.join(host, ann.token, name="Ann")
    await host.do("party:lock", locked=True)
    assert (await venue.join(host, ann.token, name="Bob")).you["name"] == "Ann"
    await host.do("party:lock", locked=False)
    assert (await venue.join(host, ann.token, name="Anna")).you["name"] == "Anna"
    await host.do("party:start", round=1)
    await host.do("party:end", round=1)
    assert (await venue.join(host, ann.token, name="Bob")).you["name"] == "Anna"


async def test_a_look_changes_nothing_and_says_whose_token_it_is(venue):
    host, ann, bob = await venue.party(2)
    await host.do("party:remove", player=bob.you["player"])
    stranger = await venue.guest()
    for guest, role in (host, "host"), (ann, "player"), (bob, "removed"), (stranger, None):
        look = await guest.do("party:look", party=host.party["id"].lower())
        party = look["party"]
        assert (look["role"], party["you"], party["host"]) == (role, None, False)
        assert (party["standings"]["players"], party["joinable"]) == (1, True)
    assert await stranger.reason("game:resign") == ("forbidden", "not_in_room")


async def test_a_newcomer_joins_only_under_the_settings_that_they_name(venue):
    (host,) = await venue.party(0)
    newcomer, shown = await venue.guest(), host.party["settings"]
    other = {"party": host.party["id"], "settings": shown | {"rounds": 9}}
    assert await newcomer.reason("party:join", **other) == ("stale", "settings_changed")
    assert (await venue.join(host, settings=shown)).you


async def test_a_lock_or_the_end_keeps_out_newcomers_only(venue):
    host, ann = await venue.party(1, rounds=1)
    newcomer, party_id = await venue.guest(), host.party["id"]
    await host.do("party:lock", locked=True)
    await eventually(lambda: ann.party["locked"] and not ann.party["joinable"])
    assert await newcomer.reason("party:join", party=party_id) == ("room_full", "party_locked")
    assert (await venue.join(host, ann.token)).you
    await host.do("party:lock", locked=False)
    await start(host, ann)
    await ann.play(CODE)
    assert await newcomer.reason("party:join", party=party_id) == ("room_full", "party_over")
    assert (await venue.join(host, ann.token)).you["rank"] == 1


async def test_a_removed_player_leaves_the_standings_and_stays_out_of_the_next_party(venue):
    host, ann, bob = await venue.party(2, rounds=1)
    old_id, unwanted = host.party["id"], ann.you["player"]
    assert await host.refusal("party:again") == "stale"
    await start(host, ann, bob)
    await ann.play(CODE)
    await bob.play(MISS, CODE)
    await bob.reaches("over")
    assert await host.reason("party:remove", player="p9") == ("not_found", "no_such_player")
    for _ in range(2):
        await host.do("party:remove", player=unwanted)
    await eventually(lambda: ann.party.get("removed") and ann.you is None and bob.you["rank"] == 1)
    assert await ann.refusal("party:join", party=old_id) == "forbidden"
    assert (await ann.go("party:join", party=old_id, resume=True))["removed"]

    other_tab = await venue.join(host, host.token)
    new, same = await asyncio.gather(host.go("party:again"), other_tab.go("party:again"))
    assert old_id != new["id"] == same["id"] == (await host.go("party:again"))["id"]
    assert (new["phase"], new["settings"], new["host"]) == ("lobby", bob.party["settings"], True)
    await eventually(lambda: bob.party.get("next") == new["id"])
    assert await ann.refusal("party:join", party=new["id"]) == "forbidden"
    you = (await bob.go("party:join", party=new["id"]))["you"]
    assert (you["name"], you["points"]) == ("Player 1", 0)


async def test_nobody_waits_for_one_who_left_and_their_results_stay(venue):
    host, ann, bob = await venue.party(2, rounds=4)
    party_id = host.party["id"]
    watching = await venue.join(host, ann.token, **{"as": "spectator"})
    await start(host, ann, bob)
    for _ in range(2):
        await watching.do("party:leave", party=party_id)
    await ann.play(CODE)
    await bob.play(CODE)
    await start(host, ann, bob)
    for _ in range(2):
        await ann.do("party:leave", party=party_id)
    await bob.play(CODE)
    await start(host, bob)
    await bob.play(CODE)
    await start(host, bob)
    assert (await ann.go("party:join", party=party_id))["you"]["points"] == 12
    await ann.play(MISS)
    rounds = (await host.do("party:players"))["players"][1]["rounds"]
    assert [each and each["ending"] for each in rounds] == ["solved", "left", None, None]
    assert (rounds[2], rounds[3]["rows"]) == (None, 1)


async def test_a_rush_fills_exactly_the_places_that_there_are(open_venue):
    venue = await open_venue(limits=Limits(party_players=5, spectators=1))
    (host,) = await venue.party(0)
    party_id, guests = host.party["id"], [await venue.guest() for _ in range(12)]
    acks = await asyncio.gather(*(guest.ask("party:join", party=party_id) for guest in guests))
    admitted = [ack["party"]["you"] for ack in acks if ack["ok"]]
    assert sorted(you["number"] for you in admitted) == [1, 2, 3, 4, 5]
    assert {ack["error"]["reason"] for ack in acks if not ack["ok"]} == {"party_full"}
    await host.do("party:remove", player=admitted[0]["player"])
    assert (await venue.join(host)).you["number"] == 6
    watch = {"party": party_id, "as": "spectator"}
    await guests[0].do("party:join", **watch)
    assert await guests[2].reason("party:join", **watch) == ("room_full", "too_many_spectators")


async def test_a_connection_is_in_one_room_or_party_at_a_time(venue):
    host, ann = await venue.party(1)
    await start(host, ann)
    await ann.create(mode="solo")
    await ann.do("row:confirm", row=0, pegs=MISS)
    assert (await ann.go("party:join", party=host.party["id"]))["you"]["board"]["rows"] == []
    assert await ann.reason("room:list", listed=True) == ("forbidden", "not_in_room")


async def test_a_party_and_a_room_never_share_an_id(venue, monkeypatch):
    (host,), guest = await venue.party(0), await venue.guest()
    party_id, room_id = host.party["id"], await guest.create()
    ids = [
        draw_room_id(Random(party_id)),
        party_id,
        draw_room_id(Random(room_id)),
        room_id,
    ]
    monkeypatch.setattr(Place, "draw_id", staticmethod(lambda _: ids.pop()))
    assert (await guest.go("party:create"))["id"] != room_id
    assert await guest.create() != party_id
    assert await guest.reason("party:join", party=room_id) == ("not_found", "no_such_room")


async def test_a_partys_id_is_no_wrong_room_code(open_venue, caplog):
    venue = await open_venue(limits=Limits(failed_joins=Rate(1, 0.001)))
    host, ann = await venue.party(1)
    party_id = host.party["id"]
    for command in ("room:look", "room:join") * 2:
        assert await ann.reason(command, room=party_id) == ("not_found", "is_party")
    assert await ann.refusal("party:look", party="222222") == "not_found"
    assert await ann.refusal("party:look", party="222222") == "rate_limited"
    assert await ann.reason("room:look", room=party_id) == ("not_found", "is_party")
    assert (await ann.go("party:join", party=party_id))["you"]
    assert "cannot be opened" not in caplog.text
