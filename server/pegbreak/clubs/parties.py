"""What a club adds to a party's commands: who may start one, and under what name members play."""

from contextlib import suppress

from msgspec.structs import replace

from pegbreak.clubs.live import LiveClub
from pegbreak.common.errors import Refusal
from pegbreak.common.names import clean_name
from pegbreak.core.connection import Connection
from pegbreak.parties.feature import Parties
from pegbreak.parties.live import LiveParty
from pegbreak.parties.messages import InParty
from pegbreak.parties.rules.commands import CreateParty, JoinParty
from pegbreak.parties.rules.hosting import new_party


async def create(parties: Parties, connection: Connection, command: CreateParty) -> InParty:
    if command.club is None:
        return await parties.create(connection, command)
    # What is invalid is refused before what is forbidden.
    new_party(connection.owner, command)
    clean_name(command.name)
    async with parties.places.reading(LiveClub, command.club) as live:
        name = live.roster.require_leader(connection.owners).member.name
        command = replace(command, club=live.id, name=command.name or name)
        return await parties.create(connection, command)


async def join(parties: Parties, connection: Connection, command: JoinParty) -> InParty:
    with parties.places.using(LiveParty, LiveParty.parse_id(command.party)) as live:
        if not live.is_loaded:
            await live.read()
        # The party goes on if its club is gone.
        with suppress(Refusal):
            if live.party.club and not command.resume:
                async with parties.places.reading(LiveClub, live.party.club) as club:
                    name = club.roster.require_member(connection.owners).member.name
                command = replace(command, name=name or command.name)
        return await parties.join(connection, command)
