### Simplified Chinese, machine-translated. It says 你, is warm and brief, and gives no player a
### gender. A space stands between Chinese and a digit, a Latin word or a player's name. The same
### thing always has the same word:
###
###   code: 密码       maker: 出题方      breaker: 破解方    crack: 破解      shield: 挡板
###   row: 行          clue: 线索         peg: 棋子          hole: 孔         gap: 空白
###   guess: 猜测      hint: 提示         peek: 偷看         notes: 笔记      pin: 固定
###   ID: ID           key: 密钥          room: 房间         seat: 座位       host: 发起人
###   game: 局, 对局   match: 系列赛      duel: 对决         race: 竞赛       party: 现场赛
###   challenge: 挑战  round: 轮          club: 俱乐部       leader: 管理员   listed: 公开
###   ladder: 闯关     stage: 关          puzzle: 谜题       streak: 连胜     record: 纪录
###   slip: 失误       solver: 解题器     computer: 电脑     review: 复盘     replay: 回放
###   alert: 通知      link devices: 关联                    Bulls and Cows: 猜数字 (bull: A, cow: B)

language-name = 简体中文
language-translator = machine

## The board

peg-0 = 空白
peg-1 = 红色
peg-2 = 蓝色
peg-3 = 绿色
peg-4 = 黄色
peg-5 = 天蓝色
peg-6 = 桃红色
peg-7 = 橙色
peg-8 = 棕色
peg-9 = 米白色

shape-1 = 爱心
shape-2 = 方块
shape-3 = 三角形
shape-4 = 星星
shape-5 = 水滴
shape-6 = 圆形
shape-7 = 菱形
shape-8 = 十字
shape-9 = 月亮

peg-none = 未放
peg-hidden = 隐藏的棋子

legend-name = 线索的含义
legend-clue =
    { $kind ->
        [exact] 圆点：
        [misplaced] 菱形：
       *[neither] 短横：
    }
legend-exact = 1 枚位置对
legend-exact-digits = A：位置对
legend-misplaced = 1 枚位置错
legend-misplaced-digits = B：位置错
legend-neither = 1 枚不在其中
legend-repeats = 可重复
legend-noRepeats = 不重复
legend-strict = 严格

board-name = 棋盘
board-menu = 菜单和设置
board-colors = 颜色
board-colors-digits = 数字
board-color = { $color }（{ $key }）
board-rows = 已确认的行
board-rowInPlay = 第 { $row } 行，进行中
board-rowWaiting = 第 { $row } 行，等待线索
board-rowLocked = 第 { $row } 行：{ $pegs }。等待线索。
board-rowScored = 第 { $row } 行：{ $pegs }。{ $exact } 枚位置对，{ $misplaced } 枚位置错。
board-rowScored-digits = 第 { $row } 行：{ $pegs }。{ $exact }A{ $misplaced }B。
board-hole = 第 { $hole } 孔：{ $peg }
board-holePinned = 第 { $hole } 孔：{ $peg }，已固定
board-check = 验证
board-solved = 解开了！
board-pegMenu = 第 { $hole } 孔的棋子
board-remove = 移除
board-move = 移动
board-pin = 固定
mark-name = 纪录：{ $count } 行
mark-erase = 清除

board-newCode = 你的新密码
board-setCode = 设定密码
board-code = 密码：{ $pegs }。
board-codeHidden = 密码藏在挡板后面。
board-codeUnset = 密码还没设定。
board-openShield = 打开挡板
board-closeShield = 合上挡板
board-uncover = 显示我的密码
board-cover = 遮住我的密码
board-peeked = 已偷看

tip-pickColor = 先点颜色，再点一个孔
tip-pickColor-digits = 先点数字，再点一个孔
tip-pickHole = 再点要放入的孔
tip-fillHoles = 为这个孔选个颜色
tip-fillHoles-digits = 为这个孔选个数字
tip-change = 点一个颜色来替换
tip-change-digits = 点一个数字来替换
tip-moveTo = 点要移到的孔
tip-check = 点“验证”获取线索
tip-setCode = 点“设定密码”把它藏好
tip-incomplete = 请先填满所有孔
tip-repeated = 每种颜色只能用一次
tip-repeated-digits = 每个数字只能用一次
tip-ruledOut = 这不可能是密码。{ $why }
tip-tapColors = 点颜色，填满这一行
tip-tapColors-digits = 点数字，填满这一行
tip-pinned = 已固定在每一行，点它可取消。
tip-noteCode = 点一下颜色划掉，再点一下标为确定。也可以先选一个孔。
tip-noteCode-digits = 点一下数字划掉，再点一下标为确定。也可以先选一个孔。
tip-noteHole = 第 { $hole } 孔：点一下颜色划掉，再点一下标为确定。
tip-noteHole-digits = 第 { $hole } 孔：点一下数字划掉，再点一下标为确定。

clash-places = 第 { $row } 行有 { $count } 枚位置对。如果这是密码，就该是 { $would } 枚。
clash-places-digits = 第 { $row } 行得到 { $count }A。如果这是密码，就该是 { $would }A。
clash-repeats = 这次猜测有重复的颜色，而密码不能重复。
clash-colors = 第 { $row } 行有 { $count } 枚颜色对。如果这是密码，就该是 { $would } 枚。
clash-colors-digits = 第 { $row } 行猜对 { $count } 个数字。如果这是密码，就该是 { $would } 个。

panel-title = 第 { $row } 行的线索
panel-code = 你的密码
panel-codeCovered = 你的密码已遮住。
panel-row = 对方的猜测
panel-exact = 位置对
panel-exact-digits = A：位置对
panel-misplaced = 位置错
panel-misplaced-digits = B：位置错
panel-neither = 不在密码中
panel-help = 数一数每种有几个，或全部留为 0，交给系统来数。
panel-confirm = 确认线索

tool-notes = 笔记
tool-unpin = 取消固定
tool-unpin-name = 取消固定所有棋子
tool-copy = 复制
tool-copy-name = 复制上一行
tool-undo = 撤销
tool-undo-name = 撤销上一枚棋子
tool-random = 随机
tool-random-name = 随机密码

note-out = { $name }，已划掉
note-sure = { $name }，已确定
note-none = { $name }，无笔记

## The daily code

daily-number = 第 { $number } 期
daily-title = 每日密码
daily-yesterday = 昨日密码
daily-dated = { $day }的密码
daily-streak = 连胜 { $count } 天

## Refusals

error-no_answer = 服务器没有响应，请检查网络后重试。
error-malformed = 服务器无法读取请求，请刷新页面后重试。
error-unknown_command = 服务器不支持此操作，请刷新页面。
error-no_possible_code = 不允许重复时，颜色数不能少于棋子数。
error-distinct_with_repeats = 猜测不能重复颜色时，密码也不能重复。
error-wrong_length = 这一行的棋子数量不对。
error-unknown_color = 其中有本局没有的颜色。
error-repeated_color = 本局的密码不能重复颜色。
error-repeated_in_guess = 本局的猜测不能重复颜色。
error-ruled_out = 这次猜测不符合已有线索。
error-too_many_clues = 一行的线索不能比棋子多。
error-not_a_player = 只有本局玩家才能这样做。
error-not_the_maker = 只有出题方才能这样做。
error-not_the_breaker = 只有破解方才能这样做。
error-other_game = 那一局已结束，新的一局开始了。
error-other_row = 那一行已经结束了。
error-code_not_set = 密码还没设定。
error-code_already_set = 密码已经设定好了。
error-awaiting_clues = 上一行还在等待线索。
error-no_clues_due = 那一行已经有线索了。
error-game_finished = 本局已结束。
error-game_not_over = 本局还没结束。
error-wrong_clues = 这些线索与你的密码不符，请再数一遍。

## Games that last, and finding a stranger

games-title = 你的对局
games-all = 显示全部 { $count } 局
games-cut = 进行中的对局太多，这里放不下。完成或退出一些，就能看到其余的。
games-fewer = 收起
games-party = 现场赛
games-challenge = 挑战
games-host = 由你发起
games-players = { $count } 位玩家
games-state-yours = 轮到你
games-state-theirs = 轮到对方
games-state-waiting = 未开始
games-state-open = 开放中
games-state-unseen = 查看结果
games-state-rematch = 再来一局？
games-state-over = 已结束

## Help

help-title = 玩法说明
help-learn = 2 分钟学会

## Home

home-tagline = 根据线索，破解隐藏的彩色密码。
home-stage = 闯关第 { $number } 关
door-alone = 自己玩
door-alone-text = 60 个关卡、谜题、人机对战
door-friend = 和朋友玩
door-friend-text = 双人对局，现在玩或有空玩
door-group = 大家一起玩
door-group-text = 全家每日玩、现场赛、课堂
friend-here = 同屏对战
friend-here-text = 一台设备轮流玩
friend-here-score = 从 { $score } 继续
home-ladder = 闯关
home-play = 马上玩
home-playText = 自己快速来一局
home-continue = 继续
home-continueText = { $size } · 第 { $row } 行
home-daily-open = 每天一个新密码
home-daily-solved = 今日已破解
home-daily-missed = 今日已结束
home-daily-unfinished = 未完成
home-daily-stillCounts = 仍可计入连胜
home-offline = 需要联网
home-club = 创建俱乐部
home-history = 历史

join-label = 加入游戏
join-offline = 联网后才能加入
join-placeholder = ID 或链接
join-action = 加入
join-invalid = ID 是 6 位字母和数字，俱乐部的是 8 位，都不含 0、O、1、I 或 L。

## Setting a room up, finding one and waiting in it

create-pace-live = 现在玩
create-pace-relaxed = 有空玩

computer-name = 电脑
computer-numbered = 电脑 { $number }
computer-free-text = 电脑会带着得分离开，有链接的人都可以入座。

strength-easy = 简单
strength-medium = 中等
strength-expert = 高手

waiting-status = 等待玩家加入
waiting-codeSet = 密码已设定，等待玩家加入
waiting-race-host = 已有 { $count } 位玩家
waiting-race-guest = 等待 { $name } 开始竞赛

## Games on this device

cover-title = 请把设备交给 { $name }
cover-setting = 该设定密码了。{ $other }，别看哦。
cover-guessing = 密码已设定，藏在挡板后面。
cover-clues = 该给第 { $row } 行线索了，密码会显示出来。{ $other }，别看哦。
cover-take = 我是 { $name }
cover-auto = 改用自动线索
local-title-shared = 双人游戏

local-rules = 更改规则
local-players = 名字和线索
local-restart-solo = 新的一局
local-restart-solo-title = 放弃本局？
local-restart-solo-text = 所有行都会清空，电脑会重新生成密码。
local-online-title = 在线开始新的一局？
local-online-text = 本局会留在你的设备上，以后可以接着玩。
local-restart-classic = 新系列赛
local-restart-classic-title = 结束本次系列赛？
local-restart-classic-text = 棋盘会清空，比分回到 0 : 0。
local-noStorage = 此浏览器不保存任何数据，刷新后本局会丢失。
local-setAside-damaged = 有一局存档已损坏，已被搁置。你的纪录不受影响。
local-setAside-newer = 有一局存档来自更新版本的 Pegbreak，已被搁置。你的纪录不受影响。

