"""A table of 三国18 whose players are named for their places: 魏帅, 魏锋, 魏将, 魏副, 魏女, … 郭, 葛, 周."""

from faguan_rules.sanguo.deck import CAST
from tests.support.rules_chat import RulesChat

NAMES = [*(kingdom + rank for kingdom in "魏蜀吴" for rank in "帅锋将副女"), *"郭葛周"]
RECRUITED = "魏帅 私: /征才 郭\n蜀帅 私: /征才 葛\n吴帅 私: /征才 周\n>>\n"


def war(lines="", options=""):
    seats = "".join(f"身份 {role} {name}\n" for role, name in zip(CAST, NAMES, strict=True))
    return RulesChat(f"版本 三国18 {options}\n{seats}{lines}")


def hp(chat, *names):
    return [chat.player(name)["hp"] for name in names]


def with_hp(name, points):
    """The judge's way to set hit points."""
    return f"法官 私: /移出 {name}\n法官 私: /改判 {name} 复活 {points}\n"


def persuaded(name, by="魏帅"):
    """Three nights of 劝降, up to the dawn of the third."""
    return "\n>>\n".join([f"{by} 私: /劝降 {name}"] * 3) + "\n>\n"
