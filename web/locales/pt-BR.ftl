### Brazilian Portuguese, machine-translated. It says você, is warm and short, and gives no player a
### gender beyond the names of roles. The code is a "senha", as the board game is called in Brazil.
### Portuguese counts 0 as [one], so a [0] in the plural stands where 0 would read badly.
### The same thing always has the same word:
###
###   code: senha        ID: ID               key: chave            clue: pista
###   hint: dica         peg: pino            hole: casa            gap: vazio
###   row: linha         guess: palpite       shield: escudo        peek: espiar
###   maker: criador     breaker: decifrador  crack: decifrar       seat: vaga
###   room: sala         host: anfitrião      leader: líder         duel: duelo
###   race: corrida      party: gincana       challenge: desafio    club: clube
###   round: rodada      stage: fase          ladder: trilha        puzzle: enigma
###   streak: sequência  record: recorde      slip: deslize         notes: notas
###   pin: fixar         review: análise      replay: replay        solver: solucionador
###   game: partida      match: série         device: aparelho      computer: computador
###   Check: Testar      listed: pública      to link: vincular     Bulls and Cows: Touros e Vacas

language-name = Português (Brasil)
language-translator = machine

## The board

peg-0 = vazio
peg-1 = vermelho
peg-2 = azul
peg-3 = verde
peg-4 = amarelo
peg-5 = azul-claro
peg-6 = rosa
peg-7 = laranja
peg-8 = marrom
peg-9 = marfim

shape-1 = coração
shape-2 = quadrado
shape-3 = triângulo
shape-4 = estrela
shape-5 = gota
shape-6 = círculo
shape-7 = losango
shape-8 = cruz
shape-9 = lua

peg-none = sem pino
peg-hidden = pinos ocultos

legend-name = O que as pistas dizem
legend-clue =
    { $kind ->
        [exact] Um disco:
        [misplaced] Um losango:
       *[neither] Um traço:
    }
legend-exact = 1 no lugar
legend-exact-digits = touro: no lugar
legend-misplaced = 1 deslocado
legend-misplaced-digits = vaca: deslocada
legend-neither = 1 não aparece
legend-repeats = pode repetir
legend-noRepeats = sem repetir
legend-strict = rígida

board-name = Tabuleiro
board-menu = Menu e ajustes
board-colors = Cores
board-colors-digits = Dígitos
board-color = { $color } ({ $key })
board-rows = Linhas confirmadas
board-rowInPlay = Linha { $row }, em jogo
board-rowWaiting = Linha { $row }, aguardando pistas
board-rowLocked = Linha { $row }: { $pegs }. Aguardando pistas.
board-rowScored = Linha { $row }: { $pegs }. { $exact } no lugar certo, { $misplaced } no lugar errado.
board-rowScored-digits =
    Linha { $row }: { $pegs }. { $exact ->
        [0] { $exact } touros
        [one] { $exact } touro
       *[other] { $exact } touros
    }, { $misplaced ->
        [0] { $misplaced } vacas
        [one] { $misplaced } vaca
       *[other] { $misplaced } vacas
    }.
board-hole = Casa { $hole }: { $peg }
board-holePinned = Casa { $hole }: { $peg }, pino fixado
board-check = Testar
board-solved = Acertou!
board-pegMenu = Pino da casa { $hole }
board-remove = Tirar
board-move = Mover
board-pin = Fixar
mark-name =
    { $count ->
        [one] Recorde: { $count } linha
       *[other] Recorde: { $count } linhas
    }
mark-erase = Apagar

board-newCode = Sua nova senha
board-setCode = Definir
board-code = A senha: { $pegs }.
board-codeHidden = A senha está atrás do escudo.
board-codeUnset = A senha ainda não foi definida.
board-openShield = Abrir o escudo
board-closeShield = Fechar o escudo
board-uncover = Mostrar minha senha
board-cover = Cobrir minha senha
board-peeked = Espiou

tip-pickColor = Toque numa cor e numa casa
tip-pickColor-digits = Toque num dígito e numa casa
tip-pickHole = Agora toque na casa
tip-fillHoles = Escolha a cor desta casa
tip-fillHoles-digits = Escolha o dígito desta casa
tip-change = Toque numa cor para trocar
tip-change-digits = Toque num dígito para trocar
tip-moveTo = Toque na casa de destino
tip-check = Aperte Testar e veja as pistas
tip-setCode = Aperte Definir para escondê-la
tip-incomplete = Preencha todas as casas
tip-repeated = Use cada cor só uma vez
tip-repeated-digits = Use cada dígito só uma vez
tip-ruledOut = Esta não pode ser a senha. { $why }
tip-tapColors = Toque nas cores para preencher
tip-tapColors-digits = Toque nos dígitos para preencher
tip-pinned = Fixo em toda linha. Toque para soltar.
tip-noteCode = Um toque risca a cor; outro a dá como certa. Ou toque antes numa casa.
tip-noteCode-digits = Um toque risca o dígito; outro o dá como certo. Ou toque antes numa casa.
tip-noteHole = Casa { $hole }: um toque risca a cor; outro a dá como certa.
tip-noteHole-digits = Casa { $hole }: um toque risca o dígito; outro o dá como certo.

clash-places =
    { $count ->
        [0] A linha { $row } teve { $count } pinos no lugar certo. Se a senha fosse esta, teria { $would }.
        [one] A linha { $row } teve { $count } pino no lugar certo. Se a senha fosse esta, teria { $would }.
       *[other] A linha { $row } teve { $count } pinos no lugar certo. Se a senha fosse esta, teria { $would }.
    }
clash-places-digits =
    { $count ->
        [0] A linha { $row } teve { $count } touros. Se a senha fosse esta, teria { $would }.
        [one] A linha { $row } teve { $count } touro. Se a senha fosse esta, teria { $would }.
       *[other] A linha { $row } teve { $count } touros. Se a senha fosse esta, teria { $would }.
    }
clash-repeats = Este palpite repete uma cor, e a senha não pode repetir.
clash-colors =
    { $count ->
        [0] A linha { $row } acertou { $count } cores. Se a senha fosse esta, teria acertado { $would }.
        [one] A linha { $row } acertou { $count } cor. Se a senha fosse esta, teria acertado { $would }.
       *[other] A linha { $row } acertou { $count } cores. Se a senha fosse esta, teria acertado { $would }.
    }
clash-colors-digits =
    { $count ->
        [0] A linha { $row } acertou { $count } dígitos. Se a senha fosse esta, teria acertado { $would }.
        [one] A linha { $row } acertou { $count } dígito. Se a senha fosse esta, teria acertado { $would }.
       *[other] A linha { $row } acertou { $count } dígitos. Se a senha fosse esta, teria acertado { $would }.
    }

panel-title = Pistas da linha { $row }
panel-code = Sua senha
panel-codeCovered = Sua senha está coberta.
panel-row = O palpite
panel-exact = No lugar certo
panel-exact-digits = Touros: lugar certo
panel-misplaced = No lugar errado
panel-misplaced-digits = Vacas: lugar errado
panel-neither = Fora da senha
panel-help = Conte cada tipo ou deixe tudo em 0 para o jogo contar por você.
panel-confirm = Confirmar pistas

tool-notes = Notas
tool-unpin = Soltar
tool-unpin-name = Soltar todos os pinos fixados
tool-copy = Copiar
tool-copy-name = Copiar a última linha
tool-undo = Desfazer
tool-undo-name = Desfazer o último pino
tool-random = Sortear
tool-random-name = Sortear uma senha

note-out = { $name }, pino riscado
note-sure = { $name }, com certeza
note-none = { $name }, sem nota

## The daily code

daily-number = nº { $number }
daily-title = Senha do dia
daily-yesterday = Senha de ontem
daily-dated = Senha de { $day }
daily-streak =
    { $count ->
        [0] Sequência: { $count } dias
        [one] Sequência: { $count } dia
       *[other] Sequência: { $count } dias
    }

## Refusals

error-no_answer = O servidor não respondeu. Confira sua conexão e tente de novo.
error-malformed = O servidor não entendeu o pedido. Recarregue a página e tente de novo.
error-unknown_command = Este servidor não faz isso. Recarregue a página.
error-no_possible_code = Sem repetição, a senha precisa de pelo menos uma cor para cada pino.
error-distinct_with_repeats = Se o palpite não pode repetir cores, a senha também não pode.
error-wrong_length = Essa linha tem o número errado de pinos.
error-unknown_color = Uma dessas cores não está nesta partida.
error-repeated_color = Nesta partida, a senha não pode repetir cores.
error-repeated_in_guess = Nesta partida, o palpite não pode repetir cores.
error-ruled_out = Esse palpite não bate com as pistas até agora.
error-too_many_clues = Uma linha não pode ter mais pistas do que pinos.
error-not_a_player = Só quem está na partida pode fazer isso.
error-not_the_maker = Só quem cria a senha pode fazer isso.
error-not_the_breaker = Só quem decifra pode fazer isso.
error-other_game = Essa partida acabou, e outra já começou.
error-other_row = Essa linha não está mais em jogo.
error-code_not_set = A senha ainda não foi definida.
error-code_already_set = A senha já foi definida.
error-awaiting_clues = A última linha ainda aguarda as pistas.
error-no_clues_due = Essa linha já tem pistas.
error-game_finished = Esta partida acabou.
error-game_not_over = Esta partida ainda não acabou.
error-wrong_clues = Essas pistas não batem com sua senha. Conte de novo.

## Games that last, and finding a stranger

games-title = Suas partidas
games-all = Ver todas as { $count }
games-cut = Suas partidas abertas não cabem aqui. Termine ou deixe algumas para ver o resto.
games-fewer = Ver menos
games-party = Gincana
games-challenge = Desafio
games-host = Você organiza
games-players =
    { $count ->
        [0] { $count } jogadores
        [one] { $count } jogador
       *[other] { $count } jogadores
    }
games-state-yours = Sua vez
games-state-theirs = Vez do rival
games-state-waiting = A começar
games-state-open = Aberto
games-state-unseen = Ver resultado
games-state-rematch = Mais uma?
games-state-over = Terminou

## Help

help-title = Como jogar
help-learn = Aprenda em 2 minutos

## Home

home-tagline = Siga as pistas e decifre a senha de cores.
home-stage = Fase { $number } da trilha
door-alone = Solo
door-alone-text = 60 fases, enigmas, contra o computador
door-friend = Com alguém
door-friend-text = A dois, agora ou sem pressa
door-group = Em grupo
door-group-text = Família todo dia, gincana, turma
friend-here = Neste aparelho
friend-here-text = Passem de mão em mão
friend-here-score = Continuar em { $score }
home-ladder = A trilha
home-play = Jogar já
home-playText = Uma partida rápida, só você
home-continue = Continuar
home-continueText = { $size } · linha { $row }
home-daily-open = Uma nova todo dia
home-daily-solved = Decifrada hoje
home-daily-missed = Por hoje é só
home-daily-unfinished = Por terminar
home-daily-stillCounts = Ainda vale para a sequência
home-offline = Precisa de internet
home-club = Criar um clube
home-history = Histórico

join-label = Entrar numa partida
join-offline = Entrar requer internet
join-placeholder = ID ou link
join-action = Entrar
join-invalid = Um ID tem seis letras e números, ou oito se for de clube. Nenhum tem 0, O, 1, I ou L.

## Setting a room up, finding one and waiting in it

create-pace-live = Agora
create-pace-relaxed = Sem pressa

computer-name = Computador
computer-numbered = Computador { $number }
computer-free-text = O computador sai com os pontos dele, e quem tiver o link pode pegar a vaga.

strength-easy = Fácil
strength-medium = Médio
strength-expert = Mestre

waiting-status = Aguardando alguém
waiting-codeSet = Senha definida. Aguardando alguém
waiting-race-host =
    { $count ->
        [one] { $count } jogador até agora
       *[other] { $count } jogadores até agora
    }
waiting-race-guest = Aguardando { $name } iniciar a corrida

## Games on this device

cover-title = Passe o aparelho para { $name }
cover-setting = Hora de definir a senha. Não vale olhar, { $other }.
cover-guessing = A senha já está atrás do escudo.
cover-clues = A linha { $row } precisa de pistas, e a senha vai aparecer. Não vale olhar, { $other }.
cover-take = Sou { $name }
cover-auto = Usar pistas automáticas
local-title-shared = Dois jogadores