## Records

records-beaten = 新纪录：{ $row } 行！
records-erased = 已清除 { $count } 项纪录。

## Review

hints-title = 提示
hints-ask = 要使用提示吗？
hints-askText = 你能看到还剩多少种可能的密码、当前这行是否符合线索，还能获取猜测建议。本局将不计纪录。
hints-accept = 显示提示
hints-used = 用了提示，不计纪录。
review-title = 复盘

## Rooms

room-name = 房间 { $id }
notice-help = 第一次玩？
invite-watchers = 邀请观战

free-label = 空出 { $name } 的座位
free-title = 空出 { $name } 的座位？
free-text = 对方可以留下观战，有链接的人都可以入座。
free-action = 空出座位
preset-violet = 紫罗兰
preset-bulls = 猜数字
preset-nano3 = Nano3
preset-mini4 = Mini4
preset-super5 = Super5
preset-mega6 = Mega6
setup-custom = 自定义

## Rules

setup-level-easy = 简单
setup-level-normal = 普通
setup-level-hard = 困难
setup-size = { $pegs } 枚棋子，{ $colors } 色，{ $rows } 行
setup-size-digits = { $pegs } 个不同数字，{ $rows } 行
setup-numbers = { $pegs } 枚棋子，{ $colors } 色
setup-numbers-digits = { $pegs } 个不同数字
setup-repeats = 颜色重复
setup-gap = 允许空白
setup-strict = 严格规则

mode-classic = 轮流出题
mode-solo = 单人
mode-duel = 对决
mode-race = 竞赛

summary-noRepeats = 密码不重复
summary-distinct = 不重复
summary-clock = { $count } 分钟
summary-autoClues = 自动线索
summary-manualClues = 手动线索
summary-noGap = 无空白
summary-notStrict = 无严格规则
summary-noClock = 不限时
summary-classicScoring = 经典判定

## Any screen

notFound-title = 挡板后面空空如也
notFound-text = 这个网址没有对应的页面。

page-loading = 加载中…
about-title = 关于与隐私
page-failed = 页面加载失败
page-failedText = 请检查网络后重试。
page-offlineText = 此功能需要联网。本机上的游戏不联网也能玩。
page-retry = 重试

ui-close = 关闭
ui-dismiss = 忽略
ui-cancel = 取消
ui-sentences = { $first }。{ $second }
ui-fewer = { $label }：减少
ui-more = { $label }：增加

## Settings

settings-title = 设置
settings-language-failed = 该语言加载失败，网络恢复后会自动加载。

## How a game stands

match-title = 玩家和比分
menu-home = 首页

seat-the-maker = 出题方
seat-the-breaker = 破解方
contest-gone = 已离开的玩家
seat-default = 玩家 { $number }
seat-bot = { $name }（机器人）
seat-free = { $count } 个空座位
seat-you = 你
seat-away = 暂离
seat-ready = 已准备
seat-points = { $count } 分
seat-spectators = { $count } 人观战
role-maker = 出题方
role-breaker = 破解方

status-setting-mine = 请设定密码
status-setting-theirs = { $name } 正在设定密码
status-guessing-mine = 轮到你了
status-guessing-theirs = { $name } 正在猜
status-clues-mine = 请给出第 { $row } 行的线索
status-clues-theirs = { $name } 正在给线索
status-tip-setting = 填满顶部的孔
status-tip-clues = 和你的密码比一比
status-tip-next = 请填第 { $row } 行，共 { $rows } 行
status-tip-last = 最后一行，好好把握
status-row = 第 { $row }/{ $rows } 行
status-game = 第 { $game } 局
status-away = { $name } 暂时离开了
status-setting-shared = { $name }，请设定密码
status-guessing-shared = { $name }，轮到你了
status-clues-shared = { $name }，请给线索
status-tip-lookAway = { $name }，别看哦

ending-solved-mine = 你用 { $count } 行破解了密码
ending-solved-theirs = { $name } 用 { $count } 行破解了密码
ending-out_of_rows-mine = 你的行数用完了
ending-out_of_rows-theirs = { $name } 的行数用完了
ending-out_of_time-mine = 你的时间用完了
ending-out_of_time-theirs = { $name } 的时间用完了
ending-resigned-mine = 你认输了
ending-resigned-theirs = { $name } 认输了
ending-left-mine = 你退出了本局
ending-left-theirs = { $name } 退出了本局
ending-absent-mine = 你离开太久了
ending-absent-theirs = { $name } 离开太久了

points-mine = 你得 { $count } 分。
points-theirs = { $name } 得 { $count } 分。
points-peeked = 偷看过就算未破解。{ $points }

next-action = 下一局
next-waiting = 等待 { $name }
next-ready = { $name } 已准备好下一局
next-invite = 邀请别人来玩下一局
next-swap = 下一局交换角色
next-changed = 发起人更改了下一局的设置

peek-title = 要偷看密码吗？
peek-text = 本局会继续，但会标为已偷看，不计纪录。观战的人也会看到密码。
peek-text-match = 大家都会知道你看过。本局会继续，但算作未破解，出题方得满分。
peek-action = 偷看
peek-noRecord = 你偷看过，本局不计纪录。
peek-text-alone = 本局会继续，但会标为已偷看，不计纪录。

resign-title = 本局要认输吗？
resign-text-solo = 本局结束，并揭晓密码。
resign-text-daily = 密码会揭晓，不能再试。
resign-text-duel = 你到此为止。对手只要破解你的密码就获胜。
resign-text-unset = 你还没设定密码，对手将赢得对决。
resign-text-draw = 其他人也已无法获胜，本局将以平局结束。
resign-text-last = 其他人都已完成，本局将结束。
resign-text-race = 其他人继续竞赛，你可以观战。
resign-text-breaker = 本局结束，出题方得满分。
resign-text-maker = 本局结束，你不得分。
resign-action = 认输
resign-text-party = 你本轮不得分，但仍留在现场赛中。

nickname =
    { $color ->
        [Amber] 琥珀
        [Azure] 蔚蓝
        [Bronze] 青铜
        [Cherry] 樱桃
        [Cinnamon] 肉桂
        [Cobalt] 钴蓝
        [Copper] 赤铜
        [Coral] 珊瑚
        [Crimson] 绯红
        [Emerald] 翡翠
        [Garnet] 石榴
        [Indigo] 靛青
        [Jade] 碧玉
        [Lavender] 薰衣草
        [Lemon] 柠檬
        [Lilac] 丁香
        [Lime] 青柠
        [Magenta] 玫红
        [Mango] 芒果
        [Mint] 薄荷
        [Ochre] 赭石
        [Opal] 欧泊
        [Pearl] 珍珠
        [Plum] 紫梅
        [Ruby] 红宝石
        [Saffron] 金橙
        [Sapphire] 蓝宝石
        [Scarlet] 朱红
        [Silver] 银白
        [Topaz] 黄玉
        [Turquoise] 松石
        [Vanilla] 香草
       *[other] { $color }
    }{ $animal ->
        [Alpaca] 小鹿
        [Badger] 浣熊
        [Bison] 野牛
        [Cheetah] 猎豹
        [Condor] 神鹰
        [Dolphin] 海豚
        [Eagle] 飞鹰
        [Falcon] 游隼
        [Flamingo] 火烈鸟
        [Gazelle] 羚羊
        [Gecko] 壁虎
        [Giraffe] 长颈鹿
        [Hedgehog] 刺猬
        [Heron] 鹭鸶
        [Iguana] 鬣蜥
        [Jaguar] 美洲豹
        [Kangaroo] 袋鼠
        [Koala] 考拉
        [Leopard] 花豹
        [Lion] 狮子
        [Lynx] 山猫
        [Octopus] 章鱼
        [Otter] 水獭
        [Owl] 猫头鹰
        [Panda] 熊猫
        [Pelican] 鹈鹕
        [Penguin] 企鹅
        [Puffin] 海鹦
        [Squirrel] 松鼠
        [Tiger] 老虎
        [Toucan] 巨嘴鸟
        [Zebra] 斑马
       *[other] { $animal }
    }

## Refusals

error-proxy_in_the_way = 代理阻断了游戏连接。它需要把 /socket.io/ 连同请求头一起转发给服务器。
error-bad_token = 服务器不接受此浏览器，请清除本站数据后重试。
error-bad_room_id = 房间 ID 是 6 位字母和数字。
error-name_too_long = 名字太长了。
error-no_such_seat = 房间里没有这个座位。
error-relaxed_with_clock = “有空玩”的对局不能限时。
error-not_a_whole_game = 这些行不是该密码的一局完整对局。
error-bad_link_code = 关联密钥是 10 位字母和数字。
error-push_service_unknown = 服务器无法向此浏览器发送通知。
error-day_not_begun = 世界各地都还没到那一天。
error-daily_played = 你已经玩过那天的密码了。
error-bad_club_id = 俱乐部 ID 是 8 位字母和数字。
error-no_such_club = 找不到这个俱乐部，可能已过期。
error-no_such_member = 俱乐部里没有这位成员。
error-no_such_result = 俱乐部里没有这条成绩。
error-club_full = 俱乐部已满员。
error-club_locked = 管理员已锁定此俱乐部。
error-too_many_clubs = 最多只能加入 20 个俱乐部，请先退出一个。
error-not_a_member = 只有俱乐部成员才能这样做。
error-not_a_leader = 只有俱乐部管理员才能这样做。
error-removed_from_club = 管理员已将你移出此俱乐部。
error-removes_oneself = 不能移除自己，请选择“退出俱乐部”。
error-leads_already = 你是此俱乐部的管理员。请在那位成员的新设备上打开链接。
error-no_such_device = 这不是你的设备。
error-wrong_recovery_code = 恢复密钥有误，或已被新密钥取代。
error-too_many_devices = 设备太多了，请先移除一台。
error-device_removed = 本机已从你的设备中移除。
error-too_many_uploads = 你的网络已上传很多对局，其余的需要等一等。
error-history_full = 服务器暂时存不下更多对局。
error-no_such_room = 找不到这个房间，可能已过期。
error-place_removed = 服务器运营者已将它移除。
removed-title = 此游戏已被移除
error-no_such_route = 这个网址没有内容。
error-is_party = 这是现场赛或挑战的 ID，不是房间的。
error-code_for_each_round = 请为每一轮各设一个密码。
error-host_knows_code = 发起人参赛时不能自选密码。
error-no_such_board = 该玩家没有那一轮的棋盘。
error-code_hidden = 那一轮的密码揭晓前，棋盘也不会公开。
error-host_stays = 不能移除发起人。
error-no_such_player = 现场赛里没有这位玩家。
error-link_gone = 密钥有误、已使用或已过期。
error-seats_taken = 座位已满，你可以观战。
error-game_in_progress = 对局正在进行，结束后你就能入座。
error-too_many_players = 该模式的座位不够大家坐，请先空出一个座位。
error-too_many_spectators = 房间的观战人数已满，请稍后再试。
error-party_full = 现场赛已满员，你可以观战。
error-party_locked = 发起人已锁定现场赛，你可以观战。
error-party_over = 现场赛已结束，你可以查看成绩。
error-link_busy = 另一台设备已用过该密钥，请重新生成。
error-not_in_room = 你已不在此房间，请刷新页面。
error-not_the_host = 只有发起人才能这样做。
error-no_peeking = 对决和竞赛中不能偷看。
error-not_in_daily = 每日密码不能更改或重来。
error-own_claim = 不能申请判自己负。
error-offer_gone = 链接无效，或已被新链接取代。
error-offer_used = 链接已被使用，它只能用一次。
error-offer_expired = 链接已过期，请在原来玩的设备上重新生成。
error-already_seated = 此浏览器在房间里已有另一个座位。
error-removed_from_party = 发起人已将你移除，你可以观战。
error-not_in_challenge = 挑战只能玩一次，请新建一个。
error-other_origin = 只有本服务器的页面才能发出此请求。
error-claim_too_early = 对方回来了，不能申请判胜。
error-link_alone = 另一台设备未连接。
error-not_started = 游戏还没开始。
error-already_started = 来晚了，游戏已经开始。
error-settings_locked = 大家已经等很久了，先按当前设置玩一局吧。
error-settings_changed = 发起人刚更改了设置，请先再看一下。
error-starts_by_itself = 座位坐满后，游戏会自动开始。
error-too_few_players = 竞赛至少需要两位玩家。
error-contradiction = 没有密码能符合所有这些线索。
error-too_many_commands = 操作太快了，请稍后再试。
error-too_many_reactions = 表情发得太多了，歇一会儿吧。
error-too_many_connections = 来自你网络的连接太多，请关闭几个标签页。
error-too_many_new_rooms = 你的网络创建的房间太多，请一分钟后再试。
error-too_many_links = 你的网络关联的设备过多，请一分钟后再试。
error-too_many_failed_joins = ID 输错次数太多，请稍等。
error-solver_busy = 解题器正忙，请稍后再试。
error-server_full = 服务器已满，请稍后再试。
error-store_unavailable = 服务器暂时无法访问房间，请稍后再试。
error-room_damaged = 此房间的存档已损坏，请新建房间。
error-room_too_new = 此房间由更新版本的 Pegbreak 保存，服务器需要升级。
error-server_error = 服务器出错了，请重试。

