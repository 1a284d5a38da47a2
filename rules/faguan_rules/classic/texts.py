"""What players read in 1.0-7.0."""

from collections.abc import Mapping

from faguan_engine.contract import Roster, Seat
from faguan_rules.classic.state import Finding, NightOrder, Role, Skill

# The words in which computers hear and speak of the roles.

VILLAIN = "杀手"
CLAIMS = {
    "警察": "警察",
    "警": "警察",
    "特警": "特警",
    "狙击手": "狙击手",
    "狙击": "狙击手",
    "狙": "狙击手",
    "医生": "医生",
    "医": "医生",
    "花蝴蝶": "花蝴蝶",
    "蝴蝶": "花蝴蝶",
    "天使": "天使",
    "平民": "平民",
    "民": "平民",
}

# Prompts, receipts and refusals for orders.

HINTS = {
    Skill.KNIFE: "杀一人",
    Skill.CHECK: "查验一人",
    Skill.SHOT: "开枪",
    Skill.NEEDLE: "扎一针，可以扎自己",
    Skill.HUG: "抱一人",
    Skill.REVIVE: "救回今夜被杀的人；整局一次，没人被杀也算用掉",
    Skill.TAKE: "带一人一起出局",
}
BLAST_HINTS = {
    1: "；要爆匪，在后面加「爆匪 人选」",
    2: "；要爆匪，在后面加「爆匪 人选 候补」（候补可不写），平安夜也要爆再加「必爆」",
}

OUT = "你已出局，不能行动。"
NO_SKILL = "你夜里没有行动，等天亮就好。"
NO_GUN = "你已经没有枪了。"
REVIVAL_SPENT = "你的复活已经用过了。"
NO_KNIFE_YET = "刀还不在你手里：杀手全部出局后才轮到魔鬼。"
NOT_KNIFED = "天使被杀时才能带走人，到时会在下半夜通知你。"
NOT_NIGHT = "现在是白天，请入夜后再发。"
TOO_LATE = "上半夜已经结束，今夜的指令不能再发或再改。"
DECIDED = "本队今夜已定：{order}。以第一条为准，不能再改。"
NO_ORDERS_IN_ISOLATION = "你在小黑屋里，不能行动。"
ISOLATED_CANNOT_VOTE = "你在小黑屋里，不能投票。"
TARGET_ISOLATED = "这位玩家在小黑屋里，请换一个目标。"
NOT_YOURSELF = "不能选自己，请换一个目标。"

TEAM_RECEIPT = "本队今夜已定：{order}。"
ECHO = "{who} 定下了本队今夜的行动：{order}。"
LONE_RECEIPT = "已记下：{order}。截止前可以改，撤销发 /放弃。"
FORGONE = "已记下：不行动。截止前还可以改。"
RESTS = "好的，不再等你的指令。"
RESTS_ON = "好的，今夜就这样：{order}。"

_DOING = {
    Skill.KNIFE: "杀",
    Skill.CHECK: "查验",
    Skill.SHOT: "狙击",
    Skill.NEEDLE: "扎",
    Skill.HUG: "抱",
    Skill.TAKE: "带走",
}


def order(act: NightOrder, roster: Roster) -> str:
    if not act.target:
        return "使用复活" if act.skill is Skill.REVIVE else "不行动"
    return f"{_DOING[act.skill]} {roster.label(act.target)}" + (f"，{act.blast.text(roster)}" if act.blast else "")


def reminder(skill: Skill) -> str:
    return f"你今夜还没有行动：请发 /{skill}{'' if skill is Skill.REVIVE else ' 座位号'}，或 /放弃。"


NOT_YOUR_TURN = "还没轮到你，现在是 {who} 发言。"
VOTE_AFTER_SPEECHES = "都发完言才投票。"
PASS_HINT = "结束发言"

# Announcements of phases, results and rulings.

BLAST = "爆匪"
DROWNING = "溺水"

KNIFED = "你今夜被杀了，天亮前可以带走一人。"

LAST_WORDS = "刚出局的人可在今天截止前留一条遗言。"
LAST_WORDS_BUT_ONE = "刚出局的人可在今天截止前留一条遗言，被天使带走的人除外。"
DIED = "你昨夜出局了。今天截止前可以在群里留遗言，只限一条消息。"
DIED_SILENT = "你昨夜出局了，没有遗言，请不要再在群里发言。"
GUN_IS_GONE = "你的枪没有了，从现在起你是平民。"
BLAST_FAILED = "爆匪没有发动，白天照常进行。"

SPEECHES = "第{day}天发言"
SPEECHES_OPEN = "【{title}】按座位轮流发言，都说完再投票。"

ISOLATION_DAY = "今天票最多的人不出局，而是进小黑屋；平票则没有人进。"
IN_ISOLATION = "{who} 在小黑屋里，今天不投票，也不能被投。"
GOES_INTO_ISOLATION = "{who} 进小黑屋，第{night}夜放出；此前不能发言、投票、行动，也不能被选为目标。"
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


# The versions and their own options, in a line each.

SUMMARIES = {
    "1.0": "只有杀手和平民，出局亮身份，适合新手",
    "2.0": "加入每夜验人的警察",
    "3.0": "再加入一发子弹的特警和扎针的医生",
    "4.0": "狙击手、医生和花蝴蝶，平票不 PK",
    "4.0隐": "4.0 加小黑屋和爆匪，废票不告知，遗言限前四夜",
    "7.0": "警察、杀手之外，还有天使和魔鬼",
}

ISOLATION_HELP = "从白天开始，第 1 天票最多的人不出局，隔离到第 3 夜"
NEEDLES_HELP = "两针空针致死：不论相隔多久，或须在连续三夜之内"
IN_TURN_HELP = "每天先按座位轮流发言，再投票"
SPEECH_HELP = "轮流发言时每人的时长"

# Notes for `/状态`, `/身份` and `/局面`.

ISOLATED_UNTIL = "{who} 在小黑屋，第{night}夜放出"
PK = "PK：{tied}"

DISARMED_CARD = "你原是{role}，已经没有枪了，靠发言和投票找出杀手。"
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
