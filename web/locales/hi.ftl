### Hindi, machine-translated. It is everyday Hindi, with the English loanwords that phone games use.
### It says आप, and avoids a player's gender with ने and impersonal forms. The same thing always has
### the same word:
###
###   code: कोड          ID: आईडी           key: कुंजी          clue: सुराग        hint: हिंट
###   peg: गोटी          hole: खाना         gap: गैप           row: लाइन         guess: अंदाज़ा
###   shield: परदा       peek: झाँकना        maker: मेकर        breaker: ब्रेकर     crack: तोड़ना
###   seat: सीट          room: रूम          host: होस्ट         leader: लीडर      club: क्लब
###   duel: टक्कर         race: रेस          party: महामुकाबला   challenge: चैलेंज   round: राउंड
###   stage: पड़ाव        level: लेवल        ladder: सीढ़ी       puzzle: पहेली      streak: स्ट्रीक
###   record: रिकॉर्ड      slip: चूक          notes: नोट्स        pin: पिन          solver: सॉल्वर
###   computer: कंप्यूटर    review: रिव्यू       replay: रीप्ले       digit: अंक         point: पॉइंट
###   listed: पब्लिक       nickname: निकनेम    Bulls and Cows: बुल्स एंड काउज़ (बुल, काउ)

language-name = हिन्दी
language-translator = machine

## The board

peg-0 = गैप
peg-1 = लाल
peg-2 = नीला
peg-3 = हरा
peg-4 = पीला
peg-5 = आसमानी
peg-6 = गुलाबी
peg-7 = नारंगी
peg-8 = भूरा
peg-9 = क्रीम

shape-1 = दिल
shape-2 = चौकोर
shape-3 = तिकोन
shape-4 = तारा
shape-5 = बूँद
shape-6 = गोला
shape-7 = हीरा
shape-8 = क्रॉस
shape-9 = चाँद

peg-none = खाली
peg-hidden = छिपी गोटियाँ

legend-name = सुरागों का मतलब
legend-clue =
    { $kind ->
        [exact] बिंदी:
        [misplaced] हीरा:
       *[neither] डैश:
    }
legend-exact = 1 सही जगह
legend-exact-digits = बुल: सही जगह
legend-misplaced = 1 गलत जगह
legend-misplaced-digits = काउ: गलत जगह
legend-neither = 1 कोड में नहीं
legend-repeats = दोहराव चालू
legend-noRepeats = दोहराव नहीं
legend-strict = सख्त

board-name = बोर्ड
board-menu = मेन्यू और सेटिंग
board-colors = रंग
board-colors-digits = अंक
board-color = { $color } ({ $key })
board-rows = चेक हो चुकी लाइनें
board-rowInPlay = लाइन { $row }, चालू
board-rowWaiting = लाइन { $row }, सुराग का इंतज़ार
board-rowLocked = लाइन { $row }: { $pegs }। सुराग का इंतज़ार।
board-rowScored = लाइन { $row }: { $pegs }। { $exact } सही जगह, { $misplaced } गलत जगह।
board-rowScored-digits =
    लाइन { $row }: { $pegs }। { $exact ->
        [one] { $exact } बुल
       *[other] { $exact } बुल
    }, { $misplaced ->
        [one] { $misplaced } काउ
       *[other] { $misplaced } काउ
    }।
board-hole = खाना { $hole }: { $peg }
board-holePinned = खाना { $hole }: { $peg }, पिन है
board-check = चेक करें
board-solved = हल हुआ!
board-pegMenu = खाने { $hole } की गोटी
board-remove = हटाएँ
board-move = खिसकाएँ
board-pin = पिन
mark-name =
    { $count ->
        [one] रिकॉर्ड: { $count } लाइन
       *[other] रिकॉर्ड: { $count } लाइनें
    }
mark-erase = मिटाएँ

board-newCode = आपका नया कोड
board-setCode = कोड रखें
board-code = कोड: { $pegs }।
board-codeHidden = कोड परदे के पीछे है।
board-codeUnset = कोड अभी रखा नहीं गया है।
board-openShield = परदा खोलें
board-closeShield = परदा बंद करें
board-uncover = मेरा कोड दिखाएँ
board-cover = मेरा कोड ढकें
board-peeked = झाँक लिया

tip-pickColor = रंग टैप करें, फिर खाना
tip-pickColor-digits = अंक टैप करें, फिर खाना
tip-pickHole = अब इसका खाना टैप करें
tip-fillHoles = इस खाने के लिए रंग चुनें
tip-fillHoles-digits = इस खाने के लिए अंक चुनें
tip-change = बदलने के लिए रंग टैप करें
tip-change-digits = बदलने के लिए अंक टैप करें
tip-moveTo = जहाँ खिसकाना है, वहाँ टैप करें
tip-check = सुराग के लिए “चेक करें” दबाएँ
tip-setCode = छिपाने के लिए “कोड रखें” दबाएँ
tip-incomplete = पहले सारे खाने भरें
tip-repeated = हर रंग एक ही बार लगाएँ
tip-repeated-digits = हर अंक एक ही बार लगाएँ
tip-ruledOut = यह कोड नहीं हो सकता। { $why }
tip-tapColors = रंग टैप करके लाइन भरें
tip-tapColors-digits = अंक टैप करके लाइन भरें
tip-pinned = हर लाइन में पिन है। छुड़ाने के लिए टैप करें।
tip-noteCode = रंग काटने के लिए टैप करें, पक्का हो तो दोबारा। या पहले कोई खाना चुनें।
tip-noteCode-digits = अंक काटने के लिए टैप करें, पक्का हो तो दोबारा। या पहले कोई खाना चुनें।
tip-noteHole = खाना { $hole }: रंग काटने के लिए टैप करें, पक्का हो तो दोबारा।
tip-noteHole-digits = खाना { $hole }: अंक काटने के लिए टैप करें, पक्का हो तो दोबारा।

clash-places =
    { $count ->
        [one] लाइन { $row } में { $count } गोटी सही जगह थी। यही कोड होता, तो गिनती { $would } होती।
       *[other] लाइन { $row } में { $count } गोटियाँ सही जगह थीं। यही कोड होता, तो गिनती { $would } होती।
    }
clash-places-digits =
    { $count ->
        [one] लाइन { $row } में { $count } बुल था। यही कोड होता, तो गिनती { $would } होती।
       *[other] लाइन { $row } में { $count } बुल थे। यही कोड होता, तो गिनती { $would } होती।
    }
clash-repeats = इस अंदाज़े में रंग दोहराया गया है, जो कोड में नहीं हो सकता।
clash-colors =
    { $count ->
        [one] लाइन { $row } में { $count } रंग सही था। यही कोड होता, तो गिनती { $would } होती।
       *[other] लाइन { $row } में { $count } रंग सही थे। यही कोड होता, तो गिनती { $would } होती।
    }
clash-colors-digits =
    { $count ->
        [one] लाइन { $row } में { $count } अंक सही था। यही कोड होता, तो गिनती { $would } होती।
       *[other] लाइन { $row } में { $count } अंक सही थे। यही कोड होता, तो गिनती { $would } होती।
    }

panel-title = लाइन { $row } के सुराग
panel-code = आपका कोड
panel-codeCovered = आपका कोड ढका है।
panel-row = उनकी लाइन
panel-exact = सही जगह पर
panel-exact-digits = बुल: सही जगह
panel-misplaced = गलत जगह पर
panel-misplaced-digits = काउ: गलत जगह
panel-neither = कोड में नहीं
panel-help = हर तरह के सुराग गिनें, या सब 0 रहने दें तो गिनती अपने-आप हो जाएगी।
panel-confirm = सुराग पक्के करें

tool-notes = नोट्स
tool-unpin = अनपिन
tool-unpin-name = सारी गोटियाँ अनपिन करें
tool-copy = कॉपी
tool-copy-name = पिछली लाइन कॉपी करें
tool-undo = वापस
tool-undo-name = पिछली गोटी वापस लें
tool-random = रैंडम
tool-random-name = रैंडम कोड

note-out = { $name }, कटा हुआ
note-sure = { $name }, पक्का
note-none = { $name }, कोई नोट नहीं

## The daily code

daily-number = #{ $number }
daily-title = डेली कोड
daily-yesterday = बीते कल का कोड
daily-dated = { $day } का कोड
daily-streak =
    { $count ->
        [one] स्ट्रीक: { $count } दिन
       *[other] स्ट्रीक: { $count } दिन
    }

## Refusals

error-no_answer = सर्वर ने जवाब नहीं दिया। कनेक्शन देखें और फिर कोशिश करें।
error-malformed = सर्वर इसे समझ नहीं पाया। पेज रीलोड करके फिर कोशिश करें।
error-unknown_command = यह सर्वर ऐसा नहीं कर सकता। पेज रीलोड करें।
error-no_possible_code = बिना दोहराव के कोड में कम से कम उतने रंग चाहिए, जितनी गोटियाँ हैं।
error-distinct_with_repeats = अंदाज़े में रंग दोहराना मना हो, तो कोड में भी मना होगा।
error-wrong_length = इस लाइन में गोटियों की गिनती गलत है।
error-unknown_color = इनमें से एक रंग इस गेम में नहीं है।
error-repeated_color = इस गेम में कोड में रंग दोहराना मना है।
error-repeated_in_guess = इस गेम में अंदाज़े में रंग दोहराना मना है।
error-ruled_out = यह अंदाज़ा अब तक के सुरागों से मेल नहीं खाता।
error-too_many_clues = लाइन में गोटियों से ज़्यादा सुराग नहीं हो सकते।
error-not_a_player = यह सिर्फ़ इस गेम के खिलाड़ी कर सकते हैं।
error-not_the_maker = यह सिर्फ़ मेकर का काम है।
error-not_the_breaker = यह सिर्फ़ ब्रेकर का काम है।
error-other_game = वह गेम खत्म हो चुका, और दूसरा शुरू हो गया है।
error-other_row = वह लाइन अब चालू नहीं है।
error-code_not_set = कोड अभी रखा नहीं गया है।
error-code_already_set = कोड पहले ही रखा जा चुका है।
error-awaiting_clues = पिछली लाइन के सुराग अभी आने हैं।
error-no_clues_due = इस लाइन को सुराग मिल चुके हैं।
error-game_finished = यह गेम खत्म हो चुका है।
error-game_not_over = यह गेम अभी खत्म नहीं हुआ।
error-wrong_clues = ये सुराग आपके कोड से मेल नहीं खाते। फिर से गिनें।

## Games that last, and finding a stranger

games-title = आपके गेम
games-all = सभी { $count } दिखाएँ
games-cut = आपके सारे चालू गेम यहाँ नहीं समा रहे। बाकी देखने के लिए कुछ पूरे करें या छोड़ें।
games-fewer = कम दिखाएँ
games-party = महामुकाबला
games-challenge = चैलेंज
games-host = आप होस्ट हैं
games-players =
    { $count ->
        [one] { $count } खिलाड़ी
       *[other] { $count } खिलाड़ी
    }
games-state-yours = आपकी चाल
games-state-theirs = उनकी चाल
games-state-waiting = शुरू नहीं
games-state-open = खुला है
games-state-unseen = नतीजा देखें
games-state-rematch = फिर खेलें?
games-state-over = खत्म

## Help

help-title = कैसे खेलें
help-learn = 2 मिनट में सीखें

## Home

home-tagline = सुरागों से रंगों का छिपा कोड तोड़ें।
home-stage = सीढ़ी का पड़ाव { $number }
door-alone = अकेले
door-alone-text = 60 पड़ाव, पहेलियाँ, कंप्यूटर से खेल
door-friend = दोस्त के साथ
door-friend-text = दो खिलाड़ी, अभी या कभी भी
door-group = ग्रुप के साथ
door-group-text = रोज़ परिवार संग, महामुकाबला, क्लास
friend-here = इसी डिवाइस पर
friend-here-text = बारी-बारी हाथ में लें
friend-here-score = { $score } से आगे खेलें
home-ladder = सीढ़ी
home-play = अभी खेलें
home-playText = अकेले एक झटपट गेम
home-continue = जारी रखें
home-continueText = { $size } · लाइन { $row }
home-daily-open = हर दिन नया
home-daily-solved = आज तोड़ लिया
home-daily-missed = आज का हो गया
home-daily-unfinished = अधूरा
home-daily-stillCounts = स्ट्रीक में अब भी गिना जाएगा
home-offline = कनेक्शन चाहिए
home-club = क्लब बनाएँ
home-history = हिस्ट्री

join-label = गेम से जुड़ें
join-offline = जुड़ने के लिए कनेक्शन चाहिए
join-placeholder = आईडी या लिंक
join-action = जुड़ें
join-invalid = आईडी में छह अक्षर और अंक होते हैं, क्लब की आईडी में आठ। इनमें 0, O, 1, I या L नहीं होते।

## Setting a room up, finding one and waiting in it

create-pace-live = अभी
create-pace-relaxed = कभी भी

computer-name = कंप्यूटर
computer-numbered = कंप्यूटर { $number }
computer-free-text = कंप्यूटर अपने स्कोर के साथ हट जाएगा, और लिंक से कोई भी यह सीट ले सकेगा।

strength-easy = आसान
strength-medium = मध्यम
strength-expert = उस्ताद

waiting-status = खिलाड़ी का इंतज़ार
waiting-codeSet = कोड तैयार। खिलाड़ी का इंतज़ार
waiting-race-host = अब तक { $count } खिलाड़ी
waiting-race-guest = { $name } के रेस शुरू करने का इंतज़ार

## Games on this device

cover-title = डिवाइस { $name } को दें
cover-setting = अब कोड रखना है। { $other }, देखना मना है।
cover-guessing = कोड तैयार है और परदे के पीछे है।
cover-clues = लाइन { $row } के सुराग देने हैं, और कोड दिखेगा। { $other }, देखना मना है।
cover-take = मैं { $name } हूँ
cover-auto = सुराग अपने-आप मिलें
local-title-shared = दो खिलाड़ी

local-rules = नियम बदलें
local-players = नाम और सुराग
local-restart-solo = नया गेम
local-restart-solo-title = यह गेम छोड़ दें?
local-restart-solo-text = इसकी लाइनें मिट जाएँगी, और कंप्यूटर नया कोड चुनेगा।
local-online-title = नया गेम ऑनलाइन शुरू करें?
local-online-text = यह वाला आपके डिवाइस पर रहेगा, बाद में पूरा कर लें।
local-restart-classic = नया मैच
local-restart-classic-title = यह मैच खत्म करें?
local-restart-classic-text = बोर्ड साफ़ हो जाएगा, और स्कोर फिर 0 : 0 होगा।
local-noStorage = यह ब्राउज़र कुछ सेव नहीं कर रहा, इसलिए रीलोड करने पर यह गेम खो जाएगा।
local-setAside-damaged = एक सेव किया गेम खराब था, इसलिए अलग रख दिया गया। आपके रिकॉर्ड सुरक्षित हैं।
local-setAside-newer = नए Pegbreak में सेव हुआ एक गेम अलग रख दिया गया। आपके रिकॉर्ड सुरक्षित हैं।

## Records

records-beaten = नया रिकॉर्ड: लाइन { $row }!
records-erased =
    { $count ->
        [one] { $count } रिकॉर्ड मिटा दिया।
       *[other] { $count } रिकॉर्ड मिटा दिए।
    }

## Review

hints-title = हिंट
hints-ask = हिंट चाहिए?
hints-askText = दिखेगा कि कितने कोड बचे हैं और आपकी लाइन सुरागों से मेल खाती है या नहीं। अंदाज़े का सुझाव भी मिल सकता है। इस गेम से रिकॉर्ड नहीं बनेगा।
hints-accept = हिंट दिखाएँ
hints-used = हिंट लेकर खेला: रिकॉर्ड नहीं।
review-title = रिव्यू

## Rooms

room-name = रूम { $id }
notice-help = पहली बार?
invite-watchers = दर्शक बुलाएँ

