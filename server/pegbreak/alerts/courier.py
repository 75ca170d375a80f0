"""Takes alerts to the push services, and copes with those that are slow or refuse."""

import asyncio
import logging
import re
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
from pegbreak.common.durations import DAY
from pegbreak.common.errors import Refusal, StoreError
from pegbreak.common.origins import allowed_by, origin_of
from pegbreak.common.tasks import Tasks
from pegbreak.transport.pacing import Lanes

MOST_WAITING = 1_000
MOST_AT_ONCE = 20
"""These two are for each allowed origin, so that a dead service holds up no other."""
SENDERS_WAITING = 100
SENDERS_AT_ONCE = 4
"""One sender's share of those."""
PATIENCE = 10.0
ATTEMPTS = 3
USUAL_WAIT, LONGEST_WAIT = 30.0, 3600.0

_GONE = HTTPStatus.NOT_FOUND, HTTPStatus.GONE
# Edge's service asks for a pause with 406.
_LATER = HTTPStatus.NOT_ACCEPTABLE, HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS

log = logging.getLogger(__name__)


class _Letter(NamedTuple):
    to: Subscription
    alert: Alert
    secret: bytes
    service: str
    done: asyncio.Event
    attempt: int = 1

    @property
    def share(self) -> str:
        return f"{self.service} {self.alert.sender}"


class Courier:
    """Each endpoint gets one request at a time, so its alerts keep their order and its waits."""

    def __init__(
        self, subscriptions: Subscriptions, origins: tuple[str, ...], clock: Clock
    ) -> None:
        self._clock = clock
        self._subscriptions = subscriptions
        self._origins = origins
        self._lines = Lanes(MOST_AT_ONCE)
        self._senders_lines = Lanes(SENDERS_AT_ONCE)
        self._waiting: Counter[str] = Counter()
        """Under each service, and under each sender's share of it."""
        self._boxes: dict[str, dict[str, _Letter]] = {}
        """By endpoint, and then by tag."""
        self._emptying = Tasks()
        self._http = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0), cookie_jar=aiohttp.DummyCookieJar()
        )

    async def post(self, to: Subscription, alert: Alert, secret: bytes) -> bool:
        """Return once the alert is sent, given up on, or replaced by a later one about its game.

        Return False at once if its service has too many waiting, and it should come again later.
        """
        # The operator may have changed the list since the subscription was made.
        if (service := allowed_by(self._origins, to.endpoint)) is None:
            return True
        letter = _Letter(to, alert, secret, service, asyncio.Event())
        if earlier := self._boxes.get(to.endpoint, {}).get(alert.tag):
            earlier.done.set()
        elif self._waiting[letter.share] >= SENDERS_WAITING:
            log.warning("An alert was dropped, since its sender has too many waiting.")
            return True
        elif self._waiting[service] >= MOST_WAITING:
            log.warning("An alert was put off, since too many wait for %s.", service)
            return False
        if to.endpoint not in self._boxes:
            self._boxes[to.endpoint] = {}
            self._emptying.start(self._empty(to.endpoint))
        self._boxes[to.endpoint][alert.tag] = letter
        self._waiting.update((service, letter.share))
        try:
            return await letter.done.wait()
        finally:
            self._waiting -= Counter((service, letter.share))

    async def close(self) -> None:
        self._emptying.cancel()
        await self._emptying.wait()
        await self._http.close()

    async def _empty(self, endpoint: str) -> None:
        box = self._boxes[endpoint]
        try:
            while box:
                tag, letter = next(iter(box.items()))
                async with self._senders_lines.of(letter.share), self._lines.of(letter.service):
                    wait = await self._deliver(letter := box[tag])
                if wait is not None:
                    await self._clock.sleep(wait)
                if box[tag] is not letter:
                    continue
                if wait is not None and letter.attempt < ATTEMPTS:
                    box[tag] = letter._replace(attempt=letter.attempt + 1)
                else:
                    box.pop(tag).done.set()
        finally:
            for letter in self._boxes.pop(endpoint).values():
                letter.done.set()

    async def _deliver(self, letter: _Letter) -> float | None:
        """Return the seconds to wait if it should be tried again. A device shows two as one."""
        if (lifetime := _lifetime_of(letter.alert, self._clock.now())) <= 0:
            return None
        headers, body = await asyncio.to_thread(_request_for, letter, lifetime)
        url = URL(letter.to.endpoint, encoded=True)
        try:
            async with (
                asyncio.timeout(PATIENCE),
                self._http.post(url, data=body, headers=headers, allow_redirects=False) as answer,
            ):
                status, retry_after = answer.status, answer.headers.get("Retry-After", "")
                if status >= HTTPStatus.MULTIPLE_CHOICES and status not in _GONE:
                    reason = await _reason_in(answer)
                    log.warning("%s answered an alert with %d: %s", letter.service, status, reason)
        except (aiohttp.ClientError, TimeoutError) as fault:
            log.warning("An alert did not reach %s (%s).", letter.service, type(fault).__name__)
            return USUAL_WAIT
        if status in _GONE:
            with suppress(StoreError, Refusal):
                await self._subscriptions.remove(letter.alert.owner, letter.to.endpoint)
        is_passing = status in _LATER or status >= HTTPStatus.INTERNAL_SERVER_ERROR
        return min(seconds_in(retry_after), LONGEST_WAIT) if is_passing else None


async def _reason_in(answer: aiohttp.ClientResponse) -> str:
    """Return the service's own words, without anything that could be a part of the endpoint."""
    text = answer.headers.get("X-WNS-Error-Description") or await answer.content.read(300)
    words = re.findall(
        r"[\w%+=/-]+", text if isinstance(text, str) else text.decode("latin-1"), re.ASCII
    )
    is_plain = re.compile(r"[A-Za-z]{1,30}|\d{1,3}").fullmatch
    return " ".join(word for word in words if is_plain(word) and word not in answer.url.raw_path_qs)


def seconds_in(retry_after: str) -> float:
    """The header holds a number of seconds, or a date."""
    try:
        if retry_after.isdecimal():
            return float(retry_after)
        return max(0, parsedate_to_datetime(retry_after).timestamp() - time.time())
    except (ValueError, OverflowError):
        return USUAL_WAIT


def _lifetime_of(alert: Alert, now: int) -> int:
    """Return for how many seconds the push service may hold it for a device that is away."""
    if alert.until:
        return (alert.until - now) // 1000
    return DAY if alert.cause == "daily" else 7 * DAY


def _request_for(letter: _Letter, lifetime: int) -> tuple[dict[str, str], bytes]:
    to, alert, secret = letter.to, letter.alert, letter.secret
    headers = {
        "Authorization": sealing.authorization(secret, origin_of(to.endpoint) or "", to.contact),
        "Content-Encoding": "aes128gcm",
        "TTL": str(lifetime),
        "Topic": sealing.topic(to.keys, alert.tag),
        "Urgency": "high" if alert.place else "normal",
    }
    return headers, sealing.encrypt(to.keys, alert.message(to.language))
