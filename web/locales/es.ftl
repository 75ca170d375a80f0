### Spanish, machine-translated. It says tú, avoids words that belong to one region, and gives no
### player a gender. The same thing always has the same word:
###
###   code: código     maker: creador     breaker: descifrador    shield: escudo
###   row: fila        clues: pistas      peg: ficha              hole: casilla
###   gap: hueco       guess: jugada      hints: ayudas           peek: espiar
###   room: sala       seat: puesto       game: partida           match: serie
###   solver: motor    host: anfitrión    computer: máquina       listed: pública
###   puzzle: acertijo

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
tip-pickColor-digits = Toca una cifra y luego una casilla
tip-pickHole = Ahora toca su casilla
tip-fillHoles = Toca un color para la casilla
tip-fillHoles-digits = Toca una cifra para esta casilla
tip-change = Toca un color para cambiarla
tip-change-digits = Toca una cifra para cambiarla
tip-moveTo = Toca la casilla de destino
tip-check = Pulsa Probar para ver pistas
tip-setCode = Pulsa Listo para ocultarlo
tip-incomplete = Llena todas las casillas
tip-repeated = El código no puede repetir color
tip-repeated-digits = Usa cada cifra una sola vez
tip-repeatedGuess = Usa cada color una sola vez
tip-repeatedGuess-digits = Usa cada cifra una sola vez
tip-ruledOut = Este no puede ser el código. { $why }
tip-tapColors = Toca colores para llenar la fila
tip-tapColors-digits = Toca cifras para llenar la fila
tip-pinned = Fijada en cada fila. Tócala para soltarla.
tip-noteCode = Toca un color para tacharlo, otra vez si es seguro. O antes, una casilla.
tip-noteCode-digits = Toca una cifra para tacharla, y otra vez si es segura. O toca antes una casilla.
tip-noteHole = Casilla { $hole }: toca un color para tacharlo, otra vez si es seguro.
tip-noteHole-digits = Casilla { $hole }: toca una cifra para tacharla, y otra vez si es segura.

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
panel-help = Cuenta sus fichas de cada tipo, o déjalo todo en 0 y se contarán solas.
panel-help-digits = Cuenta sus toros y sus vacas, o deja ambos en 0 para que se cuenten solos.
panel-confirm = Confirmar pistas

tool-notes = Notas
tool-notes-name = Notas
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
games-party = Fiesta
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

home-tagline = Adivina los colores ocultos con sus pistas. Sin registro.
home-ladder = La escalera
home-play = Jugar ahora
home-playText = Un código al azar
home-continue = Continuar
home-continueText = { $size } · fila { $row }
home-daily-open = Igual para todos
home-daily-solved = Descifrado hoy
home-daily-missed = Vuelve mañana
home-daily-unfinished = Sin terminar
home-daily-stillCounts = Aún cuenta para tu racha
home-offline = Necesita conexión
home-club = Crear un club
home-history = Historial

join-label = Unirse a una sala
join-offline = Para unirte necesitas conexión
join-placeholder = Código o enlace
join-action = Unirse
join-invalid = Un código de sala tiene seis letras o números, y uno de club, ocho. Ninguno lleva 0, O, 1, I ni L.

## Setting a room up, finding one and waiting in it

create-pace-live = En directo

computer-name = Máquina
computer-numbered = Máquina { $number }
computer-free-text = La máquina se va con sus puntos, y cualquiera con el enlace puede ocupar el puesto.

strength-easy = Fácil
strength-medium = Media
strength-expert = Experta

listing-title = Mirar o unirse
listing-join-label = Unirse: { $room }
listing-watch-label = Mirar: { $room }
listing-yours = Tu sala { $id }
listing-none = Ahora no hay salas públicas

waiting-status = Esperando rival
waiting-codeSet = Código listo. Esperando rival
waiting-race-alone = Esperando a más jugadores
waiting-race-host = { $count } jugadores. Empieza cuando estén todos
waiting-race-guest = Esperando a que { $name } dé la salida

## Games on this device

cover-title = Pasa el dispositivo a { $name }
cover-setting = Es hora de crear el código, así que no mires, { $other }.
cover-guessing = El código ya está tras el escudo.
cover-clues = Faltan las pistas de la fila { $row }. Se verá el código, así que no mires, { $other }.
cover-take = Soy { $name }
cover-auto = Usar pistas automáticas

local-title-solo = Un jugador
local-title-classic = Dos jugadores
local-rules = Cambiar reglas
local-players = Nombres y pistas
local-start-solo = Empezar partida
local-start-classic = Empezar serie
local-restart-solo = Nueva partida
local-restart-solo-title = ¿Abandonar esta partida?
local-restart-solo-text = Se borran sus filas y la máquina elige otro código.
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

free-label = Liberar el puesto de { $name }
free-title = ¿Liberar el puesto de { $name }?
free-text = Podrá quedarse a mirar, y cualquiera con el enlace podrá ocupar el puesto.
free-action = Liberar puesto

## Rules

setup-violet = Violeta
setup-bulls = Toros y vacas
setup-type-nano3 = Nano3
setup-type-mini4 = Mini4
setup-type-super5 = Super5
setup-type-mega6 = Mega6
setup-type-custom = Propio
setup-level-easy = Fácil
setup-level-normal = Normal
setup-level-hard = Difícil
setup-size = { $pegs } fichas, { $colors } colores, { $rows } filas
setup-size-digits = { $pegs } cifras distintas, { $rows } filas
setup-repeats = Colores repetidos
setup-guessRepeats = Repetir en las jugadas
setup-extra = Color extra
setup-strict = Regla estricta
setup-scoring-per_peg = Por ficha

mode-classic = Clásico
mode-solo = Solo
mode-duel = Duelo
mode-race = Carrera

summary-noRepeats = Sin repetir
summary-distinct = Sin repetir en las jugadas
summary-clock = { $count } min
summary-gap = Hueco
summary-autoClues = Pistas automáticas
summary-manualClues = Pistas a mano
summary-noExtra = Sin color extra
summary-noGap = Sin hueco
summary-notStrict = Sin regla estricta
summary-noClock = Sin reloj
summary-classicScoring = Pistas clásicas
summary-relaxed = Con calma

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
match-game = Partida { $game }
menu-home = Inicio

seat-the-maker = El creador
seat-the-breaker = El descifrador
contest-gone = Ya no está
seat-default = Jugador { $number }
seat-bot = { $name } (bot)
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
seat-free =
    { $count ->
        [one] Puesto libre
       *[other] { $count } puestos libres
    }
seat-you = Tú
seat-away = Ausente
seat-ready = Quiere seguir
seat-peeked = Espió
seat-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
seat-spectators = { $count } mirando
role-maker = Creador
role-breaker = Descifrador

status-tab = Te toca
status-setting-mine = Crea tu código
status-setting-theirs = { $name } crea el código
status-guessing-mine = Te toca
status-guessing-theirs = { $name } está pensando
status-clues-mine = Da pistas a la fila { $row }
status-clues-theirs = { $name } da las pistas
status-tip-setting = Llena las casillas de arriba
status-tip-clues = Compárala con tu código
status-tip-next = Fila { $row } de { $rows }
status-tip-last = Última fila. Piénsala bien
status-row = Fila { $row } de { $rows }
status-game = Partida { $game }
status-away = { $name } está ausente
status-setting-shared = { $name }, crea tu código
status-guessing-shared = { $name }, te toca
status-clues-shared = { $name }, da las pistas
status-tip-lookAway = No mires, { $name }

ending-solved-mine =
    { $count ->
        [one] Acertaste en { $count } fila
       *[other] Acertaste en { $count } filas
    }
