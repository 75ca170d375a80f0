### French, machine-translated. It says tu, is warm and short, and gives no player a gender beyond
### the names of roles. A no-break space stands before : ; ? ! % and inside « ». The same thing
### always has the same word:
###
###   code: code          ID: identifiant, ID    key: clé             clue: indice
###   hint: aide          peg: pion              hole: case           gap: vide
###   row: ligne          guess: essai           try: tentative       board: plateau
###   shield: cache       peek: coup d’œil       maker: codeur        breaker: décodeur
###   crack: percer       Check: Valider         seat: place          rank: rang
###   room: salon         host: hôte             leader: responsable  game: partie
###   match: match        duel: duel             race: course         party: tournoi
###   challenge: défi     club: club             round: manche        stage: étape
###   ladder: parcours    puzzle: énigme         streak: série        record: record
###   slip: faux pas      notes: notes           pin: fixer           solver: solveur
###   review: analyse     replay: replay         nickname: pseudo     listed: public
###   clock: chrono       computer: ordinateur   Bulls and Cows: Taureaux et vaches

language-name = Français
language-translator = machine

## The board

peg-0 = vide
peg-1 = rouge
peg-2 = bleu
peg-3 = vert
peg-4 = jaune
peg-5 = bleu ciel
peg-6 = rose vif
peg-7 = orange
peg-8 = marron
peg-9 = ivoire

shape-1 = cœur
shape-2 = carré
shape-3 = triangle
shape-4 = étoile
shape-5 = goutte
shape-6 = cercle
shape-7 = losange
shape-8 = croix
shape-9 = lune

peg-none = à remplir
peg-hidden = pions cachés

legend-name = Ce que disent les indices
legend-clue =
    { $kind ->
        [exact] Un rond :
        [misplaced] Un losange :
       *[neither] Un tiret :
    }
legend-exact = 1 bien placé
legend-exact-digits = taureau : en place
legend-misplaced = 1 mal placé
legend-misplaced-digits = vache : ailleurs
legend-neither = 1 absent
legend-repeats = doublons OK
legend-noRepeats = sans doublon
legend-strict = strict

board-name = Plateau
board-menu = Menu et réglages
board-colors = Couleurs
board-colors-digits = Chiffres
board-color = { $color } ({ $key })
board-rows = Lignes validées
board-rowInPlay = Ligne { $row }, en cours
board-rowWaiting = Ligne { $row }, en attente des indices
board-rowLocked = Ligne { $row } : { $pegs }. En attente des indices.
board-rowScored = Ligne { $row } : { $pegs }. { $exact } à la bonne place, { $misplaced } à la mauvaise place.
board-rowScored-digits =
    Ligne { $row } : { $pegs }. { $exact ->
        [one] { $exact } taureau
       *[other] { $exact } taureaux
    }, { $misplaced ->
        [one] { $misplaced } vache
       *[other] { $misplaced } vaches
    }.
board-hole = Case { $hole } : { $peg }
board-holePinned = Case { $hole } : { $peg }, pion fixé
board-check = Valider
board-solved = Trouvé !
board-pegMenu = Pion de la case { $hole }
board-remove = Retirer
board-move = Bouger
board-pin = Fixer
mark-name =
    { $count ->
        [one] Record : { $count } ligne
       *[other] Record : { $count } lignes
    }
mark-erase = Effacer

board-newCode = Ton nouveau code
board-setCode = Cacher
board-code = Le code : { $pegs }.
board-codeHidden = Le code est derrière le cache.
board-codeUnset = Le code n’est pas encore choisi.
board-openShield = Ouvrir le cache
board-closeShield = Fermer le cache
board-uncover = Afficher mon code
board-cover = Masquer mon code
board-peeked = Coup d’œil

tip-pickColor = Touche une couleur, puis une case
tip-pickColor-digits = Touche un chiffre, puis une case
tip-pickHole = Touche maintenant sa case
tip-fillHoles = Touche une couleur pour cette case
tip-fillHoles-digits = Touche un chiffre pour cette case
tip-change = Touche une couleur pour changer
tip-change-digits = Touche un chiffre pour changer
tip-moveTo = Touche sa nouvelle case
tip-check = Valide pour voir tes indices
tip-setCode = Appuie sur Cacher pour finir
tip-incomplete = Remplis toutes les cases
tip-repeated = Chaque couleur une seule fois
tip-repeated-digits = Chaque chiffre une seule fois
tip-ruledOut = Ça ne peut pas être le code. { $why }
tip-tapColors = Remplis la ligne de couleurs
tip-tapColors-digits = Remplis la ligne de chiffres
tip-pinned = Pion fixé. Touche-le pour le libérer.
tip-noteCode = Touche une couleur pour la barrer, deux fois si elle est sûre. Ou d’abord une case.
tip-noteCode-digits = Touche un chiffre pour le barrer, deux fois s’il est sûr. Ou d’abord une case.
tip-noteHole = Case { $hole } : touche une couleur pour la barrer, deux fois si elle est sûre.
tip-noteHole-digits = Case { $hole } : touche un chiffre pour le barrer, deux fois s’il est sûr.

clash-places =
    { $count ->
        [one] La ligne { $row } a { $count } pion bien placé. Si c’était le code, elle en aurait { $would }.
       *[other] La ligne { $row } a { $count } pions bien placés. Si c’était le code, elle en aurait { $would }.
    }
clash-places-digits =
    { $count ->
        [one] La ligne { $row } a { $count } taureau. Si c’était le code, elle en aurait { $would }.
       *[other] La ligne { $row } a { $count } taureaux. Si c’était le code, elle en aurait { $would }.
    }
clash-repeats = Cet essai répète une couleur, or le code n’a pas de doublon.
clash-colors =
    { $count ->
        [one] La ligne { $row } a { $count } bonne couleur. Si c’était le code, elle en aurait { $would }.
       *[other] La ligne { $row } a { $count } bonnes couleurs. Si c’était le code, elle en aurait { $would }.
    }
clash-colors-digits =
    { $count ->
        [one] La ligne { $row } a { $count } bon chiffre. Si c’était le code, elle en aurait { $would }.
       *[other] La ligne { $row } a { $count } bons chiffres. Si c’était le code, elle en aurait { $would }.
    }

panel-title = Indices de la ligne { $row }
panel-code = Ton code
panel-codeCovered = Ton code est masqué.
panel-row = Sa ligne
panel-exact = Bien placés
panel-exact-digits = Taureaux : bien placés
panel-misplaced = Mal placés
panel-misplaced-digits = Vaches : mal placés
panel-neither = Absents du code
panel-help = Compte chaque sorte, ou laisse tout à 0 pour un calcul automatique.
panel-confirm = Donner les indices

tool-notes = Notes
tool-unpin = Libérer
tool-unpin-name = Libérer tous les pions fixés
tool-copy = Copier
tool-copy-name = Copier la dernière ligne
tool-undo = Annuler
tool-undo-name = Annuler le dernier pion
tool-random = Hasard
tool-random-name = Code au hasard

note-out = { $name }, pion barré
note-sure = { $name }, pion sûr
note-none = { $name }, sans note

## The daily code

daily-number = n° { $number }
daily-title = Code du jour
daily-yesterday = Code d’hier
daily-dated = Code du { $day }
daily-streak =
    { $count ->
        [one] Série : { $count } jour
       *[other] Série : { $count } jours
    }

## Refusals

error-no_answer = Le serveur n’a pas répondu. Vérifie ta connexion et réessaie.
error-malformed = Le serveur n’a pas compris. Recharge la page et réessaie.
error-unknown_command = Ce serveur ne sait pas faire ça. Recharge la page.
error-no_possible_code = Sans doublon, il faut au moins autant de couleurs que de pions.
error-distinct_with_repeats = Si un essai ne peut pas répéter de couleur, le code non plus.
error-wrong_length = Cette ligne n’a pas le bon nombre de pions.
error-unknown_color = Une de ces couleurs n’est pas dans cette partie.
error-repeated_color = Dans cette partie, le code ne peut pas répéter de couleur.
error-repeated_in_guess = Dans cette partie, un essai ne peut pas répéter de couleur.
error-ruled_out = Cet essai ne respecte pas les indices déjà reçus.
error-too_many_clues = Une ligne ne peut pas avoir plus d’indices que de pions.
error-not_a_player = Il faut jouer dans cette partie pour faire ça.
error-not_the_maker = Seul le codeur peut faire ça.
error-not_the_breaker = Seul le décodeur peut faire ça.
error-other_game = Cette partie est finie, et une autre a commencé.
error-other_row = Cette ligne n’est plus en jeu.
error-code_not_set = Le code n’est pas encore choisi.
error-code_already_set = Le code est déjà choisi.
error-awaiting_clues = La dernière ligne attend encore ses indices.
error-no_clues_due = Cette ligne a déjà ses indices.
error-game_finished = Cette partie est terminée.
error-game_not_over = Cette partie n’est pas encore terminée.
error-wrong_clues = Ces indices ne correspondent pas à ton code. Recompte-les.

## Games that last, and finding a stranger

games-title = Tes parties
games-all = Tout voir ({ $count })
games-cut = Tu as trop de parties en cours pour tout afficher. Termine ou quitte certaines parties pour voir les autres.
games-fewer = Voir moins
games-party = Tournoi
games-challenge = Défi
games-host = Tu es l’hôte
games-players =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
games-state-yours = À toi
games-state-theirs = Son tour
games-state-waiting = En attente
games-state-open = Ouvert
games-state-unseen = Voir le résultat
games-state-rematch = Rejouer ?
games-state-over = Terminé

## Help

help-title = Comment jouer
help-learn = Apprendre en 2 min

## Home

home-tagline = Perce le code de couleurs grâce aux indices.
home-stage = Étape { $number } du parcours
door-alone = Solo
door-alone-text = 60 étapes, des énigmes, l’ordinateur
door-friend = À deux
door-friend-text = En direct ou chacun à son rythme
door-group = En groupe
door-group-text = En famille, en tournoi, en classe
friend-here = Sur cet appareil
friend-here-text = De main en main
friend-here-score = Reprendre à { $score }
home-ladder = Le parcours
home-play = Jouer
home-playText = Une partie rapide en solo
home-continue = Continuer
home-continueText = { $size } · ligne { $row }
home-daily-open = Un nouveau chaque jour
home-daily-solved = Percé aujourd’hui
home-daily-missed = À demain !
home-daily-unfinished = À finir
home-daily-stillCounts = Compte encore pour ta série
home-offline = Internet requis
home-club = Créer un club
home-history = Parties

join-label = Rejoindre une partie
join-offline = Internet requis pour entrer
join-placeholder = ID ou lien
join-action = Entrer
join-invalid = Un identifiant a six lettres et chiffres, ou huit pour un club. Jamais de 0, O, 1, I ni L.

## Setting a room up, finding one and waiting in it

create-pace-live = En direct
create-pace-relaxed = En différé

computer-name = Ordinateur
computer-numbered = Ordinateur { $number }
computer-free-text = L’ordinateur part avec son score, et toute personne qui a le lien peut prendre la place.

strength-easy = Facile
strength-medium = Moyen
strength-expert = Expert

waiting-status = En attente d’un joueur
waiting-codeSet = Code caché. En attente d’un joueur
waiting-race-host =
    { $count ->
        [one] { $count } joueur pour l’instant
       *[other] { $count } joueurs pour l’instant
    }
waiting-race-guest = { $name } va lancer la course

## Games on this device

cover-title = Passe l’appareil à { $name }
cover-setting = C’est le moment de choisir le code. { $other }, ne regarde pas !
cover-guessing = Le code est prêt, derrière le cache.
cover-clues = La ligne { $row } attend ses indices, et le code va s’afficher. { $other }, ne regarde pas !
cover-take = Je suis { $name }
cover-auto = Indices automatiques
local-title-shared = Deux joueurs

local-rules = Changer de règles
local-players = Noms et indices
local-restart-solo = Autre partie
local-restart-solo-title = Abandonner cette partie ?
local-restart-solo-text = Ses lignes sont effacées, et l’ordinateur tire un nouveau code.
local-online-title = Lancer une partie en ligne ?
local-online-text = Celle-ci reste sur ton appareil, pour la finir plus tard.
local-restart-classic = Autre match
local-restart-classic-title = Terminer ce match ?
local-restart-classic-text = Le plateau est vidé, et le score revient à 0 : 0.
local-noStorage = Ce navigateur n’enregistre rien : recharger la page effacerait cette partie.
local-setAside-damaged = Une partie enregistrée était abîmée et a été mise de côté. Tes records sont intacts.
local-setAside-newer = Une partie d’un Pegbreak plus récent a été mise de côté. Tes records sont intacts.

## Records

records-beaten = Nouveau record : ligne { $row } !
records-erased =
    { $count ->
        [1] Record effacé.
        [one] { $count } record effacé.
       *[other] { $count } records effacés.
    }

## Review

