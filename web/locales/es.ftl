### Spanish, machine-translated. It says tú, avoids words that belong to one region, and gives no
### player a gender where it can. The same thing always has the same word:
###
###   code: código       ID: ID               key: clave               crack: descifrar
###   maker: creador     breaker: descifrador shield: escudo           peek: espiar
###   row: fila          guess: jugada        clue: pista              hint: ayuda
###   peg: ficha         hole: casilla        gap: hueco               pin: fijar
###   room: sala         seat: puesto         host: anfitrión          leader: líder
###   game: partida      match: serie         duel: duelo              race: carrera
###   party: torneo      challenge: reto      club: club               round: ronda
###   ladder: escalera   stage: etapa         puzzle: acertijo         notes: notas
###   streak: racha      record: récord       slip: fallo              rank: posición
###   solver: motor      computer: máquina    review: análisis         replay: repetición
###   listed: pública    any time: sin prisa  Bulls and Cows: Toros y vacas

language-name = Español
language-translator = machine

## The board

peg-0 = hueco
peg-1 = rojo
peg-2 = azul
peg-3 = verde
peg-4 = amarillo
peg-5 = celeste
peg-6 = fucsia
peg-7 = naranja
peg-8 = marrón
peg-9 = marfil

shape-1 = corazón
shape-2 = cuadrado
shape-3 = triángulo
shape-4 = estrella
shape-5 = gota
shape-6 = círculo
shape-7 = rombo
shape-8 = cruz
shape-9 = luna

peg-none = vacía
peg-hidden = fichas ocultas

legend-name = Qué significan las pistas
legend-clue =
    { $kind ->
        [exact] Un círculo:
        [misplaced] Un rombo:
       *[neither] Una raya:
    }
legend-exact = 1 en su lugar
legend-exact-digits = toro: en su sitio
legend-misplaced = 1 en otro
legend-misplaced-digits = vaca: movida
legend-neither = 1 no está
legend-repeats = repetibles
legend-noRepeats = sin repetir
legend-strict = estricta

board-name = Tablero
board-menu = Menú y ajustes
board-colors = Colores
board-colors-digits = Cifras
board-color = { $color } ({ $key })
board-rows = Filas confirmadas
board-rowInPlay = Fila { $row }, en juego
board-rowWaiting = Fila { $row }, esperando pistas
board-rowLocked = Fila { $row }: { $pegs }. Esperando pistas.
board-rowScored = Fila { $row }: { $pegs }. { $exact } en su lugar, { $misplaced } en otro lugar.
board-rowScored-digits =
    Fila { $row }: { $pegs }. { $exact ->
        [one] { $exact } toro
       *[other] { $exact } toros
    }, { $misplaced ->
        [one] { $misplaced } vaca
       *[other] { $misplaced } vacas
    }.
board-hole = Casilla { $hole }: { $peg }
board-holePinned = Casilla { $hole }: { $peg }, ficha fijada
board-check = Probar
board-solved = ¡Descifrado!
board-pegMenu = Ficha de la casilla { $hole }
board-remove = Quitar
board-move = Mover
board-pin = Fijar
mark-name =
    { $count ->
        [one] Récord: { $count } fila
       *[other] Récord: { $count } filas
    }
mark-erase = Borrar

board-newCode = Tu nuevo código
board-setCode = Listo
board-code = El código: { $pegs }.
board-codeHidden = El código está tras el escudo.
board-codeUnset = Aún no hay código.
board-openShield = Abrir el escudo
board-closeShield = Cerrar el escudo
board-uncover = Destapar mi código
board-cover = Tapar mi código
board-peeked = Espiado

tip-pickColor = Toca un color y una casilla
tip-pickColor-digits = Toca una cifra y una casilla
tip-pickHole = Ahora toca su casilla
tip-fillHoles = Toca un color para la casilla
tip-fillHoles-digits = Toca una cifra para la casilla
tip-change = Toca un color para cambiarla
tip-change-digits = Toca una cifra para cambiarla
tip-moveTo = Toca la casilla de destino
tip-check = Pulsa Probar para ver pistas
tip-setCode = Pulsa Listo para ocultarlo
tip-incomplete = Llena todas las casillas
tip-repeated = Usa cada color una sola vez
tip-repeated-digits = Usa cada cifra una sola vez
tip-ruledOut = Este no puede ser el código. { $why }
tip-tapColors = Toca colores para llenar la fila
tip-tapColors-digits = Toca cifras para llenar la fila
tip-pinned = Fijada en cada fila. Tócala para soltarla.
tip-noteCode = Toca un color para tacharlo, otra vez si es seguro. O antes, una casilla.
tip-noteCode-digits = Toca una cifra para tacharla, otra vez si es segura. O antes, una casilla.
tip-noteHole = Casilla { $hole }: toca un color para tacharlo, otra vez si es seguro.
tip-noteHole-digits = Casilla { $hole }: toca una cifra para tacharla, otra vez si es segura.

clash-places =
    { $count ->
        [one] La fila { $row } tuvo { $count } ficha en su lugar. Si este fuera el código, habría tenido { $would }.
       *[other] La fila { $row } tuvo { $count } fichas en su lugar. Si este fuera el código, habría tenido { $would }.
    }
clash-places-digits =
    { $count ->
        [one] La fila { $row } obtuvo { $count } toro. Si este fuera el código, habría obtenido { $would }.
       *[other] La fila { $row } obtuvo { $count } toros. Si este fuera el código, habría obtenido { $would }.
    }
clash-repeats = Esta jugada repite un color, y el código no puede hacerlo.
clash-colors =
    { $count ->
        [one] La fila { $row } acertó { $count } color. Si este fuera el código, habría acertado { $would }.
       *[other] La fila { $row } acertó { $count } colores. Si este fuera el código, habría acertado { $would }.
    }
clash-colors-digits =
    { $count ->
        [one] La fila { $row } acertó { $count } cifra. Si este fuera el código, habría acertado { $would }.
       *[other] La fila { $row } acertó { $count } cifras. Si este fuera el código, habría acertado { $would }.
    }

panel-title = Pistas de la fila { $row }
panel-code = Tu código
panel-codeCovered = Tu código está tapado.
panel-row = Su fila
panel-exact = En su lugar
panel-exact-digits = Toros: en su sitio
panel-misplaced = En otro lugar
panel-misplaced-digits = Vacas: en otro sitio
panel-neither = Fuera del código
panel-help = Cuenta las de cada tipo, o deja todo en 0 y se contarán solas.
panel-confirm = Confirmar pistas

tool-notes = Notas
tool-unpin = Soltar
tool-unpin-name = Soltar todas las fichas fijadas
tool-copy = Copiar
tool-copy-name = Copiar la última fila
tool-undo = Quitar
tool-undo-name = Quitar la última ficha
tool-random = Al azar
tool-random-name = Código al azar

note-out = { $name }, tachado
note-sure = { $name }, seguro
note-none = { $name }, sin nota

## The daily code

daily-number = #{ $number }
daily-title = Código del día
daily-yesterday = Código de ayer
daily-dated = Código del { $day }
daily-streak =
    { $count ->
        [one] Racha: { $count } día
       *[other] Racha: { $count } días
    }

## Refusals

error-no_answer = El servidor no respondió. Revisa tu conexión y vuelve a intentarlo.
error-malformed = El servidor no entendió eso. Recarga la página y vuelve a intentarlo.
error-unknown_command = Este servidor no puede hacer eso. Recarga la página.
error-no_possible_code = Sin repetidos, hacen falta al menos tantos colores como fichas.
error-distinct_with_repeats = Si una jugada no puede repetir colores, el código tampoco.
error-wrong_length = Esa fila no tiene el número correcto de fichas.
error-unknown_color = Uno de esos colores no está en esta partida.
error-repeated_color = En esta partida el código no puede repetir colores.
error-repeated_in_guess = En esta partida una jugada no puede repetir colores.
error-ruled_out = Esa jugada no encaja con las pistas anteriores.
error-too_many_clues = Una fila no puede tener más pistas que fichas.
error-not_a_player = Solo quien juega esta partida puede hacer eso.
error-not_the_maker = Solo el creador puede hacer eso.
error-not_the_breaker = Solo el descifrador puede hacer eso.
error-other_game = Esa partida terminó y ya empezó otra.
error-other_row = Esa fila ya no está en juego.
error-code_not_set = Aún no hay código.
error-code_already_set = El código ya está creado.
error-awaiting_clues = La última fila aún espera sus pistas.
error-no_clues_due = Esa fila ya tiene sus pistas.
error-game_finished = Esta partida ya terminó.
error-game_not_over = Esta partida aún no ha terminado.
error-wrong_clues = Esas pistas no encajan con tu código. Vuelve a contarlas.

## Games that last, and finding a stranger

games-title = Tus partidas
games-all = Ver las { $count }
games-cut = Tienes más partidas abiertas de las que caben. Termina o deja alguna para ver el resto.
games-fewer = Ver menos
games-party = Torneo
games-challenge = Reto
games-host = Organizas tú
games-players =
    { $count ->
        [one] { $count } participante
       *[other] { $count } participantes
    }
games-state-yours = Te toca
games-state-theirs = Le toca
games-state-waiting = Sin empezar
games-state-open = En curso
games-state-unseen = Ver resultado
games-state-rematch = ¿Otra?
games-state-over = Terminada

## Help

help-title = Cómo jugar
help-learn = Aprende en 2 minutos

## Home

home-tagline = Sigue las pistas y descifra el código de colores.
home-stage = Etapa { $number } de la escalera
door-alone = A solas
door-alone-text = 60 etapas, acertijos y la máquina
door-friend = Con alguien
door-friend-text = Para dos, ahora o sin prisa
door-group = En grupo
door-group-text = En familia, en un torneo, en clase
friend-here = Aquí mismo
friend-here-text = Un dispositivo para dos
friend-here-score = Seguir con { $score }
home-ladder = La escalera
home-play = Jugar ya
home-playText = Una partida rápida a solas
home-continue = Continuar
home-continueText = { $size } · fila { $row }
home-daily-open = Uno nuevo cada día
home-daily-solved = Descifrado hoy
home-daily-missed = Hasta mañana
home-daily-unfinished = Sin terminar
home-daily-stillCounts = Aún cuenta para tu racha
home-offline = Necesita conexión
home-club = Crear un club
home-history = Historial

join-label = Unirse a un juego
join-offline = Para unirte necesitas conexión
join-placeholder = ID o enlace
join-action = Unirse
join-invalid = Un ID tiene seis letras o cifras, u ocho si es de un club. Ninguno lleva 0, O, 1, I ni L.

## Setting a room up, finding one and waiting in it

create-pace-live = Ahora
create-pace-relaxed = Sin prisa

computer-name = Máquina
computer-numbered = Máquina { $number }
computer-free-text = La máquina se va con sus puntos, y cualquiera con el enlace puede ocupar el puesto.

strength-easy = Fácil
strength-medium = Media
strength-expert = Experta

waiting-status = Esperando rival
waiting-codeSet = Código listo. Esperando rival
waiting-race-host = Ya hay { $count } participantes
waiting-race-guest = Esperando a que { $name } dé la salida

## Games on this device

cover-title = Pasa el dispositivo a { $name }
cover-setting = Toca crear el código. No mires, { $other }.
cover-guessing = El código ya está tras el escudo.
cover-clues = Faltan las pistas de la fila { $row }, y se verá el código. No mires, { $other }.
cover-take = Soy { $name }
cover-auto = Usar pistas automáticas
local-title-shared = Dos jugadores

local-rules = Cambiar reglas
local-players = Nombres y pistas
local-restart-solo = Nueva partida
local-restart-solo-title = ¿Abandonar esta partida?
local-restart-solo-text = Se borran sus filas y la máquina elige otro código.
local-online-title = ¿Empezar otra partida en línea?
local-online-text = Esta se queda en tu dispositivo, para terminarla luego.
local-restart-classic = Nueva serie
local-restart-classic-title = ¿Terminar esta serie?
local-restart-classic-text = Se vacía el tablero y el marcador vuelve a 0 : 0.
local-noStorage = Este navegador no guarda nada: si recargas, perderás la partida.
local-setAside-damaged = Se apartó una partida guardada dañada. Tus récords están a salvo.
local-setAside-newer = Se apartó una partida de un Pegbreak más reciente. Tus récords están a salvo.

## Records

records-beaten = ¡Nuevo récord: fila { $row }!
records-erased =
    { $count ->
        [one] Récord borrado.
       *[other] Se borraron { $count } récords.
    }

