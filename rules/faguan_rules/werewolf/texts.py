"""What players read in 狼人."""

from collections.abc import Iterable

from faguan_engine.contract import Options, Roster, Seat
from faguan_rules.werewolf.state import Bite, Due, Phase, Role, Side, Skill
from faguan_rules.xuetang import house
from faguan_rules.xuetang.options import BLAST, PK, REVEAL

# The words in which computers hear and speak of the roles.

VILLAIN = "狼"
CLAIMS = {
    "先知": "先知",
    "预言家": "先知",
    "女巫": "女巫",
    "守护": "守护",
    "守卫": "守护",
    "猎人": "猎人",
    "大树": "大树",
    "丘比特": "丘比特",
    "替罪羊": "替罪羊",
    "村民": "村民",
    "平民": "村民",
    "民": "村民",
}
WHISPERS = ("我们一起活到最后。", "放心，我不会投你。", "白天别太显眼，我看着你。")

# The judge's rulings.

RULING = "法官裁定的出局"
CAUSE = "法官裁定"
LOVER_STILL_OUT = "{who} 的情侣 {lover} 仍在局外；要一起回来，请再改判一次。"

# Offers, receipts and refusals.

YOU_ARE_OUT = "你已出局，不能再行动。"
NO_SKILL = "你没有需要放弃的行动。"
SPENT = "这个技能你已经用过了。"
POWERLESS = "大树已出局，你的技能失效了。"
NOT_YOURSELF = "不能选自己，请换一个人。"
ONLY_IN = {
    Phase.ELECTION: "情侣只能在选村长期间连，现在已经过了。",
    Phase.NIGHT: "这条指令只能在上半夜发，到时我会提醒你。",
    Phase.LATE_NIGHT: "女巫在下半夜用药，到时我会告诉你狼人的目标。",
}

WORDS_FOR_ELECTING = ("选", "当村长", "做村长", "村长票")
ELECTION_IS_SECRET = "现在是选村长，投的是暗票：请私聊我 /选村长 座位号。"
ELECTION_IS_OVER = "村长已经选完了。"
BALLOT_IS_FINAL = "你的村长票已经交了，不能改。"
NOTHING_TO_BEQUEATH = "只有刚出局、还没有人继任的村长才能传位。"
BEQUEST_HINT = "{due}指定村长的继任者，过时抽签"

BITE_HINT = "杀一人，以全队第一条指令为准"
BLAST_HINT = "；要爆匪就写 /杀 目标 爆匪 人选"
PACK_FORGO_HINT = "全队今夜不杀人"
PACK_HAS_ORDERED = "{order}，不能再改。"
PACK_ORDERED = "{order}（{who} 下令）。"
NOT_A_FELLOW = "你的情侣不是狼人，所以你不能指定狼队友被杀或爆匪；这条指令没有记下。"

FORGO_HINT = "不行动，并撤销已下的指令"
HEAL_HINT = "用好药救 {who}；他若同时被守护，反而会死"
NOBODY_TO_HEAL = "今夜没有人被狼人袭击，好药不用动。"
GUARDED_LAST_NIGHT = "不能连续两夜守同一个人，请换一个。"
RECEIPT = "已记下：{order}。截止前可以改，撤销发 /放弃。"
FORGONE = "已记下：不行动。截止前还可以下指令。"
DECLINED = "已记下：不{verb}。仍然有效：{standing}。"
NO_NEED_TO_DECLINE = "不想{verb}的话，不发 /{verb} 就可以。"
DONE = "好的，这个阶段不再等你；已下的指令仍然有效。"
CHECKED = "查验结果：{who} 是「{answer}」。"
LAST_WORDS_SAID = "以上是 {who} 的遗言，此后请勿再发言。"

