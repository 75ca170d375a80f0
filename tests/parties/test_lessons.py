"""Preparing a party, seeing who is stuck, and talking its boards through."""

import asyncio
from collections import Counter

from pegbreak.parties import questions
from tests.support.clients import eventually
from tests.support.parties import CODE, MISS, start

OTHER = [6, 5, 4, 3]
HIDDEN = "forbidden", "code_hidden"


async def test_a_party_can_be_finished_between_rounds(venue):
    host, ann = await venue.party(1, rounds=3, codes=[CODE, OTHER, OTHER])
    assert await host.reason("party:finish", round=1) == ("stale", "not_started")
    await start(host, ann)
    assert (await host.reason("party:finish", round=1))[1] == "game_not_over"
    await ann.play(CODE)
    await host.reaches("between")
    await start(host, ann, code=None)
    await ann.play(OTHER)
    await host.reaches("between", 2)
    assert "party:finish" in host.party["may"]
    assert await ann.refusal("party:finish", round=2) == "forbidden"
    assert await host.reason("party:finish", round=1) == ("stale", "other_game")

    for _ in range(2):
        await host.do("party:finish", round=2)
    await ann.reaches("over", 2)
    assert (ann.party["settings"]["rounds"], ann.you["points"], ann.you["rank"]) == (2, 24, 1)
    assert (await host.do("party:setup"))["codes"] == [CODE, OTHER]
    assert await host.refusal("party:start", round=3) == "stale"
    assert (await host.go("party:again"))["settings"]["rounds"] == 3


async def test_the_lobby_changes_everything_and_no_view_has_a_chosen_code(venue):
    host, ann = await venue.party(1, title=" 3B ", rounds=2, codes=[CODE, None])
    assert (ann.party["title"], ann.party["settings"]["pace"]) == ("3B", "live")
    five = {"rules": {"pegs": 5}, "rounds": 2}
    for wrong, reason in [
        ({"codes": [CODE]}, "code_for_each_round"),
        ({"codes": [CODE, [1, 2]]}, "wrong_length"),
        ({"settings": five}, "wrong_length"),
        ({"settings": {"host_plays": True}}, "host_knows_code"),
        ({"settings": {"teams": 1}}, "malformed"),
        ({"title": "x" * 61}, "name_too_long"),
    ]:
        assert await host.reason("party:configure", **wrong) == ("invalid", reason)
    assert await ann.refusal("party:configure", settings=five) == "forbidden"
    assert await ann.refusal("party:setup") == "forbidden"

    for _ in range(2):
        await host.do("party:configure", title="3C", settings={"rounds": 3, "clock": 1})
    await eventually(lambda: ann.party["title"] == "3C")
    assert (ann.party["version"], ann.party["settings"]["clock"]) == (2, 1)
    assert (await host.do("party:setup"))["codes"] == [CODE, None, None]
    (held,) = (await ann.do("seat:list"))["parties"]
    assert (held["title"], abs(held["at"] - venue.site.clock.now()) < 60_000) == ("3C", True)

    await host.do("party:start", round=1, countdown=True)
    await ann.reaches("playing")
    assert ann.party["left_ms"] - ann.party["starts_ms"] == 60_000
    assert await host.refusal("party:configure", title="Late") == "stale"
    assert str(CODE) not in str([host.pushes, ann.pushes])
    await ann.play(CODE)
    assert ann.you["points"] == 12


async def test_a_host_who_plays_sees_nothing_early(venue):
    host, ann = await venue.party(1, rounds=1)
    for plays in True, False, True:
        await host.do("party:configure", settings={"rounds": 1, "host_plays": plays}, name="Mo")
        await ann.counts(players=1 + plays)
        assert (host.you or {}).get("name") == ("Mo" if plays else None)
    assert await host.reason("party:start", round=1, code=CODE) == ("invalid", "host_knows_code")
    assert await host.reason("party:remove", player="p2") == ("forbidden", "host_stays")
    await start(host, ann, code=None)
    await host.do("game:resign")
    assert host.party["code"] is None
    assert await host.refusal("party:board", round=1, player="p2") == "forbidden"
    await ann.do("game:resign")
    await host.reaches("over")
    assert (await host.go("party:again"))["you"]["name"] == "Mo"


