### German, machine-translated. It says du, is warm and short, and gives no player a gender where
### that can be avoided. The same thing always has the same word:
###
###   code: Code           ID: ID                 key: Schlüssel        clue: Hinweis
###   hint: Tipp           guess: Versuch         try: Anlauf           peg: Stift
###   hole: Loch           gap: Lücke             row: Reihe            place (in a row): Stelle
###   board: Brett         shield: Blende         peek: spicken         crack: knacken
###   maker: Codierer      breaker: Codeknacker   set: festlegen        Check: Prüfen
###   seat: Platz          rank: Rang             room: Raum            host: Spielleitung
###   club: Club           leader: Clubleitung    duel: Duell           race: Rennen
###   party: Turnier       challenge: Challenge   round: Runde          match: Match
###   ladder: Leiter       stage: Stufe           puzzle: Rätsel        daily code: Tagescode
###   streak: Serie        record: Rekord         slip: Patzer          notes: Notizen
###   pin: pinnen          solver: Solver         computer: Computer    history: Verlauf
###   review: Analyse      replay: Replay         alert: Mitteilung     listed: öffentlich
###   link (devices): koppeln                     link key: Koppelschlüssel
###   in place, where room is short: am Platz
###   recovery key: Notfallschlüssel              Bulls and Cows: Bullen und Kühe

language-name = Deutsch
language-translator = machine

## The board

peg-0 = Lücke
peg-1 = Rot
peg-2 = Blau
peg-3 = Grün
peg-4 = Gelb
peg-5 = Hellblau
peg-6 = Pink
peg-7 = Orange
peg-8 = Braun
peg-9 = Elfenbein

shape-1 = Herz
shape-2 = Quadrat
shape-3 = Dreieck
shape-4 = Stern
shape-5 = Tropfen
shape-6 = Kreis
shape-7 = Raute
shape-8 = Kreuz
shape-9 = Mond

peg-none = leer
peg-hidden = verdeckte Stifte

legend-name = Was die Hinweise bedeuten
legend-clue =
    { $kind ->
        [exact] Ein Kreis:
        [misplaced] Eine Raute:
       *[neither] Ein Strich:
    }
legend-exact = 1 am Platz
legend-exact-digits = Bulle: am Platz
legend-misplaced = 1 woanders
legend-misplaced-digits = Kuh: woanders
legend-neither = 1 nicht drin
legend-repeats = auch doppelt
legend-noRepeats = nie doppelt
legend-strict = streng

board-name = Brett
board-menu = Menü und Einstellungen
board-colors = Farben
board-colors-digits = Ziffern
board-color = { $color } ({ $key })
board-rows = Bestätigte Reihen
board-rowInPlay = Reihe { $row }, im Spiel
board-rowWaiting = Reihe { $row }, wartet auf Hinweise
board-rowLocked = Reihe { $row }: { $pegs }. Wartet auf Hinweise.
board-rowScored = Reihe { $row }: { $pegs }. { $exact } an der richtigen Stelle, { $misplaced } an der falschen.
board-rowScored-digits =
    Reihe { $row }: { $pegs }. { $exact ->
        [one] { $exact } Bulle
       *[other] { $exact } Bullen
    }, { $misplaced ->
        [one] { $misplaced } Kuh
       *[other] { $misplaced } Kühe
    }.
board-hole = Loch { $hole }: { $peg }
board-holePinned = Loch { $hole }: { $peg }, gepinnt
board-check = Prüfen
board-solved = Gelöst!
board-pegMenu = Stift in Loch { $hole }
board-remove = Löschen
board-move = Bewegen
board-pin = Pinnen
mark-name =
    { $count ->
        [one] Rekord: { $count } Reihe
       *[other] Rekord: { $count } Reihen
    }
mark-erase = Löschen

board-newCode = Dein neuer Code
board-setCode = Festlegen
board-code = Der Code: { $pegs }.
board-codeHidden = Der Code steckt hinter der Blende.
board-codeUnset = Der Code ist noch nicht festgelegt.
board-openShield = Blende öffnen
board-closeShield = Blende schließen
board-uncover = Meinen Code aufdecken
board-cover = Meinen Code verdecken
board-peeked = Gespickt

tip-pickColor = Tippe auf Farbe, dann Loch
tip-pickColor-digits = Tippe auf Ziffer, dann Loch
tip-pickHole = Tippe jetzt auf ein Loch
tip-fillHoles = Wähle eine Farbe für dieses Loch
tip-fillHoles-digits = Wähle eine Ziffer für dieses Loch
tip-change = Wähle eine andere Farbe
tip-change-digits = Wähle eine andere Ziffer
tip-moveTo = Tippe auf das neue Loch
tip-check = „Prüfen“ bringt dir Hinweise
tip-setCode = „Festlegen“ versteckt ihn
tip-incomplete = Fülle erst alle Löcher
tip-repeated = Nimm jede Farbe nur einmal
tip-repeated-digits = Nimm jede Ziffer nur einmal
tip-ruledOut = Das kann nicht der Code sein. { $why }
tip-tapColors = Tippe Farben für die Reihe an
tip-tapColors-digits = Tippe Ziffern für die Reihe an
tip-pinned = In jeder Reihe gepinnt. Antippen hebt es auf.
tip-noteCode = Farbe antippen streicht sie, zweimal heißt sicher. Oder wähle erst ein Loch.
tip-noteCode-digits = Ziffer antippen streicht sie, zweimal heißt sicher. Oder wähle erst ein Loch.
tip-noteHole = Loch { $hole }: Farbe antippen streicht sie, zweimal heißt sicher.
tip-noteHole-digits = Loch { $hole }: Ziffer antippen streicht sie, zweimal heißt sicher.

clash-places =
    { $count ->
        [one] Reihe { $row } hatte { $count } Stift an der richtigen Stelle. Mit diesem Code hätte sie { $would }.
       *[other] Reihe { $row } hatte { $count } Stifte an der richtigen Stelle. Mit diesem Code hätte sie { $would }.
    }
clash-places-digits =
    { $count ->
        [one] Reihe { $row } hatte { $count } Bullen. Mit diesem Code hätte sie { $would }.
       *[other] Reihe { $row } hatte { $count } Bullen. Mit diesem Code hätte sie { $would }.
    }
clash-repeats = Dieser Versuch hat eine Farbe doppelt, der Code darf das nicht.
clash-colors =
    { $count ->
        [one] Reihe { $row } hatte { $count } Farbe richtig. Mit diesem Code hätte sie { $would }.
       *[other] Reihe { $row } hatte { $count } Farben richtig. Mit diesem Code hätte sie { $would }.
    }
clash-colors-digits =
    { $count ->
        [one] Reihe { $row } hatte { $count } Ziffer richtig. Mit diesem Code hätte sie { $would }.
       *[other] Reihe { $row } hatte { $count } Ziffern richtig. Mit diesem Code hätte sie { $would }.
    }

panel-title = Hinweise für Reihe { $row }
panel-code = Dein Code
panel-codeCovered = Dein Code ist verdeckt.
panel-row = Der Versuch
panel-exact = Richtige Stelle
panel-exact-digits = Bullen: richtige Stelle
panel-misplaced = Falsche Stelle
panel-misplaced-digits = Kühe: falsche Stelle
panel-neither = Nicht im Code
panel-help = Zähle jede Art oder lass alles auf 0, dann wird für dich gezählt.
panel-confirm = Hinweise geben

tool-notes = Notizen
tool-unpin = Pins weg
tool-unpin-name = Alle Pins weg
tool-copy = Kopieren
tool-copy-name = Letzte Reihe kopieren
tool-undo = Zurück
tool-undo-name = Letzten Stift zurücknehmen
tool-random = Zufall
tool-random-name = Code per Zufall

note-out = { $name }, gestrichen
note-sure = { $name }, sicher
note-none = { $name }, keine Notiz

## The daily code

daily-number = Nr. { $number }
daily-title = Tagescode
daily-yesterday = Code von gestern
daily-dated = Code vom { $day }
daily-streak =
    { $count ->
        [one] Serie: { $count } Tag
       *[other] Serie: { $count } Tage
    }

## Refusals

error-no_answer = Der Server antwortet nicht. Prüfe deine Verbindung und versuch es noch mal.
error-malformed = Das konnte der Server nicht lesen. Lade die Seite neu und versuch es noch mal.
error-unknown_command = Das kann dieser Server nicht. Lade die Seite neu.
error-no_possible_code = Ohne Doppelte braucht ein Code mindestens so viele Farben wie Stifte.
error-distinct_with_repeats = Darf ein Versuch keine Farbe doppelt haben, darf es der Code auch nicht.
error-wrong_length = Diese Reihe hat die falsche Anzahl Stifte.
error-unknown_color = Eine dieser Farben gibt es in diesem Spiel nicht.
error-repeated_color = In diesem Spiel darf der Code keine Farbe doppelt haben.
error-repeated_in_guess = In diesem Spiel darf ein Versuch keine Farbe doppelt haben.
error-ruled_out = Dieser Versuch passt nicht zu den bisherigen Hinweisen.
error-too_many_clues = Eine Reihe kann nicht mehr Hinweise als Stifte haben.
error-not_a_player = Das kann nur, wer hier mitspielt.
error-not_the_maker = Das kann nur der Codierer.
error-not_the_breaker = Das kann nur der Codeknacker.
error-other_game = Dieses Spiel ist vorbei, ein neues hat begonnen.
error-other_row = Diese Reihe ist nicht mehr im Spiel.
error-code_not_set = Der Code ist noch nicht festgelegt.
error-code_already_set = Der Code ist schon festgelegt.
error-awaiting_clues = Die letzte Reihe wartet noch auf ihre Hinweise.
error-no_clues_due = Diese Reihe hat ihre Hinweise schon.
error-game_finished = Dieses Spiel ist zu Ende.
error-game_not_over = Dieses Spiel ist noch nicht vorbei.
error-wrong_clues = Diese Hinweise passen nicht zu deinem Code. Zähl noch mal nach.

## Games that last, and finding a stranger

games-title = Deine Spiele
games-all = Alle { $count } zeigen
games-cut = Du hast mehr offene Spiele, als hier hinpassen. Beende oder verlasse einige, um den Rest zu sehen.
games-fewer = Weniger zeigen
games-party = Turnier
games-challenge = Challenge
games-host = Du leitest
games-players =
    { $count ->
        [one] { $count } Person
       *[other] { $count } Personen
    }
games-state-yours = Dein Zug
games-state-theirs = Nicht dran
games-state-waiting = Vor Beginn
games-state-open = Offen
games-state-unseen = Zum Ergebnis
games-state-rematch = Noch mal?
games-state-over = Beendet

## Help

help-title = So geht’s
help-learn = In 2 Minuten lernen

## Home

home-tagline = Knacke den geheimen Farbcode mit Hinweisen.
home-stage = Stufe { $number } der Leiter
door-alone = Allein
door-alone-text = 60 Stufen, Rätsel, Computergegner
door-friend = Zu zweit
door-friend-text = Jetzt gleich oder jederzeit
door-group = In der Gruppe
door-group-text = Täglich als Familie, Turnier, Klasse
friend-here = Auf diesem Gerät
friend-here-text = Reicht es hin und her
friend-here-score = Weiter bei { $score }
home-ladder = Die Leiter
home-play = Losspielen
home-playText = Ein schnelles Spiel für dich
home-continue = Weiter
home-continueText = { $size } · Reihe { $row }
home-daily-open = Jeden Tag ein neuer
home-daily-solved = Heute geknackt
home-daily-missed = Für heute vorbei
home-daily-unfinished = Angefangen
home-daily-stillCounts = Zählt noch für deine Serie
home-offline = Nur mit Verbindung
home-club = Club gründen
home-history = Verlauf

join-label = Spiel beitreten
join-offline = Beitreten geht nur online
join-placeholder = ID oder Link
join-action = Los
join-invalid = Eine ID hat sechs Buchstaben und Ziffern, bei Clubs acht. 0, O, 1, I und L kommen nie vor.

## Setting a room up, finding one and waiting in it

create-pace-live = Jetzt
create-pace-relaxed = Jederzeit

computer-name = Computer
computer-numbered = Computer { $number }
computer-free-text = Der Computer geht samt seinen Punkten, und wer den Link hat, kann den Platz nehmen.

strength-easy = Leicht
strength-medium = Mittel
strength-expert = Profi

waiting-status = Warten auf Mitspielende
waiting-codeSet = Code steht. Warten auf Mitspielende
waiting-race-host = Bisher { $count } dabei
waiting-race-guest = Warten, bis { $name } das Rennen startet

## Games on this device

cover-title = Gib das Gerät an { $name }
cover-setting = Jetzt wird der Code festgelegt. Nicht gucken, { $other }!
cover-guessing = Der Code ist festgelegt und steckt hinter der Blende.
cover-clues = Reihe { $row } braucht Hinweise, dabei ist der Code zu sehen. Nicht gucken, { $other }!
cover-take = Ich bin { $name }
cover-auto = Automatische Hinweise
local-title-shared = Zu zweit

local-rules = Regeln ändern
local-players = Namen und Hinweise
local-restart-solo = Neues Spiel
local-restart-solo-title = Dieses Spiel aufgeben?
local-restart-solo-text = Die Reihen werden geleert, und der Computer zieht einen neuen Code.
local-online-title = Neues Spiel online starten?
local-online-text = Dieses hier bleibt für später auf deinem Gerät.
local-restart-classic = Neues Match
local-restart-classic-title = Dieses Match beenden?
local-restart-classic-text = Das Brett wird geleert, und es steht wieder 0 : 0.
local-noStorage = Dieser Browser speichert nichts. Beim Neuladen wäre das Spiel weg.
local-setAside-damaged = Ein gespeichertes Spiel war beschädigt und wurde beiseitegelegt. Deine Rekorde sind sicher.
local-setAside-newer = Ein Spiel aus einem neueren Pegbreak wurde beiseitegelegt. Deine Rekorde sind sicher.

## Records

records-beaten = Neuer Rekord: Reihe { $row }!
records-erased =
    { $count ->
        [one] Rekord gelöscht.
       *[other] { $count } Rekorde gelöscht.
    }

## Review