free-label = { $name } की सीट खाली करें
free-title = { $name } की सीट खाली करें?
free-text = वे रुककर देख सकते हैं, और लिंक से कोई भी यह सीट ले सकेगा।
free-action = सीट खाली करें
preset-violet = बैंगनी
preset-bulls = बुल्स एंड काउज़
preset-nano3 = Nano3
preset-mini4 = Mini4
preset-super5 = Super5
preset-mega6 = Mega6
setup-custom = कस्टम

## Rules

setup-level-easy = आसान
setup-level-normal = सामान्य
setup-level-hard = कठिन
setup-size = { $pegs } गोटियाँ, { $colors } रंग, { $rows } लाइनें
setup-size-digits = { $pegs } अलग-अलग अंक, { $rows } लाइनें
setup-numbers = { $pegs } गोटियाँ, { $colors } रंग
setup-numbers-digits = { $pegs } अलग-अलग अंक
setup-repeats = रंगों का दोहराव
setup-gap = खाली गैप
setup-strict = सख्त नियम

mode-classic = बारी-बारी
mode-solo = एक खिलाड़ी
mode-duel = टक्कर
mode-race = रेस

summary-noRepeats = कोड में दोहराव नहीं
summary-distinct = दोहराव नहीं
summary-clock = { $count } मिनट
summary-autoClues = सुराग अपने-आप
summary-manualClues = सुराग हाथ से
summary-noGap = गैप नहीं
summary-notStrict = सख्त नियम नहीं
summary-noClock = टाइमर नहीं
summary-classicScoring = क्लासिक स्कोरिंग

## Any screen

notFound-title = इस परदे के पीछे कुछ नहीं
notFound-text = इस पते पर कोई पेज नहीं है।

page-loading = लोड हो रहा है…
about-title = परिचय और प्राइवेसी
page-failed = यह पेज लोड नहीं हुआ
page-failedText = कनेक्शन देखें और फिर कोशिश करें।
page-offlineText = इसके लिए कनेक्शन चाहिए। इस डिवाइस के गेम उसके बिना भी चलते हैं।
page-retry = फिर कोशिश करें

ui-close = बंद करें
ui-dismiss = हटाएँ
ui-cancel = रद्द करें
ui-sentences = { $first }। { $second }
ui-fewer = { $label }: कम
ui-more = { $label }: ज़्यादा

## Settings

settings-title = सेटिंग
settings-language-failed = यह भाषा लोड नहीं हुई। कनेक्शन लौटने पर हो जाएगी।

## How a game stands

match-title = खिलाड़ी और स्कोर
menu-home = होम

seat-the-maker = मेकर
seat-the-breaker = ब्रेकर
contest-gone = पूर्व खिलाड़ी
seat-default = खिलाड़ी { $number }
seat-bot = { $name } (बॉट)
seat-free =
    { $count ->
        [1] खाली सीट
        [one] { $count } खाली सीट
       *[other] { $count } खाली सीटें
    }
seat-you = आप
seat-away = दूर
seat-ready = तैयार
seat-points =
    { $count ->
        [one] { $count } पॉइंट
       *[other] { $count } पॉइंट
    }
seat-spectators = { $count } दर्शक
role-maker = मेकर
role-breaker = ब्रेकर

status-setting-mine = अपना कोड रखें
status-setting-theirs = { $name } के कोड का इंतज़ार
status-guessing-mine = आपकी बारी
status-guessing-theirs = { $name } की बारी
status-clues-mine = लाइन { $row } के सुराग दें
status-clues-theirs = { $name } से सुराग का इंतज़ार
status-tip-setting = ऊपर के खाने भरें
status-tip-clues = इसे अपने कोड से मिलाएँ
status-tip-next = लाइन { $row }/{ $rows } भरें
status-tip-last = आखिरी लाइन। सोच-समझकर
status-row = लाइन { $row }/{ $rows }
status-game = गेम { $game }
status-away = { $name } यहाँ नहीं हैं
status-setting-shared = { $name }, अपना कोड रखें
status-guessing-shared = { $name }, आपकी बारी
status-clues-shared = { $name }, सुराग दें
status-tip-lookAway = { $name }, देखना मना है

ending-solved-mine =
    { $count ->
        [one] आपने { $count } लाइन में कोड तोड़ा
       *[other] आपने { $count } लाइनों में कोड तोड़ा
    }
ending-solved-theirs =
    { $count ->
        [one] { $name } ने { $count } लाइन में कोड तोड़ा
       *[other] { $name } ने { $count } लाइनों में कोड तोड़ा
    }
ending-out_of_rows-mine = आपकी लाइनें खत्म हो गईं
ending-out_of_rows-theirs = { $name } की लाइनें खत्म हो गईं
ending-out_of_time-mine = आपका समय खत्म हो गया
ending-out_of_time-theirs = { $name } का समय खत्म हो गया
ending-resigned-mine = आपने हार मान ली
ending-resigned-theirs = { $name } ने हार मान ली
ending-left-mine = आपने गेम छोड़ दिया
ending-left-theirs = { $name } ने गेम छोड़ दिया
ending-absent-mine = आपने लौटने में बहुत देर की
ending-absent-theirs = { $name } ने लौटने में बहुत देर की

points-mine =
    { $count ->
        [one] आपको { $count } पॉइंट मिला।
       *[other] आपको { $count } पॉइंट मिले।
    }
points-theirs =
    { $count ->
        [one] { $name } को { $count } पॉइंट मिला।
       *[other] { $name } को { $count } पॉइंट मिले।
    }
points-peeked = झाँकने के बाद कोड टूटा नहीं माना जाता। { $points }

next-action = अगला गेम
next-waiting = { $name } का इंतज़ार
next-ready = { $name } अगले गेम के लिए तैयार हैं
next-invite = अगले गेम के लिए किसी को बुलाएँ
next-swap = अगले गेम में रोल बदलेंगे
next-changed = होस्ट ने अगला गेम बदल दिया है

peek-title = झाँककर कोड देखें?
peek-text = गेम चलता रहेगा, पर उस पर झाँकने का निशान लगेगा और रिकॉर्ड नहीं बनेगा। दर्शकों को भी कोड दिखेगा।
peek-text-match = सबको पता चलेगा कि आपने देखा। गेम चलता रहेगा, पर कोड टूटा नहीं माना जाएगा और मेकर को पूरे पॉइंट मिलेंगे।
peek-action = झाँकें
peek-noRecord = आपने झाँका, इसलिए रिकॉर्ड नहीं बनेगा।
peek-text-alone = गेम चलता रहेगा, पर उस पर झाँकने का निशान लगेगा और रिकॉर्ड नहीं बनेगा।

resign-title = इस गेम में हार मानें?
resign-text-solo = गेम खत्म हो जाएगा और कोड दिख जाएगा।
resign-text-daily = कोड दिख जाएगा, और दूसरा मौका नहीं मिलेगा।
resign-text-duel = आपका खेल यहीं रुकेगा। विरोधी ने आपका कोड तोड़ लिया, तो जीत उनकी होगी।
resign-text-unset = आपने कोड नहीं रखा है, इसलिए टक्कर में जीत विरोधी की होगी।
resign-text-draw = अब कोई और भी नहीं जीत सकता, इसलिए गेम ड्रॉ होगा।
resign-text-last = बाकी सब खेल चुके हैं, इसलिए गेम खत्म हो जाएगा।
resign-text-race = बाकी सबकी रेस चलती रहेगी, और आपको दिखती रहेगी।
resign-text-breaker = गेम खत्म हो जाएगा, और मेकर को पूरे पॉइंट मिलेंगे।
resign-text-maker = गेम खत्म हो जाएगा, और आपको इसके पॉइंट नहीं मिलेंगे।
resign-action = हार मानें
resign-text-party = इस राउंड के पॉइंट नहीं मिलेंगे, पर महामुकाबले में आपकी जगह बनी रहेगी।

nickname =
    { $color ->
        [Amber] अंबर
        [Azure] आसमानी
        [Bronze] कांस्य
        [Cherry] चेरी
        [Cinnamon] चंदनी
        [Cobalt] कोबाल्ट
        [Copper] ताम्र
        [Coral] कोरल
        [Crimson] सुर्ख
        [Emerald] पन्ना
        [Garnet] मैरून
        [Indigo] इंडिगो
        [Jade] धानी
        [Lavender] लैवेंडर
        [Lemon] बसंती
        [Lilac] बैंगनी
        [Lime] पिस्तई
        [Magenta] मजेंटा
        [Mango] मैंगो
        [Mint] मिंट
        [Ochre] बादामी
        [Opal] ओपल
        [Pearl] मोतिया
        [Plum] जामुनी
        [Ruby] रूबी
        [Saffron] केसरी
        [Sapphire] नीलम
        [Scarlet] सिंदूरी
        [Silver] सिल्वर
        [Topaz] पुखराजी
        [Turquoise] फ़िरोज़ी
        [Vanilla] वनीला
       *[other] { $color }
    } { $animal ->
        [Alpaca] अल्पाका
        [Badger] खरगोश
        [Bison] बाइसन
        [Cheetah] चीता
        [Condor] गरुड़
        [Dolphin] डॉल्फ़िन
        [Eagle] ईगल
        [Falcon] बाज़
        [Flamingo] राजहंस
        [Gazelle] हिरन
        [Gecko] जुगनू
        [Giraffe] जिराफ़
        [Hedgehog] हेजहॉग
        [Heron] सारस
        [Iguana] तितली
        [Jaguar] जैगुआर
        [Kangaroo] कंगारू
        [Koala] कोआला
        [Leopard] तेंदुआ
        [Lion] शेर
        [Lynx] पैंथर
        [Octopus] ऑक्टोपस
        [Otter] गौरैया
        [Owl] कोयल
        [Panda] पांडा
        [Pelican] पेलिकन
        [Penguin] पेंगुइन
        [Puffin] बुलबुल
        [Squirrel] गिलहरी
        [Tiger] बाघ
        [Toucan] मोर
        [Zebra] ज़ेबरा
       *[other] { $animal }
    }

## Refusals

error-proxy_in_the_way = कोई प्रॉक्सी गेम का कनेक्शन रोक रही है। उसे /socket.io/ को हेडर समेत सर्वर तक भेजना होगा।
error-bad_token = सर्वर ने यह ब्राउज़र स्वीकार नहीं किया। इस साइट का डेटा मिटाकर फिर कोशिश करें।
error-bad_room_id = रूम की आईडी में छह अक्षर और अंक होते हैं।
error-name_too_long = यह नाम बहुत लंबा है।
error-no_such_seat = इस रूम में ऐसी कोई सीट नहीं है।
error-relaxed_with_clock = “कभी भी” वाले गेम में टाइमर नहीं होता।
error-not_a_whole_game = ये लाइनें उस कोड का पूरा गेम नहीं हैं।
error-bad_link_code = लिंक कुंजी में दस अक्षर और अंक होते हैं।
error-push_service_unknown = यह सर्वर इस ब्राउज़र को अलर्ट नहीं भेज सकता।
error-day_not_begun = वह दिन अभी कहीं शुरू नहीं हुआ।
error-daily_played = आपने उस दिन का कोड पहले ही खेल लिया है।
error-bad_club_id = क्लब की आईडी में आठ अक्षर और अंक होते हैं।
error-no_such_club = ऐसा कोई क्लब नहीं है। शायद उसकी मियाद खत्म हो गई।
error-no_such_member = इस क्लब में ऐसा कोई सदस्य नहीं है।
error-no_such_result = इस क्लब में ऐसा कोई नतीजा नहीं है।
error-club_full = यह क्लब भर चुका है।
error-club_locked = लीडर ने यह क्लब लॉक कर दिया है।
error-too_many_clubs = 20 से ज़्यादा क्लबों से नहीं जुड़ सकते। पहले कोई एक छोड़ें।
error-not_a_member = यह सिर्फ़ इस क्लब के सदस्य कर सकते हैं।
error-not_a_leader = यह सिर्फ़ इस क्लब के लीडर कर सकते हैं।
error-removed_from_club = लीडर ने आपको इस क्लब से हटा दिया है।
error-removes_oneself = खुद को हटाया नहीं जा सकता। चाहें तो क्लब छोड़ दें।
error-leads_already = आप इस क्लब में लीडर हैं। यह लिंक सदस्य के नए डिवाइस पर खोलें।
error-no_such_device = यह आपके डिवाइसों में से नहीं है।
error-wrong_recovery_code = यह रिकवरी कुंजी गलत है, या इसकी जगह नई बन चुकी है।
error-too_many_devices = इतने डिवाइस नहीं जुड़ सकते। पहले एक हटाएँ।
error-device_removed = यह डिवाइस आपके डिवाइसों से हटा दिया गया।
error-too_many_uploads = आपके नेटवर्क से बहुत गेम भेजे गए हैं। बाकी को रुकना होगा।
error-history_full = इस सर्वर पर अभी और गेम की जगह नहीं है।
error-no_such_room = ऐसा कोई रूम नहीं है। शायद उसकी मियाद खत्म हो गई।
error-place_removed = सर्वर चलाने वालों ने इसे हटा दिया है।
removed-title = यह गेम हटा दिया गया है
error-no_such_route = इस पते पर कुछ नहीं है।
error-is_party = यह आईडी महामुकाबले या चैलेंज की है, रूम की नहीं।
error-code_for_each_round = हर राउंड के लिए एक कोड दें।
error-host_knows_code = होस्ट को खुद खेलना हो, तो कोड चुनना मना है।
error-no_such_board = उस राउंड में इस खिलाड़ी का कोई बोर्ड नहीं है।
error-code_hidden = जब तक उस राउंड का कोड छिपा है, उसके बोर्ड भी छिपे रहेंगे।
error-host_stays = होस्ट को हटाया नहीं जा सकता।
error-no_such_player = इस महामुकाबले में ऐसा कोई खिलाड़ी नहीं है।
error-link_gone = यह कुंजी गलत है, इस्तेमाल हो चुकी है या इसकी मियाद खत्म है।
error-seats_taken = सारी सीटें भरी हैं। चाहें तो गेम देखें।
error-game_in_progress = अभी गेम चल रहा है। उसके खत्म होने पर सीट ले लें।
error-too_many_players = इस मोड में सबके लिए सीटें नहीं हैं। पहले एक सीट खाली करें।
error-too_many_spectators = इस रूम में और दर्शक नहीं आ सकते। बाद में कोशिश करें।
error-party_full = यह महामुकाबला भर चुका है। चाहें तो देखें।
error-party_locked = होस्ट ने यह महामुकाबला लॉक कर दिया है। चाहें तो देखें।
error-party_over = यह महामुकाबला खत्म हो चुका है। चाहें तो नतीजे देखें।
error-link_busy = यह कुंजी दूसरा डिवाइस इस्तेमाल कर चुका है। नई बनाएँ।
error-not_in_room = आप अब इस रूम में नहीं हैं। पेज रीलोड करें।
error-not_the_host = यह सिर्फ़ होस्ट का काम है।
error-no_peeking = टक्कर और रेस में झाँकना मना है।
error-not_in_daily = डेली कोड को न बदला जा सकता है, न दोबारा खेला जा सकता है।
error-own_claim = अपने ही खिलाफ़ दावा नहीं हो सकता।
error-offer_gone = यह लिंक सही नहीं है, या इसकी जगह नया बन चुका है।
error-offer_used = यह लिंक इस्तेमाल हो चुका है। यह एक ही बार चलता है।
error-offer_expired = इस लिंक की मियाद खत्म है। जहाँ खेला था, वहाँ नया बनाएँ।
error-already_seated = इस ब्राउज़र की रूम में पहले से दूसरी सीट है।
error-removed_from_party = होस्ट ने आपको हटा दिया है। चाहें तो गेम देखें।
error-not_in_challenge = चैलेंज एक ही बार खेला जाता है। नया बनाएँ।
error-other_origin = यह सिर्फ़ इस सर्वर के अपने पेज पूछ सकते हैं।
error-claim_too_early = उनकी वापसी हो गई है, अब दावा नहीं बनता।
error-link_alone = दूसरा डिवाइस कनेक्ट नहीं है।
error-not_started = गेम अभी शुरू नहीं हुआ।
error-already_started = देर हो गई: गेम शुरू हो चुका है।
error-settings_locked = बाकी लोग काफ़ी इंतज़ार कर चुके। पहले इसी सेटिंग से खेलें।
error-settings_changed = होस्ट ने अभी-अभी गेम बदला है। पहले उसे फिर देख लें।
error-starts_by_itself = सीटें भरते ही यह गेम अपने-आप शुरू होगा।
error-too_few_players = रेस के लिए कम से कम दो खिलाड़ी चाहिए।
error-contradiction = कोई भी कोड इन सारे सुरागों से मेल नहीं खाता।
error-too_many_commands = ज़रा धीरे! थोड़ा रुककर फिर कोशिश करें।
error-too_many_reactions = बहुत सारे रिएक्शन हो गए। थोड़ा रुकें।
error-too_many_connections = आपके नेटवर्क से बहुत सारे कनेक्शन हैं। कुछ टैब बंद करें।
error-too_many_new_rooms = आपके नेटवर्क से बहुत रूम बने हैं। एक मिनट बाद कोशिश करें।
error-too_many_links = आपके नेटवर्क से बहुत ज़्यादा डिवाइस लिंक किए गए हैं। एक मिनट बाद कोशिश करें।
error-too_many_failed_joins = कई बार गलत आईडी डाली गई। थोड़ा रुकें।
error-solver_busy = सॉल्वर व्यस्त है। थोड़ी देर में कोशिश करें।
error-server_full = यह सर्वर भर चुका है। बाद में कोशिश करें।
error-store_unavailable = सर्वर अभी अपने रूम तक नहीं पहुँच पा रहा। थोड़ी देर में कोशिश करें।
error-room_damaged = इस रूम का सेव किया गेम खराब है। नया रूम बनाएँ।
error-room_too_new = यह रूम नए Pegbreak में सेव हुआ था। सर्वर अपग्रेड करना होगा।
error-server_error = सर्वर पर कुछ गड़बड़ हुई। फिर कोशिश करें।

