"""Notes for `/状态`, `/身份` and `/局面`."""

from faguan_rules.zimo.state import Side

PLAN = "第{round}轮：{plan}"
CANDIDATES = "候选：{names}"
GUESSING = "{guesser} 正在猜 {who} 的身份"
FIRED = "{star}已开启"
LETTERS = "雇佣信：{letters}"
LETTER = "（{number}）杀 {who}"

NO_SIDE = "阵营未定"
GROUP = "你在 {letter} 组。"
CODE = "代号「{code}」。"
ABILITIES = {
    "杀手": "和队友轮流写杀帖杀人，轮到你时会私聊通知。",
    "刺客": "刺客轮流写杀帖杀人，轮到你时会私聊通知；联合之前不知道队友是谁。",
    "剑侠": "第二到四轮可以写杀帖杀人，剑侠里谁先定目标就由谁写。",
    "明弹": "前四轮里，用杀帖杀你的人会和你一同出局。",
    "暗弹": "用杀帖杀你的人会和你一同出局。",
    "游侠": "靠发言和投票找出杀方。",
    "混沌星": "前四轮出局即开启：杀手联合并排序。",
    "诡辩星": "前四轮出局即开启：领票者可以猜最高票者的身份。",
    "佣兵": "前四轮每轮可以 /接单 一封别人的雇佣信，写 500 字的杀帖杀人。",
}
DUD = "四轮已过，你的炸弹已经失效。"
TURNCOAT = "你每轮都可以写一篇杀帖杀人。"
GOALS = {
    Side.HEROES: "杀方全部出局",
    Side.VILLAINS: "侠方全部出局",
    None: "四轮后你杀哪方的人多就归哪方，持平则自选，随那一方获胜",
}
MATES = "队友：{mates}"
CHANNELS = {Side.HEROES: "剑侠", Side.VILLAINS: "杀方"}
NUMBERING = "杀手的顺序：{order}"
STRIKING = "你的目标是 {who}，杀帖{progress}。"
ON_DUTY = "下一轮轮到你出帖，你还没定目标。"
NO_STRIKE = "你这一轮没有目标，不出帖。"

SHOWN_TAG = "公布为{role}"
CODE_TAG = "代号{code}"
GROUP_TAG = "{letter}组"
KILLERS_MERGED = "两组杀手已联合"
ALL_MERGED = "杀手与刺客已联合"
SENDER = "雇佣信 {number} 是 {who} 写的"
TO_READ = "待看的杀帖：{entry}。/看稿 {seat}"