## Setting a room up, finding one and waiting in it

create-mode-classic-hint = 一人出题，一人破解，然后交换。
create-mode-solo-hint = 一位玩家破解电脑的密码。
create-mode-duel-hint = 各设一个密码，同时破解，行数少者胜。
create-mode-race-hint = 最多 8 人破解同一个密码，行数最少者胜。

configure-changed = 发起人更改了设置：{ $settings }
configure-codeCleared = 设置已更改，你的密码已清除，请重新设定。
configure-askAgain = 发起人更改了下一局的设置。同意的话，请再点一次“下一局”。
listing-watch = 观战

## Parties and challenges

crowd-party-welcome = 加入现场赛
crowd-party-about =
    { $count ->
        [1] 大家破解同一个密码，行数越少，得分越高。
       *[other] 大家破解同样的 { $count } 个密码，行数越少，得分越高。
    }

party-locked = 已锁定：新玩家无法加入
party-full = 已满员，但你可以观战。
party-over = 游戏已结束。

party-removed-title = 你已不在这场游戏中
party-removed = 发起人已将你移除。

crowd-challenge-welcome =
    { $count ->
        [1] 你能破解这个密码吗？
       *[other] 你能破解这 { $count } 个密码吗？
    }
challenge-by = { $name } 向你发起挑战

crowd-challenge-about = 只有一次机会，节奏由你定。行数越少，得分越高。
homework-closes = 截止时间：{ $date }。
party-hiddenNames = 只有发起人能看到你的名字，其他人看到的是昵称。

## Rooms

room-refused = 无法打开此房间

noRoom-title = 找不到房间
noRoom-text = 可能是 ID 输错了，或房间已过期。
noRoom-create = 新建房间

welcome-title = 邀请你来玩一局
welcome-named = { $name } 邀请你来玩
welcome-moving = 以 { $name } 的身份在此继续
terms-youMake = 由你设定密码
terms-makes = 由 { $name } 设定密码

welcome-example = 每次猜测都会得到线索：一个圆点表示一枚棋子位置对，一个菱形表示一枚位置错，但不会告诉你是哪一枚。
welcome-play = 开始玩
welcome-full = 座位已满，但你可以观战。
welcome-underWay = 对局正在进行。你可以先观战，下一局再玩。

link-connecting = 正在进入房间…
link-unreachable = 连不上服务器，仍在尝试…
link-lost = 正在重新连接…
transfer-arrived = 你的座位已转到本机。

event-joined = { $name } 加入了。
event-left = { $name } 离开了。
event-freed = { $name } 的座位已空出。
event-claimed = { $name } 离开太久，失去了座位。

lost-freed = 发起人空出了你的座位。
lost-claimed = 你离开太久，座位已被空出。
lost-moved = 你的座位已转到另一台设备。

## Settings

settings-language = 语言
settings-language-machine = 机器翻译
settings-name = 你的名字
settings-name-placeholder = 选填
name-refused-offensive = 这里不能用这个名字，其他人会看到默认名字。
name-refused-offensive_title = 这里不能用这个名称，已将它略去。
welcome-nickname = 这里每个人都有昵称，不用填名字。
name-refused-reserved = 这个名字容易被误认成别人，其他人会看到默认名字。

## About. Each line of a text is a paragraph.

about-tracking = 无需账号，不做跟踪
about-tracking-text =
    没有广告，没有统计分析，也不加载其他网站的内容。不需要电子邮箱，名字也可以不填。
    浏览器会保存你的设置、对局，以及一个代表你的随机密钥。一个 Cookie 会将密钥的副本保存 400 天。
    你的网络地址仅用于限制滥用，不会被存储。
about-seen = 谁能看到什么
about-seen-text =
    有房间或现场赛的链接或 ID，就能看到其中的名字和对局。本站已要求搜索引擎不要收录。回放链接不含名字。
    在公开房间或匹配中，陌生人只能看到昵称。
    俱乐部成员能看到你的名字、每日棋盘和现场赛得分，管理员还能看到你的失误。非成员只能看到俱乐部的名称和人数。
    其他玩家看不到你的历史。服务器运营者能看到服务器保存的全部内容。
about-kept = 服务器保存什么
about-kept-text =
    房间里的名字和每一步：最后一次变动后保存 7 天，跨多天的对局为 30 天。“现在玩”的房间如果没开过局，只保存 1 天。
    现场赛的名字和每一步：最后一次变动后保存 7 天。挑战的则在开放期间最多保存 30 天，结束后至少再保存 7 天。最终成绩连同名字会留在发起人的历史中。
    俱乐部中：你的名字、表情和每日棋盘保存 400 天，得分和失误保存 3 年。你退出后，这些内容会隐藏，直到你回来。俱乐部在最后一条成绩产生 400 天后解散。
    你最近的 10,000 局（含对手名字和每次每日密码的时区），以及你的名字、设置和进度：最后一次访问后保存 400 天。不含名字的每日计数：30 天。
    如果你关联设备或生成恢复密钥：每个浏览器的类型和最后访问时间保存 460 天。密钥只以指纹形式存储。
    如果你开启通知：浏览器的通知地址、语言和时区在最后一次访问后保存 60 天。通知经加密后，通过浏览器厂商的服务送达。
about-forget = 删除个人数据
about-forget-text =
    “删除我的数据”会删除你的历史、通知和俱乐部成绩，并从房间和现场赛中去掉你的名字。在“你的设备”中，你还可以让某台设备的本机对局不上传服务器。
    你的对手和发起人仍会保留各自的对局，以及当时看到的名字。
about-contact = 联系方式
about-contact-text = 要举报房间或现场赛，请把它的链接发给服务器运营者。
about-contact-none = 运营者没有留下联系方式，请问问邀请你来的人。

## Alerts

alerts-offer-move = 轮到你时通知你？
alerts-offer-waiting = 有人加入时通知你？
alerts-offer-challenge = 有人完成时通知你？
alerts-offer-daily = 有新密码时通知你？
alerts-offer-clubs = 别人玩了而你还没玩时，晚上通知你？
alerts-accept = 通知我
alerts-accepted = 通知已开启，可在“设置”中关闭。
alerts-failed = 通知开启失败，请重试。
alerts-cannot-insecure = 网站使用 https 才能发送通知。
alerts-cannot-install = 要接收通知，请点“共享”，再点“添加到主屏幕”，然后从主屏幕打开。
alerts-cannot-unsupported = 此浏览器或无痕窗口不支持通知。
alerts-cannot-blocked = 通知已在本站的权限设置中被禁止。
alerts-switch = 对局通知
alerts-switch-hint = 你不在时，轮到你、有人加入或出了结果都会通知你。
alerts-switch-daily = 每日密码早间通知
alerts-switch-clubs = 俱乐部晚间通知

## Clubs

club-yours = 你的俱乐部
club-members = { $count } 位成员
club-untitled = 俱乐部
club-move-gone = 该专属链接已使用或已过期，请向管理员再要一个。
club-alone = 目前只有你
club-played = { $played }/{ $members } 人已玩
club-missing = 找不到俱乐部
club-missing-text = 请检查链接或 ID。俱乐部 400 天没人玩就会解散。
club-about = 破解每日密码，比一比成绩。
club-seen = 成员能看到你的名字、每日棋盘和现场赛得分，管理员还能看到你的失误。你的其他对局不会公开。
club-start-untitled = 给俱乐部起个名称吧。
club-title-placeholder = 我们一家、初一 2 班…
club-join = 加入俱乐部
club-move = 你是 { $name } 吗？
club-move-text = 该成员身份和成绩会从旧设备转到这里，并与你在此俱乐部的已有成绩合并。
club-move-action = 以 { $name } 的身份继续
club-addName = 填写名字
club-invite-first = 快邀请大家吧
club-invite-code = 俱乐部 ID
club-invite-link = 俱乐部链接
club-invite-message = 来 Pegbreak 加入“{ $title }”吧
club-invite-hint = 俱乐部锁定前，有此链接的人都能加入。
club-invite-locked = 俱乐部已锁定。
club-today = 今天
club-yesterday = 昨天
step-earlier =
    { $unit ->
        [day] 前一天
        [week] 前一周
       *[month] 前一个月
    }
step-later =
    { $unit ->
        [day] 后一天
        [week] 后一周
       *[month] 后一个月
    }
