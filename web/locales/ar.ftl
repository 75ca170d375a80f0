### Arabic, machine-translated. It is plain Modern Standard Arabic with Latin digits. Buttons are verbal
### nouns, instructions take the usual generic imperative, and a named player gets a phrase with no
### gendered verb. The same thing always has the same word:
###
###   code: شفرة
###   ID: معرّف
###   key: مفتاح
###   clue: دليل
###   hint: تلميح
###   peg: قطعة
###   hole: خانة
###   gap: فراغ
###   row: صف
###   guess: تخمين
###   shield: ساتر
###   peek: اختلاس النظر
###   maker: المشفّر
###   breaker: المخمّن
###   crack: فكّ
###   seat: مقعد
###   room: غرفة
###   host: مضيف
###   leader: مشرف
###   game: لعبة
###   match: مباراة
###   duel: مبارزة
###   race: سباق
###   party: مسابقة
###   challenge: تحدٍّ
###   club: نادٍ
###   round: جولة
###   stage: مرحلة
###   ladder: السلّم
###   puzzle: لغز
###   streak: سلسلة
###   record: رقم قياسي
###   slip: هفوة
###   notes: ملاحظات
###   pin: تثبيت
###   solver: المحلّل
###   computer: الحاسوب
###   review: مراجعة
###   replay: إعادة العرض
###   nickname: اسم مستعار
###   history: السجل
###   Bulls and Cows: ثيران وأبقار

language-name = العربية
language-translator = machine

## The board

peg-0 = فراغ
peg-1 = أحمر
peg-2 = أزرق
peg-3 = أخضر
peg-4 = أصفر
peg-5 = سماوي
peg-6 = وردي
peg-7 = برتقالي
peg-8 = بني
peg-9 = عاجي
shape-1 = قلب
shape-2 = مربع
shape-3 = مثلث
shape-4 = نجمة
shape-5 = قطرة
shape-6 = دائرة
shape-7 = معيّن
shape-8 = زائد
shape-9 = هلال
peg-none = فارغة
peg-hidden = قطع مخفية
legend-name = معنى الأدلة
legend-clue =
    { $kind ->
        [exact] قرص:
        [misplaced] معيّن:
       *[neither] شَرطة:
    }
legend-exact = 1 في مكانها
legend-exact-digits = ثور: في مكانه
legend-misplaced = 1 بمكان آخر
legend-misplaced-digits = بقرة: بمكان آخر
legend-neither = 1 خارج الشفرة
legend-repeats = مع تكرار
legend-noRepeats = بلا تكرار
legend-strict = صارمة
board-name = اللوحة
board-menu = القائمة والإعدادات
board-colors = الألوان
board-colors-digits = الأرقام
board-color = { $color } ({ $key })
board-rows = الصفوف المؤكدة
board-rowInPlay = الصف { $row }، قيد اللعب
board-rowWaiting = الصف { $row }، بانتظار الأدلة
board-rowLocked = الصف { $row }: { $pegs }. بانتظار الأدلة.
board-rowScored = الصف { $row }: { $pegs }. { $exact } في المكان الصحيح، و{ $misplaced } في مكان خاطئ.
board-rowScored-digits =
    الصف { $row }: { $pegs }. { $exact ->
        [zero] { $exact } ثور
        [one] ثور واحد
        [two] ثوران
        [few] { $exact } ثيران
        [many] { $exact } ثورًا
       *[other] { $exact } ثور
    }، { $misplaced ->
        [zero] { $misplaced } بقرة
        [one] بقرة واحدة
        [two] بقرتان
        [few] { $misplaced } أبقار
        [many] { $misplaced } بقرة
       *[other] { $misplaced } بقرة
    }.
board-hole = الخانة { $hole }: { $peg }
board-holePinned = الخانة { $hole }: { $peg }، مثبّتة
board-check = تحقّق
board-solved = تم الحل!
board-pegMenu = قطعة الخانة { $hole }
board-remove = إزالة
board-move = نقل
board-pin = تثبيت
mark-name =
    الرقم القياسي: { $count ->
        [zero] { $count } صف
        [one] صف واحد
        [two] صفان
        [few] { $count } صفوف
        [many] { $count } صفًا
       *[other] { $count } صف
    }
mark-erase = مسح
board-newCode = شفرتك الجديدة
board-setCode = اعتماد
board-code = الشفرة: { $pegs }.
board-codeHidden = الشفرة خلف الساتر.
board-codeUnset = لم توضع الشفرة بعد.
board-openShield = فتح الساتر
board-closeShield = إغلاق الساتر
board-uncover = كشف شفرتي
board-cover = تغطية شفرتي
board-peeked = نظرة مختلسة
tip-pickColor = المس لونًا ثم خانة
tip-pickColor-digits = المس رقمًا ثم خانة
tip-pickHole = والآن المس خانته
tip-fillHoles = المس لونًا لهذه الخانة
tip-fillHoles-digits = المس رقمًا لهذه الخانة
tip-change = المس لونًا لتغييرها
tip-change-digits = المس رقمًا لتغييرها
tip-moveTo = المس خانة لنقلها إليها
tip-check = اضغط «تحقّق» لترى الأدلة
tip-setCode = اضغط «اعتماد» لإخفائها
tip-incomplete = املأ كل الخانات أولًا
tip-repeated = استخدم كل لون مرة واحدة
tip-repeated-digits = استخدم كل رقم مرة واحدة
tip-ruledOut = لا يمكن أن تكون هذه هي الشفرة. { $why }
tip-tapColors = المس الألوان لملء الصف
tip-tapColors-digits = المس الأرقام لملء الصف
tip-pinned = مثبّتة في كل صف. المسها للتراجع.
tip-noteCode = المس لونًا لشطبه، وثانيةً إن كان مؤكدًا. أو المس خانة أولًا.
tip-noteCode-digits = المس رقمًا لشطبه، وثانيةً إن كان مؤكدًا. أو المس خانة أولًا.
tip-noteHole = الخانة { $hole }: المس لونًا لشطبه، وثانيةً إن كان مؤكدًا.
tip-noteHole-digits = الخانة { $hole }: المس رقمًا لشطبه، وثانيةً إن كان مؤكدًا.
clash-places =
    في الصف { $row } { $count ->
        [zero] { $count } قطعة
        [one] قطعة واحدة
        [two] قطعتان
        [few] { $count } قطع
        [many] { $count } قطعة
       *[other] { $count } قطعة
    } في المكان الصحيح. لو كانت هذه هي الشفرة لكان العدد { $would }.
clash-places-digits =
    في الصف { $row } { $count ->
        [zero] { $count } ثور
        [one] ثور واحد
        [two] ثوران
        [few] { $count } ثيران
        [many] { $count } ثورًا
       *[other] { $count } ثور
    }. لو كانت هذه هي الشفرة لكان العدد { $would }.
clash-repeats = في هذا التخمين لون مكرر، ولا تكرار في الشفرة.
clash-colors =
    أصاب الصف { $row } { $count ->
        [zero] { $count } لون
        [one] لونًا واحدًا
        [two] لونين
        [few] { $count } ألوان
        [many] { $count } لونًا
       *[other] { $count } لون
    }. لو كانت هذه هي الشفرة لكان العدد { $would }.
clash-colors-digits =
    أصاب الصف { $row } { $count ->
        [zero] { $count } رقم
        [one] رقمًا واحدًا
        [two] رقمين
        [few] { $count } أرقام
        [many] { $count } رقمًا
       *[other] { $count } رقم
    }. لو كانت هذه هي الشفرة لكان العدد { $would }.
panel-title = أدلة الصف { $row }
panel-code = شفرتك
panel-codeCovered = شفرتك مغطاة.
panel-row = صف الخصم
panel-exact = في المكان الصحيح
panel-exact-digits = ثيران: مكان صحيح
panel-misplaced = في مكان خاطئ
panel-misplaced-digits = أبقار: مكان خاطئ
panel-neither = خارج الشفرة
panel-help = عُدّ كل نوع، أو اترك الكل عند 0 ليُحسب تلقائيًا.
panel-confirm = تأكيد الأدلة
tool-notes = ملاحظات
tool-unpin = فك التثبيت
tool-unpin-name = فك التثبيت عن كل القطع
tool-copy = نسخ
tool-copy-name = نسخ الصف الأخير
tool-undo = تراجع
tool-undo-name = تراجع عن آخر قطعة
tool-random = عشوائي
tool-random-name = اختيار عشوائي للشفرة
note-out = { $name }، مشطوب
note-sure = { $name }، مؤكد
note-none = { $name }، بلا ملاحظة

## The daily code

daily-number = رقم { $number }
daily-title = شفرة اليوم
daily-yesterday = شفرة الأمس
daily-dated = شفرة { $day }
daily-streak =
    السلسلة: { $count ->
        [zero] { $count } يوم
        [one] يوم واحد
        [two] يومان
        [few] { $count } أيام
        [many] { $count } يومًا
       *[other] { $count } يوم
    }

## Refusals

error-no_answer = لم يردّ الخادم. تأكد من اتصالك وحاول مجددًا.
error-malformed = لم يفهم الخادم الطلب. حدّث الصفحة وحاول مجددًا.
error-unknown_command = هذا الخادم لا يدعم ذلك. حدّث الصفحة.
error-no_possible_code = بلا تكرار، يجب ألا يقل عدد الألوان عن عدد القطع.
error-distinct_with_repeats = إذا مُنع تكرار اللون في التخمين، مُنع في الشفرة أيضًا.
error-wrong_length = عدد القطع في هذا الصف غير صحيح.
error-unknown_color = أحد هذه الألوان ليس في هذه اللعبة.
error-repeated_color = في هذه اللعبة لا يتكرر لون في الشفرة.
error-repeated_in_guess = في هذه اللعبة لا يتكرر لون في التخمين.
error-ruled_out = هذا التخمين لا يوافق الأدلة السابقة.
error-too_many_clues = لا يمكن أن تزيد أدلة الصف على قطعه.
error-not_a_player = هذا متاح للاعبي هذه اللعبة فقط.
error-not_the_maker = هذا متاح للمشفّر فقط.
error-not_the_breaker = هذا متاح للمخمّن فقط.
error-other_game = انتهت تلك اللعبة وبدأت أخرى.
error-other_row = لم يعد هذا الصف قيد اللعب.
error-code_not_set = لم توضع الشفرة بعد.
error-code_already_set = وُضعت الشفرة من قبل.
error-awaiting_clues = ما زال الصف الأخير ينتظر أدلته.
error-no_clues_due = حصل هذا الصف على أدلته.
error-game_finished = انتهت هذه اللعبة.
error-game_not_over = لم تنتهِ هذه اللعبة بعد.
error-wrong_clues = هذه الأدلة لا توافق شفرتك. أعد عدّها.

## Games that last, and finding a stranger

games-title = ألعابك
games-all = عرض الكل ({ $count })
games-cut = ألعابك المفتوحة أكثر مما يتسع هنا. أنهِ بعضها أو غادره لترى الباقي.
games-fewer = عرض أقل
games-party = مسابقة
games-challenge = تحدٍّ
games-host = باستضافتك
games-players =
    { $count ->
        [zero] { $count } لاعب
        [one] لاعب واحد
        [two] لاعبان
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }
games-state-yours = دورك
games-state-theirs = دور الخصم
games-state-waiting = لم تبدأ
games-state-open = مفتوحة
games-state-unseen = عرض النتيجة
games-state-rematch = لعبة أخرى؟
games-state-over = انتهت

## Help

help-title = طريقة اللعب
help-learn = تعلّم في دقيقتين

## Home

home-tagline = اتبع الأدلة وفُكّ شفرة الألوان المخفية.
home-stage = المرحلة { $number } من السلّم
door-alone = وحدك
door-alone-text = 60 مرحلة وألغاز ومنافسة الحاسوب
door-friend = مع صديق
door-friend-text = لاعبان، الآن أو في أي وقت
door-group = مع مجموعة
door-group-text = العائلة كل يوم، مسابقة، فصل دراسي
friend-here = على هذا الجهاز
friend-here-text = تبادلا الجهاز بينكما
friend-here-score = متابعة من { $score }
home-ladder = السلّم
home-play = العب الآن
home-playText = لعبة سريعة بمفردك
home-continue = متابعة
home-continueText = { $size } · الصف { $row }
home-daily-open = شفرة جديدة كل يوم
home-daily-solved = فككتها اليوم
home-daily-missed = انتهت لهذا اليوم
home-daily-unfinished = لم تكتمل
home-daily-stillCounts = ما زالت تُحسب لسلسلتك
home-offline = يلزم اتصال
home-club = إنشاء نادٍ
home-history = السجل
join-label = الانضمام إلى لعبة
join-offline = يلزم اتصال للانضمام
join-placeholder = معرّف أو رابط
join-action = انضمام
join-invalid = المعرّف ستة حروف وأرقام، أو ثمانية للنادي، وليس فيه 0 أو O أو 1 أو I أو L.

## Setting a room up, finding one and waiting in it

create-pace-live = الآن
create-pace-relaxed = في أي وقت
computer-name = الحاسوب
computer-numbered = الحاسوب { $number }
computer-free-text = يغادر الحاسوب بنقاطه، ويصبح المقعد متاحًا لمن معه الرابط.
strength-easy = سهل
strength-medium = متوسط
strength-expert = خبير
waiting-status = بانتظار لاعب
waiting-codeSet = الشفرة جاهزة. بانتظار لاعب
waiting-race-host = اللاعبون حتى الآن: { $count }
waiting-race-guest = بانتظار { $name } لبدء السباق

## Games on this device

cover-title = مرّر الجهاز إلى { $name }
cover-setting = حان وقت وضع الشفرة. ممنوع النظر يا { $other }.
cover-guessing = الشفرة جاهزة خلف الساتر.
cover-clues = الصف { $row } ينتظر أدلته، وستظهر الشفرة. ممنوع النظر يا { $other }.
cover-take = أنا { $name }
cover-auto = استخدام الأدلة التلقائية
local-title-shared = لاعبان
local-rules = تغيير القواعد
local-players = الأسماء والأدلة
local-restart-solo = لعبة جديدة
local-restart-solo-title = التخلي عن هذه اللعبة؟
local-restart-solo-text = تُمسح صفوفها، ويختار الحاسوب شفرة جديدة.
local-online-title = بدء لعبة جديدة عبر الإنترنت؟
local-online-text = تبقى هذه على جهازك لإكمالها لاحقًا.
local-restart-classic = مباراة جديدة
local-restart-classic-title = إنهاء هذه المباراة؟
local-restart-classic-text = تُمسح اللوحة، وتعود النتيجة إلى 0 : 0.
local-noStorage = هذا المتصفح لا يحفظ شيئًا، فتحديث الصفحة يضيّع هذه اللعبة.
local-setAside-damaged = تلفت لعبة محفوظة فوُضعت جانبًا. أرقامك القياسية سليمة.
local-setAside-newer = وُضعت جانبًا لعبة حفظها إصدار أحدث من Pegbreak. أرقامك القياسية سليمة.

## Records

records-beaten = رقم قياسي جديد: الصف { $row }!
records-erased =
    { $count ->
        [zero] مُسح { $count } من الأرقام القياسية.
        [one] مُسح الرقم القياسي.
        [two] مُسح رقمان قياسيان.
        [few] مُسح { $count } من الأرقام القياسية.
        [many] مُسح { $count } من الأرقام القياسية.
       *[other] مُسح { $count } من الأرقام القياسية.
    }

## Review

