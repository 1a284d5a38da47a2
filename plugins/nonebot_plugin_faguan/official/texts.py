"""What the official transport says, in chat and to the host."""

from faguan_engine.game import texts as game_texts

HEARING_OFF = "群主还没有允许我接收全部消息：请群主在群里点我的头像，在设置里选「获取群内全部消息」。"
HEARING_UNPROVEN = "我只收到过 @ 我的消息：请群主允许我接收全部消息，再请任何人发一句不 @ 我的话。"
PUSHES_OFF = "群主还没有允许我主动发言：请群主在群里点我的头像，在设置里打开「主动在群聊内发言」。"
PUSH_TEST = "（试发一条：我能在本群主动发言了。）"
HELLO_GROUP = "我是法官，主持杀人游戏和狼人杀。请群主点我的头像，允许我接收全部消息和主动发言，然后发 /来一局。"
BUTTONS = "也可以点按钮："

WRITE_TO_ME = "我是法官，主持杀人游戏和狼人杀。请回我任意一句，我才能把身份发给你。"
PAIR = "配对"
HELLO = f"好了，我能私聊你了。身份会发到这里；没收到时，发一个「{game_texts.KNOCK}」。"
UNKNOWN_PERSON = (
    "我能私聊你了，但还不知道你是群里的哪一位：到群里随便说句话就行。\n"
    "如果已经说过，请 {minutes} 分钟内在群里发：\n/配对 {code}"
)
SEND_AGAIN = "之后请把刚才的命令再发一遍。"
CODE = "请在要玩的群里发：\n/配对 {code}\n{minutes} 分钟内有效，只能用一次。你的编号是 {account}"
PAIRED = "{name} 配对好了。"
NO_SUCH_CODE = "配对码不对或已失效。请私聊我 /配对 取一个新的；只发你自己取到的码。"
HAS_A_CHAT = "{name} 已经有私聊了，不用配对。不要发别人给你的码。"
LAST_REPLY = f"（再有消息我可能发不过来，回一个「{game_texts.KNOCK}」就能接着收。）"
NOTHING_WAITS = "没有更多消息了。"
ONLY_FETCHED = "（刚才那句只用来取消息，没有当作指令。要下指令请再发一次。）"

READY = "QQ 官方机器人（实验性）：正在以 AppID {app_id} 连接，不需要 QQ 客户端。连不上时运行 faguan doctor。\n"
CONNECTING = "正在连接 QQ 开放平台，断线期间对局不计时。"
SECRET_REFUSED = "QQ 开放平台不接受这组 FAGUAN_QQ_APP_ID 和 FAGUAN_QQ_SECRET。请到开放平台核对 AppID 和 AppSecret。"
UNREACHABLE = "连不上 QQ 开放平台，会一直重试。请检查网络，以及开放平台里的 IP 白名单。"
SECRET_ACCEPTED = "AppID 和 AppSecret 可用"
UNREADABLE_EVENT = "有一个 {kind} 事件读不懂，已跳过。平台的格式可能变了。"
UNREADABLE_EVENTS = "有 {count} 个事件读不懂，已跳过。平台的格式可能变了，请升级 Faguan。"
GROUP_PROBLEM = "群 {group}：{problem}"
NEEDS_DRIVERS = "设置了 FAGUAN_QQ_APP_ID，就还需要 DRIVER=~fastapi+~httpx+~websockets。"
WANTED_APP_ID = "应为 QQ 开放平台给的 AppID，只有数字"
HALF_AN_APP = "FAGUAN_QQ_APP_ID 和 FAGUAN_QQ_SECRET 要一起设置：它们是 QQ 开放平台给的 AppID 和 AppSecret。"
