"""`pegbreak show` and `pegbreak remove`, beside a running server."""

import asyncio
import os
import subprocess
import sys

import pytest

from pegbreak.cli import main
from pegbreak.rooms.rules.daily import day_of
from tests.pages.test_pages import NEUTRAL, preview
from tests.support.clients import eventually
from tests.support.clubs import found, play_daily, results_of
from tests.support.parties import CODE, Venue, start
from tests.support.processes import clean_environment, free_port


async def in_a_process(*arguments):
    """Return the command's exit status, output and errors."""
    result = await asyncio.to_thread(
        subprocess.run,
        [sys.executable, "-m", "pegbreak", *arguments],
        env=clean_environment(),
        capture_output=True,
        text=True,
        timeout=60,
    )
    return result.returncode, result.stdout, result.stderr


@pytest.fixture
def in_a_thread(monkeypatch, capsys):
    """Like `in_a_process` without its second of imports, but only one at a time."""
    for name in os.environ.keys() - clean_environment().keys():
        monkeypatch.delenv(name)

    def exit_status():
        try:
            main()
        except SystemExit as end:
            return end.code
        return 0

    async def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["pegbreak", *map(str, arguments)])
        capsys.readouterr()
        return await asyncio.to_thread(exit_status), *capsys.readouterr()

    return run


@pytest.fixture(params=["sqlite", "redis", "cluster"])
async def operator(request, site, in_a_thread):
    """Start a server, and return what runs a command on its store."""
    url = None if request.param == "sqlite" else request.getfixturevalue(request.param).url
    await site.serve(redis_url=url)
    flags = ("--redis-url", url) if url else ("--data-dir", site.folder)

    async def run(*arguments, how=in_a_thread):
        status, output, errors = await how(*arguments, *flags)
        assert (status, errors) == (0, "")
        return output

    return run


async def are_told(place, *clients):
    for client in clients:
        await eventually(lambda client=client: not client.socket.connected, seconds=10)
        assert client.heard("place:removed") == [{"id": place}]


async def reason(client, command, **arguments):
    error = (await client.ask(command, **arguments))["error"]
    return error["code"], error["reason"]


async def test_a_removed_room_and_party_stay_removed_and_their_people_are_told(site, operator):
    host, guest = await site.client(), await site.client(transports=["polling"])
    room = await host.enter("room:create", name="Ann", listed=True, settings={"pace": "relaxed"})
    await guest.join(room, "spectator")
    await host.do("code:set", code=CODE)
    venue = Venue(site, [site.url])
    teacher, pupil = await venue.party(1)
    party = teacher.party["id"]
    await start(teacher, pupil)
    bystander = await site.client()
    await bystander.create()

    said = await asyncio.gather(
        operator("remove", room, how=in_a_process), operator("remove", party.lower())
    )
    assert said == [f"Room {room} has been removed.\n", f"Party {party} has been removed.\n"]
    await are_told(room, host, guest)
    await are_told(party, teacher, pupil)
    await bystander.do("code:set", code=CODE)

    for token, kind, place in (host.token, "room", room), (pupil.token, "party", party):
        back = await site.client(token=token)
        assert await reason(back, f"{kind}:join", **{kind: place}) == ("not_found", "place_removed")
        assert place not in str(await back.do("seat:list"))
        assert (await preview(site, f"/r/{place}"))["description"] == NEUTRAL
        assert (await site.get(f"/api/rooms/{place}"))[0] == 404
    assert room not in str(await site.get("/api/rooms"))
    assert (await site.store.groups.changes(party, 0)).members == []


@pytest.mark.parametrize("operator", ["sqlite"], indirect=True)
async def test_nothing_is_saved_over_a_removal_or_made_again_under_its_id(site, operator):
    player = await site.client()
    daily = await player.enter("room:daily", day=(day := day_of(site.clock.now())))
    teacher, pupil = await Venue(site, [site.url]).party(1, rounds=1)
    first = teacher.party["id"]
    await teacher.do("party:start", round=1)
    await teacher.do("party:end", round=1)
    sequel = (await teacher.go("party:again"))["id"]
    await pupil.go("party:join", party=sequel)
    # The server's copies are stale, as they are for up to a second after any removal.
    site.store._listening.turn_off()
    await operator("remove", daily)
    await operator("remove", sequel)

    removed = "not_found", "place_removed"
    assert await reason(player, "row:confirm", row=0, pegs=CODE) == removed
    assert await reason(teacher, "party:start", round=1) == removed
    player, teacher = [await site.client(token=each.token) for each in (player, teacher)]
    assert await reason(player, "room:daily", day=day) == removed
    await teacher.do("party:join", party=first)
    assert await reason(teacher, "party:again") == removed
    assert await operator("show", sequel) == f"{sequel} has been removed.\n"


