"""What the OneBot transport says, in chat and to the host."""

ASK_TO_BEFRIEND = "加我为好友"
NOT_A_FRIEND = "还不是我的好友"
NO_FRIEND_LIST = "暂时取不到好友名单"
NOT_ACCEPTED = "{name}：你的好友申请没能通过，请再申请一次。如果 QQ 里已经是好友，私聊我一句就行。"

NOT_JUDGING = "我现在不能主持：QQ 客户端连接时没有给出正确的 Token。请机器人主人照启动时的提示填好。"
UNRESOLVED_AT = "{name}：没认出你 @ 的是谁，这一票没有记下。请写名字或座位号再发一次。"

TOKEN_MISSING = "有 QQ 客户端连接时没有给出 Token，Faguan 不听它的消息。请在客户端里填上 Token（{where}）。"
TOKEN_WRONG = "有 QQ 客户端给出的 Token 不对，Faguan 不听它的消息。请改正客户端里的 Token（{where}）。"
POST_UNSIGNED = "收到没有签名的 HTTP 上报，Faguan 不听它的消息。请改用反向 WebSocket，或设置 ONEBOT_SECRET。"
DIALLED_WITHOUT_TOKEN = "正向 WebSocket 没有 Token，Faguan 不听它的消息。请设置 ONEBOT_ACCESS_TOKEN，客户端填同一个。"
OFFLINE = "QQ 账号 {bot} 已掉线，它的对局暂不计时。请看 QQ 客户端是否还在运行、是否需要重新登录。"
NETWORK_DOWN = "QQ 客户端连不上 QQ 的服务器。请检查它那台机器的网络，或者重新登录。"
BOT_MUTED = "机器人被禁言了。请群管理员解除禁言。"
REFUSED = "QQ 拒绝了发送。请确认机器人还在群里；一直如此可能是被风控，请用手机登录这个号看看，或者换备用号。"
TIMED_OUT = "QQ 客户端报告发送超时或出错，可能是它卡住了或被风控。请重启客户端；不行就用手机登录看看，或换备用号。"
NO_ANSWER = "QQ 客户端没有回应。请重启它。"

READY = """\
用 OneBot v11 客户端接入：在客户端里新建一个「反向 WebSocket」（WebSocket 客户端）：
    地址    {address}
    Token   {token}
"""
AFTER_DROP = "请看 QQ 客户端是否还在运行、是否需要重新登录。它连的地址应是 {address}"
TOKEN_IN_SETTINGS = "与 ONEBOT_ACCESS_TOKEN 相同"
TOKEN_IN_FILE = "启动时会显示，也在 {file} 里"
