"""What players read in 三国."""

from collections.abc import Iterable, Sequence

from faguan_engine.contract import Roster, Seat
from faguan_rules.sanguo.deck import ATTACK_POINTS, CAST, MAX_HP, START_HP, Kingdom, Rank, Skill
from faguan_rules.sanguo.night import Twist
from faguan_rules.sanguo.state import Aim, Player

# The wording of the review.

NO_ORDERS = "没有人行动。"
NO_VOTES = "没有人投票。"
FOILED = "——被破解，全部失效"
CHRONICLE_TRUCE = "{vassal}国向{liege}国称臣：{liege}国今夜的攻击和次日的票对{vassal}国无效"
MUTUAL = "{vassal}国向{liege}国称臣：两国互相称臣，失败"

CHRONICLE_HP = "生命"
FELL = "，出局"
SLAIN = "阵亡"
VOTED_OUT = "被投出"
CAPPED = "，以上限 {hp} 计"
TWISTS = {Twist.TRUCE: "，因称臣无效", Twist.GUARDED: "，被防御", Twist.ABSORBED: "，无阵营转为生命"}

CHRONICLE_SCOUTED = "{scout}探得 {who} 的生命是 {hp}"
CONTESTED = "征才撞车，从各国名单划去：{who}"
CHRONICLE_RECRUITED = "{kingdom}国征得 {who}"

PLEA = "{kingdom}国劝降 {who}："
PLEA_WASTED = "对主帅和入夜时无阵营的人无效"
PLEA_TOO_LATE = "人已出局，无效"
PLEA_COUNTED = "第 {count} 次"
PLEA_WON = "第 {count} 次，成功"
PLEA_CLASHED = "两国同时满 {count} 次，各退一次"

# What computers say. No line may tell which kingdom the speaker serves.

INTENTS = (
    "{t}号不是自己人，今天我投他。",
    "再留着{t}号要成气候了，我投他。",
    "我看{t}号碍事，有跟的吗？",
    "今天先请{t}号下场。",
    "票别散，我提议{t}号。",
    "{t}号我信不过，这票给他。",
    "与其各打各的，不如一起出{t}号。",
)

# What is said when a player leaves or comes back in the middle of a phase.

MASTERLESS = "无主"

DEFIANCE = "拒降"
DEFIED = "{who} 拒不归降，为故国阵亡。"
YOU_DEFIED = "你拒绝归降，以{kingdom}国将士的身份阵亡。"

DISOWNED = "{who} 被法官判为无主阵亡，不属于任何一国。"
VOTES_LAPSE = "投给此人的票作废，不算投票人的过失。"
BACK_WITH = "{who} 现有 {hp} 点生命。"

NEVER_TURNED = "{who} 没有被劝降过，不能判无主；只是移出请发 /移出 {seat}"
WHICH_HP = "复活后的生命请写 1 到 {most}，如 /改判 {seat} 复活 3；不写则恢复出局前的生命。"
NOT_BY_A_PLAYER = "判无主要由不参赛的法官来；只是移出请不要写「无主」。"

CORRECTION = "法官操作"
HP_CORRECTED = "法官把 {who} 的生命从 {old} 点更正为 {hp} 点。"
HP_OUT_OF_RANGE = "{who} 现有 {hp} 点生命，可以改成 1 到 {most}，如 /生命 {seat} 3；要他出局请发 /改判 {seat} 出局"
BRING_BACK_FIRST = "{who} 已出局，请发 /改判 {seat} 复活 点数"

# The blank form, and the answers to a filled one.

FOOTER = "（表格到此为止）"

FORMS_TAKEN = "已记下："
EMPTY = "表上没有填任何指令，原有的指令不变。"
OUTRANKED = "（本人另有指令，以本人的为准）"
FILLED_FOR_YOU = "{who} 替你填了：{orders}。你自己另下指令，就以你的为准。"

ONLY_IN_PRIVATE = "指令表只在私聊里收，发在群里的不算。"
WRONG_KINGDOM = "你只能填{kingdom}国的表。"
UNREADABLE = "认不出这一项，请照「攻击：名字」的样子写。"
NO_SUCH_MEMBER = "本国没有这位成员，请核对角色名和玩家名。"
MEMBER_OUT = "这位成员已出局，请删掉这一段。"
WHICH_MEMBER = "分不清是谁，请写成「角色名（玩家名）」。"
WHICH_KINGDOM = "请写魏国、蜀国或吴国，不用就留空。"
OWN_KINGDOM = "不能向本国称臣。"
TWICE = "这一项填了两遍，请只留一个。"
HOW_MANY = "这一项最多填 {most} 个人。"
TARGET_OUT = "{who} 已出局，请换一个目标。"
REPEATED = "{who} 写了两遍，请只留一个。"

_QUOTE_LIMIT = 40


def refused(entry: str, why: str) -> str:
    return f"整张表都没有记下。「{' '.join(entry.split())[:_QUOTE_LIMIT]}」有误：{why}"


