"""What the server says to the pages, and of them."""

from faguan_engine.game.clock import Stop

NO_FASTAPI = "法官的网页需要 FastAPI 驱动器（DRIVER=~fastapi），现在没有提供网页。"
WRONG_KEY = "钥匙不对。请使用机器人启动时打印的链接。"
WRONG_CODE = "口令不对或已过期。请私聊机器人发 /网页 取得新口令；参赛的法官没有这个页面。"
TOO_MANY_GUESSES = "试错太多次了，请过一分钟再试。"
BAD_REQUEST = "看不懂这个请求，请刷新页面再试。"
TOO_LONG = "内容太长了，请删短一些再发。"
NOT_STORING = "数据库暂时无法读写，请稍后再试。"
NO_SUCH_GAME = "没有这一局，或者它还没有结束。"

GROUP = "群 {id}"
NAMED_GROUP = "{name}（{id}）"
PRACTICE = "练习桌"
SUBSTITUTE = "替补：{name}"
BEHIND = "〔{name}〕"
COMPUTER = "电脑接手"
STOPS = {
    Stop.PAUSED: "对局已暂停，发 /继续 恢复",
    Stop.UNDELIVERED: "本阶段的公告和提示还没发完，发完才计时",
    Stop.GROUP_MUTED: "群里全员禁言，解除后继续",
    Stop.BOT_MUTED: "机器人被禁言，解除后继续",
    Stop.SENDS_FAIL: "消息发不出去，账号可能被风控",
    Stop.OFFLINE: "主持这一局的 QQ 账号不在线，连上后补回时间",
    Stop.NOT_STORING: "数据库写不进去，恢复后补回时间",
}

YOU = "新人"
NO_SUCH_TABLE = "这张练习桌已经收起了：机器人重启过，或者后来又开了太多张。"
BAD_SIZE = "人数须是 {sizes}。"
NOT_IN_DECK = "这一局没有{role}，配置是：{deck}。请换一个身份，或者改人数、板子。"
ONLY_AS_JUDGE = "只有以法官身份练习时才能这样做。"
STALE = "对局已经到了「{title}」，刚才的操作是之前的，没有执行。"
ONE_GAME = "一张练习桌只玩一局，请点「另开一局」。"

# What to do next.
OVER = "本局结束。点「看复盘」，看每个人的身份和全局的经过。"
PAUSED = "对局暂停了。点「快进到截止」往下走。"
JUDGE_PAUSED = "对局暂停了。点 /继续 恢复计时。"
CONFIRM = {"undo": "点 /确认 就回退，点 /取消 就不变。", "end": "点 /确认 就结束本局，点 /取消 就接着玩。"}
JUDGING = "电脑会自己行动。点 /局面 看秘密，点 /下一阶段 截止。"
LOOKING = "这是他看到的一切。换回法官的视角才能发命令。"
SPEAK = "轮到你发言：在群里说说你的看法，说完点 /过。"
ACT = "轮到你了：用下面的按钮发 {verbs}；快进就是不行动。"
MAY_ACT = "没有非做不可的事了。还可以点 {verbs}，或者点「快进到截止」。"
OUT = "你已出局。点「快进到截止」往下看。"
WAIT = "现在不用你行动，点「快进到截止」。"