hints-title = Tipps
hints-ask = Tipps nutzen?
hints-askText = Du siehst, wie viele Codes übrig sind und ob deine Reihe zu den Hinweisen passt, und kannst dir einen Versuch vorschlagen lassen. Dieses Spiel zählt dann nicht als Rekord.
hints-accept = Tipps zeigen
hints-used = Mit Tipps gespielt: kein Rekord.
review-title = Analyse

## Rooms

room-name = Raum { $id }
notice-help = Neu hier?
invite-watchers = Zuschauen lassen

free-label = Platz von { $name } freigeben
free-title = Platz von { $name } freigeben?
free-text = Die Person kann weiter zuschauen, und wer den Link hat, kann den Platz nehmen.
free-action = Platz freigeben
preset-violet = Violett
preset-bulls = Bullen und Kühe
preset-nano3 = Nano3
preset-mini4 = Mini4
preset-super5 = Super5
preset-mega6 = Mega6
setup-custom = Eigene

## Rules

setup-level-easy = Leicht
setup-level-normal = Normal
setup-level-hard = Schwer
setup-size = { $pegs } Stifte, { $colors } Farben, { $rows } Reihen
setup-size-digits = { $pegs } verschiedene Ziffern, { $rows } Reihen
setup-numbers = { $pegs } Stifte, { $colors } Farben
setup-numbers-digits = { $pegs } verschiedene Ziffern
setup-repeats = Farben mehrfach
setup-gap = Mit Lücke
setup-strict = Strenge Regel

mode-classic = Abwechselnd
mode-solo = Solo
mode-duel = Duell
mode-race = Rennen

summary-noRepeats = Keine Doppelten im Code
summary-distinct = Keine Doppelten
summary-clock = { $count } Min.
summary-autoClues = Automatische Hinweise
summary-manualClues = Hinweise von Hand
summary-noGap = Ohne Lücke
summary-notStrict = Ohne strenge Regel
summary-noClock = Ohne Uhr
summary-classicScoring = Klassische Wertung

## Any screen

notFound-title = Nichts hinter dieser Blende
notFound-text = Unter dieser Adresse gibt es keine Seite.

page-loading = Lädt …
about-title = Info und Datenschutz
page-failed = Die Seite wurde nicht geladen
page-failedText = Prüfe deine Verbindung und versuch es noch mal.
page-offlineText = Das braucht eine Verbindung. Spiele auf diesem Gerät laufen auch ohne.
page-retry = Noch mal

ui-close = Schließen
ui-dismiss = Ausblenden
ui-cancel = Abbrechen
ui-sentences = { $first }. { $second }
ui-fewer = { $label }: weniger
ui-more = { $label }: mehr

## Settings

settings-title = Einstellungen
settings-language-failed = Die Sprache wurde nicht geladen. Sie kommt, sobald die Verbindung wieder steht.

## How a game stands

match-title = Personen und Punkte
menu-home = Start

seat-the-maker = Der Codierer
seat-the-breaker = Der Codeknacker
contest-gone = Ehemaliger Gast
seat-default = Spieler { $number }
seat-bot = { $name } (Bot)
seat-free =
    { $count ->
        [one] Freier Platz
       *[other] { $count } freie Plätze
    }
seat-you = Du
seat-away = Weg
seat-ready = Bereit
seat-points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
seat-spectators =
    { $count ->
        [one] { $count } schaut zu
       *[other] { $count } schauen zu
    }
role-maker = Codierer
role-breaker = Codeknacker

status-setting-mine = Leg den Code fest
status-setting-theirs = { $name } legt den Code fest
status-guessing-mine = Dein Zug
status-guessing-theirs = { $name } rät
status-clues-mine = Gib Hinweise für Reihe { $row }
status-clues-theirs = { $name } gibt Hinweise
status-tip-setting = Fülle die Löcher oben
status-tip-clues = Vergleiche mit deinem Code
status-tip-next = Fülle Reihe { $row } von { $rows }
status-tip-last = Letzte Reihe. Jetzt gilt’s
status-row = Reihe { $row } von { $rows }
status-game = Spiel { $game }
status-away = { $name } ist weg
status-setting-shared = { $name }, leg den Code fest
status-guessing-shared = { $name }, dein Zug
status-clues-shared = { $name }, gib Hinweise
status-tip-lookAway = Nicht gucken, { $name }

ending-solved-mine =
    { $count ->
        [one] Du hast ihn in { $count } Reihe geknackt
       *[other] Du hast ihn in { $count } Reihen geknackt
    }
ending-solved-theirs =
    { $count ->
        [one] { $name } hat ihn in { $count } Reihe geknackt
       *[other] { $name } hat ihn in { $count } Reihen geknackt
    }
ending-out_of_rows-mine = Du hast keine Reihe mehr
ending-out_of_rows-theirs = { $name } hat keine Reihe mehr
ending-out_of_time-mine = Deine Zeit ist um
ending-out_of_time-theirs = Die Zeit von { $name } ist um
ending-resigned-mine = Du hast aufgegeben
ending-resigned-theirs = { $name } hat aufgegeben
ending-left-mine = Du hast das Spiel verlassen
ending-left-theirs = { $name } hat das Spiel verlassen
ending-absent-mine = Du warst zu lange weg
ending-absent-theirs = { $name } war zu lange weg

points-mine =
    { $count ->
        [one] Du bekommst { $count } Punkt.
       *[other] Du bekommst { $count } Punkte.
    }
points-theirs =
    { $count ->
        [one] { $name } bekommt { $count } Punkt.
       *[other] { $name } bekommt { $count } Punkte.
    }
points-peeked = Nach dem Spicken gilt er als nicht geknackt. { $points }

next-action = Neues Spiel
next-waiting = Warten auf { $name }
next-ready = { $name } ist bereit fürs nächste Spiel
next-invite = Lade jemanden zum nächsten Spiel ein
next-swap = Im nächsten Spiel wird getauscht
next-changed = Die Spielleitung hat das nächste Spiel geändert

peek-title = Beim Code spicken?
peek-text = Das Spiel geht weiter, gilt aber als gespickt und zählt nicht als Rekord. Wer zuschaut, sieht den Code auch.
peek-text-match = Alle sehen, dass du gespickt hast. Das Spiel geht weiter, aber der Code gilt als nicht geknackt, und der Codierer bekommt die volle Punktzahl.
peek-action = Spicken
peek-noRecord = Du hast gespickt, also kein Rekord.
peek-text-alone = Das Spiel geht weiter, gilt aber als gespickt und zählt nicht als Rekord.

resign-title = Dieses Spiel aufgeben?
resign-text-solo = Das Spiel endet, und der Code wird gezeigt.
resign-text-daily = Der Code wird gezeigt, einen zweiten Anlauf gibt es nicht.
resign-text-duel = Du hörst hier auf. Dein Gegenüber gewinnt, wenn es deinen Code knackt.
resign-text-unset = Du hast keinen Code festgelegt, also gewinnt dein Gegenüber das Duell.
resign-text-draw = Auch sonst kann niemand mehr gewinnen, also endet das Spiel unentschieden.
resign-text-last = Die anderen sind fertig, also endet das Spiel.
resign-text-race = Die anderen spielen weiter, und du kannst zuschauen.
resign-text-breaker = Das Spiel endet, und der Codierer bekommt die volle Punktzahl.
resign-text-maker = Das Spiel endet, und du bekommst dafür keine Punkte.
resign-action = Aufgeben
resign-text-party = Du bekommst für diese Runde keine Punkte und bleibst im Turnier.

nickname =
    { $color ->
        [Amber] Bernstein
        [Azure] Azur
        [Bronze] Bronze
        [Cherry] Kirsch
        [Cinnamon] Zimt
        [Cobalt] Kobalt
        [Copper] Kupfer
        [Coral] Korallen
        [Crimson] Karmin
        [Emerald] Smaragd
        [Garnet] Granat
        [Indigo] Indigo
        [Jade] Jade
        [Lavender] Lavendel
        [Lemon] Zitronen
        [Lilac] Flieder
        [Lime] Limetten
        [Magenta] Magenta
        [Mango] Mango
        [Mint] Minz
        [Ochre] Ocker
        [Opal] Opal
        [Pearl] Perlen
        [Plum] Brombeer
        [Ruby] Rubin
        [Saffron] Safran
        [Sapphire] Saphir
        [Scarlet] Purpur
        [Silver] Silber
        [Topaz] Topas
        [Turquoise] Türkis
        [Vanilla] Vanille
       *[other] { $color }
    }-{ $animal ->
        [Alpaca] Alpaka
        [Badger] Dachs
        [Bison] Bison
        [Cheetah] Gepard
        [Condor] Kondor
        [Dolphin] Delfin
        [Eagle] Adler
        [Falcon] Falke
        [Flamingo] Flamingo
        [Gazelle] Gazelle
        [Gecko] Gecko
        [Giraffe] Giraffe
        [Hedgehog] Igel
        [Heron] Kranich
        [Iguana] Leguan
        [Jaguar] Jaguar
        [Kangaroo] Känguru
        [Koala] Koala
        [Leopard] Leopard
        [Lion] Löwe
        [Lynx] Luchs
        [Octopus] Oktopus
        [Otter] Otter
        [Owl] Uhu
        [Panda] Panda
        [Pelican] Pelikan
        [Penguin] Pinguin
        [Puffin] Kolibri
        [Squirrel] Hörnchen
        [Tiger] Tiger
        [Toucan] Tukan
        [Zebra] Zebra
       *[other] { $animal }
    }

## Refusals

error-proxy_in_the_way = Ein Proxy blockiert die Verbindung des Spiels. Er muss /socket.io/ samt Headern an den Server weiterleiten.
error-bad_token = Der Server hat diesen Browser nicht angenommen. Lösche die Daten dieser Website und versuch es noch mal.
error-bad_room_id = Eine Raum-ID hat sechs Buchstaben und Ziffern.
error-name_too_long = Dieser Name ist zu lang.
error-no_such_seat = Diesen Platz gibt es in diesem Raum nicht.
error-relaxed_with_clock = Ein Spiel mit „Jederzeit“ hat keine Uhr.
error-not_a_whole_game = Diese Reihen ergeben mit diesem Code kein fertiges Spiel.
error-bad_link_code = Ein Koppelschlüssel hat zehn Buchstaben und Ziffern.
error-push_service_unknown = Dieser Server kann diesem Browser keine Mitteilungen senden.
error-day_not_begun = Dieser Tag hat noch nirgends begonnen.
error-daily_played = Den Code dieses Tages hast du schon gespielt.
error-bad_club_id = Eine Club-ID hat acht Buchstaben und Ziffern.
error-no_such_club = Diesen Club gibt es nicht. Vielleicht ist er abgelaufen.
error-no_such_member = Dieses Mitglied gibt es im Club nicht.
error-no_such_result = Dieses Ergebnis gibt es im Club nicht.
error-club_full = Dieser Club ist voll.
error-club_locked = Die Clubleitung hat diesen Club gesperrt.
error-too_many_clubs = Du kannst in höchstens 20 Clubs sein. Verlasse erst einen.
error-not_a_member = Das können nur Mitglieder dieses Clubs.
error-not_a_leader = Das kann nur die Clubleitung.
error-removed_from_club = Die Clubleitung hat dich aus diesem Club entfernt.
error-removes_oneself = Du kannst dich nicht selbst entfernen. Verlasse stattdessen den Club.
error-leads_already = Du leitest diesen Club. Öffne den Link auf dem neuen Gerät des Mitglieds.
error-no_such_device = Das ist keines deiner Geräte.
error-wrong_recovery_code = Dieser Notfallschlüssel ist falsch oder durch einen neueren ersetzt.
error-too_many_devices = Das wären zu viele Geräte. Entferne erst eines.
error-device_removed = Dieses Gerät wurde aus deinen Geräten entfernt.
error-too_many_uploads = Dein Netzwerk hat viele Spiele gesendet. Der Rest muss warten.
error-history_full = Dieser Server kann gerade keine weiteren Spiele speichern.
error-no_such_room = Diesen Raum gibt es nicht. Vielleicht ist er abgelaufen.
error-place_removed = Der Betreiber dieses Servers hat es entfernt.
removed-title = Dieses Spiel wurde entfernt
error-no_such_route = Unter dieser Adresse gibt es nichts.
error-is_party = Diese ID gehört zu einem Turnier oder einer Challenge, nicht zu einem Raum.
error-code_for_each_round = Gib für jede Runde einen Code an.
error-host_knows_code = Spielt die Spielleitung mit, kann sie die Codes nicht wählen.
error-no_such_board = Diese Person hat für diese Runde kein Brett.
error-code_hidden = Die Bretter dieser Runde bleiben so lange verdeckt wie ihr Code.
error-host_stays = Die Spielleitung kann nicht entfernt werden.
error-no_such_player = Diese Person gibt es in diesem Turnier nicht.
error-link_gone = Dieser Schlüssel ist falsch, verbraucht oder abgelaufen.
error-seats_taken = Alle Plätze sind besetzt. Du kannst zuschauen.
error-game_in_progress = Gerade läuft ein Spiel. Danach kannst du einen Platz nehmen.
error-too_many_players = Dieser Modus hat nicht genug Plätze für alle. Gib erst einen Platz frei.
error-too_many_spectators = In diesem Raum kann niemand mehr zuschauen. Versuch es später noch mal.
error-party_full = Dieses Turnier ist voll. Du kannst zuschauen.
error-party_locked = Die Spielleitung hat dieses Turnier gesperrt. Du kannst zuschauen.
error-party_over = Dieses Turnier ist vorbei. Du kannst die Ergebnisse ansehen.
error-link_busy = Ein anderes Gerät hat diesen Schlüssel schon benutzt. Erstelle einen neuen.
error-not_in_room = Du bist nicht mehr in diesem Raum. Lade die Seite neu.
error-not_the_host = Das kann nur die Spielleitung.
error-no_peeking = Im Duell und im Rennen wird nicht gespickt.
error-not_in_daily = Der Tagescode lässt sich weder ändern noch wiederholen.
error-own_claim = Gegen dich selbst kannst du nichts beanspruchen.
error-offer_gone = Dieser Link ist ungültig oder durch einen neueren ersetzt.
error-offer_used = Dieser Link wurde schon benutzt. Er gilt nur einmal.
error-offer_expired = Dieser Link ist abgelaufen. Erstelle dort, wo du gespielt hast, einen neuen.
error-already_seated = Dieser Browser hat schon einen anderen Platz im Raum.
error-removed_from_party = Die Spielleitung hat dich entfernt. Du kannst zuschauen.
error-not_in_challenge = Eine Challenge wird nur einmal gespielt. Erstelle eine neue.
error-other_origin = Das dürfen nur die eigenen Seiten dieses Servers anfragen.
error-claim_too_early = Die Person ist zurück, es gibt also nichts zu beanspruchen.
error-link_alone = Das andere Gerät ist nicht verbunden.
error-not_started = Das Spiel hat noch nicht begonnen.
error-already_started = Zu spät: Das Spiel hat begonnen.
error-settings_locked = Die anderen haben lange genug gewartet. Spielt erst mit diesen Einstellungen.
error-settings_changed = Die Spielleitung hat das Spiel gerade geändert. Sieh es dir erst noch mal an.
error-starts_by_itself = Dieses Spiel startet von selbst, sobald alle Plätze besetzt sind.
error-too_few_players = Für ein Rennen müsst ihr mindestens zu zweit sein.
error-contradiction = Kein Code passt zu all diesen Hinweisen.
error-too_many_commands = Das war zu schnell. Warte kurz und versuch es noch mal.
error-too_many_reactions = Das sind viele Reaktionen. Warte kurz.
error-too_many_connections = Aus deinem Netzwerk kommen zu viele Verbindungen. Schließe ein paar Tabs.
error-too_many_new_rooms = Dein Netzwerk hat viele Räume erstellt. Versuch es in einer Minute noch mal.
error-too_many_links = Aus deinem Netzwerk wurden zu viele Geräte gekoppelt. Versuch es in einer Minute noch mal.
error-too_many_failed_joins = Zu viele falsche IDs. Warte kurz.
error-solver_busy = Der Solver ist beschäftigt. Versuch es gleich noch mal.
error-server_full = Dieser Server ist voll. Versuch es später noch mal.
error-store_unavailable = Der Server erreicht seine Räume gerade nicht. Versuch es gleich noch mal.
error-room_damaged = Das gespeicherte Spiel dieses Raums ist beschädigt. Erstelle einen neuen Raum.
error-room_too_new = Dieser Raum stammt aus einem neueren Pegbreak. Der Server braucht ein Update.
error-server_error = Auf dem Server ist etwas schiefgegangen. Versuch es noch mal.

