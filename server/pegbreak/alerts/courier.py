"""Takes alerts to the push services, and copes with those that are slow or refuse."""

import asyncio
import logging
import time
from collections import Counter
from contextlib import suppress
from email.utils import parsedate_to_datetime
from http import HTTPStatus
from typing import NamedTuple

import aiohttp
from yarl import URL

from pegbreak.alerts import sealing
from pegbreak.alerts.subscriptions import Subscription, Subscriptions
from pegbreak.alerts.words import Alert
from pegbreak.common.clock import Clock
from pegbreak.common.errors import Refusal, StoreError
from pegbreak.common.origins import allowed_by, origin_of
from pegbreak.common.tasks import Tasks

MOST_WAITING = 1_000
MOST_AT_ONCE = 20
"""These two are for each allowed origin, so that a dead service holds up no other."""
PATIENCE = 10.0
ATTEMPTS = 3
USUAL_WAIT, LONGEST_WAIT = 30.0, 3600.0

_DAY = 24 * 60 * 60
_GONE = HTTPStatus.NOT_FOUND, HTTPStatus.GONE
_LATER = HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE

log = logging.getLogger(__name__)


class _Letter(NamedTuple):
    to: Subscription
    alert: Alert
    secret: bytes
    done: asyncio.Future[None]
    attempt: int = 1


class Courier:
    """Each endpoint gets one request at a time, so its alerts keep their order and its waits."""

    def __init__(
        self, subscriptions: Subscriptions, origins: tuple[str, ...], clock: Clock
    ) -> None:
        self._clock = clock
        self._subscriptions = subscriptions
        self._origins = origins
        self._lines = {origin: asyncio.Semaphore(MOST_AT_ONCE) for origin in origins}
        self._waiting: Counter[str] = Counter()
        self._boxes: dict[str, dict[str, _Letter]] = {}
        """By endpoint, and then by tag."""
        self._emptying = Tasks()
        self._http = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0), cookie_jar=aiohttp.DummyCookieJar()
        )

    def post(self, to: Subscription, alert: Alert, secret: bytes) -> asyncio.Future[None]:
        """The future is done once the alert is sent, given up on, or replaced by a later one."""
        letter = _Letter(to, alert, secret, asyncio.Future())
        if done_with := self._put_in_its_box(letter):
            done_with.done.set_result(None)
        return letter.done

    async def close(self) -> None:
        self._emptying.cancel()
        await self._emptying.wait()
        await self._http.close()

    def _put_in_its_box(self, letter: _Letter) -> _Letter | None:
        """Return the unsent letter about the same game that it replaces, or itself if refused."""
        endpoint, tag = letter.to.endpoint, letter.alert.tag
        # The operator may have changed the list since the subscription was made.
        if (service := allowed_by(self._origins, endpoint)) is None:
            return letter
        if (earlier := self._boxes.get(endpoint, {}).get(tag)) is None:
            if self._waiting[service] >= MOST_WAITING:
                log.warning("An alert was dropped, since too many wait for %s.", service)
                return letter
            self._waiting[service] += 1
        if endpoint not in self._boxes:
            self._boxes[endpoint] = {}
            self._emptying.start(self._empty(endpoint, service))
        self._boxes[endpoint][tag] = letter
        return earlier

    async def _empty(self, endpoint: str, service: str) -> None:
        """A letter stays in its box, and so counts as waiting, until it is done with."""
        box = self._boxes[endpoint]
        try:
            while box:
                async with self._lines[service]:
                    tag, letter = next(iter(box.items()))
                    wait = await self._deliver(letter, service)
                if wait is not None:
                    await self._clock.sleep(wait)
                if box[tag] is not letter:
                    continue
                if wait is not None and letter.attempt < ATTEMPTS:
                    box[tag] = letter._replace(attempt=letter.attempt + 1)
                else:
                    box.pop(tag).done.set_result(None)
                    self._waiting[service] -= 1
        finally:
            self._waiting[service] -= len(self._boxes.pop(endpoint))
            for letter in box.values():
                letter.done.cancel()

    async def _deliver(self, letter: _Letter, service: str) -> float | None:
        """Return the seconds to wait if it was put off. One with no answer may have arrived."""
        headers, body = await asyncio.to_thread(_request_for, letter)
        url = URL(letter.to.endpoint, encoded=True)
        try:
            async with (
                asyncio.timeout(PATIENCE),
                self._http.post(url, data=body, headers=headers, allow_redirects=False) as answer,
            ):
                status, retry_after = answer.status, answer.headers.get("Retry-After", "")
        except (aiohttp.ClientError, TimeoutError) as fault:
            log.warning("An alert did not reach %s (%s).", service, type(fault).__name__)
            return None
        if status in _GONE:
            with suppress(StoreError, Refusal):
                await self._subscriptions.remove(letter.alert.owner, letter.to.endpoint)
        elif status >= HTTPStatus.MULTIPLE_CHOICES:
            log.warning("%s answered an alert with %d.", service, status)
        return min(seconds_in(retry_after), LONGEST_WAIT) if status in _LATER else None


def seconds_in(retry_after: str) -> float:
    """The header holds a number of seconds, or a date."""
    try:
        if retry_after.isdecimal():
            return float(retry_after)
        return max(0, parsedate_to_datetime(retry_after).timestamp() - time.time())
    except (ValueError, OverflowError):
        return USUAL_WAIT


def _request_for(letter: _Letter) -> tuple[dict[str, str], bytes]:
    to, alert, secret = letter.to, letter.alert, letter.secret
    is_daily = alert.cause == "daily"
    headers = {
        "Authorization": sealing.authorization(secret, origin_of(to.endpoint) or "", to.contact),
        "Content-Encoding": "aes128gcm",
        "TTL": str(_DAY if is_daily else 7 * _DAY),
        "Topic": sealing.topic(to.keys, alert.tag),
        "Urgency": "normal" if is_daily else "high",
    }
    return headers, sealing.encrypt(to.keys, alert.message(to.language))
