"""Playing against the computer."""

import pytest

from pegbreak.rooms.computers import Disguise, computer_move
from pegbreak.rooms.rules.claims import claimable
from pegbreak.rooms.rules.pacing import computer_turns
from pegbreak.rooms.rules.views import view_of
from tests.support.clients import eventually
from tests.support.table import Table

CODE = [1, 2, 3, 4]


async def test_it_breaks_a_code_and_then_makes_one_and_gives_clues(site, hurry):
    person = await site.client()
    await person.enter("room:create", computer="expert")
    await person.sees_presence([True, True], 0)
    assert person.room["seats"][1]["computer"] == "expert"
    await person.do("code:set", code=CODE)
    while person.room["phase"] != "over":
        await eventually(lambda: person.board["phase"] in ("clues", "solved"))
        await person.ask("clues:confirm", row=len(person.board["rows"]) - 1, exact=0, misplaced=0)
    assert person.board["phase"] == "solved"
    assert len(person.board["rows"]) <= 6

    await person.do("game:next")
    await eventually(lambda: person.room["game"] == 2 and person.board["phase"] == "guessing")
    assert person.board["code"] is None
    await person.do("row:confirm", row=0, pegs=[1, 1, 2, 2])
    await eventually(lambda: person.board["rows"] and person.board["rows"][0]["exact"] is not None)


@pytest.mark.parametrize("mode", ["duel", "race"])
async def test_it_plays_a_contest_once_though_two_processes_move_for_it(site, redis, hurry, mode):
    urls = [await site.serve(redis_url=redis.url) for _ in range(2)]
    person, spectator = [await site.client(url) for url in urls]
    await spectator.join(await person.create(mode=mode), "spectator")
    assert await spectator.refusal("seat:computer", seat=1, strength="easy") == "forbidden"
    await person.do("seat:computer", seat=1, strength="medium")
    await (person.do("code:set", code=CODE) if mode == "duel" else person.do("game:start"))
    await person.do("game:resign")
    await eventually(lambda: spectator.room["phase"] == "over")
    assert (spectator.room["winner"], spectator.room["results"][0]["computer"]) == (1, "medium")
    assert spectator.events.count("row_locked") == len(spectator.room["boards"][1]["rows"])


async def test_it_carries_on_in_a_process_that_never_saw_the_game_begin(site):
    person = await site.client()
    room_id = await person.enter("room:create", computer="expert", settings={"clues": "auto"})
    await person.do("code:set", code=CODE)
    await person.close()
    back = await site.client(await site.serve(), person.token)
    await back.join(room_id)
    await site.in_time(lambda: back.board["phase"] == "solved")


async def test_its_guess_comes_from_its_own_rows_and_clues_alone():
    asked = []

    async def choose(*question):
        asked.append(question)
        return (6, 6, 6, 6)

    for code in (CODE, [5, 5, 5, 1]):
        table = Table(players=1, clues="auto")
        table.send(0, "seat:computer", seat=1, strength="expert")
        table.send(0, "code:set", code=code)
        table.guess(table.room.seats[1].owner, [1, 1, 1, 1])
        ((at, seat),) = computer_turns(table.room)
        assert 1500 < at - table.now < 3000
        await computer_move(view_of(table.room, seat, at), seat, table.room.seats[seat], choose)
    assert asked[0] == asked[1]


def test_computers_never_host_and_go_when_the_last_person_does():
    table = Table(players=1, mode="race")
    for seat in (1, 2):
        table.send(0, "seat:computer", seat=seat, strength="easy")
    table.join(3)
    assert table.refusal(0, "seat:computer", seat=3, strength="easy").code == "room_full"
    table.send(0, "game:start")
    table.leave(0)
    assert table.room.host == 3
    table.leave(3)
    assert (table.room.players, table.room.phase) == ({}, "over")


async def test_its_guesses_cannot_be_worked_out_from_the_public_hints():
    async def choose(*_question):
        return (1, 1, 2, 3)

    table, openings = Table(players=1, mode="race"), set()
    for seat in range(1, 8):
        table.send(0, "seat:computer", seat=seat, strength="expert")
    table.send(0, "game:start")
    for seat in range(1, 8):
        view = view_of(table.room, seat, table.now)
        openings.add((await computer_move(view, seat, table.room.seats[seat], choose)).pegs)
    assert len(openings) == 7
    disguise = Disguise(table.room.rules, table.random)
    assert all(disguise.take_off(disguise.put_on(pegs)) == pegs for pegs in openings)


def test_it_is_charged_for_its_thinking_and_not_for_an_empty_room():
    table = Table(players=1, clock=1, clues="auto")
    table.send(0, "seat:computer", seat=1, strength="easy")
    table.send(0, "code:set", code=CODE)
    table.wait(3600)
    assert claimable(table.room, table.context) == []
    table.guess(table.room.seats[1].owner, [1, 1, 1, 1])
    assert 57_000 < table.view(None)["boards"][0]["clock"]["left_ms"] < 59_000


def test_it_runs_out_of_time_like_anyone():
    table = Table(players=1, mode="duel", clock=1)
    table.send(0, "seat:computer", seat=1, strength="easy")
    computer = table.room.seats[1].owner
    for player in (0, computer):
        table.send(player, "code:set", code=CODE)
    began = table.now
    while (at := next(computer_turns(table.room))[0]) < began + 60_000:
        table.wait((at - table.now) / 1000)
        table.guess(computer, [1, 1, 1, 1])
    table.wait((began + 60_000 - table.now) / 1000)
    assert table.room.boards[1].ending == "out_of_time"


async def test_a_race_is_over_as_soon_as_its_people_have_finished(site):
    person = await site.client()
    await person.enter("room:create", computer="expert", settings={"mode": "race"})
    with site.clock.standing_still():
        await person.do("game:start")
        await person.do("game:resign")
        await eventually(lambda: person.room["winner"] == 1)
