### Ukrainian, machine-translated. It says ти, warmly and briefly. It gives no player a gender and
### never declines a name, so it prefers the present tense and forms such as «розгадано». The same
### thing always has the same word:
###
###   code: код            ID: ID                 key: ключ            shield: щит
###   clue: позначка       hint: підказка         peg: фішка           hole: лунка
###   gap: пропуск         row: ряд               guess: здогадка      try: спроба
###   maker: автор         breaker: відгадник     set: загадати        crack: розгадати
###   peek: підглянути     seat: місце            room: кімната        host: ведучий
###   leader: керівник     duel: дуель            race: перегони       party: турнір
###   challenge: виклик    club: клуб             round: раунд         stage: етап
###   ladder: сходи        puzzle: задача         streak: серія        record: рекорд
###   slip: промах         notes: нотатки         pin: закріпити       solver: алгоритм
###   computer: комп’ютер  review: розбір         replay: запис        repeats: повтори
###   board: дошка         points: бали           alert: сповіщення    listed: публічна
###   nickname: псевдонім  Bulls and Cows: Бики та корови

language-name = Українська
language-translator = machine

## The board

peg-0 = пропуск
peg-1 = червоний
peg-2 = синій
peg-3 = зелений
peg-4 = жовтий
peg-5 = блакитний
peg-6 = рожевий
peg-7 = помаранчевий
peg-8 = коричневий
peg-9 = кремовий

shape-1 = серце
shape-2 = квадрат
shape-3 = трикутник
shape-4 = зірка
shape-5 = крапля
shape-6 = коло
shape-7 = ромб
shape-8 = хрестик
shape-9 = місяць

peg-none = порожньо
peg-hidden = приховані фішки

legend-name = Значення позначок
legend-clue =
    { $kind ->
        [exact] Кружок:
        [misplaced] Ромб:
       *[neither] Риска:
    }
legend-exact = 1 на місці
legend-exact-digits = бик: на місці
legend-misplaced = 1 не там
legend-misplaced-digits = корова: не там
legend-neither = 1 не з коду
legend-repeats = є повтори
legend-noRepeats = без повторів
legend-strict = суворо

board-name = Дошка
board-menu = Меню й налаштування
board-colors = Кольори
board-colors-digits = Цифри
board-color = { $color } ({ $key })
board-rows = Підтверджені ряди
board-rowInPlay = Ряд { $row }, поточний
board-rowWaiting = Ряд { $row }, чекає на позначки
board-rowLocked = Ряд { $row }: { $pegs }. Чекає на позначки.
board-rowScored = Ряд { $row }: { $pegs }. На місці: { $exact }, не на місці: { $misplaced }.
board-rowScored-digits =
    Ряд { $row }: { $pegs }. { $exact ->
        [one] { $exact } бик
        [few] { $exact } бики
        [many] { $exact } биків
       *[other] { $exact } биків
    }, { $misplaced ->
        [one] { $misplaced } корова
        [few] { $misplaced } корови
        [many] { $misplaced } корів
       *[other] { $misplaced } корів
    }.
board-hole = Лунка { $hole }: { $peg }
board-holePinned = Лунка { $hole }: { $peg }, закріплено
board-check = Перевір
board-solved = Розгадано!
board-pegMenu = Фішка в лунці { $hole }
board-remove = Зняти
board-move = Зсунути
board-pin = Закріпити
mark-name =
    { $count ->
        [one] Рекорд: { $count } ряд
        [few] Рекорд: { $count } ряди
        [many] Рекорд: { $count } рядів
       *[other] Рекорд: { $count } рядів
    }
mark-erase = Стерти

board-newCode = Твій новий код
board-setCode = Загадай
board-code = Код: { $pegs }.
board-codeHidden = Код за щитом.
board-codeUnset = Код ще не загадано.
board-openShield = Відкрити щит
board-closeShield = Закрити щит
board-uncover = Показати мій код
board-cover = Сховати мій код
board-peeked = Підглянуто

tip-pickColor = Торкнись кольору, потім лунки
tip-pickColor-digits = Торкнись цифри, потім лунки
tip-pickHole = Тепер торкнись лунки
tip-fillHoles = Обери колір для цієї лунки
tip-fillHoles-digits = Обери цифру для цієї лунки
tip-change = Обери колір на заміну
tip-change-digits = Обери цифру на заміну
tip-moveTo = Обери, куди її зсунути
tip-check = Тепер натисни «Перевір»
tip-setCode = Тепер натисни «Загадай»
tip-incomplete = Спершу заповни всі лунки
tip-repeated = Кожен колір — лише раз
tip-repeated-digits = Кожна цифра — лише раз
tip-ruledOut = Це не може бути код. { $why }
tip-tapColors = Заповни ряд кольорами
tip-tapColors-digits = Заповни ряд цифрами
tip-pinned = Закріплено в усіх рядах. Дотик відкріпить.
tip-noteCode = Торкнись кольору: раз — викреслити, двічі — точно є. Або спершу обери лунку.
tip-noteCode-digits = Торкнись цифри: раз — викреслити, двічі — точно є. Або спершу обери лунку.
tip-noteHole = Лунка { $hole }: торкнись кольору раз — викреслити, двічі — точно тут.
tip-noteHole-digits = Лунка { $hole }: торкнись цифри раз — викреслити, двічі — точно тут.

clash-places =
    { $count ->
        [one] У ряду { $row } на місці { $count } фішка. З таким кодом було б { $would }.
        [few] У ряду { $row } на місці { $count } фішки. З таким кодом було б { $would }.
        [many] У ряду { $row } на місці { $count } фішок. З таким кодом було б { $would }.
       *[other] У ряду { $row } на місці { $count } фішок. З таким кодом було б { $would }.
    }
clash-places-digits =
    { $count ->
        [one] У ряду { $row } — { $count } бик. З таким кодом було б { $would }.
        [few] У ряду { $row } — { $count } бики. З таким кодом було б { $would }.
        [many] У ряду { $row } — { $count } биків. З таким кодом було б { $would }.
       *[other] У ряду { $row } — { $count } биків. З таким кодом було б { $would }.
    }
clash-repeats = У цій здогадці колір повторюється, а в коді повторів немає.
clash-colors =
    { $count ->
        [one] У ряду { $row } вгадано { $count } колір. З таким кодом було б { $would }.
        [few] У ряду { $row } вгадано { $count } кольори. З таким кодом було б { $would }.
        [many] У ряду { $row } вгадано { $count } кольорів. З таким кодом було б { $would }.
       *[other] У ряду { $row } вгадано { $count } кольорів. З таким кодом було б { $would }.
    }
clash-colors-digits =
    { $count ->
        [one] У ряду { $row } вгадано { $count } цифру. З таким кодом було б { $would }.
        [few] У ряду { $row } вгадано { $count } цифри. З таким кодом було б { $would }.
        [many] У ряду { $row } вгадано { $count } цифр. З таким кодом було б { $would }.
       *[other] У ряду { $row } вгадано { $count } цифр. З таким кодом було б { $would }.
    }

panel-title = Позначки для ряду { $row }
panel-code = Твій код
panel-codeCovered = Твій код сховано.
panel-row = Ряд суперника
panel-exact = На місці
panel-exact-digits = Бики: на місці
panel-misplaced = Не на місці
panel-misplaced-digits = Корови: не на місці
panel-neither = Немає в коді
panel-help = Порахуй кожен вид або залиш усюди 0 — і гра порахує за тебе.
panel-confirm = Підтвердити

tool-notes = Нотатки
tool-unpin = Відкріпи
tool-unpin-name = Відкріпити всі фішки
tool-copy = Копія
tool-copy-name = Скопіювати останній ряд
tool-undo = Вернути
tool-undo-name = Вернути останню фішку
tool-random = Навмання
tool-random-name = Код навмання

note-out = { $name }, викреслено
note-sure = { $name }, точно є
note-none = { $name }, без нотатки

## The daily code

daily-number = №{ $number }
daily-title = Код дня
daily-yesterday = Учорашній код
daily-dated = Код за { $day }
daily-streak =
    { $count ->
        [one] Серія: { $count } день
        [few] Серія: { $count } дні
        [many] Серія: { $count } днів
       *[other] Серія: { $count } днів
    }

## Refusals

error-no_answer = Сервер не відповів. Перевір з’єднання і спробуй ще раз.
error-malformed = Сервер не зміг це прочитати. Онови сторінку і спробуй ще раз.
error-unknown_command = Цей сервер такого не вміє. Онови сторінку.
error-no_possible_code = Для коду без повторів кольорів має бути не менше, ніж фішок.
error-distinct_with_repeats = Якщо повтори заборонено у здогадках, їх не може бути й у коді.
error-wrong_length = У цьому ряду не та кількість фішок.
error-unknown_color = Одного з цих кольорів немає в цій грі.
error-repeated_color = У цій грі кольори в коді не повторюються.
error-repeated_in_guess = У цій грі кольори у здогадці не повторюються.
error-ruled_out = Ця здогадка суперечить попереднім позначкам.
error-too_many_clues = Позначок у ряду не може бути більше, ніж фішок.
error-not_a_player = Це можуть лише гравці цієї гри.
error-not_the_maker = Це може лише автор коду.
error-not_the_breaker = Це може лише відгадник.
error-other_game = Та гра скінчилася, і вже почалася інша.
error-other_row = Цей ряд уже не в грі.
error-code_not_set = Код ще не загадано.
error-code_already_set = Код уже загадано.
error-awaiting_clues = Останній ряд ще чекає на позначки.
error-no_clues_due = Цей ряд уже має позначки.
error-game_finished = Ця гра скінчилася.
error-game_not_over = Ця гра ще триває.
error-wrong_clues = Ці позначки не відповідають твоєму коду. Порахуй ще раз.

## Games that last, and finding a stranger

games-title = Твої ігри
games-all = Показати всі ({ $count })
games-cut = Тут не вміщаються всі твої ігри. Заверши або покинь кілька, щоб побачити решту.
games-fewer = Згорнути
games-party = Турнір
games-challenge = Виклик
games-host = Ти ведеш
games-players =
    { $count ->
        [one] { $count } гравець
        [few] { $count } гравці
        [many] { $count } гравців
       *[other] { $count } гравців
    }
games-state-yours = Твій хід
games-state-theirs = Чужий хід
games-state-waiting = Не почато
games-state-open = Відкрито
games-state-unseen = Є результат
games-state-rematch = Ще раз?
games-state-over = Завершено

## Help

help-title = Як грати
help-learn = Навчись за 2 хвилини

## Home

home-tagline = Розгадай таємний код із кольорів за позначками.
home-stage = Сходи: етап { $number }
door-alone = Соло
door-alone-text = 60 етапів, задачі, гра з комп’ютером
door-friend = З другом
door-friend-text = Удвох, зараз або будь-коли
door-group = Гуртом
door-group-text = Щодня з рідними, турнір, клас
friend-here = На цьому пристрої
friend-here-text = Передавайте по черзі
friend-here-score = Далі з рахунку { $score }
home-ladder = Сходи
home-play = Грати
home-playText = Швидка гра наодинці
home-continue = Продовжити
home-continueText = { $size } · ряд { $row }
home-daily-open = Щодня новий
home-daily-solved = Уже розгадано
home-daily-missed = На сьогодні все
home-daily-unfinished = Не завершено
home-daily-stillCounts = Ще зарахується до серії
home-offline = Потрібен інтернет
home-club = Створити клуб
home-history = Історія

join-label = Увійти в гру
join-offline = Для входу потрібен інтернет
join-placeholder = ID чи посилання
join-action = Увійти
join-invalid = В ID шість латинських літер і цифр, а в ID клубу — вісім. Серед них немає 0, O, 1, I та L.

## Setting a room up, finding one and waiting in it

create-pace-live = Зараз
create-pace-relaxed = Будь-коли

computer-name = Комп’ютер
computer-numbered = Комп’ютер { $number }
computer-free-text = Комп’ютер піде разом зі своїми балами, а місце зможе зайняти будь-хто з посиланням.

strength-easy = Легкий
strength-medium = Середній
strength-expert = Експерт

waiting-status = Чекаємо на гравця
waiting-codeSet = Код загадано. Чекаємо на гравця
waiting-race-host =
    { $count ->
        [one] Поки що { $count } гравець
        [few] Поки що { $count } гравці
        [many] Поки що { $count } гравців
       *[other] Поки що { $count } гравців
    }
waiting-race-guest = Чекаємо, коли { $name } почне перегони

## Games on this device

cover-title = Тепер пристрій бере { $name }
cover-setting = Час загадати код. { $other }, не дивись.
cover-guessing = Код загадано, він за щитом.
cover-clues = Ряд { $row } чекає на позначки, і код буде видно. { $other }, не дивись.
cover-take = Я — { $name }
cover-auto = Увімкнути автопозначки
local-title-shared = Двоє гравців

local-rules = Змінити правила
local-players = Імена й позначки
local-restart-solo = Нова гра
local-restart-solo-title = Покинути цю гру?
local-restart-solo-text = Ряди буде очищено, а комп’ютер загадає новий код.
local-online-title = Почати нову гру онлайн?
local-online-text = Ця залишиться на пристрої, і її можна буде дограти.
local-restart-classic = Новий матч
local-restart-classic-title = Завершити цей матч?
local-restart-classic-text = Дошку буде очищено, а рахунок знову стане 0 : 0.
local-noStorage = Цей браузер нічого не зберігає: якщо оновити сторінку, гра зникне.
local-setAside-damaged = Збережена гра пошкоджена, тож її відкладено. Твої рекорди цілі.
local-setAside-newer = Гру з новішої версії Pegbreak відкладено. Твої рекорди цілі.

## Records

records-beaten = Новий рекорд: ряд { $row }!
records-erased =
    { $count ->
        [1] Рекорд стерто.
        [one] Стерто { $count } рекорд.
        [few] Стерто { $count } рекорди.
        [many] Стерто { $count } рекордів.
       *[other] Стерто { $count } рекордів.
    }

## Review

hints-title = Підказки
hints-ask = Грати з підказками?
hints-askText = Ти бачитимеш, скільки кодів лишилося і чи відповідає твій ряд позначкам, а ще зможеш попросити здогадку. Рекорду в цій грі не буде.
hints-accept = Увімкнути
hints-used = Гра з підказками: без рекорду.
review-title = Розбір

## Rooms

room-name = Кімната { $id }
notice-help = Уперше тут?
invite-watchers = Запросити глядачів

