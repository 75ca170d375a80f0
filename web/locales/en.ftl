### Every word of Pegbreak, in Fluent: https://projectfluent.org/fluent/guide/
### A message is loaded with the part that it stands in here. Other languages may use any order.

# What the language calls itself.
language-name = English
# "machine" has the settings say that a machine translated it.
language-translator = none

### Part: first
### Home and a game on one device. Each byte here is part of a first visit.

## The board

peg-0 = gap
peg-1 = red
peg-2 = blue
peg-3 = green
peg-4 = yellow
peg-5 = sky blue
peg-6 = hot pink
peg-7 = orange
peg-8 = brown
peg-9 = ivory

shape-1 = heart
shape-2 = square
shape-3 = triangle
shape-4 = star
shape-5 = drop
shape-6 = circle
shape-7 = diamond
shape-8 = cross
shape-9 = moon

peg-none = empty
peg-hidden = hidden pegs

legend-name = What the clues mean
legend-clue =
    { $kind ->
        [exact] A disc:
        [misplaced] A diamond:
       *[neither] A dash:
    }
legend-exact = 1 in place
legend-exact-digits = bull: in place
legend-misplaced = 1 misplaced
legend-misplaced-digits = cow: misplaced
legend-neither = 1 not in code
legend-repeats = repeats on
legend-noRepeats = no repeats
legend-strict = strict

board-name = Board
board-menu = Menu and settings
board-colors = Colours
board-colors-digits = Digits
board-color = { $color } ({ $key })
board-rows = Confirmed rows
board-rowInPlay = Row { $row }, in play
board-rowWaiting = Row { $row }, waiting for clues
board-rowLocked = Row { $row }: { $pegs }. Waiting for clues.
board-rowScored = Row { $row }: { $pegs }. { $exact } in the right place, { $misplaced } in the wrong place.
board-rowScored-digits =
    Row { $row }: { $pegs }. { $exact ->
        [one] { $exact } bull
       *[other] { $exact } bulls
    }, { $misplaced ->
        [one] { $misplaced } cow
       *[other] { $misplaced } cows
    }.
board-hole = Hole { $hole }: { $peg }
board-holePinned = Hole { $hole }: { $peg }, pinned
board-check = Check
board-solved = Solved!
board-pegMenu = Peg in hole { $hole }
board-remove = Remove
board-move = Move
board-pin = Pin
mark-name =
    { $count ->
        [one] Record: { $count } row
       *[other] Record: { $count } rows
    }
mark-erase = Erase

board-newCode = Your new code
board-setCode = Set code
board-code = The code: { $pegs }.
board-codeHidden = The code is behind the shield.
board-codeUnset = The code has not been set.
board-openShield = Open the shield
board-closeShield = Close the shield
board-uncover = Uncover my code
board-cover = Cover my code
board-peeked = Peeked

tip-pickColor = Tap a colour, then a hole
tip-pickColor-digits = Tap a digit, then a hole
tip-pickHole = Now tap the hole it goes in
tip-fillHoles = Tap a colour for this hole
tip-fillHoles-digits = Tap a digit for this hole
tip-change = Tap a colour to change it
tip-change-digits = Tap a digit to change it
tip-moveTo = Tap the hole to move it to
tip-check = Press Check for your clues
tip-setCode = Press Set code to hide it
tip-incomplete = Fill every hole first
tip-repeated = Use each colour only once
tip-repeated-digits = Use each digit only once
tip-ruledOut = This can’t be the code. { $why }
tip-tapColors = Tap colours to fill the row
tip-tapColors-digits = Tap digits to fill the row
tip-pinned = Pinned in every row. Tap it to undo.
tip-noteCode = Tap a colour to cross it out, again if it is certain. Or tap a hole first.
tip-noteCode-digits = Tap a digit to cross it out, again if it is certain. Or tap a hole first.
tip-noteHole = Hole { $hole }: tap a colour to cross it out, again if it is certain.
tip-noteHole-digits = Hole { $hole }: tap a digit to cross it out, again if it is certain.

# $would is a number: what that row would have got instead.
clash-places =
    { $count ->
        [one] Row { $row } got { $count } peg in the right place. If this were the code, it would have got { $would }.
       *[other] Row { $row } got { $count } pegs in the right place. If this were the code, it would have got { $would }.
    }
clash-places-digits =
    { $count ->
        [one] Row { $row } got { $count } bull. If this were the code, it would have got { $would }.
       *[other] Row { $row } got { $count } bulls. If this were the code, it would have got { $would }.
    }
clash-repeats = This guess repeats a colour, which the code may not.
clash-colors =
    { $count ->
        [one] Row { $row } got { $count } colour right. If this were the code, it would have got { $would }.
       *[other] Row { $row } got { $count } colours right. If this were the code, it would have got { $would }.
    }
clash-colors-digits =
    { $count ->
        [one] Row { $row } got { $count } digit right. If this were the code, it would have got { $would }.
       *[other] Row { $row } got { $count } digits right. If this were the code, it would have got { $would }.
    }

panel-title = Clues for row { $row }
panel-code = Your code
panel-codeCovered = Your code is covered.
panel-row = Their row
panel-exact = In the right place
panel-exact-digits = Bulls: right place
panel-misplaced = In the wrong place
panel-misplaced-digits = Cows: wrong place
panel-neither = Not in the code
panel-help = Count each kind, or leave all at 0 to have them counted for you.
panel-confirm = Confirm clues

tool-notes = Notes
tool-unpin = Unpin
tool-unpin-name = Unpin all pegs
tool-copy = Copy
tool-copy-name = Copy the last row
tool-undo = Undo
tool-undo-name = Undo the last peg
tool-random = Random
tool-random-name = Random code

note-out = { $name }, crossed out
note-sure = { $name }, certain
note-none = { $name }, no note

## The daily code

daily-number = #{ $number }
daily-title = Daily code
daily-yesterday = Yesterday’s code
daily-dated = Code of { $day }
daily-streak =
    { $count ->
        [one] Streak: { $count } day
       *[other] Streak: { $count } days
    }

## Refusals

error-no_answer = The server did not answer. Check your connection and try again.
error-malformed = The server could not read that. Reload the page and try again.
error-unknown_command = This server cannot do that. Reload the page.
error-no_possible_code = Without repeats, a code needs at least as many colours as pegs.
error-distinct_with_repeats = If a guess may not repeat a colour, neither may the code.
error-wrong_length = That row has the wrong number of pegs.
error-unknown_color = One of those colours is not in this game.
error-repeated_color = In this game the code may not repeat a colour.
error-repeated_in_guess = In this game a guess may not repeat a colour.
error-ruled_out = That guess does not fit the clues so far.
error-too_many_clues = A row cannot have more clues than pegs.
error-not_a_player = Only a player in this game can do that.
error-not_the_maker = Only the maker can do that.
error-not_the_breaker = Only the breaker can do that.
error-other_game = That game is over, and another has begun.
error-other_row = That row is no longer in play.
error-code_not_set = The code has not been set yet.
error-code_already_set = The code has already been set.
error-awaiting_clues = The last row is still waiting for its clues.
error-no_clues_due = That row already has its clues.
error-game_finished = This game has finished.
error-game_not_over = This game is not over yet.
error-wrong_clues = Those clues do not fit your code. Count them again.

## Games that last, and finding a stranger

games-title = Your games
games-all = Show all { $count }
games-cut = You have more open games than fit here. Finish or leave some to see the rest.
games-fewer = Show fewer
games-party = Party
games-challenge = Challenge
games-host = You host
games-players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
games-state-yours = Your move
games-state-theirs = Their move
games-state-waiting = Not begun
games-state-open = Open
games-state-unseen = See the result
games-state-rematch = Play again?
games-state-over = Finished

## Help

help-title = How to play
help-learn = Learn in 2 minutes

## Home

home-tagline = Crack the hidden code of colours from its clues.
home-stage = Stage { $number } of the ladder
door-alone = Alone
door-alone-text = 60 stages, puzzles, a computer rival
door-friend = With a friend
door-friend-text = Two players, now or any time
door-group = With a group
door-group-text = Family every day, a party, a class
friend-here = On this device
friend-here-text = Pass it back and forth
friend-here-score = Continue at { $score }
home-ladder = The ladder
home-play = Play now
home-playText = A quick game on your own
home-continue = Continue
home-continueText = { $size } · row { $row }
home-daily-open = A new one every day
home-daily-solved = Cracked today
home-daily-missed = Done for today
home-daily-unfinished = Unfinished
home-daily-stillCounts = Still counts for your streak
home-offline = Needs a connection
home-club = Start a club
home-history = History

join-label = Join a game
join-offline = Joining needs a connection
join-placeholder = ID or link
join-action = Join
join-invalid = An ID has six letters and digits, or eight for a club. None has 0, O, 1, I or L.

## Setting a room up, finding one and waiting in it

create-pace-live = Now
create-pace-relaxed = Any time

computer-name = Computer
computer-numbered = Computer { $number }
computer-free-text = The computer leaves with its score, and anyone with the link can take the seat.

strength-easy = Easy
strength-medium = Medium
strength-expert = Expert

waiting-status = Waiting for a player
waiting-codeSet = Code set. Waiting for a player
waiting-race-host = { $count } players so far
waiting-race-guest = Waiting for { $name } to start the race

## Games on this device

cover-title = Pass the device to { $name }
cover-setting = Time to set the code. No looking, { $other }.
cover-guessing = The code is set and behind the shield.
cover-clues = Row { $row } needs its clues, and the code will show. No looking, { $other }.
cover-take = I am { $name }
cover-auto = Use automatic clues
local-title-shared = Two players

local-rules = Change rules
local-players = Names and clues
local-restart-solo = New game
local-restart-solo-title = Give up this game?
local-restart-solo-text = Its rows are cleared, and the computer draws a new code.
local-online-title = Start a new game online?
local-online-text = This one stays on your device, to finish later.
local-restart-classic = New match
local-restart-classic-title = End this match?
local-restart-classic-text = The board is cleared, and the score goes back to 0 : 0.
local-noStorage = This browser is not saving anything, so a reload would lose this game.
local-setAside-damaged = A saved game was damaged, so it was set aside. Your records are safe.
local-setAside-newer = A game saved by a newer Pegbreak was set aside. Your records are safe.

