"""A round as one of its players will remember it."""

from pegbreak.board.entry import Entry, digits
from pegbreak.parties.rules.boards import all_results, caught_up
from pegbreak.parties.rules.roster import Entrant
from pegbreak.parties.rules.state import Moment, Party


def ends_before_the_round(party: Party, ending: str) -> bool:
    """Whether a board that ends so is a finished game at once: its player may know the code."""
    return ending != "out_of_time" if party.is_relaxed else ending == "solved"


def entry_of(party: Party, entrant: Entrant, number: int, now: int) -> Entry | None:
    """Return None if they missed that round, or have not finished it."""
    dealt = party.rounds[number - 1]
    result = all_results(party, entrant.player, Moment(now))[number - 1]
    if result is None or result.ending is None or not result.has_its_guesses:
        return None
    return Entry(
        f"{party.id}/{number}/0/breaker~{dealt.started:x}p{entrant.number}",
        now,
        party.rules,
        # Others may still play a challenge's code, so the page links to no replay of it.
        "challenge" if party.is_relaxed else "party",
        "breaker",
        digits(result.guesses),
        result.ending,
        code=digits([dealt.code])[0],
        member=entrant.number,
    )


def entry_at_the_end(party: Party, entrant: Entrant, number: int, ended: int) -> Entry | None:
    """Return the game that had to wait for this round's end, if the player had one."""
    if party.is_relaxed:
        player = caught_up(party, entrant.player, Moment(ended))
        if not (player.board and player.board.rows):
            return None
        number = player.round
    # A challenge's maker played its code somewhere else.
    entry = entry_of(party, entrant, number, ended) if party.lets_play(entrant.owner) else None
    return entry if entry and not ends_before_the_round(party, entry.ending) else None