def blank(night: int, parts: Sequence[tuple[Player, Sequence[Skill]]], roster: Roster) -> str:
    lines = [f"第{night}夜的指令表：填上名字或座位号发回，不用的留空。", f"{parts[0][0].side}国："]
    for player, skills in parts:
        lines.append(f"{player.rank}：{player.character}（{roster.name(player.seat)}）")
        lines += [f"{skill}：" for skill in skills]
    return "\n".join([*lines, FOOTER])


# How players and their orders are written.


def title(player: Player, side: Kingdom | None) -> str:
    return f"{side}国{player.rank}{player.character}" if side else f"{player.rank}{player.character}"


def unmasked(player: Player, side: Kingdom | None, roster: Roster) -> str:
    return f"{roster.label(player.seat)}（{title(player, side)}）"


def member(player: Player, roster: Roster) -> str:
    return f"{roster.label(player.seat)}（{title(player, None)}{'' if player.alive else '，已出局'}）"


def cast_as(player: Player, roster: Roster) -> str:
    return f"{roster.label(player.seat)}（{player.character}）"


def kingdom_roster(kingdom: Kingdom, members: Sequence[Player], roster: Roster) -> str:
    return f"{kingdom}国成员：" + "、".join(member(player, roster) for player in members)


def order(skill: Skill, aim: Aim, owner: Seat, roster: Roster) -> str:
    if aim.idle:
        return f"{skill} 不用"
    target = f"{aim.kingdom}国" if aim.kingdom else roster.labels(aim.targets)
    return f"{skill} {target}" + ("" if aim.by == owner else f"（{aim.by}号代填）")


def standing(player: Player, skills: Sequence[Skill], roster: Roster) -> str:
    unset = "不用" if player.done else "未定"
    return "；".join(
        order(skill, aim, player.seat, roster) if (aim := player.aim(skill)) else f"{skill} {unset}" for skill in skills
    )


# Receipts and refusals for a night's commands.

KINGDOM = "{kingdom}国"

OUT = "你已出局，不能再行动。"
NO_SKILL_UNTIL_RECRUITED = "你还没有阵营，被征才之后才能用技能。"
NOT_NIGHT = "技能只能在夜里用，请等天黑。"
SKILL_IS_SPENT = "本国的{skill}已经用掉了。"
NOT_INHERITED = "主帅出局后，先锋才能{skill}。"
NO_SUCH_SKILL = "{character}没有{skill}这个技能。"
NOT_AT_HOME = "不能{skill}本国玩家，请换一个目标。"
NOTHING_TO_DEFY = "只有刚被劝降的人，才能在当天结束前拒降。"
FORGO_WHICH = "你今夜的技能是{skills}。请写其中的名字，或只发 /放弃 表示全都不用。"

DONE_HINT = "其余的技能今夜不用；撤销已下的发 /放弃 技能"
HEIR = "主帅已出局，他剩下的技能由你继承。"
RECEIPT = "已记下：{orders}。"
LEFT = "还没定：{skills}（不用就发 /过）"
FORGONE = "已记下：今夜不用{skills}。"
DONE = "今夜就这样：{orders}。截止前还可以改。"
LAPSED = "{who} 已离场，你对此人的{skills}作废，可以重下。现在的指令：{orders}。"
REMIND = "你今夜还没定：{skills}。不用就发 /过。"

_ABILITIES = {
    Skill.RECRUIT: "招揽名单上第一位无阵营的谋士",
    Skill.PERSUADE: "累计三次，对方归顺本国",
    Skill.GUARD: "挡下今夜的伤害，会心一击除外",
    Skill.RESCUE: "加 1 点生命",
    Skill.SCOUT: "得知今夜过后的生命",
    Skill.PIERCE: "扣 1 点生命，防御挡不住",
    Skill.ESTRANGE: "他们明天的票不计",
    Skill.BURN: "各扣 1 点生命",
    Skill.SUPPLY: "各加 1 点生命",
    Skill.FOIL: "此人今夜的技能全部失效",
}


def ability(skill: Skill, rank: Rank) -> str:
    return f"扣 {-ATTACK_POINTS[rank]} 点生命" if skill is Skill.ATTACK else _ABILITIES[skill]


# Announcements and private news as nights and days open and close.

VOTES_HURT = "得票前三名依次扣 3、2、1 点生命。"

FALLEN = "出局：{who}。"
NOBODY_FELL = "天亮了，昨夜无人出局。"
SUBMITTED = "{who}代表{kingdom}国称臣。"
SUBMITTED_NOTE = "第{round}夜：称臣"
WAS_TURNED = "{who} 被劝降，归入{kingdom}国。"
TURNED_NOTE = "第{round}夜：被劝降，归入{kingdom}国"
HURT = "扣 {loss} 点生命：{who}"
NOBODY_HURT = "没有人因投票扣生命。"