## Records

records-beaten = A new record: row { $row }!
records-erased =
    { $count ->
        [one] Record erased.
       *[other] { $count } records erased.
    }

## Review

hints-title = Hints
hints-ask = Use hints?
hints-askText = You will see how many codes are left and whether your row fits the clues, and can ask for a guess. This game will set no record.
hints-accept = Show hints
hints-used = Played with hints: no record.
review-title = Review

## Rooms

room-name = Room { $id }
notice-help = New here?
invite-watchers = Let others watch

free-label = Free the seat of { $name }
free-title = Free the seat of { $name }?
free-text = They can stay to watch, and anyone with the link can take the seat.
free-action = Free the seat
preset-violet = Violet
preset-bulls = Bulls and Cows
preset-nano3 = Nano3
preset-mini4 = Mini4
preset-super5 = Super5
preset-mega6 = Mega6
setup-custom = Custom

## Rules

setup-level-easy = Easy
setup-level-normal = Normal
setup-level-hard = Hard
setup-size = { $pegs } pegs, { $colors } colours, { $rows } rows
setup-size-digits = { $pegs } different digits, { $rows } rows
setup-numbers = { $pegs } pegs, { $colors } colours
setup-numbers-digits = { $pegs } different digits
setup-repeats = Repeated colours
setup-gap = Empty gap
setup-strict = Strict rule

mode-classic = Take turns
mode-solo = One player
mode-duel = Duel
mode-race = Race

summary-noRepeats = No repeats in the code
summary-distinct = No repeats
summary-clock = { $count } min
summary-autoClues = Automatic clues
summary-manualClues = Clues by hand
summary-noGap = No gap
summary-notStrict = No strict rule
summary-noClock = No clock
summary-classicScoring = Classic scoring

## Any screen

notFound-title = Nothing behind this shield
notFound-text = There is no page at this address.

page-loading = Loading…
about-title = About and privacy
page-failed = This page did not load
page-failedText = Check your connection, then try again.
page-offlineText = This needs a connection. Games on this device play on without one.
page-retry = Try again

ui-close = Close
ui-dismiss = Dismiss
ui-cancel = Cancel
# Two sentences in a row. The first comes without its full stop.
ui-sentences = { $first }. { $second }
ui-fewer = { $label }: fewer
ui-more = { $label }: more

## Settings

settings-title = Settings
settings-language-failed = That language did not load. It will when the connection is back.

## How a game stands

match-title = Players and score
menu-home = Home

seat-the-maker = The maker
seat-the-breaker = The breaker
contest-gone = Former player
seat-default = Player { $number }
seat-bot = { $name } (bot)
seat-free =
    { $count ->
        [one] Free seat
       *[other] { $count } free seats
    }
seat-you = You
seat-away = Away
seat-ready = Ready
seat-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
seat-spectators = { $count } watching
role-maker = Maker
role-breaker = Breaker

status-setting-mine = Set your code
status-setting-theirs = { $name } is setting the code
status-guessing-mine = Your turn
status-guessing-theirs = { $name } is guessing
status-clues-mine = Give clues for row { $row }
status-clues-theirs = { $name } is giving clues
status-tip-setting = Fill the holes at the top
status-tip-clues = Compare it with your code
status-tip-next = Fill row { $row } of { $rows }
status-tip-last = Last row. Make it count
status-row = Row { $row } of { $rows }
status-game = Game { $game }
status-away = { $name } is away
status-setting-shared = { $name }, set your code
status-guessing-shared = { $name }, your turn
status-clues-shared = { $name }, give clues
status-tip-lookAway = No looking, { $name }

ending-solved-mine =
    { $count ->
        [one] You cracked it in { $count } row
       *[other] You cracked it in { $count } rows
    }
ending-solved-theirs =
    { $count ->
        [one] { $name } cracked it in { $count } row
       *[other] { $name } cracked it in { $count } rows
    }
ending-out_of_rows-mine = You ran out of rows
ending-out_of_rows-theirs = { $name } ran out of rows
ending-out_of_time-mine = You ran out of time
ending-out_of_time-theirs = { $name } ran out of time
ending-resigned-mine = You resigned
ending-resigned-theirs = { $name } resigned
ending-left-mine = You left the game
ending-left-theirs = { $name } left the game
ending-absent-mine = You were away too long
ending-absent-theirs = { $name } was away too long

points-mine =
    { $count ->
        [one] You earn { $count } point.
       *[other] You earn { $count } points.
    }
points-theirs =
    { $count ->
        [one] { $name } earns { $count } point.
       *[other] { $name } earns { $count } points.
    }
points-peeked = After a peek it counts as not cracked. { $points }

next-action = Next game
next-waiting = Waiting for { $name }
next-ready = { $name } is ready for the next game
next-invite = Invite someone for the next game
next-swap = Roles swap in the next game
next-changed = The host has changed the next game

peek-title = Peek at the code?
peek-text = The game goes on, but it is marked as peeked and sets no record. Anyone watching sees the code too.
peek-text-match = Everyone will see that you looked. The game goes on, but it counts as not cracked, and the maker earns full points.
peek-action = Peek
peek-noRecord = You peeked, so this sets no record.
peek-text-alone = The game goes on, but it is marked as peeked and sets no record.

resign-title = Resign this game?
resign-text-solo = The game ends and the code is shown.
resign-text-daily = The code is shown, and there is no second try.
resign-text-duel = You stop here. Your opponent wins if they crack your code.
resign-text-unset = You have not set a code, so your opponent wins the duel.
resign-text-draw = Nobody else can win any more, so the game ends in a draw.
resign-text-last = The others have finished, so the game ends.
resign-text-race = The others race on, and you can watch them.
resign-text-breaker = The game ends, and the maker earns full points.
resign-text-maker = The game ends, and you earn no points for it.
resign-action = Resign
resign-text-party = You get no points for this round, and stay in the party.

### Part: first, server
### What strangers call each other, on the page, in alerts and in previews.

# Both come in English: choose a word for each, as es.ftl does. $color is one of Amber, Azure, Bronze, Cherry,
# Cinnamon, Cobalt, Copper, Coral, Crimson, Emerald, Garnet, Indigo, Jade, Lavender, Lemon, Lilac, Lime,
# Magenta, Mango, Mint, Ochre, Opal, Pearl, Plum, Ruby, Saffron, Sapphire, Scarlet, Silver, Topaz, Turquoise,
# Vanilla. $animal is one of Alpaca, Badger, Bison, Cheetah, Condor, Dolphin, Eagle, Falcon, Flamingo, Gazelle,
# Gecko, Giraffe, Hedgehog, Heron, Iguana, Jaguar, Kangaroo, Koala, Leopard, Lion, Lynx, Octopus, Otter, Owl,
# Panda, Pelican, Penguin, Puffin, Squirrel, Tiger, Toucan, Zebra.
nickname = { $color } { $animal }

### Part: entrance
### What the welcome card of a room or a party adds.

## Refusals

error-proxy_in_the_way = A proxy is blocking the game’s connection. It must pass /socket.io/ on to the server, with its headers.
error-bad_token = The server did not accept this browser. Clear this site’s data and try again.
error-bad_room_id = A room’s ID has six letters and digits.
error-name_too_long = That name is too long.
error-no_such_seat = This room has no such seat.
error-relaxed_with_clock = A game played any time has no clock.
error-not_a_whole_game = Those rows are not a finished game at that code.
error-bad_link_code = A link key has ten letters and digits.
error-push_service_unknown = This server cannot send alerts to this browser.
error-day_not_begun = That day hasn’t begun anywhere yet.
error-daily_played = You have already played that day’s code.
error-bad_club_id = A club’s ID has eight letters and digits.
error-no_such_club = There is no such club. It may have expired.
error-no_such_member = This club has no such member.
error-no_such_result = This club has no such result.
error-club_full = This club is full.
error-club_locked = A leader has locked this club.
error-too_many_clubs = You can be in at most 20 clubs. Leave one first.
error-not_a_member = Only a member of this club can do that.
error-not_a_leader = Only a leader of this club can do that.
error-removed_from_club = A leader has removed you from this club.
error-removes_oneself = You can’t remove yourself. Leave the club instead.
error-leads_already = You lead this club. Open that link on the member’s new device.
error-no_such_device = That is not one of your devices.
error-wrong_recovery_code = That recovery key is wrong, or a newer one has replaced it.
error-too_many_devices = That would be too many devices. Remove one first.
error-device_removed = This device was removed from your devices.
error-too_many_uploads = Your network has sent many games. The rest must wait.
error-history_full = This server has no space for more games just now.
error-no_such_room = There is no such room. It may have expired.
error-place_removed = Whoever runs this server has removed it.
removed-title = This game has been removed
error-no_such_route = There is nothing at this address.
error-is_party = That ID is for a party or a challenge, not a room.
error-code_for_each_round = Give one code for each round.
error-host_knows_code = A host who plays cannot choose the codes.
error-no_such_board = That player has no board for that round.
error-code_hidden = That round’s boards stay hidden for as long as its code does.
error-host_stays = The host cannot be removed.
error-no_such_player = This party has no such player.
error-link_gone = That key is wrong, used or expired.
error-seats_taken = Every seat is taken. You can watch.
error-game_in_progress = A game is being played. You can take a seat when it ends.
error-too_many_players = That mode has too few seats for everyone here. Free a seat first.
error-too_many_spectators = This room cannot take more spectators. Try again later.
error-party_full = This party is full. You can watch.
error-party_locked = The host has locked this party. You can watch.
error-party_over = This party is over. You can see the results.
error-link_busy = Another device has already used that key. Make a new one.
error-not_in_room = You are not in this room any more. Reload the page.
error-not_the_host = Only the host can do that.
error-no_peeking = There is no peeking in a duel or a race.
error-not_in_daily = The daily code cannot be changed or played again.
error-own_claim = You cannot claim against yourself.
error-offer_gone = That link is not valid, or a newer one has replaced it.
error-offer_used = That link has already been used. It works only once.
error-offer_expired = That link has expired. Make a new one where you played.
error-already_seated = This browser already has another seat in the room.
error-removed_from_party = The host has removed you. You can watch.
error-not_in_challenge = A challenge is played once. Make a new one.
error-other_origin = Only this server’s own pages may ask that.
error-claim_too_early = They are back, so there is nothing to claim.
error-link_alone = The other device is not connected.
error-not_started = The game has not started yet.
error-already_started = Too late: the game has started.
error-settings_locked = The others have waited long enough. Play these settings first.
error-settings_changed = The host has just changed the game. Look at it again first.
error-starts_by_itself = This game starts by itself once its seats are taken.
error-too_few_players = A race needs at least two players.
error-contradiction = No code fits all of those clues.
error-too_many_commands = That was too quick. Wait a moment and try again.
error-too_many_reactions = That is a lot of reactions. Wait a moment.
error-too_many_connections = Too many connections come from your network. Close a few tabs.
error-too_many_new_rooms = Your network has made many rooms. Try again in a minute.
error-too_many_links = Too many devices were linked from your network. Try again in a minute.
error-too_many_failed_joins = Too many wrong IDs. Wait a moment.
error-solver_busy = The solver is busy. Try again in a moment.
error-server_full = This server is full. Try again later.
error-store_unavailable = The server cannot reach its rooms just now. Try again shortly.
error-room_damaged = This room’s saved game is damaged. Create a new room.
error-room_too_new = This room was saved by a newer Pegbreak. The server needs upgrading.
error-server_error = Something went wrong on the server. Try again.

