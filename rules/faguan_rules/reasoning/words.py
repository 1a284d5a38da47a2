"""Patterns for what people say at a table.

They meet one clause at a time, in which a seat reads `<3>`, the speaker's own seat reads 我, and punctuation is
half-width.
"""

_SEAT = r"<\d+>"
_SEATS = rf"{_SEAT}(?:(?:[、和跟与及 ]|还有|以及)*{_SEAT})*"
_VILLAIN = r"(?:狼人|狼|杀手|匪徒|匪|坏人)"
_GOOD = r"(?:好人|好的|平民|村民|民)"
_VERDICT = r"(?:查杀|金水)"
_SURELY = r"他|她|你|就|才|也|都|还|肯定|一定|绝对|必然|必定|必|只能|确实|果然|居然|竟然|的?身份|的?底牌"
_PROBABLY = (
    r"应该|很?有?可能|大概率?|多半|或许|估计|八成|很|更|最|比较|挺|有点|有些|太|好|偏向?于?|一直|的?发言|听着|在"
)
_A = r"[一两二三那]?[个张只头匹名]|铁|定|真的?|双|三|最后一?|剩下的|悍跳|倒钩|冲锋|自刀|深水|划水|小|大|的| "
_IS = rf"(?:{_SURELY}|结果|出来|翻牌|是|为|我的|我(?={_VERDICT})|{_A})*"
_SEEMS = rf"(?:{_SURELY}|{_PROBABLY}|是|为|像|这[个张只]|{_A})*"
_LAST_NIGHT = r"昨天?[晚夜]上?|昨天|首夜?|首晚|头天|第.[天晚夜](?:晚上)?|前天?晚上?|前天|夜里"

# What makes a number something other than a seat, and what makes a bare Chinese numeral one.
NOT_A_SEAT = r"[\d个天晚夜票张轮次分秒%字]"
BEFORE_A_NUMERAL = r"(?:[验查摸救毒](?:[了的过]是?)?|[出投票刀信保踩给认]|站边?|放逐|怀疑|查杀|金水|银水|警徽流)$"
AFTER_A_NUMERAL = rf"、?(?:是|像|为|{_VERDICT}|银水)"
NUMERAL_IN_A_WORD = (
    r"(?<=[第唯之万同统星期周]).|.[个天晚夜票张轮次分秒下起定直样些般点边只头匹名位种句步瓶手把局神民狼人刀会半致切]"
)

# People on phones type a space for a comma. These are the spaces that stand inside a clause.
UNFINISHED = (
    rf"(?:^{_SEATS}|^{_VERDICT}|[是给把被跟和与投出验查信站保踩救毒刀:、]|[验查摸救毒刀][了的]"
    r"|觉得|认为|怀疑|站边|警徽流)$"
)
CONTINUES = rf"{_SEAT}$|[是为和跟与]"

QUOTATION = r"“[^”]{0,80}”|「[^」]{0,80}」|\"[^\"]{0,80}\""
# From these to the end of the sentence, nothing is asserted.
SUPPOSED = (
    r"如果|要是|假如|假设|假使|万一|除非|若|即使|即便|就算|哪怕|无论|不管|否则|要么|(?<![>你我他她说])的话|前提|一旦"
    rf"|(?:你|他|她|{_SEAT})的?(?:视角|眼[里中]|逻辑[里中]|意思)"
)
# A clause that starts so says what follows from the one before, which was therefore a condition.
CONSEQUENCE = rf" *(?:那|就|我|会|把)*(?:警徽[就会]?(?:给|飞|传|移交给?) ?(?:{_SEAT}|他|她|外)|警徽[就会]?撕|撕)"
QUESTION = (
    r"\?|吗|呢$|是不是|谁|难道|为什么|为啥|凭什么|怎么|什么身份|(?<![没有干])啥(?![也都])|哪[个边]|在哪|几号|咋|不$"
)
UNMEANT = (
    r"\?|吗|是不是|谁[是投出票站]|难道|为什么|为啥|凭什么|凭啥|怎么"
    r"|没有?说|不觉得|不认为|不确定|不知道|是否|未必|不一定|不可能"
)
REQUEST = r"说说|说一下|聊聊|聊一下|聊两句|解释|表水|表个水|回答|报一下|报下|讲讲|心路历程|[拍报交]个?身份|站个边"
ADDRESSED = rf"(?:那|请|对话|我?想?问问?一?下?|我?想?听听| )*{_SEAT}"
ABOUT_ME = r"(?:信|看|觉得|认)我"
TOPICS = {
    "plan": r"警徽流|今[晚夜].*[验查]",
    "why": r"为什么|为啥|凭什么|凭啥|理由|解释|心路历程",
    "side": r"站边?[谁哪]|信[谁哪]|站个边|[谁哪].*真的?(?:预言家|警察)",
    "potions": r"[救毒]了?的?[谁啥哪几]|银水|用药",
    "role": r"身份|是不是|底牌|你是|什么牌",
    "checks": r"[验查]了?的?[谁啥人]|查验|报验",
}

