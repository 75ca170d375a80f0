"""Coming to a club, leaving it, and what its leaders can do."""

import asyncio
import json
from pathlib import Path

import pytest

from pegbreak.clubs.own_clubs import MOST_CLUBS
from pegbreak.common.secrets import fingerprint
from pegbreak.config import Limits, Rate
from pegbreak.protocol import ARGUMENTS
from pegbreak.store.base import LogEntry
from pegbreak.store.keys import Key
from tests.support.clubs import found, hears, play_daily, results_of, table_of
from tests.support.players import link, recorded

MONDAY, TUESDAY = "2127-01-06", "2127-01-07"
SECRET, DAY = "s" * 22, 24 * 60 * 60


async def reason(client, command, **arguments):
    return (await client.ask(command, **arguments)).get("error", {}).get("reason")


async def leaders(member, club):
    return [
        it["name"] for it in (await member.do("club:members", club=club))["members"] if it["leader"]
    ]


async def test_an_outsider_sees_a_card_with_no_names_and_may_only_join(site):
    club, ann = await found(site, [await site.serve()], "Ann", title=" <b>Office ")
    outsider, typed = await site.client(), f"See https://game.test/c/{club[:4]}-{club[4:].lower()}."
    card = {"id": club, "title": "<b>Office", "members": 1, "locked": False}
    assert (len(club), (await outsider.do("club:look", club=typed))["club"]) == (8, card)
    anything = {
        "club": club,
        "day": MONDAY,
        "from": MONDAY,
        "to": MONDAY,
        "member": "m1",
        "party": "",
    }
    anything |= {"name": "", "reaction": None, "locked": True, "secret": SECRET, "resume": True}
    commands = {name for name in ARGUMENTS if name.startswith("club:")} - {
        "club:create",
        "club:look",
    }
    assert {await reason(outsider, name, **anything) for name in commands} == {"not_a_member"}

    view = (await outsider.do("club:join", club=typed))["club"]
    assert view["you"].items() >= {"member": "m2", "name": "Player 2", "leader": False}.items()
    for name in "lock", "configure", "rename", "remove", "restore", "lead", "offer", "report":
        assert await reason(outsider, f"club:{name}", **anything) == "not_a_leader"
    assert await reason(outsider, "club:look", club="22222222") == "no_such_club"
    assert await reason(outsider, "club:look", club=club[:6]) == "bad_club_id"
    assert await reason(ann, "club:create", title="x" * 61) == "name_too_long"


async def test_the_lock_removal_and_their_undoing(site, serve):
    club, ann, bo = await found(site, urls := await serve(), "Ann", "Bo")
    await play_daily(site, bo, MONDAY, rows=2)
    await results_of(ann, club, MONDAY, 1)
    await ann.do("club:lock", club=club, locked=True)
    assert await (await site.client(urls[1])).refusal("club:join", club=club) == "room_full"
    assert (await bo.do("club:join", club=club, name="Ann"))["club"]["you"]["name"] == "Bo"
    await ann.do("club:lock", club=club, locked=False)
    await ann.do("club:rename", club=club, member="m2", name="Robert")
    assert (await bo.do("club:join", club=club, name="Bo"))["club"]["you"]["name"] == "Robert"

    for _ in "ab":
        await ann.do("club:remove", club=club, member="m2")
    await hears(site, bo, "club:out")
    for command in "club:leave", "club:join":
        assert await reason(bo, command, club=club) == "removed_from_club"
    assert ((await bo.do("seat:list"))["clubs"], await results_of(ann, club, MONDAY, 0)) == ([], [])
    cy = await site.client()
    await cy.do("club:join", club=club, name="Cy")
    for viewer, names in (ann, ["Ann", "Cy", "Robert"]), (cy, ["Ann", "Cy"]):
        assert [
            it["name"] for it in (await viewer.do("club:members", club=club))["members"]
        ] == names
    assert await reason(ann, "club:remove", club=club, member="m1") == "removes_oneself"
    assert await reason(ann, "club:lead", club=club, member="m2") == "no_such_member"
    await ann.do("club:restore", club=club, member="m2")
    assert (await results_of(bo, club, MONDAY, 1))[0]["name"] == "Robert"
    assert bo.pushes[-1][0] == "club:out"
    await bo.do("club:leave", club=club)
    assert await reason(bo, "club:members", club=club) == "not_a_member"


async def test_restoring_brings_todays_result_but_nobody_who_was_forgotten(site):
    club, ann, bo, cy = await found(site, [await site.serve()], "Ann", "Bo", "Cy")
    for member in "m2", "m3":
        await ann.do("club:remove", club=club, member=member)
    await play_daily(site, bo, MONDAY, rows=2)
    await recorded(bo)
    await cy.do("player:forget")
    assert await reason(cy, "club:join", club=club) == "removed_from_club"
    for member in "m2", "m3":
        await ann.do("club:restore", club=club, member=member)
    table = await table_of(ann, club, MONDAY, MONDAY)
    assert [(it["name"], it["points"]) for it in table] == [("Bo", 11), ("Ann", 0)]
    await cy.do("club:join", club=club)