club-practise = 练习一下
club-awaited = 还没玩：{ $names }
club-others = 其他 { $count } 人
club-boardsLater = 你完成后就能查看大家的棋盘。
club-spoiler = 这个棋盘会泄露密码。
club-spoiler-show = 仍要查看
club-reaction = { $reaction }：{ $count }
club-over = 时段
club-unit-week = 周
club-unit-month = 月
club-unit-all = 全部
club-current-week = 本周
club-current-month = 本月
club-since = 自 { $day }起
club-winner-last = 上周冠军
club-winner-then = 冠军
club-ahead-last = 上周暂时领先（周日的还可以玩）
club-ahead-then = 暂时领先（最后一天的还可以玩）
club-column-mean = 平均
club-column-sum = 总分
club-column-played = 局数
club-column-slips = 失误
club-scoring = 得分为剩余行数加一。
club-hidden = 只有管理员能看到完整榜单。
club-shareWeek = 分享周榜
club-parties = 现场赛和挑战
club-startParty = 发起现场赛
club-setHomework = 布置作业
club-party-lobby = 即将开始
club-party-on = 进行中
club-party-closes = { $day }截止
club-party-open = 打开
club-party-for = 面向“{ $title }”。成员可一键加入，成绩由俱乐部保存。
club-manage = 成员和设置
club-lock = 锁定俱乐部
club-lock-hint = 不再接受新成员，且只有管理员能改名字。
club-hide = 隐藏榜单
club-hide-hint = 成员只能看到自己的成绩。
club-name = 你在此俱乐部的名字
club-name-fixed = 只有管理员能修改。
club-leave = 退出俱乐部
club-leave-text = 你的成绩会隐藏，直到你再次加入。
club-leave-locked = 你的成绩会隐藏。俱乐部锁定期间，你无法再加入。
club-leave-leader = 最早加入的成员将成为管理员。
club-find-none = 没有人叫这个名字。
club-leader = 管理员
club-joined = { $day }加入
club-lead = 设为管理员
club-lead-text = { $name } 将和你一样，可以查看报告、移除任何人。
club-remove = 移出俱乐部
club-handOver = 转到新设备
club-handOver-text = 让 { $name } 在新设备上打开此链接，所有成绩都会保留。
club-handOver-hint = 请勿发给别人。链接一周内有效，只能用一次，之前的链接随即失效。
club-report = 报告
club-report-title = 报告：{ $title }
club-report-from = 从
club-report-to = 到
club-report-unsound = 请选两个日期，较早的在前。
club-report-empty = 这段时间没有人玩。
club-report-hint = 表中是得分，黄色的是失误，即已被先前线索排除的行。
club-csv-points = { $title } { $day }：得分
club-csv-slips = { $title } { $day }：失误

## Duels and races

contest-setFor = 给 { $name } 设个密码
contest-setting = 正在设定密码
contest-guessing = 破解密码
contest-toBeat = { $tip } · 目前最佳 { $rows } 行
contest-ahead = { $name } 领先
contest-best = 最佳一行：{ $count }/{ $pegs } 位置对
contest-watching =
    { $count ->
        [1] { $name } 还在猜
       *[other] { $count } 位玩家正在猜
    }
contest-waiting =
    { $count ->
        [1] 等待 { $name }
       *[other] 等待 { $count } 位玩家
    }
contest-winner = 胜者
contest-otherBoard = 对方的棋盘
contest-boardOf = { $name } 的棋盘
contest-standings = 排名
contest-pick = 选一位玩家，查看其棋盘。
contest-pegsHidden = 竞赛结束后才会显示棋子。
contest-others = 其他棋盘的动态
contest-news = { $name }。{ $news }
contest-decided = 已经追不上 { $name } 了。你可以接着玩完，也可以就此结束。
contest-deserted = { $name } 已离开。破解密码即可获胜，也可以就此结束。
contest-stop = 结束
contest-sittingOut = 本局开始时你不在，下一局你就能参加。
contest-nextOne = 下一局参加

progress-setting = 正在设定密码
progress-solved = 用 { $count } 行破解
progress-out_of_rows = 行数用完
progress-out_of_time = 时间用完
progress-resigned = 已认输
progress-left = 已退出
progress-absent = 离开太久
progress-unopposed = 对手已退出

winner-mine = 你赢了
winner-theirs = { $name } 获胜
winner-draw = 平局

why-fewest_rows = 行数最少：{ $count } 比 { $other }
why-least_time = 行数相同，但用时更短：{ $time } 比 { $other }
why-only_solver = 唯一破解成功，用了 { $count } 行
why-level_rows = 行数相同
why-level_rows_and_time = 行数和用时都相同
why-nobody_solved = 没有人破解密码
why-solvers_left = 留下的人都没破解密码
why-walkover = 对方还没设定密码就放弃了
why-only_stayer = 用 { $count } 行破解，其他破解成功的人已退出

clock-name = 剩余时间
clock-unknown = 服务器响应后才能显示
clock-low = 时间快到了。

## The daily code

daily-about = 大家同一个密码，每天一次机会。不能偷看，没有提示。
daily-offline = 联网后即可打开这个密码。
daily-noStreak = 破解每日密码，开启连胜。
daily-next = { $time } 更新密码
daily-concealed = 等世界各地都过完这一天，才会显示棋子。
daily-ready = 新密码来了
daily-play = 去破解
daily-playToday = 破解今日密码
daily-nextOn = { $day }更新密码
daily-unfinished =
    { $when ->
        [yesterday] 昨日密码还没完成。
       *[earlier] { $day }的密码还没完成。
    }
daily-stillCounts =
    { $when ->
        [yesterday] 昨日密码仍可计入连胜。
       *[earlier] { $day }的密码仍可计入连胜。
    }
daily-archive = 往期密码
daily-archiveText = 每期一次机会。在这一天于全球结束之前完成，即可计入连胜。
daily-late = 往期不计入连胜。
daily-resign = 你的连胜会中断，且不能再试。
daily-notYet = 你所在地到了 { $day }就会开放。
daily-wasSolved = 你已破解这个密码。
daily-wasFailed = 你的机会已经用过了。
daily-compare =
    { $count ->
        [1] 你是第一个完成的
       *[other] { $count } 位玩家所用的行数
    }

## Exported files

file-text = 文件包含你的对局、进度和设置，不含座位。导入只会添加内容。
file-export = 导出
file-import = 导入
file-added =
    { $count ->
        [0] 已导入。
       *[other] 已导入，新增 { $count } 局。
    }
file-added-nothing = 文件里没有新内容。
file-unchanged = 未做任何更改。
file-problem-other = 这不是从 Pegbreak 导出的文件
file-problem-broken = 文件不完整或被修改过
file-problem-newer = 文件来自更新的版本，请刷新页面
file-problem-game = 文件中的第 { $number } 局已损坏
file-problem-record = 文件中的第 { $number } 项纪录已损坏
file-problem-large = 文件太大，上限为 { $most } MB
file-problem-storage = 此浏览器的存储空间已满或被禁用

## Games that last, and finding a stranger

meanwhile-text = 你不在时：{ $news }。
meanwhile-joined = { $name } 加入了
meanwhile-left = 空出了一个座位
meanwhile-code = { $name } 设定了密码
meanwhile-rows = { $name } 猜了 { $count } 行

nextUp-text = 也轮到你了：{ $name }
nextUp-several = 也轮到你了：{ $name } 及另外 { $count } 局
nextUp-action = 前往

pairing-looking = 正在匹配玩家
pairing-about = 与下一位来匹配的人对决。双方各设一个密码，各有五分钟破解对方的密码。你们都会得到一个昵称。
pairing-nobody = 暂时没有其他人在匹配。你可以继续等，或和电脑玩。
pairing-meanwhile = 边玩边等
pairing-computer = 和电脑玩
pairing-stop = 取消匹配
pairing-found = { $name } 来应战了
pairing-found-text = 你有不到一分钟来设定密码。本机上的对局已保存。
pairing-go = 进入对决
pairing-decline = 退出对决
pairing-noCode = { $name } 没有设定密码。
pairing-missed = 有人来过，但没等到你。
pairing-left = 对手已经离开。
pairing-over = 换个对手？
pairing-again = 重新匹配

## Help

help-goal = 出题方把密码藏在挡板后面。破解方一行一行地猜，每行都会得到线索。
help-goal-digits = 密码是一行 0 到 9 之间互不相同的数字，每次猜测也是。每猜一次，都会得到“几 A 几 B”的线索。
help-strict = 严格规则：每次猜测都必须符合已有的全部线索。如果不符合，你会看到是哪一行排除了它，重猜不占行数。
help-classicClues = 经典
help-exact-classic = 每个黑色圆点：有一枚棋子颜色对，位置也对
help-exact-classic-digits = 每个黑色圆点是一个 A：数字对，位置也对
help-misplaced-classic = 每个白色菱形：有一枚棋子颜色对，但位置错
help-misplaced-classic-digits = 每个白色菱形是一个 B：数字对，但位置错
help-neither-classic = 没有线索：这一行的颜色都不在密码中
help-neither-classic-digits = 没有线索：这一行的数字都不在密码中
help-exact-per_peg = 每个紫色圆点：有一枚棋子颜色对，位置也对
help-misplaced-per_peg = 每个黑色菱形：有一枚棋子颜色对，但位置错
help-neither-per_peg = 每条白色短横：有一枚棋子的颜色不在密码中
help-repeats-classic = 密码中的每枚棋子，最多对应猜测中的一枚。
help-repeats-per_peg = 猜测中的每枚棋子，只要颜色在密码中，就会得到一条线索。
help-codeIs = 密码是 { $pegs }
help-guessIs = 猜测是 { $pegs }
help-example-plain-classic = 1 的位置对，3 应该在别的位置。
help-example-plain-per_peg = 1 的位置对，3 应该在别的位置，5 和 6 不在密码中。
help-example-repeated-classic = 密码中只有一个 1 和一个 2，所以多出的 1 和 2 得不到线索。
help-example-repeated-per_peg = 有一个 1 位置对。另外三枚棋子的颜色都在密码中，所以各得一条黑色线索。
help-example-bull = 1 的位置对，算 A；3 的位置错，算 B。
help-example-cows = 4、2 和 1 都算 B，0 不在密码中。
help-order = 线索只说有几枚，不说是哪几枚。把它推理出来，正是乐趣所在。
help-controls = 点颜色填满一行，再点“验证”。用键盘时，输入数字后按回车键。
help-controls-digits = 点选或输入数字填满一行，再点“验证”或按回车键。
help-controls-sticky = 先点颜色，再点要放入的每个孔，然后点“验证”。用键盘时，输入数字后按回车键。
help-controls-sticky-digits = 先点数字再点孔，也可以直接输入。然后点“验证”或按回车键。
help-points = 双人游戏中，对方每用一行，出题方就得一分；密码没被破解，则得总行数加一分。然后交换角色。
help-done = 知道了

gesture-drag-name = 拖动
gesture-drag = 把任意棋子拖进这一行。在行内拖动可交换，拖出去可移除。
gesture-hold-name = 长按
gesture-hold = 确定某枚棋子了？长按可把它固定在之后的每一行，点一下即取消。
gesture-tap-name = 点按
gesture-tap = 点一枚棋子，可以替换、移除、移动或固定它。
gesture-tap-sticky = 棋子会一直拿在手上，点哪枚就替换哪枚，再点它一次才放下。空手时点棋子，可以移除、移动或固定它。
gesture-keys = 在对局中列出所有快捷键。
gesture-notes = 为整个密码或某个孔标出已排除或已确定的内容。只有你能看到。