## Setting a room up, finding one and waiting in it

create-mode-classic-hint = एक कोड छिपाए, दूसरा तोड़े। फिर अदला-बदली।
create-mode-solo-hint = एक खिलाड़ी को कंप्यूटर का कोड तोड़ना है।
create-mode-duel-hint = दोनों कोड छिपाएँ और एक साथ तोड़ें। जिसकी लाइनें कम, उसकी जीत।
create-mode-race-hint = 8 तक खिलाड़ी एक ही कोड तोड़ें। जिसकी लाइनें सबसे कम, उसकी जीत।

configure-changed = होस्ट ने गेम बदला: { $settings }
configure-codeCleared = सेटिंग बदलने से आपका कोड मिट गया। नया कोड रखें।
configure-askAgain = होस्ट ने अगला गेम बदला है। मंज़ूर हो तो “अगला गेम” फिर दबाएँ।
listing-watch = देखें

## Parties and challenges

crowd-party-welcome = महामुकाबले से जुड़ें
crowd-party-about =
    { $count ->
        [1] सबको एक ही कोड तोड़ना है। जितनी कम लाइनें, उतने ज़्यादा पॉइंट।
        [one] सबको वही { $count } कोड तोड़ना है। जितनी कम लाइनें, उतने ज़्यादा पॉइंट।
       *[other] सबको वही { $count } कोड तोड़ने हैं। जितनी कम लाइनें, उतने ज़्यादा पॉइंट।
    }

party-locked = लॉक है: कोई नया नहीं जुड़ सकता
party-full = जगह भर गई है, पर चाहें तो देखें।
party-over = यह गेम खत्म हो चुका है।

party-removed-title = आप इस गेम से बाहर हैं
party-removed = होस्ट ने आपको हटा दिया।

crowd-challenge-welcome =
    { $count ->
        [1] यह कोड तोड़कर दिखाएँ!
        [one] यह { $count } कोड तोड़कर दिखाएँ!
       *[other] ये { $count } कोड तोड़कर दिखाएँ!
    }
challenge-by = { $name } ने आपको चैलेंज दिया है

crowd-challenge-about = एक मौका, अपनी रफ़्तार से। जितनी कम लाइनें, उतने ज़्यादा पॉइंट।
homework-closes = { $date } तक खुला है।
party-hiddenNames = आपका नाम सिर्फ़ होस्ट को दिखेगा। बाकी सबको निकनेम।

## Rooms

room-refused = यह रूम नहीं खुल सकता

noRoom-title = ऐसा कोई रूम नहीं
noRoom-text = शायद आईडी गलत लिखी है, या रूम की मियाद खत्म हो गई।
noRoom-create = नया रूम बनाएँ

welcome-title = आपको खेलने का न्योता है
welcome-named = { $name } ने आपको खेलने बुलाया है
welcome-moving = यहाँ { $name } के नाम से जारी रखें
terms-youMake = कोड आपको रखना है
terms-makes = कोड { $name } को रखना है

welcome-example = हर अंदाज़े पर सुराग मिलते हैं: सही जगह की हर गोटी के लिए एक बिंदी, और गलत जगह की हर गोटी के लिए एक हीरा। कौन-सी गोटी, यह वे नहीं बताते।
welcome-play = खेलें
welcome-full = सीटें भर गई हैं, पर चाहें तो देखें।
welcome-underWay = अभी गेम चल रहा है। इसे देखें, और अगला खेलें।

link-connecting = रूम से जुड़ रहे हैं…
link-unreachable = सर्वर पहुँच से बाहर है। कोशिश जारी है…
link-lost = फिर से जुड़ रहे हैं…
transfer-arrived = आपकी सीट अब इस डिवाइस पर है।

event-joined = { $name } अब रूम में हैं।
event-left = { $name } ने रूम छोड़ दिया।
event-freed = { $name } की सीट खाली कर दी गई।
event-claimed = { $name } ने लौटने में बहुत देर की, इसलिए सीट चली गई।

lost-freed = होस्ट ने आपकी सीट खाली कर दी।
lost-claimed = आपने लौटने में बहुत देर की, इसलिए सीट खाली कर दी गई।
lost-moved = आपकी सीट दूसरे डिवाइस पर चली गई।

## Settings

settings-language = भाषा
settings-language-machine = मशीनी अनुवाद
settings-name = आपका नाम
settings-name-placeholder = ज़रूरी नहीं
name-refused-offensive = यह नाम यहाँ नहीं चलेगा, इसलिए दूसरों को डिफ़ॉल्ट नाम दिखेगा।
name-refused-offensive_title = यह टाइटल यहाँ नहीं चलेगा, इसलिए हटा दिया गया।
welcome-nickname = यहाँ सबका निकनेम होता है, नाम की ज़रूरत नहीं।
name-refused-reserved = यह नाम किसी और का समझा जा सकता है, इसलिए दूसरों को डिफ़ॉल्ट नाम दिखेगा।

## About. Each line of a text is a paragraph.

about-tracking = न अकाउंट, न ट्रैकिंग
about-tracking-text =
    न विज्ञापन, न एनालिटिक्स, न दूसरी साइटों की कोई चीज़। ईमेल नहीं माँगा जाता, और नाम देना ज़रूरी नहीं।
    आपका ब्राउज़र आपकी सेटिंग, आपके गेम और आपकी पहचान के लिए एक रैंडम कुंजी रखता है। एक कुकी में इस कुंजी की कॉपी 400 दिन रहती है।
    आपके नेटवर्क का पता दुरुपयोग रोकने में काम आता है, और सेव नहीं किया जाता।
about-seen = किसे क्या दिखता है
about-seen-text =
    जिसके पास रूम या महामुकाबले का लिंक या आईडी हो, उसे वहाँ के नाम और गेम दिखते हैं। सर्च इंजनों को दूर रहने को कहा जाता है। रीप्ले के लिंक में नाम नहीं होते।
    पब्लिक रूम में या जोड़ी बनने पर अजनबियों को सिर्फ़ निकनेम दिखते हैं।
    क्लब के सदस्यों को आपका नाम, डेली बोर्ड और महामुकाबले के पॉइंट दिखते हैं, और लीडरों को आपकी चूकें भी। बाहर वालों को क्लब का टाइटल और सदस्यों की गिनती दिखती है।
    दूसरे खिलाड़ी आपकी हिस्ट्री नहीं देख सकते। सर्वर चलाने वाले उस पर रखी हर चीज़ देख सकते हैं।
about-kept = सर्वर क्या रखता है
about-kept-text =
    रूम में खिलाड़ियों के नाम और चालें: आखिरी बदलाव के बाद 7 दिन, या कई दिन चलने वाले गेम में 30 दिन। “अभी” वाले रूम में गेम शुरू न हुआ हो, तो एक दिन।
    महामुकाबले में खिलाड़ियों के नाम और चालें: आखिरी बदलाव के बाद 7 दिन। चैलेंज की: खुला रहने तक ज़्यादा से ज़्यादा 30 दिन, और उसके बाद कम से कम 7 दिन। फ़ाइनल नतीजे नामों समेत होस्ट की हिस्ट्री में रहते हैं।
    क्लब में: आपका नाम, रिएक्शन और डेली बोर्ड 400 दिन, और पॉइंट और चूकें तीन साल। क्लब छोड़ने पर ये आपके लौटने तक छिपे रहते हैं। आखिरी नतीजे के 400 दिन बाद क्लब बंद हो जाता है।
    आपके पिछले 10,000 गेम (विरोधियों के नाम और हर डेली कोड के टाइम ज़ोन समेत), आपका नाम, सेटिंग और प्रगति: आपके आखिरी बार आने के बाद 400 दिन। बिना नाम की रोज़ की गिनती: 30 दिन।
    डिवाइस लिंक करने या रिकवरी कुंजी बनाने पर: हर ब्राउज़र की किस्म और आखिरी बार आने का समय, 460 दिन। कुंजियों के सिर्फ़ फ़िंगरप्रिंट रखे जाते हैं।
    अलर्ट चालू करने पर: उनके लिए आपके ब्राउज़र का पता, भाषा और टाइम ज़ोन, आपके आखिरी बार आने के बाद 60 दिन। अलर्ट एन्क्रिप्ट होकर ब्राउज़र बनाने वाली कंपनी की सेवा से आते हैं।
about-forget = अपना डेटा मिटाना
about-forget-text =
    “मुझे भूल जाएँ” से आपकी हिस्ट्री, अलर्ट और क्लब के नतीजे मिट जाते हैं, और रूम और महामुकाबलों से आपका नाम हट जाता है। “आपके डिवाइस” में किसी डिवाइस के अपने गेम सर्वर पर जाने से रोके भी जा सकते हैं।
    आपके विरोधियों और होस्ट के पास उनके गेम रहते हैं, उसी नाम के साथ जो उन्हें दिखा था।
about-contact = किसे लिखें
about-contact-text = किसी रूम या महामुकाबले की शिकायत के लिए उसका लिंक सर्वर चलाने वालों को भेजें।
about-contact-none = उन्होंने कोई पता नहीं दिया। जिन्होंने आपको यहाँ भेजा, उनसे पूछें।

## Alerts

alerts-offer-move = आपकी चाल आने पर अलर्ट चाहिए?
alerts-offer-waiting = किसी के जुड़ने पर अलर्ट चाहिए?
alerts-offer-challenge = किसी के पूरा करने पर अलर्ट चाहिए?
alerts-offer-daily = हर नए कोड का अलर्ट चाहिए?
alerts-offer-clubs = दूसरों ने खेल लिया और आपने नहीं, तो शाम को अलर्ट चाहिए?
alerts-accept = अलर्ट भेजें
alerts-accepted = अलर्ट चालू हैं। सेटिंग से बंद किए जा सकते हैं।
alerts-failed = अलर्ट चालू नहीं हो पाए। फिर कोशिश करें।
alerts-cannot-insecure = अलर्ट के लिए https वाली साइट चाहिए।
alerts-cannot-install = अलर्ट के लिए “शेयर करें”, फिर “होम स्क्रीन में जोड़ें” टैप करें, और वहीं से खेलें।
alerts-cannot-unsupported = इस ब्राउज़र या प्राइवेट विंडो में अलर्ट नहीं आते।
alerts-cannot-blocked = इस साइट की सेटिंग में अलर्ट ब्लॉक हैं।
alerts-switch = गेम के अलर्ट
alerts-switch-hint = जब आप यहाँ न हों: आपकी चाल, किसी के आने या नतीजे पर।
alerts-switch-daily = सुबह डेली कोड का अलर्ट
alerts-switch-clubs = शाम को क्लब का अलर्ट

## Clubs

club-yours = आपके क्लब
club-members =
    { $count ->
        [one] { $count } सदस्य
       *[other] { $count } सदस्य
    }
club-untitled = एक क्लब
club-move-gone = यह निजी लिंक इस्तेमाल हो चुका है या इसकी मियाद खत्म है। लीडर से नया माँगें।
club-alone = अभी सिर्फ़ आप
club-played = { $members } में से { $played } ने खेला
club-missing = ऐसा कोई क्लब नहीं
club-missing-text = लिंक या आईडी जाँच लें। 400 दिन कोई न खेले, तो क्लब बंद हो जाता है।
club-about = डेली कोड तोड़ें, और नतीजे मिलाएँ।
club-seen = सदस्यों को आपका नाम, डेली बोर्ड और महामुकाबले के पॉइंट दिखेंगे, और लीडरों को आपकी चूकें भी। आपके बाकी गेम निजी रहेंगे।
club-start-untitled = क्लब को कोई टाइटल दें।
club-title-placeholder = हमारा परिवार, गणित 7B…
club-join = क्लब से जुड़ें
club-move = क्या आप { $name } हैं?
club-move-text = वह जगह और उसके नतीजे पुराने डिवाइस से यहाँ आ जाएँगे। इस क्लब में आपके जो नतीजे हैं, वे भी उनमें जुड़ जाएँगे।
club-move-action = { $name } के नाम से जारी रखें
club-addName = नाम जोड़ें
club-invite-first = अब बाकी सबको बुलाएँ
club-invite-code = क्लब आईडी
club-invite-link = क्लब का लिंक
club-invite-message = Pegbreak पर { $title } से जुड़ें
club-invite-hint = क्लब लॉक होने तक इस लिंक से कोई भी जुड़ सकता है।
club-invite-locked = क्लब लॉक है।
club-today = आज
club-yesterday = कल
step-earlier =
    { $unit ->
        [day] पिछला दिन
        [week] पिछला हफ़्ता
       *[month] पिछला महीना
    }
step-later =
    { $unit ->
        [day] अगला दिन
        [week] अगला हफ़्ता
       *[month] अगला महीना
    }
club-practise = प्रैक्टिस के लिए खेलें
club-awaited = इनका खेलना बाकी है: { $names }
club-others =
    { $count ->
        [one] { $count } अन्य
       *[other] { $count } अन्य
    }
club-boardsLater = आपका गेम पूरा होने पर बोर्ड खुलेंगे।
club-spoiler = इस बोर्ड से कोड पता चल जाएगा।
club-spoiler-show = फिर भी दिखाएँ
club-reaction = { $reaction }: { $count }
club-over = अवधि
club-unit-week = हफ़्ता
club-unit-month = महीना
club-unit-all = अब तक
club-current-week = इस हफ़्ते
club-current-month = इस महीने
club-since = { $day } से
club-winner-last =
    { $count ->
        [one] पिछले हफ़्ते के विजेता
       *[other] पिछले हफ़्ते के विजेता
    }
club-winner-then =
    { $count ->
        [one] विजेता
       *[other] विजेता
    }
