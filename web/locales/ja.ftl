### Japanese, machine-translated. Sentences are friendly です・ます, and labels and prompts are short and
### plain. Names take no honorific, since one may be the computer's, and no player has a gender.
### The same thing always has the same word:
###
###   code: 暗号    ID: ID    key: キー    clue: 判定    hint: ヒント    peg: ピン    hole: 穴
###   gap: 空白    row: 行    guess: 予想    shield: カバー    peek: のぞき見    crack: 解読
###   maker: 出題者    breaker: 解読者    seat: 席    room: ルーム    host: ホスト
###   leader: リーダー    duel: 対決    race: レース    party: 大会    challenge: チャレンジ
###   club: クラブ    round: ラウンド    stage: ステージ    ladder: タワー    puzzle: パズル
###   streak: 連続日数    record: ベスト記録    slip: うっかり    notes: メモ    pin: 固定
###   solver: 解析AI    computer: CPU    review: ふり返り    replay: リプレイ    board: ボード
###   daily code: デイリー暗号    strict rule: 厳密ルール    alert: 通知    device: 端末
###   Bulls and Cows: ヒット＆ブロー    bull: ヒット    cow: ブロー    resign: 降参

language-name = 日本語
language-translator = machine

## The board

peg-0 = 空白
peg-1 = 赤
peg-2 = 青
peg-3 = 緑
peg-4 = 黄色
peg-5 = 水色
peg-6 = ピンク
peg-7 = オレンジ
peg-8 = 茶色
peg-9 = アイボリー

shape-1 = ハート
shape-2 = 四角
shape-3 = 三角
shape-4 = 星
shape-5 = しずく
shape-6 = 丸
shape-7 = ひし形
shape-8 = 十字
shape-9 = 月

peg-none = ピンなし
peg-hidden = 隠されたピン

legend-name = 判定の見方
legend-clue =
    { $kind ->
        [exact] 丸：
        [misplaced] ひし形：
       *[neither] 横線：
    }
legend-exact = 位置正解1個
legend-exact-digits = ヒット：位置正解
legend-misplaced = 位置違い1個
legend-misplaced-digits = ブロー：位置違い
legend-neither = はずれ1個
legend-repeats = 重複あり
legend-noRepeats = 重複なし
legend-strict = 厳密

board-name = ボード
board-menu = メニューと設定
board-colors = 色
board-colors-digits = 数字
board-color = { $color }（{ $key }）
board-rows = 確定した行
board-rowInPlay = { $row }行目、プレイ中
board-rowWaiting = { $row }行目、判定待ち
board-rowLocked = { $row }行目：{ $pegs }。判定待ちです。
board-rowScored = { $row }行目：{ $pegs }。位置も正解が{ $exact }個、位置違いが{ $misplaced }個。
board-rowScored-digits = { $row }行目：{ $pegs }。{ $exact }ヒット、{ $misplaced }ブロー。
board-hole = { $hole }番の穴：{ $peg }
board-holePinned = { $hole }番の穴：{ $peg }、固定中
board-check = 判定
board-solved = 正解！
board-pegMenu = { $hole }番の穴のピン
board-remove = 外す
board-move = 移動
board-pin = 固定
mark-name = ベスト記録：{ $count }行
mark-erase = 消す

board-newCode = 新しく作る暗号
board-setCode = セット
board-code = 暗号：{ $pegs }。
board-codeHidden = 暗号はカバーの下にあります。
board-codeUnset = 暗号はまだセットされていません。
board-openShield = カバーを開ける
board-closeShield = カバーを閉じる
board-uncover = 自分の暗号を見る
board-cover = 自分の暗号を隠す
board-peeked = のぞき見

tip-pickColor = 色、穴の順にタップ
tip-pickColor-digits = 数字、穴の順にタップ
tip-pickHole = 入れる穴をタップ
tip-fillHoles = この穴に入れる色をタップ
tip-fillHoles-digits = この穴に入れる数字をタップ
tip-change = 色をタップして変更
tip-change-digits = 数字をタップして変更
tip-moveTo = 移動先の穴をタップ
tip-check = 「判定」を押してみよう
tip-setCode = 「セット」で暗号を隠そう
tip-incomplete = まず穴を全部埋めよう
tip-repeated = 同じ色は1回だけ使えます
tip-repeated-digits = 同じ数字は1回だけ使えます
tip-ruledOut = これは正解になりません。{ $why }
tip-tapColors = 色をタップして行を埋めよう
tip-tapColors-digits = 数字をタップして行を埋めよう
tip-pinned = 全行に固定中。タップで解除。
tip-noteCode = 色をタップで除外、もう一度で確実の印。先に穴を選んでもOK。
tip-noteCode-digits = 数字をタップで除外、もう一度で確実の印。先に穴を選んでもOK。
tip-noteHole = { $hole }番の穴：色をタップで除外、もう一度で確実の印。
tip-noteHole-digits = { $hole }番の穴：数字をタップで除外、もう一度で確実の印。

clash-places = { $row }行目は位置も正解が{ $count }個。これが暗号なら{ $would }個のはずです。
clash-places-digits = { $row }行目は{ $count }ヒット。これが暗号なら{ $would }ヒットのはずです。
clash-repeats = 同じ色を使っていますが、暗号に色の重複はありません。
clash-colors = { $row }行目は色の当たりが{ $count }個。これが暗号なら{ $would }個のはずです。
clash-colors-digits = { $row }行目は数字の当たりが{ $count }個。これが暗号なら{ $would }個のはずです。

panel-title = { $row }行目の判定
panel-code = 自分の暗号
panel-codeCovered = 暗号は隠してあります。
panel-row = 相手の行
panel-exact = 位置も正解
panel-exact-digits = ヒット：位置も正解
panel-misplaced = 位置違い
panel-misplaced-digits = ブロー：位置違い
panel-neither = 暗号にない
panel-help = それぞれ数えてください。全部0のままなら自動で数えます。
panel-confirm = 判定を確定

tool-notes = メモ
tool-unpin = 解除
tool-unpin-name = すべての固定を解除
tool-copy = コピー
tool-copy-name = 前の行をコピー
tool-undo = 戻す
tool-undo-name = 最後のピンを元に戻す
tool-random = ランダム
tool-random-name = ランダムな暗号

note-out = { $name }、除外
note-sure = { $name }、確実
note-none = { $name }、メモなし

## The daily code

daily-number = #{ $number }
daily-title = デイリー暗号
daily-yesterday = 昨日の暗号
daily-dated = { $day }の暗号
daily-streak = { $count }日連続

## Refusals

error-no_answer = サーバーから応答がありません。接続を確認して、もう一度お試しください。
error-malformed = サーバーが内容を読み取れませんでした。ページを再読み込みして、もう一度お試しください。
error-unknown_command = このサーバーではできない操作です。ページを再読み込みしてください。
error-no_possible_code = 重複なしの場合、色の数はピンの数以上にしてください。
error-distinct_with_repeats = 予想を重複なしにする場合は、暗号も重複なしにしてください。
error-wrong_length = その行はピンの数が合いません。
error-unknown_color = このゲームでは使わない色が入っています。
error-repeated_color = このゲームでは、暗号の色を重複させられません。
error-repeated_in_guess = このゲームでは、予想の色を重複させられません。
error-ruled_out = その予想は、これまでの判定と合いません。
error-too_many_clues = 判定の数は、ピンの数より多くできません。
error-not_a_player = このゲームのプレイヤーだけができる操作です。
error-not_the_maker = 出題者だけができる操作です。
error-not_the_breaker = 解読者だけができる操作です。
error-other_game = そのゲームは終わり、次のゲームが始まっています。
error-other_row = その行はもう終わっています。
error-code_not_set = 暗号はまだセットされていません。
error-code_already_set = 暗号はもうセットされています。
error-awaiting_clues = 前の行がまだ判定待ちです。
error-no_clues_due = その行は判定済みです。
error-game_finished = このゲームは終了しました。
error-game_not_over = このゲームはまだ終わっていません。
error-wrong_clues = 判定が暗号と合いません。もう一度数えてください。

## Games that last, and finding a stranger

games-title = あなたのゲーム
games-all = { $count }件すべて表示
games-cut = 進行中のゲームが多く、表示しきれません。いくつか終えるか退出すると、残りが表示されます。
games-fewer = 折りたたむ
games-party = 大会
games-challenge = チャレンジ
games-host = あなたがホスト
games-players = { $count }人
games-state-yours = あなたの番
games-state-theirs = 相手の番
games-state-waiting = 開始前
games-state-open = 開催中
games-state-unseen = 結果を見る
games-state-rematch = もう1回？
games-state-over = 終了

## Help

help-title = 遊び方
help-learn = 2分でわかる遊び方

## Home

home-tagline = 判定をもとに、隠された色の暗号を解こう。
home-stage = タワーのステージ{ $number }
door-alone = ひとりで
door-alone-text = 60ステージ、パズル、CPU対戦
door-friend = 友だちと
door-friend-text = ふたりで、今すぐでもいつでも
door-group = みんなで
door-group-text = 家族と毎日、大会、授業にも
friend-here = この端末で
friend-here-text = 1台を交代で使う
friend-here-score = { $score }から再開
home-ladder = タワー
home-play = すぐ遊ぶ
home-playText = ひとりで気軽に1ゲーム
home-continue = つづきから
home-continueText = { $size } · { $row }行目
home-daily-open = 毎日新しい暗号
home-daily-solved = 今日は解読済み
home-daily-missed = 今日はおしまい
home-daily-unfinished = プレイ途中
home-daily-stillCounts = まだ連続日数に入ります
home-offline = 接続が必要です
home-club = クラブを作る
home-history = 履歴

join-label = ゲームに参加
join-offline = 参加には接続が必要です
join-placeholder = IDかリンク
join-action = 参加
join-invalid = IDは英数字6文字（クラブは8文字）です。0、O、1、I、Lは使われません。

## Setting a room up, finding one and waiting in it

create-pace-live = 今すぐ
create-pace-relaxed = いつでも

computer-name = CPU
computer-numbered = CPU { $number }
computer-free-text = CPUは得点ごと退出し、リンクを知っている人ならだれでも席に着けるようになります。

strength-easy = よわい
strength-medium = ふつう
strength-expert = つよい

waiting-status = プレイヤーを待っています
waiting-codeSet = 暗号セット完了。相手待ちです
waiting-race-host = ただいま{ $count }人
waiting-race-guest = { $name }がレースを始めるのを待っています

## Games on this device

cover-title = { $name }に端末を渡そう
cover-setting = 暗号をセットします。{ $other }は見ないでね。
cover-guessing = 暗号はカバーの下にセットされました。
cover-clues = { $row }行目を判定するため、暗号が表示されます。{ $other }は見ないでね。
cover-take = { $name }です
cover-auto = 自動判定にする
local-title-shared = ふたりプレイ

local-rules = ルールを変更
local-players = 名前と判定
local-restart-solo = 新しいゲーム
local-restart-solo-title = このゲームをやめますか？
local-restart-solo-text = 行はすべて消え、CPUが新しい暗号を作ります。
local-online-title = オンラインで新しく始めますか？
local-online-text = 今のゲームは端末に残り、あとで続けられます。
local-restart-classic = 新しい試合
local-restart-classic-title = この試合を終えますか？
local-restart-classic-text = ボードがリセットされ、得点は0 : 0に戻ります。
local-noStorage = このブラウザでは保存ができないため、再読み込みするとゲームが消えます。
local-setAside-damaged = 保存したゲームが壊れていたため、別の場所に移しました。ベスト記録は無事です。
local-setAside-newer = 新しい版のPegbreakで保存されたゲームを、別の場所に移しました。ベスト記録は無事です。

## Records

