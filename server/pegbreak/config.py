"""What an operator can set."""

import sys
from dataclasses import dataclass, field, replace
from pathlib import Path

from platformdirs import user_data_path


@dataclass(frozen=True)
class Rate:
    burst: int
    per_second: float


@dataclass(frozen=True)
class Limits:
    """Each leaves room for a school of 600 behind one address."""

    commands: Rate = Rate(200, 50)
    reactions: Rate = Rate(5, 0.5)
    """These two are for each connection. The other rates are for each address."""
    new_rooms: Rate = Rate(3_000, 0.05)
    failed_joins: Rate = Rate(600, 1)
    requests: Rate = Rate(3_000, 100)
    connections_per_address: int = 2_000
    connections_per_seat: int = 20
    connections: int = 20_000
    spectators: int = 2_000
    rooms: int = 200_000
    party_players: int = 1_000
    club_members: int = 500
    new_links: Rate = Rate(600, 0.1)
    uploads: Rate = Rate(50_000, 0.2)
    """In kilobytes of the store."""
    history_bytes: int = 1_000_000_000
    """Histories stop growing once the store, with all that it holds, is this large."""
    subscriptions: Rate = Rate(1_000, 0.1)
    listings: Rate = Rate(5, 0.25)
    """Past this nothing is refused: an address's rooms only give way to others on a full list."""

    def changed(self, setting: str) -> "Limits":
        """Apply `rooms=500` or `commands=200:50`, or raise a ValueError that says what to write."""
        name, _, text = setting.partition("=")
        if name not in vars(self):
            raise ValueError(f"there is no limit '{name}'. Choose from {', '.join(vars(self))}.")
        is_rate = isinstance(getattr(self, name), Rate)
        try:
            value = _parse_rate(text) if is_rate else _parse_count(text)
        except ValueError:
            form = "BURST:PER_SECOND, both above 0" if is_rate else "COUNT, a whole number above 0"
            raise ValueError(f"write {name}={form}.") from None
        return replace(self, **{name: value})  # type: ignore[arg-type]


def _parse_count(text: str) -> int:
    if int(text) < 1:
        raise ValueError
    return int(text)


def _parse_rate(text: str) -> Rate:
    burst, per_second = text.split(":")
    if not 0 < float(per_second) <= _ANY_RATE.per_second:
        raise ValueError
    return Rate(_parse_count(burst), float(per_second))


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
    contact: str | None = None
    """Whom players and push services may write to: a `mailto:` or web address."""
    trusted_proxies: int = 0
    metrics_port: int | None = None
    """None means no metrics."""
    metrics_host: str = "127.0.0.1"
    limits: Limits = Limits()
    push_origins: tuple[str, ...] = (
        "https://fcm.googleapis.com",
        "https://jmt17.google.com",
        "https://updates.push.services.mozilla.com",
        "https://*.push.apple.com",
        "https://*.notify.windows.com",
    )
    """Where alerts may be sent. These are the push services of Chrome, Firefox, Safari and Edge."""
    redis_wait_replicas: int | None = None
    """None means one, for a primary with a replica that is keeping up."""
    allow_data_loss: bool = False
    disk_is_wiped: bool = False
    """Whether the host throws its files away at each restart."""