club-ahead-last = पिछले हफ़्ते सबसे आगे। रविवार का कोड अब भी खेला जा सकता है
club-ahead-then = सबसे आगे। आखिरी दिन का कोड अब भी खेला जा सकता है
club-column-mean = औसत
club-column-sum = कुल
club-column-played = खेले
club-column-slips = चूकें
club-scoring = जितनी लाइनें बचीं, उससे एक ज़्यादा पॉइंट।
club-hidden = पूरी टेबल सिर्फ़ लीडरों को दिखती है।
club-shareWeek = हफ़्ता शेयर करें
club-parties = महामुकाबले और चैलेंज
club-startParty = महामुकाबला कराएँ
club-setHomework = होमवर्क दें
club-party-lobby = शुरू होने वाला है
club-party-on = चल रहा है
club-party-closes = { $day } तक
club-party-open = खोलें
club-party-for = { $title } के लिए। सदस्य एक टैप में जुड़ेंगे, और नतीजे क्लब में रहेंगे।
club-manage = सदस्य और सेटिंग
club-lock = क्लब लॉक करें
club-lock-hint = कोई नया नहीं जुड़ेगा, और नाम सिर्फ़ लीडर बदलेंगे।
club-hide = टेबल छिपाएँ
club-hide-hint = सदस्यों को सिर्फ़ अपने नतीजे दिखेंगे।
club-name = इस क्लब में आपका नाम
club-name-fixed = इसे सिर्फ़ लीडर बदल सकते हैं।
club-leave = क्लब छोड़ें
club-leave-text = दोबारा जुड़ने तक आपके नतीजे छिपे रहेंगे।
club-leave-locked = आपके नतीजे छिप जाएँगे। क्लब लॉक रहने तक वापसी नहीं हो सकेगी।
club-leave-leader = सबसे पुराने सदस्य को लीडर बनाया जाएगा।
club-find-none = इस नाम का कोई नहीं है।
club-leader = लीडर
club-joined = { $day } से सदस्य
club-lead = लीडर बनाएँ
club-lead-text = फिर आपकी तरह { $name } को भी रिपोर्ट पढ़ने और किसी को भी हटाने का हक होगा।
club-remove = क्लब से हटाएँ
club-handOver = नए डिवाइस पर ले जाएँ
club-handOver-text = { $name } इसे नए डिवाइस पर खोलें, सारे नतीजे बने रहेंगे।
club-handOver-hint = किसी और को न दें। यह हफ़्ते भर में एक ही बार चलेगा, और उनके पिछले लिंक की जगह लेगा।
club-report = रिपोर्ट
club-report-title = रिपोर्ट: { $title }
club-report-from = कब से
club-report-to = कब तक
club-report-unsound = दो तारीखें चुनें, पहले वाली पहले।
club-report-empty = इन तारीखों में कुछ नहीं खेला गया।
club-report-hint = पॉइंट, और पीले में चूकें: वे लाइनें जिन्हें पिछले सुराग खारिज कर चुके थे।
club-csv-points = { $title } { $day }: पॉइंट
club-csv-slips = { $title } { $day }: चूकें

## Duels and races

contest-setFor = { $name } के लिए कोड रखें
contest-setting = कोड रखे जा रहे हैं
contest-guessing = कोड तोड़ें
contest-toBeat = { $tip } · लक्ष्य: { $rows } से कम
contest-ahead = { $name } आगे हैं
contest-best = सबसे अच्छी लाइन: { $pegs } में से { $count } सही जगह
contest-watching =
    { $count ->
        [1] { $name } की कोशिश जारी है
       *[other] { $count } खिलाड़ी अंदाज़ा लगा रहे हैं
    }
contest-waiting =
    { $count ->
        [1] { $name } का इंतज़ार
       *[other] { $count } खिलाड़ियों का इंतज़ार
    }
contest-winner = विजेता
contest-otherBoard = दूसरा बोर्ड
contest-boardOf = { $name } का बोर्ड
contest-standings = रैंकिंग
contest-pick = बोर्ड देखने के लिए खिलाड़ी चुनें।
contest-pegsHidden = रेस खत्म होने तक गोटियाँ छिपी रहेंगी।
contest-others = दूसरे बोर्डों का हाल
contest-news = { $name }। { $news }
contest-decided = अब { $name } की बराबरी नहीं हो सकती। मज़े के लिए पूरा करें, या बस करें।
contest-deserted = { $name } ने गेम छोड़ दिया। जीतने के लिए कोड तोड़ें, या बस करें।
contest-stop = बस करें
contest-sittingOut = यह गेम आपकी गैरमौजूदगी में शुरू हुआ। अगले में आप शामिल हैं।
contest-nextOne = अगले गेम में

progress-setting = कोड रखना जारी
progress-solved =
    { $count ->
        [one] { $count } लाइन में तोड़ा
       *[other] { $count } लाइनों में तोड़ा
    }
progress-out_of_rows = लाइनें खत्म
progress-out_of_time = समय खत्म
progress-resigned = हार मानी
progress-left = छोड़ दिया
progress-absent = लौटने में देर
progress-unopposed = विरोधी ने छोड़ दिया

winner-mine = आपकी जीत!
winner-theirs = { $name } की जीत
winner-draw = गेम ड्रॉ रहा

why-fewest_rows = सबसे कम लाइनें: { $count } बनाम { $other }
why-least_time = लाइनें बराबर, पर समय कम: { $time } बनाम { $other }
why-only_solver =
    { $count ->
        [one] { $count } लाइन में तोड़ा, और कोई नहीं तोड़ पाया
       *[other] { $count } लाइनों में तोड़ा, और कोई नहीं तोड़ पाया
    }
why-level_rows = लाइनें बराबर
why-level_rows_and_time = लाइनें और समय, दोनों बराबर
why-nobody_solved = किसी ने कोड नहीं तोड़ा
why-solvers_left = जो रुके, उनमें से किसी ने कोड नहीं तोड़ा
why-walkover = विरोधी ने कोड रखने से पहले ही हार मान ली
why-only_stayer =
    { $count ->
        [one] { $count } लाइन में तोड़ा। बाकी तोड़ने वाले चले गए
       *[other] { $count } लाइनों में तोड़ा। बाकी तोड़ने वाले चले गए
    }

clock-name = बचा समय
clock-unknown = सर्वर का जवाब आने पर पता चलेगा
clock-low = समय खत्म हो रहा है।

## The daily code

daily-about = सबके लिए एक कोड, दिन में एक मौका। न झाँकना, न हिंट।
daily-offline = ऑनलाइन होने पर यह कोड खुलेगा।
daily-noStreak = स्ट्रीक शुरू करने के लिए डेली कोड तोड़ें।
daily-next = अगला कोड { $time } पर
daily-concealed = यह दिन हर जगह खत्म होने तक गोटियाँ छिपी रहेंगी।
daily-ready = नया कोड तैयार है
daily-play = खेलें
daily-playToday = आज का कोड खेलें
daily-nextOn = अगला कोड { $day } को
daily-unfinished =
    { $when ->
        [yesterday] कल का कोड अधूरा है।
       *[earlier] { $day } का कोड अधूरा है।
    }
daily-stillCounts =
    { $when ->
        [yesterday] कल का कोड अब भी आपकी स्ट्रीक में गिना जाएगा।
       *[earlier] { $day } का कोड अब भी आपकी स्ट्रीक में गिना जाएगा।
    }
daily-archive = पुराने कोड
daily-archiveText = हर कोड का एक मौका। उसका दिन हर जगह खत्म होने से पहले पूरा करें, तो वह आपकी स्ट्रीक में गिना जाएगा।
daily-late = बीता दिन स्ट्रीक में नहीं गिना जाता।
daily-resign = आपकी स्ट्रीक खत्म हो जाएगी, और दूसरा मौका नहीं मिलेगा।
daily-notYet = आपके यहाँ { $day } शुरू होने पर यह खुलेगा।
daily-wasSolved = आपने यह कोड तोड़ लिया है।
daily-wasFailed = आपका मौका हो चुका है।
daily-compare =
    { $count ->
        [1] सबसे पहले आपने पूरा किया
        [one] { $count } खिलाड़ी को कितनी लाइनें लगीं
       *[other] { $count } खिलाड़ियों को कितनी लाइनें लगीं
    }

## Exported files

file-text = फ़ाइल में आपके गेम, प्रगति और सेटिंग होती हैं, सीटें नहीं। इंपोर्ट से सिर्फ़ जुड़ता है, कुछ मिटता नहीं।
file-export = एक्सपोर्ट
file-import = इंपोर्ट
file-added =
    { $count ->
        [0] इंपोर्ट हो गया।
        [one] इंपोर्ट हो गया, { $count } नया गेम जुड़ा।
       *[other] इंपोर्ट हो गया, { $count } नए गेम जुड़े।
    }
file-added-nothing = इस फ़ाइल में कुछ नया नहीं है।
file-unchanged = कुछ नहीं बदला गया।
file-problem-other = यह Pegbreak से एक्सपोर्ट की गई फ़ाइल नहीं है
file-problem-broken = यह फ़ाइल अधूरी है या बदली गई है
file-problem-newer = यह फ़ाइल नए वर्ज़न की है, इसलिए पेज रीलोड करें
file-problem-game = इस फ़ाइल का गेम { $number } खराब है
file-problem-record = इस फ़ाइल का रिकॉर्ड { $number } खराब है
file-problem-large = यह फ़ाइल बहुत बड़ी है: सीमा { $most } MB है
file-problem-storage = इस ब्राउज़र का स्टोरेज भरा है या ब्लॉक है

## Games that last, and finding a stranger

meanwhile-text = आपके जाने के बाद: { $news }।
meanwhile-joined = { $name } ने सीट ली
meanwhile-left = एक सीट खाली हुई
meanwhile-code = { $name } ने कोड रखा
meanwhile-rows =
    { $count ->
        [one] { $name } ने { $count } लाइन खेली
       *[other] { $name } ने { $count } लाइनें खेलीं
    }

nextUp-text = यहाँ भी आपकी चाल: { $name }
nextUp-several = यहाँ भी आपकी चाल: { $name } और { $count } अन्य
nextUp-action = वहाँ जाएँ

pairing-looking = खिलाड़ी की तलाश जारी है
pairing-about = जो भी अगला आए, उससे टक्कर। दोनों कोड छिपाते हैं, और दूसरे का कोड तोड़ने के लिए पाँच मिनट मिलते हैं। दोनों को निकनेम मिलेगा।
pairing-nobody = अभी कोई और नहीं खोज रहा। इंतज़ार करें, या कंप्यूटर से खेलें।
pairing-meanwhile = तब तक खेलें
pairing-computer = कंप्यूटर से खेलें
pairing-stop = तलाश रोकें
pairing-found = { $name } खेलने को तैयार हैं
pairing-found-text = कोड रखने के लिए एक मिनट से कम समय है। इस डिवाइस का गेम सेव है।
pairing-go = टक्कर में जाएँ
pairing-decline = टक्कर छोड़ें
pairing-noCode = { $name } ने कोड नहीं रखा।
pairing-missed = कोई आया था, पर आपका इंतज़ार करके चला गया।
pairing-left = आपके विरोधी ने गेम छोड़ दिया।
pairing-over = किसी और से खेलें?
pairing-again = किसी और को खोजें

## Help

help-goal = मेकर का काम है परदे के पीछे कोड छिपाना। ब्रेकर को उसे लाइन-दर-लाइन तोड़ना है, और हर लाइन पर सुराग मिलते हैं।
help-goal-digits = कोड 0 से 9 तक के अलग-अलग अंकों की एक लाइन है, और हर अंदाज़ा भी। हर अंदाज़े पर बुल और काउ मिलते हैं।
help-strict = सख्त नियम: हर अंदाज़ा अब तक के सारे सुरागों से मेल खाना चाहिए। मेल न खाए, तो दिखेगा कि कौन-सी लाइन उसे खारिज करती है, और बिना नुकसान फिर मौका मिलेगा।
help-classicClues = क्लासिक
help-exact-classic = हर काली बिंदी: एक गोटी का रंग भी सही, जगह भी सही
help-exact-classic-digits = हर काली बिंदी एक बुल है: सही अंक, सही जगह
help-misplaced-classic = हर सफ़ेद हीरा: एक गोटी का रंग सही, पर जगह गलत
help-misplaced-classic-digits = हर सफ़ेद हीरा एक काउ है: सही अंक, गलत जगह
help-neither-classic = कोई सुराग नहीं: लाइन का कोई भी रंग कोड में नहीं है
help-neither-classic-digits = कोई सुराग नहीं: लाइन का कोई भी अंक कोड में नहीं है
help-exact-per_peg = हर बैंगनी बिंदी: एक गोटी का रंग भी सही, जगह भी सही
help-misplaced-per_peg = हर काला हीरा: एक गोटी का रंग सही, पर जगह गलत
help-neither-per_peg = हर सफ़ेद डैश: एक गोटी का रंग कोड में नहीं है
help-repeats-classic = कोड की हर गोटी, अंदाज़े की ज़्यादा से ज़्यादा एक गोटी को सुराग दिलाती है।
help-repeats-per_peg = अंदाज़े की जिस भी गोटी का रंग कोड में है, उसे सुराग मिलता है।
help-codeIs = कोड है { $pegs }
help-guessIs = अंदाज़ा है { $pegs }
help-example-plain-classic = 1 सही जगह है, और 3 की जगह कहीं और है।
help-example-plain-per_peg = 1 सही जगह है, 3 की जगह कहीं और है, और 5 और 6 कोड में नहीं हैं।
help-example-repeated-classic = कोड में एक 1 और एक 2 है, इसलिए बचे हुए 1 और 2 को कुछ नहीं मिलता।
help-example-repeated-per_peg = एक 1 सही जगह है। बाकी तीनों गोटियों के रंग कोड में हैं, इसलिए हर एक को काला सुराग मिलता है।
help-example-bull = 1 बुल है, और 3 काउ है।
help-example-cows = 4, 2 और 1 काउ हैं, और 0 कोड में नहीं है।
help-order = सुराग बताते हैं कि कितनी गोटियाँ सही हैं, यह नहीं कि कौन-सी। यही पता लगाना तो खेल है।
help-controls = रंग टैप करके लाइन भरें, फिर “चेक करें” दबाएँ। कीबोर्ड पर नंबर टाइप करके Enter दबाएँ।
help-controls-digits = अंक टैप या टाइप करके लाइन भरें, फिर “चेक करें” या Enter दबाएँ।
help-controls-sticky = रंग टैप करें, फिर हर वह खाना जहाँ उसे रखना है, और “चेक करें” दबाएँ। कीबोर्ड पर नंबर टाइप करके Enter दबाएँ।
help-controls-sticky-digits = अंक और फिर उसका खाना टैप करें, या बस टाइप करें। फिर “चेक करें” या Enter दबाएँ।
help-points = दो खिलाड़ी हों, तो मेकर को हर खेली गई लाइन का एक पॉइंट मिलता है। कोड न टूटे, तो कुल लाइनों से एक ज़्यादा। फिर रोल बदलते हैं।
help-done = ठीक है

gesture-drag-name = खींचें
gesture-drag = कोई भी गोटी खींचकर लाइन में लाएँ। अदला-बदली के लिए बगल में खींचें, हटाने के लिए बाहर।
gesture-hold-name = दबाए रखें
gesture-hold = गोटी पक्की है? उसे दबाए रखें, वह आगे हर लाइन में पिन रहेगी। टैप से अनपिन होगी।
gesture-tap-name = टैप
gesture-tap = गोटी बदलने, हटाने, खिसकाने या पिन करने के लिए उसे टैप करें।
gesture-tap-sticky = गोटी दोबारा टैप करने तक हाथ में रहती है, और जिसे टैप करें उसकी जगह लेती है। हाथ खाली हो, तो गोटी टैप करके उसे हटाएँ, खिसकाएँ या पिन करें।
gesture-keys = गेम के दौरान कीबोर्ड के सारे बटन दिखाता है।
gesture-notes = पूरे कोड या एक खाने के लिए निशान लगाएँ कि क्या खारिज है और क्या पक्का। ये सिर्फ़ आपको दिखते हैं।