local-rules = Mudar regras
local-players = Nomes e pistas
local-restart-solo = Novo jogo
local-restart-solo-title = Desistir desta partida?
local-restart-solo-text = As linhas são apagadas, e o computador sorteia outra senha.
local-online-title = Começar uma partida online?
local-online-text = Esta fica no seu aparelho, para terminar depois.
local-restart-classic = Nova série
local-restart-classic-title = Encerrar esta série?
local-restart-classic-text = O tabuleiro é limpo, e o placar volta para 0 : 0.
local-noStorage = Este navegador não está salvando nada. Se recarregar, você perde a partida.
local-setAside-damaged = Uma partida salva estava danificada e foi posta de lado. Seus recordes estão a salvo.
local-setAside-newer = Uma partida salva por um Pegbreak mais novo foi posta de lado. Seus recordes estão a salvo.

## Records

records-beaten = Novo recorde: linha { $row }!
records-erased =
    { $count ->
        [0] { $count } recordes apagados.
        [one] Recorde apagado.
       *[other] { $count } recordes apagados.
    }

## Review

hints-title = Dicas
hints-ask = Usar dicas?
hints-askText = Você verá quantas senhas restam e se sua linha bate com as pistas, e poderá pedir um palpite. Esta partida não valerá recorde.
hints-accept = Ver dicas
hints-used = Com dicas: não vale recorde.
review-title = Análise

## Rooms

room-name = Sala { $id }
notice-help = Primeira vez?
invite-watchers = Chamar para assistir

free-label = Liberar a vaga de { $name }
free-title = Liberar a vaga de { $name }?
free-text = A pessoa pode ficar para assistir, e quem tiver o link pode pegar a vaga.
free-action = Liberar a vaga
preset-violet = Violeta
preset-bulls = Touros e Vacas
preset-nano3 = Nano3
preset-mini4 = Mini4
preset-super5 = Super5
preset-mega6 = Mega6
setup-custom = Sob medida

## Rules

setup-level-easy = Fácil
setup-level-normal = Normal
setup-level-hard = Difícil
setup-size = { $pegs } pinos, { $colors } cores, { $rows } linhas
setup-size-digits = { $pegs } dígitos diferentes, { $rows } linhas
setup-numbers = { $pegs } pinos, { $colors } cores
setup-numbers-digits = { $pegs } dígitos diferentes
setup-repeats = Cores repetidas
setup-gap = Com vazio
setup-strict = Regra rígida

mode-classic = Revezar
mode-solo = Um jogador
mode-duel = Duelo
mode-race = Corrida

summary-noRepeats = Senha sem repetição
summary-distinct = Sem repetição
summary-clock = { $count } min
summary-autoClues = Pistas automáticas
summary-manualClues = Pistas manuais
summary-noGap = Sem vazio
summary-notStrict = Sem regra rígida
summary-noClock = Sem relógio
summary-classicScoring = Pistas clássicas

## Any screen

notFound-title = Nada atrás deste escudo
notFound-text = Não há página neste endereço.

page-loading = Carregando…
about-title = Sobre e privacidade
page-failed = A página não carregou
page-failedText = Confira sua conexão e tente de novo.
page-offlineText = Isto precisa de internet. As partidas neste aparelho continuam sem ela.
page-retry = Tentar de novo

ui-close = Fechar
ui-dismiss = Dispensar
ui-cancel = Cancelar
ui-sentences = { $first }. { $second }
ui-fewer = { $label }: menos
ui-more = { $label }: mais

## Settings

settings-title = Ajustes
settings-language-failed = O idioma não carregou. Vai carregar quando a conexão voltar.

## How a game stands

match-title = Jogadores e placar
menu-home = Início

seat-the-maker = O criador
seat-the-breaker = O decifrador
contest-gone = Ex-participante
seat-default = Jogador { $number }
seat-bot = { $name } (robô)
seat-free =
    { $count ->
        [0] { $count } vagas livres
        [one] Vaga livre
       *[other] { $count } vagas livres
    }
seat-you = Você
seat-away = Ausente
seat-ready = A postos
seat-points =
    { $count ->
        [0] { $count } pontos
        [one] { $count } ponto
       *[other] { $count } pontos
    }
seat-spectators = { $count } assistindo
role-maker = Criador
role-breaker = Decifrador

status-setting-mine = Defina a senha
status-setting-theirs = { $name } está criando a senha
status-guessing-mine = Sua vez
status-guessing-theirs = { $name } está jogando
status-clues-mine = Dê as pistas da linha { $row }
status-clues-theirs = { $name } está dando pistas
status-tip-setting = Preencha as casas do alto
status-tip-clues = Compare com a sua senha
status-tip-next = Faça a linha { $row } de { $rows }
status-tip-last = Última linha. Capriche
status-row = Linha { $row } de { $rows }
status-game = Partida { $game }
status-away = { $name } se ausentou
status-setting-shared = { $name }, defina a senha
status-guessing-shared = { $name }, sua vez
status-clues-shared = { $name }, dê as pistas
status-tip-lookAway = Não olhe, { $name }

ending-solved-mine =
    { $count ->
        [one] Você decifrou em { $count } linha
       *[other] Você decifrou em { $count } linhas
    }
ending-solved-theirs =
    { $count ->
        [one] { $name } decifrou em { $count } linha
       *[other] { $name } decifrou em { $count } linhas
    }
ending-out_of_rows-mine = Suas linhas acabaram
ending-out_of_rows-theirs = { $name } ficou sem linhas
ending-out_of_time-mine = Seu tempo acabou
ending-out_of_time-theirs = { $name } ficou sem tempo
ending-resigned-mine = Você desistiu
ending-resigned-theirs = { $name } desistiu
ending-left-mine = Você saiu da partida
ending-left-theirs = { $name } saiu da partida
ending-absent-mine = Você demorou a voltar
ending-absent-theirs = { $name } demorou a voltar

points-mine =
    { $count ->
        [0] Você ganha { $count } pontos.
        [one] Você ganha { $count } ponto.
       *[other] Você ganha { $count } pontos.
    }
points-theirs =
    { $count ->
        [0] { $name } ganha { $count } pontos.
        [one] { $name } ganha { $count } ponto.
       *[other] { $name } ganha { $count } pontos.
    }
points-peeked = Senha espiada conta como não decifrada. { $points }

next-action = Próxima
next-waiting = Aguardando { $name }
next-ready = { $name } já quer jogar a próxima
next-invite = Convide alguém para a próxima
next-swap = Na próxima, os papéis se invertem
next-changed = O anfitrião mudou a próxima partida

peek-title = Espiar a senha?
peek-text = A partida continua, mas fica marcada como espiada e não vale recorde. Quem assiste também vê a senha.
peek-text-match = Todos verão que você espiou. A partida continua, mas a senha conta como não decifrada, e quem a criou ganha todos os pontos.
peek-action = Espiar
peek-noRecord = Você espiou, então não vale recorde.
peek-text-alone = A partida continua, mas fica marcada como espiada e não vale recorde.

resign-title = Desistir desta partida?
resign-text-solo = A partida acaba e a senha é revelada.
resign-text-daily = A senha é revelada, e não há segunda chance.
resign-text-duel = Você para aqui. Seu rival vence se decifrar sua senha.
resign-text-unset = Você não definiu uma senha, então seu rival vence o duelo.
resign-text-draw = Ninguém mais pode vencer, então a partida acaba empatada.
resign-text-last = Os outros já terminaram, então a partida acaba.
resign-text-race = Os outros seguem na corrida, e você pode assistir.
resign-text-breaker = A partida acaba, e quem criou a senha ganha todos os pontos.
resign-text-maker = A partida acaba, e você não ganha pontos por ela.
resign-action = Desistir
resign-text-party = Você não pontua nesta rodada, mas continua na gincana.

nickname =
    { $animal ->
        [Alpaca] Alpaca
        [Badger] Texugo
        [Bison] Bisão
        [Cheetah] Guepardo
        [Condor] Condor
        [Dolphin] Golfinho
        [Eagle] Águia
        [Falcon] Falcão
        [Flamingo] Flamingo
        [Gazelle] Arara
        [Gecko] Camaleão
        [Giraffe] Girafa
        [Hedgehog] Ouriço
        [Heron] Garça
        [Iguana] Iguana
        [Jaguar] Onça
        [Kangaroo] Canguru
        [Koala] Coala
        [Leopard] Leopardo
        [Lion] Leão
        [Lynx] Lince
        [Octopus] Polvo
        [Otter] Lontra
        [Owl] Coruja
        [Panda] Panda
        [Pelican] Pelicano
        [Penguin] Pinguim
        [Puffin] Sabiá
        [Squirrel] Esquilo
        [Tiger] Tigre
        [Toucan] Tucano
        [Zebra] Zebra
       *[other] { $animal }
    } { $color ->
        [Amber] Âmbar
        [Azure] Celeste
        [Bronze] Bronze
        [Cherry] Cereja
        [Cinnamon] Canela
        [Cobalt] Cobalto
        [Copper] Cobre
        [Coral] Coral
        [Crimson] Carmim
        [Emerald] Esmeralda
        [Garnet] Grená
        [Indigo] Índigo
        [Jade] Jade
        [Lavender] Lavanda
        [Lemon] Limão
        [Lilac] Lilás
        [Lime] Lima
        [Magenta] Magenta
        [Mango] Manga
        [Mint] Menta
        [Ochre] Ocre
        [Opal] Opala
        [Pearl] Pérola
        [Plum] Ameixa
        [Ruby] Rubi
        [Saffron] Açafrão
        [Sapphire] Safira
        [Scarlet] Escarlate
        [Silver] Prata
        [Topaz] Topázio
        [Turquoise] Turquesa
        [Vanilla] Baunilha
       *[other] { $color }
    }

## Refusals

error-proxy_in_the_way = Um proxy está bloqueando a conexão do jogo. Ele precisa repassar /socket.io/ ao servidor, com os cabeçalhos.
error-bad_token = O servidor não aceitou este navegador. Limpe os dados do site e tente de novo.
error-bad_room_id = O ID de uma sala tem seis letras e números.
error-name_too_long = Esse nome é longo demais.
error-no_such_seat = Essa vaga não existe nesta sala.
error-relaxed_with_clock = Uma partida sem pressa não tem relógio.
error-not_a_whole_game = Essas linhas não formam uma partida completa com essa senha.
error-bad_link_code = Uma chave de vínculo tem dez letras e números.
error-push_service_unknown = Este servidor não consegue enviar avisos a este navegador.
error-day_not_begun = Esse dia ainda não começou em lugar nenhum.
error-daily_played = Você já jogou a senha desse dia.
error-bad_club_id = O ID de um clube tem oito letras e números.
error-no_such_club = Esse clube não existe. Pode ter expirado.
error-no_such_member = Esse membro não está no clube.
error-no_such_result = Esse resultado não existe no clube.
error-club_full = Este clube está lotado.
error-club_locked = Um líder trancou este clube.
error-too_many_clubs = Você pode estar em até 20 clubes. Saia de um primeiro.
error-not_a_member = Só membros do clube podem fazer isso.
error-not_a_leader = Só líderes do clube podem fazer isso.
error-removed_from_club = Um líder removeu você deste clube.
error-removes_oneself = Você não pode se remover. Use “Sair do clube”.
error-leads_already = Você lidera este clube. Abra o link no novo aparelho do membro.
error-no_such_device = Esse aparelho não é um dos seus.
error-wrong_recovery_code = Essa chave de recuperação está errada ou foi trocada por outra.
error-too_many_devices = Seriam aparelhos demais. Remova um primeiro.
error-device_removed = Este aparelho foi removido dos seus aparelhos.
error-too_many_uploads = Sua rede enviou muitas partidas. As outras terão que esperar.
error-history_full = O servidor está sem espaço para mais partidas agora.
error-no_such_room = Essa sala não existe. Pode ter expirado.
error-place_removed = Quem administra este servidor a removeu.
removed-title = Esta partida foi removida
error-no_such_route = Não há nada neste endereço.
error-is_party = Esse ID é de uma gincana ou de um desafio, não de uma sala.
error-code_for_each_round = Defina uma senha para cada rodada.
error-host_knows_code = Se o anfitrião joga, não pode escolher as senhas.
error-no_such_board = Essa pessoa não tem tabuleiro nessa rodada.
error-code_hidden = Os tabuleiros da rodada ficam ocultos enquanto a senha estiver oculta.
error-host_stays = Não é possível remover o anfitrião.
error-no_such_player = Essa pessoa não está na gincana.
error-link_gone = Essa chave está errada, já foi usada ou expirou.
error-seats_taken = Não há mais vagas. Você pode assistir.
error-game_in_progress = Há uma partida em andamento. Você pode pegar uma vaga quando ela acabar.
error-too_many_players = Esse modo não tem vagas para todos aqui. Libere uma vaga primeiro.
error-too_many_spectators = Não cabem mais espectadores nesta sala. Tente mais tarde.
error-party_full = Esta gincana está lotada. Você pode assistir.
error-party_locked = O anfitrião trancou esta gincana. Você pode assistir.
error-party_over = Esta gincana acabou. Você pode ver os resultados.
error-link_busy = Outro aparelho já usou essa chave. Gere uma nova.
error-not_in_room = Você não está mais nesta sala. Recarregue a página.
error-not_the_host = Só o anfitrião pode fazer isso.
error-no_peeking = Não vale espiar em duelos e corridas.
error-not_in_daily = A senha do dia não pode ser alterada nem jogada de novo.
error-own_claim = Você não pode reivindicar contra si.
error-offer_gone = Esse link é inválido ou foi trocado por outro.
error-offer_used = Esse link já foi usado. Ele só funciona uma vez.
error-offer_expired = Esse link expirou. Gere outro onde você jogou.
error-already_seated = Este navegador já tem outra vaga na sala.
error-removed_from_party = O anfitrião removeu você. Ainda dá para assistir.
error-not_in_challenge = Um desafio só é jogado uma vez. Crie outro.
error-other_origin = Só as páginas deste servidor podem pedir isso.
error-claim_too_early = A pessoa voltou, então não há o que reivindicar.
error-link_alone = O outro aparelho não está conectado.
error-not_started = A partida ainda não começou.
error-already_started = Tarde demais: a partida já começou.
error-settings_locked = Os outros já esperaram bastante. Jogue primeiro com estes ajustes.
error-settings_changed = O anfitrião acabou de mudar a partida. Confira de novo antes.
error-starts_by_itself = A partida começa sozinha quando as vagas forem ocupadas.
error-too_few_players = Uma corrida precisa de pelo menos dois jogadores.
error-contradiction = Nenhuma senha bate com todas essas pistas.
error-too_many_commands = Foi rápido demais. Espere um pouco e tente de novo.
error-too_many_reactions = Quanta reação! Espere um pouco.
error-too_many_connections = Há conexões demais vindo da sua rede. Feche algumas abas.
error-too_many_new_rooms = Sua rede criou muitas salas. Tente de novo em um minuto.
error-too_many_links = Foram vinculados aparelhos demais na sua rede. Tente de novo em um minuto.
error-too_many_failed_joins = Muitos IDs errados. Espere um pouco.
error-solver_busy = O solucionador está ocupado. Tente daqui a pouco.
error-server_full = O servidor está lotado. Tente mais tarde.
error-store_unavailable = O servidor não consegue acessar as salas agora. Tente daqui a pouco.
error-room_damaged = A partida salva desta sala está danificada. Crie outra sala.
error-room_too_new = Esta sala foi salva por um Pegbreak mais novo. O servidor precisa ser atualizado.
error-server_error = Algo deu errado no servidor. Tente de novo.

