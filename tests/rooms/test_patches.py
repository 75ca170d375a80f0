"""A client that asks for patches knows exactly what one that does not is told."""

import pytest

from tests.support.clients import eventually
from tests.support.patches import patched


def updates_of(client):
    updates = []
    for name, payload in client.pushes:
        if name == "room:update":
            updates.append(payload)
        elif name == "room:patch":
            room = patched(updates[-1]["room"], payload["room"])
            updates.append({**updates[-1], **payload, "room": room})
    return updates


def kinds(client):
    return [name[5:] for name, _ in client.pushes if name in ("room:update", "room:patch")]


@pytest.mark.parametrize("transport", ["websocket", "polling"])
async def test_patches_add_up_to_the_whole_views_of_the_same_seat(site, transport):
    table = maker, breaker, spectator = await site.table(clues="auto", clock=1)
    room_id, twins = maker.room["id"], []
    for client in table:
        twin = await site.client(token=client.token, auth={"patches": True}, transports=[transport])
        await twin.join(room_id, "spectator" if client is spectator else "player")
        twins.append(twin)

    await maker.do("code:set", code=[1, 2, 3, 4])
    await breaker.do("row:confirm", row=0, pegs=[1, 1, 2, 2])
    await twins[2].join(room_id, "spectator")
    await breaker.do("row:confirm", row=1, pegs=[1, 2, 3, 4])
    await maker.do("game:next")
    await maker.do("seat:free", seat=1)
    await maker.do("room:list", listed=True)

    await eventually(lambda: all(len(kinds(twin)) == 6 for twin in twins))
    await eventually(lambda: all(client.room["listed"] for client in table))
    for client, twin in zip(table, twins, strict=True):
        assert updates_of(twin) == client.heard("room:update")[-6:]
        assert not client.heard("room:patch")
    assert [kinds(twin) for twin in twins] == [
        ["update", "patch", "patch", "patch", "patch", "patch"],
        ["update", "patch", "patch", "patch", "update", "patch"],
        ["update", "patch", "update", "patch", "patch", "patch"],
    ]
