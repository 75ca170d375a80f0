"""A round as one of its players will remember it."""

from pegbreak.board.entry import Entry, digits
from pegbreak.parties.rules import roster
from pegbreak.parties.rules.boards import caught_up, results_of
from pegbreak.parties.rules.state import Moment, Party


def ends_before_the_round(party: Party, ending: str) -> bool:
    """Whether a board that ends so is a finished game at once: its player may know the code."""
    return ending != "out_of_time" if party.is_self_paced else ending == "solved"


def entry_of(party: Party, member: roster.Entry, number: int, now: int) -> Entry | None:
    """Return None if they missed that round, or have not finished it."""
    dealt, moment = party.rounds[number - 1], Moment(now)
    result = results_of(caught_up(party, member.player, moment), moment)[number - 1]
    if result is None or result.ending is None or len(result.guesses) != result.rows:
        return None
    return Entry(
        f"{party.id}/{number}/0/breaker~{dealt.started:x}p{member.number}",
        now,
        party.rules,
        party.kind,
        "breaker",
        digits(result.guesses),
        result.ending,
        code=digits([dealt.code])[0],
        member=member.number,
    )
