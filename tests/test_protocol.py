"""The table of commands is the whole protocol, and all of it is typed."""

import json
import re
from pathlib import Path

from jsonschema import Draft202012Validator

from pegbreak.core.messages import Push
from pegbreak.protocol import ARGUMENTS, FEATURES, PLACES
from tests.support.clients import eventually
from tests.support.parties import CODE

DOCS = (Path(__file__).parents[1] / "docs/protocol.md").read_text()
SCHEMA = json.loads((Path(__file__).parents[1] / "docs/protocol.schema.json").read_text())
DEFINITIONS = {"Protocol": SCHEMA, **SCHEMA["$defs"]}
ROWS = [row for rows in (*FEATURES.values(), *PLACES.values()) for row in rows]


def test_the_docs_have_a_row_for_each_command_and_push_and_for_nothing_else():
    first_cells = " ".join(re.findall(r"^\| (`[a-z]+:[a-z]+`.*?) \|", DOCS, re.MULTILINE))
    pushes = {push.event for push in Push.__subclasses__()}
    assert set(re.findall(r"`([a-z]+:[a-z]+)`", first_cells)) == set(ARGUMENTS) | pushes


def test_a_command_has_one_argument_wherever_it_is_sent():
    assert all(ARGUMENTS[row.name] is row.argument for row in ROWS)


def part_of_schema(*path):
    pointer = "".join(f"/properties/{name.replace('/', '~1')}" for name in path)
    return Draft202012Validator({"$ref": f"#/$defs/Protocol{pointer}", "$defs": DEFINITIONS})


async def test_what_the_server_really_sends_fits_the_published_schema(site):
    ann, bob = await site.client(), await site.client()

    async def check(client, command, **argument):
        answer = await client.do(command, **argument)
        part_of_schema("commands", command, "argument").validate({"game": 1, **argument})
        part_of_schema("commands", command, "answer").validate(answer)
        return answer

    room = (await check(ann, "room:create", settings={"mode": "duel", "clock": 1}))["room"]["id"]
    await check(bob, "room:look", room=room)
    await check(bob, "room:join", room=room, name="Bob")
    for command, argument in ("code:set", {"code": CODE}), ("row:confirm", {"pegs": CODE}):
        for player in ann, bob:
            await check(player, command, row=0, **argument)
    await eventually(lambda: bob.presence)
    part_of_schema("refused").validate(await ann.ask("row:confirm", row=5, pegs=CODE))
    _, view = await site.get(f"/api/rooms/{room}")
    part_of_schema("http", "GET /api/rooms/{id}", "answer").validate(view)

    party = (await check(ann, "challenge:create", code=CODE))["party"]["id"]
    await check(bob, "party:join", party=party)
    await check(bob, "row:confirm", game=1, row=0, pegs=CODE)
    await check(ann, "party:players")
    await check(bob, "seat:list")
    assert {"room:update", "room:presence", "party:update"} <= {event for event, _ in bob.pushes}
    for event, push in bob.pushes:
        part_of_schema("pushes", event).validate(push)
    assert not part_of_schema("http", "GET /api/rooms/{id}", "answer").is_valid(view | {"may": 1})
