"""Servers on real loopback sockets, and their clients, all closed when a test ends."""

import asyncio
from contextlib import AsyncExitStack

import aiohttp
from aiohttp import web

from pegbreak.app import SERVICES, choose_store, create_app
from pegbreak.config import Config
from pegbreak.core.outage_record import BEAT_MS
from pegbreak.store.keys import place_key
from tests.support.clients import Client, eventually
from tests.support.clock import MovableClock


class Site(AsyncExitStack):
    def __init__(self, folder):
        super().__init__()
        self.folder = folder
        self.url = None
        self.clock = MovableClock()
        self.servers = []
        self._hurrying = None
        self.http = aiohttp.ClientSession()
        self.push_async_callback(self.http.close)

    async def serve(self, store=None, **settings):
        """Start a server inside this process. The first one is the default for clients."""
        config = Config(host="127.0.0.1", data_dir=self.folder, **settings)
        self.store = store or choose_store(config, self.clock)
        app = await create_app(config, self.store, self.clock)
        self.servers.append(app[SERVICES])
        runner = web.AppRunner(app, shutdown_timeout=0.1)
        await runner.setup()
        self.push_async_callback(runner.cleanup)
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        url = f"http://127.0.0.1:{runner.addresses[0][1]}"
        self.url = self.url or url
        return url

    async def pass_time(self, seconds):
        """Move the clock on in steps, so that the servers in this process see no outage."""
        while True:
            for server in self.servers:
                server.uptime.needed_until(self.clock.now())
            await asyncio.gather(*(server.uptime.sign() for server in self.servers))
            if seconds <= 0:
                return
            self.clock.skip(min(seconds, BEAT_MS / 1000))
            seconds -= BEAT_MS / 1000

    async def in_time(self, condition):
        """Let time pass quickly until the condition holds."""

        async def holds():
            result = condition()
            if not (result := await result if asyncio.iscoroutine(result) else result):
                await self.pass_time(1)
            return result

        return await eventually(holds)

    def hurry(self):
        """Keep time running many times too fast from now on, for what waits on its own timers."""

        async def run():
            while True:
                await self.pass_time(0.5)
                await asyncio.sleep(0.005)

        self._hurrying = asyncio.create_task(run())

    async def __aexit__(self, *error):
        if self._hurrying:
            self._hurrying.cancel()
        return await super().__aexit__(*error)

    async def load(self, place_id):
        return await self.store.load(place_key(place_id))

    async def save(self, place_id, expected, document, ttl=60):
        return await self.store.save(place_key(place_id), expected, document, ttl)

    async def run(self, process):
        """Start a server as a process of its own."""
        await asyncio.to_thread(process.start)
        self.push_async_callback(asyncio.to_thread, process.stop)
        return process

    async def client(self, url=None, token=None, **options):
        url = url or self.url or await self.serve()
        client = Client(token)
        self.push_async_callback(client.close)
        return await client.connect(url, **options)

    async def table(self, urls=(None, None, None), transports=("websocket",), **settings):
        """Return the two players and a spectator of a new room."""
        first, second, spectator = [await self.client(url, transports=transports) for url in urls]
        room_id = await first.create(**settings)
        await second.join(room_id)
        await spectator.join(room_id, "spectator")
        await first.sees(second)
        return first, second, spectator

    async def post(self, path, body, url=None, **options):
        """Return the status and the JSON body."""
        base = url or self.url or await self.serve()
        async with self.http.post(base + path, json=body, **options) as response:
            return response.status, await response.json()

    async def get(self, path, url=None, **options):
        """Return the status and the JSON body."""
        base = url or self.url or await self.serve()
        async with self.http.get(base + path, **options) as response:
            return response.status, await response.json()
