"""Slips in the group, and their answers."""

STRIKE = r"(?:我要?)?(?:自爆|(?:自爆|开枪|决斗)\s?(?:带走?)?\s?\d{1,2}号?)[。！!]*"
IN_PRIVATE = "开枪、自爆、决斗要私聊我，发在群里的不算。"

CLOSING = r"[，,。！!\s]过[。！!]*$"
PASS_ALONE = "{who}：要结束请单独发一个「过」，之后不能再用技能或移交警徽。"
