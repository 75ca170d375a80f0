"""The `pegbreak` command."""

import os
import re
import sys
from collections.abc import Callable
from functools import reduce
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import click

from pegbreak.common.origins import parse_origin
from pegbreak.config import NO_LIMITS, Config, Limits, Rate
from pegbreak.copying.command import copy
from pegbreak.logs import start_logging
from pegbreak.moderation import command_for, remove, show
from pegbreak.serve import StartupError, run
from pegbreak.store.redis.address import Address

_WHAT_LIMITS_COUNT = {
    "commands": "Commands of a connection.",
    "reactions": "Reactions of a connection.",
    "new_rooms": "Rooms, parties and clubs that an address makes. Daily rooms have the same again.",
    "failed_joins": "Wrong IDs and keys from an address, also in the address of a page.",
    "requests": "An address's requests for rooms, previews, QR codes, hints and reviews.",
    "connections_per_address": "Connections of an address.",
    "connections_per_seat": "Tabs of one player.",
    "connections": "Connections of a process. Keep the hard limit of open files above it.",
    "spectators": "Spectators of a room or party.",
    "rooms": "Rooms, parties and clubs in the store. At the limit, empty rooms that never had a "
    "game give way, first those of addresses that make many.",
    "party_players": "Players of a party or challenge.",
    "club_members": "Members of a club.",
    "new_links": "Device links that an address opens, and its other changes to devices.",
    "uploads": "Kilobytes that an address's devices add to histories, at about 0.4 for a game. "
    "Deletions, and reactions in clubs, each have the same again.",
    "history_bytes": "The size of the whole store at which histories stop growing.",
    "subscriptions": "Subscriptions to alerts that an address makes or renews.",
    "listings": "Renewals of an address's rooms in the public list, each every 20 s. Its other "
    "rooms get only the places that are left.",
}


class _WithLimits(click.Command):
    """Its help ends with each limit and its default."""

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Limits"):
            formatter.write_dl(
                [
                    (f"{name}={_as_typed(limit)}", _WHAT_LIMITS_COUNT[name])
                    for name, limit in vars(Limits()).items()
                ]
            )


def _as_typed(limit: Rate | int) -> str:
    return f"{limit.burst}:{limit.per_second:g}" if isinstance(limit, Rate) else str(limit)


def _check_redis_url(_context: object, _option: object, url: str | None) -> str | None:
    try:
        if url:
            Address(url)
    except (ValueError, TypeError) as error:
        raise click.BadParameter(str(error)) from None
    return url


def _check_public_url(_context: object, _option: object, url: str | None) -> str | None:
    if not url:
        return None
    try:
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.path in ("", "/"):
            return f"{parts.scheme}://{parts.netloc.lower()}"
    except ValueError:
        pass
    raise click.BadParameter(
        "it must look like https://play.example.org, with no path: "
        "Pegbreak needs a host name of its own"
    )


def _check_contact(_context: object, _option: object, contact: str | None) -> str | None:
    if not (contact := (contact or "").strip()) or re.fullmatch(r"https?://[\w\[]\S*", contact):
        return contact
    if mail := re.fullmatch(r"(?:mailto:)?([^\s@:?]+@[\w-]+(?:\.[\w-]+)+)", contact):
        return f"mailto:{mail[1]}"
    raise click.BadParameter("it must look like you@example.org or https://example.org/contact")


def _option(
    flag: str, envvar: str, description: str, **settings: Any
) -> Callable[[Callable[..., None]], Callable[..., None]]:
    return click.option(flag, envvar=envvar, show_envvar=True, help=description, **settings)


