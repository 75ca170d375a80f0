"""Prometheus metrics. With them off, none of this is on a command's path."""

import math
from functools import cache
from time import perf_counter
from typing import Any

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

from pegbreak.config import Config
from pegbreak.live.registry import Registry
from pegbreak.store.base import Documents, StoreError
from pegbreak.transport.limits import Gate
from pegbreak.transport.sockets import ALL_COMMANDS, Client, Services, SocketHandlers
from pegbreak.transport.wire import Wire

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5)


class Metrics:
    def __init__(self, wire: Wire, rooms: Registry, documents: Documents) -> None:
        self._wire = wire
        self._rooms = rooms
        self._documents = documents
        disable_created_metrics()  # type: ignore[no-untyped-call]
        self._registry = registry = CollectorRegistry()
        registry.register(self)
        ProcessCollector(registry=registry)
        self._stored_rooms = Gauge(
            "pegbreak_stored_rooms", "About how many rooms the store holds.", registry=registry
        )
        commands = Counter(
            "pegbreak_commands", "Commands answered.", ["command", "result"], registry=registry
        )
        seconds = Histogram(
            "pegbreak_command_seconds",
            "Time from reading a command to its answer, with the wait for the store.",
            ["command"],
            buckets=_SECONDS,
            registry=registry,
        )
        # `labels` checks its arguments and takes a lock each time.
        self._commands = cache(commands.labels)
        self._seconds = cache(seconds.labels)

    def app(self) -> web.Application:
        app = web.Application()
        app.router.add_get("/metrics", self._scrape)
        return app

    def record(self, name: object, result: str, seconds: float) -> None:
        # Clients choose the name, so only the protocol's own become labels.
        command = name if isinstance(name, str) and name in ALL_COMMANDS else "unknown"
        self._commands(command, result).inc()
        self._seconds(command).observe(seconds)

    def collect(self) -> list[Metric]:
        """Read, at each scrape, what the server counts anyway."""
        return [
            GaugeMetricFamily(
                "pegbreak_connections", "Open Socket.IO connections.", self._wire.connection_count
            ),
            GaugeMetricFamily(
                "pegbreak_live_rooms", "Rooms in use in this process.", len(self._rooms)
            ),
            CounterMetricFamily(
                "pegbreak_store_errors", "Store operations that failed.", self._documents.failures
            ),
        ]

    async def _scrape(self, _request: web.Request) -> web.Response:
        try:
            self._stored_rooms.set(await self._documents.count())
        except StoreError:
            self._stored_rooms.set(math.nan)
        body = generate_latest(self._registry)
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_PLAIN_0_0_4})


class MeasuredHandlers(SocketHandlers):
    def __init__(self, config: Config, gate: Gate, services: Services, metrics: Metrics) -> None:
        super().__init__(config, gate, services)
        self._metrics = metrics

    async def on_command(self, client: Client, name: object, arguments: list[object]) -> object:
        began = perf_counter()
        ack: Any = await super().on_command(client, name, arguments)
        result = "ok" if ack["ok"] else ack["error"].reason
        self._metrics.record(name, result, perf_counter() - began)
        return ack
