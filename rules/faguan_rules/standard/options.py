"""The options, and the rules that they make for a table of a given size."""

from enum import StrEnum

from msgspec import Struct

from faguan_engine.contract import Length, Option, Options, switch


class Goal(StrEnum):
    """Whom the wolves have to put out."""

    ONE_KIND = "屠边"
    EVERYONE = "屠城"


class SelfHeal(StrEnum):
    FIRST_NIGHT = "首夜"
    NEVER = "不可"
    ALWAYS = "可以"


BY_SIZE = "自动"
SHERIFF = Option("警长", BY_SIZE, "第一天是否竞选警长；自动是 10 人起有", (BY_SIZE, "开", "关"))
GOAL = Option("胜利", BY_SIZE, "狼人怎样获胜；自动是 9 人起屠边，否则屠城", (BY_SIZE, *map(str, Goal)))
SELF_HEAL = Option("自救", BY_SIZE, "女巫能否自救；自动是不满 12 人首夜可以", (BY_SIZE, *map(str, SelfHeal)))
REVEAL = switch("公布身份", False, "出局时公布身份")
_TWICE = "双爆"
SWALLOWING = Option("吞警徽", "单爆", "竞选时几次自爆才没有警长", ("单爆", _TWICE))
FROM_THE_DEAD = switch("死左死右", False, "昨夜恰好一人出局时，警长可以让发言从他旁边开始")
CONCESSION = switch("交牌", False, "狼人可以在白天认输")

# It is a game for one evening at either pace.
EARLY_NIGHT = Length("入夜", "噩梦之影、魔术师等先行动的时长", "20秒", "20秒")
NIGHT = Length("夜晚", "每夜的时长", "45秒", "45秒")
LATE_NIGHT = Length("深夜", "女巫等最后行动的时长", "20秒", "20秒")
NOMINATION = Length("上警", "报名竞选警长的时长", "20秒", "20秒")
SPEECH = Length("发言", "每人发言的时长", "90秒", "90秒")
VOTING = Length("投票", "每轮投票的时长", "45秒", "45秒")
PARTING = Length("遗言", "出局者留遗言、开枪和移交警徽的时长", "90秒", "90秒")

OPTIONS = (
    *(SHERIFF, GOAL, SELF_HEAL, REVEAL, SWALLOWING, FROM_THE_DEAD, CONCESSION),
    *(EARLY_NIGHT, NIGHT, LATE_NIGHT, NOMINATION, SPEECH, VOTING, PARTING),
)


class Rules(Struct, frozen=True):
    sheriff: bool
    goal: Goal
    self_heal: SelfHeal
    reveal: bool
    election_resumes: bool = False  # after a first self-destruction
    from_the_dead: bool = False
    concession: bool = False


def rules_for(players: int, options: Options) -> Rules:
    def chosen(option: Option, usual: str) -> str:
        return usual if options[option.name] == BY_SIZE else options[option.name]

    return Rules(
        sheriff=players >= 10 if options[SHERIFF.name] == BY_SIZE else options.on(SHERIFF.name),
        goal=Goal(chosen(GOAL, Goal.ONE_KIND if players >= 9 else Goal.EVERYONE)),
        self_heal=SelfHeal(chosen(SELF_HEAL, SelfHeal.FIRST_NIGHT if players < 12 else SelfHeal.NEVER)),
        reveal=options.on(REVEAL.name),
        election_resumes=options.values.get(SWALLOWING.name) == _TWICE,
        from_the_dead=options.on(FROM_THE_DEAD.name),
        concession=options.on(CONCESSION.name),
    )
