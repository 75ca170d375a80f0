"""What a seat plays next, going only by its own view."""

from typing import NamedTuple

from tests.chaos.rules import CONTESTS, PLAYERS, clues

KINDS = [
    {"mode": "classic", "clues": "manual"},
    {"mode": "classic", "clues": "auto"},
    {"mode": "solo"},
    {"mode": "duel", "clock": 10},
    {"mode": "race"},
]
RESIGNS = 0.02
PEEKS = 0.02
GUESSES_TRIED = 10


class Move(NamedTuple):
    seat: int
    command: str
    arguments: dict

    @property
    def turn(self):
        """What a move is made for. Each turn is taken once, however often it is sent."""
        which = self.arguments.get("row", self.arguments.get("open"))
        return self.arguments["game"], self.seat, self.command, which


def draw_settings(number, random):
    return {**KINDS[number % len(KINDS)], "rules": draw_rules(random)}


def draw_rules(random):
    return {
        "pegs": random.randint(3, 5),
        "colors": random.randint(3, 6),
        "rows": random.randint(4, 10),
        "gap": random.random() < 0.2,
        "scoring": random.choice(["classic", "per_peg"]),
    }


def due_moves(view, seat, random):
    """Yield a move for everything that is waiting for this seat."""
    rules, mode = view["settings"]["rules"], view["settings"]["mode"]

    def move(command, **arguments):
        return Move(seat, command, {"game": view["game"], **arguments})

    if view["phase"] == "over" and not view["seats"][seat]["ready"]:
        yield move("game:next")
    if seat == view["host"] and not view["boards"] and all(view["seats"][: PLAYERS[mode]]):
        yield move("game:start")
    for board in view["boards"]:
        phase, rows = board["phase"], board["rows"]
        if seat == board["maker"] and phase == "setting" and not board["code_set"]:
            yield move("code:set", code=draw_pegs(rules, random))
        elif seat == board["maker"] and phase == "clues":
            right = clues(rules["scoring"], board["code"], rows[-1]["pegs"])
            exact, misplaced = random.choice([right, right, (0, 0)])
            yield move("clues:confirm", row=len(rows) - 1, exact=exact, misplaced=misplaced)
        elif seat == board["breaker"] and phase == "guessing" and view["phase"] == "playing":
            if board["shield"] == "open":
                yield move("shield:set", open=False)
            elif mode not in CONTESTS and random.random() < PEEKS:
                yield move("shield:set", open=True)
            yield move("row:confirm", row=len(rows), pegs=guess(rules, rows, random))


def next_move(view, seat, taken, random):
    """The view can lag behind an ack, so a turn in `taken` is not played again."""
    move = next((move for move in due_moves(view, seat, random) if move.turn not in taken), None)
    resignation = Move(seat, "game:resign", {"game": view["game"]})
    may_resign = move and view["phase"] == "playing" and resignation.turn not in taken
    return resignation if may_resign and random.random() < RESIGNS else move


def draw_pegs(rules, random):
    return random.choices(range(0 if rules["gap"] else 1, rules["colors"] + 1), k=rules["pegs"])


def guess(rules, rows, random):
    """Look briefly for pegs that fit the clues, so that some boards are solved and some not."""
    for _ in range(GUESSES_TRIED):
        pegs = draw_pegs(rules, random)
        if all(
            clues(rules["scoring"], pegs, row["pegs"]) == (row["exact"], row["misplaced"])
            for row in rows
        ):
            break
    return pegs