hints-title = Aides
hints-ask = Utiliser les aides ?
hints-askText = Tu verras combien de codes il reste et si ta ligne respecte les indices, et tu pourras demander un essai. Cette partie ne comptera pas pour les records.
hints-accept = Voir les aides
hints-used = Partie avec aides : pas de record.
review-title = Analyse

## Rooms

room-name = Salon { $id }
notice-help = Tu débutes ?
invite-watchers = Inviter du public

free-label = Libérer la place de { $name }
free-title = Libérer la place de { $name } ?
free-text = Cette personne peut rester pour regarder, et quiconque a le lien peut prendre la place.
free-action = Libérer la place
preset-violet = Violet
preset-bulls = Taureaux et vaches
preset-nano3 = Nano3
preset-mini4 = Mini4
preset-super5 = Super5
preset-mega6 = Mega6
setup-custom = Sur mesure

## Rules

setup-level-easy = Facile
setup-level-normal = Normal
setup-level-hard = Difficile
setup-size = { $pegs } pions, { $colors } couleurs, { $rows } lignes
setup-size-digits = { $pegs } chiffres différents, { $rows } lignes
setup-numbers = { $pegs } pions, { $colors } couleurs
setup-numbers-digits = { $pegs } chiffres différents
setup-repeats = Doublons de couleur
setup-gap = Cases vides
setup-strict = Règle stricte

mode-classic = À tour de rôle
mode-solo = Un joueur
mode-duel = Duel
mode-race = Course

summary-noRepeats = Code sans doublon
summary-distinct = Sans doublon
summary-clock = { $count } min
summary-autoClues = Indices automatiques
summary-manualClues = Indices à la main
summary-noGap = Sans case vide
summary-notStrict = Sans règle stricte
summary-noClock = Sans chrono
summary-classicScoring = Indices classiques

## Any screen

notFound-title = Rien derrière ce cache
notFound-text = Il n’y a pas de page à cette adresse.

page-loading = Chargement…
about-title = À propos et vie privée
page-failed = La page ne s’est pas chargée
page-failedText = Vérifie ta connexion, puis réessaie.
page-offlineText = Il faut une connexion. Les parties sur cet appareil s’en passent.
page-retry = Réessayer

ui-close = Fermer
ui-dismiss = Ignorer
ui-cancel = Annuler
ui-sentences = { $first }. { $second }
ui-fewer = { $label } : moins
ui-more = { $label } : plus

## Settings

settings-title = Réglages
settings-language-failed = Cette langue ne s’est pas chargée. Elle arrivera au retour de la connexion.

## How a game stands

match-title = Joueurs et score
menu-home = Accueil

seat-the-maker = Le codeur
seat-the-breaker = Le décodeur
contest-gone = Ancien joueur
seat-default = Joueur { $number }
seat-bot = { $name } (robot)
seat-free =
    { $count ->
        [1] Place libre
        [one] { $count } place libre
       *[other] { $count } places libres
    }
seat-you = Toi
seat-away = Pas là
seat-ready = OK
seat-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
seat-spectators =
    { $count ->
        [one] { $count } spectateur
       *[other] { $count } spectateurs
    }
role-maker = Codeur
role-breaker = Décodeur

status-setting-mine = Choisis ton code
status-setting-theirs = { $name } choisit le code
status-guessing-mine = À toi
status-guessing-theirs = { $name } cherche
status-clues-mine = Ligne { $row } : tes indices ?
status-clues-theirs = { $name } donne les indices
status-tip-setting = Remplis les cases du haut
status-tip-clues = Compare-la à ton code
status-tip-next = Joue la ligne { $row }/{ $rows }
status-tip-last = Dernière ligne. Vise juste !
status-row = Ligne { $row }/{ $rows }
status-game = Partie { $game }
status-away = { $name } n’est pas là
status-setting-shared = { $name }, choisis ton code
status-guessing-shared = { $name }, à toi
status-clues-shared = { $name }, tes indices ?
status-tip-lookAway = Ne regarde pas, { $name }

ending-solved-mine =
    { $count ->
        [one] Tu l’as percé en { $count } ligne
       *[other] Tu l’as percé en { $count } lignes
    }
ending-solved-theirs =
    { $count ->
        [one] { $name } l’a percé en { $count } ligne
       *[other] { $name } l’a percé en { $count } lignes
    }
ending-out_of_rows-mine = Tu n’as plus de lignes
ending-out_of_rows-theirs = { $name } n’a plus de lignes
ending-out_of_time-mine = Ton temps est écoulé
ending-out_of_time-theirs = Temps écoulé pour { $name }
ending-resigned-mine = Tu as abandonné
ending-resigned-theirs = { $name } a abandonné
ending-left-mine = Tu as quitté la partie
ending-left-theirs = { $name } a quitté la partie
ending-absent-mine = Ton absence a trop duré
ending-absent-theirs = { $name } : absence trop longue

points-mine =
    { $count ->
        [one] Tu marques { $count } point.
       *[other] Tu marques { $count } points.
    }
points-theirs =
    { $count ->
        [one] { $name } marque { $count } point.
       *[other] { $name } marque { $count } points.
    }
points-peeked = Après un coup d’œil, le code compte comme non percé. { $points }

next-action = Partie suivante
next-waiting = On attend { $name }
next-ready = { $name } attend la partie suivante
next-invite = Invite quelqu’un pour la partie suivante
next-swap = Les rôles s’inversent à la partie suivante
next-changed = L’hôte a modifié la partie suivante

peek-title = Un coup d’œil au code ?
peek-text = La partie continue, mais le coup d’œil est noté et exclut tout record. Les spectateurs voient aussi le code.
peek-text-match = Tout le monde saura que tu as regardé. La partie continue, mais le code compte comme non percé, et le codeur marque tous les points.
peek-action = Coup d’œil
peek-noRecord = Tu as jeté un coup d’œil : pas de record.
peek-text-alone = La partie continue, mais le coup d’œil est noté et exclut tout record.

resign-title = Abandonner cette partie ?
resign-text-solo = La partie s’arrête et le code est dévoilé.
resign-text-daily = Le code est dévoilé, sans seconde tentative.
resign-text-duel = Tu t’arrêtes ici. Ton adversaire gagne à condition de percer ton code.
resign-text-unset = Tu n’as pas choisi de code : ton adversaire gagne le duel.
resign-text-draw = Plus personne ne peut gagner : la partie finit sur une égalité.
resign-text-last = Les autres ont fini : la partie s’arrête.
resign-text-race = Les autres continuent la course, et tu peux les regarder.
resign-text-breaker = La partie s’arrête, et le codeur marque tous les points.
resign-text-maker = La partie s’arrête, et ne te rapporte aucun point.
resign-action = Abandonner
resign-text-party = Tu ne marques rien dans cette manche, mais tu restes dans le tournoi.

nickname =
    { $animal ->
        [Alpaca] Alpaga
        [Badger] Castor
        [Bison] Bison
        [Cheetah] Guépard
        [Condor] Condor
        [Dolphin] Dauphin
        [Eagle] Aigle
        [Falcon] Faucon
        [Flamingo] Flamant
        [Gazelle] Antilope
        [Gecko] Gecko
        [Giraffe] Girafe
        [Hedgehog] Hérisson
        [Heron] Héron
        [Iguana] Iguane
        [Jaguar] Jaguar
        [Kangaroo] Kangourou
        [Koala] Koala
        [Leopard] Léopard
        [Lion] Lion
        [Lynx] Lynx
        [Octopus] Poulpe
        [Otter] Loutre
        [Owl] Hibou
        [Panda] Panda
        [Pelican] Pélican
        [Penguin] Colibri
        [Puffin] Macareux
        [Squirrel] Écureuil
        [Tiger] Tigre
        [Toucan] Toucan
        [Zebra] Zèbre
       *[other] { $animal }
    } { $color ->
        [Amber] ambre
        [Azure] azur
        [Bronze] bronze
        [Cherry] cerise
        [Cinnamon] cannelle
        [Cobalt] cobalt
        [Copper] cuivre
        [Coral] corail
        [Crimson] carmin
        [Emerald] émeraude
        [Garnet] grenat
        [Indigo] indigo
        [Jade] jade
        [Lavender] lavande
        [Lemon] citron
        [Lilac] lilas
        [Lime] pistache
        [Magenta] magenta
        [Mango] mangue
        [Mint] menthe
        [Ochre] ocre
        [Opal] opale
        [Pearl] perle
        [Plum] prune
        [Ruby] rubis
        [Saffron] safran
        [Sapphire] saphir
        [Scarlet] écarlate
        [Silver] argent
        [Topaz] topaze
        [Turquoise] turquoise
        [Vanilla] vanille
       *[other] { $color }
    }

## Refusals

error-proxy_in_the_way = Un proxy bloque la connexion du jeu. Il doit transmettre /socket.io/ au serveur, avec ses en-têtes.
error-bad_token = Le serveur a refusé ce navigateur. Efface les données de ce site et réessaie.
error-bad_room_id = L’identifiant d’un salon a six lettres et chiffres.
error-name_too_long = Ce nom est trop long.
error-no_such_seat = Cette place n’existe pas dans ce salon.
error-relaxed_with_clock = Une partie en différé n’a pas de chrono.
error-not_a_whole_game = Ces lignes ne forment pas une partie terminée avec ce code.
error-bad_link_code = Une clé d’association a dix lettres et chiffres.
error-push_service_unknown = Ce serveur ne peut pas envoyer d’alertes à ce navigateur.
error-day_not_begun = Ce jour n’a encore commencé nulle part.
error-daily_played = Tu as déjà joué le code de ce jour-là.
error-bad_club_id = L’identifiant d’un club a huit lettres et chiffres.
error-no_such_club = Ce club n’existe pas. Il a peut-être expiré.
error-no_such_member = Ce membre n’existe pas dans ce club.
error-no_such_result = Ce résultat n’existe pas dans ce club.
error-club_full = Ce club est complet.
error-club_locked = Un responsable a verrouillé ce club.
error-too_many_clubs = Tu peux être dans 20 clubs au plus. Quittes-en un d’abord.
error-not_a_member = Il faut être membre de ce club pour faire ça.
error-not_a_leader = Il faut être responsable de ce club pour faire ça.
error-removed_from_club = Un responsable a mis fin à ta participation à ce club.
error-removes_oneself = Tu ne peux pas te retirer toi-même. Quitte plutôt le club.
error-leads_already = Tu es responsable de ce club. Ouvre ce lien sur le nouvel appareil du membre.
error-no_such_device = Cet appareil n’est pas à toi.
error-wrong_recovery_code = Cette clé de secours est incorrecte, ou une autre l’a remplacée.
error-too_many_devices = Cela ferait trop d’appareils. Retires-en un d’abord.
error-device_removed = Cet appareil a été retiré de tes appareils.
error-too_many_uploads = Ton réseau a envoyé beaucoup de parties. Les autres devront attendre.
error-history_full = Ce serveur ne peut pas garder plus de parties pour le moment.
error-no_such_room = Ce salon n’existe pas. Il a peut-être expiré.
error-place_removed = La personne qui gère ce serveur l’a supprimée.
removed-title = Cette partie a été supprimée
error-no_such_route = Il n’y a rien à cette adresse.
error-is_party = Cet identifiant est celui d’un tournoi ou d’un défi, pas d’un salon.
error-code_for_each_round = Donne un code par manche.
error-host_knows_code = L’hôte ne peut pas à la fois jouer et choisir les codes.
error-no_such_board = Cette personne n’a pas de plateau pour cette manche.
error-code_hidden = Les plateaux de cette manche restent cachés aussi longtemps que son code.
error-host_stays = Impossible de retirer l’hôte.
error-no_such_player = Cette personne n’est pas dans ce tournoi.
error-link_gone = Cette clé est incorrecte, déjà utilisée ou expirée.
error-seats_taken = Toutes les places sont prises. Tu peux regarder.
error-game_in_progress = Une partie est en cours. Tu pourras prendre une place à la fin.
error-too_many_players = Ce mode n’a pas assez de places pour tout le monde. Libères-en une d’abord.
error-too_many_spectators = Ce salon ne peut plus accueillir de spectateurs. Réessaie plus tard.
error-party_full = Ce tournoi est complet. Tu peux regarder.
error-party_locked = L’hôte a verrouillé ce tournoi. Tu peux regarder.
error-party_over = Ce tournoi est terminé. Tu peux voir les résultats.
error-link_busy = Un autre appareil a déjà utilisé cette clé. Crées-en une autre.
error-not_in_room = Tu n’es plus dans ce salon. Recharge la page.
error-not_the_host = Il faut être l’hôte pour faire ça.
error-no_peeking = Pas de coup d’œil dans un duel ou une course.
error-not_in_daily = Le code du jour ne peut être ni modifié ni rejoué.
error-own_claim = Tu ne peux pas réclamer contre toi-même.
error-offer_gone = Ce lien n’est pas valide, ou un autre l’a remplacé.
error-offer_used = Ce lien a déjà servi. Il ne marche qu’une fois.
error-offer_expired = Ce lien a expiré. Crées-en un autre là où tu jouais.
error-already_seated = Ce navigateur a déjà une autre place dans le salon.
error-removed_from_party = L’hôte a mis fin à ta participation. Tu peux regarder.
error-not_in_challenge = Un défi ne se joue qu’une fois. Crées-en un autre.
error-other_origin = Seules les pages de ce serveur peuvent demander ça.
error-claim_too_early = Cette personne est de retour : il n’y a rien à réclamer.
error-link_alone = L’autre appareil n’est pas connecté.
error-not_started = La partie n’a pas encore commencé.
error-already_started = Trop tard : la partie a commencé.
error-settings_locked = Les autres ont assez attendu. Joue d’abord avec ces réglages.
error-settings_changed = L’hôte vient de modifier la partie. Regarde d’abord ce qui a changé.
error-starts_by_itself = Cette partie démarre toute seule dès que les places sont prises.
error-too_few_players = Il faut au moins deux joueurs pour une course.
error-contradiction = Aucun code ne respecte tous ces indices.
error-too_many_commands = Trop rapide ! Attends un peu et réessaie.
error-too_many_reactions = Ça fait beaucoup de réactions. Attends un peu.
error-too_many_connections = Trop de connexions viennent de ton réseau. Ferme quelques onglets.
error-too_many_new_rooms = Ton réseau a créé beaucoup de salons. Réessaie dans une minute.
error-too_many_links = Trop d’appareils ont été associés depuis ton réseau. Réessaie dans une minute.
error-too_many_failed_joins = Trop d’identifiants incorrects. Attends un peu.
error-solver_busy = Le solveur est occupé. Réessaie dans un instant.
error-server_full = Ce serveur est plein. Réessaie plus tard.
error-store_unavailable = Le serveur n’a pas accès à ses salons pour le moment. Réessaie bientôt.
error-room_damaged = La partie enregistrée de ce salon est abîmée. Crée un autre salon.
error-room_too_new = Ce salon vient d’un Pegbreak plus récent. Le serveur doit être mis à jour.
error-server_error = Le serveur a eu un problème. Réessaie.