## Review

hints-title = Ayudas
hints-ask = ¿Usar ayudas?
hints-askText = Verás cuántos códigos quedan y si tu fila encaja con las pistas, y podrás pedir una jugada. Esta partida no contará para los récords.
hints-accept = Mostrar ayudas
hints-used = Con ayudas: no hay récord.
review-title = Análisis

## Rooms

room-name = Sala { $id }
notice-help = ¿Primera vez?
invite-watchers = Dejar que otros miren

free-label = Liberar el puesto de { $name }
free-title = ¿Liberar el puesto de { $name }?
free-text = Podrá quedarse a mirar, y cualquiera con el enlace podrá ocupar el puesto.
free-action = Liberar puesto
preset-violet = Violeta
preset-bulls = Toros y vacas
preset-nano3 = Nano3
preset-mini4 = Mini4
preset-super5 = Super5
preset-mega6 = Mega6
setup-custom = A medida

## Rules

setup-level-easy = Fácil
setup-level-normal = Normal
setup-level-hard = Difícil
setup-size = { $pegs } fichas, { $colors } colores, { $rows } filas
setup-size-digits = { $pegs } cifras distintas, { $rows } filas
setup-numbers = { $pegs } fichas, { $colors } colores
setup-numbers-digits = { $pegs } cifras distintas
setup-repeats = Colores repetidos
setup-gap = Hueco
setup-strict = Regla estricta

mode-classic = Por turnos
mode-solo = Individual
mode-duel = Duelo
mode-race = Carrera

summary-noRepeats = Sin repetir en el código
summary-distinct = Sin repetir
summary-clock = { $count } min
summary-autoClues = Pistas automáticas
summary-manualClues = Pistas a mano
summary-noGap = Sin hueco
summary-notStrict = Sin regla estricta
summary-noClock = Sin reloj
summary-classicScoring = Pistas clásicas

## Any screen

notFound-title = Nada tras este escudo
notFound-text = No hay ninguna página en esta dirección.

page-loading = Cargando…
about-title = Información y privacidad
page-failed = Esta página no se cargó
page-failedText = Revisa tu conexión y vuelve a intentarlo.
page-offlineText = Esto necesita conexión. Las partidas en este dispositivo siguen sin ella.
page-retry = Reintentar

ui-close = Cerrar
ui-dismiss = Descartar
ui-cancel = Cancelar
ui-sentences = { $first }. { $second }
ui-fewer = { $label }: menos
ui-more = { $label }: más

## Settings

settings-title = Ajustes
settings-language-failed = Ese idioma no se cargó. Lo hará cuando vuelva la conexión.

## How a game stands

match-title = Jugadores y marcador
menu-home = Inicio

seat-the-maker = El creador
seat-the-breaker = El descifrador
contest-gone = Ya no está
seat-default = Jugador { $number }
seat-bot = { $name } (bot)
seat-free =
    { $count ->
        [one] Puesto libre
       *[other] { $count } puestos libres
    }
seat-you = Tú
seat-away = Ausente
seat-ready = A punto
seat-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
seat-spectators = { $count } mirando
role-maker = Creador
role-breaker = Descifrador

status-setting-mine = Crea tu código
status-setting-theirs = { $name } crea el código
status-guessing-mine = Te toca
status-guessing-theirs = { $name } está jugando
status-clues-mine = Da pistas a la fila { $row }
status-clues-theirs = { $name } da las pistas
status-tip-setting = Llena las casillas de arriba
status-tip-clues = Compárala con tu código
status-tip-next = Fila { $row } de { $rows }
status-tip-last = Última fila. Piénsala bien
status-row = Fila { $row } de { $rows }
status-game = Partida { $game }
status-away = { $name } no está
status-setting-shared = { $name }, crea tu código
status-guessing-shared = { $name }, te toca
status-clues-shared = { $name }, da las pistas
status-tip-lookAway = No mires, { $name }

ending-solved-mine =
    { $count ->
        [one] Lo descifraste en { $count } fila
       *[other] Lo descifraste en { $count } filas
    }
ending-solved-theirs =
    { $count ->
        [one] { $name } lo descifró en { $count } fila
       *[other] { $name } lo descifró en { $count } filas
    }
ending-out_of_rows-mine = Te quedaste sin filas
ending-out_of_rows-theirs = { $name } se quedó sin filas
ending-out_of_time-mine = Te quedaste sin tiempo
ending-out_of_time-theirs = { $name } se quedó sin tiempo
ending-resigned-mine = Te rendiste
ending-resigned-theirs = { $name } se rindió
ending-left-mine = Dejaste la partida
ending-left-theirs = { $name } dejó la partida
ending-absent-mine = Te ausentaste demasiado
ending-absent-theirs = { $name } se ausentó demasiado

points-mine =
    { $count ->
        [one] Ganas { $count } punto.
       *[other] Ganas { $count } puntos.
    }
points-theirs =
    { $count ->
        [one] { $name } gana { $count } punto.
       *[other] { $name } gana { $count } puntos.
    }
points-peeked = Tras espiar, cuenta como no descifrado. { $points }

next-action = Otra partida
next-waiting = Esperando a { $name }
next-ready = { $name } quiere otra partida
next-invite = Invita a alguien a la próxima
next-swap = En la próxima se cambian los papeles
next-changed = El anfitrión cambió la siguiente partida

peek-title = ¿Espiar el código?
peek-text = La partida sigue, pero queda marcada y no cuenta para los récords. Quien esté mirando también verá el código.
peek-text-match = Todos sabrán que espiaste. La partida sigue, pero el código cuenta como no descifrado y el creador gana todos los puntos.
peek-action = Espiar
peek-noRecord = Espiaste, así que no cuenta como récord.
peek-text-alone = La partida sigue, pero queda marcada y no cuenta para los récords.

resign-title = ¿Quieres rendirte?
resign-text-solo = La partida termina y se muestra el código.
resign-text-daily = Se muestra el código y no hay otro intento.
resign-text-duel = Paras aquí. Tu rival gana si descifra tu código.
resign-text-unset = No has creado un código, así que tu rival gana el duelo.
resign-text-draw = Ya nadie más puede ganar, así que la partida termina en empate.
resign-text-last = Los demás ya terminaron, así que la partida acaba.
resign-text-race = Los demás siguen la carrera, y puedes mirar.
resign-text-breaker = La partida termina y el creador gana todos los puntos.
resign-text-maker = La partida termina y no ganas puntos por ella.
resign-action = Rendirse
resign-text-party = No ganas puntos en esta ronda, y sigues en el torneo.

nickname =
    { $animal ->
        [Alpaca] Alpaca
        [Badger] Tejón
        [Bison] Bisonte
        [Cheetah] Guepardo
        [Condor] Cóndor
        [Dolphin] Delfín
        [Eagle] Águila
        [Falcon] Halcón
        [Flamingo] Flamenco
        [Gazelle] Gacela
        [Gecko] Geco
        [Giraffe] Jirafa
        [Hedgehog] Erizo
        [Heron] Garza
        [Iguana] Iguana
        [Jaguar] Jaguar
        [Kangaroo] Canguro
        [Koala] Koala
        [Leopard] Leopardo
        [Lion] León
        [Lynx] Lince
        [Octopus] Pulpo
        [Otter] Nutria
        [Owl] Búho
        [Panda] Panda
        [Pelican] Pelícano
        [Penguin] Pingüino
        [Puffin] Frailecillo
        [Squirrel] Ardilla
        [Tiger] Tigre
        [Toucan] Tucán
        [Zebra] Cebra
       *[other] { $animal }
    } { $color ->
        [Amber] ámbar
        [Azure] celeste
        [Bronze] bronce
        [Cherry] cereza
        [Cinnamon] canela
        [Cobalt] cobalto
        [Copper] cobre
        [Coral] coral
        [Crimson] carmesí
        [Emerald] esmeralda
        [Garnet] granate
        [Indigo] índigo
        [Jade] jade
        [Lavender] lavanda
        [Lemon] limón
        [Lilac] lila
        [Lime] lima
        [Magenta] magenta
        [Mango] mango
        [Mint] menta
        [Ochre] ocre
        [Opal] ópalo
        [Pearl] perla
        [Plum] ciruela
        [Ruby] rubí
        [Saffron] azafrán
        [Sapphire] zafiro
        [Scarlet] escarlata
        [Silver] plata
        [Topaz] topacio
        [Turquoise] turquesa
        [Vanilla] vainilla
       *[other] { $color }
    }

## Refusals

error-proxy_in_the_way = Un proxy bloquea la conexión del juego. Debe pasar /socket.io/ al servidor, con sus cabeceras.
error-bad_token = El servidor no aceptó este navegador. Borra los datos del sitio y vuelve a intentarlo.
error-bad_room_id = El ID de una sala tiene seis letras o cifras.
error-name_too_long = Ese nombre es demasiado largo.
error-no_such_seat = Ese puesto no existe en esta sala.
error-relaxed_with_clock = Una partida sin prisa no tiene reloj.
error-not_a_whole_game = Esas filas no son una partida terminada con ese código.
error-bad_link_code = Una clave de vínculo tiene diez letras o cifras.
error-push_service_unknown = Este servidor no puede enviar avisos a este navegador.
error-day_not_begun = Ese día aún no ha empezado en ningún lugar.
error-daily_played = Ya jugaste el código de ese día.
error-bad_club_id = El ID de un club tiene ocho letras o cifras.
error-no_such_club = Ese club no existe. Puede que haya caducado.
error-no_such_member = Este club no tiene ese miembro.
error-no_such_result = Este club no tiene ese resultado.
error-club_full = Este club está lleno.
error-club_locked = Un líder ha bloqueado este club.
error-too_many_clubs = Puedes estar en 20 clubes como máximo. Sal de uno primero.
error-not_a_member = Solo un miembro de este club puede hacer eso.
error-not_a_leader = Solo un líder de este club puede hacer eso.
error-removed_from_club = Un líder te ha expulsado de este club.
error-removes_oneself = No puedes expulsarte, pero sí dejar el club.
error-leads_already = Lideras este club. Abre ese enlace en el nuevo dispositivo del miembro.
error-no_such_device = Ese no es uno de tus dispositivos.
error-wrong_recovery_code = Esa clave de recuperación es incorrecta, o la reemplazó otra más reciente.
error-too_many_devices = Serían demasiados dispositivos. Quita uno primero.
error-device_removed = Este dispositivo se quitó de tus dispositivos.
error-too_many_uploads = Tu red ha enviado muchas partidas. El resto tendrá que esperar.
error-history_full = Este servidor no tiene espacio para más partidas ahora mismo.
error-no_such_room = Esa sala no existe. Puede que haya expirado.
error-place_removed = Lo ha eliminado quien administra este servidor.
removed-title = Este juego se ha eliminado
error-no_such_route = No hay nada en esta dirección.
error-is_party = Ese ID es de un torneo o un reto, no de una sala.
error-code_for_each_round = Indica un código para cada ronda.
error-host_knows_code = Si el anfitrión juega, no puede elegir los códigos.
error-no_such_board = Ese jugador no tiene tablero en esa ronda.
error-code_hidden = Los tableros de esa ronda siguen ocultos mientras lo esté su código.
error-host_stays = No se puede expulsar al anfitrión.
error-no_such_player = Ese jugador no está en este torneo.
error-link_gone = Esa clave es incorrecta, ya se usó o caducó.
error-seats_taken = Todos los puestos están ocupados. Puedes mirar.
error-game_in_progress = Hay una partida en curso. Podrás ocupar un puesto cuando termine.
error-too_many_players = Ese modo no tiene puestos para todos. Libera uno primero.
error-too_many_spectators = Esta sala no admite más espectadores. Inténtalo más tarde.
error-party_full = Este torneo está lleno. Puedes mirar.
error-party_locked = El anfitrión bloqueó este torneo. Puedes mirar.
error-party_over = Este torneo ha terminado. Puedes ver los resultados.
error-link_busy = Otro dispositivo ya usó esa clave. Crea una nueva.
error-not_in_room = Ya no estás en esta sala. Recarga la página.
error-not_the_host = Solo el anfitrión puede hacer eso.
error-no_peeking = En un duelo o una carrera no se puede espiar.
error-not_in_daily = El código del día no se puede cambiar ni repetir.
error-own_claim = No puedes reclamar contra ti.
error-offer_gone = Ese enlace no es válido, o lo reemplazó otro más reciente.
error-offer_used = Ese enlace ya se usó. Solo sirve una vez.
error-offer_expired = Ese enlace expiró. Crea otro donde estabas jugando.
error-already_seated = Este navegador ya tiene otro puesto en la sala.
error-removed_from_party = El anfitrión te ha expulsado. Puedes mirar.
error-not_in_challenge = Un reto se juega una sola vez. Crea otro.
error-other_origin = Solo las páginas de este servidor pueden pedir eso.
error-claim_too_early = Ya volvió, así que no hay nada que reclamar.
error-link_alone = El otro dispositivo no está conectado.
error-not_started = La partida aún no ha empezado.
error-already_started = Demasiado tarde: la partida ya empezó.
error-settings_locked = Los demás ya esperaron bastante. Juega primero con estos ajustes.
error-settings_changed = El anfitrión acaba de cambiar la partida. Revísala primero.
error-starts_by_itself = Esta partida empieza sola cuando se ocupan sus puestos.
error-too_few_players = Una carrera necesita al menos dos jugadores.
error-contradiction = Ningún código encaja con todas esas pistas.
error-too_many_commands = Demasiado rápido. Espera un momento y vuelve a intentarlo.
error-too_many_reactions = Son muchas reacciones. Espera un momento.
error-too_many_connections = Hay demasiadas conexiones desde tu red. Cierra algunas pestañas.
error-too_many_new_rooms = Se han creado muchas salas desde tu red. Inténtalo en un minuto.
error-too_many_links = Se han vinculado demasiados dispositivos desde tu red. Inténtalo en un minuto.
error-too_many_failed_joins = Demasiados ID incorrectos. Espera un momento.
error-solver_busy = El motor está ocupado. Inténtalo en un momento.
error-server_full = Este servidor está lleno. Inténtalo más tarde.
error-store_unavailable = El servidor no puede acceder a sus salas. Inténtalo en un momento.
error-room_damaged = La partida guardada de esta sala está dañada. Crea otra sala.
error-room_too_new = Esta sala se guardó con un Pegbreak más reciente. Hay que actualizar el servidor.
error-server_error = Algo falló en el servidor. Vuelve a intentarlo.

