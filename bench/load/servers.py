"""The real servers, and what the kernel says that they use."""

import time
from pathlib import Path

from tests.support.processes import Process

PEERS = Path(__file__).parents[1] / "peer"


class PeerServer(Process):
    def __init__(self, folder: Path, script: str) -> None:
        super().__init__(folder)
        self._script = script
        self.url = f"http://127.0.0.1:{self.port}"
        self.environment["NODE_ENV"] = "production"

    def command(self) -> list[str]:
        return ["node", str(PEERS / self._script), str(self.port)]


def cpu_seconds(server: Process) -> float:
    """Read the process's CPU clock: user and system time, over all its threads."""
    return time.clock_gettime(~server.pid << 3 | 2)


def resident_bytes(server: Process) -> int:
    status = Path(f"/proc/{server.pid}/status").read_text()
    return int(status.partition("VmRSS:")[2].split()[0]) * 1024
