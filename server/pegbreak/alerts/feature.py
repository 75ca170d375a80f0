"""Takes subscriptions, and decides who is told of what."""

import asyncio
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from aiohttp import web
from msgspec.structs import replace

from pegbreak.alerts import sealing
from pegbreak.alerts.clubs import ClubAlerts
from pegbreak.alerts.commands import Subscribe, Unsubscribe
from pegbreak.alerts.courier import Courier
from pegbreak.alerts.daily import DailyAlerts
from pegbreak.alerts.daily_lists import DailyLists
from pegbreak.alerts.reminders import day_in
from pegbreak.alerts.renewal import Subscriber, renewal_route
from pegbreak.alerts.subscriptions import Subscription, Subscriptions
from pegbreak.alerts.words import Alert, Cause
from pegbreak.common.durations import DAY
from pegbreak.common.errors import Reason, Refusal, StoreError
from pegbreak.common.formats import FIRST, Document
from pegbreak.common.origins import allowed_by, origin_of, parse_origin
from pegbreak.common.words import language_for
from pegbreak.core.connection import Connection
from pegbreak.core.due import Work
from pegbreak.core.messages import Answer
from pegbreak.core.people import Forgotten
from pegbreak.core.services import Services
from pegbreak.places.facts import GameEnded, Participant, PlayerWanted
from pegbreak.places.feature import Feature
from pegbreak.places.registry import Places
from pegbreak.rooms.rules.daily import day_of
from pegbreak.store.documents import Documents

_LATER_MS = 60_000
_LATEST_TTL = DAY
_REMEMBERED_MS = 60_000
NO_CONTACT = "mailto:pegbreak@example.org"


class _Latest(Document):
    at: int = 0


class EraseAlerts(Work, frozen=True):
    kind = "erase-alerts"
    person: str


