import asyncio
from contextlib import contextmanager
from datetime import datetime
from types import SimpleNamespace

from tests.browser.bots import bots_at, loop_aside
from tests.support.site import Site


class World:
    """A server and its visitors, whose clocks show the same time in January 2127."""

    def __init__(self, site, loop, visit):
        self.site, self.loop, self._visit, self._visitors = site, loop, visit, []

    def at(self, time):
        moment, clock = datetime.fromisoformat(f"2127-01-{time}").timestamp(), self.site.clock

        async def skip():
            clock.skip(moment - clock.now() / 1000)

        asyncio.run_coroutine_threadsafe(skip(), self.loop).result()
        for visitor in self._visitors:
            visitor.context.clock.set_system_time(moment)

    def visit(self, path, zone, **options):
        server = SimpleNamespace(port=self.site.url.rpartition(":")[2])
        visitor = self._visit("/healthz", server=server, timezone_id=zone, **options)
        visitor.context.clock.set_system_time(self.site.clock.now() / 1000)
        self._visitors.append(visitor)
        return visitor.open(path)

    def code_of(self, day):
        """The code is the same for everyone, so someone who gives up can tell it."""
        with bots_at(self.site.url) as bot:
            quitter = bot()
            quitter.enter("room:daily", day=f"2127-01-{day}")
            quitter.do("game:resign")
            quitter.enter("room:daily", day=f"2127-01-{day}")
        return quitter.client.board["code"]


@contextmanager
def world_in(folder, visit):
    async def start():
        await (site := Site(folder)).serve()
        return site

    with loop_aside() as loop:
        site = asyncio.run_coroutine_threadsafe(start(), loop).result()
        yield (world := World(site, loop, visit))
        for visitor in world._visitors:
            visitor.context.close()
        asyncio.run_coroutine_threadsafe(site.aclose(), loop).result()
