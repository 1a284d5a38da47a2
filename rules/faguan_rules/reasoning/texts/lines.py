"""What computers say. `{t}` is whom they are against.

Others learn a computer's position only by reading its line with `claims`, so a wording has to say to that reader what
it says to a person.
"""

CHECKER = ("我是{checker}", "我跳{checker}", "{checker}在这", "我是{checker}，听我说")
TRUE_CHECKER = ("我才是{checker}", "我是真{checker}", "别被骗了，我才是{checker}")
GUILTY = "{t}号查杀"
CLEAN = "{t}号金水"
FOUND_GUILTY = ("昨晚{check}了{t}号，是{villain}", "{t}号查杀", "昨晚{check}的{t}号，查杀")
FOUND_CLEAN = ("昨晚{check}了{t}号，是好人", "{t}号金水", "昨晚{check}的{t}号，金水")
RALLIES = ("今天全票出{t}号。", "好人跟我投{t}号。", "别分票，出{t}号。", "今天不用想，就出{t}号。")
COMES_OUT = ("不藏了，我是{role}。", "我是{role}。", "摊牌吧，我是{role}。")
CONTESTS = ("我才是{role}。", "等等，我才是{role}。")
SAVED = ("我救过{t}号。", "{t}号是我的银水。")

ASKS_FOR_BADGE = ("警徽给我。", "请把警徽给我，我来带队。", "好人把警徽票给我。")
STANDS_DOWN = ("我就是上来听听的，退水。", "警徽留给{checker}，我退水。", "我没有信息，不抢警徽了。")

INTENTS = (
    "今天投{t}号。",
    "我投{t}号。",
    "先出{t}号。",
    "我这票投{t}号。",
    "我想出{t}号。",
    "就投{t}号吧。",
    "出{t}号吧。",
)
CHANGES = ("那我改投{t}号。", "我改主意了，投{t}号。", "这样的话先出{t}号。")
AGREES = (
    "没什么要补充的，今天出{t}号。",
    "同意，出{t}号。",
    "票别散，一起投{t}号。",
    "前面说得差不多了，我也投{t}号。",
    "我这边也是投{t}号。",
    "想了想，还是出{t}号最稳。",
    "跟大家走，投{t}号。",
    "今天就出{t}号吧，明天再看。",
    "不绕了，投{t}号。",
    "我看法一样，先出{t}号。",
    "听下来{t}号嫌疑最大。",
)
GOES_ALONG = (
    "没有更好的人选，那就投{t}号。",
    "我拿不准，先跟着投{t}号。",
    "分票最亏，我也投{t}号吧。",
    "说不上哪里怪，但可以先出{t}号。",
    "随大流吧，投{t}号。",
)
BESIDES = "另外{reason}。"
ASIDES = ("{t}号也得留意。", "明天再看看{t}号。", "另外{t}号我还放不下。", "下一个查查{t}号的底。")
NOTHING_YET = ("没什么信息，先听大家的。", "我再听听。")

ANSWERS = ("{by}号你看错了，我是好人。", "{by}号，真不是我。", "{by}号，你这票给我就浪费了。")
SHRUGS = ("我是好人，{by}号别盯我了。", "{by}号点我没道理。", "我是好人，{by}号想多了。")
PLEADS = ("我真是好人，出我就亏一轮。", "别冲我来，我是好人。", "我走了你们明天就知道错了。")

