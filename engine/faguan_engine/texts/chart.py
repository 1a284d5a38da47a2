"""The picture of the whole game, and the replay page."""

TITLE = "{verdict}　（→ 投给几号）"
LATEST_ONLY = "　只画了最后 {count} 栏"
VOTE = "→{seats}"
EXIT_AND_VOTE = "{cause}（{vote}）"
NO_TARGET = "弃/废"
RULINGS = {"REMOVE": "被移出", "OUT": "改判出局", "BACK": "改判复活"}
FILE = "{group}-第{number}期-{version}-复盘.html"

SIDE_COLOURS = {
    "好人方": "green",
    "杀手方": "red",
    "侠方": "green",
    "杀方": "red",
    "魏": "blue",
    "蜀": "green",
    "吴": "red",
}


def zone_name(key: str) -> str:
    return "北京时间" if key == "Asia/Shanghai" else f"{key} 时间"
