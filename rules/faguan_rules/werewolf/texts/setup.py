"""What is read before the deal."""

from faguan_engine.contract import Options
from faguan_rules.werewolf.state import Role
from faguan_rules.werewolf.texts.views import ABILITIES
from faguan_rules.xuetang import house
from faguan_rules.xuetang.options import BLAST, PK, REVEAL

SUMMARY = "狼人对村民和七种特殊身份，有村长和情侣"
OVER_AT_ONCE = "这个配置一开局就分出胜负：狼人、村民和特殊身份都至少要有一人。"
TOO_MANY_WOLVES = "持平即胜时，狼人还要少于其他人。"


def rules(options: Options) -> str:
    tie = "没有替罪羊就 PK" if options.on(PK) else "没有替罪羊就无人出局"
    lines = [
        "【狼人】先暗票选村长，之后上半夜、下半夜、白天轮流进行。",
        "狼人全部出局，好人胜；村民或特殊身份全部出局，狼人胜；两者同时发生，狼人胜。",
        *(["狼人的人数不少于其他人，也是狼人胜。"] if house.parity(options) else []),
        f"白天得票最多的人出局；平票由替罪羊出局，{tie}。只公布谁投了谁和结果，不公布票数。",
        house.describe_last_words(house.last_words_until(options))
        + ("出局公布身份。" if options.on(REVEAL) else "出局不公布身份。"),
        "村长：一票算两票，出局后 /传位，过时抽签。",
        "情侣：同生共死，互投不计。一狼一好人的情侣活到只剩两人，就单独获胜。",
        *(["爆匪：狼人出刀时可以指定一只狼天亮自曝出局，跳过当天。"] if options.on(BLAST) else []),
        *(f"{role}：{ABILITIES[role]}" for role in Role),
    ]
    return "\n".join(lines)