## Setting a room up, finding one and waiting in it

create-mode-classic-hint = Eine Person versteckt einen Code, die andere knackt ihn. Dann wird getauscht.
create-mode-solo-hint = Eine Person knackt den Code des Computers.
create-mode-duel-hint = Beide verstecken einen Code und knacken gleichzeitig. Wer weniger Reihen braucht, gewinnt.
create-mode-race-hint = Bis zu 8 knacken denselben Code. Wer die wenigsten Reihen braucht, gewinnt.

configure-changed = Die Spielleitung hat das Spiel geändert: { $settings }
configure-codeCleared = Die Einstellungen wurden geändert und dein Code gelöscht. Leg einen neuen fest.
configure-askAgain = Die Spielleitung hat das nächste Spiel geändert. Drücke noch mal „Neues Spiel“, um zuzustimmen.
listing-watch = Ansehen

## Parties and challenges

crowd-party-welcome = Mach beim Turnier mit
crowd-party-about =
    { $count ->
        [one] Alle knacken denselben Code. Weniger Reihen bringen mehr Punkte.
       *[other] Alle knacken dieselben { $count } Codes. Weniger Reihen bringen mehr Punkte.
    }

party-locked = Gesperrt: Niemand kann mehr beitreten
party-full = Es ist voll, aber du kannst zuschauen.
party-over = Dieses Spiel ist vorbei.

party-removed-title = Du bist nicht mehr dabei
party-removed = Die Spielleitung hat dich entfernt.

crowd-challenge-welcome =
    { $count ->
        [one] Knackst du diesen Code?
       *[other] Knackst du diese { $count } Codes?
    }
challenge-by = { $name } fordert dich heraus

crowd-challenge-about = Ein Anlauf, in deinem Tempo. Weniger Reihen bringen mehr Punkte.
homework-closes = Offen bis { $date }.
party-hiddenNames = Nur die Spielleitung sieht deinen Namen. Andere sehen einen Spitznamen.

## Rooms

room-refused = Dieser Raum lässt sich nicht öffnen

noRoom-title = Raum nicht gefunden
noRoom-text = Vielleicht ist die ID vertippt oder der Raum abgelaufen.
noRoom-create = Neuen Raum erstellen

welcome-title = Du bist zum Spielen eingeladen
welcome-named = { $name } lädt dich zum Spielen ein
welcome-moving = Hier als { $name } weiterspielen
terms-youMake = Du legst den Code fest
terms-makes = { $name } legt den Code fest

welcome-example = Jeder Versuch bekommt Hinweise: einen Kreis pro Stift an der richtigen Stelle, eine Raute pro Stift an der falschen. Welche Stifte es sind, verraten sie nicht.
welcome-play = Spielen
welcome-full = Die Plätze sind besetzt, aber du kannst zuschauen.
welcome-underWay = Gerade läuft ein Spiel. Du kannst zuschauen und beim nächsten mitspielen.

link-connecting = Raum wird betreten …
link-unreachable = Der Server ist nicht erreichbar. Wir bleiben dran …
link-lost = Neu verbinden …
transfer-arrived = Dein Platz ist jetzt auf diesem Gerät.

event-joined = { $name } ist dabei.
event-left = { $name } ist gegangen.
event-freed = Der Platz von { $name } wurde freigegeben.
event-claimed = { $name } war zu lange weg und hat den Platz verloren.

lost-freed = Die Spielleitung hat deinen Platz freigegeben.
lost-claimed = Du warst zu lange weg, darum wurde dein Platz freigegeben.
lost-moved = Dein Platz ist auf ein anderes Gerät umgezogen.

## Settings

settings-language = Sprache
settings-language-machine = maschinell übersetzt
settings-name = Dein Name
settings-name-placeholder = Optional
name-refused-offensive = Dieser Name ist hier nicht erlaubt, darum sehen andere den Standardnamen.
name-refused-offensive_title = Dieser Titel ist hier nicht erlaubt und wurde weggelassen.
welcome-nickname = Hier haben alle einen Spitznamen, du brauchst also keinen Namen.
name-refused-reserved = Dieser Name könnte verwechselt werden, darum sehen andere den Standardnamen.

## About. Each line of a text is a paragraph.

about-tracking = Kein Konto, kein Tracking
about-tracking-text =
    Keine Werbung, keine Nutzungsanalyse, nichts von anderen Websites. Wir fragen nach keiner E-Mail-Adresse, und ein Name ist freiwillig.
    Dein Browser speichert deine Einstellungen, deine Spiele und einen zufälligen Schlüssel, der für dich steht. Ein Cookie enthält 400 Tage lang eine Kopie des Schlüssels.
    Die Adresse deines Netzwerks dient dazu, Missbrauch zu begrenzen, und wird nicht gespeichert.
about-seen = Wer was sehen kann
about-seen-text =
    Wer den Link oder die ID eines Raums oder Turniers hat, sieht die Namen und Spiele darin. Suchmaschinen werden gebeten, draußen zu bleiben. Der Link eines Replays enthält keine Namen.
    Fremde, in einem öffentlichen Raum oder einem zugelosten Duell, sehen nur Spitznamen.
    Die Mitglieder eines Clubs sehen deinen Namen, deine Tagescode-Bretter und Turnierpunkte, die Clubleitung auch deine Patzer. Außenstehende sehen Titel und Größe des Clubs.
    Andere, die hier spielen, können deinen Verlauf nicht sehen. Wer diesen Server betreibt, kann alles sehen, was er speichert.
about-kept = Was der Server speichert
about-kept-text =
    Namen und Züge in einem Raum: 7 Tage ab der letzten Änderung, bei Spielen über mehrere Tage 30. Einen Tag, wenn in einem Raum für „Jetzt“ kein Spiel begonnen hat.
    Namen und Züge in einem Turnier: 7 Tage ab der letzten Änderung. In einer Challenge: bis zu 30 Tage, solange sie offen ist, und mindestens 7 danach. Endergebnisse bleiben mit Namen im Verlauf der Spielleitung.
    In einem Club: deinen Namen, deine Reaktionen und Tagescode-Bretter 400 Tage, Punkte und Patzer drei Jahre. Wenn du gehst, sind sie bis zu deiner Rückkehr verborgen. Ein Club endet 400 Tage nach seinem letzten Ergebnis.
    Deine letzten 10.000 Spiele, mit den Namen der Gegenseite und der Zeitzone jedes Tagescodes, dazu deinen Namen, deine Einstellungen und deinen Fortschritt: 400 Tage ab deinem letzten Besuch. Tagescode-Statistik ohne Namen: 30 Tage.
    Wenn du Geräte koppelst oder einen Notfallschlüssel erstellst: Art und letzten Besuch jedes Browsers, 460 Tage lang. Schlüssel werden nur als digitaler Fingerabdruck gespeichert.
    Wenn du Mitteilungen einschaltest: die Adresse deines Browsers dafür, Sprache und Zeitzone, 60 Tage ab deinem letzten Besuch. Sie laufen verschlüsselt über den Dienst deines Browserherstellers.
about-forget = Vergessen werden
about-forget-text =
    „Vergiss mich“ löscht deinen Verlauf, deine Mitteilungen und Clubergebnisse und entfernt deinen Namen aus Räumen und Turnieren. Unter „Deine Geräte“ kannst du auch die eigenen Spiele eines Geräts vom Server fernhalten.
    Wer gegen dich gespielt oder das Spiel geleitet hat, behält die eigenen Spiele, mit dem Namen, der damals zu sehen war.
about-contact = Kontakt
about-contact-text = Um einen Raum oder ein Turnier zu melden, schick den Link an den Betreiber dieses Servers.
about-contact-none = Es wurde keine Adresse angegeben. Frag die Person, die dich hergeschickt hat.

## Alerts

alerts-offer-move = Mitteilung, wenn du am Zug bist?
alerts-offer-waiting = Mitteilung, wenn jemand beitritt?
alerts-offer-challenge = Mitteilung, wenn jemand fertig ist?
alerts-offer-daily = Mitteilung bei jedem neuen Code?
alerts-offer-clubs = Abends eine Mitteilung, wenn nur andere gespielt haben?
alerts-accept = Ja, gern
alerts-accepted = Mitteilungen sind an. Ausschalten geht in den Einstellungen.
alerts-failed = Mitteilungen ließen sich nicht einrichten. Versuch es noch mal.
alerts-cannot-insecure = Mitteilungen brauchen eine Website mit https.
alerts-cannot-install = Für Mitteilungen tippe auf „Teilen“, dann „Zum Home-Bildschirm“, und spiele von dort.
alerts-cannot-unsupported = In diesem Browser oder privaten Fenster gibt es keine Mitteilungen.
alerts-cannot-blocked = Mitteilungen sind in den Einstellungen dieser Website blockiert.
alerts-switch = Mitteilungen zu Spielen
alerts-switch-hint = Für deinen Zug, einen Beitritt oder ein Ergebnis, während du weg bist.
alerts-switch-daily = Morgens Mitteilung zum Tagescode
alerts-switch-clubs = Abends Mitteilung von Clubs

## Clubs

club-yours = Deine Clubs
club-members =
    { $count ->
        [one] { $count } Mitglied
       *[other] { $count } Mitglieder
    }
club-untitled = Ein Club
club-move-gone = Dieser private Link ist verbraucht oder abgelaufen. Bitte die Clubleitung um einen neuen.
club-alone = Bisher nur du
club-played =
    { $played ->
        [one] { $played } von { $members } hat gespielt
       *[other] { $played } von { $members } haben gespielt
    }
club-missing = Club nicht gefunden
club-missing-text = Prüfe den Link oder die ID. Ein Club endet nach 400 Tagen ohne Spiel.
club-about = Knackt den Tagescode und vergleicht euch.
club-seen = Mitglieder sehen deinen Namen, deine Tagescode-Bretter und Turnierpunkte, die Clubleitung auch deine Patzer. Deine anderen Spiele bleiben privat.
club-start-untitled = Gib dem Club einen Titel.
club-title-placeholder = Familie, Mathe 7b …
club-join = Club beitreten
club-move = Bist du { $name }?
club-move-text = Die Mitgliedschaft zieht samt Ergebnissen vom alten Gerät hierher. Hast du in diesem Club schon Ergebnisse, kommen sie dazu.
club-move-action = Weiter als { $name }
club-addName = Name angeben
club-invite-first = Lade jetzt die anderen ein
club-invite-code = Club-ID
club-invite-link = Link zum Club
club-invite-message = Mach mit bei { $title } auf Pegbreak
club-invite-hint = Wer diesen Link hat, kann beitreten, bis der Club gesperrt wird.
club-invite-locked = Der Club ist gesperrt.
club-today = Heute
club-yesterday = Gestern
step-earlier =
    { $unit ->
        [day] Tag davor
        [week] Woche davor
       *[month] Monat davor
    }
step-later =
    { $unit ->
        [day] Tag danach
        [week] Woche danach
       *[month] Monat danach
    }
club-practise = Zum Üben spielen
club-awaited = Noch nicht gespielt: { $names }
club-others =
    { $count ->
        [one] { $count } weitere Person
       *[other] { $count } weitere
    }
club-boardsLater = Die Bretter siehst du, sobald du fertig bist.
club-spoiler = Dieses Brett verrät den Code.
club-spoiler-show = Trotzdem zeigen
club-reaction = { $reaction }: { $count }
club-over = Zeitraum
club-unit-week = Woche
club-unit-month = Monat
club-unit-all = Gesamt
club-current-week = Diese Woche
club-current-month = Dieser Monat
club-since = Seit { $day }
club-winner-last =
    { $count ->
        [one] Sieg letzte Woche
       *[other] Geteilter Sieg letzte Woche
    }
club-winner-then =
    { $count ->
        [one] Sieg
       *[other] Geteilter Sieg
    }
