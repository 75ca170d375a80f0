"""What a player can do, or have done to them. Each returns the next player, or the same one for a
repeat, or refuses. A player of None is a token that has no place.
"""

from msgspec.structs import replace

from pegbreak.board import moves
from pegbreak.board.rules import Pegs, check_guess
from pegbreak.board.state import Board
from pegbreak.common.errors import Reason, Refusal
from pegbreak.parties.rules.boards import caught_up, deal, stamped
from pegbreak.parties.rules.state import Moment, Party, PartySettings, Player


def why_closed(party: Party, *, is_full: bool, is_invited: bool = False) -> Reason | None:
    """Return why a newcomer cannot join, if so. The lock does not keep out someone invited."""
    if party.phase == "over":
        return Reason.PARTY_OVER
    if party.locked and not is_invited:
        return Reason.PARTY_LOCKED
    return Reason.PARTY_FULL if is_full else None


def join(
    party: Party,
    player: Player | None,
    name: str | None,
    moment: Moment,
    *,
    is_full: bool,
    is_invited: bool = False,
    agreed: PartySettings | None = None,
    bot: bool = False,
) -> Player:
    """Admit a newcomer, or take a player back. They keep their name if it is None, or fixed."""
    if player is None:
        if reason := why_closed(party, is_full=is_full, is_invited=is_invited):
            raise Refusal(reason)
        if agreed and agreed != party.settings:
            raise Refusal(Reason.SETTINGS_CHANGED)
        player = Player(name or "", away=True)
    if player.removed:
        raise Refusal(Reason.REMOVED_FROM_PARTY)
    if player.away:
        player = _dealt_in(party, replace(caught_up(party, player, moment), away=False), moment)
    if bot and not player.bot:
        player = replace(player, bot=True)
    if name is None or name == player.name or party.names_are_fixed or player.renamed:
        return player
    return replace(player, name=name)


def leave(party: Party, player: Player | None, moment: Moment) -> Player | None:
    """Give up the board in play and sit later rounds out, so that nobody waits in vain."""
    if (party.is_relaxed and party.rounds) or party.phase == "over":
        return player
    if player is None or player.sits_out:
        return player
    player = caught_up(party, player, moment)
    if (board := player.board) and not board.ending:
        player = replace(player, board=stamped(board, moment).end(party.rules, "left"))
    return replace(player, away=True)


def remove(party: Party, player: Player | None, moment: Moment) -> Player | None:
    """All that they had is kept, in case it was a mistake."""
    if player is None or player.removed:
        return player
    return replace(_in_the_latest_round(party, player, moment), removed=True)


def restore(party: Party, player: Player | None, moment: Moment) -> Player | None:
    if player is None or not player.removed:
        return player
    player = replace(_in_the_latest_round(party, player, moment), removed=False)
    return player if player.away else _dealt_in(party, player, moment)


def rename(_party: Party, player: Player | None, _moment: Moment, *, name: str) -> Player | None:
    if player is None or (player.renamed and player.name == name):
        return player
    return replace(player, name=name, renamed=True)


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


def _dealt_in(party: Party, player: Player, moment: Moment) -> Player:
    if party.phase != "playing" or player.board:
        return player
    number = 1 if party.is_relaxed else party.round
    dealt = party.rounds[number - 1]
    return replace(player, round=number, board=deal(dealt, max(moment.now, dealt.started)))


def _in_the_latest_round(party: Party, player: Player, moment: Moment) -> Player:
    """A relaxed party's rounds wait for them."""
    return player if party.is_relaxed else caught_up(party, player, moment)


def _in_round(
    party: Party, player: Player | None, game: int, moment: Moment
) -> tuple[Player, Board]:
    if player is None or player.removed:
        raise Refusal(Reason.NOT_A_PLAYER)
    if party.phase == "lobby":
        raise Refusal(Reason.NOT_STARTED)
    # The row that ended a relaxed round can be sent again until the next round has one.
    player = caught_up(party, player, moment, last=game if party.is_relaxed and game else None)
    if game != player.round:
        raise Refusal(Reason.OTHER_GAME)
    if player.board is None:
        raise Refusal(Reason.NOT_A_PLAYER if party.phase == "playing" else Reason.GAME_FINISHED)
    return player, player.board
