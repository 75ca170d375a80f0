"""The Procfile, the systemd unit, the image's health check, and the manual's backups."""

import asyncio
import json
import re
import subprocess
import sys

import pytest

from tests.deploy.stack import ROOT, Honcho, play, shipped, shipped_redis, visitor
from tests.support.needs import program
from tests.support.processes import Redis, free_port
from tests.test_copy import copy


def run(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, timeout=30, **options)


async def test_the_procfile_serves_a_game_behind_one_router(site, tmp_path):
    honcho = await site.run(Honcho(tmp_path))
    url = f"http://127.0.0.1:{honcho.port}"
    await play(await visitor(site, url, 2), await visitor(site, url, 3, ["polling"]))
    headers = {"Host": "game.test", "X-Forwarded-Proto": "https"}
    assert (await site.get("/api/server", url, headers=headers))[1]["url"] == "https://game.test"


async def test_the_health_check_of_the_image_tells_up_from_down(site):
    _, *arguments = json.loads(re.search(r"HEALTHCHECK .* CMD (.*)", shipped("Dockerfile", {}))[1])

    async def passes(port):
        check = await asyncio.to_thread(run, sys.executable, *arguments, env={"PORT": str(port)})
        return check.returncode == 0

    assert await passes((await site.serve()).rpartition(":")[2])
    assert not await passes(free_port())


def test_systemd_finds_no_fault_in_the_unit(tmp_path):
    unit = tmp_path / "pegbreak@8001.service"
    unit.write_text(shipped("pegbreak@.service", {"/opt/pegbreak/bin/pegbreak": sys.executable}))
    result = run(program("systemd-analyze", "systemd"), "verify", str(unit))
    assert result.returncode == 0
    # A misspelt setting is only a warning.
    assert unit.name not in result.stderr


@pytest.mark.parametrize("mishap", ["killed", "restored from a backup"])
async def test_the_shipped_redis_still_has_the_game(site, tmp_path, mishap):
    redis = await site.run(shipped_redis(tmp_path / "redis"))
    await site.serve(redis_url=redis.url)
    room_id = await play(await site.client(), await site.client())
    before = await site.get(f"/api/rooms/{room_id}")

    if mishap == "killed":
        redis.kill()
        redis.start()
    else:
        assert (await asyncio.to_thread(copy, redis.url, tmp_path / "backup")).returncode == 0
        redis.stop()
        redis = await site.run(shipped_redis(tmp_path / "empty"))
        assert (await asyncio.to_thread(copy, tmp_path / "backup", redis.url)).returncode == 0

    assert await site.get(f"/api/rooms/{room_id}", await site.serve(redis_url=redis.url)) == before


def test_the_manuals_steps_keep_what_a_redis_held_before(tmp_path):
    settings = tmp_path / "redis.conf"
    settings.write_text('save "3600 1"\n')
    steps = re.search(
        r"```sh\n(redis-cli config set.*?)```", (ROOT / "docs/running.md").read_text(), re.S
    )[1]
    with Redis(tmp_path, str(settings)) as redis:
        cli = f"{program('redis-cli', 'redis-tools')} -p {redis.port}"
        run("sh", "-c", f"{cli} set held before", check=True)
        here = steps.replace("redis-cli", cli).replace("/etc/redis/redis.conf", str(settings))
        run(
            "sh",
            "-ec",
            here.replace("systemctl restart redis-server", "true"),
            cwd=ROOT,
            check=True,
        )
        redis.stop()
        redis.start()
        assert run("sh", "-c", f"{cli} get held").stdout == "before\n"
        assert "always" in run("sh", "-c", f"{cli} config get appendfsync").stdout