# From where a clause starts to tell of someone else's words or deeds, to its end.
_OTHER = rf"(?<![给把将跟随和与同投票出下推飞逐边信认保踩是验查毒救守了的])(?<![给把] )(?<!跟着)(?:{_SEAT}|他|她|你)"
_TITLE = rf"(?:{_SEAT}|、|和|你|这[个张只]|真|假|悍跳|的| |{_VILLAIN}|预言家|女巫|警察|守卫|猎人)*"
_THEN = (
    rf"(?:{_LAST_NIGHT}|今天|今晚|上一?轮|刚才|之前|前面"
    rf"|居然|竟然|直接|起来|起身|上来|一起|选择|[还也又却就都才敢是会要想去没有不能再先并未]| )*"
)
_TELLS = r"说|自称|表示|认为|觉得|以为|声称|发言说|起?跳"
_DOES = (
    rf"给|发(?!言)|报|验|查验|查了|查的|{_VERDICT}(?=是|为|给|了|<|我)|(?<=[>他她你家])的(?:{_VERDICT}|银水)|投|归票|票|解?救|毒"
    r"|怀疑|踩|保|站|攻击|相?信|认|把|将|放逐|抗推|接|被(?!我)"
)
SECOND_HAND = rf"(?P<who>{_OTHER}{_TITLE}){_THEN}(?:(?P<tells>{_TELLS})|{_DOES}).*|被(?!我).*|有人.*"
# `3号查杀5号金水` is a list of results, and not something that seat 3 did.
RESULTS = rf"(?: *{_SEAT} ?{_VERDICT}){{2,}} *|(?: *{_VERDICT} ?{_SEAT}){{2,}} *"

_MODIFIER = r"(?:(?![<被跟站信认给发不想觉假悍狼说让对]|查杀|金水|好人)[^,]){0,14}?"
OWN_ROLE = (
    r"(?<![跟和与给穿说让打为认当])(?:我|本人|这里|这边)(?:的?身份|的?底牌|[拿抽]到?的?了?牌?)?"
    r"(?:才|就|也|真的?|确实|其实|这里|这边|还| )*"
    rf"(?:(?P<denied>并?不)?(?:(?:是|[作身]为){_MODIFIER}|起?跳|拍)?|了?这?一?[个张]真?)(?P<role>(?>ROLES))(?!的|[验查发给]的|那)"
    r"|本(?P<titled>ROLES)"
)
BARE_ROLE = (
    r" *(?:全场|唯一的?|真|一[个张])*(?P<role>ROLES)牌?(?:在此|在这里?|登场|一[个张枚]|发言| *$| +(?=[昨首第验查<]))"
)

_CHECKING = r"(?:查验|[验查摸])(?!杀)(?:[验证了的过是人出到 :]|一下|这[个张]|我?的?身[边旁]|我?的?[前后]置位)*"
_TONIGHT = r"今晚|今夜|(?<![昨一二三前])(?<![昨一二三前]天)晚上"
NOT_YET = rf"{_TONIGHT}|明[天晚]|入夜|[会要想先再请没未]|准备|打算|建议|可以|应该|希望|警徽"
CHECKED = rf"{_CHECKING}(?P<seats>{_SEATS})"
RESULT = rf"[ :]*{_IS}(?P<verdict>{_VERDICT}|{_VILLAIN}|{_GOOD}|金)(?!的话|就|可以|则|那)"
GUILTY = rf"查杀|{_VILLAIN}"
_LEAD = rf"(?:{_LAST_NIGHT}|今天|我|报|有|一?个|的|预言家|警察|先知| )*"
# `7号查杀发得太随意` is a remark on the result that seat 7 gave.
_REMARK = r"[发给报丢甩来][得的]|[太很挺]|有点|没有?力度|有?力度|不可信|是[假编]的"
STATED = (
    rf"{_LEAD}(?:{_VERDICT}{_SEAT}(?= )|{_SEATS}:?{_IS}{_VERDICT}(?!是? ?{_SEAT}(?! ?{_VERDICT})|{_REMARK})"
    rf"|给{_SEATS}发?一?个?{_VERDICT}"
    rf"|{_VERDICT}(?:是|给|了|:| )*{_SEAT}(?:[、和]{_SEAT})*)"
)
OWN_RESULT = rf"{_SEATS}(?:{_SURELY})*是我的?{_VERDICT}|我的{_VERDICT}是?{_SEAT}"
# After `3号是狼`, this makes it a result.
BY_A_CHECK = rf" *(?:我|{_LAST_NIGHT})+刚?(?:查验|[验查摸])(?:出来)?的 *"
VERDICT_FIRST = rf"{_LEAD}{_VERDICT} *"

