"""One code at everyone's own pace: a challenge, and the daily comparison."""

import random

from pegbreak.common.errors import StoreError
from tests.support.clients import eventually
from tests.support.parties import CODE, MISS


async def test_each_friend_sees_the_code_and_their_rank_once_their_own_board_ends(venue):
    maker = await venue.guest()
    made = await maker.go("challenge:create", name="Mo", code=CODE, rows=[MISS, MISS, CODE])
    expected = {"kind": "challenge", "phase": "playing", "by": "Mo", "code": CODE, "you": None}
    assert expected.items() <= made.items()
    assert (made["left_ms"], made["settings"]["rounds"]) == (None, 1)
    assert [(e["name"], e["points"], e["rows"]) for e in made["standings"]["top"]] == [
        ("Mo", 10, 3)
    ]
    assert await maker.refusal("row:confirm", row=3, pegs=CODE) == "forbidden"
    await maker.do("party:leave", party=made["id"])

    ann = await venue.join(maker)
    await ann.play(*[MISS] * 4, CODE)
    assert (ann.party["phase"], ann.party["code"], ann.you["rank"]) == ("playing", CODE, 2)
    bob, idle = await venue.join(maker), await venue.join(maker)
    watcher = await venue.join(maker, **{"as": "spectator"})
    assert (bob.party["code"], bob.you["rank"], watcher.party["code"]) == (None, None, None)
    await bob.play(MISS)
    await bob.do("party:leave", party=made["id"])
    await bob.go("party:join", party=made["id"])
    await bob.play(CODE)
    await eventually(lambda: ann.you["rank"] == 3)
    assert str(CODE) not in str([idle.pushes, watcher.pushes])

    await maker.go("party:join", party=made["id"])
    await maker.do("party:end", round=1)
    await idle.reaches("over")
    assert (idle.party["code"], idle.you["board"]["phase"]) == (CODE, "failed")
    assert await maker.refusal("party:again") == "forbidden"


async def test_a_makers_rows_must_be_a_whole_game(site):
    maker = await site.client()
    for rows in [], [MISS], [CODE, MISS], [CODE, CODE], [MISS] * 13, [[1, 2], CODE]:
        assert await maker.refusal("challenge:create", code=CODE, rows=rows) == "invalid"
    assert await maker.refusal("challenge:create", code=MISS, rules={"repeats": False}) == "invalid"
    await maker.do("challenge:create", code=CODE, rows=[MISS] * 12)
    assert "by" not in (await maker.do("challenge:create", code=CODE))["party"]


async def test_a_daily_game_counts_once_as_soon_as_it_is_acknowledged(venue, site):
    day = f"{random.randrange(3000, 9999)}-01-01"
    site.clock.skip_to(day)
    quitter, solver, unfinished, laptop = [await venue.guest() for _ in range(4)]
    for player in (quitter, solver, unfinished):
        await player.enter("room:daily")
    await quitter.do("game:resign")
    code = await eventually(lambda: quitter.board["code"])
    miss = [code[0] % 6 + 1, *code[1:]]
    for player in (solver, unfinished):
        await player.do("row:confirm", row=0, pegs=miss)
    await solver.do("row:confirm", row=1, pegs=code)
    expected = {"day": day, "players": 2, "solved": [0, 1] + [0] * 10, "failed": 1}
    assert await site.get(f"/api/daily/{day}") == (200, expected)

    await solver.do("seat:offer", secret="s" * 22)
    await laptop.enter("room:join", room=solver.room["id"], transfer="s" * 22)
    await laptop.do("row:confirm", row=1, pegs=code)
    assert await site.get(f"/api/daily/{day}") == (200, expected)
    assert (await site.get("/api/daily/2001-01-01"))[1]["players"] == 0
    for wrong in ("today", "20010101", "2001-02-30"):
        assert (await site.get(f"/api/daily/{wrong}"))[0] == 400


async def test_a_daily_game_that_was_saved_but_not_counted_counts_on_return(site, monkeypatch):
    async def fail(*_):
        raise StoreError

    player = await site.client()
    await player.enter("room:daily")
    with monkeypatch.context() as patch:
        patch.setattr(site.store.tallies, "enter", fail)
        assert await player.refusal("game:resign") == "unavailable"
    await player.enter("room:daily")
    assert (await site.get(f"/api/daily/{player.room['daily']}"))[1]["failed"] == 1