keys-title = 键盘
keys-place = 放一枚棋子并移到下一孔
keys-gap = 放入空白
keys-move = 选择孔
keys-remove-key = 退格
keys-remove = 移除棋子
keys-confirm-key = 回车
keys-confirm = 确认这一行或密码
keys-pin = 固定或取消固定棋子
keys-menu-key = 空格
keys-menu = 选择要移除、移动或固定的棋子，或放下正在移动的棋子
# Same as English.
keys-cancel-key = Esc
keys-cancel = 放下手上的棋子
keys-copy = 复制上一行，或随机生成密码
keys-notes = 开关笔记：方向键选孔，数字键做标记

## History

history-games = 对局
history-statistics = 统计
history-none = 还没有对局
history-noneText = 完成的对局会保存在这里，可以回放和分享。
history-gone = 本机上没有这一局。
history-kind = 对局类型
history-anyKind = 所有类型
history-anyRules = 所有规则
history-kind-alone = 自己玩
history-kind-shared = 同屏对战
history-kind-room = 房间
history-count = { $count } 局
history-more = 显示更多
history-late = 补玩
history-ladder = 闯关第 { $number } 关
history-against = 对战 { $name }
history-pair = { $player } 和 { $opponent }
history-computer = 电脑（{ $strength }）
history-outcome-won = 胜
history-outcome-lost = 负
history-outcome-draw = 平
history-ending-out_of_rows = 行数用完
history-ending-out_of_time = 时间用完
history-ending-unseen = 在你离开时结束
history-ending-resigned = 你放弃了
history-ending-left = 你退出了
history-ending-absent = 你离开太久了
history-ending-other = 对方中止了对局
history-ending-fell = 你的密码在第 { $count } 行被破解
history-ending-held = 你的密码守住了
history-reason-least_time = 按用时定胜负
history-reason-walkover = 因弃权定胜负
history-reason-solvers_left = 其他破解成功的人已退出
history-deleteOne = 删除 { $date } 的对局
history-deleteThese = 删除这些
history-delete-title = 删除 { $count } 局？
history-delete-text = 它们会从你的所有设备和统计中删除，纪录和连胜会保留。
history-deleted = 已删除 { $count } 局。
history-notKept = 存储空间已满或被禁用，无法保存你的历史。

keeping-told = 你的对局保存在此服务器上，详见“你的设备”。
keeping-unknown = 你的对局会保存在本机和服务器上。
keeping-kept = 你的全部对局都已保存在本机和服务器上。
keeping-partly = 有些对局只存在此浏览器中，清除浏览器数据后就会丢失。
keeping-here =
    { $count ->
        [0] 你最近的更改可能暂时只存在本机上。
       *[other] 有 { $count } 局暂时只存在本机上。
    }
keeping-refused-history_full = 服务器已满
keeping-refused-too_many_uploads = 你的网络向服务器上传的内容太多
keeping-refused-other = 服务器没有接收全部内容
keeping-deviceOnly = 本机对局只存本机
keeping-deviceOnly-hint = 新的谜题和离线对局不会上传。在服务器上进行的对局仍由服务器保存。
keeping-earlier-title = 把以前的对局也存到服务器？
keeping-earlier-text = 这样即使不再用此浏览器，对局、纪录和连胜也都还在。
keeping-earlier-yes = 好
keeping-earlier-no = 不，只存本机

stats-breaking = 破解密码
stats-mean = 你的平均行数
stats-solver = 解题器平均行数
stats-trend =
    { $count ->
        [1] 趋势：每局的行数
       *[other] 趋势：每 { $count } 局的平均行数
    }
stats-helped = 偷看过或用过提示，只计入局数：{ $count }
stats-streak = 当前连胜
stats-bestStreak = 最长连胜
code-solved = 已破解
code-failed = 未破解
code-open = 没玩过
code-late = 补玩破解
stats-opponents = 对手
stats-opponentsText = 你的成绩在前。对决和竞赛计胜局，轮流出题计得分。
stats-met = 共 { $count } 局，最近一局：{ $date }
stats-score = { $ours } : { $theirs }
stats-wins = 胜局
stats-points = 得分

## The guided game and puzzles

learn-title = 新手教程
learn-step = 第 { $step }/{ $steps } 步
learn-skip = 跳过
learn-ladder = 去闯关
learn-play = 正式玩一局
learn-answers = 答案
learn-place-title = 猜一猜
learn-place = 挡板后藏着由四枚棋子组成的密码。依次点这些颜色，再点“验证”。
learn-place-sticky = 挡板后藏着由四枚棋子组成的密码。照着摆出这一行：先点颜色，再点要放入的每个孔，然后点“验证”。
learn-none-title = 读懂线索
learn-none = 没有线索，说明这些颜色都不在密码中。再试试这一行。
learn-black-title = 黑色线索
learn-black = 一条黑色线索表示有一枚棋子颜色对，位置也对。是哪一枚呢？
learn-position-title = 线索只报数量
learn-position = 对，这得靠你自己推理：线索只说有几枚，不说是哪几枚。现在给“{ $red }”换个位置。
learn-white-title = 白色线索
learn-white = 一条白色线索表示有一枚棋子颜色对，但位置错。颜色可以重复，放三枚试试。
learn-repeats-title = 颜色可以重复
learn-repeats = 三枚“{ $red }”棋子得到了两条线索。密码中有几枚这样的棋子？
learn-notes-title = 记笔记
learn-notes = 对，密码中的每枚棋子最多给一条线索。现在打开“笔记”，点第 1 行的四种颜色，把它们划掉。
learn-alone-title = 自己来破解
learn-alone = 关闭“笔记”就能放棋子。只有一个密码同时符合这四行：把它推出来，再验证一下。
learn-done = 玩法就是这些。正式游戏中密码是随机的，每一行都由你自己来猜。
learn-wrongPeg = 第 { $hole } 孔应放“{ $wanted }”，不是“{ $got }”。点那枚棋子，再点正确的颜色。
learn-wrongPeg-sticky = 第 { $hole } 孔应放“{ $wanted }”，不是“{ $got }”。拿起“{ $wanted }”，再点那个孔。
learn-answer-wrong = 第 1 行已排除“{ $peg }”，所以它得不到线索。第 2 行里哪种颜色是新的？
learn-answer-fewer = 密码中的一枚棋子最多给一条线索，而这一行有两条。再试试。
learn-answer-more = 那样的话，三枚都会得到黑色或白色线索。再试试。
learn-notes-crossed = 第 1 行没有“{ $peg }”，所以它可能在密码中。再点它来修改笔记。
learn-notes-sure = 这样就把“{ $peg }”标为确定了，但第 1 行已排除它。请再点两下。

puzzle-name = 谜题
puzzle-level-easy = 简单
puzzle-level-medium = 中等
puzzle-level-hard = 困难
puzzle-title-easy = 简单谜题 { $number }
puzzle-title-medium = 中等谜题 { $number }
puzzle-title-hard = 困难谜题 { $number }
puzzle-position = 来自对局的谜题
puzzle-count-solved = 已解开
puzzle-count-clean = 完美
puzzle-cleanIs = 不用提示、没有答错，就是完美解题。
puzzle-task = 找出唯一符合的密码
puzzle-hinted = 用了提示
puzzle-intro = 只有一个密码能得到所有这些线索。把它摆在空行里，再验证一下。笔记能帮上忙。
puzzle-solved-clean = 完美解题：没用提示，也没答错。
puzzle-solved-hinted = 借助提示解开了。下一题试试不用提示，争取完美解题。
puzzle-solved-missed = 答错后解开了。一次答对才算完美解题。
puzzle-hint = 提示
puzzle-next = 下一题
puzzle-levels = 更多谜题
puzzle-offer = 试试谜题
puzzle-share = Pegbreak · { $title }。只有一个密码符合，你能找到吗？
puzzle-none = 找不到这道谜题
puzzle-flaw-level = 没有这个难度。难度分为简单、中等和困难。
puzzle-flaw-number = 这不是谜题的编号。编号是从 1 开始的整数，最多 15 位。
puzzle-flaw-position = 符合本局各行的密码不止一个，无法构成谜题。

hint-earlier = 上一条提示
hint-later = 下一条提示
hint-number = { $number }/{ $count }
hint-inHole = 第 { $hole } 孔是{ $peg }
hint-row-colors =
    { $count ->
        [0] 第 { $row } 行没有颜色对的棋子。
       *[other] 第 { $row } 行有 { $count } 枚棋子颜色对。
    }
hint-row-colors-digits =
    { $count ->
        [0] 第 { $row } 行没有猜对的数字。
       *[other] 第 { $row } 行猜对 { $count } 个数字。
    }
hint-row-places =
    { $count ->
        [0] 第 { $row } 行没有位置对的棋子。
       *[other] 第 { $row } 行有 { $count } 枚棋子位置对。
    }
hint-row-places-digits =
    { $count ->
        [0] 第 { $row } 行没有 A。
       *[other] 第 { $row } 行有 { $count } 个 A。
    }
hint-row-both = 第 { $row } 行有 { $count } 枚位置对，{ $misplaced } 枚位置错。
hint-rows = 把第 { $numbers } 行放在一起看。
hint-so =
    { $kind ->
        [absent] 所以密码中没有{ $list }。
        [notAt] 所以可以排除：{ $list }。
        [present] 所以密码中有{ $list }。
       *[at] 所以可以确定：{ $list }。
    }
hint-withNotes =
    { $kind ->
        [absent] 结合你的笔记，可知密码中没有{ $list }。
        [notAt] 结合你的笔记，可以排除：{ $list }。
        [present] 结合你的笔记，可知密码中有{ $list }。
       *[at] 结合你的笔记，可以确定：{ $list }。
    }
hint-wrongNote =
    { $kind ->
        [absent] 你有一条笔记记错了，密码中没有{ $list }。
        [notAt] 你有一条笔记记错了，应该排除：{ $list }。
        [present] 你有一条笔记记错了，密码中有{ $list }。
       *[at] 你有一条笔记记错了，正确的是：{ $list }。
    }
hint-done = 你的笔记已能确定每个孔。填满这一行，再验证吧。

## What a win says. Each is one short line.

win-first = 你的首胜！
win-firstOfRules = 你在这套规则下的首胜
win-record = 个人最佳！之前是 { $count } 行
win-milestone = 已累计破解 { $count } 个密码！
win-matched = 追平了个人最佳
win-run = 连续破解 { $count } 个密码
win-belowMean = 好于你的平均 { $count } 行
win-mean = 你现在平均用 { $count } 行
win-belowSolver = 少于解题器的平均 { $count } 行
win-solver = 解题器平均用 { $count } 行
win-fitting = 每次猜测都符合线索
win-spare =
    { $count ->
        [0] 最后一行才猜中，好险！
       *[other] 还剩 { $count } 行没用
    }
