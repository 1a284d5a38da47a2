"""What is said only on a service that screens messages, or on which secrets may have to be fetched."""

JOIN = "报名"
HAS_NOT_WRITTEN = "{name} 请加我并私聊一句，才能收到身份。"
HAVE_NOT_WRITTEN = "还不能发牌：{names} 还没私聊过我。请加我并私聊一句，再发 /开始。"
JUDGE_HAS_NOT_WRITTEN = "法官请私聊我一句，不然收不到通知。"
BEGINS = "【第{number}期 {version}】游戏开始。"
KNOCK = "取"  # any line fetches, but one such as `1` would be an order if nothing waited
FETCH = f"没收到私聊的，私聊我任意一句（如「{KNOCK}」）；都收到才计时，最多等 {{limit}}。"
NOTHING_TO_DO = "【{title}】你现在没有要做的事。"
NOT_READY = "还不能发牌。{why}然后再发 /开始。"

SCREENED_IN_GROUP = "【{title}】有一条发往群里的消息没通过 QQ 的内容审核，没有发出。可能是某个名字或某段发言引起的。"
SCREENED_IN_PRIVATE = "【{title}】给 {who} 的一条私聊没通过 QQ 的内容审核，没有发出。请设法转告。"
SCREENED_FOR_YOU = "有一条给你的消息没通过 QQ 的内容审核。请发 /身份 看看现在的情况。"
SCREENED_ANNOUNCEMENT = "本阶段的公告没通过 QQ 的内容审核，游戏已暂停。请把结果转告群里，再发 /继续。"
SCREENED_ROLE = "有玩家的私聊没通过 QQ 的内容审核，游戏已暂停。请大家私聊我 /身份 确认，再发 /继续。"
SCREENED_HERE = "有一条消息没通过 QQ 的内容审核，没有发出。发 /状态 看现在的情况。"
PAUSED_BY_SCREENING = "有消息没通过 QQ 的内容审核，游戏已暂停。发 /状态 看现在的情况，/继续 恢复。"
