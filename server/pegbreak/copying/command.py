"""The `pegbreak copy` command."""

import asyncio
import re
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from pegbreak.common.clock import Clock
from pegbreak.common.errors import StoreError
from pegbreak.copying.copier import COPIED, DIFFERENT, EXPIRED, KEY, SAME, Copier, Outcome
from pegbreak.store.base import Store
from pegbreak.store.redis.store import RedisStore
from pegbreak.store.sqlite.lock import sole_use_of
from pegbreak.store.sqlite.snapshot import take_snapshot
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
    """Back up, restore or move all that is stored. FROM and TO are Redis URLs or data folders.

    A server may be running on FROM, but not on TO. A data folder is read as of one instant, through
    a temporary file of its size. In Redis each room and each party is. Everything keeps its expiry.

    Nothing is overwritten, so TO should be empty: back up to a new folder each time. After an
    interruption, run this again. Until then no server starts on TO.

    From a damaged store it copies what can be read, lists the rest, and exits with 1.
    """
    outcomes, unreadable = asyncio.run(_copy(source, target))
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
    for line in unreadable:
        click.echo(f"Could not be read: {line}")
    if unreadable:
        raise click.ClickException("FROM is damaged. TO has all the rest, and is ready to use.")


async def _copy(source: str, target: str) -> tuple[Counter[Outcome], list[str]]:
    old, new = _store_at(source, "FROM", must_exist=True), _store_at(target, "TO")
    if old.description == new.description and "?" not in source + target:
        raise click.UsageError("FROM and TO are the same store.")
    origin, unreadable = old.description, []
    async with AsyncExitStack() as opened:
        with _using(origin):
            if isinstance(old, SqliteStore):
                snapshot = Path(opened.enter_context(TemporaryDirectory())) / FILE_NAME
                unreadable = take_snapshot(_file_at(source), snapshot)
                old = SqliteStore(snapshot, Clock())
            await old.open()
            opened.push_async_callback(old.close)
            copier = Copier(old, new)
            if not (steps := await copier.plan()):
                raise click.ClickException(f"There is nothing to copy in {origin}.")
        with _using(new.description):
            if isinstance(new, SqliteStore):
                opened.enter_context(sole_use_of(_file_at(target).parent))
            await new.open()
            opened.push_async_callback(new.close)
        try:
            with click.progressbar(length=len(steps), label="Copying", file=sys.stderr) as bar:
                return await copier.run(steps, bar.update), sorted(
                    {*unreadable, *copier.unreadable}
                )
        except StoreError as error:
            raise click.ClickException(f"Stopped: {error}. Run it again to go on.") from None


@contextmanager
def _using(description: str) -> Iterator[None]:
    try:
        yield
    except StoreError as error:
        raise click.ClickException(f"Cannot use {description}: {error}") from None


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
    if must_exist and not path.stat().st_size:
        raise click.BadParameter(f"{path} is empty", param_hint=side)
    return SqliteStore(path, Clock())


def _file_at(place: str) -> Path:
    path = Path(place).expanduser().resolve()
    return path if path.name == FILE_NAME else path / FILE_NAME