hints-title = التلميحات
hints-ask = استخدام التلميحات؟
hints-askText = سترى عدد الشفرات المتبقية وهل يوافق صفك الأدلة، ويمكنك طلب تخمين. لن تُحسب هذه اللعبة رقمًا قياسيًا.
hints-accept = عرض التلميحات
hints-used = لعبت بتلميحات: لا رقم قياسي.
review-title = المراجعة

## Rooms

room-name = الغرفة { $id }
notice-help = أول مرة هنا؟
invite-watchers = دعوة مشاهدين
free-label = إخلاء مقعد { $name }
free-title = إخلاء مقعد { $name }؟
free-text = تبقى المشاهدة ممكنة، ويصبح المقعد متاحًا لمن معه الرابط.
free-action = إخلاء المقعد
preset-violet = البنفسجية
preset-bulls = ثيران وأبقار
preset-nano3 = Nano3
preset-mini4 = Mini4
preset-super5 = Super5
preset-mega6 = Mega6
setup-custom = مخصصة

## Rules

setup-level-easy = سهل
setup-level-normal = عادي
setup-level-hard = صعب
setup-size =
    { $pegs } قطع، { $colors ->
        [zero] { $colors } لون
        [one] لون واحد
        [two] لونان
        [few] { $colors } ألوان
        [many] { $colors } لونًا
       *[other] { $colors } لون
    }، { $rows ->
        [zero] { $rows } صف
        [one] صف واحد
        [two] صفان
        [few] { $rows } صفوف
        [many] { $rows } صفًا
       *[other] { $rows } صف
    }
setup-size-digits =
    { $pegs } أرقام مختلفة، { $rows ->
        [zero] { $rows } صف
        [one] صف واحد
        [two] صفان
        [few] { $rows } صفوف
        [many] { $rows } صفًا
       *[other] { $rows } صف
    }
setup-numbers =
    { $pegs } قطع، { $colors ->
        [zero] { $colors } لون
        [one] لون واحد
        [two] لونان
        [few] { $colors } ألوان
        [many] { $colors } لونًا
       *[other] { $colors } لون
    }
setup-numbers-digits = { $pegs } أرقام مختلفة
setup-repeats = تكرار الألوان
setup-gap = الفراغ
setup-strict = القاعدة الصارمة
mode-classic = بالتناوب
mode-solo = لاعب واحد
mode-duel = مبارزة
mode-race = سباق
summary-noRepeats = بلا تكرار في الشفرة
summary-distinct = بلا تكرار
summary-clock = { $count } د
summary-autoClues = أدلة تلقائية
summary-manualClues = أدلة يدوية
summary-noGap = بلا فراغ
summary-notStrict = بلا قاعدة صارمة
summary-noClock = بلا مؤقّت
summary-classicScoring = احتساب كلاسيكي

## Any screen

notFound-title = لا شيء خلف هذا الساتر
notFound-text = لا توجد صفحة بهذا العنوان.
page-loading = جارٍ التحميل…
about-title = عن اللعبة والخصوصية
page-failed = تعذّر تحميل الصفحة
page-failedText = تأكد من اتصالك ثم حاول مجددًا.
page-offlineText = يلزم اتصال هنا. أما الألعاب على هذا الجهاز فتعمل بدونه.
page-retry = إعادة المحاولة
ui-close = إغلاق
ui-dismiss = تجاهل
ui-cancel = إلغاء
ui-sentences = { $first }. { $second }
ui-fewer = { $label }: أقل
ui-more = { $label }: أكثر

## Settings

settings-title = الإعدادات
settings-language-failed = تعذّر تحميل هذه اللغة. ستُحمّل عند عودة الاتصال.

## How a game stands

match-title = اللاعبون والنتيجة
menu-home = الرئيسية
seat-the-maker = المشفّر
seat-the-breaker = المخمّن
contest-gone = لاعب سابق
seat-default = لاعب { $number }
seat-bot = { $name } (آلي)
seat-free =
    { $count ->
        [zero] مقاعد شاغرة: { $count }
        [one] مقعد شاغر
        [two] مقعدان شاغران
        [few] مقاعد شاغرة: { $count }
        [many] مقاعد شاغرة: { $count }
       *[other] مقاعد شاغرة: { $count }
    }
seat-you = أنت
seat-away = غائب
seat-ready = جاهز
seat-points =
    { $count ->
        [zero] { $count } نقطة
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $count } نقاط
        [many] { $count } نقطة
       *[other] { $count } نقطة
    }
seat-spectators = المشاهدون: { $count }
role-maker = المشفّر
role-breaker = المخمّن
status-setting-mine = ضع شفرتك
status-setting-theirs = بانتظار شفرة { $name }
status-guessing-mine = دورك
status-guessing-theirs = دور { $name } للتخمين
status-clues-mine = أعطِ أدلة الصف { $row }
status-clues-theirs = بانتظار أدلة { $name }
status-tip-setting = املأ الخانات في الأعلى
status-tip-clues = قارنه بشفرتك
status-tip-next = املأ الصف { $row } من { $rows }
status-tip-last = الصف الأخير. ركّز جيدًا
status-row = الصف { $row } من { $rows }
status-game = اللعبة { $game }
status-away = غياب { $name }
status-setting-shared = { $name }، ضع شفرتك
status-guessing-shared = دورك يا { $name }
status-clues-shared = { $name }، أعطِ الأدلة
status-tip-lookAway = ممنوع النظر يا { $name }
ending-solved-mine =
    فككتها في { $count ->
        [zero] { $count } صف
        [one] صف واحد
        [two] صفين
        [few] { $count } صفوف
        [many] { $count } صفًا
       *[other] { $count } صف
    }
ending-solved-theirs =
    { $name }: فُكّت الشفرة في { $count ->
        [zero] { $count } صف
        [one] صف واحد
        [two] صفين
        [few] { $count } صفوف
        [many] { $count } صفًا
       *[other] { $count } صف
    }
ending-out_of_rows-mine = نفدت صفوفك
ending-out_of_rows-theirs = نفدت صفوف { $name }
ending-out_of_time-mine = انتهى وقتك
ending-out_of_time-theirs = انتهى وقت { $name }
ending-resigned-mine = لقد انسحبت
ending-resigned-theirs = انسحاب { $name }
ending-left-mine = لقد غادرت اللعبة
ending-left-theirs = مغادرة { $name } اللعبة
ending-absent-mine = طال غيابك
ending-absent-theirs = طال غياب { $name }
points-mine =
    لك { $count ->
        [zero] { $count } نقطة
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $count } نقاط
        [many] { $count } نقطة
       *[other] { $count } نقطة
    }.
points-theirs =
    نصيب { $name }: { $count ->
        [zero] { $count } نقطة
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $count } نقاط
        [many] { $count } نقطة
       *[other] { $count } نقطة
    }.
points-peeked = بعد اختلاس النظر تُعدّ الشفرة غير مفكوكة. { $points }
next-action = اللعبة التالية
next-waiting = بانتظار { $name }
next-ready = { $name } على استعداد للعبة التالية
next-invite = ادعُ أحدًا للعبة التالية
next-swap = تتبدل الأدوار في اللعبة التالية
next-changed = غيّر المضيف اللعبة التالية
peek-title = اختلاس النظر إلى الشفرة؟
peek-text = تستمر اللعبة، لكن يُذكر فيها اختلاس النظر ولا تُحسب رقمًا قياسيًا. ويرى المشاهدون الشفرة أيضًا.
peek-text-match = سيعرف الجميع أنك نظرت. تستمر اللعبة، لكن تُعدّ الشفرة غير مفكوكة وينال المشفّر النقاط كاملة.
peek-action = اختلاس النظر
peek-noRecord = اختلست النظر، فلا رقم قياسي.
peek-text-alone = تستمر اللعبة، لكن يُذكر فيها اختلاس النظر ولا تُحسب رقمًا قياسيًا.
resign-title = الانسحاب من هذه اللعبة؟
resign-text-solo = تنتهي اللعبة وتظهر الشفرة.
resign-text-daily = تظهر الشفرة، ولا محاولة ثانية.
resign-text-duel = ينتهي لعبك هنا، ويفوز خصمك إن فكّ شفرتك.
resign-text-unset = لم تضع شفرة، فيفوز خصمك بالمبارزة.
resign-text-draw = لم يعد الفوز ممكنًا لغيرك، فتنتهي اللعبة بالتعادل.
resign-text-last = انتهى الآخرون، فتنتهي اللعبة.
resign-text-race = يواصل الآخرون السباق، ويمكنك مشاهدتهم.
resign-text-breaker = تنتهي اللعبة، وينال المشفّر النقاط كاملة.
resign-text-maker = تنتهي اللعبة، ولا نقاط لك فيها.
resign-action = انسحاب
resign-text-party = لا نقاط لك في هذه الجولة، وتبقى في المسابقة.
nickname =
    { $animal ->
        [Alpaca] ألبكة
        [Badger] غرير
        [Bison] بيسون
        [Cheetah] فهد
        [Condor] كندور
        [Dolphin] دلفين
        [Eagle] نسر
        [Falcon] صقر
        [Flamingo] فلامنغو
        [Gazelle] غزال
        [Gecko] فراشة
        [Giraffe] زرافة
        [Hedgehog] قنفذ
        [Heron] بلشون
        [Iguana] هدهد
        [Jaguar] جاغوار
        [Kangaroo] كنغر
        [Koala] كوالا
        [Leopard] نمر
        [Lion] أسد
        [Lynx] وشق
        [Octopus] أخطبوط
        [Otter] يمامة
        [Owl] بلبل
        [Panda] باندا
        [Pelican] بجعة
        [Penguin] بطريق
        [Puffin] نورس
        [Squirrel] سنجاب
        [Tiger] ببر
        [Toucan] طوقان
        [Zebra] مها
       *[other] { $animal }
    } { $color ->
        [Amber] الكهرمان
        [Azure] اللازورد
        [Bronze] البرونز
        [Cherry] الكرز
        [Cinnamon] الدارسين
        [Cobalt] الكوبالت
        [Copper] النحاس
        [Coral] المرجان
        [Crimson] القرمز
        [Emerald] الزمرد
        [Garnet] العقيق
        [Indigo] النيل
        [Jade] اليشم
        [Lavender] الخزامى
        [Lemon] الليمون
        [Lilac] الليلك
        [Lime] الزيتون
        [Magenta] الأرجوان
        [Mango] المانجو
        [Mint] النعناع
        [Ochre] الرمال
        [Opal] الأوبال
        [Pearl] اللؤلؤ
        [Plum] البرقوق
        [Ruby] الياقوت
        [Saffron] الزعفران
        [Sapphire] الزبرجد
        [Scarlet] الرمان
        [Silver] الفضة
        [Topaz] التوباز
        [Turquoise] الفيروز
        [Vanilla] الفانيليا
       *[other] { $color }
    }

## Refusals

error-proxy_in_the_way = خادم وكيل يحجب اتصال اللعبة. يجب أن يمرّر /socket.io/ إلى الخادم مع ترويساته.
error-bad_token = لم يقبل الخادم هذا المتصفح. امسح بيانات الموقع وحاول مجددًا.
error-bad_room_id = معرّف الغرفة ستة حروف وأرقام.
error-name_too_long = هذا الاسم طويل جدًا.
error-no_such_seat = هذا المقعد غير موجود في الغرفة.
error-relaxed_with_clock = لا مؤقّت في لعبة تُلعب في أي وقت.
error-not_a_whole_game = هذه الصفوف ليست لعبة مكتملة لهذه الشفرة.
error-bad_link_code = مفتاح الربط عشرة حروف وأرقام.
error-push_service_unknown = لا يستطيع الخادم إرسال تنبيهات إلى هذا المتصفح.
error-day_not_begun = لم يبدأ ذلك اليوم في أي مكان بعد.
error-daily_played = لعبت شفرة ذلك اليوم من قبل.
error-bad_club_id = معرّف النادي ثمانية حروف وأرقام.
error-no_such_club = هذا النادي غير موجود. ربما انتهت صلاحيته.
error-no_such_member = هذا العضو غير موجود في النادي.
error-no_such_result = هذه النتيجة غير موجودة في النادي.
error-club_full = هذا النادي ممتلئ.
error-club_locked = أقفل أحد المشرفين هذا النادي.
error-too_many_clubs = الحد الأقصى 20 ناديًا. غادر أحدها أولًا.
error-not_a_member = هذا متاح لأعضاء النادي فقط.
error-not_a_leader = هذا متاح لمشرفي النادي فقط.
error-removed_from_club = أزالك مشرف من هذا النادي.
error-removes_oneself = لا يمكنك إزالة نفسك، لكن يمكنك مغادرة النادي.
error-leads_already = أنت من مشرفي هذا النادي. افتح الرابط على الجهاز الجديد للعضو.
error-no_such_device = هذا ليس من أجهزتك.
error-wrong_recovery_code = مفتاح الاسترداد خاطئ، أو حلّ محله مفتاح أحدث.
error-too_many_devices = بلغت الحد الأقصى للأجهزة. أزل أحدها أولًا.
error-device_removed = أُزيل هذا الجهاز من أجهزتك.
error-too_many_uploads = أرسلت شبكتك ألعابًا كثيرة. على الباقي أن ينتظر.
error-history_full = لا مساحة في الخادم لمزيد من الألعاب الآن.
error-no_such_room = هذه الغرفة غير موجودة. ربما انتهت صلاحيتها.
error-place_removed = أزالتها إدارة هذا الخادم.
removed-title = أُزيلت هذه اللعبة
error-no_such_route = لا شيء في هذا العنوان.
error-is_party = هذا معرّف مسابقة أو تحدٍّ، لا غرفة.
error-code_for_each_round = ضع شفرة واحدة لكل جولة.
error-host_knows_code = لا يختار المضيف الشفرات إن كان يلعب.
error-no_such_board = لا لوحة لهذا اللاعب في تلك الجولة.
error-code_hidden = تبقى لوحات الجولة مخفية ما دامت شفرتها مخفية.
error-host_stays = لا يمكن إزالة المضيف.
error-no_such_player = هذا اللاعب غير موجود في المسابقة.
error-link_gone = هذا المفتاح خاطئ أو مستخدَم أو منتهي الصلاحية.
error-seats_taken = كل المقاعد مشغولة. يمكنك المشاهدة.
error-game_in_progress = هناك لعبة جارية. يمكنك أخذ مقعد بعد انتهائها.
error-too_many_players = مقاعد هذا النمط لا تكفي الجميع. أخلِ مقعدًا أولًا.
error-too_many_spectators = لا تتسع الغرفة لمزيد من المشاهدين. حاول لاحقًا.
error-party_full = المسابقة ممتلئة. يمكنك المشاهدة.
error-party_locked = أقفل المضيف المسابقة. يمكنك المشاهدة.
error-party_over = انتهت المسابقة. يمكنك رؤية النتائج.
error-link_busy = استخدم جهاز آخر هذا المفتاح. أنشئ مفتاحًا جديدًا.
error-not_in_room = لم تعد في هذه الغرفة. حدّث الصفحة.
error-not_the_host = هذا متاح للمضيف فقط.
error-no_peeking = لا اختلاس للنظر في المبارزة أو السباق.
error-not_in_daily = لا يمكن تغيير شفرة اليوم أو إعادة لعبها.
error-own_claim = لا يمكنك المطالبة ضد نفسك.
error-offer_gone = هذا الرابط غير صالح، أو حلّ محله رابط أحدث.
error-offer_used = استُخدم هذا الرابط من قبل، وهو يعمل مرة واحدة.
error-offer_expired = انتهت صلاحية الرابط. أنشئ رابطًا جديدًا حيث كنت تلعب.
error-already_seated = لهذا المتصفح مقعد آخر في الغرفة.
error-removed_from_party = أزالك المضيف. يمكنك المشاهدة.
error-not_in_challenge = يُلعب التحدي مرة واحدة. أنشئ تحديًا جديدًا.
error-other_origin = هذا الطلب متاح لصفحات هذا الخادم فقط.
error-claim_too_early = عاد اللاعب، فلا مجال للمطالبة.
error-link_alone = الجهاز الآخر غير متصل.
error-not_started = لم تبدأ اللعبة بعد.
error-already_started = فات الأوان: بدأت اللعبة.
error-settings_locked = طال انتظار الآخرين. العب بهذه الإعدادات أولًا.
error-settings_changed = غيّر المضيف اللعبة للتو. اطّلع عليها أولًا.
error-starts_by_itself = تبدأ هذه اللعبة تلقائيًا حين تمتلئ مقاعدها.
error-too_few_players = يحتاج السباق إلى لاعبَين على الأقل.
error-contradiction = لا شفرة توافق كل هذه الأدلة.
error-too_many_commands = مهلًا! انتظر لحظة وحاول مجددًا.
error-too_many_reactions = تفاعلات كثيرة! انتظر لحظة.
error-too_many_connections = اتصالات كثيرة من شبكتك. أغلق بعض علامات التبويب.
error-too_many_new_rooms = أنشأت شبكتك غرفًا كثيرة. حاول بعد دقيقة.
error-too_many_links = رُبط عدد كبير جدًا من الأجهزة من شبكتك. حاول بعد دقيقة.
error-too_many_failed_joins = معرّفات خاطئة كثيرة. انتظر لحظة.
error-solver_busy = المحلّل مشغول. حاول بعد لحظة.
error-server_full = الخادم ممتلئ. حاول لاحقًا.
error-store_unavailable = يتعذّر على الخادم الوصول إلى غرفه الآن. حاول بعد قليل.
error-room_damaged = اللعبة المحفوظة في هذه الغرفة تالفة. أنشئ غرفة جديدة.
error-room_too_new = حفظ هذه الغرفة إصدار أحدث من Pegbreak. يحتاج الخادم إلى ترقية.
error-server_error = حدث خطأ في الخادم. حاول مجددًا.