async def test_teams_are_even_after_a_rush_and_after_removals_and_rank_by_their_mean(venue):
    (host,), guests = await venue.party(0, teams=3), [await venue.guest() for _ in range(7)]
    await asyncio.gather(*(it.go("party:join", party=host.party["id"]) for it in guests))
    guests.sort(key=lambda guest: guest.you["number"])
    assert [guest.you["team"] for guest in guests] == [1, 2, 3, 1, 2, 3, 1]
    for player in "p3", "p6":
        await host.do("party:remove", player=player)
    late = await venue.join(host)
    await host.do("party:restore", player="p6")
    teams = {player: each["team"] for player, each in (await host.listed()).items()}
    assert teams == {"p1": 1, "p2": 2, "p4": 1, "p5": 2, "p6": 3, "p7": 1, "p8": 3}

    await host.do("party:configure", settings={"teams": 2})
    assert Counter(each["team"] for each in (await host.listed()).values()) == {1: 4, 2: 3}
    await start(host, late, *guests[:2])
    for guest in guests[:2]:
        await guest.play(CODE)
    await host.counts(
        teams=[
            {"team": 1, "players": 4, "points": 3, "rank": 2},
            {"team": 2, "players": 3, "points": 4, "rank": 1},
        ]
    )


async def test_hidden_names_reach_only_the_hosts_list(venue):
    (host,) = await venue.party(0, names="hidden", rounds=1)
    watcher = await venue.join(host, boards=True, **{"as": "spectator"})
    pupils = [await venue.join(host, name="Zelda") for _ in range(2)]
    await watcher.counts(players=2)
    await start(host, *pupils)
    for pupil in pupils:
        await pupil.play(CODE)
    await watcher.reaches("over")
    answers = [await host.do("party:highlights", round=1), await pupils[0].do("seat:list")]
    everything = str([answers, *(each.pushes for each in (host, watcher, *pupils))])
    assert "Zelda" not in everything
    assert "twin" not in everything
    listed = await host.listed()
    assert [
        (listed[p]["name"], listed[p].get("twin"), listed[p]["alias"]) for p in ("p1", "p2")
    ] == [
        ("Zelda", None, pupils[0].you["name"]),
        ("Zelda", 2, pupils[1].you["name"]),
    ]
    assert pupils[0].you["name"] != pupils[1].you["name"]


async def test_the_host_renames_for_good_and_undoes_a_removal(venue):
    host, ann, bob = await venue.party(2, rounds=2)
    assert await bob.refusal("party:rename", player="p1", name="X") == "forbidden"
    await host.do("party:rename", player="p1", name="Ann")
    assert (await venue.join(host, ann.token, name="Boss")).you["name"] == "Ann"
    await start(host, ann, bob)
    await ann.play(CODE)
    await host.do("party:end", round=1)
    await start(host, ann, bob)
    await ann.play(MISS)
    await host.do("party:remove", player="p1")
    assert [each["name"] for each in (await host.do("party:players"))["removed"]] == ["Ann"]
    assert await bob.refusal("party:board", round=1, player="p1") == "not_found"
    assert await bob.refusal("party:restore", player="p1") == "forbidden"
    for _ in range(2):
        await host.do("party:restore", player="p1")
    await eventually(lambda: ann.you)
    await ann.play(CODE)
    assert (ann.you["name"], ann.you["points"]) == ("Ann", 23)

    await host.do("party:remove", player="p2")
    await host.reaches("over")
    old_tab = await venue.join(host, host.token)
    sequel = (await host.go("party:again"))["id"]
    assert await bob.refusal("party:join", party=sequel) == "forbidden"
    await old_tab.do("party:restore", player="p2")
    assert (await bob.go("party:join", party=sequel))["you"]


async def test_play_again_keeps_the_lock_and_the_old_code_leads_on(venue):
    host, ann = await venue.party(1, title="3B", rounds=1, codes=[CODE])
    old, newcomer = host.party["id"], await venue.guest()
    await host.do("party:lock", locked=True)
    await start(host, ann)
    await ann.play(CODE)
    await host.reaches("over")
    new = await host.go("party:again")
    assert (new["title"], new["locked"], new["previous"]) == ("3B", True, old)
    assert (await host.do("party:setup"))["codes"] == [None]

    back = await ann.go("party:join", party=old)
    assert (back["id"], back["you"]["points"], back["next"]) == (old, 12, new["id"])
    assert (await ann.do("party:look", party=new["id"]))["party"]["joinable"]
    assert (await ann.go("party:join", party=new["id"], name="Ann"))["you"]["name"] == "Ann"
    assert await newcomer.reason("party:join", party=old) == ("room_full", "party_locked")
    await host.do("party:lock", locked=False)
    assert (await newcomer.go("party:join", party=old))["id"] == new["id"]


