"""Daily results come into a club by themselves, once, and spoil nothing."""

import json
from datetime import date, timedelta
from random import Random
from unittest.mock import AsyncMock

import pytest

from pegbreak.clubs.rules.scores import KEPT_DAYS, Scores
from pegbreak.common.errors import StoreError
from pegbreak.common.secrets import fingerprint
from pegbreak.config import Limits, Rate
from pegbreak.core.due import LEASE_MS
from pegbreak.store.keys import Key, place_key
from tests.support.clients import eventually
from tests.support.clubs import code_of, found, hears, play_daily, results_of, table_of
from tests.support.players import game, link

SUNDAY, MONDAY, TUESDAY = "2127-01-05", "2127-01-06", "2127-01-07"
DAY = 24 * 60 * 60


def told(lines, *fields):
    return [tuple(line[field] for field in fields) for line in lines]


@pytest.mark.parametrize("serve", ["sqlite", "redis", "cluster"], indirect=True)
async def test_a_result_shows_in_each_club_live_and_its_board_only_to_those_who_played(site, serve):
    club, ann, bo, cy = await found(site, urls := await serve(), "Ann", "Bo", "Cy")
    other, dee = await found(site, urls, "Dee")
    await (await site.client(token=ann.token)).do("club:join", club=other)
    await hears(site, bo, "club:update", lambda push: push["club"]["members"] == 3)
    bo.pushes.clear()
    await play_daily(site, ann, MONDAY, rows=3)
    await hears(site, bo, "club:update")
    await results_of(dee, other, MONDAY, 1)
    [line] = await results_of(bo, club, MONDAY, 1)
    assert told([line], "name", "rows", "ending", "points", "guesses") == [
        ("Ann", 3, "solved", 10, None)
    ]
    assert (await bo.do("club:day", club=club, day=MONDAY))["code"] is None

    await play_daily(site, bo, MONDAY, rows=1, solve=False)
    lines, code = await results_of(bo, club, MONDAY, 2), await code_of(site, MONDAY)
    assert told(lines, "name", "points") == [("Ann", 10), ("Bo", 0)]
    assert (
        lines[0]["guesses"][-1] == (await bo.do("club:day", club=club, day=MONDAY))["code"] == code
    )
    [held] = (await cy.do("seat:list", day=MONDAY))["clubs"]
    assert told([held], "club", "title", "played", "members") == [(club, "The family", 2, 3)]
    for hours, is_shown in (23.9, False), (0.1, True):
        site.clock.skip(hours * 3600)
        assert bool((await results_of(cy, club, MONDAY, 2))[0]["guesses"]) == is_shown


async def test_the_table_adds_up_days_and_level_points_share_a_rank(site):
    club, ann, bo, cy, dee = await found(site, [await site.serve()], "Ann", "Bo", "Cy", "Dee")
    for member, day, rows in (ann, MONDAY, 8), (ann, TUESDAY, 8), (bo, MONDAY, 3), (cy, TUESDAY, 4):
        await play_daily(site, member, day, rows)
    await play_daily(site, dee, "2127-01-03", rows=1)
    await dee.do("history:add", games=[game("mine", kind="daily", day=MONDAY)])
    await results_of(ann, club, TUESDAY, 2)
    table = await table_of(dee, club, "2127-01-03", TUESDAY)
    assert told(table, "name", "played", "points", "rank") == [
        ("Ann", 2, 10, 1),
        ("Bo", 1, 10, 1),
        ("Cy", 1, 9, 3),
        ("Dee", 0, 0, 4),
    ]
    assert table[0]["days"] == [None, None, None, 5, 5]
    for start, end in (TUESDAY, MONDAY), ("2125-12-03", TUESDAY), ("soon", MONDAY):
        assert await ann.refusal("club:table", club=club, **{"from": start, "to": end}) == "invalid"
    assert "days" not in (await table_of(ann, club, "2125-12-04", TUESDAY))[0]

    await ann.do("club:configure", club=club, table_hidden=True)
    assert told(await table_of(cy, club, MONDAY, TUESDAY), "name", "rank") == [("Cy", None)]
    assert len(await table_of(ann, club, MONDAY, TUESDAY)) == 4
    for asker, names in (ann, ["Bo", "Ann"]), (bo, ["Bo"]), (cy, []):
        day = await asker.do("club:day", club=club, day=MONDAY)
        assert ([line["name"] for line in day["results"]], day["played"]) == (names, 2)
    span = {"club": club, "from": MONDAY, "to": TUESDAY}
    assert (await ann.do("club:report", **span))["report"][0]["days"] == [[5, 6], [5, 6]]
    assert await bo.refusal("club:report", **span) == "forbidden"