## Setting a room up, finding one and waiting in it

create-mode-classic-hint = L’un cache un code, l’autre le perce. Puis on échange.
create-mode-solo-hint = Une personne perce le code de l’ordinateur.
create-mode-duel-hint = Chacun cache un code et perce celui de l’autre, en même temps. Le moins de lignes l’emporte.
create-mode-race-hint = Jusqu’à 8 joueurs percent le même code. Le moins de lignes l’emporte.

configure-changed = L’hôte a modifié la partie : { $settings }
configure-codeCleared = Les réglages ont changé, et ton code a été effacé. Choisis-en un autre.
configure-askAgain = L’hôte a modifié la partie suivante. Appuie de nouveau sur Partie suivante pour accepter.
listing-watch = Regarder

## Parties and challenges

crowd-party-welcome = Rejoins le tournoi
crowd-party-about =
    { $count ->
        [1] Tout le monde perce le même code. Moins de lignes, plus de points.
        [one] Tout le monde perce { $count } même code. Moins de lignes, plus de points.
       *[other] Tout le monde perce les { $count } mêmes codes. Moins de lignes, plus de points.
    }

party-locked = Verrouillé : plus personne n’entre
party-full = C’est complet, mais tu peux regarder.
party-over = Cette partie est terminée.

party-removed-title = Tu n’es plus dans cette partie
party-removed = L’hôte a mis fin à ta participation.

crowd-challenge-welcome =
    { $count ->
        [1] Sauras-tu percer ce code ?
        [one] Sauras-tu percer { $count } code ?
       *[other] Sauras-tu percer ces { $count } codes ?
    }
challenge-by = { $name } te lance un défi

crowd-challenge-about = Une tentative, à ton rythme. Moins de lignes, plus de points.
homework-closes = Ouvert jusqu’au { $date }.
party-hiddenNames = Ton nom n’est visible que par l’hôte. Les autres voient un pseudo.

## Rooms

room-refused = Impossible d’ouvrir ce salon

noRoom-title = Salon introuvable
noRoom-text = L’identifiant est peut-être mal tapé, ou le salon a expiré.
noRoom-create = Créer un salon

welcome-title = On t’invite à jouer
welcome-named = { $name } t’invite à jouer
welcome-moving = Continuer ici sous le nom { $name }
terms-youMake = Tu choisis le code
terms-makes = { $name } choisit le code

welcome-example = Chaque essai reçoit des indices : un rond par pion bien placé, un losange par pion mal placé. Ils ne disent pas lesquels.
welcome-play = Jouer
welcome-full = Les places sont prises, mais tu peux regarder.
welcome-underWay = Une partie est en cours. Tu peux la regarder, et jouer la suivante.

link-connecting = Connexion au salon…
link-unreachable = Le serveur est injoignable. On réessaie…
link-lost = Reconnexion…
transfer-arrived = Ta place est maintenant sur cet appareil.

event-joined = { $name } a rejoint le salon.
event-left = { $name } a quitté le salon.
event-freed = La place de { $name } a été libérée.
event-claimed = { $name } a perdu sa place après une trop longue absence.

lost-freed = L’hôte a libéré ta place.
lost-claimed = Ton absence a trop duré : ta place a été libérée.
lost-moved = Ta place est passée sur un autre appareil.

## Settings

settings-language = Langue
settings-language-machine = traduction automatique
settings-name = Ton nom
settings-name-placeholder = Facultatif
name-refused-offensive = Ce nom n’est pas autorisé ici : les autres voient le nom par défaut.
name-refused-offensive_title = Ce titre n’est pas autorisé ici : il n’a pas été gardé.
welcome-nickname = Ici, tout le monde a un pseudo : pas besoin de nom.
name-refused-reserved = Ce nom pourrait passer pour celui de quelqu’un d’autre : les autres voient le nom par défaut.

## About. Each line of a text is a paragraph.

about-tracking = Sans compte, sans pistage
about-tracking-text =
    Pas de publicité, pas de mesure d’audience, rien qui vienne d’autres sites. Aucune adresse e-mail n’est demandée, et le nom est facultatif.
    Ton navigateur garde tes réglages, tes parties et une clé aléatoire qui te représente. Un cookie conserve une copie de cette clé pendant 400 jours.
    L’adresse de ton réseau sert à limiter les abus, et n’est pas conservée.
about-seen = Qui voit quoi
about-seen-text =
    Quiconque a le lien ou l’identifiant d’un salon ou d’un tournoi en voit les noms et les parties. Les moteurs de recherche sont priés de rester dehors. Le lien d’un replay ne contient aucun nom.
    Les inconnus, dans un salon public ou un duel au hasard, ne voient que des pseudos.
    Les membres d’un club voient ton nom, tes plateaux du jour et tes points de tournoi, et ses responsables tes faux pas. De l’extérieur, on voit son titre et sa taille.
    Les autres joueurs ne voient pas ton historique. La personne qui gère ce serveur peut voir tout ce qu’il conserve.
about-kept = Ce que le serveur conserve
about-kept-text =
    Les noms et les coups d’un salon : 7 jours après sa dernière modification, ou 30 pour une partie en différé. Un seul jour si aucune partie n’a commencé dans un salon en direct.
    Les noms et les coups d’un tournoi : 7 jours après sa dernière modification. Ceux d’un défi : jusqu’à 30 jours tant qu’il est ouvert, puis au moins 7. Les résultats finaux, avec les noms, restent dans l’historique de l’hôte.
    Dans un club : ton nom, tes réactions et tes plateaux du jour pendant 400 jours, tes points et tes faux pas pendant trois ans. Si tu pars, ils sont masqués jusqu’à ton retour. Un club disparaît 400 jours après son dernier résultat.
    Tes 10 000 dernières parties, avec les noms de tes adversaires et le fuseau horaire de chaque code du jour, ainsi que ton nom, tes réglages et ta progression : 400 jours après ta dernière visite. Les décomptes anonymes du jour : 30 jours.
    Si tu associes des appareils ou crées une clé de secours : le type et la dernière visite de chaque navigateur, pendant 460 jours. Les clés ne sont conservées que sous forme d’empreintes.
    Si tu actives les alertes : l’adresse de ton navigateur pour les recevoir, ta langue et ton fuseau horaire, 60 jours après ta dernière visite. Elles passent, chiffrées, par le service de l’éditeur de ton navigateur.
about-forget = Se faire oublier
about-forget-text =
    « M’oublier » supprime ton historique, tes alertes et tes résultats de club, et retire ton nom des salons et des tournois. Dans « Tes appareils », tu peux aussi garder les parties propres à un appareil hors du serveur.
    Tes adversaires et tes hôtes gardent leurs parties, avec le nom qu’ils ont vu.
about-contact = À qui écrire
about-contact-text = Pour signaler un salon ou un tournoi, envoie son lien à la personne qui gère ce serveur.
about-contact-none = Elle n’a pas donné d’adresse. Demande à qui t’a fait connaître ce site.

## Alerts

alerts-offer-move = Une alerte quand c’est à toi ?
alerts-offer-waiting = Une alerte quand quelqu’un arrive ?
alerts-offer-challenge = Une alerte quand quelqu’un termine ?
alerts-offer-daily = Une alerte à chaque nouveau code ?
alerts-offer-clubs = Une alerte le soir si d’autres ont joué et pas toi ?
alerts-accept = M’alerter
alerts-accepted = Alertes activées. Tu peux les couper dans Réglages.
alerts-failed = Impossible d’activer les alertes. Réessaie.
alerts-cannot-insecure = Les alertes demandent un site en https.
alerts-cannot-install = Pour les alertes, touche Partager, puis Sur l’écran d’accueil, et joue depuis l’icône.
alerts-cannot-unsupported = Pas d’alertes dans ce navigateur ou cette fenêtre privée.
alerts-cannot-blocked = Les alertes sont bloquées dans les réglages de ce site.
alerts-switch = Alertes de partie
alerts-switch-hint = Pour ton tour, une arrivée ou un résultat en ton absence.
alerts-switch-daily = Alerte du matin pour le code du jour
alerts-switch-clubs = Alerte du soir pour les clubs

## Clubs

club-yours = Tes clubs
club-members =
    { $count ->
        [one] { $count } membre
       *[other] { $count } membres
    }
club-untitled = Un club
club-move-gone = Ce lien privé a déjà servi ou a expiré. Demandes-en un autre à un responsable.
club-alone = Juste toi pour l’instant
club-played =
    { $played ->
        [one] { $played } sur { $members } a joué
       *[other] { $played } sur { $members } ont joué
    }
club-missing = Club introuvable
club-missing-text = Vérifie son lien ou son identifiant. Un club disparaît après 400 jours sans partie.
club-about = Perce le code du jour, et compare.
club-seen = Les membres voient ton nom, tes plateaux du jour et tes points de tournoi, et les responsables tes faux pas. Tes autres parties restent privées.
club-start-untitled = Donne un titre au club.
club-title-placeholder = La famille, Maths 5e B…
club-join = Rejoindre le club
club-move = Es-tu { $name } ?
club-move-text = Ce profil et ses résultats passent de l’ancien appareil à celui-ci. Tes éventuels résultats dans ce club s’y ajoutent.
club-move-action = Oui, je suis { $name }
club-addName = Ajouter un nom
club-invite-first = Maintenant, invite les autres
club-invite-code = ID du club
club-invite-link = Lien du club
club-invite-message = Rejoins { $title } sur Pegbreak
club-invite-hint = Quiconque a ce lien peut entrer, tant que le club n’est pas verrouillé.
club-invite-locked = Le club est verrouillé.
club-today = Aujourd’hui
club-yesterday = Hier
step-earlier =
    { $unit ->
        [day] Jour précédent
        [week] Semaine précédente
       *[month] Mois précédent
    }
step-later =
    { $unit ->
        [day] Jour suivant
        [week] Semaine suivante
       *[month] Mois suivant
    }
club-practise = S’entraîner
club-awaited = On attend encore : { $names }
club-others =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
club-boardsLater = Les plateaux s’ouvrent quand tu as fini.
club-spoiler = Ce plateau dévoile le code.
club-spoiler-show = Voir quand même
club-reaction = { $reaction } : { $count }
club-over = Période
club-unit-week = Semaine
club-unit-month = Mois
club-unit-all = Tout
club-current-week = Cette semaine
club-current-month = Ce mois-ci
club-since = Depuis le { $day }
club-winner-last =
    { $count ->
        [one] Victoire de la semaine passée
       *[other] Victoires de la semaine passée
    }
club-winner-then =
    { $count ->
        [one] Victoire
       *[other] Victoires
    }