async def test_a_first_arrival_who_leaves_does_not_end_the_party(venue):
    (host,) = await venue.party(0, rounds=1)
    await start(host)
    await (await venue.join(host)).do("party:leave", party=host.party["id"])
    await (await venue.join(host)).play(CODE)
    await host.reaches("over")


async def test_the_hosts_list_follows_rows_and_slips_a_page_at_a_time(venue, monkeypatch):
    monkeypatch.setattr(questions, "PLAYERS_IN_A_PAGE", 2)
    host, ann, *others = await venue.party(3)
    await start(host, ann, *others)
    first = await host.do("party:players", after="")
    rest = await host.do("party:players", after=first["next"])
    assert [(len(it["players"]), it["whole"], it["more"]) for it in (first, rest)] == [
        (2, True, True),
        (1, False, False),
    ]
    await ann.play(MISS, [1, 1, 2, 2], [5, 1, 3, 3])
    news = await host.do("party:players", after=rest["next"])
    ((round_,),) = (each["rounds"] for each in news["players"])
    assert (round_["rows"], round_["ending"], round_["slips"]) == (3, None, 1)
    assert "pegs" not in str(news)
    assert (await host.do("party:players", after=news["next"]))["players"] == []
    await host.do("party:end", round=1)
    assert (await host.do("party:players", after=news["next"]))["whole"]


async def test_boards_open_to_all_with_the_code_and_a_few_are_picked(venue):
    host, lucky, careful, stuck, also_stuck = await venue.party(4, rounds=2)
    watcher = await venue.join(host, **{"as": "spectator"})
    await start(host, lucky, careful, stuck, also_stuck)
    await lucky.play(CODE)
    venue.site.clock.skip(1)
    await careful.play(MISS, [1, 1, 2, 2], CODE)
    await stuck.play(MISS, MISS, [5, 1, 2, 3])
    await also_stuck.play(MISS, [6, 1, 1, 1])
    for viewer in host, lucky, watcher:
        assert await viewer.reason("party:board", round=1, player="p1") == HIDDEN
        assert await viewer.reason("party:highlights", round=1) == HIDDEN
    await host.do("party:end", round=1)
    await start(host, lucky, code=OTHER)
    await lucky.play(MISS)
    late = await venue.join(host)

    board = await watcher.do("party:board", round=1, player="p4")
    assert (board["code"], board["ending"]) == (CODE, "out_of_time")
    assert board["rows"][1] == {"pegs": [6, 1, 1, 1], "exact": 0, "misplaced": 1}
    assert await late.reason("party:board", round=1, player="p5") == ("not_found", "no_such_board")
    for number in 2, 3:
        assert await host.reason("party:board", round=number, player="p1") == HIDDEN
    quickest, reasoned, slip = (await host.do("party:highlights", round=1))["boards"]
    assert (quickest["who"]["player"], reasoned["who"]["player"]) == ("p1", "p2")
    assert slip["slip"] == {"kind": "absent", "row": 1, "against": 0, "players": 2}
    assert ("who" in slip, slip["rows"]) == (False, board["rows"])


async def test_a_phone_can_ask_for_less_while_the_projector_sees_boards_fill(venue):
    (host,) = await venue.party(0)
    ann, bob = [await venue.join(host, brief=True) for _ in range(2)]
    screen = await venue.join(host, host.token, boards=True, brief=True)
    await start(host, ann, bob, screen)
    bob.pushes.clear()
    await bob.play(MISS)
    await ann.play(CODE)
    await screen.counts(finished=1)
    assert [each["player"] for each in screen.standings["latest"]] == ["p1"]
    await eventually(
        lambda: (
            [(it["rows"], it["state"]) for it in screen.heard("party:boards")[-1]["boards"]]
            == [(1, "solved"), (1, "playing")]
        )
    )
    await eventually(
        lambda: {"round": 1, "players": 2, "finished": 1} in bob.heard("party:progress")
    )
    assert (bob.heard("party:standings"), bob.standings["top"]) == ([], [])
    await bob.play(CODE)
    await bob.reaches("between")
    assert [each["time_ms"] >= 0 for each in bob.standings["top"]] == [True, True]