free-label = Звільнити місце: { $name }
free-title = Звільнити місце, яке займає { $name }?
free-text = Гравець зможе лишитися й дивитися, а місце — зайняти будь-хто з посиланням.
free-action = Звільнити місце
preset-violet = Фіолет
preset-bulls = Бики та корови
preset-nano3 = Nano3
preset-mini4 = Mini4
preset-super5 = Super5
preset-mega6 = Mega6
setup-custom = Свої

## Rules

setup-level-easy = Легко
setup-level-normal = Норма
setup-level-hard = Важко
setup-size =
    { $pegs ->
        [one] { $pegs } фішка
        [few] { $pegs } фішки
        [many] { $pegs } фішок
       *[other] { $pegs } фішок
    }, { $colors ->
        [one] { $colors } колір
        [few] { $colors } кольори
        [many] { $colors } кольорів
       *[other] { $colors } кольорів
    }, { $rows ->
        [one] { $rows } ряд
        [few] { $rows } ряди
        [many] { $rows } рядів
       *[other] { $rows } рядів
    }
setup-size-digits =
    { $pegs ->
        [one] { $pegs } різна цифра
        [few] { $pegs } різні цифри
        [many] { $pegs } різних цифр
       *[other] { $pegs } різних цифр
    }, { $rows ->
        [one] { $rows } ряд
        [few] { $rows } ряди
        [many] { $rows } рядів
       *[other] { $rows } рядів
    }
setup-numbers =
    { $pegs ->
        [one] { $pegs } фішка
        [few] { $pegs } фішки
        [many] { $pegs } фішок
       *[other] { $pegs } фішок
    }, { $colors ->
        [one] { $colors } колір
        [few] { $colors } кольори
        [many] { $colors } кольорів
       *[other] { $colors } кольорів
    }
setup-numbers-digits =
    { $pegs ->
        [one] { $pegs } різна цифра
        [few] { $pegs } різні цифри
        [many] { $pegs } різних цифр
       *[other] { $pegs } різних цифр
    }
setup-repeats = Повтори кольорів
setup-gap = Пропуск
setup-strict = Суворе правило

mode-classic = По черзі
mode-solo = Один гравець
mode-duel = Дуель
mode-race = Перегони

summary-noRepeats = Без повторів у коді
summary-distinct = Без повторів
summary-clock = { $count } хв
summary-autoClues = Автопозначки
summary-manualClues = Позначки вручну
summary-noGap = Без пропуску
summary-notStrict = Без суворого правила
summary-noClock = Без таймера
summary-classicScoring = Класичний підрахунок

## Any screen

notFound-title = За цим щитом нічого немає
notFound-text = За цією адресою немає сторінки.

page-loading = Завантаження…
about-title = Про гру і приватність
page-failed = Сторінка не завантажилася
page-failedText = Перевір з’єднання і спробуй ще раз.
page-offlineText = Тут потрібен інтернет. Ігри на цьому пристрої працюють і без нього.
page-retry = Ще раз

ui-close = Закрити
ui-dismiss = Сховати
ui-cancel = Скасувати
ui-sentences = { $first }. { $second }
ui-fewer = { $label }: менше
ui-more = { $label }: більше

## Settings

settings-title = Налаштування
settings-language-failed = Мова не завантажилася. Вона з’явиться, щойно відновиться з’єднання.

## How a game stands

match-title = Гравці й рахунок
menu-home = Головна

seat-the-maker = Автор коду
seat-the-breaker = Відгадник
contest-gone = Колишній гравець
seat-default = Гравець { $number }
seat-bot = { $name } (бот)
seat-free =
    { $count ->
        [1] Вільне місце
        [one] { $count } вільне місце
        [few] { $count } вільні місця
        [many] { $count } вільних місць
       *[other] { $count } вільних місць
    }
seat-you = Ти
seat-away = Офлайн
seat-ready = Готово
seat-points =
    { $count ->
        [one] { $count } бал
        [few] { $count } бали
        [many] { $count } балів
       *[other] { $count } бала
    }
seat-spectators =
    { $count ->
        [one] { $count } глядач
        [few] { $count } глядачі
        [many] { $count } глядачів
       *[other] { $count } глядачів
    }
role-maker = Автор
role-breaker = Відгадник

status-setting-mine = Загадай код
status-setting-theirs = { $name } загадує код
status-guessing-mine = Твій хід
status-guessing-theirs = { $name } розгадує
status-clues-mine = Дай позначки: ряд { $row }
status-clues-theirs = { $name } дає позначки
status-tip-setting = Заповни лунки вгорі
status-tip-clues = Порівняй зі своїм кодом
status-tip-next = Заповни ряд { $row } з { $rows }
status-tip-last = Останній ряд. Не схиб!
status-row = Ряд { $row } з { $rows }
status-game = Гра { $game }
status-away = { $name } офлайн
status-setting-shared = { $name }, загадай код
status-guessing-shared = { $name }, твій хід
status-clues-shared = { $name }, дай позначки
status-tip-lookAway = { $name }, не дивись

ending-solved-mine =
    { $count ->
        [one] Розгадано за { $count } ряд
        [few] Розгадано за { $count } ряди
        [many] Розгадано за { $count } рядів
       *[other] Розгадано за { $count } рядів
    }
ending-solved-theirs =
    { $count ->
        [one] { $name } розгадує за { $count } ряд
        [few] { $name } розгадує за { $count } ряди
        [many] { $name } розгадує за { $count } рядів
       *[other] { $name } розгадує за { $count } рядів
    }
ending-out_of_rows-mine = У тебе скінчилися ряди
ending-out_of_rows-theirs = { $name }: ряди скінчилися
ending-out_of_time-mine = Твій час вийшов
ending-out_of_time-theirs = { $name }: час вийшов
ending-resigned-mine = Ти здаєшся
ending-resigned-theirs = { $name } здається
ending-left-mine = Ти виходиш із гри
ending-left-theirs = { $name } виходить із гри
ending-absent-mine = Тебе надто довго не було
ending-absent-theirs = { $name } надто довго офлайн

points-mine =
    { $count ->
        [one] Ти отримуєш { $count } бал.
        [few] Ти отримуєш { $count } бали.
        [many] Ти отримуєш { $count } балів.
       *[other] Ти отримуєш { $count } бала.
    }
points-theirs =
    { $count ->
        [one] { $name } отримує { $count } бал.
        [few] { $name } отримує { $count } бали.
        [many] { $name } отримує { $count } балів.
       *[other] { $name } отримує { $count } бала.
    }
points-peeked = Після підглядання код вважається нерозгаданим. { $points }

next-action = Наступна гра
next-waiting = Чекаємо: { $name }
next-ready = { $name } чекає на наступну гру
next-invite = Запроси когось на наступну гру
next-swap = У наступній грі ролі зміняться
next-changed = Ведучий змінив наступну гру

peek-title = Підглянути код?
peek-text = Гра триватиме, але з приміткою «підглянуто» й без рекорду. Глядачі теж побачать код.
peek-text-match = Про це дізнаються всі. Гра триватиме, але код вважатиметься нерозгаданим, а автор отримає всі бали.
peek-action = Підглянути
peek-noRecord = Код підглянуто, тож рекорду не буде.
peek-text-alone = Гра триватиме, але з приміткою «підглянуто» й без рекорду.

resign-title = Здатися в цій грі?
resign-text-solo = Гра скінчиться, і код відкриється.
resign-text-daily = Код відкриється, а другої спроби не буде.
resign-text-duel = Ти зупиняєшся. Суперник переможе, якщо розгадає твій код.
resign-text-unset = Твій код не загадано, тож у дуелі переможе суперник.
resign-text-draw = Більше ніхто не може перемогти, тож буде нічия.
resign-text-last = Решта вже закінчила, тож гра завершиться.
resign-text-race = Інші змагатимуться далі, а ти зможеш дивитися.
resign-text-breaker = Гра скінчиться, і автор отримає всі бали.
resign-text-maker = Гра скінчиться, і балів за неї ти не отримаєш.
resign-action = Здатися
resign-text-party = Ти не отримаєш балів за цей раунд, але лишишся в турнірі.

nickname =
    { $animal ->
        [Alpaca] Альпака
        [Badger] Борсук
        [Bison] Бізон
        [Cheetah] Гепард
        [Condor] Кондор
        [Dolphin] Дельфін
        [Eagle] Орел
        [Falcon] Сокіл
        [Flamingo] Фламінго
        [Gazelle] Газель
        [Gecko] Гекон
        [Giraffe] Жирафа
        [Hedgehog] Їжачок
        [Heron] Журавель
        [Iguana] Ігуана
        [Jaguar] Ягуар
        [Kangaroo] Кенгуру
        [Koala] Коала
        [Leopard] Леопард
        [Lion] Лев
        [Lynx] Рись
        [Octopus] Восьминіг
        [Otter] Бобер
        [Owl] Сова
        [Panda] Панда
        [Pelican] Пелікан
        [Penguin] Пінгвін
        [Puffin] Альбатрос
        [Squirrel] Білка
        [Tiger] Тигр
        [Toucan] Тукан
        [Zebra] Зебра
       *[other] { $animal }
    } { $color ->
        [Amber] Бурштин
        [Azure] Лазур
        [Bronze] Бронза
        [Cherry] Вишня
        [Cinnamon] Кориця
        [Cobalt] Кобальт
        [Copper] Мідь
        [Coral] Корал
        [Crimson] Багрянець
        [Emerald] Смарагд
        [Garnet] Гранат
        [Indigo] Індиго
        [Jade] Нефрит
        [Lavender] Лаванда
        [Lemon] Лимон
        [Lilac] Бузок
        [Lime] Лайм
        [Magenta] Фуксія
        [Mango] Манго
        [Mint] М’ята
        [Ochre] Вохра
        [Opal] Опал
        [Pearl] Перлина
        [Plum] Слива
        [Ruby] Рубін
        [Saffron] Шафран
        [Sapphire] Сапфір
        [Scarlet] Кармін
        [Silver] Срібло
        [Topaz] Топаз
        [Turquoise] Бірюза
        [Vanilla] Ваніль
       *[other] { $color }
    }

## Refusals

error-proxy_in_the_way = Проксі блокує з’єднання гри. Він має передавати серверу /socket.io/ разом із заголовками.
error-bad_token = Сервер не прийняв цей браузер. Очисти дані цього сайту і спробуй ще раз.
error-bad_room_id = В ID кімнати шість латинських літер і цифр.
error-name_too_long = Це ім’я задовге.
error-no_such_seat = У цій кімнаті немає такого місця.
error-relaxed_with_clock = У грі «Будь-коли» немає таймера.
error-not_a_whole_game = Ці ряди не є завершеною грою з таким кодом.
error-bad_link_code = У ключі зв’язку десять латинських літер і цифр.
error-push_service_unknown = Цей сервер не може надсилати сповіщення в цей браузер.
error-day_not_begun = Цей день ще ніде не настав.
error-daily_played = Твою спробу за цей день уже використано.
error-bad_club_id = В ID клубу вісім латинських літер і цифр.
error-no_such_club = Такого клубу немає. Можливо, його термін минув.
error-no_such_member = У цьому клубі немає такого учасника.
error-no_such_result = У цьому клубі немає такого результату.
error-club_full = Цей клуб заповнений.
error-club_locked = Керівник закрив вхід до клубу.
error-too_many_clubs = Можна бути щонайбільше у 20 клубах. Спершу вийди з одного.
error-not_a_member = Це можуть лише учасники клубу.
error-not_a_leader = Це може лише керівник клубу.
error-removed_from_club = Керівник вилучив тебе з клубу.
error-removes_oneself = Себе вилучити не можна. Просто вийди з клубу.
error-leads_already = Ти керуєш цим клубом. Відкрий це посилання на новому пристрої учасника.
error-no_such_device = Це не твій пристрій.
error-wrong_recovery_code = Ключ відновлення хибний, або його замінено новішим.
error-too_many_devices = Забагато пристроїв. Спершу прибери один.
error-device_removed = Цей пристрій прибрано з твоїх пристроїв.
error-too_many_uploads = З твоєї мережі надіслано багато ігор. Решта має зачекати.
error-history_full = Зараз на сервері немає місця для нових ігор.
error-no_such_room = Такої кімнати немає. Можливо, її термін минув.
error-place_removed = Це видалив адміністратор сервера.
removed-title = Цю гру видалено
error-no_such_route = За цією адресою нічого немає.
error-is_party = Це ID турніру чи виклику, а не кімнати.
error-code_for_each_round = Загадай по одному коду на кожен раунд.
error-host_knows_code = Ведучий, який грає, не може обирати коди.
error-no_such_board = У цього гравця немає дошки за цей раунд.
error-code_hidden = Дошки цього раунду приховані, доки приховано його код.
error-host_stays = Ведучого вилучити не можна.
error-no_such_player = У цьому турнірі немає такого гравця.
error-link_gone = Цей ключ хибний, використаний або прострочений.
error-seats_taken = Усі місця зайняті. Можеш дивитися.
error-game_in_progress = Зараз триває гра. Місце можна зайняти після неї.
error-too_many_players = У цьому режимі місць на всіх не вистачить. Спершу звільни місце.
error-too_many_spectators = Кімната не вмістить більше глядачів. Спробуй пізніше.
error-party_full = Цей турнір заповнений. Можеш дивитися.
error-party_locked = Ведучий закрив вхід до турніру. Можеш дивитися.
error-party_over = Цей турнір завершено. Можеш переглянути результати.
error-link_busy = Цей ключ уже використав інший пристрій. Створи новий.
error-not_in_room = Ти вже не в цій кімнаті. Онови сторінку.
error-not_the_host = Це може лише ведучий.
error-no_peeking = У дуелі й перегонах підглядати не можна.
error-not_in_daily = Код дня не можна змінити чи переграти.
error-own_claim = Не можна забрати перемогу в себе.
error-offer_gone = Це посилання недійсне, або його замінено новішим.
error-offer_used = Це посилання вже використано. Воно діє лише раз.
error-offer_expired = Термін посилання минув. Створи нове там, де йшла твоя гра.
error-already_seated = Цей браузер уже має інше місце в кімнаті.
error-removed_from_party = Ведучий вилучив тебе. Можеш дивитися.
error-not_in_challenge = Виклик грають один раз. Створи новий.
error-other_origin = Такий запит дозволено лише сторінкам цього сервера.
error-claim_too_early = Гравець уже на місці, тож гра триває.
error-link_alone = Інший пристрій не під’єднано.
error-not_started = Гра ще не почалася.
error-already_started = Запізно: гра вже почалася.
error-settings_locked = Інші вже довго чекають. Спершу зіграйте з цими налаштуваннями.
error-settings_changed = Ведучий щойно змінив гру. Спершу переглянь її ще раз.
error-starts_by_itself = Ця гра почнеться сама, щойно займуть усі місця.
error-too_few_players = Для перегонів потрібно щонайменше двоє гравців.
error-contradiction = Жоден код не відповідає всім цим позначкам.
error-too_many_commands = Надто швидко. Трохи зачекай і спробуй ще раз.
error-too_many_reactions = Забагато реакцій. Трохи зачекай.
error-too_many_connections = З твоєї мережі забагато з’єднань. Закрий кілька вкладок.
error-too_many_new_rooms = З твоєї мережі створено багато кімнат. Спробуй за хвилину.
error-too_many_links = З твоєї мережі зв’язано забагато пристроїв. Спробуй за хвилину.
error-too_many_failed_joins = Забагато хибних ID. Трохи зачекай.
error-solver_busy = Алгоритм зайнятий. Спробуй за мить.
error-server_full = Сервер заповнений. Спробуй пізніше.
error-store_unavailable = Зараз сервер не має доступу до кімнат. Спробуй трохи згодом.
error-room_damaged = Збережена гра цієї кімнати пошкоджена. Створи нову кімнату.
error-room_too_new = Цю кімнату збережено в новішій версії Pegbreak. Сервер треба оновити.
error-server_error = На сервері щось пішло не так. Спробуй ще раз.