async def test_a_newcomer_brings_the_days_that_are_still_current(site):
    site.clock.skip(-DAY)
    club, ann = await found(site, [await site.serve()], "Ann")
    bo = await site.client()
    await play_daily(site, bo, SUNDAY, rows=2)
    site.clock.skip(DAY)
    await play_daily(site, bo, MONDAY, rows=2)
    for _ in "ab":
        await bo.do("club:join", club=club, name="Bo")
    assert (await table_of(ann, club, SUNDAY, MONDAY))[0]["days"] == [None, 11]


async def test_each_member_has_one_reaction_to_a_result(site, serve):
    club, ann, bo, cy = await found(site, await serve(), "Ann", "Bo", "Cy")
    await play_daily(site, ann, MONDAY, rows=2)
    await results_of(ann, club, MONDAY, 1)
    target = {"club": club, "day": MONDAY, "member": "m1"}
    with site.clock.standing_still():
        for member, reaction in (bo, "wow"), (bo, "clap"), (cy, "clap"), (ann, "oops"), (ann, None):
            await member.do("club:react", **target, reaction=reaction)
    assert told(await results_of(bo, club, MONDAY, 1), "reactions", "your_reaction") == [
        ({"clap": 2}, "clap")
    ]
    await cy.do("club:leave", club=club)
    assert (await results_of(ann, club, MONDAY, 1))[0]["reactions"] == {"clap": 1}
    assert (
        await bo.refusal("club:react", **target | {"member": "m2"}, reaction="wow") == "not_found"
    )
    assert await bo.refusal("club:react", **target, reaction="boo") == "invalid"


async def test_reactions_cannot_fill_the_store(site):
    urls = [await site.serve(limits=Limits(uploads=Rate(1, 1e-9)))]
    club, ann, bo = await found(site, urls, "Ann", "Bo")
    await play_daily(site, ann, MONDAY, rows=1)
    await results_of(ann, club, MONDAY, 1)
    reaction = {"club": club, "day": MONDAY, "member": "m1", "reaction": "wow"}
    await ann.do("club:react", **reaction)
    assert await bo.refusal("club:react", **reaction) == "rate_limited"


async def test_a_result_that_was_cut_short_is_counted_once_and_reads_no_other_member(
    site, monkeypatch
):
    club, ann, bo = await found(site, [await site.serve()], "Ann", "Bo")
    for member in ann, bo:
        await member.close()
    await site.pass_time(70)
    groups = site.store.groups
    monkeypatch.setattr(groups, "changes", AsyncMock(wraps=groups.changes))
    with monkeypatch.context() as patch:
        patch.setattr(groups, "save_member", failing := AsyncMock(side_effect=StoreError))
        await play_daily(site, ann, MONDAY, rows=3)
        await eventually(lambda: failing.called)
    await site.pass_time(LEASE_MS / 1000 + 11)
    assert not groups.changes.called
    back = await site.client(token=bo.token)
    assert told(await results_of(back, club, MONDAY, 1), "points") == [(10,)]


@pytest.mark.parametrize("part", ["head", "member"])
async def test_a_club_of_a_later_release_gets_its_result_later_and_holds_up_no_other(site, part):
    club, ann = await found(site, [await site.serve()], "Ann")
    other = (await ann.do("club:create", title="Other"))["club"]["id"]

    async def saved_in_format(old, new):
        groups, formats = site.store.groups, (b'"format":%d' % old, b'"format":%d' % new)
        head, _, [(key, _, _, member)] = await groups.changes(club, 0)
        if part == "head":
            assert await groups.save_head(club, head, head.replace(*formats), DAY)
        else:
            assert await groups.save_member(club, head, key, member, member.replace(*formats), 1)

    await saved_in_format(1, 2)
    await play_daily(site, ann, MONDAY, rows=3)
    await results_of(ann, other, MONDAY, 1)
    await saved_in_format(2, 1)
    await site.pass_time(LEASE_MS / 1000 + 11)
    await results_of(ann, club, MONDAY, 1)


async def test_a_result_gives_the_club_400_more_days(site):
    club, ann = await found(site, [await site.serve()], "Ann")
    site.clock.skip_to("2127-12-01")
    await ann.do("club:lock", club=club, locked=True)
    assert await site.store.time_to_live(place_key(club)) < 80 * DAY
    listed = await site.store.load(own_clubs := Key("clubs", fingerprint(ann.token)))
    await play_daily(site, ann, "2127-12-01", rows=1)
    await results_of(ann, club, "2127-12-01", 1)
    assert await site.store.time_to_live(place_key(club)) > 400 * DAY
    assert await site.store.load(own_clubs) != listed


