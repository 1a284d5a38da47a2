"""What is said of shots, self-destruction and duels."""

YOU_SHOT = "已向 {who} 开枪。结束请发「过」。"
SHOT = "{shooter} 开枪带走了 {who}。"

YOU_EXPLODED = "你自爆了，请到群里留遗言。"
EXPLODED = "{wolf}自爆。"
TOOK = "{wolf}自爆，带走了 {who}。"

YOU_DUEL = "已向 {who} 发起决斗，结果见群里。"
DUEL = "骑士 {knight} 与 {who} 决斗。"
DUEL_WON = "{who}出局。"
DUEL_LOST = "对方是好人，{who}出局。"