async def test_a_club_that_can_store_no_more_members_takes_back_its_own(site, monkeypatch):
    monkeypatch.setattr("pegbreak.clubs.rules.roster.MOST_FORMER", 1)
    club, ann, _ = await found(site, [await site.serve(limits=Limits(club_members=2))], "A", "B")
    cy = await site.client()
    await ann.do("club:remove", club=club, member="m2")
    for command in "club:join", "club:leave":
        await cy.do(command, club=club)
    assert await reason(await site.client(), "club:join", club=club) == "club_full"
    await cy.do("club:join", club=club)
    assert await reason(ann, "club:restore", club=club, member="m2") == "club_full"
    await cy.do("club:leave", club=club)
    await ann.do("club:restore", club=club, member="m2")


@pytest.mark.parametrize("resume", [False, True])
async def test_a_member_who_was_away_until_their_list_expired_counts_again(site, resume):
    club, ann, bo = await found(site, [await site.serve()], "Ann", "Bo")
    await site.store.delete(key := Key("clubs", fingerprint(bo.token)), await site.store.load(key))
    await play_daily(site, bo, MONDAY, rows=2)
    await bo.do("club:join", club=club, resume=resume)
    await results_of(ann, club, MONDAY, 1)


async def test_someone_always_leads(site):
    club, ann, bo, cy = await found(site, [await site.serve()], "Ann", "Bo", "Cy")
    for _ in "ab":
        await ann.do("club:leave", club=club)
    await ann.do("club:join", club=club, name="Ann")
    assert await leaders(ann, club) == ["Bo"]
    await bo.do("club:lead", club=club, member="m3")
    assert await leaders(ann, club) == ["Bo", "Cy"]
    await asyncio.gather(bo.do("club:leave", club=club), cy.do("club:leave", club=club))
    assert await leaders(ann, club) == ["Ann"]


async def test_a_founder_who_joins_on_a_second_device_and_links_it_still_leads(site):
    club, phone, bo, laptop = await found(site, [await site.serve()], "Ann", "Bo", "Ann again")
    await laptop.do("player:recovery")
    site.clock.skip(1)
    await link(laptop, phone)
    assert await leaders(bo, club) == ["Ann"]
    assert (await laptop.do("club:join", club=club))["club"]["you"]["member"] == "m1"


@pytest.mark.parametrize("is_appointed", [False, True])
async def test_the_later_of_two_places_that_are_merged_brings_its_lead(site, is_appointed):
    club, ann, laptop, phone, cy = await found(site, [await site.serve()], "Ann", "Bo", "Bob", "Cy")
    site.clock.skip(1)
    if is_appointed:
        for member in "m3", "m4":
            await ann.do("club:lead", club=club, member=member)
    await laptop.do("club:leave", club=club)
    await laptop.do("club:join", club=club, name="Bo")
    await ann.do("club:leave", club=club)
    await link(laptop, phone)
    assert await leaders(cy, club) == (["Bo", "Cy"] if is_appointed else ["Bo"])


async def test_those_who_race_get_one_place_each_and_no_more_than_there_are(site, serve):
    club, ann = await found(site, urls := await serve(limits=Limits(club_members=4)), "Ann")
    tabs = [await site.client(url, "t" * 22) for url in urls * 2]
    joins = await asyncio.gather(*(tab.do("club:join", club=club) for tab in tabs))
    assert {join["club"]["you"]["member"] for join in joins} == {"m2"}
    racers = [await site.client(url) for url in urls * 3]
    reasons = await asyncio.gather(*(reason(racer, "club:join", club=club) for racer in racers))
    assert sorted(reasons, key=str) == [None] * 2 + ["club_full"] * 4
    await tabs[0].do("club:leave", club=club)
    await racers[reasons.index("club_full")].do("club:join", club=club)
    assert len(await table_of(ann, club, MONDAY, MONDAY)) == 4


async def test_a_player_has_twenty_clubs_on_any_device(site):
    club, _ = await found(site, [await site.serve()], "Ann")
    laptop, phone = await site.client(), await site.client()
    own = [(await laptop.do("club:create", title=f"{n}"))["club"]["id"] for n in range(MOST_CLUBS)]
    await link(phone, laptop)
    assert [held["club"] for held in (await phone.do("seat:list"))["clubs"]] == own
    assert await reason(phone, "club:create", title="") == "too_many_clubs"
    assert await reason(phone, "club:join", club=club) == "too_many_clubs"
    assert (await phone.do("club:join", club=own[0]))["club"]["you"]["leader"]
    await phone.do("club:leave", club=own[0])
    await laptop.do("club:join", club=club)


