from textwrap import dedent

import pytest

from tests.support.rules_chat import RulesChat

TABLE = """\
版本 狼人 {options}
身份 狼人 狼1..3
身份 女巫 巫
身份 先知 先
身份 守护 守
身份 猎人 猎
身份 大树 树
身份 丘比特 丘
身份 替罪羊 羊
身份 村民 长 民1..4
"""


@pytest.fixture
def village():
    """Play lines at a full table, from the election. 长 has its first ballot, unless `elected` is False."""

    def play(lines="", options="", *, elected=True):
        return RulesChat(TABLE.format(options=options) + ("民4 私: /选村长 长\n" if elected else "") + dedent(lines))

    return play