class Alerts(Feature):
    def __init__(self, services: Services, places: Places) -> None:
        super().__init__(services, places)
        self._origins = tuple(map(parse_origin, services.config.push_origins))
        self._subscriptions = Subscriptions(services.store)
        self._courier = Courier(self._subscriptions, self._origins, services.clock)
        self._daily = DailyAlerts(services, self._subscriptions)
        self._daily_lists = DailyLists(services, self._subscriptions)
        self._clubs = ClubAlerts(services, places, self._subscriptions)
        self._latest = Documents(services.store, "latest-alert", _Latest(FIRST), _LATEST_TTL)
        self._without_alerts: dict[str, int] = {}
        """Until when each of these connected owners is taken to have no subscription."""
        services.due.when(PlayerWanted, self._for_the_wanted)
        services.due.when(GameEnded, self._for_an_ending)
        services.due.when(Forgotten, lambda fact: [EraseAlerts(fact.person)])
        services.due.handle(Alert, self._send)
        services.due.handle(EraseAlerts, self._erase)
        services.people.listeners.append(self._look_again)

    def routes(self) -> list[web.RouteDef]:
        return [renewal_route(self.services, self.subscribe)]

    async def start(self) -> None:
        with suppress(StoreError):
            await self._daily_lists.start()

    def on_disconnect(self, connection: Connection) -> None:
        self._without_alerts.pop(connection.entered_as, None)

    async def close(self) -> None:
        await self._courier.close()

    async def subscribe(self, connection: Connection | Subscriber, command: Subscribe) -> Answer:
        endpoint, keys = command.subscription.endpoint, command.subscription.keys
        if not allowed_by(self._origins, endpoint):
            raise Refusal(Reason.PUSH_SERVICE_UNKNOWN)
        if not await asyncio.to_thread(sealing.can_encrypt_for, keys):
            raise Refusal(Reason.MALFORMED, detail="those are not the keys of a subscription")
        self.services.gate.subscriptions.take(connection.address, connection.device)
        now, language = self.services.clock.now(), language_for(command.language)
        asked = day_in(command.utc_offset, now) if command.daily else None
        new = Subscription(endpoint, keys, language, self._contact(command), day_of(now), asked)
        await self._subscriptions.add(connection.device, new)
        self._look_again(connection)
        if command.daily:
            await self._daily.follow(connection.device, endpoint, command.utc_offset)
        evenings = command.utc_offset if command.clubs else None
        await self._clubs.follow(connection.device, endpoint, evenings)
        return Answer()

    async def unsubscribe(self, connection: Connection, command: Unsubscribe) -> Answer:
        for device in connection.person.devices:
            await self._subscriptions.remove(device.owner, command.endpoint)
        return Answer()

    def _look_again(self, connection: Connection | Subscriber) -> None:
        for owner in connection.person.owners:
            self._without_alerts.pop(owner, None)

    async def _erase(self, work: EraseAlerts) -> None:
        person = await self.services.people.find(work.person)
        for owner in person.owners if person.has_asked_to_be_forgotten else ():
            await self._subscriptions.erase(owner)

    def _for_the_wanted(self, wanted: PlayerWanted) -> Iterator[Alert]:
        return self._alert(wanted.owner, wanted.cause, wanted.place, wanted.others)

    def _for_an_ending(self, game: GameEnded) -> Iterator[Alert]:
        present = [
            Participant(it.owner, it.name, it.nickname) for it in game.players if not it.has_left
        ]
        if game.challenger:
            yield from self._alert(game.challenger, "finished", game.place, present)
            return
        for player in present:
            others = [other for other in present if other is not player]
            if player.owner != game.by:
                yield from self._alert(player.owner, "ended", game.place, others)

    def _alert(
        self, owner: str, cause: Cause, place: str, about: Sequence[Participant]
    ) -> Iterator[Alert]:
        """Most moves are for someone who is here and takes no alerts, and must cost no job."""
        is_here, now = owner in self.services.roll_call.here_in(place), self.services.clock.now()
        if not (is_here and now < self._without_alerts.get(owner, 0)):
            names = tuple(each.name for each in about if each.name)
            yield Alert(
                owner,
                cause,
                place,
                names,
                nicknames=bool(names) and all(each.nickname for each in about),
                at=now,
                sender=about[0].owner if about else owner,
            )

    async def _send(self, alert: Alert) -> None:
        """The job lasts until the courier is done, so that a restart loses no alert."""
        services, subscriptions = self.services, await self._subscriptions_for(alert)
        if not subscriptions and alert.owner in services.roll_call.here_in(alert.tag):
            self._without_alerts[alert.owner] = services.clock.now() + _REMEMBERED_MS
        due = list(filter(alert.is_for, subscriptions))
        if not due or not await self._is_the_latest(alert):
            return
        if alert.place and await services.roll_call.is_awake(alert.owner, alert.place):
            return
        secret = await services.store.secret_key()
        posts = (
            self._courier.post(one, replace(alert, owner=subscriptions[one]), secret) for one in due
        )
        taken = await asyncio.gather(*posts)
        for subscription, was_taken in zip(due, taken, strict=True):
            if not was_taken:
                again, at = replace(alert, endpoint=subscription.endpoint), services.clock.now()
                await services.store.jobs.add(
                    services.due.job_for(alert.tag, again, at + _LATER_MS)
                )

    async def _subscriptions_for(self, alert: Alert) -> dict[Subscription, str]:
        """Each comes with its device. A game concerns all of a player's, and other alerts one."""
        person, found = await self.services.people.find(alert.owner), {}
        for device in person.devices:
            if alert.place or device.owner == alert.owner:
                for one in await self._subscriptions.of(device.owner):
                    found[one.endpoint] = one, device.owner
        return dict(found.values())

    async def _is_the_latest(self, alert: Alert) -> bool:
        """Note that this alert has come, and say whether a later one about its game has."""
        latest = await self._latest.change(
            f"{alert.tag}:{alert.owner}", lambda held: replace(held, at=max(held.at, alert.at))
        )
        return latest.at == alert.at

    def _contact(self, command: Subscribe) -> str:
        """VAPID takes an https or mail address, by which a service can find the sender."""
        config = self.services.config
        if config.contact and config.contact.startswith("mailto:"):
            return config.contact
        for url in (config.contact, config.public_url, command.site):
            if found := re.match(r"https://[\w-]+\.[\w.-]+", origin_of(url or "") or ""):
                return found[0]
        return NO_CONTACT
