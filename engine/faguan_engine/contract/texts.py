"""Characters and wording that the contract's helpers need."""

# Chinese numerals.
DIGITS = "一二三四五六七八九"
TEN = "十"
TWO = "两"

# The help of an option.
MASKS = "私聊报名，以马甲发言和投票，终局才揭晓"

# Answers to commands that could not be read.
NO_TARGET = "请写上目标：座位号或名字。"
DID_YOU_MEAN = "没有「{word}」这位玩家。是 {near} 吗？请写座位号或完整的名字。"
NO_SUCH_PLAYER = "没有「{word}」这位玩家，请写座位号（1-{seats}）或完整的名字。"
DECLINE_WHICH = "这条没有记下：你现在不止一件事可做。都不做请发 /放弃，否则只发要做的那一条。"

# Two commands that mean the same in every version.
DONE = "过"
FORGO = "放弃"