win-among = 你从 { $count } 种可能中找到了密码

## The ladder

ladder-about = 每关三颗星：破解密码、符合所有线索、少用行数。
ladder-chapter = 第 { $number } 章
ladder-chapters = 章节
ladder-stage = 第 { $number } 关
ladder-play = 开始第 { $number } 关
ladder-locked = 未解锁
ladder-puzzle = 谜题
ladder-size = { $pegs } 枚棋子，{ $colors } 色
ladder-size-digits = { $pegs } 个数字
ladder-stars = { $count }/{ $most } 颗星
ladder-top = 还差 { $count } 颗星
ladder-top-all = 所有星星都到手了！
ladder-goals = 本次的星星
ladder-goal-solve = 破解密码
ladder-goal-fit = 符合所有线索
ladder-goal-par = 不超过 { $par } 行
ladder-goal-right = 一次答对
ladder-goal-unaided = 不用提示
ladder-star =
    { $state ->
        [earned] { $goal }：已达成
        [lost] { $goal }：未达成
       *[open] { $goal }：待达成
    }
ladder-slip = 第 { $row } 行不可能是密码：第 { $earlier } 行已排除它。
ladder-perfect = 每次猜测都有可能是密码，真棒！
ladder-overPar = 每次猜测都符合线索。挑信息最多的来猜，{ $par } 行就够了。
ladder-failed = 这次没破解出来。再试一次会换新密码。
ladder-puzzleIntro = 只有一个密码符合这几行，把它找出来。
ladder-next = 下一关
ladder-climb = 继续闯关
ladder-again = 再试一次
ladder-fresh = 换个密码
ladder-name-start = 初试身手
ladder-idea-start = 颜色不会重复。让每次猜测都有可能是密码。
ladder-name-repeats = 颜色重复
ladder-idea-repeats = 颜色可能重复出现。密码中的每枚棋子最多给一条线索。
ladder-name-colors = 更多颜色
ladder-idea-colors = 先找出没有哪些颜色，用笔记把它们划掉。
ladder-name-gap = 空白
ladder-idea-gap = 孔可以空着。空白和颜色一样会得到线索。
ladder-name-violet = 紫罗兰
ladder-idea-violet = 只要颜色在密码中，不管放几枚，每枚都会得到线索。
ladder-name-strict = 严格规则
ladder-idea-strict = 只接受符合全部线索的猜测，试错不占行数。
ladder-name-digits = 猜数字
ladder-idea-digits = 数字各不相同。数字对且位置对是 A，数字对但位置错是 B。
ladder-name-rows = 更少行数
ladder-idea-rows = 每一行都别浪费。
ladder-name-five = 五枚棋子
ladder-idea-five = 先找颜色，再排顺序。
ladder-name-six = 六枚棋子
ladder-idea-six = Mega6 有 262,144 种密码。把有把握的棋子固定下来。

## Your devices

devices-title = 你的设备
devices-text = 关联的设备算同一位玩家，共享所有内容。
devices-this = 本机
devices-seen = 上次使用：{ $date }
devices-earlier = 程序和旧版本
devices-unnamed = 未知浏览器
devices-offline = 连不上服务器
devices-remove-text = 它将不能再以你的身份游戏，并会在下次联网时清除自己的副本。你的座位和服务器上的对局会保留。如果设备丢了，请同时更换恢复密钥。
devices-removed = 已移除 { $name }。
devices-games = 对局保存位置
devices-erased-removed = 本机已从你的设备中移除。你的对局仍在其他设备上。
devices-erased-left = 此浏览器中已没有你的任何数据。
linking-title = 关联设备
linking-code = 关联密钥
linking-how = 在另一台设备上扫码或输入。15 分钟内有效，只能用一次。
linking-link = 专属链接
linking-renew = 显示新密钥
linking-field = 关联密钥或恢复密钥
linking-field-action = 关联
linking-badCode = 关联密钥有 10 位，恢复密钥有 21 位，都不含 0、O、1、I 或 L。
linking-ownCode = 请在另一台设备上输入该密钥。
linking-badLink = 此链接已损坏，请改为输入密钥。
linking-connecting = 正在连接…
linking-connecting-text = 请不要关闭此页面。
linking-check = 两边的数字一样吗？
linking-check-text = 本机和另一台设备（{ $name }）将永久合并为同一位玩家。如果有一台不是你的，请勿确认。
linking-agree = 确认
linking-refuse = 不，停止
linking-agreed = 请在另一台设备上确认
linking-agreed-text = 另一台设备（{ $name }）确认前，不会有任何更改。
linking-done = 已关联
linking-done-text = 你的对局、连胜、座位和设置都在这里了。
linking-removeLost = 移除丢失的设备
linking-failed = 操作没有成功
linking-expired = 密钥已过期。
linking-cut = 连接已中断。如果列表里没有另一台设备，请重新关联。
linking-unconfirmed = 有一台设备没有确认，未做任何更改。
arrival-link = 关联本机
arrival-link-text = 两台设备将合并为同一位玩家，数据都不会丢失。如果有一台不是你的，请勿继续。
arrival-bring = 转入我的对局
arrival-recovery-text = 本机会连同自己的对局和座位并入那位玩家。如果密钥不是你的，请勿继续。
arrival-move-text = 你在两个网址的对局会合并。请仅在你刚从本站另一个网址过来时继续。如果点的是别人的链接，请勿继续。
recovery-title = 恢复密钥
recovery-text = 万一丢了这台设备，可以用恢复密钥找回对局。
recovery-have = 你已有恢复密钥，它无法再次显示。
recovery-make = 获取恢复密钥
recovery-replace = 更换密钥
recovery-replace-text = 你现在的密钥将失效。
recovery-how = 要找回你的 Pegbreak 对局，请在 { $address } 输入此密钥
recovery-once = 它只显示这一次。请另存别处并保密：拿到它的人就能以你的身份游戏。
recovery-print = 打印
recovery-copied = 密钥已复制。
recovery-byHand = 请选中密钥并复制。
recovery-offer-action = 获取
clean-title = 清除本机数据
clean-hint = 适用于公用电脑
clean-text = 你的对局、名字、设置、Cookie 和通知都会从此浏览器中清除。
clean-others = 你的其他设备会保留你的对局和座位。
clean-recovery = 这是你唯一的设备，之后只能用恢复密钥找回。
clean-lost = 你没有其他设备或恢复密钥，对局、连胜和座位将永久丢失。
clean-offline = 连不上服务器。请在另一台设备上也移除本机。如果没有其他设备或恢复密钥，你的对局将永久丢失。
clean-unkept = 部分内容不在服务器上，不导出就会丢失。
clean-action = 清除并离开
forget-title = 删除我的数据
forget-hint = 包括服务器和所有设备
forget-text = 你的对局、进度、名字、设置、通知和恢复密钥会从服务器和你的所有设备上删除，你的名字也会从房间和现场赛中去掉。此操作无法撤销。
forget-action = 全部删除
forget-done = 你的数据已删除。
moving-offer = 本站的网址是 { $host }。你在那里的对局不会显示在这里。
moving-text = 你的座位和服务器上的对局会一起转过去。有些对局只存在这里：请先导出，再到那边导入。
moving-failed = 对局转移失败，请重试。
moving-used = 此链接已被使用，请从另一个网址重新开始。

## Setting a room up, finding one and waiting in it

create-mode = 玩法
alone-ladder = 60 关，从三枚棋子到六枚
alone-stars = 已获得 { $count } 颗星
alone-puzzles = 只有一个密码符合各行，把它找出来。
friend-live = 发个链接，一起玩
friend-relaxed = 有空走一步，可以玩好几天
friend-stranger = 随机对手
friend-stranger-text = 与正在匹配的人对决
group-question = 大家破解同一个密码。什么时候玩，有多少人？
group-daily = 每天玩
group-club = 家人、同事或同学
group-club-text = 在俱乐部比拼每日密码
group-few = 几个朋友
group-many = 全班或一大群人
group-race = 最多 8 人的竞赛
group-party = 配大屏幕的现场赛
group-challenge = 给大家设个密码
group-homework = 作业：分多轮的挑战
prepare-create = 邀请玩家
listing-title = 观战或加入
listing-join-label = 加入：{ $room }
listing-watch-label = 观战：{ $room }
listing-yours = 你的房间 { $id }
listing-none = 暂时没有公开房间。
create-mode-race = 大家破解同一个密码
create-maker = 谁先设定密码
create-maker-me = 我
create-maker-them = 对方
create-clues = 线索
create-clues-manual-hint = 由出题方给出，给错了会提醒。
create-clock = 限时
create-clock-off = 关
create-clock-hint = 每位破解方分别计时，只在可以操作时走表。
create-listed = 公开此房间
create-listed-live = 房间里有玩家时，任何人都能找到它。玩家使用昵称。
create-listed-relaxed = 只要有空座位，即使你不在，任何人也能找到它。玩家使用昵称。
create-more = 更多
create-pace = 何时玩
create-pace-relaxed-hint = 各自有空再走，可以玩几小时或几天。

configure-title = 更改对局设置
configure-short = 更改
configure-resetsScore = 比分会清零。
configure-action = 保存
configure-next = 下一局：{ $settings }
configure-clearCode-title = 清除密码？
configure-clearCode-text = 已有密码设定好了，更改后需要重新设定。

computer-strength = 水平
computer-easy-hint = 它常常看漏线索。
computer-medium-hint = 它很少失误，但从不提前盘算。
computer-expert-hint = 它一行都不浪费。
computer-mode-classic = 你先破解它的密码，它再破解你的。
computer-mode-duel = 同时破解对方的密码，行数少者胜。
computer-mode-race = 你们破解同一个密码，行数少者胜。
computer-add = 添加电脑

latecomer-text = 对局正在进行，你正在观战。
latecomer-action = 参加下一局
latecomer-queued = 本局结束后，有空座位你就会入座。

listing-listed = 任何人都能找到此房间，所以玩家使用昵称。
listing-seats = 已入座 { $players }/{ $seats }

waiting-title = 等候室
waiting-invite = 发送此链接
waiting-setCode = 设定你的密码
waiting-race-start = 开始竞赛

## Games on this device

local-done = 完成
local-clock-hint = 限时对局需要联网。
local-other = 你的另一局进行到第 { $row } 行。
local-other-take = 切换

## Parties and challenges