## Setting a room up, finding one and waiting in it

create-mode-classic-hint = لاعب يخفي شفرة وآخر يفكّها، ثم يتبادلان.
create-mode-solo-hint = لاعب واحد يفكّ شفرة الحاسوب.
create-mode-duel-hint = كلٌّ يخفي شفرة ويفكّ الأخرى في الوقت نفسه. يفوز الأقل صفوفًا.
create-mode-race-hint = حتى 8 لاعبين يفكّون الشفرة نفسها. يفوز الأقل صفوفًا.
configure-changed = غيّر المضيف اللعبة: { $settings }
configure-codeCleared = تغيّرت الإعدادات فمُسحت شفرتك. ضع شفرة جديدة.
configure-askAgain = غيّر المضيف اللعبة التالية. اضغط «اللعبة التالية» مجددًا للموافقة.
listing-watch = مشاهدة

## Parties and challenges

crowd-party-welcome = انضم إلى المسابقة
crowd-party-about =
    يفكّ الجميع { $count ->
        [zero] الشفرات نفسها، وعددها { $count }
        [one] الشفرة نفسها
        [two] الشفرتين نفسيهما
        [few] الشفرات نفسها، وعددها { $count }
        [many] الشفرات نفسها، وعددها { $count }
       *[other] الشفرات نفسها، وعددها { $count }
    }. صفوف أقل، نقاط أكثر.
party-locked = مقفلة: لا انضمام لأحد جديد
party-full = اكتمل العدد، لكن يمكنك المشاهدة.
party-over = انتهت هذه اللعبة.
party-removed-title = أنت خارج هذه اللعبة
party-removed = أزالك المضيف.
crowd-challenge-welcome =
    هل يمكنك فكّ { $count ->
        [zero] { $count } شفرة
        [one] هذه الشفرة
        [two] هاتين الشفرتين
        [few] { $count } شفرات
        [many] { $count } شفرة
       *[other] { $count } شفرة
    }؟
challenge-by = تحدٍّ لك من { $name }
crowd-challenge-about = محاولة واحدة، على مهلك. صفوف أقل، نقاط أكثر.
homework-closes = مفتوح حتى { $date }.
party-hiddenNames = لا يرى اسمك إلا المضيف. يرى الآخرون اسمًا مستعارًا.

## Rooms

room-refused = يتعذّر فتح هذه الغرفة
noRoom-title = الغرفة غير موجودة
noRoom-text = ربما في المعرّف خطأ، أو انتهت صلاحية الغرفة.
noRoom-create = إنشاء غرفة جديدة
welcome-title = لديك دعوة للعب
welcome-named = دعوة للعب من { $name }
welcome-moving = المتابعة هنا باسم { $name }
terms-youMake = وضع الشفرة عليك
terms-makes = وضع الشفرة على { $name }
welcome-example = لكل تخمين أدلة: قرص لكل قطعة في المكان الصحيح، ومعيّن لكل قطعة في مكان خاطئ. لكنها لا تحدد أي القطع.
welcome-play = العب
welcome-full = المقاعد مشغولة، لكن يمكنك المشاهدة.
welcome-underWay = هناك لعبة جارية. يمكنك مشاهدتها ولعب التالية.
link-connecting = جارٍ دخول الغرفة…
link-unreachable = يتعذّر الوصول إلى الخادم. ما زلنا نحاول…
link-lost = جارٍ إعادة الاتصال…
transfer-arrived = أصبح مقعدك على هذا الجهاز.
event-joined = انضمام { $name }.
event-left = مغادرة { $name }.
event-freed = أُخلي مقعد { $name }.
event-claimed = طال غياب { $name }، فأُخلي المقعد.
lost-freed = أخلى المضيف مقعدك.
lost-claimed = طال غيابك، فأُخلي مقعدك.
lost-moved = انتقل مقعدك إلى جهاز آخر.

## Settings

settings-language = اللغة
settings-language-machine = ترجمة آلية
settings-name = اسمك
settings-name-placeholder = اختياري
name-refused-offensive = هذا الاسم غير مسموح به هنا، فيرى الآخرون الاسم الافتراضي.
name-refused-offensive_title = هذا العنوان غير مسموح به هنا، فحُذف.
welcome-nickname = للجميع هنا أسماء مستعارة، فلا حاجة إلى اسمك.
name-refused-reserved = قد يلتبس هذا الاسم باسم غيرك، فيرى الآخرون الاسم الافتراضي.

## About. Each line of a text is a paragraph.

about-tracking = بلا حساب، بلا تتبّع
about-tracking-text =
    لا إعلانات ولا تحليلات ولا شيء من مواقع أخرى. لا نطلب بريدًا إلكترونيًا، والاسم اختياري.
    يحفظ متصفحك إعداداتك وألعابك ومفتاحًا عشوائيًا يمثّلك. ويحتفظ ملف تعريف ارتباط واحد بنسخة من المفتاح 400 يوم.
    يُستخدم عنوان شبكتك للحد من إساءة الاستخدام، ولا يُخزَّن.
about-seen = من يرى ماذا
about-seen-text =
    كل من معه رابط غرفة أو مسابقة أو معرّفها يرى ما فيها من أسماء وألعاب. ويُطلب من محركات البحث عدم دخولها. لا أسماء في رابط إعادة العرض.
    لا يرى الغرباء، في غرفة عامة أو مبارزة عشوائية، إلا الأسماء المستعارة.
    يرى أعضاء النادي اسمك ولوحاتك اليومية ونقاطك في المسابقات، ويرى مشرفوه هفواتك. ويرى غيرهم اسم النادي وعدد أعضائه.
    لا يرى اللاعبون الآخرون سجلك. ويمكن لإدارة هذا الخادم رؤية كل ما يحفظه.
about-kept = ما يحفظه الخادم
about-kept-text =
    الأسماء والحركات في الغرفة: 7 أيام بعد آخر تغيير، أو 30 يومًا للعبة تمتد أيامًا. ويوم واحد إن لم تبدأ لعبة في غرفة للّعب الآن.
    الأسماء والحركات في المسابقة: 7 أيام بعد آخر تغيير. وفي التحدي: حتى 30 يومًا وهو مفتوح، و7 أيام على الأقل بعد ذلك. وتبقى النتائج النهائية بالأسماء في سجل المضيف.
    في النادي: اسمك وتفاعلاتك ولوحاتك اليومية 400 يوم، والنقاط والهفوات ثلاث سنوات. إن غادرت أُخفيت حتى عودتك. وينتهي النادي بعد 400 يوم من آخر نتيجة فيه.
    آخر 10,000 لعبة لك، مع أسماء الخصوم والمنطقة الزمنية لكل شفرة يومية، واسمك وإعداداتك وتقدمك: 400 يوم بعد آخر زيارة. والأعداد اليومية بلا أسماء: 30 يومًا.
    إن ربطت أجهزة أو أنشأت مفتاح استرداد: نوع كل متصفح وآخر زيارة له، 460 يومًا. ولا تُخزَّن من المفاتيح إلا بصماتها.
    إن فعّلت التنبيهات: عنوان متصفحك لاستقبالها واللغة والمنطقة الزمنية، 60 يومًا بعد آخر زيارة. وتُرسَل مشفّرة عبر خدمة الشركة المطوّرة لمتصفحك.
about-forget = حذف بياناتك
about-forget-text =
    يحذف خيار «انسَني» سجلك وتنبيهاتك ونتائجك في النوادي، ويزيل اسمك من الغرف والمسابقات. ومن «أجهزتك» يمكنك أيضًا إبقاء ألعاب الجهاز خارج الخادم.
    يحتفظ خصومك ومضيفوك بألعابهم، وفيها الاسم الذي رأوه.
about-contact = جهة التواصل
about-contact-text = للإبلاغ عن غرفة أو مسابقة، أرسل رابطها إلى إدارة هذا الخادم.
about-contact-none = لم تترك الإدارة عنوانًا. اسأل من دعاك إلى هنا.

## Alerts

alerts-offer-move = هل ننبّهك حين يأتي دورك؟
alerts-offer-waiting = هل ننبّهك حين ينضم أحد؟
alerts-offer-challenge = هل ننبّهك حين ينتهي أحد؟
alerts-offer-daily = هل ننبّهك لكل شفرة جديدة؟
alerts-offer-clubs = هل ننبّهك مساءً إن لعب غيرك ولم تلعب؟
alerts-accept = نبّهني
alerts-accepted = التنبيهات مفعّلة. يمكن إيقافها من الإعدادات.
alerts-failed = تعذّر تفعيل التنبيهات. حاول مجددًا.
alerts-cannot-insecure = تحتاج التنبيهات إلى موقع يستخدم https.
alerts-cannot-install = للتنبيهات، المس «مشاركة» ثم «إضافة إلى الشاشة الرئيسية»، والعب من هناك.
alerts-cannot-unsupported = لا تنبيهات في هذا المتصفح أو النافذة الخاصة.
alerts-cannot-blocked = التنبيهات محظورة في إعدادات هذا الموقع.
alerts-switch = تنبيهات اللعب
alerts-switch-hint = لدورك أو انضمام لاعب أو نتيجة أثناء غيابك.
alerts-switch-daily = تنبيه صباحي لشفرة اليوم
alerts-switch-clubs = تنبيه مسائي من النوادي

## Clubs

club-yours = نواديك
club-members =
    { $count ->
        [zero] { $count } عضو
        [one] عضو واحد
        [two] عضوان
        [few] { $count } أعضاء
        [many] { $count } عضوًا
       *[other] { $count } عضو
    }
club-untitled = نادٍ
club-move-gone = هذا الرابط الخاص مستخدَم أو منتهي الصلاحية. اطلب غيره من مشرف.
club-alone = أنت فقط حتى الآن
club-played = لعب { $played } من { $members }
club-missing = النادي غير موجود
club-missing-text = تأكد من رابطه أو معرّفه. ينتهي النادي بعد 400 يوم بلا لعب.
club-about = فكّوا شفرة اليوم وقارنوا نتائجكم.
club-seen = يرى الأعضاء اسمك ولوحاتك اليومية ونقاطك في المسابقات، ويرى المشرفون هفواتك. وتبقى ألعابك الأخرى خاصة.
club-start-untitled = اختر اسمًا للنادي.
club-title-placeholder = العائلة، رياضيات 7ب…
club-join = الانضمام إلى النادي
club-move = هل أنت { $name }؟
club-move-text = تنتقل تلك العضوية ونتائجها من الجهاز القديم إلى هنا، وتُضم إليها نتائجك في هذا النادي.
club-move-action = المتابعة باسم { $name }
club-addName = إضافة اسم
club-invite-first = والآن ادعُ الآخرين
club-invite-code = معرّف النادي
club-invite-link = رابط النادي
club-invite-message = انضم إلى { $title } على Pegbreak
club-invite-hint = يمكن لمن معه الرابط الانضمام، ما لم يُقفل النادي.
club-invite-locked = النادي مقفل.
club-today = اليوم
club-yesterday = أمس
step-earlier =
    { $unit ->
        [day] اليوم السابق
        [week] الأسبوع السابق
       *[month] الشهر السابق
    }
step-later =
    { $unit ->
        [day] اليوم التالي
        [week] الأسبوع التالي
       *[month] الشهر التالي
    }
club-practise = اللعب للتدريب
club-awaited = بانتظار: { $names }
club-others =
    { $count ->
        [zero] { $count } آخرون
        [one] عضو آخر
        [two] عضوان آخران
        [few] { $count } آخرون
        [many] { $count } آخرون
       *[other] { $count } آخرون
    }
club-boardsLater = تُفتح اللوحات بعد انتهائك.
club-spoiler = هذه اللوحة تكشف الشفرة.
club-spoiler-show = عرضها رغم ذلك
club-reaction = { $reaction }: { $count }
club-over = الفترة
club-unit-week = أسبوع
club-unit-month = شهر
club-unit-all = الكل
club-current-week = هذا الأسبوع
club-current-month = هذا الشهر
club-since = منذ { $day }
club-winner-last =
    { $count ->
        [zero] الفائزون
        [one] الفائز
        [two] الفائزان
        [few] الفائزون
        [many] الفائزون
       *[other] الفائزون
    } في الأسبوع الماضي
club-winner-then =
    { $count ->
        [zero] الفائزون
        [one] الفائز
        [two] الفائزان
        [few] الفائزون
        [many] الفائزون
       *[other] الفائزون
    }
