"""What the OneBot transport says, in chat and to the host."""

NOT_ACCEPTED = "{name}：你的好友申请没能通过，请再申请一次。如果 QQ 里已经是好友，私聊我一句就行。"

POST_REFUSED = "拒收了一次 HTTP 上报。请改用反向 WebSocket，或设置 ONEBOT_SECRET。"
TOKEN_NEEDED = "拒绝了一个经过代理或来自网页的连接。这样连接必须设置 ONEBOT_ACCESS_TOKEN。"
TOKEN_WRONG = "拒绝了一个连接：Token 与 ONEBOT_ACCESS_TOKEN 不一致。"
OFFLINE = "QQ 账号 {bot} 已掉线，它的对局暂不计时。"

READY = """\
用 OneBot v11 客户端接入：在客户端里新建一个「反向 WebSocket」（WebSocket 客户端）：
    地址    {address}
    Token   {token}
"""
AFTER_DROP = "请看 QQ 客户端是否还在运行、是否需要重新登录。它连的地址应是 {address}"
NO_TOKEN = "留空"
TOKEN = "与 ONEBOT_ACCESS_TOKEN 相同"
