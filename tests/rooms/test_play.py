"""Whole games over real sockets."""

import pytest

from tests.support.clients import eventually

CODE = [1, 2, 3, 4]


@pytest.mark.parametrize("transports", [["websocket"], ["polling"], ["polling", "websocket"]])
@pytest.mark.parametrize("store", ["sqlite", "redis"])
async def test_a_manual_game_reaches_everyone(site, request, store, transports):
    await site.serve(redis_url=request.getfixturevalue("redis").url if store == "redis" else None)
    maker, breaker, spectator = await site.table(transports=transports)
    await maker.do("code:set", code=CODE)
    await breaker.socket.emit("row:draft", {"game": 1, "row": 0, "pegs": [1, None, 5, None]})
    await breaker.do("row:confirm", row=0, pegs=[1, 3, 5, 6])
    assert await maker.refusal("clues:confirm", row=0, exact=0, misplaced=2) == "wrong_clues"
    await maker.do("clues:confirm", row=0, exact=1, misplaced=1)
    await breaker.do("shield:set", open=True)
    await breaker.do("shield:set", open=False)
    await breaker.do("row:confirm", row=1, pegs=CODE)
    for player in (maker, breaker):
        await player.do("game:next", game=1)
    await eventually(lambda: spectator.room["game"] == 2)

    assert spectator.events == [
        *("code_set", "row_locked", "clue_panel_opened", "clues_placed"),
        *("shield_opened", "shield_closed"),
        *("row_locked", "clues_placed", "board_finished", "game_over"),
        *("player_ready", "game_started"),
    ]
    rooms = [update["room"] for update in spectator.heard("room:update")]
    assert [room["version"] for room in rooms] == list(range(3, 11))
    codes = [room["boards"][0]["code"] for room in rooms]
    assert codes == [None, None, None, CODE, None, CODE, CODE, None]
    assert [seat["score"] for seat in spectator.room["seats"]] == [13, 0]
    assert (spectator.board["maker"], spectator.board["breaker"]) == (1, 0)
    draft = {"board": 0, "row": 0, "pegs": [1, None, 5, None]}
    assert maker.heard("room:draft") == spectator.heard("room:draft") == [draft]
    assert breaker.heard("room:draft") == []


async def test_a_solo_game_can_be_watched(site):
    player, spectator = await site.client(), await site.client()
    room_id = await player.create(mode="solo", rules={"pegs": 6, "colors": 9, "gap": True})
    assert await spectator.refusal("room:join", room=room_id, **{"as": "player"}) == "room_full"
    await spectator.join(room_id.lower(), "spectator")
    await player.do("shield:set", open=True)
    await eventually(lambda: player.board["code"])
    await player.do("row:confirm", row=0, pegs=player.board["code"])
    await eventually(lambda: spectator.room["phase"] == "over")
    assert (spectator.board["phase"], spectator.board["peeked"]) == ("solved", True)


async def test_two_processes_on_one_redis_serve_the_same_room(site, redis):
    one, two = await site.serve(redis_url=redis.url), await site.serve(redis_url=redis.url)
    maker, breaker, spectator = await site.table(urls=(one, two, one))
    for viewer in (maker, breaker, spectator):
        await viewer.sees_presence([True, True], 1)
    await maker.do("code:set", code=CODE)
    for row in range(12):
        await breaker.do("row:draft", row=row, pegs=[6, None, None, None])
        await breaker.do("row:confirm", row=row, pegs=[6, 6, 6, 1])
        await maker.do("clues:confirm", row=row, exact=0, misplaced=1)
    for viewer in (maker, breaker, spectator):
        await eventually(lambda viewer=viewer: viewer.room["phase"] == "over")
        versions = [update["room"]["version"] for update in viewer.heard("room:update")]
        assert versions[-25:] == list(range(3, 28))
    assert maker.room | {"may": []} == breaker.room | {"may": []} == spectator.room
    assert len(spectator.heard("room:draft")) == 12
    await breaker.close()
    await maker.sees_presence([True, False], 1)


async def test_each_refusal_has_its_code_and_changes_nothing(site):
    maker, breaker, spectator = await site.table()
    outsider = await site.client()
    await maker.do("code:set", code=CODE)
    await breaker.do("row:confirm", row=0, pegs=[1, 1, 2, 2])
    path = f"/api/rooms/{maker.room['id']}"
    before = await site.get(path)
    row = {"row": 0, "pegs": [1, 1, 2, 2]}
    cases = [
        (outsider, "room:create", {"settings": {"mode": "chess"}}, "invalid"),
        (
            outsider,
            "room:create",
            {"settings": {"rules": {"colors": 3, "repeats": False}}},
            "invalid",
        ),
        (outsider, "room:create", {"name": "x" * 41}, "invalid"),
        (outsider, "room:join", {"room": "ZZZZZZ", "as": "player"}, "not_found"),
        (outsider, "room:join", {"room": maker.room["id"], "as": "player"}, "room_full"),
        (outsider, "room:join", {"room": maker.room["id"], "as": "referee"}, "invalid"),
        (outsider, "row:confirm", row, "forbidden"),
        (outsider, "row:confirm", {"row": "0"}, "invalid"),
        (spectator, "row:confirm", row, "forbidden"),
        (spectator, "row:confirm", {**row, "pegs": [1, 1, 2, 9]}, "invalid"),
        (spectator, "row:confirm", {**row, "game": 0}, "forbidden"),
        (spectator, "row:draft", row, "forbidden"),
        (spectator, "game:resign", {}, "forbidden"),
        (spectator, "game:next", {}, "forbidden"),
        # The right code and a wrong one must be refused alike, or this would test guesses.
        (breaker, "code:set", {"code": CODE}, "forbidden"),
        (breaker, "code:set", {"code": [6, 6, 6, 6]}, "forbidden"),
        (breaker, "clues:confirm", {"row": 0, "exact": 1, "misplaced": 1}, "forbidden"),
        (breaker, "row:confirm", {**row, "pegs": [True, 1, 2, 2]}, "invalid"),
        (breaker, "row:confirm", {**row, "pegs": CODE}, "stale"),
        (breaker, "row:confirm", {**row, "row": 1}, "stale"),
        (breaker, "row:confirm", {**row, "game": 2}, "stale"),
        (breaker, "game:next", {}, "stale"),
        (maker, "row:confirm", row, "forbidden"),
        (maker, "shield:set", {"open": True}, "forbidden"),
        (maker, "code:set", {"code": [6, 6, 6, 6]}, "stale"),
        (maker, "clues:confirm", {"row": 1, "exact": 0, "misplaced": 0}, "stale"),
        (maker, "clues:confirm", {"row": 0, "exact": 2, "misplaced": 0}, "wrong_clues"),
    ]
    for client, command, arguments, code in cases:
        assert await client.refusal(command, **arguments) == code, (command, arguments)
    assert await site.get(path) == before