## Setting a room up, finding one and waiting in it

create-mode-classic-hint = Um esconde a senha, o outro decifra. Depois, trocam.
create-mode-solo-hint = Uma pessoa decifra a senha do computador.
create-mode-duel-hint = Cada um esconde uma senha, e os dois decifram ao mesmo tempo. Vence quem usar menos linhas.
create-mode-race-hint = Até 8 pessoas decifram a mesma senha. Vence quem usar menos linhas.

configure-changed = O anfitrião mudou a partida: { $settings }
configure-codeCleared = Os ajustes mudaram, e sua senha foi apagada. Defina outra.
configure-askAgain = O anfitrião mudou a próxima partida. Aperte Próxima de novo para aceitar.
listing-watch = Assistir

## Parties and challenges

crowd-party-welcome = Entre na gincana
crowd-party-about =
    { $count ->
        [0] Todos decifram as mesmas { $count } senhas. Quanto menos linhas, mais pontos.
        [one] Todos decifram a mesma senha. Quanto menos linhas, mais pontos.
       *[other] Todos decifram as mesmas { $count } senhas. Quanto menos linhas, mais pontos.
    }

party-locked = Trancada: ninguém mais entra
party-full = Lotou, mas você pode assistir.
party-over = Esta partida acabou.

party-removed-title = Você está fora desta partida
party-removed = O anfitrião removeu você.

crowd-challenge-welcome =
    { $count ->
        [0] Consegue decifrar estas { $count } senhas?
        [one] Consegue decifrar esta senha?
       *[other] Consegue decifrar estas { $count } senhas?
    }
challenge-by = { $name } desafia você

crowd-challenge-about = Uma tentativa, no seu ritmo. Quanto menos linhas, mais pontos.
homework-closes = Aberto até { $date }.
party-hiddenNames = Só o anfitrião vê seu nome. Os outros veem um apelido.

## Rooms

room-refused = Não foi possível abrir a sala

noRoom-title = Sala não encontrada
noRoom-text = O ID pode estar errado, ou a sala expirou.
noRoom-create = Criar outra sala

welcome-title = Você tem um convite para jogar
welcome-named = { $name } convida você para jogar
welcome-moving = Continuar aqui como { $name }
terms-youMake = Você define a senha
terms-makes = { $name } define a senha

welcome-example = Cada palpite recebe pistas: um disco por pino no lugar certo e um losango por pino no lugar errado. Elas não dizem quais são os pinos.
welcome-play = Jogar
welcome-full = Não há mais vagas, mas você pode assistir.
welcome-underWay = Há uma partida em andamento. Você pode assistir e jogar a próxima.

link-connecting = Entrando na sala…
link-unreachable = Sem contato com o servidor. Ainda tentando…
link-lost = Reconectando…
transfer-arrived = Sua vaga agora está neste aparelho.

event-joined = { $name } entrou.
event-left = { $name } saiu.
event-freed = A vaga de { $name } foi liberada.
event-claimed = { $name } demorou a voltar e perdeu a vaga.

lost-freed = O anfitrião liberou sua vaga.
lost-claimed = Você demorou a voltar, e sua vaga foi liberada.
lost-moved = Sua vaga passou para outro aparelho.

## Settings

settings-language = Idioma
settings-language-machine = tradução automática
settings-name = Seu nome
settings-name-placeholder = Opcional
name-refused-offensive = Esse nome não é permitido aqui, então os outros veem o nome padrão.
name-refused-offensive_title = Esse título não é permitido aqui, então ficou de fora.
welcome-nickname = Aqui todos têm apelido, então não precisa de nome.
name-refused-reserved = Esse nome pode ser confundido com o de outra pessoa, então os outros veem o nome padrão.

## About. Each line of a text is a paragraph.

about-tracking = Sem conta, sem rastreamento
about-tracking-text =
    Sem anúncios, sem medição de acessos, nada de outros sites. Não pedimos e-mail, e o nome é opcional.
    Seu navegador guarda seus ajustes, suas partidas e uma chave aleatória que representa você. Um cookie guarda uma cópia da chave por 400 dias.
    O endereço da sua rede é usado para limitar abusos e não é armazenado.
about-seen = Quem vê o quê
about-seen-text =
    Quem tem o link ou o ID de uma sala ou gincana vê os nomes e as partidas dela. Os buscadores são instruídos a não entrar. O link de um replay não tem nomes.
    Desconhecidos, em salas públicas ou na busca por um rival, veem só apelidos.
    Os membros de um clube veem seu nome, seus tabuleiros do dia e seus pontos em gincanas; os líderes, também seus deslizes. Quem é de fora vê o título e o tamanho do clube.
    Outros jogadores não veem seu histórico. Quem administra este servidor pode ver tudo o que ele guarda.
about-kept = O que o servidor guarda
about-kept-text =
    Nomes e jogadas de uma sala: 7 dias após a última mudança, ou 30 numa partida sem pressa. Um dia, se a sala era para jogar agora e nenhuma partida começou.
    Nomes e jogadas de uma gincana: 7 dias após a última mudança. De um desafio: até 30 dias enquanto aberto, e pelo menos 7 depois. Os resultados finais, com nomes, ficam no histórico do anfitrião.
    Num clube: seu nome, reações e tabuleiros do dia por 400 dias, e pontos e deslizes por três anos. Se você sair, ficam ocultos até você voltar. Um clube acaba 400 dias após o último resultado.
    Suas últimas 10.000 partidas, com os nomes dos rivais e o fuso horário de cada senha do dia, e seu nome, ajustes e progresso: 400 dias após sua última visita. Contagens diárias sem nomes: 30 dias.
    Se você vincular aparelhos ou criar uma chave de recuperação: o tipo e a última visita de cada navegador, por 460 dias. Das chaves, só se guarda um resumo criptográfico.
    Se você ativar os avisos: o endereço do seu navegador para recebê-los, o idioma e o fuso horário, 60 dias após sua última visita. Eles passam criptografados pelo serviço do fabricante do navegador.
about-forget = Como apagar seus dados
about-forget-text =
    “Esquecer de mim” exclui seu histórico, avisos e resultados em clubes, e tira seu nome de salas e gincanas. Em “Seus aparelhos”, você também pode manter as partidas de um aparelho fora do servidor.
    Seus rivais e anfitriões ficam com as partidas deles, com o nome que viram.
about-contact = Com quem falar
about-contact-text = Para denunciar uma sala ou gincana, envie o link a quem administra este servidor.
about-contact-none = Nenhum endereço foi informado. Pergunte a quem convidou você.

## Alerts

alerts-offer-move = Avisar quando for sua vez?
alerts-offer-waiting = Avisar quando alguém entrar?
alerts-offer-challenge = Avisar quando alguém terminar?
alerts-offer-daily = Avisar a cada senha nova?
alerts-offer-clubs = Avisar à noite se outros jogaram e você não?
alerts-accept = Me avise
alerts-accepted = Avisos ativados. Para desativar, vá em Ajustes.
alerts-failed = Não foi possível ativar os avisos. Tente de novo.
alerts-cannot-insecure = Os avisos precisam de um site com https.
alerts-cannot-install = Para ter avisos, toque em Compartilhar, depois em Adicionar à Tela de Início, e jogue por lá.
alerts-cannot-unsupported = Este navegador ou janela anônima não tem avisos.
alerts-cannot-blocked = Os avisos estão bloqueados nas permissões deste site.
alerts-switch = Avisos de partidas
alerts-switch-hint = Sua vez, uma chegada ou um resultado enquanto você está fora.
alerts-switch-daily = Aviso da senha do dia, de manhã
alerts-switch-clubs = Aviso dos clubes, à noite

## Clubs

club-yours = Seus clubes
club-members =
    { $count ->
        [one] { $count } membro
       *[other] { $count } membros
    }
club-untitled = Um clube
club-move-gone = Esse link privado já foi usado ou expirou. Peça outro a um líder.
club-alone = Só você, por enquanto
club-played =
    { $played ->
        [0] { $played } de { $members } jogaram
        [one] { $played } de { $members } jogou
       *[other] { $played } de { $members } jogaram
    }
club-missing = Clube não encontrado
club-missing-text = Confira o link ou o ID. Um clube acaba após 400 dias sem partidas.
club-about = Decifre a senha do dia e compare.
club-seen = Os membros veem seu nome, seus tabuleiros do dia e seus pontos em gincanas; os líderes, também seus deslizes. Suas outras partidas ficam privadas.
club-start-untitled = Dê um título ao clube.
club-title-placeholder = Família, Matemática 7º B…
club-join = Entrar no clube
club-move = Você é { $name }?
club-move-text = Essa participação e os resultados dela vêm do aparelho antigo para cá. Se você já tem resultados neste clube, eles se juntam.
club-move-action = Continuar como { $name }
club-addName = Pôr um nome
club-invite-first = Agora convide o pessoal
club-invite-code = ID do clube
club-invite-link = Link do clube
club-invite-message = Entre no clube { $title } no Pegbreak
club-invite-hint = Quem tiver este link pode entrar, até o clube ser trancado.
club-invite-locked = O clube está trancado.
club-today = Hoje
club-yesterday = Ontem
step-earlier =
    { $unit ->
        [day] Dia anterior
        [week] Semana anterior
       *[month] Mês anterior
    }
step-later =
    { $unit ->
        [day] Dia seguinte
        [week] Semana seguinte
       *[month] Mês seguinte
    }
club-practise = Jogar para treinar
club-awaited = Falta jogar: { $names }
club-others =
    { $count ->
        [one] mais { $count } pessoa
       *[other] mais { $count } pessoas
    }
club-boardsLater = Os tabuleiros abrem quando você terminar.
club-spoiler = Este tabuleiro entrega a senha.
club-spoiler-show = Ver mesmo assim
club-reaction = { $reaction }: { $count }
club-over = Período
club-unit-week = Semana
club-unit-month = Mês
club-unit-all = Geral
club-current-week = Esta semana
club-current-month = Este mês
club-since = Desde { $day }
club-winner-last =
    { $count ->
        [one] Venceu na semana passada
       *[other] Venceram na semana passada
    }
club-winner-then =
    { $count ->
        [one] Venceu
       *[other] Venceram
    }
