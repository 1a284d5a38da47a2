"""What the bot says when it cannot take a message, or is unsure of it."""

# A message that comes too late, or a game that cannot go on.
LATE = "这条消息是现在这个阶段开始之前发的，刚刚才到，没有生效。还需要的话请重发。"

UNPLAYABLE = (
    "本局的版本「{version}」没有安装，或装的太旧，暂时无法继续。"
    "机器人主人装好并重启后可以接着玩（暂停了就发 /继续）；不想等，法官或群管理员可以发 /结束游戏。"
)
END_PROPOSED = "本局将就此中止：不公布身份，不计胜负。确定请发 /确认。"
ENDED = "第{number}期已中止，可以重新 /开局。"
EXPELLED = "机器人已不在群里，对局已暂停。请把它或备用号拉回群里，再发 /继续。"

# Answers to commands that could not be read.
TOO_LONG = "这条消息太长，没有记下。请分成几条发，每条不超过 {most} 字。"
AFTER_THE_CLOSE = "这一阶段正要截止，电脑还没出完招。后面的命令请另发一条。"
TOO_MANY = "一条消息最多写 {most} 条命令，请分开发。"
ALL_OR_NOTHING = "整条消息都没有记下。/{verb}：{why}"
NOT_IN_THIS_VERSION = "本局（{version}）没有 /{verb}。"

# Hints, and questions about a line that may be an order.
MEANT = "没有这条命令，是想发 {usage} 吗？"
PUZZLED = "没看懂，这条消息没有记下。"
NOT_AN_ORDER = "这条不算指令，之前的指令不变。"
ASKED = "带问号的不算指令。确定的话，请发 {command}。"
IS_IT = "是要 {orders} 吗？回「对」才算。"
DECLINING = "不{verb}"
NOT_TAKEN_THEN = "好，没有记为指令。"
OVERTAKEN = "队友刚发过话，这句只转给了他们。确定的话，请发 {commands}。"
TO_SOMEONE = "{who}：{text}"
NEEDS_SLASH = "正式局里这样写不算数，请发 {command}。"
TO_THE_TEAM = "和队友说话请发 /密谈 内容。"
AT_YOUR_SERVICE = "我是法官。@我 来一局 就能开一局狼人杀，@我 帮助 看全部命令。"
AT_YOUR_SERVICE_IN_SIGNUP = "本群正在报名。@我 报名 就能加入，@我 帮助 看全部命令。"
AT_YOUR_SERVICE_IN_PLAY = "本群有一局正在进行。@我 状态 看进度，@我 帮助 看全部命令。"
OR = " 或 "
SEAT_NUMBER = "座位号"
GROUP_BALLOT_UNDER_MASKS = "你发在群里的那一条不算数：马甲局请私聊我再发一次。"

# A step that failed.
MISHAP = "处理这条消息时出了错，它没有生效。请重发；仍然不行请告诉法官。"
MISHAP_FOR_JUDGE = "处理一条消息时出了错，那一步已撤销，对局不受影响。详情在机器人的日志里。"
MISHAP_AT_DEADLINE = "结算时出了错，对局已暂停，所有指令都还在。请法官联系机器人的主人，处理后发 /继续。"

# For the judge.
JUDGE_HAS_NO_SEAT = "你是法官，没有座位。替玩家提交请私聊 /代 玩家 命令。"
SPOKE_UNMASKED = "{who} 用自己的账号在群里发言（今天再发，只报提到自己马甲的）：{text}"

# Answers to questions.
SPEAKING = "现在是 {who} 发言。"
THEN_SPEAK = "下一位是 {first}，顺序：{seats}。"
SEATS = "{version}，{count} 人局，"
HOLDERS = "{tag}：{who}"
NO_HOLDER = "现在还没有。"
NOBODY_IS_OUT = "还没有人出局。天亮时没有死讯，就是平安夜。"
ALL_BALLOTS = "…全部见 /票型"
ASK_IN_PRIVATE = "这个请私聊问我。"
YOU_ARE = "你是 {who}"
YOUR_SEAT = "你是 {who}。"
IS_IN = "{who}，还在场。"
IS_OUT = "{who}，已出局。"
CHECK = "{who} 是{answer}"
CHECKS = "你验过：{results}。"
NO_CHECKS = "你还没有查验结果。"
NOTHING_KNOWN = "没有这方面的信息。发「身份」可以看你知道的全部。"
YOU_MAY = "你可以发：{commands}"
JUST_WAIT = "现在不用你行动，等提示就好。"
ACT_IN_PRIVATE = "有技能的请私聊我行动，其他人等天亮。"
PLAYING = "这局是{version}。"
NOT_DEALT_YET = "还没发牌，身份会在发牌时私聊给你。"
LACKING = "已有 {count} 人报名，还差 {more} 人。想玩的发「报名」。"
ENOUGH = "已有 {count} 人报名，人够了，可以发「开始」。"
HOW, HOW_TO = "怎么", "{usage}：{help}。"
HEADCOUNT = "{version}最少 {least} 人，最多 {most} 人。"
LENGTH = "{what}是{value}。"
NO_SUCH_RULE = "这个我答不上来。发 /规则 看规则，/规则 角色名 看细则。"
