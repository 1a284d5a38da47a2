"""What people read about ballots and surrender."""

from faguan_engine.contract import Roster, Seat
from faguan_rules.xuetang.box import Ballot, Disclosure
from faguan_rules.xuetang.brackets import Fault

TEMPLATE = "［我选：＃＃＃玩家］"
DECLARATION = "[我宣布废票]"
HOW_TO_VOTE = f"投票发 /投票 座位号，或复制下面一行，把＃＃＃换成完整的名字：\n{TEMPLATE}"

NO_VOTE_NOW = "现在不是投票时间，请等白天再投。"
OUT_CANNOT_VOTE = "你已出局，不能投票。"
VOTE_IN_GROUP = "投票请发在群里。"
VOTED_ALREADY = "你已投过票，不能再弃权。"
ABSTAINED_ALREADY = "你已弃权，这一轮不能再投。"
VOID_ALREADY = "你这一轮已是废票，不能再投。"
TRY_AGAIN = "这一票没有记下（{why}），请发 /投票 座位号，或单独一行写" + TEMPLATE + "。"
REMIND_VOTE = "你还没有投票：请在群里发 /投票 座位号，或 /弃权。"

RECEIVED = "已收到 {who} 的票"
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

CLOSED = "【{title}结束】"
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

MAY_NOT_SURRENDER = "你不能代表本方投降。"
ASKED_ALREADY = "你已申请过投降，游戏照常进行。"
AWAITS_APPROVAL = "{team}申请投降，同意请发 /批准投降 {team}"
NOTHING_TO_APPROVE = "现在没有可批准的投降：须一方存活的成员都发过 /投降。"
APPROVE_WHICH = "申请投降的是{teams}，请写明，如 /批准投降 {first}"
SURRENDERED = "{team}投降。"


def ballot(cast: Ballot, roster: Roster) -> str:
    who = roster.label(cast.voter)
    if cast.fault:
        return f"{who} 废票（{FAULTS[cast.fault]}）"
    return f"{who} 投 {roster.label(cast.target)}" if cast.target else f"{who} 弃权"


def count_row(target: str, votes: str, voters: str) -> str:
    return target + (f"：{votes} 票" if votes else "") + (f" ← {voters}" if voters else "")


def totals(tally: dict[Seat, int], roster: Roster) -> str:
    return "计票：" + "，".join(f"{roster.label(seat)} {votes} 票" for seat, votes in tally.items())


def asked(who: str, missing: str, judged: bool) -> str:
    if missing:
        return f"{who} 申请投降，还须 {missing} 发 /投降。游戏照常进行。"
    return f"{who} 申请投降。" + ("等法官批准，此前游戏照常进行。" if judged else "")
