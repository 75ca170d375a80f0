"""The server records each game that it ran, for everyone in it."""

import json

import pytest

from pegbreak.common.errors import StoreError
from pegbreak.core.due import LEASE_MS
from tests.support.clients import eventually
from tests.support.parties import CODE, MISS, Venue, start
from tests.support.players import RULES, changes, ids, recorded


def told(entry, *fields):
    return tuple(entry.get(field) for field in fields)


@pytest.mark.parametrize("serve", ["sqlite", "redis", "cluster"], indirect=True)
async def test_both_players_get_a_game_even_if_one_has_gone(site, devices):
    maker, breaker, spectator = devices
    room = await maker.create("Ann", clues="auto")
    await breaker.join(room, name="Bo")
    await spectator.join(room, "spectator")
    await maker.do("code:set", code=CODE)
    await maker.close()
    for row, pegs in enumerate((MISS, CODE, CODE)):
        await breaker.do("row:confirm", row=min(row, 1), pegs=pegs)
    [broken], [made] = await recorded(breaker), await recorded(await site.client(token=maker.token))
    shared = {"at": broken["at"], "kind": "room", "mode": "classic", "rules": RULES, "code": "1234"}
    shared |= {"guesses": ["5566", "1234"], "ending": "solved"}
    for entry, role, other in (broken, "breaker", "Ann"), (made, "maker", "Bo"):
        assert entry.pop("id").startswith(f"{room}/1/1/{role}~")
        assert entry == shared | {"role": role, "opponent": other, "rival": entry["rival"]}
    assert await ids(spectator) == []


async def test_namesakes_are_told_apart_and_a_renamed_opponent_is_not(site):
    ann, sam, other_sam = [await site.client() for _ in "abc"]
    for opponent, name in (sam, "Sam"), (other_sam, "Sam"), (sam, "Samuel"):
        await opponent.join(await ann.create(), name=name)
        await ann.do("game:resign")
    rivals = [entry["rival"] for entry in await recorded(ann, 3)]
    assert rivals[0] == rivals[2] != rivals[1]


async def test_one_who_leaves_a_race_gets_what_happened_but_not_before_its_end(site):
    ann, bo, cy = [await site.client() for _ in "abc"]
    room = await ann.create(mode="race")
    for racer in bo, cy:
        await racer.join(room)
    await ann.do("game:start")
    await bo.do("row:confirm", row=0, pegs=MISS)
    await bo.do("room:leave", room=room)
    code = json.loads(await site.load(room))["room"]["boards"][0]["code"]
    await ann.do("row:confirm", row=0, pegs=code)
    assert await ids(bo) == []
    await cy.do("room:leave", room=room)
    entries = [(await recorded(racer))[0] for racer in (ann, bo, cy)]
    assert [told(entry, "ending", "outcome", "reason", "opponent") for entry in entries] == [
        ("solved", "won", "only_solver", None),
        ("left", "lost", "only_solver", None),
        ("left", "lost", "only_solver", None),
    ]
    assert told(entries[1], "guesses", "code") == (["5566"], "".join(map(str, code)))


async def test_one_who_is_claimed_against_was_absent(site):
    ann, bo, _ = await site.table(mode="duel")
    await ann.do("code:set", code=CODE)
    await bo.close()
    await site.pass_time(61)
    await ann.do("game:claim", seat=1)
    [entry] = await recorded(await site.client(token=bo.token))
    assert told(entry, "ending", "outcome", "reason") == ("absent", "lost", "walkover")


async def test_a_seat_that_moved_leaves_one_true_entry_and_a_computer_none(site):
    old, new = await site.client(), await site.client()
    room = await old.enter("room:create", computer="easy", settings={"first_maker": 1})
    await old.do("seat:offer", secret="s" * 22)
    await new.enter("room:join", room=room, transfer="s" * 22)
    await new.do("game:resign")
    assert told((await recorded(new))[0], "computer", "opponent") == ("easy", None)
    assert await ids(old) == []
    assert len([log async for log in site.store.logs.everything()]) == 1


async def test_a_party_records_every_round_and_no_code_before_its_time(site, serve):
    host, quick, failing, absent = await Venue(site, await serve()).party(3, rounds=2)
    await start(host, quick, failing)
    await quick.play(CODE)
    await failing.play(MISS)
    await failing.do("game:resign")
    assert told((await recorded(quick))[0], "kind", "member", "code") == ("party", 1, "1234")
    assert await ids(failing) == []
    await host.do("party:end", round=1)
    assert told((await recorded(failing))[0], "guesses", "ending") == (["5566"], "resigned")
    assert told((await recorded(absent))[0], "guesses", "ending") == ([], "out_of_time")
    await start(host, quick)
    await host.do("party:end", round=2)
    assert [it["ending"] for it in await recorded(quick, 2)] == ["solved", "out_of_time"]
    assert "guesses" not in json.dumps(await host.do("party:players"))
    assert await ids(host) == []


async def test_a_round_is_recorded_whole_although_the_next_had_begun(site, monkeypatch):
    host, player = await Venue(site, [await site.serve()]).party(1, rounds=2, clock=None)
    await start(host, player)
    await player.play(MISS)
    attempts = []

    async def fail(*_):
        attempts.append(None)
        raise StoreError

    with monkeypatch.context() as patch:
        patch.setattr(site.store.logs, "append", fail)
        await host.do("party:end", round=1)
        await eventually(lambda: attempts)
        await start(host, player)
        await player.play([1, 1, 1, 1])
    await site.pass_time(LEASE_MS / 1000 + 11)
    assert (await recorded(player))[0]["guesses"] == ["5566"]


async def test_a_challenge_records_its_players_and_not_its_maker(site):
    venue = Venue(site, [await site.serve()])
    maker = await venue.guest()
    await maker.go("challenge:create", code=CODE, rows=[CODE])
    done, slow = await venue.join(maker), await venue.join(maker)
    await done.do("game:resign")
    assert told((await recorded(done))[0], "kind", "code") == ("challenge", "1234")
    await done.do("player:forget")
    await slow.play(MISS)
    await maker.do("party:end", round=1)
    assert told((await recorded(slow))[0], "guesses", "ending") == (["5566"], "out_of_time")
    assert (await changes(done))["games"] == await ids(maker) == []