## Setting a room up, finding one and waiting in it

create-mode-classic-hint = Uno oculta un código y otro lo descifra. Luego, al revés.
create-mode-solo-hint = Una persona descifra el código de la máquina.
create-mode-duel-hint = Cada cual oculta un código y descifra el otro, a la vez. Gana quien use menos filas.
create-mode-race-hint = Hasta 8 descifran el mismo código. Gana quien use menos filas.

configure-changed = El anfitrión cambió la partida: { $settings }
configure-codeCleared = Los ajustes cambiaron y tu código se borró. Crea otro.
configure-askAgain = El anfitrión cambió la siguiente partida. Vuelve a pulsar Otra partida para aceptar.
listing-watch = Mirar

## Parties and challenges

crowd-party-welcome = Únete al torneo
crowd-party-about =
    { $count ->
        [one] Todos descifran el mismo código. Menos filas dan más puntos.
       *[other] Todos descifran los mismos { $count } códigos. Menos filas dan más puntos.
    }

party-locked = Bloqueado: no puede entrar nadie más
party-full = Está lleno, pero puedes mirar.
party-over = Este juego ha terminado.

party-removed-title = Estás fuera de este juego
party-removed = El anfitrión te expulsó.

crowd-challenge-welcome =
    { $count ->
        [one] ¿Podrás descifrar este código?
       *[other] ¿Podrás descifrar estos { $count } códigos?
    }
challenge-by = { $name } te reta

crowd-challenge-about = Un intento, a tu ritmo. Menos filas dan más puntos.
homework-closes = Se puede jugar hasta el { $date }.
party-hiddenNames = Solo el anfitrión ve tu nombre. Los demás ven un apodo.

## Rooms

room-refused = No se puede abrir esta sala

noRoom-title = Esa sala no existe
noRoom-text = Puede que el ID esté mal escrito o que la sala haya caducado.
noRoom-create = Crear otra sala

welcome-title = Te invitan a jugar
welcome-named = { $name } te invita a jugar
welcome-moving = Sigue aquí como { $name }
terms-youMake = Tú creas el código
terms-makes = { $name } crea el código

welcome-example = Cada jugada recibe pistas: un círculo por cada ficha en su lugar y un rombo por cada una en otro lugar. No dicen qué fichas son.
welcome-play = Jugar
welcome-full = Los puestos están ocupados, pero puedes mirar.
welcome-underWay = Hay una partida en curso. Puedes mirarla y jugar la siguiente.

link-connecting = Entrando en la sala…
link-unreachable = El servidor no responde. Seguimos intentándolo…
link-lost = Reconectando…
transfer-arrived = Tu puesto ya está en este dispositivo.

event-joined = { $name } se unió.
event-left = { $name } se fue.
event-freed = Se liberó el puesto de { $name }.
event-claimed = { $name } tardó demasiado y perdió su puesto.

lost-freed = El anfitrión liberó tu puesto.
lost-claimed = Tardaste demasiado y se liberó tu puesto.
lost-moved = Tu puesto pasó a otro dispositivo.

## Settings

settings-language = Idioma
settings-language-machine = traducción automática
settings-name = Tu nombre
settings-name-placeholder = Opcional
name-refused-offensive = Ese nombre no se permite aquí, así que los demás ven el predeterminado.
name-refused-offensive_title = Ese título no se permite aquí, así que se quitó.
welcome-nickname = Aquí todos llevan un apodo, así que no hace falta nombre.
name-refused-reserved = Ese nombre podría confundirse con el de otra persona, así que los demás ven el predeterminado.

## About. Each line of a text is a paragraph.

about-tracking = Sin cuenta y sin rastreo
about-tracking-text =
    Sin anuncios, sin analítica y sin nada de otros sitios. No se pide correo electrónico, y el nombre es opcional.
    Tu navegador guarda tus ajustes, tus partidas y una clave aleatoria que te representa. Una cookie conserva una copia de la clave durante 400 días.
    La dirección de tu red se usa para limitar los abusos, y no se guarda.
about-seen = Quién ve qué
about-seen-text =
    Cualquiera con el enlace o el ID de una sala o un torneo ve sus nombres y partidas. A los buscadores se les pide que no entren. El enlace de una repetición no lleva nombres.
    Los desconocidos, en una sala pública o al buscar rival, solo ven apodos.
    Los miembros de un club ven tu nombre, tus tableros diarios y tus puntos en los torneos, y sus líderes, tus fallos. Los de fuera ven el título y el tamaño del club.
    Los demás jugadores no ven tu historial. Quien administra este servidor puede ver todo lo que guarda.
about-kept = Qué guarda el servidor
about-kept-text =
    Los nombres y movimientos de una sala: 7 días desde su último cambio, o 30 si se juega sin prisa. Solo un día si era para jugar ahora y no empezó ninguna partida.
    Los nombres y movimientos de un torneo: 7 días desde su último cambio. Los de un reto: hasta 30 días mientras esté abierto, y al menos 7 después. Los resultados finales, con nombres, quedan en el historial del anfitrión.
    En un club: tu nombre, reacciones y tableros diarios, 400 días; los puntos y fallos, tres años. Si te vas, se ocultan hasta que vuelvas. Un club termina 400 días después de su último resultado.
    Tus últimas 10 000 partidas, con los nombres de tus rivales y la zona horaria de cada código del día, y tu nombre, ajustes y progreso: 400 días desde tu última visita. Los recuentos diarios, sin nombres: 30 días.
    Si vinculas dispositivos o creas una clave de recuperación: el tipo y la última visita de cada navegador, 460 días. De las claves solo se guarda una huella.
    Si activas los avisos: la dirección donde los recibe tu navegador, el idioma y la zona horaria, 60 días desde tu última visita. Viajan cifrados por el servicio del fabricante de tu navegador.
about-forget = Que te olviden
about-forget-text =
    «Olvídame» borra tu historial, tus avisos y tus resultados en los clubes, y quita tu nombre de salas y torneos. En «Tus dispositivos» también puedes evitar que las partidas propias de un dispositivo vayan al servidor.
    Tus rivales y anfitriones conservan sus partidas, con el nombre que vieron.
about-contact = A quién escribir
about-contact-text = Para denunciar una sala o un torneo, envía su enlace a quien administra este servidor.
about-contact-none = No ha dado ninguna dirección. Pregunta a quien te envió aquí.

## Alerts

alerts-offer-move = ¿Te avisamos cuando te toque?
alerts-offer-waiting = ¿Te avisamos cuando entre alguien?
alerts-offer-challenge = ¿Te avisamos cuando alguien termine?
alerts-offer-daily = ¿Te avisamos de cada código nuevo?
alerts-offer-clubs = ¿Te avisamos por la tarde si otros han jugado y tú no?
alerts-accept = Avísame
alerts-accepted = Avisos activados. Se desactivan en Ajustes.
alerts-failed = No se pudieron activar los avisos. Vuelve a intentarlo.
alerts-cannot-insecure = Los avisos necesitan un sitio con https.
alerts-cannot-install = Para recibir avisos, toca Compartir, añade el juego a la pantalla de inicio y ábrelo desde allí.
alerts-cannot-unsupported = Este navegador o ventana privada no admite avisos.
alerts-cannot-blocked = Los avisos están bloqueados en los ajustes de este sitio.
alerts-switch = Avisos de partida
alerts-switch-hint = Si te toca, entra alguien o hay un resultado mientras no estás.
alerts-switch-daily = Aviso matinal del código del día
alerts-switch-clubs = Aviso de clubes por la tarde

## Clubs

club-yours = Tus clubes
club-members =
    { $count ->
        [one] { $count } miembro
       *[other] { $count } miembros
    }
club-untitled = Un club
club-move-gone = Ese enlace privado ya se usó o caducó. Pide otro a un líder.
club-alone = De momento, solo tú
club-played =
    { $played ->
        [one] Jugó { $played } de { $members }
       *[other] Jugaron { $played } de { $members }
    }
club-missing = Ese club no existe
club-missing-text = Revisa su enlace o ID. Un club termina tras 400 días sin que nadie juegue.
club-about = Descifra el código del día y compara.
club-seen = Los miembros ven tu nombre, tus tableros diarios y tus puntos en los torneos, y los líderes, tus fallos. Tus otras partidas son privadas.
club-start-untitled = Ponle un título al club.
club-title-placeholder = La familia, Mates 2B…
club-join = Unirme al club
club-move = ¿Eres { $name }?
club-move-text = Ese lugar y sus resultados pasan aquí desde el dispositivo anterior. Si tienes resultados en este club, se les suman.
club-move-action = Seguir como { $name }
club-addName = Poner un nombre
club-invite-first = Ahora invita a los demás
club-invite-code = ID del club
club-invite-link = Enlace al club
club-invite-message = Únete a { $title } en Pegbreak
club-invite-hint = Quien tenga este enlace puede unirse, hasta que se bloquee el club.
club-invite-locked = El club está bloqueado.
club-today = Hoy
club-yesterday = Ayer
step-earlier =
    { $unit ->
        [day] Día anterior
        [week] Semana anterior
       *[month] Mes anterior
    }
step-later =
    { $unit ->
        [day] Día siguiente
        [week] Semana siguiente
       *[month] Mes siguiente
    }
club-practise = Jugar para practicar
club-awaited = Por jugar: { $names }
club-others =
    { $count ->
        [one] { $count } persona más
       *[other] { $count } más
    }
club-boardsLater = Los tableros se abren cuando termines.
club-spoiler = Este tablero revela el código.
club-spoiler-show = Verlo de todos modos
club-reaction = { $reaction }: { $count }
club-over = Periodo
club-unit-week = Semana
club-unit-month = Mes
club-unit-all = Siempre
club-current-week = Esta semana
club-current-month = Este mes
club-since = Desde el { $day }
club-winner-last =
    { $count ->
        [one] Ganó la semana pasada
       *[other] Ganaron la semana pasada
    }
club-winner-then =
    { $count ->
        [one] Ganó
       *[other] Ganaron
    }