## Setting a room up, finding one and waiting in it

create-mode-classic-hint = Один загадує код, інший розгадує. Потім навпаки.
create-mode-solo-hint = Один гравець розгадує код комп’ютера.
create-mode-duel-hint = Обоє загадують код і розгадують одночасно. Перемагає той, у кого менше рядів.
create-mode-race-hint = До 8 гравців розгадують один код. Перемагає той, у кого найменше рядів.

configure-changed = Ведучий змінив гру: { $settings }
configure-codeCleared = Налаштування змінилися, тож твій код стерто. Загадай новий.
configure-askAgain = Ведучий змінив наступну гру. Щоб погодитися, ще раз натисни «Наступна гра».
listing-watch = Дивитися

## Parties and challenges

crowd-party-welcome = Приєднуйся до турніру
crowd-party-about =
    { $count ->
        [1] Усі розгадують той самий код. Менше рядів — більше балів.
        [one] Усі розгадують той самий { $count } код. Менше рядів — більше балів.
        [few] Усі розгадують ті самі { $count } коди. Менше рядів — більше балів.
        [many] Усі розгадують ті самі { $count } кодів. Менше рядів — більше балів.
       *[other] Усі розгадують ті самі { $count } кодів. Менше рядів — більше балів.
    }

party-locked = Вхід закрито: нових гравців не буде
party-full = Місць немає, але можна дивитися.
party-over = Цю гру завершено.

party-removed-title = Ти поза цією грою
party-removed = Ведучий вилучив тебе.

crowd-challenge-welcome =
    { $count ->
        [1] Розгадаєш цей код?
        [one] Розгадаєш { $count } код?
        [few] Розгадаєш ці { $count } коди?
        [many] Розгадаєш ці { $count } кодів?
       *[other] Розгадаєш ці { $count } кодів?
    }
challenge-by = { $name } кидає тобі виклик

crowd-challenge-about = Одна спроба, у своєму темпі. Менше рядів — більше балів.
homework-closes = Останній термін: { $date }
party-hiddenNames = Твоє ім’я бачить лише ведучий. Інші бачать псевдонім.

## Rooms

room-refused = Не вдається відкрити кімнату

noRoom-title = Такої кімнати немає
noRoom-text = Можливо, в ID помилка або термін кімнати минув.
noRoom-create = Створити кімнату

welcome-title = Тебе запрошують зіграти
welcome-named = { $name } запрошує тебе зіграти
welcome-moving = Продовжити тут як { $name }
terms-youMake = Ти загадуєш код
terms-makes = { $name } загадує код

welcome-example = Кожна здогадка отримує позначки: кружок за кожну фішку на своєму місці й ромб за кожну на чужому. Які це фішки, вони не кажуть.
welcome-play = Грати
welcome-full = Місця зайняті, але можна дивитися.
welcome-underWay = Гра вже триває. Можеш подивитися її та зіграти наступну.

link-connecting = Заходимо в кімнату…
link-unreachable = Сервер недоступний. Пробуємо далі…
link-lost = Відновлюємо з’єднання…
transfer-arrived = Твоє місце тепер на цьому пристрої.

event-joined = { $name } приєднується.
event-left = { $name } виходить.
event-freed = { $name }: місце звільнено.
event-claimed = { $name } надто довго офлайн і втрачає місце.

lost-freed = Ведучий звільнив твоє місце.
lost-claimed = Тебе надто довго не було, тож твоє місце звільнено.
lost-moved = Твоє місце перенесено на інший пристрій.

## Settings

settings-language = Мова
settings-language-machine = машинний переклад
settings-name = Твоє ім’я
settings-name-placeholder = Необов’язково
name-refused-offensive = Таке ім’я тут заборонене, тож інші бачать стандартне.
name-refused-offensive_title = Така назва тут заборонена, тож її пропущено.
welcome-nickname = Тут у всіх псевдоніми, тож ім’я не потрібне.
name-refused-reserved = Це ім’я можна сплутати з чужим, тож інші бачать стандартне.

## About. Each line of a text is a paragraph.

about-tracking = Без реєстрації та стеження
about-tracking-text =
    Жодної реклами, аналітики чи вмісту з інших сайтів. Електронна пошта не потрібна, а ім’я — за бажанням.
    Твій браузер зберігає налаштування, ігри й випадковий ключ, за яким тебе впізнають. Один файл cookie зберігає копію ключа 400 днів.
    Адреса твоєї мережі потрібна, щоб обмежувати зловживання, і не зберігається.
about-seen = Хто що бачить
about-seen-text =
    Кожен, хто має посилання або ID кімнати чи турніру, бачить там імена та ігри. Пошуковим системам указано туди не заходити. У посиланні на запис імен немає.
    Незнайомці в публічній кімнаті чи випадковій дуелі бачать лише псевдоніми.
    Учасники клубу бачать твоє ім’я, дошки коду дня й бали за турніри, а керівники — ще й промахи. Сторонні бачать назву й розмір клубу.
    Інші гравці не бачать твоєї історії. Адміністратор сервера може бачити все, що на ньому зберігається.
about-kept = Що зберігає сервер
about-kept-text =
    Імена й ходи в кімнаті: 7 днів після останньої зміни або 30, якщо гра розрахована на кілька днів. Один день, якщо в кімнаті «Зараз» гра не почалася.
    Імена й ходи в турнірі: 7 днів після останньої зміни. У виклику: до 30 днів, поки він відкритий, і щонайменше 7 потому. Підсумки з іменами лишаються в історії ведучого.
    У клубі: твоє ім’я, реакції та дошки коду дня — 400 днів, бали й промахи — три роки. Якщо ти вийдеш, їх буде приховано до твого повернення. Клуб зникає через 400 днів після останнього результату.
    Твої останні 10 000 ігор з іменами суперників і часовим поясом кожного коду дня, а також твоє ім’я, налаштування та прогрес: 400 днів після останнього візиту. Знеособлені щоденні підрахунки: 30 днів.
    Якщо зв’яжеш пристрої або створиш ключ відновлення: тип кожного браузера й останній візит — 460 днів. Ключі зберігаються лише як відбитки.
    Якщо ввімкнеш сповіщення: адреса твого браузера для них, мова й часовий пояс — 60 днів після останнього візиту. Сповіщення йдуть зашифрованими через службу розробника браузера.
about-forget = Право на забуття
about-forget-text =
    «Забути мене» видаляє твою історію, сповіщення та клубні результати й прибирає твоє ім’я з кімнат і турнірів. У розділі «Твої пристрої» також можна не надсилати на сервер ігри, зіграні на пристрої.
    Твої суперники й ведучі зберігають свої ігри з тим іменем, яке бачили.
about-contact = Кому писати
about-contact-text = Щоб поскаржитися на кімнату чи турнір, надішли посилання адміністраторові сервера.
about-contact-none = Адресу не вказано. Запитай у того, хто тебе сюди запросив.

## Alerts

alerts-offer-move = Сповістити, коли буде твій хід?
alerts-offer-waiting = Сповістити, коли хтось приєднається?
alerts-offer-challenge = Сповістити, коли хтось закінчить?
alerts-offer-daily = Сповіщати про кожен новий код?
alerts-offer-clubs = Нагадувати ввечері, якщо інші зіграли, а ти ні?
alerts-accept = Сповіщати
alerts-accepted = Сповіщення ввімкнено. Вимкнути їх можна в налаштуваннях.
alerts-failed = Не вдалося ввімкнути сповіщення. Спробуй ще раз.
alerts-cannot-insecure = Для сповіщень потрібен сайт із https.
alerts-cannot-install = Щоб мати сповіщення, натисни «Поширити», далі «На Початковий екран» і грай звідти.
alerts-cannot-unsupported = У цьому браузері чи приватному вікні немає сповіщень.
alerts-cannot-blocked = Сповіщення заблоковано в налаштуваннях цього сайту.
alerts-switch = Сповіщення про ігри
alerts-switch-hint = Про твій хід, нового гравця чи результат, поки тебе немає.
alerts-switch-daily = Ранкове сповіщення про код дня
alerts-switch-clubs = Вечірнє сповіщення від клубів

## Clubs

club-yours = Твої клуби
club-members =
    { $count ->
        [one] { $count } учасник
        [few] { $count } учасники
        [many] { $count } учасників
       *[other] { $count } учасників
    }
club-untitled = Клуб
club-move-gone = Це особисте посилання використане або прострочене. Попроси в керівника нове.
club-alone = Поки що лише ти
club-played = Зіграли: { $played } з { $members }
club-missing = Такого клубу немає
club-missing-text = Перевір посилання або ID. Клуб зникає після 400 днів без гри.
club-about = Розгадуйте код дня й порівнюйте.
club-seen = Учасники бачать твоє ім’я, дошки коду дня й бали за турніри, а керівники — ще й промахи. Інші твої ігри лишаються приватними.
club-start-untitled = Дай клубу назву.
club-title-placeholder = Родина, 7-Б клас…
club-join = Вступити до клубу
club-move = Ти — { $name }?
club-move-text = Участь у клубі й результати перейдуть сюди зі старого пристрою. Твої результати в цьому клубі додадуться до них.
club-move-action = Продовжити як { $name }
club-addName = Додати ім’я
club-invite-first = Тепер запроси інших
club-invite-code = ID клубу
club-invite-link = Посилання на клуб
club-invite-message = Приєднуйся до клубу «{ $title }» у Pegbreak
club-invite-hint = Поки вхід не закрито, вступити може кожен із цим посиланням.
club-invite-locked = Вхід до клубу закрито.
club-today = Сьогодні
club-yesterday = Учора
step-earlier =
    { $unit ->
        [day] Попередній день
        [week] Попередній тиждень
       *[month] Попередній місяць
    }
step-later =
    { $unit ->
        [day] Наступний день
        [week] Наступний тиждень
       *[month] Наступний місяць
    }
club-practise = Потренуватися
club-awaited = Ще не грали: { $names }
club-others =
    { $count ->
        [one] ще { $count } учасник
        [few] ще { $count } учасники
        [many] ще { $count } учасників
       *[other] ще { $count } учасників
    }
club-boardsLater = Дошки відкриються, коли ти закінчиш.
club-spoiler = Ця дошка викаже код.
club-spoiler-show = Усе одно показати
club-reaction = { $reaction }: { $count }
club-over = Період
club-unit-week = Тиждень
club-unit-month = Місяць
club-unit-all = Увесь час
club-current-week = Цей тиждень
club-current-month = Цей місяць
club-since = Від { $day }
club-winner-last =
    { $count ->
        [1] Переможець минулого тижня
        [one] Переможці минулого тижня
        [few] Переможці минулого тижня
        [many] Переможці минулого тижня
       *[other] Переможці минулого тижня
    }
club-winner-then =
    { $count ->
        [1] Переможець
        [one] Переможці
        [few] Переможці
        [many] Переможці
       *[other] Переможці
    }
club-ahead-last = Попереду минулого тижня. Недільний код ще можна зіграти
club-ahead-then = Попереду. Останній день ще можна зіграти
club-column-mean = Середнє
club-column-sum = Разом
club-column-played = Ігри
club-column-slips = Промахи
club-scoring = Бали — це невикористані ряди плюс один.
club-hidden = Усю таблицю бачать лише керівники.
club-shareWeek = Поділитися тижнем
club-parties = Турніри й виклики
club-startParty = Почати турнір
club-setHomework = Задати додому
club-party-lobby = Ось-ось почнеться
club-party-on = Триває
club-party-closes = Термін: { $day }
club-party-open = Відкрити
club-party-for = Для клубу «{ $title }». Учасники входять одним дотиком, а клуб зберігає результати.
club-manage = Учасники й налаштування
club-lock = Закрити вхід
club-lock-hint = Ніхто не вступає, а імена змінюють лише керівники.
club-hide = Приховати таблицю
club-hide-hint = Учасники бачать лише свої результати.
club-name = Твоє ім’я в цьому клубі
club-name-fixed = Змінити його може лише керівник.
club-leave = Вийти з клубу
club-leave-text = Твої результати буде приховано, доки ти не повернешся.
club-leave-locked = Твої результати буде приховано. Поки вхід закрито, повернутися не вийде.
club-leave-leader = Керуватиме той, хто в клубі найдовше.
club-find-none = Нікого з таким іменем.
club-leader = Керівник
club-joined = У клубі від { $day }
club-lead = Зробити керівником
club-lead-text = { $name } зможе читати звіт і вилучати будь-кого, як і ти.
club-remove = Вилучити з клубу
club-handOver = Перенести на новий пристрій
club-handOver-text = { $name } відкриває це на новому пристрої та зберігає всі результати.
club-handOver-hint = Більше ні для кого. Діє один раз протягом тижня й замінює попереднє посилання.
club-report = Звіт
club-report-title = Звіт: { $title }
club-report-from = Від
club-report-to = До
club-report-unsound = Обери дві дати, спершу ранішу.
club-report-empty = У ці дні ніхто не грав.
club-report-hint = Бали, а жовтим — промахи: ряди, що суперечили попереднім позначкам.
club-csv-points = { $title } { $day }: бали
club-csv-slips = { $title } { $day }: промахи

