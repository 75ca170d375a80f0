"""Makes the aiohttp application of a store and the features that `protocol.py` lists."""

from aiohttp import web

from pegbreak.common.clock import Clock
from pegbreak.common.errors import StoreError
from pegbreak.config import Config
from pegbreak.core.services import Services
from pegbreak.dispatch import Dispatcher
from pegbreak.monitoring.metrics import Metrics
from pegbreak.places.registry import Places
from pegbreak.protocol import ARGUMENTS, FEATURES
from pegbreak.store.base import Store
from pegbreak.store.keys import OUTAGES, UNFINISHED_COPY
from pegbreak.store.redis.store import RedisStore
from pegbreak.store.sqlite.store import FILE_NAME, SqliteStore
from pegbreak.transport.pacing import pace_requests
from pegbreak.transport.responses import add_security_headers, answer_errors
from pegbreak.transport.wire import MAX_MESSAGE_BYTES

SERVICES = web.AppKey("services", Services)
METRICS = web.AppKey("metrics", web.Application)
"""A second application, for a port of its own. It is there only if metrics are on."""


def choose_store(config: Config, clock: Clock) -> Store:
    if config.redis_url:
        return RedisStore(config.redis_url, clock, wait_replicas=config.redis_wait_replicas)
    return SqliteStore(config.data_dir / FILE_NAME, clock, disk_is_wiped=config.disk_is_wiped)


async def create_app(config: Config, store: Store, clock: Clock) -> web.Application:
    """Open the store, or raise StoreError. The application closes it when it is cleaned up."""
    await _open(store, config)
    services = Services(config, store, clock)
    places = Places(services)
    features = [feature(services, places) for feature in FEATURES]
    await services.uptime.start(places.plan_again)
    services.due.start()
    for feature in features:
        await feature.start()

    app = web.Application(
        middlewares=[pace_requests(config, services.gate.pacer), answer_errors],
        client_max_size=MAX_MESSAGE_BYTES,
        # aiohttp would unpack the whole of a body, even one that was refused or never read.
        handler_args={"auto_decompress": False},
    )
    app[SERVICES] = services
    metrics = None if config.metrics_port is None else Metrics(places, ARGUMENTS)
    if metrics:
        app[METRICS] = metrics.app()
    services.wire.serve(app, Dispatcher(places, features, metrics.record if metrics else None))
    for feature in features:
        app.add_routes(feature.routes())

    async def close(_app: web.Application) -> None:
        await services.due.close()
        for feature in features:
            await feature.close()
        services.people.close()
        services.uptime.close()
        places.close()
        await store.close()

    app.on_response_prepare.append(add_security_headers)
    app.on_shutdown.append(lambda _: services.wire.drop_all())
    app.on_shutdown.append(lambda _: services.solver.close())
    app.on_cleanup.append(close)
    return app


async def _open(store: Store, config: Config) -> None:
    await store.open()
    try:
        if not config.allow_data_loss:
            await store.require_durable()
        if await store.load(UNFINISHED_COPY):
            raise StoreError("a copy into it was cut short. Run the same `pegbreak copy` again.")
        # Nothing can be saved without this, so it must not be damaged.
        await store.load(OUTAGES)
    except BaseException:
        await store.close()
        raise
