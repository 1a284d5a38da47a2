"""Options and their refusals."""

MASKS = "私聊报名，以马甲发言和投票，终局才揭晓"