records-beaten = ベスト記録更新：{ $row }行！
records-erased = ベスト記録を{ $count }件消しました。

## Review

hints-title = ヒント
hints-ask = ヒントを使いますか？
hints-askText = 暗号の候補の数や、今の行が判定と合うかがわかり、おすすめの予想も聞けます。このゲームはベスト記録の対象外になります。
hints-accept = ヒントを見る
hints-used = ヒントあり：ベスト記録の対象外です。
review-title = ふり返り

## Rooms

room-name = ルーム { $id }
notice-help = はじめてですか？
invite-watchers = 観戦に招待

free-label = { $name }の席を空ける
free-title = { $name }の席を空けますか？
free-text = その人は観戦を続けられます。席には、リンクを知っている人ならだれでも着けます。
free-action = 席を空ける
preset-violet = バイオレット
preset-bulls = ヒット＆ブロー
preset-nano3 = Nano3
preset-mini4 = Mini4
preset-super5 = Super5
preset-mega6 = Mega6
setup-custom = カスタム

## Rules

setup-level-easy = 初級
setup-level-normal = 中級
setup-level-hard = 上級
setup-size = ピン{ $pegs }個・{ $colors }色・{ $rows }行
setup-size-digits = 重複なし{ $pegs }けた・{ $rows }行
setup-numbers = ピン{ $pegs }個・{ $colors }色
setup-numbers-digits = 重複なし{ $pegs }けた
setup-repeats = 色の重複
setup-gap = 空白あり
setup-strict = 厳密ルール

mode-classic = 交代で出題
mode-solo = ひとり用
mode-duel = 対決
mode-race = レース

summary-noRepeats = 暗号は重複なし
summary-distinct = 重複なし
summary-clock = { $count }分
summary-autoClues = 自動判定
summary-manualClues = 手動判定
summary-noGap = 空白なし
summary-notStrict = 厳密ルールなし
summary-noClock = 時間制限なし
summary-classicScoring = クラシック判定

## Any screen

notFound-title = このカバーの下は空っぽです
notFound-text = このアドレスにページはありません。

page-loading = 読み込み中…
about-title = 概要とプライバシー
page-failed = ページを読み込めませんでした
page-failedText = 接続を確認して、もう一度お試しください。
page-offlineText = 接続が必要です。この端末のゲームは、接続なしでも遊べます。
page-retry = 再試行

ui-close = 閉じる
ui-dismiss = 表示を消す
ui-cancel = キャンセル
ui-sentences = { $first }。{ $second }
ui-fewer = { $label }：減らす
ui-more = { $label }：増やす

## Settings

settings-title = 設定
settings-language-failed = その言語を読み込めませんでした。接続が戻ったら読み込みます。

## How a game stands

match-title = プレイヤーと得点
menu-home = ホーム

seat-the-maker = 出題者
seat-the-breaker = 解読者
contest-gone = 元プレイヤー
seat-default = プレイヤー{ $number }
seat-bot = { $name }（ボット）
seat-free = 空席{ $count }
seat-you = あなた
seat-away = 離席中
seat-ready = 準備OK
seat-points = { $count }点
seat-spectators = { $count }人が観戦中
role-maker = 出題者
role-breaker = 解読者

status-setting-mine = 暗号を作ろう
status-setting-theirs = { $name }が暗号を作成中
status-guessing-mine = あなたの番
status-guessing-theirs = { $name }が予想中
status-clues-mine = { $row }行目を判定しよう
status-clues-theirs = { $name }が判定中
status-tip-setting = 上の穴を埋めよう
status-tip-clues = 自分の暗号と比べよう
status-tip-next = { $row }/{ $rows }行目を埋めよう
status-tip-last = 最後の行。よく考えて！
status-row = { $row }/{ $rows }行目
status-game = 第{ $game }ゲーム
status-away = { $name }は離席中
status-setting-shared = { $name }が出題する番
status-guessing-shared = { $name }の番
status-clues-shared = { $name }が判定する番
status-tip-lookAway = { $name }は見ないでね

ending-solved-mine = { $count }行で解読しました
ending-solved-theirs = { $name }が{ $count }行で解読しました
ending-out_of_rows-mine = 行を使い切りました
ending-out_of_rows-theirs = { $name }は行を使い切りました
ending-out_of_time-mine = 時間切れです
ending-out_of_time-theirs = { $name }は時間切れです
ending-resigned-mine = 降参しました
ending-resigned-theirs = { $name }が降参しました
ending-left-mine = ゲームから退出しました
ending-left-theirs = { $name }が退出しました
ending-absent-mine = 離席が長すぎました
ending-absent-theirs = { $name }の離席が長すぎました

points-mine = あなたに{ $count }点入ります。
points-theirs = { $name }に{ $count }点入ります。
points-peeked = のぞき見をしたので、未解読の扱いです。{ $points }

next-action = 次のゲーム
next-waiting = { $name }を待っています
next-ready = { $name }は次のゲームの準備OK
next-invite = 次のゲームにだれかを招待しよう
next-swap = 次のゲームは役を交代します
next-changed = ホストが次のゲームを変更しました

peek-title = 暗号をのぞき見しますか？
peek-text = ゲームは続きますが、のぞき見の印が付き、ベスト記録の対象外になります。観戦中の人にも暗号が見えます。
peek-text-match = 見たことは全員に伝わります。ゲームは続きますが未解読の扱いになり、出題者に満点が入ります。
peek-action = のぞき見する
peek-noRecord = のぞき見をしたので、ベスト記録の対象外です。
peek-text-alone = ゲームは続きますが、のぞき見の印が付き、ベスト記録の対象外になります。

resign-title = 降参しますか？
resign-text-solo = ゲームを終了して、暗号を表示します。
resign-text-daily = 暗号が表示され、やり直しはできません。
resign-text-duel = あなたはここで終了です。相手があなたの暗号を解読すれば、相手の勝ちです。
resign-text-unset = まだ暗号をセットしていないので、対決は相手の勝ちになります。
resign-text-draw = もうだれも勝てないため、引き分けで終わります。
resign-text-last = ほかの人は終わっているので、ゲームは終了します。
resign-text-race = ほかの人のレースは続き、あなたは観戦できます。
resign-text-breaker = ゲームは終了し、出題者に満点が入ります。
resign-text-maker = ゲームは終了し、あなたに点は入りません。
resign-action = 降参する
resign-text-party = このラウンドは0点になりますが、大会には残れます。

nickname =
    { $color ->
        [Amber] こはく
        [Azure] 空
        [Bronze] ブロンズ
        [Cherry] さくら
        [Cinnamon] シナモン
        [Cobalt] コバルト
        [Copper] あかがね
        [Coral] さんご
        [Crimson] 紅
        [Emerald] エメラルド
        [Garnet] ざくろ
        [Indigo] あい
        [Jade] ひすい
        [Lavender] ふじ
        [Lemon] レモン
        [Lilac] すみれ
        [Lime] ライム
        [Magenta] マゼンタ
        [Mango] マンゴー
        [Mint] ミント
        [Ochre] 小麦
        [Opal] オパール
        [Pearl] パール
        [Plum] すもも
        [Ruby] ルビー
        [Saffron] 山吹
        [Sapphire] るり
        [Scarlet] あかね
        [Silver] 銀
        [Topaz] トパーズ
        [Turquoise] あさぎ
        [Vanilla] バニラ
       *[other] { $color }
    }色の{ $animal ->
        [Alpaca] アルパカ
        [Badger] アナグマ
        [Bison] バイソン
        [Cheetah] チーター
        [Condor] コンドル
        [Dolphin] イルカ
        [Eagle] ワシ
        [Falcon] ハヤブサ
        [Flamingo] フラミンゴ
        [Gazelle] ガゼル
        [Gecko] ヤモリ
        [Giraffe] キリン
        [Hedgehog] ハリネズミ
        [Heron] ツル
        [Iguana] イグアナ
        [Jaguar] ジャガー
        [Kangaroo] カンガルー
        [Koala] コアラ
        [Leopard] ヒョウ
        [Lion] ライオン
        [Lynx] ヤマネコ
        [Octopus] ラッコ
        [Otter] カワウソ
        [Owl] フクロウ
        [Panda] パンダ
        [Pelican] ペリカン
        [Penguin] ペンギン
        [Puffin] パフィン
        [Squirrel] リス
        [Tiger] トラ
        [Toucan] オオハシ
        [Zebra] シマウマ
       *[other] { $animal }
    }

## Refusals

error-proxy_in_the_way = プロキシがゲームの接続を妨げています。/socket.io/ をヘッダーごとサーバーへ転送する必要があります。
error-bad_token = サーバーがこのブラウザを受け付けませんでした。このサイトのデータを消去して、もう一度お試しください。
error-bad_room_id = ルームのIDは英数字6文字です。
error-name_too_long = 名前が長すぎます。
error-no_such_seat = このルームにその席はありません。
error-relaxed_with_clock = 「いつでも」のゲームには時間制限を付けられません。
error-not_a_whole_game = その行の並びでは、その暗号のゲームが終わったことになりません。
error-bad_link_code = 連携キーは英数字10文字です。
error-push_service_unknown = このサーバーからは、このブラウザに通知を送れません。
error-day_not_begun = その日は、まだ世界のどこでも始まっていません。
error-daily_played = その日の暗号はプレイ済みです。
error-bad_club_id = クラブのIDは英数字8文字です。
error-no_such_club = クラブが見つかりません。期限切れかもしれません。
error-no_such_member = このクラブにそのメンバーはいません。
error-no_such_result = このクラブにその結果はありません。
error-club_full = このクラブは満員です。
error-club_locked = リーダーがこのクラブをロックしています。
error-too_many_clubs = 入れるクラブは20個までです。先にどれかを退会してください。
error-not_a_member = このクラブのメンバーだけができる操作です。
error-not_a_leader = このクラブのリーダーだけができる操作です。
error-removed_from_club = リーダーがあなたをこのクラブから外しました。
error-removes_oneself = 自分を外すことはできません。クラブを退会してください。
error-leads_already = あなたはこのクラブのリーダーです。そのリンクは、メンバーの新しい端末で開いてください。
error-no_such_device = それはあなたの端末ではありません。
error-wrong_recovery_code = 復元キーが違うか、新しいキーに置き換えられています。
error-too_many_devices = 端末が多すぎます。先に1台削除してください。
error-device_removed = この端末は「あなたの端末」から削除されました。
error-too_many_uploads = お使いのネットワークから多くのゲームが送られました。残りはしばらくお待ちください。
error-history_full = 今はサーバーにゲームを保存する空きがありません。
error-no_such_room = ルームが見つかりません。期限切れかもしれません。
error-place_removed = サーバーの運営者が削除しました。
removed-title = このゲームは削除されました
error-no_such_route = このアドレスには何もありません。
error-is_party = それはルームではなく、大会かチャレンジのIDです。
error-code_for_each_round = ラウンドごとに暗号を1つ指定してください。
error-host_knows_code = ホストもプレイする場合、暗号は選べません。
error-no_such_board = そのラウンドに、そのプレイヤーのボードはありません。
error-code_hidden = 暗号が隠されている間は、そのラウンドのボードも見られません。
error-host_stays = ホストは外せません。
error-no_such_player = この大会にそのプレイヤーはいません。
error-link_gone = キーが違うか、使用済みか、期限切れです。
error-seats_taken = 満席です。観戦はできます。
error-game_in_progress = ゲームの途中です。終わったら席に着けます。
error-too_many_players = そのモードでは全員分の席がありません。先に席を空けてください。
error-too_many_spectators = このルームの観戦は満員です。あとでお試しください。
error-party_full = この大会は満員です。観戦はできます。
error-party_locked = ホストがこの大会をロックしています。観戦はできます。
error-party_over = この大会は終了しました。結果は見られます。
error-link_busy = そのキーは別の端末で使用済みです。新しく作ってください。
error-not_in_room = もうこのルームにはいません。ページを再読み込みしてください。
error-not_the_host = ホストだけができる操作です。
error-no_peeking = 対決とレースでは、のぞき見はできません。
error-not_in_daily = デイリー暗号は、変更もやり直しもできません。
error-own_claim = 自分に対しては申し立てできません。
error-offer_gone = リンクが無効か、新しいリンクに置き換えられています。
error-offer_used = そのリンクは使用済みです。使えるのは1回だけです。
error-offer_expired = そのリンクは期限切れです。遊んでいた端末で作り直してください。
error-already_seated = このブラウザは、すでにこのルームの別の席に着いています。
error-removed_from_party = ホストがあなたを参加者から外しました。観戦はできます。
error-not_in_challenge = チャレンジは1回限りです。新しく作ってください。
error-other_origin = このサーバーのページからしかできない操作です。
error-claim_too_early = 相手が戻ったので、申し立てはできません。
error-link_alone = もう一方の端末が接続されていません。
error-not_started = ゲームはまだ始まっていません。
error-already_started = ゲームはもう始まっています。
error-settings_locked = みんなが待っています。まずはこの設定で遊びましょう。
error-settings_changed = ホストがたった今ゲームを変更しました。もう一度確認してください。
error-starts_by_itself = このゲームは、席が埋まると自動で始まります。
error-too_few_players = レースには2人以上必要です。
error-contradiction = すべての判定に合う暗号はありません。
error-too_many_commands = 操作が速すぎます。少し待ってからお試しください。
error-too_many_reactions = リアクションが多すぎます。少しお待ちください。
error-too_many_connections = お使いのネットワークからの接続が多すぎます。タブをいくつか閉じてください。
error-too_many_new_rooms = お使いのネットワークで多くのルームが作られました。1分後にお試しください。
error-too_many_links = お使いのネットワークからの端末の連携が多すぎます。1分後にお試しください。
error-too_many_failed_joins = IDの間違いが続きました。少しお待ちください。
error-solver_busy = 解析AIが混み合っています。少し待ってからお試しください。
error-server_full = サーバーが満員です。あとでお試しください。
error-store_unavailable = サーバーがルームのデータにアクセスできません。少し待ってからお試しください。
error-room_damaged = このルームの保存データが壊れています。新しいルームを作ってください。
error-room_too_new = このルームは新しい版のPegbreakで保存されました。サーバーの更新が必要です。
error-server_error = サーバーで問題が起きました。もう一度お試しください。

