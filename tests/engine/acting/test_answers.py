"""Questions to the bot get a line or two, from the asker's own view."""

from functools import cache

import pytest

from faguan_engine.model.inputs import Said
from faguan_engine.step import run_step
from tests.support.chat import Chat

DAY = """版本 标准狼人杀 警长=开
身份 狼人 阿飞 大黑
身份 预言家 老王
身份 女巫 小红
身份 猎人 阿强
身份 平民 铁柱 二虎 三毛 可乐
阿飞 私: /刀 9
老王 私: /验 2
>>
阿飞 老王: /上警
>>
铁柱: /投票 3
>>
"""


@cache
def day():
    return Chat(DAY).sandbox


def answer(asker, text, *, private=False):
    sandbox = day()
    said = Said(sandbox.room.game.clock.last_step, asker, text, private, addressed=not private)
    return "\n".join(notice.text for notice in run_step(sandbox.room, said, sandbox).notices)


@pytest.mark.parametrize(
    ("question", "word"),
    [
        ("现在是几号发言呀", "4号 小红"),
        ("谁当选了", "警长：3号 老王"),
        ("还有多少人活着", "存活 8 人"),
        ("昨晚谁死了", "9号 可乐"),
        ("这局有几只狼", "狼人2"),
        ("警长票都投给谁了", "6号"),
        ("他还能说多久", "还有"),
        ("我坐几号", "7号 二虎"),
        ("小红是几号", "4号"),
        ("猎人被毒了还能开枪吗", "被毒"),
        ("警长的票算几票", "1.5"),
        ("银水啥意思", "女巫"),
        ("怎么投票", "/投票 3"),
        ("法官，我是多少号？", "7号 二虎"),
        ("警徽落谁手里了", "警长：3号 老王"),
        ("本局一共几名狼人", "狼人2"),
        ("警长的票按几票计算", "1.5"),
        ("每人发言多少秒", "90秒"),
        ("4号谁啊", "小红"),
        ("当前发言人是哪个", "4号 小红"),
        ("刚才竞选谁赢了", "3号 老王"),
        ("昨天夜里什么情况", "9号 可乐"),
        ("说完了要发什么才能轮到下一个", "/过"),
        ("投票有多长时间", "45秒"),
        ("这是几人局", "9 人"),
        ("发完言要怎么结束", "/过"),
        ("等会儿我要怎么投人", "/投票 3"),
        ("不想投任何人要怎么发", "/弃权"),
        ("猎人什么情况下开不了枪", "被毒"),
        ("女巫有哪些限制", "一夜只能用一瓶"),
        ("井长是哪位", "警长：3号 老王"),
        ("咱们玩的哪个版本", "标准狼人杀"),
        ("晚上死的人有遗言吗", "首夜"),
        ("可乐还在场上吗", "9号 可乐"),
        ("撕警徽怎么操作", "/撕警徽"),
        ("昨晚是谁死了，怎么死的？", "9号 可乐"),
        ("还剩几只狼啊", "我不能说"),
        ("狼美人可以自爆不", "不能自爆"),
    ],
)
def test_in_the_group(question, word):
    told = answer("二虎", question)
    assert word in told and len(told) <= 200


@pytest.mark.parametrize(
    ("asker", "question", "word"),
    [
        ("老王", "我忘了我是啥了", "预言家"),
        ("老王", "我昨天验的是谁来着", "2号 大黑 是狼人"),
        ("阿飞", "我的队友是谁", "大黑"),
        ("阿飞", "请问我的同伴是哪几位", "大黑"),
        ("阿飞", "报下狼队友", "大黑"),
        ("阿飞", "跟我一伙的是谁啊", "大黑"),
        ("阿飞", "怎么跟狼队友说悄悄话", "/密谈"),
        ("小红", "我是哪张牌", "女巫"),
        ("老王", "出局了怎么把警长传给别人", "/警徽"),
        ("铁柱", "我这局拿的是什么身份？", "你是平民"),
        ("小红", "我还有药吗", "解药"),
        ("小红", "我现在该干嘛", "/过"),
        ("阿强", "被毒的话会怎么样", "被毒出局，不能开枪"),
        ("可乐", "我还能投票吗", "你已出局"),
        ("可乐", "大黑，刀女巫就赢了", "没有转给别人"),
        ("小红", "我觉得老王挺真的", "请公开说"),
    ],
)
def test_in_private(asker, question, word):
    told = answer(asker, question, private=True)
    assert word in told and len(told) <= 200


