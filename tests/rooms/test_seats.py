"""A seat belongs to a token, whatever happens to connections and processes."""

import json
import re

import pytest

from tests.support.clients import eventually

CODE = [1, 2, 3, 4]


async def test_a_reload_whose_new_socket_comes_first_keeps_the_seat_online(site):
    maker, breaker, spectator = await site.table()
    reloaded = await site.client(token=breaker.token)
    await reloaded.join(maker.room["id"])
    await breaker.close()
    await spectator.close()
    await maker.sees_presence([True, True], 0)
    assert reloaded.seat == 1
    assert maker.version == reloaded.version == 2


async def test_a_row_resent_after_a_drop_counts_once(site):
    maker, breaker, _ = await site.table(clues="auto")
    await maker.do("code:set", code=CODE)
    row = {"game": 1, "row": 0, "pegs": [1, 1, 2, 2]}
    await breaker.socket.emit("row:confirm", row)
    await breaker.close()
    again = await site.client(token=breaker.token)
    await again.join(maker.room["id"])
    await again.do("row:confirm", **row)
    _, room = await site.get(f"/api/rooms/{maker.room['id']}")
    assert (room["version"], len(room["boards"][0]["rows"])) == (4, 1)


async def test_the_host_can_go_away_and_open_their_own_invite(site):
    host = await site.client()
    room_id = await host.create(name="Host")
    await host.close()
    back = await site.client(token=host.token)
    await back.join(f"{site.url}/r/{room_id}")
    assert (back.seat, back.room["phase"]) == (0, "waiting")
    assert [seat and seat["name"] for seat in back.room["seats"]] == ["Host", None]


async def test_nothing_seen_in_a_message_is_good_for_a_seat(site):
    maker, breaker, spectator = await site.table()
    await maker.do("code:set", code=CODE)
    await spectator.sees(maker)
    seen = json.dumps([maker.pushes, spectator.pushes, breaker.room])
    assert maker.token not in seen
    assert not re.search(r"[\w-]{22}", seen), "no token and no hash"
    stranger = await site.client(token=maker.socket.get_sid().ljust(22, "="))
    assert await stranger.refusal("room:join", room=maker.room["id"]) == "room_full"


async def test_a_seated_token_can_watch_without_losing_its_seat(site):
    maker, _, _ = await site.table()
    await maker.do("code:set", code=CODE)
    projector = await site.client(token=maker.token)
    await projector.join(maker.room["id"], "spectator")
    assert (projector.seat, projector.board["code"]) == (None, None)
    assert await projector.refusal("game:resign") == "forbidden"
    for _ in range(2):
        await projector.do("room:leave", room=maker.room["id"])
    _, room = await site.get(f"/api/rooms/{maker.room['id']}")
    assert all(room["seats"])


async def test_a_freed_player_no_longer_hears_what_the_seat_hears(site):
    host, maker, _ = await site.table(first_maker=1)
    await host.do("seat:free", seat=1)
    successor = await site.client()
    await successor.join(host.room["id"])
    await successor.do("code:set", code=CODE)
    await eventually(lambda: maker.board["code_set"])
    assert (maker.seat, maker.board["code"]) == (None, None)


async def test_resuming_returns_to_a_seat_but_never_takes_one(site):
    host, guest, _ = await site.table()
    await guest.enter("room:join", room=host.room["id"], resume=True)
    assert guest.seat == 1
    await host.do("seat:free", seat=1)
    await guest.enter("room:join", room=host.room["id"], resume=True)
    assert (guest.seat, guest.room["seats"][1]) == (None, None)


async def test_a_connection_is_in_one_room_at_a_time(site):
    maker, breaker, spectator = await site.table()
    await spectator.create()
    await maker.sees_presence([True, True], 0)
    await maker.do("code:set", code=CODE)
    await breaker.do("room:leave", room=maker.room["id"])
    await breaker.do("room:leave", room=maker.room["id"])
    assert await breaker.refusal("game:next") == "forbidden"
    await spectator.do("code:set", code=CODE)
    assert {update["room"]["id"] for update in spectator.heard("room:update")} == {
        spectator.room["id"]
    }


@pytest.mark.parametrize("resumes", [False, True])
async def test_a_tab_that_lost_its_seat_only_stops_watching_when_it_leaves(site, resumes):
    host, old_tab, _ = await site.table()
    room_id = host.room["id"]
    await host.do("seat:free", seat=1)
    if resumes:
        old_tab = await site.client(token=old_tab.token)
        await old_tab.enter("room:join", room=room_id, resume=True)
    new_tab = await site.client(token=old_tab.token)
    await new_tab.join(room_id)
    for _ in range(2):
        await old_tab.do("room:leave", room=room_id)
    assert (await site.get(f"/api/rooms/{room_id}"))[1]["phase"] == "playing"
