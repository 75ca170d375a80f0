"""Games that differ only in what is hidden must look the same from outside."""

import json

import pytest

from pegbreak.rooms.rules import modes
from tests.support.clients import eventually


def anonymous(room_id, seen):
    """Leave out the one thing that has to differ between two rooms."""
    return json.dumps(seen).replace(room_id, "ROOM")


def without_presence(client):
    """Presence is coalesced by the clock, so only its timing differs."""
    return [push for push in client.pushes if push[0] != "room:presence"]


async def what_outsiders_see(site, code, clues):
    maker, breaker, spectator = await site.table(clues=clues)
    room_id = maker.room["id"]
    seen = []
    await maker.do("code:set", code=code)
    for row, pegs in enumerate([[1, 1, 1, 1], [5, 5, 1, 6]]):
        seen.append(await breaker.ask("row:draft", row=row, pegs=pegs))
        seen.append(await breaker.ask("row:confirm", row=row, pegs=pegs))
        seen.append(await site.get(f"/api/rooms/{room_id}"))
        for client in (breaker, spectator):
            seen.append(await client.ask("code:set", code=[1, 2, 3, 4]))
            seen.append(await client.ask("clues:confirm", row=row, exact=1, misplaced=0))
        await maker.ask("clues:confirm", row=row, exact=3, misplaced=0)
        await maker.ask("clues:confirm", row=row, exact=0, misplaced=0)
    for client, role in ((breaker, "player"), (spectator, "spectator")):
        ack = await client.ask("room:join", room=room_id, **{"as": role})
        assert len(ack["room"]["boards"][0]["rows"]) == 2
        seen += [ack, without_presence(client)]
    return anonymous(room_id, seen)


@pytest.mark.parametrize("clues", ["manual", "auto"])
async def test_two_codes_with_equal_clues_look_the_same(site, clues):
    one = await what_outsiders_see(site, [1, 2, 3, 4], clues)
    assert one == await what_outsiders_see(site, [4, 1, 2, 2], clues)
    assert one != await what_outsiders_see(site, [2, 2, 1, 2], clues), "other clues must show"


async def what_a_duellist_and_a_spectator_see(site, code):
    player, rival, spectator = await site.table(mode="duel")
    await rival.do("code:set", code=code)
    await player.do("code:set", code=[6, 6, 6, 6])
    await player.do("row:confirm", row=0, pegs=[1, 1, 1, 1])
    await rival.do("row:confirm", row=0, pegs=[6, 6, 6, 6])
    return await all_seen_by(site, rival, player, spectator)


async def what_a_racer_and_a_spectator_see(site, monkeypatch, code, rivals_miss):
    monkeypatch.setattr(modes, "draw_code", lambda *_: tuple(code))
    player, rival, spectator = await site.table(mode="race")
    await player.do("game:start")
    await player.do("row:confirm", row=0, pegs=[1, 1, 1, 1])
    for row, pegs in enumerate([rivals_miss, code]):
        await rival.do("row:draft", row=row, pegs=pegs)
        await rival.do("row:confirm", row=row, pegs=pegs)
    return await all_seen_by(site, rival, player, spectator)


async def all_seen_by(site, last_mover, *viewers):
    room_id = last_mover.room["id"]
    await eventually(lambda: "board_finished" in last_mover.events)
    seen = [await site.get(f"/api/rooms/{room_id}")]
    for viewer in viewers:
        await viewer.sees(last_mover)
        seen += [without_presence(viewer), await viewer.ask("shield:set", open=True)]
    return anonymous(room_id, seen)


async def test_a_duellists_code_stays_hidden_after_they_have_finished(site):
    one = await what_a_duellist_and_a_spectator_see(site, [1, 2, 3, 4])
    assert one == await what_a_duellist_and_a_spectator_see(site, [5, 5, 5, 1])


async def test_a_race_looks_the_same_whatever_the_code_and_the_rivals_pegs(site, monkeypatch):
    one = await what_a_racer_and_a_spectator_see(site, monkeypatch, [1, 2, 3, 4], [2, 2, 5, 5])
    two = await what_a_racer_and_a_spectator_see(site, monkeypatch, [6, 5, 5, 1], [6, 3, 4, 4])
    assert one == two
