"""A club's members, as Socket.IO clients."""

from pegbreak.clubs.live import UPDATES_MS
from pegbreak.rooms.rules.daily import daily_rooms
from tests.support.clients import eventually


async def found(site, urls, *names, title="The family"):
    """Return a new club's id and its members, on each server in turn. The first leads."""
    clients = [await site.client(urls[n % len(urls)]) for n in range(len(names))]
    club = (await clients[0].do("club:create", title=title, name=names[0]))["club"]["id"]
    for client, name in zip(clients[1:], names[1:], strict=True):
        await client.do("club:join", club=club, name=name)
    return club, *clients


async def code_of(site, day):
    return list(next(daily_rooms(await site.store.secret_key(), day, "")).boards[0].code)


async def play_daily(site, member, day, rows, solve=True):
    """On a connection of its own. Every miss is the same, so all but the first are slips."""
    player, code = await site.client(token=member.token), await code_of(site, day)
    await player.enter("room:daily", day=day)
    miss = [peg % 6 + 1 for peg in code]
    for row in range(rows):
        await player.do("row:confirm", row=row, pegs=code if solve and row == rows - 1 else miss)
    if not solve:
        await player.do("game:resign")
    await player.close()


async def results_of(member, club, day, count):
    """Wait for a day to have this many results in both the list and the table."""

    async def results():
        table = await table_of(member, club, day, day)
        lines = (await member.do("club:day", club=club, day=day))["results"]
        return len(lines) == sum(line["played"] for line in table) == count and [lines]

    return (await eventually(results))[0]


async def table_of(member, club, start, end):
    return (await member.do("club:table", club=club, **{"from": start, "to": end}))["table"]


async def hears(site, member, event, holds=lambda _: True):
    async def has_heard():
        site.clock.skip(UPDATES_MS / 1000 / 10)
        return any(map(holds, member.heard(event)))

    await eventually(has_heard)
