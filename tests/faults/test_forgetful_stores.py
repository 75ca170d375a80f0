"""A store that can lose what was acknowledged is refused, with the mend."""

import asyncio
import shlex
import subprocess
import sys

import pytest

from pegbreak.common.errors import StoreError
from pegbreak.store.base import ForgetfulError
from tests.support.clients import eventually
from tests.support.processes import Redis, Server, clean_environment


def refusal(folder, *flags, **environment):
    command = [sys.executable, "-m", "pegbreak", "--host", "127.0.0.1", "--port", "0", *flags]
    environment |= clean_environment() | {"PEGBREAK_DATA_DIR": str(folder)}
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)
    assert (done.returncode, "--allow-data-loss" in done.stderr) == (1, True)
    assert len(done.stderr.splitlines()) <= 6
    return done.stderr


async def test_a_redis_that_evicts_is_refused_until_the_commands_given_are_run(site, tmp_path):
    evicts = "--maxmemory", "1gb", "--maxmemory-policy", "volatile-lru"
    redis = await site.run(Redis(tmp_path / "redis", *evicts))
    said = refusal(tmp_path, "--redis-url", redis.url)
    assert redis.admin.keys() == []
    mends = [shlex.split(line) for line in said.splitlines() if line.startswith("  ")]
    assert len(mends) == 3
    for mend in mends:
        await asyncio.to_thread(subprocess.run, mend, check=True, capture_output=True)
    await site.serve(redis_url=redis.url)


def test_a_disk_that_is_wiped_is_refused_unless_the_loss_is_allowed(tmp_path):
    assert "REDIS_URL" in refusal(tmp_path, DYNO="web.1")
    server = Server(tmp_path, "--allow-data-loss")
    server.environment["DYNO"] = "web.1"
    with server:
        pass


async def test_a_policy_that_cannot_evict_passes_and_a_secretive_redis_gets_a_warning(
    site, tmp_path, caplog
):
    redis = await site.run(Redis(tmp_path / "redis", "--maxmemory-policy", "allkeys-lru"))
    with pytest.raises(ForgetfulError, match=r"^it has neither[^,]*, so a restart loses games\."):
        await site.serve(redis_url=redis.url)
    redis.admin.execute_command("ACL", "SETUSER", "default", "-info")
    await site.serve(redis_url=redis.url)
    assert await (await site.client()).create()
    assert caplog.text.count("will not say") == 1


async def test_every_script_has_a_key_and_an_idle_process_sends_little(site, tmp_path):
    """Some hosts refuse a script with no keys, and some bill by the command."""
    redis = await site.run(Redis(tmp_path / "redis"))
    redis.admin.config_set("slowlog-log-slower-than", 0)
    redis.admin.config_set("slowlog-max-len", 10_000)

    def commands():
        return [entry[3] for entry in redis.admin.execute_command("SLOWLOG", "GET", 10_000)]

    await site.serve(redis_url=redis.url)
    await (player := await site.client()).create()
    await player.close()
    assert {command[2] for command in commands() if command[0] == b"EVAL"} == {b"1"}

    await site.in_time(lambda: len(site.servers[0].due._leases) == 0)
    await eventually(lambda: site.clock.skip(0.5) or site.store.is_idle)
    redis.admin.slowlog_reset()
    began = site.clock.monotonic()
    await eventually(lambda: site.clock.skip(2) or site.clock.monotonic() > began + 300)
    # It was 450 in five minutes.
    assert len([each for each in commands() if each[0] == b"EVAL"]) < 30


async def test_an_emptied_file_is_refused(site):
    (site.folder / "rooms.sqlite3").touch()
    with pytest.raises(StoreError, match="file is empty"):
        await site.serve()
