"""What the plugin itself says, in chat and to the host."""

DESCRIPTION = "主持杀人游戏：发牌、收指令、计票、结算和记账"
USAGE = "/开局 版本 开始报名，/报名 参加，/帮助 看全部命令"

AT_ALL = "@全体成员 "
MEDIA = {"image": "（图片）", "mface": "（表情）", "record": "（语音）", "video": "（视频）", "file": "（文件）"}
OTHER_MEDIA = "（其他内容）"

STARTED = "\n法官已启动。\n"
PAGES = """\
不用 QQ 也能先试一局，连接状态也在这里（链接带钥匙，不要外传）：
    http://{address}/faguan/#key={key}
"""
WANTED_ACCOUNTS = "应为 QQ 号（官方机器人用 qq: 开头的编号），多个用逗号隔开"

VOICE_NOT_HEARD = "这条语音我没能转成文字，没有听到。要给我的指令和票请打字。"
ACCOUNT_CANNOT_SEND = "账号 {account} 发不出消息：{cause}"
GROUP_NOT_REACHED = "发往群 {group} 的消息失败：{cause}"
SENDS_AGAIN = "账号 {account} 又能发出消息了。"