# Reasons. Each is followed by a comma and what the speaker means to do.
OWN_FINDING = ("{t}号是我亲手{check}出来的", "{t}号还在场上呢", "我的结果不会错")
DENOUNCED_ME = (
    "{t}号给我发查杀，可我是好人，他肯定是假的",
    "我自己是什么我清楚，{t}号在乱报",
    "{t}号报我查杀，那他就是{villain}",
)
CAUGHT = ("{t}号前后说的对不上", "{t}号自己的话都圆不上")
RIVAL = ("{t}号是假的", "{t}号在冒充我的身份", "{t}号是悍跳的")
CONTESTED = ("{role}不会有两个，我更信{r}号", "抢{role}身份的里面有{villain}，我信{r}号")
FINDING = (
    "我信{c}号，{t}号背着查杀",
    "{c}号的查杀我认",
    "有查杀先走查杀",
    "{c}号听着像真的",
    "{t}号被查杀了，没理由留",
)
LEFT_A_FINDING = ("{c}号走之前留了结果", "别忘了{c}号报过的查杀", "我还是信{c}号留下的话")
DISPROVED = ("{g}号翻出来是{role}，和{t}号报的对不上",)
DOUBTED = ("{t}号这个{checker}我不太认", "{t}号报的结果我觉得不对")
RIVAL_WAS_KILLED = (
    "{r}号夜里倒了，多半是真{checker}",
    "{villain}不会杀自己人，{r}号是真的",
    "{r}号死了，{t}号却活得好好的",
)
RIVAL_CLEARED_ME = ("{r}号给我的金水没错，我信{r}号", "我接{r}号的金水，站边{r}号")
PREFERS = ("两边比下来我更信{r}号", "我站边{r}号", "{r}号更像真的", "{t}号这个{checker}我不认，我信{r}号")
ELECTED_A_LIAR = ("{t}号警徽票给了{g}号", "选警长时{t}号帮的是{g}号")
VOTED_FOR_ME = ("{t}号之前冲我来过，可我是好人", "{t}号那票挂在我身上，我记着呢")
VOTED_FOR_GOOD = ("{t}号投过{g}号，那票很怪", "{g}号我看是好人，{t}号却投了他", "{t}号投{g}号那一票说不通")
SPARED_A_VILLAIN = ("{g}号那一轮，{t}号没跟着投", "{t}号一直不肯动{g}号", "{t}号的票在躲{g}号")
VOUCHED_BY_A_LIAR = ("{c}号给的金水我不认", "{t}号是{c}号捞的人")
FOLLOWS = ("{c}号说得有道理", "我跟{c}号", "{c}号的想法我同意", "我和{c}号想的一样")
ACCUSED_ME = ("{t}号上来就冲我，不太对", "{t}号急着找人顶锅")
CLEARED_MYSELF = ("这个金水我接了，剩下的里面找", "我的身份有人作证，往别处看")
ELIMINATES = ("{g}号先放下，剩下的里面挑", "排掉{g}号，范围不大了", "{g}号不用看了，从没{check}过的里面找")
NO_CLUE = (
    "第一天没什么信息",
    "还没听出谁不对",
    "我没什么身份可报",
    "现在只能凭感觉",
    "还看不出什么",
    "线索太少，总得点一个",
    "我是好人，没什么头绪",
)
STILL_NO_CLUE = (
    "票型上看不出太多",
    "没有硬信息，只能排除着来",
    "{villain}藏得挺深",
    "我没有十足的把握",
    "剩下的人里挑一个",
)

KILLED = ("我是好人，先走一步。", "怎么就轮到我了。", "看来我碍着{villain}的事了。", "好人一个，倒得有点冤。")
EXILED = ("你们出错人了，我是好人。", "这一轮亏了，我真是好人。", "行吧，我是好人走的。")
STICKS_TO_IT = ("我真的是{role}。", "再说一遍，我是{role}。")
AVENGE = ("你们记得出{t}号。", "接下来盯{t}号。", "替我盯着{t}号。")
TAKES_ALONG = ("{t}号，跟我一起走吧。", "我不白走，带上{t}号。")
FAREWELLS = ("大家多看票型。", "没别的信息了，好人加油。", "剩下的靠你们了。")

PROPOSES = (
    "我想{verb}{t}号{why}。你来定，你不发我就照这个发。",
    "今晚{verb}{t}号怎么样{why}。听你的，你不定就这么办。",
)
BECAUSE_CLAIMED = "，他说自己是{role}"