async def test_a_leader_hands_a_place_to_a_new_device_even_if_that_has_joined_already(site):
    club, teacher, lost, new = await found(site, [await site.serve()], "Teacher", "Bo", "Bo again")
    await play_daily(site, lost, MONDAY, rows=2)
    await play_daily(site, new, TUESDAY, rows=3)
    await results_of(teacher, club, TUESDAY, 1)
    await teacher.do("club:lock", club=club, locked=True)
    await teacher.do("club:offer", club=club, member="m2", secret=SECRET)
    assert await reason(teacher, "club:join", club=club, transfer=SECRET) == "leads_already"
    for _ in "ab":
        assert (await new.do("club:join", club=club, transfer=SECRET))["club"]["you"][
            "name"
        ] == "Bo"
    table = await table_of(new, club, MONDAY, TUESDAY)
    assert [(it["name"], it["days"]) for it in table] == [
        ("Bo", [11, 10]),
        ("Teacher", [None, None]),
    ]
    assert await reason(lost, "club:join", club=club, transfer=SECRET) == "offer_gone"
    assert (await lost.do("seat:list"))["clubs"] == []
    await teacher.do("club:lock", club=club, locked=False)
    assert (await lost.do("club:join", club=club))["club"]["you"]["member"] == "m4"


async def test_an_offer_names_its_member_for_a_week(site):
    club, teacher, _ = await found(site, [await site.serve()], "Teacher", "Bo")
    await teacher.do("club:offer", club=club, member="m2", secret=SECRET)
    new = await site.client()
    site.clock.skip(7 * DAY - 60)
    assert (await new.do("club:look", club=club, transfer=SECRET))["offered"]["name"] == "Bo"
    assert "offered" not in await new.do("club:look", club=club, transfer="w" * 22)
    site.clock.skip(60)
    assert await reason(new, "club:join", club=club, transfer=SECRET) == "offer_gone"


async def test_of_two_who_race_for_a_place_the_loser_keeps_their_own(site, serve):
    club, teacher, _, *racers = await found(site, await serve(), "Teacher", "Lost", "Bo", "Cy")
    await play_daily(site, racers[0], MONDAY, rows=2)
    await play_daily(site, racers[1], MONDAY, rows=2)
    await results_of(teacher, club, MONDAY, 2)
    await teacher.do("club:offer", club=club, member="m2", secret=SECRET)
    await asyncio.gather(*(it.ask("club:join", club=club, transfer=SECRET) for it in racers))
    await results_of(teacher, club, MONDAY, 2)
    assert [len((await it.do("seat:list"))["clubs"]) for it in racers] == [1, 1]


async def test_ids_cannot_be_found_by_trying_and_a_guesser_locks_no_member_out(site):
    club, ann = await found(
        site, [await site.serve(limits=Limits(failed_joins=Rate(2, 0.001)))], "Ann"
    )
    guesser = await site.client()
    reasons = [await reason(guesser, "club:members", club="22222222") for _ in range(3)]
    assert reasons == ["no_such_club", "no_such_club", "too_many_failed_joins"]
    await ann.do("club:members", club=club)


@pytest.mark.parametrize("is_damaged", [False, True])
async def test_a_stored_club_is_understood_and_a_damaged_member_fails_alone(site, is_damaged):
    saved = json.loads((Path(__file__).parents[1] / "fixtures/club-1.json").read_text())
    ann, club = await site.client(token=saved["token"]), saved["head"]["club"]["id"]
    head, groups = json.dumps(saved["head"]).encode(), site.store.groups
    await groups.save_head(club, None, head, 60)
    for key, member in saved["members"].items():
        document = b"{" if is_damaged and key == "b" else json.dumps(member).encode()
        await groups.save_member(club, head, key, None, document, 9)
    for name, document in saved["documents"].items():
        await site.save(name, None, json.dumps(document).encode())
    entries = [LogEntry(name, bytes.fromhex(data)) for name, data in saved["day"].items()]
    await site.store.logs.append(f"{club}:{MONDAY}", entries, 1, 60)

    assert (await ann.do("seat:list"))["clubs"][0]["members"] == 2 - is_damaged
    [line] = await results_of(ann, club, MONDAY, 1)
    assert (line["guesses"], line["reactions"]) == (
        [[1, 2, 3, 4]],
        {} if is_damaged else {"wow": 1},
    )
    report = await ann.do("club:report", club=club, **{"from": MONDAY, "to": MONDAY})
    assert (report["report"][0]["days"], report["report"][0]["parties"]) == ([[12, 0]], [[20, 3]])


async def test_a_removed_leaders_offer_is_void(site):
    club, ann, bo, _ = await found(site, [await site.serve()], "Ann", "Bo", "Cy")
    await ann.do("club:lead", club=club, member="m2")
    await bo.do("club:offer", club=club, member="m1", secret=SECRET)
    await ann.do("club:remove", club=club, member="m2")
    assert (
        await reason(await site.client(), "club:join", club=club, transfer=SECRET) == "offer_gone"
    )