club-ahead-last = في صدارة الأسبوع الماضي. ما زال يمكن لعب شفرة الأحد
club-ahead-then = في الصدارة. ما زال يمكن لعب اليوم الأخير
club-column-mean = المتوسط
club-column-sum = المجموع
club-column-played = الألعاب
club-column-slips = الهفوات
club-scoring = النقاط هي الصفوف المتبقية زائد واحد.
club-hidden = لا يرى الجدول كاملًا إلا المشرفون.
club-shareWeek = مشاركة الأسبوع
club-parties = المسابقات والتحديات
club-startParty = بدء مسابقة
club-setHomework = تعيين واجب
club-party-lobby = تبدأ قريبًا
club-party-on = جارية
club-party-closes = حتى { $day }
club-party-open = فتح
club-party-for = لنادي { $title }. يدخل أعضاؤه بلمسة، ويحتفظ النادي بالنتائج.
club-manage = الأعضاء والإعدادات
club-lock = قفل النادي
club-lock-hint = لا ينضم أحد، ولا يغيّر الأسماء إلا المشرفون.
club-hide = إخفاء الجدول
club-hide-hint = لا يرى كل عضو إلا نتائجه.
club-name = اسمك في هذا النادي
club-name-fixed = لا يغيّره إلا مشرف.
club-leave = مغادرة النادي
club-leave-text = تُخفى نتائجك حتى انضمامك مجددًا.
club-leave-locked = تُخفى نتائجك، ولا يمكنك العودة ما دام مقفلًا.
club-leave-leader = سيشرف عليه أقدم الأعضاء.
club-find-none = لا أحد بهذا الاسم.
club-leader = مشرف
club-joined = الانضمام: { $day }
club-lead = منح الإشراف
club-lead-text = سيكون بإمكان { $name } قراءة التقرير وإزالة أي عضو، مثلك.
club-remove = إزالة من النادي
club-handOver = نقل إلى جهاز جديد
club-handOver-text = على { $name } فتح هذا على الجهاز الجديد، وتبقى كل النتائج.
club-handOver-hint = لهذا العضو وحده. يعمل مرة واحدة خلال أسبوع، ويحل محل رابطه السابق.
club-report = التقرير
club-report-title = التقرير: { $title }
club-report-from = من
club-report-to = إلى
club-report-unsound = اختر تاريخين، الأقدم أولًا.
club-report-empty = لم يُلعب شيء في هذه الفترة.
club-report-hint = النقاط، وبالأصفر الهفوات: صفوف استبعدتها أدلة سابقة.
club-csv-points = { $title } { $day }: النقاط
club-csv-slips = { $title } { $day }: الهفوات

## Duels and races

contest-setFor = ضع شفرة لتحيير { $name }
contest-setting = جارٍ وضع الشفرات
contest-guessing = فُكّ الشفرة
contest-toBeat = { $tip } · الأفضل { $rows }
contest-ahead = { $name } في الصدارة
contest-best = أفضل صف: { $count } من { $pegs } في مكانها
contest-watching =
    { $count ->
        [1] ما زال تخمين { $name } جاريًا
        [2] لاعبان يخمّنان
       *[other] { $count } من اللاعبين يخمّنون
    }
contest-waiting =
    { $count ->
        [1] بانتظار { $name }
        [2] بانتظار لاعبَين
       *[other] بانتظار { $count } من اللاعبين
    }
contest-winner = الفائز
contest-otherBoard = اللوحة الأخرى
contest-boardOf = لوحة { $name }
contest-standings = الترتيب
contest-pick = اختر لاعبًا لترى لوحته.
contest-pegsHidden = تبقى القطع مخفية حتى نهاية السباق.
contest-others = أخبار اللوحات الأخرى
contest-news = { $name }. { $news }
contest-decided = حُسم الفوز لصالح { $name }. أكمل للمتعة أو توقف.
contest-deserted = بعد مغادرة { $name }، فُكّ الشفرة لتفوز أو توقف هنا.
contest-stop = توقف
contest-sittingOut = بدأت هذه اللعبة في غيابك. مكانك محفوظ في التالية.
contest-nextOne = في اللعبة التالية
progress-setting = وضع الشفرة
progress-solved =
    فُكّت في { $count ->
        [zero] { $count } صف
        [one] صف واحد
        [two] صفين
        [few] { $count } صفوف
        [many] { $count } صفًا
       *[other] { $count } صف
    }
progress-out_of_rows = نفدت الصفوف
progress-out_of_time = انتهى الوقت
progress-resigned = انسحاب
progress-left = مغادرة
progress-absent = غياب طويل
progress-unopposed = خرج الخصم
winner-mine = الفوز لك
winner-theirs = فوز { $name }
winner-draw = تعادل
why-fewest_rows = صفوف أقل: { $count } مقابل { $other }
why-least_time = تعادل في الصفوف، وتفوّق في السرعة: { $time } مقابل { $other }
why-only_solver =
    الفكّ الوحيد للشفرة، في { $count ->
        [zero] { $count } صف
        [one] صف واحد
        [two] صفين
        [few] { $count } صفوف
        [many] { $count } صفًا
       *[other] { $count } صف
    }
why-level_rows = تعادل في الصفوف
why-level_rows_and_time = تعادل في الصفوف والوقت
why-nobody_solved = لم يفكّ أحد الشفرة
why-solvers_left = لم يفكّ الشفرة أحد ممن بقوا
why-walkover = انسحب اللاعب الآخر قبل وضع شفرة
why-only_stayer =
    فُكّت في { $count ->
        [zero] { $count } صف
        [one] صف واحد
        [two] صفين
        [few] { $count } صفوف
        [many] { $count } صفًا
       *[other] { $count } صف
    }. وغادر الآخرون الذين فكّوها
clock-name = الوقت المتبقي
clock-unknown = غير معروف حتى يردّ الخادم
clock-low = الوقت ينفد.

## The daily code

daily-about = شفرة واحدة للجميع، ومحاولة واحدة يوميًا. بلا اختلاس نظر ولا تلميحات.
daily-offline = تُفتح هذه الشفرة عند اتصالك بالإنترنت.
daily-noStreak = فُكّ شفرة اليوم لتبدأ سلسلة.
daily-next = الشفرة التالية عند { $time }
daily-concealed = تبقى القطع مخفية حتى ينتهي هذا اليوم في كل مكان.
daily-ready = شفرة جديدة جاهزة
daily-play = العبها
daily-playToday = العب شفرة اليوم
daily-nextOn = الشفرة التالية في { $day }
daily-unfinished =
    { $when ->
        [yesterday] شفرة الأمس لم تكتمل.
       *[earlier] شفرة { $day } لم تكتمل.
    }
daily-stillCounts =
    { $when ->
        [yesterday] شفرة الأمس ما زالت تُحسب لسلسلتك.
       *[earlier] شفرة { $day } ما زالت تُحسب لسلسلتك.
    }
daily-archive = الشفرات السابقة
daily-archiveText = لعبة واحدة لكل شفرة. تُحسب لسلسلتك إن أنهيتها قبل أن ينتهي يومها في كل مكان.
daily-late = الأيام الماضية لا تُحسب للسلسلة.
daily-resign = تنتهي سلسلتك، ولا محاولة ثانية.
daily-notYet = تُفتح حين يبدأ يوم { $day } عندك.
daily-wasSolved = لقد فككت هذه الشفرة.
daily-wasFailed = لقد استخدمت محاولتك.
daily-compare =
    { $count ->
        [zero] الصفوف التي احتاجها { $count } من اللاعبين
        [one] أنت أول من أنهاها
        [two] الصفوف التي احتاجها لاعبان
        [few] الصفوف التي احتاجها { $count } من اللاعبين
        [many] الصفوف التي احتاجها { $count } من اللاعبين
       *[other] الصفوف التي احتاجها { $count } من اللاعبين
    }

## Exported files

file-text = يضم الملف ألعابك وتقدمك وإعداداتك، دون المقاعد. الاستيراد يضيف فقط.
file-export = تصدير
file-import = استيراد
file-added =
    { $count ->
        [0] تم الاستيراد.
        [zero] تم الاستيراد. الألعاب الجديدة: { $count }.
        [one] تم الاستيراد، مع لعبة جديدة.
        [two] تم الاستيراد، مع لعبتين جديدتين.
        [few] تم الاستيراد. الألعاب الجديدة: { $count }.
        [many] تم الاستيراد. الألعاب الجديدة: { $count }.
       *[other] تم الاستيراد. الألعاب الجديدة: { $count }.
    }
file-added-nothing = لا جديد في هذا الملف.
file-unchanged = لم يتغير شيء.
file-problem-other = هذا ليس ملفًا مصدَّرًا من Pegbreak
file-problem-broken = هذا الملف ناقص أو معدَّل
file-problem-newer = هذا الملف من إصدار أحدث، فحدّث الصفحة
file-problem-game = اللعبة { $number } في هذا الملف تالفة
file-problem-record = الرقم القياسي { $number } في هذا الملف تالف
file-problem-large = الملف كبير جدًا: الحد { $most } ميغابايت
file-problem-storage = مساحة تخزين المتصفح ممتلئة أو محظورة

## Games that last, and finding a stranger

meanwhile-text = في غيابك: { $news }.
meanwhile-joined = انضمام { $name }
meanwhile-left = شغور مقعد
meanwhile-code = شفرة من { $name }
meanwhile-rows =
    { $count ->
        [zero] { $count } صف
        [one] صف واحد
        [two] صفان
        [few] { $count } صفوف
        [many] { $count } صفًا
       *[other] { $count } صف
    } من { $name }
nextUp-text = دورك أيضًا: { $name }
nextUp-several =
    دورك أيضًا: { $name } و{ $count ->
        [zero] { $count } لعبة أخرى
        [one] لعبة أخرى
        [two] لعبتان أخريان
        [few] { $count } ألعاب أخرى
        [many] { $count } لعبة أخرى
       *[other] { $count } لعبة أخرى
    }
nextUp-action = انتقال
pairing-looking = جارٍ البحث عن لاعب
pairing-about = مبارزة مع أول من يطلبها. كلٌّ يخفي شفرة، وله خمس دقائق لفكّ شفرة الآخر. ولكل منكما اسم مستعار.
pairing-nobody = لا أحد غيرك يبحث الآن. يمكنك الانتظار أو اللعب ضد الحاسوب.
pairing-meanwhile = اللعب أثناء الانتظار
pairing-computer = اللعب ضد الحاسوب
pairing-stop = إيقاف البحث
pairing-found = { $name } هنا للّعب
pairing-found-text = أمامك أقل من دقيقة لوضع شفرتك. اللعبة على هذا الجهاز محفوظة.
pairing-go = إلى المبارزة
pairing-decline = مغادرة المبارزة
pairing-noCode = لم تصل شفرة من { $name }.
pairing-missed = جاء لاعب وانتظرك بلا جدوى.
pairing-left = غادر خصمك.
pairing-over = خصم آخر؟
pairing-again = البحث عن لاعب آخر

## Help

help-goal = يخفي المشفّر شفرة خلف الساتر، ويحاول المخمّن فكّها صفًا بعد صف، ولكل صف أدلة.
help-goal-digits = الشفرة صف من أرقام مختلفة من 0 إلى 9، وكذلك كل تخمين. وينال كل تخمين ثيرانًا وأبقارًا.
help-strict = القاعدة الصارمة: يجب أن يوافق كل تخمين الأدلة السابقة كلها. فإن لم يوافقها رأيت الصف الذي يستبعده، وحاولت مجددًا دون خسارة.
help-classicClues = الكلاسيكية
help-exact-classic = كل قرص أسود: قطعة لونها صحيح ومكانها صحيح
help-exact-classic-digits = كل قرص أسود ثور: رقم صحيح في المكان الصحيح
help-misplaced-classic = كل معيّن أبيض: قطعة لونها صحيح ومكانها خاطئ
help-misplaced-classic-digits = كل معيّن أبيض بقرة: رقم صحيح في مكان خاطئ
help-neither-classic = لا أدلة: لا لون من ألوان الصف في الشفرة
help-neither-classic-digits = لا أدلة: لا رقم من أرقام الصف في الشفرة
help-exact-per_peg = كل قرص بنفسجي: قطعة لونها صحيح ومكانها صحيح
help-misplaced-per_peg = كل معيّن أسود: قطعة لونها صحيح ومكانها خاطئ
help-neither-per_peg = كل شَرطة بيضاء: قطعة لونها ليس في الشفرة
help-repeats-classic = كل قطعة في الشفرة تقابل قطعة واحدة من التخمين على الأكثر.
help-repeats-per_peg = كل قطعة في التخمين لونها في الشفرة تنال دليلًا.
help-codeIs = الشفرة هي { $pegs }
help-guessIs = التخمين هو { $pegs }
help-example-plain-classic = القطعة 1 في مكانها، والقطعة 3 لها مكان آخر.
help-example-plain-per_peg = القطعة 1 في مكانها، والقطعة 3 لها مكان آخر، والقطعتان 5 و 6 ليستا في الشفرة.
help-example-repeated-classic = في الشفرة قطعة 1 واحدة وقطعة 2 واحدة، فلا تنال القطعتان الزائدتان 1 و 2 شيئًا.
help-example-repeated-per_peg = إحدى قطع 1 في مكانها. وألوان القطع الثلاث الأخرى في الشفرة، فتنال كل منها دليلًا أسود.
help-example-bull = الرقم 1 ثور، والرقم 3 بقرة.
help-example-cows = الأرقام 4 و 2 و 1 أبقار، والرقم 0 ليس في الشفرة.
help-order = الأدلة تخبرك بعدد القطع ولا تحددها. واكتشافها هو سرّ اللعبة.
help-controls = المس الألوان لملء الصف، ثم اضغط «تحقّق». وبلوحة المفاتيح اكتب الأرقام واضغط Enter.
help-controls-digits = المس الأرقام أو اكتبها لملء الصف، ثم اضغط «تحقّق» أو Enter.
help-controls-sticky = المس لونًا ثم كل خانة تريده فيها، واضغط «تحقّق». وبلوحة المفاتيح اكتب الأرقام واضغط Enter.
help-controls-sticky-digits = المس رقمًا ثم خانته، أو اكتبه مباشرة. ثم اضغط «تحقّق» أو Enter.
help-points = مع لاعبَين، ينال المشفّر نقطة عن كل صف مستخدَم، أو عدد الصفوف كلها زائد واحد إن صمدت الشفرة. ثم تتبدل الأدوار.
help-done = فهمت
gesture-drag-name = سحب
gesture-drag = اسحب أي قطعة إلى الصف. اسحبها داخله للتبديل، وخارجه للإزالة.
gesture-hold-name = ضغط مطوّل
gesture-hold = تأكدت من قطعة؟ اضغط عليها مطولًا لتثبيتها في كل صف قادم. ولمسة تلغي التثبيت.
gesture-tap-name = لمس
gesture-tap = المس قطعة لاستبدالها أو إزالتها أو نقلها أو تثبيتها.
gesture-tap-sticky = تبقى القطعة في يدك حتى تلمسها ثانيةً، وتحل محل أي قطعة تلمسها. وإن كانت يدك فارغة فالمس قطعة لإزالتها أو نقلها أو تثبيتها.
gesture-keys = يعرض كل الاختصارات أثناء اللعب.
gesture-notes = دوّن المستبعَد والمؤكد، للشفرة كلها أو لخانة واحدة. لا يراها غيرك.
keys-title = لوحة المفاتيح
keys-place = وضع قطعة والانتقال إلى التالية
keys-gap = وضع الفراغ
keys-move = اختيار خانة
# Same as English.
keys-remove-key = Backspace
keys-remove = إزالة قطعة
# Same as English.
keys-confirm-key = Enter
keys-confirm = تأكيد الصف أو الشفرة
keys-pin = تثبيت قطعة أو إلغاء تثبيتها
keys-menu-key = مسافة
keys-menu = اختيار قطعة لإزالتها أو نقلها أو تثبيتها، أو وضع قطعة منقولة
# Same as English.
keys-cancel-key = Esc
keys-cancel = ترك ما في يدك
keys-copy = نسخ الصف الأخير، أو اختيار شفرة عشوائية
keys-notes = بدء الملاحظات أو إنهاؤها: الأسهم تختار خانة، والأرقام تضع علامة

## History

