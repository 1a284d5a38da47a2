"""Announcements of phases, results and rulings."""

from faguan_engine.contract import Roster
from faguan_rules.classic.state import Finding, Role

BLAST = "爆匪"
DROWNING = "溺水"

KNIFED = "你今夜被杀了，天亮前可以带走一人。"

LAST_WORDS = "刚出局的人可在今天截止前留一条遗言。"
LAST_WORDS_BUT_ONE = "刚出局的人可在今天截止前留一条遗言，被天使带走的人除外。"
DIED = "你昨夜出局了。今天截止前可以在群里留遗言，只限一条消息。"
DIED_SILENT = "你昨夜出局了，没有遗言，请不要再在群里发言。"
DISARMED = "你的枪没有了，从现在起你是平民。"
BLAST_FAILED = "爆匪没有发动，白天照常进行。"

SPEECHES = "第{day}天发言"
SPEECHES_OPEN = "【{title}】按座位轮流发言，都说完再投票。"

ISOLATION_DAY = "今天票最多的人不出局，而是进小黑屋；平票则没有人进。"
IN_ISOLATION = "{who} 在小黑屋里，今天不投票，也不能被投。"
ISOLATED = "{who} 进小黑屋，第{night}夜放出；此前不能发言、投票、行动，也不能被选为目标。"
RELEASED = "{who} 走出小黑屋。"
VOTED_OUT = "{who} 被投出局，没有遗言。"
DROWNED_OUT = "{who} 第二次溺水，被移出游戏。"


NO_CIVILIANS = "平民已全部出局。"
NO_KILLERS = "杀手方已全部出局。"
NO_SPECIALS = "场上已没有{roles}。"
PARITY = "杀手人数已不少于其他人。"
CONSOLATION = "参与奖励"


def named(label: str, shown: Role | None) -> str:
    return f"{label}（{shown}）" if shown else label


def undecided(*, tie: bool, isolating: bool) -> str:
    return ("平票，" if tie else "没有有效票，") + ("无人进小黑屋。" if isolating else "无人出局。")


def answer(found: Finding) -> str:
    return found.role.value if found.role else "身份不明"


def finding(found: Finding, roster: Roster) -> str:
    return f"第{found.night}夜警察查验 {roster.label(found.target)}：{answer(found)}"
