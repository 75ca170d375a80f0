import io
import re
import subprocess
import sys
from types import SimpleNamespace

import pytest

from pegbreak import serve
from pegbreak.config import Config, Limits
from tests.support.processes import Server, clean_environment, free_port, wait_until


def run(folder, *flags, **environment):
    command = [sys.executable, "-m", "pegbreak", "--host", "127.0.0.1", "--data-dir", folder]
    environment = {**clean_environment(), "PORT": str(free_port()), **environment}
    return subprocess.run(
        [*command, *flags], env=environment, capture_output=True, text=True, timeout=60
    )


def assert_one_line(result, words):
    assert result.returncode != 0
    (line,) = (result.stdout + result.stderr).splitlines()
    assert words in line


def test_it_says_where_to_play_and_a_second_one_finds_the_port_busy(tmp_path):
    with Server(tmp_path, "--public-url", "https://example.org/") as server:
        wait_until(lambda: "█" in server.log, "the QR code")
        for words in (f"http://localhost:{server.port}", "https://example.org\n", "SQLite"):
            assert words in server.log
        assert_one_line(run(tmp_path / "other", PORT=str(server.port)), "already in use")
        assert server.stop() == 0


@pytest.mark.parametrize(
    "flags",
    [
        ["--port", "http"],
        ["--colour"],
        ["--redis-url", "redis://127.0.0.1:1?unknown=option"],
        ["--trusted-proxies", "-1"],
        ["--public-url", "example.org"],
        ["--contact", "javascript:alert(1)"],
        ["--redis-url", "http://127.0.0.1"],
    ],
    ids=" ".join,
)
def test_a_bad_flag_ends_in_one_line(tmp_path, flags):
    assert_one_line(run(tmp_path, *flags), flags[0])


def test_the_help_gives_each_limit_as_it_would_be_typed(tmp_path):
    shown = re.findall(r"^  (\w+=\S+)", run(tmp_path, "--help").stdout, re.MULTILINE)
    assert [Limits().changed(each) for each in shown] == [Limits()] * len(vars(Limits()))


def test_an_unreachable_redis_ends_in_one_line_without_its_password(tmp_path):
    result = run(tmp_path, REDIS_URL=f"redis://:hunter2@127.0.0.1:{free_port()}")
    assert_one_line(result, "Redis, 127.0.0.1")
    assert "hunter2" not in result.stderr


def test_a_file_that_is_not_a_database_ends_in_one_line(tmp_path):
    (tmp_path / "rooms.sqlite3").write_text("not a database, " * 20)
    assert_one_line(run(tmp_path), "rooms.sqlite3")


def test_a_public_url_with_a_path_is_told_what_it_needs(tmp_path):
    refused = run(tmp_path, "--public-url", "https://example.org/games/pegbreak")
    assert_one_line(refused, "a host name of its own")


def test_a_folder_has_one_process_at_a_time_but_can_be_backed_up(tmp_path):
    with Server(tmp_path) as server:
        assert_one_line(run(tmp_path), "another Pegbreak process")
        copy = [sys.executable, "-m", "pegbreak", "copy", tmp_path, tmp_path / "new"]
        subprocess.run(copy, capture_output=True, check=True)
        back = [*copy[:4], tmp_path / "new", tmp_path]
        assert_one_line(subprocess.run(back, capture_output=True, text=True), "another Pegbreak")
        server.kill()
        server.start()


def test_the_banner_fits_a_windows_code_page_and_lists_every_address(monkeypatch):
    urls = ["http://192.168.1.9:80", "http://172.29.16.1:80"]
    monkeypatch.setattr(serve, "lan_urls", lambda *_: urls)
    monkeypatch.setattr(sys, "stdout", console := io.TextIOWrapper(io.BytesIO(), "cp1252"))
    serve._announce(Config(), 80, SimpleNamespace(description=r"SQLite, C:\Users\Łé"))
    ends = [line.split()[-1] for line in console.buffer.getvalue().decode("cp1252").splitlines()]
    assert ends == ["ready.", "http://localhost:80", *urls, r"C:\Users\?é"]
