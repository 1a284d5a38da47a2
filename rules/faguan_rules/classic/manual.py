"""The rules in brief: for `/规则` and for role messages."""

from faguan_engine.contract import Options
from faguan_rules.classic.rules import IN_TURN, ISOLATION, NEEDLES, THREE_RUNNING, Rules
from faguan_rules.classic.state import Role, Side
from faguan_rules.xuetang.house import describe_last_words
from faguan_rules.xuetang.options import BLAST, PK, REVEAL, REVOTE, STRICT_BALLOTS

_QUIET_GUN = "不开枪的夜里中刀或挨第二针空针，不会死，但失去枪、转为平民。"
_HIDDEN_ALLY = "魔鬼也属于杀手方，但与杀手互不相识。"
_ABILITIES = {
    Role.KILLER: "全队每夜杀一人，以最先发出的指令为准。",
    Role.DEVIL: "与杀手互不相识，刀杀不死，能得知警察的查验结果；杀手全部出局后接过刀，但杀不死天使。",
    Role.POLICE: "全队每夜查验一人的身份，以最先发出的指令为准。",
    Role.AGENT: "整局可在夜里开一枪，之后转为平民。" + _QUIET_GUN,
    Role.SNIPER: "每夜可以开一枪。" + _QUIET_GUN,
    Role.DOCTOR: "每夜可扎一人，一针挡一刀或一枪。没挡到就是空针，同一人{within}挨两针空针会死。",
    Role.BUTTERFLY: "每夜可抱一人：冲着他去的刀、枪、针都无效，查验也查不出；但花蝴蝶挨的，他也一起挨。",
    Role.ANGEL: "能得知警察的查验结果。整局一次，可在不知谁被杀时救回当夜被杀的人；被刀杀死时可以带走一人。",
    Role.CIVILIAN: "夜里没有行动，靠发言和投票找出杀手。",
}


def ability(role: Role, rules: Rules, options: Options) -> str:
    fades = role is Role.DOCTOR and options[NEEDLES.name] == THREE_RUNNING
    ally = _HIDDEN_ALLY if role is Role.KILLER and Role.DEVIL in rules.reference else ""
    return _ABILITIES[role].format(within="连续三夜内" if fades else "累计") + ally


def goal(side: Side, rules: Rules) -> str:
    if side is Side.GOOD:
        killers = "杀手和魔鬼" if Role.DEVIL in rules.reference else "杀手"
        return f"{killers}全部出局，且还有平民在场"
    ways = ["平民全部出局"]
    if rules.specials:
        ways.append("、".join(rules.specials) + "全部出局")
    if rules.parity:
        ways.append("杀手人数不少于其他人")
    return "，或".join(ways)


def over_at_once(rules: Rules) -> str:
    needs = ["要有杀手和平民"]
    if rules.specials:
        needs.append("要有" + "或".join(rules.specials))
    if rules.parity:
        needs.append("杀手要少于其他人")
    return f"这个配置一开局就分出胜负了：{'，'.join(needs)}。"


def _voting(rules: Rules, options: Options) -> str:
    if options.on(REVOTE.name):
        text = "投票：一人一票，可以弃权；截止前可以改，以最后一次为准。"
    else:
        text = "投票：一人一票，不能改，可以弃权；先后投不同的人或撤回即为废票。"
    if options.on(STRICT_BALLOTS.name):
        text += "括号票写错也是废票。"
    if rules.sealed_ballots:
        text += "是否废票不告知，截止才公布票数。"
    return text


def describe(rules: Rules, options: Options) -> str:
    reveal = "出局：公布身份。" if options.on(REVEAL) else "出局：不公布身份。"
    lines = [
        f"【{rules.name}】夜里私聊行动，白天在群里发言、投票，票最多的人出局。",
        *(f"{role}：{ability(role, rules, options)}" for role in rules.reference if role is not Role.CIVILIAN),
        *(f"{side}胜：{goal(side, rules)}。" for side in Side),
        _voting(rules, options),
        "平票：平票者各辩三帖，再投一轮；再平则无人出局。" if options.on(PK) else "平票：无人出局。",
        reveal + describe_last_words(rules.last_words_until),
    ]
    if rules.two_part_night:
        lines.append("夜晚：指令都在上半夜发；下半夜留给被杀的天使，不论有没有都照常进行。")
    if options.on(ISOLATION):
        lines.append("小黑屋：第 1 天票最多的人隔离到第 3 夜，不能发言、投票、行动，也不能被选为目标。")
    if options.on(IN_TURN.name):
        lines.append("轮流发言：每天先从出局者的下一位起依次发言，说完发「过」；都说完再投票。")
    if options.on(BLAST):
        lines.append("爆匪：杀手出刀时可指定队友天亮自曝出局，跳过白天和遗言，直接入夜。")
    if rules.drowns_out:
        lines.append("溺水：一整天不发言也不投票，第二次即被移出。")
    if rules.may_surrender:
        lines.append(f"投降：{'或'.join(rules.may_surrender)}全队私聊 /投降，经法官批准生效。")
    return "\n".join(lines)
