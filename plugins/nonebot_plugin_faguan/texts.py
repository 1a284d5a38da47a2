"""What the plugin itself says, in chat and to the host."""

DESCRIPTION = "主持杀人游戏：发牌、收指令、计票、结算和记账"
USAGE = "/开局 版本 开始报名，/报名 参加，/帮助 看全部命令"

AT_ALL = "@全体成员 "
MEDIA = {"image": "（图片）", "mface": "（表情）", "record": "（语音）", "video": "（视频）", "file": "（文件）"}
OTHER_MEDIA = "（其他内容）"

POST_REFUSED = "拒收了一次 HTTP 上报。请改用反向 WebSocket，或设置 ONEBOT_SECRET。"
TOKEN_NEEDED = "拒绝了一个经过代理或来自网页的连接。这样连接必须设置 ONEBOT_ACCESS_TOKEN。"
TOKEN_WRONG = "拒绝了一个连接：Token 与 ONEBOT_ACCESS_TOKEN 不一致。"
OFFLINE = "QQ 账号 {bot} 已掉线，它的对局暂不计时。"

READY = """
法官已启动。在 NapCat 或 LLBot 里新建一个「反向 WebSocket」（WebSocket 客户端）：
    地址    ws://{address}/onebot/v11/ws
    Token   {token}
"""
NO_TOKEN = "留空"
TOKEN = "与 ONEBOT_ACCESS_TOKEN 相同"
PAGES = """\
不用 QQ 也能先试一局，连接状态也在这里（链接带钥匙，不要外传）：
    http://{address}/faguan/?key={key}
"""
NO_FASTAPI = "法官的网页需要 FastAPI 驱动器（DRIVER=~fastapi），现在没有提供网页。"

WRONG_KEY = "钥匙不对。请使用机器人启动时打印的链接。"
WRONG_CODE = "口令不对或已过期。请私聊机器人发 /网页 取得新口令；参赛的法官没有这个页面。"
TOO_MANY_GUESSES = "试错太多次了，请过一分钟再试。"
BAD_REQUEST = "看不懂这个请求，请刷新页面再试。"
NOT_STORING = "数据库暂时无法读写，请稍后再试。"
NO_SUCH_TABLE = "这张练习桌已经收起了，请重新开一局。"
NO_SUCH_GAME = "没有这一局，或者它还没有结束。"
BAD_SIZE = "人数须是 {sizes}。"
ONLY_AS_JUDGE = "只有以法官身份练习时才能这样做。"
YOU = "新人"
STAND_INS = "阿青 老白 小满 石头 南风 半夏 长弓 夜雨 豆子 阿紫 初一 木鱼 听雪 大橘 青梅 远山 汤圆 拾光 北野 团子"