club-ahead-last = En cabeza la semana pasada. El código del domingo sigue abierto
club-ahead-then = En cabeza. El código del último día sigue abierto
club-column-mean = Media
club-column-sum = Total
club-column-played = Jugó
club-column-slips = Fallos
club-scoring = Los puntos son las filas que sobran, más uno.
club-hidden = Solo los líderes ven toda la tabla.
club-shareWeek = Compartir la semana
club-parties = Torneos y retos
club-startParty = Crear un torneo
club-setHomework = Poner una tarea
club-party-lobby = A punto de empezar
club-party-on = En marcha
club-party-closes = Hasta el { $day }
club-party-open = Abrir
club-party-for = Para { $title }. Sus miembros entran con un toque, y el club guarda los resultados.
club-manage = Miembros y ajustes
club-lock = Bloquear el club
club-lock-hint = Nadie más entra, y solo los líderes cambian nombres.
club-hide = Ocultar la tabla
club-hide-hint = Los miembros solo ven sus propios resultados.
club-name = Tu nombre en este club
club-name-fixed = Solo un líder puede cambiarlo.
club-leave = Dejar el club
club-leave-text = Tus resultados se ocultan hasta que vuelvas a unirte.
club-leave-locked = Tus resultados se ocultan. No podrás volver mientras esté bloqueado.
club-leave-leader = Lo liderará quien lleve más tiempo en él.
club-find-none = Nadie se llama así.
club-leader = Líder
club-joined = Desde el { $day }
club-lead = Hacer líder
club-lead-text = { $name } podrá leer el informe y expulsar a cualquiera, igual que tú.
club-remove = Expulsar del club
club-handOver = Pasar a otro dispositivo
club-handOver-text = { $name } abre esto en el nuevo dispositivo y conserva todos sus resultados.
club-handOver-hint = No se lo des a nadie más. Sirve una vez, durante una semana, y reemplaza su enlace anterior.
club-report = Informe
club-report-title = Informe: { $title }
club-report-from = Desde
club-report-to = Hasta
club-report-unsound = Elige dos fechas, primero la más antigua.
club-report-empty = No se jugó nada en estas fechas.
club-report-hint = Puntos y, en amarillo, fallos: filas que las pistas anteriores ya descartaban.
club-csv-points = { $title } { $day }: puntos
club-csv-slips = { $title } { $day }: fallos

## Duels and races

contest-setFor = Crea un código para { $name }
contest-setting = Creando los códigos
contest-guessing = Descífralo
contest-toBeat = { $tip } · marca: fila { $rows }
contest-ahead = { $name } va en cabeza
contest-best = Mejor fila: { $count } de { $pegs } en su lugar
contest-watching =
    { $count ->
        [1] { $name } sigue jugando
       *[other] { $count } siguen jugando
    }
contest-waiting =
    { $count ->
        [1] Esperando a { $name }
       *[other] Esperando a { $count } jugadores
    }
contest-winner = Ganó
contest-otherBoard = El otro tablero
contest-boardOf = Tablero de { $name }
contest-standings = Clasificación
contest-pick = Elige a alguien para ver su tablero.
contest-pegsHidden = Las fichas siguen ocultas hasta el final de la carrera.
contest-others = Novedades de los otros tableros
contest-news = { $name }. { $news }
contest-decided = Ya nadie puede alcanzar a { $name }. Termina por gusto, o para.
contest-deserted = { $name } se fue. Descifra el código para ganar, o para aquí.
contest-stop = Parar
contest-sittingOut = No estabas al empezar esta partida. Juegas la siguiente.
contest-nextOne = Juega la siguiente

progress-setting = Creando código
progress-solved =
    { $count ->
        [one] Descifró en { $count } fila
       *[other] Descifró en { $count } filas
    }
progress-out_of_rows = Sin filas
progress-out_of_time = Sin tiempo
progress-resigned = Se rindió
progress-left = Se fue
progress-absent = Se ausentó
progress-unopposed = Su rival abandonó

winner-mine = Ganaste
winner-theirs = Ganó { $name }
winner-draw = Empate

why-fewest_rows = Menos filas: { $count } contra { $other }
why-least_time = Mismas filas, menos tiempo: { $time } contra { $other }
why-only_solver =
    { $count ->
        [one] Nadie más lo descifró: { $count } fila
       *[other] Nadie más lo descifró: { $count } filas
    }
why-level_rows = Mismas filas
why-level_rows_and_time = Mismas filas y mismo tiempo
why-nobody_solved = Nadie descifró el código
why-solvers_left = Solo lo descifró alguien que se fue
why-walkover = El rival abandonó antes de crear un código
why-only_stayer =
    { $count ->
        [one] Descifrado en { $count } fila. Los demás que lo lograron se fueron
       *[other] Descifrado en { $count } filas. Los demás que lo lograron se fueron
    }

clock-name = Tiempo restante
clock-unknown = No se sabe hasta que responda el servidor
clock-low = Se acaba el tiempo.

## The daily code

daily-about = Un código para todos, un intento al día. Sin espiar ni ayudas.
daily-offline = Este código se abrirá cuando tengas conexión.
daily-noStreak = Descifra un código del día para empezar una racha.
daily-next = Otro código a las { $time }
daily-concealed = Las fichas siguen ocultas hasta que este día termine en todo el mundo.
daily-ready = Ya hay un código nuevo
daily-play = Jugar
daily-playToday = Jugar el código de hoy
daily-nextOn = Otro código el { $day }
daily-unfinished =
    { $when ->
        [yesterday] El código de ayer está sin terminar.
       *[earlier] El código del { $day } está sin terminar.
    }
daily-stillCounts =
    { $when ->
        [yesterday] El código de ayer aún cuenta para tu racha.
       *[earlier] El código del { $day } aún cuenta para tu racha.
    }
daily-archive = Otros días
daily-archiveText = Una partida por código. Cuenta para tu racha si la acabas antes de que su día termine en todo el mundo.
daily-late = Un día pasado no cuenta para la racha.
daily-resign = Tu racha termina, y no hay otro intento.
daily-notYet = Se abre cuando empiece el { $day } donde estás.
daily-wasSolved = Ya descifraste este código.
daily-wasFailed = Ya usaste tu intento.
daily-compare =
    { $count ->
        [one] Nadie terminó antes que tú
       *[other] Filas que usaron { $count } jugadores
    }

## Exported files

file-text = Un archivo guarda tus partidas, progreso y ajustes, pero no tus puestos. Importar solo añade.
file-export = Exportar
file-import = Importar
file-added =
    { $count ->
        [0] Importado.
        [one] Importado, con { $count } partida nueva.
       *[other] Importado, con { $count } partidas nuevas.
    }
file-added-nothing = No hay nada nuevo en ese archivo.
file-unchanged = No se cambió nada.
file-problem-other = Ese archivo no se exportó desde Pegbreak
file-problem-broken = Ese archivo está incompleto o fue editado
file-problem-newer = Ese archivo es de una versión más reciente, así que recarga esta página
file-problem-game = La partida { $number } de ese archivo está dañada
file-problem-record = El récord { $number } de ese archivo está dañado
file-problem-large = Ese archivo es demasiado grande: el límite es de { $most } MB
file-problem-storage = El almacenamiento de este navegador está lleno o bloqueado

## Games that last, and finding a stranger

meanwhile-text = Mientras no estabas: { $news }.
meanwhile-joined = { $name } se unió
meanwhile-left = Quedó un puesto libre
meanwhile-code = { $name } creó un código
meanwhile-rows =
    { $count ->
        [one] { $name } jugó { $count } fila
       *[other] { $name } jugó { $count } filas
    }

nextUp-text = También te toca: { $name }
nextUp-several = También te toca: { $name } y { $count } más
nextUp-action = Ir allí

pairing-looking = Buscando rival
pairing-about = Un duelo con la próxima persona que lo pida. Cada cual oculta un código y tiene cinco minutos para descifrar el otro. Se juega con apodos.
pairing-nobody = Nadie más está buscando ahora. Puedes seguir esperando o jugar con la máquina.
pairing-meanwhile = Jugar mientras tanto
pairing-computer = Jugar con la máquina
pairing-stop = Dejar de buscar
pairing-found = { $name } ha llegado para jugar
pairing-found-text = Tienes menos de un minuto para crear tu código. La partida de este dispositivo queda guardada.
pairing-go = Ir al duelo
pairing-decline = Salir del duelo
pairing-noCode = { $name } no ha creado su código.
pairing-missed = Alguien llegó y te esperó en vano.
pairing-left = Tu rival se ha ido.
pairing-over = ¿Otro rival?
pairing-again = Buscar otro

## Help

help-goal = El creador oculta un código tras el escudo. El descifrador lo busca fila a fila, y cada fila recibe pistas.
help-goal-digits = El código es una fila de cifras distintas, del 0 al 9, y cada jugada también. Cada jugada gana toros y vacas.
help-strict = La regla estricta: cada jugada debe encajar con todas las pistas anteriores. Si la tuya no encaja, ves qué fila la descarta y vuelves a probar sin perder nada.
help-classicClues = Clásico
help-exact-classic = Cada círculo negro: una ficha de color correcto, en su lugar
help-exact-classic-digits = Cada círculo negro es un toro: una cifra correcta en su sitio
help-misplaced-classic = Cada rombo blanco: una ficha de color correcto, en otro lugar
help-misplaced-classic-digits = Cada rombo blanco es una vaca: una cifra correcta en otro sitio
help-neither-classic = Sin pistas: ningún color de la fila está en el código
help-neither-classic-digits = Sin pistas: ninguna cifra de la fila está en el código
help-exact-per_peg = Cada círculo violeta: una ficha de color correcto, en su lugar
help-misplaced-per_peg = Cada rombo negro: una ficha de color correcto, en otro lugar
help-neither-per_peg = Cada raya blanca: una ficha de un color que no está en el código
help-repeats-classic = Cada ficha del código da pista, como mucho, a una ficha de la jugada.
help-repeats-per_peg = Toda ficha jugada cuyo color esté en el código recibe una pista.
help-codeIs = El código es { $pegs }
help-guessIs = La jugada es { $pegs }
help-example-plain-classic = La ficha 1 está en su lugar y la 3 va en otro.
help-example-plain-per_peg = La ficha 1 está en su lugar, la 3 va en otro, y la 5 y la 6 no están en el código.
help-example-repeated-classic = El código solo tiene una ficha 1 y una 2, así que las que sobran no reciben nada.
help-example-repeated-per_peg = Una ficha 1 está en su lugar. Las otras tres tienen colores del código, así que cada una recibe una pista negra.
help-example-bull = El 1 es un toro y el 3 es una vaca.
help-example-cows = El 4, el 2 y el 1 son vacas, y el 0 no está en el código.
help-order = Las pistas dicen cuántas fichas, nunca cuáles. Deducirlo es el juego.
help-controls = Toca colores para llenar la fila y pulsa Probar. Con teclado, escribe los números y pulsa Enter.
help-controls-digits = Toca o escribe cifras para llenar la fila, y pulsa Probar o Enter.
help-controls-sticky = Toca un color y luego cada casilla donde va, y pulsa Probar. Con teclado, escribe los números y pulsa Enter.
help-controls-sticky-digits = Toca una cifra y luego su casilla, o escríbela. Después pulsa Probar o Enter.
help-points = Con dos jugadores, el creador gana un punto por cada fila usada, o todas las filas más uno si el código resiste. Luego se cambian los papeles.
help-done = Entendido

gesture-drag-name = Arrastra
gesture-drag = Arrastra cualquier ficha a la fila. Llévala a otra casilla para intercambiarla, o fuera para quitarla.
gesture-hold-name = Mantén
gesture-hold = ¿Lo tienes claro? Mantén una ficha para fijarla en las filas siguientes. Un toque la suelta.
gesture-tap-name = Toca
gesture-tap = Toca una ficha para cambiarla, quitarla, moverla o fijarla.
gesture-tap-sticky = Una ficha sigue en la mano hasta que la tocas otra vez, y reemplaza a las que toques. Con la mano vacía, toca una para quitarla, moverla o fijarla.
gesture-keys = Muestra todas las teclas durante una partida.
gesture-notes = Marca lo descartado o lo seguro, para todo el código o una casilla. Solo tú lo ves.

keys-title = Teclado
keys-place = Poner una ficha y avanzar
keys-gap = Poner el hueco
keys-move = Elegir una casilla
keys-remove-key = Retroceso
keys-remove = Quitar una ficha
keys-confirm-key = Enter
keys-confirm = Confirmar la fila o el código
keys-pin = Fijar o soltar una ficha
keys-menu-key = Espacio
keys-menu = Elegir una ficha para quitarla, moverla o fijarla, o colocar la que mueves
keys-cancel-key = Esc
keys-cancel = Dejar lo que llevas
keys-copy = Copiar la última fila, o sacar un código al azar
keys-notes = Abrir o cerrar las notas: las flechas eligen casilla y los números marcan

