"""Takes subscriptions, and decides who is told of a change."""

import asyncio
import logging
import re
from collections.abc import Callable

from pegbreak.alerts import sealing
from pegbreak.alerts.commands import AlertCommand, Subscribe, Unsubscribe
from pegbreak.alerts.courier import Courier
from pegbreak.alerts.daily import DailyAlerts
from pegbreak.alerts.once import is_first
from pegbreak.alerts.subscriptions import Subscription, Subscriptions
from pegbreak.alerts.words import Alert, language_for
from pegbreak.common.errors import Reason, Refusal
from pegbreak.common.origins import allowed_by, origin_of, parse_origin
from pegbreak.common.tasks import Tasks
from pegbreak.config import Config
from pegbreak.live.roll_call import RollCall
from pegbreak.live.world import now_ms
from pegbreak.party.roster import Entry
from pegbreak.party.state import Party
from pegbreak.room.alerts import alerts_between
from pegbreak.room.daily import day_of
from pegbreak.room.state import Room
from pegbreak.store.base import Documents, StoreError

MOST_UNDECIDED = 5_000
KEY_PATIENCE = 0.5
NO_CONTACT = "mailto:pegbreak@example.org"
_CHANGE_TTL = 60

log = logging.getLogger(__name__)


class Alerts:
    def __init__(self, config: Config, documents: Documents, roll_call: RollCall) -> None:
        self._public_url = config.public_url
        self._origins = tuple(map(parse_origin, config.push_origins))
        self._documents = documents
        self._roll_call = roll_call
        self._subscriptions = Subscriptions(documents)
        self._tasks = Tasks(
            (StoreError, Refusal), "An alert was dropped, since the store could not be used."
        )
        self._key: str | None = None

    def open(self) -> None:
        self._courier = Courier(self._documents, self._subscriptions, self._origins)
        self._tasks.start(DailyAlerts(self._documents, self._subscriptions, self._courier).run())

    async def close(self) -> None:
        self._tasks.cancel()
        await self._tasks.wait()
        await self._courier.close()

    async def public_key(self) -> str | None:
        """While the store is away, return the last one known."""
        try:
            secret = await asyncio.wait_for(self._documents.secret_key(), KEY_PATIENCE)
            self._key = await asyncio.to_thread(sealing.public_key, secret)
        except (StoreError, TimeoutError):
            pass
        except ImportError as error:
            # Invitations use the same route, and must outlive a half-done upgrade.
            log.error("Alerts need the package %s. Install Pegbreak again.", error.name)
        return self._key

    async def handle(self, owner: str, command: AlertCommand, charge: Callable[[], None]) -> None:
        """`charge` is called before a subscription is saved, and may refuse it."""
        if isinstance(command, Unsubscribe):
            return await self._subscriptions.remove(owner, command.endpoint)
        endpoint, keys = command.subscription.endpoint, command.subscription.keys
        if not allowed_by(self._origins, endpoint):
            raise Refusal(Reason.PUSH_SERVICE_UNKNOWN)
        if not await asyncio.to_thread(sealing.can_encrypt_for, keys):
            raise Refusal(Reason.MALFORMED, detail="those are not the keys of a subscription")
        charge()
        today, language = day_of(now_ms()), language_for(command.language)
        daily_after = today if command.daily else None
        new = Subscription(endpoint, keys, language, self._contact(command), today, daily_after)
        return await self._subscriptions.add(owner, new)

    def on_own_save(self, before: Room, room: Room) -> None:
        for seat, cause in alerts_between(before, room).items():
            if self._may_be_away(owner := room.players[seat].owner, room.id):
                others = (p.name for at, p in room.humans.items() if at != seat and p.name)
                alert = Alert(cause, room.id, tuple(others))
                self._tasks.start(self._tell(owner, alert, change=room.version))

    def on_finished(self, challenge: Party, entry: Entry) -> None:
        if self._may_be_away(challenge.host, challenge.id):
            name = entry.player.name
            alert = Alert("finished", challenge.id, (name,) if name else ())
            self._tasks.start(self._tell(challenge.host, alert, change=entry.number))

    def _may_be_away(self, owner: str, place: str) -> bool:
        """Answer at once, and with no if there is no room for one more alert."""
        if self._roll_call.is_here(owner, place):
            return False
        if is_full := len(self._tasks) > MOST_UNDECIDED:
            log.warning("An alert was dropped, since too many wait for the store.")
        return not is_full

    async def _tell(self, owner: str, alert: Alert, change: int) -> None:
        subscriptions = await self._subscriptions.of(owner)
        if not subscriptions or await self._roll_call.is_there(owner, alert.tag):
            return
        # Two processes that save the very same change both hear that they did.
        if await is_first(self._documents, f"{alert.tag}:{change}:{owner}", _CHANGE_TTL):
            for subscription in subscriptions:
                self._courier.post(owner, subscription, alert)

    def _contact(self, command: Subscribe) -> str:
        """VAPID takes an https or mail address, by which a service can find the sender."""
        for url in (self._public_url, command.site):
            if found := re.match(r"https://[\w-]+\.[\w.-]+", origin_of(url or "") or ""):
                return found[0]
        return NO_CONTACT
