"""How much of a language model's reply the computers believe."""

import json

import pytest

from faguan_engine.computers.sight import SceneSight
from faguan_engine.contract import Post
from faguan_engine.model import registry
from faguan_engine.views.scene import Scene

SPEECH = Post(
    4, "我是预言家，3号查杀，今天投3号。", False, meaning='{"role":"预言家","checks":{"3":true},"vote":3,"accused":[3]}'
)


@pytest.fixture
def sight(seated):
    chat = seated("标准狼人杀 警长=关", range(1, 10), ">>")
    return SceneSight(Scene(chat.game, 0), heard=[Post(2, "先听听", private=False)])


@pytest.fixture
def prompts():
    return registry.version("标准狼人杀").computer.prompts


@pytest.mark.parametrize(
    ("wording", "same"),
    [
        ("我是预言家！昨晚验的3号，查杀，大家跟我投3号", True),
        ("我是预言家，3号金水，今天投3号", False),
        ("我是预言家，3号查杀", False),
        ("3号查杀，今天投3号", False),
        ("我是预言家，3号查杀，今天投3号，5号早上好", False),
        ("我是预言家，3号查杀，今天投3号，女巫晚安", False),
    ],
)
def test_a_wording_has_to_say_the_same_and_name_nobody_else(prompts, sight, wording, same):
    assert prompts.says_the_same(wording, SPEECH, sight) is same


def test_no_call_is_spent_on_a_line_that_takes_no_position(prompts, sight):
    assert prompts.to_reword(Post(4, "先听听。", False, meaning="{}"), sight) is None
    assert prompts.to_read(Post(1, "哈哈哈", private=False), sight) is None


def test_a_prompt_is_the_same_whoever_has_which_role(seated, prompts):
    def asked(roles):
        sight = SceneSight(Scene(seated("标准狼人杀 警长=关", range(1, 10), ">>", roles).game, 0))
        return prompts.to_reword(SPEECH, sight), prompts.to_read(Post(1, "人3不像好人", private=False), sight)

    reword, read = asked("狼人 狼人 狼人 预言家 女巫 猎人 平民 平民 平民")
    assert (reword, read) == asked("平民 平民 女巫 狼人 狼人 狼人 预言家 猎人 平民")
    assert SPEECH.text in reword.text and "3号不像好人" in read.text


@pytest.mark.parametrize(
    ("post", "reply", "meaning"),
    [
        ("3号嘛，懂的都懂", '好的：{"accused": ["3"], "vote": null}', {"accused": [3]}),
        ("3号嘛，懂的都懂", '{"accused": [5, 99], "vote": 5}', None),
        ("3号嘛，懂的都懂", '{"role": "预言家", "guilty": [3]}', None),
        ("3号嘛，懂的都懂", '{"accused": "3号"}', None),
        ("3号嘛，懂的都懂", "我不知道", None),
        ("我怀疑3号", '{"trusted": [3]}', None),
        ("我不是女巫", '{"role": "女巫"}', None),
        (
            "预言家这张牌归本座，3号头上有毛",
            '{"role": "预言家", "guilty": [3]}',
            {"role": "预言家", "checks": {"3": True}},
        ),
    ],
)
def test_a_reading_only_adds_what_the_post_names(prompts, sight, post, reply, meaning):
    found = prompts.meaning_in(reply, Post(1, post, private=False), sight)
    assert (json.loads(found) if found else None) == meaning
