"""The commands of 狼人."""

from msgspec.structs import replace

from faguan_engine.contract import Verb
from faguan_rules.werewolf.state import Skill
from faguan_rules.xuetang.verbs import APPROVE, BALLOT_VERBS, CHECK, DONE, FORGO, KILL, SURRENDER

ELECT = Verb(
    "选村长",
    "目标",
    "暗票选村长，不能选自己，投出后不能改",
    "/选村长 3",
    synonyms=("选", "投", "投票", "票", "村长选", "村长投"),
)
BEQUEATH = Verb("传位", "目标", "出局的村长指定继任者", "/传位 3", synonyms=("传", "传村长", "村长给", "村长传"))
BITE = replace(KILL, help="上半夜杀一人，以全队第一条指令为准", synonyms=(*KILL.synonyms, "咬"))
WHISPER = Verb("情话", "内容", "第一夜上半夜给情侣捎一条消息", "/情话 我是好人", prose=True)
ELOPE = Verb("私奔", "", "情侣中的最后一只狼不再为狼人而战，只求两人活到最后")

VERBS = (
    *BALLOT_VERBS,
    ELECT,
    BEQUEATH,
    BITE,
    replace(CHECK, help="先知在上半夜查一人，天亮得知他是民、特殊还是狼"),
    Verb(
        Skill.GUARD.value,
        "目标",
        "守护在上半夜守一人，不能连续两夜守同一人",
        "/守 3",
        synonyms=("守护", "守卫", "保护", "保", "守人"),
        declines=("空守",),
    ),
    Verb(
        Skill.MARK.value,
        "目标",
        "猎人在上半夜指定一人，自己出局时把他带走",
        "/带走 3",
        synonyms=("带", "带人", "开枪", "枪", "打", "崩"),
        declines=("压枪",),
    ),
    Verb(
        Skill.HEAL.value,
        "",
        "女巫在下半夜用好药救狼人今夜的目标，全局一次",
        synonyms=("救人", "救活", "捞", "解药", "好药", "开药", "开解药"),
        declines=("不用药",),
    ),
    Verb(
        Skill.POISON.value,
        "目标",
        "女巫在下半夜毒死一人，全局一次",
        "/毒 3",
        synonyms=("毒人", "毒药", "下毒", "撒毒", "开毒"),
        declines=("不用药",),
    ),
    Verb(Skill.LINK.value, "甲 乙", "丘比特在选村长期间把两人连为情侣", "/连 3 5", synonyms=("连接", "链", "连情侣")),
    Verb(Skill.LIST.value, "目标…", "替罪羊出局后的下一次白天投票，只有这些人的票有效", "/指定 3 5 8"),
    WHISPER,
    ELOPE,
    FORGO,
    DONE,
    SURRENDER,
    APPROVE,
)
