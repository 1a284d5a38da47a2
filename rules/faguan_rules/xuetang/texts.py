"""What people read about nights and days, ballots, PK, 爆匪 and surrender."""

from faguan_engine.contract import Options, Roster, Seat
from faguan_rules.xuetang.box import Ballot, Disclosure
from faguan_rules.xuetang.brackets import Fault

NIGHT = "第{night}夜"
EARLY_NIGHT = "第{night}夜上半夜"
LATE_NIGHT = "第{night}夜下半夜"
DAY = "第{day}天"
VOTE = "第{day}天投票"

NIGHT_OPENS = "【{title}】天黑请闭眼。"
HOW_TO_ACT = "夜里的行动请私聊我，群里不要发言。"
NIGHT_IS_LONGER = "刚才省下的时间加给了这一夜。"
LATE_NIGHT_OPENS = "【{title}】上半夜的指令已截止，请继续闭眼。"
DAWN = "天亮了，昨夜出局：{dead}。"
PEACE = "天亮了，昨夜是平安夜。"
DAY_OPENS = "【{title}】存活 {count} 人：{living}"

TEMPLATE = "［我选：＃＃＃玩家］"
DECLARATION = "[我宣布废票]"
HOW_TO_VOTE = f"投票发 /投票 座位号，或复制下面一行，把＃＃＃换成完整的名字：\n{TEMPLATE}"
HOW_TO_VOTE_CASUALLY = "想好了就在群里投票，如「投3」或「弃票」；大家都投完就结算。"

VOTE_HINT = "投一人"
SECOND_VOTE_HINT = "本局不能改票，再投别人就成废票"
ABSTAIN_HINT = "这一轮不投"
NO_VOTE_NOW = "现在不是投票时间，请等白天再投。"
OUT_CANNOT_VOTE = "你已出局，不能投票。"
VOTE_IN_GROUP = "投票请发在群里。"
VOTED_ALREADY = "你已投过票，不能再弃权。"
ABSTAINED_ALREADY = "你已弃权，这一轮不能再投。"
VOID_ALREADY = "你这一轮已是废票，不能再投。"
TRY_AGAIN = "这一票没有记下（{why}），请发 /投票 座位号，或单独一行写" + TEMPLATE + "。"
TRY_AGAIN_CASUALLY = "这一票没有记下（{why}），请写座位号重投，如「投3」。"
REMIND_VOTE = "你还没有投票：请在群里发 /投票 座位号，或 /弃权。"

RECEIVED = "已收到 {who} 的票"
ALL_VOTED = "大家都投过票了，法官可以 /下一阶段。"
RECALLED = "{who} 撤回了投票的消息"
BY_PROXY = "法官代录：{ballot}"
RULED = "法官改判：{ballot}"
NO_VOTE_TO_RULE = "现在没有进行中的投票；要改已截止的一轮，请先 /回退。"
NOT_A_VOTER = "{who} 这一轮没有投票权。"
SAY_WHOM = "请写明这一票投给哪位可投的玩家：/改判 {seat} 有效 目标"

FAULTS = {
    Fault.FORM: "格式不对",
    Fault.NAME: "名字不对",
    Fault.INELIGIBLE: "这一轮不能投这位玩家",
    Fault.CHANGED: "先后投了不同的人",
    Fault.DECLARED: "本人宣布",
    Fault.RECALLED: "撤回了投票",
    Fault.EARLY: "PK 辩论时投票",
    Fault.TARGET_GONE: "所投的人已离场，不算过失",
    Fault.VOTER_GONE: "本人已离场",
    Fault.RULED: "法官判定",
}

CLOSED = "【{title}截止】"
HAVE_VOTED = "已投"
NOT_VOTED = "未投"
VOIDS = "废票"
ABSTENTIONS = "弃权"
CANCELLED = "不计的票"
COUNT_COLUMNS = {
    Disclosure.OPEN: ("玩家", "票数", "投票人"),
    Disclosure.SEALED: ("玩家", "票数"),
    Disclosure.AS_CAST: ("玩家", "投票人"),
}

