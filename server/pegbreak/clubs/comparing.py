"""Carries out the commands by which a club's members see how everyone did."""

import asyncio

from pegbreak.clubs.days import seconds_left
from pegbreak.clubs.feature import Clubs
from pegbreak.clubs.messages import ClubDay, ClubMembers, ClubReport, ClubTable
from pegbreak.clubs.party_keeping import party_scores, scores_so_far
from pegbreak.clubs.rules import commands, views
from pegbreak.common.durations import MINUTE_MS
from pegbreak.common.errors import Reason, Refusal
from pegbreak.core.connection import Connection
from pegbreak.core.messages import Answer
from pegbreak.rooms.rules.daily import date_of

SCORES_IN_A_PAGE = 10_000


async def members(
    clubs: Clubs, connection: Connection, command: commands.ClubCommand
) -> ClubMembers:
    async with clubs.as_member(connection, command) as (live, own):
        return ClubMembers(views.member_lines(live.roster, own))


async def day(clubs: Clubs, connection: Connection, command: commands.AskDay) -> ClubDay:
    async with clubs.as_member(connection, command) as (live, own):
        kept, now = await live.days.read(command.day), clubs.services.clock.now()
        lines, code = views.day_lines(live.roster, own, command.day, kept, now)
        return ClubDay(lines, code, live.roster.played_on(command.day))


async def react(clubs: Clubs, connection: Connection, command: commands.ReactToResult) -> Answer:
    async with clubs.as_member(connection, command) as (live, own):
        other, now = live.roster.named(command.member), clubs.services.clock.now()
        has_played = other.member.is_in and other.member.scores.has(command.day)
        if not has_played or seconds_left(command.day, now) <= 0:
            raise Refusal(Reason.NO_SUCH_RESULT)
        # Every member can react to every other, each day, and all of it is kept for a year.
        allowance = clubs.services.gate.club_reactions
        allowance.check(connection.address, connection.owner)
        added = await live.days.react(command.day, other.key, own.key, command.reaction, now)
        allowance.count(connection.address, connection.owner, amount=added / 1000)
        live.announce()
    return Answer()


async def table(clubs: Clubs, connection: Connection, command: commands.AskSpan) -> ClubTable:
    async with clubs.as_member(connection, command) as (live, own):
        return ClubTable(views.table(live.roster, own, command.start, command.end))


async def party(clubs: Clubs, connection: Connection, command: commands.AskParty) -> ClubTable:
    async with clubs.as_member(connection, command) as (live, own):
        if all(each.party != command.party for each in live.club.parties):
            raise Refusal(Reason.NO_SUCH_RESULT)
        scores = await party_scores(clubs.services.store).read(f"{live.id}:{command.party}")
        return ClubTable(views.party_table(live.roster, own, scores))


async def report(clubs: Clubs, connection: Connection, command: commands.AskReport) -> ClubReport:
    start, end = command.start, command.end
    async with clubs.as_leader(connection, command) as live:
        parties = [
            each
            for each in reversed(live.club.parties)
            if start <= date_of(each.at + command.utc_offset * MINUTE_MS) <= end
        ]
        scores = await asyncio.gather(*(scores_so_far(clubs.places, live, it) for it in parties))
        rest = [enrolled for enrolled in live.roster.members if enrolled.number > command.after]
    page = rest[: SCORES_IN_A_PAGE // ((end - start).days + 1 + len(parties))]
    lines = [views.report_line(enrolled, start, end, scores) for enrolled in page]
    return ClubReport(parties, lines, next=page[-1].number if len(page) < len(rest) else None)
