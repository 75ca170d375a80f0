"""Real servers for tests, each on a free loopback port."""

import os
import random
import signal
import socket
import subprocess
import sys
import time
from functools import cached_property
from pathlib import Path

from redis import Redis as RedisClient

from tests.support.needs import program

SETTINGS = ("REDIS_URL", "PORT")


def free_port():
    """Pick below the kernel's own range, so that no outgoing connection takes it meanwhile."""
    while True:
        port = random.SystemRandom().randrange(10_000, 32_000)
        with socket.socket() as probe:
            try:
                probe.bind(("127.0.0.1", port))
            except OSError:
                continue
        return port


def wait_until(condition, what="the condition", seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Gave up waiting for {what}")
        time.sleep(0.02)
    return result


def clean_environment():
    """The environment without a developer's own settings, which could name a real store."""
    return {
        name: value
        for name, value in os.environ.items()
        if name not in SETTINGS and not name.startswith("PEGBREAK_")
    }


class Process:
    """A program that listens on `port`. It can be stopped, killed and started again."""

    def __init__(self, folder) -> None:
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.port = free_port()
        self.environment = clean_environment()
        self.log_path = self.folder / f"{self.port}.log"
        self.process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def command(self):
        raise NotImplementedError

    @property
    def pid(self):
        return self.process.pid

    @property
    def log(self):
        return self.log_path.read_text()

    def start(self):
        with self.log_path.open("a") as log:
            self.process = subprocess.Popen(
                self.command(), stdout=log, stderr=log, env=self.environment, cwd=self.folder
            )
        wait_until(self.is_ready, f"{self.command()[0]} to listen")
        return self

    def is_ready(self):
        if self.process.poll() is not None:
            raise RuntimeError(f"It exited at once:\n{self.log}")
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def stop(self):
        self.process.send_signal(signal.SIGCONT)
        self.process.terminate()
        try:
            return self.process.wait(10)
        finally:
            self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()


class Server(Process):
    def __init__(self, data_dir, *flags, program=(sys.executable, "-m", "pegbreak")):
        super().__init__(data_dir)
        self.program = program
        self.flags = flags
        self.url = f"http://127.0.0.1:{self.port}"

    def command(self):
        place = ["--host", "127.0.0.1", "--port", str(self.port), "--data-dir", str(self.folder)]
        return [*self.program, *place, *self.flags]


class Redis(Process):
    def __init__(self, folder, *options):
        super().__init__(folder)
        self.options = options
        self.url = f"redis://127.0.0.1:{self.port}"

    @cached_property
    def admin(self):
        """A client with which a test looks into this Redis, or changes it."""
        return RedisClient("127.0.0.1", self.port)

    def command(self):
        place = ["--bind", "127.0.0.1", "--port", str(self.port), "--dir", str(self.folder)]
        return [
            program("redis-server"),
            *(self.options or ("--save", "", "--appendonly", "yes", "--appendfsync", "no")),
            *place,
        ]

    def is_ready(self):
        if not super().is_ready():
            return False
        with socket.create_connection(("127.0.0.1", self.port)) as connection:
            connection.sendall(b"PING\r\n")
            return not connection.recv(64).startswith(b"-LOADING")