history-games = الألعاب
history-statistics = الإحصاءات
history-none = لا ألعاب بعد
history-noneText = تُحفظ الألعاب المنتهية هنا لمشاهدتها وإرسالها.
history-gone = هذه اللعبة ليست على هذا الجهاز.
history-kind = نوع اللعبة
history-anyKind = كل الأنواع
history-anyRules = كل القواعد
history-kind-alone = وحدك
history-kind-shared = جهاز مشترك
history-kind-room = غرفة
history-count =
    { $count ->
        [zero] { $count } لعبة
        [one] لعبة واحدة
        [two] لعبتان
        [few] { $count } ألعاب
        [many] { $count } لعبة
       *[other] { $count } لعبة
    }
history-more = عرض المزيد
history-late = بعد موعدها
history-ladder = السلّم، المرحلة { $number }
history-against = ضد { $name }
history-pair = { $player } و{ $opponent }
history-computer = الحاسوب ({ $strength })
history-outcome-won = فوز
history-outcome-lost = خسارة
history-outcome-draw = تعادل
history-ending-out_of_rows = نفدت الصفوف
history-ending-out_of_time = انتهى الوقت
history-ending-unseen = انتهت في غيابك
history-ending-resigned = لقد انسحبت
history-ending-left = لقد غادرت
history-ending-absent = طال غيابك
history-ending-other = توقف اللاعب الآخر
history-ending-fell =
    فُكّت شفرتك في { $count ->
        [zero] { $count } صف
        [one] صف واحد
        [two] صفين
        [few] { $count } صفوف
        [many] { $count } صفًا
       *[other] { $count } صف
    }
history-ending-held = صمدت شفرتك
history-reason-least_time = حُسمت بالوقت
history-reason-walkover = فوز بالانسحاب
history-reason-solvers_left = غادر الآخرون الذين فكّوها
history-deleteOne = حذف لعبة { $date }
history-deleteThese = حذف هذه الألعاب
history-delete-title =
    حذف { $count ->
        [zero] { $count } لعبة
        [one] لعبة واحدة
        [two] لعبتين
        [few] { $count } ألعاب
        [many] { $count } لعبة
       *[other] { $count } لعبة
    }؟
history-delete-text = تُحذف من كل أجهزتك ومن الإحصاءات. وتبقى الأرقام القياسية والسلسلة.
history-deleted =
    تم حذف { $count ->
        [zero] { $count } لعبة
        [one] لعبة واحدة
        [two] لعبتين
        [few] { $count } ألعاب
        [many] { $count } لعبة
       *[other] { $count } لعبة
    }.
history-notKept = مساحة التخزين ممتلئة أو محظورة، فلا يُحفظ سجلك.
keeping-told = تُحفظ ألعابك على هذا الخادم. انظر «أجهزتك».
keeping-unknown = تُحفظ ألعابك هنا وعلى الخادم.
keeping-kept = كل ألعابك هنا وعلى الخادم.
keeping-partly = بعض الألعاب في هذا المتصفح فقط، ومسح بياناته يمحوها.
keeping-here =
    حاليًا، { $count ->
        [0] قد تكون آخر تغييراتك
        [zero] هناك { $count } لعبة
        [one] هناك لعبة واحدة
        [two] هناك لعبتان
        [few] هناك { $count } ألعاب
        [many] هناك { $count } لعبة
       *[other] هناك { $count } لعبة
    } على هذا الجهاز فقط.
keeping-refused-history_full = الخادم ممتلئ
keeping-refused-too_many_uploads = أرسلت شبكتك الكثير إلى الخادم
keeping-refused-other = لم يقبل الخادم كل شيء
keeping-deviceOnly = إبقاء ألعاب هذا الجهاز هنا
keeping-deviceOnly-hint = تبقى الألغاز الجديدة والألعاب بلا اتصال خارج الخادم. ويظل يحفظ الألعاب التي يديرها.
keeping-earlier-title = حفظ ألعابك السابقة على الخادم أيضًا؟
keeping-earlier-text = فتبقى مع أرقامك القياسية وسلسلتك ولو فقدت هذا المتصفح.
keeping-earlier-yes = نعم
keeping-earlier-no = لا، هنا فقط
stats-breaking = فكّ الشفرات
stats-mean = متوسطك
stats-solver = متوسط المحلّل
stats-trend =
    التطور: { $count ->
        [zero] متوسط الصفوف لكل { $count } لعبة
        [one] الصفوف في كل لعبة
        [two] متوسط الصفوف لكل لعبتين
        [few] متوسط الصفوف لكل { $count } ألعاب
        [many] متوسط الصفوف لكل { $count } لعبة
       *[other] متوسط الصفوف لكل { $count } لعبة
    }
stats-helped = باختلاس نظر أو تلميحات، وتُحسب في عدد الألعاب فقط: { $count }
stats-streak = السلسلة الحالية
stats-bestStreak = أطول سلسلة
code-solved = فُكّت
code-failed = لم تُفكّ
code-open = لم تُلعب
code-late = فُكّت بعد موعدها
stats-opponents = الخصوم
stats-opponentsText = نتيجتك أولًا. في المبارزات والسباقات تُحسب الانتصارات، وفي التناوب النقاط.
stats-met =
    { $count ->
        [zero] { $count } لعبة، آخرها
        [one] لعبة واحدة،
        [two] لعبتان، آخرهما
        [few] { $count } ألعاب، آخرها
        [many] { $count } لعبة، آخرها
       *[other] { $count } لعبة، آخرها
    } في { $date }
stats-score = { $ours } : { $theirs }
stats-wins = انتصارات
stats-points = نقاط

## The guided game and puzzles

learn-title = تعلّم اللعب
learn-step = الخطوة { $step } من { $steps }
learn-skip = تخطٍّ
learn-ladder = اصعد السلّم
learn-play = العب لعبة حقيقية
learn-answers = الإجابات
learn-place-title = جرّب تخمينًا
learn-place = خلف الساتر شفرة من أربع قطع. المس هذه الألوان بالترتيب، ثم «تحقّق».
learn-place-sticky = خلف الساتر شفرة من أربع قطع. كوّن هذا الصف: المس لونًا ثم كل خانة له. ثم «تحقّق».
learn-none-title = اقرأ الأدلة
learn-none = لم تظهر أدلة، فلا لون من هذه الألوان في الشفرة. جرّب الآن هذا الصف.
learn-black-title = دليل أسود
learn-black = الدليل الأسود يعني أن قطعة واحدة لونها صحيح ومكانها صحيح. أي قطعة هي؟
learn-position-title = الأدلة تعدّ فقط
learn-position = نعم، وقد استنتجت ذلك بنفسك: الأدلة تعدّ القطع ولا تحددها. انقل الآن قطعة «{ $red }».
learn-white-title = دليل أبيض
learn-white = الدليل الأبيض يعني أن قطعة واحدة لونها صحيح ومكانها خاطئ. قد تتكرر الألوان، فجرّب ثلاث قطع.
learn-repeats-title = قد تتكرر الألوان
learn-repeats = ثلاث قطع «{ $red }» نالت دليلين. كم قطعة منها في الشفرة؟
learn-notes-title = دوّن ملاحظات
learn-notes = نعم: كل قطعة في الشفرة تعطي دليلًا واحدًا على الأكثر. فعّل الآن «ملاحظات»، والمس ألوان الصف 1 الأربعة لشطبها.
learn-alone-title = فُكّها بنفسك
learn-alone = أوقف «ملاحظات» لتضع القطع. شفرة واحدة فقط توافق الصفوف الأربعة: استنتجها وتحقّق منها.
learn-done = هذه هي اللعبة كلها. في اللعبة الحقيقية الشفرة عشوائية، وكل تخمين من اختيارك.
learn-wrongPeg = الخانة { $hole } تحتاج إلى «{ $wanted }» لا «{ $got }». المس تلك القطعة ثم اللون الصحيح.
learn-wrongPeg-sticky = الخانة { $hole } تحتاج إلى «{ $wanted }» لا «{ $got }». خذ «{ $wanted }» ثم المس تلك الخانة.
learn-answer-wrong = استبعد الصف 1 قطعة «{ $peg }»، فلم تنل شيئًا. ما اللون الجديد في الصف 2؟
learn-answer-fewer = قطعة الشفرة تعطي دليلًا واحدًا على الأكثر، ولهذا الصف دليلان. حاول مجددًا.
learn-answer-more = لو صحّ ذلك لنالت كل من الثلاث دليلًا، أسود أو أبيض. حاول مجددًا.
learn-notes-crossed = ليس في الصف 1 قطعة «{ $peg }»، فقد تكون في الشفرة. المسها ثانيةً لتغيير الملاحظة.
learn-notes-sure = هذا يجعل قطعة «{ $peg }» مؤكدة، لكن الصف 1 استبعدها. المسها مرتين أخريين.
puzzle-name = الألغاز
puzzle-level-easy = سهل
puzzle-level-medium = متوسط
puzzle-level-hard = صعب
puzzle-title-easy = لغز سهل { $number }
puzzle-title-medium = لغز متوسط { $number }
puzzle-title-hard = لغز صعب { $number }
puzzle-position = لغز من لعبة
puzzle-count-solved = تم حلّها
puzzle-count-clean = بإتقان
puzzle-cleanIs = الحل المتقن بلا تلميح ولا إجابة خاطئة.
puzzle-task = جد الشفرة الوحيدة الموافقة
puzzle-hinted = بتلميحات
puzzle-intro = شفرة واحدة فقط تعطي كل هذه الأدلة. ضعها في الصف المفتوح وتحقّق منها. الملاحظات تساعدك.
puzzle-solved-clean = حل متقن: بلا تلميح ولا إجابة خاطئة.
puzzle-solved-hinted = حللته بتلميحات. جرّب التالي بدونها لحل متقن.
puzzle-solved-missed = حللته بعد إجابة خاطئة. أصِب من أول مرة لحل متقن.
puzzle-hint = تلميح
puzzle-next = اللغز التالي
puzzle-levels = ألغاز أخرى
puzzle-offer = جرّب لغزًا
puzzle-share = Pegbreak · { $title }. شفرة واحدة فقط توافق الأدلة: هل تجدها؟
puzzle-none = اللغز غير موجود
puzzle-flaw-level = هذا المستوى غير موجود. المستويات هي السهل والمتوسط والصعب.
puzzle-flaw-number = هذا ليس رقم لغز. أرقام الألغاز أعداد صحيحة تبدأ من 1، ولا تزيد على 15 رقمًا.
puzzle-flaw-position = أكثر من شفرة توافق صفوف هذه اللعبة، فلا تصلح لغزًا.
hint-earlier = التلميح السابق
hint-later = التلميح التالي
hint-number = { $number }/{ $count }
hint-inHole = { $peg } في الخانة { $hole }
hint-row-colors =
    في الصف { $row } { $count ->
        [0] لا توجد قطعة
        [zero] { $count } قطعة
        [one] قطعة واحدة
        [two] قطعتان
        [few] { $count } قطع
        [many] { $count } قطعة
       *[other] { $count } قطعة
    } بلون صحيح.
hint-row-colors-digits =
    في الصف { $row } { $count ->
        [0] لا يوجد رقم صحيح
        [zero] { $count } رقم صحيح
        [one] رقم واحد صحيح
        [two] رقمان صحيحان
        [few] { $count } أرقام صحيحة
        [many] { $count } رقمًا صحيحًا
       *[other] { $count } رقم صحيح
    }.
hint-row-places =
    في الصف { $row } { $count ->
        [0] لا توجد قطعة
        [zero] { $count } قطعة
        [one] قطعة واحدة
        [two] قطعتان
        [few] { $count } قطع
        [many] { $count } قطعة
       *[other] { $count } قطعة
    } في المكان الصحيح.
hint-row-places-digits =
    في الصف { $row } { $count ->
        [0] لا توجد ثيران
        [zero] { $count } ثور
        [one] ثور واحد
        [two] ثوران
        [few] { $count } ثيران
        [many] { $count } ثورًا
       *[other] { $count } ثور
    }.
hint-row-both = الصف { $row } فيه { $count } في المكان الصحيح و{ $misplaced } في مكان خاطئ.
hint-rows = انظر إلى الصفوف { $numbers } معًا.
hint-so =
    إذن { $kind ->
        [absent] ليس في الشفرة
        [notAt] لا يمكن أن يكون في الشفرة
        [present] في الشفرة
       *[at] في الشفرة
    } { $list }.
hint-withNotes =
    ومع ملاحظاتك يتضح أنه { $kind ->
        [absent] ليس في الشفرة
        [notAt] لا يمكن أن يكون في الشفرة
        [present] يوجد في الشفرة
       *[at] يوجد في الشفرة
    } { $list }.
hint-wrongNote =
    إحدى ملاحظاتك خاطئة: { $kind ->
        [absent] ليس في الشفرة
        [notAt] لا يمكن أن يكون في الشفرة
        [present] في الشفرة
       *[at] في الشفرة
    } { $list }.
hint-done = حسمت ملاحظاتك كل الخانات. املأ الصف وتحقّق.

## What a win says. Each is one short line.

win-first = فوزك الأول!
win-firstOfRules = فوزك الأول بهذه القواعد
win-record =
    أفضل نتائجك! السابقة: { $count ->
        [zero] { $count } صف
        [one] صف واحد
        [two] صفان
        [few] { $count } صفوف
        [many] { $count } صفًا
       *[other] { $count } صف
    }
win-milestone =
    فككت حتى الآن { $count ->
        [zero] { $count } شفرة
        [one] شفرة واحدة
        [two] شفرتين
        [few] { $count } شفرات
        [many] { $count } شفرة
       *[other] { $count } شفرة
    }!
win-matched = عادلت أفضل نتائجك
win-run =
    فككت { $count ->
        [zero] { $count } شفرة
        [one] شفرة واحدة
        [two] شفرتين
        [few] { $count } شفرات
        [many] { $count } شفرة
       *[other] { $count } شفرة
    } بلا إخفاق
win-belowMean = أفضل من متوسطك البالغ { $count }
win-mean = متوسط صفوفك الآن { $count }
win-belowSolver = أفضل من متوسط المحلّل البالغ { $count }
win-solver = متوسط صفوف المحلّل { $count }
win-fitting = كل تخميناتك وافقت الأدلة
win-spare =
    { $count ->
        [0] في الصف الأخير تمامًا!
        [zero] وبقي لك { $count } صف
        [one] وبقي لك صف واحد
        [two] وبقي لك صفان
        [few] وبقيت لك { $count } صفوف
        [many] وبقي لك { $count } صفًا
       *[other] وبقي لك { $count } صف
    }
win-among = وجدت شفرة واحدة من بين { $count }

## The ladder

ladder-about = ثلاث نجوم لكل مرحلة: فُكّ الشفرة، ووافق كل الأدلة، وقلّل الصفوف.
ladder-chapter = الفصل { $number }
ladder-chapters = الفصول
ladder-stage = المرحلة { $number }
ladder-play = العب المرحلة { $number }
ladder-locked = مقفلة
ladder-puzzle = لغز
ladder-size =
    { $pegs } قطع، { $colors ->
        [zero] { $colors } لون
        [one] لون واحد
        [two] لونان
        [few] { $colors } ألوان
        [many] { $colors } لونًا
       *[other] { $colors } لون
    }
ladder-size-digits = { $pegs } أرقام
ladder-stars = النجوم: { $count } من { $most }
ladder-top =
    بقيت { $count ->
        [zero] { $count } نجمة
        [one] نجمة واحدة
        [two] نجمتان
        [few] { $count } نجوم
        [many] { $count } نجمة
       *[other] { $count } نجمة
    }
