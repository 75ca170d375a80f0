"""A round's clock. Nothing ticks, and an outage is added to the time that is left."""

from msgspec.structs import replace

from pegbreak.common.durations import DAY_MS, MINUTE_MS
from pegbreak.common.outages import downtime, resumed
from pegbreak.parties.rules.state import Moment, Party


def last_moment(party: Party) -> int | None:
    """Return when a relaxed party's days are up, once they have begun."""
    if not (party.is_relaxed and party.rounds):
        return None
    return party.rounds[0].started + party.settings.days * DAY_MS


def deadline(party: Party) -> int | None:
    if party.phase != "playing":
        return None
    if party.settings.clock is None:
        return last_moment(party)
    latest = party.rounds[-1]
    return latest.started + latest.lost_ms + party.settings.clock * MINUTE_MS


def pass_time(party: Party, moment: Moment) -> Party:
    """Give an outage back, or else end a round whose time is up."""
    if (ends := deadline(party)) is None:
        return party
    latest = party.rounds[-1]
    counted = max(latest.started, latest.resumed)
    if not party.is_relaxed and (back := resumed(moment.outages, counted)) > counted:
        lost_ms = latest.lost_ms
        for outage in moment.outages:
            # One that began after the time was up gives nothing back.
            if outage.start < ends + lost_ms - latest.lost_ms:
                lost_ms += downtime((outage,), counted, back)
        return party.with_round(replace(latest, lost_ms=lost_ms, resumed=back))
    return end_round(party, ends) if moment.now >= ends else party


def caught_up(party: Party, moment: Moment) -> Party:
    """Apply all that has fallen due, for a look that saves nothing."""
    while (later := pass_time(party, moment)) is not party:
        party = later
    return party


def end_round(party: Party, at: int) -> Party:
    """In a relaxed party, that is every round."""
    rounds = (replace(it, ended=at) if it.ended is None else it for it in party.rounds)
    return replace(party, rounds=tuple(rounds))