## Duels and races

contest-setFor = Загадай код. Розгадує { $name }
contest-setting = Гравці загадують коди
contest-guessing = Розгадай код
contest-toBeat = { $tip } · у суперника { $rows }
contest-ahead = { $name } попереду
contest-best = Найкращий ряд: { $count } з { $pegs } на місці
contest-watching =
    { $count ->
        [1] { $name } ще розгадує
        [one] Розгадує { $count } гравець
        [few] Розгадують { $count } гравці
        [many] Розгадують { $count } гравців
       *[other] Розгадують { $count } гравців
    }
contest-waiting =
    { $count ->
        [1] Чекаємо: { $name }
        [one] Чекаємо на { $count } гравця
        [few] Чекаємо на { $count } гравців
        [many] Чекаємо на { $count } гравців
       *[other] Чекаємо на { $count } гравців
    }
contest-winner = Переможець
contest-otherBoard = Дошка суперника
contest-boardOf = Дошка: { $name }
contest-standings = Таблиця
contest-pick = Обери гравця, щоб побачити дошку.
contest-pegsHidden = Фішки приховано до кінця перегонів.
contest-others = Що на інших дошках
contest-news = { $name }. { $news }
contest-decided = { $name } уже поза досяжністю. Дограй для втіхи або зупинись.
contest-deserted = { $name } уже не в грі. Розгадай код, щоб перемогти, або зупинись.
contest-stop = Зупинитися
contest-sittingOut = Ця гра почалася без тебе. Ти граєш у наступній.
contest-nextOne = Грає в наступній

progress-setting = Загадує код
progress-solved =
    { $count ->
        [one] Розгадано за { $count } ряд
        [few] Розгадано за { $count } ряди
        [many] Розгадано за { $count } рядів
       *[other] Розгадано за { $count } рядів
    }
progress-out_of_rows = Ряди скінчилися
progress-out_of_time = Час вийшов
progress-resigned = Відмова від гри
progress-left = Поза грою
progress-absent = Задовго офлайн
progress-unopposed = Суперник вибув

winner-mine = Ти перемагаєш
winner-theirs = { $name } перемагає
winner-draw = Нічия

why-fewest_rows = Найменше рядів: { $count } проти { $other }
why-least_time = Рядів порівну, але швидше: { $time } проти { $other }
why-only_solver =
    { $count ->
        [one] Розгадано за { $count } ряд, і більше нікому не вдалося
        [few] Розгадано за { $count } ряди, і більше нікому не вдалося
        [many] Розгадано за { $count } рядів, і більше нікому не вдалося
       *[other] Розгадано за { $count } рядів, і більше нікому не вдалося
    }
why-level_rows = Рядів порівну
why-level_rows_and_time = Порівну і рядів, і часу
why-nobody_solved = Код ніхто не розгадав
why-solvers_left = Ніхто з тих, хто лишився, не розгадав код
why-walkover = Суперник здався, не загадавши коду
why-only_stayer =
    { $count ->
        [one] Розгадано за { $count } ряд. Інші, хто розгадав, вийшли
        [few] Розгадано за { $count } ряди. Інші, хто розгадав, вийшли
        [many] Розгадано за { $count } рядів. Інші, хто розгадав, вийшли
       *[other] Розгадано за { $count } рядів. Інші, хто розгадав, вийшли
    }

clock-name = Залишок часу
clock-unknown = Невідомо, доки сервер не відповість
clock-low = Час спливає.

## The daily code

daily-about = Один код для всіх, одна спроба на день. Без підглядань і підказок.
daily-offline = Цей код відкриється, коли з’явиться інтернет.
daily-noStreak = Розгадай код дня, щоб почати серію.
daily-next = Наступний код о { $time }
daily-concealed = Фішки приховано, доки цей день не скінчиться в усьому світі.
daily-ready = Новий код готовий
daily-play = Зіграти
daily-playToday = Зіграти код дня
daily-nextOn = Наступний код — { $day }
daily-unfinished =
    { $when ->
        [yesterday] Учорашній код не дограно.
       *[earlier] Код за { $day } не дограно.
    }
daily-stillCounts =
    { $when ->
        [yesterday] Учорашній код ще зарахується до серії.
       *[earlier] Код за { $day } ще зарахується до серії.
    }
daily-archive = Минулі коди
daily-archiveText = Одна гра на кожен код. Вона йде до серії, якщо дограти, поки цей день ще десь триває.
daily-late = Минулі дні до серії не зараховуються.
daily-resign = Твоя серія обірветься, а другої спроби не буде.
daily-notYet = Він відкриється, коли в тебе настане { $day }
daily-wasSolved = Цей код уже розгадано.
daily-wasFailed = Твою спробу вже використано.
daily-compare =
    { $count ->
        [1] Твій результат — перший
        [one] Скільки рядів знадобилося { $count } гравцеві
        [few] Скільки рядів знадобилося { $count } гравцям
        [many] Скільки рядів знадобилося { $count } гравцям
       *[other] Скільки рядів знадобилося { $count } гравцям
    }

## Exported files

file-text = У файлі — твої ігри, прогрес і налаштування, але не місця в кімнатах. Імпорт лише додає.
file-export = Експорт
file-import = Імпорт
file-added =
    { $count ->
        [0] Імпортовано.
        [one] Імпортовано: { $count } нова гра.
        [few] Імпортовано: { $count } нові гри.
        [many] Імпортовано: { $count } нових ігор.
       *[other] Імпортовано: { $count } нових ігор.
    }
file-added-nothing = У цьому файлі немає нічого нового.
file-unchanged = Нічого не змінено.
file-problem-other = Цей файл експортовано не з Pegbreak
file-problem-broken = Цей файл обрізано або змінено
file-problem-newer = Цей файл із новішої версії, тож онови сторінку
file-problem-game = Гру { $number } у цьому файлі пошкоджено
file-problem-record = Рекорд { $number } у цьому файлі пошкоджено
file-problem-large = Файл завеликий: межа — { $most } МБ
file-problem-storage = Сховище браузера заповнене або заблоковане

## Games that last, and finding a stranger

meanwhile-text = Поки тебе не було: { $news }.
meanwhile-joined = { $name } тепер у грі
meanwhile-left = Звільнилося місце
meanwhile-code = { $name }: код загадано
meanwhile-rows =
    { $count ->
        [one] { $name }: зіграно { $count } ряд
        [few] { $name }: зіграно { $count } ряди
        [many] { $name }: зіграно { $count } рядів
       *[other] { $name }: зіграно { $count } рядів
    }

nextUp-text = Твій хід ще й тут: { $name }
nextUp-several = Твій хід ще й тут: { $name } і ще { $count }
nextUp-action = Перейти

pairing-looking = Шукаємо гравця
pairing-about = Дуель із першим охочим. Кожен загадує код і має п’ять хвилин, щоб розгадати чужий. Обоє отримують псевдоніми.
pairing-nobody = Зараз більше ніхто не шукає гри. Можеш зачекати або зіграти з комп’ютером.
pairing-meanwhile = Грати, поки чекаєш
pairing-computer = Грати з комп’ютером
pairing-stop = Зупинити пошук
pairing-found = { $name } хоче зіграти
pairing-found-text = У тебе менше хвилини, щоб загадати код. Гру на цьому пристрої збережено.
pairing-go = До дуелі
pairing-decline = Вийти з дуелі
pairing-noCode = { $name } не загадує код.
pairing-missed = Хтось приходив, але тебе не дочекався.
pairing-left = Твій суперник пішов.
pairing-over = Інший суперник?
pairing-again = Знайти іншого

## Help

help-goal = Автор ховає код за щитом. Відгадник розгадує його ряд за рядом, і кожен ряд отримує позначки.
help-goal-digits = Код — це ряд різних цифр від 0 до 9, і кожна здогадка теж. За кожну здогадку дають биків і корів.
help-strict = Суворе правило: кожна здогадка має відповідати всім попереднім позначкам. Якщо ні, ти побачиш, якому ряду вона суперечить, і спробуєш знову без втрат.
help-classicClues = Класика
help-exact-classic = Кожен чорний кружок: одна фішка потрібного кольору стоїть на своєму місці
help-exact-classic-digits = Кожен чорний кружок — це бик: потрібна цифра на своєму місці
help-misplaced-classic = Кожен білий ромб: одна фішка потрібного кольору стоїть не на своєму місці
help-misplaced-classic-digits = Кожен білий ромб — це корова: потрібна цифра не на своєму місці
help-neither-classic = Немає позначок: жодного з кольорів ряду немає в коді
help-neither-classic-digits = Немає позначок: жодної з цифр ряду немає в коді
help-exact-per_peg = Кожен фіолетовий кружок: одна фішка потрібного кольору стоїть на своєму місці
help-misplaced-per_peg = Кожен чорний ромб: одна фішка потрібного кольору стоїть не на своєму місці
help-neither-per_peg = Кожна біла риска: кольору однієї фішки немає в коді
help-repeats-classic = Кожна фішка коду дає позначку щонайбільше одній фішці здогадки.
help-repeats-per_peg = Позначку отримує кожна фішка здогадки, колір якої є в коді.
help-codeIs = Код: { $pegs }
help-guessIs = Здогадка: { $pegs }
help-example-plain-classic = Фішка 1 на місці, а 3 має стояти деінде.
help-example-plain-per_peg = Фішка 1 на місці, 3 має стояти деінде, а 5 і 6 немає в коді.
help-example-repeated-classic = У коді одна фішка 1 і одна 2, тож зайві 1 і 2 нічого не отримують.
help-example-repeated-per_peg = Одна фішка 1 на місці. Кольори решти трьох фішок є в коді, тож кожна отримує чорну позначку.
help-example-bull = Цифра 1 — бик, а 3 — корова.
help-example-cows = Цифри 4, 2 і 1 — корови, а 0 немає в коді.
help-order = Позначки кажуть, скільки фішок, але не які саме. З’ясувати це — і є гра.
help-controls = Торкайся кольорів, щоб заповнити ряд, і натисни «Перевір». На клавіатурі введи номери й натисни Enter.
help-controls-digits = Заповни ряд цифрами з екрана чи клавіатури й натисни «Перевір» або Enter.
help-controls-sticky = Торкнись кольору, потім кожної лунки для нього, і натисни «Перевір». На клавіатурі введи номери й натисни Enter.
help-controls-sticky-digits = Торкнись цифри, потім її лунки, або просто введи її. Далі натисни «Перевір» чи Enter.
help-points = У грі вдвох автор отримує бал за кожен використаний ряд, а якщо код устояв — за всі ряди й ще один. Потім ролі міняються.
help-done = Зрозуміло

gesture-drag-name = Тягни
gesture-drag = Перетягни будь-яку фішку в ряд. Тягни вздовж ряду, щоб поміняти місцями, або за межі, щоб прибрати.
gesture-hold-name = Тримай
gesture-hold = Не маєш сумніву у фішці? Утримуй її, щоб закріпити в усіх наступних рядах. Дотик її відкріпить.
gesture-tap-name = Торкнись
gesture-tap = Торкнись фішки, щоб замінити, прибрати, зсунути чи закріпити її.
gesture-tap-sticky = Фішка лишається в руці, доки не торкнешся її знову, і замінює кожну, якої торкнешся. Коли рука порожня, торкнись фішки, щоб прибрати, зсунути чи закріпити її.
gesture-keys = Показує всі клавіші під час гри.
gesture-notes = Занотовуй, що відпадає, а що є точно, — для всього коду чи однієї лунки. Нотатки бачиш лише ти.

keys-title = Клавіатура
keys-place = Поставити фішку й перейти далі
keys-gap = Поставити пропуск
keys-move = Обрати лунку
# Same as English.
keys-remove-key = Backspace
keys-remove = Прибрати фішку
# Same as English.
keys-confirm-key = Enter
keys-confirm = Підтвердити ряд або код
keys-pin = Закріпити чи відкріпити фішку
keys-menu-key = Пробіл
keys-menu = Обрати фішку, щоб прибрати, зсунути чи закріпити, або поставити зсунуту
# Same as English.
keys-cancel-key = Esc
keys-cancel = Покласти те, що в руці
keys-copy = Скопіювати останній ряд або взяти код навмання
keys-notes = Увімкнути чи вимкнути нотатки: стрілки обирають лунку, цифри роблять нотатку

## History

history-games = Ігри
history-statistics = Статистика
history-none = Ігор ще немає
history-noneText = Тут зберігаються завершені ігри, щоб їх переглядати й надсилати.
history-gone = Цієї гри немає на цьому пристрої.
history-kind = Вид гри
history-anyKind = Усі види
history-anyRules = Усі правила
history-kind-alone = Соло
history-kind-shared = Спільний пристрій
history-kind-room = Кімната
history-count =
    { $count ->
        [one] { $count } гра
        [few] { $count } гри
        [many] { $count } ігор
       *[other] { $count } ігор
    }
history-more = Показати ще
history-late = зіграно пізніше
history-ladder = Сходи, етап { $number }
history-against = Суперник: { $name }
history-pair = { $player } і { $opponent }
history-computer = Комп’ютер ({ $strength })
history-outcome-won = Перемога
history-outcome-lost = Поразка
history-outcome-draw = Нічия
history-ending-out_of_rows = Ряди скінчилися
history-ending-out_of_time = Час вийшов
history-ending-unseen = Скінчилася без тебе
history-ending-resigned = Відмова від гри
history-ending-left = Гру покинуто
history-ending-absent = Тебе надто довго не було
history-ending-other = Суперник припинив гру
history-ending-fell =
    { $count ->
        [one] Твій код розгадали за { $count } ряд
        [few] Твій код розгадали за { $count } ряди
        [many] Твій код розгадали за { $count } рядів
       *[other] Твій код розгадали за { $count } рядів
    }
history-ending-held = Твій код устояв
history-reason-least_time = Вирішив час
history-reason-walkover = Технічний результат
history-reason-solvers_left = Інші, хто розгадав, вийшли
history-deleteOne = Видалити гру: { $date }
history-deleteThese = Видалити ці
history-delete-title =
    { $count ->
        [one] Видалити { $count } гру?
        [few] Видалити { $count } гри?
        [many] Видалити { $count } ігор?
       *[other] Видалити { $count } ігор?
    }
