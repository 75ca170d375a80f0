"""Carries out the commands of parties and challenges."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from pegbreak.common.errors import Reason, Refusal
from pegbreak.common.names import clean_name
from pegbreak.common.room_id import parse_room_id
from pegbreak.live.audience import Viewer
from pegbreak.live.caps import Caps
from pegbreak.live.places import Places
from pegbreak.live.registry import Shelf
from pegbreak.live.service import Answer
from pegbreak.live.world import now_ms, random
from pegbreak.live_party.founding import Founder
from pegbreak.live_party.party import LiveParty, PlayerAction
from pegbreak.party import commands, hosting, playing, views
from pegbreak.party.roster import Entry
from pegbreak.party.state import Moment, Party, Player
from pegbreak.room.commands import ConfirmRow, Resign

Move = ConfirmRow | Resign
OnFinished = Callable[[Party, Entry], None]
"""Hears that a player has finished a challenge. It must not wait."""


class PartyService:
    def __init__(
        self,
        parties: Shelf[LiveParty],
        founder: Founder,
        caps: Caps,
        places: Places,
        on_finished: OnFinished,
    ) -> None:
        self._places = places
        self._on_finished = on_finished
        self._parties = parties
        self._founder = founder
        self._caps = caps

    async def handle(self, viewer: Viewer, command: commands.PartyCommand | Move) -> Answer:
        """Return what the ack carries. By then the outcome is saved."""
        match command:
            case commands.CreateParty():
                party = hosting.new_party(viewer.owner, command)
                return await self._enter(viewer, await self._founder.found(viewer, party, {}))
            case commands.CreateChallenge():
                party, maker = hosting.new_challenge(viewer.owner, command, now_ms())
                players = {viewer.owner: maker} if maker else {}
                return await self._enter(viewer, await self._founder.found(viewer, party, players))
            case commands.JoinParty():
                return await self._join(viewer, command)
            case commands.LookAtParty():
                with self._parties.using(parse_room_id(command.party)) as live:
                    role = views.role_of(await live.read(), viewer.owner)
                    return {"party": live.crowd.view(None), "role": role}
            case commands.LeaveParty():
                await self._leave(viewer, parse_room_id(command.party))
                return {}
        if viewer.party_id is None:
            raise Refusal(Reason.NOT_IN_ROOM)
        with self._parties.using(viewer.party_id) as live:
            if isinstance(command, Move):
                await self._move(viewer, live, command)
                return {}
            return await self._host(viewer, live, command)

    async def has_place(self, viewer: Viewer, party_id: str) -> bool:
        with suppress(Refusal), self._parties.using(parse_room_id(party_id)) as live:
            return views.role_of(await live.read(), viewer.owner) is not None
        return False

    async def _move(self, viewer: Viewer, live: LiveParty, move: Move) -> None:
        action: PlayerAction = partial(playing.resign, game=move.game)
        if isinstance(move, ConfirmRow):
            action = partial(playing.confirm_row, game=move.game, row=move.row, pegs=move.pegs)
        # The host and spectators move as nobody, and are refused as a stranger would be.
        owner = live.crowd.acts_as(viewer)
        mover = owner if owner and owner != live.roster.party.host else ""
        saved = await live.change_player(mover, action)
        party, entry = live.roster.party, live.roster.entry(mover)
        if saved and party.is_self_paced and entry and entry.has_finished:
            self._on_finished(party, entry)

    async def _host(
        self, viewer: Viewer, live: LiveParty, command: commands.PartyCommand
    ) -> Answer:
        owner = viewer.owner
        match command:
            case commands.StartRound():
                await live.change_party(
                    lambda party, moment: hosting.start(party, owner, command, moment.now, random)
                )
            case commands.EndRound():
                await live.change_party(
                    lambda party, moment: hosting.end(party, owner, command, moment.now)
                )
            case commands.LockParty():
                await live.change_party(lambda party, _: hosting.lock(party, owner, command))
            case commands.RemovePlayer():
                hosting.require_host(live.roster.party, owner)
                if (unwanted := (await live.read()).owner_of(command.player)) is None:
                    raise Refusal(Reason.NO_SUCH_PLAYER)
                await live.change_player(unwanted, _removed)
            case commands.ListPlayers():
                hosting.require_host(live.roster.party, owner)
                return {"players": views.all_players(await live.read(), live.moment)}
            case commands.PlayAgain():
                hosting.require_host(live.roster.party, owner)
                return await self._enter(viewer, await self._sequel_of(viewer, live))
        return {}

    async def _sequel_of(self, viewer: Viewer, live: LiveParty) -> str:
        roster = await live.read()
        if roster.party.previous and roster.party.phase == "lobby":
            # A repeat, which finds the host in the new party already.
            return live.id
        if roster.party.next is None:
            barred = dict.fromkeys(roster.removed, Player(removed=True))
            made = await self._founder.found(
                viewer, hosting.sequel(roster.party, len(barred)), barred
            )
            await live.change_party(lambda old, _: old if old.next else replace(old, next=made))
        assert live.roster.party.next
        return live.roster.party.next

    async def _enter(self, viewer: Viewer, party_id: str) -> Answer:
        with self._parties.using(party_id) as live:
            await live.read()
            return await self._admit(viewer, live, viewer.owner)

    async def _join(self, viewer: Viewer, command: commands.JoinParty) -> Answer:
        name = None if command.name is None else clean_name(command.name)
        owner = viewer.owner
        with self._parties.using(parse_room_id(command.party)) as live:

            def join(party: Party, player: Player | None, moment: Moment) -> Player | None:
                if command.resume and (player is None or player.removed):
                    return player
                new_name = None if command.resume else name
                return playing.join(
                    party, player, new_name, moment, is_full=live.is_full, agreed=command.settings
                )

            if owner == (await live.read()).party.host:
                return await self._admit(viewer, live, owner)
            if command.role == "spectator":
                return await self._admit(viewer, live, None)
            await live.change_player(owner, join)
            return await self._admit(
                viewer, live, owner if live.roster.player(owner) else None, is_return=command.resume
            )

    async def _leave(self, viewer: Viewer, party_id: str) -> None:
        """Someone who was only watching keeps any place they have, however often they leave."""
        with self._parties.using(party_id) as live:
            if viewer.party_id == party_id and live.crowd.acts_as(viewer) is None:
                viewer.watched = party_id
            if viewer.watched != party_id:
                await live.change_player(viewer.owner, playing.leave)
        if viewer.party_id == party_id:
            viewer.step_out()

    async def _admit(
        self, viewer: Viewer, live: LiveParty, owner: str | None, *, is_return: bool = False
    ) -> Answer:
        if owner:
            await self._places.enter(owner, live.id, is_return=is_return)
        # No await follows, so that the viewer is never in two places.
        if viewer.party_id != live.id or live.crowd.acts_as(viewer) != owner:
            self._caps.allow_connection(live.crowd.count(owner), to_watch=owner is None)
        viewer.step_out()
        viewer.watched = None
        if not viewer.gone:
            self._parties.hold(live.id).crowd.add(viewer, owner)
            viewer.party_id, viewer.way_out = live.id, partial(self._dismiss, live)
        return {"party": live.crowd.view(owner)}

    def _dismiss(self, live: LiveParty, viewer: Viewer) -> None:
        viewer.party_id = None
        live.crowd.remove(viewer)
        self._parties.release(live)


def _removed(_party: Party, player: Player | None, _moment: Moment) -> Player | None:
    """Nothing is kept of them but that they may not come back."""
    return player if player is None or player.removed else Player(removed=True)