keys-title = कीबोर्ड
keys-place = गोटी रखकर आगे बढ़ें
keys-gap = गैप रखें
keys-move = खाना चुनें
# Same as English.
keys-remove-key = Backspace
keys-remove = गोटी हटाएँ
# Same as English.
keys-confirm-key = Enter
keys-confirm = लाइन या कोड पक्का करें
keys-pin = गोटी पिन या अनपिन करें
# Same as English.
keys-menu-key = Space
keys-menu = हटाने, खिसकाने या पिन करने के लिए गोटी चुनें, या खिसकाई हुई गोटी रखें
# Same as English.
keys-cancel-key = Esc
keys-cancel = हाथ की गोटी छोड़ें
keys-copy = पिछली लाइन कॉपी करें, या रैंडम कोड लें
keys-notes = नोट्स चालू या बंद करें: तीर से खाना चुनें, नंबर से निशान लगाएँ

## History

history-games = गेम
history-statistics = आँकड़े
history-none = अभी कोई गेम नहीं
history-noneText = पूरे हुए गेम यहाँ रहेंगे, रीप्ले देखने और भेजने के लिए।
history-gone = वह गेम इस डिवाइस पर नहीं है।
history-kind = गेम की किस्म
history-anyKind = सभी किस्में
history-anyRules = सभी नियम
history-kind-alone = अकेले
history-kind-shared = एक डिवाइस पर
history-kind-room = रूम
history-count =
    { $count ->
        [one] { $count } गेम
       *[other] { $count } गेम
    }
history-more = और दिखाएँ
history-late = देर से खेला
history-ladder = सीढ़ी, पड़ाव { $number }
history-against = बनाम { $name }
history-pair = { $player } और { $opponent }
history-computer = कंप्यूटर ({ $strength })
history-outcome-won = जीत
history-outcome-lost = हार
history-outcome-draw = ड्रॉ
history-ending-out_of_rows = लाइनें खत्म
history-ending-out_of_time = समय खत्म
history-ending-unseen = आपके जाने के बाद खत्म हुआ
history-ending-resigned = आपने हार मानी
history-ending-left = आपने छोड़ दिया
history-ending-absent = आपने लौटने में बहुत देर की
history-ending-other = विरोधी ने खेलना रोक दिया
history-ending-fell =
    { $count ->
        [one] आपका कोड { $count } लाइन में टूटा
       *[other] आपका कोड { $count } लाइनों में टूटा
    }
history-ending-held = आपका कोड टिका रहा
history-reason-least_time = समय से फ़ैसला हुआ
history-reason-walkover = वॉकओवर
history-reason-solvers_left = बाकी तोड़ने वाले जा चुके थे
history-deleteOne = { $date } का गेम मिटाएँ
history-deleteThese = इन्हें मिटाएँ
history-delete-title =
    { $count ->
        [one] { $count } गेम मिटाएँ?
       *[other] { $count } गेम मिटाएँ?
    }
history-delete-text = ये आपके सभी डिवाइसों और आँकड़ों से हट जाएँगे। रिकॉर्ड और स्ट्रीक बने रहेंगे।
history-deleted =
    { $count ->
        [one] { $count } गेम मिटा दिया।
       *[other] { $count } गेम मिटा दिए।
    }
history-notKept = स्टोरेज भरा है या ब्लॉक है, इसलिए आपकी हिस्ट्री सेव नहीं हो रही।

keeping-told = आपके गेम इस सर्वर पर रखे जाते हैं। “आपके डिवाइस” देखें।
keeping-unknown = आपके गेम यहाँ और सर्वर पर रखे जाते हैं।
keeping-kept = आपके सारे गेम यहाँ भी हैं और सर्वर पर भी।
keeping-partly = कुछ गेम सिर्फ़ इस ब्राउज़र में हैं। इसका डेटा मिटाने पर वे भी मिट जाएँगे।
keeping-here =
    { $count ->
        [0] फ़िलहाल आपके ताज़ा बदलाव शायद सिर्फ़ इस डिवाइस पर हैं।
        [one] फ़िलहाल { $count } गेम सिर्फ़ इस डिवाइस पर है।
       *[other] फ़िलहाल { $count } गेम सिर्फ़ इस डिवाइस पर हैं।
    }
keeping-refused-history_full = सर्वर भर चुका है
keeping-refused-too_many_uploads = आपके नेटवर्क ने सर्वर को बहुत ज़्यादा डेटा भेजा है
keeping-refused-other = सर्वर ने सब कुछ नहीं लिया
keeping-deviceOnly = इस डिवाइस के गेम यहीं रखें
keeping-deviceOnly-hint = नई पहेलियाँ और ऑफ़लाइन गेम सर्वर पर नहीं जाएँगे। जो गेम सर्वर चलाता है, वे वहाँ रहेंगे।
keeping-earlier-title = पुराने गेम भी सर्वर पर रखें?
keeping-earlier-text = तब यह ब्राउज़र न रहे, तो भी वे आपके रिकॉर्ड और स्ट्रीक समेत बचे रहेंगे।
keeping-earlier-yes = हाँ
keeping-earlier-no = नहीं, सिर्फ़ यहाँ

stats-breaking = कोड तोड़ना
stats-mean = आपका औसत
stats-solver = सॉल्वर का औसत
stats-trend =
    { $count ->
        [1] रुझान: हर गेम की लाइनें
        [one] रुझान: हर { $count } गेम की औसत लाइनें
       *[other] रुझान: हर { $count } गेम की औसत लाइनें
    }
stats-helped = झाँककर या हिंट से खेले, जो सिर्फ़ गेम की गिनती में हैं: { $count }
stats-streak = मौजूदा स्ट्रीक
stats-bestStreak = सबसे लंबी स्ट्रीक
code-solved = तोड़ लिया
code-failed = नहीं टूटा
code-open = नहीं खेला
code-late = देर से तोड़ा
stats-opponents = विरोधी
stats-opponentsText = पहला स्कोर आपका है। टक्कर और रेस में जीतें गिनी जाती हैं, बारी-बारी में पॉइंट।
stats-met =
    { $count ->
        [one] { $count } गेम, { $date } को
       *[other] { $count } गेम, आखिरी { $date } को
    }
stats-score = { $ours } : { $theirs }
stats-wins = जीत
stats-points = पॉइंट

## The guided game and puzzles

learn-title = खेलना सीखें
learn-step = कदम { $step }/{ $steps }
learn-skip = छोड़ें
learn-ladder = सीढ़ी चढ़ें
learn-play = असली गेम खेलें
learn-answers = जवाब
learn-place-title = अंदाज़ा लगाएँ
learn-place = परदे के पीछे चार गोटियों का कोड छिपा है। ये रंग इसी क्रम में टैप करें, फिर “चेक करें”।
learn-place-sticky = परदे के पीछे चार गोटियों का कोड छिपा है। यह लाइन बनाएँ: रंग टैप करें, फिर उसका हर खाना। फिर “चेक करें”।
learn-none-title = सुराग पढ़ें
learn-none = कोई सुराग नहीं मिला, यानी इनमें से कोई रंग कोड में नहीं है। अब यह लाइन आज़माएँ।
learn-black-title = काला सुराग
learn-black = काले सुराग का मतलब है कि एक गोटी का रंग भी सही है और जगह भी। यह किस गोटी से मिला?
learn-position-title = सुराग सिर्फ़ गिनते हैं
learn-position = हाँ, और यह आपने खुद पता लगाया: सुराग बताते हैं कि कितनी गोटियाँ सही हैं, यह नहीं कि कौन-सी। अब { $red } खिसकाएँ।
learn-white-title = सफ़ेद सुराग
learn-white = सफ़ेद सुराग का मतलब है कि एक गोटी का रंग सही है, पर जगह गलत। रंग दोहराए जा सकते हैं, तो तीन लगाकर देखें।
learn-repeats-title = रंग दोबारा आ सकते हैं
learn-repeats = तीन “{ $red }” गोटियों को दो सुराग मिले। कोड में ऐसी कितनी हैं?
learn-notes-title = नोट्स बनाएँ
learn-notes = हाँ: कोड की हर गोटी ज़्यादा से ज़्यादा एक सुराग देती है। अब नोट्स चालू करें, और लाइन 1 के चारों रंग टैप करके काट दें।
learn-alone-title = अब खुद तोड़ें
learn-alone = गोटियाँ रखने के लिए नोट्स बंद करें। चारों लाइनों से एक ही कोड मेल खाता है: उसे खोजें और चेक करें।
learn-done = बस, यही पूरा खेल है। असली गेम में कोड रैंडम होता है, और हर अंदाज़ा आपका अपना।
learn-wrongPeg = खाने { $hole } में { $wanted } चाहिए, { $got } नहीं। वह गोटी टैप करें, फिर सही रंग।
learn-wrongPeg-sticky = खाने { $hole } में { $wanted } चाहिए, { $got } नहीं। { $wanted } हाथ में लेकर वह खाना टैप करें।
learn-answer-wrong = लाइन 1 ने “{ $peg }” को खारिज कर दिया था, तो उससे कुछ नहीं मिला। लाइन 2 में कौन-सा रंग नया है?
learn-answer-fewer = कोड की एक गोटी ज़्यादा से ज़्यादा एक सुराग देती है, और इस लाइन में दो हैं। फिर कोशिश करें।
learn-answer-more = तब तो तीनों को सुराग मिलता, काला या सफ़ेद। फिर कोशिश करें।
learn-notes-crossed = लाइन 1 में { $peg } नहीं है, तो यह रंग कोड में हो सकता है। नोट बदलने के लिए फिर टैप करें।
learn-notes-sure = इससे “{ $peg }” पर पक्के का निशान लगा, पर लाइन 1 उसे खारिज कर चुकी है। दो बार और टैप करें।

puzzle-name = पहेलियाँ
puzzle-level-easy = आसान
puzzle-level-medium = मध्यम
puzzle-level-hard = कठिन
puzzle-title-easy = आसान पहेली { $number }
puzzle-title-medium = मध्यम पहेली { $number }
puzzle-title-hard = कठिन पहेली { $number }
puzzle-position = गेम से बनी पहेली
puzzle-count-solved = हल
puzzle-count-clean = परफ़ेक्ट
puzzle-cleanIs = परफ़ेक्ट हल यानी न हिंट, न कोई गलत जवाब।
puzzle-task = मेल खाने वाला इकलौता कोड खोजें
puzzle-hinted = हिंट के साथ
puzzle-intro = ये सारे सुराग सिर्फ़ एक ही कोड से मिल सकते हैं। उसे खुली लाइन में रखें और चेक करें। नोट्स से मदद मिलेगी।
puzzle-solved-clean = परफ़ेक्ट हल: न हिंट, न कोई गलत जवाब।
puzzle-solved-hinted = हिंट से हल हुई। परफ़ेक्ट हल के लिए अगली बिना हिंट आज़माएँ।
puzzle-solved-missed = गलत जवाब के बाद हल हुई। परफ़ेक्ट हल के लिए पहली बार में सही जवाब दें।
puzzle-hint = हिंट
puzzle-next = अगली पहेली
puzzle-levels = और पहेलियाँ
puzzle-offer = पहेली आज़माएँ
puzzle-share = Pegbreak · { $title }। एक ही कोड मेल खाता है: खोजकर दिखाएँ!
puzzle-none = ऐसी कोई पहेली नहीं
puzzle-flaw-level = ऐसा कोई लेवल नहीं है। लेवल हैं: आसान, मध्यम और कठिन।
puzzle-flaw-number = यह किसी पहेली का नंबर नहीं है। नंबर 1 से शुरू होने वाली पूरी संख्याएँ हैं, 15 अंकों तक की।
puzzle-flaw-position = इस गेम की लाइनों से एक से ज़्यादा कोड मेल खाते हैं, इसलिए पहेली नहीं बनती।

hint-earlier = पिछला हिंट
hint-later = अगला हिंट
hint-number = { $number }/{ $count }
hint-inHole = खाने { $hole } में { $peg }
hint-row-colors =
    { $count ->
        [0] लाइन { $row } में सही रंग की कोई गोटी नहीं है।
        [one] लाइन { $row } में सही रंग की { $count } गोटी है।
       *[other] लाइन { $row } में सही रंग की { $count } गोटियाँ हैं।
    }
hint-row-colors-digits =
    { $count ->
        [0] लाइन { $row } में कोई अंक सही नहीं है।
        [one] लाइन { $row } में { $count } अंक सही है।
       *[other] लाइन { $row } में { $count } अंक सही हैं।
    }
hint-row-places =
    { $count ->
        [0] लाइन { $row } में कोई गोटी सही जगह नहीं है।
        [one] लाइन { $row } में { $count } गोटी सही जगह है।
       *[other] लाइन { $row } में { $count } गोटियाँ सही जगह हैं।
    }
hint-row-places-digits =
    { $count ->
        [0] लाइन { $row } में कोई बुल नहीं है।
        [one] लाइन { $row } में { $count } बुल है।
       *[other] लाइन { $row } में { $count } बुल हैं।
    }
hint-row-both = लाइन { $row } में { $count } सही जगह और { $misplaced } गलत जगह।
hint-rows = लाइन { $numbers } को साथ देखें।
hint-so =
    { $kind ->
        [absent] यानी कोड में { $list } नहीं है।
        [notAt] यानी कोड के { $list } नहीं आ सकता।
        [present] यानी कोड में { $list } है।
       *[at] यानी कोड के { $list } है।
    }
hint-withNotes =
    { $kind ->
        [absent] आपके नोट्स से मिलाएँ, तो कोड में { $list } नहीं है।
        [notAt] आपके नोट्स से मिलाएँ, तो कोड के { $list } नहीं आ सकता।
        [present] आपके नोट्स से मिलाएँ, तो कोड में { $list } है।
       *[at] आपके नोट्स से मिलाएँ, तो कोड के { $list } है।
    }
hint-wrongNote =
    { $kind ->
        [absent] आपका एक नोट गलत था: कोड में { $list } नहीं है।
        [notAt] आपका एक नोट गलत था: कोड के { $list } नहीं आ सकता।
        [present] आपका एक नोट गलत था: कोड में { $list } है।
       *[at] आपका एक नोट गलत था: कोड के { $list } है।
    }
hint-done = अब आपके नोट्स से हर खाना तय है। लाइन भरें और चेक करें।

## What a win says. Each is one short line.

win-first = आपकी पहली जीत!
win-firstOfRules = इन नियमों में आपकी पहली जीत
win-record = अब तक का बेस्ट: पहले { $count } लाइनें थीं
win-milestone = आपने कुल { $count } कोड तोड़ लिए!
win-matched = आपके बेस्ट की बराबरी
win-run = लगातार { $count } कोड तोड़े
win-belowMean = आपके औसत { $count } से बेहतर
win-mean = आपका औसत अब { $count } लाइन है
win-belowSolver = सॉल्वर के औसत { $count } से बेहतर
win-solver = सॉल्वर का औसत { $count } लाइन है
win-fitting = हर अंदाज़े का सुरागों से मेल रहा
win-spare =
    { $count ->
        [0] ठीक आखिरी लाइन में!
        [one] { $count } लाइन बच गई
       *[other] { $count } लाइनें बच गईं
    }
win-among = आपने { $count } में से सही कोड खोज निकाला

## The ladder

ladder-about = हर पड़ाव पर तीन स्टार: कोड तोड़ें, हर सुराग से मेल रखें, कम लाइनें लें।
ladder-chapter = अध्याय { $number }
ladder-chapters = अध्याय
ladder-stage = पड़ाव { $number }
ladder-play = पड़ाव { $number } खेलें
ladder-locked = लॉक है
ladder-puzzle = पहेली
ladder-size = { $pegs } गोटियाँ, { $colors } रंग
ladder-size-digits = { $pegs } अंक
ladder-stars = { $most } में से { $count } स्टार
ladder-top =
    { $count ->
        [one] { $count } स्टार बाकी
       *[other] { $count } स्टार बाकी
    }