## Setting a room up, finding one and waiting in it

create-mode-classic-hint = ひとりが出題、ひとりが解読。終わったら交代。
create-mode-solo-hint = CPUの暗号をひとりで解読。
create-mode-duel-hint = お互いに出題して、同時に解読。行が少ないほうの勝ち。
create-mode-race-hint = 最大8人で同じ暗号を解読。行がいちばん少ない人の勝ち。

configure-changed = ホストがゲームを変更しました：{ $settings }
configure-codeCleared = 設定が変わったため、暗号が消えました。もう一度セットしてください。
configure-askAgain = ホストが次のゲームを変更しました。よければもう一度「次のゲーム」を押してください。
listing-watch = 観戦

## Parties and challenges

crowd-party-welcome = 大会に参加しよう
crowd-party-about = みんなで同じ暗号を{ $count }問解読します。行が少ないほど高得点。

party-locked = ロック中：新しく参加できません
party-full = 満員ですが、観戦はできます。
party-over = このゲームは終了しました。

party-removed-title = このゲームから外れました
party-removed = ホストがあなたを参加者から外しました。

crowd-challenge-welcome =
    { $count ->
        [1] この暗号、解けるかな？
       *[other] この{ $count }問の暗号、解けるかな？
    }
challenge-by = { $name }からのチャレンジ

crowd-challenge-about = 挑戦は1回、自分のペースで。行が少ないほど高得点。
homework-closes = { $date }まで参加できます。
party-hiddenNames = 名前が見えるのはホストだけ。ほかの人にはニックネームが表示されます。

## Rooms

room-refused = このルームは開けません

noRoom-title = ルームが見つかりません
noRoom-text = IDが間違っているか、ルームが期限切れかもしれません。
noRoom-create = 新しいルームを作る

welcome-title = ゲームに招待されました
welcome-named = { $name }からの招待です
welcome-moving = { $name }としてここで続ける
terms-youMake = あなたが出題
terms-makes = { $name }が出題

welcome-example = 予想するたびに判定が出ます。位置まで合うピン1個につき丸が1つ、位置だけ違うならひし形が1つ。どのピンのことかは秘密です。
welcome-play = 遊ぶ
welcome-full = 満席ですが、観戦はできます。
welcome-underWay = ゲームの途中です。観戦して、次のゲームから参加できます。

link-connecting = ルームに入っています…
link-unreachable = サーバーにつながりません。再試行中…
link-lost = 再接続中…
transfer-arrived = 席をこの端末に移しました。

event-joined = { $name }が参加しました。
event-left = { $name }が退出しました。
event-freed = { $name }の席が空きました。
event-claimed = { $name }の離席が長かったため、席が空きました。

lost-freed = ホストがあなたの席を空けました。
lost-claimed = 離席が長かったため、あなたの席は空席になりました。
lost-moved = 席は別の端末に移りました。

## Settings

settings-language = 言語
settings-language-machine = 機械翻訳
settings-name = あなたの名前
settings-name-placeholder = 省略できます
name-refused-offensive = その名前は使えないため、ほかの人には初期設定の名前が表示されます。
name-refused-offensive_title = そのタイトルは使えないため、省きました。
welcome-nickname = ここでは全員にニックネームが付くので、名前はいりません。
name-refused-reserved = ほかの人とまぎらわしい名前のため、初期設定の名前で表示されます。

## About. Each line of a text is a paragraph.

about-tracking = アカウントも追跡もなし
about-tracking-text =
    広告もアクセス解析もなく、ほかのサイトからは何も読み込みません。メールアドレスは不要で、名前も省略できます。
    ブラウザには、設定、ゲーム、あなたを表すランダムなキーが保存されます。キーの控えを1つのCookieに400日間保存します。
    ネットワークのアドレスは不正利用を抑えるために使い、保存しません。
about-seen = だれに何が見えるか
about-seen-text =
    ルームや大会のリンクかIDを知っている人には、その中の名前とゲームが見えます。検索エンジンには巡回しないよう伝えています。リプレイのリンクに名前は含まれません。
    公開ルームやマッチングで出会う知らない人には、ニックネームだけが見えます。
    クラブのメンバーには、あなたの名前、デイリー暗号のボード、大会の得点が見え、リーダーには「うっかり」も見えます。クラブ外の人に見えるのは、クラブ名と人数です。
    履歴はほかのプレイヤーには見えません。サーバーの運営者は、サーバーに保存されたものをすべて見られます。
about-kept = サーバーに保存されるもの
about-kept-text =
    ルームの参加者名とプレイ内容：最後の変更から7日間。何日もかけて遊ぶゲームは30日間。「今すぐ」のルームでゲームが始まらなかった場合は1日。
    大会の参加者名とプレイ内容：最後の変更から7日間。チャレンジは開催中の最長30日間と、終了後7日間以上。最終結果は、名前とともにホストの履歴に残ります。
    クラブ：名前、リアクション、デイリー暗号のボードは400日間、得点と「うっかり」は3年間。退会すると、戻るまで非表示になります。クラブは最後の結果から400日で終了します。
    最新10,000件のゲーム（相手の名前と、各デイリー暗号のタイムゾーンを含む）と、あなたの名前、設定、進み具合：最後のアクセスから400日間。名前を含まない日ごとの集計：30日間。
    端末を連携するか復元キーを作った場合：各ブラウザの種類と最終アクセスを460日間。キーはハッシュ値だけを保存します。
    通知をオンにした場合：ブラウザの通知先アドレス、言語、タイムゾーンを、最後のアクセスから60日間。通知は暗号化され、ブラウザ提供元のサービスを通して届きます。
about-forget = データの削除
about-forget-text =
    「自分のデータを全削除」は、履歴、通知、クラブの結果を削除し、ルームと大会からあなたの名前を消します。「あなたの端末」では、端末内のゲームをサーバーに送らない設定もできます。
    対戦相手やホストのゲームは、そのとき表示された名前とともに残ります。
about-contact = お問い合わせ先
about-contact-text = ルームや大会を通報するには、そのリンクをサーバーの運営者に送ってください。
about-contact-none = 連絡先は登録されていません。このサイトを教えてくれた人にお尋ねください。

## Alerts

alerts-offer-move = 自分の番になったら通知しますか？
alerts-offer-waiting = だれかが参加したら通知しますか？
alerts-offer-challenge = だれかが終えたら通知しますか？
alerts-offer-daily = 新しい暗号が出るたびに通知しますか？
alerts-offer-clubs = ほかの人が遊んで自分がまだの日は、夕方に通知しますか？
alerts-accept = 通知する
alerts-accepted = 通知をオンにしました。「設定」でオフにできます。
alerts-failed = 通知を設定できませんでした。もう一度お試しください。
alerts-cannot-insecure = 通知はhttpsのサイトでのみ使えます。
alerts-cannot-install = 通知を使うには、「共有」から「ホーム画面に追加」をタップし、そこから遊んでください。
alerts-cannot-unsupported = このブラウザやプライベートウィンドウでは、通知を使えません。
alerts-cannot-blocked = このサイトの設定で、通知がブロックされています。
alerts-switch = ゲームの通知
alerts-switch-hint = 離れている間に、自分の番、だれかの参加、結果をお知らせします。
alerts-switch-daily = 朝のデイリー暗号の通知
alerts-switch-clubs = 夕方のクラブの通知

## Clubs

club-yours = あなたのクラブ
club-members = メンバー{ $count }人
club-untitled = クラブ
club-move-gone = その専用リンクは使用済みか期限切れです。リーダーに新しいリンクをもらってください。
club-alone = まだあなただけ
club-played = { $members }人中{ $played }人がプレイ
club-missing = クラブが見つかりません
club-missing-text = リンクかIDを確認してください。400日間プレイがないクラブは終了します。
club-about = デイリー暗号を解いて、結果を比べよう。
club-seen = メンバーには名前、デイリー暗号のボード、大会の得点が見え、リーダーには「うっかり」も見えます。ほかのゲームは見えません。
club-start-untitled = クラブ名を付けてください。
club-title-placeholder = わが家、5年2組…
club-join = クラブに入る
club-move = あなたは{ $name }ですか？
club-move-text = そのメンバー登録と結果を、古い端末からここへ移します。このクラブにあなたの結果があれば、1つにまとめます。
club-move-action = { $name }として続ける
club-addName = 名前を付ける
club-invite-first = みんなを招待しよう
club-invite-code = クラブID
club-invite-link = クラブのリンク
club-invite-message = Pegbreakの「{ $title }」に入ろう
club-invite-hint = クラブをロックするまで、リンクを知っている人はだれでも入れます。
club-invite-locked = クラブはロック中です。
club-today = 今日
club-yesterday = 昨日
step-earlier =
    { $unit ->
        [day] 前の日
        [week] 前の週
       *[month] 前の月
    }
step-later =
    { $unit ->
        [day] 次の日
        [week] 次の週
       *[month] 次の月
    }
