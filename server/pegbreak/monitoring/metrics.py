"""Prometheus metrics."""

import math
from collections.abc import Iterable
from functools import cache
from typing import get_args

from aiohttp import web
from prometheus_client import (
    CONTENT_TYPE_PLAIN_0_0_4,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    disable_created_metrics,
    generate_latest,
)
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric

from pegbreak.common.errors import StoreError
from pegbreak.core.due import Work
from pegbreak.places.facts import GameEnded
from pegbreak.places.kinds import Kind
from pegbreak.places.registry import Places

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5)
_ALARMING = "ok", "server_error", "server_full", "store_unavailable", "room_damaged", "room_too_new"


class CountGame(Work, frozen=True):
    """Two processes can save the same ending, but only one's job lands."""

    kind = "count-game"
    place_kind: Kind


class Metrics:
    def __init__(self, places: Places, commands: Iterable[str]) -> None:
        self._places = places
        self._wire = places.services.wire
        self._store = places.services.store
        disable_created_metrics()  # type: ignore[no-untyped-call]
        self._registry = registry = CollectorRegistry()
        registry.register(self)
        ProcessCollector(registry=registry)
        self._stored_rooms = Gauge(
            "pegbreak_stored_rooms", "About how many rooms the store holds.", registry=registry
        )
        answered = Counter(
            "pegbreak_commands", "Commands answered.", ["command", "result"], registry=registry
        )
        self._games = Counter(
            "pegbreak_finished_games", "Games that have ended.", ["place"], registry=registry
        )
        for kind in get_args(Kind):
            self._games.labels(kind)
        places.services.due.when(GameEnded, lambda game: [CountGame(game.kind)])
        places.services.due.handle(CountGame, self._count_game)
        seconds = Histogram(
            "pegbreak_command_seconds",
            "Time from reading a command to its answer, with the wait for the store.",
            ["command"],
            buckets=_SECONDS,
            registry=registry,
        )
        # `labels` checks its arguments and takes a lock each time.
        self._commands = cache(answered.labels)
        self._seconds = cache(seconds.labels)
        # Prometheus sees no rise in a series that begins at 1.
        for command in commands:
            for result in _ALARMING:
                self._commands(command, result)

    def app(self) -> web.Application:
        app = web.Application()
        app.router.add_get("/metrics", self._scrape)
        return app

    def record(self, command: str, result: str, seconds: float) -> None:
        self._commands(command, result).inc()
        self._seconds(command).observe(seconds)

    def collect(self) -> list[Metric]:
        """Read, at each scrape, what the server counts anyway."""
        return [
            GaugeMetricFamily("pegbreak_players", "Connected players.", self._places.players),
            GaugeMetricFamily(
                "pegbreak_connections", "Open Socket.IO connections.", self._wire.connection_count
            ),
            GaugeMetricFamily(
                "pegbreak_live_rooms", "Rooms in use in this process.", self._places.count("room")
            ),
            CounterMetricFamily(
                "pegbreak_store_errors", "Store operations that failed.", self._store.failures
            ),
        ]

    async def _count_game(self, work: CountGame) -> None:
        self._games.labels(work.place_kind).inc()

    async def _scrape(self, _request: web.Request) -> web.Response:
        try:
            self._stored_rooms.set(await self._store.count())
        except StoreError:
            self._stored_rooms.set(math.nan)
        body = generate_latest(self._registry)
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_PLAIN_0_0_4})
