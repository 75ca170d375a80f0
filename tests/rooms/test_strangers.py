"""No typed name reaches a stranger, and an unfit one reaches nobody."""

import json
from pathlib import Path

from pegbreak.common import nicknames
from pegbreak.common.words import languages, words_for
from pegbreak.rooms.rules import document
from pegbreak.rooms.rules.views import view_of
from tests.pages.test_pages import preview
from tests.support.clients import eventually
from tests.support.parties import CODE, Venue

ADVERT, CHILD = "You stink: evil.test", "Ana Zubiri"


def names_in(room):
    return [seat and seat["name"] for seat in room["seats"]]


def in_spanish(name):
    return nicknames.translated(name, words_for("es"))


async def all_that_reaches(site, client, room):
    answers = [await client.do(name, room=room) for name in ("room:look", "seat:list")]
    outside = await site.get(f"/api/rooms/{room}"), await preview(site, f"/r/{room}?watch")
    return json.dumps([client.pushes, answers, await client.do("history:list"), outside])


async def test_paired_players_know_each_other_only_by_nickname(site):
    one, other = await site.client(), await site.client(auth={"patches": True})
    room = await one.enter("room:pair", name=ADVERT)
    await other.enter("room:pair", name=CHILD)
    first, second = names = names_in(other.room)
    assert all(seat["nickname"] and seat["named"] for seat in other.room["seats"])
    assert set(first.split()).isdisjoint(second.split())
    assert in_spanish(first) in (await preview(site, f"/r/{room}?lang=es"))["title"]

    await one.join(room, name=f"{ADVERT} again")
    await one.do("room:leave", room=room)
    result = (await other.do("room:look", room=room))["room"]["results"][0]
    assert [player["name"] for player in result["players"]] == names

    async def games():
        return (await other.do("history:list"))["games"]

    (game,) = await eventually(games)
    assert (game["opponent"], game["nickname"]) == (first, True)
    for client in one, other:
        everything = await all_that_reaches(site, client, room)
        assert "evil" not in everything
        assert "Zubiri" not in everything


async def test_listing_a_room_hides_the_names_in_its_earlier_games_too(site):
    host, friend, stranger = [await site.client() for _ in range(3)]
    room = await host.create(CHILD, mode="duel")
    await friend.join(room, name="Bo Zubiri")
    await friend.do("room:leave", room=room)
    await host.do("room:list", listed=True)
    await stranger.join(room, "spectator")
    (result,) = stranger.room["results"]
    assert [player.get("name") for player in result["players"]] == names_in(stranger.room)
    assert "Zubiri" not in await all_that_reaches(site, stranger, room)


async def test_unlisting_gives_names_back_only_if_nobody_has_come(site):
    async def name_after_unlisting(role):
        host, stranger = await site.client(), await site.client()
        room = await host.enter("room:create", name="Ana", listed=True)
        assert host.room["seats"][0]["nickname"]
        await host.join(room, name=CHILD)
        if role:
            await stranger.join(room, role, name=ADVERT)
        if role == "player":
            await stranger.do("room:leave", room=room)
        await host.do("room:list", listed=False)
        return names_in((await site.get(f"/api/rooms/{room}"))[1])[0]

    assert await name_after_unlisting(None) == CHILD
    for role in "player", "spectator":
        assert (await name_after_unlisting(role)).split()[1] in nicknames.ANIMALS


def test_a_paired_room_that_an_earlier_release_stored_opens_with_nicknames():
    saved = json.loads((Path(__file__).parents[1] / "fixtures/room-format-1-race.json").read_text())
    saved["format"], saved["room"]["paired"] = 3, True
    next(filter(None, saved["room"]["seats"]))["name"] = CHILD
    saved["room"]["results"][0] |= {"seat": 7, "name": CHILD, "computer": None}
    room = document.decode("K7QM2X", json.dumps(saved).encode())
    assert "Zubiri" not in repr(view_of(room, None, 0))
    assert CHILD in [player.typed for player in room.humans.values()]


def test_a_crowd_gets_distinct_nicknames_in_every_language():
    english = [nicknames.nickname("K7QM2X", number) for number in range(1100)]
    for language in languages():
        names = [nicknames.translated(name, words_for(language)) for name in english]
        assert len(set(names)) == len(names)
        assert (names == english) == (language == "en")
    assert in_spanish("Jade Otter 2") == "Nutria jade 2"
    assert in_spanish("Vanilla Zebra") == "Cebra vainilla"


async def test_bots_are_marked_and_meet_only_bots(site):
    bot, other_bot = [await site.client(auth={"bot": True}) for _ in range(2)]
    person, other_person = await site.client(), await site.client()
    rooms = [await each.enter("room:pair") for each in (bot, person, other_bot, other_person)]
    assert rooms[0] == rooms[2] != rooms[1] == rooms[3]
    assert [seat.get("bot") for seat in other_bot.room["seats"]] == [True, True]
    assert [seat.get("bot") for seat in other_person.room["seats"]] == [None, None]

    await bot.join(await person.create())
    assert [seat.get("bot") for seat in bot.room["seats"]] == [None, True]
    party = (await person.do("challenge:create", code=CODE))["party"]["id"]
    assert (await bot.do("party:join", party=party))["party"]["you"]["bot"]


async def test_an_unfit_name_becomes_the_default_one_and_only_its_owner_is_told(site):
    host, guest = await site.client(), await site.client()
    await guest.join(await host.create("Dick"), name="sh1t head")
    assert names_in(guest.room) == ["Dick", "Player 2"]
    await guest.join(guest.room["id"], name="Player 1")
    assert guest.heard("name:refused") == [
        {"name": "sh1t head", "reason": "offensive"},
        {"name": "Player 1", "reason": "reserved"},
    ]
    assert "sh1t" not in str(host.pushes)

    venue = Venue(site, [site.url])
    (teacher,) = await venue.party(0)
    pupil = await venue.join(teacher, name="ｐ ｕ ｔ ａ")  # noqa: RUF001
    assert pupil.heard("name:refused")
    (line,) = (await teacher.do("party:players"))["players"]
    assert (line["name"], line["named"]) == ("Player 1", False)
    assert not host.heard("name:refused") + teacher.heard("name:refused")
    await teacher.do("party:configure", title="3B sh1theads")
    assert teacher.heard("name:refused") == [{"name": "3B sh1theads", "reason": "offensive_title"}]
