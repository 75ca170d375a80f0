"""Carries out what only a club's leaders can do."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from msgspec.structs import replace

from pegbreak.clubs.feature import Clubs
from pegbreak.clubs.live import LiveClub
from pegbreak.clubs.member_keeping import JoinedClub
from pegbreak.clubs.rules import commands, membership
from pegbreak.clubs.rules.roster import Enrolled
from pegbreak.common.errors import Reason, Refusal
from pegbreak.common.names import clean_name, clean_title
from pegbreak.core.connection import Connection
from pegbreak.core.messages import Answer


@asynccontextmanager
async def _over_a_member(
    clubs: Clubs, connection: Connection, command: commands.MemberCommand
) -> AsyncIterator[tuple[LiveClub, Enrolled]]:
    """One who leads by standing alone is made a leader first, or this could unseat them."""
    async with clubs.as_leader(connection, command) as live:
        other = live.roster.named(command.member)
        own = live.roster.require_member(connection.owners)
        await live.change_member(own.key, membership.lead)
        yield live, other


async def lock(clubs: Clubs, connection: Connection, command: commands.LockClub) -> Answer:
    async with clubs.as_leader(connection, command) as live:
        await live.change_club(lambda club: replace(club, locked=command.locked))
    return Answer()


async def configure(
    clubs: Clubs, connection: Connection, command: commands.ConfigureClub
) -> Answer:
    title = None if command.title is None else clean_title(command.title)
    given = {"title": title, "table_hidden": command.table_hidden}
    changes = {field: value for field, value in given.items() if value is not None}
    async with clubs.as_leader(connection, command) as live:
        await live.change_club(lambda club: replace(club, **changes))
    return Answer()


async def rename(clubs: Clubs, connection: Connection, command: commands.RenameMember) -> Answer:
    name = clean_name(command.name)
    async with _over_a_member(clubs, connection, command) as (live, other):
        await live.change_member(other.key, lambda member: membership.rename(member, name))
    return Answer()


async def remove(clubs: Clubs, connection: Connection, command: commands.MemberCommand) -> Answer:
    async with _over_a_member(clubs, connection, command) as (live, other):
        if other.member.owner in connection.owners:
            raise Refusal(Reason.REMOVES_ONESELF)
        await live.change_member(other.key, membership.remove)
    return Answer()


async def restore(clubs: Clubs, connection: Connection, command: commands.MemberCommand) -> Answer:
    async with (
        _over_a_member(clubs, connection, command) as (live, other),
        clubs.services.due.followed_by(live.id, JoinedClub(other.member.owner)),
    ):
        await live.change_member(
            other.key, lambda it: membership.restore(live.roster, it, live.limit)
        )
    return Answer()


async def lead(clubs: Clubs, connection: Connection, command: commands.MemberCommand) -> Answer:
    async with _over_a_member(clubs, connection, command) as (live, other):
        await live.change_member(other.key, membership.lead)
    return Answer()


async def offer(clubs: Clubs, connection: Connection, command: commands.OfferPlace) -> Answer:
    now = clubs.services.clock.now()
    async with _over_a_member(clubs, connection, command) as (live, other):
        own, secret = live.roster.require_member(connection.owners), command.secret
        await live.change_member(other.key, lambda it: membership.offer(it, secret, own, now))
    return Answer()
