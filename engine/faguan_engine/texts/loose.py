"""The small words around a verb and its target, as people type them."""

VOTE, ABSTAIN, FORGO, DONE = "投票", "弃权", "放弃", "过"