club-practise = 練習で遊ぶ
club-awaited = まだの人：{ $names }
club-others = ほか{ $count }人
club-boardsLater = 自分が終えると、みんなのボードを見られます。
club-spoiler = このボードを見ると、暗号がわかってしまいます。
club-spoiler-show = それでも見る
club-reaction = { $reaction }：{ $count }
club-over = 期間
club-unit-week = 週
club-unit-month = 月
club-unit-all = 全期間
club-current-week = 今週
club-current-month = 今月
club-since = { $day }から
club-winner-last = 先週の1位
club-winner-then = 1位
club-ahead-last = 先週の暫定1位（日曜の分はまだ遊べます）
club-ahead-then = 暫定1位（最終日の分はまだ遊べます）
club-column-mean = 平均
club-column-sum = 合計
club-column-played = 回数
club-column-slips = うっかり
club-scoring = 得点は、残った行の数＋1です。
club-hidden = 順位表の全体は、リーダーだけが見られます。
club-shareWeek = 週の結果を共有
club-parties = 大会とチャレンジ
club-startParty = 大会を開く
club-setHomework = 宿題を出す
club-party-lobby = まもなく開始
club-party-on = 進行中
club-party-closes = { $day }まで
club-party-open = 開く
club-party-for = 「{ $title }」用です。メンバーはワンタップで参加でき、結果はクラブに残ります。
club-manage = メンバーと設定
club-lock = クラブをロック
club-lock-hint = 新しく入れなくなり、名前の変更もリーダーだけになります。
club-hide = 順位表を隠す
club-hide-hint = メンバーには自分の結果だけが見えます。
club-name = このクラブでの名前
club-name-fixed = リーダーだけが変更できます。
club-leave = クラブを退会
club-leave-text = もう一度入るまで、あなたの結果は非表示になります。
club-leave-locked = あなたの結果は非表示になります。ロック中は戻れません。
club-leave-leader = いちばん長くいるメンバーがリーダーになります。
club-find-none = その名前の人はいません。
club-leader = リーダー
club-joined = { $day }に入会
club-lead = リーダーにする
club-lead-text = { $name }もあなたと同じように、レポートを見たり、だれでも外したりできるようになります。
club-remove = クラブから外す
club-handOver = 新しい端末に引き継ぐ
club-handOver-text = { $name }が新しい端末でこれを開くと、結果をすべて引き継げます。
club-handOver-hint = 本人にだけ渡してください。1週間以内に1回だけ使え、前のリンクは無効になります。
club-report = レポート
club-report-title = レポート：{ $title }
club-report-from = 開始日
club-report-to = 終了日
club-report-unsound = 日付を2つ、早いほうから選んでください。
club-report-empty = この期間のプレイはありません。
club-report-hint = 数字は得点。黄色は「うっかり」（それまでの判定と合わない行）の数です。
club-csv-points = { $title } { $day }：得点
club-csv-slips = { $title } { $day }：うっかり

## Duels and races

contest-setFor = { $name }に出題しよう
contest-setting = 暗号を作成中
contest-guessing = 暗号を解読しよう
contest-toBeat = { $tip } · トップは{ $rows }行
contest-ahead = { $name }がリード
contest-best = 最高の行：{ $pegs }個中{ $count }個が位置も正解
contest-watching =
    { $count ->
        [1] { $name }はまだ予想中
       *[other] { $count }人が予想中
    }
contest-waiting =
    { $count ->
        [1] { $name }を待っています
       *[other] { $count }人を待っています
    }
contest-winner = 勝者
contest-otherBoard = 相手のボード
contest-boardOf = { $name }のボード
contest-standings = 順位
contest-pick = プレイヤーを選ぶと、ボードを見られます。
contest-pegsHidden = レースが終わるまで、ピンは見えません。
contest-others = ほかのボードの様子
contest-news = { $name }。{ $news }
contest-decided = { $name }にはもう追いつけません。最後まで楽しんでも、ここでやめてもOK。
contest-deserted = { $name }が退出しました。解読すれば勝ちです。ここでやめることもできます。
contest-stop = やめる
contest-sittingOut = 開始時に離席していたため、次のゲームからの参加になります。
contest-nextOne = 次から参加

progress-setting = 暗号を作成中
progress-solved = { $count }行で解読
progress-out_of_rows = 残り行なし
progress-out_of_time = 時間切れ
progress-resigned = 降参
progress-left = 退出
progress-absent = 長く離席
progress-unopposed = 相手が棄権

winner-mine = あなたの勝ち
winner-theirs = { $name }の勝ち
winner-draw = 引き分け

why-fewest_rows = 行の少なさで決着：{ $count }対{ $other }
why-least_time = 行数は同じ、速さで決着：{ $time } 対 { $other }
why-only_solver = ただひとり、{ $count }行で解読
why-level_rows = 行数が同じでした
why-level_rows_and_time = 行数もタイムも同じでした
why-nobody_solved = だれも解読できませんでした
why-solvers_left = 残った人はだれも解読できませんでした
why-walkover = 相手が暗号をセットする前に棄権しました
why-only_stayer = { $count }行で解読。ほかに解読した人は退出しました

clock-name = 残り時間
clock-unknown = サーバーの応答があるまで不明
clock-low = 残り時間がわずかです。

## The daily code

daily-about = みんな同じ暗号に、1日1回挑戦。のぞき見もヒントもなし。
daily-offline = この暗号は、オンラインになると開けます。
daily-noStreak = デイリー暗号を解いて、連続日数をのばそう。
daily-next = 次の暗号は{ $time }から
daily-concealed = 世界中でこの日が終わるまで、ピンは見えません。
daily-ready = 新しい暗号が届きました
daily-play = 遊ぶ
daily-playToday = 今日の暗号で遊ぶ
daily-nextOn = 次の暗号は{ $day }
daily-unfinished =
    { $when ->
        [yesterday] 昨日の暗号がまだ途中です。
       *[earlier] { $day }の暗号がまだ途中です。
    }
daily-stillCounts =
    { $when ->
        [yesterday] 昨日の暗号は、まだ連続日数に入ります。
       *[earlier] { $day }の暗号は、まだ連続日数に入ります。
    }
daily-archive = 過去の暗号
daily-archiveText = 挑戦は各1回。世界中でその日が終わる前に終えれば、連続日数に入ります。
daily-late = 過去の分は連続日数に入りません。
daily-resign = 連続日数がとぎれ、やり直しはできません。
daily-notYet = 今いる場所で{ $day }になると開けます。
daily-wasSolved = この暗号は解読済みです。
daily-wasFailed = この暗号には挑戦済みです。
daily-compare =
    { $count ->
        [1] あなたが一番乗りです
       *[other] { $count }人が使った行数
    }

## Exported files

file-text = ファイルにはゲーム、進み具合、設定が入ります（席は入りません）。インポートは追加だけを行います。
file-export = エクスポート
file-import = インポート
file-added =
    { $count ->
        [0] インポートしました。
       *[other] インポートしました。新しいゲームは{ $count }件です。
    }
file-added-nothing = そのファイルに新しいデータはありません。
file-unchanged = 何も変更していません。
file-problem-other = Pegbreakからエクスポートしたファイルではありません
file-problem-broken = ファイルが途中で切れているか、編集されています
file-problem-newer = 新しい版のファイルです。ページを再読み込みしてください
file-problem-game = ファイルの{ $number }件目のゲームが壊れています
file-problem-record = ファイルの{ $number }件目のベスト記録が壊れています
file-problem-large = ファイルが大きすぎます。上限は{ $most } MBです
file-problem-storage = ブラウザの保存領域がいっぱいか、ブロックされています

## Games that last, and finding a stranger

meanwhile-text = 離れている間のできごと：{ $news }。
meanwhile-joined = { $name }が参加しました
meanwhile-left = 席が空きました
meanwhile-code = { $name }が暗号をセットしました
meanwhile-rows = { $name }が{ $count }行進めました

nextUp-text = { $name }とのゲームもあなたの番
nextUp-several = { $name }とのゲームほか{ $count }件もあなたの番
nextUp-action = 開く

pairing-looking = 相手を探しています
pairing-about = 次に来た人と対決します。お互いに暗号を隠し、5分以内に相手の暗号を解読します。ふたりともニックネームで表示されます。
pairing-nobody = 今は相手を探している人がいません。このまま待つか、CPUと対戦できます。
pairing-meanwhile = 遊びながら待つ
pairing-computer = CPUと対戦
pairing-stop = 探すのをやめる
pairing-found = { $name }が来ました
pairing-found-text = 暗号をセットする時間は、あと1分足らずです。この端末のゲームは保存されています。
pairing-go = 対決に進む
pairing-decline = 対決をやめる
pairing-noCode = { $name }は暗号をセットしていません。
pairing-missed = 相手が来ていましたが、すれ違いになりました。
pairing-left = 相手がいなくなりました。
pairing-over = 別の相手と遊びますか？
pairing-again = 別の相手を探す

## Help

help-goal = 出題者がカバーの下に暗号を隠します。解読者は1行ずつ予想し、行ごとの判定をもとに暗号を解読します。
help-goal-digits = 暗号も予想も、0から9の数字を重複なしで並べたものです。予想するたびに、ヒットとブローの数がわかります。
help-strict = 厳密ルール：予想は、それまでのすべての判定と合っていなければなりません。合わないときは、どの行と合わないかが表示され、行を使わずにやり直せます。
help-classicClues = クラシック
help-exact-classic = 黒い丸1つ：色も位置も合っているピンが1個
help-exact-classic-digits = 黒い丸はヒット：数字も位置も合っている
help-misplaced-classic = 白いひし形1つ：色は合っていて位置が違うピンが1個
help-misplaced-classic-digits = 白いひし形はブロー：数字は合っていて位置が違う
help-neither-classic = 判定が付かない：その行の色はどれも暗号にない
help-neither-classic-digits = 判定が付かない：その行の数字はどれも暗号にない
help-exact-per_peg = 紫の丸1つ：色も位置も合っているピンが1個
help-misplaced-per_peg = 黒いひし形1つ：色は合っていて位置が違うピンが1個
help-neither-per_peg = 白い横線1つ：暗号にない色のピンが1個
help-repeats-classic = 暗号のピン1個に対応する予想のピンは、1個までです。
help-repeats-per_peg = 予想したピンの色が暗号にあれば、そのすべてに判定が付きます。
help-codeIs = 暗号は{ $pegs }
help-guessIs = 予想は{ $pegs }
help-example-plain-classic = 1は位置も正解、3は位置違いです。
help-example-plain-per_peg = 1は位置も正解、3は位置違い、5と6は暗号にありません。
help-example-repeated-classic = 暗号には1と2がひとつずつなので、余った1と2に判定は付きません。
help-example-repeated-per_peg = 1のうちひとつは位置も正解。残りの三つも暗号にある色なので、それぞれ黒の判定が付きます。
help-example-bull = 1はヒット、3はブローです。
help-example-cows = 4と2と1はブローで、0は暗号にありません。
help-order = 判定でわかるのは個数だけ。どのピンかを推理するのが、このゲームの楽しさです。
help-controls = 色をタップして行を埋め、「判定」を押します。キーボードなら、番号を入力してEnterキー。
help-controls-digits = 数字をタップするか入力して行を埋め、「判定」かEnterキーを押します。
help-controls-sticky = 色をタップしてから入れる穴をタップし、「判定」を押します。キーボードなら、番号を入力してEnterキー。
help-controls-sticky-digits = 数字、穴の順にタップするか、直接入力します。最後に「判定」かEnterキーを押します。
help-points = ふたりで遊ぶときは、使われた行の数が出題者の得点です。解読されなければ全行数＋1点。そのあと役を交代します。
help-done = わかった

