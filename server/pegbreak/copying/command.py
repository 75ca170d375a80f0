"""The `pegbreak copy` command."""

import asyncio
import re
import sys
from collections import Counter
from contextlib import AsyncExitStack
from pathlib import Path

import click

from pegbreak.common.clock import Clock
from pegbreak.common.errors import StoreError
from pegbreak.copying.copier import COPIED, DIFFERENT, EXPIRED, KEY, SAME, Copier, Outcome
from pegbreak.store.base import Store
from pegbreak.store.redis.store import RedisStore
from pegbreak.store.sqlite.lock import sole_use_of
from pegbreak.store.sqlite.store import FILE_NAME, SqliteStore

_WORDS = {
    COPIED: "copied",
    SAME: "skipped (there already)",
    DIFFERENT: "skipped (TO has another version, which was kept)",
    EXPIRED: "skipped (expired)",
}
# A colon before any slash, unless it follows a drive's letter.
_LIKE_A_URL = re.compile(r"[^/\\]{2,}:")


@click.command(context_settings={"help_option_names": ["-h", "--help"]})
@click.argument("source", metavar="FROM")
@click.argument("target", metavar="TO")
def copy(source: str, target: str) -> None:
    """Copy everything stored, with its expiry. FROM and TO are Redis URLs or data folders.

    Stop the server first. Nothing is overwritten, so it is safe to run this again.
    """
    outcomes = asyncio.run(_copy(source, target))
    for kind in dict.fromkeys(outcome.kind for outcome in outcomes):
        counts = {words: outcomes[Outcome(kind, result)] for result, words in _WORDS.items()}
        told = ", ".join(f"{count:,} {words}" for words, count in counts.items() if count)
        click.echo(f"{kind.capitalize()}: {told}")
    if outcomes[Outcome(KEY, DIFFERENT)]:
        click.echo(
            "TO keeps its own secret key, so daily games begun there have another code, and "
            "alerts stop until each device comes back."
        )
    if any(outcome.result == DIFFERENT for outcome in outcomes):
        click.echo("What TO kept may be older. To have all of FROM, copy to an empty store.")


async def _copy(source: str, target: str) -> Counter[Outcome]:
    stores = _store_at(source, "FROM", must_exist=True), _store_at(target, "TO")
    if stores[0].description == stores[1].description and "?" not in source + target:
        raise click.UsageError("FROM and TO are the same store.")
    async with AsyncExitStack() as opened:
        for place, store in zip((source, target), stores, strict=True):
            try:
                if isinstance(store, SqliteStore):
                    opened.enter_context(sole_use_of(_file_at(place).parent))
                await store.open()
            except StoreError as error:
                raise click.ClickException(f"Cannot use {store.description}: {error}") from None
            opened.push_async_callback(store.close)
        try:
            copier = Copier(*stores)
            if not (steps := await copier.plan()):
                raise click.ClickException(f"There is nothing to copy in {stores[0].description}.")
            bar = click.progressbar(length=len(steps), label="Copying", file=sys.stderr)
            with bar:
                return await copier.run(steps, bar.update)
        except StoreError as error:
            raise click.ClickException(f"Stopped: {error}. Run it again to go on.") from None


def _store_at(place: str, side: str, *, must_exist: bool = False) -> Store:
    if "://" in place:
        try:
            return RedisStore(place, Clock())
        except (ValueError, TypeError) as error:
            raise click.BadParameter(str(error), param_hint=side) from None
    if _LIKE_A_URL.match(place):
        raise click.BadParameter(
            "begin a Redis URL with redis://, or a folder of this name with ./", param_hint=side
        )
    path = _file_at(place)
    if must_exist and not path.is_file():
        raise click.BadParameter(f"there is no {path}", param_hint=side)
    return SqliteStore(path, Clock())


def _file_at(place: str) -> Path:
    path = Path(place).expanduser().resolve()
    return path if path.name == FILE_NAME else path / FILE_NAME