TO_PK = "平票，进入 PK。"
PK_DEBATE_TITLE = "第{day}天PK辩论"
PK_VOTE_TITLE = "第{day}天PK投票"
PK_DEBATE_OPENS = "【{title}】{tied} 平票，每人可发三帖，说完发 /过。\n其他人请勿发言；现在投票的人会失去 PK 的投票权。"
PK_VOTE_OPENS = "【{title}】请在 {tied} 之中投一人，只投票，不发言。投完即止，再平票则无人出局。"
NOT_DEBATING = "现在不用发 /过：它是给还在辩论的 PK 玩家用的。"
WAIT_FOR_PK_VOTE = "现在是 PK 辩论，请等辩论结束再投票。"
VOTE_LOST = "你已失去这一轮 PK 的投票权。"
FORFEITS = "{who} 在辩论时投票，失去这一轮 PK 的投票权。"
RESTS = "{who} 不再发言。"
POSTS_USED = "{who} 的三帖已发完。"
REMIND_DEBATE = "你在 PK 辩论中，还可以在群里发 {left} 帖；说完请发 /过。"

ONE_TARGET = "一夜只能杀一人，请只写一个目标，如 /杀 3。"
BLAST_FORM = "这条指令没有记下。请写 /杀 目标，或 /杀 目标 爆匪 人选，如 /杀 3 爆匪 5。"
BLAST_IS_OFF = "本局不能爆匪，这条指令没有记下；请只发 /杀 目标。"
BLAST_TOO_MANY = "爆匪最多指定 {most} 人，这条指令没有记下，请重发。"
BLAST_INELIGIBLE = "{who} 不能爆匪，这条指令没有记下；人选须是能行动的本队成员。"
BLASTED = "{who} 爆匪，自认{role}出局。今天的白天取消，昨夜出局的人没有遗言。"

MAY_NOT_SURRENDER = "你不能代表本方投降。"
ASKED_ALREADY = "你已申请过投降，游戏照常进行；反悔请发 /投降 取消。"
NOT_ASKED = "你现在没有投降申请，不用撤回。"
SURRENDER_ALONE = "要投降请只发 /投降，这条没有记下。"
WITHDRAW = ("取消", "撤回", "撤销")
WITHDRAWN = "{who} 撤回了投降申请。"
NO_LONGER_SURRENDERS = "{team}撤回了投降申请。"
CONSENT_LAPSED = "全队没有在截止前都同意，投降申请已失效。"
STICKER = r"[（(\[【](?:动画)?表情包?[）)\]】]"  # as the transports and QQ itself write one
AWAITS_APPROVAL = "{team}申请投降，同意请发 /批准投降 {team}"
NOTHING_TO_APPROVE = "现在没有可批准的投降：须一方存活的成员都发过 /投降。"
APPROVE_WHICH = "申请投降的是{teams}，请写明，如 /批准投降 {first}"
SURRENDERED = "{team}投降。"


def how_to_vote(options: Options) -> str:
    return HOW_TO_VOTE_CASUALLY if options.casual else HOW_TO_VOTE


def ballot(cast: Ballot, roster: Roster) -> str:
    who = roster.label(cast.voter)
    if cast.fault:
        return f"{who} 废票（{FAULTS[cast.fault]}）"
    return f"{who} 投 {roster.label(cast.target)}" if cast.target else f"{who} 弃权"


def count_row(target: str, votes: str, voters: str) -> str:
    return target + (f"：{votes} 票" if votes else "") + (f" ← {voters}" if voters else "")


def totals(tally: dict[Seat, int], roster: Roster) -> str:
    return "计票：" + "，".join(f"{roster.label(seat)} {votes} 票" for seat, votes in tally.items())


def blast_clause(candidates: list[str], regardless: bool) -> str:
    first, *rest = candidates
    return f"爆匪 {first}" + "".join(f"，候补 {who}" for who in rest) + ("（平安夜也爆）" if regardless else "")


def asked(who: str, missing: str, judged: bool) -> str:
    if missing:
        return f"{who} 申请投降，还须 {missing} 在本阶段内发 /投降。游戏照常进行；撤回发 /投降 取消。"
    return f"{who} 申请投降。" + ("等法官批准，此前游戏照常进行；撤回发 /投降 取消。" if judged else "")
