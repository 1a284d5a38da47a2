"""What the bot says when it has more to send than it can, or sends it late."""

TOO_MANY_LOOKUPS = "查询太多，发不过来了，请过一分钟再查。"
CUT_SHORT = "（太长，后面的省略了，请分几次查。）"
CUT_SHORT_IN_THE_GROUP = "（太长，后面的省略了，请私聊我再查。）"
BACKLOG_IS_FULL = "你前面的话还没转发完，这一条没有生效。请等一会儿再发。"
ANSWER_TO = "{who}：{text}"
SENT_LATE = "（补发：这是先前没能确认送达的消息）"
