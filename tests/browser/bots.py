"""Players without a browser, which cost a test far less than one more page."""

import asyncio
from contextlib import contextmanager
from threading import Thread

from tests.support.clients import PATIENCE, Client


class Bot:
    """A `Client` whose coroutines can be called from a test that Playwright keeps synchronous."""

    def __init__(self, loop, url, token=None):
        self.loop = loop
        self.client = self._run(Client(token).connect(url))

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self.loop).result(PATIENCE)

    def __getattr__(self, name):
        return lambda *given, **named: self._run(getattr(self.client, name)(*given, **named))


@contextmanager
def loop_aside():
    """Yield an event loop that runs in a thread of its own."""
    loop = asyncio.new_event_loop()
    thread = Thread(target=loop.run_forever)
    thread.start()
    try:
        yield loop
    finally:
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()


@contextmanager
def bots_at(url):
    """Yield a function that connects one more bot."""
    bots = []

    def connect(token=None):
        bots.append(Bot(loop, url, token))
        return bots[-1]

    with loop_aside() as loop:
        yield connect
        for bot in bots:
            bot.close()