async def test_nothing_keeps_a_days_boards_for_longer_than_400_days(site):
    club, ann, bo = await found(site, [await site.serve()], "Ann", "Bo")
    await play_daily(site, ann, MONDAY, rows=1)
    await results_of(ann, club, MONDAY, 1)
    reaction = {"club": club, "day": MONDAY, "member": "m1", "reaction": "wow"}
    site.clock.skip(390 * DAY)
    await bo.do("club:react", **reaction)
    lifetimes = {name: ttl async for name, ttl in site.store.logs.everything()}
    assert 10 * DAY < lifetimes[f"{club}:{MONDAY}"] < 11 * DAY
    site.clock.skip(11 * DAY)
    await site.store.logs.delete(f"{club}:{MONDAY}")
    assert await bo.refusal("club:react", **reaction) == "not_found"
    await ann.do("player:forget")
    assert not (await site.store.logs.read(f"{club}:{MONDAY}", 0)).entries


async def test_two_members_who_link_become_one_with_the_days_of_both(site):
    club, ann, laptop, phone = await found(site, [await site.serve()], "Ann", "Bo", "Bob")
    for member, day, rows in (laptop, MONDAY, 2), (phone, MONDAY, 5), (phone, TUESDAY, 3):
        await play_daily(site, member, day, rows)
    await results_of(ann, club, TUESDAY, 1)
    await laptop.do("player:recovery")
    await link(laptop, phone)
    table = await table_of(phone, club, MONDAY, TUESDAY)
    assert told(table, "name", "days") == [("Bo", [11, 10]), ("Ann", [None, None])]
    assert told(await results_of(ann, club, TUESDAY, 1), "name", "rows") == [("Bo", 3)]


async def test_a_club_stays_the_players_when_the_device_that_joined_it_is_long_gone(
    site, monkeypatch
):
    monkeypatch.setattr("pegbreak.core.person._MOST_REMOVED", 1)
    club, old = await found(site, [await site.serve()], "Ann")
    new, borrowed = await site.client(), await site.client()
    await new.do("player:recovery")
    site.clock.skip(1)
    for device in old, borrowed:
        await link(new, device)
        await new.do(
            "player:unlink", device=(await new.do("player:devices"))["devices"][1]["device"]
        )
    await play_daily(site, new, MONDAY, rows=2)
    await results_of(new, club, MONDAY, 1)


async def test_being_forgotten_leaves_nothing_in_clubs_past_or_present(site):
    urls = [await site.serve()]
    (club, ann, bo), (former, _) = (
        await found(site, urls, "Ann", "Secret"),
        await found(site, urls, "Cy"),
    )
    await bo.do("club:join", club=former, name="Secret")
    await play_daily(site, bo, MONDAY, rows=2)
    await results_of(bo, former, MONDAY, 1)
    await bo.do("club:leave", club=former)
    await bo.do("player:forget")
    assert (await bo.do("seat:list"))["clubs"] == []
    assert told(await table_of(ann, club, MONDAY, MONDAY), "name") == [("Ann",)]
    for each in club, former:
        gone = max((await site.store.groups.changes(each, 0)).members, key=lambda it: it.number)
        assert json.loads(gone.document)["member"] == {"owner": "", "since": 0, "status": "left"}
        assert not (await site.store.logs.read(f"{each}:{MONDAY}", 0)).entries[0].document
    assert (await bo.do("club:join", club=club))["club"]["you"]["member"] == "m3"


def test_scores_agree_with_a_plain_dictionary():
    random, start = Random(1), date(2027, 1, 1)
    for spread in (10, 400, 3 * KEPT_DAYS) * 5:
        scores, plain = Scores(), {}
        for _ in range(40):
            day, score = (
                start + timedelta(random.randrange(spread)),
                (random.randint(0, 12), random.randint(0, 11)),
            )
            scores, plain = scores.with_day(day, *score), {day: score} | plain
            plain = {it: plain[it] for it in plain if (max(plain) - it).days < KEPT_DAYS}
            first = start + timedelta(random.randrange(-20, spread))
            span = [first + timedelta(n) for n in range(random.randint(1, 400))]
            points = [plain[it][0] for it in span if it in plain]
            assert scores.by_day(span[0], span[-1]) == [plain.get(it) for it in span]
            assert scores.total(span[0], span[-1]) == (len(points), sum(points))
            assert scores.days == sorted(plain)
