"""The options that 血堂's versions share."""

from faguan_engine.contract import Length, Option, switch

NIGHT = Length("夜晚", "每夜的时长", "12小时", "90秒")
DAY = Length("白天", "每天发言和投票的时长", "24小时", "5分钟")
PK_DEBATE = Length("PK辩论", "PK 辩论的时长", "12小时", "90秒")
PK_VOTE = Length("PK投票", "PK 投票的时长", "12小时", "60秒")

STRICT_BALLOTS = Option("严格票型", "开", "写错的括号票即为废票；关闭后只提示，可以重投", ("开", "关"), casual="关")
REVOTE = Option("改票", "关", "截止前可以改票或改为弃权，以最后一次为准", ("开", "关"), casual="开")

NO_DISCIPLINE = "关"
DISCIPLINE = Option(
    "纪律",
    "常规",
    "记哪些违规：严格另记灌水等论坛礼仪，关则一概不记",
    ("常规", "严格", NO_DISCIPLINE),
    casual=NO_DISCIPLINE,
)

REVEAL = "公布身份"
PK = "PK"
BLAST = "爆匪"


def reveal(default: bool) -> Option:
    return switch(REVEAL, default, "出局时公布身份")


def pk_option(default: bool) -> Option:
    return switch(PK, default, "平票时辩论后再投一轮；关闭则平票无人出局")


def blast_option(default: bool) -> Option:
    return switch(BLAST, default, "出刀时可以指定一名队友天亮自曝出局，跳过白天")