ladder-top-all = كل النجوم لك!
ladder-goals = نجوم هذه المحاولة
ladder-goal-solve = فكّ الشفرة
ladder-goal-fit = موافقة الأدلة
ladder-goal-par =
    خلال { $par ->
        [zero] { $par } صف
        [one] صف واحد
        [two] صفين
        [few] { $par } صفوف
        [many] { $par } صفًا
       *[other] { $par } صف
    }
ladder-goal-right = من أول مرة
ladder-goal-unaided = بلا تلميح
ladder-star =
    { $goal }: { $state ->
        [earned] نلتها
        [lost] فاتتك
       *[open] ما زالت ممكنة
    }
ladder-slip = لا يمكن أن يكون الصف { $row } هو الشفرة: استبعده الصف { $earlier }.
ladder-perfect = كل تخمين كان يمكن أن يكون الشفرة. أحسنت!
ladder-overPar =
    كل تخميناتك وافقت الأدلة. اختر أكثرها إفادة، وستنجح في { $par ->
        [zero] { $par } صف
        [one] صف واحد
        [two] صفين
        [few] { $par } صفوف
        [many] { $par } صفًا
       *[other] { $par } صف
    }.
ladder-failed = أفلتت هذه المرة. للمحاولة التالية شفرة جديدة.
ladder-puzzleIntro = شفرة واحدة فقط توافق هذه الصفوف: جدها.
ladder-next = المرحلة التالية
ladder-climb = واصل الصعود
ladder-again = إعادة المحاولة
ladder-fresh = شفرة جديدة
ladder-name-start = الخطوات الأولى
ladder-idea-start = لا يتكرر أي لون. اجعل كل تخمين صالحًا لأن يكون الشفرة.
ladder-name-repeats = التكرار
ladder-idea-repeats = قد يتكرر اللون. كل قطعة في الشفرة تعطي دليلًا واحدًا على الأكثر.
ladder-name-colors = ألوان أكثر
ladder-idea-colors = اعرف الألوان الغائبة أولًا، واشطبها بالملاحظات.
ladder-name-gap = الفراغ
ladder-idea-gap = قد تكون الخانة فارغة. ينال الفراغ أدلة كأي لون.
ladder-name-violet = البنفسجية
ladder-idea-violet = كل قطعة لونها في الشفرة تنال دليلًا، مهما كررتها.
ladder-name-strict = القاعدة الصارمة
ladder-idea-strict = لا يُقبل إلا تخمين يوافق كل أدلتك. والتجربة لا تكلّف شيئًا.
ladder-name-digits = ثيران وأبقار
ladder-idea-digits = كل الأرقام مختلفة. الثور رقم في مكانه، والبقرة رقم في غير مكانه.
ladder-name-rows = صفوف أقل
ladder-idea-rows = استفد من كل صف.
ladder-name-five = خمس قطع
ladder-idea-five = جد الألوان أولًا، ثم ترتيبها.
ladder-name-six = ست قطع
ladder-idea-six = عدد الشفرات في Mega6 هو 262,144. ثبّت القطع التي تأكدت منها.

## Your devices

devices-title = أجهزتك
devices-text = الأجهزة المربوطة لاعب واحد، وتتشارك كل شيء.
devices-this = هذا الجهاز
devices-seen = آخر استخدام: { $date }
devices-earlier = برامج وإصدارات سابقة
devices-unnamed = متصفح غير معروف
devices-offline = يتعذّر الوصول إلى الخادم
devices-remove-text = يتوقف عن اللعب باسمك، ويمسح نسخته عند اتصاله التالي. تبقى مقاعدك وألعابك على الخادم. إن كان ضائعًا فاستبدل مفتاح الاسترداد أيضًا.
devices-removed = تمت إزالة { $name }.
devices-games = أين تُحفظ ألعابك
devices-erased-removed = أُزيل هذا الجهاز من أجهزتك. ما زالت ألعابك على الأجهزة الأخرى.
devices-erased-left = لم يبقَ لك شيء في هذا المتصفح.
linking-title = ربط جهاز
linking-code = مفتاح الربط
linking-how = امسحه بالكاميرا أو اكتبه على الجهاز الآخر. يعمل مرة واحدة خلال 15 دقيقة.
linking-link = رابط خاص
linking-renew = عرض مفتاح جديد
linking-field = مفتاح الربط أو الاسترداد
linking-field-action = ربط
linking-badCode = مفتاح الربط 10 رموز ومفتاح الاسترداد 21 رمزًا، وليس فيهما 0 أو O أو 1 أو I أو L.
linking-ownCode = أدخل هذا المفتاح على الجهاز الآخر.
linking-badLink = هذا الرابط تالف. اكتب المفتاح بدلًا منه.
linking-connecting = جارٍ الاتصال…
linking-connecting-text = أبقِ هذه الصفحة مفتوحة.
linking-check = الرقم نفسه على الجهازين؟
linking-check-text = يصبح هذا الجهاز والآخر ({ $name }) لاعبًا واحدًا نهائيًا. لا تؤكد إلا إن كان كلاهما لك.
linking-agree = تأكيد
linking-refuse = لا، إيقاف
linking-agreed = والآن أكّد هناك
linking-agreed-text = لا يتغير شيء حتى يؤكد الجهاز الآخر ({ $name }).
linking-done = تم الربط
linking-done-text = ألعابك وسلسلتك ومقاعدك وإعداداتك كلها هنا.
linking-removeLost = إزالة جهاز مفقود
linking-failed = لم ينجح ذلك
linking-expired = انتهت صلاحية المفتاح.
linking-cut = انقطع الاتصال. إن لم يظهر الجهاز الآخر في القائمة فأعد الربط.
linking-unconfirmed = لم يؤكد أحد الجهازين، فلم يتغير شيء.
arrival-link = ربط هذا الجهاز
arrival-link-text = يصبح الجهازان لاعبًا واحدًا، ولا يفقدان شيئًا. لا تتابع إلا إن كان كلاهما لك.
arrival-bring = جلب ألعابي
arrival-recovery-text = ينضم هذا الجهاز إلى ذلك اللاعب بألعابه ومقاعده. لا تتابع إلا إن كان المفتاح لك.
arrival-move-text = تُدمج ألعابك في العنوانين. لا تتابع إلا إن جئت للتو من العنوان الآخر لهذا الموقع، لا عبر رابط من أحد.
recovery-title = مفتاح الاسترداد
recovery-text = يعيد مفتاح الاسترداد ألعابك إن فقدت هذا الجهاز.
recovery-have = لديك مفتاح، ولا يمكن عرضه مجددًا.
recovery-make = إنشاء مفتاح استرداد
recovery-replace = استبدال المفتاح
recovery-replace-text = سيتوقف مفتاحك الحالي عن العمل.
recovery-how = لاسترداد ألعابك في Pegbreak، أدخل هذا المفتاح في { $address }
recovery-once = يظهر الآن فقط. احفظه سرًا في مكان آخر: من يملكه يستطيع اللعب باسمك.
recovery-print = طباعة
recovery-copied = نُسخ المفتاح.
recovery-byHand = حدّد المفتاح وانسخه.
recovery-offer-action = إنشاء
clean-title = مسح أثري من هذا الجهاز
clean-hint = للأجهزة المشتركة
clean-text = تُمسح من هذا المتصفح ألعابك واسمك وإعداداتك وملف تعريف الارتباط والتنبيهات.
clean-others = تحتفظ أجهزتك الأخرى بألعابك ومقاعدك.
clean-recovery = هذا جهازك الوحيد، فلن يعيدها إلا مفتاح الاسترداد.
clean-lost = بلا جهاز آخر أو مفتاح استرداد، ستضيع ألعابك وسلسلتك ومقاعدك نهائيًا.
clean-offline = يتعذّر الوصول إلى الخادم. أزل هذا الجهاز عبر جهاز آخر أيضًا. بلا جهاز آخر أو مفتاح استرداد، ستضيع ألعابك نهائيًا.
clean-unkept = بعض هذا ليس على الخادم. صدّره وإلا ضاع.
clean-action = مسح ومغادرة
forget-title = انسَني
forget-hint = على الخادم وكل الأجهزة
forget-text = تُحذف ألعابك وتقدمك واسمك وإعداداتك وتنبيهاتك ومفتاح الاسترداد من الخادم ومن كل أجهزتك، ويُحذف اسمك من الغرف والمسابقات. لا يمكن التراجع عن ذلك.
forget-action = حذف كل شيء
forget-done = حُذفت بياناتك.
moving-offer = عنوان هذا الموقع هو { $host }. ألعابك هناك لا تظهر هنا.
moving-text = تنتقل معك مقاعدك وألعابك على الخادم. بعض الألعاب هنا فقط: صدّرها ثم استوردها هناك.
moving-failed = تعذّر نقل ألعابك. حاول مجددًا.
moving-used = استُخدم هذا الرابط من قبل. ابدأ مجددًا من العنوان الآخر.

## Setting a room up, finding one and waiting in it

create-mode = اللعبة
alone-ladder = 60 مرحلة، من ثلاث قطع إلى ست
alone-stars =
    { $count ->
        [zero] { $count } نجمة
        [one] نجمة واحدة
        [two] نجمتان
        [few] { $count } نجوم
        [many] { $count } نجمة
       *[other] { $count } نجمة
    } حتى الآن
alone-puzzles = شفرة واحدة فقط توافق الصفوف. جدها.
friend-live = أرسل رابطًا والعبا معًا
friend-relaxed = حركة متى شئت، على مدى أيام
friend-stranger = خصم جديد
friend-stranger-text = مبارزة مع من يبحث عن خصم
group-question = يفكّ الجميع الشفرة نفسها. متى، وكم عددكم؟
group-daily = كل يوم
group-club = عائلة أو مكتب أو فصل
group-club-text = نادٍ يتنافس على شفرة اليوم
group-few = بضعة أصدقاء
group-many = فصل أو جمهور
group-race = سباق حتى 8 لاعبين
group-party = مسابقة على شاشة كبيرة
group-challenge = ضع لهم شفرة
group-homework = واجب: تحدٍّ من عدة جولات
prepare-create = دعوة اللاعبين
listing-title = مشاهدة أو انضمام
listing-join-label = انضمام: { $room }
listing-watch-label = مشاهدة: { $room }
listing-yours = غرفتك { $id }
listing-none = لا غرف عامة الآن.
create-mode-race = الجميع يفكّ شفرة واحدة
create-maker = من يضع الشفرة الأولى
create-maker-me = أنا
create-maker-them = اللاعب الآخر
create-clues = الأدلة
create-clues-manual-hint = يضعها المشفّر، وتُكتشف الأخطاء.
create-clock = المؤقّت
create-clock-off = بلا
create-clock-hint = لكل مخمّن، ولا يعمل إلا حين يمكنه اللعب.
create-listed = جعل الغرفة عامة
create-listed-live = يجدها أي شخص ما دام فيها لاعب. يحصل اللاعبون على أسماء مستعارة.
create-listed-relaxed = يجدها أي شخص ما دام فيها مقعد شاغر، حتى في غيابك. يحصل اللاعبون على أسماء مستعارة.
create-more = المزيد
create-pace = متى
create-pace-relaxed-hint = كلٌّ يلعب متى شاء، على مدى ساعات أو أيام.
configure-title = تغيير اللعبة
configure-short = تغيير
configure-resetsScore = هذا يصفّر النتيجة.
configure-action = حفظ
configure-next = اللعبة التالية: { $settings }
configure-clearCode-title = مسح الشفرة؟
configure-clearCode-text = وُضعت شفرة، ويلزم وضعها مجددًا بعد هذا التغيير.
computer-strength = القوة
computer-easy-hint = كثيرًا ما يغفل عن دليل.
computer-medium-hint = نادرًا ما يخطئ، لكنه لا يخطط.
computer-expert-hint = يستفيد من كل صف.
computer-mode-classic = تفكّ شفرته، ثم يفكّ شفرتك.
computer-mode-duel = كلٌّ يفكّ شفرة الآخر في الوقت نفسه. يفوز الأقل صفوفًا.
computer-mode-race = تفكّان الشفرة نفسها. يفوز الأقل صفوفًا.
computer-add = إضافة حاسوب
latecomer-text = هناك لعبة جارية، فأنت في وضع المشاهدة.
latecomer-action = لعب التالية
latecomer-queued = سيكون لك مقعد شاغر حين تنتهي هذه اللعبة.
listing-listed = هذه الغرفة عامة، لذا يحمل اللاعبون أسماء مستعارة.
listing-seats = المقاعد المشغولة: { $players } من { $seats }
waiting-title = غرفة الانتظار
waiting-invite = أرسل هذا الرابط
waiting-setCode = ضع شفرتك
waiting-race-start = بدء السباق

## Games on this device

local-done = تم
local-clock-hint = يلزم اتصال للّعب بمؤقّت.
local-other = لعبتك الأخرى عند الصف { $row }.
local-other-take = تبديل

## Parties and challenges

party-rounds =
    { $count ->
        [zero] { $count } جولة
        [one] جولة واحدة
        [two] جولتان
        [few] { $count } جولات
        [many] { $count } جولة
       *[other] { $count } جولة
    }
party-round = الجولة { $round } من { $rounds }
party-joinAt = انضموا عبر { $address }
party-watching = يمكنك اللعب أيضًا: { $rules }
party-empty = بانتظار اللاعبين
party-of = { $count } من { $players }
party-cracked = فكّها { $share }
party-rows =
    { $count ->
        [zero] { $count } صف
        [one] صف واحد
        [two] صفان
        [few] { $count } صفوف
        [many] { $count } صفًا
       *[other] { $count } صف
    }
party-final = النتائج النهائية
party-compare = فكّها { $count } من { $players }
party-place = المركز { $rank } من { $players }
party-standings =
    الترتيب. لديك { $count ->
        [zero] { $count } نقطة
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $count } نقاط
        [many] { $count } نقطة
       *[other] { $count } نقطة
    }
party-in = أهلًا بك معنا يا { $name }
party-waitingForHost = بانتظار أن يبدأ المضيف
party-waitingFor =
    بانتظار { $count ->
        [zero] { $count } لاعب
        [one] لاعب واحد
        [two] لاعبَين
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }
party-tooLate = انتهت الجولة
party-nextSoon = سيبدأ المضيف الجولة التالية.
party-start = بدء الجولة { $round }
party-setCode = وضع الشفرة
party-covered = تبقى الشفرة مغطاة. اكتب أرقامها كي لا يكشفها المؤشر.
party-covered-count = القطع المُدخلة: { $count } من { $pegs }
party-lock = قفل
party-unlock = فتح القفل
party-players = اللاعبون
party-nobody = لم يلعب أحد بعد.
party-again = اللعب مجددًا
party-next = بدأ المضيف مسابقة أخرى.
party-roundLabel = الجولة
party-roundName = الجولة { $round }
party-getReady = { $round }. استعدوا!
party-teams =
    { $count ->
        [zero] { $count } فريق
        [one] فريق واحد
        [two] فريقان
        [few] { $count } فرق
        [many] { $count } فريقًا
       *[other] { $count } فريق
    }