## History

history-games = Partidas
history-statistics = Estadísticas
history-none = Aún no hay partidas
history-noneText = Las partidas terminadas se guardan aquí, para volver a verlas y enviarlas.
history-gone = Esa partida no está en este dispositivo.
history-kind = Tipo de partida
history-anyKind = Todos los tipos
history-anyRules = Todas las reglas
history-kind-alone = A solas
history-kind-shared = Mismo dispositivo
history-kind-room = Sala
history-count =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
history-more = Mostrar más
history-late = jugado tarde
history-ladder = Escalera, etapa { $number }
history-against = Contra { $name }
history-pair = { $player } y { $opponent }
history-computer = Máquina ({ $strength })
history-outcome-won = Victoria
history-outcome-lost = Derrota
history-outcome-draw = Empate
history-ending-out_of_rows = Sin filas
history-ending-out_of_time = Sin tiempo
history-ending-unseen = Terminó cuando no estabas
history-ending-resigned = Te rendiste
history-ending-left = Te fuiste
history-ending-absent = Te ausentaste demasiado
history-ending-other = Tu rival dejó de jugar
history-ending-fell =
    { $count ->
        [one] Tu código cayó en { $count } fila
       *[other] Tu código cayó en { $count } filas
    }
history-ending-held = Tu código resistió
history-reason-least_time = Se decidió por tiempo
history-reason-walkover = Por abandono
history-reason-solvers_left = Los demás que lo descifraron se habían ido
history-deleteOne = Borrar la partida del { $date }
history-deleteThese = Borrar estas
history-delete-title =
    { $count ->
        [one] ¿Borrar { $count } partida?
       *[other] ¿Borrar { $count } partidas?
    }
history-delete-text = Desaparecen de todos tus dispositivos y de las estadísticas. Los récords y la racha se conservan.
history-deleted =
    { $count ->
        [one] Partida borrada.
       *[other] Se borraron { $count } partidas.
    }
history-notKept = El almacenamiento está lleno o bloqueado, así que tu historial no se guarda.

keeping-told = Tus partidas se guardan en este servidor. Mira «Tus dispositivos».
keeping-unknown = Tus partidas se guardan aquí y en el servidor.
keeping-kept = Todas tus partidas están aquí y en el servidor.
keeping-partly = Algunas partidas solo están en este navegador. Si borras sus datos, se pierden.
keeping-here =
    { $count ->
        [0] Por ahora, puede que tus últimos cambios solo estén en este dispositivo.
        [one] Por ahora, { $count } partida solo está en este dispositivo.
       *[other] Por ahora, { $count } partidas solo están en este dispositivo.
    }
keeping-refused-history_full = El servidor está lleno
keeping-refused-too_many_uploads = Tu red ha enviado demasiado al servidor
keeping-refused-other = El servidor no lo aceptó todo
keeping-deviceOnly = Dejar aquí las partidas de este dispositivo
keeping-deviceOnly-hint = Los nuevos acertijos y partidas sin conexión no van al servidor, que sigue guardando las que se juegan en él.
keeping-earlier-title = ¿Guardar también en el servidor tus partidas anteriores?
keeping-earlier-text = Así no dependen de este navegador, ni tampoco tus récords y tu racha.
keeping-earlier-yes = Sí
keeping-earlier-no = No, solo aquí

stats-breaking = Descifrando códigos
stats-mean = Tu media
stats-solver = Media del motor
stats-trend =
    { $count ->
        [one] Tendencia: filas de cada partida
       *[other] Tendencia: media de filas cada { $count } partidas
    }
stats-helped = Espiando o con ayudas, y solo cuentan como partidas: { $count }
stats-streak = Racha actual
stats-bestStreak = Mejor racha
code-solved = Descifrado
code-failed = Sin descifrar
code-open = Sin jugar
code-late = Descifrado tarde
stats-opponents = Rivales
stats-opponentsText = Tu marcador va primero. Los duelos y carreras dan victorias, y jugar por turnos, puntos.
stats-met =
    { $count ->
        [one] { $count } partida, el { $date }
       *[other] { $count } partidas, la última el { $date }
    }
stats-score = { $ours } : { $theirs }
stats-wins = victorias
stats-points = puntos

## The guided game and puzzles

learn-title = Aprende a jugar
learn-step = Paso { $step } de { $steps }
learn-skip = Saltar
learn-ladder = Subir la escalera
learn-play = Jugar de verdad
learn-answers = Respuestas
learn-place-title = Haz una jugada
learn-place = El escudo oculta un código de cuatro fichas. Toca estos colores en orden y pulsa Probar.
learn-place-sticky = El escudo oculta un código de cuatro fichas. Haz esta fila: toca un color y cada casilla donde va. Pulsa Probar.
learn-none-title = Lee las pistas
learn-none = No hay pistas: ninguno de esos colores está en el código. Ahora prueba esta fila.
learn-black-title = Una pista negra
learn-black = Una pista negra indica una ficha de color correcto en su lugar. ¿Qué ficha la ha ganado?
learn-position-title = Cuántas, no cuáles
learn-position = Sí, y has tenido que deducirlo: las pistas dicen cuántas fichas, nunca cuáles. Ahora mueve esa ficha ({ $red }).
learn-white-title = Una pista blanca
learn-white = Una pista blanca indica una ficha de color correcto en otro lugar. Los colores pueden repetirse: prueba tres iguales.
learn-repeats-title = Colores repetidos
learn-repeats = Tres fichas iguales ({ $red }) han ganado dos pistas. ¿Cuántas fichas así tiene el código?
learn-notes-title = Toma notas
learn-notes = Sí: cada ficha del código da una pista como mucho. Ahora activa Notas y toca los cuatro colores de la fila 1 para tacharlos.
learn-alone-title = Descífralo tú
learn-alone = Desactiva Notas para poner fichas. Solo un código encaja con las cuatro filas: dedúcelo y pulsa Probar.
learn-done = Ese es todo el juego. En una partida de verdad el código es al azar, y cada jugada es tuya.
learn-wrongPeg = La casilla { $hole } lleva { $wanted }, no { $got }. Toca esa ficha y luego el color correcto.
learn-wrongPeg-sticky = La casilla { $hole } lleva { $wanted }, no { $got }. Con { $wanted } en la mano, toca esa casilla.
learn-answer-wrong = La fila 1 descartó esa ficha ({ $peg }): no ha ganado nada. ¿Qué color es nuevo en la fila 2?
learn-answer-fewer = Una ficha del código da una pista como mucho, y esta fila tiene dos. Prueba otra vez.
learn-answer-more = Entonces las tres habrían ganado una pista, negra o blanca. Prueba otra vez.
learn-notes-crossed = La fila 1 no tiene { $peg }, así que puede estar en el código. Toca otra vez para cambiar la nota.
learn-notes-sure = Así das por segura esa ficha ({ $peg }), pero la fila 1 la descartó. Tócala dos veces más.

puzzle-name = Acertijos
puzzle-level-easy = Fácil
puzzle-level-medium = Medio
puzzle-level-hard = Difícil
puzzle-title-easy = Acertijo fácil { $number }
puzzle-title-medium = Acertijo medio { $number }
puzzle-title-hard = Acertijo difícil { $number }
puzzle-position = Acertijo de una partida
puzzle-count-solved = resueltos
puzzle-count-clean = limpios
puzzle-cleanIs = Es limpio si se resuelve sin ayudas ni errores.
puzzle-task = Halla el único código
puzzle-hinted = Con ayudas
puzzle-intro = Solo un código habría dado todas estas pistas. Ponlo en la fila libre y pulsa Probar. Las notas ayudan.
puzzle-solved-clean = Limpio: sin ayudas y sin errores.
puzzle-solved-hinted = Resuelto con ayudas. Prueba el siguiente sin ellas para que sea limpio.
puzzle-solved-missed = Resuelto tras un error. Acierta a la primera para que sea limpio.
puzzle-hint = Ayuda
puzzle-next = Otro acertijo
puzzle-levels = Más acertijos
puzzle-offer = Probar un acertijo
puzzle-share = Pegbreak · { $title }. Solo encaja un código: ¿lo encuentras?
puzzle-none = Ese acertijo no existe
puzzle-flaw-level = Ese nivel no existe. Los niveles son easy, medium y hard.
puzzle-flaw-number = Ese no es el número de un acertijo. Son enteros desde el 1, de hasta 15 cifras.
puzzle-flaw-position = Con las filas de esta partida encaja más de un código, así que no forman un acertijo.

hint-earlier = Ayuda anterior
hint-later = Ayuda siguiente
hint-number = { $number }/{ $count }
hint-inHole = { $peg } en la casilla { $hole }
hint-row-colors =
    { $count ->
        [0] La fila { $row } no tiene ninguna ficha de color correcto.
        [one] La fila { $row } tiene { $count } ficha de color correcto.
       *[other] La fila { $row } tiene { $count } fichas de color correcto.
    }
hint-row-colors-digits =
    { $count ->
        [0] La fila { $row } no tiene ninguna cifra correcta.
        [one] La fila { $row } tiene { $count } cifra correcta.
       *[other] La fila { $row } tiene { $count } cifras correctas.
    }
hint-row-places =
    { $count ->
        [0] La fila { $row } no tiene ninguna ficha en su lugar.
        [one] La fila { $row } tiene { $count } ficha en su lugar.
       *[other] La fila { $row } tiene { $count } fichas en su lugar.
    }
hint-row-places-digits =
    { $count ->
        [0] La fila { $row } no tiene ningún toro.
        [one] La fila { $row } tiene { $count } toro.
       *[other] La fila { $row } tiene { $count } toros.
    }
hint-row-both = La fila { $row } tiene { $count } en su lugar y { $misplaced } en otro lugar.
hint-rows = Mira juntas las filas { $numbers }.
hint-so =
    { $kind ->
        [absent] Así que el código no tiene { $list }.
        [notAt] Así que el código no puede tener { $list }.
        [present] Así que el código tiene { $list }.
       *[at] Así que el código tiene { $list }.
    }
hint-withNotes =
    { $kind ->
        [absent] Con tus notas, el código no tiene { $list }.
        [notAt] Con tus notas, el código no puede tener { $list }.
        [present] Con tus notas, el código tiene { $list }.
       *[at] Con tus notas, el código tiene { $list }.
    }
hint-wrongNote =
    { $kind ->
        [absent] Una de tus notas estaba mal: el código no tiene { $list }.
        [notAt] Una de tus notas estaba mal: el código no puede tener { $list }.
        [present] Una de tus notas estaba mal: el código tiene { $list }.
       *[at] Una de tus notas estaba mal: el código tiene { $list }.
    }
hint-done = Tus notas ya resuelven cada casilla. Llena la fila y pulsa Probar.

## What a win says. Each is one short line.

win-first = ¡Tu primera victoria!
win-firstOfRules = Primera victoria con estas reglas
win-record = Tu mejor marca: era de { $count } filas
win-milestone = ¡Ya son { $count } códigos descifrados!
win-matched = Igualas tu mejor marca
win-run = { $count } códigos descifrados seguidos
win-belowMean = Mejor que tu media de { $count }
win-mean = Tu media es ahora de { $count } filas
win-belowSolver = Mejor que la media del motor: { $count }
win-solver = La media del motor es de { $count } filas
win-fitting = Cada jugada encajaba con las pistas
win-spare =
    { $count ->
        [0] ¡En la última fila!
        [one] Te sobró una fila
       *[other] Te sobraron { $count } filas
    }
win-among = Hallaste un código entre { $count }

## The ladder

ladder-about = Tres estrellas por etapa: descífralo, respeta las pistas y usa pocas filas.
ladder-chapter = Capítulo { $number }
ladder-chapters = Capítulos
ladder-stage = Etapa { $number }
ladder-play = Jugar la etapa { $number }
ladder-locked = Bloqueada
ladder-puzzle = Acertijo
ladder-size = { $pegs } fichas, { $colors } colores
ladder-size-digits = { $pegs } cifras
ladder-stars = { $count } de { $most } estrellas
ladder-top =
    { $count ->
        [one] Falta { $count } estrella
       *[other] Faltan { $count } estrellas
    }
ladder-top-all = ¡Tienes todas las estrellas!
ladder-goals = Estrellas de este intento
ladder-goal-solve = Descífralo
ladder-goal-fit = Sin fallos
ladder-goal-par = Máx. { $par } filas
ladder-goal-right = A la primera
ladder-goal-unaided = Sin ayudas
ladder-star =
    { $state ->
        [earned] { $goal }: ganada
        [lost] { $goal }: perdida
       *[open] { $goal }: aún por ganar
    }