history-delete-text = Вони зникнуть з усіх твоїх пристроїв і зі статистики. Рекорди й серія лишаться.
history-deleted =
    { $count ->
        [1] Гру видалено.
        [one] Видалено { $count } гру.
        [few] Видалено { $count } гри.
        [many] Видалено { $count } ігор.
       *[other] Видалено { $count } ігор.
    }
history-notKept = Сховище заповнене або заблоковане, тож історія не зберігається.

keeping-told = Твої ігри зберігаються на цьому сервері. Дивись «Твої пристрої».
keeping-unknown = Твої ігри зберігаються тут і на сервері.
keeping-kept = Усі твої ігри є тут і на сервері.
keeping-partly = Деякі ігри є лише в цьому браузері. Якщо очистити його дані, вони зникнуть.
keeping-here =
    { $count ->
        [0] Поки що останні зміни можуть бути лише на цьому пристрої.
        [one] Поки що { $count } гра є лише на цьому пристрої.
        [few] Поки що { $count } гри є лише на цьому пристрої.
        [many] Поки що { $count } ігор є лише на цьому пристрої.
       *[other] Поки що { $count } ігор є лише на цьому пристрої.
    }
keeping-refused-history_full = Сервер заповнений
keeping-refused-too_many_uploads = З твоєї мережі надіслано на сервер забагато
keeping-refused-other = Сервер прийняв не все
keeping-deviceOnly = Тримати ігри пристрою лише тут
keeping-deviceOnly-hint = Нові задачі й офлайн-ігри не потраплять на сервер. Ігри, які він проводить, він зберігатиме й далі.
keeping-earlier-title = Зберегти на сервері й попередні ігри?
keeping-earlier-text = Тоді вони, рекорди й серія не зникнуть разом із цим браузером.
keeping-earlier-yes = Так
keeping-earlier-no = Ні, лише тут

stats-breaking = Розгадування кодів
stats-mean = Твоє середнє
stats-solver = Середнє алгоритму
stats-trend =
    { $count ->
        [1] Динаміка: ряди в кожній грі
        [one] Динаміка: у середньому рядів на { $count } гру поспіль
        [few] Динаміка: у середньому рядів за кожні { $count } гри
        [many] Динаміка: у середньому рядів за кожні { $count } ігор
       *[other] Динаміка: у середньому рядів за кожні { $count } ігор
    }
stats-helped = З підгляданням чи підказками, враховано лише як ігри: { $count }
stats-streak = Поточна серія
stats-bestStreak = Найдовша серія
code-solved = Розгадано
code-failed = Не розгадано
code-open = Не зіграно
code-late = Розгадано пізніше
stats-opponents = Суперники
stats-opponentsText = Твій рахунок — перший. У дуелях і перегонах рахуються перемоги, а в грі по черзі — бали.
stats-met =
    { $count ->
        [1] { $count } гра, { $date }
        [one] { $count } гра, остання — { $date }
        [few] { $count } гри, остання — { $date }
        [many] { $count } ігор, остання — { $date }
       *[other] { $count } ігор, остання — { $date }
    }
stats-score = { $ours } : { $theirs }
stats-wins = перемоги
stats-points = бали

## The guided game and puzzles

learn-title = Навчання
learn-step = Крок { $step } з { $steps }
learn-skip = Пропустити
learn-ladder = Піднятися сходами
learn-play = Зіграти насправді
learn-answers = Відповіді
learn-place-title = Перша здогадка
learn-place = За щитом сховано код із чотирьох фішок. Торкнись цих кольорів по черзі й натисни «Перевір».
learn-place-sticky = За щитом сховано код із чотирьох фішок. Склади цей ряд: торкнись кольору, потім кожної лунки для нього. Далі — «Перевір».
learn-none-title = Читай позначки
learn-none = Позначок немає, отже, жодного з цих кольорів у коді немає. Тепер спробуй цей ряд.
learn-black-title = Чорна позначка
learn-black = Чорна позначка означає, що одна фішка потрібного кольору стоїть на своєму місці. Яка саме?
learn-position-title = Позначки лише рахують
learn-position = Так, і це довелося з’ясувати: позначки кажуть, скільки фішок, але не які. Тепер зсунь фішку «{ $red }».
learn-white-title = Біла позначка
learn-white = Біла позначка означає, що одна фішка потрібного кольору стоїть не на своєму місці. Кольори можуть повторюватися, тож постав три однакові.
learn-repeats-title = Кольори повторюються
learn-repeats = Три фішки «{ $red }» отримали дві позначки. Скільки таких фішок у коді?
learn-notes-title = Роби нотатки
learn-notes = Так: кожна фішка коду дає щонайбільше одну позначку. Тепер увімкни «Нотатки» й торкнись чотирьох кольорів ряду 1, щоб їх викреслити.
learn-alone-title = Розгадай самотужки
learn-alone = Вимкни «Нотатки», щоб ставити фішки. Усім чотирьом рядам відповідає лише один код: знайди й перевір його.
learn-done = Ось і вся гра. У справжній грі код випадковий, а всі здогадки — твої.
learn-wrongPeg = У лунці { $hole } має бути { $wanted }, а не { $got }. Торкнись цієї фішки, потім потрібного кольору.
learn-wrongPeg-sticky = У лунці { $hole } має бути { $wanted }, а не { $got }. Візьми фішку «{ $wanted }» і торкнись цієї лунки.
learn-answer-wrong = Фішка «{ $peg }» відпала в ряду 1, тож нічого не отримала. Який колір новий у ряду 2?
learn-answer-fewer = Одна фішка коду дає щонайбільше одну позначку, а в цьому ряду їх дві. Спробуй ще.
learn-answer-more = Тоді всі три отримали б позначку, чорну чи білу. Спробуй ще.
learn-notes-crossed = У ряду 1 немає фішки «{ $peg }», тож вона може бути в коді. Торкнись її ще раз, щоб змінити нотатку.
learn-notes-sure = Це означає, що фішка «{ $peg }» точно є, але в ряду 1 вона відпала. Торкнись її ще двічі.

puzzle-name = Задачі
puzzle-level-easy = Легкі
puzzle-level-medium = Середні
puzzle-level-hard = Важкі
puzzle-title-easy = Легка задача { $number }
puzzle-title-medium = Середня задача { $number }
puzzle-title-hard = Важка задача { $number }
puzzle-position = Задача з гри
puzzle-count-solved = розв’язано
puzzle-count-clean = чисто
puzzle-cleanIs = Чисто — це без підказок і хибних відповідей.
puzzle-task = Знайди єдиний можливий код
puzzle-hinted = З підказками
puzzle-intro = Усі ці позначки міг дати лише один код. Склади його у вільному ряду й перевір. Нотатки допоможуть.
puzzle-solved-clean = Розв’язано чисто: без підказок і хибних відповідей.
puzzle-solved-hinted = Розв’язано з підказками. Наступну спробуй без них, щоб вийшло чисто.
puzzle-solved-missed = Розв’язано після хибної відповіді. Щоб вийшло чисто, вгадай із першого разу.
puzzle-hint = Підказка
puzzle-next = Наступна задача
puzzle-levels = Інші задачі
puzzle-offer = Спробуй задачу
puzzle-share = Pegbreak · { $title }. Підходить лише один код. Знайдеш?
puzzle-none = Такої задачі немає
puzzle-flaw-level = Такого рівня немає. Є легкі, середні й важкі задачі.
puzzle-flaw-number = Це не номер задачі. Номери — цілі числа від 1, завдовжки до 15 цифр.
puzzle-flaw-position = Рядам цієї гри відповідає кілька кодів, тож задачі з них не вийде.

hint-earlier = Попередня підказка
hint-later = Наступна підказка
hint-number = { $number }/{ $count }
hint-inHole = { $peg } у лунці { $hole }
hint-row-colors =
    { $count ->
        [0] У ряду { $row } немає фішок потрібного кольору.
        [one] У ряду { $row } є { $count } фішка потрібного кольору.
        [few] У ряду { $row } є { $count } фішки потрібного кольору.
        [many] У ряду { $row } є { $count } фішок потрібного кольору.
       *[other] У ряду { $row } є { $count } фішок потрібного кольору.
    }
hint-row-colors-digits =
    { $count ->
        [0] У ряду { $row } немає потрібних цифр.
        [one] У ряду { $row } є { $count } потрібна цифра.
        [few] У ряду { $row } є { $count } потрібні цифри.
        [many] У ряду { $row } є { $count } потрібних цифр.
       *[other] У ряду { $row } є { $count } потрібних цифр.
    }
hint-row-places =
    { $count ->
        [0] У ряду { $row } немає фішок на місці.
        [one] У ряду { $row } є { $count } фішка на місці.
        [few] У ряду { $row } є { $count } фішки на місці.
        [many] У ряду { $row } є { $count } фішок на місці.
       *[other] У ряду { $row } є { $count } фішок на місці.
    }
hint-row-places-digits =
    { $count ->
        [0] У ряду { $row } немає биків.
        [one] У ряду { $row } є { $count } бик.
        [few] У ряду { $row } є { $count } бики.
        [many] У ряду { $row } є { $count } биків.
       *[other] У ряду { $row } є { $count } биків.
    }
hint-row-both = У ряду { $row } на місці { $count }, а не на місці { $misplaced }.
hint-rows = Розглянь разом ряди { $numbers }.
hint-so =
    { $kind ->
        [absent] Отже, до коду не може входити { $list }.
        [notAt] Отже, у коді не може стояти { $list }.
        [present] Отже, у коді є { $list }.
       *[at] Отже, у коді є { $list }.
    }
hint-withNotes =
    { $kind ->
        [absent] Разом із нотатками це означає, що до коду не може входити { $list }.
        [notAt] Разом із нотатками це означає, що в коді не може стояти { $list }.
        [present] Разом із нотатками це означає, що в коді є { $list }.
       *[at] Разом із нотатками це означає, що в коді є { $list }.
    }
hint-wrongNote =
    { $kind ->
        [absent] Одна з нотаток була хибна: до коду не може входити { $list }.
        [notAt] Одна з нотаток була хибна: у коді не може стояти { $list }.
        [present] Одна з нотаток була хибна: у коді є { $list }.
       *[at] Одна з нотаток була хибна: у коді є { $list }.
    }
hint-done = Тепер нотатки визначають кожну лунку. Заповни ряд і перевір.

## What a win says. Each is one short line.

win-first = Твоя перша перемога!
win-firstOfRules = Перша перемога за цими правилами
win-record =
    { $count ->
        [one] Новий рекорд! Попередній — { $count } ряд
        [few] Новий рекорд! Попередній — { $count } ряди
        [many] Новий рекорд! Попередній — { $count } рядів
       *[other] Новий рекорд! Попередній — { $count } рядів
    }
win-milestone =
    { $count ->
        [one] Розгадано вже { $count } код!
        [few] Розгадано вже { $count } коди!
        [many] Розгадано вже { $count } кодів!
       *[other] Розгадано вже { $count } кодів!
    }
win-matched = На рівні твого рекорду
win-run =
    { $count ->
        [one] { $count } код розгадано поспіль
        [few] { $count } коди розгадано поспіль
        [many] { $count } кодів розгадано поспіль
       *[other] { $count } кодів розгадано поспіль
    }
win-belowMean = Краще за твоє середнє ({ $count })
win-mean =
    { $count ->
        [one] Твоє середнє тепер — { $count } ряд
        [few] Твоє середнє тепер — { $count } ряди
        [many] Твоє середнє тепер — { $count } рядів
       *[other] Твоє середнє тепер — { $count } ряду
    }
win-belowSolver = Краще за середнє алгоритму ({ $count })
win-solver =
    { $count ->
        [one] Середнє алгоритму — { $count } ряд
        [few] Середнє алгоритму — { $count } ряди
        [many] Середнє алгоритму — { $count } рядів
       *[other] Середнє алгоритму — { $count } ряду
    }
win-fitting = Усі здогадки відповідали позначкам
win-spare =
    { $count ->
        [0] В останньому ряду!
        [one] Ще { $count } ряд у запасі
        [few] Ще { $count } ряди в запасі
        [many] Ще { $count } рядів у запасі
       *[other] Ще { $count } рядів у запасі
    }
win-among = Знайдено один код із { $count }

## The ladder

ladder-about = Три зірки за етап: розгадай код, врахуй усі позначки, заощадь ряди.
ladder-chapter = Розділ { $number }
ladder-chapters = Розділи
ladder-stage = Етап { $number }
ladder-play = Грати етап { $number }
ladder-locked = Закрито
ladder-puzzle = Задача
ladder-size =
    { $pegs ->
        [one] { $pegs } фішка
        [few] { $pegs } фішки
        [many] { $pegs } фішок
       *[other] { $pegs } фішок
    }, { $colors ->
        [one] { $colors } колір
        [few] { $colors } кольори
        [many] { $colors } кольорів
       *[other] { $colors } кольорів
    }
ladder-size-digits =
    { $pegs ->
        [one] { $pegs } цифра
        [few] { $pegs } цифри
        [many] { $pegs } цифр
       *[other] { $pegs } цифр
    }
ladder-stars = Зірки: { $count } з { $most }
ladder-top =
    { $count ->
        [one] Ще { $count } зірка
        [few] Ще { $count } зірки
        [many] Ще { $count } зірок
       *[other] Ще { $count } зірок
    }
ladder-top-all = Усі зірки твої!
ladder-goals = Зірки цієї спроби
ladder-goal-solve = Розгадай
ladder-goal-fit = Без промахів
ladder-goal-par =
    { $par ->
        [one] За { $par } ряд
        [few] За { $par } ряди
        [many] За { $par } рядів
       *[other] За { $par } рядів
    }
ladder-goal-right = З першого разу
ladder-goal-unaided = Без підказок
ladder-star =
    { $state ->
        [earned] { $goal }: здобуто
        [lost] { $goal }: втрачено
       *[open] { $goal }: ще можна здобути
    }
ladder-slip = Ряд { $row } не міг бути кодом: він суперечив ряду { $earlier }.
ladder-perfect = Кожна здогадка могла бути кодом. Чудово!
ladder-overPar =
    { $par ->
        [one] Жодного промаху. Обирай здогадки, що дають найбільше, — і вкладешся в { $par } ряд.
        [few] Жодного промаху. Обирай здогадки, що дають найбільше, — і вкладешся в { $par } ряди.
        [many] Жодного промаху. Обирай здогадки, що дають найбільше, — і вкладешся в { $par } рядів.
       *[other] Жодного промаху. Обирай здогадки, що дають найбільше, — і вкладешся в { $par } рядів.
    }