club-ahead-last = Letzte Woche vorn. Der Sonntag ist noch spielbar
club-ahead-then = In Führung. Der letzte Tag ist noch spielbar
club-column-mean = Schnitt
club-column-sum = Summe
club-column-played = Spiele
club-column-slips = Patzer
club-scoring = Punkte sind die übrigen Reihen plus eins.
club-hidden = Nur die Clubleitung sieht die ganze Tabelle.
club-shareWeek = Woche teilen
club-parties = Turniere und Challenges
club-startParty = Turnier starten
club-setHomework = Hausaufgabe geben
club-party-lobby = Beginnt gleich
club-party-on = Läuft
club-party-closes = Bis { $day }
club-party-open = Öffnen
club-party-for = Für { $title }. Mitglieder sind mit einmal Tippen dabei, und der Club behält die Ergebnisse.
club-manage = Mitglieder und Einstellungen
club-lock = Club sperren
club-lock-hint = Niemand tritt bei, und nur die Clubleitung ändert Namen.
club-hide = Tabelle verbergen
club-hide-hint = Mitglieder sehen nur ihre eigenen Ergebnisse.
club-name = Dein Name in diesem Club
club-name-fixed = Nur die Clubleitung kann ihn ändern.
club-leave = Club verlassen
club-leave-text = Deine Ergebnisse sind verborgen, bis du wieder beitrittst.
club-leave-locked = Deine Ergebnisse werden verborgen. Solange der Club gesperrt ist, kannst du nicht zurück.
club-leave-leader = Wer am längsten dabei ist, übernimmt die Clubleitung.
club-find-none = So heißt hier niemand.
club-leader = Clubleitung
club-joined = Dabei seit { $day }
club-lead = In die Clubleitung
club-lead-text = { $name } kann dann wie du den Bericht lesen und jedes Mitglied entfernen.
club-remove = Aus dem Club entfernen
club-handOver = Auf neues Gerät umziehen
club-handOver-text = { $name } öffnet das auf dem neuen Gerät und behält alle Ergebnisse.
club-handOver-hint = Für niemanden sonst. Der Link gilt einmal, eine Woche lang, und ersetzt den vorigen.
club-report = Bericht
club-report-title = Bericht: { $title }
club-report-from = Von
club-report-to = Bis
club-report-unsound = Wähle zwei Tage, den früheren zuerst.
club-report-empty = An diesen Tagen wurde nicht gespielt.
club-report-hint = Punkte, und in Gelb Patzer: Reihen, die frühere Hinweise schon ausgeschlossen hatten.
club-csv-points = { $title } { $day }: Punkte
club-csv-slips = { $title } { $day }: Patzer

## Duels and races

contest-setFor = Leg einen Code für { $name } fest
contest-setting = Die Codes werden festgelegt
contest-guessing = Knacke den Code
contest-toBeat = { $tip } · Bestwert: Reihe { $rows }
contest-ahead = { $name } liegt vorn
contest-best = Beste Reihe: { $count } von { $pegs } am Platz
contest-watching =
    { $count ->
        [1] { $name } rät noch
       *[other] { $count } raten noch
    }
contest-waiting =
    { $count ->
        [1] Warten auf { $name }
       *[other] Warten auf { $count } Personen
    }
contest-winner = Sieg
contest-otherBoard = Das andere Brett
contest-boardOf = Brett von { $name }
contest-standings = Rangliste
contest-pick = Wähle eine Person, um ihr Brett zu sehen.
contest-pegsHidden = Die Stifte bleiben bis zum Ende des Rennens verdeckt.
contest-others = Neues von den anderen Brettern
contest-news = { $name }. { $news }
contest-decided = { $name } ist nicht mehr einzuholen. Spiel zum Spaß zu Ende oder hör auf.
contest-deserted = { $name } ist gegangen. Knacke den Code, um zu gewinnen, oder hör hier auf.
contest-stop = Aufhören
contest-sittingOut = Du warst weg, als dieses Spiel begann. Beim nächsten bist du dabei.
contest-nextOne = Beim nächsten dabei

progress-setting = Legt einen Code fest
progress-solved =
    { $count ->
        [one] In { $count } Reihe geknackt
       *[other] In { $count } Reihen geknackt
    }
progress-out_of_rows = Keine Reihe mehr
progress-out_of_time = Zeit um
progress-resigned = Aufgegeben
progress-left = Gegangen
progress-absent = Zu lange weg
progress-unopposed = Gegenüber ausgestiegen

winner-mine = Du gewinnst
winner-theirs = { $name } gewinnt
winner-draw = Unentschieden

why-fewest_rows = Weniger Reihen: { $count } gegen { $other }
why-least_time = Gleich viele Reihen, aber schneller: { $time } gegen { $other }
why-only_solver =
    { $count ->
        [one] In { $count } Reihe geknackt, sonst hat es niemand geschafft
       *[other] In { $count } Reihen geknackt, sonst hat es niemand geschafft
    }
why-level_rows = Gleich viele Reihen
why-level_rows_and_time = Gleich viele Reihen und gleich schnell
why-nobody_solved = Niemand hat den Code geknackt
why-solvers_left = Niemand, der geblieben ist, hat den Code geknackt
why-walkover = Die Gegenseite hat aufgegeben, ohne einen Code festzulegen
why-only_stayer =
    { $count ->
        [one] In { $count } Reihe geknackt. Wer es sonst geschafft hat, ist gegangen
       *[other] In { $count } Reihen geknackt. Wer es sonst geschafft hat, ist gegangen
    }

clock-name = Restzeit
clock-unknown = Unbekannt, bis der Server antwortet
clock-low = Die Zeit wird knapp.

## The daily code

daily-about = Ein Code für alle, ein Anlauf pro Tag. Kein Spicken, keine Tipps.
daily-offline = Dieser Code öffnet sich, sobald du online bist.
daily-noStreak = Knacke einen Tagescode und starte eine Serie.
daily-next = Nächster Code um { $time }
daily-concealed = Die Stifte bleiben verdeckt, bis dieser Tag überall zu Ende ist.
daily-ready = Ein neuer Code ist da
daily-play = Spielen
daily-playToday = Heutigen Code spielen
daily-nextOn = Nächster Code am { $day }
daily-unfinished =
    { $when ->
        [yesterday] Der Code von gestern ist noch offen.
       *[earlier] Der Code vom { $day } ist noch offen.
    }
daily-stillCounts =
    { $when ->
        [yesterday] Der Code von gestern zählt noch für deine Serie.
       *[earlier] Der Code vom { $day } zählt noch für deine Serie.
    }
daily-archive = Frühere Codes
daily-archiveText = Ein Spiel pro Code. Es zählt für deine Serie, wenn du fertig bist, bevor sein Tag überall vorbei ist.
daily-late = Vergangene Tage zählen für keine Serie.
daily-resign = Deine Serie endet, ohne zweiten Anlauf.
daily-notYet = Er öffnet sich am { $day }, sobald der Tag bei dir beginnt.
daily-wasSolved = Diesen Code hast du geknackt.
daily-wasFailed = Deinen Anlauf hattest du schon.
daily-compare =
    { $count ->
        [one] Vor dir war noch niemand fertig
       *[other] So viele Reihen brauchten { $count } Personen
    }

## Exported files

file-text = Eine Datei enthält deine Spiele, deinen Fortschritt und deine Einstellungen, aber keine Plätze. Ein Import fügt nur hinzu.
file-export = Export
file-import = Import
file-added =
    { $count ->
        [0] Importiert.
        [one] Importiert, { $count } Spiel ist neu.
       *[other] Importiert, { $count } Spiele sind neu.
    }
file-added-nothing = In dieser Datei ist nichts Neues.
file-unchanged = Es wurde nichts geändert.
file-problem-other = Diese Datei ist kein Export aus Pegbreak
file-problem-broken = Diese Datei ist unvollständig oder wurde bearbeitet
file-problem-newer = Diese Datei stammt aus einer neueren Version, lade also die Seite neu
file-problem-game = Spiel { $number } in dieser Datei ist beschädigt
file-problem-record = Rekord { $number } in dieser Datei ist beschädigt
file-problem-large = Diese Datei ist zu groß: Die Grenze liegt bei { $most } MB
file-problem-storage = Der Speicher dieses Browsers ist voll oder blockiert

## Games that last, and finding a stranger

meanwhile-text = Während du weg warst: { $news }.
meanwhile-joined = { $name } ist beigetreten
meanwhile-left = Ein Platz ist frei geworden
meanwhile-code = { $name } hat einen Code festgelegt
meanwhile-rows =
    { $count ->
        [one] { $name } hat { $count } Reihe gespielt
       *[other] { $name } hat { $count } Reihen gespielt
    }

nextUp-text = Auch hier dein Zug: { $name }
nextUp-several = Auch hier dein Zug: { $name } und { $count } mehr
nextUp-action = Zum Spiel

pairing-looking = Suche nach einem Gegenüber
pairing-about = Ein Duell mit der nächsten Person, die sucht. Ihr versteckt je einen Code und habt fünf Minuten, um den anderen zu knacken. Ihr bekommt beide einen Spitznamen.
pairing-nobody = Gerade sucht sonst niemand. Du kannst weiter warten oder gegen den Computer spielen.
pairing-meanwhile = Beim Warten spielen
pairing-computer = Gegen den Computer
pairing-stop = Suche beenden
pairing-found = { $name } will spielen
pairing-found-text = Du hast knapp eine Minute, um deinen Code festzulegen. Das Spiel auf diesem Gerät ist gespeichert.
pairing-go = Zum Duell
pairing-decline = Duell verlassen
pairing-noCode = { $name } hat keinen Code festgelegt.
pairing-missed = Jemand war da und hat vergeblich auf dich gewartet.
pairing-left = Dein Gegenüber ist gegangen.
pairing-over = Ein neues Gegenüber?
pairing-again = Jemand Neues suchen

## Help

help-goal = Der Codierer versteckt einen Code hinter der Blende. Der Codeknacker will ihn Reihe für Reihe knacken und bekommt für jede Reihe Hinweise.
help-goal-digits = Der Code ist eine Reihe verschiedener Ziffern von 0 bis 9, genau wie jeder Versuch. Jeder Versuch bringt Bullen und Kühe.
help-strict = Die strenge Regel: Jeder Versuch muss zu allen bisherigen Hinweisen passen. Passt deiner nicht, siehst du, welche Reihe ihn ausschließt, und darfst ohne Nachteil noch mal.
help-classicClues = Klassisch
help-exact-classic = Jeder schwarze Kreis: Ein Stift hat die richtige Farbe an der richtigen Stelle
help-exact-classic-digits = Jeder schwarze Kreis ist ein Bulle: eine richtige Ziffer an der richtigen Stelle
help-misplaced-classic = Jede weiße Raute: Ein Stift hat eine richtige Farbe an der falschen Stelle
help-misplaced-classic-digits = Jede weiße Raute ist eine Kuh: eine richtige Ziffer an der falschen Stelle
help-neither-classic = Keine Hinweise: Keine Farbe der Reihe ist im Code
help-neither-classic-digits = Keine Hinweise: Keine Ziffer der Reihe ist im Code
help-exact-per_peg = Jeder violette Kreis: Ein Stift hat die richtige Farbe an der richtigen Stelle
help-misplaced-per_peg = Jede schwarze Raute: Ein Stift hat eine richtige Farbe an der falschen Stelle
help-neither-per_peg = Jeder weiße Strich: Ein Stift hat eine Farbe, die nicht im Code ist
help-repeats-classic = Jeder Stift des Codes zählt für höchstens einen geratenen Stift.
help-repeats-per_peg = Jeder geratene Stift, dessen Farbe im Code ist, bringt einen Hinweis.
help-codeIs = Der Code ist { $pegs }
help-guessIs = Der Versuch ist { $pegs }
help-example-plain-classic = Die 1 steckt richtig, und die 3 gehört woandershin.
help-example-plain-per_peg = Die 1 steckt richtig, die 3 gehört woandershin, und 5 und 6 sind nicht im Code.
help-example-repeated-classic = Der Code hat einmal 1 und einmal 2, also bringen die überzählige 1 und 2 nichts.
help-example-repeated-per_peg = Eine 1 steckt richtig. Die anderen drei Stifte haben alle Farben aus dem Code, also bringt jeder einen schwarzen Hinweis.
help-example-bull = Die 1 ist ein Bulle, und die 3 ist eine Kuh.
help-example-cows = Die 4, die 2 und die 1 sind Kühe, und die 0 ist nicht im Code.
help-order = Hinweise sagen, wie viele, aber nie, welche. Das herauszufinden ist das Spiel.
help-controls = Tippe Farben an, um die Reihe zu füllen, dann „Prüfen“. Mit Tastatur gibst du die Zahlen ein und drückst Enter.
help-controls-digits = Tippe Ziffern an oder gib sie ein, dann drücke „Prüfen“ oder Enter.
help-controls-sticky = Tippe auf eine Farbe, dann auf jedes Loch dafür, dann auf „Prüfen“. Mit Tastatur gibst du die Zahlen ein und drückst Enter.
help-controls-sticky-digits = Tippe auf eine Ziffer und dann auf ihr Loch, oder gib sie einfach ein. Dann drücke „Prüfen“ oder Enter.
help-points = Zu zweit bekommt der Codierer einen Punkt pro gespielter Reihe, oder alle Reihen plus eins, wenn der Code hält. Dann werden die Rollen getauscht.
help-done = Alles klar

gesture-drag-name = Ziehen
gesture-drag = Zieh einen beliebigen Stift in die Reihe. Zur Seite ziehen tauscht, herausziehen löscht.
gesture-hold-name = Halten
gesture-hold = Bei einem Stift sicher? Halte ihn, um ihn in allen weiteren Reihen zu pinnen. Antippen hebt das auf.
gesture-tap-name = Tippen
gesture-tap = Tippe auf einen Stift, um ihn zu ersetzen, zu löschen, zu bewegen oder zu pinnen.
gesture-tap-sticky = Ein Stift bleibt in der Hand, bis du ihn wieder antippst, und ersetzt jeden, auf den du tippst. Mit leerer Hand tippst du einen an, um ihn zu löschen, zu bewegen oder zu pinnen.
gesture-keys = Zeigt während eines Spiels alle Tasten.
gesture-notes = Markiere, was ausgeschlossen oder sicher ist, für den ganzen Code oder ein Loch. Das siehst nur du.