club-ahead-last = Na frente na semana passada. Ainda dá para jogar a senha de domingo
club-ahead-then = Na frente. Ainda dá para jogar a última senha
club-column-mean = Média
club-column-sum = Total
club-column-played = Jogou
club-column-slips = Deslizes
club-scoring = Os pontos são as linhas que sobram, mais um.
club-hidden = Só os líderes veem a tabela inteira.
club-shareWeek = Enviar a semana
club-parties = Gincanas e desafios
club-startParty = Criar gincana
club-setHomework = Passar tarefa
club-party-lobby = Vai começar
club-party-on = Em andamento
club-party-closes = Até { $day }
club-party-open = Abrir
club-party-for = Para { $title }. Os membros entram com um toque, e o clube guarda os resultados.
club-manage = Membros e ajustes
club-lock = Trancar o clube
club-lock-hint = Ninguém entra, e só os líderes mudam nomes.
club-hide = Ocultar a tabela
club-hide-hint = Os membros veem só os próprios resultados.
club-name = Seu nome neste clube
club-name-fixed = Só um líder pode mudá-lo.
club-leave = Sair do clube
club-leave-text = Seus resultados ficam ocultos até você voltar.
club-leave-locked = Seus resultados ficam ocultos. Não dá para voltar enquanto ele estiver trancado.
club-leave-leader = O membro mais antigo será o líder.
club-find-none = Ninguém tem esse nome.
club-leader = Líder
club-joined = Entrou em { $day }
club-lead = Tornar líder
club-lead-text = { $name } poderá ler o relatório e remover qualquer pessoa, como você.
club-remove = Remover do clube
club-handOver = Passar para outro aparelho
club-handOver-text = { $name } abre isto no novo aparelho e mantém todos os resultados.
club-handOver-hint = Só para essa pessoa. Funciona uma vez, em até uma semana, e substitui o link anterior dela.
club-report = Relatório
club-report-title = Relatório: { $title }
club-report-from = De
club-report-to = Até
club-report-unsound = Escolha duas datas, a mais antiga primeiro.
club-report-empty = Ninguém jogou nessas datas.
club-report-hint = Pontos e, em amarelo, deslizes: linhas que as pistas anteriores já descartavam.
club-csv-points = { $title } { $day }: pontos
club-csv-slips = { $title } { $day }: deslizes

## Duels and races

contest-setFor = Defina uma senha para { $name }
contest-setting = Definindo as senhas
contest-guessing = Decifre a senha
contest-toBeat = { $tip } · a bater: linha { $rows }
contest-ahead = { $name } está na frente
contest-best = Melhor linha: { $count } de { $pegs } no lugar
contest-watching =
    { $count ->
        [1] { $name } ainda está jogando
       *[other] { $count } pessoas estão jogando
    }
contest-waiting =
    { $count ->
        [1] Aguardando { $name }
       *[other] Aguardando { $count } pessoas
    }
contest-winner = Venceu
contest-otherBoard = O outro tabuleiro
contest-boardOf = Tabuleiro de { $name }
contest-standings = Classificação
contest-pick = Escolha alguém para ver o tabuleiro.
contest-pegsHidden = Os pinos ficam ocultos até o fim da corrida.
contest-others = Novidades dos outros tabuleiros
contest-news = { $name }. { $news }
contest-decided = Não dá mais para alcançar { $name }. Termine por diversão ou pare.
contest-deserted = { $name } saiu. Decifre a senha para vencer ou pare aqui.
contest-stop = Parar
contest-sittingOut = Você estava ausente quando a partida começou. Você joga a próxima.
contest-nextOne = Joga a próxima

progress-setting = Definindo a senha
progress-solved =
    { $count ->
        [one] Decifrou em { $count } linha
       *[other] Decifrou em { $count } linhas
    }
progress-out_of_rows = Sem linhas
progress-out_of_time = Tempo esgotado
progress-resigned = Desistiu
progress-left = Saiu
progress-absent = Demorou a voltar
progress-unopposed = Rival abandonou

winner-mine = Você venceu
winner-theirs = { $name } venceu
winner-draw = Deu empate

why-fewest_rows = Menos linhas: { $count } contra { $other }
why-least_time = Empate em linhas, mas em menos tempo: { $time } contra { $other }
why-only_solver =
    { $count ->
        [one] Única pessoa a decifrar, em { $count } linha
       *[other] Única pessoa a decifrar, em { $count } linhas
    }
why-level_rows = Empate em linhas
why-level_rows_and_time = Empate em linhas e em tempo
why-nobody_solved = Ninguém decifrou a senha
why-solvers_left = Dos que ficaram, ninguém decifrou a senha
why-walkover = A outra pessoa desistiu antes de definir a senha
why-only_stayer =
    { $count ->
        [one] Decifrou em { $count } linha. Os outros que decifraram saíram
       *[other] Decifrou em { $count } linhas. Os outros que decifraram saíram
    }

clock-name = Tempo restante
clock-unknown = Aguardando a resposta do servidor
clock-low = O tempo está acabando.

## The daily code

daily-about = Uma senha para todos, uma tentativa por dia. Sem espiar e sem dicas.
daily-offline = Esta senha abre quando você estiver online.
daily-noStreak = Decifre a senha do dia e comece uma sequência.
daily-next = Próxima senha: { $time }
daily-concealed = Os pinos ficam ocultos até este dia acabar no mundo todo.
daily-ready = Tem senha nova
daily-play = Jogar
daily-playToday = Jogar a senha de hoje
daily-nextOn = Próxima senha: { $day }
daily-unfinished =
    { $when ->
        [yesterday] Falta terminar a senha de ontem.
       *[earlier] Falta terminar a senha de { $day }.
    }
daily-stillCounts =
    { $when ->
        [yesterday] A senha de ontem ainda vale para sua sequência.
       *[earlier] A senha de { $day } ainda vale para sua sequência.
    }
daily-archive = Senhas antigas
daily-archiveText = Uma partida por senha. Vale para a sua sequência se você terminar antes de o dia dela acabar no mundo todo.
daily-late = Dias passados não valem para a sequência.
daily-resign = Sua sequência acaba, sem segunda chance.
daily-notYet = Ela abre quando for { $day } onde você está.
daily-wasSolved = Você já decifrou esta senha.
daily-wasFailed = Você já usou sua tentativa.
daily-compare =
    { $count ->
        [0] Linhas usadas por { $count } jogadores
        [one] Você foi a primeira pessoa a terminar
       *[other] Linhas usadas por { $count } jogadores
    }

## Exported files

file-text = O arquivo guarda suas partidas, progresso e ajustes, mas não as vagas. Importar só acrescenta.
file-export = Exportar
file-import = Importar
file-added =
    { $count ->
        [0] Importado.
        [one] Importado, com { $count } partida nova.
       *[other] Importado, com { $count } partidas novas.
    }
file-added-nothing = Nada de novo nesse arquivo.
file-unchanged = Nada foi alterado.
file-problem-other = Esse arquivo não foi exportado do Pegbreak
file-problem-broken = Esse arquivo está incompleto ou foi editado
file-problem-newer = Esse arquivo é de uma versão mais nova, então recarregue a página
file-problem-game = A partida { $number } desse arquivo está danificada
file-problem-record = O recorde { $number } desse arquivo está danificado
file-problem-large = Esse arquivo é grande demais: o limite é { $most } MB
file-problem-storage = O armazenamento deste navegador está cheio ou bloqueado

## Games that last, and finding a stranger

meanwhile-text = Enquanto você estava fora: { $news }.
meanwhile-joined = { $name } entrou
meanwhile-left = Abriu uma vaga
meanwhile-code = { $name } definiu uma senha
meanwhile-rows =
    { $count ->
        [one] { $name } jogou { $count } linha
       *[other] { $name } jogou { $count } linhas
    }

nextUp-text = Também é sua vez: { $name }
nextUp-several = Também é sua vez: { $name } e mais { $count }
nextUp-action = Ir para lá

pairing-looking = Procurando alguém
pairing-about = Um duelo com a próxima pessoa que pedir. Cada um esconde uma senha e tem cinco minutos para decifrar a do outro. Os dois ganham um apelido.
pairing-nobody = Ninguém mais está procurando agora. Você pode esperar ou enfrentar o computador.
pairing-meanwhile = Jogar enquanto espera
pairing-computer = Contra o computador
pairing-stop = Parar a busca
pairing-found = { $name } chegou para jogar
pairing-found-text = Você tem menos de um minuto para definir sua senha. A partida deste aparelho está salva.
pairing-go = Ir para o duelo
pairing-decline = Sair do duelo
pairing-noCode = { $name } não definiu uma senha.
pairing-missed = Alguém chegou e esperou, mas você não veio.
pairing-left = Seu rival foi embora.
pairing-over = Outro rival?
pairing-again = Buscar outra pessoa

## Help

help-goal = O criador esconde uma senha atrás do escudo. O decifrador tenta decifrá-la linha a linha, e cada linha rende pistas.
help-goal-digits = A senha é uma linha de dígitos diferentes, de 0 a 9, e cada palpite também. Cada palpite rende touros e vacas.
help-strict = A regra rígida: todo palpite deve bater com todas as pistas até ali. Se o seu não bater, você vê qual linha o descarta e tenta de novo sem perder nada.
help-classicClues = Clássico
help-exact-classic = Cada disco preto: um pino da cor certa no lugar certo
help-exact-classic-digits = Cada disco preto é um touro: um dígito certo no lugar certo
help-misplaced-classic = Cada losango branco: um pino da cor certa no lugar errado
help-misplaced-classic-digits = Cada losango branco é uma vaca: um dígito certo no lugar errado
help-neither-classic = Sem pistas: nenhuma cor da linha está na senha
help-neither-classic-digits = Sem pistas: nenhum dígito da linha está na senha
help-exact-per_peg = Cada disco violeta: um pino da cor certa no lugar certo
help-misplaced-per_peg = Cada losango preto: um pino da cor certa no lugar errado
help-neither-per_peg = Cada traço branco: um pino de uma cor que não está na senha
help-repeats-classic = Cada pino da senha vale para, no máximo, um pino do palpite.
help-repeats-per_peg = Todo pino do palpite cuja cor está na senha rende uma pista.
help-codeIs = A senha é { $pegs }
help-guessIs = O palpite é { $pegs }
help-example-plain-classic = O 1 está no lugar, e o 3 fica em outra casa.
help-example-plain-per_peg = O 1 está no lugar, o 3 fica em outra casa, e o 5 e o 6 não estão na senha.
help-example-repeated-classic = A senha tem um 1 e um 2, então o 1 e o 2 que sobram não rendem nada.
help-example-repeated-per_peg = Um 1 está no lugar. Os outros três pinos têm cores da senha, então cada um rende uma pista preta.
help-example-bull = O 1 é um touro, e o 3 é uma vaca.
help-example-cows = O 4, o 2 e o 1 são vacas, e o 0 não está na senha.
help-order = As pistas dizem quantos pinos, nunca quais. A graça é descobrir.
help-controls = Toque nas cores para preencher a linha e aperte Testar. No teclado, digite os números e aperte Enter.
help-controls-digits = Toque nos dígitos ou use o teclado para preencher a linha. Depois, aperte Testar ou Enter.
help-controls-sticky = Toque numa cor, depois em cada casa onde ela vai, e aperte Testar. No teclado, digite os números e aperte Enter.
help-controls-sticky-digits = Toque num dígito e na casa dele, ou use o teclado. Depois, aperte Testar ou Enter.
help-points = A dois, o criador ganha um ponto por linha usada, ou todas as linhas mais um se a senha resistir. Depois, os papéis se invertem.
help-done = Entendi

gesture-drag-name = Arrastar
gesture-drag = Arraste qualquer pino para a linha. Para o lado, ele troca de casa; para fora, sai.
gesture-hold-name = Segurar
gesture-hold = Tem certeza de um pino? Segure-o para fixá-lo nas próximas linhas. Um toque o solta.
gesture-tap-name = Tocar
gesture-tap = Toque num pino para trocar, tirar, mover ou fixar.
gesture-tap-sticky = O pino fica na mão até você tocar nele de novo, e substitui os que você tocar. De mão vazia, toque num pino para tirar, mover ou fixar.
gesture-keys = Mostra todas as teclas durante a partida.
gesture-notes = Marque o que está descartado ou certo, na senha toda ou numa casa. Só você vê.

keys-title = Teclado
keys-place = Pôr um pino e avançar
keys-gap = Pôr o vazio
keys-move = Escolher uma casa
keys-remove-key = Backspace
keys-remove = Tirar um pino
keys-confirm-key = Enter
keys-confirm = Confirmar a linha ou a senha
keys-pin = Fixar ou soltar um pino
keys-menu-key = Espaço
keys-menu = Escolher um pino para tirar, mover ou fixar, ou encaixar o pino movido
keys-cancel-key = Esc
keys-cancel = Largar o que está na mão
keys-copy = Copiar a última linha ou sortear uma senha
keys-notes = Abrir ou fechar as notas: as setas escolhem a casa, os números marcam