ladder-failed = Цей код утік. У наступній спробі буде новий.
ladder-puzzleIntro = Цим рядам відповідає лише один код: знайди його.
ladder-next = Наступний етап
ladder-climb = Далі вгору
ladder-again = Ще раз
ladder-fresh = Новий код
ladder-name-start = Перші кроки
ladder-idea-start = Кольори не повторюються. Роби лише здогадки, що можуть бути кодом.
ladder-name-repeats = Повтори
ladder-idea-repeats = Колір може повторитися. Кожна фішка коду дає щонайбільше одну позначку.
ladder-name-colors = Більше кольорів
ladder-idea-colors = Спершу з’ясуй, яких немає. Їх можна викреслити в нотатках.
ladder-name-gap = Пропуск
ladder-idea-gap = Лунка може бути порожня. Пропуск отримує позначки, як і колір.
ladder-name-violet = Фіолет
ladder-idea-violet = Позначку отримує кожна фішка, колір якої є в коді, хоч скільки їх постав.
ladder-name-strict = Суворе правило
ladder-idea-strict = Приймається лише здогадка, що відповідає всім позначкам. Пробувати можна без втрат.
ladder-name-digits = Бики та корови
ladder-idea-digits = Усі цифри різні. Бик — це цифра на своєму місці, а корова — на чужому.
ladder-name-rows = Менше рядів
ladder-idea-rows = Кожен ряд на вагу золота.
ladder-name-five = П’ять фішок
ladder-idea-five = Спершу знайди кольори, а потім їхній порядок.
ladder-name-six = Шість фішок
ladder-idea-six = У Mega6 є 262 144 коди. Закріплюй фішки, у яких не маєш сумніву.

## Your devices

devices-title = Твої пристрої
devices-text = Зв’язані пристрої — це один гравець, і все в них спільне.
devices-this = Цей пристрій
devices-seen = Востаннє: { $date }
devices-earlier = Програми й попередні версії
devices-unnamed = невідомий браузер
devices-offline = Сервер недоступний
devices-remove-text = Він більше не гратиме від твого імені й зітре свою копію, щойно під’єднається. Твої місця та ігри на сервері лишаться. Якщо пристрій загублено, заміни й ключ відновлення.
devices-removed = Пристрій { $name } прибрано.
devices-games = Де зберігаються твої ігри
devices-erased-removed = Цей пристрій прибрано з твоїх пристроїв. На решті твої ігри лишилися.
devices-erased-left = У цьому браузері не лишилося нічого твого.
linking-title = Зв’язати пристрій
linking-code = Ключ зв’язку
linking-how = Відскануй або введи його на іншому пристрої. Діє один раз протягом 15 хвилин.
linking-link = Особисте посилання
linking-renew = Показати новий ключ
linking-field = Ключ зв’язку або відновлення
linking-field-action = Зв’язати
linking-badCode = У ключі зв’язку 10 символів, у ключі відновлення — 21. Серед них немає 0, O, 1, I та L.
linking-ownCode = Введи цей ключ на іншому пристрої.
linking-badLink = Це посилання пошкоджене. Введи ключ вручну.
linking-connecting = З’єднуємося…
linking-connecting-text = Не закривай цю сторінку.
linking-check = На обох те саме число?
linking-check-text = Цей пристрій та інший ({ $name }) назавжди стануть одним гравцем. Підтверджуй, лише якщо обидва твої.
linking-agree = Підтвердити
linking-refuse = Ні, зупинити
linking-agreed = Тепер підтвердь там
linking-agreed-text = Нічого не зміниться без підтвердження на іншому пристрої ({ $name }).
linking-done = Зв’язано
linking-done-text = Твої ігри, серія, місця й налаштування вже тут.
linking-removeLost = Прибрати загублений пристрій
linking-failed = Не вийшло
linking-expired = Термін дії ключа минув.
linking-cut = З’єднання обірвалося. Якщо іншого пристрою немає в списку, зв’яжи їх знову.
linking-unconfirmed = На одному з пристроїв не було підтвердження, тож нічого не змінилося.
arrival-link = Зв’язати цей пристрій
arrival-link-text = Обидва пристрої стануть одним гравцем і нічого не втратять. Продовжуй, лише якщо обидва твої.
arrival-bring = Перенести мої ігри
arrival-recovery-text = Цей пристрій приєднається до того гравця зі своїми іграми й місцями. Продовжуй, лише якщо ключ твій.
arrival-move-text = Твої ігри з обох адрес буде об’єднано. Продовжуй, лише якщо ти щойно з іншої адреси цього сайту, а не за чиїмось посиланням.
recovery-title = Ключ відновлення
recovery-text = Ключ відновлення поверне твої ігри, якщо цей пристрій загубиться.
recovery-have = Він у тебе вже є. Показати його знову не можна.
recovery-make = Отримати ключ
recovery-replace = Замінити ключ
recovery-replace-text = Твій теперішній ключ перестане діяти.
recovery-how = Щоб повернути свої ігри в Pegbreak, введи цей ключ на { $address }
recovery-once = Його видно лише зараз. Зберігай його деінде й у таємниці: хто його має, може грати від твого імені.
recovery-print = Друк
recovery-copied = Ключ скопійовано.
recovery-byHand = Виділи ключ і скопіюй його.
recovery-offer-action = Отримати
clean-title = Стерти мої дані звідси
clean-hint = Для спільного комп’ютера
clean-text = Твої ігри, ім’я, налаштування, cookie та сповіщення буде стерто з цього браузера.
clean-others = На інших твоїх пристроях ігри й місця лишаться.
clean-recovery = Це твій єдиний пристрій, тож повернути їх зможе лише ключ відновлення.
clean-lost = Без іншого пристрою чи ключа відновлення твої ігри, серія та місця зникнуть назавжди.
clean-offline = Сервер недоступний. Прибери цей пристрій ще й через інший. Без іншого пристрою чи ключа відновлення твої ігри зникнуть назавжди.
clean-unkept = Дечого з цього немає на сервері. Зроби експорт, інакше воно зникне.
clean-action = Стерти й вийти
forget-title = Забути мене
forget-hint = На сервері й усіх пристроях
forget-text = Твої ігри, прогрес, ім’я, налаштування, сповіщення та ключ відновлення буде видалено із сервера й усіх твоїх пристроїв, а ім’я — ще й з кімнат і турнірів. Скасувати це неможливо.
forget-action = Видалити все
forget-done = Твої дані видалено.
moving-offer = Адреса цього сайту — { $host }. Тамтешніх твоїх ігор тут не видно.
moving-text = Твої місця та ігри із сервера перейдуть із тобою. Деякі ігри є лише тут: експортуй їх та імпортуй там.
moving-failed = Не вдалося перенести твої ігри. Спробуй ще раз.
moving-used = Це посилання вже використано. Почни знову з іншої адреси.

## Setting a room up, finding one and waiting in it

create-mode = Гра
alone-ladder = 60 етапів, від трьох фішок до шести
alone-stars =
    { $count ->
        [one] Уже { $count } зірка
        [few] Уже { $count } зірки
        [many] Уже { $count } зірок
       *[other] Уже { $count } зірок
    }
alone-puzzles = Рядам відповідає лише один код. Знайди його.
friend-live = Надішли посилання й грайте разом
friend-relaxed = Ходи, коли зручно, хоч днями
friend-stranger = Хтось новий
friend-stranger-text = Дуель із тим, хто шукає гри
group-question = Усі розгадують один код. Коли і скільки вас?
group-daily = Щодня
group-club = Родина, офіс чи клас
group-club-text = Клуб змагається в коді дня
group-few = Кілька друзів
group-many = Клас чи ціла зала
group-race = Перегони, до 8 осіб
group-party = Турнір із великим екраном
group-challenge = Загадай їм код
group-homework = Домашнє завдання: виклик у кілька раундів
prepare-create = Запросити гравців
listing-title = Дивитися чи грати
listing-join-label = Увійти: { $room }
listing-watch-label = Дивитися: { $room }
listing-yours = Твоя кімната { $id }
listing-none = Зараз публічних кімнат немає.
create-mode-race = Усі розгадують один код
create-maker = Хто загадує перший код
create-maker-me = Я
create-maker-them = Суперник
create-clues = Позначки
create-clues-manual-hint = Їх ставить автор коду. Помилки гра помітить.
create-clock = Таймер
create-clock-off = Ні
create-clock-hint = Для кожного відгадника. Іде, лише коли можна ходити.
create-listed = Публічна кімната
create-listed-live = Її знайде будь-хто, поки тут є гравець. Гравці отримують псевдоніми.
create-listed-relaxed = Її знайде будь-хто, поки є вільне місце, навіть коли тебе немає. Гравці отримують псевдоніми.
create-more = Більше
create-pace = Коли
create-pace-relaxed-hint = Кожен ходить, коли зручно, протягом годин чи днів.

configure-title = Змінити гру
configure-short = Змінити
configure-resetsScore = Рахунок буде скинуто.
configure-action = Зберегти
configure-next = Наступна гра: { $settings }
configure-clearCode-title = Стерти код?
configure-clearCode-text = Код уже загадано. Після цієї зміни його доведеться загадати знову.

computer-strength = Сила
computer-easy-hint = Часто не помічає позначок.
computer-medium-hint = Рідко хибить, але не планує.
computer-expert-hint = Не марнує жодного ряду.
computer-mode-classic = Ти розгадуєш його код, потім він — твій.
computer-mode-duel = Ви одночасно розгадуєте коди одне одного. Перемагає той, у кого менше рядів.
computer-mode-race = Ви розгадуєте той самий код. Перемагає той, у кого менше рядів.
computer-add = Додати комп’ютер

latecomer-text = Гра вже триває, тож ти дивишся.
latecomer-action = Зіграти наступну
latecomer-queued = Ти займеш вільне місце після цієї гри.

listing-listed = Цю кімнату може знайти будь-хто, тож у гравців псевдоніми.
listing-seats = Зайнято місць: { $players } з { $seats }

waiting-title = Очікування
waiting-invite = Надішли це посилання
waiting-setCode = Загадати код
waiting-race-start = Почати перегони

## Games on this device

local-done = Готово
local-clock-hint = Для гри з таймером потрібен інтернет.
local-other = В іншій твоїй грі зараз ряд { $row }.
local-other-take = Перейти

## Parties and challenges

party-rounds =
    { $count ->
        [one] { $count } раунд
        [few] { $count } раунди
        [many] { $count } раундів
       *[other] { $count } раундів
    }
party-round = Раунд { $round } з { $rounds }
party-joinAt = Заходь на { $address }
party-watching = Ти теж можеш зіграти: { $rules }
party-empty = Чекаємо на гравців
party-of = { $count } з { $players }
party-cracked = Уже розгадали { $share }
party-rows =
    { $count ->
        [one] { $count } ряд
        [few] { $count } ряди
        [many] { $count } рядів
       *[other] { $count } рядів
    }
party-final = Підсумки
party-compare = Розгадали: { $count } з { $players }
party-place = Місце { $rank } з { $players }
party-standings =
    { $count ->
        [one] Таблиця. У тебе { $count } бал
        [few] Таблиця. У тебе { $count } бали
        [many] Таблиця. У тебе { $count } балів
       *[other] Таблиця. У тебе { $count } бала
    }
party-in = { $name }, ти в грі
party-waitingForHost = Чекаємо, коли ведучий почне
party-waitingFor =
    { $count ->
        [one] Чекаємо на { $count } гравця
        [few] Чекаємо на { $count } гравців
        [many] Чекаємо на { $count } гравців
       *[other] Чекаємо на { $count } гравців
    }
party-tooLate = Раунд завершено
party-nextSoon = Наступний раунд почне ведучий.
party-start = Почати раунд { $round }
party-setCode = Загадати код
party-covered = Код лишається схованим. Вводь номери з клавіатури, щоб курсор нічого не виказав.
party-covered-count = Введено фішок: { $count } з { $pegs }
party-lock = Закрити вхід
party-unlock = Відкрити вхід
party-players = Гравці
party-nobody = Ще ніхто не грав.
party-again = Зіграти ще
party-next = Ведучий почав новий турнір.
party-roundLabel = Раунд
party-roundName = Раунд { $round }
party-getReady = { $round }. Приготуйся!
party-teams =
    { $count ->
        [one] { $count } команда
        [few] { $count } команди
        [many] { $count } команд
       *[other] { $count } команд
    }
party-mean = Середнє: { $points }
party-yourTeam = Твоя команда:
party-teamPlace = { $team } — місце { $rank }
party-in-unnamed = Ти в грі
party-nickname = Для інших ти — { $name }.
party-time = За рівних балів вирішує час: { $time }
party-state-playing = Грає
party-to-board = Твоя дошка
party-to-projector = Великий екран
party-to-page = Результати
party-leave = Вийти з турніру
party-leave-text = На тебе не чекатимуть. Бали збережуться, і можна буде повернутися.
party-leave-playing = Ти здаєшся в цьому раунді. Бали збережуться, і можна буде повернутися.
party-leave-stay = Зберегти місце
crowd-party-end = Кінець раунду
crowd-party-end-text = Ще грають і не отримають балів: { $count }
party-finish = Завершити
party-finish-text = Решти раундів не буде. Усе вирішують уже здобуті бали.
crowd-challenge-create = Створити виклик
crowd-challenge-end = Завершити виклик
crowd-challenge-end-text = Грати далі ніхто не зможе. Недограні коди вважатимуться нерозгаданими.
homework-next = Наступний раунд
homework-finished = Закінчили: { $count } з { $players }
team-1 = Червоні серця
team-2 = Сині кубики
team-3 = Зелені вершини
team-4 = Жовті зірки
team-5 = Небесні краплі
team-6 = Рожеві планети
team-7 = Руді самоцвіти
team-8 = Каштанові іскри
prepare-earlier = Узяти попередні налаштування
prepare-title = Назва
prepare-title-example = За бажанням, як-от 3-Б клас
prepare-live-hint = Покажи наступний екран усім. Гравці заходять зі своїх пристроїв і розгадують один код.
prepare-relaxed-hint = Ти отримаєш посилання для гравців. Кожен грає у своєму темпі. Останній термін: { $date }
prepare-days = Дні
prepare-rounds = Раунди
prepare-clock-hint = На кожен раунд.
prepare-teams = Команди
prepare-teams-hint = Гравців ділять порівну. Результат команди — середнє її гравців.
prepare-hidden = Приховані імена
prepare-hidden-hint = На екранах — псевдоніми. Справжні імена є у твоєму списку й у файлі результатів.
prepare-playing = Я теж граю
prepare-playing-hint = У тебе буде дошка, а всі коди — випадкові.
prepare-hideCode-hint = Для трансляції. Його не буде ні на екрані, ні в адресному рядку.
prepare-codes = Коди
prepare-codes-random = Випадкові коди
prepare-codes-chosen =
    { $count ->
        [one] { $count } обраний код
        [few] { $count } обрані коди
        [many] { $count } обраних кодів
       *[other] { $count } обраних кодів
    }
