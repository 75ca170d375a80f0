"""What a Redis says of itself. INFO tells what a host may forbid CONFIG to."""

import logging
from contextlib import suppress

from pegbreak.common.errors import StoreError
from pegbreak.store.base import ForgetfulError, Space
from pegbreak.store.redis.servers import Primary, Servers

log = logging.getLogger(__name__)


async def require_durable(servers: Servers) -> None:
    """Raise ForgetfulError, with the commands that mend it, if a primary can lose saves."""
    faults: dict[str, list[str]] = {}
    is_secretive = False
    for primary in servers.primaries:
        told = await info(primary, "persistence", "replication", "memory")
        is_secretive |= not {"aof_enabled", "maxmemory", "maxmemory_policy"} <= told.keys()
        is_alone = told.get("connected_slaves", "0") == "0" and told.get("role") != "slave"
        mend = f"redis-cli {primary.cli_options} config set"
        if told.get("aof_enabled") == "0" and is_alone:
            fault = "it has neither an append-only file nor a replica, so a restart loses games"
            faults.setdefault(fault, []).extend(
                (f"{mend} appendonly yes", f"{mend} appendfsync always")
            )
        policy = told.get("maxmemory_policy", "noeviction")
        if policy != "noeviction" and told.get("maxmemory") != "0":
            fault = "it evicts games in play when its memory is full"
            faults.setdefault(fault, []).append(f"{mend} maxmemory-policy noeviction")
    if faults:
        commands = "".join(f"  {command}\n" for mends in faults.values() for command in mends)
        raise ForgetfulError(
            f"{', and '.join(faults)}. To mend that, run\n{commands}"
            "and put the same in its redis.conf, or in its host's console."
        )
    if is_secretive:
        log.warning(
            "Redis will not say whether it can lose games. It needs an append-only file or a"
            " replica, and the maxmemory-policy noeviction."
        )


async def space(servers: Servers) -> Space:
    """The share is that of `maxmemory`, on the fullest primary."""
    told = [await info(primary, "memory") for primary in servers.primaries]
    sizes = [(int(each.get("used_memory", 0)), int(each.get("maxmemory", 0))) for each in told]
    share = max((used / most for used, most in sizes if most), default=0)
    return Space(sum(used for used, _ in sizes), share)


async def info(primary: Primary, *sections: str) -> dict[str, str]:
    """Return the fields of those sections that Redis is willing to tell."""
    lines: list[str] = []
    for section in sections:
        with suppress(StoreError):
            lines += (await primary.ask(("INFO", section))).decode().splitlines()
    return dict(line.partition(":")[::2] for line in lines)