gesture-drag-name = ドラッグ
gesture-drag = どのピンも行にドラッグできます。横に動かすと入れ替え、外に出すと外せます。
gesture-hold-name = 長押し
gesture-hold = 自信のあるピンは、長押しでこの先の行すべてに固定。タップで解除します。
gesture-tap-name = タップ
gesture-tap = ピンをタップすると、色を変える、外す、移動、固定ができます。
gesture-tap-sticky = 選んだピンはもう一度タップするまで持ったままで、タップしたピンと入れ替わります。何も持たずにピンをタップすると、外す、移動、固定ができます。
gesture-keys = ゲーム中に、キー操作の一覧を表示します。
gesture-notes = 暗号全体や穴ごとに、除外や確実の印を付けられます。見えるのは自分だけです。

keys-title = キーボード
keys-place = ピンを置いて次の穴へ
keys-gap = 空白を置く
keys-move = 穴を選ぶ
# Same as English.
keys-remove-key = Backspace
keys-remove = ピンを外す
# Same as English.
keys-confirm-key = Enter
keys-confirm = 行や暗号を確定する
keys-pin = ピンを固定・解除する
keys-menu-key = スペース
keys-menu = 外す・移動・固定するピンを選ぶ、または移動中のピンを置く
# Same as English.
keys-cancel-key = Esc
keys-cancel = 持っているピンを離す
keys-copy = 前の行をコピー、または暗号をランダムに作る
keys-notes = メモの開始・終了：矢印キーで穴を選び、数字キーで印を付ける

## History

history-games = ゲーム
history-statistics = 成績
history-none = まだゲームがありません
history-noneText = 終わったゲームはここに残り、リプレイを見たり送ったりできます。
history-gone = そのゲームはこの端末にありません。
history-kind = ゲームの種類
history-anyKind = すべての種類
history-anyRules = すべてのルール
history-kind-alone = ひとりで
history-kind-shared = 1台でふたり
history-kind-room = ルーム
history-count = { $count }ゲーム
history-more = もっと見る
history-late = 後日プレイ
history-ladder = タワー ステージ{ $number }
history-against = { $name }と対戦
history-pair = { $player }と{ $opponent }
history-computer = CPU（{ $strength }）
history-outcome-won = 勝ち
history-outcome-lost = 負け
history-outcome-draw = 引き分け
history-ending-out_of_rows = 残り行なし
history-ending-out_of_time = 時間切れ
history-ending-unseen = 離れている間に終了
history-ending-resigned = あなたが降参
history-ending-left = あなたが退出
history-ending-absent = あなたが長く離席
history-ending-other = 相手が中断
history-ending-fell = { $count }行で解読された
history-ending-held = 暗号を守りきった
history-reason-least_time = タイムで決着
history-reason-walkover = 棄権で決着
history-reason-solvers_left = ほかに解読した人は退出済み
history-deleteOne = { $date }のゲームを削除
history-deleteThese = まとめて削除
history-delete-title = ゲームを{ $count }件削除しますか？
history-delete-text = すべての端末と成績から消えます。ベスト記録と連続日数は残ります。
history-deleted = ゲームを{ $count }件削除しました。
history-notKept = 保存領域がいっぱいかブロックされているため、履歴を保存できません。

keeping-told = ゲームはこのサーバーに保存されます。詳しくは「あなたの端末」へ。
keeping-unknown = ゲームはこの端末とサーバーに保存されます。
keeping-kept = すべてのゲームが、この端末とサーバーにあります。
keeping-partly = このブラウザにしかないゲームがあります。ブラウザのデータを消去すると消えます。
keeping-here =
    { $count ->
        [0] 最新の変更は、まだこの端末にしかないかもしれません。
       *[other] { $count }件のゲームは、まだこの端末にしかありません。
    }
keeping-refused-history_full = サーバーに空きがありません
keeping-refused-too_many_uploads = お使いのネットワークからの送信が多すぎます
keeping-refused-other = サーバーに保存できなかったものがあります
keeping-deviceOnly = この端末のゲームは端末だけに保存
keeping-deviceOnly-hint = これからのパズルとオフラインのゲームは、サーバーに送りません。サーバー上で遊ぶゲームは引き続き保存されます。
keeping-earlier-title = これまでのゲームもサーバーに保存しますか？
keeping-earlier-text = このブラウザのデータが消えても、ベスト記録や連続日数と一緒に残ります。
keeping-earlier-yes = はい
keeping-earlier-no = いいえ、端末だけに

stats-breaking = 解読の成績
stats-mean = あなたの平均
stats-solver = 解析AIの平均
stats-trend =
    { $count ->
        [1] 推移：ゲームごとの行数
       *[other] 推移：{ $count }ゲームごとの平均行数
    }
stats-helped = のぞき見・ヒントあり（ゲーム数にだけ集計）：{ $count }
stats-streak = 今の連続日数
stats-bestStreak = 最長連続日数
code-solved = 解読成功
code-failed = 未解読
code-open = 未プレイ
code-late = 後日解読
stats-opponents = 対戦相手
stats-opponentsText = 左があなたの成績です。対決とレースは勝ち数、「交代で出題」は得点で数えます。
stats-met = { $count }ゲーム、最後は{ $date }
stats-score = { $ours } : { $theirs }
stats-wins = 勝ち数
stats-points = 得点

## The guided game and puzzles

learn-title = 遊び方を覚えよう
learn-step = ステップ{ $step }/{ $steps }
learn-skip = スキップ
learn-ladder = タワーに登る
learn-play = 本番で遊ぶ
learn-answers = 答え
learn-place-title = 予想してみよう
learn-place = カバーの下に、ピン4個の暗号が隠れています。この色を順にタップして、「判定」を押そう。
learn-place-sticky = カバーの下に、ピン4個の暗号が隠れています。色、入れる穴の順にタップしてこの行を作り、「判定」を押そう。
learn-none-title = 判定を読もう
learn-none = 判定が付かないのは、どの色も暗号にないから。次はこの行を試そう。
learn-black-title = 黒の判定
learn-black = 黒の判定は、色も位置も合っているピンが1個あるという意味。どのピンのことかな？
learn-position-title = わかるのは個数だけ
learn-position = 正解！ 判定は個数しか教えてくれないので、どのピンかは推理します。次は{ $red }を動かそう。
learn-white-title = 白の判定
learn-white = 白の判定は、色は合っていて位置が違うピンが1個あるという意味。同じ色も使えるので、3個置いてみよう。
learn-repeats-title = 同じ色も使える
learn-repeats = { $red }のピン3個で、判定は2つ。このピンは暗号に何個あるかな？
learn-notes-title = メモを取ろう
learn-notes = 正解！ 暗号のピン1個につき、判定は1つまでです。「メモ」をオンにして、1行目の4色をタップして除外しよう。
learn-alone-title = 自分で解読しよう
learn-alone = 「メモ」をオフにするとピンを置けます。4行すべてに合う暗号は1つだけ。推理して「判定」を押そう。
learn-done = 遊び方はこれで全部です。本番の暗号はランダムで、予想はすべて自分で決めます。
learn-wrongPeg = { $hole }番の穴は、{ $got }ではなく{ $wanted }です。そのピン、正しい色の順にタップしよう。
learn-wrongPeg-sticky = { $hole }番の穴は、{ $got }ではなく{ $wanted }です。{ $wanted }を選んで、その穴をタップしよう。
learn-answer-wrong = { $peg }は1行目で除外されたので、判定は付きません。2行目で初めて使った色はどれかな？
learn-answer-fewer = 暗号のピン1個につき判定は1つまで。この行には2つあります。もう一度！
learn-answer-more = それなら、3個すべてに黒か白の判定が付くはず。もう一度！
learn-notes-crossed = { $peg }は1行目にないので、暗号にあるかもしれません。もう一度タップしてメモを変えよう。
learn-notes-sure = { $peg }に確実の印が付きましたが、1行目で除外されています。あと2回タップしよう。

puzzle-name = パズル
puzzle-level-easy = 初級
puzzle-level-medium = 中級
puzzle-level-hard = 上級
puzzle-title-easy = 初級パズル{ $number }
puzzle-title-medium = 中級パズル{ $number }
puzzle-title-hard = 上級パズル{ $number }
puzzle-position = ゲームから作ったパズル
puzzle-count-solved = クリア
puzzle-count-clean = 完ぺき
puzzle-cleanIs = ヒントも間違いもなしで解くと「完ぺき」です。
puzzle-task = 判定に合う唯一の暗号は？
puzzle-hinted = ヒントあり
puzzle-intro = この判定すべてに合う暗号は、1つだけ。空いている行に並べて「判定」を押そう。メモも役立ちます。
puzzle-solved-clean = 完ぺき！ ヒントも間違いもなしでクリア。
puzzle-solved-hinted = ヒントありでクリア。次はヒントなしで「完ぺき」を目指そう。
puzzle-solved-missed = やり直してクリア。一発で当てると「完ぺき」です。
puzzle-hint = ヒント
puzzle-next = 次のパズル
puzzle-levels = ほかのパズル
puzzle-offer = パズルに挑戦
puzzle-share = Pegbreak · { $title }。合う暗号は1つだけ。見つけられるかな？
puzzle-none = パズルが見つかりません
puzzle-flaw-level = そのレベルはありません。レベルは初級（easy）、中級（medium）、上級（hard）です。
puzzle-flaw-number = パズルの番号が正しくありません。番号は1以上の整数で、15けたまでです。
puzzle-flaw-position = このゲームの行に合う暗号は複数あるため、パズルにできません。

hint-earlier = 前のヒント
hint-later = 次のヒント
hint-number = { $number }/{ $count }
hint-inHole = 「{ $hole }番の穴に{ $peg }」
hint-row-colors =
    { $count ->
        [0] { $row }行目に、色が合うピンはありません。
       *[other] { $row }行目は、色が合うピンが{ $count }個です。
    }
hint-row-colors-digits =
    { $count ->
        [0] { $row }行目に、合う数字はありません。
       *[other] { $row }行目は、合う数字が{ $count }個です。
    }
hint-row-places =
    { $count ->
        [0] { $row }行目に、位置も正解のピンはありません。
       *[other] { $row }行目は、位置も正解のピンが{ $count }個です。
    }
hint-row-places-digits =
    { $count ->
        [0] { $row }行目にヒットはありません。
       *[other] { $row }行目は{ $count }ヒットです。
    }
hint-row-both = { $row }行目は、位置も正解が{ $count }個、位置違いが{ $misplaced }個です。
hint-rows = { $numbers }行目を合わせて考えよう。
hint-so =
    { $kind ->
        [absent] つまり、暗号に{ $list }はありません。
        [notAt] つまり、{ $list }はありえません。
        [present] つまり、暗号には{ $list }があります。
       *[at] つまり、{ $list }で決まりです。
    }
hint-withNotes =
    { $kind ->
        [absent] メモと合わせると、暗号に{ $list }はありません。
        [notAt] メモと合わせると、{ $list }はありえません。
        [present] メモと合わせると、暗号には{ $list }があります。
       *[at] メモと合わせると、{ $list }で決まりです。
    }
hint-wrongNote =
    { $kind ->
        [absent] メモに間違いがありました。暗号に{ $list }はありません。
        [notAt] メモに間違いがありました。{ $list }はありえません。
        [present] メモに間違いがありました。暗号には{ $list }があります。
       *[at] メモに間違いがありました。正しくは{ $list }です。
    }
hint-done = メモですべての穴が決まりました。行を埋めて「判定」を押そう。

## What a win says. Each is one short line.

win-first = 初めての勝利！
win-firstOfRules = このルールで初勝利
win-record = ベスト記録更新！ 前は{ $count }行
win-milestone = これで通算{ $count }回解読！
win-matched = ベスト記録に並びました
win-run = { $count }回続けて解読成功
win-belowMean = 自分の平均{ $count }行より好成績
win-mean = 平均は{ $count }行になりました
win-belowSolver = 解析AIの平均{ $count }行より好成績
win-solver = 解析AIの平均は{ $count }行
win-fitting = どの予想も判定と矛盾なし
win-spare =
    { $count ->
        [0] 最後の1行で解読！
       *[other] { $count }行残して解読
    }
