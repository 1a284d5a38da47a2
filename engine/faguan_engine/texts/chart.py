"""The picture of the whole game, and the replay page."""

from faguan_engine.contract.turn import Tone

TITLE = "{verdict}　（→ 投给几号）"
LATEST_ONLY = "　只画了最后 {count} 栏"
VOTE = "→{seats}"
NO_TARGET = "弃/废"
RULINGS = {"REMOVE": "被移出", "OUT": "改判出局", "BACK": "改判复活"}
FILE = "{group}-第{number}期-{version}-复盘.html"

SIDE_TONES = {
    "好人方": Tone.GREEN,
    "杀手方": Tone.RED,
    "侠方": Tone.GREEN,
    "杀方": Tone.RED,
    "魏": Tone.BLUE,
    "蜀": Tone.GREEN,
    "吴": Tone.RED,
}


def zone_name(key: str) -> str:
    return "北京时间" if key == "Asia/Shanghai" else f"{key} 时间"