## Setting a room up, finding one and waiting in it

create-mode-classic-hint = One hides a code, one cracks it. Then swap.
create-mode-solo-hint = One player cracks the computer’s code.
create-mode-duel-hint = Each hides a code, and both crack at once. Fewest rows wins.
create-mode-race-hint = Up to 8 players crack the same code. Fewest rows wins.

configure-changed = The host changed the game: { $settings }
configure-codeCleared = The settings changed, so your code was cleared. Set a new one.
configure-askAgain = The host changed the next game. Press Next game again to agree.
listing-watch = Watch

## Parties and challenges

crowd-party-welcome = Join the party
crowd-party-about =
    { $count ->
        [one] Everyone cracks the same code. Fewer rows earn more points.
       *[other] Everyone cracks the same { $count } codes. Fewer rows earn more points.
    }

party-locked = Locked: nobody new can join
party-full = It is full, but you can watch.
party-over = This game is over.

party-removed-title = You are out of this game
party-removed = The host removed you.

crowd-challenge-welcome =
    { $count ->
        [one] Can you crack this code?
       *[other] Can you crack these { $count } codes?
    }
challenge-by = { $name } challenges you

crowd-challenge-about = One try, at your own pace. Fewer rows earn more points.
party-rounds =
    { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }
homework-closes = Open until { $date }.
party-hiddenNames = Only the host sees your name. Others see a nickname.

## Rooms

room-refused = This room cannot be opened

noRoom-title = No such room
noRoom-text = The ID may be mistyped, or the room has expired.
noRoom-create = Create a new room

welcome-title = You are invited to play
welcome-named = { $name } invites you to play
welcome-moving = Continue here as { $name }
terms-youMake = You set the code
terms-makes = { $name } sets the code

welcome-example = Each guess gets clues: a disc for each peg in the right place, and a diamond for each in the wrong place. They don’t say which pegs.
welcome-play = Play
welcome-full = The seats are taken, but you can watch.
welcome-underWay = A game is under way. You can watch it, and play the next one.

link-connecting = Joining the room…
link-unreachable = The server is out of reach. Still trying…
link-lost = Reconnecting…
transfer-arrived = Your seat is now on this device.

event-joined = { $name } joined.
event-left = { $name } left.
event-freed = The seat of { $name } was freed.
event-claimed = { $name } was away too long, and lost their seat.

lost-freed = The host freed your seat.
lost-claimed = You were away too long, so your seat was freed.
lost-moved = Your seat moved to another device.

## Settings

settings-language = Language
settings-language-machine = machine-translated
settings-name = Your name
settings-name-placeholder = Optional
name-refused-offensive = That name isn’t allowed here, so others see the default one.
name-refused-offensive_title = That title isn’t allowed here, so it was left out.
welcome-nickname = Here everyone has a nickname, so no name is needed.
name-refused-reserved = That name could be taken for someone else’s, so others see the default one.

### Part: later
### All else that the page says.

## About. Each line of a text is a paragraph.

about-tracking = No account, no tracking
about-tracking-text =
    No adverts, no analytics, nothing from other sites. No e-mail address is asked for, and a name is optional.
    Your browser keeps your settings, your games and a random key that stands for you. One cookie holds a copy of the key for 400 days.
    Your network’s address is used to limit abuse, and is not stored.
about-seen = Who can see what
about-seen-text =
    Anyone with the link or ID of a room or party sees its names and games. Search engines are told to keep out. A replay’s link has no names.
    Strangers, in a listed room or a pairing, see only nicknames.
    A club’s members see your name, daily boards and party points, and its leaders your slips. Outsiders see its title and size.
    Other players can’t see your history. Whoever runs this server can see all that it keeps.
about-kept = What the server keeps
about-kept-text =
    A room’s names and moves: 7 days after its last change, or 30 for a game played over days. One day if no game began in a room for now.
    A party’s names and moves: 7 days after its last change. A challenge’s: up to 30 days while open, and at least 7 after. Final results, with names, stay in the host’s history.
    In a club: your name, reactions and daily boards for 400 days, and points and slips for three years. If you leave, they are hidden until you return. A club ends 400 days after its last result.
    Your latest 10,000 games, with opponents’ names and each daily code’s time zone, and your name, settings and progress: 400 days after your last visit. Nameless daily counts: 30 days.
    If you link devices or make a recovery key: each browser’s kind and last visit, for 460 days. Keys are stored only as fingerprints.
    If you turn alerts on: your browser’s address for them, language and time zone, 60 days after your last visit. They travel encrypted through your browser maker’s service.
about-forget = Being forgotten
about-forget-text =
    “Forget me” deletes your history, alerts and club results, and takes your name out of rooms and parties. Under “Your devices” you can also keep a device’s own games off the server.
    Your opponents and hosts keep their games, with the name that they saw.
about-contact = Whom to write to
about-contact-text = To report a room or party, send its link to whoever runs this server.
about-contact-none = They gave no address. Ask whoever sent you here.

## Alerts

alerts-offer-move = Get an alert when it’s your move?
alerts-offer-waiting = Get an alert when someone joins?
alerts-offer-challenge = Get an alert when someone finishes?
alerts-offer-daily = Get an alert for each new code?
alerts-offer-clubs = Get an evening alert if only others have played?
alerts-accept = Alert me
alerts-accepted = Alerts are on. Settings turns them off.
alerts-failed = Alerts could not be set up. Try again.
alerts-cannot-insecure = Alerts need a site with https.
alerts-cannot-install = For alerts, tap Share, then Add to Home Screen, and play from there.
alerts-cannot-unsupported = This browser or private window has no alerts.
alerts-cannot-blocked = Alerts are blocked in this site’s settings.
alerts-switch = Game alerts
alerts-switch-hint = For your move, an arrival or a result while you are away.
alerts-switch-daily = Morning alert for the daily code
alerts-switch-clubs = Evening alert from clubs

## Clubs

club-yours = Your clubs
club-members =
    { $count ->
        [one] { $count } member
       *[other] { $count } members
    }
club-untitled = A club
club-move-gone = That private link has been used or has expired. Ask a leader for another.
club-alone = Only you so far
club-played = { $played } of { $members } played
club-missing = No such club
club-missing-text = Check its link or ID. A club ends after 400 days without play.
club-about = Crack the daily code, and compare.
club-seen = Members see your name, daily boards and party points, and leaders your slips. Your other games stay private.
club-start-untitled = Give the club a title.
club-title-placeholder = The family, Maths 7B…
club-join = Join the club
club-move = Are you { $name }?
club-move-text = That place and its results move here from the old device. Any results of yours in this club join them.
club-move-action = Carry on as { $name }
club-addName = Add a name
club-invite-first = Now invite the others
club-invite-code = Club ID
club-invite-link = Link to the club
club-invite-message = Join { $title } on Pegbreak
club-invite-hint = Anyone with this link can join, until the club is locked.
club-invite-locked = The club is locked.
club-today = Today
club-yesterday = Yesterday
step-earlier =
    { $unit ->
        [day] Day before
        [week] Week before
       *[month] Month before
    }
step-later =
    { $unit ->
        [day] Day after
        [week] Week after
       *[month] Month after
    }
club-practise = Play for practice
club-awaited = Still to play: { $names }
club-others =
    { $count ->
        [one] { $count } other
       *[other] { $count } others
    }
club-boardsLater = Boards open once you have finished.
club-spoiler = This board gives the code away.
club-spoiler-show = Show it anyway
club-reaction = { $reaction }: { $count }
club-over = Period
club-unit-week = Week
club-unit-month = Month
club-unit-all = All time
club-current-week = This week
club-current-month = This month
club-since = Since { $day }
club-winner-last =
    { $count ->
        [one] Last week’s winner
       *[other] Last week’s winners
    }
club-winner-then =
    { $count ->
        [one] Winner
       *[other] Winners
    }
club-ahead-last = Leading last week. Sunday can still be played
club-ahead-then = Leading. The last day can still be played
club-column-mean = Average
club-column-sum = Total
club-column-played = Played
club-column-slips = Slips
club-scoring = Points are the rows left over, plus one.
club-hidden = Only leaders see the whole table.
club-shareWeek = Share the week
club-parties = Parties and challenges
club-startParty = Start a party
club-setHomework = Set homework
club-party-lobby = About to begin
club-party-on = Under way
club-party-closes = Until { $day }
club-party-open = Open
club-party-for = For { $title }. Its members enter with one tap, and the club keeps the results.
club-manage = Members and settings
club-lock = Lock the club
club-lock-hint = Nobody joins, and only leaders change names.
club-hide = Hide the table
club-hide-hint = Members see only their own results.
club-name = Your name in this club
club-name-fixed = Only a leader can change it.
club-leave = Leave the club
club-leave-text = Your results are hidden until you join again.
club-leave-locked = Your results are hidden. You can’t return while it is locked.
club-leave-leader = The longest-standing member will lead it.
club-find-none = Nobody has that name.
club-leader = Leader
club-joined = Joined { $day }
club-lead = Make a leader
club-lead-text = { $name } can then read the report and remove anyone, as you can.
club-remove = Remove from the club
club-handOver = Move to a new device
club-handOver-text = { $name } opens this on the new device, and keeps all results.
club-handOver-hint = For nobody else. It works once, within a week, and replaces their earlier link.
club-report = Report
club-report-title = Report: { $title }
club-report-from = From
club-report-to = To
club-report-unsound = Choose two dates, the earlier first.
club-report-empty = Nothing was played on these dates.
club-report-hint = Points, and in yellow slips: rows that earlier clues had ruled out.
club-csv-points = { $title } { $day }: points
club-csv-slips = { $title } { $day }: slips