win-among = { $count }通りから見つけました

## The ladder

ladder-about = 各ステージの星は3つ：解読する、判定と矛盾しない、少ない行で解く。
ladder-chapter = 第{ $number }章
ladder-chapters = 章の一覧
ladder-stage = ステージ{ $number }
ladder-play = ステージ{ $number }に挑戦
ladder-locked = ロック中
ladder-puzzle = パズル
ladder-size = ピン{ $pegs }個・{ $colors }色
ladder-size-digits = { $pegs }けた
ladder-stars = 星{ $count }/{ $most }個
ladder-top = 星はあと{ $count }個
ladder-top-all = 星を全部集めました！
ladder-goals = 今回の星
ladder-goal-solve = 解読する
ladder-goal-fit = 判定と矛盾なし
ladder-goal-par = { $par }行以内
ladder-goal-right = 一発で正解
ladder-goal-unaided = ヒントなし
ladder-star =
    { $state ->
        [earned] { $goal }：達成
        [lost] { $goal }：失敗
       *[open] { $goal }：これから
    }
ladder-slip = { $row }行目は、{ $earlier }行目の判定と合わない予想でした。
ladder-perfect = どの予想も、正解の可能性がありました。お見事！
ladder-overPar = どの予想も矛盾なし。候補をよく絞れる予想を選べば、{ $par }行で解けます。
ladder-failed = 残念！ 次は新しい暗号で挑戦できます。
ladder-puzzleIntro = これらの行に合う暗号は1つだけ。見つけよう。
ladder-next = 次のステージ
ladder-climb = 上へ進む
ladder-again = もう一度
ladder-fresh = 新しい暗号
ladder-name-start = はじめの一歩
ladder-idea-start = 同じ色は2回出ません。毎回、正解の可能性がある予想をしよう。
ladder-name-repeats = 色の重複
ladder-idea-repeats = 同じ色が何度も出ることがあります。暗号のピン1個につき、判定は1つまで。
ladder-name-colors = もっとカラフルに
ladder-idea-colors = まずは、暗号にない色を探そう。メモで除外できます。
ladder-name-gap = 空白
ladder-idea-gap = 穴が空のこともあります。空白にも、色と同じように判定が付きます。
ladder-name-violet = バイオレット
ladder-idea-violet = 暗号にある色なら、何個置いてもすべてに判定が付きます。
ladder-name-strict = 厳密ルール
ladder-idea-strict = すべての判定に合う予想だけが通ります。通らなくても行は減りません。
ladder-name-digits = ヒット＆ブロー
ladder-idea-digits = 数字に重複はありません。位置も合えばヒット、位置が違えばブロー。
ladder-name-rows = 少ない行で
ladder-idea-rows = 1行1行を大切に。
ladder-name-five = ピン5個
ladder-idea-five = まず色を見つけて、それから順番を考えよう。
ladder-name-six = ピン6個
ladder-idea-six = Mega6の暗号は262,144通り。自信のあるピンは固定しよう。

## Your devices

devices-title = あなたの端末
devices-text = 連携した端末は同じプレイヤーになり、すべてを共有します。
devices-this = この端末
devices-seen = 最終使用：{ $date }
devices-earlier = プログラムと以前の版
devices-unnamed = 不明なブラウザ
devices-offline = サーバーにつながりません
devices-remove-text = その端末ではあなたとして遊べなくなり、次の接続時に端末内のPegbreakのデータが消えます。席とサーバー上のゲームは残ります。紛失した場合は、復元キーも作り直してください。
devices-removed = { $name }を削除しました。
devices-games = ゲームの保存先
devices-erased-removed = この端末は「あなたの端末」から削除されました。ゲームはほかの端末に残っています。
devices-erased-left = このブラウザに、あなたのデータは残っていません。
linking-title = 端末を連携
linking-code = 連携キー
linking-how = もう一方の端末で読み取るか、入力してください。15分以内に1回だけ使えます。
linking-link = 専用リンク
linking-renew = 新しいキーを表示
linking-field = 連携キーか復元キー
linking-field-action = 連携
linking-badCode = 連携キーは10文字、復元キーは21文字です。0、O、1、I、Lは使われません。
linking-ownCode = そのキーは、もう一方の端末で入力してください。
linking-badLink = このリンクは壊れています。キーを入力してください。
linking-connecting = 接続中…
linking-connecting-text = このページを開いたままにしてください。
linking-check = 両方の番号は同じですか？
linking-check-text = この端末ともう一方（{ $name }）は同じプレイヤーになり、元には戻せません。どちらも自分の端末の場合だけ、承認してください。
linking-agree = 承認する
linking-refuse = いいえ、やめる
linking-agreed = もう一方でも承認してください
linking-agreed-text = もう一方の端末（{ $name }）で承認するまで、何も変わりません。
linking-done = 連携しました
linking-done-text = ゲーム、連続日数、席、設定が、すべてこの端末にそろいました。
linking-removeLost = なくした端末を削除
linking-failed = うまくいきませんでした
linking-expired = キーの期限が切れました。
linking-cut = 接続が切れました。もう一方の端末が一覧になければ、連携し直してください。
linking-unconfirmed = 片方の端末で承認されなかったため、何も変わっていません。
arrival-link = この端末を連携
arrival-link-text = 2台が同じプレイヤーになり、データは何も失われません。どちらも自分の端末の場合だけ、進んでください。
arrival-bring = ゲームを引き継ぐ
arrival-recovery-text = この端末は、今あるゲームや席ごと、そのプレイヤーに統合されます。自分のキーの場合だけ、進んでください。
arrival-move-text = 両方のアドレスのゲームを1つにまとめます。このサイトのもう一方のアドレスから今来た場合だけ、進んでください。人からもらったリンクなら、進まないでください。
recovery-title = 復元キー
recovery-text = 復元キーがあれば、この端末をなくしてもゲームを取り戻せます。
recovery-have = 作成済みです。もう一度表示することはできません。
recovery-make = 復元キーを作る
recovery-replace = キーを作り直す
recovery-replace-text = 今のキーは使えなくなります。
recovery-how = Pegbreakのゲームを取り戻すには、{ $address } でこのキーを入力してください
recovery-once = 表示されるのは今だけです。別の場所に控え、人には見せないでください。キーがあれば、だれでもあなたとして遊べてしまいます。
recovery-print = 印刷
recovery-copied = キーをコピーしました。
recovery-byHand = キーを選択してコピーしてください。
recovery-offer-action = 作る
clean-title = この端末からデータを消す
clean-hint = 共用のパソコン向け
clean-text = ゲーム、名前、設定、Cookie、通知を、このブラウザから消去します。
clean-others = ゲームと席は、ほかの端末に残ります。
clean-recovery = 端末はこの1台だけなので、取り戻すには復元キーが必要です。
clean-lost = ほかの端末も復元キーもないため、ゲーム、連続日数、席は二度と戻せません。
clean-offline = サーバーにつながりません。ほかの端末からも、この端末を削除してください。ほかの端末も復元キーもない場合、ゲームは二度と戻せません。
clean-unkept = サーバーにないデータがあります。エクスポートしないと失われます。
clean-action = 消去して終了
forget-title = 自分のデータを全削除
forget-hint = サーバーとすべての端末から
forget-text = ゲーム、進み具合、名前、設定、通知、復元キーをサーバーとすべての端末から削除し、ルームと大会からあなたの名前を消します。元には戻せません。
forget-action = すべて削除
forget-done = あなたのデータを削除しました。
moving-offer = このサイトのアドレスは { $host } です。そちらのゲームは、ここには表示されません。
moving-text = 席とサーバー上のゲームは引き継がれます。ここにしかないゲームは、エクスポートして移動先でインポートしてください。
moving-failed = ゲームを移せませんでした。もう一度お試しください。
moving-used = このリンクは使用済みです。もう一方のアドレスからやり直してください。

## Setting a room up, finding one and waiting in it

create-mode = ゲーム
alone-ladder = ピン3個から6個まで、全60ステージ
alone-stars = 集めた星は{ $count }個
alone-puzzles = 判定に合う、たった1つの暗号を探そう。
friend-live = リンクを送って一緒に遊ぶ
friend-relaxed = 好きなときに、何日かけても
friend-stranger = 知らない人と
friend-stranger-text = 相手を探している人と対決
group-question = みんなで同じ暗号を解読。いつ、何人で遊ぶ？
group-daily = 毎日
group-club = 家族・職場・クラスで
group-club-text = クラブでデイリー暗号を競う
group-few = 友だち数人で
group-many = クラスや大人数で
group-race = 最大8人のレース
group-party = 大画面を使った大会
group-challenge = みんなに暗号を出題
group-homework = 宿題：ラウンド形式のチャレンジ
prepare-create = プレイヤーを招待
listing-title = 観戦・参加
listing-join-label = 参加：{ $room }
listing-watch-label = 観戦：{ $room }
listing-yours = あなたのルーム { $id }
listing-none = 今は公開中のルームがありません。
create-mode-race = みんなで同じ暗号を解読
create-maker = 先に出題する人
create-maker-me = 自分
create-maker-them = 相手
create-clues = 判定
create-clues-manual-hint = 出題者が判定します。間違えたらお知らせします。
create-clock = 持ち時間
create-clock-off = なし
create-clock-hint = 解読者ごとの時間です。予想できる間だけ減ります。
create-listed = ルームを公開
create-listed-live = プレイヤーがいる間は、だれでも見つけられます。名前はニックネームになります。
create-listed-relaxed = 空席がある間は、あなたがいなくても、だれでも見つけられます。名前はニックネームになります。
create-more = 詳細設定
create-pace = いつ遊ぶ
create-pace-relaxed-hint = 何時間でも何日でも、それぞれ好きなときに進めます。

configure-title = ゲームを変更
configure-short = 変更
configure-resetsScore = 得点はリセットされます。
configure-action = 保存
configure-next = 次のゲーム：{ $settings }
configure-clearCode-title = 暗号を消しますか？
configure-clearCode-text = 暗号はセット済みです。変更すると、セットし直しになります。

computer-strength = 強さ
computer-easy-hint = よく判定を見落とします。
computer-medium-hint = うっかりは少なめ。先読みはしません。
computer-expert-hint = 1行もむだにしません。
computer-mode-classic = まずあなたが解読、次にCPUが解読。
computer-mode-duel = お互いの暗号を同時に解読。行が少ないほうの勝ち。
computer-mode-race = CPUと同じ暗号を解読。行が少ないほうの勝ち。
computer-add = CPUを追加

latecomer-text = ゲームの途中なので、観戦中です。
latecomer-action = 次から参加
latecomer-queued = このゲームが終わったら、空いた席に着きます。

listing-listed = だれでも見つけられるルームなので、名前はニックネームになります。
listing-seats = { $seats }席中{ $players }人が着席

waiting-title = 待合室
waiting-invite = このリンクを送ろう
waiting-setCode = 暗号を作る
waiting-race-start = レース開始

## Games on this device

local-done = 完了
local-clock-hint = 時間制限のあるゲームには、接続が必要です。
local-other = もう1つのゲームは{ $row }行目です。
local-other-take = 切り替える

## Parties and challenges