@pytest.mark.parametrize(
    "question",
    ["我是什么身份", "我验的谁", "我的队友是谁", "我现在能干嘛", "被毒会怎么样啊法官", "谁是狼", "我还有药吗"],
)
def test_an_answer_in_the_group_is_the_same_whatever_the_asker_knows(question):
    assert len({answer(asker, question) for asker in ("大黑", "阿强", "二虎")}) == 1


@pytest.mark.parametrize("reply", ["3号你为什么不验我？", "你们觉得谁是狼", "你怎么投他", "怎么又是我", "哈哈哈"])
def test_a_reply_that_is_for_the_table_is_left_alone(reply):
    assert not answer("二虎", reply)


@pytest.mark.parametrize(
    ("word", "meaning"), [("警徽流", "预言家"), ("金水", "好人"), ("银水", "解药"), ("悍跳", "冒充")]
)
def test_the_rules_know_the_tables_words(word, meaning):
    assert meaning in answer("二虎", f"/规则 {word}")
    assert meaning in Chat(f"甲: /规则 {word}").told("群")


@pytest.mark.parametrize(
    ("question", "word"), [("预女猎是几人的板子", "9人"), ("九人局有几个狼人", "狼人3"), ("狼人杀最少要几个人", "6 人")]
)
def test_between_games_a_question_about_a_deck_is_about_the_rules(question, word):
    assert word in Chat(f"甲 @: {question}").told("群")


def test_a_name_lends_a_question_none_of_its_characters():
    assert "1号 阿狼" in Chat(DAY.replace("阿飞", "阿狼"))("二虎 @: 阿狼几号").told("群")


@pytest.mark.parametrize("question", ["我刚才刀的是谁来着", "我这会儿刀口在谁身上"])
def test_a_player_is_told_their_standing_order(question):
    assert "9号 可乐" in Chat(DAY.partition("老王 私")[0])(f"阿飞 私: {question}").told("阿飞")


@pytest.mark.parametrize(
    ("question", "word"),
    [("昨晚查的结果是啥", "1号 匪"), ("1号验出来是好人还是杀手", "1号 匪"), ("另一个警察是谁", "3号 警2")],
)
def test_the_police_are_told_what_their_team_knows(question, word):
    chat = Chat("版本 2.0\n身份 杀手 匪\n身份 警察 警1 警2\n身份 平民 民1..4\n警1 私: /查 1\n>")
    assert word in chat(f"警1 私: {question}").told("警1")


def test_a_witch_who_asks_who_has_died_is_told_whom_she_could_save():
    assert "9号 可乐" in Chat(DAY.partition(">>")[0])(">\n小红 私: 今晚谁死了").told("小红")


def test_a_line_of_an_overview_answers_for_its_first_word():
    assert "两票" in Chat("版本 狼人\n身份 狼人 狼\n身份 女巫 巫\n身份 村民 甲 乙\n甲 私: 村长有什么用").told("甲")


def test_just_after_a_game_the_bot_points_to_its_replay():
    chat = Chat(f"{DAY}法官: /结束游戏\n法官: /确认")
    assert "/复盘" in chat("二虎 @: 这把谁赢了").told("群")
    assert "/复盘" not in chat("等待 61分钟\n二虎 @: 你好").told("群")


def test_nobody_is_asked_to_vote_against_whom_they_follow():
    assert not Chat(f"{DAY}>\n二虎: 跟老王一样").told("群")


def test_in_a_sign_up():
    chat = Chat("甲: /来一局 9人\n乙: 报名")
    assert "还差 7 人" in chat("丙 @: 还差几个人啊").told("群")
    assert "女巫" in chat("丙 @: 玩的什么板子").told("群")
    assert len(chat.game.players) == 2


@pytest.mark.parametrize("line", ["晚上吃什么", "还有多久下班", "yyds是什么意思", "你是谁"])
def test_between_games_other_plugins_keep_their_questions(line):
    sandbox = Chat("甲: 你好").sandbox
    outcome = run_step(sandbox.room, Said(0, "甲", line, private=False, addressed=True), sandbox)
    assert not outcome.ours and not outcome.notices


@pytest.mark.parametrize("line", ["明天谁上警", "我刀几号", "我们投谁", "女巫会不会救", "还剩几个人", "我该干嘛"])
def test_a_wolfs_question_still_reaches_the_pack(line):
    chat = Chat(f"{DAY.partition('阿飞 私')[0]}阿飞 私: {line}")
    assert line in chat.told("大黑")
