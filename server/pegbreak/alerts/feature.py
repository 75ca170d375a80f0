"""Takes subscriptions, and decides who is told of what."""

import asyncio
import logging
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from aiohttp import web
from msgspec import Struct

from pegbreak.alerts import sealing
from pegbreak.alerts.commands import Subscribe, Unsubscribe
from pegbreak.alerts.courier import Courier
from pegbreak.alerts.daily import DailyAlerts
from pegbreak.alerts.subscriptions import Subscription, Subscriptions
from pegbreak.alerts.words import Alert, Cause, language_for
from pegbreak.common.errors import Reason, Refusal, StoreError
from pegbreak.common.origins import allowed_by, origin_of, parse_origin
from pegbreak.core.connection import Connection
from pegbreak.core.messages import Answer
from pegbreak.core.services import Services
from pegbreak.places.facts import GameEnded, PlayerWanted
from pegbreak.places.feature import Feature
from pegbreak.places.registry import Places
from pegbreak.rooms.rules.daily import day_of
from pegbreak.transport.addresses import share_url
from pegbreak.transport.responses import json_response

KEY_PATIENCE = 0.5
NO_CONTACT = "mailto:pegbreak@example.org"

log = logging.getLogger(__name__)


class ServerInfo(Struct):
    url: str
    push_key: str | None


class Alerts(Feature):
    def __init__(self, services: Services, places: Places) -> None:
        super().__init__(services, places)
        self._origins = tuple(map(parse_origin, services.config.push_origins))
        self._subscriptions = Subscriptions(services.store)
        self._courier = Courier(self._subscriptions, self._origins, services.clock)
        self._daily = DailyAlerts(services, self._subscriptions)
        self._key: str | None = None
        services.due.when(PlayerWanted, self._for_the_wanted)
        services.due.when(GameEnded, self._for_an_ending)
        services.due.handle(Alert, self._send)

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/api/server", self._server_info)]

    async def start(self) -> None:
        with suppress(StoreError):
            await self._daily.keep_going()

    async def close(self) -> None:
        await self._courier.close()

    async def subscribe(self, connection: Connection, command: Subscribe) -> Answer:
        endpoint, keys = command.subscription.endpoint, command.subscription.keys
        if not allowed_by(self._origins, endpoint):
            raise Refusal(Reason.PUSH_SERVICE_UNKNOWN)
        if not await asyncio.to_thread(sealing.can_encrypt_for, keys):
            raise Refusal(Reason.MALFORMED, detail="those are not the keys of a subscription")
        self.services.gate.subscriptions.take(connection.address)
        today, language = day_of(self.services.clock.now()), language_for(command.language)
        daily_after = today if command.daily else None
        new = Subscription(endpoint, keys, language, self._contact(command), today, daily_after)
        await self._subscriptions.add(connection.owner, new)
        if command.daily:
            await self._daily.keep_going()
        return Answer()

    async def unsubscribe(self, connection: Connection, command: Unsubscribe) -> Answer:
        await self._subscriptions.remove(connection.owner, command.endpoint)
        return Answer()

    def _for_the_wanted(self, wanted: PlayerWanted) -> Iterator[Alert]:
        return self._if_away(wanted.owner, wanted.cause, wanted.place, wanted.others)

    def _for_an_ending(self, game: GameEnded) -> Iterator[Alert]:
        if game.challenger:
            names = (player.name for player in game.players)
            yield from self._if_away(game.challenger, "finished", game.place, names)
            return
        for player in game.players:
            others = (other.name for other in game.players if other is not player)
            yield from self._if_away(player.owner, "ended", game.place, others)

    def _if_away(
        self, owner: str, cause: Cause, place: str, names: Iterable[str]
    ) -> Iterator[Alert]:
        if not self.places.roll_call.is_here(owner, place):
            yield Alert(owner, cause, place, tuple(filter(None, names)))

    async def _send(self, alert: Alert) -> None:
        """The job lasts until the courier is done, so that a restart loses no alert."""
        subscriptions = [
            one for one in await self._subscriptions.of(alert.owner) if alert.is_for(one)
        ]
        if not subscriptions:
            return
        if alert.place and await self.places.roll_call.is_there(alert.owner, alert.place):
            return
        secret = await self.services.store.secret_key()
        await asyncio.wait([self._courier.post(one, alert, secret) for one in subscriptions])

    async def _server_info(self, request: web.Request) -> web.Response:
        """While the store is away, this gives the last key known."""
        try:
            secret = await asyncio.wait_for(self.services.store.secret_key(), KEY_PATIENCE)
            self._key = await asyncio.to_thread(sealing.public_key, secret)
        except (StoreError, TimeoutError):
            pass
        except ImportError as error:
            # Invitations use the same route, and must outlive a half-done upgrade.
            log.error("Alerts need the package %s. Install Pegbreak again.", error.name)
        return json_response(ServerInfo(share_url(self.services.config, request), self._key))

    def _contact(self, command: Subscribe) -> str:
        """VAPID takes an https or mail address, by which a service can find the sender."""
        for url in (self.services.config.public_url, command.site):
            if found := re.match(r"https://[\w-]+\.[\w.-]+", origin_of(url or "") or ""):
                return found[0]
        return NO_CONTACT
