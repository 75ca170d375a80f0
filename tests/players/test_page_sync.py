"""The page's own sync code, run by Node against a real server."""

import os
import subprocess
from pathlib import Path

from tests.support.processes import Server

TESTS = Path(__file__).parents[1] / "web/history/sync.live.js"


def test_devices_come_to_one_history(tmp_path):
    with Server(tmp_path, "--no-rate-limits") as server:
        run = subprocess.run(
            ["node", "--test-reporter=spec", TESTS],
            env=os.environ | {"PEGBREAK_URL": server.url},
            capture_output=True,
            text=True,
            timeout=120,
        )
    assert run.returncode == 0, run.stdout + run.stderr