party-rounds = { $count } 轮
party-round = 第 { $round }/{ $rounds } 轮
party-joinAt = 打开 { $address } 加入
party-watching = 你也可以参加：{ $rules }
party-empty = 等待玩家加入
party-of = { $count }/{ $players }
party-cracked = { $share } 人已破解
party-rows = { $count } 行
party-final = 最终成绩
party-compare = { $players } 人中有 { $count } 人破解
party-place = 第 { $rank } 名，共 { $players } 人
party-standings = 排名。你有 { $count } 分
party-in = { $name }，你已加入
party-waitingForHost = 等待发起人开始
party-waitingFor = 等待 { $count } 位玩家
party-tooLate = 本轮已结束
party-nextSoon = 下一轮由发起人开始。
party-start = 开始第 { $round } 轮
party-setCode = 设定密码
party-covered = 密码会一直遮住。请用键盘输入对应数字，以免鼠标指针泄露密码。
party-covered-count = 已输入 { $count }/{ $pegs } 枚棋子
party-lock = 锁定
party-unlock = 解锁
party-players = 玩家
party-nobody = 还没有人玩过。
party-again = 再玩一次
party-next = 发起人开了一场新的现场赛。
party-roundLabel = 轮次
party-roundName = 第 { $round } 轮
party-getReady = { $round }，准备！
party-teams = { $count } 支队伍
party-mean = 平均：{ $points }
party-yourTeam = 你的队伍：
party-teamPlace = { $team }排第 { $rank } 名
party-in-unnamed = 你已加入
party-nickname = 其他人看到的你叫 { $name }。
party-time = 同分比用时：{ $time }
party-state-playing = 进行中
party-to-board = 你的棋盘
party-to-projector = 大屏幕
party-to-page = 成绩
party-leave = 退出现场赛
party-leave-text = 大家不会再等你。你的得分会保留，还可以再回来。
party-leave-playing = 你将放弃本轮。你的得分会保留，还可以再回来。
party-leave-stay = 保留名额
crowd-party-end = 结束本轮
crowd-party-end-text = 还有 { $count } 人没完成，将不得分
party-finish = 提前结束
party-finish-text = 剩下的轮次不再进行，按目前的得分排名。
crowd-challenge-create = 创建挑战
crowd-challenge-end = 结束挑战
crowd-challenge-end-text = 所有人都不能再玩，未完成的棋盘算作未破解。
homework-next = 下一轮
homework-finished = { $count }/{ $players } 人已完成
team-1 = 红心队
team-2 = 蓝方块队
team-3 = 青山队
team-4 = 金星队
team-5 = 蓝水滴队
team-6 = 粉星球队
team-7 = 橙宝石队
team-8 = 棕火花队
prepare-earlier = 使用以前的设置
prepare-title = 名称
prepare-title-example = 选填，如“三年级 2 班”
prepare-live-hint = 把下一个画面展示给大家。大家用自己的设备加入，破解同一个密码。
prepare-relaxed-hint = 你会得到一个可发送的链接。大家按自己的节奏玩，截止时间：{ $date }。
prepare-days = 天数
prepare-rounds = 轮数
prepare-clock-hint = 每轮分别计时。
prepare-teams = 队伍
prepare-teams-hint = 玩家平均分到各队，队伍得分是队员的平均分。
prepare-hidden = 隐藏名字
prepare-hidden-hint = 屏幕上显示昵称，你的名单和下载文件里是真实名字。
prepare-playing = 我也参加
prepare-playing-hint = 你也会有棋盘，所有密码都随机生成。
prepare-hideCode-hint = 适合直播。ID 不会出现在屏幕和地址栏中。
prepare-codes = 密码
prepare-codes-random = 随机密码
prepare-codes-chosen = { $count } 个自选密码
prepare-random-label = 把第 { $round } 轮的密码改为随机
prepare-chosen = 已选好
prepare-unfit = 不符合规则
prepare-misfit = 第 { $round } 轮的密码不符合当前规则，请在“更多”中另选一个。
prepare-choose = 选择
prepare-choose-label = 选择第 { $round } 轮的密码
prepare-uncover = 显示密码
prepare-change = 比赛设置
show-mute = 静音
show-unmute = 打开声音
show-hideCode = 隐藏 ID
show-showCode = 显示 ID
show-codeHidden = ID 已隐藏
show-notCopied = 链接复制失败。
show-fullScreen = 全屏
show-boards = 棋盘
show-solves = 刚刚破解
talk-title = 一起讲评
talk-quickest = 破解最快
talk-reasoned = 推理最佳
talk-slip = 常见失误
talk-unnamed = 匿名
talk-none = 没有可展示的棋盘。
talk-left = 种可能的密码
talk-verdict = 这次猜测：{ $verdict }
talk-slip-repeat = { $count } 位玩家重复猜了同一行。
talk-slip-absent = { $count } 位玩家用了已排除的棋子。
talk-slip-colors = { $count } 位玩家沿用某一行的棋子过多或过少。
talk-slip-places = { $count } 位玩家留在原位的棋子过多或过少。
list-real = 显示真实名字
list-real-hint = 别人能看到此屏幕时，请勿开启。
list-search = 搜索名字
list-cut = 前 { $count } 人，共 { $players } 人
list-state-waiting = 等待中
list-state-playing = 进行中，已猜 { $count } 行
list-state-solved = 用 { $count } 行破解
list-state-failed = 猜了 { $count } 行，未破解
list-state-left = 已退出
list-slips = { $count } 次失误
list-slips-hint = 失误是指猜了已被先前线索排除的一行。
list-rename-label = 给 { $name } 改名
list-rename-hint = 对方无法改回去。
list-rename-hidden = 这是真实名字，昵称不变。
list-remove-label = 移除 { $name }
list-removed = 已移除
list-removed-count = 已移除：{ $count }
list-restore = 恢复
list-restore-label = 恢复 { $name }
hosted-title = 我发起的
hosted-again = 再次使用此设置
hosted-delete = 删除“{ $title }”（{ $date }）的成绩
hosted-deleted = 已删除成绩：{ $count }
hosted-cut = 只保留前 { $count } 名。

challenge-action = 挑战朋友
challenge-who = 是谁发起的？
challenge-offline = 挑战需要联网。
challenge-setting = 你会得到一个可发送的链接

spread-name = 所用行数
spread-solved = 第 { $row } 行：{ $count }
spread-solved-mine = 第 { $row } 行：{ $count }，包括你
spread-failed = 未破解：{ $count }
spread-failed-mine = 未破解：{ $count }，包括你

csv-rank = 名次
csv-name = 名字
csv-points = 得分
csv-round-result = 第 { $round } 轮结果
csv-round-rows = 第 { $round } 轮行数
csv-round-seconds = 第 { $round } 轮秒数
csv-round-slips = 第 { $round } 轮失误
csv-team = 队伍
csv-nickname = 昵称
csv-solved = 已破解
csv-unsolved = 未破解
csv-playing = 进行中
csv-download = 下载成绩
csv-failed = 下载失败，请刷新后重试。

## Records

records-title = 纪录
records-against-computer = 电脑的密码
records-against-person = 其他人的密码
records-row = 在第 { $row } 行破解
records-gap = 允许空白
records-distinct = 猜测不重复
records-perPeg = 逐枚判定
records-none = 还没有纪录
records-noneText = 不靠帮助破解一个密码，你的最少行数就会记在这里。
records-erase = 清除“{ $game }”的纪录
records-setAside = 此版本无法读取以前的纪录，已将它们搁置。

## Replay

replay-unsolved = 猜了 { $count } 行，未破解
replay-back = 返回
replay-unseen = 本机没有见过这个密码。
replay-showCode = 显示密码
replay-first = 回到开头
replay-previous = 上一行
replay-next = 下一行
replay-last = 跳到结尾
replay-row = { $row }/{ $count }
replay-flawed = 无法显示此回放
replay-flaw-malformed = 链接不符合回放的格式：先是 6x12 这样的规格，然后是用连字符隔开的各行数字。
replay-flaw-no_code = 链接不完整，密码部分被截断了。请对方重发一次。
replay-flaw-option = 链接中有未知选项“{ $letter }”。可用的选项是 n、g、v、d、s、p 和 h。
replay-flaw-size = 没有这种规格的游戏。棋子为 3 到 6 枚，颜色为 2 到 9 种，行数为 4 到 12 行；密码不重复时，颜色数不能少于棋子数。
replay-flaw-code = 密码不符合本局规则。
replay-flaw-cut_short = 链接在第 { $row } 行被截断了。请对方重发一次。
replay-flaw-row = 第 { $row } 行不符合本局规则。
replay-flaw-distinct = 链接中有选项 d，但缺少它所需的选项 n。
replay-flaw-extra = 第 { $row } 行出现在对局结束之后。

trial-title = 试试这个密码
trial-about = 密码与回放中的相同。不计纪录，也不存入历史。
trial-compare = 回放中：{ $outcome }
trial-replay = 回放
trial-back = 返回回放
trial-again = 重新开始
trial-again-text = 你猜的行会清空，密码不变。

## Review

hints-left = 还剩 { $count } 种可能
hints-fill = 填满这一行，看看它有没有可能是密码。
hints-fits = 这有可能是密码：它符合已有的全部线索。
hints-probe = 这不可能是密码，但它的线索能大大缩小范围。
hints-suggest = 推荐猜测
hints-place = 放入

review-board = 谁的棋盘
review-empty = 一行都没有猜
review-ahead = 棋盘上每出现一行，这里就会给出评价。
review-accuracy = 准确度
review-code = 密码
review-luck = 运气
review-percent = { $percent }%
review-caption = 密码共有 { $count } 种可能，这里是每行之后还剩的数量。点开一行可看详情。
review-left = 剩 { $count } 种
review-solved = 已破解
review-narrowed =
    { $count ->
        [1] 当时只剩一种可能
       *[other] 从 { $count } 种可能缩小到 { $remaining } 种
    }
review-hit =
    { $count ->
        [1] 仅剩的一种可能
       *[other] 从 { $count } 种可能中猜中
    }
review-verdict-best = 最佳
review-verdict-good = 不错
review-verdict-fair = 一般
review-verdict-weak = 欠佳
review-quality = 猜测
review-played = 实际
review-solver = 解题器
review-same = 解题器也会这样猜。
review-expected = 平均剩余的可能
review-average = { $count }
review-luck-high = 好运
review-luck-even = 平常
review-luck-low = 不走运
review-impossible = 不可能是密码
review-probe = 不可能猜中，但很好地缩小了范围
review-earned = 第 { $row } 行得到
review-would = 如果这是密码
review-codes = 剩下的 { $count } 种可能

takeaway-missed = 第 { $row } 行之后，就只剩一种可能了。
takeaway-deduced = 第 { $row } 行之后只剩一种可能，下一行就猜中了。
takeaway-ruledOut = 第 { $row } 行不可能是密码：第 { $by } 行已排除它。
takeaway-repeated = 第 { $row } 行不可能是密码，因为密码不能重复颜色。
takeaway-lucky = 每一行都符合线索，第 { $row } 行从 { $count } 种可能中猜中了密码。
takeaway-firstRow = 第一行就从 { $count } 种可能中猜中了密码。
takeaway-unfinished = 每一行都符合线索，但第 { $row } 行之后还剩 { $count } 种可能。
takeaway-puzzle = 从第 { $row } 行起当作谜题来解

share-action = 分享
share-long = 分享成绩
share-copied = 成绩已复制。
share-byHand = 请复制这段文字
share-heading = Pegbreak · { $rules }
share-daily = Pegbreak 每日密码 · { $day }
share-numbered = Pegbreak 第 { $number } 期
share-solved = 在第 { $count }/{ $rows } 行破解
share-peeked = 偷看过
share-hinted = 用了提示