ladder-slip = La fila { $row } no podía ser el código: la fila { $earlier } la descartaba.
ladder-perfect = Cada jugada podía ser el código. ¡Bien hecho!
ladder-overPar = Cada jugada encajaba. Elige las que más revelen, y bastarán { $par } filas.
ladder-failed = Este se escapó. El próximo intento trae otro código.
ladder-puzzleIntro = Solo un código encaja con estas filas: encuéntralo.
ladder-next = Siguiente etapa
ladder-climb = Seguir subiendo
ladder-again = Otro intento
ladder-fresh = Otro código
ladder-name-start = Primeros pasos
ladder-idea-start = Ningún color se repite. Que cada jugada pueda ser el código.
ladder-name-repeats = Repetidos
ladder-idea-repeats = Un color puede repetirse. Cada ficha del código da una pista como mucho.
ladder-name-colors = Más colores
ladder-idea-colors = Averigua primero cuáles faltan. Táchalos con las notas.
ladder-name-gap = El hueco
ladder-idea-gap = Puede haber casillas vacías. El hueco da pistas como un color.
ladder-name-violet = Violeta
ladder-idea-violet = Toda ficha cuyo color esté en el código da pista, por mucho que la repitas.
ladder-name-strict = La regla estricta
ladder-idea-strict = Solo vale una jugada que encaje con todas tus pistas. Probar no cuesta nada.
ladder-name-digits = Toros y vacas
ladder-idea-digits = Las cifras no se repiten. Un toro es una cifra en su sitio; una vaca, en otro.
ladder-name-rows = Menos filas
ladder-idea-rows = Aprovecha cada fila.
ladder-name-five = Cinco fichas
ladder-idea-five = Halla primero los colores y luego su orden.
ladder-name-six = Seis fichas
ladder-idea-six = Mega6 tiene 262 144 códigos. Fija las fichas que tengas claras.

## Your devices

devices-title = Tus dispositivos
devices-text = Los dispositivos vinculados son un solo jugador y lo comparten todo.
devices-this = Este dispositivo
devices-seen = Último uso: { $date }
devices-earlier = Programas y versiones anteriores
devices-unnamed = navegador desconocido
devices-offline = El servidor no responde
devices-remove-text = Deja de jugar en tu nombre y borra su copia la próxima vez que se conecte. Conservas tus puestos y las partidas del servidor. Si lo perdiste, cambia también tu clave de recuperación.
devices-removed = Se quitó { $name }.
devices-games = Dónde se guardan tus partidas
devices-erased-removed = Este dispositivo se quitó de tus dispositivos. Tus partidas siguen en los demás.
devices-erased-left = No queda nada tuyo en este navegador.
linking-title = Vincular un dispositivo
linking-code = Clave de vínculo
linking-how = Escanéala o escríbela en el otro dispositivo. Sirve una vez, por 15 minutos.
linking-link = Enlace privado
linking-renew = Mostrar otra clave
linking-field = Clave de vínculo o recuperación
linking-field-action = Vincular
linking-badCode = Una clave de vínculo tiene 10 caracteres, y una de recuperación, 21. Nunca llevan 0, O, 1, I ni L.
linking-ownCode = Escribe esa clave en el otro dispositivo.
linking-badLink = Este enlace está dañado. Escribe la clave.
linking-connecting = Conectando…
linking-connecting-text = Deja esta página abierta.
linking-check = ¿El mismo número en ambos?
linking-check-text = Este dispositivo y el otro ({ $name }) serán un solo jugador para siempre. Confirma solo si ambos son tuyos.
linking-agree = Confirmar
linking-refuse = No, parar
linking-agreed = Ahora confirma en el otro
linking-agreed-text = Nada cambia hasta que el otro dispositivo ({ $name }) confirme.
linking-done = Vinculado
linking-done-text = Tus partidas, racha, puestos y ajustes ya están aquí.
linking-removeLost = Quitar un dispositivo perdido
linking-failed = No funcionó
linking-expired = La clave caducó.
linking-cut = Se cortó la conexión. Si el otro dispositivo no está en la lista, vuelve a vincularlo.
linking-unconfirmed = Un dispositivo no confirmó, así que nada ha cambiado.
arrival-link = Vincular dispositivo
arrival-link-text = Los dos dispositivos serán un solo jugador, sin perder nada. Sigue solo si ambos son tuyos.
arrival-bring = Traer mis partidas
arrival-recovery-text = Este dispositivo se une a ese jugador, con sus propias partidas y puestos. Sigue solo si la clave es tuya.
arrival-move-text = Se unen tus partidas de ambas direcciones. Sigue solo si acabas de llegar de la otra dirección de este sitio, y no por un enlace de otra persona.
recovery-title = Clave de recuperación
recovery-text = Una clave de recuperación te devuelve tus partidas si pierdes este dispositivo.
recovery-have = Ya tienes una. No se puede volver a mostrar.
recovery-make = Obtener una clave
recovery-replace = Cambiar la clave
recovery-replace-text = Tu clave actual dejará de funcionar.
recovery-how = Para recuperar tus partidas de Pegbreak, escribe esta clave en { $address }
recovery-once = Solo se muestra ahora. Guárdala en otro lugar y en secreto: quien la tenga puede jugar en tu nombre.
recovery-print = Imprimir
recovery-copied = Clave copiada.
recovery-byHand = Selecciona la clave y cópiala.
recovery-offer-action = Obtenerla
clean-title = Dejar limpio este dispositivo
clean-hint = Para un equipo compartido
clean-text = Se borran de este navegador tus partidas, nombre, ajustes, cookie y avisos.
clean-others = Tus otros dispositivos conservan tus partidas y puestos.
clean-recovery = Este es tu único dispositivo, así que solo tu clave de recuperación podrá devolvértelos.
clean-lost = Sin otro dispositivo ni clave de recuperación, perderás para siempre tus partidas, racha y puestos.
clean-offline = El servidor no responde. Quita este dispositivo también desde otro. Sin otro dispositivo ni clave de recuperación, perderás tus partidas para siempre.
clean-unkept = Parte de esto no está en el servidor. Expórtalo o lo perderás.
clean-action = Borrar y salir
forget-title = Olvídame
forget-hint = En el servidor y en cada dispositivo
forget-text = Tus partidas, progreso, nombre, ajustes, avisos y clave de recuperación se borran del servidor y de todos tus dispositivos, y tu nombre, de salas y torneos. No se puede deshacer.
forget-action = Borrarlo todo
forget-done = Te hemos olvidado.
moving-offer = La dirección de este sitio es { $host }. Tus partidas de allí no aparecen aquí.
moving-text = Tus puestos y las partidas del servidor van contigo. Algunas partidas solo están aquí: expórtalas e impórtalas allí.
moving-failed = No se pudieron trasladar tus partidas. Vuelve a intentarlo.
moving-used = Este enlace ya se usó. Empieza de nuevo desde la otra dirección.

## Setting a room up, finding one and waiting in it

create-mode = Juego
alone-ladder = 60 etapas, de tres a seis fichas
alone-stars =
    { $count ->
        [one] Llevas { $count } estrella
       *[other] Llevas { $count } estrellas
    }
alone-puzzles = Solo un código encaja. Encuéntralo.
friend-live = Envía un enlace y ¡a jugar!
friend-relaxed = Juega cuando quieras, durante días
friend-stranger = Alguien nuevo
friend-stranger-text = Un duelo con quien busque rival
group-question = Todos descifran el mismo código. ¿Cuándo y cuántos?
group-daily = Cada día
group-club = Familia, oficina o clase
group-club-text = Un club compara el código del día
group-few = Entre amigos
group-many = Una clase o multitud
group-race = Carrera de hasta 8
group-party = Torneo con pantalla grande
group-challenge = Créales un código
group-homework = Tarea: un reto por rondas
prepare-create = Invitar a jugar
listing-title = Mirar o unirse
listing-join-label = Unirse: { $room }
listing-watch-label = Mirar: { $room }
listing-yours = Tu sala { $id }
listing-none = Ahora no hay salas públicas.
create-mode-race = Un mismo código para todos
create-maker = Quién crea el primer código
create-maker-me = Yo
create-maker-them = Mi rival
create-clues = Pistas
create-clues-manual-hint = Las pone el creador. Los errores se detectan.
create-clock = Reloj
create-clock-off = No
create-clock-hint = Para cada descifrador. Solo corre mientras puede jugar.
create-listed = Sala pública
create-listed-live = Cualquiera puede encontrarla mientras haya un jugador dentro. Se juega con apodos.
create-listed-relaxed = Cualquiera puede encontrarla mientras haya un puesto libre, aunque no estés. Se juega con apodos.
create-more = Más
create-pace = Cuándo
create-pace-relaxed-hint = Cada cual juega cuando quiere, en horas o días.

configure-title = Cambiar el juego
configure-short = Cambiar
configure-resetsScore = Esto reinicia el marcador.
configure-action = Guardar
configure-next = Próxima: { $settings }
configure-clearCode-title = ¿Borrar el código?
configure-clearCode-text = Ya hay un código. Tras este cambio habrá que crearlo de nuevo.

computer-strength = Dificultad
computer-easy-hint = A menudo pasa por alto una pista.
computer-medium-hint = Rara vez falla, pero nunca planea.
computer-expert-hint = Aprovecha cada fila.
computer-mode-classic = Tú descifras su código y luego ella el tuyo.
computer-mode-duel = Tú descifras su código y ella el tuyo, a la vez. Gana quien use menos filas.
computer-mode-race = Ella y tú, con el mismo código. Gana quien use menos filas.
computer-add = Añadir una máquina

latecomer-text = Hay una partida en curso, así que estás mirando.
latecomer-action = Jugar la próxima
latecomer-queued = Ocuparás un puesto libre cuando termine esta partida.

listing-listed = Cualquiera puede encontrar esta sala, así que se juega con apodos.
listing-seats = Puestos ocupados: { $players } de { $seats }

waiting-title = Sala de espera
waiting-invite = Envía este enlace
waiting-setCode = Crea tu código
waiting-race-start = Empezar la carrera

## Games on this device

local-done = Listo
local-clock-hint = Una partida con reloj necesita conexión.
local-other = Tu otra partida va por la fila { $row }.
local-other-take = Cambiar

## Parties and challenges

party-rounds =
    { $count ->
        [one] { $count } ronda
       *[other] { $count } rondas
    }
party-round = Ronda { $round } de { $rounds }
party-joinAt = Únete en { $address }
party-watching = Tú también puedes jugar: { $rules }
party-empty = Esperando jugadores
party-of = { $count } de { $players }
party-cracked = Descifrado por { $share }
party-rows =
    { $count ->
        [one] { $count } fila
       *[other] { $count } filas
    }
party-final = Resultados finales
party-compare =
    { $count ->
        [one] { $count } de { $players } lo descifró
       *[other] { $count } de { $players } lo descifraron
    }
party-place = Posición { $rank } de { $players }
party-standings =
    { $count ->
        [one] Clasificación. Tienes { $count } punto
       *[other] Clasificación. Tienes { $count } puntos
    }
party-in = Ya estás dentro, { $name }
party-waitingForHost = Esperando a que empiece el anfitrión
party-waitingFor =
    { $count ->
        [one] Esperando a { $count } jugador
       *[other] Esperando a { $count } jugadores
    }
party-tooLate = La ronda terminó
party-nextSoon = El anfitrión empieza la siguiente ronda.
party-start = Empezar la ronda { $round }
party-setCode = Elegir el código
party-covered = El código queda tapado. Escribe sus números, para que el puntero no lo delate.
party-covered-count = { $count } de { $pegs } fichas puestas
party-lock = Bloquear
party-unlock = Desbloquear
party-players = Jugadores
party-nobody = Aún no ha jugado nadie.
party-again = Jugar otra vez
party-next = El anfitrión ha empezado otro torneo.
party-roundLabel = Ronda
party-roundName = Ronda { $round }
party-getReady = { $round }. ¡Preparados!
party-teams =
    { $count ->
        [one] { $count } equipo
       *[other] { $count } equipos
    }
