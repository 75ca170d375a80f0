"""Answers what those in a party ask about its set-up, its players and their boards."""

from pegbreak.board.rules import Pegs
from pegbreak.common.errors import Reason, Refusal
from pegbreak.common.tasks import in_slices
from pegbreak.core.connection import Connection
from pegbreak.parties.live import LiveParty
from pegbreak.parties.messages import PartyBoard, PartyHighlights, PartyPlayers, PartySetup
from pegbreak.parties.rules import commands, reports, views
from pegbreak.parties.rules.boards import scored_rows
from pegbreak.parties.rules.highlights import highlights, played
from pegbreak.parties.rules.hosting import require_host

PLAYERS_IN_A_PAGE = 300


async def setup(live: LiveParty, connection: Connection, _: commands.ShowSetup) -> PartySetup:
    require_host(live.party, connection.entered_as)
    await live.read()
    return PartySetup(live.party.title, live.party.settings, live.party.chosen_codes)


async def players(
    live: LiveParty, connection: Connection, command: commands.ListPlayers
) -> PartyPlayers:
    require_host(live.party, connection.entered_as)
    await live.read()
    roster, moment, upto = live.roster, live.moment(), live.revision
    # A new version of the party can change every entrant.
    version, (asked, _, after) = str(roster.party.version), (command.after or "").partition(":")
    since = int(after) if asked == version and int(after) <= upto else 0
    changed = roster.saved_after(since)
    if command.after is None:
        removed = [(entrant, 0) for entrant in changed if entrant.player.removed]
        listed, more = [*reports.ranked(list(roster)), *removed], False
    else:
        listed = [(entrant, roster.rank(entrant)) for entrant in changed[:PLAYERS_IN_A_PAGE]]
        if more := len(changed) > PLAYERS_IN_A_PAGE:
            upto = min(upto, listed[-1][0].revision)
        listed.sort(key=lambda each: each[0].order)
    shown = await in_slices(reports.report(roster, *each, moment) for each in listed)
    return PartyPlayers(
        players=[report for report in shown if report.rank],
        removed=[report for report in shown if not report.rank],
        next=f"{version}:{upto}",
        whole=not since,
        more=more,
    )


async def board(live: LiveParty, connection: Connection, command: commands.ShowBoard) -> PartyBoard:
    code = await _code_for(live, connection, command.round)
    if (entrant := live.roster.with_id(command.player)) is None or entrant.player.removed:
        raise Refusal(Reason.NO_SUCH_PLAYER)
    if (found := played(live.party, entrant, command.round, live.moment())) is None:
        raise Refusal(Reason.NO_SUCH_BOARD)
    return PartyBoard(code, scored_rows(live.party.rules, code, found.result), found.result.ending)


async def best_boards(
    live: LiveParty, connection: Connection, command: commands.ShowHighlights
) -> PartyHighlights:
    code = await _code_for(live, connection, command.round)
    roster, party, moment = live.roster, live.party, live.moment()
    boards = await in_slices(played(party, it, command.round, moment) for it in list(roster))
    return PartyHighlights(code, list(highlights(roster, command.round, [*filter(None, boards)])))


async def _code_for(live: LiveParty, connection: Connection, number: int) -> Pegs:
    await live.read()
    if not views.has_code(live.roster, connection.player, number):
        raise Refusal(Reason.CODE_HIDDEN)
    return live.party.rounds[number - 1].code