keys-title = Tastatur
keys-place = Stift setzen und weiterrücken
keys-gap = Lücke setzen
keys-move = Loch wählen
keys-remove-key = Rücktaste
keys-remove = Stift löschen
keys-confirm-key = Enter
keys-confirm = Reihe oder Code bestätigen
keys-pin = Stift pinnen oder Pin aufheben
keys-menu-key = Leertaste
keys-menu = Stift zum Löschen, Bewegen oder Pinnen wählen oder einen bewegten Stift absetzen
keys-cancel-key = Esc
keys-cancel = Ablegen, was du hältst
keys-copy = Letzte Reihe kopieren oder Zufallscode ziehen
keys-notes = Notizen an oder aus: Pfeile wählen ein Loch, Zahlen markieren

## History

history-games = Spiele
history-statistics = Statistik
history-none = Noch keine Spiele
history-noneText = Beendete Spiele landen hier, zum Ansehen und Verschicken.
history-gone = Dieses Spiel ist nicht auf diesem Gerät.
history-kind = Spielart
history-anyKind = Alle Arten
history-anyRules = Alle Regeln
history-kind-alone = Allein
history-kind-shared = An einem Gerät
history-kind-room = Raum
history-count =
    { $count ->
        [one] { $count } Spiel
       *[other] { $count } Spiele
    }
history-more = Mehr zeigen
history-late = nachgespielt
history-ladder = Leiter, Stufe { $number }
history-against = Gegen { $name }
history-pair = { $player } und { $opponent }
history-computer = Computer ({ $strength })
history-outcome-won = Gewonnen
history-outcome-lost = Verloren
history-outcome-draw = Unentschieden
history-ending-out_of_rows = Keine Reihe mehr
history-ending-out_of_time = Zeit um
history-ending-unseen = Endete, als du weg warst
history-ending-resigned = Du hast aufgegeben
history-ending-left = Du bist gegangen
history-ending-absent = Du warst zu lange weg
history-ending-other = Die Gegenseite hat aufgehört
history-ending-fell =
    { $count ->
        [one] Dein Code fiel in { $count } Reihe
       *[other] Dein Code fiel in { $count } Reihen
    }
history-ending-held = Dein Code hat gehalten
history-reason-least_time = Die Zeit hat entschieden
history-reason-walkover = Kampflos
history-reason-solvers_left = Wer ihn sonst geknackt hat, war gegangen
history-deleteOne = Spiel vom { $date } löschen
history-deleteThese = Diese löschen
history-delete-title =
    { $count ->
        [one] { $count } Spiel löschen?
       *[other] { $count } Spiele löschen?
    }
history-delete-text = Sie verschwinden von all deinen Geräten und aus der Statistik. Rekorde und Serie bleiben.
history-deleted =
    { $count ->
        [one] Spiel gelöscht.
       *[other] { $count } Spiele gelöscht.
    }
history-notKept = Der Speicher ist voll oder blockiert, darum wird dein Verlauf nicht gespeichert.

keeping-told = Deine Spiele werden auf diesem Server gespeichert. Siehe „Deine Geräte“.
keeping-unknown = Deine Spiele werden hier und auf dem Server gespeichert.
keeping-kept = Alle deine Spiele sind hier und auf dem Server.
keeping-partly = Einige Spiele sind nur in diesem Browser. Löschst du seine Daten, sind sie weg.
keeping-here =
    { $count ->
        [0] Deine letzten Änderungen sind vorerst vielleicht nur auf diesem Gerät.
        [one] Vorerst ist { $count } Spiel nur auf diesem Gerät.
       *[other] Vorerst sind { $count } Spiele nur auf diesem Gerät.
    }
keeping-refused-history_full = Der Server ist voll
keeping-refused-too_many_uploads = Dein Netzwerk hat dem Server zu viel gesendet
keeping-refused-other = Der Server hat nicht alles angenommen
keeping-deviceOnly = Spiele dieses Geräts nur hier speichern
keeping-deviceOnly-hint = Neue Rätsel und Offline-Spiele kommen nicht auf den Server. Spiele, die über ihn laufen, speichert er weiterhin.
keeping-earlier-title = Frühere Spiele auch auf dem Server speichern?
keeping-earlier-text = Dann bleiben sie auch ohne diesen Browser erhalten, samt Rekorden und Serie.
keeping-earlier-yes = Ja
keeping-earlier-no = Nein, nur hier

stats-breaking = Codes knacken
stats-mean = Dein Schnitt
stats-solver = Schnitt des Solvers
stats-trend =
    { $count ->
        [one] Trend: Reihen pro Spiel
       *[other] Trend: Reihen im Schnitt von je { $count } Spielen
    }
stats-helped = Mit Spicken oder Tipps, nur als Spiele gezählt: { $count }
stats-streak = Aktuelle Serie
stats-bestStreak = Beste Serie
code-solved = Geknackt
code-failed = Nicht geknackt
code-open = Nicht gespielt
code-late = Später geknackt
stats-opponents = Gespielt gegen
stats-opponentsText = Dein Stand steht vorn. Duelle und Rennen bringen Siege, abwechselnde Spiele Punkte.
stats-met =
    { $count ->
        [one] { $count } Spiel, am { $date }
       *[other] { $count } Spiele, zuletzt am { $date }
    }
stats-score = { $ours } : { $theirs }
stats-wins = Siege
stats-points = Punkte

## The guided game and puzzles

learn-title = Spielen lernen
learn-step = Schritt { $step } von { $steps }
learn-skip = Auslassen
learn-ladder = Auf die Leiter
learn-play = Ein echtes Spiel
learn-answers = Antworten
learn-place-title = Dein erster Versuch
learn-place = Hinter der Blende steckt ein Code aus vier Stiften. Tippe diese Farben nacheinander an, dann „Prüfen“.
learn-place-sticky = Hinter der Blende steckt ein Code aus vier Stiften. Baue diese Reihe: Tippe auf eine Farbe, dann auf jedes Loch dafür. Dann „Prüfen“.
learn-none-title = Lies die Hinweise
learn-none = Keine Hinweise, also ist keine dieser Farben im Code. Probiere jetzt diese Reihe.
learn-black-title = Ein schwarzer Hinweis
learn-black = Ein schwarzer Hinweis heißt: Ein Stift hat die richtige Farbe an der richtigen Stelle. Welcher Stift war es?
learn-position-title = Hinweise zählen nur
learn-position = Ja, und das musstest du herausfinden: Hinweise sagen, wie viele Stifte, aber nie, welche. Bewege jetzt { $red }.
learn-white-title = Ein weißer Hinweis
learn-white = Ein weißer Hinweis heißt: Ein Stift hat eine richtige Farbe an der falschen Stelle. Farben können mehrmals vorkommen, also probiere drei.
learn-repeats-title = Farben gibt’s auch mehrfach
learn-repeats = Dreimal { $red } hat zwei Hinweise gebracht. Wie viele davon hat der Code?
learn-notes-title = Mach Notizen
learn-notes = Ja: Jeder Stift des Codes gibt höchstens einen Hinweis. Schalte jetzt „Notizen“ ein und tippe die vier Farben aus Reihe 1 an, um sie zu streichen.
learn-alone-title = Knack ihn selbst
learn-alone = Schalte „Notizen“ aus, um Stifte zu setzen. Nur ein Code passt zu allen vier Reihen: Finde und prüfe ihn.
learn-done = Das ist schon das ganze Spiel. Im echten ist der Code zufällig, und du wählst jeden Versuch selbst.
learn-wrongPeg = In Loch { $hole } gehört { $wanted }, nicht { $got }. Tippe auf den Stift, dann auf die richtige Farbe.
learn-wrongPeg-sticky = In Loch { $hole } gehört { $wanted }, nicht { $got }. Nimm { $wanted } in die Hand und tippe auf das Loch.
learn-answer-wrong = Reihe 1 hat { $peg } ausgeschlossen, das hat also nichts gebracht. Welche Farbe ist in Reihe 2 neu?
learn-answer-fewer = Ein Stift des Codes gibt höchstens einen Hinweis, und diese Reihe hat zwei. Versuch es noch mal.
learn-answer-more = Dann hätten alle drei einen Hinweis gebracht, schwarz oder weiß. Versuch es noch mal.
learn-notes-crossed = { $peg } kommt in Reihe 1 nicht vor, kann also im Code sein. Tippe noch mal darauf, um die Notiz zu ändern.
learn-notes-sure = So gilt { $peg } als sicher, ist aber durch Reihe 1 ausgeschlossen. Tippe noch zweimal darauf.

puzzle-name = Rätsel
puzzle-level-easy = Leicht
puzzle-level-medium = Mittel
puzzle-level-hard = Schwer
puzzle-title-easy = Leichtes Rätsel { $number }
puzzle-title-medium = Mittleres Rätsel { $number }
puzzle-title-hard = Schweres Rätsel { $number }
puzzle-position = Rätsel aus einem Spiel
puzzle-count-solved = gelöst
puzzle-count-clean = perfekt
puzzle-cleanIs = Perfekt heißt: ohne Tipp und ohne falsche Antwort.
puzzle-task = Finde den einzig passenden Code
puzzle-hinted = Mit Tipps
puzzle-intro = Genau ein Code hätte all diese Hinweise ergeben. Setze ihn in die offene Reihe und prüfe ihn. Notizen helfen.
puzzle-solved-clean = Perfekt gelöst: ohne Tipp und ohne falsche Antwort.
puzzle-solved-hinted = Mit Tipps gelöst. Schaffst du das nächste ohne, ist es perfekt.
puzzle-solved-missed = Nach einer falschen Antwort gelöst. Perfekt ist es, wenn es auf Anhieb stimmt.
puzzle-hint = Tipp
puzzle-next = Neues Rätsel
puzzle-levels = Mehr Rätsel
puzzle-offer = Rätsel lösen
puzzle-share = Pegbreak · { $title }. Nur ein Code passt: Findest du ihn?
puzzle-none = Rätsel nicht gefunden
puzzle-flaw-level = Diese Schwierigkeit gibt es nicht. Es gibt leicht, mittel und schwer.
puzzle-flaw-number = Das ist keine Rätselnummer. Es sind ganze Zahlen ab 1 mit bis zu 15 Ziffern.
puzzle-flaw-position = Zu den Reihen dieses Spiels passt mehr als ein Code, sie ergeben also kein Rätsel.

hint-earlier = Voriger Tipp
hint-later = Nächster Tipp
hint-number = { $number }/{ $count }
hint-inHole = { $peg } in Loch { $hole }
hint-row-colors =
    { $count ->
        [0] Reihe { $row } hat keinen Stift mit richtiger Farbe.
        [one] Reihe { $row } hat { $count } Stift mit richtiger Farbe.
       *[other] Reihe { $row } hat { $count } Stifte mit richtiger Farbe.
    }
hint-row-colors-digits =
    { $count ->
        [0] Reihe { $row } hat keine richtige Ziffer.
        [one] Reihe { $row } hat { $count } richtige Ziffer.
       *[other] Reihe { $row } hat { $count } richtige Ziffern.
    }
hint-row-places =
    { $count ->
        [0] Reihe { $row } hat keinen Stift an der richtigen Stelle.
        [one] Reihe { $row } hat { $count } Stift an der richtigen Stelle.
       *[other] Reihe { $row } hat { $count } Stifte an der richtigen Stelle.
    }
hint-row-places-digits =
    { $count ->
        [0] Reihe { $row } hat keinen Bullen.
        [one] Reihe { $row } hat { $count } Bullen.
       *[other] Reihe { $row } hat { $count } Bullen.
    }
hint-row-both = Reihe { $row } hat { $count } an der richtigen und { $misplaced } an der falschen Stelle.
hint-rows = Betrachte die Reihen { $numbers } zusammen.
hint-so =
    { $kind ->
        [absent] Also kann der Code nicht { $list } enthalten.
        [notAt] Also kann der Code nicht { $list } haben.
        [present] Also enthält der Code { $list }.
       *[at] Also hat der Code { $list }.
    }
hint-withNotes =
    { $kind ->
        [absent] Mit deinen Notizen heißt das: Der Code kann nicht { $list } enthalten.
        [notAt] Mit deinen Notizen heißt das: Der Code kann nicht { $list } haben.
        [present] Mit deinen Notizen heißt das: Der Code enthält { $list }.
       *[at] Mit deinen Notizen heißt das: Der Code hat { $list }.
    }
hint-wrongNote =
    { $kind ->
        [absent] Eine deiner Notizen war falsch: Der Code kann nicht { $list } enthalten.
        [notAt] Eine deiner Notizen war falsch: Der Code kann nicht { $list } haben.
        [present] Eine deiner Notizen war falsch: Der Code enthält { $list }.
       *[at] Eine deiner Notizen war falsch: Der Code hat { $list }.
    }
hint-done = Deine Notizen klären jetzt jedes Loch. Fülle die Reihe und prüfe sie.

## What a win says. Each is one short line.

win-first = Dein erster Sieg!
win-firstOfRules = Dein erster Sieg mit diesen Regeln
win-record = Neuer Rekord: Vorher waren es { $count } Reihen
win-milestone = Schon { $count } Codes geknackt!
win-matched = Genauso gut wie dein Rekord
win-run = { $count } Codes in Folge geknackt
win-belowMean = Besser als dein Schnitt von { $count }
win-mean =
    { $count ->
        [one] Dein Schnitt ist jetzt { $count } Reihe
       *[other] Dein Schnitt ist jetzt { $count } Reihen
    }
win-belowSolver = Unter dem Solver-Schnitt von { $count }
win-solver = Der Solver braucht im Schnitt { $count } Reihen
win-fitting = Jeder Versuch passte zu den Hinweisen
win-spare =
    { $count ->
        [0] In der allerletzten Reihe!
        [one] Eine Reihe war noch übrig
       *[other] { $count } Reihen waren noch übrig
    }
win-among = Du hast einen aus { $count } Codes gefunden

## The ladder

ladder-about = Drei Sterne pro Stufe: Code knacken, alle Hinweise beachten, wenige Reihen brauchen.
ladder-chapter = Kapitel { $number }
ladder-chapters = Kapitel
ladder-stage = Stufe { $number }
ladder-play = Stufe { $number } spielen
ladder-locked = Gesperrt
ladder-puzzle = Rätsel
ladder-size = { $pegs } Stifte, { $colors } Farben
ladder-size-digits = { $pegs } Ziffern
ladder-stars = { $count } von { $most } Sternen
ladder-top =
    { $count ->
        [one] Noch { $count } Stern
       *[other] Noch { $count } Sterne
    }
