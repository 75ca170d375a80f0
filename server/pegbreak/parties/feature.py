"""Carries out the commands of parties and challenges."""

from collections.abc import Mapping
from contextlib import AbstractAsyncContextManager
from functools import partial

from msgspec.structs import replace

from pegbreak.common.errors import Reason, Refusal
from pegbreak.common.names import clean_name
from pegbreak.core.connection import Connection
from pegbreak.core.messages import Answer
from pegbreak.core.services import Services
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
        places.add_kind(LiveParty.kind, LiveParty)

    async def create(self, connection: Connection, command: commands.CreateParty) -> InParty:
        party = hosting.new_party(connection.owner, command)
        async with self._creating(connection, party, {}) as live:
            return await self._enter(connection, live)

    async def create_challenge(
        self, connection: Connection, command: commands.CreateChallenge
    ) -> InParty:
        party, maker = hosting.new_challenge(connection.owner, command, self.services.clock.now())
        players = {connection.owner: maker} if maker else {}
        async with self._creating(connection, party, players) as live:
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
            is_host = connection.owner == live.party.host
            if command.role == "player" and not is_host:
                await live.change_player(connection.owner, join)
            to_play = is_host or command.role == "player"
            return await self._enter(connection, live, to_play=to_play, is_return=command.resume)

    async def look(self, connection: Connection, command: commands.LookAtParty) -> PartyLook:
        async with self.places.reading(LiveParty, command.party) as live:
            return PartyLook(live.updates.view(None), views.role_of(live.roster, connection.owner))

    async def leave(self, connection: Connection, command: commands.LeaveParty) -> Answer:
        await self.places.leave(connection, LiveParty, command.party)
        return Answer()

    async def play_again(self, connection: Connection, _: commands.PlayAgain) -> InParty:
        if not isinstance(inside := self.places.of(connection), LiveParty):
            raise Refusal(Reason.NOT_IN_ROOM)
        hosting.require_host(inside.party, connection.owner)
        async with self.places.reading(LiveParty, inside.id) as live:
            sequel_id = await self._sequel_of(connection, live)
        async with self.places.reading(LiveParty, sequel_id) as sequel:
            return await self._enter(connection, sequel)

    async def _sequel_of(self, connection: Connection, live: LiveParty) -> str:
        if live.party.previous and live.party.phase == "lobby":
            # A repeat, which finds the host in the new party already.
            return live.id
        if live.party.next is None:
            barred = dict.fromkeys(live.roster.removed, Player(removed=True))
            sequel = hosting.sequel(live.party, len(barred))
            async with self._creating(connection, sequel, barred) as new:
                await live.change_party(
                    lambda old, _: old if old.next else replace(old, next=new.id)
                )
        assert live.party.next
        return live.party.next

    def _creating(
        self, maker: Connection, party: Party, players: Mapping[str, Player]
    ) -> AbstractAsyncContextManager[LiveParty]:
        return self.places.creating(LiveParty, maker, lambda live: live.create(party, players))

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
    owner, random = connection.owner, live.services.random
    await live.change_party(lambda party, at: hosting.start(party, owner, command, at.now, random))
    return Answer()


async def end(live: LiveParty, connection: Connection, command: commands.EndRound) -> Answer:
    await live.change_party(lambda party, at: hosting.end(party, connection.owner, command, at.now))
    return Answer()


async def lock(live: LiveParty, connection: Connection, command: commands.LockParty) -> Answer:
    await live.change_party(lambda party, _: hosting.lock(party, connection.owner, command))
    return Answer()


async def remove(live: LiveParty, connection: Connection, command: commands.RemovePlayer) -> Answer:
    hosting.require_host(live.party, connection.owner)
    await live.read()
    if (unwanted := live.roster.owner_of(command.player)) is None:
        raise Refusal(Reason.NO_SUCH_PLAYER)
    await live.change_player(unwanted, playing.remove)
    return Answer()


async def players(live: LiveParty, connection: Connection, _: commands.ListPlayers) -> PartyPlayers:
    hosting.require_host(live.party, connection.owner)
    await live.read()
    return PartyPlayers(views.all_players(live.roster, live.moment(live.services.clock.now())))


def _mover(live: LiveParty, connection: Connection) -> str:
    """The host and spectators move as nobody, and are refused as a stranger would be."""
    return "" if connection.player in (None, live.party.host) else connection.owner
