"""Tables of the classic versions."""

from tests.support.rules_chat import RulesChat

ROLES = {
    "1.0": {"杀手": "杀1 杀2", "平民": "民1..6"},
    "2.0": {"杀手": "杀1..3", "警察": "警1 警2", "平民": "民1..6"},
    "3.0": {"杀手": "杀1..3", "警察": "警1 警2", "特警": "特", "医生": "医", "平民": "民1..6"},
    "4.0": {"杀手": "杀1..3", "警察": "警1 警2", "狙击手": "狙", "医生": "医", "花蝴蝶": "蝶", "平民": "民1..6"},
    "7.0": {"杀手": "杀1 杀2", "魔鬼": "魔", "警察": "警1 警2", "天使": "天", "平民": "民1..6"},
}


def town(version, lines="", **roles):
    """`version` may carry options."""
    seats = "".join(f"身份 {role} {names}\n" for role, names in (roles or ROLES[version[:3]]).items())
    return RulesChat(f"版本 {version}\n{seats}{lines}")


def night(orders):
    """`杀1杀民1 医扎民1` as private messages, and the close."""
    lines = []
    for order in orders.split():
        at = next(at for at, char in enumerate(order) if at and char in "杀查狙扎抱")
        lines.append(f"{order[:at]} 私: /{order[at]} {order[at + 1 :]}\n")
    return "".join(lines) + ">\n"


def nights(*each):
    """Several nights, with days between them on which nobody votes."""
    return ">\n".join(map(night, each))


def removed(names):
    return "".join(f"法官: /移出 {name}\n" for name in names.split())