ladder-top-all = Alle Sterne gehören dir!
ladder-goals = Sterne dieses Anlaufs
ladder-goal-solve = Knacken
ladder-goal-fit = Ohne Patzer
ladder-goal-par = Max. { $par } Reihen
ladder-goal-right = Auf Anhieb
ladder-goal-unaided = Ohne Tipp
ladder-star =
    { $state ->
        [earned] { $goal }: geschafft
        [lost] { $goal }: verpasst
       *[open] { $goal }: noch zu holen
    }
ladder-slip = Patzer: Reihe { $row } konnte nicht der Code sein, Reihe { $earlier } hatte das ausgeschlossen.
ladder-perfect = Jeder Versuch hätte der Code sein können. Gut gemacht!
ladder-overPar = Jeder Versuch hat gepasst. Wähle die, die dir am meisten verraten, dann reichen { $par } Reihen.
ladder-failed = Der ist dir entwischt. Im nächsten Anlauf gibt es einen neuen Code.
ladder-puzzleIntro = Nur ein Code passt zu diesen Reihen: Finde ihn.
ladder-next = Nächste Stufe
ladder-climb = Weiter hoch
ladder-again = Noch mal
ladder-fresh = Neuer Code
ladder-name-start = Erste Schritte
ladder-idea-start = Keine Farbe kommt doppelt vor. Wähle nur Versuche, die der Code sein könnten. Alles andere ist ein Patzer.
ladder-name-repeats = Doppelte
ladder-idea-repeats = Eine Farbe kann mehrmals vorkommen. Jeder Stift des Codes gibt höchstens einen Hinweis.
ladder-name-colors = Mehr Farben
ladder-idea-colors = Finde erst heraus, welche fehlen. Mit Notizen kannst du sie streichen.
ladder-name-gap = Die Lücke
ladder-idea-gap = Ein Loch kann leer sein. Die Lücke bringt Hinweise wie eine Farbe.
ladder-name-violet = Violett
ladder-idea-violet = Jeder Stift, dessen Farbe im Code ist, bringt einen Hinweis, egal wie oft du sie spielst.
ladder-name-strict = Die strenge Regel
ladder-idea-strict = Es gilt nur ein Versuch, der zu all deinen Hinweisen passt. Probieren kostet nichts.
ladder-name-digits = Bullen und Kühe
ladder-idea-digits = Alle Ziffern sind verschieden. Ein Bulle ist eine Ziffer an ihrer Stelle, eine Kuh eine an einer anderen.
ladder-name-rows = Weniger Reihen
ladder-idea-rows = Jetzt zählt jede Reihe.
ladder-name-five = Fünf Stifte
ladder-idea-five = Finde erst die Farben, dann ihre Reihenfolge.
ladder-name-six = Sechs Stifte
ladder-idea-six = Mega6 hat 262.144 Codes. Pinne die Stifte, bei denen du sicher bist.

## Your devices

devices-title = Deine Geräte
devices-text = Gekoppelte Geräte gelten als eine Person und teilen alles.
devices-this = Dieses Gerät
devices-seen = Zuletzt benutzt: { $date }
devices-earlier = Programme und frühere Versionen
devices-unnamed = unbekannter Browser
devices-offline = Der Server ist nicht erreichbar
devices-remove-text = Es spielt nicht mehr als du und löscht seine Kopie bei der nächsten Verbindung. Deine Plätze und die Spiele auf dem Server bleiben. Hast du es verloren, ersetze auch deinen Notfallschlüssel.
devices-removed = { $name } wurde entfernt.
devices-games = Wo deine Spiele gespeichert sind
devices-erased-removed = Dieses Gerät wurde aus deinen Geräten entfernt. Auf den anderen sind deine Spiele noch da.
devices-erased-left = In diesem Browser ist nichts mehr von dir.
linking-title = Gerät koppeln
linking-code = Koppelschlüssel
linking-how = Scanne ihn oder gib ihn am anderen Gerät ein. Er gilt einmal, 15 Minuten lang.
linking-link = Privater Link
linking-renew = Neuer Schlüssel
linking-field = Koppel- oder Notfallschlüssel
linking-field-action = Koppeln
linking-badCode = Ein Koppelschlüssel hat 10 Zeichen, ein Notfallschlüssel 21, nie 0, O, 1, I oder L.
linking-ownCode = Gib diesen Schlüssel am anderen Gerät ein.
linking-badLink = Dieser Link ist beschädigt. Gib stattdessen den Schlüssel ein.
linking-connecting = Verbinden …
linking-connecting-text = Lass diese Seite offen.
linking-check = Dieselbe Zahl auf beiden?
linking-check-text = Dieses Gerät und das andere ({ $name }) gelten dann für immer als eine Person. Bestätige nur, wenn beide dir gehören.
linking-agree = Bestätigen
linking-refuse = Nein, stopp
linking-agreed = Bestätige jetzt dort
linking-agreed-text = Nichts ändert sich, bis das andere Gerät ({ $name }) bestätigt.
linking-done = Gekoppelt
linking-done-text = Deine Spiele, Serie, Plätze und Einstellungen sind alle hier.
linking-removeLost = Verlorenes Gerät entfernen
linking-failed = Das hat nicht geklappt
linking-expired = Der Schlüssel ist abgelaufen.
linking-cut = Die Verbindung ist abgebrochen. Fehlt das andere Gerät in der Liste, kopple es noch mal.
linking-unconfirmed = Ein Gerät hat nicht bestätigt, darum hat sich nichts geändert.
arrival-link = Dieses Gerät koppeln
arrival-link-text = Beide Geräte gelten dann als eine Person, und nichts geht verloren. Mach nur weiter, wenn beide dir gehören.
arrival-bring = Meine Spiele holen
arrival-recovery-text = Dieses Gerät gehört dann samt seinen Spielen und Plätzen zu dieser Person. Mach nur weiter, wenn der Schlüssel deiner ist.
arrival-move-text = Deine Spiele von beiden Adressen werden zusammengeführt. Mach nur weiter, wenn du gerade von der anderen Adresse dieser Website kommst, nicht über einen fremden Link.
recovery-title = Notfallschlüssel
recovery-text = Ein Notfallschlüssel holt deine Spiele zurück, wenn du dieses Gerät verlierst.
recovery-have = Du hast einen. Er lässt sich nicht noch mal anzeigen.
recovery-make = Notfallschlüssel holen
recovery-replace = Schlüssel ersetzen
recovery-replace-text = Dein jetziger Schlüssel gilt dann nicht mehr.
recovery-how = Um deine Pegbreak-Spiele zurückzuholen, gib diesen Schlüssel hier ein: { $address }
recovery-once = Er wird nur jetzt gezeigt. Bewahre ihn woanders auf und halte ihn geheim: Wer ihn hat, kann als du spielen.
recovery-print = Drucken
recovery-copied = Schlüssel kopiert.
recovery-byHand = Markiere den Schlüssel und kopiere ihn.
recovery-offer-action = Holen
clean-title = Meine Daten hier löschen
clean-hint = Für gemeinsam genutzte Geräte
clean-text = Deine Spiele, dein Name, deine Einstellungen, das Cookie und die Mitteilungen werden aus diesem Browser gelöscht.
clean-others = Deine anderen Geräte behalten deine Spiele und Plätze.
clean-recovery = Das ist dein einziges Gerät, nur dein Notfallschlüssel kann deine Spiele also zurückholen.
clean-lost = Ohne anderes Gerät oder Notfallschlüssel sind deine Spiele, Serie und Plätze für immer verloren.
clean-offline = Der Server ist nicht erreichbar. Entferne dieses Gerät auch auf einem anderen. Ohne anderes Gerät oder Notfallschlüssel sind deine Spiele für immer verloren.
clean-unkept = Manches davon ist nicht auf dem Server. Exportiere es, sonst ist es weg.
clean-action = Löschen und gehen
forget-title = Vergiss mich
forget-hint = Auf dem Server und allen Geräten
forget-text = Spiele, Fortschritt, Name, Einstellungen, Mitteilungen und Notfallschlüssel werden vom Server und all deinen Geräten gelöscht, dein Name auch aus Räumen und Turnieren. Das lässt sich nicht rückgängig machen.
forget-action = Alles löschen
forget-done = Wir haben dich vergessen.
moving-offer = Die Adresse dieser Website ist { $host }. Deine Spiele von dort siehst du hier nicht.
moving-text = Deine Plätze und die Spiele auf dem Server kommen mit. Einige Spiele sind nur hier: Exportiere sie und importiere sie dort.
moving-failed = Deine Spiele konnten nicht umziehen. Versuch es noch mal.
moving-used = Dieser Link wurde schon benutzt. Beginne noch mal bei der anderen Adresse.

## Setting a room up, finding one and waiting in it

create-mode = Spiel
alone-ladder = 60 Stufen, von drei bis sechs Stiften
alone-stars =
    { $count ->
        [one] Bisher { $count } Stern
       *[other] Bisher { $count } Sterne
    }
alone-puzzles = Nur ein Code passt zu den Reihen. Finde ihn.
friend-live = Link senden und zusammen spielen
friend-relaxed = Ein Zug, wann du willst, über Tage
friend-stranger = Jemand Neues
friend-stranger-text = Ein Duell mit jemandem, der sucht
group-question = Alle knacken denselben Code. Wann, und wie viele?
group-daily = Jeden Tag
group-club = Familie, Büro oder Klasse
group-club-text = Im Club den Tagescode vergleichen
group-few = Ein paar Leute
group-many = Klasse oder Großgruppe
group-race = Ein Rennen für bis zu 8
group-party = Ein Turnier mit Leinwand
group-challenge = Dein Code für andere
group-homework = Hausaufgabe: eine Challenge in Runden
prepare-create = Alle einladen
listing-title = Zuschauen oder mitspielen
listing-join-label = Los, mitspielen: { $room }
listing-watch-label = Ansehen: { $room }
listing-yours = Dein Raum { $id }
listing-none = Gerade gibt es keine öffentlichen Räume.
create-mode-race = Alle knacken einen Code
create-maker = Wer legt den ersten Code fest?
create-maker-me = Ich
create-maker-them = Mein Gegenüber
create-clues = Hinweise
create-clues-manual-hint = Der Codierer setzt sie. Fehler werden erkannt.
create-clock = Uhr
create-clock-off = Aus
create-clock-hint = Pro Codeknacker. Sie läuft nur, solange ein Zug möglich ist.
create-listed = Öffentlicher Raum
create-listed-live = Alle können ihn finden, solange jemand hier ist. Wer mitspielt, bekommt einen Spitznamen.
create-listed-relaxed = Alle können ihn finden, solange ein Platz frei ist, auch wenn du weg bist. Wer mitspielt, bekommt einen Spitznamen.
create-more = Mehr
create-pace = Wann
create-pace-relaxed-hint = Ihr zieht, wann ihr wollt, über Stunden oder Tage.

configure-title = Spiel ändern
configure-short = Ändern
configure-resetsScore = Das setzt die Punkte zurück.
configure-action = Sichern
configure-next = Nächstes Spiel: { $settings }
configure-clearCode-title = Code löschen?
configure-clearCode-text = Es gibt schon einen Code. Nach dieser Änderung muss er neu festgelegt werden.

computer-strength = Stärke
computer-easy-hint = Er übersieht oft einen Hinweis.
computer-medium-hint = Er patzt selten, plant aber nie.
computer-expert-hint = Er holt aus jeder Reihe alles heraus.
computer-mode-classic = Du knackst seinen Code, dann er deinen.
computer-mode-duel = Ihr knackt gleichzeitig den Code des anderen. Wer weniger Reihen braucht, gewinnt.
computer-mode-race = Ihr knackt denselben Code. Wer weniger Reihen braucht, gewinnt.
computer-add = Computer dazu

latecomer-text = Gerade läuft ein Spiel, darum schaust du zu.
latecomer-action = Danach mitspielen
latecomer-queued = Nach diesem Spiel bekommst du einen freien Platz.

listing-listed = Alle können diesen Raum finden, darum gibt es Spitznamen.
listing-seats = { $players } von { $seats } Plätzen besetzt

waiting-title = Warteraum
waiting-invite = Sende diesen Link
waiting-setCode = Code festlegen
waiting-race-start = Rennen starten

## Games on this device

local-done = Fertig
local-clock-hint = Ein Spiel mit Uhr braucht eine Verbindung.
local-other = Dein anderes Spiel steht bei Reihe { $row }.
local-other-take = Wechseln

## Parties and challenges

party-rounds =
    { $count ->
        [one] { $count } Runde
       *[other] { $count } Runden
    }
party-round = Runde { $round } von { $rounds }
party-joinAt = Mitmachen auf { $address }
party-watching = Du kannst mitspielen: { $rules }
party-empty = Warten auf Mitspielende
party-of = { $count } von { $players }
party-cracked = Geknackt: { $share }
party-rows =
    { $count ->
        [one] { $count } Reihe
       *[other] { $count } Reihen
    }
party-final = Endergebnis
party-compare =
    { $count ->
        [one] { $count } von { $players } hat ihn geknackt
       *[other] { $count } von { $players } haben ihn geknackt
    }
party-place = Rang { $rank } von { $players }
party-standings =
    { $count ->
        [one] Rangliste. Du hast { $count } Punkt
       *[other] Rangliste. Du hast { $count } Punkte
    }
party-in = Du bist dabei, { $name }
party-waitingForHost = Warten, bis die Spielleitung startet
party-waitingFor =
    { $count ->
        [one] Warten auf { $count } Person
       *[other] Warten auf { $count } Personen
    }
