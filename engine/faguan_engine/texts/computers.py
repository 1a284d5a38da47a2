"""Computer players, as the engine speaks of them."""

WORD = "电脑"
MARK = "（电脑）"
PERSON_MARK = "（真人）"
NAMES = "阿青 老周 小满 阿布 团子 大壮 小鹿 阿宁 豆豆 老白 阿星 小雨 胖虎 阿七 木木 老高 小舟 阿岚 果果 铁蛋"

SAYS = "{who}：{text}"

TWO = ("两", "二")
MEASURE_WORDS = "个位名人电脑"
SO_MANY = "{count} 个电脑"
SEATED = "{names}入座，现在 {count} 人。"
UNRANKED = "有电脑的一局不发奖金，也不计战绩。"
HOW_MANY = "要补几个电脑？写一个数，如 /补位 3；不写就补齐。"
TABLE_IS_FULL = "已经坐满了，不用补位。发 /开始 就发牌。"
ENOUGH = "已有 {count} 人，够开局了。发 /开始 就发牌；还想加电脑，写个数，如 /补位 1。"
TOO_MANY = "只剩 {free} 个空位，最多 /补位 {free}。"
TOO_LATE = "已经发牌了。要把一个座位交给电脑，用 /替补 座位号 电脑。"
GIVES_WAY = "{name} 让出了座位。"

TAKE_OVER = "由电脑接替 {who}"
ALREADY = "{who} 已经是电脑了。"
TAKES_OVER = "{who} 改由电脑接手。"
OFFERED = "{who} 好像不在了。要让电脑接手，大家发 /替补 {seat} 电脑。"
OFFERED_SEVERAL = "{who} 好像不在了。要让电脑接手，大家逐个发，如 /替补 {seat} 电脑。"

ALONE = "场上已经没有真人，电脑直接打完了这一局："
EXITS = "{when}：{who} 出局"
