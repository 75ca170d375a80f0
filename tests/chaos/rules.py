"""What the chaos run needs of docs/rules.md, written apart from the server's version."""

from functools import lru_cache

SEATS = {"classic": 2, "solo": 1, "duel": 2, "race": 8}
PLAYERS = {**SEATS, "race": 4}
CONTESTS = ("duel", "race")
_BY_MAKER = ("maker_resigned", "maker_left", "maker_absent")


def clues(scoring, code, pegs):
    """Return the numbers of exact and of misplaced pegs."""
    return _clues(scoring, tuple(code), tuple(pegs))


@lru_cache(maxsize=1 << 16)
def _clues(scoring, code, pegs):
    wrong = [(hidden, peg) for hidden, peg in zip(code, pegs, strict=True) if hidden != peg]
    unmatched = [hidden for hidden, _ in wrong]
    misplaced = 0
    for _, peg in wrong:
        if scoring == "per_peg":
            misplaced += peg in code
        elif peg in unmatched:
            unmatched.remove(peg)
            misplaced += 1
    return len(code) - len(wrong), misplaced


def endings(rules, board, given_up):
    """Return the endings that a board can have, given each `(seat, how)` that was sent."""
    scored = [row for row in board["rows"] if row["exact"] is not None]
    if scored and scored[-1]["exact"] == rules["pegs"]:
        return {"solved"}
    # A resignation may not have arrived yet, or may have come with the last clue panel open.
    by_seat = {board["breaker"]: "", board["maker"]: "maker_"}
    by_rows = "out_of_rows" if len(scored) == rules["rows"] else None
    return {by_rows, *(by_seat[seat] + how for seat, how in given_up if seat in by_seat)}


def points(view):
    """Return what each seat earned in a finished game."""
    if view["settings"]["mode"] in CONTESTS:
        for board in view["boards"]:
            if board["ending"] in _BY_MAKER:
                return {board["breaker"]: 1}
        solved = [board for board in view["boards"] if board["ending"] == "solved"]
        efforts = {board["breaker"]: (len(board["rows"]), board["time_ms"]) for board in solved}
        best = [seat for seat, effort in efforts.items() if effort == min(efforts.values())]
        return {best[0]: 1} if len(best) == 1 else {}
    earned = {}
    for board in view["boards"]:
        if board["maker"] is not None and board["ending"] not in _BY_MAKER:
            fairly = board["ending"] == "solved" and not board["peeked"]
            unsolved = view["settings"]["rules"]["rows"] + 1
            earned[board["maker"]] = len(board["rows"]) if fairly else unsolved
    return earned


def party_points(rules, rows_used):
    """Return what a solved board earns in a party."""
    return rules["rows"] - rows_used + 1


def party_ranks(totals):
    """Rank players by their `(points, time_ms)`. Those who are level on both share a rank."""
    efforts = {player: (-points, time_ms) for player, (points, time_ms) in totals.items()}
    return {
        player: 1 + sum(other < effort for other in efforts.values())
        for player, effort in efforts.items()
    }