SAVED = (
    rf"{_SEAT}(?:{_LAST_NIGHT}|是|我|的| )*银水|银水(?:是|给|:| )*{_SEAT}"
    rf"|(?<![没不未])(?<!没有)(?<![没有]解)[救捞](?:了|的|是|过|下|起)+ ?{_SEAT}"
)
KNIFED = rf"{_SEAT}[吃中挨被]的?刀|刀(?:口是?|的是?|了) ?{_SEAT}|{_SEAT}(?:是刀口|倒牌)"
SAVED_THEM = r" *(?:我|就|使?用|了|开|选择|解?药|把[他她]|给)*解?[救捞](?:了|下|起|的$)"
POISONED = (
    rf"毒[杀死掉]?(?:了|的是?) ?(?:我?身[边旁]的)?{_SEAT}|把{_SEAT}[^<]{{0,12}}毒[杀死掉]?(?:了|在)"
    rf"|{_SEAT}是被?我毒|(?:{_LAST_NIGHT})我?毒[杀死]?{_SEAT}"
)

PLAN = rf"警徽流|(?:{_TONIGHT})我?[会要去先就 ]*(?:查验|[验查])(?= ?{_SEAT})"
MORE_OF_A_PLAN = rf" *(?:[先再后]|然后|明晚)?(?:查验|[验查])? ?{_SEAT} *"

# Each pattern, and a plainer way to say the same.
PLAINER = (
    ("俺", "我"),
    (rf"(?<!是)不是(?:个|一个)?{_VILLAIN}", "是好人"),
    (r"(?<!是)不是(?:个|一个)?好人", "是坏人"),
    (r"(?<=[真是跳假])预(?![言判计测感料期防先谋])", "预言家"),
    (r"^(?:我是?)?(?:一?个)?闭眼(?:玩家|民)", "我是平民"),
    (r"[软铁]站", "站"),
    (r"没[啥什]么?(?:毛病|问题)|没毛病", "没问题"),
    (r"[丢甩](?=个?(?:查杀|金水))", "发"),
)

TODAY = r"今天|本轮|这一?轮|归票"
NOT_TODAY = r"昨|上一?[轮局]|第.[天轮]|明天|之前|当时|警徽|警长|狼队|妄想|想要抗推|可以选择|后天|下一?[个轮]"
_EXILING = r"(?:归票|投票?|票|(?<![验查摸看跳找点退说报指做得听])出|(?<![一认留剩救])下|推|放逐|打飞|公投|挂票?|冲票)"
CALL = (
    rf"(?P<denied>不要?|别|不想|不会|不能|没有?)?(?:{_EXILING}(?:给|掉|死|走|一下|这[个张]| )*"
    rf"(?:(?:{_SEAT}[^<]{{0,3}}|我)的(?:查杀)?|最后[^<]{{0,6}})?(?P<seat>{_SEAT})(?!的|[中里和或])"
    rf"|[把将][^<]{{0,10}}(?P<object>{_SEAT})[^<毒]{{0,12}}(?:[出投票推]|放逐|打飞)"
    rf"|(?P<subject>{_SEAT})(?:今天)?(?:必须|得)(?:走|出局?|死)$)"
)
OPINION = (
    r"(?P<denied>(?:不|别|不要|不想|不太|不会|不能)?)"
    rf"(?:(?P<against>怀疑|踩|盯着?|锤|(?:狼坑|{_VILLAIN})(?:就|应该|可能|分别|只能)*[是为:]|狼坑)"
    rf"(?:一下|的是| )*{_SEATS}"
    rf"|(?:相信|信|保|站边|站|认下?|跟[随着]?|同意)(?:一下| )*{_SEAT}(?!对跳|的(?:人|都|$)))"
    rf"|(?P<villain>{_SEATS}{_SEEMS}(?:{_VILLAIN}|(?:悍跳|穿|{_SEAT}|冒充)[^<]{{0,6}}的{_VILLAIN}))"
    rf"|(?P<odd>{_SEATS}{_SEEMS}"
    r"(?:可疑|有问题|不太?[对好](?!说)|不做好|不像好人|不可信|假|悍跳|有?嫌疑|奇?怪|心虚|划水|带节奏|撒谎|说谎|聊爆"
    r"|[倒冲][钩锋]$|最像$|不像真))"
    rf"|(?P<good>{_SEATS}(?!这){_SEEMS}(?:{_GOOD}|ROLES|没问题|可信|做好|真的|不像{_VILLAIN}))"
)
FLATLY = rf"{_SEATS}{_IS}(?:{_VILLAIN}|{_GOOD})"

WISH = (
    rf"(?:[刀杀砍咬验查投出选冲票干搞]|带走)(?:掉|了|一下| )*{_SEAT}"
    rf"|^(?:那|就|还是|今晚| )*{_SEAT} *(?:吧|怎么样|如何|好了)? *$"
)
BLUFFER = (
    rf"(?:(?P<seat>{_SEAT})你?|(?P<you>你们?)|我)(?:明天|白天|等下|待会儿?|上警|来|去|要|想|先|就|都| )*"
    r"(?P<not>别|不要|不用)?[悍起]?跳(?![了过]|.*[吗么])"
)
NEGATION = r"(?<!要)不(?!如|然)|别|留着"

TABLE_WORDS = rf"{_VILLAIN}|{_GOOD}|{_VERDICT}|银水|预言家|先知|警察|女巫|猎人|守卫|医生|警长|警徽|今天|昨晚|我是|怀疑"