## Duels and races

contest-setFor = Set a code for { $name }
contest-setting = The codes are being set
contest-guessing = Crack the code
contest-toBeat = { $tip } · best so far: row { $rows }
contest-ahead = { $name } is ahead
contest-best = Best row: { $count } of { $pegs } in place
contest-watching =
    { $count ->
        [1] { $name } is still guessing
       *[other] { $count } players are guessing
    }
contest-waiting =
    { $count ->
        [1] Waiting for { $name }
       *[other] Waiting for { $count } players
    }
contest-winner = Winner
contest-otherBoard = The other board
contest-boardOf = Board of { $name }
contest-standings = Standings
contest-pick = Choose a player to see their board.
contest-pegsHidden = Pegs stay hidden until the race is over.
contest-others = News of the other boards
contest-news = { $name }. { $news }
contest-decided = { $name } can no longer be caught. Finish for fun, or stop.
contest-deserted = { $name } has left. Crack the code to win, or stop here.
contest-stop = Stop
contest-sittingOut = You were away when this game began. You are in the next one.
contest-nextOne = Plays the next one

progress-setting = Setting a code
progress-solved =
    { $count ->
        [one] Cracked in { $count } row
       *[other] Cracked in { $count } rows
    }
progress-out_of_rows = Out of rows
progress-out_of_time = Out of time
progress-resigned = Resigned
progress-left = Left
progress-absent = Away too long
progress-unopposed = Opponent dropped out

winner-mine = You win
winner-theirs = { $name } wins
winner-draw = It’s a draw

why-fewest_rows = Fewest rows: { $count } against { $other }
why-least_time = Level on rows, but faster: { $time } against { $other }
why-only_solver =
    { $count ->
        [one] The only one to crack it, in { $count } row
       *[other] The only one to crack it, in { $count } rows
    }
why-level_rows = Level on rows
why-level_rows_and_time = Level on both rows and time
why-nobody_solved = Nobody cracked the code
why-solvers_left = Nobody who stayed cracked the code
why-walkover = The other player gave up before setting a code
why-only_stayer =
    { $count ->
        [one] Cracked in { $count } row. The others who cracked it left
       *[other] Cracked in { $count } rows. The others who cracked it left
    }

clock-name = Time left
clock-unknown = Not known until the server answers
clock-low = Time is running out.

## The daily code

daily-about = One code for everyone, one try a day. No peeks, no hints.
daily-offline = This code opens once you are online.
daily-noStreak = Crack a daily code to start a streak.
daily-next = Next code at { $time }
daily-concealed = Pegs stay hidden until this day has ended everywhere.
daily-ready = A new code is ready
daily-play = Play it
daily-playToday = Play today’s code
daily-nextOn = Next code on { $day }
daily-unfinished =
    { $when ->
        [yesterday] Yesterday’s code is unfinished.
       *[earlier] The code of { $day } is unfinished.
    }
daily-stillCounts =
    { $when ->
        [yesterday] Yesterday’s code still counts for your streak.
       *[earlier] The code of { $day } still counts for your streak.
    }
daily-archive = Past codes
daily-archiveText = One game for each code. It counts for your streak if you finish before its day has ended everywhere.
daily-late = A past day counts for no streak.
daily-resign = Your streak ends, with no second try.
daily-notYet = It opens when { $day } begins where you are.
daily-wasSolved = You have cracked this code.
daily-wasFailed = You have had your try.
daily-compare =
    { $count ->
        [one] You are the first to finish
       *[other] Rows needed by { $count } players
    }

## Exported files

file-text = A file holds your games, progress and settings, but no seats. Importing only adds.
file-export = Export
file-import = Import
file-added =
    { $count ->
        [0] Imported.
        [one] Imported, with { $count } new game.
       *[other] Imported, with { $count } new games.
    }
file-added-nothing = Nothing new in that file.
file-unchanged = Nothing was changed.
file-problem-other = That is not a file exported from Pegbreak
file-problem-broken = That file was cut short or edited
file-problem-newer = That file is from a newer version, so reload this page
file-problem-game = Game { $number } in that file is damaged
file-problem-record = Record { $number } in that file is damaged
file-problem-large = That file is too large: the limit is { $most } MB
file-problem-storage = This browser’s storage is full or blocked

## Games that last, and finding a stranger

meanwhile-text = While you were away: { $news }.
meanwhile-joined = { $name } joined
meanwhile-left = A seat became free
meanwhile-code = { $name } set a code
meanwhile-rows =
    { $count ->
        [one] { $name } played { $count } row
       *[other] { $name } played { $count } rows
    }

nextUp-text = Also your move: { $name }
nextUp-several = Also your move: { $name } and { $count } more
nextUp-action = Go there

pairing-looking = Looking for a player
pairing-about = A duel with the next person who asks. Each hides a code, and has five minutes to crack the other’s. You both get a nickname.
pairing-nobody = Nobody else is looking just now. You can keep waiting, or play the computer.
pairing-meanwhile = Play while you wait
pairing-computer = Play the computer
pairing-stop = Stop looking
pairing-found = { $name } is here to play
pairing-found-text = You have under a minute to set your code. The game on this device is saved.
pairing-go = Go to the duel
pairing-decline = Leave the duel
pairing-noCode = { $name } has not set a code.
pairing-missed = Someone came, and waited for you in vain.
pairing-left = Your opponent has gone.
pairing-over = Another opponent?
pairing-again = Find someone else

## Help

help-goal = The maker hides a code behind the shield. The breaker tries to crack it row by row, and each row earns clues.
help-goal-digits = The code is a row of different digits, from 0 to 9, and so is every guess. Each guess earns bulls and cows.
help-strict = The strict rule: every guess must fit all the clues so far. If yours doesn’t, you see which row rules it out, and try again for free.
help-classicClues = Classic
help-exact-classic = Each black disc: one peg has the right colour in the right place
help-exact-classic-digits = Each black disc is a bull: a right digit in the right place
help-misplaced-classic = Each white diamond: one peg has a right colour in the wrong place
help-misplaced-classic-digits = Each white diamond is a cow: a right digit in the wrong place
help-neither-classic = No clues: none of the row’s colours is in the code
help-neither-classic-digits = No clues: none of the row’s digits is in the code
help-exact-per_peg = Each violet disc: one peg has the right colour in the right place
help-misplaced-per_peg = Each black diamond: one peg has a right colour in the wrong place
help-neither-per_peg = Each white dash: one peg has a colour that is not in the code
help-repeats-classic = Each peg of the code answers for one guessed peg at most.
help-repeats-per_peg = Every guessed peg whose colour is in the code earns a clue.
help-codeIs = The code is { $pegs }
help-guessIs = The guess is { $pegs }
# In each help-example, a digit is a peg’s name and may become a letter. Write any other number as a word.
help-example-plain-classic = The 1 is in place, and the 3 belongs elsewhere.
help-example-plain-per_peg = The 1 is in place, the 3 belongs elsewhere, and 5 and 6 are not in the code.
help-example-repeated-classic = The code has one 1 and one 2, so the spare 1 and 2 earn nothing.
help-example-repeated-per_peg = One 1 is in place. The other three pegs all have colours from the code, so each earns a black clue.
help-example-bull = The 1 is a bull, and the 3 is a cow.
help-example-cows = The 4, the 2 and the 1 are cows, and the 0 is not in the code.
help-order = Clues say how many, never which ones. Working that out is the game.
help-controls = Tap colours to fill the row, then press Check. On a keyboard, type the numbers and press Enter.
help-controls-digits = Tap or type digits to fill the row, then press Check or Enter.
help-controls-sticky = Tap a colour and then each hole it goes in, and press Check. On a keyboard, type the numbers and press Enter.
help-controls-sticky-digits = Tap a digit and then its hole, or just type it. Then press Check or Enter.
help-points = With two players, the maker earns a point for each row used, or all the rows plus one if the code holds. Then the roles swap.
help-done = Got it

gesture-drag-name = Drag
gesture-drag = Drag any peg into the row. Drag it along to swap, out to remove.
gesture-hold-name = Hold
gesture-hold = Sure of a peg? Hold it to pin it in every row to come. A tap unpins it.
gesture-tap-name = Tap
gesture-tap = Tap a peg to replace, remove, move or pin it.
gesture-tap-sticky = A peg stays in hand until you tap it again, and replaces any that you tap. With none in hand, tap one to remove, move or pin it.
gesture-keys = Lists every key, during a game.
gesture-notes = Mark what is ruled out or certain, for the whole code or one hole. Only you see them.

keys-title = Keyboard
keys-place = Place a peg and move on
keys-gap = Place the gap
keys-move = Choose a hole
keys-remove-key = Backspace
keys-remove = Remove a peg
keys-confirm-key = Enter
keys-confirm = Confirm the row or the code
keys-pin = Pin or unpin a peg
keys-menu-key = Space
keys-menu = Choose a peg to remove, move or pin, or put a moved peg down
keys-cancel-key = Esc
keys-cancel = Put down what you hold
keys-copy = Copy the last row, or draw a random code
keys-notes = Start or end notes: arrows choose a hole, numbers make a mark

## History

history-games = Games
history-statistics = Statistics
history-none = No games yet
history-noneText = Finished games are kept here, to replay and send.
history-gone = That game is not on this device.
history-kind = Kind of game
history-anyKind = All kinds
history-anyRules = All rules
history-kind-alone = Alone
history-kind-shared = Shared device
history-kind-room = Room
history-count =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
history-more = Show more
history-late = played late
history-ladder = Ladder, stage { $number }
history-against = Against { $name }
history-pair = { $player } and { $opponent }
history-computer = Computer ({ $strength })
history-outcome-won = Won
history-outcome-lost = Lost
history-outcome-draw = Draw
history-ending-out_of_rows = Out of rows
history-ending-out_of_time = Out of time
history-ending-unseen = Ended while you were away
history-ending-resigned = You gave up
history-ending-left = You left
history-ending-absent = You were away too long
history-ending-other = The other player stopped
history-ending-fell =
    { $count ->
        [one] Your code fell in { $count } row
       *[other] Your code fell in { $count } rows
    }
