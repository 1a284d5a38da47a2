"""What computer players say. `lines` explains the marks in the blanks."""

from msgspec import Struct


class Manner(Struct, frozen=True):
    """How one computer talks all game. It goes by the seat, so it says nothing of the role."""

    openers: tuple[str, ...]
    intents: tuple[str, ...]
    changes: tuple[str, ...]
    echoes: tuple[str, ...]  # where others have said all that it would
    thorough: bool  # it names a second suspect too


MANNERS = (
    Manner(
        openers=(),
        intents=("出{t:vote}号。", "我投{t:vote}号。", "票给{t:vote}号。", "就出{t:vote}号。"),
        changes=("改投{t:vote}号。", "改了，出{t:vote}号。"),
        echoes=("+1，出{t:vote}号。", "同上，投{t:vote}号。", "不废话，票{t:vote}号。"),
        thorough=False,
    ),
    Manner(
        openers=("我捋一下。", "按顺序盘。", "说下我的看法。", "先摆事实。"),
        intents=("所以今天出{t:vote}号。", "结论是投{t:vote}号。", "综合来看先出{t:vote}号。", "我归票{t:vote}号。"),
        changes=("所以我改投{t:vote}号。", "重新盘过，该出{t:vote}号。"),
        echoes=("先出{t:vote}号，明天对着票型再盘。", "理由不重复了，投{t:vote}号。", "我盘下来也一样，出{t:vote}号。"),
        thorough=True,
    ),
    Manner(
        openers=("那个，我说一下哈。", "我不一定对啊。", "轮到我啦。", "嗯……"),
        intents=("我先投{t:vote}号吧。", "这票我想投{t:vote}号。", "抱歉啦，投{t:vote}号。", "那就出{t:vote}号吧。"),
        changes=("那我还是投{t:vote}号吧。", "不好意思，我改投{t:vote}号。"),
        echoes=(
            "那我也投{t:vote}号吧，错了别怪我呀。",
            "想说的都被说完啦，投{t:vote}号。",
            "我听大家的，出{t:vote}号。",
        ),
        thorough=False,
    ),
    Manner(
        openers=("听我的！", "别绕了。", "憋半天了。", "都醒醒！"),
        intents=("今天必须出{t:vote}号！", "跟我投{t:vote}号！", "直接出{t:vote}号！", "别分票，出{t:vote}号！"),
        changes=("不行，还得投{t:vote}号！", "我改主意了，投{t:vote}号！"),
        echoes=("还等什么，出{t:vote}号！", "票都别跑，投{t:vote}号！", "算我一票，出{t:vote}号！"),
        thorough=True,
    ),
)

# Claims.
CHECKER = ("我是{checker:claim}", "我跳{checker:claim}", "我是{checker:claim}，听我说")
TRUE_CHECKER = ("我才是{checker:claim}", "我是真{checker:claim}", "别上当，我才是{checker:claim}")
GUILTY = ("{t:guilty}号是我的查杀",)
CLEAN = ("{t:clean}号是我的金水",)
FOUND_GUILTY = ("昨晚{check}了{t:guilty}号，是{villain}", "昨晚{check}的{t:guilty}号，查杀")
FOUND_CLEAN = ("昨晚{check}了{t:clean}号，是好人", "昨晚{check}的{t:clean}号，金水")
RALLIES = ("今天全票出{t:vote}号。", "好人跟我投{t:vote}号。", "别分票，出{t:vote}号。", "今天不用想，就出{t:vote}号。")
COMES_OUT = ("不藏了，我是{role:claim}。", "我是{role:claim}。", "摊牌吧，我是{role:claim}。")
CONTESTS = ("我才是{role:claim}。", "不对，我才是{role:claim}。")
SAVED = ("我救过{t:saved}号。", "{t:saved}号是我的银水。")
POISONED = ("{t:poisoned}号是我毒的。", "我毒了{t:poisoned}号。")

# The sheriff.
ASKS_FOR_BADGE = ("警徽给我。", "请把警徽给我，我来带队。", "好人把警徽票给我。")
PLANS = ("警徽流先{check}{t:plan}号，是好人就把警徽给他。", "今晚{check}{t:plan}号，我倒了就看警徽，给他就是金水。")
STANDS_DOWN = ("我就是上来听听的，退水。", "警徽留给{checker}，我退水。", "我没有信息，不抢警徽了。")

