"""The commands that 血堂's versions share."""

from faguan_engine.contract import By, Verb

VOTE = Verb("投票", "目标", "在群里投票；改票=开 时才能改", "/投票 3", secret=False, aliases=("投",))
ABSTAIN = Verb("弃权", "", "这一轮不投票；改票=开 时才能反悔", secret=False, aliases=("弃票",))
SPOIL = Verb("废票", "", "作废自己这一轮的票；改票=开 时才能重投", secret=False, aliases=("撤票",))
BALLOT_VERBS = (VOTE, ABSTAIN, SPOIL)

KILL = Verb(
    "杀",
    "目标 [爆匪 甲 [乙] [必爆]]",
    "夜里杀一人；一队人以第一条为准",
    "/杀 3",
    aliases=("刀",),
    synonyms=("砍", "击杀", "宰", "干掉", "做掉", "下刀", "落刀", "动刀", "杀人", "刀人"),
    declines=("空刀",),
)
CHECK = Verb(
    "查",
    "目标",
    "夜里查验一人的身份",
    "/查 3",
    aliases=("验", "查验"),
    synonyms=("摸", "验人", "查人", "查看", "检查", "调查"),
    declines=("空验",),
)
FORGO = Verb("放弃", "", "今夜不行动")
DONE = Verb("过", "", "私聊：今夜不再行动；PK 辩论时在群里：不再发言", secret=False)

SURRENDER = Verb("投降", "[取消]", "申请投降，须全队在同一阶段内同意并经法官批准")
APPROVE = Verb("批准投降", "[哪一方]", "批准全队都已同意的投降", by=By.JUDGE)
