"""Several rounds at everyone's own pace, and the results that a host keeps."""

from pegbreak.players import party_results
from tests.support.clients import eventually
from tests.support.parties import CODE, MISS
from tests.support.players import changes, recorded

SECOND, THIRD = [6, 5, 4, 3], [2, 2, 4, 4]
DAY = 24 * 60 * 60


async def homework(venue, players, **settings):
    host, *pupils = await venue.party(players, pace="relaxed", **settings)
    await host.do("party:start", round=1)
    for pupil in pupils:
        await pupil.reaches("playing", 1)
    return host, *pupils


async def kept(host, condition=bool):
    """Wait for the host's one party, and return its heading and its lines."""

    async def read():
        values = {each["name"]: each["value"] for each in (await changes(host))["values"]}
        heading = values.pop(f"party/{host.party['id']}", None)
        parts = sorted(values.items(), key=lambda each: int(each[0].rpartition("/")[2]))
        lines = [line for _, part in parts for line in part or ()]
        return heading and condition(lines) and (heading, lines)

    return await eventually(read)


async def test_each_goes_through_the_rounds_in_order_and_sees_only_the_codes_behind_them(venue):
    host, ann, bob = await homework(venue, 2, codes=[CODE, SECOND, THIRD])
    watcher = await venue.join(host, **{"as": "spectator"})
    assert (ann.party["settings"]["clock"], ann.party["left_ms"]) == (None, None)
    assert await ann.refusal("row:confirm", game=2, row=0, pegs=SECOND) == "stale"
    await ann.play(MISS, CODE)
    await ann.do("row:confirm", game=1, row=1, pegs=CODE)
    assert (ann.party["round"], ann.party["code"], ann.you["board"]["rows"]) == (2, None, [])
    assert (ann.you["last"]["code"], len(ann.you["last"]["rows"])) == (CODE, 2)
    assert [game["code"] for game in await recorded(ann)] == ["1234"]

    await bob.play(MISS)
    board = await ann.do("party:board", round=1, player="p2")
    assert (len(board["rows"]), board["ending"]) == (1, None)
    assert (await host.do("party:board", round=2, player="p1"))["code"] == SECOND
    for viewer, number in (ann, 2), (bob, 1), (watcher, 1):
        assert await viewer.refusal("party:board", round=number, player="p1") == "forbidden"
    assert str(SECOND) not in str([ann.pushes, bob.pushes, watcher.pushes, host.pushes])

    await ann.do("game:resign")
    assert ann.you["rank"] is None
    await ann.play(THIRD)
    assert (ann.party["code"], ann.you["rank"], ann.you["points"]) == (THIRD, 1, 23)
    assert (ann.party["phase"], ann.party["may"]) == ("playing", [])
    await recorded(ann, 3)
    await watcher.counts(finished=1)
    states = [(each["state"], each["round"]) for each in watcher.standings["top"]]
    assert states == [("solved", 3), ("playing", 1)]
    assert [bool(each) for each in (await host.listed())["p2"]["rounds"]] == [True, False, False]

    await host.do("party:end", round=1)
    await bob.reaches("over", 1)
    assert (bob.party["code"], bob.you["board"]["ending"]) == (CODE, "out_of_time")
    assert [game["ending"] for game in await recorded(bob)] == ["out_of_time"]


async def test_a_host_who_does_the_homework_too_has_no_code_early(venue):
    host, ann = await homework(venue, 1, host_plays=True)
    await ann.do("game:resign")
    assert await host.refusal("party:board", round=1, player="p2") == "forbidden"
    await host.do("game:resign")
    assert (await host.do("party:board", round=1, player="p2"))["ending"] == "resigned"


async def test_homework_ends_after_its_days_with_nobody_there_and_the_host_keeps_it(site, venue):
    host, ann = await homework(venue, 1, title="Week 1", days=2, rounds=2, codes=[CODE, None])
    await host.do("party:rename", player="p1", name="Ann")
    await ann.play(MISS, MISS, CODE)
    closes = ann.party["closes"]
    assert abs(closes - site.clock.now() - 2 * DAY * 1000) < 60_000
    for guest in host, ann:
        await guest.create()
    site.clock.skip(2 * DAY + 60)

    heading, (line,) = await kept(host)
    expected = {"title": "Week 1", "at": closes, "codes": [CODE, None], "players": 1, "parts": 1}
    assert expected.items() <= heading.items()
    assert line[:7] == [1, "Ann", 1, 0, 10, 1, 0]
    assert [(rows, ending, slips) for rows, ending, _, slips in line[7]] == [
        (3, "solved", 1),
        (0, "out_of_time", 0),
    ]


async def test_a_friend_who_equals_the_makers_rows_ties_and_the_maker_can_be_named_later(venue):
    maker = await venue.guest()
    await maker.go("challenge:create", code=CODE, rows=[MISS, CODE])
    ann = await venue.join(maker)
    venue.site.clock.skip(1)
    await ann.play(MISS, CODE)
    assert [each["rank"] for each in ann.standings["top"]] == [1, 1]
    assert await maker.refusal("party:remove", player="p1") == "forbidden"
    named = await maker.go("party:join", party=maker.party["id"], name="Mo")
    assert (named["by"], named["standings"]["top"][0]["name"]) == ("Mo", "Mo")


async def test_kept_results_follow_later_changes_until_they_are_deleted(venue, monkeypatch):
    monkeypatch.setattr(party_results, "MOST_VALUE_BYTES", 80)
    monkeypatch.setattr(party_results, "MOST_PARTS", 2)
    host, *_ = await homework(venue, 3, rounds=1, names="hidden")
    await host.do("party:end", round=1)
    heading, lines = await kept(host)
    assert (heading["players"], heading["parts"], len(lines)) == (3, 2, 2)

    await host.do("party:rename", player="p3", name="Cy")
    for player in "p1", "p2":
        await host.do("party:remove", player=player)
    await kept(host, lambda lines: [line[1] for line in lines] == ["Cy"])

    name = f"party/{host.party['id']}"
    gone = [{"name": it, "at": venue.site.clock.now(), "value": None} for it in (name, f"{name}/0")]
    await host.do("history:set", values=gone)
    await host.do("party:restore", player="p1")
    await eventually(lambda: has_no_results_due(venue))
    assert not any(each["value"] for each in (await changes(host))["values"])


async def test_those_who_ask_to_be_forgotten_leave_the_kept_results(venue):
    host, ann = await homework(venue, 1, rounds=1)
    await host.do("party:rename", player="p1", name="Ann")
    await host.do("party:end", round=1)
    await kept(host, lambda lines: lines[0][1] == "Ann")
    await ann.do("player:forget")
    await kept(host, lambda lines: lines[0][1] == "")

    venue.site.clock.skip(0.1)
    await host.do("player:forget")
    await host.do("party:rename", player="p1", name="Ann")
    await eventually(lambda: has_no_results_due(venue))
    assert (await changes(host))["values"] == []


async def has_no_results_due(venue):
    return not [1 async for job in venue.site.store.jobs.everything() if b"keep-" in job.work]
