"""Patterns for what people plainly say. They meet text in which a seat reads `<3>` and punctuation is half-width."""

NOT_A_SEAT = r"[\d个天晚夜票张轮次分秒]"

_SEATS = r"<\d+>(?:[、和跟与 ]*<\d+>)*"
_VILLAIN = r"(?:狼人|狼|杀手|匪徒|匪|坏人)"
_GOOD = r"(?:好人|好的|平民|村民|民)"
_VERDICT = r"(?:查杀|金水)"
_IS = rf"(?:他|她|就|才|也|都|肯定|一定|绝对|必|结果|身份|出来|是|为|个|张|一|我的|我(?={_VERDICT})|铁| )*"
_CHECKED = r"[验查摸][验了的过是人出 ]*"
_RESULT = rf"(?:{_VERDICT}|{_VILLAIN}|{_GOOD}|金)"

GUILTY = rf"查杀|{_VILLAIN}"
WISH = (
    r"(?:[刀杀砍咬验查投出选冲票干搞]|带走)(?:掉|了|一下| )*<\d+>"
    r"|^(?:那|就|还是|今晚| )*<\d+> *(?:吧|怎么样|如何|好了)? *$"
)
NEGATION = r"(?<!要)不(?!如|然)|别|留着"

# Each pattern, and a plainer way to say the same.
PLAINER = ((rf"不是(?:个|一个)?{_VILLAIN}", "是好人"), (r"不是(?:个|一个)?好人", "是坏人"))

SUPPOSED = r"如果|要是|假如|假设|万一|除非|若是"
UNMEANT = r"\?|吗|是不是|谁是|难道|没有?说|不觉得|不认为"
# From where a clause starts to tell of someone else's words or deeds, to its end.
SECOND_HAND = (
    rf"(?:(?:(?<![给把])(?<![给把] )<\d+>|他|她|你) ?"
    rf"(?:说|自称|给|发(?!言)|报|验|查了|跳|的{_VERDICT}|投|救|怀疑|踩|保)"
    rf"|<\d+>{_VERDICT}了?(?:我|<\d+>(?!{_IS}{_VERDICT}))|被).*"
)

OWN_ROLE = (
    r"(?:(?P<own>(?:我|本人|这里|这边)(?:的?身份|的?底牌|[拿抽]到?的?了?牌?)?(?:才|就|也|真的?|确实|其实|这里|这边)*"
    r"(?P<not>不)?(?:是|跳|起跳|拍|认)?(?:全场|唯一的?|[一那]?[个张名]|真的?| )*"
    r"|本)|(?:^|(?<=[, ]))(?:全场|唯一的?|真)*)"
)
AFTER_OWN_ROLE = r"(?!的|[验查发给]的|那)"
AFTER_BARE_ROLE = r"在此|在这|一[个张枚]|$|[, ]+(?:昨|首|第|验|查|<)"

CHECK = (
    rf"{_CHECKED}{_SEATS}[ ,:]*{_IS}{_RESULT}"
    rf"|{_CHECKED}(?P<again><\d+>), ?(?P=again){_IS}{_RESULT}"
    rf"|{_SEATS}(?:[,:](?=是?{_VERDICT}(?![是给:]?<)))?{_IS}{_VERDICT}"
    rf"|给{_SEATS}发?个?{_VERDICT}"
    rf"|[个有]{_VERDICT},<\d+>(?=,|$)"
    rf"|{_VERDICT}(?:是|给|了|:| )*<\d+>(?:[、和]<\d+>)*"
)
SAVED = rf"<\d+>{_IS}银水|银水(?:是|给|:| )*<\d+>|(?:救|捞)(?:了|的|是|过| )+<\d+>"

OPINION = (
    r"(?P<denied>(?:不|别|不要|不想|不太|不会|不能)?)"
    rf"(?:(?P<against>怀疑|投给?|出掉?|推|踩|归票|票|盯着?)(?:一下|的是| )*{_SEATS}"
    rf"|(?:相信|信|保|站边|站|认下?)(?:一下| )*<\d+>)"
    rf"|(?P<villain>{_SEATS}{_IS}{_VILLAIN})"
    rf"|(?P<good>{_SEATS}{_IS}{_GOOD})"
    rf"|(?P<odd>(?<![别不要])把{_SEATS}给?[出投票推]"
    rf"|{_SEATS}(?:很|好|有点|有些|比较|最|更|挺|太|也|都|是|在|的?发言|一直|应该|可能|大概|肯定|绝对| )*"
    rf"(?:像?{_VILLAIN}|可疑|有问题|不太?[对好]|不做好|不像好人|不可信|假|悍跳|嫌疑|奇?怪|心虚|划水|带节奏|撒谎|说谎))"
    rf"|{_SEATS}(?:很|比较|更|挺|也|都|是|应该|可能| )*(?:像?好人|没问题|可信|像?真|不像{_VILLAIN})"
)
