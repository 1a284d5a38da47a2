"""What the bot says when it has more to send than it can."""

TOO_MANY_LOOKUPS = "查询太多，发不过来了，请过一分钟再查。"
CUT_SHORT = "（太长，后面的省略了，请分几次查。）"
CUT_SHORT_IN_THE_GROUP = "（太长，后面的省略了，请私聊我再查。）"
