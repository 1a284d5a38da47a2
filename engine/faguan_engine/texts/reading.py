"""Answers to commands that could not be read."""

NO_TARGET = "请写上目标：座位号或名字。"
DID_YOU_MEAN = "没有「{word}」这位玩家。是 {near} 吗？请写座位号或完整的名字。"
NO_SUCH_PLAYER = "没有「{word}」这位玩家，请写座位号（1-{seats}）或完整的名字。"
