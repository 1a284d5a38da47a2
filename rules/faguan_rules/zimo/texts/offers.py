"""Closed offers, hints and reminders."""

NO_CHOICE_NOW = "四轮结束后的定目标阶段，两方战果持平的佣兵才能选阵营。"
NO_NUMBERING = "只有混沌星开启后、下一个白天截止前才能排序。"
NO_ABSTAINING = "紫陌不能弃权，白天不投票算自杀。投票请发「票：名字」。"
JUST_TALK = "本局没有马甲，直接在群里说就行。"
DEAD_ARE_SILENT = "你已出局，不能发言。可用 /密谈 和其他出局的人聊。"
NOT_THE_GUESSER = "现在不该你猜身份，轮到时会私聊通知。"
GUESS_IS_FINAL = "你已经答过了，不能再改。"
HIRED_AIM = "佣兵的目标由雇佣信决定，请用 /接单 编号。"
NOT_YOURSELF = "不能杀自己，请换一个目标。"

GUESS_HINT = "猜 {who} 的身份：猜对他留下，猜错你们一同出局"
WAIVE_HINT = "不猜，按票数出局"
ESSAY_HINT = "交至少 {needed} 字的杀帖；再发一次就是重写"

VOTE_OR_DIE = "你这一轮还没投票，不投票算自杀。"
NOT_VOTED = "你还没投票。"
ESSAY_OWED = "你的杀帖还差 {lacking} 字，请用 /{verb} 交上，否则这一帖作废。"
GUESS_OWED = "你还没猜 {who} 的身份：/猜 身份，或 /弃权。"
SIDE_OWED = "你还没选阵营：/归属 杀 或 /归属 侠，不选则归侠方。"
TARGET_OWED = "你还没定目标：/目标 座位号，否则这一轮不能出帖。"

STAND_IN_REASONS = ("他一直在跟票", "他话太少了", "看他不像好人")
STAND_IN_WORDS = "风花雪月山河星辰江湖夜雨孤灯长剑归舟落日寒烟古道西楼故人春秋梦醒酒冷云深雁远尘飞紫陌青衫白马红叶无声"