ending-solved-theirs =
    { $count ->
        [one] { $name } acertó en { $count } fila
       *[other] { $name } acertó en { $count } filas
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
ending-maker_absent-mine = Te ausentaste demasiado
ending-maker_absent-theirs = { $name } se ausentó demasiado
ending-maker_resigned-mine = Te rendiste
ending-maker_resigned-theirs = { $name } se rindió
ending-maker_left-mine = Dejaste la partida
ending-maker_left-theirs = { $name } dejó la partida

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
next-follow = Quédate a ver la próxima partida
next-invite = Invita a alguien a la próxima
next-classic = Ahora se cambian los papeles
next-solo = Te espera otro código
next-duel = Otro duelo, otros códigos
next-race = Otra carrera, otro código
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
resign-text-duel = Tu tablero queda sin resolver. Tu rival gana si descifra tu código.
resign-text-unset = No has creado un código, así que tu rival gana el duelo.
resign-text-draw = Ya nadie más puede ganar, así que la partida termina en empate.
resign-text-last = Los demás ya terminaron. Tu tablero queda sin resolver y la partida termina.
resign-text-race = Tu tablero queda sin resolver. Los demás siguen y puedes mirar.
resign-text-breaker = La partida termina y el creador gana todos los puntos.
resign-text-maker = La partida termina y no ganas puntos por ella.
resign-action = Rendirse
resign-text-party = No ganas puntos en esta ronda, y sigues en la fiesta.
resign-text-challenge = Se muestra el código. No hay segundo intento.

## Refusals

error-proxy_in_the_way = Un proxy bloquea la conexión del juego. Debe pasar /socket.io/ al servidor, con sus cabeceras.
error-bad_token = El servidor no aceptó la clave de este navegador. Borra los datos del sitio y vuelve a intentarlo.
error-bad_room_id = Un código de sala tiene seis caracteres, entre letras y números.
error-name_too_long = Ese nombre es demasiado largo.
error-no_such_seat = Ese puesto no existe en esta sala.
error-relaxed_with_clock = Una partida sin prisa no tiene reloj.
error-not_a_whole_game = Esas filas no son una partida terminada con ese código.
error-bad_link_code = Un código de enlace tiene diez letras y cifras.
error-push_service_unknown = Este servidor no puede enviar avisos a este navegador.
error-day_not_begun = Ese día aún no ha empezado en ningún lugar.
error-daily_played = Ya has jugado el código de ese día.
error-bad_club_id = El código de un club tiene ocho letras o números.
error-no_such_club = Ese club no existe. Puede que haya caducado.
error-no_such_member = Este club no tiene ese miembro.
error-no_such_result = Este club no tiene ese resultado.
error-club_full = Este club está lleno.
error-club_locked = Un líder ha cerrado este club.
error-too_many_clubs = Puedes estar en 20 clubes como máximo. Sal de uno primero.
error-not_a_member = Solo un miembro de este club puede hacer eso.
error-not_a_leader = Solo un líder de este club puede hacer eso.
error-removed_from_club = Un líder te ha quitado de este club.
error-removes_oneself = No puedes quitarte. Sal del club.
error-leads_already = Lideras este club. Abre ese enlace en el nuevo dispositivo del miembro.
error-no_such_device = Ese no es uno de tus dispositivos.
error-wrong_recovery_code = Ese código de recuperación es incorrecto, o lo ha sustituido otro más reciente.
error-too_many_devices = Serían demasiados dispositivos. Quita uno primero.
error-device_removed = Este dispositivo se quitó de tus dispositivos.
error-too_many_uploads = Tu red ha enviado muchas partidas. El resto tendrá que esperar.
error-history_full = Este servidor no tiene espacio para más partidas ahora mismo.
error-no_such_room = Esa sala no existe. Puede que haya expirado.
error-place_removed = Lo ha eliminado quien administra este servidor.
removed-title = Este juego se ha eliminado
error-no_such_route = No hay nada en esta dirección.
error-is_party = Ese código es de una fiesta o un reto, no de una sala.
error-code_for_each_round = Indica un código para cada ronda.
error-host_knows_code = Si el anfitrión juega, no puede elegir los códigos.
error-no_such_board = Ese jugador no tiene tablero en esa ronda.
error-code_hidden = Los tableros de esa ronda siguen ocultos mientras lo esté su código.
error-host_stays = No se puede expulsar al anfitrión.
error-no_such_player = Ese jugador no está en esta fiesta.
error-link_gone = Ese código no es correcto, o su enlace caducó, ya se usó o se cerró.
error-seats_taken = Todos los puestos están ocupados. Puedes mirar.
error-game_in_progress = Hay una partida en curso. Podrás ocupar un puesto cuando termine.
error-too_many_players = Ese modo no tiene puestos para todos. Libera uno primero.
error-too_many_spectators = Esta sala no admite más espectadores. Inténtalo más tarde.
error-party_full = Esta fiesta está llena. Puedes mirar.
error-party_locked = El anfitrión ha cerrado esta fiesta. Puedes mirar.
error-party_over = Esta fiesta ha terminado. Puedes ver los resultados.
error-link_busy = Otro dispositivo ya usó ese código. Crea uno nuevo.
error-not_in_room = Ya no estás en esta sala. Recarga la página.
error-not_the_host = Solo el anfitrión puede hacer eso.
error-no_peeking = En un duelo o una carrera no se puede espiar.
error-not_in_daily = El código del día es una sola partida y se juega tal cual.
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
error-too_many_links = Se han creado muchos enlaces desde tu red. Inténtalo en un minuto.
error-too_many_failed_joins = Demasiados códigos de sala incorrectos. Espera un momento.
error-solver_busy = El motor está ocupado. Inténtalo en un momento.
error-server_full = Este servidor está lleno. Inténtalo más tarde.
error-store_unavailable = El servidor no puede acceder a sus salas. Inténtalo en un momento.
error-room_damaged = La partida guardada de esta sala está dañada. Crea otra sala.
error-room_too_new = Esta sala se guardó con un Pegbreak más reciente. Hay que actualizar el servidor.
error-server_error = Algo falló en el servidor. Vuelve a intentarlo.

## Setting a room up, finding one and waiting in it

create-mode-classic-hint = Uno oculta un código, el otro lo descifra, y luego al revés.
create-mode-solo-hint = Descifra el código de la máquina. Tus amigos pueden mirar.
create-mode-duel-hint = Cada uno descifra el código del otro. Gana quien use menos filas.
create-mode-race-hint = El mismo código al azar para todos. Gana quien use menos filas.

configure-changed = El anfitrión cambió la partida: { $settings }
configure-codeCleared = Los ajustes cambiaron y tu código se borró. Crea otro.
configure-askAgain = El anfitrión cambió la siguiente partida. Pídela de nuevo para aceptar.
listing-watch = Mirar

## Parties and challenges

crowd-party-welcome = Únete a la fiesta
crowd-party-about =
    { $count ->
        [one] Todos descifran el mismo código, en { $count } ronda. Menos filas dan más puntos.
       *[other] Todos descifran el mismo código, en { $count } rondas. Menos filas dan más puntos.
    }

party-locked = Bloqueada: no puede entrar nadie más
party-full = Está al completo, pero puedes mirar.

crowd-party-over = La fiesta terminó.

party-removed-title = Estás fuera de este juego
party-removed = El anfitrión te expulsó.

crowd-challenge-welcome = ¿Puedes descifrar este código?
challenge-by = { $name } te reta

crowd-challenge-about = Un intento, a tu ritmo. Luego verás cómo te comparas.
crowd-challenge-over = Este reto terminó.
crowd-homework-welcome = ¿Puedes descifrar estos códigos?
crowd-homework-about =
    { $count ->
        [one] { $count } código que descifrar, a tu ritmo. Con menos filas ganas más puntos.
       *[other] { $count } códigos que descifrar, a tu ritmo. Con menos filas ganas más puntos.
    }
crowd-homework-over = Esta tarea ha terminado.
homework-closes = Se puede jugar hasta el { $date }.
party-hiddenNames = Solo el anfitrión ve tu nombre. Los demás ven un apodo.

## Rooms

room-refused = No se puede abrir esta sala

noRoom-title = Esa sala no existe
noRoom-text = Puede que el código esté mal escrito o que la sala haya expirado por falta de uso.
noRoom-create = Crear otra sala

welcome-title = Te invitan a jugar
welcome-named = { $name } te invita a jugar
welcome-moving = Sigue aquí como { $name }
terms-youMake = Tú creas el código
terms-makes = { $name } crea el código

welcome-play = Jugar
welcome-full = Los puestos están ocupados, pero puedes mirar. Si uno es tuyo, elige «Seguir en otro dispositivo» en el menú de donde jugabas.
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

settings-name = Tu nombre
settings-name-placeholder = Opcional
name-refused-offensive = Ese nombre no se permite aquí, así que los demás ven el predeterminado.
name-refused-offensive_title = Ese título no se permite aquí, así que se ha quitado.
welcome-nickname = Aquí todos llevan un apodo, así que no hace falta nombre.
name-refused-reserved = Ese nombre podría confundirse con el de otro, así que los demás ven el predeterminado.

## About. Each line of a text is a paragraph.

about-tracking = Sin cuenta y sin rastreo
about-tracking-text =
    Pegbreak no tiene anuncios ni analítica, y no carga nada de otros sitios. No pide ningún correo electrónico, y el nombre es opcional.
    Tu navegador guarda una clave aleatoria que te representa, con tus ajustes y partidas. Una cookie conserva una copia de esa clave durante 400 días, por si el navegador borra lo demás.
    La dirección de tu red se usa para limitar los abusos, y no se guarda.
about-seen = Quién ve qué
about-seen-text =
    Cualquiera con el enlace o el código de una sala o una fiesta puede ver sus nombres y partidas. A los buscadores se les pide que no entren. El enlace de una repetición contiene la partida y ningún nombre.
    Los desconocidos no ven ningún nombre escrito: en una sala pública, o si te han emparejado, todos llevan un apodo.
    Los miembros de un club ven tu nombre allí, tus resultados y tableros diarios y tus puntos en sus fiestas. Sus líderes también ven tus fallos. Los de fuera solo ven su título y su tamaño.
    Los demás jugadores no ven tu historial. Quien administra este servidor puede ver todo lo que guarda.
about-kept = Qué guarda el servidor, y cuánto tiempo
about-kept-rooms = Salas
about-kept-rooms-text = Nombres y jugadas, durante 7 días desde el último cambio. Una sala con calma se guarda 30 días, y una en directo en la que no empezó ninguna partida, un día.
about-kept-parties = Fiestas y retos
about-kept-parties-text = Nombres y jugadas. Una fiesta se guarda 7 días desde su último cambio. Los deberes y los retos se guardan mientras están abiertos, hasta 30 días, y al menos 7 desde que terminan. Los resultados finales, con nombres, quedan en el historial del anfitrión.
about-kept-clubs = Clubes
about-kept-clubs-text = Tu nombre allí, tus reacciones y tus tableros diarios durante 400 días, y tus puntos y fallos durante tres años. Un club desaparece 400 días después de su último resultado. Si te vas, tus resultados se ocultan y se guardan por si vuelves.
about-kept-history = Tu historial
about-kept-history-text = Tus últimas 10 000 partidas con los nombres de tus rivales, y tu nombre, ajustes y progreso, durante 400 días desde tu última visita. Los resultados del código del día se cuentan, sin nombres, durante 30 días. Cada código del día que juegas se guarda con tu zona horaria.
about-kept-devices = Tus dispositivos
about-kept-devices-text = Si vinculas alguno o creas un código de recuperación: su tipo de navegador y su última visita, durante 460 días. De las claves y los códigos de recuperación solo se guarda una huella.
about-kept-alerts = Avisos
about-kept-alerts-text = Si los activas: la dirección de avisos de tu navegador, tu idioma y tu zona horaria, durante 60 días desde tu última visita. Los avisos viajan cifrados por el servicio del fabricante de tu navegador.
about-forget = Que te olviden
about-forget-text =
    «Olvidarme», en Tus dispositivos, borra tu historial, tus avisos y tus resultados en los clubes, y quita tu nombre de las salas y fiestas que aún se guardan. Allí también puedes evitar que las partidas de este dispositivo vayan al servidor.
    Quienes jugaron contigo conservan esas partidas en su propio historial, con el nombre que vieron. También el anfitrión de una fiesta.
about-forget-action = Tus dispositivos
about-contact = A quién escribir
about-contact-text = Quien administra este servidor puede eliminar una sala o una fiesta. Para denunciar una, envíale su enlace.
about-contact-none = No ha dado ninguna dirección. Pregunta a quien te envió aquí.
about-contact-unreachable = Su dirección aparecerá cuando se pueda conectar con el servidor.

## Alerts

alerts-offer-move = ¿Te avisamos cuando te toque?
alerts-offer-waiting = ¿Te avisamos cuando entre alguien?
alerts-offer-challenge = ¿Te avisamos cuando alguien termine?
alerts-offer-daily = ¿Te avisamos de cada código nuevo?
alerts-offer-clubs = ¿Un aviso por la tarde cuando otros hayan jugado y tú no?
alerts-accept = Avísame
alerts-asking = Un momento…
alerts-accepted = Avisos activados. Puedes desactivarlos en Ajustes.
alerts-failed = No se pudieron activar los avisos. Revisa la conexión e inténtalo de nuevo.
alerts-cannot-insecure = Este sitio no puede avisarte, porque no usa https.
alerts-cannot-install = Para recibir avisos, toca Compartir, añade el juego a la pantalla de inicio y ábrelo desde allí.
alerts-cannot-unsupported = Este navegador no muestra avisos, o no en una ventana privada.
alerts-cannot-blocked = Los avisos están bloqueados. Permite las notificaciones en los ajustes de este sitio.
alerts-switch = Avisos de turno
alerts-switch-hint = Cuando no estás y te toca, entra alguien o termina una partida.
alerts-switch-daily = Aviso del código del día
alerts-switch-daily-hint = Por la mañana, salvo que ya hayas abierto el código del día.
alerts-switch-clubs = Aviso de los clubes
alerts-switch-clubs-hint = Por la tarde, si otros han jugado y tú no. Uno al día para todos tus clubes.

## Clubs

club-yours = Tus clubes
club-members =
    { $count ->
        [one] { $count } miembro
       *[other] { $count } miembros
    }
club-untitled = Un club
club-move-gone = Ese enlace privado ya se ha usado o ha caducado. Para recuperar tu puesto, pide otro a un líder.
club-alone = De momento, solo tú
club-played =
    { $played ->
        [0] Aún no ha jugado ninguno de los { $members }
        [one] Ha jugado { $played } de { $members }
       *[other] Han jugado { $played } de { $members }
    }
club-played-all =
    { $members ->
        [2] Habéis jugado los dos
       *[other] Han jugado los { $members }
    }
club-played-then =
    { $played ->
        [0] No jugó nadie
        [one] Jugó { $played } de { $members }
       *[other] Jugaron { $played } de { $members }
    }
club-missing = Ese club no existe
club-missing-text = Revisa el enlace o el código. Un club también desaparece tras 400 días sin que nadie juegue.
club-refused = No se puede abrir este club
club-start = Crear el club
club-start-text = Un enlace donde tu familia, tu oficina o tu clase compara el código del día.
club-start-seen = Los miembros ven los nombres y los resultados diarios de los demás.
club-start-untitled = Ponle un título al club.
club-title-placeholder = La familia, Mates 2B…
club-door =
    { $count ->
        [one] Un club con { $count } miembro
       *[other] Un club con { $count } miembros
    }
club-door-about = Jugad juntos al código del día
club-door-seen = Los miembros verán tu nombre, y tu resultado y tu tablero de cada código del día a partir de hoy.
club-door-leaders = También ven tus puntos en las fiestas del club, y los líderes cuentan tus fallos. Tus otras partidas siguen siendo privadas.
club-join = Unirme al club
club-move = ¿Eres { $name }?
club-move-text = Este enlace pasa a este dispositivo el puesto de { $name } en el club, con todos sus resultados. El dispositivo anterior lo pierde.
club-move-hint = Si ya te has unido desde aquí, tus resultados también pasan a ser de { $name }.
club-move-action = Seguir como { $name }
club-nameless = Los demás te ven como { $name }.
club-addName = Poner un nombre
club-invite-first = Ahora invita a los demás
club-invite-code = Código del club
club-invite-qr = Código QR del enlace del club
club-invite-link = Enlace al club
club-invite-message = Únete a { $title } en Pegbreak
club-invite-hint = Este enlace no caduca. Quien lo tenga puede unirse, hasta que un líder cierre el club.
club-invite-locked = El club está cerrado. Nadie puede unirse hasta que un líder lo abra.
club-today = Hoy
club-yesterday = Ayer
club-earlier =
    { $unit ->
        [day] Día anterior
        [week] Semana anterior
       *[month] Mes anterior
    }
club-later =
    { $unit ->
        [day] Día siguiente
        [week] Semana siguiente
       *[month] Mes siguiente
    }
club-playOn = Terminar el código de hoy
club-playThat = Jugar el código de ese día
club-practise = Jugarlo para practicar
club-rows =
    { $count ->
        [one] { $count } fila
       *[other] { $count } filas
    }
club-unsolved = Sin descifrar
club-awaited = Por jugar: { $names }
club-others = { $count } más
club-boardsLater = Sus tableros se abren cuando termines.
club-spoiler = Este tablero desvela un código que no has jugado.
club-spoiler-show = Verlo de todos modos
club-reaction = { $reaction }: { $count }
club-over = Periodo
club-unit-week = Semana
club-unit-month = Mes
club-unit-all = Siempre
club-current-week = Esta semana
club-current-month = Este mes
club-current-all = Desde siempre
club-lastWeek = La semana pasada
club-span = { $from } – { $to }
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
club-column-name = Nombre
club-column-days = Días
club-column-mean = Media
club-column-sum = Total
club-column-points = Puntos
club-column-played = Jugadas
club-column-slips = Fallos
club-scoring = Los puntos son las filas que sobran, más uno.
club-hidden = Un líder ha ocultado los puntos de los demás.
club-hidden-leader = Solo los líderes ven esta tabla.
club-shareWeek = Compartir la semana
club-andMore = y { $count } más
club-all = Ver todo ({ $count })
club-parties = Fiestas y tareas
club-startParty = Crear una fiesta
club-setHomework = Poner una tarea
club-party-live = Fiesta
club-party-relaxed = Tarea
club-party-lobby = A punto de empezar
club-party-on = En marcha
club-party-closes = Hasta el { $day }
club-party-play = Jugar
club-party-open = Abrir
club-party-results = Resultados
club-party-empty = No hay resultados que mostrar.
club-party-for = Para { $title }. Sus miembros entran con un toque, y el club guarda los resultados.
club-manage = Miembros y ajustes
club-settings = El club
club-save = Guardar
club-lock = Cerrar el club
club-lock-hint = No puede unirse nadie más, y solo los líderes pueden cambiar un nombre.
club-hide = Ocultar la tabla
club-hide-hint = Los miembros solo ven sus propios totales, sin puestos ni ganadores. Siguen viendo los resultados de cada día.
club-you = Tú
club-name = Tu nombre en este club
club-name-fixed = Aquí solo un líder puede cambiar tu nombre.
club-leave = Dejar el club
club-leave-title = ¿Dejar { $title }?
club-leave-text = Tú y tus resultados desaparecéis de sus tablas. Si vuelves a unirte, reaparecen.
club-leave-locked = Tú y tus resultados desaparecéis de sus tablas. No podrás volver mientras esté cerrado.
club-leave-leader = Lo liderará quien lleve más tiempo en él.
club-find = Buscar a un miembro
club-find-none = Nadie se llama así.
club-leader = Líder
club-joined = Desde el { $day }
club-rename-hint = No podrá cambiar el nombre que le pongas.
club-lead = Hacer líder
club-lead-title = ¿Hacer líder a { $name }?
club-lead-text = Podrá hacer lo mismo que tú, como leer el informe o expulsar a cualquiera.
club-remove = Expulsar del club
club-removed =
    { $count ->
        [one] { $count } miembro expulsado.
       *[other] { $count } miembros expulsados.
    }
club-removed-title = Expulsados
club-restore = Readmitir
club-restore-named = Readmitir a { $name }
club-handOver = Pasar a otro dispositivo
club-handOver-text = Si { $name } ha perdido su dispositivo, pídele que abra esto en el nuevo. Su puesto y sus resultados pasan allí.
club-handOver-qr = Código QR del enlace privado
club-handOver-link = Enlace privado
club-handOver-hint = No se lo des a nadie más. Sirve una vez, durante una semana, y sustituye a cualquier enlace suyo anterior.
club-report = Informe
club-report-title = Informe: { $title }
club-report-from = Desde
club-report-to = Hasta
club-report-unsound = Elige una fecha inicial y una final que no sea anterior.
club-report-empty = No se jugó nada en estas fechas.
club-report-hint = Cada casilla tiene los puntos y, en amarillo, los fallos: filas que las pistas anteriores ya descartaban.
club-report-earlier = Añadir columnas anteriores
club-slips =
    { $count ->
        [one] { $count } fallo
       *[other] { $count } fallos
    }
club-csv-points = { $title } { $day }: puntos
club-csv-slips = { $title } { $day }: fallos

## Duels and races

contest-setFor = Crea un código para { $name }
contest-setting = Creando los códigos
contest-guessing = Descífralo
contest-toBeat = { $tip } · marca: { $rows }
contest-best =
    { $count ->
        [one] Mejor marca: { $count } fila
       *[other] Mejor marca: { $count } filas
    }
contest-watching =
    { $count ->
        [one] { $name } sigue jugando
       *[other] { $count } siguen jugando
    }
contest-waiting =
    { $count ->
        [one] Esperando a { $name }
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
progress-ready = Código listo
progress-solved =
    { $count ->
        [one] Acertó en { $count } fila
       *[other] Acertó en { $count } filas
    }
progress-out_of_rows = Sin filas
progress-out_of_time = Sin tiempo
progress-resigned = Se rindió
progress-left = Se fue
progress-absent = Se ausentó
progress-maker_resigned = Su rival se rindió
progress-maker_left = Su rival se fue
progress-maker_absent = Su rival se ausentó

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
why-and-out_of_time = Te quedaste sin tiempo
why-and-absent = Te ausentaste demasiado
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

daily-about = El mismo código para todos y un intento al día. Sin espiar y sin ayudas.
daily-loading = Buscando el código…
daily-offline = Este código necesita conexión. Se abrirá en cuanto la haya.
daily-noStreak = Descifra un código del día para empezar una racha.
daily-next = Otro código a las { $time }
daily-concealed = Las fichas quedan ocultas hasta que este día termine en todo el mundo.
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
daily-archiveText = Juega una vez el código de cualquier día, o mira tu partida. Un día que ya acabó no cuenta para la racha.
daily-late = Un día pasado no cuenta para la racha.
daily-resign = Se muestra el código y tu racha termina. No hay otro intento.
daily-notYet = Se abre cuando empiece el { $day } donde estás.
daily-noSuchDay = Este enlace no indica ninguna fecha con código del día.
daily-wasSolved = Ya descifraste este código.
daily-wasFailed = Ya usaste tu intento con este código.
daily-compare =
    { $count ->
        [one] Nadie terminó antes que tú
       *[other] Filas que usaron { $count } jugadores
    }

## Exported files

file-text = Un archivo exportado contiene tus partidas, récords, racha, acertijos, estrellas y ajustes, pero no tus puestos. Al importar, se suma a lo que ya hay.
file-export = Exportar
file-import = Importar
file-added = Se añadió: { $things }.
file-added-nothing = Nada nuevo: este dispositivo ya lo tenía todo.
file-added-games =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
file-added-records =
    { $count ->
        [one] { $count } récord
       *[other] { $count } récords
    }
file-added-settings = ajustes
file-added-streak = la racha diaria
file-added-puzzles = acertijos
file-added-stars = estrellas de la escalera
file-added-saved = una partida guardada
file-problem-other = Ese archivo no se exportó desde Pegbreak. No se cambió nada.
file-problem-broken = Ese archivo está incompleto o fue editado. Vuelve a exportarlo. No se cambió nada.
file-problem-newer = Ese archivo es de una versión más reciente de Pegbreak. Recarga la página y vuelve a intentarlo.
file-problem-game = La partida { $number } de ese archivo está dañada. No se cambió nada.
file-problem-record = El récord { $number } de ese archivo está dañado. No se cambió nada.
file-problem-large = Ese archivo es demasiado grande: el límite es de { $most } MB. No se cambió nada.
file-problem-storage = El almacenamiento de este navegador está lleno o bloqueado. No se cambió nada.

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
pairing-about = Un duelo con la próxima persona que lo pida. Cada cual oculta un código y tiene cinco minutos para descifrar el otro. Cada cual recibe un apodo.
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
help-classicClues = Pistas clásicas
help-exact-classic = Cada círculo negro: una ficha de color correcto, en su lugar
help-exact-classic-digits = Cada disco negro es un toro: una cifra correcta en su sitio
help-misplaced-classic = Cada rombo blanco: una ficha de color correcto, en otro lugar
help-misplaced-classic-digits = Cada rombo blanco es una vaca: una cifra correcta en otro sitio
help-neither-classic = Sin pistas: ningún color de la fila está en el código
help-neither-classic-digits = Sin pistas: ninguna cifra de la fila está en el código
help-exact-per_peg = Cada círculo violeta: una ficha de color correcto, en su lugar
help-misplaced-per_peg = Cada rombo negro: una ficha de color correcto, en otro lugar
help-neither-per_peg = Cada raya blanca: una ficha de un color que no está en el código
help-repeats-classic = Cada ficha del código da pista a una sola ficha de la jugada.
help-repeats-per_peg = Toda ficha jugada cuyo color esté en el código recibe una pista.
help-code = Código
help-codeIs = El código es { $pegs }
help-guessIs = La jugada es { $pegs }
help-example-plain-classic = La ficha 1 está en su lugar y la 3 va en otro.
help-example-plain-per_peg = La ficha 1 está en su lugar, la 3 va en otro, y la 5 y la 6 no están en el código.
help-example-repeated-classic = El código solo tiene una ficha 1 y una 2, así que las que sobran no reciben nada.
help-example-repeated-per_peg = Una ficha 1 está en su lugar. Las otras tres tienen colores del código, así que cada una recibe una pista negra.
help-example-bull = El 1 es un toro y el 3 es una vaca.
help-example-cows = El 4, el 2 y el 1 son vacas, y el 0 no está en el código.
help-order = Las pistas dicen cuántas fichas, nunca cuáles. Deducirlo es el juego.
help-order-digits = Las pistas dicen cuántas cifras, nunca cuáles. Averiguarlo es el juego.
help-controls = Toca colores para llenar la fila y pulsa Probar. Con teclado, escribe los números y pulsa Enter.
help-controls-digits = Toca o escribe cifras para llenar la fila, y pulsa Probar o Enter.
help-controls-sticky = Toca un color y luego cada casilla donde va, y pulsa Probar. Con teclado, escribe los números y pulsa Enter.
help-controls-sticky-digits = Toca una cifra y luego su casilla, o escríbela. Después pulsa Probar o Enter.
help-points = Con dos jugadores, el creador gana un punto por cada fila usada, o todas las filas más uno si el código resiste. Luego se cambian los papeles.
help-done = Entendido

gesture-drag-name = Arrastra
gesture-drag = Trae una ficha de los colores o de cualquier fila. Llévala a otra casilla para intercambiarla, o fuera para quitarla.
gesture-drag-digits = Trae una cifra del teclado o de cualquier fila. Arrástrala a otra casilla para intercambiar, o fuera para quitarla.
gesture-hold-name = Mantén
gesture-hold = ¿Lo tienes claro? Mantén una ficha para fijarla en las filas siguientes. Un toque la suelta.
gesture-tap-name = Toca
gesture-tap = Para cambiar una ficha, tócala y luego toca un color. Para quitarla, moverla o fijarla, tócala y usa los botones junto a Probar.
gesture-tap-digits = Para cambiar una cifra, tócala y luego toca una tecla. Para quitarla, moverla o fijarla, tócala y usa los botones junto a Probar.
gesture-tap-sticky = Un color sigue en la mano hasta que lo tocas otra vez, y sustituye a cualquier ficha que toques. Sin color en la mano, toca una ficha para quitarla, moverla o fijarla.
gesture-tap-sticky-digits = Una cifra se queda en la mano hasta que la tocas otra vez, y sustituye a la que toques. Con la mano vacía, toca una para quitarla, moverla o fijarla.
gesture-copy-name = Copiar
gesture-copy = Parte de tu última fila.
gesture-keys-name = ?
gesture-keys = Muestra todas las teclas durante una partida.
gesture-notes-name = Notas
gesture-notes = Tacha colores o márcalos como seguros, para todo el código o una casilla. Solo tú las ves.
gesture-notes-digits = Tacha cifras o márcalas como seguras, para todo el código o para una casilla. Solo tú lo ves.

keys-title = Teclas
keys-place-key = 1 – 9
keys-place-key-digits = 0 – 9
keys-place = Poner un color y avanzar. Con letras, también A – I.
keys-place-digits = Coloca una cifra y avanza
keys-gap-key = 0
keys-gap = Poner el hueco, si está en juego
keys-move-key = ← →
keys-move = Elegir una casilla
keys-remove-key = Retroceso
keys-remove = Quitar una ficha
keys-confirm-key = Enter
keys-confirm = Confirmar la fila o el código
keys-pin-key = P
keys-pin = Fijar o liberar una ficha
keys-menu-key = Espacio
keys-menu = Elegir una ficha para quitarla, moverla o fijarla, o soltar la que mueves
keys-cancel-key = Esc
keys-cancel = Soltar lo que llevas
keys-list-key = ?
keys-list = Mostrar esta lista
keys-copy-key = R
keys-copy = Copiar la última fila, o sacar un código al azar
keys-unpin-key = U
keys-unpin = Soltar todas las fichas fijadas
keys-notes-key = N
keys-notes = Empezar o acabar las notas: las flechas eligen casilla, los números marcan un color
keys-notes-digits = Empieza o termina las notas: las flechas eligen una casilla y los números marcan una cifra

## History

history-games = Partidas
history-statistics = Estadísticas
history-none = Aún no hay partidas
history-noneText = Cada partida que termines se guarda aquí, para volver a verla o enviarla.
history-gone = Esa partida no está en este dispositivo. Puede que se haya borrado.
history-kind = Tipo de partida
history-anyKind = Todos los tipos
history-anyRules = Todas las reglas
history-kind-alone = A solas
history-kind-shared = Mismo dispositivo
history-kind-room = Sala
history-kind-daily = Código del día
history-kind-party = Fiesta
history-kind-challenge = Reto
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
history-breaker-solved =
    { $count ->
        [one] Descifrado en { $count } fila
       *[other] Descifrado en { $count } filas
    }
history-breaker-out_of_rows = Se acabaron las filas
history-breaker-out_of_time = Se acabó el tiempo
history-breaker-unseen = Terminó en tu ausencia
history-breaker-resigned = Abandonada
history-breaker-left = Te fuiste de la partida
history-breaker-absent = Te ausentaste demasiado
history-breaker-maker_resigned = Quien creó el código abandonó
history-breaker-maker_left = Quien creó el código se fue
history-breaker-maker_absent = Quien creó el código se ausentó demasiado
history-maker-solved =
    { $count ->
        [one] Tu código cayó en { $count } fila
       *[other] Tu código cayó en { $count } filas
    }
history-maker-out_of_rows = Tu código resistió
history-maker-out_of_time = Tu código resistió hasta el final del tiempo
history-maker-unseen = Terminó en tu ausencia
history-maker-resigned = Quien descifraba abandonó
history-maker-left = Quien descifraba se fue
history-maker-absent = Quien descifraba se ausentó demasiado
history-maker-maker_resigned = Abandonaste con tu código en juego
history-maker-maker_left = Te fuiste con tu código en juego
history-maker-maker_absent = Te ausentaste demasiado con tu código en juego
history-reason-fewest_rows = Se decidió por el menor número de filas
history-reason-least_time = Mismas filas: se decidió por tiempo
history-reason-only_solver = Solo quien ganó descifró el código
history-reason-walkover = Por abandono
history-reason-nobody_solved = Nadie descifró el código
history-reason-level_rows = Mismas filas
history-reason-level_rows_and_time = Mismas filas y mismo tiempo
history-reason-solvers_left = Los demás que descifraron el código ya se habían ido
history-deleteOne = Borrar la partida del { $date }
history-deleteAll = Borrar todas
history-deleteThese = Borrar estas
history-delete-title =
    { $count ->
        [one] ¿Borrar { $count } partida?
       *[other] ¿Borrar { $count } partidas?
    }
history-delete-text = También desaparecen de las estadísticas y de tus otros dispositivos. Tus récords y tu racha se conservan.
history-deleted =
    { $count ->
        [one] Partida borrada.
       *[other] Se borraron { $count } partidas.
    }
history-notKept = El almacenamiento de este navegador está lleno o bloqueado: tu historial no se está guardando.
history-failing = El almacenamiento de este navegador está lleno o bloqueado: el historial no se puede cambiar y las partidas nuevas pueden perderse.
history-keeping = Dónde se guardan tus partidas
history-link = Tus dispositivos

keeping-told = Tus partidas se guardan en este servidor. Mira «Tus dispositivos».
keeping-unknown = Tus partidas se guardan en este dispositivo y en el servidor, salvo que elijas otra cosa.
keeping-kept = Todas tus partidas están en este dispositivo y en el servidor.
keeping-partly = Parte de lo que has jugado está solo en este dispositivo, y se pierde si borras los datos del navegador. El servidor tiene el resto.
keeping-waiting =
    { $count ->
        [0] No hay conexión con el servidor. Este dispositivo se pondrá al día por sí solo.
        [one] { $count } partida está solo en este dispositivo, hasta que haya conexión con el servidor.
       *[other] { $count } partidas están solo en este dispositivo, hasta que haya conexión con el servidor.
    }
keeping-refused-history_full =
    { $count ->
        [0] El servidor está lleno: por ahora, puede que no guarde tus nuevas partidas, ajustes y avances.
        [one] El servidor está lleno: por ahora, { $count } partida está solo en este dispositivo.
       *[other] El servidor está lleno: por ahora, { $count } partidas están solo en este dispositivo.
    }
keeping-refused-too_many_uploads =
    { $count ->
        [0] Tu red ha enviado mucho al servidor: por ahora, tus últimos ajustes y avances están solo en este dispositivo.
        [one] Tu red ha enviado mucho al servidor: por ahora, { $count } partida está solo en este dispositivo.
       *[other] Tu red ha enviado mucho al servidor: por ahora, { $count } partidas están solo en este dispositivo.
    }
keeping-refused-other =
    { $count ->
        [0] El servidor no aceptó tus últimos cambios, que están solo en este dispositivo.
        [one] El servidor no aceptó { $count } partida, que está solo en este dispositivo.
       *[other] El servidor no aceptó { $count } partidas, que están solo en este dispositivo.
    }
keeping-deviceOnly = Guardar solo aquí las partidas de este dispositivo
keeping-deviceOnly-hint = Desde ahora, los acertijos y las partidas que no necesitan red no van al servidor ni a tus otros dispositivos. El servidor sigue guardando las partidas que se juegan en él.
keeping-earlier-title = ¿Guardar también en el servidor tus partidas anteriores?
keeping-earlier-text = Así, junto con tus récords y tu racha, quedan a salvo si se borra este navegador.
keeping-earlier-yes = Sí
keeping-earlier-no = No, solo aquí

stats-breaking = Descifrando códigos
stats-share = Descifrados
stats-mean = Tu media de filas
stats-solver = Media del motor
stats-trend =
    { $count ->
        [one] Tendencia: filas de cada partida, desde la más antigua
       *[other] Tendencia: media de filas cada { $count } partidas, desde las más antiguas
    }
stats-helped =
    { $count ->
        [one] { $count } partida con ayudas o espiando solo cuenta en el total.
       *[other] { $count } partidas con ayudas o espiando solo cuentan en el total.
    }
stats-streak = Racha actual
stats-bestStreak = Mejor racha
stats-earlier = Mes anterior
stats-later = Mes siguiente
stats-day-solved = Descifrado
stats-day-failed = Sin descifrar
stats-day-open = Sin jugar
stats-day-late = Descifrado demasiado tarde para la racha
stats-opponents = Rivales
stats-opponentsText = Tu marcador va primero. Las victorias son de duelos y carreras, y los puntos, de partidas clásicas.
stats-unnamed = Alguien sin nombre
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
learn-again = Empezar de nuevo
learn-ladder = Subir la escalera
learn-play = Jugar de verdad
learn-answers = Respuestas
learn-place-title = Haz una jugada
learn-place = El escudo oculta un código de cuatro fichas. Toca estos colores en orden y pulsa Probar.
learn-place-sticky = El escudo oculta un código de cuatro fichas. Haz esta fila: toca un color y cada casilla donde va. Pulsa Probar.
learn-none-title = Lee las pistas
learn-none = No hay pistas: ninguno de esos colores está en el código. Ahora prueba esta fila.
learn-black-title = Una pista negra
learn-black = Una pista negra es una ficha de color correcto en su lugar. ¿Qué ficha la ha ganado?
learn-position-title = Las pistas solo cuentan
learn-position = Sí, y has tenido que deducirlo: las pistas dicen cuántas fichas, nunca cuáles. Ahora mueve esa ficha ({ $red }).
learn-white-title = Una pista blanca
learn-white = Una pista blanca es una ficha de color correcto en otro lugar. Los colores pueden repetirse: prueba con tres.
learn-repeats-title = Colores repetidos
learn-repeats = Tres fichas iguales ({ $red }) han ganado dos pistas. ¿Cuántas tiene el código?
learn-notes-title = Toma notas
learn-notes = Sí: cada ficha del código da una pista como mucho. Ahora activa Notas y toca los cuatro colores de la fila 1 para tacharlos.
learn-alone-title = Descífralo tú
learn-alone = Desactiva Notas para poner fichas. Solo un código encaja con las cuatro filas: dedúcelo y compruébalo.
learn-done-title = ¡Resuelto!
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
puzzle-cleanIs = Es limpio si se resuelve sin ayudas ni fallos.
puzzle-task = Halla el único código
puzzle-hinted = Con ayudas
puzzle-intro = Solo un código habría dado todas estas pistas. Ponlo en la fila libre y compruébalo. Las notas ayudan.
puzzle-wrong = No es este. { $why }
puzzle-solved-clean = Limpio: sin ayudas y sin fallos.
puzzle-solved-hinted = Resuelto con ayudas. Prueba el siguiente sin ellas para que sea limpio.
puzzle-solved-missed = Resuelto tras un fallo. Acierta a la primera para que sea limpio.
puzzle-hint = Ayuda
puzzle-next = Siguiente acertijo
puzzle-levels = Todos los niveles
puzzle-more = Más acertijos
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
hint-row-colors-none = La fila { $row } no tiene ninguna ficha de color correcto.
hint-row-colors-none-digits = La fila { $row } no tiene ninguna cifra correcta.
hint-row-colors =
    { $count ->
        [one] La fila { $row } tiene { $count } ficha de color correcto.
       *[other] La fila { $row } tiene { $count } fichas de color correcto.
    }
hint-row-colors-digits =
    { $count ->
        [one] La fila { $row } tiene { $count } cifra correcta.
       *[other] La fila { $row } tiene { $count } cifras correctas.
    }
hint-row-places-none = La fila { $row } no tiene ninguna ficha en su lugar.
hint-row-places-none-digits = La fila { $row } no tiene ningún toro.
hint-row-places =
    { $count ->
        [one] La fila { $row } tiene { $count } ficha en su lugar.
       *[other] La fila { $row } tiene { $count } fichas en su lugar.
    }
hint-row-places-digits =
    { $count ->
        [one] La fila { $row } tiene { $count } toro.
       *[other] La fila { $row } tiene { $count } toros.
    }
hint-row-both = La fila { $row } tiene { $count } en su lugar y { $misplaced } fuera.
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
hint-fromNotes =
    { $kind ->
        [absent] Tus notas no dejan otra opción: el código no tiene { $list }.
        [notAt] Tus notas no dejan otra opción: el código no puede tener { $list }.
        [present] Tus notas no dejan otra opción: el código tiene { $list }.
       *[at] Tus notas no dejan otra opción: el código tiene { $list }.
    }
hint-wrongNote =
    { $kind ->
        [absent] Una de tus notas estaba mal: el código no tiene { $list }.
        [notAt] Una de tus notas estaba mal: el código no puede tener { $list }.
        [present] Una de tus notas estaba mal: el código tiene { $list }.
       *[at] Una de tus notas estaba mal: el código tiene { $list }.
    }
hint-done = Tus notas ya dicen el color de cada casilla. Colócalos y comprueba.
hint-done-digits = Tus notas ya dicen la cifra de cada casilla. Colócalas y pulsa Probar.

## What a win says. Each is one short line.

win-first = ¡Tu primera victoria!
win-firstOfRules = Primera victoria con estas reglas
win-record = Tu mejor marca: era de { $count } filas
win-milestone = ¡Ya son { $count } códigos descifrados!
win-matched = Igualas tu mejor marca
win-run = { $count } códigos descifrados seguidos
win-belowMean = Mejor que tu media de { $count }
win-mean = Tu media es ahora de { $count } filas
win-belowSolver = Bajas de la media del motor: { $count }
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

ladder-about = Cada etapa da tres estrellas: por descifrarla, por jugar solo filas que encajen con tus pistas y por usar pocas filas.
ladder-chapter = Capítulo { $number }
ladder-chapters = Capítulos
ladder-stage = Etapa { $number }
ladder-play = Jugar la etapa { $number }
ladder-locked = Cerrada hasta que resuelvas la etapa anterior.
ladder-puzzle = Acertijo
ladder-rows = { $rows } filas
ladder-size = { $pegs } fichas, { $colors } colores
ladder-size-digits = { $pegs } cifras
ladder-stars = { $count } de { $most } estrellas
ladder-top =
    { $count ->
        [one] Queda una estrella por ganar
       *[other] Quedan { $count } estrellas por ganar
    }
ladder-top-all = Todas las estrellas son tuyas. ¡Ningún código se te resiste!
ladder-none = Esa etapa no existe
ladder-noneText = Las etapas de la escalera van de la 1 a la { $count }.
ladder-goals = Estrellas de este intento
ladder-goal-solve = Descífralo
ladder-goal-fit = Sigue las pistas
ladder-goal-par = En { $par } filas
ladder-goal-right = A la primera
ladder-goal-unaided = Sin ayudas
ladder-star-open = : aún por ganar
ladder-star-earned = : ganada
ladder-star-lost = : perdida
ladder-slip = La fila { $row } no podía ser el código: las pistas de la fila { $earlier } la descartaban.
ladder-perfect = Cada jugada podía ser el código. ¡Así se hace!
ladder-overPar = Todo encajaba. Para la última estrella, elige las jugadas que más revelen: bastan { $par } filas.
ladder-failed = Este se escapó. El próximo intento trae otro código.
ladder-puzzleIntro = Solo un código encaja con estas filas: encuéntralo.
ladder-next = Siguiente etapa
ladder-climb = Seguir subiendo
ladder-again = Otro intento
ladder-fresh = Otro código
ladder-fresh-title = ¿Empezar de nuevo esta etapa?
ladder-fresh-text = Este intento se descarta. Conservas las estrellas que ya ganaste.
ladder-name-start = Primeros pasos
ladder-idea-start = Ningún color se repite. Que cada jugada pueda ser el código.
ladder-name-repeats = Repeticiones
ladder-idea-repeats = Ahora un color puede repetirse. Cada ficha del código da una pista como mucho.
ladder-name-colors = Más colores
ladder-idea-colors = Con más colores, averigua antes cuáles faltan. Táchalos con las notas.
ladder-name-gap = El hueco
ladder-idea-gap = El código puede dejar un hueco, que da pistas como cualquier color.
ladder-name-violet = Violeta
ladder-idea-violet = Toda ficha cuyo color esté en el código da pista, por mucho que la repitas.
ladder-name-strict = La regla estricta
ladder-idea-strict = El tablero solo acepta jugadas que encajen con tus pistas. Un rechazo no cuesta nada.
ladder-name-digits = Toros y vacas
ladder-idea-digits = Las cifras no se repiten. Un toro es una cifra en su sitio; una vaca, en otro.
ladder-name-rows = Menos filas
ladder-idea-rows = El tablero es corto: aprovecha cada fila.
ladder-name-five = Cinco fichas
ladder-idea-five = Un código más largo: halla primero sus colores y luego su orden.
ladder-name-six = Seis fichas
ladder-idea-six = La subida acaba en Mega6, con 262 144 códigos. Fija las fichas que tengas claras.

## Your devices

devices-title = Tus dispositivos
devices-list = Dónde juegas
devices-text = Los dispositivos vinculados son un solo jugador, con las mismas partidas, racha, puestos, nombre y ajustes.
devices-this = Este dispositivo
devices-seen = Último uso: { $date }
devices-earlier = Vinculado con una versión anterior o por un programa
devices-unnamed = Dispositivo sin nombre
devices-offline = El servidor no responde. Para vincular hace falta; con un archivo, no.
devices-remove-named = Quitar { $name }
devices-remove-text = Ya no podrá jugar en tu nombre y borrará su copia la próxima vez que se conecte. Conservas tus puestos y todas las partidas del servidor. Si lo perdiste o te lo robaron, cambia también tu código de recuperación.
devices-removed = Se quitó { $name }.
devices-games = Dónde se guardan tus partidas
devices-leaving = Al irte
devices-erased-removed = Este dispositivo se quitó de tus dispositivos, así que empieza de cero. Tus partidas siguen en los demás.
devices-erased-left = No queda nada tuyo en este navegador.
linking-title = Vincular un dispositivo
linking-text = Los dos serán un solo jugador para siempre, con todo lo que tenga cada uno.
linking-code = Código de vínculo
linking-how = Escanéalo o escríbelo en el inicio. Un uso, 15 minutos.
linking-link = Enlace privado a este dispositivo
linking-renew = Mostrar otro código
linking-field = Código de vínculo o recuperación
linking-field-action = Vincular
linking-badCode = Un código de vínculo tiene 10 letras o números, y uno de recuperación, 21. Ninguno lleva 0, O, 1, I ni L.
linking-ownCode = Ese es el código de este dispositivo. Escríbelo en el otro.
linking-badLink = Este enlace está cortado o dañado. Escribe el código.
linking-connecting = Conectando…
linking-connecting-text = Deja esta página abierta en ambos dispositivos.
linking-check = ¿El mismo número en ambos?
linking-check-text = Este dispositivo y el otro ({ $name }) serán un solo jugador, con todas las partidas y puestos de ambos. Confirma solo si los dos son tuyos.
linking-agree = Confirmar
linking-refuse = No, parar
linking-agreed = Ahora confirma en el otro
linking-agreed-text = Nada cambia hasta que el otro dispositivo ({ $name }) confirme también.
linking-done = Vinculado
linking-done-text = Desde ahora, lo que juegues en uno aparece en el otro.
linking-failed = Vinculación detenida
linking-expired = El código caducó a los 15 minutos.
linking-offline = El servidor no responde. Vuelve a intentarlo cuando tengas conexión.
linking-cut = Se cortó la conexión y no se perdió nada. Si el otro dispositivo no está en tu lista, vuelve a vincularlo.
linking-cancelled = No confirmaste, así que nada ha cambiado.
linking-peerLeft = El otro dispositivo no confirmó, así que nada ha cambiado.
arrival-link = ¿Vincular este dispositivo?
arrival-link-text = Este y el que muestra el código serán un solo jugador, y ninguno pierde nada. Sigue solo si ambos son tuyos.
arrival-link-action = Vincular este
arrival-recovery = ¿Usar este código de recuperación?
arrival-recovery-text = Este dispositivo pasa a ser de ese jugador y le suma sus partidas y puestos. Sigue solo si el código es tuyo.
arrival-recovery-action = Recuperar mis partidas
arrival-move = ¿Traer aquí tus partidas?
arrival-move-text = Lo que tienes en ambas direcciones será de un solo jugador. Sigue solo si acabas de llegar desde la otra dirección de este sitio, y no si alguien te envió este enlace.
arrival-move-action = Traer mis partidas
arrival-waiting = Solo tarda un momento.
arrival-done = Hola de nuevo
arrival-done-text = Este dispositivo ya tiene tus partidas, racha, puestos, nombre y ajustes.
arrival-failed = No ha funcionado
recovery-title = Código de recuperación
recovery-text = Si pierdes este dispositivo, un código de recuperación lo devuelve todo en uno nuevo.
recovery-have = Tienes un código de recuperación. No se puede volver a mostrar, pero puedes cambiarlo.
recovery-make = Obtener un código
recovery-replace = Cambiar el código
recovery-replace-text = El código que tienes dejará de funcionar.
recovery-replace-action = Cambiarlo
recovery-yours = Tu código de recuperación
recovery-how = Para recuperar tus partidas de Pegbreak en cualquier dispositivo, escribe este código en { $address }
recovery-once = Solo se muestra ahora. Guárdalo fuera de este dispositivo y no lo compartas: quien lo tenga puede jugar en tu nombre.
recovery-save = Guardar
recovery-print = Imprimir
recovery-copied = Código copiado.
recovery-byHand = Selecciona el código y cópialo a mano.
recovery-offer = Un código de recuperación salva tus partidas si pierdes este dispositivo.
recovery-offer-action = Obtenerlo
clean-title = Dejar limpio este dispositivo
clean-hint = Para un equipo compartido: quien venga después no encontrará nada tuyo.
clean-text = Este navegador deja de ser tu dispositivo. Se borran sus partidas, nombre, ajustes, cookie y avisos, en todas las pestañas abiertas.
clean-others = Tus otros dispositivos conservan tus partidas y puestos.
clean-recovery = Este es tu único dispositivo, así que solo tu código de recuperación puede devolverte tus partidas y puestos.
clean-lost = No tienes otro dispositivo en uso ni código de recuperación, así que perderás para siempre tus partidas, racha y puestos. Para conservarlos, cancela y obtén un código.
clean-offline = El servidor no responde. Sin otro dispositivo ni código de recuperación, perderás tus partidas para siempre. Si tienes otro dispositivo, quita este también desde allí.
clean-unkept = Parte de lo que hay aquí no está en el servidor, y se perderá para siempre si no lo exportas.
clean-action = Borrar y salir
forget-title = Olvidarme
forget-hint = Borra tu historial del servidor y de todos tus dispositivos.
forget-text = Se borran tus partidas, racha, récords, nombre, ajustes, avisos y código de recuperación, en el servidor y en todos tus dispositivos. Tu nombre se quita de las salas y las fiestas. No se puede deshacer.
forget-action = Borrarlo todo
forget-done = Te hemos olvidado.
moving-offer = La dirección de este sitio es { $host }. Lo que tengas allí no aparece aquí.
moving-go = Ir allí
moving-title = Ir a { $host }
moving-text = Tus puestos y las partidas que guarda el servidor van contigo.
moving-unkept = Parte de lo que hay aquí no está en el servidor. Se queda en esta dirección, salvo que lo exportes aquí y lo importes allí.
moving-failed = Ahora mismo no se han podido llevar tus partidas. Vuelve a intentarlo.
moving-used = Este enlace ya se ha usado. Si tus partidas no están aquí, empieza de nuevo desde la otra dirección.

## Setting a room up, finding one and waiting in it

create-mode = Modo
create-mode-classic-detail = Para dos
create-mode-solo-detail = Sin rival
create-maker = Quién crea el primer código
create-maker-me = Yo
create-maker-them = Mi rival
create-clues = Pistas
create-clues-manual = A mano
create-clues-manual-hint = Las pone el creador. Los errores se detectan.
create-clues-auto = Automáticas
create-clues-auto-hint = Aparecen en cuanto se prueba una fila.
create-mode-duel-detail = 2 a la vez
create-mode-race-detail = Hasta 8
create-clock = Reloj
create-clock-off = No
create-clock-minutes = { $count } min
create-clock-hint = Para cada descifrador. Solo corre mientras puede jugar.
create-listed = Sala pública
create-listed-live = Mientras haya un jugador dentro, cualquiera puede encontrarla para jugar o mirar. Los jugadores reciben apodos.
create-listed-relaxed = Cualquiera puede encontrarla. Sigue en la lista mientras haya un puesto libre, aunque no estés. Los jugadores reciben apodos.
create-more = Más
create-pace = Ritmo
create-pace-live-hint = Se juega ahora, de una vez.
create-pace-relaxed = Con calma
create-pace-relaxed-hint = Cada cual juega cuando quiere, en horas o días.

configure-title = Modo y reglas
configure-open = Cambiar modo o reglas
configure-short = Cambiar
configure-resetsScore = Cambiar de modo reinicia el marcador.
configure-action = Guardar
configure-next = Próxima: { $settings }
configure-clearCode-title = ¿Borrar el código?
configure-clearCode-text = Ya hay un código para esta partida. Con otros ajustes habrá que crearlo de nuevo.
configure-clearCode-action = Cambiar y borrar

computer-strength = Dificultad
computer-easy-hint = A menudo pasa por alto una pista.
computer-medium-hint = Rara vez falla, pero nunca planea.
computer-expert-hint = Aprovecha cada fila.
computer-mode-classic = Tú descifras su código y luego ella descifra el tuyo.
computer-mode-duel = Tú su código y ella el tuyo, a la vez. Gana quien use menos filas.
computer-mode-race = El mismo código al azar para ambos. Gana quien use menos filas.
computer-add = Añadir una máquina
computer-add-action = Darle un puesto

latecomer-text = Hay una partida en curso, así que estás mirando.
latecomer-action = Jugar la próxima
latecomer-queued = Ocuparás un puesto libre cuando termine esta partida.

listing-listed = Esta sala es pública: cualquiera puede encontrarla. Todos llevan un apodo.
listing-seats = Puestos ocupados: { $players } de { $seats }

waiting-title = Sala de espera
waiting-setCode = Ve creando tu código
waiting-race-start = Empezar la carrera

## Games on this device

local-name = Nombre
local-done = Listo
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
party-watching = Estás mirando. También puedes jugar: { $rules }
party-empty = Esperando jugadores
party-of = { $count } de { $players }
party-cracked = { $share } lo han descifrado
party-rows =
    { $count ->
        [one] { $count } fila
       *[other] { $count } filas
    }
party-final = Resultados finales
party-podium = Podio
party-compare = { $count } de { $players } lo descifraron
party-place = Puesto { $rank } de { $players }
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
party-covered-start = Empezar la ronda
party-lock = Bloquear
party-unlock = Desbloquear
party-players = Jugadores
party-nobody = Aún no ha jugado nadie.
party-again = Jugar otra vez
party-next = El anfitrión ha empezado otra fiesta.
party-open = Abrir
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
party-teamPlace = { $team } van en el puesto { $rank }
party-in-unnamed = Ya estás dentro
party-nickname = Los demás te ven como { $name }.
party-time = A igualdad de puntos decide el tiempo: { $time }
party-tapName = Cada nombre abre el tablero de ese jugador.
party-state-playing = jugando
party-state-solved =
    { $count ->
        [one] { $count } fila
       *[other] { $count } filas
    }
party-state-failed = sin descifrar
party-state-left = se fue
party-to-board = Tu tablero
party-to-projector = Pantalla grande
party-to-page = Resultados
party-leave = Salir de la fiesta
party-leave-title = ¿Salir de la fiesta?
party-leave-text = Si sales, nadie te espera. Conservas tus puntos, y puedes volver con el mismo código.
party-leave-playing = Si sales, abandonas esta ronda y nadie te espera. Conservas tus puntos, y puedes volver con el mismo código.
party-leave-stay = Guardar mi sitio
crowd-party-send = Invita a los jugadores
crowd-party-end = Terminar la ronda
crowd-party-end-title = ¿Terminar esta ronda?
crowd-party-end-text =
    { $count ->
        [one] { $count } jugador no ha terminado y no gana puntos.
       *[other] { $count } jugadores no han terminado y no ganan puntos.
    }
crowd-homework-send = Envíala a tu clase
crowd-homework-end = Terminar la tarea
crowd-homework-end-title = ¿Terminar esta tarea?
crowd-homework-end-text = Nadie podrá seguir jugando, y los tableros sin acabar cuentan como no descifrados.
crowd-challenge-send = Envíalo a tus amigos
crowd-challenge-end = Terminar el reto
crowd-challenge-end-title = ¿Terminar este reto?
crowd-challenge-end-text = Nadie más podrá jugarlo, y las partidas sin acabar cuentan como no descifradas.
homework-terms = Cada persona tiene un intento, hasta el { $date }. Los resultados quedan en Inicio.
homework-until = El resto puede esperar hasta el { $date }.
homework-next = Siguiente ronda
homework-finished = { $count } de { $players } han terminado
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
prepare-change = Configuración
show-mute = Silenciar
show-unmute = Activar el sonido
show-hideCode = Ocultar el código de entrada
show-showCode = Mostrar el código de entrada
show-codeHidden = El código de entrada está oculto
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
talk-solved = ¡Descifrado!
talk-left =
    { $count ->
        [one] código posible
       *[other] códigos posibles
    }
talk-verdict = Como intento: { $verdict }
talk-slip-repeat =
    { $count ->
        [one] { $count } jugador repitió una fila.
       *[other] { $count } jugadores repitieron una fila.
    }
talk-slip-absent =
    { $count ->
        [one] { $count } jugador usó un color ya descartado.
       *[other] { $count } jugadores usaron un color ya descartado.
    }
talk-slip-absent-digits =
    { $count ->
        [one] { $count } jugador usó una cifra ya descartada.
       *[other] { $count } jugadores usaron una cifra ya descartada.
    }
talk-slip-colors =
    { $count ->
        [one] { $count } jugador mantuvo colores de más o de menos de una fila.
       *[other] { $count } jugadores mantuvieron colores de más o de menos de una fila.
    }
talk-slip-colors-digits =
    { $count ->
        [one] { $count } jugador mantuvo cifras de más o de menos de una fila.
       *[other] { $count } jugadores mantuvieron cifras de más o de menos de una fila.
    }
talk-slip-places =
    { $count ->
        [one] { $count } jugador dejó fichas de más o de menos en su sitio.
       *[other] { $count } jugadores dejaron fichas de más o de menos en su sitio.
    }
talk-slip-places-digits =
    { $count ->
        [one] { $count } jugador dejó cifras de más o de menos en su sitio.
       *[other] { $count } jugadores dejaron cifras de más o de menos en su sitio.
    }
list-real = Mostrar los nombres reales
list-real-hint = No mientras la sala pueda ver esta pantalla.
list-search = Buscar a un jugador
list-cut = Son los primeros { $count } de { $players }.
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
list-slips-hint = Un fallo es una fila que contradice las pistas anteriores del jugador.
list-rename = Cambiar el nombre
list-rename-label = Cambiar el nombre de { $name }
list-rename-name = Nombre nuevo
list-rename-hint = No podrá volver a cambiarlo.
list-rename-hidden = Es el nombre real, para tu lista. El apodo no cambia.
list-remove-label = Expulsar a { $name }
list-removed = Expulsados
list-removed-count =
    { $count ->
        [one] Se expulsó a { $count } jugador.
       *[other] Se expulsó a { $count } jugadores.
    }
list-restore = Readmitir
list-restore-label = Readmitir a { $name }
hosted-title = Organizadas
hosted-none = Aquí se guardan los resultados de las fiestas que organizas.
hosted-again = Repetir esta configuración
hosted-delete = Borrar los resultados de { $title }, { $date }
hosted-deleted =
    { $count ->
        [one] Se borraron los resultados de { $count } fiesta.
       *[other] Se borraron los resultados de { $count } fiestas.
    }
hosted-cut = De tantos, solo se guardan los { $count } mejores.

challenge-action = Retar a alguien
challenge-who = ¿De parte de quién?
challenge-offline = Un reto necesita conexión.
challenge-setting = Tendrás un enlace que enviar
challenge-results = Resultados

spread-name = Filas usadas
spread-solved = Fila { $row }: { $count }
spread-solved-mine = Fila { $row }: { $count }, contigo
spread-failed = Sin descifrar: { $count }
spread-failed-mine = Sin descifrar: { $count }, contigo

csv-rank = Puesto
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
csv-failed = La descarga no empezó. Recarga la página y vuelve a intentarlo.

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
records-play = Jugar ahora
records-erase = Borrar el récord de { $game }
records-setAside = Esta versión no pudo leer los récords anteriores, así que se apartaron.

## Replay

replay-solved =
    { $count ->
        [one] Descifrado en { $count } fila
       *[other] Descifrado en { $count } filas
    }
replay-unsolved =
    { $count ->
        [one] Sin descifrar tras { $count } fila
       *[other] Sin descifrar tras { $count } filas
    }
replay-unplayed = No se jugó ninguna fila
replay-back = Volver
replay-unseen = Este dispositivo nunca vio el código.
replay-showCode = Mostrar el código
replay-first = Al principio
replay-previous = Fila anterior
replay-next = Fila siguiente
replay-last = Al final
replay-start = Inicio
replay-empty = El tablero está vacío.
replay-row = { $row } de { $count }
replay-try = Prueba este código
replay-flawed = No se puede mostrar esta repetición
replay-flaw-malformed = El enlace no tiene la forma de una repetición: un tamaño como 6x12 y luego filas de cifras separadas por guiones.
replay-flaw-no_code = El enlace se corta antes del final del código. Pídelo de nuevo.
replay-flaw-unknown_option = El enlace tiene una opción desconocida, «{ $letter }». Las opciones son n, g, v, d, s, p y h.
replay-flaw-impossible_size = Ninguna partida tiene este tamaño. Hay de 3 a 6 fichas, de 2 a 9 colores y de 4 a 12 filas, y un código sin repetir necesita un color por ficha.
replay-flaw-code_color = El código tiene un color que no existe en esta partida.
replay-flaw-code_repeats = El código repite un color, aunque el enlace dice «sin repetir».
replay-flaw-cut_short = El enlace se corta en la fila { $row }. Pídelo de nuevo.
replay-flaw-wrong_length = La fila { $row } no tiene tantas fichas como el código.
replay-flaw-unknown_color = La fila { $row } tiene un color que no existe en esta partida.
replay-flaw-distinct_with_repeats = El enlace tiene la opción d sin la n, que es necesaria.
replay-flaw-repeated_in_guess = La fila { $row } tiene una repetición, aunque el enlace dice que ninguna jugada puede tenerla.
replay-flaw-ruled_out = La fila { $row } no encaja con las pistas anteriores, aunque el enlace dice «estricta».
replay-flaw-after_solution = La fila { $row } viene después de descifrar el código.
replay-flaw-too_many_rows = El enlace tiene demasiadas filas: el tablero no tiene fila { $row }.

trial-title = Prueba este código
trial-about = El mismo código que en la repetición. No cuenta para los récords ni entra en tu historial.
trial-compare = La repetición: { $outcome }
trial-replay = Volver
trial-back = Volver a la repetición
trial-again = Empezar de nuevo
trial-again-title = ¿Empezar de nuevo?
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
hints-clash = Este no puede ser el código. { $why }

review-board = Tablero de
review-empty = En este tablero no se jugó ninguna fila.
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
review-verdict-best = Óptima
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
share-unsolved =
    { $count ->
        [one] Sin descifrar tras { $count } fila
       *[other] Sin descifrar tras { $count } filas
    }
share-peeked = espiando
share-hinted = con ayudas

solver-working = Consultando al motor…
solver-offline-review = El análisis necesita conexión. Las valoraciones vienen del servidor.
solver-offline-hint = Las sugerencias necesitan conexión.
solver-busy = El motor está ocupado.
solver-failed = El motor no pudo responder.

## Rooms

invite-title = Invitar
invite-title-watch = Invitar a mirar
invite-purpose = Invita a alguien
invite-toPlay = Invitar a jugar
invite-toWatch = Invitar a mirar
invite-code = Código de sala
invite-how = Escanéalo, escríbelo o envía el enlace.
invite-link-play = Enlace para jugar
invite-link-watch = Enlace para mirar
invite-qr-play = Código QR del enlace para jugar
invite-qr-watch = Código QR del enlace para mirar
invite-copy = Copiar enlace
invite-copied = Enlace copiado.
invite-copyByHand = El enlace está seleccionado. Cópialo desde ahí.
invite-share = Compartir
invite-message-play = Juega conmigo a Pegbreak
invite-message-watch = Mira esta partida de Pegbreak

notice-seatFree = Estás mirando y hay un puesto libre.
notice-takeSeat = Ocuparlo
notice-resumed = Volviste a tu puesto como { $name }.
notice-joinAsOther = Entrar como rival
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
results-only_solver =
    { $count ->
        [one] { $name } ganó en { $count } fila
       *[other] { $name } ganó en { $count } filas
    }
results-draw = Empate
results-walkover = { $name } ganó por abandono

## Rules

setup-standard = Estándar
setup-type = Tipo
setup-pegCount = { $count } fichas
setup-level = Nivel
setup-pegs = Fichas
setup-pegs-digits = Cifras
setup-colors = Colores
setup-rows = Filas
setup-options = Opciones y pistas
setup-options-digits = Opciones
setup-strict-hint = Cada jugada debe encajar con todas las pistas anteriores. La que no encaja se devuelve y no gasta fila.
setup-repeats-hint = El código puede usar un color más de una vez.
setup-guessRepeats-hint = Una jugada puede usar un color más de una vez, aunque el código no lo haga.
setup-extra-hint = Añade un color más para elegir, y el código es más difícil.
setup-gap = Hueco
setup-gap-hint = El código puede tener casillas vacías. Deja una vacía para probarlo: da pistas como cualquier color.
setup-scoring = Tipo de pistas
setup-scoring-classic = Clásicas
summary-theyMake = Descifras primero
summary-listed = Pública

## Any screen

page-tooOld = Este navegador es demasiado antiguo para Pegbreak, que necesita Safari { $safari }, Chrome { $chrome }, Firefox { $firefox } o posterior.

## Settings

settings-language = Idioma
settings-language-system = Sistema
settings-language-machine = traducción automática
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

## How a game stands

menu-title = Menú y ajustes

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

preview-home = Crea un código, descifra un código. Juega en directo con quien quieras, sin registrarte.
preview-neutral = El juego de mesa de descifrar códigos, en directo en la web.
preview-daily-title = El código del día
preview-daily = Un código al día, el mismo para todo el mundo. ¿Podrás descifrarlo?
preview-puzzle-title = Un acertijo de descifrar códigos
preview-puzzle = Solo encaja un código. ¿Podrás encontrarlo?

preview-invited =
    { $game ->
        [solo] Te invitan a una partida en solitario
        [duel] Te invitan a un duelo
        [race] Te invitan a una carrera
        [daily] Te invitan al código del día
       *[other] Te invitan a una partida de descifrar códigos
    }
preview-invites =
    { $game ->
        [solo] { $name } te invita a una partida en solitario
        [duel] { $name } te invita a un duelo
        [race] { $name } te invita a una carrera
        [daily] { $name } te invita al código del día
       *[other] { $name } te invita a una partida de descifrar códigos
    }
preview-watch =
    { $game ->
        [solo] Mira una partida en solitario
        [duel] Mira un duelo
        [race] Mira una carrera
        [daily] Mira el código del día
       *[other] Mira una partida de descifrar códigos
    }
preview-watch-players =
    { $game ->
        [solo] Mira a { $names } jugar una partida en solitario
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
        [solo] { $name } ganó una partida en solitario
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

preview-party-invited = Te invitan a una fiesta de descifrar códigos
preview-party-watch = Mira una fiesta
preview-party-over = Esta fiesta ha terminado
preview-challenge-invited = Alguien te reta a descifrar un código
preview-challenge-watch = Mira este reto
preview-challenge-over = Este reto ha terminado
preview-challenge-named-invited = { $name } te reta a descifrar un código
preview-challenge-named-watch = Mira el reto de { $name }
preview-challenge-named-over = El reto de { $name } ha terminado
preview-titled = { $title } · { $offer }
preview-open-until = Se puede jugar hasta el { $day }.
preview-crowd-open = Todo el mundo descifra el mismo código.
preview-crowd-live = Sigue la clasificación en directo.
preview-crowd-locked = El anfitrión la ha cerrado.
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