LOVERS = "情侣"
LINKED = "丘比特 {cupid} 把 {pair} 连为情侣。"
IN_LOVE = "你和 {who} 是情侣：一人出局，另一人随之出局；投给对方的票不计；不得说出对方是你的情侣。"
CROSSED = "对方不是狼人：只剩你们两人时，情侣获胜。你是最后一只狼时可以 /私奔；你不能指定狼队友被杀或爆匪。"
NO_LOVER = "你没有情侣。"
ONE_WHISPER = "情话只能在第一夜上半夜发，每人一条。"
EMPTY_WHISPER = "请把要说的话写在后面，如 /情话 我是好人。"
WHISPER = "{who} 的情话：\n{text}"
CANNOT_ELOPE = "只有情侣不是狼人、自己又是最后一只狼的玩家才能私奔。"
YOU_HAVE_ELOPED = "你已私奔：狼人的获胜条件不再结束游戏，你们要活到只剩两人。"
ELOPES = "{who} 私奔，狼人的获胜条件不再结束游戏。"

_ORDERS = {
    Skill.LINK: "把 {} 连为情侣",
    Skill.CHECK: "查验 {}",
    Skill.GUARD: "守 {}",
    Skill.MARK: "若出局就带走 {}",
    Skill.HEAL: "救 {}",
    Skill.POISON: "毒 {}",
    Skill.LIST: "出局后的下一次投票只计 {} 的票",
}


def order(skill: Skill, targets: Iterable[Seat], roster: Roster) -> str:
    return _ORDERS[skill].format(roster.labels(targets))


def pack_order(bite: Bite, roster: Roster) -> str:
    if not bite.target:
        return "狼人今夜不杀人"
    return f"狼人今夜杀 {roster.label(bite.target)}" + (f"，{bite.blast.text(roster)}" if bite.blast else "")


def victim(seat: Seat, roster: Roster) -> str:
    return f"今夜狼人的目标是 {roster.label(seat)}。" if seat else "今夜狼人没有目标。"


def reminder(verbs: Iterable[str]) -> str:
    return "你还可以私聊我 " + "、".join(f"/{verb}" for verb in verbs) + "。"


# Phases, results and the chronicle.

ELECTION = "选村长"
SUCCESSION = "村长继任"
PACK = "狼人"
PARITY = "狼人的人数已不少于其他人。"
LOVERS_WIN = "情侣获胜"

ELECTION_OPENS = "【选村长】想当村长的请在群里拉票，今天没有人出局。\n私聊我 /选村长 座位号 投暗票，不能选自己。"
MIDDAY_IS = "传位的期限：{when}"
MAYOR_IS = "村长：{who}，一票算两票。"

ELECTOR = "你的村长票投给了 {who}。"
FIRST_WOLF = "{wolf} 把狼队的村长票投给了 {who}。全队只算这一票。"
LATE_WOLF = "你的村长票投给了 {who}，但狼队只算最先投的那一票。"
ABSTAINED = "你已弃权，不参加村长的投票。"
ELECTED = "{who} 当选村长，投票时一票算两票。"
ELECTED_BY_LOT = "没有有效票，抽签决定 {who} 任村长，投票时一票算两票。"
DUE = {Due.DAWN: "下次天亮前", Due.MIDDAY: "白天过半前"}
NAME_AN_HEIR = "村长 {who} 请在{due}私聊我 /传位 座位号，过时抽签。"
BEQUEATHED = "已传位给 {who}。"
HEIR_NAMED = "{old} 把村长传给了 {who}。"
HEIR_DRAWN = "抽签决定 {who} 接替 {old} 任村长。"

MAY_LEAVE_LAST_WORDS = "{who} 可在今天截止前留一条遗言。"
WHO_IS_OUT = "出局：{who}。"
FOLLOWS = "{who} 随之出局。"
NOBODY_OUT = "无人出局。"

NO_WOLVES = "狼人已全部出局。"
NO_VILLAGERS = "村民已全部出局。"
NO_SPECIALS = "特殊身份已全部出局。"
ONLY_LOVERS = "场上只剩一对情侣。"

FATE = "{who}出局：{causes}"
BITTEN = "被狼人杀死"
OVERDOSED = "遭狼人袭击，同时被守护和好药所救"
POISONED = "被女巫毒死"
TAKEN_BY_HUNTER = "被猎人带走"
HEARTBREAK = "殉情"
VOTED_OUT = "得票最多"
SCAPEGOATED = "平票，替罪"
BLASTED = "爆匪"
IN_BRIEF = {
    BITTEN: "被刀",
    OVERDOSED: "同守同救",
    POISONED: "被毒",
    TAKEN_BY_HUNTER: "被带走",
    VOTED_OUT: "被投出",
    SCAPEGOATED: "替罪",
}
SEEN = "先知（{seer}）验出 {who} 是「{answer}」"
SAVED = "{who} 躲过了狼人的袭击。"
TREE_LOSES_A_LIFE = "大树 {who} 失去一条命。"
TREE_FELL = "从下一阶段起，好人的技能全部失效。"
WITHERED = "大树已出局，好人的技能都不生效。"
LIST_GOVERNS = "替罪羊指定，只计这些人的票：{listed}"


