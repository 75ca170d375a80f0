"""A log that quotes no client, and that no client can flood."""

import logging
import traceback
from dataclasses import dataclass
from typing import Any

from aiohttp.http import HttpProcessingError
from aiohttp.web import RequestPayloadError

LINES_PER_MINUTE = 10
"""From any one place in the code."""


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Discreet("%(asctime)s %(levelname)s %(message)s"))
    handler.addFilter(_is_our_business)
    handler.addFilter(Throttle())
    logging.basicConfig(level=logging.INFO, handlers=[handler])
    # Its warnings are about a client's handshake, and quote it.
    logging.getLogger("aiohttp.websocket").setLevel(logging.ERROR)


def _is_our_business(record: logging.LogRecord) -> bool:
    """aiohttp answers a malformed request with 400, and then logs it as a fault of the server."""
    fault = record.exc_info[1] if record.exc_info else None
    return not isinstance(fault, HttpProcessingError | RequestPayloadError)


class _Discreet(logging.Formatter):
    def formatException(self, exc_info: Any) -> str:  # noqa: N802 (the library's name)
        """Say what was raised and where. An exception's own text can quote a token or a code."""
        return _trace(exc_info[1]) if exc_info[1] else ""


def _trace(fault: BaseException) -> str:
    frames = "".join(traceback.format_tb(fault.__traceback__))
    parts = fault.exceptions if isinstance(fault, BaseExceptionGroup) else ()
    own = f"Traceback (most recent call last):\n{frames}{type(fault).__name__}"
    return "\n".join([own, *map(_trace, parts)])


@dataclass
class _Minute:
    began: float
    lines: int = 0


class Throttle(logging.Filter):
    """Lets a few lines a minute through from each place, and says how many it held back."""

    def __init__(self) -> None:
        super().__init__()
        self._minutes: dict[tuple[str, int], _Minute] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        place = record.pathname, record.lineno
        minute = self._minutes.setdefault(place, _Minute(record.created))
        if not 0 <= record.created - minute.began < 60:
            if (held_back := minute.lines - LINES_PER_MINUTE) > 0:
                record.msg = f"{record.msg} ({held_back} earlier lines like this were left out)"
            minute = self._minutes[place] = _Minute(record.created)
        minute.lines += 1
        if minute.lines == LINES_PER_MINUTE:
            record.msg = f"{record.msg} (no more lines like this for up to a minute)"
        return minute.lines <= LINES_PER_MINUTE
