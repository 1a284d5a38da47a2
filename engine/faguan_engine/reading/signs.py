"""Words that show what a clause beside an order is doing, though the reader does not understand the rest of it."""

# Before an order, signs of a condition or of another time.
WHEN = ("到了", "进了", "轮到", "留到", "再过", "过了", "再来一轮", "搁", "换个人来", "确定")  # at its start
IN_ITS_PLACE = ("换成", "换作", "换了别")
DARING = "要敢再"
THEN, I_THEN = "就", "我就"  # 他不退，我就退
ONCE_THAT = ("等", "才")  # weak conditions: 点错了才上来的 has none
LOOKING_BACK = ("上", "那", "白天", "的时候")  # how the words for another time start that mostly mean an earlier one
ANY_NIGHT = ("晚上",)

# Of a quotation.
SAYING = "说"
LEADING_ON = ("是", "为", "成")  # a clause that ends so is not over
BEFORE_A_QUOTATION = ("句", "声", "发言")
SPELLING_IT_OUT = "字"  # 一个字，过

# Of a reason.
APPRAISING = ("像", "太", "有", "被", "应该", "可能", "估计", "肯定")

# After an order, signs of a reason, at its start.
BECAUSE = ("因为", "毕竟", "免得", "省得", "谁让", "谁叫", "希望", "但愿")
SO_THAT = (
    *("为了", "防止", "保命", "赌", "祝", "骗", "抿", "拿个", "做个", "做他", "做她"),
    *("让他", "让她", "让你", "让给", "不让", "不给"),
)
FEARING = ("怕", "万一")  # a reason not to act, and so for declining
HE = ("他", "她", "ta", "这人", "这个人", "这家伙", "这货", "这小子")

# Of second thoughts.
FORETELLING = ("肯定", "必", "一定", "当然", "会", "可是", "比")
PUTTING_OFF = ("再", "又", "也", "得")
LOOKING_AT_IT = ("那", "这", "你", "岂", "然后", "结果")  # at its start
