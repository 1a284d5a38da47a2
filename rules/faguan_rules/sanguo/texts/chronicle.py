"""The wording of the review."""

from faguan_rules.sanguo.night import Twist

NO_ORDERS = "没有人行动。"
NO_VOTES = "没有人投票。"
FOILED = "——被破解，全部失效"
TRUCE = "{vassal}国向{liege}国称臣：{liege}国今夜的攻击和次日的票对{vassal}国无效"
MUTUAL = "{vassal}国向{liege}国称臣：两国互相称臣，失败"

HP = "生命"
FELL = "，出局"
SLAIN = "阵亡"
VOTED_OUT = "被投出"
CAPPED = "，以上限 {hp} 计"
TWISTS = {Twist.TRUCE: "，因称臣无效", Twist.GUARDED: "，被防御", Twist.ABSORBED: "，无阵营转为生命"}

SCOUTED = "{scout}探得 {who} 的生命是 {hp}"
CONTESTED = "征才撞车，从各国名单划去：{who}"
RECRUITED = "{kingdom}国征得 {who}"

PLEA = "{kingdom}国劝降 {who}："
PLEA_WASTED = "对主帅和入夜时无阵营的人无效"
PLEA_TOO_LATE = "人已出局，无效"
PLEA_COUNTED = "第 {count} 次"
PLEA_WON = "第 {count} 次，成功"
PLEA_CLASHED = "两国同时满 {count} 次，各退一次"
