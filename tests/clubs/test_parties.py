"""A leader's parties show in the club, and their results stay there."""

from pegbreak.store.keys import place_key
from tests.support.clients import eventually
from tests.support.clubs import found
from tests.support.parties import CODE, MISS, Venue, start
from tests.support.players import link

MONDAY, DAY = "2127-01-06", 24 * 60 * 60


async def parties_of(member, club):
    view = (await member.do("club:join", club=club, resume=True))["club"]
    return [(each["title"], each["phase"]) for each in view["parties"]]


async def shows(member, club, *parties):
    async def is_so():
        return await parties_of(member, club) == list(parties)

    await eventually(is_so)


async def expire(site, party):
    await site.store.delete(place_key(party), await site.load(party))


async def test_members_play_under_their_club_names_and_the_report_outlasts_the_party(site, serve):
    club, teacher, ann, bo, _ = await found(
        site, urls := await serve(), "Teacher", "Ann", "Bo", "Cy"
    )
    assert await ann.refusal("party:create", club=club) == "forbidden"
    assert await ann.refusal("party:create", club=club, title="x" * 61) == "invalid"
    assert await ann.refusal("party:create", club="22222222") == "not_found"
    venue = Venue(site, urls)
    host = await venue.guest(teacher.token)
    await host.go("party:create", club=club.lower(), title="Week 1", settings={"rounds": 1})
    assert await parties_of(ann, club) == [("Week 1", "lobby")]
    assert (await ann.do("seat:list"))["clubs"][0]["parties"][0]["party"] == host.party["id"]

    phone = await site.client()
    await phone.do("player:recovery")
    await link(phone, bo)
    players = [await venue.join(host, who.token, name="Typed") for who in (ann, phone)]
    players.append(await venue.join(host, name="Visitor"))
    assert [player.you["name"] for player in players] == ["Ann", "Bo", "Visitor"]
    await start(host, *players)
    await shows(ann, club, ("Week 1", "playing"))
    for player, rows in zip(players, ([MISS, MISS, CODE], [CODE], [CODE]), strict=True):
        await player.play(*rows)
    await shows(ann, club, ("Week 1", "over"))
    first = host.party["id"]
    await host.go("party:again")
    assert await parties_of(ann, club) == [("Week 1", "lobby"), ("Week 1", "over")]
    await expire(site, first)

    table = (await bo.do("club:party", club=club, party=first))["table"]
    assert [(line["name"], line["points"], line["rank"]) for line in table] == [
        ("Bo", 12, 1),
        ("Ann", 10, 2),
    ]
    report = await teacher.do("club:report", club=club, **{"from": MONDAY, "to": MONDAY})
    assert [line["parties"][0] for line in report["report"]] == [None, [10, 1], [12, 0], None]
    east = await teacher.do(
        "club:report", club=club, utc_offset=780, **{"from": MONDAY, "to": MONDAY}
    )
    assert east["parties"] == []

    await link(teacher, ann)
    table = (await bo.do("club:party", club=club, party=first))["table"]
    assert [(line["name"], line["points"]) for line in table] == [("Bo", 12), ("Teacher", 10)]


async def test_a_party_that_nobody_finishes_keeps_its_rounds_and_one_never_played_goes(site):
    club, teacher, ann = await found(site, urls := [await site.serve()], "Teacher", "Ann")
    venue = Venue(site, urls)
    host, ids = await venue.guest(teacher.token), []
    for title in "Unused", "Cut short":
        ids.append((await host.go("party:create", club=club, title=title))["id"])
    player = await venue.join(host, ann.token)
    await start(host, player)
    await shows(ann, club, ("Cut short", "playing"), ("Unused", "lobby"))
    head = await site.load(club)
    too_new = head.replace(b'"format":1', b'"format":2')
    assert await site.store.groups.save_head(club, head, too_new, DAY)
    await player.play(CODE)
    await site.pass_time(10)
    assert await site.store.groups.save_head(club, too_new, head, 400 * DAY)

    async def has_points():
        return (await ann.do("club:party", club=club, party=ids[1]))["table"]

    await site.in_time(has_points)
    for party in ids:
        await expire(site, party)
    site.clock.skip(8 * DAY)
    await shows(ann, club, ("Cut short", "over"))
    assert (await has_points())[0]["points"] == 12


async def test_the_report_has_homework_that_is_still_open(site, serve):
    club, teacher, ann, _ = await found(site, urls := await serve(), "Teacher", "Ann", "Bo")
    venue = Venue(site, urls)
    host = await venue.guest(teacher.token)
    await host.go("party:create", club=club, title="Week 1", settings={"pace": "relaxed"})
    pupil = await venue.join(host, ann.token)
    await host.do("party:start", round=1, code=CODE)
    await pupil.reaches("playing")
    await pupil.play(MISS, MISS, CODE)
    await shows(ann, club, ("Week 1", "playing"))
    report = await teacher.do("club:report", club=club, **{"from": MONDAY, "to": MONDAY})
    assert [line["parties"] for line in report["report"]] == [[None], [[10, 1]], [None]]


async def test_a_long_report_comes_in_pages(site):
    club, teacher, *_ = await found(site, [await site.serve()], *(f"Pupil {n}" for n in range(30)))
    span = {"club": club, "from": "2126-01-01", "to": "2127-02-04"}
    first = await teacher.do("club:report", **span)
    second = await teacher.do("club:report", after=first["next"], **span)
    lines = first["report"] + second["report"]
    assert ([line["member"] for line in lines], second["next"]) == (
        [f"m{n}" for n in range(1, 31)],
        None,
    )
