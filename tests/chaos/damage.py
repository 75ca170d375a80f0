"""Documents that rot in the store. Each must fail alone, and be named in the log."""

from tests.chaos.callers import CODE, reason_of, require

ROTS = [
    lambda document: document[: len(document) // 2],
    lambda document: bytes(len(document)),
    lambda document: document.replace(b'":', b'"=', 1),
    lambda _: b"[]",
]


async def damage_a_room(callers, deployment, random):
    owner = await callers.at(random.choice(deployment.servers).url)
    lost, kept = [
        (await owner.do("room:create", settings={"mode": "solo"}))["room"]["id"] for _ in range(2)
    ]
    redis, key = deployment.holder_of(lost).admin, f"pegbreak:room:{{{lost}}}"
    redis.set(key, random.choice(ROTS)(redis.get(key)), keepttl=True)

    for row, server in enumerate(deployment.servers):
        tab = await callers.at(server.url, owner.token)
        reason = reason_of(await tab.ask("room:join", room=lost))
        require(reason == "room_damaged", f"a join of damaged room {lost} got {reason}")
        require(lost in server.log, f"{server.log_path} does not name damaged room {lost}")
        listed = [seat["room"] for seat in (await tab.do("seat:list"))["seats"]]
        require(kept in listed, f"room {kept} left its owner's list when {lost} was damaged")
        await tab.do("room:join", room=kept)
        await tab.do("shield:set", game=1, open=row % 2 == 0)


async def damage_a_player(callers, deployment, random):
    """A process that has the player in memory need not notice, so another is asked."""
    first, fresh = random.sample(deployment.servers, 2)
    maker, victim, *others = [await callers.at(first.url) for _ in range(4)]
    party = (await maker.do("challenge:create", code=CODE))["party"]["id"]
    player = (await victim.do("party:join", party=party))["party"]["you"]["player"]
    redis, key = deployment.holder_of(party).admin, f"pegbreak:members:{{{party}}}"
    ((field, document),) = redis.hscan_iter(key, "d:*")
    for other in others:
        await other.do("party:join", party=party)
    redis.hset(key, field, random.choice(ROTS)(document))

    for token in (*(other.token for other in others), None):
        tab = await callers.at(fresh.url, token)
        await tab.do("party:join", party=party)
        await tab.do("row:confirm", game=1, row=0, pegs=CODE)
    host = await callers.at(fresh.url, maker.token)
    await host.do("party:join", party=party)
    results = (await host.do("party:players"))["players"]
    solved = sum(entry["points"] > 0 for entry in results)
    require(solved == len(others) + 1, f"beside a damaged player, {party} has {results}")
    back = await callers.at(fresh.url, victim.token)
    reason = reason_of(await back.ask("party:join", party=party))
    require(reason == "room_damaged", f"the damaged player of {party} got {reason}")
    require(f"{player} of party {party}" in fresh.log, f"{fresh.log_path} does not name {player}")
