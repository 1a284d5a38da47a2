"""The wording of a game's views."""

# Shared.
FILE = "{group}-第{number}期-{version}-复盘.html"
TEAM_TALK_IN_BRIEF = "/密谈 内容"

# chart.py
TITLE = "{verdict}　（→ 投给几号）"
LATEST_ONLY = "　只画了最后 {count} 栏"
VOTE = "→{seats}"
EXIT_AND_VOTE = "{cause}（{vote}）"
NO_TARGET = "弃/废"
SIDE_COLOURS = {
    "好人方": "green",
    "杀手方": "red",
    "侠方": "green",
    "杀方": "red",
    "魏": "blue",
    "蜀": "green",
    "吴": "red",
}

# chronicle.py
UNDONE = "{title}（已作废）"

# scene.py
MARK = "（电脑）"
PERSON_MARK = "（真人）"
DEADLINE = "截止：{when}（还有{left}）"
NEAR_DEADLINE = "还有{left}截止。"
PAUSED_DEADLINE = "已暂停，继续后还有{left}"

# votes.py
OPEN_VOTE = "这一轮的票"
LAST_VOTE = "上一轮的票"
VOTE_COLUMNS = ("被投", "票数", "投票的人")

# wording.py
ROLE_HEADING = "【第{number}期 {version}】{who} 的身份"
YOU_ARE_OUT = "你已出局。"
PROMPT = "【{title}】你可以私聊我："
OFFERS_IN_PRIVATE = "现在可以私聊我："
OFFERS_IN_GROUP = "现在可以在群里发："
TARGETS = "可选：{targets}"
SEATS = "座位：{seats}"
TEAM_TALK = f"{TEAM_TALK_IN_BRIEF}：和队友商量"
TARGET = "座位号"
TARGETS_UP_TO = "座位号…"
REMINDER = "【{title}】{deadline}"
WON = "【第{number}期结束】{winner}获胜！"
ANNULLED = "【第{number}期】已废除，不计胜负。"
DRAWN = "【第{number}期结束】平局。"
DRAW = "平局"
ABORTED = "【第{number}期结束】本局中止，不计胜负。"
REVEAL_TITLE = "第{number}期 身份揭晓"
REVEAL_COLUMNS = ("玩家", "身份", "结局")
SURVIVED, FELL, VICTOR = "存活", "出局", "获胜"
USAGE = "请这样写：{usage}"
EXAMPLE = "{usage}，如 {example}"


def zone_name(key: str) -> str:
    return "北京时间" if key == "Asia/Shanghai" else f"{key} 时间"
