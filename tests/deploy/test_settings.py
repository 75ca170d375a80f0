import re
import resource
import sys

import pytest
from click.testing import CliRunner

from pegbreak import cli
from pegbreak.config import Config, Limits, Rate
from tests.deploy.stack import DEPLOY
from tests.support.clients import eventually
from tests.support.processes import Server
from tests.support.raw import RawSocket

VARIABLES = {option.envvar for option in cli.pegbreak.params} - {None}


def test_compose_passes_every_setting():
    passed = dict(re.findall(r"^    ([A-Z_]+): (.*)", (DEPLOY / "compose.yaml").read_text(), re.M))
    assert passed.keys() == VARIABLES
    for name, value in passed.items():
        assert "$" not in value or value == f"${{{name}:-}}"


def test_an_empty_variable_is_as_if_unset(monkeypatch):
    started = []
    monkeypatch.setattr(cli, "run", started.append)
    monkeypatch.setattr(cli, "start_logging", lambda: None)
    result = CliRunner().invoke(cli.pegbreak, env=dict.fromkeys(VARIABLES, ""))
    assert (result.output, started) == ("", [Config()])


def test_a_cap_or_a_rate_is_changed_by_name():
    changed = Limits().changed("rooms=500").changed("new_rooms=10:0.5")
    assert changed == Limits(rooms=500, new_rooms=Rate(10, 0.5))


@pytest.mark.parametrize(
    "setting",
    ["", "seats=1", "rooms", "rooms=0", "rooms=1.5", "rooms=1:1"]
    + [f"commands={rate}" for rate in ("1", "0:1", "1:0", "1:nan", "1:inf", "1:1:1")],
)
def test_a_bad_limit_is_told_what_to_write(setting):
    with pytest.raises(ValueError, match=r"Choose from commands|write \w+=(COUNT|BURST)"):
        Limits().changed(setting)


async def test_a_process_takes_limits_from_its_environment_and_all_the_files_it_may(site, tmp_path):
    cramped = ("sh", "-c", 'ulimit -Sn 64 && exec "$@"', "sh", sys.executable, "-m", "pegbreak")
    server = Server(tmp_path, program=cramped)
    server.environment |= {"PEGBREAK_LIMITS": "spectators=9 rooms=1", "PEGBREAK_METRICS_PORT": ""}
    await site.run(server)
    clients = [await RawSocket.open(site, url=server.url) for _ in range(80)]
    assert (await clients[0].ask("room:create", {}))["ok"]
    assert (await clients[-1].ask("room:create", {}))["error"]["reason"] == "server_full"
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    if hard != resource.RLIM_INFINITY:
        await eventually(lambda: f"open-file limit: {hard})" in server.log)
