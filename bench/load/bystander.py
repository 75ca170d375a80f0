"""Plays a game of its own on each server, to show how long other work there holds it up.

It has a process to itself, since the generator is busy just when the servers are.
"""

import asyncio
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import msgspec
import uvloop
from aiohttp import ClientSession

from bench.load.tables import PegbreakTable

REST_SECONDS = 0.02


@asynccontextmanager
async def standing_by(urls: list[str], waits: list[float]) -> AsyncIterator[None]:
    """Add the seconds that each of its moves took during the block."""
    pipe = asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-m", __name__, *urls, stdin=pipe, stdout=pipe
    )
    assert process.stdout
    await process.stdout.readline()
    try:
        yield
    finally:
        output, _ = await process.communicate(b"\n")
    waits += msgspec.json.decode(output)


async def _main(urls: list[str]) -> None:
    async def play(table: PegbreakTable) -> None:
        while not told_to_stop.done():
            waits.append(await table.play())
            await asyncio.sleep(REST_SECONDS)
        for socket in table.sockets:
            await socket.close()

    async with ClientSession() as http:
        tables = [PegbreakTable(http, [url], number) for number, url in enumerate(urls)]
        waits: list[float] = []
        for table in tables:
            await table.seat_players()
        print(flush=True)
        told_to_stop = asyncio.create_task(asyncio.to_thread(sys.stdin.readline))
        await asyncio.gather(*map(play, tables))
    print(waits)


if __name__ == "__main__":
    uvloop.run(_main(sys.argv[1:]))