history-ending-held = Your code held
history-reason-least_time = Decided by time
history-reason-walkover = A walkover
history-reason-solvers_left = Whoever else cracked it had left
history-deleteOne = Delete the game of { $date }
history-deleteThese = Delete these
history-delete-title =
    { $count ->
        [one] Delete { $count } game?
       *[other] Delete { $count } games?
    }
history-delete-text = They leave all your devices and the statistics. Records and streak stay.
history-deleted =
    { $count ->
        [one] Game deleted.
       *[other] { $count } games deleted.
    }
history-notKept = Storage is full or blocked, so your history isn’t being kept.

keeping-told = Your games are kept on this server. See “Your devices”.
keeping-unknown = Your games are kept here and on the server.
keeping-kept = All your games are here and on the server.
keeping-partly = Some games are only in this browser. Clearing its data erases them.
keeping-here =
    { $count ->
        [0] For now, your latest changes may be on this device only.
        [one] For now, { $count } game is on this device only.
       *[other] For now, { $count } games are on this device only.
    }
keeping-refused-history_full = The server is full
keeping-refused-too_many_uploads = Your network has sent the server too much
keeping-refused-other = The server did not take everything
keeping-deviceOnly = Keep this device’s games here
keeping-deviceOnly-hint = New puzzles and offline games stay off the server. It still keeps the games that it runs.
keeping-earlier-title = Keep your earlier games on the server too?
keeping-earlier-text = They then outlast this browser, with your records and streak.
keeping-earlier-yes = Yes
keeping-earlier-no = No, only here

stats-breaking = Cracking codes
stats-mean = Your average
stats-solver = Solver’s average
stats-trend =
    { $count ->
        [one] Trend: rows in each game
       *[other] Trend: average rows of each { $count } games
    }
stats-helped = With a peek or hints, and counted only as games: { $count }
stats-streak = Current streak
stats-bestStreak = Best streak
code-solved = Cracked
code-failed = Not cracked
code-open = Not played
code-late = Cracked late
stats-opponents = Opponents
stats-opponentsText = Your score comes first. Duels and races give wins, and taking turns points.
stats-met =
    { $count ->
        [one] { $count } game, on { $date }
       *[other] { $count } games, the last on { $date }
    }
stats-score = { $ours } : { $theirs }
stats-wins = wins
stats-points = points

## The guided game and puzzles

learn-title = Learn to play
learn-step = Step { $step } of { $steps }
learn-skip = Skip
learn-ladder = Climb the ladder
learn-play = Play a real game
learn-answers = Answers
learn-place-title = Make a guess
learn-place = A code of four pegs hides behind the shield. Tap these colours in order, then Check.
learn-place-sticky = A code of four pegs hides behind the shield. Make this row: tap a colour, then each hole it goes in. Then Check.
learn-none-title = Read the clues
learn-none = No clues came, so none of those colours is in the code. Now try this row.
learn-black-title = A black clue
learn-black = A black clue means that one peg is the right colour in the right place. Which peg earned it?
learn-position-title = Clues only count
# $red, $wanted and $got are names of pegs: a colour, a shape, a digit or a letter.
learn-position = Yes, and you had to work that out: clues say how many pegs, never which. Now move { $red }.
learn-white-title = A white clue
learn-white = A white clue means that one peg is a right colour in the wrong place. Colours can repeat, so try three.
learn-repeats-title = Colours can repeat
learn-repeats = Three { $red } pegs earned two clues. How many of them does the code have?
learn-notes-title = Take notes
learn-notes = Yes: each peg of the code gives one clue at most. Now turn Notes on, and tap the four colours of row 1 to cross them out.
learn-alone-title = Crack it yourself
learn-alone = Turn Notes off to place pegs. Only one code fits all four rows: work it out, and check it.
learn-done = That is the whole game. In a real one the code is random, and every guess is yours.
learn-wrongPeg = Hole { $hole } needs { $wanted }, not { $got }. Tap that peg, then the right colour.
learn-wrongPeg-sticky = Hole { $hole } needs { $wanted }, not { $got }. With { $wanted } in hand, tap that hole.
learn-answer-wrong = Row 1 ruled out { $peg }, so it earned nothing. Which colour is new in row 2?
learn-answer-fewer = One peg of the code gives one clue at most, and this row has two. Try again.
learn-answer-more = Then all three would have earned a clue, black or white. Try again.
learn-notes-crossed = Row 1 has no { $peg }, so it may be in the code. Tap it again to change the note.
learn-notes-sure = That marks { $peg } as certain, but row 1 ruled it out. Tap it twice more.

puzzle-name = Puzzles
puzzle-level-easy = Easy
puzzle-level-medium = Medium
puzzle-level-hard = Hard
puzzle-title-easy = Easy puzzle { $number }
puzzle-title-medium = Medium puzzle { $number }
puzzle-title-hard = Hard puzzle { $number }
puzzle-position = Puzzle from a game
puzzle-count-solved = solved
puzzle-count-clean = clean
puzzle-cleanIs = A clean solve has no hint and no wrong answer.
puzzle-task = Find the one code that fits
puzzle-hinted = With hints
puzzle-intro = Exactly one code would have earned all of these clues. Place it in the open row, and check it. Notes help.
puzzle-solved-clean = A clean solve: no hint, and no wrong answer.
puzzle-solved-hinted = Solved with hints. Try the next one without, for a clean solve.
puzzle-solved-missed = Solved after a wrong answer. Be right the first time for a clean solve.
puzzle-hint = Hint
puzzle-next = Next puzzle
puzzle-levels = More puzzles
puzzle-offer = Try a puzzle
puzzle-share = Pegbreak · { $title }. Only one code fits: can you find it?
puzzle-none = No such puzzle
puzzle-flaw-level = There is no such level. The levels are easy, medium and hard.
puzzle-flaw-number = That is not a puzzle’s number. They are whole numbers from 1, of up to 15 digits.
puzzle-flaw-position = More than one code fits this game’s rows, so they make no puzzle.

hint-earlier = Earlier hint
hint-later = Later hint
hint-number = { $number }/{ $count }
hint-inHole = { $peg } in hole { $hole }
hint-row-colors =
    { $count ->
        [0] Row { $row } has no peg of a right colour.
        [one] Row { $row } has { $count } peg of a right colour.
       *[other] Row { $row } has { $count } pegs of a right colour.
    }
hint-row-colors-digits =
    { $count ->
        [0] Row { $row } has no right digit.
        [one] Row { $row } has { $count } right digit.
       *[other] Row { $row } has { $count } right digits.
    }
hint-row-places =
    { $count ->
        [0] Row { $row } has no peg in the right place.
        [one] Row { $row } has { $count } peg in the right place.
       *[other] Row { $row } has { $count } pegs in the right place.
    }
hint-row-places-digits =
    { $count ->
        [0] Row { $row } has no bull.
        [one] Row { $row } has { $count } bull.
       *[other] Row { $row } has { $count } bulls.
    }
hint-row-both = Row { $row } has { $count } in place and { $misplaced } out of place.
hint-rows = Take rows { $numbers } together.
# $list is pegs’ names joined by “and” or “or”. For notAt and at, each item is a hint-inHole.
hint-so =
    { $kind ->
        [absent] So the code has no { $list }.
        [notAt] So the code can’t have { $list }.
        [present] So the code has { $list }.
       *[at] So the code has { $list }.
    }
hint-withNotes =
    { $kind ->
        [absent] With your notes, that means the code has no { $list }.
        [notAt] With your notes, that means the code can’t have { $list }.
        [present] With your notes, that means the code has { $list }.
       *[at] With your notes, that means the code has { $list }.
    }
hint-wrongNote =
    { $kind ->
        [absent] One of your notes was wrong: the code has no { $list }.
        [notAt] One of your notes was wrong: the code can’t have { $list }.
        [present] One of your notes was wrong: the code has { $list }.
       *[at] One of your notes was wrong: the code has { $list }.
    }
hint-done = Your notes now settle every hole. Fill the row, and check.

## What a win says. Each is one short line.

win-first = Your first win!
win-firstOfRules = Your first win with these rules
win-record = Your best yet: it was { $count } rows
win-milestone = That makes { $count } codes cracked!
win-matched = That equals your best
win-run = { $count } codes cracked without a miss
win-belowMean = Better than your average of { $count }
win-mean = Your average is now { $count } rows
win-belowSolver = Under the solver’s average of { $count }
win-solver = The solver’s average is { $count } rows
win-fitting = Every guess fitted the clues
win-spare =
    { $count ->
        [0] On the very last row!
        [one] With one row to spare
       *[other] With { $count } rows to spare
    }
win-among = You found one code in { $count }

## The ladder

ladder-about = Three stars a stage: crack it, fit every clue, use few rows.
ladder-chapter = Chapter { $number }
ladder-chapters = Chapters
ladder-stage = Stage { $number }
ladder-play = Play stage { $number }
ladder-locked = Locked
ladder-puzzle = Puzzle
ladder-size = { $pegs } pegs, { $colors } colours
ladder-size-digits = { $pegs } digits
ladder-stars = { $count } of { $most } stars
ladder-top =
    { $count ->
        [one] { $count } star to go
       *[other] { $count } stars to go
    }
ladder-top-all = Every star is yours!
ladder-goals = Stars of this try
ladder-goal-solve = Crack it
ladder-goal-fit = Fit every clue
ladder-goal-par = Within { $par } rows
ladder-goal-right = Right first time
ladder-goal-unaided = No hint
ladder-star =
    { $state ->
        [earned] { $goal }: won
        [lost] { $goal }: missed
       *[open] { $goal }: still to be won
    }