party-mean = Media: { $points }
party-yourTeam = Tu equipo:
party-teamPlace = { $team } van en la posición { $rank }
party-in-unnamed = Ya estás dentro
party-nickname = Los demás te ven como { $name }.
party-time = El tiempo desempata: { $time }
party-state-playing = Jugando
party-to-board = Tu tablero
party-to-projector = Pantalla grande
party-to-page = Resultados
party-leave = Salir del torneo
party-leave-text = Nadie te esperará. Conservas tus puntos y puedes volver.
party-leave-playing = Abandonas esta ronda. Conservas tus puntos y puedes volver.
party-leave-stay = Guardar mi sitio
crowd-party-end = Cerrar ronda
crowd-party-end-text = Siguen jugando y se quedan sin puntos: { $count }
party-finish = Acabar aquí
party-finish-text = Las rondas restantes no se jugarán. Deciden los puntos acumulados.
crowd-challenge-create = Crear el reto
crowd-challenge-end = Terminar el reto
crowd-challenge-end-text = Nadie podrá seguir jugando. Los tableros sin terminar cuentan como no descifrados.
homework-next = Siguiente ronda
homework-finished =
    { $count ->
        [one] { $count } de { $players } ha terminado
       *[other] { $count } de { $players } han terminado
    }
team-1 = Corazones Rojos
team-2 = Bloques Azules
team-3 = Picos Verdes
team-4 = Estrellas Amarillas
team-5 = Gotas Celestes
team-6 = Planetas Rosas
team-7 = Gemas Naranjas
team-8 = Chispas Marrones
prepare-earlier = Usar una configuración anterior
prepare-title = Título
prepare-title-example = Opcional, como Clase 3.º B
prepare-live-hint = Muestra la siguiente pantalla a todos. Entran desde sus dispositivos y descifran el mismo código.
prepare-relaxed-hint = Tendrás un enlace que enviar. Cada cual juega a su ritmo, hasta el { $date }.
prepare-days = Días
prepare-rounds = Rondas
prepare-clock-hint = Para cada ronda.
prepare-teams = Equipos
prepare-teams-hint = Los jugadores se reparten por igual. Un equipo puntúa la media de sus jugadores.
prepare-hidden = Nombres ocultos
prepare-hidden-hint = Las pantallas muestran apodos. Tu lista y la descarga tienen los nombres reales.
prepare-playing = Yo también juego
prepare-playing-hint = Tendrás un tablero, y todos los códigos serán al azar.
prepare-hideCode-hint = Para una emisión. No sale en la pantalla ni en la barra de direcciones.
prepare-codes = Códigos
prepare-codes-random = Códigos al azar
prepare-codes-chosen =
    { $count ->
        [one] { $count } código elegido
       *[other] { $count } códigos elegidos
    }
prepare-random-label = Sortear el código de la ronda { $round }
prepare-chosen = Elegido
prepare-unfit = No cumple las reglas
prepare-misfit = El código de la ronda { $round } no cumple estas reglas. Elige otro en Más.
prepare-choose = Elegir
prepare-choose-label = Elegir el código de la ronda { $round }
prepare-uncover = Mostrar los códigos
prepare-change = Configurar
show-mute = Silenciar
show-unmute = Activar el sonido
show-hideCode = Ocultar el ID
show-showCode = Mostrar el ID
show-codeHidden = El ID está oculto
show-notCopied = No se pudo copiar el enlace.
show-fullScreen = Pantalla completa
show-boards = Tableros
show-solves = Acaban de descifrarlo
talk-title = Comentar la ronda
talk-quickest = El más rápido
talk-reasoned = El mejor razonado
talk-slip = Un fallo común
talk-unnamed = Sin nombre
talk-none = No hay ningún tablero que mostrar.
talk-left =
    { $count ->
        [one] código posible
       *[other] códigos posibles
    }
talk-verdict = Como jugada: { $verdict }
talk-slip-repeat =
    { $count ->
        [one] { $count } jugador repitió una fila.
       *[other] { $count } jugadores repitieron una fila.
    }
talk-slip-absent =
    { $count ->
        [one] { $count } jugador usó una ficha ya descartada.
       *[other] { $count } jugadores usaron una ficha ya descartada.
    }
talk-slip-colors =
    { $count ->
        [one] { $count } jugador mantuvo fichas de más o de menos de una fila.
       *[other] { $count } jugadores mantuvieron fichas de más o de menos de una fila.
    }
talk-slip-places =
    { $count ->
        [one] { $count } jugador dejó fichas de más o de menos en su sitio.
       *[other] { $count } jugadores dejaron fichas de más o de menos en su sitio.
    }
list-real = Mostrar los nombres reales
list-real-hint = No mientras otros puedan ver esta pantalla.
list-search = Buscar un nombre
list-cut = Los primeros { $count } de { $players }
list-state-waiting = Esperando
list-state-playing =
    { $count ->
        [one] Jugando, lleva { $count } fila
       *[other] Jugando, lleva { $count } filas
    }
list-state-solved =
    { $count ->
        [one] Descifrado en { $count } fila
       *[other] Descifrado en { $count } filas
    }
list-state-failed =
    { $count ->
        [one] Sin descifrar tras { $count } fila
       *[other] Sin descifrar tras { $count } filas
    }
list-state-left = Se fue
list-slips =
    { $count ->
        [one] { $count } fallo
       *[other] { $count } fallos
    }
list-slips-hint = Un fallo es una fila que las pistas anteriores ya descartaban.
list-rename-label = Cambiar el nombre de { $name }
list-rename-hint = No podrá volver a cambiarlo.
list-rename-hidden = Este es el nombre real. El apodo no cambia.
list-remove-label = Expulsar a { $name }
list-removed = Expulsados
list-removed-count = Expulsados: { $count }
list-restore = Readmitir
list-restore-label = Readmitir a { $name }
hosted-title = Organizados
hosted-again = Repetir esta configuración
hosted-delete = Borrar los resultados de { $title }, { $date }
hosted-deleted = Resultados borrados: { $count }
hosted-cut = Solo se guardan los { $count } mejores.

challenge-action = Retar a alguien
challenge-who = ¿De parte de quién?
challenge-offline = Un reto necesita conexión.
challenge-setting = Tendrás un enlace que enviar

spread-name = Filas usadas
spread-solved = Fila { $row }: { $count }
spread-solved-mine = Fila { $row }: { $count }, contigo
spread-failed = Sin descifrar: { $count }
spread-failed-mine = Sin descifrar: { $count }, contigo

csv-rank = Posición
csv-name = Nombre
csv-points = Puntos
csv-round-result = Ronda { $round }: resultado
csv-round-rows = Ronda { $round }: filas
csv-round-seconds = Ronda { $round }: segundos
csv-round-slips = Ronda { $round }: fallos
csv-team = Equipo
csv-nickname = Apodo
csv-solved = descifrado
csv-unsolved = sin descifrar
csv-playing = jugando
csv-download = Descargar resultados
csv-failed = La descarga falló. Recarga y vuelve a intentarlo.

## Records

records-title = Récords
records-against-computer = Códigos de la máquina
records-against-person = Códigos de otras personas
records-row = Descifrado en la fila { $row }
records-gap = con hueco
records-distinct = sin repetir en las jugadas
records-perPeg = pistas por ficha
records-none = Aún no hay récords
records-noneText = Descifra un código sin ayuda y tu mejor fila se guardará aquí.
records-erase = Borrar el récord de { $game }
records-setAside = Esta versión no pudo leer los récords anteriores, así que se apartaron.

## Replay

replay-unsolved =
    { $count ->
        [one] Sin descifrar tras { $count } fila
       *[other] Sin descifrar tras { $count } filas
    }
replay-back = Volver
replay-unseen = Este dispositivo nunca vio el código.
replay-showCode = Mostrar el código
replay-first = Al principio
replay-previous = Fila anterior
replay-next = Fila siguiente
replay-last = Al final
replay-row = { $row } de { $count }
replay-flawed = No se puede mostrar esta repetición
replay-flaw-malformed = El enlace no tiene la forma de una repetición: un tamaño como 6x12 y luego filas de cifras separadas por guiones.
replay-flaw-no_code = El enlace se corta antes del final del código. Pídelo de nuevo.
replay-flaw-option = El enlace tiene una opción desconocida, «{ $letter }». Las opciones son n, g, v, d, s, p y h.
replay-flaw-size = No hay partidas de este tamaño. Tienen de 3 a 6 fichas, de 2 a 9 colores y de 4 a 12 filas, y un código sin repetidos necesita un color por ficha.
replay-flaw-code = Las reglas de esta partida no permiten ese código.
replay-flaw-cut_short = El enlace se corta en la fila { $row }. Pídelo de nuevo.
replay-flaw-row = Las reglas de esta partida no permiten la fila { $row }.
replay-flaw-distinct = El enlace tiene la opción d sin la n, que le hace falta.
replay-flaw-extra = La fila { $row } viene después del final de la partida.

trial-title = Prueba este código
trial-about = El mismo código que en la repetición. No cuenta para los récords ni entra en tu historial.
trial-compare = La repetición: { $outcome }
trial-replay = Volver
trial-back = Volver a la repetición
trial-again = Empezar de nuevo
trial-again-text = Se borran tus filas. El código sigue siendo el mismo.

## Review

hints-left =
    { $count ->
        [one] Queda { $count } código
       *[other] Quedan { $count } códigos
    }
hints-fill = Llena la fila para ver si puede ser el código.
hints-fits = Puede ser el código: encaja con las pistas.
hints-probe = No puede ser el código, pero sus pistas descartarán muchos.
hints-suggest = Sugerir jugada
hints-place = Poner

review-board = Tablero de
review-empty = No se jugó ninguna fila
review-ahead = Cada fila se valora aquí cuando aparece en el tablero.
review-accuracy = Precisión
review-code = El código
review-luck = Suerte
review-percent = { $percent } %
review-caption = Códigos que quedan tras cada fila, de { $count }. Abre una fila para ver más.
review-left =
    { $count ->
        [one] queda { $count }
       *[other] quedan { $count }
    }
review-solved = descifrado
review-narrowed =
    { $count ->
        [one] Solo quedaba un código
       *[other] De { $count } códigos a { $remaining }
    }
review-hit =
    { $count ->
        [one] El único código posible
       *[other] El correcto entre { $count } códigos
    }
review-verdict-best = Ideal
review-verdict-good = Buena
review-verdict-fair = Regular
review-verdict-weak = Floja
review-quality = Jugada
review-played = Se jugó
review-solver = Motor
review-same = El motor hace la misma jugada.
review-expected = Códigos restantes, en promedio
review-average = { $count }
review-luck-high = Buena
review-luck-even = Normal
review-luck-low = Mala
review-impossible = No podía ser el código
review-probe = No podía ganar, pero repartió bien los códigos
review-earned = La fila { $row } obtuvo
review-would = Si este fuera el código
review-codes =
    { $count ->
        [one] El único código restante
       *[other] Los { $count } códigos restantes
    }

takeaway-missed = Tras la fila { $row } solo quedaba un código.
takeaway-deduced = Tras la fila { $row } solo quedaba un código, y la siguiente lo encontró.
takeaway-ruledOut = La fila { $row } no podía ser el código: la fila { $by } la había descartado.
takeaway-repeated = La fila { $row } no podía ser el código, que no puede repetir colores.
takeaway-lucky = Todas las filas encajaban con las pistas, y la fila { $row } acertó entre { $count } códigos.
takeaway-firstRow = La primera fila acertó el único código entre { $count }.
takeaway-unfinished = Todas las filas encajaban con las pistas, pero tras la fila { $row } aún quedaban { $count } códigos.
takeaway-puzzle = Resolver desde la fila { $row } como acertijo

share-action = Compartir
share-long = Compartir resultado
share-copied = Resultado copiado.
share-byHand = Copia este texto
share-heading = Pegbreak · { $rules }
share-daily = Código del día de Pegbreak · { $day }
share-numbered = Pegbreak #{ $number }
share-solved = Descifrado en la fila { $count } de { $rows }
share-peeked = espiando
share-hinted = con ayudas

solver-working = Consultando al motor…
solver-offline-review = El análisis necesita conexión. Las valoraciones vienen del servidor.
solver-offline-hint = Las sugerencias necesitan conexión.
solver-busy = El motor está ocupado.
solver-failed = El motor no pudo responder.

## Rooms

invite-title = Invitar
invite-toWatch = Invitar a mirar
invite-id = ID
invite-how = Para que alguien cerca lo escanee o escriba.
invite-link-play = Enlace para jugar
invite-link-watch = Enlace para mirar
invite-qr-play = QR del enlace
invite-copy = Copiar enlace
invite-copied = Enlace copiado.
invite-copyByHand = El enlace está seleccionado. Cópialo desde ahí.
invite-share = Enviar enlace
invite-message-play = Juega conmigo a Pegbreak
invite-message-watch = Mira esta partida de Pegbreak