club-ahead-last = En tête la semaine passée. Le code de dimanche est encore jouable
club-ahead-then = En tête. Le dernier code est encore jouable
club-column-mean = Moyenne
club-column-sum = Total
club-column-played = Joués
club-column-slips = Faux pas
club-scoring = Les points sont les lignes restantes, plus un.
club-hidden = Seuls les responsables voient tout le classement.
club-shareWeek = Partager la semaine
club-parties = Tournois et défis
club-startParty = Lancer un tournoi
club-setHomework = Donner un devoir
club-party-lobby = Va commencer
club-party-on = En cours
club-party-closes = Jusqu’au { $day }
club-party-open = Ouvrir
club-party-for = Pour { $title }. Ses membres entrent d’un geste, et le club garde les résultats.
club-manage = Membres et réglages
club-lock = Verrouiller le club
club-lock-hint = Personne n’entre, et seuls les responsables changent les noms.
club-hide = Masquer le classement
club-hide-hint = Les membres ne voient que leurs propres résultats.
club-name = Ton nom dans ce club
club-name-fixed = Seul un responsable peut le changer.
club-leave = Quitter le club
club-leave-text = Tes résultats sont masqués jusqu’à ton retour.
club-leave-locked = Tes résultats sont masqués. Tu ne pourras pas revenir tant qu’il est verrouillé.
club-leave-leader = Le membre le plus ancien en sera responsable.
club-find-none = Personne ne porte ce nom.
club-leader = Responsable
club-joined = Arrivée : { $day }
club-lead = Nommer responsable
club-lead-text = { $name } pourra lire le bilan et retirer n’importe qui, comme toi.
club-remove = Retirer du club
club-handOver = Changer d’appareil
club-handOver-text = { $name } ouvre ceci sur le nouvel appareil, et garde tous ses résultats.
club-handOver-hint = À ne donner à personne d’autre. Il marche une fois, pendant une semaine, et remplace son lien précédent.
club-report = Bilan
club-report-title = Bilan : { $title }
club-report-from = Du
club-report-to = Au
club-report-unsound = Choisis deux dates, la plus ancienne d’abord.
club-report-empty = Rien n’a été joué à ces dates.
club-report-hint = Les points, et en jaune les faux pas : des lignes que les indices précédents excluaient.
club-csv-points = { $title } { $day } : points
club-csv-slips = { $title } { $day } : faux pas

## Duels and races

contest-setFor = Choisis un code pour { $name }
contest-setting = Choix des codes en cours
contest-guessing = Perce le code
contest-toBeat = { $tip } · à battre : ligne { $rows }
contest-ahead = { $name } est en tête
contest-best = Meilleure ligne : { $count } sur { $pegs } en place
contest-watching =
    { $count ->
        [1] { $name } cherche encore
       *[other] { $count } joueurs cherchent
    }
contest-waiting =
    { $count ->
        [1] On attend { $name }
       *[other] On attend { $count } joueurs
    }
contest-winner = Victoire
contest-otherBoard = L’autre plateau
contest-boardOf = Plateau de { $name }
contest-standings = Classement
contest-pick = Choisis un joueur pour voir son plateau.
contest-pegsHidden = Les pions restent cachés jusqu’à la fin de la course.
contest-others = Nouvelles des autres plateaux
contest-news = { $name }. { $news }
contest-decided = Impossible de rattraper { $name }. Finis pour le plaisir, ou arrête.
contest-deserted = { $name } a quitté la partie. Perce le code pour gagner, ou arrête ici.
contest-stop = Arrêter
contest-sittingOut = Tu n’étais pas là au début de cette partie. Tu joues la suivante.
contest-nextOne = Joue la suivante

progress-setting = Choisit un code
progress-solved =
    { $count ->
        [one] Percé en { $count } ligne
       *[other] Percé en { $count } lignes
    }
progress-out_of_rows = Lignes épuisées
progress-out_of_time = Temps écoulé
progress-resigned = Abandon
progress-left = A quitté
progress-absent = Longue absence
progress-unopposed = Forfait adverse

winner-mine = Tu gagnes
winner-theirs = { $name } gagne
winner-draw = Égalité

why-fewest_rows = Moins de lignes : { $count } contre { $other }
why-least_time = Autant de lignes, mais plus vite : { $time } contre { $other }
why-only_solver =
    { $count ->
        [one] Percé en { $count } ligne, et par personne d’autre
       *[other] Percé en { $count } lignes, et par personne d’autre
    }
why-level_rows = Autant de lignes
why-level_rows_and_time = Autant de lignes, et le même temps
why-nobody_solved = Personne n’a percé le code
why-solvers_left = Aucun des joueurs restants n’a percé le code
why-walkover = L’adversaire a abandonné avant de choisir un code
why-only_stayer =
    { $count ->
        [one] Percé en { $count } ligne. Les autres à l’avoir percé ont quitté la partie
       *[other] Percé en { $count } lignes. Les autres à l’avoir percé ont quitté la partie
    }

clock-name = Temps restant
clock-unknown = Inconnu tant que le serveur ne répond pas
clock-low = Le temps presse.

## The daily code

daily-about = Un code pour tous, une tentative par jour. Ni coup d’œil ni aide.
daily-offline = Ce code s’ouvrira au retour de la connexion.
daily-noStreak = Perce un code du jour pour lancer une série.
daily-next = Prochain code à { $time }
daily-concealed = Les pions restent cachés tant que ce jour n’est pas fini partout.
daily-ready = Un nouveau code t’attend
daily-play = Jouer
daily-playToday = Jouer le code du jour
daily-nextOn = Prochain code le { $day }
daily-unfinished =
    { $when ->
        [yesterday] Le code d’hier reste à finir.
       *[earlier] Le code du { $day } reste à finir.
    }
daily-stillCounts =
    { $when ->
        [yesterday] Le code d’hier compte encore pour ta série.
       *[earlier] Le code du { $day } compte encore pour ta série.
    }
daily-archive = Anciens codes
daily-archiveText = Une partie par code. Elle compte pour ta série si tu la termines avant que son jour soit fini partout.
daily-late = Un jour passé ne compte pas pour la série.
daily-resign = Ta série s’arrête, sans seconde tentative.
daily-notYet = Il s’ouvrira le { $day }, à minuit chez toi.
daily-wasSolved = Tu as percé ce code.
daily-wasFailed = Tu as déjà tenté ta chance.
daily-compare =
    { $count ->
        [1] Personne n’a fini avant toi
        [one] Lignes jouées par { $count } joueur
       *[other] Lignes jouées par { $count } joueurs
    }

## Exported files

file-text = Un fichier contient tes parties, ta progression et tes réglages, mais pas tes places. Importer ne fait qu’ajouter.
file-export = Exporter
file-import = Importer
file-added =
    { $count ->
        [0] Importé.
        [one] Importé, avec { $count } nouvelle partie.
       *[other] Importé, avec { $count } nouvelles parties.
    }
file-added-nothing = Rien de nouveau dans ce fichier.
file-unchanged = Rien n’a été modifié.
file-problem-other = Ce fichier n’a pas été exporté de Pegbreak
file-problem-broken = Ce fichier a été tronqué ou modifié
file-problem-newer = Ce fichier vient d’une version plus récente : recharge la page
file-problem-game = La partie { $number } de ce fichier est abîmée
file-problem-record = Le record { $number } de ce fichier est abîmé
file-problem-large = Ce fichier est trop gros : la limite est de { $most } Mo
file-problem-storage = Le stockage de ce navigateur est plein ou bloqué

## Games that last, and finding a stranger

meanwhile-text = Pendant ton absence : { $news }.
meanwhile-joined = { $name } a rejoint le salon
meanwhile-left = Une place s’est libérée
meanwhile-code = { $name } a choisi un code
meanwhile-rows =
    { $count ->
        [one] { $name } a joué { $count } ligne
       *[other] { $name } a joué { $count } lignes
    }

nextUp-text = À toi aussi : { $name }
nextUp-several =
    { $count ->
        [one] À toi aussi : { $name } et { $count } autre
       *[other] À toi aussi : { $name } et { $count } autres
    }
nextUp-action = Y aller

pairing-looking = Recherche d’un adversaire
pairing-about = Un duel avec la prochaine personne qui en cherche un. Chacun cache un code, et a cinq minutes pour percer celui de l’autre. Vous recevez chacun un pseudo.
pairing-nobody = Personne d’autre ne cherche pour le moment. Tu peux attendre, ou affronter l’ordinateur.
pairing-meanwhile = Jouer en attendant
pairing-computer = Affronter l’ordinateur
pairing-stop = Ne plus chercher
pairing-found = { $name } est là pour jouer
pairing-found-text = Tu as moins d’une minute pour choisir ton code. La partie sur cet appareil est enregistrée.
pairing-go = Aller au duel
pairing-decline = Quitter le duel
pairing-noCode = { $name } n’a pas choisi de code.
pairing-missed = Quelqu’un est venu, et a attendu en vain.
pairing-left = Ton adversaire n’est plus là.
pairing-over = Un autre adversaire ?
pairing-again = Chercher à nouveau

## Help

help-goal = Le codeur place un code derrière le cache. Le décodeur tente de le percer ligne après ligne, et chaque ligne reçoit des indices.
help-goal-digits = Le code est une suite de chiffres tous différents, de 0 à 9, comme chaque essai. Chaque essai reçoit des taureaux et des vaches.
help-strict = La règle stricte : chaque essai doit respecter tous les indices reçus. Sinon, tu vois quelle ligne l’exclut, et tu recommences sans rien perdre.
help-classicClues = Classique
help-exact-classic = Chaque rond noir : un pion de la bonne couleur, bien placé
help-exact-classic-digits = Chaque rond noir est un taureau : un bon chiffre, bien placé
help-misplaced-classic = Chaque losange blanc : un pion d’une bonne couleur, mal placé
help-misplaced-classic-digits = Chaque losange blanc est une vache : un bon chiffre, mal placé
help-neither-classic = Aucun indice : aucune couleur de la ligne n’est dans le code
help-neither-classic-digits = Aucun indice : aucun chiffre de la ligne n’est dans le code
help-exact-per_peg = Chaque rond violet : un pion de la bonne couleur, bien placé
help-misplaced-per_peg = Chaque losange noir : un pion d’une bonne couleur, mal placé
help-neither-per_peg = Chaque tiret blanc : un pion dont la couleur n’est pas dans le code
help-repeats-classic = Chaque pion du code compte pour un seul pion de l’essai, au plus.
help-repeats-per_peg = Tout pion joué dont la couleur est dans le code reçoit un indice.
help-codeIs = Le code est { $pegs }
help-guessIs = L’essai est { $pegs }
help-example-plain-classic = Le 1 est bien placé, et le 3 va ailleurs.
help-example-plain-per_peg = Le 1 est bien placé, le 3 va ailleurs, et le 5 et le 6 ne sont pas dans le code.
help-example-repeated-classic = Le code n’a qu’un 1 et qu’un 2 : le 1 et le 2 en trop ne rapportent rien.
help-example-repeated-per_peg = Un 1 est bien placé. Les trois autres pions ont des couleurs du code : chacun reçoit un indice noir.
help-example-bull = Le 1 est un taureau, et le 3 une vache.
help-example-cows = Le 4, le 2 et le 1 sont des vaches, et le 0 n’est pas dans le code.
help-order = Les indices disent combien de pions, jamais lesquels. Tout le jeu est de le déduire.
help-controls = Touche des couleurs pour remplir la ligne, puis appuie sur Valider. Au clavier, tape les numéros, puis Entrée.
help-controls-digits = Touche ou tape des chiffres pour remplir la ligne, puis appuie sur Valider ou Entrée.
help-controls-sticky = Touche une couleur, puis chaque case où la mettre, et appuie sur Valider. Au clavier, tape les numéros, puis Entrée.
help-controls-sticky-digits = Touche un chiffre puis sa case, ou tape-le simplement. Appuie ensuite sur Valider ou Entrée.
help-points = À deux, le codeur marque un point par ligne jouée, ou toutes les lignes plus un si le code résiste. Puis les rôles s’inversent.
help-done = Compris

gesture-drag-name = Glisser
gesture-drag = Fais glisser un pion dans la ligne. Le long de la ligne pour l’échanger, en dehors pour le retirer.
gesture-hold-name = Maintenir
gesture-hold = Un pion est sûr ? Maintiens-le pour le fixer sur toutes les lignes à venir. Touche-le pour le libérer.
gesture-tap-name = Toucher
gesture-tap = Touche un pion pour le remplacer, le retirer, le bouger ou le fixer.
gesture-tap-sticky = Un pion reste en main jusqu’à ce que tu le touches à nouveau, et remplace ceux que tu touches. Sans pion en main, touches-en un pour le retirer, le bouger ou le fixer.
gesture-keys = Affiche toutes les touches, pendant une partie.
gesture-notes = Note ce qui est exclu ou sûr, pour tout le code ou une seule case. Personne d’autre ne le voit.