ladder-slip = Row { $row } could not be the code: row { $earlier } had ruled it out.
ladder-perfect = Every guess could have been the code. Well done!
ladder-overPar = Every guess fitted. Pick those that tell you most, and { $par } rows are enough.
ladder-failed = That one got away. The next try has a fresh code.
ladder-puzzleIntro = Only one code fits these rows: find it.
ladder-next = Next stage
ladder-climb = Climb on
ladder-again = Try again
ladder-fresh = Fresh code
ladder-name-start = First steps
ladder-idea-start = No colour comes twice. Make each guess one that could be the code.
ladder-name-repeats = Repeats
ladder-idea-repeats = A colour can come again. Each peg of the code gives one clue at most.
ladder-name-colors = More colours
ladder-idea-colors = First find out which are missing. Notes can cross them out.
ladder-name-gap = The gap
ladder-idea-gap = A hole may be empty. The gap earns clues like a colour.
ladder-name-violet = Violet
ladder-idea-violet = Every peg whose colour is in the code earns a clue, however often you play it.
ladder-name-strict = The strict rule
ladder-idea-strict = Only a guess that fits all your clues is taken. Trying costs nothing.
ladder-name-digits = Bulls and Cows
ladder-idea-digits = All digits differ. A bull is a digit in its place, and a cow one in another place.
ladder-name-rows = Fewer rows
ladder-idea-rows = Make every row count.
ladder-name-five = Five pegs
ladder-idea-five = Find the colours first, then their order.
ladder-name-six = Six pegs
ladder-idea-six = Mega6 has 262,144 codes. Pin the pegs that you are sure of.

## Your devices

devices-title = Your devices
devices-text = Linked devices are one player, and share everything.
devices-this = This device
devices-seen = Last used { $date }
devices-earlier = Programs and earlier versions
devices-unnamed = unknown browser
devices-offline = The server is out of reach
devices-remove-text = It stops playing as you, and erases its copy when it next connects. Your seats and the server’s games stay. If it was lost, replace your recovery key too.
devices-removed = { $name } was removed.
devices-games = Where your games are kept
devices-erased-removed = This device was removed from your devices. Your games are still on the others.
devices-erased-left = Nothing of yours is left in this browser.
linking-title = Link a device
linking-code = Link key
linking-how = Scan it, or type it on the other device. It works once, for 15 minutes.
linking-link = Private link
linking-renew = Show a new key
linking-field = Link key or recovery key
linking-field-action = Link
linking-badCode = A link key has 10 characters and a recovery key 21, never 0, O, 1, I or L.
linking-ownCode = Enter that key on the other device.
linking-badLink = This link is damaged. Type the key instead.
linking-connecting = Connecting…
linking-connecting-text = Keep this page open.
linking-check = Same number on both?
linking-check-text = This device and the other ({ $name }) become one player for good. Confirm only if both are yours.
linking-agree = Confirm
linking-refuse = No, stop
linking-agreed = Now confirm there
linking-agreed-text = Nothing changes until the other device ({ $name }) confirms.
linking-done = Linked
linking-done-text = Your games, streak, seats and settings are all here.
linking-removeLost = Remove a lost device
linking-failed = That did not work
linking-expired = The key has expired.
linking-cut = The connection was cut. If the other device isn’t listed, link again.
linking-unconfirmed = One device did not confirm, so nothing has changed.
arrival-link = Link this device
arrival-link-text = Both devices become one player, and lose nothing. Go on only if both are yours.
arrival-bring = Bring my games
arrival-recovery-text = This device joins that player, with its own games and seats. Go on only if the key is yours.
arrival-move-text = Your games at both addresses are joined. Go on only if you just came from this site’s other address, not by someone’s link.
recovery-title = Recovery key
recovery-text = A recovery key brings your games back if you lose this device.
recovery-have = You have one. It can’t be shown again.
recovery-make = Get a recovery key
recovery-replace = Replace the key
recovery-replace-text = Your present key will stop working.
recovery-how = To get your Pegbreak games back, enter this key at { $address }
recovery-once = It is shown only now. Keep it elsewhere, and secret: whoever has it can play as you.
recovery-print = Print
recovery-copied = Key copied.
recovery-byHand = Select the key, and copy it.
recovery-offer-action = Get one
clean-title = Leave this device clean
clean-hint = For a shared computer
clean-text = Your games, name, settings, cookie and alerts are erased from this browser.
clean-others = Your other devices keep your games and seats.
clean-recovery = This is your only device, so only your recovery key can bring them back.
clean-lost = With no other device or recovery key, your games, streak and seats will be lost for good.
clean-offline = The server is out of reach. Remove this device on another one too. With no other device or recovery key, your games will be lost for good.
clean-unkept = Some of this is not on the server. Export it, or lose it.
clean-action = Erase and leave
forget-title = Forget me
forget-hint = On the server and every device
forget-text = Your games, progress, name, settings, alerts and recovery key are deleted from the server and all your devices, and your name from rooms and parties. This can’t be undone.
forget-action = Delete it all
forget-done = You have been forgotten.
moving-offer = This site’s address is { $host }. Your games there don’t show here.
moving-text = Your seats and the server’s games come with you. Some games are only here: export them, and import them there.
moving-failed = Your games could not be moved. Try again.
moving-used = This link has been used already. Start again from the other address.

## Setting a room up, finding one and waiting in it

create-mode = Game
alone-ladder = 60 stages, from three pegs to six
alone-stars =
    { $count ->
        [one] { $count } star so far
       *[other] { $count } stars so far
    }
alone-puzzles = Only one code fits the rows. Find it.
friend-live = Send a link, and play together
friend-relaxed = A move when you like, over days
friend-stranger = Someone new
friend-stranger-text = A duel with whoever is looking
group-question = Everyone cracks the same code. When, and how many?
group-daily = Every day
group-club = Family, office or class
group-club-text = A club compares the daily code
group-few = A few friends
group-many = A class or a crowd
group-race = A race for up to 8
group-party = A party, with a big screen
group-challenge = Set a code for them
group-homework = Homework: a challenge in rounds
prepare-create = Invite the players
listing-title = Watch or join
listing-join-label = Join: { $room }
listing-watch-label = Watch: { $room }
listing-yours = Your room { $id }
listing-none = No rooms are listed just now.
create-mode-race = Everyone cracks one code
create-maker = Who sets the first code
create-maker-me = I do
create-maker-them = The other player
create-clues = Clues
create-clues-manual-hint = The maker places them. Mistakes are caught.
create-clock = Clock
create-clock-off = Off
create-clock-hint = For each breaker. It runs only while they can move.
create-listed = List this room
create-listed-live = Anyone can find it while a player is here. Players get nicknames.
create-listed-relaxed = Anyone can find it while a seat is free, even when you are away. Players get nicknames.
create-more = More
create-pace = When
create-pace-relaxed-hint = Each moves when they like, over hours or days.

configure-title = Change the game
configure-short = Change
configure-resetsScore = This resets the score.
configure-action = Save
configure-next = Next game: { $settings }
configure-clearCode-title = Clear the code?
configure-clearCode-text = A code has been set. After this change it has to be set again.

computer-strength = Strength
computer-easy-hint = It often overlooks a clue.
computer-medium-hint = It seldom slips, but never plans.
computer-expert-hint = It makes every row count.
computer-mode-classic = You crack its code, then it cracks yours.
computer-mode-duel = You crack each other’s codes at once. Fewest rows wins.
computer-mode-race = You both crack the same code. Fewest rows wins.
computer-add = Add a computer

latecomer-text = A game is under way, so you are watching.
latecomer-action = Play the next one
latecomer-queued = You will take a free seat when this game ends.

listing-listed = Anyone can find this room, so players have nicknames.
listing-seats = { $players } of { $seats } seats taken

waiting-title = Waiting room
waiting-invite = Send this link
waiting-setCode = Set your code
waiting-race-start = Start the race

## Games on this device

local-done = Done
local-clock-hint = A timed game needs a connection.
local-other = Your other game is at row { $row }.
local-other-take = Switch

## Parties and challenges

party-round = Round { $round } of { $rounds }
party-joinAt = Join at { $address }
party-watching = You can play too: { $rules }
party-empty = Waiting for players
party-of = { $count } of { $players }
# $share is party-of, in large type.
party-cracked = { $share } have cracked it
party-rows =
    { $count ->
        [one] { $count } row
       *[other] { $count } rows
    }
party-final = Final results
party-compare = { $count } of { $players } cracked it
party-place = Place { $rank } of { $players }
party-standings =
    { $count ->
        [one] Standings. You have { $count } point
       *[other] Standings. You have { $count } points
    }
party-in = You are in, { $name }
party-waitingForHost = Waiting for the host to start
party-waitingFor =
    { $count ->
        [one] Waiting for { $count } player
       *[other] Waiting for { $count } players
    }
party-tooLate = The round is over
party-nextSoon = The host starts the next round.
party-start = Start round { $round }
party-setCode = Set the code
party-covered = The code stays covered. Type its numbers, so the pointer gives nothing away.
party-covered-count = { $count } of { $pegs } pegs entered
party-lock = Lock
party-unlock = Unlock
party-players = Players
party-nobody = Nobody has played yet.
party-again = Play again
party-next = The host has started another party.
party-roundLabel = Round
party-roundName = Round { $round }
party-getReady = { $round }. Get ready!
party-teams =
    { $count ->
        [one] { $count } team
       *[other] { $count } teams
    }
party-mean = Average: { $points }
party-yourTeam = Your team:
party-teamPlace = { $team } are in place { $rank }
party-in-unnamed = You are in
party-nickname = The others see you as { $name }.
party-time = Time breaks ties: { $time }
party-state-playing = Playing
party-to-board = Your board
party-to-projector = Big screen
party-to-page = Results
party-leave = Leave the party
party-leave-text = Nobody will wait for you. You keep your points, and can come back.
party-leave-playing = You give up this round. You keep your points, and can come back.
party-leave-stay = Keep my place
crowd-party-end = End round
crowd-party-end-text = Still playing, and getting no points: { $count }
party-finish = Finish here
party-finish-text = The other rounds are not played. The points so far decide.
crowd-challenge-create = Create challenge
crowd-challenge-end = End challenge
crowd-challenge-end-text = Nobody can play on. Unfinished boards count as not cracked.
homework-next = Next round
homework-finished = { $count } of { $players } finished
team-1 = Red Hearts
team-2 = Blue Blocks
team-3 = Green Peaks
team-4 = Yellow Stars
team-5 = Sky Drops
team-6 = Pink Planets
team-7 = Orange Gems
team-8 = Brown Sparks
prepare-earlier = Use an earlier set-up
prepare-title = Title
prepare-title-example = Optional, such as Class 3B
prepare-live-hint = Show the next screen to everyone. They join from their own devices, and all crack the same code.
prepare-relaxed-hint = You get a link to send. Everyone plays at their own pace, until { $date }.
prepare-days = Days
prepare-rounds = Rounds
prepare-clock-hint = For each round.
prepare-teams = Teams
prepare-teams-hint = Players are dealt evenly. A team scores the average of its players.
prepare-hidden = Hidden names
prepare-hidden-hint = The screens show nicknames. Your list and the download have the real names.
prepare-playing = I play too
prepare-playing-hint = You get a board, and all codes are random.
prepare-hideCode-hint = For a stream. It stays off the screen and out of the address bar.
prepare-codes = Codes
prepare-codes-random = Random codes
prepare-codes-chosen =
    { $count ->
        [one] { $count } chosen code
       *[other] { $count } chosen codes
    }