notice-seatFree = Estás mirando y hay un puesto libre.
notice-takeSeat = Ocuparlo
notice-resumed = Volviste a tu puesto como { $name }.
notice-noStorage = Este navegador no guarda nada: si recargas, perderás tu puesto y tus ajustes.
notice-held = Estás mirando, pero tienes un puesto aquí.
notice-backToSeat = Ir a tu puesto
notice-joinAsAnother = Entrar como otro jugador

claim-text = { $name } lleva un rato haciéndote esperar.
claim-game = Reclamar partida
claim-seat = Liberar su puesto
claim-gone = { $name } no ha vuelto.
claim-idle = { $name } dejó de jugar.
claim-invite = Invitar a otra persona

leave-title = ¿Salir de esta sala?
leave-text = Pierdes tu puesto y tus puntos.
leave-text-playing = Te rindes en esta partida, y pierdes tu puesto y tus puntos.
leave-waiting = Saldrás de la sala cuando vuelva la conexión.
leave-stay = Quedarme
leave-action = Salir de la sala
leave-text-placed = Lo has descifrado, pero quien se va antes del final no puede ganar. También pierdes tu puesto y tus puntos.

react-open = Reaccionar
react-title = Reacciones
react-spectator = Público
react-clap = Aplausos
react-wow = Asombro
react-think = Pensando
react-laugh = Risa
react-oops = Uy
react-heart = Me encanta

results-title = Últimos resultados
results-game = Partida { $game } · { $mode }
results-solved =
    { $count ->
        [one] { $name } lo descifró en { $count } fila
       *[other] { $name } lo descifró en { $count } filas
    }
results-peeked = { $name } espió
results-out_of_rows = { $name } se quedó sin filas
results-out_of_time = { $name } se quedó sin tiempo
results-resigned = { $name } se rindió
results-left = { $name } se fue
results-absent = { $name } se ausentó demasiado
results-maker_resigned = El creador se rindió
results-maker_left = El creador se fue
results-maker_absent = El creador se ausentó demasiado
results-fewest_rows =
    { $count ->
        [one] { $name } ganó en { $count } fila
       *[other] { $name } ganó en { $count } filas
    }
results-least_time =
    { $count ->
        [one] { $name } ganó por tiempo, en { $count } fila
       *[other] { $name } ganó por tiempo, en { $count } filas
    }
results-draw = Empate
results-walkover = { $name } ganó por abandono
setup-title = Reglas

## Rules

setup-level = Nivel
setup-sizes-hint = O elige tú los números. Un color más complica cualquier nivel.
setup-pegs = Fichas
setup-pegs-digits = Cifras
setup-colors = Colores
setup-rows = Filas
setup-repeats-allowed = Permitidos
setup-repeats-guesses = Solo en jugadas
setup-repeats-never = Nunca
setup-strict-hint = Cada jugada debe encajar con las pistas anteriores.
setup-gap-hint = El código puede tener casillas vacías, que cuentan como un color.
setup-scoring = Tipo de pistas
summary-theyMake = Descifras primero
summary-listed = Pública

## Any screen

page-tooOld = Este navegador es demasiado antiguo para Pegbreak, que necesita Safari { $safari }, Chrome { $chrome }, Firefox { $firefox } o posterior.

## Settings

settings-theme = Tema
settings-theme-system = Sistema
settings-theme-light = Claro
settings-theme-dark = Oscuro
settings-labels = Fichas numeradas
settings-labels-hint = Cada color muestra también su número.
settings-sortedClues = Pistas ordenadas
settings-sortedClues-hint = Las mejores pistas van primero.
settings-keepCodeCovered = Mantener mi código tapado
settings-keepCodeCovered-hint = Incluso al dar pistas. Útil con un proyector.
settings-pegStyle = Fichas
settings-pegStyle-colors = Colores
settings-pegStyle-shapes = Formas
settings-pegStyle-numbers = Números
settings-pegStyle-letters = Letras
settings-sound = Sonido
settings-sound-hint = Fichas, pistas y tu turno, y una leve vibración por ficha.
settings-flash = Destello
settings-flash-hint = Al elegir un color se ilumina el escudo.
settings-muteReactions = Silenciar reacciones
settings-muteReactions-hint = Sin emojis en las salas ni botones para enviarlos.
settings-stickyColors = Mantener el color en la mano
settings-stickyColors-hint = Toca un color y luego cada casilla donde va.
settings-leftHanded = Tablero para zurdos
settings-leftHanded-hint = Los colores y Probar pasan a la izquierda.

## Alerts

alerts-news-move = Te toca
alerts-news-joined = Ha entrado alguien
alerts-news-ended = La partida ha terminado
alerts-news-rematch = ¿Otra partida?
alerts-news-finished = Alguien ha terminado tu reto

## Alerts

alerts-news-daily = Ya hay un nuevo código del día
push-game = Tu partida con { $names }
push-finished = Mira cómo le fue a { $names }
push-daily = ¿Podrás descifrarlo?
alerts-news-club = Tu club está jugando el código de hoy
push-club =
    { $count ->
        [one] { $names }: ya ha jugado { $count }. ¿Te animas?
       *[other] { $names }: ya han jugado { $count }. ¿Te animas?
    }
push-nameless = Toca para abrir la partida

## What a chat shows for a link

preview-home = Crea un código, descifra un código. Juega con quien quieras, sin registrarte.
preview-neutral = El juego de mesa de descifrar códigos, en directo en la web.
preview-daily-title = El código del día
preview-daily = Un código al día, el mismo para todos. ¿Podrás descifrarlo?
preview-puzzle-title = Un acertijo de descifrar códigos
preview-puzzle = Solo encaja un código. ¿Podrás encontrarlo?

preview-invited =
    { $game ->
        [solo] Te invitan a una partida individual
        [duel] Te invitan a un duelo
        [race] Te invitan a una carrera
        [daily] Te invitan al código del día
       *[other] Te invitan a una partida de descifrar códigos
    }
preview-invites =
    { $game ->
        [solo] { $name } te invita a una partida individual
        [duel] { $name } te invita a un duelo
        [race] { $name } te invita a una carrera
        [daily] { $name } te invita al código del día
       *[other] { $name } te invita a una partida de descifrar códigos
    }
preview-watch =
    { $game ->
        [solo] Mira una partida individual
        [duel] Mira un duelo
        [race] Mira una carrera
        [daily] Mira el código del día
       *[other] Mira una partida de descifrar códigos
    }
preview-watch-players =
    { $game ->
        [solo] Mira a { $names } jugar una partida individual
        [duel] Mira a { $names } jugar un duelo
        [race] Mira a { $names } jugar una carrera
        [daily] Mira a { $names } jugar el código del día
       *[other] Mira a { $names } jugar una partida de descifrar códigos
    }
preview-names =
    { $count ->
        [1] { $first }
        [2] { $first } y { $second }
        [3] { $first }, { $second } y { $third }
       *[other] { $first }, { $second } y { $others } más
    }
preview-won =
    { $game ->
        [solo] { $name } ganó una partida individual
        [duel] { $name } ganó un duelo
        [race] { $name } ganó una carrera
        [daily] { $name } ganó el código del día
       *[other] { $name } ganó una partida de descifrar códigos
    }
preview-solved =
    { $count ->
        [one] { $name } descifró el código en { $count } fila
       *[other] { $name } descifró el código en { $count } filas
    }
preview-solved-daily =
    { $count ->
        [one] { $name } descifró el código del día en { $count } fila
       *[other] { $name } descifró el código del día en { $count } filas
    }
preview-over = Esta partida ha terminado
preview-player = Jugador { $number }
preview-computer = Máquina { $number }
preview-room-open = Ocupa un puesto, sin registrarte.
preview-room-waiting = Aún no ha empezado.
preview-room-playing = La partida está en curso.
preview-room-full = Todos los puestos están ocupados.
preview-room-over = Mira cómo terminó.

preview-party-invited = Te invitan a un torneo de descifrar códigos
preview-party-watch = Mira un torneo
preview-party-over = Este torneo ha terminado
preview-challenge-invited = Alguien te reta a descifrar un código
preview-challenge-watch = Mira este reto
preview-challenge-over = Este reto ha terminado
preview-challenge-named-invited = { $name } te reta a descifrar un código
preview-challenge-named-watch = Mira el reto de { $name }
preview-challenge-named-over = El reto de { $name } ha terminado
preview-titled = { $title } · { $offer }
preview-open-until = Se puede jugar hasta el { $day }.
preview-crowd-open = Todos descifran el mismo código.
preview-crowd-live = Sigue la clasificación en directo.
preview-crowd-locked = El anfitrión lo ha bloqueado.
preview-crowd-full = No quedan plazas.
preview-crowd-over = Mira los resultados.

preview-club-invited = Te invitan a un club de descifrar códigos
preview-club = Juega el código del día y compárate con los demás.
preview-try = ¿Podrás descifrar este código?
preview-replay = Repasa la partida o intenta descifrar el código.
preview-replay-solved =
    { $aids ->
        [peek]
            { $count ->
                [one] Descifrado en { $count } fila, espiando
               *[other] Descifrado en { $count } filas, espiando
            }
        [hints]
            { $count ->
                [one] Descifrado en { $count } fila, con ayudas
               *[other] Descifrado en { $count } filas, con ayudas
            }
        [both]
            { $count ->
                [one] Descifrado en { $count } fila, espiando y con ayudas
               *[other] Descifrado en { $count } filas, espiando y con ayudas
            }
       *[none]
            { $count ->
                [one] Descifrado en { $count } fila
               *[other] Descifrado en { $count } filas
            }
    }
preview-replay-out_of_rows =
    { $aids ->
        [peek]
            { $count ->
                [one] Sin descifrar en { $count } fila, espiando
               *[other] Sin descifrar en { $count } filas, espiando
            }
        [hints]
            { $count ->
                [one] Sin descifrar en { $count } fila, con ayudas
               *[other] Sin descifrar en { $count } filas, con ayudas
            }
        [both]
            { $count ->
                [one] Sin descifrar en { $count } fila, espiando y con ayudas
               *[other] Sin descifrar en { $count } filas, espiando y con ayudas
            }
       *[none]
            { $count ->
                [one] Sin descifrar en { $count } fila
               *[other] Sin descifrar en { $count } filas
            }
    }
preview-replay-resigned =
    { $aids ->
        [peek]
            { $count ->
                [one] Sin descifrar tras { $count } fila, espiando
               *[other] Sin descifrar tras { $count } filas, espiando
            }
        [hints]
            { $count ->
                [one] Sin descifrar tras { $count } fila, con ayudas
               *[other] Sin descifrar tras { $count } filas, con ayudas
            }
        [both]
            { $count ->
                [one] Sin descifrar tras { $count } fila, espiando y con ayudas
               *[other] Sin descifrar tras { $count } filas, espiando y con ayudas
            }
       *[none]
            { $count ->
                [one] Sin descifrar tras { $count } fila
               *[other] Sin descifrar tras { $count } filas
            }
    }
preview-replay-untried =
    { $aids ->
        [peek] Un código sin descifrar, espiando
        [hints] Un código sin descifrar, con ayudas
        [both] Un código sin descifrar, espiando y con ayudas
       *[none] Un código sin descifrar
    }

preview-rounds =
    { $count ->
        [one] { $count } ronda.
       *[other] { $count } rondas.
    }
preview-clock =
    { $count ->
        [one] { $count } minuto en el reloj.
       *[other] { $count } minutos en el reloj.
    }
preview-rules = { $list }.
preview-rule-size = { $pegs } fichas, { $colors } colores, { $rows } filas
preview-rule-noRepeats = sin repeticiones
preview-rule-digits = Toros y vacas con { $pegs } cifras, { $rows } filas
preview-rule-distinct = sin repeticiones en el código ni en las jugadas
preview-rule-strict = cada jugada debe encajar con las pistas
preview-rule-gap = con huecos
preview-rule-perPeg = pistas por ficha

preview-picture-home = Un tablero de fichas
preview-picture-room = Dos tableros de fichas, uno junto al otro
preview-picture-party = Muchos tableros pequeños alrededor de un código tapado
preview-picture-challenge = Un código tapado sobre una fila vacía
preview-picture-replay = Un código tapado y un botón de reproducir
preview-picture-daily = Una hoja de calendario con un código tapado