keys-title = Clavier
keys-place = Poser un pion et avancer
keys-gap = Poser un vide
keys-move = Choisir une case
keys-remove-key = Retour arrière
keys-remove = Retirer un pion
keys-confirm-key = Entrée
keys-confirm = Valider la ligne ou le code
keys-pin = Fixer ou libérer un pion
keys-menu-key = Espace
keys-menu = Choisir un pion à retirer, bouger ou fixer, ou poser le pion déplacé
keys-cancel-key = Échap
keys-cancel = Reposer ce que tu as en main
keys-copy = Copier la dernière ligne, ou tirer un code au hasard
keys-notes = Ouvrir ou fermer les notes : les flèches choisissent une case, les numéros font une marque

## History

history-games = Parties
history-statistics = Statistiques
history-none = Pas encore de partie
history-noneText = Les parties terminées sont gardées ici, pour les revoir et les envoyer.
history-gone = Cette partie n’est pas sur cet appareil.
history-kind = Type de partie
history-anyKind = Tous les types
history-anyRules = Toutes les règles
history-kind-alone = Solo
history-kind-shared = Appareil partagé
history-kind-room = Salon
history-count =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
history-more = Voir plus
history-late = joué en retard
history-ladder = Parcours, étape { $number }
history-against = Contre { $name }
history-pair = { $player } et { $opponent }
history-computer = Ordinateur ({ $strength })
history-outcome-won = Victoire
history-outcome-lost = Défaite
history-outcome-draw = Égalité
history-ending-out_of_rows = Lignes épuisées
history-ending-out_of_time = Temps écoulé
history-ending-unseen = Terminée en ton absence
history-ending-resigned = Tu as abandonné
history-ending-left = Tu as quitté la partie
history-ending-absent = Ton absence a trop duré
history-ending-other = L’adversaire a arrêté
history-ending-fell =
    { $count ->
        [one] Ton code a cédé en { $count } ligne
       *[other] Ton code a cédé en { $count } lignes
    }
history-ending-held = Ton code a résisté
history-reason-least_time = Départage au temps
history-reason-walkover = Par forfait
history-reason-solvers_left = Les autres à l’avoir percé avaient quitté la partie
history-deleteOne = Supprimer la partie du { $date }
history-deleteThese = Les supprimer
history-delete-title =
    { $count ->
        [one] Supprimer { $count } partie ?
       *[other] Supprimer { $count } parties ?
    }
history-delete-text = Elles disparaissent de tous tes appareils et des statistiques. Les records et la série restent.
history-deleted =
    { $count ->
        [1] Partie supprimée.
        [one] { $count } partie supprimée.
       *[other] { $count } parties supprimées.
    }
history-notKept = Le stockage est plein ou bloqué : ton historique n’est pas conservé.

keeping-told = Tes parties sont gardées sur ce serveur. Voir « Tes appareils ».
keeping-unknown = Tes parties sont gardées ici et sur le serveur.
keeping-kept = Toutes tes parties sont ici et sur le serveur.
keeping-partly = Certaines parties ne sont que dans ce navigateur. Effacer ses données les supprime.
keeping-here =
    { $count ->
        [0] Pour l’instant, tes derniers changements ne sont peut-être que sur cet appareil.
        [one] Pour l’instant, { $count } partie n’est que sur cet appareil.
       *[other] Pour l’instant, { $count } parties ne sont que sur cet appareil.
    }
keeping-refused-history_full = Le serveur est plein
keeping-refused-too_many_uploads = Ton réseau a envoyé trop de données au serveur
keeping-refused-other = Le serveur n’a pas tout accepté
keeping-deviceOnly = Garder ici les parties de cet appareil
keeping-deviceOnly-hint = Les nouvelles énigmes et parties hors ligne ne vont pas sur le serveur. Il garde toujours les parties qu’il gère.
keeping-earlier-title = Garder aussi tes anciennes parties sur le serveur ?
keeping-earlier-text = Elles survivront à ce navigateur, avec tes records et ta série.
keeping-earlier-yes = Oui
keeping-earlier-no = Non, juste ici

stats-breaking = Décodage
stats-mean = Ta moyenne
stats-solver = Moyenne du solveur
stats-trend =
    { $count ->
        [1] Tendance : lignes par partie
        [one] Tendance : moyenne des lignes par groupe de { $count } partie
       *[other] Tendance : moyenne des lignes par groupe de { $count } parties
    }
stats-helped = Avec coup d’œil ou aides, comptées seulement comme parties : { $count }
stats-streak = Série en cours
stats-bestStreak = Meilleure série
code-solved = Percé
code-failed = Non percé
code-open = Non joué
code-late = Percé en retard
stats-opponents = Adversaires
stats-opponentsText = Ton score vient en premier. Les duels et les courses donnent des victoires, le jeu à tour de rôle des points.
stats-met =
    { $count ->
        [one] { $count } partie, le { $date }
       *[other] { $count } parties, la dernière le { $date }
    }
stats-score = { $ours } : { $theirs }
stats-wins = victoires
stats-points = points

## The guided game and puzzles

learn-title = Apprendre à jouer
learn-step = Leçon { $step } sur { $steps }
learn-skip = Passer
learn-ladder = Faire le parcours
learn-play = Jouer pour de vrai
learn-answers = Réponses
learn-place-title = Fais un essai
learn-place = Un code de quatre pions attend derrière le cache. Touche ces couleurs dans l’ordre, puis Valider.
learn-place-sticky = Un code de quatre pions attend derrière le cache. Copie cette ligne : touche une couleur, puis ses cases. Enfin, Valider.
learn-none-title = Lis les indices
learn-none = Aucun indice : aucune de ces couleurs n’est dans le code. Essaie maintenant cette ligne.
learn-black-title = Un indice noir
learn-black = Un indice noir signale un pion de la bonne couleur, bien placé. Lequel est-ce ?
learn-position-title = Combien, pas lesquels
learn-position = Oui, et il fallait le déduire : les indices disent combien de pions, jamais lesquels. Déplace maintenant le pion { $red }.
learn-white-title = Un indice blanc
learn-white = Un indice blanc signale un pion d’une bonne couleur, mal placé. Une couleur peut se répéter : mets-la trois fois.
learn-repeats-title = Gare aux doublons
learn-repeats = Trois pions « { $red } » ont reçu deux indices. Combien de ces pions le code contient-il ?
learn-notes-title = Prends des notes
learn-notes = Oui : chaque pion du code donne un indice au plus. Active Notes, et touche les quatre couleurs de la ligne 1 pour les barrer.
learn-alone-title = À toi de le percer
learn-alone = Désactive Notes pour poser des pions. Un seul code respecte les quatre lignes : trouve-le, et valide.
learn-done = Tu sais tout ! Dans une vraie partie, le code est tiré au hasard, et tu choisis chaque essai.
learn-wrongPeg = Case { $hole } : il faut { $wanted }, pas { $got }. Touche ce pion, puis la bonne couleur.
learn-wrongPeg-sticky = Case { $hole } : il faut { $wanted }, pas { $got }. Prends le pion { $wanted }, puis touche cette case.
learn-answer-wrong = La ligne 1 a exclu le pion { $peg } : il n’a rien rapporté. Quelle couleur est nouvelle à la ligne 2 ?
learn-answer-fewer = Un pion du code donne un indice au plus, et cette ligne en a deux. Réessaie.
learn-answer-more = Les trois auraient alors reçu un indice, noir ou blanc. Réessaie.
learn-notes-crossed = Le pion { $peg } n’est pas à la ligne 1 : il peut être dans le code. Touche-le encore pour changer la note.
learn-notes-sure = Le pion { $peg } est noté comme sûr, mais la ligne 1 l’a exclu. Touche-le encore deux fois.

puzzle-name = Énigmes
puzzle-level-easy = Facile
puzzle-level-medium = Moyen
puzzle-level-hard = Difficile
puzzle-title-easy = Énigme facile { $number }
puzzle-title-medium = Énigme moyenne { $number }
puzzle-title-hard = Énigme difficile { $number }
puzzle-position = Énigme tirée d’une partie
puzzle-count-solved = résolues
puzzle-count-clean = sans faute
puzzle-cleanIs = Un sans-faute, c’est sans aide ni mauvaise réponse.
puzzle-task = Trouve le seul code possible
puzzle-hinted = Avec aides
puzzle-intro = Un seul code aurait donné tous ces indices. Pose-le sur la ligne libre, et valide. Pense aux notes.
puzzle-solved-clean = Un sans-faute : ni aide, ni mauvaise réponse.
puzzle-solved-hinted = Résolue avec des aides. Tente la suivante sans, pour un sans-faute.
puzzle-solved-missed = Résolue après une mauvaise réponse. Trouve du premier coup pour un sans-faute.
puzzle-hint = Aide
puzzle-next = Énigme suivante
puzzle-levels = Autres énigmes
puzzle-offer = Tenter une énigme
puzzle-share = Pegbreak · { $title }. Un seul code est possible : sauras-tu le trouver ?
puzzle-none = Énigme introuvable
puzzle-flaw-level = Ce niveau n’existe pas. Les niveaux sont facile, moyen et difficile.
puzzle-flaw-number = Ce n’est pas un numéro d’énigme. Ce sont des nombres entiers à partir de 1, de 15 chiffres au plus.
puzzle-flaw-position = Plusieurs codes respectent les lignes de cette partie : elles ne forment pas une énigme.

hint-earlier = Aide précédente
hint-later = Aide suivante
hint-number = { $number }/{ $count }
hint-inHole = { $peg } en case { $hole }
hint-row-colors =
    { $count ->
        [0] La ligne { $row } n’a aucun pion d’une bonne couleur.
        [one] La ligne { $row } a { $count } pion d’une bonne couleur.
       *[other] La ligne { $row } a { $count } pions d’une bonne couleur.
    }
hint-row-colors-digits =
    { $count ->
        [0] La ligne { $row } n’a aucun bon chiffre.
        [one] La ligne { $row } a { $count } bon chiffre.
       *[other] La ligne { $row } a { $count } bons chiffres.
    }
hint-row-places =
    { $count ->
        [0] La ligne { $row } n’a aucun pion bien placé.
        [one] La ligne { $row } a { $count } pion bien placé.
       *[other] La ligne { $row } a { $count } pions bien placés.
    }
hint-row-places-digits =
    { $count ->
        [0] La ligne { $row } n’a aucun taureau.
        [one] La ligne { $row } a { $count } taureau.
       *[other] La ligne { $row } a { $count } taureaux.
    }
hint-row-both =
    La ligne { $row } a { $count ->
        [one] { $count } bien placé
       *[other] { $count } bien placés
    } et { $misplaced ->
        [one] { $misplaced } mal placé
       *[other] { $misplaced } mal placés
    }.
hint-rows = Regarde ensemble les lignes { $numbers }.
hint-so =
    { $kind ->
        [absent] Le code ne contient donc pas : { $list }.
        [notAt] Le code ne peut donc pas avoir { $list }.
        [present] Le code contient donc : { $list }.
       *[at] Le code a donc { $list }.
    }
hint-withNotes =
    { $kind ->
        [absent] Avec tes notes, on en déduit que le code ne contient pas : { $list }.
        [notAt] Avec tes notes, on en déduit que le code ne peut pas avoir { $list }.
        [present] Avec tes notes, on en déduit que le code contient : { $list }.
       *[at] Avec tes notes, on en déduit que le code a { $list }.
    }
hint-wrongNote =
    { $kind ->
        [absent] Une de tes notes était fausse. Le code ne contient pas : { $list }.
        [notAt] Une de tes notes était fausse. Le code ne peut pas avoir { $list }.
        [present] Une de tes notes était fausse. Le code contient : { $list }.
       *[at] Une de tes notes était fausse. Le code a { $list }.
    }
hint-done = Tes notes donnent maintenant chaque case. Remplis la ligne, et valide.

## What a win says. Each is one short line.

win-first = Ta première victoire !
win-firstOfRules = Première victoire avec ces règles
win-record = Record battu : c’était { $count } lignes
win-milestone = Déjà { $count } codes percés !
win-matched = Tu égales ton record
win-run = { $count } codes percés d’affilée
win-belowMean = Mieux que ta moyenne de { $count }
win-mean =
    { $count ->
        [one] Ta moyenne passe à { $count } ligne
       *[other] Ta moyenne passe à { $count } lignes
    }
win-belowSolver = Mieux que la moyenne du solveur : { $count }
win-solver = Moyenne du solveur : { $count } lignes
win-fitting = Chaque essai respectait les indices
win-spare =
    { $count ->
        [0] À la toute dernière ligne !
        [one] Avec { $count } ligne d’avance
       *[other] Avec { $count } lignes d’avance
    }
win-among = Tu as trouvé un code parmi { $count }

## The ladder

ladder-about = Trois étoiles par étape : percer le code, respecter les indices, jouer peu de lignes.
ladder-chapter = Chapitre { $number }
ladder-chapters = Chapitres
ladder-stage = Étape { $number }
ladder-play = Jouer l’étape { $number }
ladder-locked = Verrouillée
ladder-puzzle = Énigme
ladder-size = { $pegs } pions, { $colors } couleurs
ladder-size-digits = { $pegs } chiffres
ladder-stars =
    { $count ->
        [one] { $count } étoile sur { $most }
       *[other] { $count } étoiles sur { $most }
    }
