"""Standings after any play equal a recount from a plain log of what was accepted."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from msgspec import to_builtins

from pegbreak.board.rules import Rules
from pegbreak.common.errors import Refusal
from pegbreak.parties.rules import hosting, playing, reports, standings
from pegbreak.parties.rules.commands import CreateParty, EndRound, StartRound
from pegbreak.parties.rules.document import decode_player, encode_player
from pegbreak.parties.rules.roster import Roster
from pegbreak.parties.rules.state import Moment, PartySettings

CODE, MISS, ROWS = (1, 1, 1), (2, 2, 2), 4


class Log:
    """Shares no code with the server. Every board is dealt and ended here in so many words."""

    def __init__(self):
        self.names, self.away, self.boards = {}, set(), {}
        self.solved, self.removed = {}, set()
        self.is_open = False

    def deal(self, owner, now):
        if self.is_open and owner not in self.away | self.removed:
            self.boards.setdefault(owner, {"rows": 0, "since": now, "end": None})

    def end(self, owner):
        if owner in self.boards:
            self.boards[owner]["end"] = self.boards[owner]["end"] or "failed"

    def row(self, owner, pegs, now):
        board = self.boards[owner]
        board["rows"] += 1
        if pegs == CODE:
            board["end"] = "solved"
            self.solved.setdefault(owner, []).append((board["rows"], now - board["since"]))
        elif board["rows"] == ROWS:
            board["end"] = "failed"

    def merit(self, owner):
        solved = self.solved.get(owner, [])
        return -sum(ROWS + 1 - rows for rows, _ in solved), sum(time for _, time in solved)

    def table(self):
        owners = [owner for owner in self.names if owner not in self.removed]
        return [
            (
                self.names[owner],
                -self.merit(owner)[0],
                1 + sum(self.merit(other) < self.merit(owner) for other in owners),
            )
            for owner in sorted(owners, key=self.merit)
        ]

    def counts(self):
        boards = (board for owner, board in self.boards.items() if owner not in self.removed)
        return Counter((board["end"], board["rows"]) for board in boards)


def act(roster, log, owner, now, random):
    """Return the owner's next player, or refuse before anything is logged."""
    party, player, moment = roster.party, roster.player(owner), Moment(now)
    chances = {"join": 20, "row": 70, "resign": 2, "leave": 4, "remove": 2, "restore": 9}
    (action,) = random.choices(list(chances), chances.values())
    if action == "join":
        player = playing.join(party, player, name := random.choice("ABC"), moment, is_full=False)
        log.names[owner] = name
        log.away.discard(owner)
        log.deal(owner, now)
    elif action == "row":
        pegs, row = random.choice([CODE, MISS, MISS]), log.boards.get(owner, {}).get("rows", 0)
        player = playing.confirm_row(party, player, moment, game=party.round, row=row, pegs=pegs)
        log.row(owner, pegs, now)
    elif action == "resign":
        player = playing.resign(party, player, moment, game=party.round)
        log.end(owner)
    elif action == "leave":
        player = playing.leave(party, player, moment)
        if owner not in log.removed:
            log.away.add(owner)
            log.end(owner)
    elif player and action == "remove":
        player = playing.remove(party, player, moment)
        log.removed.add(owner)
    elif player:
        player = playing.restore(party, player, moment)
        log.removed.discard(owner)
        log.deal(owner, now)
    return player


@pytest.mark.parametrize("seed", range(6))
def test_standings_equal_a_recount(seed):
    random, log, numbers, now = Random(seed), Log(), {}, 1
    settings = PartySettings(Rules(pegs=3, rows=ROWS), rounds=5, clock=None)
    roster = Roster(hosting.new_party("host", CreateParty(settings=settings)))
    while (party := roster.party).phase != "over":
        # Time mostly stands still, so that players are often level.
        now += random.random() < 0.1
        if random.random() > 0.02:
            with suppress(Refusal):
                if player := act(roster, log, owner := f"o{random.randrange(14)}", now, random):
                    number = numbers.setdefault(owner, len(numbers) + 1)
                    for _ in range(random.randint(1, 2)):
                        roster.put(owner, number, decode_player(party, encode_player(player)))
        elif log.is_open:
            roster = roster.under(hosting.end(party, "host", EndRound(party.round), now))
            log.is_open = False
            for owner in log.boards:
                log.end(owner)
        else:
            command = StartRound(party.round + 1, CODE)
            roster = roster.under(hosting.start(party, "host", command, now, random))
            log.is_open, log.boards = True, {}
            for owner in log.names:
                log.deal(owner, now)

        shown, counts, table = to_builtins(standings.standings(roster)), log.counts(), log.table()
        ranked = reports.ranked(list(roster))
        everyone = to_builtins([reports.report(roster, *each, Moment(now)) for each in ranked])
        for entries, expected in (everyone, table), (shown["top"], table[:10]):
            assert [(e["name"], e["points"], e["rank"]) for e in entries] == expected
        assert shown["players"] == len(table)
        assert shown["finished"] == sum(count for (end, _), count in counts.items() if end)
        assert shown["solved"] == [counts["solved", rows] for rows in range(1, 13)]
        assert shown["playing"] == [counts[None, rows] for rows in range(12)]
