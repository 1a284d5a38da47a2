from textwrap import dedent

import pytest

from tests.support.chat import Chat

STANDARD = "狼人 狼人 狼人 预言家 女巫 猎人 平民 平民 平民"
CLASSIC = "杀手 杀手 警察 警察 平民 平民 平民 平民 平民 平民"


@pytest.fixture
def seated():
    """A dealt game in which seat N is `人N` if it is among `people`, and else the computer `电脑N`."""

    def deal(version, people, lines="", roles=None, seed=0):
        roles = (roles or (STANDARD if version.startswith("标准") else CLASSIC)).split()
        names = [f"人{seat}" if seat in people else f"电脑{seat}" for seat in range(1, len(roles) + 1)]
        seats = "".join(f"身份 {role} {name}\n" for role, name in zip(roles, names, strict=True))
        computers = " ".join(name for name in names if name.startswith("电脑"))
        return Chat(f"版本 {version}\n种子 {seed}\n电脑玩家 {computers}\n{seats}{dedent(lines)}")

    return deal
