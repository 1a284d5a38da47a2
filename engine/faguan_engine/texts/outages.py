"""What is said when the bot cannot be heard, or cannot go on."""

GROUP_MUTED = "群里开了全员禁言，计时已停，群消息也先留着。解除禁言后自动继续；要照常计时，请私聊我 /继续。"
BOT_MUTED = "机器人在群里被禁言了，计时已停，群消息也先留着。请管理员解除禁言，之后自动继续。"
SENDS_FAIL = "机器人的消息发不出去，计时已停，恢复后自动继续。"
RESUMED = "{since} 起{why}，这段时间已补回；没收到回执的指令请重发。"
RESUMED_BUT_PAUSED = "{since} 起{why}，现已恢复；没收到回执的指令请重发。"
WHILE_GROUP_MUTED = "全员禁言"
WHILE_BOT_MUTED = "机器人被禁言"
WHILE_SENDS_FAILED = "机器人发不出消息"
CLOCK_SET = "机器人的系统时间已校正，剩余时间不变。"
LATE = "这条消息是现在这个阶段开始之前发的，刚刚才到，没有生效。还需要的话请重发。"
TOO_FAR = "{keyword} 加起来太久了：脚本里的时间要在 1990 年到 3100 年之间。"

UNPLAYABLE = (
    "本局的版本「{version}」没有安装，或装的太旧，暂时无法继续。"
    "机器人主人装好并重启后可以接着玩（暂停了就发 /继续）；不想等，法官或群管理员可以发 /结束游戏。"
)
END_PROPOSED = "本局将就此中止：不公布身份，不计胜负。确定请发 /确认。"
ENDED = "第{number}期已中止，可以重新 /开局。"
SET_ASIDE = "本群对局的存档读不出来，那一局无法继续，已原样另存，请告诉机器人主人。战绩不受影响，现在可以重新 /开局。"
