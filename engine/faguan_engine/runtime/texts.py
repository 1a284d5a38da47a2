"""What the bot says outside any one game."""

SET_ASIDE = "本群对局的存档读不出来，那一局无法继续，已原样另存，请告诉机器人主人。战绩不受影响，现在可以重新 /开局。"
NOT_STORED = "机器人暂时无法保存数据，这条消息没有生效。请稍后重发，并告诉法官。"
TOO_FAST = "你发得太快了（每分钟最多 {most} 条命令）。接下来的不会处理，请过一分钟再发。"
GAME = "{name}（{group}）"
UNNAMED_GROUP = "群 {group}"
HEADER = "〔{game} {version}〕"
WHICH = "「{text}」是给哪一局的？请回复序号：\n{choices}"
DROPPED = "刚才的「{text}」没有选定对局，没有记下。"
ANSWERED_LATE = "「{text}」等得太久，没有记下，请重发。"
NOT_ASKED = "现在没有等你选对局的消息，请把整条指令重发一遍。"
CHOICE = "{number}. {game} {version}"
ACCOUNT_AWAY = "本局由另一个机器人账号主持，它现在不在线。法官可以在群里发 /换号，改由我继续。"
LAST_HINT = "（同样的提示不再重复。命令照常可用，见 /帮助。）"
CROWDED = (
    "注意：这个机器人账号正在主持 {running} 局快速对局，同时最多顾得过来 {most} 局。"
    "现在再开，大家的消息都会变慢，建议等一局结束再开始。"
)

OR_A_SEAT_PAGE = "{ask}（或者用网页 /入座）"