ladder-top-all = सारे स्टार आपके!
ladder-goals = इस कोशिश के स्टार
ladder-goal-solve = कोड तोड़ें
ladder-goal-fit = हर सुराग से मेल
ladder-goal-par = { $par } लाइनों के अंदर
ladder-goal-right = पहली बार में सही
ladder-goal-unaided = बिना हिंट
ladder-star =
    { $state ->
        [earned] { $goal }: मिल गया
        [lost] { $goal }: छूट गया
       *[open] { $goal }: अभी जीतना है
    }
ladder-slip = लाइन { $row } कोड नहीं हो सकती थी: लाइन { $earlier } उसे खारिज कर चुकी थी।
ladder-perfect = हर अंदाज़ा कोड हो सकता था। शाबाश!
ladder-overPar = हर अंदाज़ा मेल खाता था। ऐसे अंदाज़े चुनें जिनसे सबसे ज़्यादा पता चले, तो { $par } लाइनें काफ़ी हैं।
ladder-failed = यह वाला हाथ से निकल गया। अगली बार नया कोड मिलेगा।
ladder-puzzleIntro = इन लाइनों से एक ही कोड मेल खाता है: उसे खोजें।
ladder-next = अगला पड़ाव
ladder-climb = आगे चढ़ें
ladder-again = फिर खेलें
ladder-fresh = नया कोड
ladder-name-start = पहले कदम
ladder-idea-start = कोई रंग दो बार नहीं आता। हर अंदाज़ा ऐसा लगाएँ जो कोड हो सके।
ladder-name-repeats = दोहराव
ladder-idea-repeats = रंग दोबारा आ सकता है। कोड की हर गोटी ज़्यादा से ज़्यादा एक सुराग देती है।
ladder-name-colors = ज़्यादा रंग
ladder-idea-colors = पहले पता करें कि कौन-से नहीं हैं। नोट्स में उन्हें काट दें।
ladder-name-gap = गैप
ladder-idea-gap = कोई खाना खाली भी हो सकता है। गैप को भी रंग की तरह सुराग मिलते हैं।
ladder-name-violet = बैंगनी
ladder-idea-violet = जिस भी गोटी का रंग कोड में है, उसे सुराग मिलता है, चाहे जितनी बार लगाएँ।
ladder-name-strict = सख्त नियम
ladder-idea-strict = वही अंदाज़ा चलेगा जो सारे सुरागों से मेल खाए। आज़माने में कोई नुकसान नहीं।
ladder-name-digits = बुल्स एंड काउज़
ladder-idea-digits = सारे अंक अलग हैं। अंक अपनी जगह हो तो बुल, दूसरी जगह हो तो काउ।
ladder-name-rows = कम लाइनें
ladder-idea-rows = हर लाइन सोच-समझकर खेलें।
ladder-name-five = पाँच गोटियाँ
ladder-idea-five = पहले रंग खोजें, फिर उनका क्रम।
ladder-name-six = छह गोटियाँ
ladder-idea-six = Mega6 में 2,62,144 कोड हैं। जो गोटियाँ पक्की हों, उन्हें पिन कर लें।

## Your devices

devices-title = आपके डिवाइस
devices-text = लिंक किए डिवाइस एक ही खिलाड़ी माने जाते हैं, और उनमें सब साझा रहता है।
devices-this = यह डिवाइस
devices-seen = आखिरी इस्तेमाल: { $date }
devices-earlier = प्रोग्राम और पुराने वर्ज़न
devices-unnamed = अनजान ब्राउज़र
devices-offline = सर्वर पहुँच से बाहर है
devices-remove-text = वह आपके नाम से नहीं खेलेगा, और अगली बार कनेक्ट होने पर अपनी कॉपी मिटा देगा। आपकी सीटें और सर्वर के गेम बने रहेंगे। वह खो गया हो, तो रिकवरी कुंजी भी बदल लें।
devices-removed = { $name } हटा दिया गया।
devices-games = आपके गेम कहाँ रखे जाते हैं
devices-erased-removed = यह डिवाइस आपके डिवाइसों से हटा दिया गया। आपके गेम बाकी डिवाइसों पर अब भी हैं।
devices-erased-left = इस ब्राउज़र में अब आपका कुछ नहीं बचा।
linking-title = डिवाइस लिंक करें
linking-code = लिंक कुंजी
linking-how = इसे दूसरे डिवाइस पर स्कैन या टाइप करें। यह 15 मिनट के अंदर, एक ही बार चलेगी।
linking-link = निजी लिंक
linking-renew = नई कुंजी दिखाएँ
linking-field = लिंक कुंजी या रिकवरी कुंजी
linking-field-action = लिंक करें
linking-badCode = लिंक कुंजी में 10 और रिकवरी कुंजी में 21 अक्षर-अंक होते हैं। 0, O, 1, I या L कभी नहीं।
linking-ownCode = यह कुंजी दूसरे डिवाइस पर डालें।
linking-badLink = यह लिंक खराब है। कुंजी टाइप करें।
linking-connecting = कनेक्ट हो रहा है…
linking-connecting-text = यह पेज खुला रखें।
linking-check = दोनों पर एक ही नंबर है?
linking-check-text = यह डिवाइस और दूसरा ({ $name }) हमेशा के लिए एक खिलाड़ी बन जाएँगे। दोनों आपके हों, तभी पक्का करें।
linking-agree = पक्का करें
linking-refuse = नहीं, रोकें
linking-agreed = अब वहाँ पक्का करें
linking-agreed-text = दूसरे डिवाइस ({ $name }) पर पक्का करने तक कुछ नहीं बदलेगा।
linking-done = लिंक हो गया
linking-done-text = आपके गेम, स्ट्रीक, सीटें और सेटिंग, सब यहाँ हैं।
linking-removeLost = खोया हुआ डिवाइस हटाएँ
linking-failed = यह नहीं हो पाया
linking-expired = कुंजी की मियाद खत्म हो गई।
linking-cut = कनेक्शन कट गया। दूसरा डिवाइस सूची में न हो, तो फिर लिंक करें।
linking-unconfirmed = एक डिवाइस पर पक्का नहीं किया गया, इसलिए कुछ नहीं बदला।
arrival-link = यह डिवाइस लिंक करें
arrival-link-text = दोनों डिवाइस एक खिलाड़ी बन जाएँगे, और कुछ नहीं खोएगा। दोनों आपके हों, तभी आगे बढ़ें।
arrival-bring = मेरे गेम लाएँ
arrival-recovery-text = यह डिवाइस अपने गेम और सीटों समेत उस खिलाड़ी से जुड़ जाएगा। कुंजी आपकी हो, तभी आगे बढ़ें।
arrival-move-text = दोनों पतों के आपके गेम एक हो जाएँगे। तभी आगे बढ़ें जब आपका आना अभी इसी साइट के दूसरे पते से हुआ हो, किसी के भेजे लिंक से नहीं।
recovery-title = रिकवरी कुंजी
recovery-text = यह डिवाइस खो जाए, तो रिकवरी कुंजी से आपके गेम वापस मिल जाते हैं।
recovery-have = आपकी कुंजी बनी हुई है। वह दोबारा नहीं दिखाई जा सकती।
recovery-make = रिकवरी कुंजी लें
recovery-replace = कुंजी बदलें
recovery-replace-text = आपकी मौजूदा कुंजी काम करना बंद कर देगी।
recovery-how = अपने Pegbreak गेम वापस पाने के लिए यह कुंजी यहाँ डालें: { $address }
recovery-once = यह सिर्फ़ अभी दिखेगी। इसे कहीं और, छिपाकर रखें: जिसके पास यह होगी, वह आपके नाम से खेल सकेगा।
recovery-print = प्रिंट
recovery-copied = कुंजी कॉपी हो गई।
recovery-byHand = कुंजी चुनें और कॉपी करें।
recovery-offer-action = कुंजी लें
clean-title = यहाँ से मेरा डेटा मिटाएँ
clean-hint = साझा कंप्यूटर के लिए
clean-text = आपके गेम, नाम, सेटिंग, कुकी और अलर्ट इस ब्राउज़र से मिट जाएँगे।
clean-others = आपके बाकी डिवाइसों पर गेम और सीटें बनी रहेंगी।
clean-recovery = यह आपका अकेला डिवाइस है, इसलिए वे सिर्फ़ रिकवरी कुंजी से वापस मिलेंगे।
clean-lost = न दूसरा डिवाइस है, न रिकवरी कुंजी, इसलिए आपके गेम, स्ट्रीक और सीटें हमेशा के लिए खो जाएँगी।
clean-offline = सर्वर पहुँच से बाहर है। किसी दूसरे डिवाइस पर जाकर भी इसे हटाएँ। दूसरा डिवाइस या रिकवरी कुंजी न हो, तो आपके गेम हमेशा के लिए खो जाएँगे।
clean-unkept = इसमें से कुछ सर्वर पर नहीं है। एक्सपोर्ट कर लें, वरना खो जाएगा।
clean-action = मिटाकर निकलें
forget-title = मुझे भूल जाएँ
forget-hint = सर्वर और हर डिवाइस पर
forget-text = आपके गेम, प्रगति, नाम, सेटिंग, अलर्ट और रिकवरी कुंजी सर्वर और आपके सभी डिवाइसों से मिट जाएँगे, और रूम और महामुकाबलों से आपका नाम भी। इसे पलटा नहीं जा सकता।
forget-action = सब मिटा दें
forget-done = आपको भुला दिया गया है।
moving-offer = इस साइट का पता { $host } है। वहाँ के आपके गेम यहाँ नहीं दिखते।
moving-text = आपकी सीटें और सर्वर के गेम साथ जाएँगे। कुछ गेम सिर्फ़ यहाँ हैं: उन्हें एक्सपोर्ट करके वहाँ इंपोर्ट करें।
moving-failed = आपके गेम लाए नहीं जा सके। फिर कोशिश करें।
moving-used = यह लिंक इस्तेमाल हो चुका है। दूसरे पते से फिर शुरू करें।

## Setting a room up, finding one and waiting in it

create-mode = गेम
alone-ladder = 60 पड़ाव, तीन से छह गोटियों तक
alone-stars =
    { $count ->
        [one] अब तक { $count } स्टार
       *[other] अब तक { $count } स्टार
    }
alone-puzzles = एक ही कोड मेल खाता है। उसे खोजें।
friend-live = लिंक भेजें और साथ खेलें
friend-relaxed = जब चाहें चाल चलें, कई दिन तक
friend-stranger = कोई नया
friend-stranger-text = जो भी मिले, उससे टक्कर
group-question = सबको एक ही कोड तोड़ना है। कब, और कितने लोग?
group-daily = हर दिन
group-club = परिवार, दफ़्तर या क्लास
group-club-text = क्लब में डेली कोड की तुलना
group-few = कुछ दोस्त
group-many = क्लास या भीड़
group-race = 8 लोगों तक की रेस
group-party = बड़ी स्क्रीन पर महामुकाबला
group-challenge = उनके लिए कोड रखें
group-homework = होमवर्क: कई राउंड का चैलेंज
prepare-create = खिलाड़ियों को बुलाएँ
listing-title = देखें या जुड़ें
listing-join-label = जुड़ें: { $room }
listing-watch-label = देखें: { $room }
listing-yours = आपका रूम { $id }
listing-none = अभी कोई पब्लिक रूम नहीं है।
create-mode-race = सबके लिए एक ही कोड
create-maker = पहला कोड कौन रखे
create-maker-me = मैं
create-maker-them = विरोधी
create-clues = सुराग
create-clues-manual-hint = सुराग मेकर को देने हैं। गलती पकड़ ली जाती है।
create-clock = टाइमर
create-clock-off = बंद
create-clock-hint = हर ब्रेकर का अपना। सिर्फ़ उनकी बारी में चलता है।
create-listed = रूम पब्लिक करें
create-listed-live = जब तक यहाँ कोई खिलाड़ी है, इसे कोई भी खोज सकता है। खिलाड़ियों को निकनेम मिलेंगे।
create-listed-relaxed = जब तक सीट खाली है, इसे कोई भी खोज सकता है, आप यहाँ न हों तब भी। खिलाड़ियों को निकनेम मिलेंगे।
create-more = और विकल्प
create-pace = कब
create-pace-relaxed-hint = सब जब चाहें चाल चलें, घंटों या दिनों में।

configure-title = गेम बदलें
configure-short = बदलें
configure-resetsScore = इससे स्कोर रीसेट हो जाएगा।
configure-action = सेव करें
configure-next = अगला गेम: { $settings }
configure-clearCode-title = कोड मिटाएँ?
configure-clearCode-text = कोड रखा जा चुका है। इस बदलाव के बाद उसे फिर रखना होगा।

computer-strength = ताकत
computer-easy-hint = इससे अक्सर कोई सुराग छूट जाता है।
computer-medium-hint = कम चूकता है, पर आगे की नहीं सोचता।
computer-expert-hint = हर लाइन का पूरा फ़ायदा उठाता है।
computer-mode-classic = पहले आप इसका कोड तोड़ें, फिर यह आपका।
computer-mode-duel = एक साथ एक-दूसरे का कोड तोड़ें। जिसकी लाइनें कम, उसकी जीत।
computer-mode-race = दोनों एक ही कोड तोड़ें। जिसकी लाइनें कम, उसकी जीत।
computer-add = कंप्यूटर जोड़ें

latecomer-text = गेम चल रहा है, इसलिए अभी आप दर्शक हैं।
latecomer-action = अगला खेलें
latecomer-queued = यह गेम खत्म होने पर आपको खाली सीट मिलेगी।

listing-listed = यह रूम कोई भी खोज सकता है, इसलिए खिलाड़ियों के निकनेम हैं।
listing-seats = भरी सीटें: { $seats } में से { $players }

waiting-title = वेटिंग रूम
waiting-invite = यह लिंक भेजें
waiting-setCode = अपना कोड रखें
waiting-race-start = रेस शुरू करें

## Games on this device

local-done = हो गया
local-clock-hint = टाइमर वाले गेम के लिए कनेक्शन चाहिए।
local-other = आपका दूसरा गेम लाइन { $row } पर है।
local-other-take = उसे खेलें

## Parties and challenges

party-rounds =
    { $count ->
        [one] { $count } राउंड
       *[other] { $count } राउंड
    }
party-round = राउंड { $round }/{ $rounds }
party-joinAt = { $address } पर जुड़ें
party-watching = आप भी खेलें: { $rules }
party-empty = खिलाड़ियों का इंतज़ार
party-of = { $players } में से { $count }
party-cracked = { $share } ने कोड तोड़ लिया
party-rows =
    { $count ->
        [one] { $count } लाइन
       *[other] { $count } लाइनें
    }
party-final = फ़ाइनल नतीजे
party-compare = { $players } में से { $count } ने तोड़ा
party-place = { $players } में से रैंक { $rank }
party-standings =
    { $count ->
        [one] रैंकिंग। आपके पास { $count } पॉइंट है
       *[other] रैंकिंग। आपके पास { $count } पॉइंट हैं
    }
party-in = { $name }, आप शामिल हैं
party-waitingForHost = होस्ट के शुरू करने का इंतज़ार
party-waitingFor =
    { $count ->
        [one] { $count } खिलाड़ी का इंतज़ार
       *[other] { $count } खिलाड़ियों का इंतज़ार
    }
party-tooLate = राउंड खत्म हो गया
party-nextSoon = अगला राउंड होस्ट को शुरू करना है।
party-start = राउंड { $round } शुरू करें
party-setCode = कोड रखें
party-covered = कोड ढका रहेगा। उसके नंबर टाइप करें, ताकि पॉइंटर से कुछ पता न चले।
party-covered-count = भरी गोटियाँ: { $pegs } में से { $count }
party-lock = लॉक करें
party-unlock = अनलॉक करें
party-players = खिलाड़ी
party-nobody = अभी किसी ने नहीं खेला।
party-again = फिर खेलें
party-next = होस्ट ने नया महामुकाबला शुरू किया है।
party-roundLabel = राउंड
party-roundName = राउंड { $round }
party-getReady = { $round }। तैयार हो जाएँ!
party-teams =
    { $count ->
        [one] { $count } टीम
       *[other] { $count } टीमें
    }
