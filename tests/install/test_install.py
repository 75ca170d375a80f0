"""Installed outside the checkout, `pegbreak` serves the whole game."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.processes import Server

CHECKOUT = Path(__file__).parents[2]


def run(*command):
    result = subprocess.run(command, capture_output=True, text=True, timeout=400)
    assert result.returncode == 0, result.stdout + result.stderr


def wheel(folder):
    run(sys.executable, "-m", "build", "--outdir", folder, CHECKOUT)
    return next(folder.glob("*.whl"))


def git_url(_folder):
    return f"git+{CHECKOUT.as_uri()}"


@pytest.fixture(params=[wheel, git_url])
def installed(request, tmp_path):
    python = tmp_path / "venv" / "bin" / "python"
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv")
    source = request.param(tmp_path)
    run(sys.executable, "-m", "pip", "--python", python, "install", "--no-compile", source)
    return python.with_name("pegbreak")


async def test_it_serves_the_page_its_files_and_a_game(site, installed, tmp_path):
    server = await site.run(Server(tmp_path / "data", program=[installed]))
    async with site.http.get(server.url) as page:
        files = re.findall(r'(?:src|href)="(/[^"]+)"', await page.text())
    assert {".js", ".css"} <= {Path(file).suffix for file in files}
    for file in files:
        async with site.http.get(server.url + file) as response:
            assert response.status == 200, file

    maker, breaker, _ = await site.table(urls=[server.url] * 3)
    await maker.do("code:set", code=[1, 2, 3, 4])
    await breaker.do("row:confirm", row=0, pegs=[1, 2, 3, 4])
    _, room = await site.get(f"/api/rooms/{maker.room['id']}", server.url)
    assert room["phase"] == "over"
