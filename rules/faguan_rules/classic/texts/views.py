"""Notes for `/状态`, `/身份` and `/局面`."""

from collections.abc import Mapping

from faguan_engine.contract import Roster, Seat

ISOLATED = "{who} 在小黑屋，第{night}夜放出"
PK = "PK：{tied}"

DISARMED = "你原是{role}，已经没有枪了，靠发言和投票找出杀手。"
ANGEL_SPENT = "复活已经用过。你仍能得知警察的查验结果，被刀杀死时可以带走一人。"
HEIR = "杀手已全部出局，刀在你手里：每夜可杀一人，但杀不死天使。你仍能得知警察的查验结果。"
STANDING = "今夜已定：{order}"
YOU_ARE_ISOLATED = "你在小黑屋，第{night}夜放出。"
YOUR_LAST_WORDS = "今天截止前你还可以在群里留一条遗言。"

ISOLATED_TAG = "小黑屋"
WAS_TAG = "原为{role}"
NEEDLED_TAG = "第{night}夜空针"
REVIVAL_SPENT_TAG = "复活已用"
HEIR_TAG = "持刀"
SURRENDERS_TAG = "申请投降"
DROWNED_TAG = "溺水{times}次"


def earlier(verb: str, targets: Mapping[int, Seat], roster: Roster) -> str:
    return f"你{verb}过：" + "、".join(f"{roster.label(seat)}（第{night}夜）" for night, seat in targets.items())