party-mean = औसत: { $points }
party-yourTeam = आपकी टीम:
party-teamPlace = टीम { $team } नंबर { $rank } पर है
party-in-unnamed = आप शामिल हैं
party-nickname = दूसरों को आपका नाम { $name } दिखेगा।
party-time = बराबरी पर समय से फ़ैसला: { $time }
party-state-playing = खेल जारी
party-to-board = आपका बोर्ड
party-to-projector = बड़ी स्क्रीन
party-to-page = नतीजे
party-leave = महामुकाबला छोड़ें
party-leave-text = कोई आपका इंतज़ार नहीं करेगा। आपके पॉइंट बने रहेंगे, चाहें तो लौट आएँ।
party-leave-playing = यह राउंड छूट जाएगा। आपके पॉइंट बने रहेंगे, चाहें तो लौट आएँ।
party-leave-stay = मेरी जगह रखें
crowd-party-end = राउंड खत्म करें
crowd-party-end-text = जो अभी खेल रहे हैं और जिन्हें पॉइंट नहीं मिलेंगे: { $count }
party-finish = यहीं खत्म करें
party-finish-text = बाकी राउंड नहीं खेले जाएँगे। अब तक के पॉइंट से फ़ैसला होगा।
crowd-challenge-create = चैलेंज बनाएँ
crowd-challenge-end = चैलेंज खत्म करें
crowd-challenge-end-text = आगे कोई नहीं खेल सकेगा। अधूरे बोर्ड का कोड टूटा नहीं माना जाएगा।
homework-next = अगला राउंड
homework-finished = { $players } में से { $count } ने पूरा किया
team-1 = लाल दिल
team-2 = नीले किले
team-3 = हरे पर्वत
team-4 = पीले तारे
team-5 = आसमानी बूँदें
team-6 = गुलाबी ग्रह
team-7 = नारंगी हीरे
team-8 = भूरी चिंगारियाँ
prepare-earlier = पुराना सेटअप लें
prepare-title = टाइटल
prepare-title-example = ज़रूरी नहीं, जैसे क्लास 3B
prepare-live-hint = अगली स्क्रीन सबको दिखाएँ। सब अपने डिवाइस से जुड़ेंगे और एक ही कोड तोड़ेंगे।
prepare-relaxed-hint = आपको भेजने के लिए लिंक मिलेगा। सब { $date } तक अपनी रफ़्तार से खेलेंगे।
prepare-days = दिन
prepare-rounds = राउंड
prepare-clock-hint = हर राउंड के लिए।
prepare-teams = टीमें
prepare-teams-hint = खिलाड़ी बराबर बँटेंगे। टीम का स्कोर उसके खिलाड़ियों का औसत होगा।
prepare-hidden = नाम छिपाएँ
prepare-hidden-hint = स्क्रीन पर निकनेम दिखेंगे। आपकी सूची और डाउनलोड में असली नाम होंगे।
prepare-playing = मुझे भी खेलना है
prepare-playing-hint = आपको बोर्ड मिलेगा, और सारे कोड रैंडम होंगे।
prepare-hideCode-hint = स्ट्रीम के लिए। यह न स्क्रीन पर दिखेगी, न एड्रेस बार में।
prepare-codes = कोड
prepare-codes-random = रैंडम कोड
prepare-codes-chosen =
    { $count ->
        [one] { $count } चुना हुआ कोड
       *[other] { $count } चुने हुए कोड
    }
prepare-random-label = राउंड { $round } का कोड रैंडम करें
prepare-chosen = चुना हुआ
prepare-unfit = नियमों से मेल नहीं खाता
prepare-misfit = राउंड { $round } का कोड इन नियमों से मेल नहीं खाता। “और विकल्प” में दूसरा चुनें।
prepare-choose = चुनें
prepare-choose-label = राउंड { $round } का कोड चुनें
prepare-uncover = कोड दिखाएँ
prepare-change = सेटअप
show-mute = आवाज़ बंद करें
show-unmute = आवाज़ चालू करें
show-hideCode = आईडी छिपाएँ
show-showCode = आईडी दिखाएँ
show-codeHidden = आईडी छिपी है
show-notCopied = लिंक कॉपी नहीं हो पाया।
show-fullScreen = फ़ुल स्क्रीन
show-boards = बोर्ड
show-solves = अभी-अभी तोड़ा
talk-title = मिलकर समझें
talk-quickest = सबसे तेज़
talk-reasoned = सबसे अच्छी सूझबूझ
talk-slip = एक आम चूक
talk-unnamed = बिना नाम
talk-none = दिखाने के लिए कोई बोर्ड नहीं है।
talk-left =
    { $count ->
        [one] कोड बचा
       *[other] कोड बचे
    }
talk-verdict = अंदाज़े के तौर पर: { $verdict }
talk-slip-repeat =
    { $count ->
        [one] { $count } खिलाड़ी ने वही लाइन दोहराई।
       *[other] { $count } खिलाड़ियों ने वही लाइन दोहराई।
    }
talk-slip-absent =
    { $count ->
        [one] { $count } खिलाड़ी ने खारिज हो चुकी गोटी लगाई।
       *[other] { $count } खिलाड़ियों ने खारिज हो चुकी गोटी लगाई।
    }
talk-slip-colors =
    { $count ->
        [one] { $count } खिलाड़ी ने किसी लाइन की गोटियाँ ज़रूरत से ज़्यादा या कम रखीं।
       *[other] { $count } खिलाड़ियों ने किसी लाइन की गोटियाँ ज़रूरत से ज़्यादा या कम रखीं।
    }
talk-slip-places =
    { $count ->
        [one] { $count } खिलाड़ी ने ज़रूरत से ज़्यादा या कम गोटियाँ उसी जगह छोड़ीं।
       *[other] { $count } खिलाड़ियों ने ज़रूरत से ज़्यादा या कम गोटियाँ उसी जगह छोड़ीं।
    }
list-real = असली नाम दिखाएँ
list-real-hint = जब दूसरे यह स्क्रीन देख सकें, तब नहीं।
list-search = नाम खोजें
list-cut = { $players } में से पहले { $count }
list-state-waiting = इंतज़ार में
list-state-playing =
    { $count ->
        [one] खेल जारी, अब तक { $count } लाइन
       *[other] खेल जारी, अब तक { $count } लाइनें
    }
list-state-solved =
    { $count ->
        [one] { $count } लाइन में तोड़ा
       *[other] { $count } लाइनों में तोड़ा
    }
list-state-failed =
    { $count ->
        [one] { $count } लाइन के बाद भी नहीं टूटा
       *[other] { $count } लाइनों के बाद भी नहीं टूटा
    }
list-state-left = छोड़ दिया
list-slips =
    { $count ->
        [one] { $count } चूक
       *[other] { $count } चूकें
    }
list-slips-hint = चूक वह लाइन है जिसे पिछले सुराग खारिज कर चुके थे।
list-rename-label = { $name } का नाम बदलें
list-rename-hint = वे इसे वापस नहीं बदल सकेंगे।
list-rename-hidden = यह असली नाम है। निकनेम वही रहेगा।
list-remove-label = { $name } को हटाएँ
list-removed = हटाया गया
list-removed-count = हटाए गए: { $count }
list-restore = वापस लाएँ
list-restore-label = { $name } को वापस लाएँ
hosted-title = होस्ट किए
hosted-again = यही सेटअप फिर लें
hosted-delete = { $title }, { $date } के नतीजे मिटाएँ
hosted-deleted = मिटाए गए नतीजे: { $count }
hosted-cut = सिर्फ़ सबसे अच्छे { $count } रखे जाते हैं।

challenge-action = दोस्त को चैलेंज दें
challenge-who = किसकी तरफ़ से?
challenge-offline = चैलेंज के लिए कनेक्शन चाहिए।
challenge-setting = भेजने के लिए लिंक मिलेगा

spread-name = कितनी लाइनें लगीं
spread-solved = लाइन { $row }: { $count }
spread-solved-mine = लाइन { $row }: { $count }, आप समेत
spread-failed = नहीं टूटा: { $count }
spread-failed-mine = नहीं टूटा: { $count }, आप समेत

csv-rank = रैंक
csv-name = नाम
csv-points = पॉइंट
csv-round-result = राउंड { $round } नतीजा
csv-round-rows = राउंड { $round } लाइनें
csv-round-seconds = राउंड { $round } सेकंड
csv-round-slips = राउंड { $round } चूकें
csv-team = टीम
csv-nickname = निकनेम
csv-solved = तोड़ लिया
csv-unsolved = नहीं टूटा
csv-playing = खेल जारी
csv-download = नतीजे डाउनलोड करें
csv-failed = डाउनलोड नहीं हुआ। रीलोड करके फिर कोशिश करें।

## Records

records-title = रिकॉर्ड
records-against-computer = कंप्यूटर के कोड
records-against-person = दूसरों के कोड
records-row = लाइन { $row } पर तोड़ा
records-gap = खाली गैप
records-distinct = अंदाज़ों में दोहराव नहीं
records-perPeg = हर गोटी की स्कोरिंग
records-none = अभी कोई रिकॉर्ड नहीं
records-noneText = बिना मदद कोड तोड़ें, आपका बेस्ट यहाँ दर्ज होगा।
records-erase = { $game } का रिकॉर्ड मिटाएँ
records-setAside = यह वर्ज़न पुराने रिकॉर्ड नहीं पढ़ पाया, इसलिए वे अलग रख दिए गए।

## Replay

replay-unsolved =
    { $count ->
        [one] { $count } लाइन के बाद भी नहीं टूटा
       *[other] { $count } लाइनों के बाद भी नहीं टूटा
    }
replay-back = पीछे
replay-unseen = इस डिवाइस पर कोड कभी दिखा ही नहीं।
replay-showCode = कोड दिखाएँ
replay-first = शुरुआत पर
replay-previous = पिछली लाइन
replay-next = अगली लाइन
replay-last = आखिर पर
replay-row = { $row }/{ $count }
replay-flawed = यह रीप्ले नहीं दिखाया जा सकता
replay-flaw-malformed = यह रीप्ले के लिंक जैसा नहीं है: पहले 6x12 जैसा साइज़ आता है, फिर अंकों की लाइनें, बीच में हाइफ़न के साथ।
replay-flaw-no_code = लिंक कोड पूरा होने से पहले ही कट गया है। इसे फिर मँगाएँ।
replay-flaw-option = लिंक में अनजान विकल्प “{ $letter }” है। विकल्प हैं: n, g, v, d, s, p और h।
replay-flaw-size = इस साइज़ का कोई गेम नहीं होता। 3 से 6 गोटियाँ, 2 से 9 रंग और 4 से 12 लाइनें होती हैं, और बिना दोहराव के कोड में हर गोटी के लिए एक रंग चाहिए।
replay-flaw-code = यह कोड इस गेम के नियमों में नहीं चलता।
replay-flaw-cut_short = लिंक लाइन { $row } पर कट गया है। इसे फिर मँगाएँ।
replay-flaw-row = लाइन { $row } इस गेम के नियमों में नहीं चलती।
replay-flaw-distinct = लिंक में विकल्प d है, पर उसके लिए ज़रूरी n नहीं है।
replay-flaw-extra = लाइन { $row } गेम खत्म होने के बाद आती है।

trial-title = यह कोड आज़माएँ
trial-about = वही कोड जो रीप्ले में है। इससे रिकॉर्ड नहीं बनेगा, और यह हिस्ट्री में नहीं जाएगा।
trial-compare = रीप्ले में: { $outcome }
trial-replay = रीप्ले
trial-back = रीप्ले पर लौटें
trial-again = फिर शुरू करें
trial-again-text = आपकी लाइनें मिट जाएँगी। कोड वही रहेगा।

## Review

hints-left =
    { $count ->
        [one] { $count } कोड बचा
       *[other] { $count } कोड बचे
    }
hints-fill = लाइन भरें और देखें कि वह कोड हो सकती है या नहीं।
hints-fits = यह कोड हो सकता है: अब तक के हर सुराग से मेल खाता है।
hints-probe = यह कोड नहीं हो सकता, पर इसके सुरागों से काफ़ी कोड छँट जाएँगे।
hints-suggest = अंदाज़ा सुझाएँ
hints-place = लगाएँ

review-board = किसका बोर्ड
review-empty = कोई लाइन नहीं खेली गई
review-ahead = हर लाइन बोर्ड पर आते ही यहाँ परखी जाएगी।
review-accuracy = सटीकता
review-code = कोड
review-luck = किस्मत
review-percent = { $percent }%
review-caption = { $count } में से हर लाइन के बाद बचे कोड। और जानने के लिए लाइन खोलें।
review-left = { $count } बाकी
review-solved = तोड़ लिया
review-narrowed =
    { $count ->
        [1] एक ही कोड बचा था
        [one] { $count } कोड से { $remaining } पर
       *[other] { $count } कोड से { $remaining } पर
    }
review-hit =
    { $count ->
        [1] अकेला बचा कोड
        [one] { $count } में से सही कोड
       *[other] { $count } में से सही कोड
    }
review-verdict-best = बेस्ट
review-verdict-good = अच्छा
review-verdict-fair = ठीक
review-verdict-weak = कमज़ोर
review-quality = अंदाज़ा
review-played = जो खेला
review-solver = सॉल्वर
review-same = सॉल्वर का भी यही अंदाज़ा है।
review-expected = औसतन बचे कोड
review-average = { $count }
review-luck-high = अच्छी
review-luck-even = औसत
review-luck-low = खराब
review-impossible = यह कोड नहीं हो सकता था
review-probe = इससे जीत नहीं होती, पर कोड अच्छे छँटे
review-earned = लाइन { $row } को मिले
review-would = अगर यही कोड होता
review-codes =
    { $count ->
        [1] बचा हुआ एक कोड
        [one] बचा हुआ { $count } कोड
       *[other] बचे हुए { $count } कोड
    }

takeaway-missed = लाइन { $row } के बाद एक ही कोड बचा था।
takeaway-deduced = लाइन { $row } के बाद एक ही कोड बचा था, और अगली लाइन में वह मिल गया।
takeaway-ruledOut = लाइन { $row } कोड नहीं हो सकती थी: लाइन { $by } उसे खारिज कर चुकी थी।
takeaway-repeated = लाइन { $row } कोड नहीं हो सकती थी, क्योंकि कोड में रंग दोहराना मना है।
takeaway-lucky = हर लाइन सुरागों से मेल खाती थी, और लाइन { $row } ने { $count } में से सही कोड चुन लिया।
takeaway-firstRow = पहली ही लाइन में { $count } में से सही कोड लग गया।
takeaway-unfinished = हर लाइन सुरागों से मेल खाती थी, पर लाइन { $row } के बाद भी { $count } कोड बचे थे।
takeaway-puzzle = लाइन { $row } से पहेली की तरह हल करें

share-action = शेयर
share-long = नतीजा शेयर करें
share-copied = नतीजा कॉपी हो गया।
share-byHand = यह टेक्स्ट कॉपी करें
share-heading = Pegbreak · { $rules }
share-daily = Pegbreak डेली कोड · { $day }
share-numbered = Pegbreak #{ $number }
share-solved = { $rows } में से लाइन { $count } पर तोड़ा
share-peeked = झाँककर
share-hinted = हिंट के साथ

solver-working = सॉल्वर से पूछ रहे हैं…
solver-offline-review = रिव्यू के लिए कनेक्शन चाहिए। इसके ग्रेड सर्वर से आते हैं।
solver-offline-hint = सुझाव के लिए कनेक्शन चाहिए।
solver-busy = सॉल्वर अभी व्यस्त है।
solver-failed = सॉल्वर जवाब नहीं दे पाया।

