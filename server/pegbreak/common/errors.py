"""Every way in which the server says no."""

from enum import Enum, unique
from typing import Literal

from msgspec import Struct

ErrorCode = Literal[
    "invalid",
    "not_found",
    "room_full",
    "forbidden",
    "stale",
    "wrong_clues",
    "contradiction",
    "rate_limited",
    "unavailable",
]


@unique
class Reason(Enum):
    """An error code with its message. Clients translate by the name, in lower case."""

    value: tuple[ErrorCode, str]

    MALFORMED = "invalid", "That request is malformed: {detail}."
    UNKNOWN_COMMAND = "invalid", "There is no such command."
    BAD_TOKEN = "invalid", "Connect with a random token of 22 to 128 characters."
    BAD_ROOM_ID = "invalid", "A room's ID has six letters and digits."
    BAD_CLUB_ID = "invalid", "A club's ID has eight letters and digits."
    NAME_TOO_LONG = "invalid", "A name can have at most {limit} characters."
    NO_POSSIBLE_CODE = "invalid", "Without repeats, a code needs as many colours as pegs."
    DISTINCT_WITH_REPEATS = "invalid", "If a guess may not repeat a colour, neither may the code."
    WRONG_LENGTH = "invalid", "A row has {pegs} pegs in this game."
    UNKNOWN_COLOR = "invalid", "One of those pegs is not in this game."
    REPEATED_COLOR = "invalid", "In this game the code may not repeat a colour."
    REPEATED_IN_GUESS = "invalid", "In this game a guess may not repeat a colour."
    RULED_OUT = "invalid", "That guess does not fit the clues of row {number}."
    TOO_MANY_CLUES = "invalid", "A row cannot have more clues than pegs."
    NO_SUCH_SEAT = "invalid", "This room has no such seat."
    RELAXED_WITH_CLOCK = "invalid", "A game that is played at any time has no clock."
    NOT_A_WHOLE_GAME = "invalid", "Those rows are not a finished game at that code."
    CODE_FOR_EACH_ROUND = "invalid", "Give one code for each round, or null for a random one."
    HOST_KNOWS_CODE = "invalid", "A host who plays cannot choose the codes."
    BAD_LINK_CODE = "invalid", "A link key has ten letters and digits."
    DAY_NOT_BEGUN = "invalid", "That day has not begun anywhere yet."
    PUSH_SERVICE_UNKNOWN = "invalid", "This server sends no alerts to that push service."

    NO_SUCH_ROOM = "not_found", "There is no such room. It may have expired."
    PLACE_REMOVED = "not_found", "Whoever runs this server has removed it."
    NO_SUCH_ROUTE = "not_found", "There is nothing at this address."
    IS_PARTY = "not_found", "That ID is for a party or a challenge, not a room."
    NO_SUCH_PLAYER = "not_found", "This party has no such player."
    NO_SUCH_BOARD = "not_found", "There is no board of that player for that round."
    NO_SUCH_CLUB = "not_found", "There is no such club. It may have expired."
    NO_SUCH_MEMBER = "not_found", "This club has no such member."
    NO_SUCH_RESULT = "not_found", "This club has no such result."
    LINK_GONE = "not_found", "That link key is wrong, has expired or was cancelled."
    NO_SUCH_DEVICE = "not_found", "That is not one of your devices."
    WRONG_RECOVERY_CODE = (
        "not_found",
        "That recovery key is wrong, or a newer one has replaced it.",
    )

    SEATS_TAKEN = "room_full", "Every seat is taken. You can watch."
    GAME_IN_PROGRESS = "room_full", "A game is being played. You can watch until it ends."
    TOO_MANY_PLAYERS = "room_full", "That mode has too few seats for everyone here. Free one first."
    TOO_MANY_SPECTATORS = "room_full", "This room cannot take more spectators."
    PARTY_FULL = "room_full", "This party is full. You can watch."
    PARTY_LOCKED = "room_full", "The host has locked this party. You can watch."
    PARTY_OVER = "room_full", "This party is over. You can see the results."
    CLUB_FULL = "room_full", "This club is full."
    CLUB_LOCKED = "room_full", "A leader has locked this club."
    TOO_MANY_CLUBS = "room_full", "You can be in at most {limit} clubs. Leave one first."
    LINK_BUSY = "room_full", "Another device has already used that link key. Make a new one."
    TOO_MANY_DEVICES = "room_full", "That would be too many devices. Remove one first."

    DEVICE_REMOVED = "forbidden", "This device was removed from its player. Use a new token."
    NOT_IN_ROOM = "forbidden", "Join a room first."
    NOT_A_PLAYER = "forbidden", "Only a player in this game can do that."
    NOT_THE_MAKER = "forbidden", "Only the maker can do that."
    NOT_THE_BREAKER = "forbidden", "Only the breaker can do that."
    NOT_THE_HOST = "forbidden", "Only the host can do that."
    NO_PEEKING = "forbidden", "There is no peeking in a duel or a race."
    NOT_IN_DAILY = "forbidden", "The daily code is one game, as it comes."
    OWN_CLAIM = "forbidden", "You cannot claim against yourself."
    OFFER_GONE = "forbidden", "That link is not valid, or a newer one has replaced it."
    OFFER_USED = "forbidden", "That link has already been used. It works only once."
    OFFER_EXPIRED = "forbidden", "That link has expired. Make a new one."
    ALREADY_SEATED = "forbidden", "This browser already has another seat in the room."
    REMOVED_FROM_PARTY = "forbidden", "The host has removed you. You can watch."
    CODE_HIDDEN = "forbidden", "That round's boards stay hidden for as long as its code does."
    HOST_STAYS = "forbidden", "The host cannot be removed."
    OTHER_ORIGIN = "forbidden", "Only this server's own pages may ask that."
    NOT_A_MEMBER = "forbidden", "Only a member of this club can do that."
    NOT_A_LEADER = "forbidden", "Only a leader of this club can do that."
    REMOVED_FROM_CLUB = "forbidden", "A leader has removed you from this club."
    REMOVES_ONESELF = "forbidden", "You cannot remove yourself. Leave the club instead."
    LEADS_ALREADY = "forbidden", "You lead this club. Open that link on the member's new device."
    NOT_IN_CHALLENGE = "forbidden", "A challenge is played once. Make a new one."

    OTHER_GAME = "stale", "That is not the current game."
    OTHER_ROW = "stale", "That is not the row in play."
    NOT_STARTED = "stale", "The game has not started yet."
    ALREADY_STARTED = "stale", "The game has already started."
    SETTINGS_LOCKED = "stale", "The others have waited long enough. Play these settings first."
    SETTINGS_CHANGED = "stale", "The host has just changed the game. Look at it again first."
    STARTS_BY_ITSELF = "stale", "This game starts by itself once its seats are taken."
    TOO_FEW_PLAYERS = "stale", "A race needs at least two players."
    CODE_NOT_SET = "stale", "The code has not been set yet."
    CODE_ALREADY_SET = "stale", "The code has already been set."
    AWAITING_CLUES = "stale", "The last row is still waiting for its clues."
    NO_CLUES_DUE = "stale", "That row is not waiting for clues."
    GAME_FINISHED = "stale", "This game has finished."
    GAME_NOT_OVER = "stale", "This game is not over yet."
    CLAIM_TOO_EARLY = "stale", "That player has not kept you waiting long enough."
    DAILY_PLAYED = "stale", "You have already played that day's code."
    LINK_ALONE = "stale", "The other device is not connected."

    WRONG_CLUES = "wrong_clues", "Those clues do not fit the code. Count them again."
    CONTRADICTION = "contradiction", "No code fits the clues up to row {number}."

    TOO_MANY_COMMANDS = "rate_limited", "Too many requests at once. Wait a moment."
    TOO_MANY_REACTIONS = "rate_limited", "Too many reactions at once. Wait a moment."
    TOO_MANY_CONNECTIONS = "rate_limited", "Too many connections come from your network."
    TOO_MANY_NEW_ROOMS = "rate_limited", "Your network made many rooms. Try again in a minute."
    TOO_MANY_LINKS = "rate_limited", "Your network made many links. Try again in a minute."
    TOO_MANY_FAILED_JOINS = "rate_limited", "Too many wrong IDs or keys. Wait a moment."
    TOO_MANY_UPLOADS = "rate_limited", "Your network has sent many games. The rest must wait."
    HISTORY_FULL = "rate_limited", "This server has no space for more games just now."
    SOLVER_BUSY = "rate_limited", "The solver is busy. Try again in a moment."
    SERVER_FULL = "rate_limited", "This server is full. Try again later."

    STORE_UNAVAILABLE = "unavailable", "The server cannot reach its rooms just now. Try again."
    ROOM_DAMAGED = "unavailable", "This room's saved data is damaged, so it cannot be opened."
    ROOM_TOO_NEW = "unavailable", "A newer Pegbreak saved this room. This server needs upgrading."
    SERVER_ERROR = "unavailable", "Something went wrong on the server. Try again."


class Error(Struct, frozen=True, omit_defaults=True):
    """A refusal as clients receive it."""

    code: ErrorCode
    message: str
    reason: str
    row: int | None = None
    """From 0: the first row that no code fits, or that rules a strict guess out."""


class Refusal(Exception):  # noqa: N818 (a refusal is an answer, not a fault)
    """Raised in place of a result. Unless it is `unavailable`, nothing was changed."""

    def __init__(self, reason: Reason, *, row: int | None = None, **details: object) -> None:
        code, message = reason.value
        self.reason = reason
        self.error = Error(code, message.format(**details), reason.name.lower(), row)
        super().__init__(self.error.message)

    @property
    def may_pass(self) -> bool:
        """Whether a later try can succeed, perhaps in a process of a later release."""
        return self.reason in (Reason.ROOM_TOO_NEW, Reason.STORE_UNAVAILABLE)


class StoreError(Exception):
    """The store did not answer. A write may or may not have landed."""


class DamagedStoreError(StoreError):
    """The store works, but not where this was kept."""
