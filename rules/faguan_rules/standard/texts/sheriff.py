"""What is said of the election and the badge."""

YOU_RUN = "你上警了，截止时公布。反悔请发「退水」。"
RUNS = "{who} 上警。"
YOU_DECLINE = "你不上警，可以投警长票。"
DECLINES = "{who} 不上警。"
NOT_RUNNING = "你没有上警，不用退水。"
CANDIDATES = "上警的是：{who}。"
WITHDRAWS = "{who} 退水。"

ELECTED = "{who} 当选警长。"
UNOPPOSED = "{who} 是唯一的候选人，当选警长。"
NO_CANDIDATE = "没有候选人，本局没有警长。"
NO_VOTER = "没有人能投警长票，本局没有警长。"
NO_VOTES = "没有人得票，本局没有警长。"
TIED_AGAIN = "再次平票，本局没有警长。"
SWALLOWED = "竞选中止，本局没有警长。"

PASSED = "{who} 把警徽交给了 {heir}。"
TORN = "警徽已撕掉，此后没有警长。"

DOWNWARDS = "逆"
DIRECTION_WORDS = ("顺", "逆", "顺序", "逆序")
DIRECTIONS = {False: "顺序（座位号从小到大）", True: "逆序（座位号从大到小）"}
SAME_DIRECTION = "发言方向仍是{direction}。"
NEW_DIRECTION = "从下一次白天发言起改为{direction}。"
TURNED = "警长换了方向，重新开始发言：{order}。"
