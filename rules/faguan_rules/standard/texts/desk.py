"""What is said of the judge's rulings."""

LAPSED = "{who} 已出局，你对他的指令作废了。"
VOTE_AGAIN = "投给他的票作废，可以重投。"
BALLOT_LAPSED = "{who} 已出局，你投给他的票作废了，请重投。"

NO_OPEN_VOTE = "现在没有进行中的投票。要改已经截止的投票，请先 /回退。"
NO_VOTER = "{who} 这一轮没有投票权。"
NO_CANDIDATE = "这一轮不能投给 {who}。"
NO_BALLOT = "{who} 还没有投票。替他投请发 /代投 {seat} 目标。"
VOIDED = "法官改判：{who} 的票无效。"
VALIDATED = "法官改判：{who} 的票有效。"
