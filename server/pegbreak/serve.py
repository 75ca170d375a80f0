"""The life of the server process: start, say where to play, and stop promptly when told."""

import asyncio
import errno
import gc
import logging
import os
import signal
import sys
import threading
from contextlib import AsyncExitStack, suppress
from importlib.metadata import version

import segno
from aiohttp import web

from pegbreak.app import METRICS, choose_store, create_app
from pegbreak.common.clock import Clock
from pegbreak.common.errors import StoreError
from pegbreak.config import Config
from pegbreak.store.base import ForgetfulError, Store
from pegbreak.store.sqlite.lock import sole_use_of
from pegbreak.transport.addresses import is_loopback, lan_urls

# Routers in front of Procfile hosts want an idle connection kept for longer than they keep it.
KEEP_ALIVE_SECONDS = 95
SHUTDOWN_SECONDS = 0.4
EXIT_SECONDS = 1.5
# macOS calls its hard limit on open files infinite, and may refuse more than this.
MACOS_OPEN_FILES = 10_240

log = logging.getLogger(__name__)


class StartupError(Exception):
    """Says why the server cannot start."""


def run(config: Config) -> None:
    try:
        from uvloop import new_event_loop
    except ImportError:
        from asyncio import new_event_loop  # type: ignore[assignment]
    with asyncio.Runner(loop_factory=new_event_loop) as runner, suppress(KeyboardInterrupt):
        runner.run(_serve(config))


async def _serve(config: Config) -> None:
    stop = _stop_on_signals()
    open_files = _raise_open_file_limit()
    clock = Clock()
    store = choose_store(config, clock)
    async with AsyncExitStack() as running:
        try:
            if not config.redis_url:
                running.enter_context(sole_use_of(config.data_dir))
            app = await create_app(config, store, clock)
        except ForgetfulError as error:
            raise StartupError(
                f"The store ({store.description}) can forget moves: {error}\n"
                "To play on it as it is, pass --allow-data-loss."
            ) from None
        except StoreError as error:
            raise StartupError(f"Cannot use the store ({store.description}): {error}") from None
        port = await _listen(running, app, config.host, config.port)
        if config.metrics_port is not None:
            await _listen(running, app[METRICS], config.metrics_host, config.metrics_port)
            log.info("Metrics are on %s, port %d", config.metrics_host, config.metrics_port)
        log.info(
            "Started Pegbreak %s on port %d (%s; open-file limit: %s)",
            version("pegbreak"),
            port,
            store.description,
            open_files or "none",
        )
        await _warn_unless_ready(store)
        _calm_the_collector()
        _announce(config, port, store)
        await stop.wait()
        _exit_regardless()
    log.info("Stopped")


async def _warn_unless_ready(store: Store) -> None:
    try:
        await store.check()
    except StoreError as error:
        log.warning("Moves will be refused until the store takes them: %s", error)


def _raise_open_file_limit() -> int | None:
    """Each connection is an open file, and a process often starts with leave for only 1,024."""
    if sys.platform == "win32":
        return None
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = max(soft, MACOS_OPEN_FILES) if hard == resource.RLIM_INFINITY else hard
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    return resource.getrlimit(resource.RLIMIT_NOFILE)[0]


def _calm_the_collector() -> None:
    """Moves leave no cycles behind, so looking for them as often as Python does is waste."""
    gc.collect()
    gc.freeze()
    # Young objects are passed on soon, since looking at many at once holds every player up.
    gc.set_threshold(10_000, 1, 80)


def _stop_on_signals() -> asyncio.Event:
    """A second signal changes nothing, so it cannot cut the clean-up short."""
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    return stop


def _exit_regardless() -> None:
    """Whatever was acknowledged is saved, so a clean-up that drags on is safe to cut short."""
    timer = threading.Timer(EXIT_SECONDS, os._exit, [0])
    timer.daemon = True
    timer.start()


async def _listen(
    running: AsyncExitStack, app: web.Application, host: str | None, port: int
) -> int:
    runner = web.AppRunner(
        app,
        access_log=None,
        keepalive_timeout=KEEP_ALIVE_SECONDS,
        shutdown_timeout=SHUTDOWN_SECONDS,
    )
    await runner.setup()
    running.push_async_callback(runner.cleanup)
    try:
        await web.TCPSite(runner, host, port, backlog=2048).start()
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise StartupError(f"Port {port} is already in use. Choose another.") from None
        why = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        raise StartupError(f"Cannot listen on {host or '*'}:{port}: {why}") from None
    return int(runner.addresses[0][1])


def _announce(config: Config, port: int, store: Store) -> None:
    shared = [config.public_url] if config.public_url else lan_urls(config, port)
    local = config.host is None or is_loopback(config.host)
    lines = ["Pegbreak is ready."]
    lines.append(f"  On this machine:   {f'http://localhost:{port}' if local else shared[0]}")
    lines += [f"  On other devices:  {url}" for url in shared[:1]]
    lines += [f"  If not, try:       {url}" for url in shared[1:]]
    lines.append(f"  Rooms are kept in: {store.description}")
    # A Windows code page lacks most letters that a path can hold, and the QR code's blocks.
    encoding = sys.stdout.encoding
    print("\n".join(lines).encode(encoding, "replace").decode(encoding))
    if shared:
        with suppress(UnicodeError):
            segno.make_qr(shared[0]).terminal(compact=True, border=2)
    sys.stdout.flush()
