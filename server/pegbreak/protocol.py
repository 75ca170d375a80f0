"""Every Socket.IO command: its name, the type of its argument, its handler and its limit.

Rows are grouped by what handles them. A feature's commands work from anywhere. A place's go to the
place that the connection is in. A handler's return type is the type of its answer.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from pegbreak import command_limits as limits
from pegbreak.alerts import commands as alert
from pegbreak.alerts.feature import Alerts
from pegbreak.alerts.server_info import About
from pegbreak.clubs import comparing, leading
from pegbreak.clubs import parties as club_parties
from pegbreak.clubs.feature import Clubs
from pegbreak.clubs.live import LiveClub
from pegbreak.clubs.rules import commands as club
from pegbreak.core.connection import Connection
from pegbreak.core.messages import Answer
from pegbreak.hints import Hints
from pegbreak.lobby.backfill import Backfill
from pegbreak.lobby.pairing import Pair, Pairing
from pegbreak.lobby.seat_list import ListSeats, SeatList
from pegbreak.monitoring.health import Health
from pegbreak.pages.feature import Pages
from pegbreak.parties import feature as parties
from pegbreak.parties import questions
from pegbreak.parties.feature import Parties
from pegbreak.parties.live import LiveParty
from pegbreak.parties.rules import commands as party
from pegbreak.places.feature import Feature
from pegbreak.places.place import Place
from pegbreak.players import commands as player
from pegbreak.players.cookie import Cookie
from pegbreak.players.devices import Devices
from pegbreak.players.forgetting import Forgetting
from pegbreak.players.history import History
from pegbreak.players.linking import Linking
from pegbreak.players.party_results import PartyResults
from pegbreak.players.recording import Recording
from pegbreak.rooms import feature as rooms
from pegbreak.rooms.daily import Daily
from pegbreak.rooms.feature import Rooms
from pegbreak.rooms.live import LiveRoom
from pegbreak.rooms.rules import commands as room

A = TypeVar("A")


@dataclass(frozen=True)
class Command(Generic[A]):
    name: str
    argument: type[A]
    handler: Callable[[Any, Connection, A], Awaitable[Answer]]
    limit: limits.Limit | None = None


FEATURES: dict[type[Feature], list[Command[Any]]] = {
    Rooms: [
        Command("room:create", room.CreateRoom, Rooms.create),
        Command("room:join", room.JoinRoom, Rooms.join, limits.by_id("room")),
        Command("room:look", room.LookAtRoom, Rooms.look, limits.by_id("room")),
        Command("room:leave", room.LeaveRoom, Rooms.leave, limits.by_id("room")),
    ],
    Daily: [Command("room:daily", room.EnterDaily, Daily.enter)],
    Parties: [
        Command("party:create", party.CreateParty, club_parties.create),
        Command("challenge:create", party.CreateChallenge, Parties.create_challenge),
        Command("party:join", party.JoinParty, club_parties.join, limits.by_id("party")),
        Command("party:look", party.LookAtParty, Parties.look, limits.by_id("party")),
        Command("party:leave", party.LeaveParty, Parties.leave, limits.by_id("party")),
        Command("party:again", party.PlayAgain, Parties.play_again, limits.hosts),
    ],
    Clubs: [
        Command("club:create", club.CreateClub, Clubs.create, limits.reads_many),
        Command("club:look", club.LookAtClub, Clubs.look, limits.by_id("club")),
        Command("club:join", club.JoinClub, Clubs.join, limits.by_id("club")),
        Command("club:leave", club.ClubCommand, Clubs.leave, limits.by_id("club")),
        Command("club:members", club.ClubCommand, comparing.members, limits.by_id("club")),
        Command("club:day", club.AskDay, comparing.day, limits.by_id("club")),
        Command("club:table", club.AskSpan, comparing.table, limits.by_id("club")),
        Command("club:party", club.AskParty, comparing.party, limits.by_id("club")),
        Command("club:react", club.ReactToResult, comparing.react, limits.by_id("club")),
        Command("club:report", club.AskReport, comparing.report, limits.by_id("club")),
        Command("club:lock", club.LockClub, leading.lock, limits.by_id("club")),
        Command("club:configure", club.ConfigureClub, leading.configure, limits.by_id("club")),
        Command("club:rename", club.RenameMember, leading.rename, limits.by_id("club")),
        Command("club:remove", club.MemberCommand, leading.remove, limits.by_id("club")),
        Command("club:restore", club.MemberCommand, leading.restore, limits.by_id("club")),
        Command("club:lead", club.MemberCommand, leading.lead, limits.by_id("club")),
        Command("club:offer", club.OfferPlace, leading.offer, limits.by_id("club")),
    ],
    Pairing: [Command("room:pair", Pair, Pairing.pair, limits.pairs)],
    SeatList: [Command("seat:list", ListSeats, SeatList.answer, limits.reads_many)],
    Backfill: [],
    Alerts: [
        Command("push:subscribe", alert.Subscribe, Alerts.subscribe),
        Command("push:unsubscribe", alert.Unsubscribe, Alerts.unsubscribe),
    ],
    History: [
        Command("history:list", player.ListHistory, History.list_changes, limits.reads_many),
        Command("history:add", player.AddGames, History.add),
        Command("history:delete", player.DeleteGames, History.delete),
        Command("history:set", player.SetValues, History.set_values),
    ],
    Recording: [],
    PartyResults: [],
    Linking: [
        Command("link:open", player.OpenLink, Linking.open_link, limits.changes_player),
        Command("link:join", player.JoinLink, Linking.join_link, limits.by_key),
        Command("link:confirm", player.ConfirmLink, Linking.confirm),
        Command("link:close", player.CloseLink, Linking.close_link),
    ],
    Devices: [
        Command("player:devices", player.ListDevices, Devices.list_devices),
        Command("player:unlink", player.Unlink, Devices.unlink, limits.changes_player),
        Command("player:recovery", player.NewRecovery, Devices.new_recovery, limits.changes_player),
        Command("player:recover", player.Recover, Devices.recover, limits.by_key),
    ],
    Forgetting: [Command("player:forget", player.Forget, Forgetting.forget, limits.changes_player)],
    Cookie: [],
    About: [],
    Hints: [],
    Health: [],
    # It answers every other address, so it comes last.
    Pages: [],
}

PLACES: dict[type[Place], list[Command[Any]]] = {
    LiveRoom: [
        Command("room:configure", room.Configure, rooms.play),
        Command("room:list", room.ListRoom, rooms.play),
        Command("room:react", room.React, rooms.react, limits.reacts),
        Command("code:set", room.SetCode, rooms.play),
        Command("row:draft", room.DraftRow, rooms.draft),
        Command("row:confirm", room.ConfirmRow, rooms.play),
        Command("clues:confirm", room.ConfirmClues, rooms.play),
        Command("shield:set", room.SetShield, rooms.play),
        Command("game:start", room.StartGame, rooms.play),
        Command("game:resign", room.Resign, rooms.play),
        Command("game:next", room.NextGame, rooms.play),
        Command("game:claim", room.Claim, rooms.play),
        Command("seat:free", room.FreeSeat, rooms.play),
        Command("seat:computer", room.SeatComputer, rooms.play),
        Command("seat:offer", room.OfferSeat, rooms.play),
    ],
    LiveClub: [],
    LiveParty: [
        Command("row:confirm", room.ConfirmRow, parties.confirm_row),
        Command("game:resign", room.Resign, parties.resign),
        Command("party:configure", party.ConfigureParty, parties.configure, limits.hosts),
        Command("party:start", party.StartRound, parties.start, limits.hosts),
        Command("party:end", party.EndRound, parties.end, limits.hosts),
        Command("party:finish", party.FinishParty, parties.finish, limits.hosts),
        Command("party:lock", party.LockParty, parties.lock, limits.locks),
        Command("party:remove", party.RemovePlayer, parties.remove, limits.hosts),
        Command("party:restore", party.RestorePlayer, parties.restore, limits.hosts),
        Command("party:rename", party.RenamePlayer, parties.rename, limits.hosts),
        Command("party:setup", party.ShowSetup, questions.setup),
        Command("party:players", party.ListPlayers, questions.players, limits.reads_many),
        Command("party:board", party.ShowBoard, questions.board),
        Command("party:highlights", party.ShowHighlights, questions.best_boards, limits.reads_many),
    ],
}

ARGUMENTS: dict[str, type[Any]] = {
    row.name: row.argument for rows in (*FEATURES.values(), *PLACES.values()) for row in rows
}