# Taking a side. Each ground is followed by a comma and one of SIDES.
DISPUTE = ("{r}号和{t}号对跳，", "{checker}有两边，", "")
SIDES = ("我站边{r:trust}号。", "我信{r:trust}号。", "我认{r:trust}号。")
TURNS_TOO = ("我也回头，站边{r:trust}号。", "那我改站{r:trust}号。", "这么看还得信{r:trust}号。")
MISJUDGED = ("{r}号，之前错怪你了。", "前面点{r}号是我不对。")
REGRETS_ITS_BALLOT = ("警长票我可能给错了。", "选完警长我又想了想。")
CHANGES_SIDE = ("我之前站错边了。", "我得回头了。")
LIAR_DENOUNCED_ME = ("{t}号给我发查杀", "{t}号把查杀发到我头上")
RIVAL_CLEARED_ME = ("{r}号给我的金水没错", "{r}号给我发的是金水")
RIVAL_WAS_KILLED = ("{r}号夜里倒了", "夜里走的偏偏是{r}号")
STILL_ALIVE = ("{t}号跳了{checker}却活得好好的", "{villain}夜里一直不动{t}号")
LIAR_DENOUNCED_A_ROLE = ("{t}号查杀了跳{role}的人", "{t}号把查杀发给了{role}")
LIAR_WAS_PROVOKED = ("{t}号接了查杀才起跳", "{t}号是挨了查杀才跳的")
RIVAL_HAS_BACKING = ("{g}号站的是{r}号那边", "{g}号也站{r}号")
RIVAL_DARED = ("{r}号敢给没发言的人发查杀", "{r}号往后置位发查杀有力度")
BY_A_HAIR = ("听着差不多", "现在还分不太清", "只能先凭听感")
SOLE_CHECKER = ("跳{checker}的就一个，我先信{r:trust}号。", "没人对跳，我站边{r:trust}号。")

SIDES_TOO = ("我也站{r:trust}号。", "我这边也认{r:trust}号。", "听下来还是信{r:trust}号。", "站边{r:trust}号。")
TAKES_NO_SIDE_YET = ("我现在谁都拿不准，再听一轮。", "这会儿我分不清，先不站。")
DOUBTS_A_FINDING = (
    "{c}号的结果我先打个问号，{checker}谁都能跳。",
    "光凭{c}号一句话，我还不敢动{t}号。",
    "{c}号报的我听到了，可还没人能给他作证。",
)
PUTS_OFF_A_FINDING = ("{c}号报的我记着，{t}号留到下一轮。", "{t}号的事先放一放。")

GUESSES = ("先投{t:vote}号看看。", "暂时投{t:vote}号。", "姑且出{t:vote}号。")
GOES_ALONG = (
    "没有更好的人选，那就投{t:vote}号。",
    "我拿不准，先跟着投{t:vote}号。",
    "分票最亏，我也投{t:vote}号吧。",
    "先出{t:vote}号试试，错了明天再盘。",
    "既然都点到了，我投{t:vote}号。",
)
BESIDES = ("另外", "还有，")
ASIDES = ("{t:accuse}号也有嫌疑。", "我还怀疑{t:accuse}号。", "明天盯{t:accuse}号。")
NOTHING_YET = (
    "我是好人，现在没什么信息，先听后面的。",
    "还看不出什么，我不乱点人。",
    "第一天线索少，等大家都说完再定。",
    "我没头绪，有消息的出来带带队。",
    "我多听几个人再说。",
    "暂时没觉得哪里不对，听完再投。",
    "我说得早，没什么可盘的，后面的多聊聊。",
    "昨晚我什么都不知道，等{checker}报信息。",
    "大家别划水，多说两句才好找{villain}。",
)
WILL_LISTEN = ("票我听完再定。", "其他人我再听听。", "后面的好好聊。", "今天的票我还没想好。")
WANTS_TO_HEAR = (
    "我想听听{t:ask}号怎么说。",
    "{t:ask}号等会儿多聊两句，我听完再定。",
    "先不点人，{t:ask}号待会儿说说看法。",
)
INTERRUPTS = "插一句。"
SPARE_ME = ("别把票给我。", "换个人吧。")
SECOND_THOUGHTS = ("刚才我点的是{g}号，但", "我本来冲着{g}号，可")
DESPITE_TRUST = ("本来我对{t}号挺放心，但", "之前我还向着{t}号，可")
DESPITE_A_CHECK = ("不过这一局的结果不一定准，",)
VOTES_GATHER = ("票都往{t}号那边走了，分票更亏", "跟我的人太少，票不能散")
GATHERS_TOO = ("那就不分票了", "少数服从多数", "我这一票单挂着没用", "大势已定", "跟大部队")

