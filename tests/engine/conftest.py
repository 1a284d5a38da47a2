from textwrap import dedent

import pytest

from tests.support.chat import Chat
from tests.support.world import World


@pytest.fixture
def table():
    """A game of 2.0 on its first night."""

    def play(lines="", options="", header=""):
        seats = "身份 杀手 杀1 杀2\n身份 警察 警1 警2\n身份 平民 民1..6\n旁观 路人\n"
        return Chat(f"版本 2.0 {options}\n{header}\n{seats}{dedent(lines)}")

    return play


@pytest.fixture
def world():
    with World() as world:
        yield world
