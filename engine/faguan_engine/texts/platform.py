"""What is said only on a service where secrets may have to be fetched."""

JOIN = "报名"
FETCH = "没收到私聊的玩家，请私聊我任意一句来取。都取到了才开始计时，最多等 {limit}。"
NOTHING_TO_DO = "【{title}】你现在没有要做的事。"
NOT_READY = "还不能发牌。{why}然后再发 /开始。"
SCREENED = "有一条发往{where}的消息没有通过 QQ 的内容审核，没有发出。可能是某个名字或某段发言引起的。"
THE_GROUP, SOMEONE = "群里", "私聊"
SCREENED_ANNOUNCEMENT = "本阶段的公告没有通过 QQ 的内容审核，游戏已暂停。请把结果转告群里，再发 /继续。"