party-tooLate = Die Runde ist vorbei
party-nextSoon = Die Spielleitung startet die nächste Runde.
party-start = Runde { $round } starten
party-setCode = Code festlegen
party-covered = Der Code bleibt verdeckt. Gib seine Zahlen mit der Tastatur ein, damit der Mauszeiger nichts verrät.
party-covered-count = { $count } von { $pegs } Stiften eingegeben
party-lock = Sperren
party-unlock = Öffnen
party-players = Personen
party-nobody = Noch hat niemand gespielt.
party-again = Noch mal
party-next = Die Spielleitung hat ein neues Turnier gestartet.
party-roundLabel = Runde
party-roundName = Runde { $round }
party-getReady = { $round }. Gleich geht’s los!
party-teams =
    { $count ->
        [one] { $count } Team
       *[other] { $count } Teams
    }
party-mean = Schnitt: { $points }
party-yourTeam = Dein Team:
party-teamPlace = Team { $team } liegt auf Rang { $rank }
party-in-unnamed = Du bist dabei
party-nickname = Die anderen sehen dich als { $name }.
party-time = Bei Gleichstand zählt die Zeit: { $time }
party-state-playing = Spielt
party-to-board = Dein Brett
party-to-projector = Leinwand
party-to-page = Ergebnisse
party-leave = Turnier verlassen
party-leave-text = Niemand wartet dann auf dich. Du behältst deine Punkte und kannst zurückkommen.
party-leave-playing = Du gibst diese Runde auf. Du behältst deine Punkte und kannst zurückkommen.
party-leave-stay = Dabeibleiben
crowd-party-end = Runde beenden
crowd-party-end-text = Spielen noch und bekommen keine Punkte: { $count }
party-finish = Beenden
party-finish-text = Die übrigen Runden entfallen. Die bisherigen Punkte entscheiden.
crowd-challenge-create = Challenge erstellen
crowd-challenge-end = Challenge beenden
crowd-challenge-end-text = Niemand kann weiterspielen. Unfertige Bretter gelten als nicht geknackt.
homework-next = Nächste Runde
homework-finished = { $count } von { $players } fertig
team-1 = Rote Herzen
team-2 = Blaue Würfel
team-3 = Grüne Gipfel
team-4 = Gelbe Sterne
team-5 = Himmelstropfen
team-6 = Pinke Planeten
team-7 = Orange Juwelen
team-8 = Zimtfunken
prepare-earlier = Frühere Vorlage nutzen
prepare-title = Titel
prepare-title-example = Optional, z. B. Klasse 3b
prepare-live-hint = Zeig allen den nächsten Bildschirm. Sie treten mit ihren eigenen Geräten bei und knacken denselben Code.
prepare-relaxed-hint = Du bekommst einen Link zum Verschicken. Alle spielen in ihrem Tempo, bis { $date }.
prepare-days = Tage
prepare-rounds = Runden
prepare-clock-hint = Pro Runde.
prepare-teams = Teams
prepare-teams-hint = Alle werden gleichmäßig verteilt. Ein Team bekommt den Schnitt seiner Mitglieder.
prepare-hidden = Namen verbergen
prepare-hidden-hint = Die Bildschirme zeigen Spitznamen. Deine Liste und der Download haben die echten Namen.
prepare-playing = Ich spiele mit
prepare-playing-hint = Du bekommst ein Brett, und alle Codes sind zufällig.
prepare-hideCode-hint = Für einen Stream. Sie erscheint weder auf dem Bildschirm noch in der Adressleiste.
prepare-codes = Codes
prepare-codes-random = Zufallscodes
prepare-codes-chosen =
    { $count ->
        [one] { $count } gewählter Code
       *[other] { $count } gewählte Codes
    }
prepare-random-label = Code für Runde { $round } per Zufall
prepare-chosen = Gewählt
prepare-unfit = Passt nicht zu den Regeln
prepare-misfit = Der Code für Runde { $round } passt nicht zu diesen Regeln. Wähle unter „Mehr“ einen anderen.
prepare-choose = Wählen
prepare-choose-label = Code für Runde { $round } wählen
prepare-uncover = Codes zeigen
prepare-change = Optionen
show-mute = Ton aus
show-unmute = Ton an
show-hideCode = ID verbergen
show-showCode = ID zeigen
show-codeHidden = Die ID ist verborgen
show-notCopied = Der Link ließ sich nicht kopieren.
show-fullScreen = Vollbild
show-boards = Bretter
show-solves = Gerade geknackt
talk-title = Besprechen
talk-quickest = Am schnellsten
talk-reasoned = Am besten durchdacht
talk-slip = Ein häufiger Patzer
talk-unnamed = Ohne Namen
talk-none = Es gibt kein Brett zu zeigen.
talk-left =
    { $count ->
        [one] Code übrig
       *[other] Codes übrig
    }
talk-verdict = Als Versuch: { $verdict }
talk-slip-repeat =
    { $count ->
        [one] { $count } Person hat eine Reihe wiederholt.
       *[other] { $count } Personen haben eine Reihe wiederholt.
    }
talk-slip-absent =
    { $count ->
        [one] { $count } Person hat einen schon ausgeschlossenen Stift benutzt.
       *[other] { $count } Personen haben einen schon ausgeschlossenen Stift benutzt.
    }
talk-slip-colors =
    { $count ->
        [one] { $count } Person hat zu viele oder zu wenige Stifte einer Reihe behalten.
       *[other] { $count } Personen haben zu viele oder zu wenige Stifte einer Reihe behalten.
    }
talk-slip-places =
    { $count ->
        [one] { $count } Person hat zu viele oder zu wenige Stifte an ihrer Stelle gelassen.
       *[other] { $count } Personen haben zu viele oder zu wenige Stifte an ihrer Stelle gelassen.
    }
list-real = Echte Namen zeigen
list-real-hint = Nicht, solange andere diesen Bildschirm sehen.
list-search = Namen suchen
list-cut = Die ersten { $count } von { $players }
list-state-waiting = Wartet
list-state-playing =
    { $count ->
        [one] Spielt, bisher { $count } Reihe
       *[other] Spielt, bisher { $count } Reihen
    }
list-state-solved =
    { $count ->
        [one] In { $count } Reihe geknackt
       *[other] In { $count } Reihen geknackt
    }
list-state-failed =
    { $count ->
        [one] Nach { $count } Reihe nicht geknackt
       *[other] Nach { $count } Reihen nicht geknackt
    }
list-state-left = Gegangen
list-slips =
    { $count ->
        [one] { $count } Patzer
       *[other] { $count } Patzer
    }
list-slips-hint = Ein Patzer ist eine Reihe, die frühere Hinweise schon ausgeschlossen hatten.
list-rename-label = { $name } umbenennen
list-rename-hint = Die Person kann das nicht zurückändern.
list-rename-hidden = Das ist der echte Name. Der Spitzname bleibt.
list-remove-label = { $name } entfernen
list-removed = Entfernt
list-removed-count = Entfernt: { $count }
list-restore = Zurückholen
list-restore-label = { $name } zurückholen
hosted-title = Geleitet
hosted-again = Als Vorlage nutzen
hosted-delete = Ergebnisse von { $title }, { $date } löschen
hosted-deleted = Gelöschte Ergebnisse: { $count }
hosted-cut = Nur die besten { $count } werden gespeichert.

challenge-action = Challenge senden
challenge-who = Von wem kommt sie?
challenge-offline = Eine Challenge braucht eine Verbindung.
challenge-setting = Du bekommst einen Link zum Senden

spread-name = Benötigte Reihen
spread-solved = Reihe { $row }: { $count }
spread-solved-mine = Reihe { $row }: { $count }, darunter du
spread-failed = Nicht geknackt: { $count }
spread-failed-mine = Nicht geknackt: { $count }, darunter du

csv-rank = Rang
csv-name = Name
csv-points = Punkte
csv-round-result = Runde { $round } Ergebnis
csv-round-rows = Runde { $round } Reihen
csv-round-seconds = Runde { $round } Sekunden
csv-round-slips = Runde { $round } Patzer
csv-team = Team
csv-nickname = Spitzname
csv-solved = geknackt
csv-unsolved = nicht geknackt
csv-playing = spielt
csv-download = Ergebnisse speichern
csv-failed = Der Download hat nicht geklappt. Lade die Seite neu und versuch es noch mal.

## Records

records-title = Rekorde
records-against-computer = Codes des Computers
records-against-person = Codes von anderen
records-row = In Reihe { $row } geknackt
records-gap = mit Lücke
records-distinct = keine Doppelten in Versuchen
records-perPeg = Wertung pro Stift
records-none = Noch keine Rekorde
records-noneText = Knacke einen Code ohne Hilfe, dann steht hier deine beste Reihe.
records-erase = Rekord für { $game } löschen
records-setAside = Frühere Rekorde konnte diese Version nicht lesen. Sie wurden beiseitegelegt.

## Replay

replay-unsolved =
    { $count ->
        [one] Nach { $count } Reihe nicht geknackt
       *[other] Nach { $count } Reihen nicht geknackt
    }
replay-back = Zurück
replay-unseen = Dieses Gerät hat den Code nie gesehen.
replay-showCode = Code zeigen
replay-first = Zum Anfang
replay-previous = Vorige Reihe
replay-next = Nächste Reihe
replay-last = Zum Ende
replay-row = { $row } von { $count }
replay-flawed = Dieses Replay lässt sich nicht zeigen
replay-flaw-malformed = Der Link sieht nicht aus wie der eines Replays: eine Größe wie 6x12, dann Ziffernreihen mit Bindestrichen dazwischen.
replay-flaw-no_code = Der Link bricht vor dem Ende seines Codes ab. Lass ihn dir noch mal schicken.
replay-flaw-option = Der Link hat eine unbekannte Option, „{ $letter }“. Es gibt n, g, v, d, s, p und h.
replay-flaw-size = Kein Spiel hat diese Größe. Es gibt 3 bis 6 Stifte, 2 bis 9 Farben und 4 bis 12 Reihen, und ein Code ohne Doppelte braucht für jeden Stift eine Farbe.
replay-flaw-code = Die Regeln dieses Spiels erlauben diesen Code nicht.
replay-flaw-cut_short = Der Link bricht in Reihe { $row } ab. Lass ihn dir noch mal schicken.
replay-flaw-row = Die Regeln dieses Spiels erlauben Reihe { $row } nicht.
replay-flaw-distinct = Der Link hat die Option d, aber nicht das dafür nötige n.
replay-flaw-extra = Reihe { $row } kommt nach dem Ende des Spiels.

trial-title = Selbst probieren
trial-about = Derselbe Code wie im Replay. Er zählt nicht als Rekord und kommt nicht in deinen Verlauf.
trial-compare = Im Replay: { $outcome }
trial-replay = Replay
trial-back = Zurück zum Replay
trial-again = Von vorn
trial-again-text = Deine Reihen werden geleert. Der Code bleibt derselbe.

## Review

hints-left =
    { $count ->
        [one] { $count } Code übrig
       *[other] { $count } Codes übrig
    }
hints-fill = Fülle die Reihe, um zu sehen, ob sie der Code sein kann.
hints-fits = Das kann der Code sein: Es passt zu allen bisherigen Hinweisen.
hints-probe = Das kann nicht der Code sein, grenzt ihn aber gut ein.
hints-suggest = Vorschlag holen
hints-place = Setzen

review-board = Wessen Brett
review-empty = Keine Reihe gespielt
review-ahead = Jede Reihe wird hier bewertet, sobald sie auf dem Brett erscheint.
review-accuracy = Genauigkeit
review-code = Der Code
review-luck = Glück
review-percent = { $percent } %
review-caption = Übrige Codes nach jeder Reihe, von { $count }. Öffne eine Reihe, um mehr zu sehen.
review-left = { $count } übrig
review-solved = geknackt
review-narrowed =
    { $count ->
        [one] Nur ein Code war übrig
       *[other] Von { $count } Codes auf { $remaining }
    }
review-hit =
    { $count ->
        [one] Der einzige übrige Code
       *[other] Der richtige von { $count } Codes
    }
review-verdict-best = Top
review-verdict-good = Gut
review-verdict-fair = Okay
review-verdict-weak = Mäßig
review-quality = Versuch
review-played = Gespielt
review-solver = Solver
review-same = Der Solver spielt denselben Versuch.
review-expected = Übrige Codes im Schnitt
review-average = { $count }
review-luck-high = Viel
review-luck-even = Normal
review-luck-low = Pech
review-impossible = Konnte nicht der Code sein
review-probe = Konnte nicht gewinnen, grenzte aber gut ein
review-earned = Reihe { $row } bekam
review-would = Wäre das der Code
review-codes =
    { $count ->
        [one] Der eine übrige Code
       *[other] Die { $count } übrigen Codes
    }

takeaway-missed = Nach Reihe { $row } war nur noch ein Code übrig.
takeaway-deduced = Nach Reihe { $row } war nur noch ein Code übrig, und die nächste Reihe hat ihn gefunden.
takeaway-ruledOut = Reihe { $row } konnte nicht der Code sein: Reihe { $by } hatte das ausgeschlossen.
takeaway-repeated = Reihe { $row } konnte nicht der Code sein, denn der darf keine Farbe doppelt haben.
takeaway-lucky = Jede Reihe passte zu den Hinweisen, und Reihe { $row } traf den richtigen von { $count } Codes.
takeaway-firstRow = Die erste Reihe traf den einen aus { $count } Codes.
takeaway-unfinished = Jede Reihe passte zu den Hinweisen, aber nach Reihe { $row } waren noch { $count } Codes übrig.
takeaway-puzzle = Ab Reihe { $row } als Rätsel lösen

share-action = Teilen
share-long = Ergebnis teilen
share-copied = Ergebnis kopiert.
share-byHand = Kopiere diesen Text
share-heading = Pegbreak · { $rules }
share-daily = Pegbreak-Tagescode · { $day }
share-numbered = Pegbreak Nr. { $number }
share-solved = In Reihe { $count } von { $rows } geknackt
share-peeked = gespickt
share-hinted = mit Tipps

solver-working = Der Solver rechnet …
solver-offline-review = Die Analyse braucht eine Verbindung. Ihre Bewertungen kommen vom Server.
solver-offline-hint = Ein Vorschlag braucht eine Verbindung.
solver-busy = Der Solver ist gerade beschäftigt.
solver-failed = Der Solver konnte nicht antworten.

## Rooms

