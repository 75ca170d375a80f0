"""Wires the parts into an aiohttp application."""

from functools import partial

from aiohttp import web

from pegbreak.alerts.service import Alerts
from pegbreak.config import Config
from pegbreak.live.caps import Caps
from pegbreak.live.daily_results import DailyResults
from pegbreak.live.listing import RoomList
from pegbreak.live.places import Places
from pegbreak.live.registry import Registry, Shelf
from pegbreak.live.roll_call import RollCall
from pegbreak.live.room import LiveRoom
from pegbreak.live.service import RoomService
from pegbreak.live.uptime import Uptime
from pegbreak.live_party.founding import Founder
from pegbreak.live_party.party import LiveParty
from pegbreak.live_party.service import PartyService
from pegbreak.lobby.backfill import Backfill
from pegbreak.lobby.pairing import Pairing
from pegbreak.lobby.seat_list import SeatList
from pegbreak.previews.invitations import Invitations
from pegbreak.relay.service import Relay
from pegbreak.solver_client.queue import Solver
from pegbreak.store.base import Store
from pegbreak.store.fallback import crowds_of, inventory_of, settle_of, with_logbook
from pegbreak.store.listeners import Listeners
from pegbreak.store.redis import RedisStore
from pegbreak.store.sqlite import FILE_NAME, SqliteStore
from pegbreak.transport.addresses import allows_origin
from pegbreak.transport.api import Api
from pegbreak.transport.limits import Gate
from pegbreak.transport.metrics import MeasuredHandlers, Metrics
from pegbreak.transport.pacing import pace_requests
from pegbreak.transport.previews import Previews
from pegbreak.transport.responses import add_security_headers, answer_errors
from pegbreak.transport.sockets import Services, SocketHandlers
from pegbreak.transport.static import serve_client
from pegbreak.transport.wire import MAX_MESSAGE_BYTES, Wire

METRICS = web.AppKey("metrics", web.Application)
"""A second application, for a port of its own. It is there only if metrics are on."""


def choose_store(config: Config) -> Store:
    if config.redis_url:
        return RedisStore(config.redis_url, wait_replicas=config.redis_wait_replicas)
    return SqliteStore(config.data_dir / FILE_NAME)


async def create_app(config: Config, store: Store) -> web.Application:
    """Open the store, or raise StoreError. The application closes it when it is cleaned up."""
    wire = Wire(partial(allows_origin, config))
    solver = Solver()
    documents, logbook = with_logbook(store)
    uptime = Uptime(logbook)
    inventory, places, roll_call = inventory_of(store), Places(documents), RollCall(store)
    alerts = Alerts(config, documents, roll_call)
    registry = Registry(
        partial(
            LiveRoom,
            documents=documents,
            bus=store,
            directory=store,
            outlet=wire,
            choose=solver.choose,
            uptime=uptime,
            on_own_save=alerts.on_own_save,
            settle=settle_of(store),
        )
    )
    groups, tallies = crowds_of(store)
    daily_results = DailyResults(tallies)
    caps = Caps(documents, config.limits)
    rooms = RoomService(documents, registry, caps, daily_results, places)
    live_parties = Shelf(
        partial(
            LiveParty,
            groups=groups,
            outlet=wire,
            uptime=uptime,
            limit=config.limits.party_players,
            settle=settle_of(store),
        )
    )
    parties = PartyService(live_parties, Founder(groups, caps), caps, places, alerts.on_finished)
    room_list = RoomList(directory=store, documents=documents)
    gate = Gate(config.limits)
    relay = Relay(documents, store, wire, config.limits.link_bytes)
    seat_list = SeatList(documents, inventory, places, live_parties, uptime)
    pairing = Pairing(documents, registry, rooms, roll_call)
    services = Services(rooms, parties, seat_list, pairing, relay, roll_call, alerts)
    backfill = Backfill(documents, inventory, places)
    await store.open(Listeners(registry, relay.post, roll_call))
    relay.post.open()
    roll_call.open()
    await uptime.start(registry.on_resumed, live_parties.on_resumed)
    await backfill.start()
    alerts.open()

    app = web.Application(
        middlewares=[pace_requests(config, gate.pacer), answer_errors],
        client_max_size=MAX_MESSAGE_BYTES,
        # aiohttp would unpack the whole of a body, even one that was refused or never read.
        handler_args={"auto_decompress": False},
    )
    if config.metrics_port is None:
        wire.serve(app, SocketHandlers(config, gate, services))
    else:
        metrics = Metrics(wire, registry, documents)
        app[METRICS] = metrics.app()
        wire.serve(app, MeasuredHandlers(config, gate, services, metrics))
    api = Api(config, gate, documents, rooms, room_list, solver, daily_results, alerts)
    app.add_routes(api.routes())
    previews = Previews(
        config, gate, Invitations(documents, groups, uptime, config.limits.party_players)
    )
    # A pasted link can end in a line break.
    app.router.add_get("/{path:(?s:.*)}", partial(serve_client, previews))
    app.on_response_prepare.append(add_security_headers)
    app.on_shutdown.append(lambda _: wire.drop_all())
    app.on_shutdown.append(lambda _: solver.close())
    app.on_cleanup.append(lambda _: backfill.close())
    app.on_cleanup.append(lambda _: relay.close())
    app.on_cleanup.append(lambda _: uptime.close())
    app.on_cleanup.append(lambda _: registry.close())
    app.on_cleanup.append(lambda _: live_parties.close())
    app.on_cleanup.append(lambda _: alerts.close())
    app.on_cleanup.append(lambda _: store.close())
    return app
