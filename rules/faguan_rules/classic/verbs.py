"""The commands and their help."""

from msgspec.structs import replace

from faguan_engine.contract import Verb
from faguan_rules.classic.state import Skill
from faguan_rules.xuetang.verbs import CHECK, KILL, SURRENDER

SKILL_VERBS = {
    Skill.KNIFE: KILL,
    Skill.CHECK: CHECK,
    Skill.SHOT: Verb(
        "狙",
        "目标",
        "特警或狙击手夜里开枪",
        "/狙 3",
        aliases=("狙击", "开枪"),
        synonyms=("打", "枪", "崩", "毙", "射"),
        declines=("压枪", "空枪", "收枪"),
    ),
    Skill.NEEDLE: Verb(
        "扎",
        "目标",
        "医生夜里扎针，可以扎自己",
        "/扎 3",
        aliases=("扎针",),
        synonyms=("针", "打针", "下针", "救", "治", "治疗", "保", "保护"),
    ),
    Skill.HUG: Verb("抱", "目标", "花蝴蝶夜里抱一人，不能抱自己", "/抱 3", synonyms=("抱住", "拥抱", "抱人")),
    Skill.REVIVE: Verb("复活", "", "天使在上半夜救回今夜被杀的人，整局一次", synonyms=("救", "救人", "救活")),
    Skill.TAKE: Verb("带走", "目标", "被杀的天使在下半夜带走一人", "/带走 3", synonyms=("带", "带人")),
}
NO_SURRENDER = replace(SURRENDER, args="", help="这个版本不能投降")
