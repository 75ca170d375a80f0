"""Games that differ only in what is hidden must look the same from outside."""

import json

import pytest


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