prepare-random-label = Зробити код раунду { $round } випадковим
prepare-chosen = Обрано
prepare-unfit = Не за правилами
prepare-misfit = Код раунду { $round } не відповідає цим правилам. Обери інший у розділі «Більше».
prepare-choose = Обрати
prepare-choose-label = Обрати код раунду { $round }
prepare-uncover = Показати коди
prepare-change = Параметри
show-mute = Вимкнути звук
show-unmute = Увімкнути звук
show-hideCode = Приховати ID
show-showCode = Показати ID
show-codeHidden = ID приховано
show-notCopied = Не вдалося скопіювати посилання.
show-fullScreen = На весь екран
show-boards = Дошки
show-solves = Щойно розгадали
talk-title = Обговорення
talk-quickest = Найшвидше
talk-reasoned = Найлогічніше
talk-slip = Типовий промах
talk-unnamed = Без імені
talk-none = Немає дошки для показу.
talk-left =
    { $count ->
        [one] код лишився
        [few] коди лишилося
        [many] кодів лишилося
       *[other] кодів лишилося
    }
talk-verdict = Як здогадка: { $verdict }
talk-slip-repeat =
    { $count ->
        [one] { $count } гравець повторив ряд.
        [few] { $count } гравці повторили ряд.
        [many] { $count } гравців повторили ряд.
       *[other] { $count } гравців повторили ряд.
    }
talk-slip-absent =
    { $count ->
        [one] { $count } гравець поставив фішку, яка вже відпала.
        [few] { $count } гравці поставили фішку, яка вже відпала.
        [many] { $count } гравців поставили фішку, яка вже відпала.
       *[other] { $count } гравців поставили фішку, яка вже відпала.
    }
talk-slip-colors =
    { $count ->
        [one] { $count } гравець узяв з ряду забагато чи замало фішок.
        [few] { $count } гравці взяли з ряду забагато чи замало фішок.
        [many] { $count } гравців узяли з ряду забагато чи замало фішок.
       *[other] { $count } гравців узяли з ряду забагато чи замало фішок.
    }
talk-slip-places =
    { $count ->
        [one] { $count } гравець лишив на місці забагато чи замало фішок.
        [few] { $count } гравці лишили на місці забагато чи замало фішок.
        [many] { $count } гравців лишили на місці забагато чи замало фішок.
       *[other] { $count } гравців лишили на місці забагато чи замало фішок.
    }
list-real = Показати справжні імена
list-real-hint = Лише коли цей екран не бачать інші.
list-search = Знайти ім’я
list-cut = Перші { $count } з { $players }
list-state-waiting = Чекає
list-state-playing =
    { $count ->
        [one] Грає, поки що { $count } ряд
        [few] Грає, поки що { $count } ряди
        [many] Грає, поки що { $count } рядів
       *[other] Грає, поки що { $count } рядів
    }
list-state-solved =
    { $count ->
        [one] Розгадано за { $count } ряд
        [few] Розгадано за { $count } ряди
        [many] Розгадано за { $count } рядів
       *[other] Розгадано за { $count } рядів
    }
list-state-failed =
    { $count ->
        [one] Не розгадано за { $count } ряд
        [few] Не розгадано за { $count } ряди
        [many] Не розгадано за { $count } рядів
       *[other] Не розгадано за { $count } рядів
    }
list-state-left = Поза грою
list-slips =
    { $count ->
        [one] { $count } промах
        [few] { $count } промахи
        [many] { $count } промахів
       *[other] { $count } промахів
    }
list-slips-hint = Промах — це ряд, що суперечив попереднім позначкам.
list-rename-label = Перейменувати: { $name }
list-rename-hint = Гравець не зможе змінити його назад.
list-rename-hidden = Це справжнє ім’я. Псевдонім не зміниться.
list-remove-label = Вилучити: { $name }
list-removed = Вилучено
list-removed-count = Вилучено: { $count }
list-restore = Повернути
list-restore-label = Повернути: { $name }
hosted-title = Проведені
hosted-again = Повторити з цими параметрами
hosted-delete = Видалити результати: { $title }, { $date }
hosted-deleted = Видалено результатів: { $count }
hosted-cut = Зберігаються лише найкращі: { $count }.

challenge-action = Кинути виклик
challenge-who = Від кого він?
challenge-offline = Для виклику потрібен інтернет.
challenge-setting = Ти отримаєш посилання для друга

spread-name = Знадобилося рядів
spread-solved = Ряд { $row }: { $count }
spread-solved-mine = Ряд { $row }: { $count }, разом із тобою
spread-failed = Не розгадали: { $count }
spread-failed-mine = Не розгадали: { $count }, разом із тобою

csv-rank = Місце
csv-name = Ім’я
csv-points = Бали
csv-round-result = Раунд { $round }: результат
csv-round-rows = Раунд { $round }: ряди
csv-round-seconds = Раунд { $round }: секунди
csv-round-slips = Раунд { $round }: промахи
csv-team = Команда
csv-nickname = Псевдонім
csv-solved = розгадано
csv-unsolved = не розгадано
csv-playing = грає
csv-download = Завантажити результати
csv-failed = Не вдалося завантажити. Онови сторінку і спробуй ще раз.

## Records

records-title = Рекорди
records-against-computer = Коди комп’ютера
records-against-person = Коди інших людей
records-row = Розгадано в ряду { $row }
records-gap = пропуск
records-distinct = без повторів у здогадках
records-perPeg = позначка за кожну фішку
records-none = Рекордів ще немає
records-noneText = Розгадай код без допомоги — і твій найкращий результат буде тут.
records-erase = Стерти рекорд: { $game }
records-setAside = Ця версія не змогла прочитати попередні рекорди, тож їх відкладено.

## Replay

replay-unsolved =
    { $count ->
        [one] Не розгадано за { $count } ряд
        [few] Не розгадано за { $count } ряди
        [many] Не розгадано за { $count } рядів
       *[other] Не розгадано за { $count } рядів
    }
replay-back = Назад
replay-unseen = Цей пристрій не бачив коду.
replay-showCode = Показати код
replay-first = На початок
replay-previous = Попередній ряд
replay-next = Наступний ряд
replay-last = У кінець
replay-row = { $row } з { $count }
replay-flawed = Не вдається показати цей запис
replay-flaw-malformed = Це не схоже на посилання на запис: у ньому має бути розмір, як-от 6x12, а далі ряди цифр через дефіс.
replay-flaw-no_code = Посилання обривається до кінця коду. Попроси надіслати його ще раз.
replay-flaw-option = У посиланні невідомий параметр «{ $letter }». Можливі параметри: n, g, v, d, s, p і h.
replay-flaw-size = Гри такого розміру немає. Буває від 3 до 6 фішок, від 2 до 9 кольорів і від 4 до 12 рядів, а коду без повторів потрібен колір на кожну фішку.
replay-flaw-code = Правила цієї гри не дозволяють такого коду.
replay-flaw-cut_short = Посилання обривається в ряду { $row }. Попроси надіслати його ще раз.
replay-flaw-row = Ряд { $row } не відповідає правилам цієї гри.
replay-flaw-distinct = У посиланні є параметр d без потрібного йому n.
replay-flaw-extra = Ряд { $row } іде вже після кінця гри.

trial-title = Спробуй цей код
trial-about = Той самий код, що й у записі. Ця гра не дає рекорду й не потрапляє в історію.
trial-compare = У записі: { $outcome }
trial-replay = Запис
trial-back = Назад до запису
trial-again = Спочатку
trial-again-text = Твої ряди буде очищено. Код лишиться той самий.

## Review

hints-left =
    { $count ->
        [one] Лишився { $count } код
        [few] Лишилося { $count } коди
        [many] Лишилося { $count } кодів
       *[other] Лишилося { $count } кодів
    }
hints-fill = Заповни ряд, щоб дізнатися, чи може він бути кодом.
hints-fits = Це може бути код: він відповідає всім позначкам.
hints-probe = Це не може бути код, але позначки добре звузять пошук.
hints-suggest = Порадь здогадку
hints-place = Скласти

review-board = Чия дошка
review-empty = Жодного ряду не зіграно
review-ahead = Кожен ряд отримує тут оцінку, щойно з’являється на дошці.
review-accuracy = Точність
review-code = Код
review-luck = Удача
review-percent = { $percent }%
review-caption = Скільки кодів із { $count } лишалося після кожного ряду. Відкрий ряд, щоб побачити більше.
review-left = ще { $count }
review-solved = розгадано
review-narrowed =
    { $count ->
        [1] Лишався тільки один код
        [one] З { $count } коду до { $remaining }
        [few] З { $count } кодів до { $remaining }
        [many] З { $count } кодів до { $remaining }
       *[other] З { $count } кодів до { $remaining }
    }
review-hit =
    { $count ->
        [1] Єдиний можливий код
        [one] Правильний із { $count } коду
        [few] Правильний із { $count } кодів
        [many] Правильний із { $count } кодів
       *[other] Правильний із { $count } кодів
    }
review-verdict-best = Супер
review-verdict-good = Добре
review-verdict-fair = Так собі
review-verdict-weak = Слабко
review-quality = Здогадка
review-played = Зіграно
review-solver = Алгоритм
review-same = Алгоритм зіграв би так само.
review-expected = У середньому лишається кодів
review-average = { $count }
review-luck-high = Пощастило
review-luck-even = Середньо
review-luck-low = Не пощастило
review-impossible = Не міг бути кодом
review-probe = Не міг виграти, але добре звузив пошук
review-earned = Ряд { $row } отримав
review-would = З таким кодом було б
review-codes =
    { $count ->
        [1] Єдиний код, що лишився
        [one] { $count } код, що лишився
        [few] { $count } коди, що лишилися
        [many] { $count } кодів, що лишилися
       *[other] { $count } кодів, що лишилися
    }

takeaway-missed = Після ряду { $row } лишався тільки один код.
takeaway-deduced = Після ряду { $row } лишався тільки один код, і наступний ряд його знайшов.
takeaway-ruledOut = Ряд { $row } не міг бути кодом: він суперечив ряду { $by }.
takeaway-repeated = Ряд { $row } не міг бути кодом, бо в коді кольори не повторюються.
takeaway-lucky =
    { $count ->
        [one] Усі ряди відповідали позначкам, а ряд { $row } влучив в один із { $count } коду.
        [few] Усі ряди відповідали позначкам, а ряд { $row } влучив в один із { $count } кодів.
        [many] Усі ряди відповідали позначкам, а ряд { $row } влучив в один із { $count } кодів.
       *[other] Усі ряди відповідали позначкам, а ряд { $row } влучив в один із { $count } кодів.
    }
takeaway-firstRow = Перший же ряд влучив в один код із { $count }.
takeaway-unfinished =
    { $count ->
        [one] Усі ряди відповідали позначкам, але після ряду { $row } ще лишався { $count } код.
        [few] Усі ряди відповідали позначкам, але після ряду { $row } ще лишалося { $count } коди.
        [many] Усі ряди відповідали позначкам, але після ряду { $row } ще лишалося { $count } кодів.
       *[other] Усі ряди відповідали позначкам, але після ряду { $row } ще лишалося { $count } кодів.
    }
takeaway-puzzle = Розв’язати як задачу з ряду { $row }

share-action = Поділитися
share-long = Поділитися грою
share-copied = Результат скопійовано.
share-byHand = Скопіюй цей текст
share-heading = Pegbreak · { $rules }
share-daily = Pegbreak, код дня · { $day }
share-numbered = Pegbreak №{ $number }
share-solved = Розгадано в ряду { $count } з { $rows }
share-peeked = підглянуто
share-hinted = з підказками

solver-working = Питаємо алгоритм…
solver-offline-review = Для розбору потрібен інтернет: оцінки дає сервер.
solver-offline-hint = Для поради потрібен інтернет.
solver-busy = Алгоритм зараз зайнятий.
solver-failed = Алгоритм не зміг відповісти.

## Rooms

invite-title = Запросити
invite-toWatch = Запросити глядачів
invite-id = ID
invite-how = Хто поруч, може відсканувати або ввести.
invite-link-play = Посилання для гри
invite-link-watch = Посилання для глядачів
invite-qr-play = QR-код посилання
invite-copy = Копіювати
invite-copied = Посилання скопійовано.
invite-copyByHand = Посилання виділено. Скопіюй його.
invite-share = Надіслати
invite-message-play = Зіграй зі мною в Pegbreak
invite-message-watch = Подивись цю гру в Pegbreak

notice-seatFree = Ти дивишся, а одне місце вільне.
notice-takeSeat = Зайняти місце
notice-resumed = Ти знову на своєму місці як { $name }.
notice-noStorage = Цей браузер нічого не зберігає: якщо оновити сторінку, твоє місце й налаштування зникнуть.
notice-held = Ти дивишся, але маєш тут місце.
notice-backToSeat = На своє місце
notice-joinAsAnother = Увійти як інший гравець

claim-text = { $name } уже довго змушує тебе чекати.
claim-game = Забрати перемогу
claim-seat = Звільнити місце
claim-gone = { $name } не повертається.
claim-idle = { $name } більше не грає.
claim-invite = Запросити іншого

leave-title = Вийти з кімнати?
leave-text = Ти втратиш своє місце й рахунок.
leave-text-playing = Ти здасися в цій грі та втратиш своє місце й рахунок.
leave-waiting = Ти вийдеш із кімнати, щойно відновиться з’єднання.
leave-stay = Лишитися
leave-action = Вийти
leave-text-placed = Код розгадано, але хто виходить до кінця гри, не може перемогти. Ти також втратиш своє місце й рахунок.

