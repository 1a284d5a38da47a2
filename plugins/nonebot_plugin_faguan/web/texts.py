"""What the server says to the pages, and of them."""

from faguan_engine.game.clock import Stop

NO_FASTAPI = "法官的网页需要 FastAPI 驱动器（DRIVER=~fastapi），现在没有提供网页。"
WRONG_KEY = "钥匙不对。请使用机器人启动时打印的链接。"
WRONG_CODE = "口令不对、已过期，或者被新口令顶替了。请私聊机器人发 /网页 取得新口令；参赛的法官没有这个页面。"
TOO_MANY_GUESSES = "试错太多次了，请过一分钟再试。"
BAD_REQUEST = "看不懂这个请求，请刷新页面再试。"
TOO_LONG = "内容太长了，请删短一些再发。"
NOT_STORING = "数据库暂时无法读写，请稍后再试。"
LATER_GAME = "这是上一局。本群已经开了第{number}期 {version}：要看它，请在发牌后私聊 /网页 取得新口令。"
NO_SUCH_GAME = "没有这一局，或者它还没有结束。"

GROUP = "群 {id}"
NAMED_GROUP = "{name}（{id}）"
SUBSTITUTE = "替补：{name}"
BEHIND = "〔{name}〕"
COMPUTER = "电脑接手"
STOPS = {
    Stop.PAUSED: "对局已暂停，发 /继续 恢复",
    Stop.UNDELIVERED: "本阶段的公告和提示还没发完，发完才计时",
    Stop.GROUP_MUTED: "群里全员禁言，解除后继续",
    Stop.BOT_MUTED: "机器人被禁言，解除后继续",
    Stop.SENDS_FAIL: "消息发不出去，账号可能被风控",
    Stop.OFFLINE: "主持这一局的 QQ 账号不在线，连上之前不会截止",
    Stop.NOT_STORING: "数据库写不进去，恢复之前不会截止",
}