ladder-top =
    { $count ->
        [one] Encore { $count } étoile
       *[other] Encore { $count } étoiles
    }
ladder-top-all = Tu as toutes les étoiles !
ladder-goals = Étoiles de cette tentative
ladder-goal-solve = Percer
ladder-goal-fit = Sans faux pas
ladder-goal-par = { $par } lignes max.
ladder-goal-right = Du premier coup
ladder-goal-unaided = Sans aide
ladder-star =
    { $state ->
        [earned] { $goal } : étoile gagnée
        [lost] { $goal } : étoile manquée
       *[open] { $goal } : étoile à gagner
    }
ladder-slip = La ligne { $row } ne pouvait pas être le code : la ligne { $earlier } l’excluait.
ladder-perfect = Chaque essai aurait pu être le code. Bravo !
ladder-overPar = Aucun faux pas. Choisis les essais qui t’en apprennent le plus, et { $par } lignes suffiront.
ladder-failed = Celui-là t’a échappé. La prochaine tentative aura un autre code.
ladder-puzzleIntro = Un seul code respecte ces lignes : trouve-le.
ladder-next = Étape suivante
ladder-climb = Continuer
ladder-again = Réessayer
ladder-fresh = Autre code
ladder-name-start = Premiers pas
ladder-idea-start = Aucune couleur en double. Fais en sorte que chaque essai puisse être le code.
ladder-name-repeats = Doublons
ladder-idea-repeats = Une couleur peut revenir. Chaque pion du code donne un indice au plus.
ladder-name-colors = Plus de couleurs
ladder-idea-colors = Cherche d’abord celles qui manquent. Tu peux les barrer avec les notes.
ladder-name-gap = Le vide
ladder-idea-gap = Une case peut être vide. Le vide reçoit des indices, comme une couleur.
ladder-name-violet = Violet
ladder-idea-violet = Tout pion dont la couleur est dans le code reçoit un indice, même joué plusieurs fois.
ladder-name-strict = La règle stricte
ladder-idea-strict = Seul un essai qui respecte tous tes indices est accepté. Un refus ne coûte rien.
ladder-name-digits = Taureaux et vaches
ladder-idea-digits = Tous les chiffres sont différents. Un taureau est un chiffre bien placé, une vache un chiffre mal placé.
ladder-name-rows = Moins de lignes
ladder-idea-rows = Chaque ligne compte.
ladder-name-five = Cinq pions
ladder-idea-five = Trouve d’abord les couleurs, puis leur ordre.
ladder-name-six = Six pions
ladder-idea-six = Mega6 compte 262 144 codes. Fixe les pions qui sont sûrs.

## Your devices

devices-title = Tes appareils
devices-text = Les appareils associés forment un seul joueur, et partagent tout.
devices-this = Cet appareil
devices-seen = Dernière utilisation : { $date }
devices-earlier = Programmes et anciennes versions
devices-unnamed = navigateur inconnu
devices-offline = Le serveur est injoignable
devices-remove-text = Il ne jouera plus en ton nom, et effacera sa copie à sa prochaine connexion. Tes places et les parties du serveur restent. S’il est perdu, remplace aussi ta clé de secours.
devices-removed = Appareil retiré : { $name }.
devices-games = Où sont gardées tes parties
devices-erased-removed = Cet appareil a été retiré de tes appareils. Tes parties sont toujours sur les autres.
devices-erased-left = Il ne reste rien de toi dans ce navigateur.
linking-title = Associer un appareil
linking-code = Clé d’association
linking-how = Scanne-la, ou tape-la sur l’autre appareil. Elle marche une fois, pendant 15 minutes.
linking-link = Lien privé
linking-renew = Nouvelle clé
linking-field = Clé d’association ou de secours
linking-field-action = Associer
linking-badCode = Une clé d’association a 10 caractères, une clé de secours 21. Jamais de 0, O, 1, I ni L.
linking-ownCode = Saisis cette clé sur l’autre appareil.
linking-badLink = Ce lien est abîmé. Tape plutôt la clé.
linking-connecting = Connexion…
linking-connecting-text = Garde cette page ouverte.
linking-check = Même nombre sur les deux ?
linking-check-text = Cet appareil et l’autre ({ $name }) deviennent un seul joueur, pour de bon. Ne confirme que si les deux sont à toi.
linking-agree = Confirmer
linking-refuse = Non, arrêter
linking-agreed = Confirme aussi sur l’autre
linking-agreed-text = Rien ne change tant que l’autre appareil ({ $name }) n’a pas confirmé.
linking-done = Appareils associés
linking-done-text = Tes parties, ta série, tes places et tes réglages sont ici.
linking-removeLost = Retirer un appareil perdu
linking-failed = Ça n’a pas marché
linking-expired = La clé a expiré.
linking-cut = La connexion a été coupée. Si l’autre appareil n’est pas dans la liste, recommence.
linking-unconfirmed = Un appareil n’a pas confirmé : rien n’a changé.
arrival-link = Associer cet appareil
arrival-link-text = Les deux appareils deviennent un seul joueur, sans rien perdre. Ne continue que si les deux sont à toi.
arrival-bring = Ramener mes parties
arrival-recovery-text = Cet appareil rejoint ce joueur, avec ses propres parties et places. Ne continue que si la clé est à toi.
arrival-move-text = Tes parties des deux adresses sont réunies. Ne continue que si tu arrives tout juste de l’autre adresse de ce site, et pas par le lien de quelqu’un.
recovery-title = Clé de secours
recovery-text = Une clé de secours te rend tes parties si tu perds cet appareil.
recovery-have = Tu en as une. Elle ne peut plus être affichée.
recovery-make = Créer une clé de secours
recovery-replace = Remplacer la clé
recovery-replace-text = Ta clé actuelle ne marchera plus.
recovery-how = Pour retrouver tes parties de Pegbreak, saisis cette clé sur { $address }
recovery-once = Elle ne s’affiche qu’une fois. Garde-la ailleurs, et en secret : quiconque l’a peut jouer en ton nom.
recovery-print = Imprimer
recovery-copied = Clé copiée.
recovery-byHand = Sélectionne la clé, et copie-la.
recovery-offer-action = La créer
clean-title = Nettoyer cet appareil
clean-hint = Pour un ordinateur partagé
clean-text = Tes parties, ton nom, tes réglages, le cookie et les alertes sont effacés de ce navigateur.
clean-others = Tes autres appareils gardent tes parties et tes places.
clean-recovery = C’est ton seul appareil : seule ta clé de secours pourra te les rendre.
clean-lost = Sans autre appareil ni clé de secours, tes parties, ta série et tes places seront perdues pour de bon.
clean-offline = Le serveur est injoignable. Retire aussi cet appareil depuis un autre. Sans autre appareil ni clé de secours, tes parties seront perdues pour de bon.
clean-unkept = Tout n’est pas sur le serveur. Exporte tes données pour ne rien perdre.
clean-action = Effacer et partir
forget-title = M’oublier
forget-hint = Sur le serveur et tous les appareils
forget-text = Tes parties, ta progression, ton nom, tes réglages, tes alertes et ta clé de secours sont supprimés du serveur et de tous tes appareils, et ton nom des salons et des tournois. C’est définitif.
forget-action = Tout supprimer
forget-done = Tes données ont été supprimées.
moving-offer = L’adresse de ce site est { $host }. Les parties que tu y as jouées n’apparaissent pas ici.
moving-text = Tes places et les parties du serveur te suivent. Certaines parties ne sont qu’ici : exporte-les, puis importe-les là-bas.
moving-failed = Impossible de transférer tes parties. Réessaie.
moving-used = Ce lien a déjà servi. Recommence depuis l’autre adresse.

## Setting a room up, finding one and waiting in it

create-mode = Partie
alone-ladder = 60 étapes, de trois à six pions
alone-stars =
    { $count ->
        [one] { $count } étoile pour l’instant
       *[other] { $count } étoiles pour l’instant
    }
alone-puzzles = Un seul code est possible. Trouve-le.
friend-live = Envoie un lien, et jouez ensemble
friend-relaxed = À ton rythme, sur plusieurs jours
friend-stranger = Un inconnu
friend-stranger-text = Un duel avec qui veut jouer
group-question = Tout le monde perce le même code. Quand, et à combien ?
group-daily = Chaque jour
group-club = Famille, bureau ou classe
group-club-text = Un club autour du code du jour
group-few = Quelques amis
group-many = Classe ou foule
group-race = Une course, jusqu’à 8
group-party = Un tournoi sur grand écran
group-challenge = Choisis leur code
group-homework = Un devoir : un défi en plusieurs manches
prepare-create = Inviter les joueurs
listing-title = Regarder ou jouer
listing-join-label = Entrer : { $room }
listing-watch-label = Regarder : { $room }
listing-yours = Ton salon { $id }
listing-none = Aucun salon public pour le moment.
create-mode-race = Un même code pour tous
create-maker = Qui choisit le premier code
create-maker-me = Moi
create-maker-them = L’adversaire
create-clues = Indices
create-clues-manual-hint = Le codeur les pose. Les erreurs sont repérées.
create-clock = Chrono
create-clock-off = Non
create-clock-hint = Un par décodeur. Il ne tourne que pendant son tour.
create-listed = Salon public
create-listed-live = Visible de tous tant qu’un joueur est là. Les joueurs reçoivent un pseudo.
create-listed-relaxed = Visible de tous tant qu’une place est libre, même en ton absence. Les joueurs reçoivent un pseudo.
create-more = Plus
create-pace = Quand
create-pace-relaxed-hint = Chacun joue quand il veut, sur des heures ou des jours.

configure-title = Modifier la partie
configure-short = Modifier
configure-resetsScore = Le score sera remis à zéro.
configure-action = Appliquer
configure-next = Partie suivante : { $settings }
configure-clearCode-title = Effacer le code ?
configure-clearCode-text = Un code est déjà choisi. Après ce changement, il faudra le choisir à nouveau.

computer-strength = Force
computer-easy-hint = Il oublie souvent un indice.
computer-medium-hint = Peu de faux pas, mais aucun plan.
computer-expert-hint = Il tire parti de chaque ligne.
computer-mode-classic = Tu perces son code, puis il perce le tien.
computer-mode-duel = Chacun perce le code de l’autre, en même temps. Le moins de lignes l’emporte.
computer-mode-race = Vous percez le même code. Le moins de lignes l’emporte.
computer-add = Ajouter un ordinateur

latecomer-text = Une partie est en cours : tu la regardes.
latecomer-action = Jouer la suivante
latecomer-queued = Tu prendras une place libre à la fin de cette partie.

listing-listed = Ce salon est public : les joueurs ont donc un pseudo.
listing-seats =
    { $players ->
        [one] { $players } place prise sur { $seats }
       *[other] { $players } places prises sur { $seats }
    }

waiting-title = Salon d’attente
waiting-invite = Envoie ce lien
waiting-setCode = Choisir ton code
waiting-race-start = Lancer la course

## Games on this device

local-done = OK
local-clock-hint = Une partie chronométrée demande une connexion.
local-other = Ton autre partie en est à la ligne { $row }.
local-other-take = Y aller

## Parties and challenges

party-rounds =
    { $count ->
        [one] { $count } manche
       *[other] { $count } manches
    }
party-round = Manche { $round } sur { $rounds }
party-joinAt = Rendez-vous sur { $address }
party-watching = Tu peux jouer aussi : { $rules }
party-empty = En attente de joueurs
party-of = { $count } sur { $players }
party-cracked = Code percé par { $share }
party-rows =
    { $count ->
        [one] { $count } ligne
       *[other] { $count } lignes
    }
party-final = Résultats finaux
party-compare =
    { $count ->
        [one] { $count } sur { $players } l’a percé
       *[other] { $count } sur { $players } l’ont percé
    }
party-place = Rang { $rank } sur { $players }
party-standings =
    { $count ->
        [one] Classement. Tu as { $count } point
       *[other] Classement. Tu as { $count } points
    }
party-in = Tu y es, { $name }
party-waitingForHost = L’hôte va lancer le tournoi
party-waitingFor =
    { $count ->
        [one] On attend { $count } joueur
       *[other] On attend { $count } joueurs
    }
party-tooLate = La manche est terminée
party-nextSoon = L’hôte lance la manche suivante.
party-start = Lancer la manche { $round }
party-setCode = Choisir le code
party-covered = Le code reste masqué. Tape ses numéros, pour que le pointeur ne dévoile rien.
party-covered-count =
    { $count ->
        [one] { $count } pion saisi sur { $pegs }
       *[other] { $count } pions saisis sur { $pegs }
    }
