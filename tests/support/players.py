"""Devices, and their players' histories."""

import secrets

from pegbreak.common.room_id import ALPHABET
from tests.support.clients import eventually

RULES = {"pegs": 4, "colors": 6, "rows": 12, "repeats": True, "gap": False, "scoring": "classic"}


def game(name, at=1_798_000_000_000, **fields):
    """A game that a device ran."""
    played = {"kind": "alone", "role": "breaker", "rules": RULES, "code": "1234"}
    return played | {"id": name, "at": at, "guesses": ["1122", "1234"], "ending": "solved"} | fields


def new_code():
    return "".join(secrets.choice(ALPHABET) for _ in range(10))


async def link(opener, joiner):
    done, code = len(opener.heard("link:done")), new_code()
    await opener.do("link:open", code=code)
    await joiner.do("link:join", code=code)
    await opener.do("link:confirm")
    await joiner.do("link:confirm")
    await eventually(lambda: len(opener.heard("link:done")) > done)


async def changes(client, after=None):
    """Return all pages as one."""
    whole = page = await client.do("history:list", after=after)
    while page["more"]:
        page = await client.do("history:list", after=page["next"])
        assert "reset" not in page
        whole |= page | {part: whole[part] + page[part] for part in ("games", "deleted", "values")}
    return whole


async def ids(client):
    return sorted(each["id"] for each in (await changes(client))["games"])


async def recorded(client, count=1):
    """Wait for a history to have this many games, and return them."""

    async def games():
        found = (await changes(client))["games"]
        return len(found) >= count and found

    found = await eventually(games)
    assert len(found) == count
    return found
