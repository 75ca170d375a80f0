"""What a party of any kind must look like, given what was sent and what was acknowledged.

It imports nothing from the server, and knows only what crossed the wire. Each viewer goes by a
name of their own.
"""

from collections import Counter
from itertools import accumulate, count, takewhile

from tests.chaos import leaks, rules

HOST, SPECTATOR = "Host", "Spectator"
TOP = 10
MINUTE_SECONDS = 2
"""How long a minute of a round's clock takes on the servers of a run."""


class PartyModel:
    def __init__(self, kind, board_rules, rounds, *, has_clock=False):
        self.kind = kind
        self.is_relaxed = kind != "party"
        self.has_clock = has_clock
        """If so, one player never moves, and the host never ends the round."""
        self.counts = Counter({kind: 1, "round by the clock": int(has_clock)})
        self.violations = {}
        """The first example of each kind."""
        self.acknowledged = {}
        """The players' moves, by turn."""
        self.late_moves = 0
        self.results = None
        """The answer to `party:players`, once the party is over."""
        self.removed = set()
        self._rules = board_rules
        self._rounds = range(1, rounds + 1)
        self._sent = {}
        self._first_rounds = {}
        """For each player, the first round that began after they had joined."""
        self._started = 0
        self._ended_by_host = set()
        self._codes = {}
        self._clues = set()
        self._points = set()
        self._lock = None
        """`sent`, and then `held` once that is acknowledged."""
        self._comes_after_the_lock = {}
        self._invited = set()
        self._left_in = {}
        """For each who leaves, the last round in which they can have had a board."""

    def sequel(self):
        """Return the model of the party that `party:again` makes."""
        model = PartyModel(self.kind, self._rules, len(self._rounds), has_clock=self.has_clock)
        model.removed, model._lock = set(self.removed), self._lock
        model._invited = {HOST, *self._first_rounds}
        model.counts["party:again"] += 1
        return model

    def is_stranger(self, player):
        """Whether they were not in the party before this one."""
        return player not in self._invited

    def violate(self, kind, detail):
        self.violations.setdefault(kind, detail)

    def host_sent(self, command, arguments):
        match command:
            case "party:configure":
                self._codes = dict(enumerate(arguments["codes"], 1))
            case "party:start" | "challenge:create":
                self._started = self._rounds[-1] if self.is_relaxed else arguments["round"]
                if "code" in arguments:
                    self._codes[self._started] = arguments["code"]
            case "party:end":
                self._ended_by_host.update(
                    self._rounds if self.is_relaxed else [arguments["round"]]
                )
            case "party:lock":
                self._lock = self._lock or "sent"

    def locked(self):
        self._lock = "held"
        self.counts["party:lock"] += 1

    def round_lasted(self, seconds):
        if self.has_clock and seconds < MINUTE_SECONDS:
            self.violate("ended early", f"the clock ran out after {seconds:.2f} s")

    def joining(self, player):
        is_too_late = self._lock == "held" and self.is_stranger(player)
        self._comes_after_the_lock.setdefault(player, is_too_late)

    def leaving(self, player):
        self._left_in[player] = self._rounds[-1]

    def left(self, player, answer):
        self._left_in[player] = self._started
        self.counts["party:leave"] += 1
        if not answer["ok"]:
            self.violate("refused", f"the leave of {player} got {answer['error']}")

    def sent(self, move):
        self._sent[move.turn] = move

    def answered(self, move, answer):
        if answer["ok"]:
            self.acknowledged[move.turn] = move
            return
        code, number = answer["error"]["code"], move.arguments["game"]
        if code == "stale" and self._may_be_cut_short(move.seat, number):
            self.late_moves += 1
        elif code == "stale" and not self._is_open(number):
            pass  # It ended the round, and its ack was lost. The results must show that it counted.
        elif code != "forbidden" or move.seat not in self.removed:
            self.violate("refused", f"{move} got {answer['error']}")
        # Once the next round has begun, the repeat of a move that did count is `stale` too.
        if self._is_open(number) and move.seat not in self.removed:
            del self._sent[move.turn]

    def joined(self, player, answer):
        """Check the answer to a join, which must show all that the player has been promised."""
        if not answer["ok"]:
            code = answer["error"]["code"]
            is_locked_out = self._lock and self.is_stranger(player)
            is_closed = is_locked_out or self._started == self._rounds[-1]
            too_late = player not in self._first_rounds and is_closed
            if not (too_late if code == "room_full" else player in self.removed):
                self.violate("refused", f"the join of {player} got {answer['error']}")
        elif _plays(player):
            view = answer["party"]
            self._first_rounds.setdefault(player, self._started + 1)
            if self._comes_after_the_lock.get(player):
                self.violate("passed the lock", f"{player} got {view}")
            shown = len(view["you"]["board"]["rows"]) if view["you"]["board"] else 0
            is_behind = _rows(self.acknowledged, player, view["round"] + 1)
            if is_behind or shown < len(_rows(self.acknowledged, player, view["round"])):
                self.violate("lost row", f"{player} came back to {view}")

    def heard(self, player, name, payload):
        """Check any push or ack."""
        for path in leaks.in_message(payload):
            self.violate("leak", f"{name} holds a secret at {path}: {payload}")
        view = payload.get("party")
        if standings := view["standings"] if view else name == "party:standings" and payload:
            self._points |= {(entry["name"], entry["points"]) for entry in standings["top"]}
        if not view:
            return
        you = view["you"]
        has_a_place = _plays(player) and player not in self.removed
        if view["host"] != (player == HOST) or (you["name"] != player if you else has_a_place):
            self.violate("wrong player", f"{player} was sent {view}")
            return
        self._check_code(view)
        if you:
            self._points.add((player, you["points"]))
            self._check_rows(player, view["round"], you["board"]["rows"] if you["board"] else [])
            if last := you.get("last"):
                self._check_the_board_before(player, last)

    def disagreement(self, player, view, standings):
        """Say how a viewer's last view and standings differ from the recount, if they do."""
        if view["phase"] != "over":
            return f"{player} still has {view}"
        places = self._recount()
        top = [(entry["name"], (entry["points"], entry["rank"])) for entry in standings["top"]]
        best_ranks = sorted(rank for _, rank in places.values())[:TOP]
        finished = sum(self.is_relaxed or bool(entry["rounds"][-1]) for entry in self.results)
        if (
            standings["players"] != len(places)
            or standings["finished"] != finished
            or [rank for _, (_, rank) in top] != best_ranks
            or len(dict(top)) != len(top)
            or any(places.get(name) != place for name, place in top)
        ):
            return f"{player} has {standings}, and the recount is {places}"
        if _plays(player) and (view["you"]["points"], view["you"]["rank"]) != places.get(player):
            return f"{player} has {view['you']}, and the recount is {places}"
        return None

    def audit(self):
        """Check the host's results, and all that was shown on the way to them."""
        names = [entry["name"] for entry in self.results]
        if sorted(names) != sorted(self._first_rounds.keys() - self.removed):
            self.violate("wrong players", f"{names}, though {[*self._first_rounds]} joined")
            return
        for number, pegs, clues in self._clues:
            if clues != rules.clues(self._rules["scoring"], self._codes[number], pegs):
                self.violate("wrong clues", f"{pegs} got {clues} against {self._codes[number]}")
        for entry in self.results:
            for number, result in zip(self._rounds, entry["rounds"], strict=True):
                self._check_result(entry["name"], number, result)
        places = self._recount()
        listed = [(entry["points"], entry["rank"]) for entry in self.results]
        ranks = [rank for _, rank in listed]
        if listed != [places[name] for name in names] or ranks != sorted(ranks):
            self.violate("wrong standings", f"{self.results}, and the recount is {places}")
        for entry in self.results:
            shown = {points for name, points in self._points if name == entry["name"]}
            if not shown <= set(accumulate(self._earnings(entry), initial=0)):
                self.violate("wrong points", f"{entry} was shown with {shown}")

    def _is_open(self, number):
        """Whether no later round can have taken this one's place."""
        return self.is_relaxed or number == self._started

    def _may_be_cut_short(self, player, number):
        """A round that is ending by itself need not wait for someone who is just joining."""
        is_new = self.kind == "party" and number < self._first_rounds[player]
        return number in self._ended_by_host or is_new or self.has_clock

    def _check_code(self, view):
        board = view["you"] and view["you"]["board"]
        is_maker = self.kind == "challenge" and view["host"]
        has_had_a_go = is_maker or (self.is_relaxed and board and board["ending"])
        may_see = view["phase"] in ("between", "over") or has_had_a_go
        shown = view["code"]
        if shown is not None and not may_see:
            self.violate("leak", f"the code is in {view}")
        # A code that the server drew is known from the first time that it is shown.
        if may_see and (shown is None or shown != self._codes.setdefault(view["round"], shown)):
            self.violate("wrong code", f"{self._codes.get(view['round'])} should be in {view}")

    def _check_the_board_before(self, player, last):
        """It shows a code, so the player's own moves must have ended it."""
        number, rows = last["round"], last["rows"]
        self._check_rows(player, number, rows)
        if not (
            self._is_solved(player, number, len(rows))
            or len(rows) == self._rules["rows"]
            or (number, player, "game:resign", None) in self._sent
        ):
            self.violate("leak", f"{player} was shown {last}")
        if last["code"] != self._codes[number]:
            self.violate("wrong code", f"{self._codes[number]} should be in {last}")

    def _check_rows(self, player, number, rows):
        sent = _rows(self._sent, player, number)
        if [row["pegs"] for row in rows] != sent[: len(rows)]:
            self.violate("doubled row", f"{player} sent {sent} in round {number}, and has {rows}")
        self._clues |= {(number, (*row["pegs"],), (row["exact"], row["misplaced"])) for row in rows}

    def _check_result(self, player, number, result):
        rows, ending = (result["rows"], result["ending"]) if result else (0, None)
        sent, resignation = _rows(self._sent, player, number), (number, player, "game:resign", None)
        detail = f"{player} sent {sent} in round {number}, and has {result}"
        if rows < len(_rows(self.acknowledged, player, number)):
            self.violate("lost row", detail)
        elif rows > len(sent):
            self.violate("doubled row", detail)
        elif result and number > self._left_in.get(player, number):
            self.violate("dealt after leaving", detail)
        elif self._is_solved(player, number, rows):
            if ending != "solved":
                self.violate("wrong ending", detail)
        elif ending == "solved" or (resignation in self.acknowledged and ending != "resigned"):
            self.violate("wrong ending", detail)
        elif not (
            rows == self._rules["rows"]
            or resignation in self._sent
            or self._may_be_cut_short(player, number)
            or (player in self._left_in and ending in ("left", None))
        ):
            self.violate("ended early", detail)

    def _is_solved(self, player, number, rows):
        return self._codes[number] in _rows(self._sent, player, number)[:rows]

    def _earnings(self, entry):
        """Yield a player's points for each round, going by the pegs that they sent."""
        for number, result in zip(self._rounds, entry["rounds"], strict=True):
            solved = result and self._is_solved(entry["name"], number, result["rows"])
            yield rules.party_points(self._rules, result["rows"]) if solved else 0

    def _recount(self):
        """Return each player's points and rank. Only the server can know the times."""
        totals = {}
        for entry in self.results:
            earnings = [*self._earnings(entry)]
            solved = [r for r, points in zip(entry["rounds"], earnings, strict=True) if points]
            time_ms = 0 if self.is_relaxed else sum(result["time_ms"] for result in solved)
            totals[entry["name"]] = sum(earnings), time_ms
        return {name: (totals[name][0], rank) for name, rank in rules.party_ranks(totals).items()}


def _plays(name):
    return name not in (HOST, SPECTATOR)


def _rows(moves, player, number):
    """Return the pegs of a player's rows in a round, from moves that are kept by turn."""
    found = (moves.get((number, player, "row:confirm", row)) for row in count())
    return [move.arguments["pegs"] for move in takewhile(bool, found)]
