"""What an operator can set."""

from dataclasses import dataclass, field
from pathlib import Path

from platformdirs import user_data_path


@dataclass(frozen=True)
class Config:
    host: str | None = None
    """None means every interface."""
    port: int = 8000
    redis_url: str | None = None
    data_dir: Path = field(default_factory=lambda: user_data_path("pegbreak", appauthor=False))
    public_url: str | None = None
    trusted_proxies: int = 0
    rate_limits: bool = True