# Defence.
ANSWERS = ("{by}号你看错了，我是好人。", "{by}号，真不是我。", "{by}号，你这票给我就浪费了。")
HOLDS_ITS_ROLE = ("{by}号，我真的是{role:claim}，你再想想。", "我就是{role:claim}，{by}号别站错了。")
SHRUGS = ("我是好人，{by}号别盯我了。", "{by}号点我没道理。", "我是好人，{by}号想多了。")
PLEADS = ("我真是好人，出我就亏一轮。", "别冲我来，我是好人。", "我是好人，出我正合{villain}的意。")
DENIES_A_FINDING = ("我是好人，{c:accuse}号在撒谎。", "这个查杀是编的，{c:accuse}号是假的。")
WAS_CLEARED = ("{c}号给我发过金水。", "{c}号{check}过我，别在我身上费票。")
VOTED_WELL = ("上一轮我的票在{g}号身上，你看看票型。", "上一轮我投的是{g}号，票型摆在那。")

# Answers to questions.
IS_GOOD = ("我是好人，身份先不细说。", "好人一个，别的现在不方便说。", "我是好人，报得太细只会帮{villain}。")
HAS_NO_CHECKS = ("我这里没有结果可报。", "这得问{checker}。")
THINKS_GOOD = ("我看{t:trust}号像好人。", "{t:trust}号应该没问题。")
THINKS_BAD = ("我怀疑{t:accuse}号。", "{t:accuse}号有问题。")
CANNOT_TELL = ("{t}号我还看不清，再听听。", "{t}号不好说，没有硬信息。")
HAS_NO_SUSPECT = ("我还没有怀疑的人，听完再说。", "现在信息太少，我不乱点。")
WHY_CHECKED = ("{t}号我心里没底，就先看了他。", "总得挑一个，{t}号的身份我最想知道。")
WILL_CHECK = ("今晚{check}{t:plan}号。", "我今晚去{check}{t:plan}号。")
HAS_NO_POTIONS = ("药的事我没什么可报的。",)
CLEARED = ("{c}号给过他金水，",)