@pytest.mark.parametrize("operator", ["sqlite", "cluster"], indirect=True)
async def test_show_prints_what_was_typed_as_text_and_no_code(site, operator):
    host, bot = await site.client(), await site.client(auth={"bot": True})
    room = await host.enter("room:create", name="Ann", listed=True)
    await bot.join(room, name='Bo", host\u200f')
    await host.do("code:set", code=[6, 5, 6, 5])
    nicknames = [seat["name"] for seat in bot.room["seats"]]
    (teacher,) = await (venue := Venue(site, [site.url])).party(
        0, title="3B", codes=[CODE], rounds=1
    )
    await venue.join(teacher, name="李雷")

    link, party = f"https://game.test/r/{room}?watch", teacher.party["id"]
    of_room, of_party = await operator("show", link), await operator("show", party)
    assert of_room.splitlines() == [
        f"Room {room}",
        "Mode: classic, live, listed",
        "Game 1: playing",
        f'Seat 1: "Ann", seen as {nicknames[0]}, host, score 0',
        rf'Seat 2: "Bo\", host\u200f", seen as {nicknames[1]}, bot, score 0',
        "Days until it expires: 7",
    ]
    assert of_party.splitlines()[1:] == [
        "Kind: party, live",
        "Round 0 of 1: lobby",
        'Title: "3B"',
        'Player 1: "李雷"',
        "Days until it expires: 7",
    ]


async def test_a_wrong_id_or_store_ends_in_one_line_and_makes_nothing(site, tmp_path, in_a_thread):
    await site.serve()
    cases = {
        "There is no K7QM2X": ("K7QM2X", "--data-dir", site.folder),
        "six letters": ("K7Q", "--data-dir", site.folder),
        "Pass the server's": ("K7QM2X", "--data-dir", tmp_path / "typo"),
        "Cannot use": ("K7QM2X", "--redis-url", f"redis://127.0.0.1:{free_port()}"),
    }
    for words, arguments in cases.items():
        # Only a process shows what a failing connection logs.
        run = in_a_process if "--redis-url" in arguments else in_a_thread
        status, output, errors = await run("remove", *arguments)
        (line,) = (output + errors).splitlines()
        assert status
        assert words in line
    assert not (tmp_path / "typo").exists()
    assert await site.load("K7QM2X") is None


async def test_a_club_is_shown_and_removed_with_its_results_and_loses_a_removed_party(
    site, operator
):
    club, leader, member = await found(site, [site.url], "Ann", "Bo")
    await play_daily(site, member, day := day_of(site.clock.now()), rows=2)
    await results_of(leader, club, day, 1)
    host = await site.client(token=leader.token)
    party = (await host.do("party:create", club=club, title="Quiz"))["party"]["id"]
    assert (await operator("show", f"https://game.test/c/{club}")).splitlines()[:5] == [
        f"Club {club}",
        'Title: "The family"',
        'Member 1: "Ann", leader, days played: 0',
        'Member 2: "Bo", days played: 1',
        f'Party {party}: "Quiz", lobby',
    ]
    assert (await preview(site, f"/c/{club}"))["title"] == "The family"

    async def has_no_party():
        return not (await member.do("club:join", club=club))["club"]["parties"]

    await operator("remove", party)
    await site.in_time(has_no_party)
    await operator("remove", club)
    await are_told(club, leader, member)
    back = await site.client(token=member.token)
    assert await reason(back, "club:join", club=club) == ("not_found", "place_removed")
    assert (await back.do("seat:list"))["clubs"] == []
    assert (await preview(site, f"/c/{club}"))["title"] != "The family"
    assert not (await site.store.logs.read(f"{club}:{day}", 0)).entries
