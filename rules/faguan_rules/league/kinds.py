"""What the ledger counts. These words are stored, so none may change."""

GOLD, PRESTIGE, MERIT = "金币", "威望", "贡献"
CURRENCIES = (GOLD, PRESTIGE, MERIT)

PLAYED, WON = "场次", "胜场"  # detail: the side
CASUAL_PLAYED, CASUAL_WON = "休闲场次", "休闲胜场"  # likewise
HOSTED = "主持"
DEMERIT = "记过"  # detail: the fault. Its fines and its ban have the detail `#` and its id
BAN = "禁赛"  # amount: for how many games
SERVED = "停赛"  # games of a ban that have passed. detail: which ban
ANNULLED = "废除"  # marks an annulled game that had no entry to reverse
MEDAL = "勋章"  # detail: which

FOREVER = 9999
