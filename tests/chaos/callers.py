"""Clients that follow a script on one connection, while every process and the store are up."""

import asyncio
import secrets
from contextlib import AsyncExitStack

from tests.chaos.connection import Connection, WebSocket
from tests.chaos.leaks import TOKEN_PREFIX
from tests.chaos.visitors import ACK_SECONDS, PATIENCE_SECONDS, until

CODE = [1, 2, 3, 4]


class WrongError(Exception):
    """A script met something that the docs rule out."""


def require(condition, otherwise):
    if not condition:
        raise WrongError(otherwise)


async def eventually(condition, otherwise):
    try:
        await asyncio.wait_for(until(condition), PATIENCE_SECONDS)
    except TimeoutError:
        raise WrongError(otherwise) from None


def new_token():
    return TOKEN_PREFIX + secrets.token_hex(16)


class Caller:
    def __init__(self, token):
        self.token = token
        self._connection = Connection(WebSocket(), lambda *_: None)

    async def open(self, http, url):
        greeted = asyncio.Event()

        async def stay():
            greeted.set()
            await asyncio.Future()

        self._running = asyncio.create_task(self._connection.run(http, url, self.token, stay))
        self._running.add_done_callback(lambda _: greeted.set())
        await asyncio.wait_for(greeted.wait(), ACK_SECONDS)
        require(not self._running.done(), f"{url} took no connection")

    async def close(self):
        self._connection.cut()
        await self._running

    async def ask(self, command, **arguments):
        """Return the first answer other than that the store was slow."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            while True:
                answer = await self._connection.ask(command, arguments)
                if reason_of(answer) != "store_unavailable":
                    return answer
                await asyncio.sleep(0.1)

    async def do(self, command, **arguments):
        answer = await self.ask(command, **arguments)
        require(answer["ok"], f"{command} got {answer.get('error')}")
        return answer


class Callers(AsyncExitStack):
    """Makes callers, and hangs them all up at the end."""

    def __init__(self, http):
        super().__init__()
        self._http = http

    async def at(self, url, token=None):
        caller = Caller(token or new_token())
        await caller.open(self._http, url)
        self.push_async_callback(caller.close)
        return caller


def reason_of(answer):
    return None if answer["ok"] else answer["error"]["reason"]
