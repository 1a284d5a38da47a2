"""What scripts and simulations say."""

# What is said when the bot cannot be heard, or cannot go on.
TOO_FAR = "{keyword} 加起来太久了：脚本里的时间要在 1990 年到 3100 年之间。"

# Why a script cannot be read.

AT_LINE = "第 {line} 行：{why}"
EMPTY = "脚本是空的。第一行可以写：版本 4.0"
UNREADABLE = "看不懂这一行。发言写成「名字: 内容」或「名字 私: 内容」，续行以两个空格开头。"
NOTHING_TO_CONTINUE = "以空格开头的行是上一条消息的续行，但上面没有消息。"
TOO_LATE = "「{keyword}」要写在第一条消息之前。"
TWICE = "「{keyword}」只能写一次。"
NO_VERSION = "请先写版本，如：版本 4.0"
NO_SEATS = "请接着写身份，如：身份 杀手 甲 乙"
BAD_SEATS = "请写身份和玩家，如：身份 杀手 甲 乙"
NO_SPARES = "这副牌没有底牌，请删掉这一行。"
COUNT_OF_SPARES = "这副牌有 {count} 张底牌。请在「身份」行之前写「底牌」和这 {count} 张牌。"
BAD_SPARES = "「{cards}」不能作底牌，请换一组。"
BAD_NAME = "「{name}」不能作名字：不能重复，不能叫法官或群，最多 {most} 个字。"
UNKNOWN = "没有「{name}」这个人。玩家写在「身份」行里，别的人请先写：旁观 {name}"
BAD_DURATION = "请写时长，如：{keyword} 5分钟（单位：秒、分钟、小时）"
BAD_START = "请写成：开始时间 2026-03-01T21:00:00+08:00"
BAD_SEED = "请写一个整数，如：种子 7"
BAD_RECALL = "请写成：撤回 名字；撤回更早的或私聊的消息写成：撤回 名字 [私] [倒数第几条]"
UNFAITHFUL = "旧版本没有存下这一局里电脑的指令，所以脚本不能忠实重演：电脑会重新打，结果可能和原局不同。"
AS_TYPED = "旧版本存下的是原话，下面「照录」之前不带斜杠的话按现在的读法来演，可能和原局不同。"
NOTHING_TO_RECALL = "{name} 没有可撤回的这条消息。"
