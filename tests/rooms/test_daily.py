import pytest

from pegbreak.common.secrets import fingerprint
from pegbreak.rooms.rules import document
from pegbreak.rooms.rules.daily import daily_rooms, day_of
from pegbreak.store.keys import place_key
from tests.support.clients import eventually
from tests.support.players import recorded


@pytest.fixture(autouse=True)
def no_midnight(site):
    site.clock.skip_to("2127-01-01")


async def give_up(player):
    await player.do("game:resign")
    return await eventually(lambda: player.board["code"])


async def test_each_token_has_one_room_a_day_and_everyone_the_same_code(site):
    one, two = await site.client(), await site.client(await site.serve())
    room_id = await one.enter("room:daily")
    assert await two.enter("room:daily") != room_id
    assert (one.room["settings"]["mode"], one.board["code"]) == ("solo", None)
    assert await give_up(one) == await give_up(two)
    assert await one.enter("room:daily") == room_id
    assert one.room["phase"] == "over"


async def test_a_daily_game_cannot_be_peeked_at_shown_around_or_played_again(site):
    player = await site.client()
    room_id = await player.enter("room:daily")
    assert await player.refusal("shield:set", open=True) == "forbidden"
    assert await player.refusal("room:list", listed=True) == "forbidden"
    await give_up(player)
    assert await player.refusal("game:next") == "forbidden"
    assert await player.refusal("room:leave", room=room_id) == "forbidden"
    assert await player.refusal("seat:free", seat=0) == "forbidden"


def secrets_in(room):
    (board,) = room["boards"]
    return board["code"], [row["pegs"] for row in board["rows"]]


async def test_only_its_player_sees_the_pegs_until_the_day_has_ended_everywhere(site):
    former, player, guess = await site.client(), await site.client(), [1, 1, 2, 2]
    watcher = await site.client(auth={"token": "w" * 22, "patches": True})
    room_id = await former.enter("room:daily")
    await former.do("seat:offer", secret="a" * 22)
    await player.enter("room:join", room=room_id, transfer="a" * 22)
    await watcher.join(room_id, "spectator")

    async def seen_by_others():
        looks = [(await one.do("room:look", room=room_id))["room"] for one in (former, watcher)]
        return [secrets_in(room) for room in (*looks, (await site.get(f"/api/rooms/{room_id}"))[1])]

    await player.do("row:draft", row=0, pegs=guess)
    await player.do("row:confirm", row=0, pegs=guess)
    assert await seen_by_others() == [(None, [None])] * 3
    code = await give_up(player)
    await former.sees(player)
    await eventually(lambda: "game_over" in str(watcher.heard("room:patch")))
    assert secrets_in(former.room) == (None, [None])
    pushes = [watcher.heard(event) for event in ("room:update", "room:patch", "room:draft")]
    assert not any(str(pegs) in str(pushes) for pegs in (code, guess))
    assert secrets_in((await former.do("room:daily"))["room"]) == (None, [None])
    assert secrets_in((await player.do("room:look", room=room_id))["room"]) == (code, [guess])

    site.clock.skip(23.9 * 3600)
    assert await seen_by_others() == [(None, [None])] * 3
    site.clock.skip_to("2127-01-03")
    assert await seen_by_others() == [(code, [guess])] * 3


async def test_an_id_that_is_taken_is_passed_over(site):
    player, other = await site.client(), await site.client()
    saved = await site.load(await other.enter("room:daily"))
    rooms = daily_rooms(
        await site.store.secret_key(), other.room["daily"], fingerprint(player.token)
    )
    taken = next(rooms).id
    await site.save(taken, None, saved.replace(other.room["id"].encode(), taken.encode()))
    assert await player.enter("room:daily") != taken
    assert document.decode(taken, await site.load(taken)).seat_of(fingerprint(other.token)) == 0


async def test_moving_a_daily_seat_gives_neither_token_a_second_attempt(site):
    phone, laptop = await site.client(), await site.client()
    room_id = await phone.enter("room:daily")
    for giver, taker, secret in (phone, laptop, "a" * 22), (laptop, phone, "b" * 22):
        await giver.do("seat:offer", secret=secret)
        await taker.enter("room:join", room=room_id, transfer=secret)
        gave, took = await giver.do("room:daily"), await taker.do("room:daily")
        assert (gave["room"]["id"], gave["seat"], gave.get("lost")) == (room_id, None, "moved")
        assert (took["room"]["id"], took["seat"], took.get("lost")) == (room_id, 0, None)


async def test_the_next_day_brings_a_new_room_and_the_old_game_can_be_finished(site):
    player = await site.client()
    yesterdays = await player.enter("room:daily")
    site.clock.skip_to("2127-01-03")
    assert await player.enter("room:daily") != yesterdays
    await player.join(yesterdays)
    await give_up(player)
    assert player.room["daily"] == "2127-01-01"


def test_the_code_depends_on_the_day_and_on_the_stores_key():
    def codes(key):
        return [next(daily_rooms(key, f"2027-01-{n:02}", "a")).boards[0].code for n in range(1, 9)]

    assert len(set(codes(b"one"))) == 8
    assert not set(codes(b"one")) & set(codes(b"two"))
    assert (day_of(86_399_999), day_of(86_400_000)) == ("1970-01-01", "1970-01-02")


async def test_a_date_can_be_played_from_when_it_begins_anywhere_and_has_one_code(site):
    early, late = await site.client(), await site.client()
    site.clock.skip(21.9 * 3600)
    for day in "2127-01-03", "2127-02-30", "21270101", "":
        assert await early.refusal("room:daily", day=day) == "invalid"
    site.clock.skip(0.1 * 3600)
    await early.enter("room:daily", day="2127-01-03")
    code = await give_up(early)
    site.clock.skip(49 * 3600)
    await late.enter("room:daily", day="2127-01-03")
    assert await give_up(late) == code
    assert (await site.get("/api/daily/2127-01-03"))[1]["players"] == 2
    assert "late" not in (await recorded(late))[0]


async def test_a_day_that_has_ended_everywhere_is_played_once_and_counts_for_nothing(site):
    player = await site.client()
    room_id = await player.enter("room:daily", day="2126-12-30")
    await give_up(player)
    [entry] = await recorded(player)
    assert (entry["kind"], entry["day"], entry["late"]) == ("daily", "2126-12-30", True)
    assert (await site.get("/api/daily/2126-12-30"))[1]["players"] == 0
    await player.do("history:delete", ids=[entry["id"]])
    await site.store.delete(place_key(room_id), await site.load(room_id))
    assert await player.refusal("room:daily", day="2126-12-30") == "stale"
