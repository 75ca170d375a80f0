"""Carries out the commands of parties and challenges."""

from contextlib import AbstractAsyncContextManager, suppress
from functools import partial

from msgspec.structs import replace

from pegbreak.common.errors import Reason, Refusal
from pegbreak.common.names import clean_name
from pegbreak.core.connection import Connection
from pegbreak.core.messages import Answer
from pegbreak.core.services import Services
from pegbreak.parties import barring
from pegbreak.parties.live import LiveParty
from pegbreak.parties.messages import InParty, PartyLook, PartyPlayers
from pegbreak.parties.rules import commands, hosting, playing, views
from pegbreak.parties.rules.state import Moment, Party, Player
from pegbreak.places.feature import Feature
from pegbreak.places.registry import Places
from pegbreak.rooms.rules.commands import ConfirmRow, Resign


class Parties(Feature):
    def __init__(self, services: Services, places: Places) -> None:
        super().__init__(services, places)
        places.add_kind(LiveParty)

    async def create(self, connection: Connection, command: commands.CreateParty) -> InParty:
        party = hosting.new_party(connection.owner, command)
        async with self._creating(connection, party) as live:
            return await self._enter(connection, live)

    async def create_challenge(
        self, connection: Connection, command: commands.CreateChallenge
    ) -> InParty:
        party, maker = hosting.new_challenge(connection.owner, command, self.services.clock.now())
        async with self._creating(connection, party, maker) as live:
            return await self._enter(connection, live)

    async def join(self, connection: Connection, command: commands.JoinParty) -> InParty:
        name = None if command.name is None else clean_name(command.name)

        def join(party: Party, player: Player | None, moment: Moment) -> Player | None:
            if command.resume and (player is None or player.removed):
                return player
            new_name, agreed = None if command.resume else name, command.settings
            return playing.join(
                party, player, new_name, moment, is_full=live.is_full, agreed=agreed
            )

        async with self.places.reading(LiveParty, command.party) as live:
            owner = await barring.owner_in(live, connection)
            is_host = owner == live.party.host
            if command.role == "player" and not is_host:
                if not (command.resume or live.knows(owner)):
                    await live.find_the_gone()
                await live.change_player(owner, join)
            to_play = is_host or command.role == "player"
            return await self._enter(connection, live, to_play=to_play, is_return=command.resume)

    async def look(self, connection: Connection, command: commands.LookAtParty) -> PartyLook:
        async with self.places.reading(LiveParty, command.party) as live:
            owner = await barring.owner_in(live, connection)
            await live.find_the_gone()
            return PartyLook(live.updates.view(None), views.role_of(live.roster, owner))

    async def leave(self, connection: Connection, command: commands.LeaveParty) -> Answer:
        await self.places.leave(connection, LiveParty, command.party)
        return Answer()

    async def play_again(self, connection: Connection, _: commands.PlayAgain) -> InParty:
        if not isinstance(inside := self.places.of(connection), LiveParty):
            raise Refusal(Reason.NOT_IN_ROOM)
        hosting.require_host(inside.party, connection.entered_as)
        async with self.places.reading(LiveParty, inside.id) as live:
            sequel_id = await self._sequel_of(connection, live)
        async with self.places.reading(LiveParty, sequel_id) as sequel:
            return await self._enter(connection, sequel)

    async def _sequel_of(self, connection: Connection, live: LiveParty) -> str:
        if live.party.previous and live.party.phase == "lobby":
            # A repeat, which finds the host in the new party already.
            return live.id
        if live.party.next is None:
            sequel = hosting.sequel(live.party, has_removed=bool(live.roster.removed))
            self.services.gate.new_rooms.take(connection.address, connection.owner)
            await self.places.capacity.make_room()
            for made in hosting.sequel_ids(await self.services.store.secret_key(), live.party):
                with self.places.using(LiveParty, made) as new:
                    if await new.create(sequel) or await self._follows(live, made):
                        break
            await live.change_party(lambda old, _: old if old.next else replace(old, next=made))
        assert live.party.next
        return live.party.next

    async def _follows(self, live: LiveParty, party_id: str) -> bool:
        with suppress(Refusal):
            async with self.places.reading(LiveParty, party_id) as other:
                return other.party.previous == live.id
        return False

    def _creating(
        self, maker: Connection, party: Party, own_game: Player | None = None
    ) -> AbstractAsyncContextManager[LiveParty]:
        return self.places.creating(LiveParty, maker, lambda live: live.create(party, own_game))

    async def _enter(self, connection: Connection, live: LiveParty, **how: bool) -> InParty:
        return InParty(live.updates.view(await self.places.enter(connection, live, **how)))


async def confirm_row(live: LiveParty, connection: Connection, move: ConfirmRow) -> Answer:
    action = partial(playing.confirm_row, game=move.game, row=move.row, pegs=move.pegs)
    await live.change_player(_mover(live, connection), action)
    return Answer()


async def resign(live: LiveParty, connection: Connection, move: Resign) -> Answer:
    await live.change_player(_mover(live, connection), partial(playing.resign, game=move.game))
    return Answer()


async def start(live: LiveParty, connection: Connection, command: commands.StartRound) -> Answer:
    owner, random = connection.entered_as, live.services.random
    await live.change_party(lambda party, at: hosting.start(party, owner, command, at.now, random))
    return Answer()


async def end(live: LiveParty, connection: Connection, command: commands.EndRound) -> Answer:
    owner = connection.entered_as
    await live.change_party(lambda party, at: hosting.end(party, owner, command, at.now))
    return Answer()


async def lock(live: LiveParty, connection: Connection, command: commands.LockParty) -> Answer:
    await live.change_party(lambda party, _: hosting.lock(party, connection.entered_as, command))
    return Answer()


async def remove(live: LiveParty, connection: Connection, command: commands.RemovePlayer) -> Answer:
    hosting.require_host(live.party, connection.entered_as)
    await live.read()
    if (unwanted := live.roster.owner_of(command.player)) is None:
        raise Refusal(Reason.NO_SUCH_PLAYER)
    await barring.bar(live.services.store, live.party, unwanted)
    await live.change_player(unwanted, playing.remove)
    return Answer()


async def players(live: LiveParty, connection: Connection, _: commands.ListPlayers) -> PartyPlayers:
    hosting.require_host(live.party, connection.entered_as)
    await live.read()
    return PartyPlayers(views.all_players(live.roster, live.moment(live.services.clock.now())))


def _mover(live: LiveParty, connection: Connection) -> str:
    """The host and spectators move as nobody, and are refused as a stranger would be."""
    return "" if connection.player in (None, live.party.host) else connection.entered_as
