"""Carries out the commands of parties and challenges."""

from contextlib import AbstractAsyncContextManager, suppress
from functools import partial

from msgspec.structs import replace

from pegbreak.common.errors import Reason, Refusal
from pegbreak.common.names import clean_name
from pegbreak.common.rudeness import spells_something_rude
from pegbreak.core.connection import Connection
from pegbreak.core.messages import Answer
from pegbreak.core.services import Services
from pegbreak.parties import barring
from pegbreak.parties.live import LiveParty
from pegbreak.parties.messages import InParty, PartyLook
from pegbreak.parties.rules import commands, hosting, playing, teams, views
from pegbreak.parties.rules.roster import Entrant
from pegbreak.parties.rules.state import Moment, Party, Player
from pegbreak.places.feature import Feature
from pegbreak.places.registry import Places
from pegbreak.rooms.rules.commands import ConfirmRow, Resign


class Parties(Feature):
    def __init__(self, services: Services, places: Places) -> None:
        super().__init__(services, places)
        places.add_kind(LiveParty)

    async def create(self, connection: Connection, command: commands.CreateParty) -> InParty:
        party, name = hosting.new_party(connection.owner, command), clean_name(command.name)
        async with self._creating(connection, party) as live:
            await _seat_the_host(live, connection, name)
            return await self._enter(connection, live)

    async def create_challenge(
        self, connection: Connection, command: commands.CreateChallenge
    ) -> InParty:
        party, maker = hosting.new_challenge(connection.owner, command, self.services.clock.now())
        maker = maker and replace(maker, bot=connection.is_bot)
        async with self._creating(connection, party, maker) as live:
            return await self._enter(connection, live)

    async def join(self, connection: Connection, command: commands.JoinParty) -> InParty:
        name = None if command.name is None else clean_name(command.name)
        name = None if command.resume else name
        async with self.places.reading(LiveParty, command.party) as live:
            owner = await barring.owner_in(live, connection)
            is_host, wants_to_play = owner == live.party.host, command.role == "player"
            is_new = wants_to_play and not (command.resume or live.knows(owner))
            if is_new and live.party.next:
                return await self.join(connection, replace(command, party=live.party.next))
            if is_host:
                await _seat_the_host(live, connection, name)
            elif wants_to_play:
                await _seat(live, connection, owner, name, command, is_new=is_new)
            to_play = is_host or wants_to_play
            entered = await self._enter(connection, live, to_play=to_play, is_return=command.resume)
            live.updates.set_options(connection, brief=command.brief, boards=command.boards)
            return entered

    async def look(self, connection: Connection, command: commands.LookAtParty) -> PartyLook:
        async with self.places.reading(LiveParty, command.party) as live:
            owner = await barring.owner_in(live, connection)
            await live.find_absent_players()
            is_invited = await barring.is_invited(live, connection)
            closed = playing.why_closed(live.party, is_full=live.is_full, is_invited=is_invited)
            view = replace(live.updates.view(None), joinable=closed is None)
            return PartyLook(view, views.role_of(live.roster, owner))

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
            if sequel.roster.saved(connection.entered_as) is None:
                before = inside.roster.player(connection.entered_as)
                await _seat_the_host(sequel, connection, before.name if before else None)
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
                    is_new = not spells_something_rude(made) and await new.create(sequel)
                    if is_new or await self._follows(live, made):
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


async def configure(
    live: LiveParty, connection: Connection, command: commands.ConfigureParty
) -> Answer:
    name = clean_name(command.name)
    await live.read()
    await live.change_party(
        lambda _party, _at: hosting.configure(live.roster, connection.entered_as, command)
    )
    await _seat_the_host(live, connection, name)
    return Answer()


async def start(live: LiveParty, connection: Connection, command: commands.StartRound) -> Answer:
    owner, random = connection.entered_as, live.services.random
    await live.change_party(lambda party, at: hosting.start(party, owner, command, at.now, random))
    return Answer()


async def end(live: LiveParty, connection: Connection, command: commands.EndRound) -> Answer:
    owner = connection.entered_as
    await live.change_party(lambda party, at: hosting.end(party, owner, command, at.now))
    return Answer()