party-lock = Verrouiller
party-unlock = Rouvrir
party-players = Joueurs
party-nobody = Personne n’a encore joué.
party-again = Rejouer
party-next = L’hôte a lancé un autre tournoi.
party-roundLabel = Manche
party-roundName = Manche { $round }
party-getReady = { $round }. À vos marques !
party-teams =
    { $count ->
        [one] { $count } équipe
       *[other] { $count } équipes
    }
party-mean = Moyenne : { $points }
party-yourTeam = Ton équipe :
party-teamPlace = Les { $team } sont au rang { $rank }
party-in-unnamed = Tu y es
party-nickname = Pour les autres, tu es { $name }.
party-time = Le temps départage : { $time }
party-state-playing = En jeu
party-to-board = Ton plateau
party-to-projector = Grand écran
party-to-page = Résultats
party-leave = Quitter le tournoi
party-leave-text = Personne ne t’attendra. Tu gardes tes points, et tu peux revenir.
party-leave-playing = Tu abandonnes cette manche. Tu gardes tes points, et tu peux revenir.
party-leave-stay = Garder ma place
crowd-party-end = Clore la manche
crowd-party-end-text = Encore en jeu, et donc sans points : { $count }
party-finish = Finir ici
party-finish-text = Les manches restantes ne seront pas jouées. Le score actuel décide.
crowd-challenge-create = Créer le défi
crowd-challenge-end = Clore le défi
crowd-challenge-end-text = Plus personne ne pourra jouer. Sur les plateaux inachevés, le code compte comme non percé.
homework-next = Manche suivante
homework-finished =
    { $count ->
        [one] { $count } sur { $players } a fini
       *[other] { $count } sur { $players } ont fini
    }
team-1 = Cœurs rouges
team-2 = Cubes bleus
team-3 = Monts verts
team-4 = Étoiles d’or
team-5 = Gouttes d’azur
team-6 = Planètes roses
team-7 = Joyaux orange
team-8 = Éclats bruns
prepare-earlier = Reprendre d’anciens réglages
prepare-title = Titre
prepare-title-example = Facultatif, par ex. CM2 B
prepare-live-hint = Montre l’écran suivant à tout le monde. Chacun entre avec son appareil, et tous percent le même code.
prepare-relaxed-hint = Tu reçois un lien à envoyer. Chacun joue à son rythme, jusqu’au { $date }.
prepare-days = Jours
prepare-rounds = Manches
prepare-clock-hint = Pour chaque manche.
prepare-teams = Équipes
prepare-teams-hint = Les joueurs sont répartis à parts égales. Une équipe marque la moyenne de ses joueurs.
prepare-hidden = Noms masqués
prepare-hidden-hint = Les écrans montrent des pseudos. Ta liste et le fichier téléchargé ont les vrais noms.
prepare-playing = Je joue aussi
prepare-playing-hint = Tu as un plateau, et tous les codes sont tirés au hasard.
prepare-hideCode-hint = Pour une diffusion en direct. Il n’apparaît ni à l’écran ni dans la barre d’adresse.
prepare-codes = Codes
prepare-codes-random = Codes au hasard
prepare-codes-chosen =
    { $count ->
        [one] { $count } code choisi
       *[other] { $count } codes choisis
    }
prepare-random-label = Tirer au hasard le code de la manche { $round }
prepare-chosen = Choisi
prepare-unfit = Ne respecte pas les règles
prepare-misfit = Le code de la manche { $round } ne respecte pas ces règles. Choisis-en un autre dans « Plus ».
prepare-choose = Choisir
prepare-choose-label = Choisir le code de la manche { $round }
prepare-uncover = Voir les codes
prepare-change = Options
show-mute = Couper le son
show-unmute = Activer le son
show-hideCode = Masquer l’ID
show-showCode = Afficher l’ID
show-codeHidden = L’ID est masqué
show-notCopied = Impossible de copier le lien.
show-fullScreen = Plein écran
show-boards = Plateaux
show-solves = Viennent de le percer
talk-title = On en parle
talk-quickest = Le plus rapide
talk-reasoned = Le mieux raisonné
talk-slip = Un faux pas courant
talk-unnamed = Sans nom
talk-none = Aucun plateau à montrer.
talk-left =
    { $count ->
        [one] code restant
       *[other] codes restants
    }
talk-verdict = Cet essai : { $verdict }
talk-slip-repeat =
    { $count ->
        [one] { $count } joueur a répété une ligne.
       *[other] { $count } joueurs ont répété une ligne.
    }
talk-slip-absent =
    { $count ->
        [one] { $count } joueur a utilisé un pion déjà exclu.
       *[other] { $count } joueurs ont utilisé un pion déjà exclu.
    }
talk-slip-colors =
    { $count ->
        [one] { $count } joueur a gardé trop ou trop peu de pions d’une ligne.
       *[other] { $count } joueurs ont gardé trop ou trop peu de pions d’une ligne.
    }
talk-slip-places =
    { $count ->
        [one] { $count } joueur a laissé trop ou trop peu de pions en place.
       *[other] { $count } joueurs ont laissé trop ou trop peu de pions en place.
    }
list-real = Voir les vrais noms
list-real-hint = À éviter si d’autres voient cet écran.
list-search = Chercher un nom
list-cut = Les { $count } premiers sur { $players }
list-state-waiting = En attente
list-state-playing =
    { $count ->
        [one] En jeu, { $count } ligne pour l’instant
       *[other] En jeu, { $count } lignes pour l’instant
    }
list-state-solved =
    { $count ->
        [one] Percé en { $count } ligne
       *[other] Percé en { $count } lignes
    }
list-state-failed =
    { $count ->
        [one] Non percé après { $count } ligne
       *[other] Non percé après { $count } lignes
    }
list-state-left = A quitté
list-slips =
    { $count ->
        [one] { $count } faux pas
       *[other] { $count } faux pas
    }
list-slips-hint = Un faux pas est une ligne que les indices précédents excluaient.
list-rename-label = Renommer { $name }
list-rename-hint = Cette personne ne pourra plus le changer.
list-rename-hidden = C’est le vrai nom. Le pseudo ne change pas.
list-remove-label = Retirer { $name }
list-removed = Personnes retirées
list-removed-count = Personnes retirées : { $count }
list-restore = Réintégrer
list-restore-label = Réintégrer { $name }
hosted-title = Organisés
hosted-again = Reprendre ces réglages
hosted-delete = Supprimer les résultats : { $title }, { $date }
hosted-deleted = Résultats supprimés : { $count }
hosted-cut = Seuls les { $count } meilleurs sont gardés.

challenge-action = Lancer un défi
challenge-who = De la part de qui ?
challenge-offline = Un défi demande une connexion.
challenge-setting = Tu auras un lien à envoyer

spread-name = Lignes jouées
spread-solved = Ligne { $row } : { $count }
spread-solved-mine = Ligne { $row } : { $count }, dont toi
spread-failed = Non percé : { $count }
spread-failed-mine = Non percé : { $count }, dont toi

csv-rank = Rang
csv-name = Nom
csv-points = Points
csv-round-result = Résultat manche { $round }
csv-round-rows = Lignes manche { $round }
csv-round-seconds = Secondes manche { $round }
csv-round-slips = Faux pas manche { $round }
csv-team = Équipe
csv-nickname = Pseudo
csv-solved = percé
csv-unsolved = non percé
csv-playing = en jeu
csv-download = Exporter les résultats
csv-failed = Le téléchargement a échoué. Recharge la page et réessaie.

## Records

records-title = Records
records-against-computer = Codes de l’ordinateur
records-against-person = Codes des autres joueurs
records-row = Percé à la ligne { $row }
records-gap = cases vides
records-distinct = essais sans doublon
records-perPeg = indices par pion
records-none = Pas encore de record
records-noneText = Perce un code sans aide, et ta meilleure ligne sera gardée ici.
records-erase = Effacer le record : { $game }
records-setAside = Cette version n’a pas pu lire d’anciens records. Ils ont été mis de côté.

## Replay

replay-unsolved =
    { $count ->
        [one] Non percé après { $count } ligne
       *[other] Non percé après { $count } lignes
    }
replay-back = Retour
replay-unseen = Cet appareil n’a jamais vu le code.
replay-showCode = Voir le code
replay-first = Au début
replay-previous = Ligne précédente
replay-next = Ligne suivante
replay-last = À la fin
replay-row = { $row } sur { $count }
replay-flawed = Impossible d’afficher ce replay
replay-flaw-malformed = Ce lien n’a pas la forme d’un replay : une taille comme 6x12, puis des lignes de chiffres séparées par des tirets.
replay-flaw-no_code = Le lien est coupé avant la fin de son code. Redemande-le.
replay-flaw-option = Le lien a une option inconnue, « { $letter } ». Les options sont n, g, v, d, s, p et h.
replay-flaw-size = Aucune partie n’a cette taille. Il y a de 3 à 6 pions, de 2 à 9 couleurs et de 4 à 12 lignes, et un code sans doublon demande une couleur par pion.
replay-flaw-code = Les règles de cette partie n’autorisent pas ce code.
replay-flaw-cut_short = Le lien est coupé à la ligne { $row }. Redemande-le.
replay-flaw-row = Les règles de cette partie n’autorisent pas la ligne { $row }.
replay-flaw-distinct = Le lien a l’option d sans l’option n, dont elle a besoin.
replay-flaw-extra = La ligne { $row } vient après la fin de la partie.

trial-title = Tenter ce code
trial-about = Le même code que dans le replay. Il ne compte ni pour les records, ni dans ton historique.
trial-compare = Le replay : { $outcome }
trial-replay = Replay
trial-back = Retour au replay
trial-again = Recommencer
trial-again-text = Tes lignes sont effacées. Le code reste le même.

## Review

hints-left =
    { $count ->
        [one] { $count } code restant
       *[other] { $count } codes restants
    }
hints-fill = Remplis la ligne pour voir si elle peut être le code.
hints-fits = C’est peut-être le code : tous les indices sont respectés.
hints-probe = Ça ne peut pas être le code, mais ses indices feront bien le tri.
hints-suggest = Suggérer un essai
hints-place = Poser

review-board = Plateau à analyser
review-empty = Aucune ligne jouée
review-ahead = Chaque ligne est évaluée ici dès qu’elle apparaît sur le plateau.
review-accuracy = Précision
review-code = Le code
review-luck = Chance
review-percent = { $percent } %
review-caption = Codes restants après chaque ligne, sur { $count }. Ouvre une ligne pour en voir plus.
review-left = reste { $count }
review-solved = percé
review-narrowed =
    { $count ->
        [1] Il ne restait qu’un code
        [one] De { $count } code à { $remaining }
       *[other] De { $count } codes à { $remaining }
    }
review-hit =
    { $count ->
        [1] Le seul code restant
        [one] Le bon parmi { $count } code
       *[other] Le bon parmi { $count } codes
    }
review-verdict-best = Idéal
review-verdict-good = Bon
review-verdict-fair = Moyen
review-verdict-weak = Faible
review-quality = Essai
review-played = Joué
review-solver = Solveur
review-same = Le solveur joue le même essai.
review-expected = Codes restants, en moyenne
review-average = { $count }
review-luck-high = Bonne
review-luck-even = Moyenne
review-luck-low = Mauvaise
review-impossible = Ne pouvait pas être le code
review-probe = Ne pouvait pas gagner, mais triait bien les codes
review-earned = La ligne { $row } a reçu
review-would = Si c’était le code
review-codes =
    { $count ->
        [1] Le seul code restant
        [one] { $count } code restant
       *[other] Les { $count } codes restants
    }

takeaway-missed = Après la ligne { $row }, il ne restait qu’un code.
takeaway-deduced = Après la ligne { $row }, il ne restait qu’un code, et la suivante l’a trouvé.
takeaway-ruledOut = La ligne { $row } ne pouvait pas être le code : la ligne { $by } l’excluait.
takeaway-repeated = La ligne { $row } ne pouvait pas être le code, qui n’a pas de doublon.
takeaway-lucky = Chaque ligne respectait les indices, et la ligne { $row } a trouvé le bon code parmi { $count }.
takeaway-firstRow = La première ligne est tombée sur le bon code parmi { $count }.
takeaway-unfinished = Chaque ligne respectait les indices, mais il restait { $count } codes après la ligne { $row }.
takeaway-puzzle = En faire une énigme dès la ligne { $row }

share-action = Partager
share-long = Partager le score
share-copied = Résultat copié.
share-byHand = Copie ce texte
share-heading = Pegbreak · { $rules }
share-daily = Pegbreak, code du jour · { $day }
share-numbered = Pegbreak n° { $number }
share-solved = Percé à la ligne { $count } sur { $rows }
share-peeked = avec coup d’œil
share-hinted = avec aides

solver-working = Le solveur réfléchit…
solver-offline-review = L’analyse demande une connexion : c’est le serveur qui évalue les lignes.
solver-offline-hint = Une suggestion demande une connexion.
solver-busy = Le solveur est occupé pour le moment.
solver-failed = Le solveur n’a pas pu répondre.

## Rooms

