"""The engine's commands: who may send each, where and when. `/帮助` and the manual's tables are made from this."""

from enum import Enum, Flag, auto

from msgspec import Struct

from faguan_engine.contract import Verb
from faguan_engine.model.snapshot import Game, Stage


class Who(Enum):
    ANYONE = auto()
    PLAYER = auto()  # in private
    OPENER = auto()  # whoever may open a game
    JUDGE = auto()
    DESK = auto()  # a judge who does not play, in private
    ADMIN = auto()


class When(Flag):
    NO_GAME = auto()
    GATHERING = auto()
    PLAYING = auto()
    OVER = auto()
    LIVE = GATHERING | PLAYING
    DEALT = PLAYING | OVER
    ALWAYS = NO_GAME | LIVE | OVER


def when(game: Game | None) -> When:
    if game and game.live:
        return When.PLAYING if game.stage is Stage.PLAYING else When.GATHERING
    return When.OVER if game and game.deal else When.NO_GAME


class Command(Struct, frozen=True):
    verb: Verb
    who: Who
    when: When
    replayed: bool  # it can change the course of a game, so an exported script needs it


def _command(
    who: Who, when: When, usage: str, help: str, example: str = "", *aliases: str, replayed: bool = False
) -> Command:
    name, _, args = usage.partition(" ")
    prose = args.endswith(("内容", "命令", "值…]"))
    private = who in (Who.PLAYER, Who.DESK)
    return Command(Verb(name, args, help, example, secret=private, prose=prose, aliases=aliases), who, when, replayed)


def _ruling(who: Who, when: When, usage: str, help: str, example: str = "", *aliases: str) -> Command:
    return _command(who, when, usage, help, example, *aliases, replayed=True)


_ALL = (
    _command(Who.ANYONE, When.LIVE, "报名 [名字]", "参加本局；再发一次可以改名", "/报名 小马"),
    _command(Who.ANYONE, When.LIVE, "退出", "发牌前取消报名", "", "退出报名", "取消报名"),
    _command(Who.ANYONE, When.LIVE, "签到", "点名时答到"),
    _command(Who.ANYONE, When.LIVE | When.OVER, "状态", "看阶段、截止时间和座位"),
    _command(Who.ANYONE, When.DEALT, "票型 [第N天]", "看这一轮或某一天的投票", "/票型 第2天"),
    _command(Who.ANYONE, When.DEALT, "记录 目标 [页]", "看一位玩家的发言和投票", "/记录 3"),
    _command(Who.ANYONE, When.ALWAYS, "规则 [版本]", "看本局或某个版本的规则", "/规则 狼人"),
    _command(Who.ANYONE, When.ALWAYS, "复盘 [期数] [页]", "看已结束对局的身份和经过", "/复盘 12"),
    _command(Who.ANYONE, When.ALWAYS, "帮助 [命令]", "看现在能做什么，或一条命令怎么用", "/帮助 投票"),
    _command(Who.PLAYER, When.DEALT, "身份", "看我的身份、队友、已知信息和现在能做的事"),
    _command(Who.PLAYER, When.PLAYING, "密谈 内容", "发给队友；出局后发给其他出局的人", "/密谈 今晚选3号？"),
    _command(Who.PLAYER, When.LIVE, "问法官 内容", "私下问法官", "/问法官 今天几点截止？"),
    _command(Who.OPENER, When.ALWAYS, "开局 [版本] [选项=值…]", "在群里开始报名，自己当法官", "/开局 4.0 节奏=快速"),
    _command(Who.OPENER, When.ALWAYS, "再来一局", "用上一局的版本、选项和玩家再开一局"),
    _command(Who.OPENER, When.ALWAYS, "默认 [选项=值…]", "看或改本群开局的默认选项", "/默认 节奏=快速"),
    _ruling(Who.JUDGE, When.LIVE, "设置 [选项=值…]", "看或改本局的选项", "/设置 白天=10分钟", "选项"),
    _command(Who.JUDGE, When.GATHERING, "点名 [时长]", "要求签到，过时不签的退出", "/点名 10分钟"),
    _command(Who.JUDGE, When.GATHERING, "开始", "发牌，开始游戏", "", "开始游戏"),
    _ruling(Who.JUDGE, When.LIVE, "下一阶段", "立即截止当前阶段"),
    _ruling(Who.JUDGE, When.LIVE, "延时 时长|钟点", "推迟截止，或改到某个钟点", "/延时 明天21:00"),
    _ruling(Who.JUDGE, When.PLAYING, "暂停", "停表；指令和投票照收"),
    _ruling(Who.JUDGE, When.PLAYING, "继续", "恢复计时"),
    _command(Who.JUDGE, When.LIVE, "催", "提醒还没签到、投票或行动的人"),
    _command(Who.JUDGE, When.LIVE, "公告 内容", "以法官的名义发到群里", "/公告 今晚照常"),
    _ruling(Who.JUDGE, When.LIVE, "移出 目标 [理由]", "让一位玩家出局并公布理由，或移出报名名单", "/移出 3"),
    _ruling(Who.JUDGE, When.PLAYING, "替补 目标 新人", "把座位交给另一位群友", "/替补 3 @小马"),
    _ruling(Who.JUDGE, When.DEALT, "回退", "重开上一个阶段，指令和票都保留"),
    _ruling(Who.JUDGE, When.LIVE, "副法官 某人 [取消]", "请人一起主持本局", "/副法官 @小马"),
    _ruling(Who.JUDGE, When.LIVE, "移交 某人", "把本局交给别人主持", "/移交 @小马"),
    _command(Who.JUDGE, When.LIVE, "换号 [QQ号]", "改由备用的机器人账号主持", "/换号 123456"),
    _ruling(Who.JUDGE, When.LIVE, "结束游戏", "取消报名，或中止对局"),
    _ruling(Who.JUDGE, When.DEALT, "确认", "确认回退或结束游戏"),
    _ruling(Who.JUDGE, When.DEALT, "取消", "不回退、不结束了"),
    _command(Who.DESK, When.DEALT, "局面", "看所有身份、指令和票"),
    _command(Who.DESK, When.PLAYING, "待办 [清空]", "看谁还没行动，以及等你处理的事"),
    _ruling(Who.DESK, When.PLAYING, "代 玩家 命令", "替玩家提交任何指令", "/代 3 /杀 5"),
    _ruling(Who.DESK, When.PLAYING, "代投 投票人 目标…", "替玩家投票", "/代投 3 5"),
    _ruling(Who.DESK, When.PLAYING, "改判 目标 有效|无效|出局|复活", "改判一张票，或谁在场上", "/改判 3 有效 5"),
    _command(Who.DESK, When.PLAYING, "私信 目标 内容", "私下对一位玩家说", "/私信 3 请注意措辞"),
    _command(Who.DESK, When.DEALT, "网页", "取得法官网页的口令"),
    _command(Who.ADMIN, When.ALWAYS, "任命 [某人|所有人]", "让别人也能在本群开局", "/任命 @小马"),
    _command(Who.ADMIN, When.ALWAYS, "免职 某人|所有人", "收回开局的权限", "/免职 @小马"),
    _ruling(Who.ADMIN, When.LIVE, "接管", "法官失联时，由自己接着主持"),
)
COMMANDS = {command.verb.name: command for command in _ALL}
