"""The commands `pegbreak show` and `pegbreak remove`. Both work beside a running server."""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress
from math import ceil
from pathlib import Path

import click

from pegbreak.clubs.removal import clear_up_after
from pegbreak.common.clock import Clock
from pegbreak.common.errors import Refusal, StoreError
from pegbreak.common.room_id import parse_any_id
from pegbreak.config import Config
from pegbreak.places.kinds import REMOVED, Found, find
from pegbreak.protocol import PLACES
from pegbreak.store.base import Store
from pegbreak.store.keys import place_key
from pegbreak.store.redis.store import RedisStore
from pegbreak.store.sqlite.store import FILE_NAME, SqliteStore

_DAY = 24 * 60 * 60
REMEMBERED_DAYS = 400
"""For so long nothing can be made under a removed id, not even a daily room or a sequel."""

Action = Callable[[Store, str, Found], Awaitable[list[str]]]
"""It returns the lines to print."""


async def show(store: Store, place_id: str, found: Found) -> list[str]:
    """Print how the room, party or club with this ID or link stands.

    It shows all that anyone typed, also behind nicknames, and never a peg.
    """
    if found.document == REMOVED:
        return [f"{place_id} has been removed."]
    if found.kind is None:
        raise click.ClickException(f"{place_id} is damaged or too new to show. It can be removed.")
    (kind,) = (each for each in PLACES if each.kind == found.kind)
    days = ceil(await store.time_to_live(place_key(place_id)) / _DAY)
    lines = await kind.describe(store, place_id, found.document)
    return [f"{found.kind.title()} {place_id}", *lines, f"Days until it expires: {days}"]


async def remove(store: Store, place_id: str, found: Found) -> list[str]:
    """Remove the room, party or club with this ID or link for good, without asking again.

    Whoever is in it is told within about two seconds. Its link, preview and listing go, and for
    400 days nothing can be made under its ID, so a removed daily room is no second try. Games that
    had ended stay in their players' histories, and an earlier backup still has the place.
    """
    await store.supplant(place_id, REMOVED, REMEMBERED_DAYS * _DAY)
    await clear_up_after(store, place_id, found)
    return [f"{found.kind.title() + ' ' if found.kind else ''}{place_id} has been removed."]


def command_for(action: Action) -> click.Command:
    @click.command(help=action.__doc__, context_settings={"help_option_names": ["-h", "--help"]})
    @click.argument("typed_id", metavar="ID")
    @click.option("--redis-url", envvar="REDIS_URL", show_envvar=True, help="As the server's.")
    @click.option(
        "--data-dir",
        envvar="PEGBREAK_DATA_DIR",
        show_envvar=True,
        help="As the server's.",
        type=click.Path(file_okay=False, path_type=Path),
    )
    def command(typed_id: str, redis_url: str | None, data_dir: Path | None) -> None:
        try:
            lines = asyncio.run(_act(action, parse_any_id(typed_id), redis_url, data_dir))
        except Refusal as refusal:
            raise click.ClickException(refusal.error.message) from None
        for line in lines:
            click.echo(_harmless(line))

    return command


async def _act(action: Action, place_id: str, url: str | None, folder: Path | None) -> list[str]:
    store = _store_at(url, folder or Config().data_dir)
    try:
        await store.open()
        try:
            if found := await _find_even_if_damaged(store, place_id):
                return await action(store, place_id, found)
        finally:
            await store.close()
    except StoreError as error:
        raise click.ClickException(f"Cannot use the store ({store.description}): {error}") from None
    raise click.ClickException(f"There is no {place_id} in the store ({store.description}).")


async def _find_even_if_damaged(store: Store, place_id: str) -> Found | None:
    with suppress(Refusal):
        return await find(store, place_id)
    return Found(None, b"")


def _store_at(redis_url: str | None, folder: Path) -> Store:
    if redis_url:
        try:
            return RedisStore(redis_url, Clock())
        except (ValueError, TypeError) as error:
            raise click.BadParameter(str(error), param_hint="'--redis-url'") from None
    if not (path := folder / FILE_NAME).is_file():
        raise click.UsageError(f"There is no {path}. Pass the server's --data-dir or --redis-url.")
    return SqliteStore(path, Clock(), is_guest=True)


def _harmless(line: str) -> str:
    """Spell out what a terminal would obey or hide, and what it cannot write."""
    shown = "".join(each if each.isprintable() else ascii(each)[1:-1] for each in line)
    return shown.encode(sys.stdout.encoding, "backslashreplace").decode(sys.stdout.encoding)
