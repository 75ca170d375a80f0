import math

from tests.deploy.stack import MeasuredServer, play
from tests.support.clients import eventually
from tests.support.processes import Redis
from tests.support.raw import RawSocket


async def test_metrics_follow_a_game_and_an_outage(site, tmp_path):
    redis = await site.run(Redis(tmp_path))
    server = await site.run(MeasuredServer(tmp_path, "--redis-url", redis.url))
    site.url = server.url
    maker, breaker = await site.client(), await site.client()
    await play(maker, breaker)
    await maker.refusal("row:confirm", row=0, pegs="?")
    stranger = await RawSocket.open(site)
    for name in ("one", "two", 3, ["four"], {"five": 5}):
        await stranger.ask(name, {})

    async def with_the_game_counted():
        metrics = await server.metrics(site)
        return metrics["pegbreak_finished_games_total", "room"] and metrics

    metrics = await eventually(with_the_game_counted)
    counted = {key[1:]: n for key, n in metrics.items() if key[0] == "pegbreak_commands_total"}
    assert counted["row:confirm", "server_error"] == counted["party:join", "server_full"] == 0
    assert (metrics["pegbreak_players"], metrics["pegbreak_finished_games_total", "room"]) == (2, 1)
    assert {key: n for key, n in counted.items() if n} == {
        ("room:create", "ok"): 1,
        ("room:join", "ok"): 2,
        ("code:set", "ok"): 1,
        ("row:confirm", "ok"): 2,
        ("row:confirm", "malformed"): 1,
        ("unknown", "unknown_command"): 5,
    }
    assert metrics["pegbreak_command_seconds_count", "row:confirm"] == 3
    assert metrics["pegbreak_command_seconds_sum", "row:confirm"] > 0
    assert metrics["pegbreak_connections"] == 3
    assert metrics["pegbreak_live_rooms"] == metrics["pegbreak_stored_rooms"] == 1
    assert metrics["pegbreak_store_errors_total"] == 0
    assert (await site.get("/metrics"))[0] == 404

    redis.kill()
    assert await maker.refusal("room:create") == "unavailable"
    metrics = await server.metrics(site)
    assert metrics["pegbreak_commands_total", "room:create", "store_unavailable"] == 1
    assert metrics["pegbreak_store_errors_total"] > 0
    assert math.isnan(metrics["pegbreak_stored_rooms"])

    async def is_idle():
        metrics = await server.metrics(site)
        return metrics["pegbreak_connections"] == metrics["pegbreak_live_rooms"] == 0

    for close in (maker.close, breaker.close, stranger.socket.close):
        await close()
    await eventually(is_idle)
