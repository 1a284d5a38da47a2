"""Phases, results, stars and teams."""

from faguan_rules.zimo.state import Exit, Phase

DAY_HELP = "发言、投票、交杀帖的时间，决胜投票也是这么长"
OVERTIME_HELP = "平票后的加时投票"
GUESS_HELP = "诡辩星开启后，领票者猜身份的时间"
AIM_HELP = "公布结果后，下一轮的作者定目标的时间"

TITLES = {
    Phase.DAY: "第{round}轮",
    Phase.OVERTIME: "第{round}轮加时",
    Phase.GUESS: "第{round}轮猜身份",
    Phase.AIM: "第{round}轮定目标",
    Phase.FINAL: "第{round}轮决胜",
}

DAY_OPENS = "【第{round}轮】每人可投 {votes} 人，得票最多的 {exits} 人出局。"
ESSAYS_DUE = "本轮的杀帖：{essays}。"
HIRING_OPENS = "雇佣信：私聊 /雇佣 目标 理由，截止前 {margin}停收。"
SPEAK_IN_PRIVATE = "发言：私聊 /发言 内容。别用自己的账号在群里说。"
MUST_VOTE = "不投票算自杀。"
ESSAY_DUE = "今天截止前请交杀 {who} 的帖：/杀帖 正文，至少 {needed} 字，长了可以 /续帖。"
ABSENCE_EXCUSED = "今天机器人中断过，没投票的不算自杀。"
OUT_ALREADY = "{cause}{names}（身份稍后公布）"
OVERTIME_OPENS = "【加时】{names} 平票，其中 {places} 人出局。在场的人各投一票，再平则先到票数者出局。"
GUESS_OPENS = "【诡辩星】{who} 得票最高，领票的 {guesser} 可以私聊猜他的身份。"
GUESS_TAKEN = "你猜 {who} 是「{kind}」。"
GUESS_WAIVED = "你放弃了猜 {who} 的身份。"
NO_GUESS = "{guesser} 没有猜，按票数出局。"
GUESSED_RIGHT = "{guesser} 猜 {who} 是「{kind}」：猜对了，他留下，按票数顺延。"
GUESSED_WRONG = "{guesser} 猜 {who} 是「{kind}」：猜错了，两人一同出局。"
RESULTS = "第{round}轮结果"
EXITS = {
    Exit.ESSAY: "因杀帖出局：",
    Exit.SUICIDE: "未投票，自杀出局：",
    Exit.VOTE: "被投出局：",
    Exit.GUESS: "猜错出局：",
    Exit.JUDGE: "法官判出局：",
}
IN_BRIEF = {Exit.ESSAY: "帖杀", Exit.SUICIDE: "未投自杀", Exit.VOTE: "被投出", Exit.GUESS: "猜错"}
NOBODY_OUT = "无人出局。"
EARLY_ROUNDS_END = "四轮已过：雇佣结束，明弹和未开启的乱星失效，杀手与刺客联合。"
CHOOSE_SIDE = "你杀的两方人数相同，请在本阶段选阵营：/归属 杀 或 /归属 侠。选后不能改，不选则归侠方。"
AIM_OPENS = "【第{round}轮定目标】存活 {living} 人。轮到出帖的人请私聊我定目标。"
FINAL_OPENS = (
    "【决胜】只剩 {names} 对决。全体玩家（包括已出局的）各投一票，得票多的出局；平票则先到票数者出局，无人投票为平局。"
)
FINAL_RESULTS = "决胜结果"
WIPED_OUT = "{sides}已全部出局。"
ONE_AGAINST_ONE = "两方各剩一人，侠方剩下的不是剑侠。"

STRIKES_TITLE = "第{round}轮杀帖"
LETTER_RECORD = "雇佣信 {number}：{sender} 请杀 {who}"
STRIKE = "{entry}：杀中"
BLOWN_UP = "{entry}：杀到炸弹，一同出局"
NO_STRIKE = "{entry}：没有出帖"

STAR_TITLE = "乱星"
CHAOS_FIRED = "混沌星开启：两组杀手联合并自行排序，此后不按顺序出局的杀手显示为游侠。"
SOPHIST_FIRED = "诡辩星开启：此后每轮，最先投最高票者的人可以猜他的身份。"
NUMBER_YOURSELVES = "杀手的顺序暂按座位：{order}。下一个白天截止前可用 /排序 甲 乙… 重排。"
RENUMBERED = "{who} 把杀手的顺序定为：{order}。"
MERGED = "联合了！你在场的队友：{mates}。可用 /密谈 商量。"
WITH_ROLE = "{who}（{role}）"
MATE_OUT = "{who}（{role}，已出局）"