## History

history-games = Partidas
history-statistics = Estatísticas
history-none = Nenhuma partida ainda
history-noneText = As partidas terminadas ficam aqui, para rever e enviar.
history-gone = Essa partida não está neste aparelho.
history-kind = Tipo de partida
history-anyKind = Todos os tipos
history-anyRules = Todas as regras
history-kind-alone = Solo
history-kind-shared = Mesmo aparelho
history-kind-room = Sala
history-count =
    { $count ->
        [0] { $count } partidas
        [one] { $count } partida
       *[other] { $count } partidas
    }
history-more = Ver mais
history-late = jogada depois
history-ladder = Trilha, fase { $number }
history-against = Contra { $name }
history-pair = { $player } e { $opponent }
history-computer = Computador ({ $strength })
history-outcome-won = Vitória
history-outcome-lost = Derrota
history-outcome-draw = Empate
history-ending-out_of_rows = Sem linhas
history-ending-out_of_time = Tempo esgotado
history-ending-unseen = Acabou na sua ausência
history-ending-resigned = Você desistiu
history-ending-left = Você saiu
history-ending-absent = Você demorou a voltar
history-ending-other = A outra pessoa parou
history-ending-fell =
    { $count ->
        [one] Sua senha caiu em { $count } linha
       *[other] Sua senha caiu em { $count } linhas
    }
history-ending-held = Sua senha resistiu
history-reason-least_time = Decidida no tempo
history-reason-walkover = Por W.O.
history-reason-solvers_left = Os outros que decifraram já tinham saído
history-deleteOne = Excluir a partida de { $date }
history-deleteThese = Excluir estas
history-delete-title =
    { $count ->
        [one] Excluir { $count } partida?
       *[other] Excluir { $count } partidas?
    }
history-delete-text = Elas somem de todos os seus aparelhos e das estatísticas. Os recordes e a sequência ficam.
history-deleted =
    { $count ->
        [0] { $count } partidas excluídas.
        [one] Partida excluída.
       *[other] { $count } partidas excluídas.
    }
history-notKept = O armazenamento está cheio ou bloqueado, e seu histórico não está sendo salvo.

keeping-told = Suas partidas ficam guardadas neste servidor. Veja “Seus aparelhos”.
keeping-unknown = Suas partidas ficam aqui e no servidor.
keeping-kept = Todas as suas partidas estão aqui e no servidor.
keeping-partly = Algumas partidas estão só neste navegador. Limpar os dados dele as apaga.
keeping-here =
    { $count ->
        [0] Por enquanto, suas últimas mudanças podem estar só neste aparelho.
        [one] Por enquanto, { $count } partida está só neste aparelho.
       *[other] Por enquanto, { $count } partidas estão só neste aparelho.
    }
keeping-refused-history_full = O servidor está cheio
keeping-refused-too_many_uploads = Sua rede enviou dados demais ao servidor
keeping-refused-other = O servidor não aceitou tudo
keeping-deviceOnly = Manter aqui as partidas deste aparelho
keeping-deviceOnly-hint = Novos enigmas e partidas offline ficam fora do servidor. Ele ainda guarda as partidas jogadas nele.
keeping-earlier-title = Guardar também suas partidas antigas no servidor?
keeping-earlier-text = Assim elas não dependem deste navegador, nem seus recordes e sua sequência.
keeping-earlier-yes = Sim
keeping-earlier-no = Não, só aqui

stats-breaking = Decifrando senhas
stats-mean = Sua média
stats-solver = Média do solucionador
stats-trend =
    { $count ->
        [0] Evolução: média de linhas a cada { $count } partidas
        [one] Evolução: linhas em cada partida
       *[other] Evolução: média de linhas a cada { $count } partidas
    }
stats-helped = Com espiada ou dicas, contadas só como partidas: { $count }
stats-streak = Sequência atual
stats-bestStreak = Maior sequência
code-solved = Decifrada
code-failed = Não decifrada
code-open = Não jogada
code-late = Decifrada depois
stats-opponents = Rivais
stats-opponentsText = Seu placar vem primeiro. Duelos e corridas dão vitórias; revezar dá pontos.
stats-met =
    { $count ->
        [one] { $count } partida, em { $date }
       *[other] { $count } partidas, a última em { $date }
    }
stats-score = { $ours } : { $theirs }
stats-wins = vitórias
stats-points = pontos

## The guided game and puzzles

learn-title = Aprenda a jogar
learn-step = Passo { $step } de { $steps }
learn-skip = Pular
learn-ladder = Seguir a trilha
learn-play = Jogar pra valer
learn-answers = Respostas
learn-place-title = Dê um palpite
learn-place = Há uma senha de quatro pinos atrás do escudo. Toque nestas cores, em ordem, e em Testar.
learn-place-sticky = Há uma senha de quatro pinos atrás do escudo. Monte esta linha: toque numa cor e em cada casa onde ela vai. Depois, em Testar.
learn-none-title = Leia as pistas
learn-none = Não veio pista, então nenhuma dessas cores está na senha. Agora tente esta linha.
learn-black-title = Uma pista preta
learn-black = Uma pista preta quer dizer um pino da cor certa no lugar certo. Qual pino rendeu essa pista?
learn-position-title = Quantos, não quais
learn-position = Isso, e você teve que deduzir: as pistas dizem quantos pinos, nunca quais. Agora mova o pino { $red }.
learn-white-title = Uma pista branca
learn-white = Uma pista branca quer dizer um pino da cor certa no lugar errado. As cores podem se repetir, então tente três iguais.
learn-repeats-title = Cores podem se repetir
learn-repeats = O pino { $red }, usado três vezes, rendeu duas pistas. Quantos pinos assim há na senha?
learn-notes-title = Faça notas
learn-notes = Isso: cada pino da senha dá no máximo uma pista. Agora ative Notas e toque nas quatro cores da linha 1 para riscá-las.
learn-alone-title = Agora é com você
learn-alone = Desative Notas para pôr pinos. Só uma senha bate com as quatro linhas: descubra qual e teste.
learn-done = O jogo é só isso. Numa partida de verdade, a senha é sorteada e os palpites são todos seus.
learn-wrongPeg = A casa { $hole } pede { $wanted }, não { $got }. Toque nesse pino e depois na cor certa.
learn-wrongPeg-sticky = A casa { $hole } pede { $wanted }, não { $got }. Com o pino { $wanted } na mão, toque nessa casa.
learn-answer-wrong = A linha 1 descartou o pino { $peg }, então ele não rendeu nada. Qual cor é nova na linha 2?
learn-answer-fewer = Um pino da senha dá no máximo uma pista, e esta linha tem duas. Tente de novo.
learn-answer-more = Aí os três teriam rendido uma pista, preta ou branca. Tente de novo.
learn-notes-crossed = A linha 1 não tem o pino { $peg }, então ele pode estar na senha. Toque de novo para mudar a nota.
learn-notes-sure = Isso dá o pino { $peg } como certo, mas a linha 1 o descartou. Toque mais duas vezes.

puzzle-name = Enigmas
puzzle-level-easy = Fácil
puzzle-level-medium = Médio
puzzle-level-hard = Difícil
puzzle-title-easy = Enigma fácil { $number }
puzzle-title-medium = Enigma médio { $number }
puzzle-title-hard = Enigma difícil { $number }
puzzle-position = Enigma de uma partida
puzzle-count-solved = resolvidos
puzzle-count-clean = perfeitos
puzzle-cleanIs = Uma solução perfeita não tem dica nem resposta errada.
puzzle-task = Ache a única senha possível
puzzle-hinted = Com dicas
puzzle-intro = Só uma senha daria todas estas pistas. Monte-a na linha livre e teste. As notas ajudam.
puzzle-solved-clean = Solução perfeita: sem dica e sem resposta errada.
puzzle-solved-hinted = Resolvido com dicas. Tente o próximo sem elas, para uma solução perfeita.
puzzle-solved-missed = Resolvido depois de um erro. Acerte de primeira para uma solução perfeita.
puzzle-hint = Dica
puzzle-next = Próximo enigma
puzzle-levels = Mais enigmas
puzzle-offer = Tente um enigma
puzzle-share = Pegbreak · { $title }. Só uma senha é possível: consegue achar?
puzzle-none = Enigma não encontrado
puzzle-flaw-level = Esse nível não existe. Os níveis são fácil, médio e difícil.
puzzle-flaw-number = Esse não é o número de um enigma. Eles são inteiros a partir de 1, com até 15 dígitos.
puzzle-flaw-position = Mais de uma senha bate com as linhas desta partida, então elas não formam um enigma.

hint-earlier = Dica anterior
hint-later = Próxima dica
hint-number = { $number }/{ $count }
hint-inHole = { $peg } na casa { $hole }
hint-row-colors =
    { $count ->
        [0] A linha { $row } não tem pino de cor certa.
        [one] A linha { $row } tem { $count } pino de cor certa.
       *[other] A linha { $row } tem { $count } pinos de cor certa.
    }
hint-row-colors-digits =
    { $count ->
        [0] A linha { $row } não tem dígito certo.
        [one] A linha { $row } tem { $count } dígito certo.
       *[other] A linha { $row } tem { $count } dígitos certos.
    }
hint-row-places =
    { $count ->
        [0] A linha { $row } não tem pino no lugar certo.
        [one] A linha { $row } tem { $count } pino no lugar certo.
       *[other] A linha { $row } tem { $count } pinos no lugar certo.
    }
hint-row-places-digits =
    { $count ->
        [0] A linha { $row } não tem touro.
        [one] A linha { $row } tem { $count } touro.
       *[other] A linha { $row } tem { $count } touros.
    }
hint-row-both = A linha { $row } tem { $count } no lugar e { $misplaced } fora do lugar.
hint-rows = Compare as linhas { $numbers }.
hint-so =
    { $kind ->
        [absent] Então a senha não tem { $list }.
        [notAt] Então a senha não pode ter { $list }.
        [present] Então a senha tem { $list }.
       *[at] Então a senha tem { $list }.
    }
hint-withNotes =
    { $kind ->
        [absent] Juntando com suas notas, a senha não tem { $list }.
        [notAt] Juntando com suas notas, a senha não pode ter { $list }.
        [present] Juntando com suas notas, a senha tem { $list }.
       *[at] Juntando com suas notas, a senha tem { $list }.
    }
hint-wrongNote =
    { $kind ->
        [absent] Uma nota sua estava errada: a senha não tem { $list }.
        [notAt] Uma nota sua estava errada: a senha não pode ter { $list }.
        [present] Uma nota sua estava errada: a senha tem { $list }.
       *[at] Uma nota sua estava errada: a senha tem { $list }.
    }
hint-done = Suas notas já resolvem todas as casas. Preencha a linha e teste.

## What a win says. Each is one short line.

win-first = Sua primeira vitória!
win-firstOfRules = Primeira vitória com estas regras
win-record =
    { $count ->
        [one] Novo recorde: era de { $count } linha
       *[other] Novo recorde: era de { $count } linhas
    }
win-milestone = Já são { $count } senhas decifradas!
win-matched = Igualou seu recorde
win-run = { $count } senhas decifradas sem falhar
win-belowMean = Melhor que sua média de { $count }
win-mean = Sua média de linhas agora é { $count }
win-belowSolver = Bateu a média do solucionador: { $count }
win-solver = Média do solucionador: { $count } linhas
win-fitting = Todo palpite bateu com as pistas
win-spare =
    { $count ->
        [0] Bem na última linha!
        [one] Com uma linha de sobra
       *[other] Com { $count } linhas de sobra
    }
win-among = Você achou uma senha entre { $count }

## The ladder

ladder-about = Três estrelas por fase: decifre, respeite as pistas, use poucas linhas.
ladder-chapter = Capítulo { $number }
ladder-chapters = Capítulos
ladder-stage = Fase { $number }
ladder-play = Jogar a fase { $number }
ladder-locked = Bloqueada
ladder-puzzle = Enigma
ladder-size = { $pegs } pinos, { $colors } cores
ladder-size-digits = { $pegs } dígitos
ladder-stars = { $count } de { $most } estrelas
ladder-top =
    { $count ->
        [one] Falta { $count } estrela
       *[other] Faltam { $count } estrelas
    }
ladder-top-all = Todas as estrelas são suas!
ladder-goals = Estrelas desta tentativa
ladder-goal-solve = Decifrar
ladder-goal-fit = Sem deslizes
ladder-goal-par = Em até { $par } linhas
ladder-goal-right = De primeira
ladder-goal-unaided = Sem dica
ladder-star =
    { $state ->
        [earned] { $goal }: ganhou
        [lost] { $goal }: perdeu
       *[open] { $goal }: ainda em jogo
    }
