"""The ledger, and a group's house rules."""

NAMESAKES = "账上有不止一个「{name}」，请 @ 他或写 QQ 号。"
