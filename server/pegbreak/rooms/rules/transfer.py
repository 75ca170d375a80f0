"""Moving one seat to another device, by a secret that works once."""

from msgspec.structs import replace

from pegbreak.common.durations import MINUTE_MS
from pegbreak.common.errors import Reason, Refusal
from pegbreak.common.secrets import fingerprint
from pegbreak.rooms.rules.commands import OfferSeat
from pegbreak.rooms.rules.guards import require_seat
from pegbreak.rooms.rules.seating import forget_loss, note_loss
from pegbreak.rooms.rules.state import Context, Offer, Room

OFFER_MS = 15 * MINUTE_MS
USED_OFFERS_KEPT = 8


def offer_seat(room: Room, seat: int | None, command: OfferSeat, context: Context) -> Room:
    """A new secret replaces the offer before it. The same one can only change what it carries."""
    seat = require_seat(seat)
    player = room.players[seat]
    key, offer = fingerprint(command.secret), player.offer
    if offer is None or offer.key != key:
        offer = Offer(key, context.now + OFFER_MS)
    if command.carry is not None:
        offer = replace(offer, carry=command.carry)
    return room.with_seat(seat, replace(player, offer=offer))


def accept_offer(room: Room, owner: str, secret: str, now: int) -> Room:
    """An owner who has a seat keeps it, and is refused only if the secret would give a second."""
    key, held = fingerprint(secret), room.seat_of(owner)
    why_not = Reason.OFFER_USED if _used_offer(room, key) else Reason.OFFER_GONE
    for seat, player in room.players.items():
        if seat != held and player.offer and player.offer.key == key:
            if now >= player.offer.until:
                why_not = Reason.OFFER_EXPIRED
            elif held is None:
                return _hand_over(room, seat, owner, replace(player.offer, until=now + OFFER_MS))
            else:
                raise Refusal(Reason.ALREADY_SEATED)
    if held is None:
        raise Refusal(why_not)
    return room


def carried_to(room: Room, owner: str, secret: str) -> str | None:
    """Return what came with the seat, if this owner took it with this secret."""
    offer = _used_offer(room, fingerprint(secret))
    return offer.carry if offer and offer.taker == owner else None


def without_old_carries(room: Room, now: int) -> Room:
    """What was carried is kept only for a resent join. It would weigh on every later save."""
    for offer in room.used_offers:
        if offer.carry is not None and now >= offer.until:
            kept = (replace(o, carry=None) if o is offer else o for o in room.used_offers)
            room = replace(room, used_offers=tuple(kept))
    return room


def _used_offer(room: Room, key: str) -> Offer | None:
    return next((offer for offer in reversed(room.used_offers) if offer.key == key), None)


def _hand_over(room: Room, seat: int, owner: str, offer: Offer) -> Room:
    player = room.players[seat]
    used = (*room.used_offers, replace(offer, taker=owner))[-USED_OFFERS_KEPT:]
    room = replace(note_loss(forget_loss(room, owner), player.owner, "moved"), used_offers=used)
    return room.with_seat(
        seat, replace(player, owner=owner, offer=None, transfers=player.transfers + 1)
    )