ladder-slip = A linha { $row } não podia ser a senha: a linha { $earlier } já a descartava.
ladder-perfect = Todo palpite podia ser a senha. Mandou bem!
ladder-overPar = Todo palpite bateu. Escolha os que revelam mais, e { $par } linhas bastam.
ladder-failed = Essa escapou. A próxima tentativa tem senha nova.
ladder-puzzleIntro = Só uma senha bate com estas linhas: ache-a.
ladder-next = Próxima fase
ladder-climb = Avançar
ladder-again = De novo
ladder-fresh = Senha nova
ladder-name-start = Primeiros passos
ladder-idea-start = Nenhuma cor se repete. Dê só palpites que possam ser a senha.
ladder-name-repeats = Repetições
ladder-idea-repeats = Uma cor pode se repetir. Cada pino da senha dá no máximo uma pista.
ladder-name-colors = Mais cores
ladder-idea-colors = Descubra primeiro quais ficaram de fora. Risque-as nas notas.
ladder-name-gap = O vazio
ladder-idea-gap = Uma casa pode ficar sem pino. O vazio rende pistas como uma cor.
ladder-name-violet = Violeta
ladder-idea-violet = Todo pino cuja cor está na senha rende uma pista, por mais que você o repita.
ladder-name-strict = A regra rígida
ladder-idea-strict = Só vale palpite que bate com todas as pistas. Tentar não custa nada.
ladder-name-digits = Touros e Vacas
ladder-idea-digits = Os dígitos não se repetem. Touro é um dígito no lugar; vaca, um fora do lugar.
ladder-name-rows = Menos linhas
ladder-idea-rows = Faça cada linha valer.
ladder-name-five = Cinco pinos
ladder-idea-five = Ache primeiro as cores, depois a ordem.
ladder-name-six = Seis pinos
ladder-idea-six = O Mega6 tem 262.144 senhas. Fixe os pinos de que você tem certeza.

## Your devices

devices-title = Seus aparelhos
devices-text = Aparelhos vinculados são um só jogador e compartilham tudo.
devices-this = Este aparelho
devices-seen = Último uso: { $date }
devices-earlier = Programas e versões anteriores
devices-unnamed = navegador desconhecido
devices-offline = Sem contato com o servidor
devices-remove-text = Ele deixa de jogar como você e apaga a própria cópia ao se conectar de novo. Suas vagas e as partidas do servidor ficam. Se você o perdeu, troque também a chave de recuperação.
devices-removed = Aparelho removido: { $name }.
devices-games = Onde ficam suas partidas
devices-erased-removed = Este aparelho foi removido dos seus aparelhos. Suas partidas continuam nos outros.
devices-erased-left = Não sobrou nada seu neste navegador.
linking-title = Vincular aparelho
linking-code = Chave de vínculo
linking-how = Escaneie ou digite no outro aparelho. Vale uma vez, por 15 minutos.
linking-link = Link privado
linking-renew = Gerar nova chave
linking-field = Chave de vínculo ou de recuperação
linking-field-action = Vincular
linking-badCode = A chave de vínculo tem 10 caracteres, e a de recuperação, 21. Nunca 0, O, 1, I ou L.
linking-ownCode = Digite essa chave no outro aparelho.
linking-badLink = Este link está danificado. Digite a chave.
linking-connecting = Conectando…
linking-connecting-text = Mantenha esta página aberta.
linking-check = O mesmo número nos dois?
linking-check-text = Este aparelho e o outro ({ $name }) viram um só jogador para sempre. Só confirme se os dois forem seus.
linking-agree = Confirmar
linking-refuse = Não, parar
linking-agreed = Agora confirme lá
linking-agreed-text = Nada muda até o outro aparelho ({ $name }) confirmar.
linking-done = Vinculado
linking-done-text = Suas partidas, sequência, vagas e ajustes estão aqui.
linking-removeLost = Remover um aparelho perdido
linking-failed = Não deu certo
linking-expired = A chave expirou.
linking-cut = A conexão caiu. Se o outro aparelho não estiver na lista, vincule de novo.
linking-unconfirmed = Um aparelho não confirmou, então nada mudou.
arrival-link = Vincular este aparelho
arrival-link-text = Os dois aparelhos viram um só jogador, sem perder nada. Só continue se os dois forem seus.
arrival-bring = Trazer as partidas
arrival-recovery-text = Este aparelho se junta a esse jogador, com as partidas e vagas que já tem. Só continue se a chave for sua.
arrival-move-text = Suas partidas dos dois endereços serão reunidas. Só continue se você acabou de vir do outro endereço deste site, e não pelo link de alguém.
recovery-title = Chave de recuperação
recovery-text = A chave de recuperação traz suas partidas de volta se você perder este aparelho.
recovery-have = Você já tem uma. Ela não pode ser mostrada de novo.
recovery-make = Criar chave de recuperação
recovery-replace = Trocar a chave
recovery-replace-text = Sua chave atual vai parar de funcionar.
recovery-how = Para recuperar suas partidas do Pegbreak, digite esta chave em { $address }
recovery-once = Ela só aparece agora. Guarde-a em outro lugar, em segredo: quem a tiver pode jogar como você.
recovery-print = Imprimir
recovery-copied = Chave copiada.
recovery-byHand = Selecione a chave e copie.
recovery-offer-action = Criar uma
clean-title = Deixar este aparelho limpo
clean-hint = Para um computador compartilhado
clean-text = Suas partidas, nome, ajustes, cookie e avisos são apagados deste navegador.
clean-others = Seus outros aparelhos mantêm suas partidas e vagas.
clean-recovery = Este é seu único aparelho, então só a chave de recuperação pode trazê-los de volta.
clean-lost = Sem outro aparelho nem chave de recuperação, você perde suas partidas, sequência e vagas para sempre.
clean-offline = Sem contato com o servidor. Remova este aparelho também a partir de outro. Sem outro aparelho nem chave de recuperação, você perde suas partidas para sempre.
clean-unkept = Parte disso não está no servidor. Exporte para não perder.
clean-action = Apagar e sair
forget-title = Esquecer de mim
forget-hint = No servidor e em todos os aparelhos
forget-text = Suas partidas, progresso, nome, ajustes, avisos e chave de recuperação são excluídos do servidor e de todos os seus aparelhos, e seu nome sai de salas e gincanas. Não dá para desfazer.
forget-action = Excluir tudo
forget-done = Seus dados foram excluídos.
moving-offer = O endereço deste site é { $host }. Suas partidas de lá não aparecem aqui.
moving-text = Suas vagas e as partidas do servidor vão com você. Algumas partidas estão só aqui: exporte-as e importe-as lá.
moving-failed = Não foi possível levar suas partidas. Tente de novo.
moving-used = Este link já foi usado. Recomece pelo outro endereço.

## Setting a room up, finding one and waiting in it

create-mode = Modo
alone-ladder = 60 fases, de três a seis pinos
alone-stars =
    { $count ->
        [0] { $count } estrelas até agora
        [one] { $count } estrela até agora
       *[other] { $count } estrelas até agora
    }
alone-puzzles = Só uma senha bate com as linhas. Ache-a.
friend-live = Envie um link e joguem juntos
friend-relaxed = Jogue quando puder, por dias
friend-stranger = Alguém novo
friend-stranger-text = Duelo com quem estiver buscando
group-question = Todos decifram a mesma senha. Quando, e quantos?
group-daily = Todo dia
group-club = Família, trabalho ou turma
group-club-text = Um clube compara a senha do dia
group-few = Alguns amigos
group-many = Turma ou multidão
group-race = Corrida para até 8
group-party = Uma gincana, com telão
group-challenge = Crie a senha para eles
group-homework = Tarefa: um desafio em rodadas
prepare-create = Convidar jogadores
listing-title = Assistir ou entrar
listing-join-label = Entrar: { $room }
listing-watch-label = Assistir: { $room }
listing-yours = Sua sala { $id }
listing-none = Nenhuma sala pública agora.
create-mode-race = Uma senha para todos
create-maker = Quem define a primeira senha
create-maker-me = Eu
create-maker-them = A outra pessoa
create-clues = Pistas
create-clues-manual-hint = Quem criou a senha dá as pistas. O jogo avisa se errar.
create-clock = Relógio
create-clock-off = Sem
create-clock-hint = Um para cada decifrador. Só corre enquanto a pessoa pode jogar.
create-listed = Sala pública
create-listed-live = Qualquer pessoa pode achá-la enquanto houver um jogador aqui. Todos ganham apelidos.
create-listed-relaxed = Qualquer pessoa pode achá-la enquanto houver vaga, mesmo com você ausente. Todos ganham apelidos.
create-more = Mais
create-pace = Quando
create-pace-relaxed-hint = Cada um joga quando quiser, ao longo de horas ou dias.

configure-title = Mudar a partida
configure-short = Mudar
configure-resetsScore = Isso zera o placar.
configure-action = Salvar
configure-next = Próxima partida: { $settings }
configure-clearCode-title = Apagar a senha?
configure-clearCode-text = Já há uma senha definida. Com esta mudança, será preciso defini-la de novo.

computer-strength = Força
computer-easy-hint = Vive esquecendo alguma pista.
computer-medium-hint = Tem poucos deslizes, mas nunca planeja.
computer-expert-hint = Faz cada linha valer.
computer-mode-classic = Você decifra a senha dele; depois, ele decifra a sua.
computer-mode-duel = Um decifra a senha do outro, ao mesmo tempo. Vence quem usar menos linhas.
computer-mode-race = Vocês decifram a mesma senha. Vence quem usar menos linhas.
computer-add = Incluir computador

latecomer-text = Há uma partida em andamento, então você está assistindo.
latecomer-action = Jogar a próxima
latecomer-queued = Você pega uma vaga livre quando esta partida acabar.

listing-listed = Qualquer pessoa pode achar esta sala, então todos usam apelidos.
listing-seats = { $players } de { $seats } vagas ocupadas

waiting-title = Sala de espera
waiting-invite = Envie este link
waiting-setCode = Definir senha
waiting-race-start = Iniciar a corrida

## Games on this device

local-done = Pronto
local-clock-hint = Jogar com relógio precisa de internet.
local-other = Sua outra partida está na linha { $row }.
local-other-take = Trocar

## Parties and challenges

party-rounds =
    { $count ->
        [one] { $count } rodada
       *[other] { $count } rodadas
    }
party-round = Rodada { $round } de { $rounds }
party-joinAt = Entre em { $address }
party-watching = Você também pode jogar: { $rules }
party-empty = Aguardando jogadores
party-of = { $count } de { $players }
party-cracked = Decifrada por { $share }
party-rows =
    { $count ->
        [0] { $count } linhas
        [one] { $count } linha
       *[other] { $count } linhas
    }
party-final = Resultado final
party-compare =
    { $count ->
        [0] { $count } de { $players } decifraram
        [one] { $count } de { $players } decifrou
       *[other] { $count } de { $players } decifraram
    }
party-place = { $rank }º lugar de { $players }
party-standings =
    { $count ->
        [0] Classificação. Você tem { $count } pontos
        [one] Classificação. Você tem { $count } ponto
       *[other] Classificação. Você tem { $count } pontos
    }
party-in = Você entrou, { $name }
party-waitingForHost = Aguardando o anfitrião começar
party-waitingFor =
    { $count ->
        [0] Aguardando { $count } pessoas
        [one] Aguardando { $count } pessoa
       *[other] Aguardando { $count } pessoas
    }
party-tooLate = A rodada acabou
party-nextSoon = O anfitrião inicia a próxima rodada.
party-start = Iniciar rodada { $round }
party-setCode = Definir a senha
party-covered = A senha fica coberta. Digite os números, para o cursor não entregar nada.
party-covered-count = { $count } de { $pegs } pinos colocados
party-lock = Trancar
party-unlock = Destrancar
party-players = Jogadores
party-nobody = Ninguém jogou ainda.
party-again = Jogar outra
party-next = O anfitrião começou outra gincana.
party-roundLabel = Rodada
party-roundName = Rodada { $round }
party-getReady = { $round }. Prepare-se!
party-teams =
    { $count ->
        [one] { $count } equipe
       *[other] { $count } equipes
    }