@click.command(cls=_WithLimits, context_settings={"help_option_names": ["-h", "--help"]})
@_option("--host", "PEGBREAK_HOST", "Address to listen on. Default: all interfaces.")
@_option("--port", "PORT", "Port to listen on. Default: 8000.", type=click.IntRange(0, 65535))
@_option(
    "--redis-url",
    "REDIS_URL",
    "Keep rooms in this Redis, or with redis+cluster:// in its cluster. Default: in SQLite.",
    callback=_check_redis_url,
)
@_option(
    "--redis-wait-replicas",
    "PEGBREAK_REDIS_WAIT_REPLICAS",
    "Acknowledge a move only once this many replicas have it. Default: 1, if one keeps up.",
    type=click.IntRange(min=0),
    metavar="N",
)
@_option(
    "--allow-data-loss",
    "PEGBREAK_ALLOW_DATA_LOSS",
    "Start even on a store that can forget moves.",
    is_flag=True,
)
@_option(
    "--data-dir",
    "PEGBREAK_DATA_DIR",
    "Folder for the SQLite file, of one process at a time. Default: your data folder, such as "
    "~/.local/share/pegbreak.",
    type=click.Path(file_okay=False, path_type=Path),
)
@_option(
    "--public-url",
    "PEGBREAK_PUBLIC_URL",
    "Address to put in links, previews and QR codes, and to allow as an origin. "
    "Default: taken from each request.",
    callback=_check_public_url,
)
@_option(
    "--contact",
    "PEGBREAK_CONTACT",
    "Your e-mail or web address, for /about and for push services. Default: none.",
    callback=_check_contact,
    metavar="ADDRESS",
)
@_option(
    "--trusted-proxies",
    "PEGBREAK_TRUSTED_PROXIES",
    "Number of proxies in front that add to X-Forwarded-For. Default: 0.",
    type=click.IntRange(min=0),
    metavar="N",
)
@_option(
    "--metrics-port",
    "PEGBREAK_METRICS_PORT",
    "Serve Prometheus metrics on this port. Default: no metrics.",
    type=click.IntRange(1, 65535),
)
@_option(
    "--metrics-host",
    "PEGBREAK_METRICS_HOST",
    "Address for the metrics, which have no password. Default: 127.0.0.1, whatever --host is.",
)
@_option(
    "--push-origin",
    "PEGBREAK_PUSH_ORIGINS",
    "Send alerts only here. Repeat the flag, or put spaces in the variable. "
    f"Default: {' '.join(Config.push_origins)}.",
    multiple=True,
    metavar="ORIGIN",
    type=parse_origin,
)
@_option(
    "--limit",
    "PEGBREAK_LIMITS",
    "Change a limit below. A rate such as 200:50 allows 200 at once, and then 50 a second. "
    "Repeat the flag, or put spaces in the variable.",
    multiple=True,
    metavar="NAME=VALUE",
)
@click.option("--no-rate-limits", is_flag=True, help="Lift rate limits and caps, for benchmarks.")
@click.version_option(package_name="pegbreak")
def pegbreak(limit: tuple[str, ...], no_rate_limits: bool, **options: Any) -> None:
    """Serve Pegbreak, the code-breaking board game.

    `pegbreak copy FROM TO` backs up, restores or moves what is stored.

    `pegbreak show ID` prints a room, party or club, and `pegbreak remove ID` removes it.

    A flag wins over its variable, and an empty variable is as if unset.
    """
    if options.get("redis_wait_replicas") and not options.get("redis_url"):
        raise click.UsageError("--redis-wait-replicas needs --redis-url.")
    try:
        limits = reduce(Limits.changed, limit, NO_LIMITS if no_rate_limits else Limits())
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="'--limit'") from None
    start_logging()
    options["push_origins"] = options.pop("push_origin") or None
    given = {name: value for name, value in options.items() if value not in (None, "")}
    try:
        run(Config(limits=limits, disk_is_wiped="DYNO" in os.environ, **given))
    except StartupError as error:
        raise click.ClickException(str(error)) from None


_COMMANDS = {"copy": copy, "show": command_for(show), "remove": command_for(remove)}


def main() -> None:
    try:
        if (name := "".join(sys.argv[1:2])) in _COMMANDS:
            _COMMANDS[name].main(sys.argv[2:], f"pegbreak {name}", standalone_mode=False)
        else:
            pegbreak.main(prog_name="pegbreak", standalone_mode=False)
    except click.Abort:
        sys.exit("pegbreak: Interrupted.")
    except click.ClickException as error:
        # One line, without click's usage text around it.
        click.echo(f"pegbreak: {error.format_message()}", err=True)
        sys.exit(error.exit_code)