## Rooms

invite-title = बुलाएँ
invite-toWatch = देखने बुलाएँ
invite-id = आईडी
invite-how = कोई पास हो, तो इसे स्कैन या टाइप कर ले।
invite-link-play = खेलने का लिंक
invite-link-watch = देखने का लिंक
invite-qr-play = लिंक का QR
invite-copy = लिंक कॉपी करें
invite-copied = लिंक कॉपी हो गया।
invite-copyByHand = लिंक चुना हुआ है। वहीं से कॉपी करें।
invite-share = लिंक भेजें
invite-message-play = मेरे साथ Pegbreak खेलें
invite-message-watch = Pegbreak का यह गेम देखें

notice-seatFree = आप दर्शक हैं, और एक सीट खाली है।
notice-takeSeat = सीट लें
notice-resumed = आप { $name } के नाम से फिर अपनी सीट पर हैं।
notice-noStorage = यह ब्राउज़र कुछ सेव नहीं कर रहा, इसलिए रीलोड करने पर आपकी सीट और सेटिंग खो जाएँगी।
notice-held = आप दर्शक हैं, पर यहाँ आपकी सीट भी है।
notice-backToSeat = अपनी सीट पर जाएँ
notice-joinAsAnother = अलग खिलाड़ी बनकर जुड़ें

claim-text = { $name } ने आपको काफ़ी इंतज़ार करा दिया है।
claim-game = जीत का दावा करें
claim-seat = उनकी सीट खाली करें
claim-gone = { $name } की वापसी नहीं हुई।
claim-idle = { $name } ने खेलना बंद कर दिया है।
claim-invite = किसी और को बुलाएँ

leave-title = यह रूम छोड़ें?
leave-text = आपकी सीट और स्कोर चले जाएँगे।
leave-text-playing = इस गेम में आपकी हार मानी जाएगी, और सीट और स्कोर चले जाएँगे।
leave-waiting = कनेक्शन लौटते ही रूम छूट जाएगा।
leave-stay = रुकें
leave-action = रूम छोड़ें
leave-text-placed = आपने कोड तोड़ लिया है, पर गेम खत्म होने से पहले जाने पर जीत नहीं मिलती। आपकी सीट और स्कोर भी चले जाएँगे।

react-open = रिएक्शन दें
react-title = रिएक्शन
react-spectator = दर्शक
react-clap = तालियाँ
react-wow = वाह
react-think = सोच में
react-laugh = हँसी
react-oops = उफ़
react-heart = दिल खुश

results-title = ताज़ा नतीजे
results-game = गेम { $game } · { $mode }
results-solved =
    { $count ->
        [one] { $name } ने { $count } लाइन में कोड तोड़ा
       *[other] { $name } ने { $count } लाइनों में कोड तोड़ा
    }
results-peeked = { $name } ने झाँका
results-out_of_rows = { $name } की लाइनें खत्म हो गईं
results-out_of_time = { $name } का समय खत्म हो गया
results-resigned = { $name } ने हार मान ली
results-left = { $name } ने गेम छोड़ दिया
results-absent = { $name } ने लौटने में बहुत देर की
results-maker_resigned = मेकर ने हार मान ली
results-maker_left = मेकर ने गेम छोड़ दिया
results-maker_absent = मेकर ने लौटने में बहुत देर की
results-fewest_rows =
    { $count ->
        [one] { $count } लाइन में { $name } की जीत
       *[other] { $count } लाइनों में { $name } की जीत
    }
results-least_time =
    { $count ->
        [one] कम समय से { $name } की जीत, { $count } लाइन में
       *[other] कम समय से { $name } की जीत, { $count } लाइनों में
    }
results-draw = ड्रॉ
results-walkover = वॉकओवर से { $name } की जीत
setup-title = नियम

## Rules

setup-level = लेवल
setup-sizes-hint = या गिनती खुद तय करें। एक रंग बढ़ाने से हर लेवल और कठिन हो जाता है।
setup-pegs = गोटियाँ
setup-pegs-digits = अंक
setup-colors = रंग
setup-rows = लाइनें
setup-repeats-allowed = चलेगा
setup-repeats-guesses = सिर्फ़ अंदाज़ों में
setup-repeats-never = कभी नहीं
setup-strict-hint = हर अंदाज़ा अब तक के सुरागों से मेल खाना चाहिए।
setup-gap-hint = कोड में खाली खाने हो सकते हैं, जो एक रंग की तरह गिने जाते हैं।
setup-scoring = स्कोरिंग
summary-theyMake = पहले आप तोड़ें
summary-listed = पब्लिक

## Any screen

# Same as English.
page-tooOld = यह ब्राउज़र Pegbreak के लिए बहुत पुराना है। Safari { $safari }, Chrome { $chrome }, Firefox { $firefox } या इनसे नया वर्ज़न चाहिए।

## Settings

settings-theme = थीम
settings-theme-system = सिस्टम
settings-theme-light = लाइट
settings-theme-dark = डार्क
settings-labels = नंबर लेबल
settings-labels-hint = हर रंग पर उसका नंबर भी दिखेगा।
settings-sortedClues = सुराग क्रम से
settings-sortedClues-hint = सबसे अच्छे सुराग पहले आएँगे।
settings-keepCodeCovered = मेरा कोड ढका रखें
settings-keepCodeCovered-hint = सुराग देते समय भी। प्रोजेक्टर के लिए बढ़िया।
settings-pegStyle = गोटियाँ
settings-pegStyle-colors = रंग
settings-pegStyle-shapes = आकार
settings-pegStyle-numbers = नंबर
settings-pegStyle-letters = अक्षर
settings-sound = आवाज़
settings-sound-hint = गोटी, सुराग और आपकी बारी पर, और हर गोटी पर हल्का वाइब्रेशन।
settings-flash = चमक
settings-flash-hint = रंग चुनने पर परदा चमकेगा।
settings-muteReactions = रिएक्शन बंद करें
settings-muteReactions-hint = रूम में न इमोजी दिखेंगे, न उनके बटन।
settings-stickyColors = रंग हाथ में रखें
settings-stickyColors-hint = रंग टैप करें, फिर हर वह खाना जहाँ उसे रखना है।
settings-leftHanded = बाएँ हाथ का बोर्ड
settings-leftHanded-hint = रंग और “चेक करें” बाईं तरफ़ आ जाएँगे।

## Alerts

alerts-news-move = आपकी चाल
alerts-news-joined = कोई जुड़ा है
alerts-news-ended = गेम खत्म हो गया
alerts-news-rematch = एक और गेम?
alerts-news-finished = किसी ने आपका चैलेंज पूरा किया

## Alerts

alerts-news-daily = नया डेली कोड तैयार है
push-game = { $names } के साथ आपका गेम
push-finished = देखें, { $names } ने कैसा खेला
push-daily = इसे तोड़कर दिखाएँ!
alerts-news-club = आपका क्लब आज का कोड खेल रहा है
push-club =
    { $count ->
        [one] { $names }: { $count } और सदस्य ने खेल लिया। अब आपकी बारी?
       *[other] { $names }: { $count } और सदस्यों ने खेल लिया। अब आपकी बारी?
    }
push-nameless = गेम खोलने के लिए टैप करें

## What a chat shows for a link

preview-home = कोड बनाएँ, कोड तोड़ें। दोस्त के साथ खेलें, बिना साइन-अप।
preview-neutral = कोड तोड़ने का बोर्ड गेम, वेब पर लाइव।
preview-daily-title = डेली कोड
preview-daily = रोज़ एक कोड, सबके लिए वही। तोड़कर दिखाएँ!
preview-puzzle-title = कोड तोड़ने की पहेली
preview-puzzle = एक ही कोड मेल खाता है। खोजकर दिखाएँ!

preview-invited =
    { $game ->
        [solo] आपको एक खिलाड़ी वाले गेम का न्योता है
        [duel] आपको टक्कर का न्योता है
        [race] आपको रेस का न्योता है
        [daily] आपको डेली कोड का न्योता है
       *[other] आपको कोड तोड़ने के गेम का न्योता है
    }
preview-invites =
    { $game ->
        [solo] { $name } ने आपको एक खिलाड़ी वाले गेम में बुलाया है
        [duel] { $name } ने आपको टक्कर के लिए बुलाया है
        [race] { $name } ने आपको रेस के लिए बुलाया है
        [daily] { $name } ने आपको डेली कोड के लिए बुलाया है
       *[other] { $name } ने आपको कोड तोड़ने के गेम में बुलाया है
    }
preview-watch =
    { $game ->
        [solo] एक खिलाड़ी वाला गेम देखें
        [duel] टक्कर देखें
        [race] रेस देखें
        [daily] डेली कोड का गेम देखें
       *[other] कोड तोड़ने का गेम देखें
    }
preview-watch-players =
    { $game ->
        [solo] { $names } को अकेले खेलते देखें
        [duel] { $names } की टक्कर देखें
        [race] { $names } की रेस देखें
        [daily] { $names } को डेली कोड खेलते देखें
       *[other] { $names } को कोड तोड़ने का गेम खेलते देखें
    }
preview-names =
    { $count ->
        [1] { $first }
        [2] { $first } और { $second }
        [3] { $first }, { $second } और { $third }
       *[other] { $first }, { $second } और { $others } अन्य
    }
preview-won =
    { $game ->
        [solo] { $name } ने एक खिलाड़ी वाला गेम जीता
        [duel] { $name } ने टक्कर जीती
        [race] { $name } ने रेस जीती
        [daily] { $name } ने डेली कोड जीता
       *[other] { $name } ने कोड तोड़ने का गेम जीता
    }
preview-solved =
    { $count ->
        [one] { $name } ने { $count } लाइन में कोड तोड़ा
       *[other] { $name } ने { $count } लाइनों में कोड तोड़ा
    }
preview-solved-daily =
    { $count ->
        [one] { $name } ने { $count } लाइन में डेली कोड तोड़ा
       *[other] { $name } ने { $count } लाइनों में डेली कोड तोड़ा
    }
preview-over = यह गेम खत्म हो चुका है
preview-player = खिलाड़ी { $number }
preview-computer = कंप्यूटर { $number }
preview-room-open = सीट लें, बिना साइन-अप।
preview-room-waiting = अभी शुरू नहीं हुआ।
preview-room-playing = गेम चल रहा है।
preview-room-full = सारी सीटें भरी हैं।
preview-room-over = देखें, नतीजा क्या रहा।

preview-party-invited = आपको कोड तोड़ने के महामुकाबले का न्योता है
preview-party-watch = महामुकाबला देखें
preview-party-over = यह महामुकाबला खत्म हो चुका है
preview-challenge-invited = किसी ने आपको कोड तोड़ने का चैलेंज दिया है
preview-challenge-watch = यह चैलेंज देखें
preview-challenge-over = यह चैलेंज खत्म हो चुका है
preview-challenge-named-invited = { $name } ने आपको कोड तोड़ने का चैलेंज दिया है
preview-challenge-named-watch = { $name } का चैलेंज देखें
preview-challenge-named-over = { $name } का चैलेंज खत्म हो चुका है
preview-titled = { $title } · { $offer }
preview-open-until = { $day } तक खुला है।
preview-crowd-open = सबको एक ही कोड तोड़ना है।
preview-crowd-live = रैंकिंग लाइव देखें।
preview-crowd-locked = होस्ट ने इसे लॉक कर दिया है।
preview-crowd-full = जगह भर गई है।
preview-crowd-over = नतीजे देखें।

preview-club-invited = आपको कोड तोड़ने वाले क्लब का न्योता है
preview-club = डेली कोड खेलें, और दूसरों से नतीजे मिलाएँ।
preview-try = यह कोड तोड़कर दिखाएँ!
preview-replay = गेम को लाइन-दर-लाइन देखें, या कोड खुद आज़माएँ।
preview-replay-solved =
    { $aids ->
        [peek]
            { $count ->
                [one] { $count } लाइन में तोड़ा, झाँककर
               *[other] { $count } लाइनों में तोड़ा, झाँककर
            }
        [hints]
            { $count ->
                [one] { $count } लाइन में तोड़ा, हिंट लेकर
               *[other] { $count } लाइनों में तोड़ा, हिंट लेकर
            }
        [both]
            { $count ->
                [one] { $count } लाइन में तोड़ा, झाँककर और हिंट लेकर
               *[other] { $count } लाइनों में तोड़ा, झाँककर और हिंट लेकर
            }
       *[none]
            { $count ->
                [one] { $count } लाइन में तोड़ा
               *[other] { $count } लाइनों में तोड़ा
            }
    }
preview-replay-out_of_rows =
    { $aids ->
        [peek]
            { $count ->
                [one] { $count } लाइन में नहीं टूटा, झाँककर भी
               *[other] { $count } लाइनों में नहीं टूटा, झाँककर भी
            }
        [hints]
            { $count ->
                [one] { $count } लाइन में नहीं टूटा, हिंट लेकर भी
               *[other] { $count } लाइनों में नहीं टूटा, हिंट लेकर भी
            }
        [both]
            { $count ->
                [one] { $count } लाइन में नहीं टूटा, झाँककर और हिंट लेकर भी
               *[other] { $count } लाइनों में नहीं टूटा, झाँककर और हिंट लेकर भी
            }
       *[none]
            { $count ->
                [one] { $count } लाइन में नहीं टूटा
               *[other] { $count } लाइनों में नहीं टूटा
            }
    }
preview-replay-resigned =
    { $aids ->
        [peek]
            { $count ->
                [one] { $count } लाइन के बाद नहीं टूटा, झाँककर भी
               *[other] { $count } लाइनों के बाद नहीं टूटा, झाँककर भी
            }
        [hints]
            { $count ->
                [one] { $count } लाइन के बाद नहीं टूटा, हिंट लेकर भी
               *[other] { $count } लाइनों के बाद नहीं टूटा, हिंट लेकर भी
            }
        [both]
            { $count ->
                [one] { $count } लाइन के बाद नहीं टूटा, झाँककर और हिंट लेकर भी
               *[other] { $count } लाइनों के बाद नहीं टूटा, झाँककर और हिंट लेकर भी
            }
       *[none]
            { $count ->
                [one] { $count } लाइन के बाद भी नहीं टूटा
               *[other] { $count } लाइनों के बाद भी नहीं टूटा
            }
    }
preview-replay-untried =
    { $aids ->
        [peek] कोड जो झाँककर भी नहीं टूटा
        [hints] कोड जो हिंट लेकर भी नहीं टूटा
        [both] कोड जो झाँककर और हिंट लेकर भी नहीं टूटा
       *[none] कोड जो टूटा नहीं
    }

preview-rounds =
    { $count ->
        [one] { $count } राउंड।
       *[other] { $count } राउंड।
    }
preview-clock =
    { $count ->
        [one] { $count } मिनट का टाइमर।
       *[other] { $count } मिनट का टाइमर।
    }
preview-rules = { $list }।
preview-rule-size = { $pegs } गोटियाँ, { $colors } रंग, { $rows } लाइनें
preview-rule-noRepeats = दोहराव नहीं
preview-rule-digits = { $pegs } अंकों का बुल्स एंड काउज़, { $rows } लाइनें
preview-rule-distinct = कोड या अंदाज़े में दोहराव नहीं
preview-rule-strict = हर अंदाज़ा सुरागों से मेल खाए
preview-rule-gap = गैप चलेंगे
preview-rule-perPeg = हर गोटी का सुराग

preview-picture-home = गोटियों का एक बोर्ड
preview-picture-room = गोटियों के दो बोर्ड, अगल-बगल
preview-picture-party = एक ढके कोड के चारों ओर कई छोटे बोर्ड
preview-picture-challenge = खाली लाइन के ऊपर ढका हुआ कोड
preview-picture-replay = ढका हुआ कोड और प्ले बटन
preview-picture-daily = कैलेंडर का पन्ना, जिस पर ढका हुआ कोड है
