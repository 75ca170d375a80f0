"""What a player can do. Each returns the next player, or the same one for a repeat, or refuses.

A player of None is a token that has no place.
"""

from msgspec.structs import replace

from pegbreak.board import moves
from pegbreak.board.rules import Pegs, check_guess
from pegbreak.board.state import Board
from pegbreak.common.errors import Reason, Refusal
from pegbreak.parties.rules.boards import caught_up, deal, stamped
from pegbreak.parties.rules.state import Moment, Party, PartySettings, Player


def why_closed(party: Party, *, is_full: bool) -> Reason | None:
    """Return why a newcomer cannot join, if so."""
    if party.phase == "over":
        return Reason.PARTY_OVER
    if party.locked:
        return Reason.PARTY_LOCKED
    return Reason.PARTY_FULL if is_full else None


def join(
    party: Party,
    player: Player | None,
    name: str | None,
    moment: Moment,
    *,
    is_full: bool,
    agreed: PartySettings | None = None,
) -> Player:
    """Admit a newcomer, or take a player back. A name of None keeps the old one."""
    if player is None:
        if reason := why_closed(party, is_full=is_full):
            raise Refusal(reason)
        if agreed and agreed != party.settings:
            raise Refusal(Reason.SETTINGS_CHANGED)
        player = Player(away=True)
    if player.removed:
        raise Refusal(Reason.REMOVED_FROM_PARTY)
    if player.away:
        player = replace(caught_up(party, player, moment), away=False)
        if party.phase == "playing" and player.board is None:
            player = replace(player, board=deal(party.rounds[-1], moment.now))
    return player if name in (None, player.name) else replace(player, name=name)


def leave(party: Party, player: Player | None, moment: Moment) -> Player | None:
    """Give up the board in play and sit later rounds out, so that nobody waits in vain."""
    if party.is_self_paced or party.phase == "over":
        return player
    if player is None or player.away or player.removed:
        return player
    player = caught_up(party, player, moment)
    if (board := player.board) and not board.ending:
        player = replace(player, board=stamped(board, moment).end(party.rules, "left"))
    return replace(player, away=True)


def remove(_party: Party, player: Player | None, _moment: Moment) -> Player | None:
    """Nothing is kept of them but that they may not come back."""
    return player if player is None or player.removed else Player(removed=True)


def drop_name(_party: Party, player: Player | None, _moment: Moment) -> Player | None:
    return replace(player, name="") if player and player.name else player


def confirm_row(
    party: Party, player: Player | None, moment: Moment, *, game: int, row: int, pegs: Pegs
) -> Player | None:
    check_guess(party.rules, pegs)
    current, board = _in_round(party, player, game, moment)
    after = moves.confirm_row(party.rules, board, row, pegs)
    return player if after is board else replace(current, board=stamped(after, moment))


def resign(party: Party, player: Player | None, moment: Moment, *, game: int) -> Player | None:
    current, board = _in_round(party, player, game, moment)
    if board.ending == "resigned":
        return player
    if board.ending:
        raise Refusal(Reason.GAME_FINISHED)
    return replace(current, board=stamped(board, moment).end(party.rules, "resigned"))


def _in_round(
    party: Party, player: Player | None, game: int, moment: Moment
) -> tuple[Player, Board]:
    if player is None or player.removed:
        raise Refusal(Reason.NOT_A_PLAYER)
    if party.phase == "lobby":
        raise Refusal(Reason.NOT_STARTED)
    if game != party.round:
        raise Refusal(Reason.OTHER_GAME)
    player = caught_up(party, player, moment)
    if player.board is None:
        raise Refusal(Reason.NOT_A_PLAYER if party.phase == "playing" else Reason.GAME_FINISHED)
    return player, player.board
