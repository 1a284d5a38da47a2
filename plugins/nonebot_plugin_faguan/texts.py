"""What the plugin itself says, in chat and to the host."""

DESCRIPTION = "主持杀人游戏：发牌、收指令、计票、结算和记账"
USAGE = "/开局 版本 开始报名，/报名 参加，/帮助 看全部命令"

AT_ALL = "@全体成员 "
MEDIA = {"image": "（图片）", "mface": "（表情）", "record": "（语音）", "video": "（视频）", "file": "（文件）"}
OTHER_MEDIA = "（其他内容）"

STARTED = "\n法官已启动。\n"
PAGES = """\
不用 QQ 也能先试一局，连接状态也在这里（链接带钥匙，不要外传）：
    http://{address}/faguan/?key={key}
"""
TRANSPORT_NOT_LOADED = "法官的 {name} 接入没能载入，原因见上面的日志。"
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