SCOUTS_REPORT = "查探结果：{who} 的生命是 {hp}。"
SCOUTED_NOTHING = "昨夜的查探没有结果。"
RECRUITS_JOIN = "征才成功：{who}加入本国。"
RECRUITED_NOBODY = "昨夜的征才没有招到人。"
JOINED_BY_PLEA = "劝降成功：{who}加入本国。"
YOU_WERE_RECRUITED = "你被{kingdom}国征才，今夜起可以用技能，现在就可以和队友 /密谈。这件事只有本国知道。"
YOU_TURNED = "你被劝降，现在属于{kingdom}国，/密谈 也改发给新的队友。"
DEMOTED = "你不再是先锋，改任武将，技能是攻击和救援。"
MAY_DEFY = "不愿归降，可以在今天结束前发 /拒降，为{kingdom}国阵亡。"

ENDING = "终局"
DRAW = "平局"
WIPED_OUT = "{kingdoms}全军覆没。"
SURRENDERED = "{kingdom}国投降。"
COMPARED = "{first}国对{second}国：{steps}。"
MEASURE = "{measure} {first} 比 {second}"
MEASURES = ("存活人数", "主帅存活", "先锋存活", "总生命", *(f"{rank}生命" for rank in Rank))
WINNER_AWARD = "获胜国"
OTHER_AWARD = "参战"


def kingdoms(named: Iterable[Kingdom]) -> str:
    return "、".join(f"{kingdom}国" for kingdom in named)


# The summary and /规则.

KINGDOM_MISSING = "这副牌里没有{kingdom}国的人，一开局就会结束。魏、蜀、吴每国至少要有一人。"

_RANKS = {
    Rank.LORD: "征才（列至多三人，招到其中第一位无阵营的谋士为止；几国都列的人作废）；"
    "劝降（同一人累计三次即归顺，对主帅和无阵营者无效）；"
    "称臣（一次，该国当夜的攻击和次日的票对本国无效，自己亮明身份）",
    Rank.VANGUARD: "攻击（扣 3）；防御（挡下一人当夜的伤害）；主帅出局后继承其技能",
    Rank.WARRIOR: "攻击（扣 2）；救援（加 1）",
    Rank.LADY: "查探（别国一人的生命）；会心一击（扣 1，防御挡不住）",
    Rank.STRATEGIST: "被征才前没有技能，夜里的伤害变成生命；之后都能破解（一人当夜技能失效），"
    "另有郭嘉离间（三人次日的票不计）、诸葛亮火攻（三人各扣 1）、周瑜补给（三人各加 1）",
}


def summary(characters: Sequence[str]) -> str:
    ladies = any(CAST[name].rank is Rank.LADY for name in characters)
    return "魏蜀吴三国混战，生命值保密，争夺三位谋士" + ("" if ladies else "；没有女将")


def rules(characters: Sequence[str], *, reveal: bool) -> str:
    ranks = dict.fromkeys(CAST[name].rank for name in characters)
    return "\n".join(
        [
            "【三国】魏、蜀、吴三国各自认识本国成员，三位谋士起初没有阵营。生命扣到 0 即出局；剩多少只有法官知道。",
            *(f"· {rank}（生命 {START_HP[rank]}，上限 {MAX_HP[rank]}）：{_RANKS[rank]}" for rank in ranks),
            "夜里私聊下指令，技能可以同时用，天亮前可以改；也可以填表替全国下，本人的指令优先。",
            "结算顺序：破解、称臣、伤害与治疗、查探、出局、征才与劝降。",
            "白天投票，得票前三名依次扣 3、2、1 点，同票的都按较高名次扣，没有 PK。",
            f"出局{'' if reveal else '不'}公布角色，没有遗言。被劝降的人当天可以 /拒降，为故国阵亡。",
            "一国全灭或主帅投降时，另两国依次比：存活人数、主帅是否存活、先锋是否存活、总生命、各职位的生命；"
            "全都相同为平局。",
        ]
    )


# The lines of /身份 and /局面.

YOU_ARE = "你是{who}。"
SKILLS = "技能：{skills}，每夜可以同时用。"
WILL_INHERIT = "主帅出局后，你继承他的技能。"
SPENT_SKILLS = "已用掉{skills}。"
OWN_SPENT = "本国" + SPENT_SKILLS
UNALIGNED_CARD = (
    "你还没有阵营：可以发言、投票，夜里受到的伤害反而变成生命，但被投票照扣。被某国征才后随该国争胜，并可以用{skills}。"
)
GOAL = "别国之一全灭或投降时，本国的存活人数多于剩下的那一国"
FORMER_MATES = "从前的队友：{who}"
FINDING = "第{night}夜查探：{who} 的生命是 {hp}"
COURTED = "本国下过的劝降（未必每次有效）：{tries}"
TRIES = "{who} {count} 次"
CHANNEL = "{kingdom}国"
ORDERS = "{kingdom}国今夜的指令："
NO_ORDERS_YET = "{kingdom}国今夜还没有人下指令。"

TAG_TURNED = "曾被劝降"
TAG_HP = "生命 {hp}/{most}"
PLEAS = "{kingdom}劝降 {count} 次"
MAY_STILL_DEFY = "可拒降"
STRENGTH = "{kingdom}国存活 {heads} 人，总生命 {hp}。"
TRUCE_TODAY = "{vassal}国已称臣：今天{liege}国投给{vassal}国的票不计。"
ESTRANGED = "被离间，今天的票不计：{who}"