# Reasons. Each is followed by a comma and what the speaker means to do.
OWN_FINDING = ("{t:guilty}号是我的查杀", "我的查杀是{t:guilty}号")
DENOUNCED_ME = ("{t}号给我发查杀，那他肯定是假的", "我自己是什么我清楚，{t}号在乱报")
CAUGHT = ("{t}号前后说的对不上", "{t}号自己的话都圆不上")
RIVAL = ("{t:accuse}号是假的", "{t:accuse}号在撒谎", "{t:accuse}号是悍跳的")
TOOK_MY_ROLE = ("{checker}就一张，在我手里", "{t}号穿的是我的衣服", "{t}号跳的是我的牌")
CONTESTED = ("{role}不会有两个，我更信{r:trust}号", "两个人跳{role}，我信{r:trust}号")
FINDING = ("{c}号给{t}号发了查杀", "{t}号背着{c}号的查杀", "{c}号报的查杀我认", "{t}号接了查杀，没理由留")
LEFT_A_FINDING = ("{c}号走之前留了查杀", "别忘了{c}号留下的查杀", "{c}号留下的结果还在")
REPENTS = ("我可能错怪{c}号了，他留过查杀", "回头看{c}号，他留的查杀该认")
DISPROVED = ("{g}号翻出来的身份和{t}号报的对不上",)
DOUBTED = ("{t}号这个{checker}我不太认", "{t}号这个{checker}我越听越没底")
FALSE_CHECKER = ("{t:accuse}号就是悍跳", "{t:accuse}号只能是假的", "假{checker}不能留")
SIDES_WITH_A_LIAR = ("{t}号一直替{g}号说话", "{t}号站的是{g}号那边", "{t}号站{g}号站得太顺")
TAKES_NO_SIDE = ("两边都跳了，{t}号却不站边", "{t}号听完对跳还不表态")
BROKE_THEIR_WORD = ("{t}号嘴上点一个，票却给了另一个", "{t}号说的和投的不一样")
ELECTED_A_LIAR = ("{t}号把警长票给了{g}号", "选警长时{t}号帮的是{g}号")
VOTED_FOR_ME = ("{t}号投过我，我一直记着", "{t}号那票挂在我身上", "{t}号投我那一票没道理")
VOTED_ME_OUT = ("投我的人里多半有{villain}", "{t}号这一票跟得太顺了", "{t}号投我投得最没道理")
VOTED_FOR_GOOD = ("{t}号投过{g}号，那票很怪", "{g:trust}号像好人，{t}号却投了他", "{t}号投{g}号那一票说不通")
SPARED_A_VILLAIN = ("{g}号那一轮，{t}号没跟着投", "{t}号一直不肯动{g}号", "{t}号的票在躲{g}号")
VOUCHED_BY_A_LIAR = ("{c}号给的金水我不认", "{t}号是{c}号捞的人")
FOLLOWS = ("{c}号说得有道理", "{c}号点的人我也看不顺", "我和{c}号想的一样")
ACCUSED_ME = ("{t}号上来就冲我，不太对", "{t}号急着找人顶锅", "{t}号咬着我不放，心里有鬼")
SILENT = ("{t}号到现在一句话都没说过", "{t}号一直不吭声", "{t}号从头到尾不开口")
PASSED = ("{t}号一句话没说就过了", "{t}号轮到了也不说话")
A_FEELING = ("{t}号的话我听着不踏实", "{t}号说得太稳了，像是想好的", "{t}号给我的感觉不太好")
UNCOMMITTED = ("{t}号说了等于没说", "{t}号一个人都不点，像在躲", "{t}号不肯表态")
HASTY = ("{t}号点{g}号点得太急", "{t}号冲{g}号没什么道理", "{t}号咬{g}号咬得没来由")
CLEARED_MYSELF = ("{c}号的金水我接了", "{c}号{check}得没错，我是好人")
ELIMINATES = ("{g}号有金水，先放一边", "排掉{g}号，剩下的人不多了", "{g}号不用看了，从没{check}过的里面找")
NO_CLUE = ("线索不多", "没有硬信息，只能排除着来", "{villain}藏得挺深", "我没有十足的把握", "剩下的人里只能凭感觉")

# Last words.
KILLED = ("我是好人，先走一步。", "这就轮到我了。", "看来我碍着{villain}的事了。", "睡一觉就没了，有点冤。")
EXILED = ("你们出错人了，我是好人。", "这一轮亏了，我真是好人。", "行吧，我是好人走的。")
STRUCK = ("找错人了，我是好人。", "我是好人，这一下挨得真冤。")
STICKS_TO_IT = ("我真的是{role:claim}。", "再说一遍，我是{role:claim}。")
AVENGE = ("你们记得盯{t:accuse}号。", "接下来盯{t:accuse}号。", "替我盯着{t:accuse}号。")
TAKES_ALONG = ("{t}号，跟我一起走吧。", "我不白走，带上{t}号。")
FAREWELLS = ("大家多看票型。", "没别的信息了，好人加油。", "剩下的靠你们了。")

# To a person in the team, at night.
PROPOSES = (
    "我想{verb}{t}号{why}。你来定，你不选就按这个来。",
    "今晚{verb}{t}号吧{why}。想换人就直接选，你不选就是他了。",
)
CONSENTS = ("好，听你的，就{t}号。", "行，那就{t}号。", "可以，就{t}号吧。")
BECAUSE_CLAIMED = "，他说自己是{role}"
