"""Holds each player's history to the games that were seen to end."""

import time
from asyncio import sleep
from collections import defaultdict
from random import Random

from tests.chaos.callers import Callers
from tests.chaos.visitors import PATIENCE_SECONDS


class Ledger:
    """A game is `(id, game, seat)`. Its value is the number of rows and the ending."""

    def __init__(self):
        self._places = []

    def __len__(self):
        return sum(len(games) for _, games in self._places)

    def add_room(self, table):
        """A seat that moved has had two tokens, which have its games between them."""
        games = {(table.room_id, *part): end for part, end in table.model.finished.items()}
        self._places.append(({viewer.token: viewer.seat for viewer in table.viewers}, games))

    def add_party(self, party):
        results = {entry["name"]: entry["rounds"] for entry in party.model.results or ()}
        for player in party.players:
            rounds = enumerate(results.get(player.name, ()), 1)
            games = {(party.id, n, 0): (it["rows"], it["ending"]) for n, it in rounds if it}
            if party.model.is_relaxed:
                games = {game: end for game, end in games.items() if end != (0, "out_of_time")}
            self._places.append(({player.token: 0}, games))

    async def violations(self, hall):
        """What a killed process left undone is taken up by another within a minute."""
        deadline, wrong = time.monotonic() + PATIENCE_SECONDS, self._places
        while True:
            found = [(place, await _fault_in(hall, *place)) for place in wrong]
            wrong = [place for place, fault in found if fault]
            if not wrong or time.monotonic() > deadline:
                return [fault for _, fault in found if fault]
            await sleep(1)


async def _fault_in(hall, seats, games):
    histories = {token: await _history(hall, token) for token in seats}
    return fault_in(histories, seats, games)


def fault_in(histories, seats, games):
    """A game that ended after its viewers had gone may be there too, but nothing twice."""
    recorded = defaultdict(list)
    for token, entries in histories.items():
        for entry in entries:
            place, game, breaker, _ = entry["id"].split("/")
            seat = int(breaker) if entry["role"] == "breaker" else 1 - int(breaker)
            if seats[token] not in (seat, None):
                return f"seat {seats[token]} has another's game in its history: {entry}"
            recorded[place, int(game), seat].append((len(entry["guesses"]), entry["ending"]))
    for game, ends in {**{game: [] for game in games}, **recorded}.items():
        if ends != [games.get(game, ends and ends[0])]:
            return f"game {game} ended as {games.get(game)}, and its history has {ends}"
    return None


async def _history(hall, token):
    async with Callers(hall.http) as callers:
        caller = await callers.at(Random(token).choice(hall.urls), token)
        games, page = [], {"next": None, "more": True}
        while page["more"]:
            page = await caller.do("history:list", after=page["next"])
            games += page["games"]
        return games