party-mean = المتوسط: { $points }
party-yourTeam = فريقك:
party-teamPlace = فريق { $team } في المركز { $rank }
party-in-unnamed = أهلًا بك معنا
party-nickname = يراك الآخرون باسم { $name }.
party-time = الوقت يحسم التعادل: { $time }
party-state-playing = قيد اللعب
party-to-board = لوحتك
party-to-projector = الشاشة الكبيرة
party-to-page = النتائج
party-leave = مغادرة المسابقة
party-leave-text = لن ينتظرك أحد. تبقى نقاطك، ويمكنك العودة.
party-leave-playing = تنسحب من هذه الجولة. تبقى نقاطك، ويمكنك العودة.
party-leave-stay = البقاء
crowd-party-end = إنهاء الجولة
crowd-party-end-text = ما زالوا يلعبون ولن ينالوا نقاطًا: { $count }
party-finish = إنهاء الآن
party-finish-text = لن تُلعب الجولات الباقية. النقاط الحالية هي التي تحسم.
crowd-challenge-create = إنشاء التحدي
crowd-challenge-end = إنهاء التحدي
crowd-challenge-end-text = لن يواصل أحد اللعب، وتُعدّ شفرات اللوحات الناقصة غير مفكوكة.
homework-next = الجولة التالية
homework-finished = أنهى { $count } من { $players }
team-1 = القلوب الحمراء
team-2 = المكعبات الزرقاء
team-3 = القمم الخضراء
team-4 = النجوم الذهبية
team-5 = قطرات السماء
team-6 = الكواكب الوردية
team-7 = الجواهر البرتقالية
team-8 = الشرارات البنية
prepare-earlier = استخدام إعداد سابق
prepare-title = العنوان
prepare-title-example = اختياري، مثل الفصل 3ب
prepare-live-hint = اعرض الشاشة التالية للجميع. ينضمون من أجهزتهم ويفكّون الشفرة نفسها.
prepare-relaxed-hint = تحصل على رابط لإرساله. كلٌّ يلعب على مهله حتى { $date }.
prepare-days = الأيام
prepare-rounds = الجولات
prepare-clock-hint = لكل جولة.
prepare-teams = الفرق
prepare-teams-hint = يوزَّع اللاعبون بالتساوي، ونتيجة الفريق متوسط نقاط لاعبيه.
prepare-hidden = أسماء مخفية
prepare-hidden-hint = تعرض الشاشات أسماء مستعارة. والأسماء الحقيقية في قائمتك وملف النتائج.
prepare-playing = سألعب أيضًا
prepare-playing-hint = تكون لك لوحة، وكل الشفرات عشوائية.
prepare-hideCode-hint = للبث المباشر. لا يظهر على الشاشة ولا في شريط العنوان.
prepare-codes = الشفرات
prepare-codes-random = شفرات عشوائية
prepare-codes-chosen =
    { $count ->
        [zero] { $count } شفرة
        [one] شفرة واحدة
        [two] شفرتان
        [few] { $count } شفرات
        [many] { $count } شفرة
       *[other] { $count } شفرة
    } من اختيارك
prepare-random-label = جعل شفرة الجولة { $round } عشوائية
prepare-chosen = مختارة
prepare-unfit = لا توافق القواعد
prepare-misfit = شفرة الجولة { $round } لا توافق هذه القواعد. اختر غيرها من «المزيد».
prepare-choose = اختيار
prepare-choose-label = اختيار شفرة الجولة { $round }
prepare-uncover = إظهار الشفرات
prepare-change = الإعداد
show-mute = كتم الصوت
show-unmute = تشغيل الصوت
show-hideCode = إخفاء المعرّف
show-showCode = إظهار المعرّف
show-codeHidden = المعرّف مخفي
show-notCopied = تعذّر نسخ الرابط.
show-fullScreen = ملء الشاشة
show-boards = اللوحات
show-solves = فكّوها للتو
talk-title = لنناقش الحل
talk-quickest = الأسرع
talk-reasoned = الأفضل استنتاجًا
talk-slip = هفوة شائعة
talk-unnamed = بلا اسم
talk-none = لا لوحة لعرضها.
talk-left =
    { $count ->
        [zero] شفرة متبقية
        [one] شفرة متبقية
        [two] من الشفرات المتبقية
        [few] شفرات متبقية
        [many] شفرة متبقية
       *[other] شفرة متبقية
    }
talk-verdict = تقييم التخمين: { $verdict }
talk-slip-repeat =
    كرّر { $count ->
        [zero] { $count } لاعب
        [one] لاعب واحد
        [two] لاعبان
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    } صفًا.
talk-slip-absent =
    استخدم { $count ->
        [zero] { $count } لاعب
        [one] لاعب واحد
        [two] لاعبان
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    } قطعة سبق استبعادها.
talk-slip-colors =
    أبقى { $count ->
        [zero] { $count } لاعب
        [one] لاعب واحد
        [two] لاعبان
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    } من قطع أحد الصفوف أكثر أو أقل مما يجب.
talk-slip-places =
    ترك { $count ->
        [zero] { $count } لاعب
        [one] لاعب واحد
        [two] لاعبان
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    } قطعًا في مكانها أكثر أو أقل مما يجب.
list-real = إظهار الأسماء الحقيقية
list-real-hint = تجنّب ذلك إن كان غيرك يرى الشاشة.
list-search = البحث عن اسم
list-cut = أول { $count } من { $players }
list-state-waiting = في الانتظار
list-state-playing =
    قيد اللعب، { $count ->
        [zero] { $count } صف
        [one] صف واحد
        [two] صفان
        [few] { $count } صفوف
        [many] { $count } صفًا
       *[other] { $count } صف
    } حتى الآن
list-state-solved =
    فُكّت في { $count ->
        [zero] { $count } صف
        [one] صف واحد
        [two] صفين
        [few] { $count } صفوف
        [many] { $count } صفًا
       *[other] { $count } صف
    }
list-state-failed =
    لم تُفكّ بعد { $count ->
        [zero] { $count } صف
        [one] صف واحد
        [two] صفين
        [few] { $count } صفوف
        [many] { $count } صفًا
       *[other] { $count } صف
    }
list-state-left = مغادرة
list-slips =
    { $count ->
        [zero] { $count } هفوة
        [one] هفوة واحدة
        [two] هفوتان
        [few] { $count } هفوات
        [many] { $count } هفوة
       *[other] { $count } هفوة
    }
list-slips-hint = الهفوة صف استبعدته أدلة سابقة.
list-rename-label = تغيير اسم { $name }
list-rename-hint = لن يستطيع اللاعب إعادته كما كان.
list-rename-hidden = هذا هو الاسم الحقيقي. الاسم المستعار لا يتغير.
list-remove-label = إزالة { $name }
list-removed = تمت الإزالة
list-removed-count = المُزالون: { $count }
list-restore = إعادة
list-restore-label = إعادة { $name }
hosted-title = باستضافتك
hosted-again = استخدام هذا الإعداد مجددًا
hosted-delete = حذف نتائج { $title }، { $date }
hosted-deleted = النتائج المحذوفة: { $count }
hosted-cut = يُحفظ أفضل { $count } فقط.
challenge-action = تحدَّ صديقًا
challenge-who = ممّن التحدي؟
challenge-offline = يلزم اتصال للتحدي.
challenge-setting = تحصل على رابط لإرساله
spread-name = الصفوف اللازمة
spread-solved = الصف { $row }: { $count }
spread-solved-mine = الصف { $row }: { $count }، وأنت منهم
spread-failed = لم تُفكّ: { $count }
spread-failed-mine = لم تُفكّ: { $count }، وأنت منهم
csv-rank = المركز
csv-name = الاسم
csv-points = النقاط
csv-round-result = نتيجة الجولة { $round }
csv-round-rows = صفوف الجولة { $round }
csv-round-seconds = ثواني الجولة { $round }
csv-round-slips = هفوات الجولة { $round }
csv-team = الفريق
csv-nickname = الاسم المستعار
csv-solved = فُكّت
csv-unsolved = لم تُفكّ
csv-playing = قيد اللعب
csv-download = تنزيل النتائج
csv-failed = فشل التنزيل. حدّث الصفحة وحاول مجددًا.

## Records

records-title = الأرقام القياسية
records-against-computer = شفرات الحاسوب
records-against-person = شفرات الآخرين
records-row = فُكّت في الصف { $row }
records-gap = مع فراغ
records-distinct = بلا تكرار في التخمين
records-perPeg = احتساب لكل قطعة
records-none = لا أرقام قياسية بعد
records-noneText = فُكّ شفرة بلا مساعدة، وسيُحفظ أفضل صف لك هنا.
records-erase = مسح الرقم القياسي في { $game }
records-setAside = تعذّرت قراءة أرقام قياسية سابقة في هذا الإصدار، فوُضعت جانبًا.

## Replay

replay-unsolved =
    لم تُفكّ بعد { $count ->
        [zero] { $count } صف
        [one] صف واحد
        [two] صفين
        [few] { $count } صفوف
        [many] { $count } صفًا
       *[other] { $count } صف
    }
replay-back = رجوع
replay-unseen = لم تظهر الشفرة على هذا الجهاز قط.
replay-showCode = إظهار الشفرة
replay-first = إلى البداية
replay-previous = الصف السابق
replay-next = الصف التالي
replay-last = إلى النهاية
replay-row = { $row } من { $count }
replay-flawed = تتعذّر إعادة عرض هذه اللعبة
replay-flaw-malformed = الرابط ليس بصيغة رابط إعادة عرض: حجم مثل 6x12، ثم صفوف أرقام بينها شَرطات.
replay-flaw-no_code = الرابط مقطوع قبل نهاية شفرته. اطلبه مجددًا.
replay-flaw-option = في الرابط خيار غير معروف: «{ $letter }». الخيارات هي n و g و v و d و s و p و h.
replay-flaw-size = لا لعبة بهذا الحجم. القطع من 3 إلى 6، والألوان من 2 إلى 9، والصفوف من 4 إلى 12، والشفرة بلا تكرار تحتاج إلى لون لكل قطعة.
replay-flaw-code = قواعد هذه اللعبة لا تسمح بهذه الشفرة.
replay-flaw-cut_short = الرابط مقطوع عند الصف { $row }. اطلبه مجددًا.
replay-flaw-row = قواعد هذه اللعبة لا تسمح بالصف { $row }.
replay-flaw-distinct = في الرابط الخيار d دون الخيار n اللازم له.
replay-flaw-extra = الصف { $row } يأتي بعد نهاية اللعبة.
trial-title = جرّب هذه الشفرة
trial-about = شفرة إعادة العرض نفسها. لا تُحسب رقمًا قياسيًا ولا تدخل سجلك.
trial-compare = في إعادة العرض: { $outcome }
trial-replay = إعادة العرض
trial-back = العودة إلى إعادة العرض
trial-again = البدء من جديد
trial-again-text = تُمسح صفوفك، وتبقى الشفرة كما هي.

## Review

hints-left =
    بقيت { $count ->
        [zero] { $count } شفرة
        [one] شفرة واحدة
        [two] شفرتان
        [few] { $count } شفرات
        [many] { $count } شفرة
       *[other] { $count } شفرة
    }
hints-fill = املأ الصف لترى هل يمكن أن يكون الشفرة.
hints-fits = قد تكون هذه هي الشفرة: فهي توافق كل الأدلة حتى الآن.
hints-probe = لا يمكن أن تكون هذه هي الشفرة، لكن أدلتها ستضيّق الاحتمالات جيدًا.
hints-suggest = اقتراح تخمين
hints-place = وضع
review-board = لوحة من
review-empty = لم يُلعب أي صف
review-ahead = يُقيَّم كل صف هنا حين يظهر على اللوحة.
review-accuracy = الدقة
review-code = الشفرة
review-luck = الحظ
review-percent = { $percent }%
review-caption = الشفرات المتبقية بعد كل صف، من أصل { $count }. افتح صفًا لترى المزيد.
review-left = بقي { $count }
review-solved = فُكّت
review-narrowed =
    { $count ->
        [zero] من { $count } شفرة إلى { $remaining }
        [one] لم تبقَ إلا شفرة واحدة
        [two] من شفرتين إلى { $remaining }
        [few] من { $count } شفرات إلى { $remaining }
        [many] من { $count } شفرة إلى { $remaining }
       *[other] من { $count } شفرة إلى { $remaining }
    }
review-hit =
    { $count ->
        [zero] الصحيحة من بين { $count } شفرة
        [one] الشفرة الوحيدة المتبقية
        [two] الصحيحة من بين شفرتين
        [few] الصحيحة من بين { $count } شفرات
        [many] الصحيحة من بين { $count } شفرة
       *[other] الصحيحة من بين { $count } شفرة
    }
review-verdict-best = الأفضل
review-verdict-good = جيد
review-verdict-fair = مقبول
review-verdict-weak = ضعيف
review-quality = التخمين
review-played = ما لُعب
review-solver = المحلّل
review-same = يختار المحلّل التخمين نفسه.
review-expected = متوسط الشفرات المتبقية
review-average = { $count }
review-luck-high = حظ جيد
review-luck-even = عادي
review-luck-low = حظ سيئ
review-impossible = لا يمكن أن يكون الشفرة
review-probe = لم يكن ليفوز، لكنه قسّم الشفرات جيدًا
review-earned = أدلة الصف { $row }
review-would = لو كانت هذه هي الشفرة
review-codes =
    { $count ->
        [zero] الشفرات المتبقية ({ $count })
        [one] الشفرة الوحيدة المتبقية
        [two] الشفرتان المتبقيتان
        [few] الشفرات المتبقية ({ $count })
        [many] الشفرات المتبقية ({ $count })
       *[other] الشفرات المتبقية ({ $count })
    }
takeaway-missed = بعد الصف { $row } لم تبقَ إلا شفرة واحدة.
takeaway-deduced = بعد الصف { $row } لم تبقَ إلا شفرة واحدة، ووجدها الصف التالي.
takeaway-ruledOut = لا يمكن أن يكون الصف { $row } هو الشفرة: استبعده الصف { $by }.
takeaway-repeated = لا يمكن أن يكون الصف { $row } هو الشفرة، إذ لا يتكرر فيها لون.
takeaway-lucky =
    وافقت كل الصفوف الأدلة، وأصاب الصف { $row } الشفرة الصحيحة من بين { $count ->
        [zero] { $count } شفرة
        [one] شفرة واحدة
        [two] شفرتين
        [few] { $count } شفرات
        [many] { $count } شفرة
       *[other] { $count } شفرة
    }.
takeaway-firstRow = أصاب الصف الأول الشفرة من بين { $count }.
takeaway-unfinished =
    وافقت كل الصفوف الأدلة، لكن بقيت { $count ->
        [zero] { $count } شفرة
        [one] شفرة واحدة
        [two] شفرتان
        [few] { $count } شفرات
        [many] { $count } شفرة
       *[other] { $count } شفرة
    } بعد الصف { $row }.
takeaway-puzzle = حلّها لغزًا من الصف { $row }
share-action = مشاركة
share-long = مشاركة النتيجة
share-copied = نُسخت النتيجة.
share-byHand = انسخ هذا النص
share-heading = Pegbreak · { $rules }
share-daily = شفرة اليوم في Pegbreak · { $day }
share-numbered = Pegbreak #{ $number }
share-solved = فُكّت في الصف { $count } من { $rows }
share-peeked = باختلاس نظر
share-hinted = بتلميحات
solver-working = جارٍ سؤال المحلّل…
solver-offline-review = يلزم اتصال للمراجعة، فتقييماتها تأتي من الخادم.
solver-offline-hint = يلزم اتصال للاقتراح.
solver-busy = المحلّل مشغول الآن.
solver-failed = لم يستطع المحلّل الإجابة.

## Rooms

