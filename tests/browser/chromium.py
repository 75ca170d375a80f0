import shutil
from pathlib import Path

from tests.support.needs import missing

# Browsers trust localhost with APIs that a LAN address lacks, so tests must not use it.
HOST = "game.test"
# The headless shell is the same engine, and runs these tests on a third of the CPU.
PROGRAMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
FLAGS = [
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    "--disable-quic",
]


def launch(playwright):
    found = map(shutil.which, PROGRAMS)
    program = next(filter(None, found), None)
    if not program and not Path(playwright.chromium.executable_path).exists():
        missing("Chromium", "apt install chromium, or .venv/bin/playwright install chromium")
    return playwright.chromium.launch(executable_path=program, args=FLAGS)