party-rounds = { $count }ラウンド
party-round = ラウンド{ $round }/{ $rounds }
party-joinAt = { $address } から参加
party-watching = あなたも参加できます：{ $rules }
party-empty = プレイヤーを待っています
party-of = { $count }/{ $players }人
party-cracked = { $share }が解読
party-rows = { $count }行
party-final = 最終結果
party-compare = { $players }人中{ $count }人が解読
party-place = { $players }人中{ $rank }位
party-standings = 順位。あなたは{ $count }点
party-in = { $name }で参加しました
party-waitingForHost = ホストが始めるのを待っています
party-waitingFor = あと{ $count }人を待っています
party-tooLate = ラウンドは終了しました
party-nextSoon = 次のラウンドはホストが始めます。
party-start = ラウンド{ $round }を開始
party-setCode = 暗号をセット
party-covered = 暗号は隠れたままです。ポインターの動きでばれないよう、番号で入力してください。
party-covered-count = { $pegs }個中{ $count }個を入力済み
party-lock = ロック
party-unlock = ロック解除
party-players = プレイヤー
party-nobody = まだだれも遊んでいません。
party-again = もう一度遊ぶ
party-next = ホストが次の大会を始めました。
party-roundLabel = ラウンド
party-roundName = ラウンド{ $round }
party-getReady = { $round }、よーい！
party-teams = { $count }チーム
party-mean = 平均：{ $points }
party-yourTeam = あなたのチーム：
party-teamPlace = { $team }は{ $rank }位です
party-in-unnamed = 参加しました
party-nickname = ほかの人には「{ $name }」と表示されます。
party-time = 同点ならタイムで決定：{ $time }
party-state-playing = プレイ中
party-to-board = 自分のボード
party-to-projector = 大画面
party-to-page = 結果
party-leave = 大会から退出
party-leave-text = みんなはあなたを待たずに進みます。得点は残り、あとで戻れます。
party-leave-playing = このラウンドは降参になります。得点は残り、あとで戻れます。
party-leave-stay = 参加したままにする
crowd-party-end = ラウンド終了
crowd-party-end-text = まだプレイ中で、0点になる人：{ $count }人
party-finish = ここで終了
party-finish-text = 残りのラウンドは行いません。ここまでの得点で順位が決まります。
crowd-challenge-create = チャレンジを作る
crowd-challenge-end = チャレンジを終了
crowd-challenge-end-text = だれも続きを遊べなくなります。途中のボードは未解読の扱いです。
homework-next = 次のラウンド
homework-finished = { $players }人中{ $count }人が完了
team-1 = レッドハーツ
team-2 = ブルーブロックス
team-3 = グリーンピークス
team-4 = イエロースターズ
team-5 = スカイドロップス
team-6 = ピンクプラネッツ
team-7 = オレンジダイヤズ
team-8 = ブラウンスパークス
prepare-earlier = 以前の設定を使う
prepare-title = タイトル
prepare-title-example = 省略可（例：3年2組）
prepare-live-hint = 次の画面をみんなに見せてください。それぞれの端末から参加して、同じ暗号を解読します。
prepare-relaxed-hint = 送るためのリンクができます。{ $date }まで、それぞれのペースで遊べます。
prepare-days = 日数
prepare-rounds = ラウンド数
prepare-clock-hint = ラウンドごとの時間です。
prepare-teams = チーム数
prepare-teams-hint = 人数は均等に分けられます。チームの得点は、全員の平均です。
prepare-hidden = 名前を隠す
prepare-hidden-hint = 画面にはニックネームが出ます。あなたの一覧とダウンロードには本当の名前が載ります。
prepare-playing = 自分も遊ぶ
prepare-playing-hint = あなたにもボードが配られ、暗号はすべてランダムになります。
prepare-hideCode-hint = 配信向け。画面にもアドレスバーにも表示しません。
prepare-codes = 暗号
prepare-codes-random = ランダムな暗号
prepare-codes-chosen = 指定した暗号{ $count }問
prepare-random-label = ラウンド{ $round }の暗号をランダムにする
prepare-chosen = 指定済み
prepare-unfit = ルールに合いません
prepare-misfit = ラウンド{ $round }の暗号がこのルールに合いません。「詳細設定」で指定し直してください。
prepare-choose = 指定
prepare-choose-label = ラウンド{ $round }の暗号を指定
prepare-uncover = 暗号を表示
prepare-change = 開催設定
show-mute = 音を消す
show-unmute = 音を出す
show-hideCode = IDを隠す
show-showCode = IDを表示
show-codeHidden = IDは非表示です
show-notCopied = リンクをコピーできませんでした。
show-fullScreen = 全画面
show-boards = ボード
show-solves = 解読速報
talk-title = みんなで考える
talk-quickest = いちばん早い解読
talk-reasoned = いちばん見事な推理
talk-slip = よくあるうっかり
talk-unnamed = 名前なし
talk-none = 表示できるボードがありません。
talk-left = 通りの候補
talk-verdict = 予想の評価：{ $verdict }
talk-slip-repeat = { $count }人が、同じ行をくり返しました。
talk-slip-absent = { $count }人が、除外済みのピンを使いました。
talk-slip-colors = { $count }人は、前の行から使ったピンが多すぎるか、少なすぎました。
talk-slip-places = { $count }人は、同じ位置に残したピンが多すぎるか、少なすぎました。
list-real = 本当の名前を表示
list-real-hint = ほかの人に画面が見えているときは、使わないでください。
list-search = 名前で検索
list-cut = { $players }人中、最初の{ $count }人
list-state-waiting = 待機中
list-state-playing = プレイ中（{ $count }行済み）
list-state-solved = { $count }行で解読
list-state-failed = { $count }行使って未解読
list-state-left = 退出
list-slips = うっかり{ $count }回
list-slips-hint = 「うっかり」は、それまでの判定と合わない行のことです。
list-rename-label = { $name }の名前を変更
list-rename-hint = 本人は元に戻せません。
list-rename-hidden = これは本当の名前です。ニックネームは変わりません。
list-remove-label = { $name }を外す
list-removed = 外しました
list-removed-count = 外した人：{ $count }人
list-restore = 戻す
list-restore-label = { $name }を戻す
hosted-title = 開催履歴
hosted-again = この設定をもう一度使う
hosted-delete = { $title }（{ $date }）の結果を削除
hosted-deleted = 結果を{ $count }件削除しました
hosted-cut = 保存されるのは上位{ $count }人だけです。

challenge-action = 友だちに出題
challenge-who = だれからのチャレンジ？
challenge-offline = チャレンジには接続が必要です。
challenge-setting = 送るためのリンクができます

spread-name = 使った行数
spread-solved = { $row }行：{ $count }
spread-solved-mine = { $row }行：{ $count }（あなたを含む）
spread-failed = 未解読：{ $count }
spread-failed-mine = 未解読：{ $count }（あなたを含む）

csv-rank = 順位
csv-name = 名前
csv-points = 得点
csv-round-result = ラウンド{ $round } 結果
csv-round-rows = ラウンド{ $round } 行数
csv-round-seconds = ラウンド{ $round } 秒数
csv-round-slips = ラウンド{ $round } うっかり
csv-team = チーム
csv-nickname = ニックネーム
csv-solved = 解読成功
csv-unsolved = 未解読
csv-playing = プレイ中
csv-download = 結果をダウンロード
csv-failed = ダウンロードできませんでした。再読み込みして、もう一度お試しください。

## Records

records-title = ベスト記録
records-against-computer = CPUの暗号
records-against-person = ほかの人の暗号
records-row = { $row }行目で解読
records-gap = 空白あり
records-distinct = 予想も重複なし
records-perPeg = ピンごとの判定
records-none = まだベスト記録がありません
records-noneText = 自力で解読すると、いちばん少ない行数がここに残ります。
records-erase = { $game }のベスト記録を消す
records-setAside = 以前のベスト記録はこの版では読めないため、別の場所に移しました。

## Replay

replay-unsolved = { $count }行使って未解読
replay-back = 戻る
replay-unseen = この端末には、暗号が届いていません。
replay-showCode = 暗号を表示
replay-first = 最初へ
replay-previous = 前の行
replay-next = 次の行
replay-last = 最後へ
replay-row = { $row }/{ $count }
replay-flawed = このリプレイは表示できません
replay-flaw-malformed = リプレイのリンクの形式ではありません。6x12のようなサイズのあとに、数字の行をハイフンでつないだ形になります。
replay-flaw-no_code = リンクが暗号の途中で切れています。もう一度送ってもらってください。
replay-flaw-option = リンクに不明なオプション「{ $letter }」があります。使えるのはn、g、v、d、s、p、hです。
replay-flaw-size = そのサイズのゲームはありません。ピンは3〜6個、色は2〜9色、行は4〜12行です。重複なしの暗号には、ピンの数以上の色が必要です。
replay-flaw-code = 暗号がこのゲームのルールに合いません。
replay-flaw-cut_short = リンクが{ $row }行目の途中で切れています。もう一度送ってもらってください。
replay-flaw-row = { $row }行目がこのゲームのルールに合いません。
replay-flaw-distinct = リンクにオプションdがありますが、一緒に必要なnがありません。
replay-flaw-extra = { $row }行目は、ゲームが終わったあとの行です。

trial-title = この暗号に挑戦
trial-about = リプレイと同じ暗号です。ベスト記録にも履歴にも残りません。
trial-compare = リプレイ：{ $outcome }
trial-replay = リプレイ
trial-back = リプレイに戻る
trial-again = 最初から
trial-again-text = 行はすべて消えます。暗号は同じです。

## Review

hints-left = 候補は残り{ $count }通り
hints-fill = 行を埋めると、正解の可能性があるかわかります。
hints-fits = 正解かもしれません。これまでの判定すべてに合います。
hints-probe = 正解にはなりませんが、判定で候補をよく絞れます。
hints-suggest = おすすめの予想
hints-place = 置く

review-board = 見るボード
review-empty = 1行も予想していません
review-ahead = ボードに行が出るたびに、ここに評価が表示されます。
review-accuracy = 精度
review-code = 暗号
review-luck = 運
review-percent = { $percent }%
review-caption = 全{ $count }通りのうち、各行のあとに残った候補の数です。行を開くと詳しく見られます。
review-left = 残り{ $count }
review-solved = 解読
review-narrowed =
    { $count ->
        [1] 候補はもう1通りだけでした
       *[other] { $count }通りから{ $remaining }通りに
    }
review-hit =
    { $count ->
        [1] 残っていた唯一の候補
       *[other] { $count }通りから的中
    }
review-verdict-best = 最善
review-verdict-good = 良い
review-verdict-fair = ふつう
review-verdict-weak = 今一つ
review-quality = 予想
review-played = 実際の予想
review-solver = 解析AI
review-same = 解析AIも同じ予想をします。
review-expected = 残る候補の平均
review-average = { $count }
review-luck-high = 幸運
review-luck-even = ふつう
review-luck-low = 不運
review-impossible = 正解にならない予想
review-probe = 正解にはならないが、候補をよく絞れる予想
review-earned = { $row }行目の判定
review-would = これが暗号なら
review-codes = 残った候補（{ $count }通り）

takeaway-missed = { $row }行目のあと、候補は1通りだけでした。
takeaway-deduced = { $row }行目で候補が1通りになり、次の行で当てました。
takeaway-ruledOut = { $row }行目は、{ $by }行目の判定と合わない予想でした。
takeaway-repeated = 暗号に色の重複はないため、{ $row }行目は正解にならない予想でした。
takeaway-lucky = どの行も判定と矛盾がなく、{ $row }行目で{ $count }通りの中から的中させました。
takeaway-firstRow = 1行目で、{ $count }通りの中から的中させました。
takeaway-unfinished = どの行も判定と矛盾はありませんが、{ $row }行目のあとも候補が{ $count }通り残っていました。
takeaway-puzzle = { $row }行目からパズルとして解く

