"""`distinct` and `strict`, wherever a guess can be made."""

import pytest

from tests.support.clients import eventually
from tests.support.parties import Venue, start
from tests.support.players import RULES, game, recorded

BULLS = {"colors": 9, "gap": True, "repeats": False, "distinct": True}
BOTH = BULLS | {"strict": True}
CODE = [0, 4, 7, 9]


async def refused(client, row, pegs):
    error = (await client.ask("row:confirm", row=row, pegs=pegs))["error"]
    return error["code"], error["reason"], error.get("row")


async def test_a_refusal_names_its_row_changes_nothing_and_reaches_nobody_else(site):
    maker, breaker = await site.client(), await site.client()
    await breaker.join(await maker.create(clues="auto", rules=BOTH))
    assert breaker.room["settings"]["rules"] == RULES | BOTH
    await maker.do("code:set", code=CODE)
    await breaker.do("row:draft", row=0, pegs=[1, 1, None, None])
    assert await refused(breaker, 0, [1, 1, 2, 3]) == ("invalid", "repeated_in_guess", None)
    await breaker.do("row:confirm", row=0, pegs=[1, 2, 3, 5])
    await breaker.do("row:confirm", row=1, pegs=[0, 4, 6, 8])
    assert await refused(breaker, 2, [0, 4, 1, 9]) == ("invalid", "ruled_out", 0)
    assert await refused(breaker, 2, [4, 0, 7, 9]) == ("invalid", "ruled_out", 1)
    assert await refused(maker, 2, [4, 0, 7, 9]) == ("forbidden", "not_the_breaker", None)
    await breaker.do("row:confirm", row=2, pegs=CODE)
    await maker.sees(breaker)
    assert (len(maker.board["rows"]), maker.events.count("row_locked")) == (3, 3)
    assert (await recorded(breaker))[0]["rules"] == RULES | BOTH
    await breaker.do("game:next", settings=breaker.room["upcoming"])


async def test_a_racer_is_held_to_their_own_clues_alone(site):
    ann, bob = await site.client(), await site.client()
    await bob.join(await ann.create(mode="race", rules={"strict": True, "pegs": 6, "colors": 9}))
    await ann.do("game:start")
    await ann.do("row:confirm", row=0, pegs=[1] * 6)
    assert await refused(ann, 1, [1] * 6) == ("invalid", "ruled_out", 0)
    await bob.do("row:confirm", row=0, pegs=[1] * 6)


@pytest.mark.parametrize(
    ("strength", "rules"), [("medium", BULLS), ("easy", {"strict": True, "scoring": "per_peg"})]
)
async def test_a_computer_plays_a_whole_game(site, hurry, strength, rules):
    """The solver's own tests hold every strength to every limit."""
    person = await site.client()
    await person.enter("room:create", computer=strength, settings={"clues": "auto", "rules": rules})
    await person.do("code:set", code=[1, 4, 2, 6])
    await eventually(lambda: person.room["phase"] == "over")
    assert person.board["ending"] in ("solved", "out_of_rows")


async def test_a_party_and_a_challenge_have_both_rules(site):
    host, ann = await Venue(site, [await site.serve()]).party(1, rules=BOTH)
    await start(host, ann, code=CODE)
    assert await refused(ann, 0, [1, 1, 2, 3]) == ("invalid", "repeated_in_guess", None)
    await ann.play([1, 2, 3, 5])
    assert await refused(ann, 1, [0, 4, 1, 9]) == ("invalid", "ruled_out", 0)
    await ann.play(CODE)

    made = {"code": CODE, "rules": BOTH}
    for rows in [[1, 1, 2, 3], CODE], [[1, 2, 3, 5], [0, 4, 1, 9], CODE]:
        assert await host.refusal("challenge:create", **made, rows=rows) == "invalid"
    await host.do("challenge:create", **made, rows=[[1, 2, 3, 5], CODE])


async def test_a_history_takes_only_games_that_kept_to_their_rules(site):
    device, strict = await site.client(), RULES | {"strict": True}
    for broken in (
        game("a", rules=RULES | BULLS),
        game("b", rules=strict, guesses=["1122", "5566", "1234"]),
    ):
        assert await device.refusal("history:add", games=[broken]) == "invalid"
    await device.do("history:add", games=[game("c", rules=strict)])
    assert await recorded(device) == [game("c", rules=strict)]
