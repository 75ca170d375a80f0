"""What an operator can set."""

import sys
from dataclasses import dataclass, field
from pathlib import Path

from platformdirs import user_data_path


@dataclass(frozen=True)
class Rate:
    burst: int
    per_second: float


@dataclass(frozen=True)
class Limits:
    """Each is well above what a class of 40 behind one address brings."""

    commands: Rate = Rate(200, 50)
    """For each connection. The other rates are for each address."""
    new_rooms: Rate = Rate(200, 0.2)
    failed_joins: Rate = Rate(200, 1)
    requests: Rate = Rate(600, 100)
    connections_per_address: int = 500
    connections: int = 20_000
    spectators: int = 2_000
    rooms: int = 200_000


_ANY_NUMBER = sys.maxsize
_ANY_RATE = Rate(_ANY_NUMBER, 1e12)
NO_LIMITS = Limits(
    **{  # type: ignore[arg-type]
        name: _ANY_RATE if isinstance(limit, Rate) else _ANY_NUMBER
        for name, limit in vars(Limits()).items()
    }
)


@dataclass(frozen=True)
class Config:
    host: str | None = None
    """None means every interface."""
    port: int = 8000
    redis_url: str | None = None
    data_dir: Path = field(default_factory=lambda: user_data_path("pegbreak", appauthor=False))
    public_url: str | None = None
    trusted_proxies: int = 0
    limits: Limits = Limits()
