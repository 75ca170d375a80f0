import pytest

from pegbreak.common.secrets import fingerprint
from pegbreak.rooms.rules import document
from pegbreak.rooms.rules.daily import daily_rooms, day_of
from tests.support.clients import eventually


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
    site.clock.skip_to("2127-01-02")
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