party-mean = Média: { $points }
party-yourTeam = Sua equipe:
party-teamPlace = { $team } estão em { $rank }º lugar
party-in-unnamed = Você entrou
party-nickname = Os outros veem você como { $name }.
party-time = O tempo desempata: { $time }
party-state-playing = Jogando
party-to-board = Seu tabuleiro
party-to-projector = Telão
party-to-page = Resultados
party-leave = Sair da gincana
party-leave-text = Ninguém vai esperar por você. Seus pontos ficam, e você pode voltar.
party-leave-playing = Você desiste desta rodada. Seus pontos ficam, e você pode voltar.
party-leave-stay = Manter a vaga
crowd-party-end = Fim da rodada
crowd-party-end-text = Ainda jogando, e sem ganhar pontos: { $count }
party-finish = Parar aqui
party-finish-text = As outras rodadas não serão jogadas. Valem os pontos até agora.
crowd-challenge-create = Criar desafio
crowd-challenge-end = Encerrar desafio
crowd-challenge-end-text = Ninguém mais poderá jogar. Tabuleiros incompletos contam como não decifrados.
homework-next = Próxima rodada
homework-finished =
    { $count ->
        [0] { $count } de { $players } terminaram
        [one] { $count } de { $players } terminou
       *[other] { $count } de { $players } terminaram
    }
team-1 = Corações Vermelhos
team-2 = Blocos Azuis
team-3 = Montes Verdes
team-4 = Estrelas Amarelas
team-5 = Gotas Celestes
team-6 = Planetas Rosa
team-7 = Joias Laranja
team-8 = Faíscas Marrons
prepare-earlier = Usar ajustes anteriores
prepare-title = Título
prepare-title-example = Opcional, como Turma 3º B
prepare-live-hint = Mostre a próxima tela a todos. Cada um entra pelo próprio aparelho, e todos decifram a mesma senha.
prepare-relaxed-hint = Você recebe um link para enviar. Cada um joga no seu ritmo, até { $date }.
prepare-days = Dias
prepare-rounds = Rodadas
prepare-clock-hint = Para cada rodada.
prepare-teams = Equipes
prepare-teams-hint = Os jogadores são divididos por igual. A equipe marca a média dos seus jogadores.
prepare-hidden = Nomes ocultos
prepare-hidden-hint = As telas mostram apelidos. Sua lista e o arquivo baixado têm os nomes reais.
prepare-playing = Eu também jogo
prepare-playing-hint = Você ganha um tabuleiro, e todas as senhas são sorteadas.
prepare-hideCode-hint = Para lives. Ele fica fora da tela e da barra de endereço.
prepare-codes = Senhas
prepare-codes-random = Senhas sorteadas
prepare-codes-chosen =
    { $count ->
        [one] { $count } senha escolhida
       *[other] { $count } senhas escolhidas
    }
prepare-random-label = Sortear a senha da rodada { $round }
prepare-chosen = Escolhida
prepare-unfit = Não segue as regras
prepare-misfit = A senha da rodada { $round } não segue estas regras. Escolha outra em Mais.
prepare-choose = Escolher
prepare-choose-label = Escolher a senha da rodada { $round }
prepare-uncover = Mostrar as senhas
prepare-change = Ajustar
show-mute = Desligar o som
show-unmute = Ligar o som
show-hideCode = Ocultar o ID
show-showCode = Mostrar o ID
show-codeHidden = O ID está oculto
show-notCopied = Não foi possível copiar o link.
show-fullScreen = Tela cheia
show-boards = Tabuleiros
show-solves = Acabou de decifrar
talk-title = Vamos comentar
talk-quickest = O mais rápido
talk-reasoned = O melhor raciocínio
talk-slip = Um deslize comum
talk-unnamed = Sem nome
talk-none = Não há tabuleiro para mostrar.
talk-left =
    { $count ->
        [one] senha restante
       *[other] senhas restantes
    }
talk-verdict = Como palpite: { $verdict }
talk-slip-repeat =
    { $count ->
        [one] { $count } pessoa repetiu uma linha.
       *[other] { $count } pessoas repetiram uma linha.
    }
talk-slip-absent =
    { $count ->
        [one] { $count } pessoa usou um pino já descartado.
       *[other] { $count } pessoas usaram um pino já descartado.
    }
talk-slip-colors =
    { $count ->
        [one] { $count } pessoa manteve pinos de mais ou de menos de uma linha.
       *[other] { $count } pessoas mantiveram pinos de mais ou de menos de uma linha.
    }
talk-slip-places =
    { $count ->
        [one] { $count } pessoa deixou pinos de mais ou de menos no mesmo lugar.
       *[other] { $count } pessoas deixaram pinos de mais ou de menos no mesmo lugar.
    }
list-real = Mostrar os nomes reais
list-real-hint = Só se ninguém mais estiver vendo esta tela.
list-search = Buscar um nome
list-cut = Os primeiros { $count } de { $players }
list-state-waiting = Aguardando
list-state-playing =
    { $count ->
        [0] Jogando, { $count } linhas até agora
        [one] Jogando, { $count } linha até agora
       *[other] Jogando, { $count } linhas até agora
    }
list-state-solved =
    { $count ->
        [one] Decifrou em { $count } linha
       *[other] Decifrou em { $count } linhas
    }
list-state-failed =
    { $count ->
        [0] Não decifrou após { $count } linhas
        [one] Não decifrou após { $count } linha
       *[other] Não decifrou após { $count } linhas
    }
list-state-left = Saiu
list-slips =
    { $count ->
        [0] { $count } deslizes
        [one] { $count } deslize
       *[other] { $count } deslizes
    }
list-slips-hint = Deslize é uma linha que as pistas anteriores já descartavam.
list-rename-label = Renomear { $name }
list-rename-hint = A pessoa não poderá desfazer.
list-rename-hidden = Este é o nome real. O apelido continua.
list-remove-label = Remover { $name }
list-removed = Fora do jogo
list-removed-count = Fora do jogo: { $count }
list-restore = Readmitir
list-restore-label = Readmitir { $name }
hosted-title = Organizadas
hosted-again = Usar estes ajustes de novo
hosted-delete = Excluir os resultados de { $title }, { $date }
hosted-deleted = Resultados excluídos: { $count }
hosted-cut = Só os { $count } melhores são guardados.

challenge-action = Desafiar alguém
challenge-who = Quem está desafiando?
challenge-offline = Um desafio precisa de internet.
challenge-setting = Você recebe um link para enviar

spread-name = Linhas usadas
spread-solved = Linha { $row }: { $count }
spread-solved-mine = Linha { $row }: { $count }, incluindo você
spread-failed = Sem decifrar: { $count }
spread-failed-mine = Sem decifrar: { $count }, incluindo você

csv-rank = Posição
csv-name = Nome
csv-points = Pontos
csv-round-result = Rodada { $round }: resultado
csv-round-rows = Rodada { $round }: linhas
csv-round-seconds = Rodada { $round }: segundos
csv-round-slips = Rodada { $round }: deslizes
csv-team = Equipe
csv-nickname = Apelido
csv-solved = decifrou
csv-unsolved = não decifrou
csv-playing = jogando
csv-download = Baixar resultados
csv-failed = Não foi possível baixar. Recarregue e tente de novo.

## Records

records-title = Recordes
records-against-computer = Senhas do computador
records-against-person = Senhas de outras pessoas
records-row = Decifrada na linha { $row }
records-gap = com vazio
records-distinct = palpites sem repetição
records-perPeg = pistas por pino
records-none = Nenhum recorde ainda
records-noneText = Decifre uma senha sem ajuda, e sua melhor marca fica aqui.
records-erase = Apagar o recorde de { $game }
records-setAside = Esta versão não conseguiu ler os recordes antigos, que foram postos de lado.

## Replay

replay-unsolved =
    { $count ->
        [0] Não decifrada após { $count } linhas
        [one] Não decifrada após { $count } linha
       *[other] Não decifrada após { $count } linhas
    }
replay-back = Voltar
replay-unseen = Este aparelho nunca viu a senha.
replay-showCode = Mostrar a senha
replay-first = Ir ao início
replay-previous = Linha anterior
replay-next = Próxima linha
replay-last = Ir ao fim
replay-row = { $row } de { $count }
replay-flawed = Não dá para mostrar este replay
replay-flaw-malformed = O link não tem o formato de um replay: um tamanho, como 6x12, e depois linhas de dígitos separadas por hífens.
replay-flaw-no_code = O link foi cortado antes do fim da senha. Peça-o de novo.
replay-flaw-option = O link tem uma opção desconhecida, “{ $letter }”. As opções são n, g, v, d, s, p e h.
replay-flaw-size = Nenhuma partida tem esse tamanho. São de 3 a 6 pinos, de 2 a 9 cores e de 4 a 12 linhas, e uma senha sem repetição precisa de uma cor para cada pino.
replay-flaw-code = As regras desta partida não permitem essa senha.
replay-flaw-cut_short = O link foi cortado na linha { $row }. Peça-o de novo.
replay-flaw-row = As regras desta partida não permitem a linha { $row }.
replay-flaw-distinct = O link tem a opção d, mas falta a opção n, que ela exige.
replay-flaw-extra = A linha { $row } vem depois do fim da partida.

trial-title = Tente esta senha
trial-about = A mesma senha do replay. Não vale recorde nem entra no seu histórico.
trial-compare = No replay: { $outcome }
trial-replay = Replay
trial-back = Voltar ao replay
trial-again = Recomeçar
trial-again-text = Suas linhas são apagadas. A senha continua a mesma.

## Review

hints-left =
    { $count ->
        [0] Restam { $count } senhas
        [one] Resta { $count } senha
       *[other] Restam { $count } senhas
    }
hints-fill = Preencha a linha para ver se ela pode ser a senha.
hints-fits = Pode ser a senha: bate com todas as pistas até agora.
hints-probe = Não pode ser a senha, mas as pistas vão eliminar muitas opções.
hints-suggest = Sugerir palpite
hints-place = Usar

review-board = Tabuleiro de quem
review-empty = Nenhuma linha foi jogada
review-ahead = Cada linha é avaliada aqui ao aparecer no tabuleiro.
review-accuracy = Precisão
review-code = A senha
review-luck = Sorte
review-percent = { $percent }%
review-caption = Senhas restantes após cada linha, de { $count }. Abra uma linha para ver mais.
review-left =
    { $count ->
        [one] resta { $count }
       *[other] restam { $count }
    }
review-solved = decifrada
review-narrowed =
    { $count ->
        [0] De { $count } senhas para { $remaining }
        [one] Só restava uma senha
       *[other] De { $count } senhas para { $remaining }
    }
review-hit =
    { $count ->
        [0] A certa entre { $count } senhas
        [one] A única senha que restava
       *[other] A certa entre { $count } senhas
    }
review-verdict-best = Ótimo
review-verdict-good = Bom
review-verdict-fair = Médio
review-verdict-weak = Fraco
review-quality = Palpite
review-played = Jogado
review-solver = Solucionador
review-same = O solucionador dá o mesmo palpite.
review-expected = Senhas restantes, em média
review-average = { $count }
review-luck-high = Deu sorte
review-luck-even = Normal
review-luck-low = Deu azar
review-impossible = Não podia ser a senha
review-probe = Não podia vencer, mas dividiu bem as senhas
review-earned = A linha { $row } rendeu
review-would = Se a senha fosse esta
review-codes =
    { $count ->
        [0] As { $count } senhas restantes
        [one] A única senha restante
       *[other] As { $count } senhas restantes
    }

takeaway-missed = Após a linha { $row }, só restava uma senha.
takeaway-deduced = Após a linha { $row }, só restava uma senha, e a linha seguinte a achou.
takeaway-ruledOut = A linha { $row } não podia ser a senha: a linha { $by } já a descartava.
takeaway-repeated = A linha { $row } não podia ser a senha, que não repete cores.
takeaway-lucky = Todas as linhas bateram com as pistas, e a linha { $row } achou a certa entre { $count } senhas.
takeaway-firstRow = A primeira linha acertou a senha entre { $count } possíveis.
takeaway-unfinished =
    { $count ->
        [one] Todas as linhas bateram com as pistas, mas ainda restava { $count } senha após a linha { $row }.
       *[other] Todas as linhas bateram com as pistas, mas ainda restavam { $count } senhas após a linha { $row }.
    }
takeaway-puzzle = Resolver como enigma a partir da linha { $row }

share-action = Enviar
share-long = Enviar resultado
share-copied = Resultado copiado.
share-byHand = Copie este texto
share-heading = Pegbreak · { $rules }
share-daily = Senha do dia do Pegbreak · { $day }
share-numbered = Pegbreak nº { $number }
share-solved = Decifrada na linha { $count } de { $rows }
share-peeked = com espiada
share-hinted = com dicas

solver-working = Consultando o solucionador…
solver-offline-review = A análise precisa de internet. As avaliações vêm do servidor.
solver-offline-hint = A sugestão precisa de internet.
solver-busy = O solucionador está ocupado agora.
solver-failed = O solucionador não conseguiu responder.

## Rooms

