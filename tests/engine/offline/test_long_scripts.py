"""Scripts that are long in lines or in time."""

import pytest

from faguan_engine.offline.script import syntax
from faguan_engine.offline.script.syntax import ScriptError
from tests.support.chat import final_state

GAME = "版本 1.0\n身份 杀手 甲\n身份 平民 乙 丙 丁 戊 己\n"


def test_continuation_lines_are_joined_in_order():
    (message,) = syntax.read("甲: 0\n" + "".join(f"  {number}\n" for number in range(1, 200_000)))
    assert message.text.split("\n") == [str(number) for number in range(200_000)]


@pytest.mark.parametrize("keyword", ["等待", "掉线", "时钟回拨"])
def test_waits_that_add_up_past_the_calendar_name_their_line(keyword):
    with pytest.raises(ScriptError, match=keyword):
        final_state(GAME + "法官: /暂停\n" + f"{keyword} 366天\n" * 9000)
