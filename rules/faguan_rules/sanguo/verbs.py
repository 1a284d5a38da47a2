"""The commands and their help."""

from collections.abc import Sequence

from faguan_engine.contract import By, Verb
from faguan_rules.sanguo.deck import CAST, SKILLS, Skill
from faguan_rules.xuetang.verbs import APPROVE, BALLOT_VERBS, SURRENDER

_LIST = "甲 [乙 丙]"
_SKILLS = (
    Verb(
        "征才",
        _LIST,
        "主帅招揽名单上第一位无阵营的谋士，招到为止",
        "/征才 3 5 8",
        synonyms=("征", "招", "招揽", "招募"),
    ),
    Verb("劝降", "目标", "主帅劝降别国玩家，累计三次归顺", "/劝降 3", aliases=("招降",), synonyms=("劝",)),
    Verb("称臣", "国", "该国今夜的攻击和明天的票对本国无效；只有一次，会亮明身份", "/称臣 魏"),
    Verb("攻击", "目标", "先锋扣目标 3 点生命，武将扣 2 点", "/攻击 3", synonyms=("打", "攻", "砍", "杀", "刀")),
    Verb("防御", "目标", "先锋挡下目标今夜的伤害，会心一击除外", "/防御 3", synonyms=("防", "守", "保", "保护", "挡")),
    Verb("救援", "目标", "武将给目标加 1 点生命", "/救援 3", synonyms=("救", "奶", "加血")),
    Verb("查探", "目标", "女将得知一名别国玩家今夜过后的生命", "/查探 3", synonyms=("查", "探", "验", "探查")),
    Verb("会心一击", "目标", "女将扣目标 1 点生命，防御挡不住", "/会心一击 3", aliases=("会心",), synonyms=("暴击",)),
    Verb("离间", _LIST, "郭嘉让至多三人明天的票不计", "/离间 3 5 8"),
    Verb("火攻", _LIST, "诸葛亮扣至多三人各 1 点生命", "/火攻 3 5 8", synonyms=("烧", "火烧", "放火")),
    Verb("补给", _LIST, "周瑜给至多三人各加 1 点生命", "/补给 3 5 8", synonyms=("补",)),
    Verb("破解", "目标", "谋士让目标今夜的技能全部失效", "/破解 3", synonyms=("破",)),
)
SKILL_WORDS = {word: Skill(verb.name) for verb in _SKILLS for word in (verb.name, *verb.aliases)}

FORGO = Verb("放弃", "[技能…]", "今夜不用这些技能，不写则全都不用", "/放弃 称臣")
DONE = Verb("过", "", "今夜就这样，已下的指令照常执行")
FORM = Verb("表格", "", "要一张全国的空白指令表，可以替队友填")
DEFY = Verb("拒降", "", "被劝降的当天可以不降，为原来的国家阵亡")
_SURRENDER = Verb(SURRENDER.name, SURRENDER.args, "主帅申请全国投降，须经法官批准")
SET_HP = Verb("生命", "目标 点数", "更正一位玩家的生命；写 +1、-2 则是增减", "/生命 3 5", by=By.JUDGE, seats=1)

QUOTING = ("密谈", "问法官")
"""The engine's commands that pass a player's words on."""


def for_cast(characters: Sequence[str]) -> tuple[Verb, ...]:
    skills = {skill for name in characters for skill in (*CAST[name].art, *SKILLS[CAST[name].rank])}
    in_play = (verb for verb in _SKILLS if verb.name in skills)
    return (*in_play, FORGO, DONE, FORM, DEFY, *BALLOT_VERBS, _SURRENDER, APPROVE, SET_HP)
