"""What the bot says about a line that it cannot read."""

# Computer players, as the engine speaks of them.
WORD = "电脑"
NAMES = "阿青 老周 小满 阿布 团子 大壮 小鹿 阿宁 豆豆 老白 阿星 小雨 胖虎 阿七 木木 老高 小舟 阿岚 果果 铁蛋"

# Options and their refusals.
MODE = "正式按规则记分；休闲是朋友间的一晚：快速、不记违规、可以改票、票齐就结算，不发金币"
PACE = "标准按规则的钟点，一局几天；快速以分钟计，一晚打完"
EARLY = "能行动的人都行动了就立即截止；夜晚的长短会透露谁已出局"
MUTE = "禁言出局者和夜里的玩家，机器人须是群管理员"
WATCH = "旁观者和出局的人可以私聊 /观战 看所有身份；发牌后不能改"
DECK = "自定身份牌，如 配置=杀手2,警察2,平民6"
BOARD = "用哪个板子，人数随之确定；自动是按人数选"
CAP = "人数上限，多出的人进候补名单"
ZONE = "截止时间按哪个时区显示"
NOT_AN_OPTION = "看不懂「{text}」。选项要写成 名称=值，如 节奏=快速。"
NO_SUCH_OPTION = "没有「{name}」这个选项。可以写：{names}"
BAD_CHOICE = "请写 {ways}。"
BAD_LENGTH = "{name}请写时长（最长 {days} 天）或钟点，如 {name}=90秒、{name}=10分钟、{name}=21:00。"
BAD_ZONE = "时区请写成 时区=Asia/Shanghai 的样子。"
BAD_CAP = "人数请写数字，如 人数=12。"
CAP_OUT_OF_RANGE = "人数须是 {sizes}；要别的人数，请用 配置= 自定身份牌。"
BAD_DECK = "看不懂这个配置。请写成 配置={example}，可用的身份：{roles}"
BOARD_AND_DECK = "板子和配置只能选一个。要自定身份牌请加上 板子=自动，要用板子请加上 配置=自动。"
DECK_SIZE = "一局要有 2 到 {most} 人，请改一下配置。"

# Players' names.
NAMELESS = "玩家"
NAME_TOO_LONG = "名字最多 {most} 个字，请换一个短些的。"
NAME_RESERVED = "这个名字容易和命令或座位号混淆，请换一个，如 /报名 小马。"
NAME_OF_THE_GAME = "这是本局里法官的称呼或一个代号，不能当马甲。请发 /报名 另一个名字。"
NAME_TAKEN = "这个名字已有人用，请发 /报名 另一个名字。"
MASK_PARTS = (
    ("青", "白", "墨", "绯", "霜", "云", "星", "烟", "竹", "月", "风", "雪", "江", "松", "梅", "秋"),
    ("衣客", "中仙", "下人", "间鹤", "上舟", "外楼", "前燕", "边柳", "里灯", "底鱼", "头翁", "满袖"),
)
