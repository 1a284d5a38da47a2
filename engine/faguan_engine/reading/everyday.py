"""What people call the acts that many versions have, so that no version has to list these words itself."""

from msgspec import Struct

from faguan_engine.reading.vocabulary import ABSTAIN, CONFER, DONE, FORGO, VOTE


class Everyday(Struct, frozen=True, kw_only=True):
    """What people call one kind of act. Every verb that answers to one of `heads` gets these words."""

    heads: str
    full: str = ""  # as good as the verb's name
    own: str = ""  # as good, after 我
    faint: str = ""  # worth a question
    helping: str = ""  # nothing alone, but makes a faint word as good as the name


EVERYDAY = (
    Everyday(
        heads="杀 刀",
        full="""砍 击杀 暗杀 灭口 狼刀 杀害 猎杀 袭击 宰 咬 干掉 做掉 做了 弄死 除掉 解决 解决掉 刀杀 下刀 落刀 动刀
            刀口 开刀 指刀 出刀 杀人 刀人 一刀 🔪 带走 送走 下手 动手 捅 噶 嘎 灭""",
        faint="干 弄 搞 吃 带 送 揍 kill",
        helping="上路",
    ),
    Everyday(
        heads="查 验",
        full="""查验 验证 检验 查看 检查 调查 查询 验人 查人 摸 看看 看下 看一下 看一眼 想知道 测 瞅 瞧 康康 让我康康
            让我看看 核实 窥视 确认身份""",
        faint="""通灵 看 探 照 check 是啥 是什么 是啥身份 是什么牌 是啥牌 是什么身份 什么身份 啥身份 是不是狼 是不是狼人
            是不是好人 是不是杀手 是不是匪 是不是坏人 是好是坏 是好人还是狼 是好人还是狼人 是狼还是好人
            是好人还是坏人""",
        helping="告诉我",
    ),
    Everyday(
        heads="守 守护 保护", full="守 守护 守卫 保护 保 护 盾 守人 套盾 上盾 罩 🛡", faint="护盾", helping="套 加"
    ),
    Everyday(
        heads="救", full="救人 救活 救起 捞 捞人 拯救 解救 拉回来 抢救 奶", faint="拉 药 用药 给药 💊", helping="喂 喝"
    ),
    Everyday(heads="毒", full="毒人 毒杀 毒药 下毒 撒毒 泼毒 喂毒 开毒", faint="泼 撒 灌", helping="喂 喝"),
    Everyday(
        heads="开枪 带走",
        full="""跟我一起走 陪我一起走 陪我上路 枪 一枪 送走 开火 枪口 翻枪 崩 毙 枪毙 爆头 跟我走 死了就带走 死了带走
            死了就带 射 射杀 射击 打 🔫""",
        faint="瞄准 瞄 开 狙 拉 陪葬 垫背 拉走 指定",
    ),
    Everyday(heads="交换", full="互换 对调 互调 调包 交换位置 换位置", faint="调"),
    Everyday(
        heads="连",
        full="连上 绑 绑定 锁死 做情侣 当情侣 成为情侣 变成情侣 配对 撮合 凑一对 牵线 牵红线 牵个红线",
        faint="在一起 情侣 射 cp",
        helping="成 一对",
    ),
    Everyday(heads="魅惑", full="勾引 迷住 诱惑 迷惑 色诱 撩"),
    Everyday(heads="学习", full="复制 模仿 偷学", faint="抄"),
    Everyday(heads="恐惧", full="吓唬 做噩梦", faint="封"),
    Everyday(heads="禁言", full="闭嘴 禁麦 封麦 闭麦 的麦禁 的麦关 的麦封"),
    Everyday(heads="诅咒", full="加一票 乌鸦票 下咒"),
    Everyday(heads="抱", full="抱住 拥抱 搂"),
    Everyday(heads="自爆", full="爆", faint="炸 💥 💣", helping="带 带走 带着 带上 捎 捎上 拉 拉上 垫背"),
    Everyday(
        heads=VOTE,
        full="投 票 上票 一票 投出 投给 挂票 跟票 变票 换票 改票 改投 转投",
        own="选 选择",
        faint="点 归 归票 出 下 推 vote",
        helping="挂 记",
    ),
    Everyday(
        heads=ABSTAIN,
        full="弃票 弃权票 弃 放弃投票 压手 压票 空票 这轮不投 今天不投 这票不投 谁都不投 谁也不投 都不投",
        own="不投 不投了 不投票 不投票了 不投人",
        faint="放弃 不想投",
    ),
    Everyday(
        heads=FORGO,
        full="不行动 不用技能 不使用技能 不发动技能 放弃行动 放弃技能 都不用 什么都不做 啥也不干 啥都不干 空过",
        faint="取消 撤回 撤销 收回 空",
    ),
    Everyday(
        heads=DONE,
        full="""过麦 交麦 下一位 麦给下一位 下麦 跳过 pass over 说完了 讲完了 聊完了 说完 讲完 发言完毕 发言结束
            结束发言 发言完了 发完言了 完毕 到此结束 发言就到这 发言就到这里 遗言结束 遗言完毕 聊到这 聊到这里 聊到这儿
            说到这 说到这里 说到这儿 说这么多 说这些 讲这么多 聊这么多 先到这 先到这里""",
        faint="""下一个 下个 没了 就这些 就这样 就这么多 就到这 就到这里 以上 结束 完 没啥说的 没什么说的
            没啥好说的 没什么好说的 没什么要说的 没有要说的 没别的 没有补充 没补充 next 没别的要说的 没啥要说的
            没有别的 没其他的 到此为止""",
        helping="发言 我的发言 遗言 我的遗言 要说的 想说的",
    ),
    Everyday(
        heads="竞选",
        full="参选 竞选 举手 🙋 ✋ 算我一个 加我一个 带我一个 算上我",
        own="报名 参加 参与 也来 选个警长 当警长 做警长 选警长 拿警徽 要警徽 争警长 抢警徽 争警徽",
        helping="当",
        faint="加到警上 警上算我一个 警上加我一个 上去 试试 警长 警徽 +1 1 我我我 我来 凑热闹 凑个热闹",
    ),
    Everyday(
        heads="退选",
        full="放手 弃选 把手放下 手放下 放弃竞选 不竞选了 不选了 退了退了",
        own="退 退出 下警 不争了",
        faint="放弃 让了",
    ),
    Everyday(heads=CONFER, faint="悄悄话 队友 商量 私下聊"),
    Everyday(
        heads="警徽", full="徽 让给 接任 继任 接好警徽 下任警长 下一任警长", faint="警长", helping="下一任 指定 由"
    ),
    Everyday(heads="传位", full="传给 让给 接任 继任 接班 接我的班 继任者 接村长 下一任村长", faint="村长"),
    Everyday(heads="决斗", full="单挑 捅 刺 挑战", faint="骑"),
    Everyday(heads="撕警徽", full="警徽作废 警徽流失 流失警徽 警徽谁都不给 警徽谁也不给"),
    Everyday(
        heads="报名",
        full="""+1 1 11 111 加一 上车 加我 带我 算我 带上我 算上我 我一个 带带我 加上我 拉我 我我 我我我 来了来了
            占坑 占位 占座 入座 入局 留个位置 留个位 留个座 留位置 🙋""",
        own="来 玩 报 也要 参与 参战 凑数 凑一个 凑个数 凑热闹 凑个热闹 加 进 打",
        faint="举手 坐下 冲 ✋ 来一把 来一局 凑人头 凑个人头 我可以",
    ),
    Everyday(
        heads="退出",
        full="""不参加了 不打了 不来了 下车 退了退了 溜了溜了 撤了撤了 退报名 撤销报名 玩不了了 来不了了 打不了了
            退出游戏 取消我的报名 把报名取消 取消一下报名 取消下报名""",
        own="退 撤 溜 不玩 不参加 鸽 玩不了 来不了 退坑",
        faint="""先走了 走了 下了 去掉我 把我去掉 把我名字去掉 把我划掉 把我删了 把我移除 把我踢了 别算我 不用算我
            不用等我""",
        helping="有事 临时有事 有点事 有急事 没空",
    ),
    Everyday(
        heads="补位",
        full="补满 补齐 补到 补至",
        faint="电脑 人机 机器人 ai bot 电脑玩家 加到 凑到",
        helping="""剩下 剩下的 其余 空位 位置 补 补上 加 加上 加点 加入 凑 填 满 齐 添加 叫 拉 放 塞 顶 顶上 凑数 来
            来点 几个 点 些 让 人 进来""",
    ),
    Everyday(
        heads="开始", full="开局 开打 开搞 开玩 开整 开干 开车 发车 发身份 游戏开始 start", faint="go 走起 启动 搞起"
    ),
)
