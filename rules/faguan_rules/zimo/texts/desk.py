"""The judge's rulings."""

SHOWN = "{who}（{role}）"
UNSHOWN = "{who}（身份随本轮结果公布）"
VOTES_LAPSE = "投给他的票作废，投票人不算自杀，可以改投。"

NOT_A_VOTER = "{who} 现在没有可以改判的票：只能改判正在进行的投票。"
NO_BALLOT = "{who} 还没投票。"
NAME_THE_VOTE = "请写明这张票投给谁：/改判 {seat} 有效 目标。"
RULED_VOID = "的票被法官判为废票，不算自杀"
RULED_VALID = "的票被法官判为有效：投 {names}"

CURRENT_ROUND = "现在是第{round}轮。"
ONLY_JUDGE = "只有法官能改进程。查看请发 /进程。"
ROUND_CHANGED = "法官调整了进程：第{round}轮{plan}。"
CHANGE_TITLE = "调整进程"
DONE = "进程已改。"
