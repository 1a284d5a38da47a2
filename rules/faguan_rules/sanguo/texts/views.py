"""The lines of /身份 and /局面."""

YOU_ARE = "你是{who}。"
SKILLS = "技能：{skills}，每夜可以同时用。"
WILL_INHERIT = "主帅出局后，你继承他的技能。"
SPENT = "已用掉{skills}。"
OWN_SPENT = "本国" + SPENT
UNALIGNED = (
    "你还没有阵营：可以发言、投票，夜里受到的伤害反而变成生命，但被投票照扣。被某国征才后随该国争胜，并可以用{skills}。"
)
GOAL = "别国之一全灭或投降时，本国的存活人数多于剩下的那一国"
FORMER_MATES = "从前的队友：{who}"
FINDING = "第{night}夜查探：{who} 的生命是 {hp}"
COURTED = "本国下过的劝降（未必每次有效）：{tries}"
TRIES = "{who} {count} 次"
CHANNEL = "{kingdom}国"
ORDERS = "{kingdom}国今夜的指令："
NO_ORDERS_YET = "{kingdom}国今夜还没有人下指令。"

TURNED = "曾被劝降"
MASTERLESS = "无主"
HP = "生命 {hp}/{most}"
PLEAS = "{kingdom}劝降 {count} 次"
MAY_STILL_DEFY = "可拒降"
STRENGTH = "{kingdom}国存活 {heads} 人，总生命 {hp}。"
TRUCE = "{vassal}国已称臣：今天{liege}国投给{vassal}国的票不计。"
ESTRANGED = "被离间，今天的票不计：{who}"