invite-title = Inviter
invite-toWatch = Inviter à regarder
invite-id = ID
invite-how = À scanner ou à taper par quelqu’un près de toi.
invite-link-play = Lien pour jouer
invite-link-watch = Lien pour regarder
invite-qr-play = QR code du lien
invite-copy = Copier le lien
invite-copied = Lien copié.
invite-copyByHand = Le lien est sélectionné. Il ne reste qu’à le copier.
invite-share = Envoyer
invite-message-play = Viens jouer à Pegbreak avec moi
invite-message-watch = Regarde cette partie de Pegbreak

notice-seatFree = Tu regardes, et une place est libre.
notice-takeSeat = Prendre la place
notice-resumed = Tu as retrouvé ta place, sous le nom { $name }.
notice-noStorage = Ce navigateur n’enregistre rien : recharger la page te ferait perdre ta place et tes réglages.
notice-held = Tu regardes, mais tu as une place ici.
notice-backToSeat = Aller à ta place
notice-joinAsAnother = Entrer comme autre joueur

claim-text = { $name } te fait attendre depuis un moment.
claim-game = Réclamer la partie
claim-seat = Libérer sa place
claim-gone = { $name } n’est toujours pas de retour.
claim-idle = { $name } ne joue plus.
claim-invite = Inviter quelqu’un d’autre

leave-title = Quitter ce salon ?
leave-text = Tu perds ta place et ton score.
leave-text-playing = Tu abandonnes cette partie, et tu perds ta place et ton score.
leave-waiting = Tu quitteras le salon au retour de la connexion.
leave-stay = Rester
leave-action = Quitter
leave-text-placed = Tu as percé le code, mais qui part avant la fin ne peut pas gagner. Tu perds aussi ta place et ton score.

react-open = Réagir
react-title = Réactions
react-spectator = Spectateur
react-clap = Bravo
react-wow = Waouh
react-think = Je réfléchis
react-laugh = Rires
react-oops = Oups
react-heart = J’adore

results-title = Derniers résultats
results-game = Partie { $game } · { $mode }
results-solved =
    { $count ->
        [one] { $name } l’a percé en { $count } ligne
       *[other] { $name } l’a percé en { $count } lignes
    }
results-peeked = { $name } a jeté un coup d’œil
results-out_of_rows = { $name } a épuisé ses lignes
results-out_of_time = { $name } a épuisé son temps
results-resigned = { $name } a abandonné
results-left = { $name } a quitté la partie
results-absent = { $name } : absence trop longue
results-maker_resigned = Le codeur a abandonné
results-maker_left = Le codeur a quitté la partie
results-maker_absent = L’absence du codeur a trop duré
results-fewest_rows =
    { $count ->
        [one] { $name } a gagné en { $count } ligne
       *[other] { $name } a gagné en { $count } lignes
    }
results-least_time =
    { $count ->
        [one] { $name } a gagné au temps, en { $count } ligne
       *[other] { $name } a gagné au temps, en { $count } lignes
    }
results-draw = Égalité
results-walkover = { $name } a gagné par forfait
setup-title = Règles

## Rules

setup-level = Niveau
setup-sizes-hint = Ou règle les nombres toi-même. Une couleur de plus corse n’importe quel niveau.
setup-pegs = Pions
setup-pegs-digits = Chiffres
setup-colors = Couleurs
setup-rows = Lignes
setup-repeats-allowed = Autorisés
setup-repeats-guesses = Essais seulement
setup-repeats-never = Jamais
setup-strict-hint = Chaque essai doit respecter les indices reçus.
setup-gap-hint = Le code peut avoir des cases vides, qui comptent comme une couleur.
setup-scoring = Type d’indices
summary-theyMake = Tu décodes d’abord
summary-listed = Public

## Any screen

page-tooOld = Ce navigateur est trop ancien pour Pegbreak, qui demande au moins Safari { $safari }, Chrome { $chrome } ou Firefox { $firefox }.

## Settings

settings-theme = Thème
settings-theme-system = Système
settings-theme-light = Clair
settings-theme-dark = Sombre
settings-labels = Pions numérotés
settings-labels-hint = Chaque couleur montre aussi son numéro.
settings-sortedClues = Indices triés
settings-sortedClues-hint = Les meilleurs indices d’abord.
settings-keepCodeCovered = Garder mon code masqué
settings-keepCodeCovered-hint = Même quand tu donnes les indices. Pratique avec un projecteur.
settings-pegStyle = Pions
settings-pegStyle-colors = Couleurs
settings-pegStyle-shapes = Formes
settings-pegStyle-numbers = Chiffres
settings-pegStyle-letters = Lettres
settings-sound = Son
settings-sound-hint = Pour les pions, les indices et ton tour, avec une légère vibration à chaque pion.
settings-flash = Flash
settings-flash-hint = Choisir une couleur illumine le cache.
settings-muteReactions = Masquer les réactions
settings-muteReactions-hint = Pas d’émojis dans les salons, ni de boutons pour en envoyer.
settings-stickyColors = Garder la couleur en main
settings-stickyColors-hint = Touche une couleur, puis chaque case où la mettre.
settings-leftHanded = Plateau pour gauchers
settings-leftHanded-hint = Les couleurs et Valider passent à gauche.

## Alerts

alerts-news-move = À toi de jouer
alerts-news-joined = Quelqu’un est arrivé
alerts-news-ended = La partie est terminée
alerts-news-rematch = Une autre partie ?
alerts-news-finished = Quelqu’un a fini ton défi

## Alerts

alerts-news-daily = Le nouveau code du jour t’attend
push-game = Ta partie avec { $names }
push-finished = Voir le résultat : { $names }
push-daily = Sauras-tu le percer ?
alerts-news-club = Ton club joue le code du jour
push-club =
    { $count ->
        [one] { $names } : { $count } autre a joué. À toi ?
       *[other] { $names } : { $count } autres ont joué. À toi ?
    }
push-nameless = Touche pour ouvrir la partie

## What a chat shows for a link

preview-home = Cache un code, perce un code. Joue entre amis, sans inscription.
preview-neutral = Le jeu de société du code secret, en direct sur le web.
preview-daily-title = Le code du jour
preview-daily = Un code par jour, le même pour tous. Sauras-tu le percer ?
preview-puzzle-title = Une énigme à décoder
preview-puzzle = Un seul code est possible. Sauras-tu le trouver ?

preview-invited =
    { $game ->
        [solo] On t’invite à une partie en solo
        [duel] On t’invite à un duel
        [race] On t’invite à une course
        [daily] On t’invite à jouer le code du jour
       *[other] On t’invite à une partie de décodage
    }
preview-invites =
    { $game ->
        [solo] { $name } t’invite à une partie en solo
        [duel] { $name } t’invite à un duel
        [race] { $name } t’invite à une course
        [daily] { $name } t’invite à jouer le code du jour
       *[other] { $name } t’invite à une partie de décodage
    }
preview-watch =
    { $game ->
        [solo] Regarde une partie en solo
        [duel] Regarde un duel
        [race] Regarde une course
        [daily] Regarde une partie du code du jour
       *[other] Regarde une partie de décodage
    }
preview-watch-players =
    { $game ->
        [solo] Regarde { $names } jouer en solo
        [duel] Regarde { $names } jouer en duel
        [race] Regarde { $names } faire la course
        [daily] Regarde { $names } jouer le code du jour
       *[other] Regarde { $names } jouer une partie de décodage
    }
preview-names =
    { $count ->
        [1] { $first }
        [2] { $first } et { $second }
        [3] { $first }, { $second } et { $third }
       *[other] { $first }, { $second } et { $others } autres
    }
preview-won =
    { $game ->
        [solo] { $name } a gagné une partie en solo
        [duel] { $name } a gagné un duel
        [race] { $name } a gagné une course
        [daily] { $name } a percé le code du jour
       *[other] { $name } a gagné une partie de décodage
    }
preview-solved =
    { $count ->
        [one] { $name } a percé le code en { $count } ligne
       *[other] { $name } a percé le code en { $count } lignes
    }
preview-solved-daily =
    { $count ->
        [one] { $name } a percé le code du jour en { $count } ligne
       *[other] { $name } a percé le code du jour en { $count } lignes
    }
preview-over = Cette partie est terminée
preview-player = Joueur { $number }
preview-computer = Ordinateur { $number }
preview-room-open = Prends une place, sans inscription.
preview-room-waiting = La partie n’a pas encore commencé.
preview-room-playing = La partie est en cours.
preview-room-full = Toutes les places sont prises.
preview-room-over = Découvre comment elle s’est terminée.

preview-party-invited = On t’invite à un tournoi de décodage
preview-party-watch = Regarde un tournoi
preview-party-over = Ce tournoi est terminé
preview-challenge-invited = Quelqu’un te défie de percer un code
preview-challenge-watch = Regarde ce défi
preview-challenge-over = Ce défi est terminé
preview-challenge-named-invited = { $name } te défie de percer un code
preview-challenge-named-watch = Regarde le défi lancé par { $name }
preview-challenge-named-over = Le défi lancé par { $name } est terminé
preview-titled = { $title } · { $offer }
preview-open-until = Ouvert jusqu’au { $day }.
preview-crowd-open = Tout le monde perce le même code.
preview-crowd-live = Suis le classement en direct.
preview-crowd-locked = L’hôte l’a verrouillé.
preview-crowd-full = C’est complet.
preview-crowd-over = Découvre les résultats.

preview-club-invited = On t’invite dans un club de décodage
preview-club = Joue le code du jour, et compare avec les autres.
preview-try = Sauras-tu percer ce code ?
preview-replay = Revois la partie pas à pas, ou tente le code toi-même.
preview-replay-solved =
    { $aids ->
        [peek]
            { $count ->
                [one] Percé en { $count } ligne, avec un coup d’œil
               *[other] Percé en { $count } lignes, avec un coup d’œil
            }
        [hints]
            { $count ->
                [one] Percé en { $count } ligne, avec des aides
               *[other] Percé en { $count } lignes, avec des aides
            }
        [both]
            { $count ->
                [one] Percé en { $count } ligne, avec un coup d’œil et des aides
               *[other] Percé en { $count } lignes, avec un coup d’œil et des aides
            }
       *[none]
            { $count ->
                [one] Percé en { $count } ligne
               *[other] Percé en { $count } lignes
            }
    }
preview-replay-out_of_rows =
    { $aids ->
        [peek]
            { $count ->
                [one] Non percé en { $count } ligne, avec un coup d’œil
               *[other] Non percé en { $count } lignes, avec un coup d’œil
            }
        [hints]
            { $count ->
                [one] Non percé en { $count } ligne, avec des aides
               *[other] Non percé en { $count } lignes, avec des aides
            }
        [both]
            { $count ->
                [one] Non percé en { $count } ligne, avec un coup d’œil et des aides
               *[other] Non percé en { $count } lignes, avec un coup d’œil et des aides
            }
       *[none]
            { $count ->
                [one] Non percé en { $count } ligne
               *[other] Non percé en { $count } lignes
            }
    }
preview-replay-resigned =
    { $aids ->
        [peek]
            { $count ->
                [one] Non percé après { $count } ligne, avec un coup d’œil
               *[other] Non percé après { $count } lignes, avec un coup d’œil
            }
        [hints]
            { $count ->
                [one] Non percé après { $count } ligne, avec des aides
               *[other] Non percé après { $count } lignes, avec des aides
            }
        [both]
            { $count ->
                [one] Non percé après { $count } ligne, avec un coup d’œil et des aides
               *[other] Non percé après { $count } lignes, avec un coup d’œil et des aides
            }
       *[none]
            { $count ->
                [one] Non percé après { $count } ligne
               *[other] Non percé après { $count } lignes
            }
    }
preview-replay-untried =
    { $aids ->
        [peek] Un code resté secret, avec un coup d’œil
        [hints] Un code resté secret, avec des aides
        [both] Un code resté secret, avec un coup d’œil et des aides
       *[none] Un code resté secret
    }

preview-rounds =
    { $count ->
        [one] { $count } manche.
       *[other] { $count } manches.
    }
preview-clock =
    { $count ->
        [one] { $count } minute au chrono.
       *[other] { $count } minutes au chrono.
    }
preview-rules = { $list }.
preview-rule-size = { $pegs } pions, { $colors } couleurs, { $rows } lignes
preview-rule-noRepeats = sans doublon
preview-rule-digits = Taureaux et vaches à { $pegs } chiffres, { $rows } lignes
preview-rule-distinct = sans doublon dans le code ni les essais
preview-rule-strict = chaque essai doit respecter les indices
preview-rule-gap = cases vides autorisées
preview-rule-perPeg = indices par pion

preview-picture-home = Un plateau de pions
preview-picture-room = Deux plateaux de pions, côte à côte
preview-picture-party = De nombreux petits plateaux autour d’un code masqué
preview-picture-challenge = Un code masqué au-dessus d’une ligne à remplir
preview-picture-replay = Un code masqué et un bouton de lecture
preview-picture-daily = Une page de calendrier avec un code masqué