def with_role(who: str, role: str) -> str:
    return f"{who}（{role}）"


# Role messages and boards.

MAYOR = "村长"
TAG_LAST_WORDS = "可留遗言"
LOVER = "情侣"
TAG_WOUNDED = "被咬过一次"
VACANT = "村长空缺：等 {who} 在{due}传位。"
TIED = "PK：{who}"
SECRET_BALLOT = "村长选举是暗票，只公布结果。"
LOVERS_HAVE_ELOPED = "情侣狼已私奔。"

LONE_WOLF = "你是唯一的狼人。"
STANDING = "当前指令：{order}"
GUARDED = "上一夜守了 {who}"
POTIONS = {Skill.HEAL: "好药", Skill.POISON: "毒药"}
POTIONS_LEFT = "还有{potions}"
NO_POTIONS = "两瓶药都已用完"

ABILITIES = {
    Role.WOLF: "每个上半夜全队杀一人，可以放弃，也可以杀自己人。选村长时全队只算最先投的一票。",
    Role.WITCH: "每个下半夜得知狼人的目标。好药和毒药各能用一次，可以同夜使用，也可以自救。",
    Role.SEER: "每个上半夜查一人，天亮得知他是民、特殊还是狼。",
    Role.GUARD: "每个上半夜守一人（可以是自己），挡住狼人的袭击，不能连续两夜守同一人。狼人的目标同时被守又被救会死。",
    Role.HUNTER: "每个上半夜指定一人，你当夜出局就带走他。若在白天出局，就在随后的上半夜指定。",
    Role.TREE: "狼人要杀你两次；被票出、毒死或带走则立即出局。你一出局，好人的技能全部失效。",
    Role.CUPID: "在选村长期间把两人连为情侣（可以有自己），过时不补。不得说出他们是谁。",
    Role.SCAPEGOAT: "白天平票时由你出局。你可以随时 /指定 一些人：你出局后的下一次白天投票，只有他们的票有效。",
    Role.VILLAGER: "没有技能，靠白天的发言和投票找出狼人。",
}
GOALS = {
    Side.GOOD: "狼人全部出局，且村民和特殊身份都还有人在",
    Side.WOLVES: "村民全部出局，或特殊身份全部出局",
}
PARITY_GOAL = "，或狼人不少于其他人"

# What is read before the deal.

SUMMARY = "狼人对村民和七种特殊身份，有村长和情侣"
OVER_AT_ONCE = "这个配置一开局就分出胜负：狼人、村民和特殊身份都至少要有一人。"
TOO_MANY_WOLVES = "持平即胜时，狼人还要少于其他人。"


def rules(options: Options) -> str:
    tie = "没有替罪羊就 PK" if options.on(PK) else "没有替罪羊就无人出局"
    lines = [
        "【狼人】先暗票选村长，之后上半夜、下半夜、白天轮流进行。",
        "狼人全部出局，好人胜；村民或特殊身份全部出局，狼人胜；两者同时发生，狼人胜。",
        *(["狼人的人数不少于其他人，也是狼人胜。"] if house.parity(options) else []),
        f"白天得票最多的人出局；平票由替罪羊出局，{tie}。只公布谁投了谁和结果，不公布票数。",
        house.describe_last_words(house.last_words_until(options))
        + ("出局公布身份。" if options.on(REVEAL) else "出局不公布身份。"),
        "村长：一票算两票，出局后 /传位，过时抽签。",
        "情侣：同生共死，互投不计。一狼一好人的情侣活到只剩两人，就单独获胜。",
        *(["爆匪：狼人出刀时可以指定一只狼天亮自曝出局，跳过当天。"] if options.on(BLAST) else []),
        *(f"{role}：{ABILITIES[role]}" for role in Role),
    ]
    return "\n".join(lines)
