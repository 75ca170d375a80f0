"""Wires the parts into an aiohttp application."""

from functools import partial

from aiohttp import web

from pegbreak.config import Config
from pegbreak.live.daily_results import DailyResults
from pegbreak.live.listing import RoomList
from pegbreak.live.registry import Registry, Shelf
from pegbreak.live.room import LiveRoom
from pegbreak.live.service import RoomService
from pegbreak.live.uptime import Uptime
from pegbreak.live_party.founding import Founder
from pegbreak.live_party.party import LiveParty
from pegbreak.live_party.service import PartyService
from pegbreak.previews.places import Places
from pegbreak.relay.service import Relay
from pegbreak.solver_client.queue import Solver
from pegbreak.store.base import Store
from pegbreak.store.fallback import crowds_of, with_logbook
from pegbreak.store.listeners import Listeners
from pegbreak.store.redis import RedisStore
from pegbreak.store.sqlite import SqliteStore
from pegbreak.transport.addresses import allows_origin
from pegbreak.transport.api import Api
from pegbreak.transport.limits import Gate
from pegbreak.transport.metrics import MeasuredHandlers, Metrics
from pegbreak.transport.previews import Previews
from pegbreak.transport.responses import add_security_headers, answer_errors
from pegbreak.transport.sockets import SocketHandlers
from pegbreak.transport.static import serve_client
from pegbreak.transport.wire import MAX_MESSAGE_BYTES, Wire

METRICS = web.AppKey("metrics", web.Application)
"""A second application, for a port of its own. It is there only if metrics are on."""


def choose_store(config: Config) -> Store:
    if config.redis_url:
        return RedisStore(config.redis_url)
    return SqliteStore(config.data_dir / "rooms.sqlite3")


async def create_app(config: Config, store: Store) -> web.Application:
    """Open the store, or raise StoreError. The application closes it when it is cleaned up."""
    wire = Wire(partial(allows_origin, config))
    solver = Solver()
    documents, logbook = with_logbook(store)
    uptime = Uptime(logbook)
    registry = Registry(
        partial(
            LiveRoom,
            documents=documents,
            bus=store,
            directory=store,
            outlet=wire,
            choose=solver.choose,
            uptime=uptime,
        )
    )
    groups, tallies = crowds_of(store)
    daily_results = DailyResults(tallies)
    rooms = RoomService(documents, registry, config.limits, daily_results)
    live_parties = Shelf(
        partial(
            LiveParty, groups=groups, outlet=wire, uptime=uptime, limit=config.limits.party_players
        )
    )
    parties = PartyService(
        live_parties, Founder(documents, groups, config.limits.rooms), config.limits
    )
    room_list = RoomList(directory=store, documents=documents)
    gate = Gate(config.limits)
    relay = Relay(documents, store, wire, config.limits.link_bytes)
    await store.open(Listeners(registry, relay.post))
    relay.post.open()
    await uptime.start(registry.on_resumed, live_parties.on_resumed)

    app = web.Application(middlewares=[answer_errors], client_max_size=MAX_MESSAGE_BYTES)
    if config.metrics_port is None:
        wire.serve(app, SocketHandlers(config, gate, rooms, parties, relay))
    else:
        metrics = Metrics(wire, registry, documents)
        app[METRICS] = metrics.app()
        wire.serve(app, MeasuredHandlers(config, gate, rooms, parties, relay, metrics))
    app.add_routes(Api(config, gate, documents, rooms, room_list, solver, daily_results).routes())
    previews = Previews(
        config, gate, Places(documents, groups, uptime, config.limits.party_players)
    )
    # A pasted link can end in a line break.
    app.router.add_get("/{path:(?s:.*)}", partial(serve_client, previews))
    app.on_response_prepare.append(add_security_headers)
    app.on_shutdown.append(lambda _: wire.drop_all())
    app.on_shutdown.append(lambda _: solver.close())
    app.on_cleanup.append(lambda _: relay.close())
    app.on_cleanup.append(lambda _: uptime.close())
    app.on_cleanup.append(lambda _: registry.close())
    app.on_cleanup.append(lambda _: live_parties.close())
    app.on_cleanup.append(lambda _: store.close())
    return app