invite-title = Einladen
invite-toWatch = Zum Zuschauen einladen
invite-id = ID
invite-how = Zum Scannen oder Abtippen für alle in deiner Nähe.
invite-link-play = Link zum Mitspielen
invite-link-watch = Link zum Zuschauen
invite-qr-play = QR-Code des Links
invite-copy = Link kopieren
invite-copied = Link kopiert.
invite-copyByHand = Der Link ist markiert. Kopiere ihn von dort.
invite-share = Link senden
invite-message-play = Spiel Pegbreak mit mir
invite-message-watch = Schau bei diesem Pegbreak-Spiel zu

notice-seatFree = Du schaust zu, und ein Platz ist frei.
notice-takeSeat = Platz nehmen
notice-resumed = Du bist als { $name } zurück auf deinem Platz.
notice-noStorage = Dieser Browser speichert nichts. Beim Neuladen wären Platz und Einstellungen weg.
notice-held = Du schaust zu, hast hier aber einen Platz.
notice-backToSeat = Zu deinem Platz
notice-joinAsAnother = Als andere Person beitreten

claim-text = { $name } lässt dich schon eine Weile warten.
claim-game = Sieg beanspruchen
claim-seat = Platz freigeben
claim-gone = { $name } ist nicht zurückgekommen.
claim-idle = { $name } spielt nicht mehr.
claim-invite = Jemand Neues einladen

leave-title = Diesen Raum verlassen?
leave-text = Du gibst deinen Platz und deine Punkte auf.
leave-text-playing = Du gibst dieses Spiel auf, dazu deinen Platz und deine Punkte.
leave-waiting = Du verlässt den Raum, sobald die Verbindung wieder steht.
leave-stay = Bleiben
leave-action = Raum verlassen
leave-text-placed = Du hast ihn geknackt, aber wer vor dem Ende geht, kann nicht gewinnen. Du gibst auch deinen Platz und deine Punkte auf.

react-open = Reagieren
react-title = Reaktionen
react-spectator = Publikum
react-clap = Applaus
react-wow = Wow
react-think = Grübeln
react-laugh = Lachen
react-oops = Hoppla
react-heart = Super

results-title = Letzte Ergebnisse
results-game = Spiel { $game } · { $mode }
results-solved =
    { $count ->
        [one] { $name } hat ihn in { $count } Reihe geknackt
       *[other] { $name } hat ihn in { $count } Reihen geknackt
    }
results-peeked = { $name } hat gespickt
results-out_of_rows = { $name } hatte keine Reihe mehr
results-out_of_time = { $name } hatte keine Zeit mehr
results-resigned = { $name } hat aufgegeben
results-left = { $name } ist gegangen
results-absent = { $name } war zu lange weg
results-maker_resigned = Der Codierer hat aufgegeben
results-maker_left = Der Codierer ist gegangen
results-maker_absent = Der Codierer war zu lange weg
results-fewest_rows =
    { $count ->
        [one] { $name } hat in { $count } Reihe gewonnen
       *[other] { $name } hat in { $count } Reihen gewonnen
    }
results-least_time =
    { $count ->
        [one] { $name } hat nach Zeit gewonnen, in { $count } Reihe
       *[other] { $name } hat nach Zeit gewonnen, in { $count } Reihen
    }
results-draw = Unentschieden
results-walkover = { $name } hat kampflos gewonnen
setup-title = Regeln

## Rules

setup-level = Schwierigkeit
setup-sizes-hint = Oder stell die Zahlen selbst ein. Jede Farbe mehr macht es schwerer.
setup-pegs = Stifte
setup-pegs-digits = Ziffern
setup-colors = Farben
setup-rows = Reihen
setup-repeats-allowed = Erlaubt
setup-repeats-guesses = Nur in Versuchen
setup-repeats-never = Nie
setup-strict-hint = Jeder Versuch muss zu den bisherigen Hinweisen passen.
setup-gap-hint = Der Code darf leere Löcher haben, die als Farbe zählen.
setup-scoring = Wertung
summary-theyMake = Du knackst zuerst
summary-listed = Öffentlich

## Any screen

page-tooOld = Dieser Browser ist zu alt für Pegbreak. Nötig ist Safari { $safari }, Chrome { $chrome }, Firefox { $firefox } oder neuer.

## Settings

settings-theme = Design
settings-theme-system = System
settings-theme-light = Hell
settings-theme-dark = Dunkel
settings-labels = Zahlen auf Stiften
settings-labels-hint = Jede Farbe zeigt auch ihre Zahl.
settings-sortedClues = Hinweise sortieren
settings-sortedClues-hint = Die besten Hinweise stehen vorn.
settings-keepCodeCovered = Meinen Code verdeckt lassen
settings-keepCodeCovered-hint = Auch während du Hinweise gibst. Gut für einen Beamer.
settings-pegStyle = Stifte
settings-pegStyle-colors = Farben
settings-pegStyle-shapes = Formen
settings-pegStyle-numbers = Zahlen
settings-pegStyle-letters = ABC
settings-sound = Ton
settings-sound-hint = Für Stifte, Hinweise und deinen Zug, dazu leichtes Vibrieren bei jedem Stift.
settings-flash = Aufleuchten
settings-flash-hint = Wählst du eine Farbe, leuchtet die Blende auf.
settings-muteReactions = Reaktionen ausblenden
settings-muteReactions-hint = Keine Emojis in Räumen und keine Knöpfe dafür.
settings-stickyColors = Farbe in der Hand behalten
settings-stickyColors-hint = Tippe auf eine Farbe, dann auf jedes Loch dafür.
settings-leftHanded = Brett für die linke Hand
settings-leftHanded-hint = Die Farben und „Prüfen“ rücken nach links.

## Alerts

alerts-news-move = Dein Zug
alerts-news-joined = Jemand ist beigetreten
alerts-news-ended = Das Spiel ist vorbei
alerts-news-rematch = Noch ein Spiel?
alerts-news-finished = Jemand hat deine Challenge gespielt

## Alerts

alerts-news-daily = Ein neuer Tagescode ist da
push-game = Dein Spiel mit { $names }
push-finished = Sieh nach, wie es bei { $names } lief
push-daily = Knackst du ihn?
alerts-news-club = Dein Club spielt den heutigen Code
push-club =
    { $count ->
        [one] { $names }: { $count } Mitglied hat schon gespielt. Jetzt du?
       *[other] { $names }: { $count } Mitglieder haben schon gespielt. Jetzt du?
    }
push-nameless = Tippe, um das Spiel zu öffnen

## What a chat shows for a link

preview-home = Code verstecken, Code knacken. Spielt zusammen, ganz ohne Anmeldung.
preview-neutral = Das Brettspiel zum Codeknacken, live im Web.
preview-daily-title = Der Tagescode
preview-daily = Ein Code pro Tag, für alle derselbe. Knackst du ihn?
preview-puzzle-title = Ein Rätsel zum Codeknacken
preview-puzzle = Nur ein Code passt. Findest du ihn?

preview-invited =
    { $game ->
        [solo] Du bist zu einem Solospiel eingeladen
        [duel] Du bist zu einem Duell eingeladen
        [race] Du bist zu einem Rennen eingeladen
        [daily] Du bist zum Tagescode eingeladen
       *[other] Du bist zum Codeknacken eingeladen
    }
preview-invites =
    { $game ->
        [solo] { $name } lädt dich zu einem Solospiel ein
        [duel] { $name } lädt dich zu einem Duell ein
        [race] { $name } lädt dich zu einem Rennen ein
        [daily] { $name } lädt dich zum Tagescode ein
       *[other] { $name } lädt dich zum Codeknacken ein
    }
preview-watch =
    { $game ->
        [solo] Schau bei einem Solospiel zu
        [duel] Schau bei einem Duell zu
        [race] Schau bei einem Rennen zu
        [daily] Schau beim Tagescode zu
       *[other] Schau beim Codeknacken zu
    }
preview-watch-players =
    { $game ->
        [solo] Zum Zuschauen: { $names } im Solospiel
        [duel] Zum Zuschauen: { $names } im Duell
        [race] Zum Zuschauen: { $names } im Rennen
        [daily] Zum Zuschauen: { $names } beim Tagescode
       *[other] Zum Zuschauen: { $names } beim Codeknacken
    }
preview-names =
    { $count ->
        [1] { $first }
        [2] { $first } und { $second }
        [3] { $first }, { $second } und { $third }
       *[other] { $first }, { $second } und { $others } weitere
    }
preview-won =
    { $game ->
        [solo] { $name } hat ein Solospiel gewonnen
        [duel] { $name } hat ein Duell gewonnen
        [race] { $name } hat ein Rennen gewonnen
        [daily] { $name } hat beim Tagescode gewonnen
       *[other] { $name } hat beim Codeknacken gewonnen
    }
preview-solved =
    { $count ->
        [one] { $name } hat den Code in { $count } Reihe geknackt
       *[other] { $name } hat den Code in { $count } Reihen geknackt
    }
preview-solved-daily =
    { $count ->
        [one] { $name } hat den Tagescode in { $count } Reihe geknackt
       *[other] { $name } hat den Tagescode in { $count } Reihen geknackt
    }
preview-over = Dieses Spiel ist vorbei
preview-player = Spieler { $number }
preview-computer = Computer { $number }
preview-room-open = Nimm Platz, ganz ohne Anmeldung.
preview-room-waiting = Es hat noch nicht begonnen.
preview-room-playing = Das Spiel läuft.
preview-room-full = Alle Plätze sind besetzt.
preview-room-over = Sieh nach, wie es ausging.

preview-party-invited = Du bist zu einem Turnier im Codeknacken eingeladen
preview-party-watch = Schau bei einem Turnier zu
preview-party-over = Dieses Turnier ist vorbei
preview-challenge-invited = Jemand fordert dich heraus, einen Code zu knacken
preview-challenge-watch = Schau bei dieser Challenge zu
preview-challenge-over = Diese Challenge ist vorbei
preview-challenge-named-invited = { $name } fordert dich heraus, einen Code zu knacken
preview-challenge-named-watch = Schau bei der Challenge von { $name } zu
preview-challenge-named-over = Die Challenge von { $name } ist vorbei
preview-titled = { $title } · { $offer }
preview-open-until = Offen bis { $day }.
preview-crowd-open = Alle knacken denselben Code.
preview-crowd-live = Verfolge die Rangliste live.
preview-crowd-locked = Von der Spielleitung gesperrt.
preview-crowd-full = Schon voll.
preview-crowd-over = Sieh dir die Ergebnisse an.

preview-club-invited = Du bist in einen Club zum Codeknacken eingeladen
preview-club = Spiel den Tagescode und vergleiche dich mit den anderen.
preview-try = Knackst du diesen Code?
preview-replay = Geh das Spiel Zug für Zug durch oder probiere den Code selbst.
preview-replay-solved =
    { $aids ->
        [peek]
            { $count ->
                [one] In { $count } Reihe geknackt, mit Spicken
               *[other] In { $count } Reihen geknackt, mit Spicken
            }
        [hints]
            { $count ->
                [one] In { $count } Reihe geknackt, mit Tipps
               *[other] In { $count } Reihen geknackt, mit Tipps
            }
        [both]
            { $count ->
                [one] In { $count } Reihe geknackt, mit Spicken und Tipps
               *[other] In { $count } Reihen geknackt, mit Spicken und Tipps
            }
       *[none]
            { $count ->
                [one] In { $count } Reihe geknackt
               *[other] In { $count } Reihen geknackt
            }
    }
preview-replay-out_of_rows =
    { $aids ->
        [peek]
            { $count ->
                [one] In { $count } Reihe nicht geknackt, mit Spicken
               *[other] In { $count } Reihen nicht geknackt, mit Spicken
            }
        [hints]
            { $count ->
                [one] In { $count } Reihe nicht geknackt, mit Tipps
               *[other] In { $count } Reihen nicht geknackt, mit Tipps
            }
        [both]
            { $count ->
                [one] In { $count } Reihe nicht geknackt, mit Spicken und Tipps
               *[other] In { $count } Reihen nicht geknackt, mit Spicken und Tipps
            }
       *[none]
            { $count ->
                [one] In { $count } Reihe nicht geknackt
               *[other] In { $count } Reihen nicht geknackt
            }
    }
preview-replay-resigned =
    { $aids ->
        [peek]
            { $count ->
                [one] Nach { $count } Reihe nicht geknackt, mit Spicken
               *[other] Nach { $count } Reihen nicht geknackt, mit Spicken
            }
        [hints]
            { $count ->
                [one] Nach { $count } Reihe nicht geknackt, mit Tipps
               *[other] Nach { $count } Reihen nicht geknackt, mit Tipps
            }
        [both]
            { $count ->
                [one] Nach { $count } Reihe nicht geknackt, mit Spicken und Tipps
               *[other] Nach { $count } Reihen nicht geknackt, mit Spicken und Tipps
            }
       *[none]
            { $count ->
                [one] Nach { $count } Reihe nicht geknackt
               *[other] Nach { $count } Reihen nicht geknackt
            }
    }
preview-replay-untried =
    { $aids ->
        [peek] Ein ungeknackter Code, mit Spicken
        [hints] Ein ungeknackter Code, mit Tipps
        [both] Ein ungeknackter Code, mit Spicken und Tipps
       *[none] Ein ungeknackter Code
    }

preview-rounds =
    { $count ->
        [one] { $count } Runde.
       *[other] { $count } Runden.
    }
preview-clock =
    { $count ->
        [one] { $count } Minute auf der Uhr.
       *[other] { $count } Minuten auf der Uhr.
    }
preview-rules = { $list }.
preview-rule-size = { $pegs } Stifte, { $colors } Farben, { $rows } Reihen
preview-rule-noRepeats = keine Doppelten
preview-rule-digits = Bullen und Kühe mit { $pegs } Ziffern, { $rows } Reihen
preview-rule-distinct = keine Doppelten im Code oder Versuch
preview-rule-strict = jeder Versuch muss zu den Hinweisen passen
preview-rule-gap = Lücken erlaubt
preview-rule-perPeg = Hinweise pro Stift

preview-picture-home = Ein Brett mit Stiften
preview-picture-room = Zwei Bretter mit Stiften nebeneinander
preview-picture-party = Viele kleine Bretter um einen verdeckten Code
preview-picture-challenge = Ein verdeckter Code über einer leeren Reihe
preview-picture-replay = Ein verdeckter Code und ein Abspielknopf
preview-picture-daily = Ein Kalenderblatt mit einem verdeckten Code