async def finish(live: LiveParty, connection: Connection, command: commands.FinishParty) -> Answer:
    await live.change_party(lambda party, _: hosting.finish(party, connection.entered_as, command))
    return Answer()


async def lock(live: LiveParty, connection: Connection, command: commands.LockParty) -> Answer:
    await live.change_party(lambda party, _: hosting.lock(party, connection.entered_as, command))
    return Answer()


async def remove(live: LiveParty, connection: Connection, command: commands.RemovePlayer) -> Answer:
    unwanted = await _chosen_by_the_host(live, connection, command.player)
    if unwanted.owner == live.party.host:
        raise Refusal(Reason.HOST_STAYS)
    await barring.bar(live.services.store, live.party, unwanted.owner)
    await live.change_player(unwanted.owner, playing.remove)
    await _note_team_change(live, unwanted, is_out=True)
    return Answer()


async def restore(
    live: LiveParty, connection: Connection, command: commands.RestorePlayer
) -> Answer:
    wanted = await _chosen_by_the_host(live, connection, command.player)
    await _note_team_change(live, wanted, is_out=False)
    await live.change_player(wanted.owner, playing.restore)
    await barring.unbar(live.services.store, live.party, wanted.owner)
    return Answer()


async def rename(live: LiveParty, connection: Connection, command: commands.RenamePlayer) -> Answer:
    name = clean_name(command.name)
    entrant = await _chosen_by_the_host(live, connection, command.player)
    await live.change_player(entrant.owner, partial(playing.rename, name=name))
    if entrant.owner == live.party.host:
        await live.change_party(lambda party, _: hosting.with_makers_name(party, name))
    return Answer()


async def _seat(
    live: LiveParty,
    connection: Connection,
    owner: str,
    name: str | None,
    command: commands.JoinParty,
    *,
    is_new: bool,
) -> None:
    def join(party: Party, player: Player | None, moment: Moment) -> Player | None:
        if command.resume and (player is None or player.removed):
            return player
        how = {"is_full": live.is_full, "is_invited": is_invited, "bot": connection.is_bot}
        return playing.join(party, player, name, moment, agreed=command.settings, **how)

    is_invited = is_new and await barring.is_invited(live, connection)
    if is_new:
        await live.find_absent_players()
    await live.change_player(owner, join)


async def _seat_the_host(live: LiveParty, connection: Connection, name: str | None) -> None:
    """Give the host a board if they play. A challenge's maker can give a name at any visit."""
    name = name or None

    def join(party: Party, player: Player | None, moment: Moment) -> Player | None:
        is_too_late = party.phase == "over" or party.kind == "challenge"
        if player.removed if player else is_too_late:
            return player
        bot = connection.is_bot
        return playing.join(party, player, name, moment, is_full=False, is_invited=True, bot=bot)

    def sign(party: Party, _: Moment) -> Party:
        maker = live.roster.player(party.host)
        is_fixed = party.names_are_fixed or (maker and maker.renamed)
        return hosting.with_makers_name(party, name) if name and not is_fixed else party

    if live.party.settings.host_plays:
        await live.change_player(live.party.host, join)
    elif live.party.kind == "challenge" and name:
        await live.change_player(live.party.host, join)
        await live.change_party(sign)


async def _chosen_by_the_host(live: LiveParty, connection: Connection, player_id: str) -> Entrant:
    hosting.require_host(live.party, connection.entered_as)
    await live.read()
    if (entrant := live.roster.with_id(player_id)) is None:
        raise Refusal(Reason.NO_SUCH_PLAYER)
    return entrant


async def _note_team_change(live: LiveParty, entrant: Entrant, *, is_out: bool) -> None:
    await live.change_party(
        lambda party, _: teams.with_change(
            party, entrant.number, live.roster.arrived, is_out=is_out
        )
    )


def _mover(live: LiveParty, connection: Connection) -> str:
    """Spectators, and a host who does not play, move as nobody, and are refused as strangers."""
    owner = connection.player
    return owner if owner and live.party.lets_play(owner) else ""
