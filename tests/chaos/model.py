"""What one room must look like, given what its players sent and what was acknowledged.

It imports nothing from the server, and knows only what crossed the wire.
"""

from collections import Counter
from itertools import pairwise
from math import inf

from tests.chaos import leaks, rules


class Model:
    def __init__(self):
        self.violations = {}
        """The first example of each kind."""
        self.acknowledged = {}
        """Moves, by turn."""
        self.counts = Counter()
        """Of all that was ever acknowledged, by command."""
        self.version = 0
        self.games_finished = 0
        self.finished = {}
        """The number of rows and the ending that each person should remember, by game and seat."""
        self._sent = {}
        self._departures = set()
        """Each `(seat, how)` for which a leave or a claim was sent."""
        self._computers = {}
        """The strength that was asked for, by seat."""
        self._computer_rows = {}
        self._checked_rows = {}
        self._drafts = set()
        self._codes = {}
        self._outlines = {}
        self._last_views = {}
        self._scores = Counter()
        """From the games that have been forgotten."""

    @property
    def computer_rows(self):
        return len(self._computer_rows)

    def violate(self, kind, detail):
        self.violations.setdefault(kind, detail)

    def drafted(self, pegs):
        self._drafts.add(tuple(pegs))

    def sent(self, move):
        self._sent[move.turn] = move
        match move.command:
            case "room:leave":
                self._departures.add((move.seat, "left"))
            case "game:claim":
                self._departures.add((move.arguments["seat"], "absent"))
            case "seat:computer":
                self._computers[move.arguments["seat"]] = move.arguments["strength"]

    def answered(self, move, answer):
        if answer["ok"]:
            self.acknowledged[move.turn] = move
            self.counts[move.command] += 1
            return
        # An outage starts the wait for a claim again.
        if answer["error"]["reason"] == "claim_too_early":
            self._departures.discard((move.arguments["seat"], "absent"))
            return
        # A race goes on to its next game without someone who is still waiting for an ack.
        if answer["error"]["reason"] == "other_game" and self._shows(move):
            return
        # Players send only what is due, so nothing but giving up can overtake a move.
        if answer["error"]["code"] != "stale" or not self._given_up(move.arguments["game"]):
            self.violate("refused", f"{move} got {answer['error']}")
        del self._sent[move.turn]
        self._checked_rows.clear()

    def heard(self, seat, name, payload):
        """Check any push or ack that reached this seat, or a spectator if it is None."""
        for path in leaks.in_message(payload):
            self.violate("leak", f"{name} holds a secret at {path}: {payload}")
        if "pegs" in payload and tuple(payload["pegs"]) not in self._drafts:
            self.violate("leak", f"{name} holds pegs that nobody drafted: {payload}")
        if view := payload.get("room"):
            if payload["seat"] != seat:
                self.violate("wrong seat", f"seat {seat} became {payload['seat']}")
            for board in view["boards"]:
                self._check_code(view, board, seat)
                self._check_rows(view, board, seat)
            self._check_endings(view)
            self._check_computers(view)
            self._remember(view)

    def check_seat_move(self, answer, carry, last_seated):
        """Check the join that took a seat over, given the last version in which its giver sat."""
        self.counts["seat move"] += 1
        if answer.get("carry") != carry:
            self.violate("lost move", f"{carry} did not come with {answer}")
        if last_seated >= answer["room"]["version"]:
            self.violate("wrong seat", f"two tokens had the seat of {answer}")

    def check_events(self, before, update):
        """Check that one connection is told once of each row that it had not seen."""
        view = update["room"]
        known = _places(before) if before["game"] == view["game"] else set()
        told = sorted(
            (event["board"], event["row"])
            for event in update["events"]
            if event["type"] == "row_locked"
        )
        if view["version"] <= before["version"] or told != sorted(_places(view) - known):
            self.violate("wrong events", f"after version {before['version']} came {update}")

    def missing_moves(self):
        """Return the acknowledged moves that the last view of their game does not show."""
        return [move for move in self.acknowledged.values() if not self._shows(move)]

    def audit(self, before_game=inf):
        """Check and forget the games that nobody will hear of again: at the end, all of them."""
        for move in self.acknowledged.values():
            if move.turn[0] < before_game and not self._shows(move):
                self.violate("lost move", f"{move} was acknowledged")
        departed = {seat for seat, _ in self._departures}
        for (_, before), (version, after) in pairwise(sorted(self._outlines.items())):
            if before["game"] >= before_game:
                break
            if not _follows(before, after):
                self.violate("rewritten", f"version {version}: {before} became {after}")
            if _seated(before) - _seated(after) - departed:
                self.violate("lost seat", f"version {version}: {before} became {after}")
        for game, view in sorted(self._last_views.items()):
            if game < before_game:
                self._check_scores(view)
        self._forget(before_game)

    def _forget(self, before_game):
        for turns in self.acknowledged, self._sent, self._codes, self._checked_rows:
            for turn in [turn for turn in turns if turn[0] < before_game]:
                del turns[turn]
        self._outlines = {v: it for v, it in self._outlines.items() if it["game"] >= before_game}
        self._last_views = {g: it for g, it in self._last_views.items() if g >= before_game}

    @property
    def _newest(self):
        return self._last_views[max(self._last_views)]

    def _argument(self, name, *turn):
        return self._sent[turn].arguments[name] if turn in self._sent else None

    def _given_up(self, game):
        """Return each `(seat, how)` that can have ended a board of this game."""
        seats = range(max(rules.SEATS.values()))
        resigned = [seat for seat in seats if (game, seat, "game:resign", None) in self._sent]
        return [*self._departures, *((seat, "resigned") for seat in resigned)]

    def _check_scores(self, view):
        if view["phase"] == "over":
            self._scores.update(rules.points(view))
        for index, seat in enumerate(view["seats"]):
            if seat and seat["score"] != self._scores[index]:
                self.violate("wrong score", f"seat {index} earned {self._scores[index]}: {view}")

    def _check_code(self, view, board, seat):
        game, shown = view["game"], board["code"]
        peeked = (game, board["breaker"], "shield:set", True) in self._sent
        may_see = (
            view["phase"] == "over"
            or (peeked and board["shield"] == "open")
            or (seat is not None and seat == board["maker"])
        )
        if shown is not None and not may_see:
            self.violate("leak", f"seat {seat} was shown the code in {view}")
        # A code that the server drew is known from the first time that it is shown.
        code = self._argument("code", game, board["maker"], "code:set", None)
        if code := code or shown:
            code = self._codes.setdefault((game, board["breaker"]), code)
        if may_see and board["code_set"] and (shown is None or shown != code):
            self.violate("wrong code", f"seat {seat} should see {code} in {view}")

    def _check_rows(self, view, board, seat):
        game, scoring = view["game"], view["settings"]["rules"]["scoring"]
        code = self._codes.get((game, board["breaker"]))
        racing = view["settings"]["mode"] == "race" and view["phase"] != "over"
        hidden = racing and seat != board["breaker"]
        # Each view repeats the rows of the last, and checking them again would cost the most.
        sight, rows = (game, board["breaker"], hidden, bool(code)), board["rows"]
        checked, self._checked_rows[sight] = self._checked_rows.get(sight, []), rows[:-1]
        first = len(checked) if rows[: len(checked)] == checked else 0
        for index, row in enumerate(rows[first:], first):
            sent = self._argument("pegs", game, board["breaker"], "row:confirm", index)
            # A computer's row is known from the first time that it is shown.
            if board["breaker"] in self._computers:
                place = game, board["breaker"], index
                sent = self._computer_rows[place] = self._computer_rows.get(place) or row["pegs"]
                if hidden and row["pegs"] is None:
                    continue
            if hidden and row["pegs"] is not None:
                self.violate("leak", f"seat {seat} was shown a rival's pegs in {view}")
            if sent is None or (not hidden and row["pegs"] != sent):
                self.violate("doubled row", f"nobody sent row {index} of {view}")
                continue
            clues = row["exact"], row["misplaced"]
            panel_is_open = board["phase"] == "clues" and index == len(board["rows"]) - 1
            if code and not panel_is_open and clues != rules.clues(scoring, code, sent):
                self.violate("wrong clues", f"row {index} against {code} in {view}")

    def _check_endings(self, view):
        boards, given_up = view["boards"], self._given_up(view["game"])
        for board in boards:
            if board["ending"] not in rules.endings(view["settings"]["rules"], board, given_up):
                self.violate("wrong ending", f"{view}")
        if (view["phase"] == "over") != bool(boards and all(b["ending"] for b in boards)):
            self.violate("wrong ending", f"{view}")

    def _check_computers(self, view):
        for index, seat in enumerate(view["seats"]):
            if seat and seat.get("computer") != self._computers.get(index):
                self.violate("wrong seat", f"seat {index} is not who took it in {view}")

    def _remember(self, view):
        version, outline = view["version"], _outline(view)
        if self._outlines.setdefault(version, outline) != outline:
            self.violate("diverged", f"{outline} was also {self._outlines[version]}")
        last = self._last_views.get(view["game"])
        if last is None or version > last["version"]:
            self._last_views[view["game"]] = view
            was_over = last is not None and last["phase"] == "over"
            self.games_finished += view["phase"] == "over" and not was_over
            results = view.get("results") if view["phase"] == "over" else None
            for who in results[-1]["players"] if results else ():
                own = [board for board in view["boards"] if board["breaker"] == who["seat"]]
                if "computer" not in who:
                    board = (own or view["boards"])[0]
                    self.finished[view["game"], who["seat"]] = len(board["rows"]), board["ending"]
        self.version = max(self.version, version)

    def _shows(self, move):
        game, seat, command, which = move.turn
        view = self._last_views[game]
        made = [board for board in view["boards"] if board["maker"] == seat]
        broken = [board for board in view["boards"] if board["breaker"] == seat]
        match command:
            case "code:set":
                return any(board["code_set"] for board in made)
            case "row:confirm":
                return any(len(board["rows"]) > which for board in broken)
            case "clues:confirm":
                return any(row["exact"] is not None for b in made for row in b["rows"][which:][:1])
            case "shield:set":
                return any(board["peeked"] for board in broken)
            case "game:resign":
                outlasts_its_maker = view["settings"]["mode"] in rules.CONTESTS
                return all(b["ending"] for b in (broken if outlasts_its_maker else made + broken))
            case "game:start":
                return view["phase"] != "waiting"
            case "game:next":
                return view["seats"][seat]["ready"] or game + 1 in self._last_views
            case "room:leave":
                return not self._newest["seats"][seat] and all(b["ending"] for b in broken)
            case "game:claim":
                absent = move.arguments["seat"]
                ends = [(board["breaker"], board["ending"]) for board in view["boards"]]
                ends += [(board["maker"], board["ending"]) for board in view["boards"]]
                gave_up = (absent, "absent") in ends or (absent, "maker_absent") in ends
                return gave_up or not self._newest["seats"][absent]
            case "seat:computer":
                return bool(self._newest["seats"][move.arguments["seat"]])
            case "seat:offer":
                return self.counts["seat move"] > 0
        raise ValueError(f"The model does not know {command}")


def _places(view):
    boards = enumerate(view["boards"])
    return {(index, row) for index, board in boards for row in range(len(board["rows"]))}


def _seated(view):
    return {index for index, seat in enumerate(view["seats"]) if seat}


def _outline(view):
    """Return what every viewer must agree on: all but `may`, codes, pegs and clocks."""
    boards = [
        {
            **board,
            "code": None,
            "clock": None,
            "rows": [(row["exact"], row["misplaced"]) for row in board["rows"]],
        }
        for board in view["boards"]
    ]
    return {**view, "boards": boards, "may": None}


def _follows(before, after):
    """Whether the later outline keeps every code, row, clue and ending of the earlier one."""
    if before["game"] != after["game"]:
        return before["phase"] == "over" and after["game"] == before["game"] + 1
    return all(
        len(old["rows"]) <= len(new["rows"])
        and all(a in (b, (None, None)) for a, b in zip(old["rows"], new["rows"], strict=False))
        and all(old[field] in (new[field], None, False) for field in ("code_set", "ending"))
        for old, new in zip(before["boards"], after["boards"], strict=False)
    )