invite-title = Convidar
invite-toWatch = Chamar para assistir
invite-id = ID
invite-how = Para alguém por perto escanear ou digitar.
invite-link-play = Link para jogar
invite-link-watch = Link para assistir
invite-qr-play = QR code do link
invite-copy = Copiar link
invite-copied = Link copiado.
invite-copyByHand = O link está selecionado. É só copiar.
invite-share = Enviar link
invite-message-play = Vem jogar Pegbreak comigo
invite-message-watch = Assista a esta partida de Pegbreak

notice-seatFree = Você está assistindo, e há uma vaga livre.
notice-takeSeat = Pegar a vaga
notice-resumed = Você voltou à sua vaga como { $name }.
notice-noStorage = Este navegador não está salvando nada. Se recarregar, você perde sua vaga e seus ajustes.
notice-held = Você está assistindo, mas tem uma vaga aqui.
notice-backToSeat = Ir para sua vaga
notice-joinAsAnother = Entrar como outro jogador

claim-text = { $name } está deixando você esperar há um tempo.
claim-game = Reivindicar vitória
claim-seat = Liberar a vaga
claim-gone = { $name } não voltou.
claim-idle = { $name } parou de jogar.
claim-invite = Convidar outra pessoa

leave-title = Sair desta sala?
leave-text = Você perde sua vaga e seus pontos.
leave-text-playing = Você desiste desta partida e perde sua vaga e seus pontos.
leave-waiting = Você sairá da sala quando a conexão voltar.
leave-stay = Ficar
leave-action = Sair da sala
leave-text-placed = Você decifrou, mas quem sai antes do fim não pode vencer. Você também perde sua vaga e seus pontos.

react-open = Reagir
react-title = Reações
react-spectator = Plateia
react-clap = Palmas
react-wow = Uau
react-think = Pensando
react-laugh = Risada
react-oops = Ops
react-heart = Amei

results-title = Últimos resultados
results-game = Partida { $game } · { $mode }
results-solved =
    { $count ->
        [one] { $name } decifrou em { $count } linha
       *[other] { $name } decifrou em { $count } linhas
    }
results-peeked = { $name } espiou
results-out_of_rows = { $name } ficou sem linhas
results-out_of_time = { $name } ficou sem tempo
results-resigned = { $name } desistiu
results-left = { $name } saiu
results-absent = { $name } demorou a voltar
results-maker_resigned = Quem criou a senha desistiu
results-maker_left = Quem criou a senha saiu
results-maker_absent = Quem criou a senha demorou a voltar
results-fewest_rows =
    { $count ->
        [one] { $name } venceu em { $count } linha
       *[other] { $name } venceu em { $count } linhas
    }
results-least_time =
    { $count ->
        [one] { $name } venceu no tempo, em { $count } linha
       *[other] { $name } venceu no tempo, em { $count } linhas
    }
results-draw = Empate
results-walkover = { $name } venceu por W.O.
setup-title = Regras

## Rules

setup-level = Nível
setup-sizes-hint = Ou escolha os números. Uma cor a mais dificulta qualquer nível.
setup-pegs = Pinos
setup-pegs-digits = Dígitos
setup-colors = Cores
setup-rows = Linhas
setup-repeats-allowed = Pode
setup-repeats-guesses = Só nos palpites
setup-repeats-never = Nunca
setup-strict-hint = Todo palpite deve bater com as pistas até ali.
setup-gap-hint = A senha pode ter casas vazias, que contam como uma cor.
setup-scoring = Tipo de pistas
summary-theyMake = Você decifra primeiro
summary-listed = Pública

## Any screen

page-tooOld = Este navegador é antigo demais para o Pegbreak, que precisa do Safari { $safari }, Chrome { $chrome }, Firefox { $firefox } ou mais recente.

## Settings

settings-theme = Tema
settings-theme-system = Sistema
settings-theme-light = Claro
settings-theme-dark = Escuro
settings-labels = Cores numeradas
settings-labels-hint = Cada cor mostra também seu número.
settings-sortedClues = Pistas em ordem
settings-sortedClues-hint = As melhores pistas vêm primeiro.
settings-keepCodeCovered = Manter minha senha coberta
settings-keepCodeCovered-hint = Mesmo ao dar pistas. Bom para projetor.
settings-pegStyle = Pinos
settings-pegStyle-colors = Cores
settings-pegStyle-shapes = Formas
settings-pegStyle-numbers = Números
settings-pegStyle-letters = Letras
settings-sound = Som
settings-sound-hint = Pinos, pistas e sua vez, com uma leve vibração a cada pino.
settings-flash = Brilho
settings-flash-hint = Escolher uma cor acende o escudo.
settings-muteReactions = Silenciar reações
settings-muteReactions-hint = Sem emojis nas salas, nem botões para eles.
settings-stickyColors = Manter a cor na mão
settings-stickyColors-hint = Toque numa cor e em cada casa onde ela vai.
settings-leftHanded = Tabuleiro para canhotos
settings-leftHanded-hint = As cores e o botão Testar ficam à esquerda.

## Alerts

alerts-news-move = Sua vez
alerts-news-joined = Alguém entrou
alerts-news-ended = A partida acabou
alerts-news-rematch = Mais uma?
alerts-news-finished = Alguém terminou seu desafio

## Alerts

alerts-news-daily = Saiu a nova senha do dia
push-game = Sua partida com { $names }
push-finished = Veja o resultado de { $names }
push-daily = Consegue decifrar?
alerts-news-club = Seu clube está jogando a senha de hoje
push-club =
    { $count ->
        [one] { $names }: { $count } pessoa já jogou. E você?
       *[other] { $names }: { $count } pessoas já jogaram. E você?
    }
push-nameless = Toque para abrir a partida

## What a chat shows for a link

preview-home = Crie uma senha, decifre uma senha. Jogue com amigos, sem cadastro.
preview-neutral = O jogo de tabuleiro de decifrar senhas, ao vivo na web.
preview-daily-title = A senha do dia
preview-daily = Uma senha por dia, a mesma para todos. Consegue decifrar?
preview-puzzle-title = Um enigma para decifrar
preview-puzzle = Só uma senha é possível. Consegue achar?

preview-invited =
    { $game ->
        [solo] Convite para uma partida solo
        [duel] Convite para um duelo
        [race] Convite para uma corrida
        [daily] Convite para a senha do dia
       *[other] Convite para um jogo de decifrar senhas
    }
preview-invites =
    { $game ->
        [solo] { $name } convida você para uma partida solo
        [duel] { $name } convida você para um duelo
        [race] { $name } convida você para uma corrida
        [daily] { $name } convida você para a senha do dia
       *[other] { $name } convida você para um jogo de decifrar senhas
    }
preview-watch =
    { $game ->
        [solo] Assista a uma partida solo
        [duel] Assista a um duelo
        [race] Assista a uma corrida
        [daily] Assista à senha do dia
       *[other] Assista a um jogo de decifrar senhas
    }
preview-watch-players =
    { $game ->
        [solo] Veja { $names } numa partida solo
        [duel] Veja { $names } num duelo
        [race] Veja { $names } numa corrida
        [daily] Veja { $names } jogando a senha do dia
       *[other] Veja { $names } num jogo de decifrar senhas
    }
preview-names =
    { $count ->
        [1] { $first }
        [2] { $first } e { $second }
        [3] { $first }, { $second } e { $third }
       *[other] { $first }, { $second } e mais { $others }
    }
preview-won =
    { $game ->
        [solo] { $name } venceu uma partida solo
        [duel] { $name } venceu um duelo
        [race] { $name } venceu uma corrida
        [daily] { $name } venceu na senha do dia
       *[other] { $name } venceu um jogo de decifrar senhas
    }
preview-solved =
    { $count ->
        [one] { $name } decifrou a senha em { $count } linha
       *[other] { $name } decifrou a senha em { $count } linhas
    }
preview-solved-daily =
    { $count ->
        [one] { $name } decifrou a senha do dia em { $count } linha
       *[other] { $name } decifrou a senha do dia em { $count } linhas
    }
preview-over = Esta partida acabou
preview-player = Jogador { $number }
preview-computer = Computador { $number }
preview-room-open = Pegue uma vaga, sem cadastro.
preview-room-waiting = Ainda não começou.
preview-room-playing = A partida está em andamento.
preview-room-full = Não há mais vagas.
preview-room-over = Veja como terminou.

preview-party-invited = Convite para uma gincana de decifrar senhas
preview-party-watch = Assista a uma gincana
preview-party-over = Esta gincana acabou
preview-challenge-invited = Alguém desafia você a decifrar uma senha
preview-challenge-watch = Acompanhe este desafio
preview-challenge-over = Este desafio acabou
preview-challenge-named-invited = { $name } desafia você a decifrar uma senha
preview-challenge-named-watch = Acompanhe o desafio de { $name }
preview-challenge-named-over = O desafio de { $name } acabou
preview-titled = { $title } · { $offer }
preview-open-until = Aberto até { $day }.
preview-crowd-open = Todos decifram a mesma senha.
preview-crowd-live = Acompanhe a classificação ao vivo.
preview-crowd-locked = O anfitrião trancou a entrada.
preview-crowd-full = Já lotou.
preview-crowd-over = Veja os resultados.

preview-club-invited = Convite para um clube de decifrar senhas
preview-club = Jogue a senha do dia e compare com os outros.
preview-try = Consegue decifrar esta senha?
preview-replay = Veja a partida passo a passo ou tente decifrar a senha.
preview-replay-solved =
    { $aids ->
        [peek]
            { $count ->
                [one] Decifrada em { $count } linha, com espiada
               *[other] Decifrada em { $count } linhas, com espiada
            }
        [hints]
            { $count ->
                [one] Decifrada em { $count } linha, com dicas
               *[other] Decifrada em { $count } linhas, com dicas
            }
        [both]
            { $count ->
                [one] Decifrada em { $count } linha, com espiada e dicas
               *[other] Decifrada em { $count } linhas, com espiada e dicas
            }
       *[none]
            { $count ->
                [one] Decifrada em { $count } linha
               *[other] Decifrada em { $count } linhas
            }
    }
preview-replay-out_of_rows =
    { $aids ->
        [peek]
            { $count ->
                [one] Não decifrada em { $count } linha, com espiada
               *[other] Não decifrada em { $count } linhas, com espiada
            }
        [hints]
            { $count ->
                [one] Não decifrada em { $count } linha, com dicas
               *[other] Não decifrada em { $count } linhas, com dicas
            }
        [both]
            { $count ->
                [one] Não decifrada em { $count } linha, com espiada e dicas
               *[other] Não decifrada em { $count } linhas, com espiada e dicas
            }
       *[none]
            { $count ->
                [one] Não decifrada em { $count } linha
               *[other] Não decifrada em { $count } linhas
            }
    }
preview-replay-resigned =
    { $aids ->
        [peek]
            { $count ->
                [one] Não decifrada após { $count } linha, com espiada
               *[other] Não decifrada após { $count } linhas, com espiada
            }
        [hints]
            { $count ->
                [one] Não decifrada após { $count } linha, com dicas
               *[other] Não decifrada após { $count } linhas, com dicas
            }
        [both]
            { $count ->
                [one] Não decifrada após { $count } linha, com espiada e dicas
               *[other] Não decifrada após { $count } linhas, com espiada e dicas
            }
       *[none]
            { $count ->
                [one] Não decifrada após { $count } linha
               *[other] Não decifrada após { $count } linhas
            }
    }
preview-replay-untried =
    { $aids ->
        [peek] Uma senha que ficou por decifrar, com espiada
        [hints] Uma senha que ficou por decifrar, com dicas
        [both] Uma senha que ficou por decifrar, com espiada e dicas
       *[none] Uma senha que ficou por decifrar
    }

preview-rounds =
    { $count ->
        [one] { $count } rodada.
       *[other] { $count } rodadas.
    }
preview-clock =
    { $count ->
        [one] { $count } minuto no relógio.
       *[other] { $count } minutos no relógio.
    }
preview-rules = { $list }.
preview-rule-size = { $pegs } pinos, { $colors } cores, { $rows } linhas
preview-rule-noRepeats = sem repetição
preview-rule-digits = Touros e Vacas com { $pegs } dígitos, { $rows } linhas
preview-rule-distinct = sem repetição na senha nem nos palpites
preview-rule-strict = todo palpite deve bater com as pistas
preview-rule-gap = pode ter vazios
preview-rule-perPeg = pistas por pino

preview-picture-home = Um tabuleiro de pinos
preview-picture-room = Dois tabuleiros de pinos, lado a lado
preview-picture-party = Vários tabuleiros pequenos em volta de uma senha coberta
preview-picture-challenge = Uma senha coberta acima de uma linha vazia
preview-picture-replay = Uma senha coberta e um botão de reproduzir
preview-picture-daily = Uma folha de calendário com uma senha coberta