react-open = Реакція
react-title = Реакції
react-spectator = Глядач
react-clap = Оплески
react-wow = Ого
react-think = Думаю
react-laugh = Смішно
react-oops = Ой
react-heart = Клас

results-title = Останні результати
results-game = Гра { $game } · { $mode }
results-solved =
    { $count ->
        [one] { $name }: розгадано за { $count } ряд
        [few] { $name }: розгадано за { $count } ряди
        [many] { $name }: розгадано за { $count } рядів
       *[other] { $name }: розгадано за { $count } рядів
    }
results-peeked = { $name }: код підглянуто
results-out_of_rows = { $name }: ряди скінчилися
results-out_of_time = { $name }: час вийшов
results-resigned = { $name }: відмова від гри
results-left = { $name }: гру покинуто
results-absent = { $name }: задовго офлайн
results-maker_resigned = Автор коду здався
results-maker_left = Автор коду вийшов
results-maker_absent = Автора коду надто довго не було
results-fewest_rows =
    { $count ->
        [one] { $name }: перемога за { $count } ряд
        [few] { $name }: перемога за { $count } ряди
        [many] { $name }: перемога за { $count } рядів
       *[other] { $name }: перемога за { $count } рядів
    }
results-least_time =
    { $count ->
        [one] { $name }: перемога за часом, { $count } ряд
        [few] { $name }: перемога за часом, { $count } ряди
        [many] { $name }: перемога за часом, { $count } рядів
       *[other] { $name }: перемога за часом, { $count } рядів
    }
results-draw = Нічия
results-walkover = { $name }: технічна перемога
setup-title = Правила

## Rules

setup-level = Рівень
setup-sizes-hint = Або обери числа самотужки. Додатковий колір ускладнює будь-який рівень.
setup-pegs = Фішки
setup-pegs-digits = Цифри
setup-colors = Кольори
setup-rows = Ряди
setup-repeats-allowed = Можна
setup-repeats-guesses = Лише в здогадках
setup-repeats-never = Ніколи
setup-strict-hint = Кожна здогадка має відповідати попереднім позначкам.
setup-gap-hint = У коді можуть бути порожні лунки, що рахуються як колір.
setup-scoring = Підрахунок
summary-theyMake = Спершу розгадуєш ти
summary-listed = Публічна

## Any screen

# Same as English.
page-tooOld = Цей браузер застарий для Pegbreak. Потрібен Safari { $safari }, Chrome { $chrome }, Firefox { $firefox } або новіший.

## Settings

settings-theme = Тема
settings-theme-system = Системна
settings-theme-light = Світла
settings-theme-dark = Темна
settings-labels = Номери на фішках
settings-labels-hint = На кожному кольорі видно його номер.
settings-sortedClues = Сортувати позначки
settings-sortedClues-hint = Найкращі позначки йдуть першими.
settings-keepCodeCovered = Завжди ховати мій код
settings-keepCodeCovered-hint = Навіть коли даєш позначки. Зручно для проєктора.
settings-pegStyle = Фішки
settings-pegStyle-colors = Кольори
settings-pegStyle-shapes = Фігури
settings-pegStyle-numbers = Цифри
settings-pegStyle-letters = Літери
settings-sound = Звук
settings-sound-hint = Фішки, позначки й твій хід, а також легка вібрація на кожну фішку.
settings-flash = Спалах
settings-flash-hint = Обраний колір підсвічує щит.
settings-muteReactions = Вимкнути реакції
settings-muteReactions-hint = Без емодзі в кімнатах і кнопок для них.
settings-stickyColors = Тримати колір у руці
settings-stickyColors-hint = Торкнись кольору, потім кожної лунки для нього.
settings-leftHanded = Дошка для шульги
settings-leftHanded-hint = Кольори й кнопка «Перевір» будуть ліворуч.

## Alerts

alerts-news-move = Твій хід
alerts-news-joined = Хтось приєднався
alerts-news-ended = Гру завершено
alerts-news-rematch = Ще одну гру?
alerts-news-finished = Хтось пройшов твій виклик

## Alerts

alerts-news-daily = Новий код дня готовий
push-game = З тобою в грі: { $names }
push-finished = Подивись результати: { $names }
push-daily = Розгадаєш?
alerts-news-club = Твій клуб розгадує код дня
push-club =
    { $count ->
        [one] { $names }: уже зіграв { $count } учасник. Тепер ти?
        [few] { $names }: уже зіграли { $count } учасники. Тепер ти?
        [many] { $names }: уже зіграли { $count } учасників. Тепер ти?
       *[other] { $names }: уже зіграли { $count } учасників. Тепер ти?
    }
push-nameless = Торкнись, щоб відкрити гру

## What a chat shows for a link

preview-home = Загадуй і розгадуй коди. Грай із друзями без реєстрації.
preview-neutral = Настільна гра про таємні коди — наживо в інтернеті.
preview-daily-title = Код дня
preview-daily = Один код на день, однаковий для всіх. Розгадаєш?
preview-puzzle-title = Задача з таємним кодом
preview-puzzle = Підходить лише один код. Знайдеш?

preview-invited =
    { $game ->
        [solo] Тебе запрошують до гри для одного
        [duel] Тебе запрошують на дуель
        [race] Тебе запрошують на перегони
        [daily] Тебе запрошують розгадати код дня
       *[other] Тебе запрошують розгадувати коди
    }
preview-invites =
    { $game ->
        [solo] { $name } запрошує тебе до гри для одного
        [duel] { $name } запрошує тебе на дуель
        [race] { $name } запрошує тебе на перегони
        [daily] { $name } запрошує тебе розгадати код дня
       *[other] { $name } запрошує тебе розгадувати коди
    }
preview-watch =
    { $game ->
        [solo] Дивись гру для одного
        [duel] Дивись дуель
        [race] Дивись перегони
        [daily] Дивись, як розгадують код дня
       *[other] Дивись, як розгадують коди
    }
preview-watch-players =
    { $game ->
        [solo] Дивись гру для одного: { $names }
        [duel] Дивись дуель: { $names }
        [race] Дивись перегони: { $names }
        [daily] Дивись, як розгадують код дня: { $names }
       *[other] Дивись, як розгадують коди: { $names }
    }
preview-names =
    { $count ->
        [1] { $first }
        [2] { $first } і { $second }
        [3] { $first }, { $second } і { $third }
       *[other] { $first }, { $second } і ще { $others }
    }
preview-won =
    { $game ->
        [solo] { $name } перемагає в грі для одного
        [duel] { $name } перемагає в дуелі
        [race] { $name } перемагає в перегонах
        [daily] { $name } розгадує код дня
       *[other] { $name } перемагає в розгадуванні кодів
    }
preview-solved =
    { $count ->
        [one] { $name }: код розгадано за { $count } ряд
        [few] { $name }: код розгадано за { $count } ряди
        [many] { $name }: код розгадано за { $count } рядів
       *[other] { $name }: код розгадано за { $count } рядів
    }
preview-solved-daily =
    { $count ->
        [one] { $name }: код дня розгадано за { $count } ряд
        [few] { $name }: код дня розгадано за { $count } ряди
        [many] { $name }: код дня розгадано за { $count } рядів
       *[other] { $name }: код дня розгадано за { $count } рядів
    }
preview-over = Цю гру завершено
preview-player = Гравець { $number }
preview-computer = Комп’ютер { $number }
preview-room-open = Займай місце без реєстрації.
preview-room-waiting = Гра ще не почалася.
preview-room-playing = Гра триває.
preview-room-full = Усі місця зайняті.
preview-room-over = Подивись, чим усе скінчилося.

preview-party-invited = Тебе запрошують на турнір із розгадування кодів
preview-party-watch = Дивись турнір
preview-party-over = Цей турнір завершено
preview-challenge-invited = Тобі кидають виклик: розгадай код
preview-challenge-watch = Стеж за цим викликом
preview-challenge-over = Цей виклик завершено
preview-challenge-named-invited = { $name } кидає тобі виклик: розгадай код
preview-challenge-named-watch = Стеж за викликом, який кидає { $name }
preview-challenge-named-over = { $name }: виклик завершено
preview-titled = { $title } · { $offer }
preview-open-until = Останній день: { $day }.
preview-crowd-open = Усі розгадують той самий код.
preview-crowd-live = Стеж за таблицею наживо.
preview-crowd-locked = Ведучий закрив вхід.
preview-crowd-full = Місць немає.
preview-crowd-over = Подивись результати.

preview-club-invited = Тебе запрошують до клубу відгадників
preview-club = Розгадуй код дня й порівнюй результати з іншими.
preview-try = Розгадаєш цей код?
preview-replay = Переглянь гру крок за кроком або спробуй код самотужки.
preview-replay-solved =
    { $aids ->
        [peek]
            { $count ->
                [one] Розгадано за { $count } ряд, з підгляданням
                [few] Розгадано за { $count } ряди, з підгляданням
                [many] Розгадано за { $count } рядів, з підгляданням
               *[other] Розгадано за { $count } рядів, з підгляданням
            }
        [hints]
            { $count ->
                [one] Розгадано за { $count } ряд, з підказками
                [few] Розгадано за { $count } ряди, з підказками
                [many] Розгадано за { $count } рядів, з підказками
               *[other] Розгадано за { $count } рядів, з підказками
            }
        [both]
            { $count ->
                [one] Розгадано за { $count } ряд, з підгляданням і підказками
                [few] Розгадано за { $count } ряди, з підгляданням і підказками
                [many] Розгадано за { $count } рядів, з підгляданням і підказками
               *[other] Розгадано за { $count } рядів, з підгляданням і підказками
            }
       *[none]
            { $count ->
                [one] Розгадано за { $count } ряд
                [few] Розгадано за { $count } ряди
                [many] Розгадано за { $count } рядів
               *[other] Розгадано за { $count } рядів
            }
    }
preview-replay-out_of_rows =
    { $aids ->
        [peek]
            { $count ->
                [one] Не розгадано за { $count } ряд, з підгляданням
                [few] Не розгадано за { $count } ряди, з підгляданням
                [many] Не розгадано за { $count } рядів, з підгляданням
               *[other] Не розгадано за { $count } рядів, з підгляданням
            }
        [hints]
            { $count ->
                [one] Не розгадано за { $count } ряд, з підказками
                [few] Не розгадано за { $count } ряди, з підказками
                [many] Не розгадано за { $count } рядів, з підказками
               *[other] Не розгадано за { $count } рядів, з підказками
            }
        [both]
            { $count ->
                [one] Не розгадано за { $count } ряд, з підгляданням і підказками
                [few] Не розгадано за { $count } ряди, з підгляданням і підказками
                [many] Не розгадано за { $count } рядів, з підгляданням і підказками
               *[other] Не розгадано за { $count } рядів, з підгляданням і підказками
            }
       *[none]
            { $count ->
                [one] Не розгадано за { $count } ряд
                [few] Не розгадано за { $count } ряди
                [many] Не розгадано за { $count } рядів
               *[other] Не розгадано за { $count } рядів
            }
    }
preview-replay-resigned =
    { $aids ->
        [peek]
            { $count ->
                [one] Не розгадано, зіграно { $count } ряд, з підгляданням
                [few] Не розгадано, зіграно { $count } ряди, з підгляданням
                [many] Не розгадано, зіграно { $count } рядів, з підгляданням
               *[other] Не розгадано, зіграно { $count } рядів, з підгляданням
            }
        [hints]
            { $count ->
                [one] Не розгадано, зіграно { $count } ряд, з підказками
                [few] Не розгадано, зіграно { $count } ряди, з підказками
                [many] Не розгадано, зіграно { $count } рядів, з підказками
               *[other] Не розгадано, зіграно { $count } рядів, з підказками
            }
        [both]
            { $count ->
                [one] Не розгадано, зіграно { $count } ряд, з підгляданням і підказками
                [few] Не розгадано, зіграно { $count } ряди, з підгляданням і підказками
                [many] Не розгадано, зіграно { $count } рядів, з підгляданням і підказками
               *[other] Не розгадано, зіграно { $count } рядів, з підгляданням і підказками
            }
       *[none]
            { $count ->
                [one] Не розгадано, зіграно { $count } ряд
                [few] Не розгадано, зіграно { $count } ряди
                [many] Не розгадано, зіграно { $count } рядів
               *[other] Не розгадано, зіграно { $count } рядів
            }
    }
preview-replay-untried =
    { $aids ->
        [peek] Код лишився нерозгаданим, з підгляданням
        [hints] Код лишився нерозгаданим, з підказками
        [both] Код лишився нерозгаданим, з підгляданням і підказками
       *[none] Код лишився нерозгаданим
    }

preview-rounds =
    { $count ->
        [one] { $count } раунд.
        [few] { $count } раунди.
        [many] { $count } раундів.
       *[other] { $count } раундів.
    }
preview-clock =
    { $count ->
        [one] { $count } хвилина на таймері.
        [few] { $count } хвилини на таймері.
        [many] { $count } хвилин на таймері.
       *[other] { $count } хвилини на таймері.
    }
preview-rules = { $list }.
preview-rule-size =
    { $pegs ->
        [one] { $pegs } фішка
        [few] { $pegs } фішки
        [many] { $pegs } фішок
       *[other] { $pegs } фішок
    }, { $colors ->
        [one] { $colors } колір
        [few] { $colors } кольори
        [many] { $colors } кольорів
       *[other] { $colors } кольорів
    }, { $rows ->
        [one] { $rows } ряд
        [few] { $rows } ряди
        [many] { $rows } рядів
       *[other] { $rows } рядів
    }
preview-rule-noRepeats = без повторів
preview-rule-digits =
    Бики та корови: { $pegs ->
        [one] { $pegs } цифра
        [few] { $pegs } цифри
        [many] { $pegs } цифр
       *[other] { $pegs } цифр
    }, { $rows ->
        [one] { $rows } ряд
        [few] { $rows } ряди
        [many] { $rows } рядів
       *[other] { $rows } рядів
    }
preview-rule-distinct = без повторів у коді й здогадках
preview-rule-strict = кожна здогадка має відповідати позначкам
preview-rule-gap = можливі пропуски
preview-rule-perPeg = позначка за кожну фішку

preview-picture-home = Дошка з фішками
preview-picture-room = Дві дошки з фішками поруч
preview-picture-party = Багато маленьких дощок навколо одного схованого коду
preview-picture-challenge = Схований код над порожнім рядом
preview-picture-replay = Схований код і кнопка відтворення
preview-picture-daily = Аркуш календаря зі схованим кодом
