"""The amounts and limits that a community may set for itself. The defaults are the rulebook's.

A game that was stored before one of these existed has no value for it, and plays by the default.
"""

import re

from faguan_engine.contract import Option, Options, Refusal, switch

NO_LIMIT = "不限"
_PARITY = "持平即胜"
_LAST_WORDS = "遗言夜数"
_AMOUNT = re.compile(r"([0-9]{1,5}) ?(.*)")


def _amount_option(name: str, default: int, help: str, units: tuple[str, ...] = ("金币", "金")) -> Option:
    def check(value: str) -> None:
        found = _AMOUNT.fullmatch(value)
        if not found or found[2] not in ("", *units):
            raise Refusal(f"{name}请写 0 到 99999 的整数（{units[0]}），如 {name}={default}。")

    return Option(name, str(default), help, check=check, is_amount=True)


def amount(option: Option, options: Options) -> int:
    found = _AMOUNT.fullmatch(options.values.get(option.name, option.default))
    assert found
    return int(found[1])


WIN = _amount_option("获胜奖金", 200, "胜方每人得多少金币")
SURVIVAL = _amount_option("存活奖金", 200, "胜方的杀手或特殊身份全部存活时，每人再得多少金币；按存活的比例算")
DEED = _amount_option("技能奖金", 40, "败方每票出、杀死一个对手或保住一个队友，得多少金币")
PRIZES = (WIN, SURVIVAL, DEED)
LOVERS_WIN = _amount_option("情侣奖金", 400, "情侣单独获胜，每人得多少金币")

FLAT_WIN = _amount_option(WIN.name, 100, WIN.help)
FLAT_LOSS = _amount_option("败方奖金", 50, "败方每人得多少金币")
FLAT_CIVILIAN_LOSS = _amount_option("败方平民奖金", 30, "败方的平民改得多少金币")

BEST_POSTS = _amount_option("发言奖金", 100, "优秀发言总额最高的人，终局再得多少金币")
JUDGES_GOLD = _amount_option("法官酬劳", 300, "不参加对局的法官得多少金币")
JUDGES_PRESTIGE = _amount_option("法官威望", 3, "不参加对局的法官得多少威望", ("威望",))
JUDGES_MERIT = _amount_option("法官贡献", 3, "不参加对局的法官得多少贡献", ("贡献",))

FINE = _amount_option("罚金", 30, "不该发言时发言，或撤回，扣多少金币")
DOUBLING = switch("罚金加倍", True, "同一局里再犯，罚金加倍")
DROWNING_PRESTIGE = _amount_option("溺水威望", 1, "溺水扣多少威望", ("威望",))
DROWNING_MERIT = _amount_option("溺水贡献", 1, "溺水扣多少贡献", ("贡献",))
SHORT_FINE = _amount_option("短帖罚金", 1, "纪律=严格 时，发言不足十字扣多少金币")
SYMBOLS_FINE = _amount_option("灌水罚金", 5, "纪律=严格 时，符号灌水扣多少金币")
RUNNING_FINE = _amount_option("连帖罚金", 10, "纪律=严格 时，连续三帖扣多少金币")

SPAM_FINE = _amount_option("刷屏罚金", 10, "法官判刷屏，第一次扣多少金币")
SECOND_SPAM_FINE = _amount_option("再刷屏罚金", 50, "法官判刷屏，第二次扣多少金币")
HEATED_FINE = _amount_option("过激罚金", 30, "法官判过激，扣多少金币")
INSULT_PRESTIGE = _amount_option("攻击威望", 2, "法官判人身攻击，扣多少威望", ("威望",))
GHOST_PRESTIGE = _amount_option("诈尸威望", 1, "法官判诈尸，扣多少威望", ("威望",))
GRAVE_PRESTIGE = _amount_option("重罚威望", 10, "出示证据、私下串通等永久禁赛的违规，扣多少威望", ("威望",))

PAY = (BEST_POSTS, JUDGES_GOLD, JUDGES_PRESTIGE, JUDGES_MERIT)
_AUTOMATIC_FINES = (FINE, DOUBLING, DROWNING_PRESTIGE, DROWNING_MERIT, SHORT_FINE, SYMBOLS_FINE, RUNNING_FINE)
_JUDGES_FINES = (SPAM_FINE, SECOND_SPAM_FINE, HEATED_FINE, INSULT_PRESTIGE, GHOST_PRESTIGE, GRAVE_PRESTIGE)
FINES = (*_AUTOMATIC_FINES, *_JUDGES_FINES)


def parity_option(default: bool) -> Option:
    return switch(_PARITY, default, "杀手方的人数不少于其他人时即获胜")


def parity(options: Options, default: bool = False) -> bool:
    return options.on(_PARITY) if _PARITY in options.values else default


def doubling(options: Options) -> bool:
    return options.on(DOUBLING.name) or DOUBLING.name not in options.values


def _check_nights(value: str) -> None:
    if value != NO_LIMIT and not re.fullmatch("[0-9]{1,2}", value):
        raise Refusal(f"遗言夜数请写数字或「{NO_LIMIT}」，如 遗言夜数=2；0 是没有遗言。")


def last_words_option(default: int | None) -> Option:
    value = NO_LIMIT if default is None else str(default)
    return Option(_LAST_WORDS, value, "前几夜出局的人有遗言；0 是都没有", check=_check_nights)


def last_words_until(options: Options, default: int | None = None) -> int | None:
    """The last night whose dead have last words; None if all do."""
    if _LAST_WORDS not in options.values:
        return default
    return None if options[_LAST_WORDS] == NO_LIMIT else int(options[_LAST_WORDS])


def no_last_words(until: int) -> str:
    return f"已过第{until}夜，出局的人没有遗言。" if until else "出局的人没有遗言。"


def describe_last_words(until: int | None) -> str:
    if until == 0:
        return "没有遗言。"
    nights = "夜里" if until is None else f"前 {until} 夜"
    return f"{nights}出局的人可在次日留一条遗言。"