prepare-random-label = Make the code of round { $round } random
prepare-chosen = Chosen
prepare-unfit = Does not fit the rules
prepare-misfit = The code of round { $round } does not fit these rules. Choose another under More.
prepare-choose = Choose
prepare-choose-label = Choose the code of round { $round }
prepare-uncover = Show the codes
prepare-change = Set-up
show-mute = Mute the sound
show-unmute = Turn the sound on
show-hideCode = Hide the ID
show-showCode = Show the ID
show-codeHidden = The ID is hidden
show-notCopied = The link could not be copied.
show-fullScreen = Full screen
show-boards = Boards
show-solves = Just cracked it
talk-title = Talk it through
talk-quickest = The quickest
talk-reasoned = The best reasoned
talk-slip = A common slip
talk-unnamed = No name
talk-none = There is no board to show.
talk-left =
    { $count ->
        [one] code left
       *[other] codes left
    }
talk-verdict = As a guess: { $verdict }
talk-slip-repeat =
    { $count ->
        [one] { $count } player repeated a row.
       *[other] { $count } players repeated a row.
    }
talk-slip-absent =
    { $count ->
        [one] { $count } player used a peg that was already out.
       *[other] { $count } players used a peg that was already out.
    }
talk-slip-colors =
    { $count ->
        [one] { $count } player kept too many or too few of a row’s pegs.
       *[other] { $count } players kept too many or too few of a row’s pegs.
    }
talk-slip-places =
    { $count ->
        [one] { $count } player left too many or too few pegs in place.
       *[other] { $count } players left too many or too few pegs in place.
    }
list-real = Show the real names
list-real-hint = Not while others can see this screen.
list-search = Find a name
list-cut = The first { $count } of { $players }
list-state-waiting = Waiting
list-state-playing =
    { $count ->
        [one] Playing, { $count } row so far
       *[other] Playing, { $count } rows so far
    }
list-state-solved =
    { $count ->
        [one] Cracked in { $count } row
       *[other] Cracked in { $count } rows
    }
list-state-failed =
    { $count ->
        [one] Not cracked after { $count } row
       *[other] Not cracked after { $count } rows
    }
list-state-left = Left
list-slips =
    { $count ->
        [one] { $count } slip
       *[other] { $count } slips
    }
list-slips-hint = A slip is a row that earlier clues had ruled out.
list-rename-label = Rename { $name }
list-rename-hint = They cannot change it back.
list-rename-hidden = This is the real name. The nickname stays.
list-remove-label = Remove { $name }
list-removed = Removed
list-removed-count = Removed: { $count }
list-restore = Bring back
list-restore-label = Bring back { $name }
hosted-title = Hosted
hosted-again = Use this set-up again
hosted-delete = Delete the results of { $title }, { $date }
hosted-deleted = Results deleted: { $count }
hosted-cut = Only the best { $count } are kept.

challenge-action = Challenge a friend
challenge-who = Who is it from?
challenge-offline = A challenge needs a connection.
challenge-setting = You get a link to send

spread-name = Rows needed
spread-solved = Row { $row }: { $count }
spread-solved-mine = Row { $row }: { $count }, including you
spread-failed = Not cracked: { $count }
spread-failed-mine = Not cracked: { $count }, including you

csv-rank = Rank
csv-name = Name
csv-points = Points
csv-round-result = Round { $round } result
csv-round-rows = Round { $round } rows
csv-round-seconds = Round { $round } seconds
csv-round-slips = Round { $round } slips
csv-team = Team
csv-nickname = Nickname
csv-solved = cracked
csv-unsolved = not cracked
csv-playing = playing
csv-download = Download results
csv-failed = The download failed. Reload and try again.

## Records

records-title = Records
records-against-computer = The computer’s codes
records-against-person = Other people’s codes
records-row = Cracked on row { $row }
records-gap = empty gap
records-distinct = no repeats in guesses
records-perPeg = per-peg scoring
records-none = No records yet
records-noneText = Crack a code without help, and your best row is kept here.
records-erase = Erase the record for { $game }
records-setAside = Earlier records could not be read by this version, and were set aside.

## Replay

replay-unsolved =
    { $count ->
        [one] Not cracked after { $count } row
       *[other] Not cracked after { $count } rows
    }
replay-back = Back
replay-unseen = This device never saw the code.
replay-showCode = Show the code
replay-first = To the start
replay-previous = Previous row
replay-next = Next row
replay-last = To the end
replay-row = { $row } of { $count }
replay-flawed = This replay can’t be shown
replay-flaw-malformed = The link is not written like a replay’s: a size such as 6x12, then rows of digits with hyphens between.
replay-flaw-no_code = The link is cut short before the end of its code. Ask for it again.
replay-flaw-option = The link has an unknown option, “{ $letter }”. The options are n, g, v, d, s, p and h.
replay-flaw-size = No game has this size. There are 3 to 6 pegs, 2 to 9 colours and 4 to 12 rows, and a code without repeats needs a colour for each peg.
replay-flaw-code = The code is not one that this game’s rules allow.
replay-flaw-cut_short = The link is cut short in row { $row }. Ask for it again.
replay-flaw-row = Row { $row } is not one that this game’s rules allow.
replay-flaw-distinct = The link has the option d without n, which it needs.
replay-flaw-extra = Row { $row } comes after the end of the game.

trial-title = Try this code
trial-about = The same code as in the replay. It sets no record, and stays out of your history.
trial-compare = The replay: { $outcome }
trial-replay = Replay
trial-back = Back to the replay
trial-again = Start over
trial-again-text = Your rows are cleared. The code stays the same.

## Review

hints-left =
    { $count ->
        [one] { $count } code left
       *[other] { $count } codes left
    }
hints-fill = Fill the row to see whether it could be the code.
hints-fits = This could be the code: it fits every clue so far.
hints-probe = This can’t be the code, but its clues will narrow the field well.
hints-suggest = Suggest a guess
hints-place = Place

review-board = Whose board
review-empty = No row was played
review-ahead = Each row is graded here as it appears on the board.
review-accuracy = Accuracy
review-code = The code
review-luck = Luck
review-percent = { $percent }%
review-caption = Codes left after each row, out of { $count }. Open a row to see more.
review-left = { $count } left
review-solved = cracked
review-narrowed =
    { $count ->
        [one] Only one code was left
       *[other] From { $count } codes to { $remaining }
    }
review-hit =
    { $count ->
        [one] The only code left
       *[other] The right one of { $count } codes
    }
review-verdict-best = Best
review-verdict-good = Good
review-verdict-fair = Fair
review-verdict-weak = Weak
review-quality = Guess
review-played = Played
review-solver = Solver
review-same = The solver plays the same guess.
review-expected = Codes left, on average
review-average = { $count }
review-luck-high = Lucky
review-luck-even = Average
review-luck-low = Unlucky
review-impossible = Could not be the code
review-probe = Could not win, but split the codes well
review-earned = Row { $row } earned
review-would = If this were the code
review-codes =
    { $count ->
        [one] The one code left
       *[other] The { $count } codes left
    }

takeaway-missed = After row { $row } only one code was left.
takeaway-deduced = After row { $row } only one code was left, and the next row found it.
takeaway-ruledOut = Row { $row } could not have been the code: row { $by } had ruled it out.
takeaway-repeated = Row { $row } could not have been the code, which may not repeat a colour.
takeaway-lucky = Every row fitted the clues, and row { $row } picked the right one of { $count } codes.
takeaway-firstRow = The first row hit the one code in { $count }.
takeaway-unfinished = Every row fitted the clues, but { $count } codes were still left after row { $row }.
takeaway-puzzle = Solve it from row { $row } as a puzzle

share-action = Share
share-long = Share result
share-copied = Result copied.
share-byHand = Copy this text
share-heading = Pegbreak · { $rules }
share-daily = Pegbreak daily code · { $day }
share-numbered = Pegbreak #{ $number }
share-solved = Cracked on row { $count } of { $rows }
share-peeked = peeked
share-hinted = with hints

solver-working = Asking the solver…
solver-offline-review = The review needs a connection. Its grades come from the server.
solver-offline-hint = A suggestion needs a connection.
solver-busy = The solver is busy just now.
solver-failed = The solver could not answer.

## Rooms

invite-title = Invite
invite-toWatch = Invite to watch
invite-id = ID
invite-how = For someone nearby to scan or type.
invite-link-play = Link to play
invite-link-watch = Link to watch
invite-qr-play = QR code of the link
invite-copy = Copy link
invite-copied = Link copied.
invite-copyByHand = The link is selected. Copy it from there.
invite-share = Send link
invite-message-play = Play Pegbreak with me
invite-message-watch = Watch this game of Pegbreak

notice-seatFree = You are watching, and a seat is free.
notice-takeSeat = Take the seat
notice-resumed = You are back in your seat as { $name }.
notice-noStorage = This browser is not saving anything, so a reload would lose your seat and settings.
notice-held = You are watching, but you have a seat here.
notice-backToSeat = Go to your seat
notice-joinAsAnother = Join as another player

claim-text = { $name } has kept you waiting for a while.
claim-game = Claim the game
claim-seat = Free their seat
claim-gone = { $name } has not come back.
claim-idle = { $name } has stopped playing.
claim-invite = Invite someone else