invite-title = دعوة
invite-toWatch = دعوة للمشاهدة
invite-id = المعرّف
invite-how = ليمسحه بالكاميرا أو يكتبه من بقربك.
invite-link-play = رابط اللعب
invite-link-watch = رابط المشاهدة
invite-qr-play = رمز QR للرابط
invite-copy = نسخ الرابط
invite-copied = نُسخ الرابط.
invite-copyByHand = الرابط محدَّد. انسخه من مكانه.
invite-share = إرسال الرابط
invite-message-play = هيا نلعب Pegbreak معًا
invite-message-watch = شاهد هذه اللعبة على Pegbreak
notice-seatFree = أنت في وضع المشاهدة، وهناك مقعد شاغر.
notice-takeSeat = أخذ المقعد
notice-resumed = عدت إلى مقعدك باسم { $name }.
notice-noStorage = هذا المتصفح لا يحفظ شيئًا، فتحديث الصفحة يضيّع مقعدك وإعداداتك.
notice-held = أنت في وضع المشاهدة، لكن لك مقعد هنا.
notice-backToSeat = إلى مقعدك
notice-joinAsAnother = الانضمام كلاعب آخر
claim-text = طال انتظارك لدور { $name }.
claim-game = المطالبة بالفوز
claim-seat = إخلاء المقعد
claim-gone = ما زال غياب { $name } مستمرًا.
claim-idle = توقف اللعب من جهة { $name }.
claim-invite = دعوة لاعب آخر
leave-title = مغادرة هذه الغرفة؟
leave-text = تتخلى عن مقعدك ونتيجتك.
leave-text-playing = تنسحب من هذه اللعبة، وتتخلى عن مقعدك ونتيجتك.
leave-waiting = ستغادر الغرفة عند عودة الاتصال.
leave-stay = البقاء
leave-action = مغادرة الغرفة
leave-text-placed = لقد فككتها، لكن من يغادر قبل النهاية لا يفوز. وستتخلى أيضًا عن مقعدك ونتيجتك.
react-open = تفاعل
react-title = التفاعلات
react-spectator = مشاهد
react-clap = تصفيق
react-wow = مدهش
react-think = تفكير
react-laugh = ضحك
react-oops = أوه
react-heart = أحببته
results-title = آخر النتائج
results-game = اللعبة { $game } · { $mode }
results-solved =
    { $name }: فُكّت الشفرة في { $count ->
        [zero] { $count } صف
        [one] صف واحد
        [two] صفين
        [few] { $count } صفوف
        [many] { $count } صفًا
       *[other] { $count } صف
    }
results-peeked = نظرة مختلسة من { $name }
results-out_of_rows = نفدت صفوف { $name }
results-out_of_time = انتهى وقت { $name }
results-resigned = انسحاب { $name }
results-left = مغادرة { $name }
results-absent = طال غياب { $name }
results-maker_resigned = انسحب المشفّر
results-maker_left = غادر المشفّر
results-maker_absent = طال غياب المشفّر
results-fewest_rows =
    فوز { $name } في { $count ->
        [zero] { $count } صف
        [one] صف واحد
        [two] صفين
        [few] { $count } صفوف
        [many] { $count } صفًا
       *[other] { $count } صف
    }
results-least_time =
    فوز { $name } بفارق الوقت، في { $count ->
        [zero] { $count } صف
        [one] صف واحد
        [two] صفين
        [few] { $count } صفوف
        [many] { $count } صفًا
       *[other] { $count } صف
    }
results-draw = تعادل
results-walkover = فوز { $name } بانسحاب الخصم
setup-title = القواعد

## Rules

setup-level = المستوى
setup-sizes-hint = أو حدّد الأعداد بنفسك. كل لون إضافي يزيد الصعوبة.
setup-pegs = القطع
setup-pegs-digits = الأرقام
setup-colors = الألوان
setup-rows = الصفوف
setup-repeats-allowed = مسموح
setup-repeats-guesses = في التخمين فقط
setup-repeats-never = ممنوع
setup-strict-hint = يجب أن يوافق كل تخمين الأدلة السابقة.
setup-gap-hint = قد تضم الشفرة خانات فارغة، ويُعدّ الفراغ لونًا.
setup-scoring = الاحتساب
summary-theyMake = التخمين لك أولًا
summary-listed = عامة

## Any screen

page-tooOld = هذا المتصفح أقدم من أن يشغّل Pegbreak. يلزم Safari { $safari } أو Chrome { $chrome } أو Firefox { $firefox } أو أحدث.

## Settings

settings-theme = المظهر
settings-theme-system = النظام
settings-theme-light = فاتح
settings-theme-dark = داكن
settings-labels = أرقام على الألوان
settings-labels-hint = يظهر على كل لون رقمه.
settings-sortedClues = أدلة مرتبة
settings-sortedClues-hint = أفضل الأدلة أولًا.
settings-keepCodeCovered = إبقاء شفرتي مغطاة
settings-keepCodeCovered-hint = حتى أثناء إعطاء الأدلة. مفيد مع جهاز العرض.
settings-pegStyle = القطع
settings-pegStyle-colors = ألوان
settings-pegStyle-shapes = أشكال
settings-pegStyle-numbers = أرقام
settings-pegStyle-letters = حروف
settings-sound = الصوت
settings-sound-hint = للقطع والأدلة ودورك، مع اهتزاز خفيف لكل قطعة.
settings-flash = الوميض
settings-flash-hint = اختيار لون يضيء الساتر.
settings-muteReactions = كتم التفاعلات
settings-muteReactions-hint = لا رموز تعبيرية في الغرف، ولا أزرار لها.
settings-stickyColors = إبقاء اللون في اليد
settings-stickyColors-hint = المس لونًا، ثم كل خانة تريده فيها.
settings-leftHanded = لوحة لليد اليسرى
settings-leftHanded-hint = تنتقل الألوان وزر «تحقّق» إلى اليسار.

## Alerts

alerts-news-move = دورك
alerts-news-joined = انضم لاعب
alerts-news-ended = انتهت اللعبة
alerts-news-rematch = لعبة أخرى؟
alerts-news-finished = أنهى لاعب تحديك

## Alerts

alerts-news-daily = شفرة اليوم الجديدة جاهزة
push-game = لعبتك مع { $names }
push-finished = اطّلع على نتيجة { $names }
push-daily = هل يمكنك فكّها؟
alerts-news-club = ناديك يلعب شفرة اليوم
push-club =
    { $names }: لعب { $count ->
        [zero] { $count } عضو
        [one] عضو واحد
        [two] عضوان
        [few] { $count } أعضاء
        [many] { $count } عضوًا
       *[other] { $count } عضو
    } غيرك. هل حان دورك؟
push-nameless = المس لفتح اللعبة

## What a chat shows for a link

preview-home = ضع شفرة وفُكّ شفرة. العب مع صديق بلا حساب.
preview-neutral = لعبة فكّ الشفرات اللوحية، مباشرة على الويب.
preview-daily-title = شفرة اليوم
preview-daily = شفرة كل يوم، واحدة للجميع. هل يمكنك فكّها؟
preview-puzzle-title = لغز لفكّ الشفرة
preview-puzzle = شفرة واحدة فقط توافق الأدلة. هل تجدها؟
preview-invited =
    لديك دعوة إلى { $game ->
        [solo] لعبة فردية
        [duel] مبارزة
        [race] سباق
        [daily] شفرة اليوم
       *[other] لعبة فكّ الشفرات
    }
preview-invites =
    دعوة من { $name } إلى { $game ->
        [solo] لعبة فردية
        [duel] مبارزة
        [race] سباق
        [daily] شفرة اليوم
       *[other] لعبة فكّ الشفرات
    }
preview-watch =
    شاهد { $game ->
        [solo] لعبة فردية
        [duel] مبارزة
        [race] سباقًا
        [daily] شفرة اليوم
       *[other] لعبة فكّ الشفرات
    }
preview-watch-players =
    شاهد { $names } في { $game ->
        [solo] لعبة فردية
        [duel] مبارزة
        [race] سباق
        [daily] شفرة اليوم
       *[other] لعبة فكّ الشفرات
    }
preview-names =
    { $count ->
        [1] { $first }
        [2] { $first } و{ $second }
        [3] { $first } و{ $second } و{ $third }
       *[other] { $first } و{ $second } و{ $others } غيرهما
    }
preview-won =
    فوز { $name } في { $game ->
        [solo] لعبة فردية
        [duel] مبارزة
        [race] سباق
        [daily] شفرة اليوم
       *[other] لعبة فكّ الشفرات
    }
preview-solved =
    { $name }: فُكّت الشفرة في { $count ->
        [zero] { $count } صف
        [one] صف واحد
        [two] صفين
        [few] { $count } صفوف
        [many] { $count } صفًا
       *[other] { $count } صف
    }
preview-solved-daily =
    { $name }: فُكّت شفرة اليوم في { $count ->
        [zero] { $count } صف
        [one] صف واحد
        [two] صفين
        [few] { $count } صفوف
        [many] { $count } صفًا
       *[other] { $count } صف
    }
preview-over = انتهت هذه اللعبة
preview-player = لاعب { $number }
preview-computer = الحاسوب { $number }
preview-room-open = خذ مقعدًا، بلا حساب.
preview-room-waiting = لم تبدأ بعد.
preview-room-playing = اللعبة جارية.
preview-room-full = كل المقاعد مشغولة.
preview-room-over = شاهد كيف انتهت.
preview-party-invited = لديك دعوة إلى مسابقة لفكّ الشفرات
preview-party-watch = شاهد مسابقة
preview-party-over = انتهت هذه المسابقة
preview-challenge-invited = هناك من يتحداك أن تفكّ شفرة
preview-challenge-watch = شاهد هذا التحدي
preview-challenge-over = انتهى هذا التحدي
preview-challenge-named-invited = تحدٍّ لك من { $name } لفكّ شفرة
preview-challenge-named-watch = شاهد تحدي { $name }
preview-challenge-named-over = انتهى تحدي { $name }
preview-titled = { $title } · { $offer }
preview-open-until = مفتوح حتى { $day }.
preview-crowd-open = يفكّ الجميع الشفرة نفسها.
preview-crowd-live = تابع الترتيب مباشرة.
preview-crowd-locked = أقفل المضيف باب الانضمام.
preview-crowd-full = اكتمل العدد.
preview-crowd-over = اطّلع على النتائج.
preview-club-invited = لديك دعوة إلى نادٍ لفكّ الشفرات
preview-club = العب شفرة اليوم وقارن نتيجتك بالآخرين.
preview-try = هل يمكنك فكّ هذه الشفرة؟
preview-replay = تابع اللعبة خطوة بخطوة، أو جرّب الشفرة بنفسك.
preview-replay-solved =
    { $aids ->
        [peek] فُكّت في { $count ->
            [zero] { $count } صف
            [one] صف واحد
            [two] صفين
            [few] { $count } صفوف
            [many] { $count } صفًا
           *[other] { $count } صف
        }، باختلاس نظر
        [hints] فُكّت في { $count ->
            [zero] { $count } صف
            [one] صف واحد
            [two] صفين
            [few] { $count } صفوف
            [many] { $count } صفًا
           *[other] { $count } صف
        }، بتلميحات
        [both] فُكّت في { $count ->
            [zero] { $count } صف
            [one] صف واحد
            [two] صفين
            [few] { $count } صفوف
            [many] { $count } صفًا
           *[other] { $count } صف
        }، باختلاس نظر وتلميحات
       *[none] فُكّت في { $count ->
            [zero] { $count } صف
            [one] صف واحد
            [two] صفين
            [few] { $count } صفوف
            [many] { $count } صفًا
           *[other] { $count } صف
        }
    }
preview-replay-out_of_rows =
    { $aids ->
        [peek] لم تُفكّ في { $count ->
            [zero] { $count } صف
            [one] صف واحد
            [two] صفين
            [few] { $count } صفوف
            [many] { $count } صفًا
           *[other] { $count } صف
        }، مع اختلاس نظر
        [hints] لم تُفكّ في { $count ->
            [zero] { $count } صف
            [one] صف واحد
            [two] صفين
            [few] { $count } صفوف
            [many] { $count } صفًا
           *[other] { $count } صف
        }، مع تلميحات
        [both] لم تُفكّ في { $count ->
            [zero] { $count } صف
            [one] صف واحد
            [two] صفين
            [few] { $count } صفوف
            [many] { $count } صفًا
           *[other] { $count } صف
        }، مع اختلاس نظر وتلميحات
       *[none] لم تُفكّ في { $count ->
            [zero] { $count } صف
            [one] صف واحد
            [two] صفين
            [few] { $count } صفوف
            [many] { $count } صفًا
           *[other] { $count } صف
        }
    }
preview-replay-resigned =
    { $aids ->
        [peek] لم تُفكّ بعد { $count ->
            [zero] { $count } صف
            [one] صف واحد
            [two] صفين
            [few] { $count } صفوف
            [many] { $count } صفًا
           *[other] { $count } صف
        }، مع اختلاس نظر
        [hints] لم تُفكّ بعد { $count ->
            [zero] { $count } صف
            [one] صف واحد
            [two] صفين
            [few] { $count } صفوف
            [many] { $count } صفًا
           *[other] { $count } صف
        }، مع تلميحات
        [both] لم تُفكّ بعد { $count ->
            [zero] { $count } صف
            [one] صف واحد
            [two] صفين
            [few] { $count } صفوف
            [many] { $count } صفًا
           *[other] { $count } صف
        }، مع اختلاس نظر وتلميحات
       *[none] لم تُفكّ بعد { $count ->
            [zero] { $count } صف
            [one] صف واحد
            [two] صفين
            [few] { $count } صفوف
            [many] { $count } صفًا
           *[other] { $count } صف
        }
    }
preview-replay-untried =
    { $aids ->
        [peek] شفرة لم تُفكّ، مع اختلاس نظر
        [hints] شفرة لم تُفكّ، مع تلميحات
        [both] شفرة لم تُفكّ، مع اختلاس نظر وتلميحات
       *[none] شفرة لم تُفكّ
    }
preview-rounds =
    { $count ->
        [zero] { $count } جولة
        [one] جولة واحدة
        [two] جولتان
        [few] { $count } جولات
        [many] { $count } جولة
       *[other] { $count } جولة
    }.
preview-clock =
    المؤقّت: { $count ->
        [zero] { $count } دقيقة
        [one] دقيقة واحدة
        [two] دقيقتان
        [few] { $count } دقائق
        [many] { $count } دقيقة
       *[other] { $count } دقيقة
    }.
preview-rules = { $list }.
preview-rule-size =
    { $pegs } قطع، { $colors ->
        [zero] { $colors } لون
        [one] لون واحد
        [two] لونان
        [few] { $colors } ألوان
        [many] { $colors } لونًا
       *[other] { $colors } لون
    }، { $rows ->
        [zero] { $rows } صف
        [one] صف واحد
        [two] صفان
        [few] { $rows } صفوف
        [many] { $rows } صفًا
       *[other] { $rows } صف
    }
preview-rule-noRepeats = بلا تكرار
preview-rule-digits =
    ثيران وأبقار من { $pegs } أرقام، { $rows ->
        [zero] { $rows } صف
        [one] صف واحد
        [two] صفان
        [few] { $rows } صفوف
        [many] { $rows } صفًا
       *[other] { $rows } صف
    }
preview-rule-distinct = بلا تكرار في الشفرة أو التخمين
preview-rule-strict = كل تخمين يجب أن يوافق الأدلة
preview-rule-gap = الفراغات مسموحة
preview-rule-perPeg = دليل لكل قطعة
preview-picture-home = لوحة عليها قطع
preview-picture-room = لوحتان متجاورتان عليهما قطع
preview-picture-party = لوحات صغيرة كثيرة حول شفرة مغطاة
preview-picture-challenge = شفرة مغطاة فوق صف فارغ
preview-picture-replay = شفرة مغطاة وزر تشغيل
preview-picture-daily = ورقة تقويم عليها شفرة مغطاة