solver-working = 解题器思考中…
solver-offline-review = 复盘需要联网，评价由服务器给出。
solver-offline-hint = 推荐猜测需要联网。
solver-busy = 解题器现在正忙。
solver-failed = 解题器没能给出答案。

## Rooms

invite-title = 邀请
invite-toWatch = 邀请观战
invite-id = ID
invite-how = 供身边的人扫码或输入。
invite-link-play = 游戏链接
invite-link-watch = 观战链接
invite-qr-play = 链接的二维码
invite-copy = 复制链接
invite-copied = 链接已复制。
invite-copyByHand = 链接已选中，请手动复制。
invite-share = 发送链接
invite-message-play = 来和我一起玩 Pegbreak 吧
invite-message-watch = 来看这局 Pegbreak 吧

notice-seatFree = 你正在观战，现在有空座位。
notice-takeSeat = 入座
notice-resumed = 你已以 { $name } 的身份回到座位。
notice-noStorage = 此浏览器不保存任何数据，刷新后你的座位和设置会丢失。
notice-held = 你正在观战，但你在这里有座位。
notice-backToSeat = 回到座位
notice-joinAsAnother = 以另一位玩家身份加入

claim-text = { $name } 已经让你等了好一会儿。
claim-game = 申请判胜
claim-seat = 空出对方座位
claim-gone = { $name } 还没有回来。
claim-idle = { $name } 已停止操作。
claim-invite = 邀请其他人

leave-title = 离开此房间？
leave-text = 你将放弃座位和得分。
leave-text-playing = 本局算你认输，你还将放弃座位和得分。
leave-waiting = 网络恢复后，你就会离开房间。
leave-stay = 留下
leave-action = 离开房间
leave-text-placed = 你已破解密码，但在结束前离开就不能获胜。你还将放弃座位和得分。

react-open = 发表情
react-title = 表情
react-spectator = 观众
react-clap = 鼓掌
react-wow = 哇
react-think = 思考
react-laugh = 大笑
react-oops = 哎呀
react-heart = 喜欢

results-title = 最近战绩
results-game = 第 { $game } 局 · { $mode }
results-solved = { $name } 用 { $count } 行破解
results-peeked = { $name } 偷看了
results-out_of_rows = { $name } 的行数用完了
results-out_of_time = { $name } 的时间用完了
results-resigned = { $name } 认输了
results-left = { $name } 退出了
results-absent = { $name } 离开太久了
results-maker_resigned = 出题方认输了
results-maker_left = 出题方退出了
results-maker_absent = 出题方离开太久了
results-fewest_rows = { $name } 用 { $count } 行获胜
results-least_time = { $name } 用了 { $count } 行，凭用时更短获胜
results-draw = 平局
results-walkover = { $name } 不战而胜
setup-title = 规则

## Rules

setup-level = 难度
setup-sizes-hint = 也可以自己设定数量。多一种颜色，任何难度都会更难。
setup-pegs = 棋子
setup-pegs-digits = 位数
setup-colors = 颜色
setup-rows = 行数
setup-repeats-allowed = 允许
setup-repeats-guesses = 仅限猜测
setup-repeats-never = 不允许
setup-strict-hint = 每次猜测都必须符合已有线索。
setup-gap-hint = 密码中可以有空着的孔，算作一种颜色。
setup-scoring = 判定方式
summary-theyMake = 你先破解
summary-listed = 公开

## Any screen

page-tooOld = 此浏览器版本太旧。Pegbreak 需要 Safari { $safari }、Chrome { $chrome }、Firefox { $firefox } 或更高版本。

## Settings

settings-theme = 主题
settings-theme-system = 跟随系统
settings-theme-light = 浅色
settings-theme-dark = 深色
settings-labels = 数字标签
settings-labels-hint = 每种颜色同时显示对应的数字。
settings-sortedClues = 线索排序
settings-sortedClues-hint = 最好的线索排在前面。
settings-keepCodeCovered = 始终遮住我的密码
settings-keepCodeCovered-hint = 给线索时也不显示，适合投影。
settings-pegStyle = 棋子
settings-pegStyle-colors = 颜色
settings-pegStyle-shapes = 形状
settings-pegStyle-numbers = 数字
settings-pegStyle-letters = 字母
settings-sound = 声音
settings-sound-hint = 放棋子、出线索和轮到你时有音效，每放一枚棋子还会轻轻振动。
settings-flash = 闪光
settings-flash-hint = 选颜色时挡板会亮起。
settings-muteReactions = 屏蔽表情
settings-muteReactions-hint = 房间里不显示表情和表情按钮。
settings-stickyColors = 连续放同一颜色
settings-stickyColors-hint = 先点颜色，再点要放入的每个孔。
settings-leftHanded = 左手模式
settings-leftHanded-hint = 颜色和“验证”按钮移到左侧。

## Alerts

alerts-news-move = 轮到你了
alerts-news-joined = 有人加入了
alerts-news-ended = 对局结束了
alerts-news-rematch = 再来一局？
alerts-news-finished = 有人完成了你的挑战

## Alerts

alerts-news-daily = 新的每日密码来了
push-game = 你和 { $names } 的对局
push-finished = 看看 { $names } 的成绩
push-daily = 你能破解吗？
alerts-news-club = 你的俱乐部正在玩今日密码
push-club = { $names }：已有 { $count } 人玩过，你也来试试？
push-nameless = 点按即可打开游戏

## What a chat shows for a link

preview-home = 设密码，破密码。和朋友一起玩，无需注册。
preview-neutral = 破解密码的桌游，打开网页就能实时对战。
preview-daily-title = 每日密码
preview-daily = 每天一个密码，人人都一样。你能破解吗？
preview-puzzle-title = 一道密码破解谜题
preview-puzzle = 只有一个密码符合，你能找到吗？

preview-invited =
    { $game ->
        [solo] 邀请你来玩单人游戏
        [duel] 邀请你参加对决
        [race] 邀请你参加竞赛
        [daily] 邀请你来玩每日密码
       *[other] 邀请你来玩密码破解游戏
    }
preview-invites =
    { $game ->
        [solo] { $name } 邀请你来玩单人游戏
        [duel] { $name } 邀请你参加对决
        [race] { $name } 邀请你参加竞赛
        [daily] { $name } 邀请你来玩每日密码
       *[other] { $name } 邀请你来玩密码破解游戏
    }
preview-watch =
    { $game ->
        [solo] 观看单人游戏
        [duel] 观看对决
        [race] 观看竞赛
        [daily] 观看每日密码
       *[other] 观看密码破解游戏
    }
preview-watch-players =
    { $game ->
        [solo] 观看 { $names } 的单人游戏
        [duel] 观看 { $names } 的对决
        [race] 观看 { $names } 的竞赛
        [daily] 观看 { $names } 玩每日密码
       *[other] 观看 { $names } 玩密码破解游戏
    }
preview-names =
    { $count ->
        [1] { $first }
        [2] { $first } 和 { $second }
        [3] { $first }、{ $second } 和 { $third }
       *[other] { $first }、{ $second } 和其他 { $others } 人
    }
preview-won =
    { $game ->
        [solo] { $name } 赢了单人游戏
        [duel] { $name } 赢了对决
        [race] { $name } 赢了竞赛
        [daily] { $name } 拿下了每日密码
       *[other] { $name } 赢了密码破解游戏
    }
preview-solved = { $name } 用 { $count } 行破解了密码
preview-solved-daily = { $name } 用 { $count } 行破解了每日密码
preview-over = 本局已结束
preview-player = 玩家 { $number }
preview-computer = 电脑 { $number }
preview-room-open = 快来入座，无需注册。
preview-room-waiting = 还没有开始。
preview-room-playing = 对局正在进行。
preview-room-full = 座位已满。
preview-room-over = 看看结果如何。

preview-party-invited = 邀请你参加密码破解现场赛
preview-party-watch = 观看现场赛
preview-party-over = 现场赛已结束
preview-challenge-invited = 有人向你发起密码破解挑战
preview-challenge-watch = 观看这场挑战
preview-challenge-over = 挑战已结束
preview-challenge-named-invited = { $name } 向你发起密码破解挑战
preview-challenge-named-watch = 观看 { $name } 的挑战
preview-challenge-named-over = { $name } 的挑战已结束
preview-titled = { $title } · { $offer }
preview-open-until = 截止日期：{ $day }。
preview-crowd-open = 大家破解同一个密码。
preview-crowd-live = 实时关注排名。
preview-crowd-locked = 发起人已锁定。
preview-crowd-full = 已满员。
preview-crowd-over = 来看看成绩。

preview-club-invited = 邀请你加入密码破解俱乐部
preview-club = 玩每日密码，和大家比一比。
preview-try = 你能破解这个密码吗？
preview-replay = 逐行回看这一局，或自己试试这个密码。
preview-replay-solved =
    { $aids ->
        [peek] 用 { $count } 行破解（偷看过）
        [hints] 用 { $count } 行破解（用了提示）
        [both] 用 { $count } 行破解（偷看过，也用了提示）
       *[none] 用 { $count } 行破解
    }
preview-replay-out_of_rows =
    { $aids ->
        [peek] 用完 { $count } 行，未破解（偷看过）
        [hints] 用完 { $count } 行，未破解（用了提示）
        [both] 用完 { $count } 行，未破解（偷看过，也用了提示）
       *[none] 用完 { $count } 行，未破解
    }
preview-replay-resigned =
    { $aids ->
        [peek] 猜了 { $count } 行，未破解（偷看过）
        [hints] 猜了 { $count } 行，未破解（用了提示）
        [both] 猜了 { $count } 行，未破解（偷看过，也用了提示）
       *[none] 猜了 { $count } 行，未破解
    }
preview-replay-untried =
    { $aids ->
        [peek] 一个未破解的密码（偷看过）
        [hints] 一个未破解的密码（用了提示）
        [both] 一个未破解的密码（偷看过，也用了提示）
       *[none] 一个未破解的密码
    }

preview-rounds = 共 { $count } 轮。
preview-clock = 限时 { $count } 分钟。
preview-rules = { $list }。
preview-rule-size = { $pegs } 枚棋子，{ $colors } 色，{ $rows } 行
preview-rule-noRepeats = 不重复
preview-rule-digits = { $pegs } 位猜数字，{ $rows } 行
preview-rule-distinct = 密码和猜测都不重复
preview-rule-strict = 每次猜测都必须符合线索
preview-rule-gap = 允许空白
preview-rule-perPeg = 逐枚给线索

preview-picture-home = 一个摆着棋子的棋盘
preview-picture-room = 两个并排的棋盘
preview-picture-party = 许多小棋盘围着一个遮住的密码
preview-picture-challenge = 遮住的密码，下面是一个空行
preview-picture-replay = 遮住的密码和一个播放按钮
preview-picture-daily = 一页日历，上面是遮住的密码