leave-title = Leave this room?
leave-text = You give up your seat and your score.
leave-text-playing = You resign this game, and give up your seat and your score.
leave-waiting = You will leave the room when the connection is back.
leave-stay = Stay
leave-action = Leave room
leave-text-placed = You have cracked it, but whoever leaves before the end cannot win. You also give up your seat and your score.

react-open = React
react-title = Reactions
react-spectator = Spectator
react-clap = Applause
react-wow = Wow
react-think = Thinking
react-laugh = Laughing
react-oops = Oops
react-heart = Love it

results-title = Latest results
results-game = Game { $game } · { $mode }
results-solved =
    { $count ->
        [one] { $name } cracked it in { $count } row
       *[other] { $name } cracked it in { $count } rows
    }
results-peeked = { $name } peeked
results-out_of_rows = { $name } ran out of rows
results-out_of_time = { $name } ran out of time
results-resigned = { $name } resigned
results-left = { $name } left
results-absent = { $name } was away too long
results-maker_resigned = The maker resigned
results-maker_left = The maker left
results-maker_absent = The maker was away too long
results-fewest_rows =
    { $count ->
        [one] { $name } won in { $count } row
       *[other] { $name } won in { $count } rows
    }
results-least_time =
    { $count ->
        [one] { $name } won on time, in { $count } row
       *[other] { $name } won on time, in { $count } rows
    }
results-draw = A draw
results-walkover = { $name } won by walkover
setup-title = Rules

## Rules

setup-level = Level
setup-sizes-hint = Or set the numbers yourself. An extra colour makes any level harder.
setup-pegs = Pegs
setup-pegs-digits = Digits
setup-colors = Colours
setup-rows = Rows
setup-repeats-allowed = Allowed
setup-repeats-guesses = In guesses only
setup-repeats-never = Never
setup-strict-hint = Every guess must fit the clues so far.
setup-gap-hint = The code may have empty holes, which count as a colour.
setup-scoring = Scoring
summary-theyMake = You crack first
summary-listed = Listed

## Any screen

page-tooOld = This browser is too old for Pegbreak, which needs Safari { $safari }, Chrome { $chrome }, Firefox { $firefox } or later.

## Settings

settings-theme = Theme
settings-theme-system = System
settings-theme-light = Light
settings-theme-dark = Dark
settings-labels = Number labels
settings-labels-hint = Each colour also shows its number.
settings-sortedClues = Sorted clues
settings-sortedClues-hint = The best clues come first.
settings-keepCodeCovered = Keep my code covered
settings-keepCodeCovered-hint = Even while you give clues. Good for a projector.
settings-pegStyle = Pegs
settings-pegStyle-colors = Colours
settings-pegStyle-shapes = Shapes
settings-pegStyle-numbers = Numbers
settings-pegStyle-letters = Letters
settings-sound = Sound
settings-sound-hint = Pegs, clues and your turn, and a light buzz for each peg.
settings-flash = Flash
settings-flash-hint = Picking a colour lights the shield.
settings-muteReactions = Mute reactions
settings-muteReactions-hint = No emoji in rooms, and no buttons for them.
settings-stickyColors = Keep a colour in hand
settings-stickyColors-hint = Tap a colour, then each hole it goes in.
settings-leftHanded = Left-handed board
settings-leftHanded-hint = The colours and Check move to the left.

### Part: later, server
### The titles of alerts, which a hidden tab and the server both send.

## Alerts

alerts-news-move = Your move
alerts-news-joined = Someone has joined
alerts-news-ended = The game is over
alerts-news-rematch = Another game?
alerts-news-finished = Someone has finished your challenge

### Part: server
### What only the server says.

## Alerts

alerts-news-daily = A new daily code is ready
push-game = Your game with { $names }
push-finished = See how { $names } did
push-daily = Can you crack it?
alerts-news-club = Your club is playing today’s code
push-club =
    { $count ->
        [one] { $names }: { $count } other has played. Your turn?
       *[other] { $names }: { $count } others have played. Your turn?
    }
push-nameless = Tap to open the game

## What a chat shows for a link

preview-home = Make a code, crack a code. Play with a friend, with no sign-up.
preview-neutral = The code-breaking board game, live on the web.
preview-daily-title = The daily code
preview-daily = One code a day, the same for everyone. Can you crack it?
preview-puzzle-title = A code-breaking puzzle
preview-puzzle = Only one code fits. Can you find it?

preview-invited =
    { $game ->
        [solo] You are invited to a one-player game
        [duel] You are invited to a duel
        [race] You are invited to a race
        [daily] You are invited to the daily code
       *[other] You are invited to a code-breaking game
    }
preview-invites =
    { $game ->
        [solo] { $name } invites you to a one-player game
        [duel] { $name } invites you to a duel
        [race] { $name } invites you to a race
        [daily] { $name } invites you to the daily code
       *[other] { $name } invites you to a code-breaking game
    }
preview-watch =
    { $game ->
        [solo] Watch a one-player game
        [duel] Watch a duel
        [race] Watch a race
        [daily] Watch the daily code
       *[other] Watch a code-breaking game
    }
preview-watch-players =
    { $game ->
        [solo] Watch { $names } play a one-player game
        [duel] Watch { $names } play a duel
        [race] Watch { $names } play a race
        [daily] Watch { $names } play the daily code
       *[other] Watch { $names } play a code-breaking game
    }
preview-names =
    { $count ->
        [1] { $first }
        [2] { $first } and { $second }
        [3] { $first }, { $second } and { $third }
       *[other] { $first }, { $second } and { $others } others
    }
preview-won =
    { $game ->
        [solo] { $name } won a one-player game
        [duel] { $name } won a duel
        [race] { $name } won a race
        [daily] { $name } won the daily code
       *[other] { $name } won a code-breaking game
    }
preview-solved =
    { $count ->
        [one] { $name } cracked the code in { $count } row
       *[other] { $name } cracked the code in { $count } rows
    }
preview-solved-daily =
    { $count ->
        [one] { $name } cracked the daily code in { $count } row
       *[other] { $name } cracked the daily code in { $count } rows
    }
preview-over = This game is over
preview-player = Player { $number }
preview-computer = Computer { $number }
preview-room-open = Take a seat, with no sign-up.
preview-room-waiting = It has not started yet.
preview-room-playing = The game is under way.
preview-room-full = Every seat is taken.
preview-room-over = See how it ended.

preview-party-invited = You are invited to a code-breaking party
preview-party-watch = Watch a party
preview-party-over = This party is over
preview-challenge-invited = Someone challenges you to crack a code
preview-challenge-watch = Watch this challenge
preview-challenge-over = This challenge is over
preview-challenge-named-invited = { $name } challenges you to crack a code
preview-challenge-named-watch = Watch { $name }’s challenge
preview-challenge-named-over = { $name }’s challenge is over
preview-titled = { $title } · { $offer }
preview-open-until = Open until { $day }.
preview-crowd-open = Everyone cracks the same code.
preview-crowd-live = Follow the standings live.
preview-crowd-locked = The host has locked it.
preview-crowd-full = It is full.
preview-crowd-over = See the results.

preview-club-invited = You are invited to a code-breaking club
preview-club = Play the daily code, and compare with the others.
preview-try = Can you crack this code?
preview-replay = Step through the game, or try the code yourself.
preview-replay-solved =
    { $aids ->
        [peek]
            { $count ->
                [one] Cracked in { $count } row, with a peek
               *[other] Cracked in { $count } rows, with a peek
            }
        [hints]
            { $count ->
                [one] Cracked in { $count } row, with hints
               *[other] Cracked in { $count } rows, with hints
            }
        [both]
            { $count ->
                [one] Cracked in { $count } row, with a peek and hints
               *[other] Cracked in { $count } rows, with a peek and hints
            }
       *[none]
            { $count ->
                [one] Cracked in { $count } row
               *[other] Cracked in { $count } rows
            }
    }
preview-replay-out_of_rows =
    { $aids ->
        [peek]
            { $count ->
                [one] Not cracked in { $count } row, with a peek
               *[other] Not cracked in { $count } rows, with a peek
            }
        [hints]
            { $count ->
                [one] Not cracked in { $count } row, with hints
               *[other] Not cracked in { $count } rows, with hints
            }
        [both]
            { $count ->
                [one] Not cracked in { $count } row, with a peek and hints
               *[other] Not cracked in { $count } rows, with a peek and hints
            }
       *[none]
            { $count ->
                [one] Not cracked in { $count } row
               *[other] Not cracked in { $count } rows
            }
    }
preview-replay-resigned =
    { $aids ->
        [peek]
            { $count ->
                [one] Not cracked after { $count } row, with a peek
               *[other] Not cracked after { $count } rows, with a peek
            }
        [hints]
            { $count ->
                [one] Not cracked after { $count } row, with hints
               *[other] Not cracked after { $count } rows, with hints
            }
        [both]
            { $count ->
                [one] Not cracked after { $count } row, with a peek and hints
               *[other] Not cracked after { $count } rows, with a peek and hints
            }
       *[none]
            { $count ->
                [one] Not cracked after { $count } row
               *[other] Not cracked after { $count } rows
            }
    }
preview-replay-untried =
    { $aids ->
        [peek] A code left uncracked, with a peek
        [hints] A code left uncracked, with hints
        [both] A code left uncracked, with a peek and hints
       *[none] A code left uncracked
    }

preview-rounds =
    { $count ->
        [one] { $count } round.
       *[other] { $count } rounds.
    }
preview-clock =
    { $count ->
        [one] { $count } minute on the clock.
       *[other] { $count } minutes on the clock.
    }
preview-rules = { $list }.
preview-rule-size = { $pegs } pegs, { $colors } colours, { $rows } rows
preview-rule-noRepeats = no repeats
preview-rule-digits = Bulls and Cows with { $pegs } digits, { $rows } rows
preview-rule-distinct = no repeats in the code or a guess
preview-rule-strict = every guess must fit the clues
preview-rule-gap = gaps allowed
preview-rule-perPeg = per-peg clues

preview-picture-home = A board of pegs
preview-picture-room = Two boards of pegs, side by side
preview-picture-party = Many small boards around one covered code
preview-picture-challenge = A covered code above an empty row
preview-picture-replay = A covered code and a play button
preview-picture-daily = A calendar page with a covered code