share-action = 共有
share-long = 結果を共有
share-copied = 結果をコピーしました。
share-byHand = この文をコピーしてください
share-heading = Pegbreak · { $rules }
share-daily = Pegbreak デイリー暗号 · { $day }
share-numbered = Pegbreak #{ $number }
share-solved = { $count }/{ $rows }行目で解読
share-peeked = のぞき見あり
share-hinted = ヒントあり

solver-working = 解析AIが考え中…
solver-offline-review = ふり返りには接続が必要です。評価はサーバーで行います。
solver-offline-hint = おすすめの予想には接続が必要です。
solver-busy = 解析AIが混み合っています。
solver-failed = 解析AIが答えを出せませんでした。

## Rooms

invite-title = 招待
invite-toWatch = 観戦に招待
invite-id = ID
invite-how = 近くの人に、読み取るか入力してもらいましょう。
invite-link-play = 参加用リンク
invite-link-watch = 観戦用リンク
invite-qr-play = リンクのQRコード
invite-copy = リンクをコピー
invite-copied = リンクをコピーしました。
invite-copyByHand = リンクを選択しました。そのままコピーしてください。
invite-share = リンクを送る
invite-message-play = Pegbreakで一緒に遊ぼう
invite-message-watch = Pegbreakのゲームを観戦しよう

notice-seatFree = 観戦中です。空いている席があります。
notice-takeSeat = 席に着く
notice-resumed = { $name }として席に戻りました。
notice-noStorage = このブラウザでは保存ができないため、再読み込みすると席と設定が失われます。
notice-held = 観戦中ですが、ここにはあなたの席があります。
notice-backToSeat = 自分の席へ
notice-joinAsAnother = 別のプレイヤーで参加

claim-text = { $name }の操作がしばらくありません。
claim-game = 勝ちを申し立てる
claim-seat = 相手の席を空ける
claim-gone = { $name }が戻ってきません。
claim-idle = { $name }のプレイが止まっています。
claim-invite = 別の人を招待

leave-title = ルームから退出しますか？
leave-text = 席と得点はなくなります。
leave-text-playing = このゲームは降参になり、席と得点もなくなります。
leave-waiting = 接続が戻ったら、ルームから退出します。
leave-stay = 残る
leave-action = 退出する
leave-text-placed = 解読済みですが、終了前に退出すると勝ちにはなりません。席と得点もなくなります。

react-open = リアクション
react-title = リアクション
react-spectator = 観戦者
react-clap = 拍手
react-wow = びっくり
react-think = 考え中
react-laugh = 笑い
react-oops = しまった
react-heart = いいね

results-title = 最近の結果
results-game = 第{ $game }ゲーム · { $mode }
results-solved = { $name }が{ $count }行で解読
results-peeked = { $name }がのぞき見
results-out_of_rows = { $name }は残り行なし
results-out_of_time = { $name }は時間切れ
results-resigned = { $name }が降参
results-left = { $name }が退出
results-absent = { $name }が長く離席
results-maker_resigned = 出題者が降参
results-maker_left = 出題者が退出
results-maker_absent = 出題者が長く離席
results-fewest_rows = { $name }が{ $count }行で勝利
results-least_time = { $name }が{ $count }行、タイム差で勝利
results-draw = 引き分け
results-walkover = { $name }の不戦勝
setup-title = ルール

## Rules

setup-level = レベル
setup-sizes-hint = 数を自分で決めることもできます。色を増やすと、どのレベルも難しくなります。
setup-pegs = ピンの数
setup-pegs-digits = けた数
setup-colors = 色の数
setup-rows = 行の数
setup-repeats-allowed = あり
setup-repeats-guesses = 予想だけあり
setup-repeats-never = なし
setup-strict-hint = それまでの判定に合う予想しか出せません。
setup-gap-hint = 暗号の穴を空にできます。空白は色の1つとして数えます。
setup-scoring = 判定方式
summary-theyMake = あなたが先に解読
summary-listed = 公開

## Any screen

page-tooOld = このブラウザは古いため、Pegbreakを使えません。Safari { $safari }、Chrome { $chrome }、Firefox { $firefox }以降が必要です。

## Settings

settings-theme = テーマ
settings-theme-system = 自動
settings-theme-light = ライト
settings-theme-dark = ダーク
settings-labels = 番号を表示
settings-labels-hint = それぞれの色に番号も表示します。
settings-sortedClues = 判定を並べ替える
settings-sortedClues-hint = 良い判定から順に表示します。
settings-keepCodeCovered = 自分の暗号を常に隠す
settings-keepCodeCovered-hint = 判定中も隠します。プロジェクターに映すときに便利です。
settings-pegStyle = ピン
settings-pegStyle-colors = 色
settings-pegStyle-shapes = 形
settings-pegStyle-numbers = 数字
settings-pegStyle-letters = 英字
settings-sound = サウンド
settings-sound-hint = ピン、判定、自分の番で音が鳴り、ピンを置くと軽く振動します。
settings-flash = フラッシュ
settings-flash-hint = 色を選ぶとカバーが光ります。
settings-muteReactions = リアクションを非表示
settings-muteReactions-hint = ルームの絵文字と、そのボタンを表示しません。
settings-stickyColors = 色を選んだままにする
settings-stickyColors-hint = 色をタップしてから、入れる穴を続けてタップします。
settings-leftHanded = 左利き用ボード
settings-leftHanded-hint = 色と「判定」ボタンを左側にします。

## Alerts

alerts-news-move = あなたの番です
alerts-news-joined = だれかが参加しました
alerts-news-ended = ゲームが終わりました
alerts-news-rematch = もう1ゲーム遊びませんか？
alerts-news-finished = だれかがあなたのチャレンジを終えました

## Alerts

alerts-news-daily = 新しいデイリー暗号が届きました
push-game = { $names }とのゲーム
push-finished = { $names }の結果を見てみよう
push-daily = 解読できるかな？
alerts-news-club = クラブの仲間が今日の暗号に挑戦中
push-club = { $names }：{ $count }人がプレイしました。あなたもいかが？
push-nameless = タップしてゲームを開く

## What a chat shows for a link

preview-home = 暗号を作って、解読しよう。登録なしで友だちと遊べます。
preview-neutral = ウェブで対戦できる、暗号解読ボードゲーム。
preview-daily-title = デイリー暗号
preview-daily = 1日1問、みんな同じ暗号。解読できるかな？
preview-puzzle-title = 暗号解読パズル
preview-puzzle = 合う暗号は1つだけ。見つけられるかな？

preview-invited =
    { $game ->
        [solo] ひとり用ゲームへの招待です
        [duel] 対決への招待です
        [race] レースへの招待です
        [daily] デイリー暗号への招待です
       *[other] 暗号解読ゲームへの招待です
    }
preview-invites =
    { $game ->
        [solo] { $name }から、ひとり用ゲームへの招待です
        [duel] { $name }から、対決への招待です
        [race] { $name }から、レースへの招待です
        [daily] { $name }から、デイリー暗号への招待です
       *[other] { $name }から、暗号解読ゲームへの招待です
    }
preview-watch =
    { $game ->
        [solo] ひとり用ゲームを観戦しよう
        [duel] 対決を観戦しよう
        [race] レースを観戦しよう
        [daily] デイリー暗号を観戦しよう
       *[other] 暗号解読ゲームを観戦しよう
    }
preview-watch-players =
    { $game ->
        [solo] { $names }のひとり用ゲームを観戦しよう
        [duel] { $names }の対決を観戦しよう
        [race] { $names }のレースを観戦しよう
        [daily] { $names }のデイリー暗号を観戦しよう
       *[other] { $names }の暗号解読ゲームを観戦しよう
    }
preview-names =
    { $count ->
        [1] { $first }
        [2] { $first }と{ $second }
        [3] { $first }、{ $second }、{ $third }
       *[other] { $first }、{ $second }ほか{ $others }人
    }
preview-won =
    { $game ->
        [solo] { $name }がひとり用ゲームで勝ちました
        [duel] { $name }が対決で勝ちました
        [race] { $name }がレースで勝ちました
        [daily] { $name }がデイリー暗号をクリアしました
       *[other] { $name }が暗号解読ゲームで勝ちました
    }
preview-solved = { $name }が暗号を{ $count }行で解読しました
preview-solved-daily = { $name }がデイリー暗号を{ $count }行で解読しました
preview-over = このゲームは終了しました
preview-player = プレイヤー{ $number }
preview-computer = CPU { $number }
preview-room-open = 登録なしで、すぐ席に着けます。
preview-room-waiting = まだ始まっていません。
preview-room-playing = ゲームは進行中です。
preview-room-full = 満席です。
preview-room-over = 結果を見てみよう。

preview-party-invited = 暗号解読大会への招待です
preview-party-watch = 大会を観戦しよう
preview-party-over = この大会は終了しました
preview-challenge-invited = 暗号解読のチャレンジが届きました
preview-challenge-watch = このチャレンジを観戦しよう
preview-challenge-over = このチャレンジは終了しました
preview-challenge-named-invited = { $name }から、暗号解読のチャレンジが届きました
preview-challenge-named-watch = { $name }のチャレンジを観戦しよう
preview-challenge-named-over = { $name }のチャレンジは終了しました
preview-titled = { $title } · { $offer }
preview-open-until = { $day }まで参加できます。
preview-crowd-open = みんなで同じ暗号を解読します。
preview-crowd-live = 順位をリアルタイムで見られます。
preview-crowd-locked = ホストがロックしています。
preview-crowd-full = 満員です。
preview-crowd-over = 結果を見てみよう。

preview-club-invited = 暗号解読クラブへの招待です
preview-club = デイリー暗号を解いて、みんなと比べよう。
preview-try = この暗号、解けるかな？
preview-replay = ゲームを1行ずつ見ることも、自分で挑戦することもできます。
preview-replay-solved =
    { $aids ->
        [peek] { $count }行で解読（のぞき見あり）
        [hints] { $count }行で解読（ヒントあり）
        [both] { $count }行で解読（のぞき見・ヒントあり）
       *[none] { $count }行で解読
    }
preview-replay-out_of_rows =
    { $aids ->
        [peek] { $count }行で解読できず（のぞき見あり）
        [hints] { $count }行で解読できず（ヒントあり）
        [both] { $count }行で解読できず（のぞき見・ヒントあり）
       *[none] { $count }行で解読できず
    }
preview-replay-resigned =
    { $aids ->
        [peek] { $count }行使って未解読（のぞき見あり）
        [hints] { $count }行使って未解読（ヒントあり）
        [both] { $count }行使って未解読（のぞき見・ヒントあり）
       *[none] { $count }行使って未解読
    }
preview-replay-untried =
    { $aids ->
        [peek] 未解読の暗号（のぞき見あり）
        [hints] 未解読の暗号（ヒントあり）
        [both] 未解読の暗号（のぞき見・ヒントあり）
       *[none] 未解読の暗号
    }

preview-rounds = 全{ $count }ラウンド。
preview-clock = 持ち時間{ $count }分。
preview-rules = { $list }。
preview-rule-size = ピン{ $pegs }個・{ $colors }色・{ $rows }行
preview-rule-noRepeats = 重複なし
preview-rule-digits = { $pegs }けたのヒット＆ブロー・{ $rows }行
preview-rule-distinct = 暗号も予想も重複なし
preview-rule-strict = 判定に合う予想だけ有効
preview-rule-gap = 空白あり
preview-rule-perPeg = ピンごとの判定

preview-picture-home = ピンが並んだボード
preview-picture-room = 横に並んだ2枚のボード
preview-picture-party = 隠された暗号を囲む、たくさんの小さなボード
preview-picture-challenge = 隠された暗号と、その下の空の行
preview-picture-replay = 隠された暗号と再生ボタン
preview-picture-daily = 隠された暗号が描かれたカレンダー
