"""What is particular to a chat service is its transport's to say."""

import re
from pathlib import Path

import faguan_engine


def test_no_text_or_setting_of_the_engine_names_a_chat_service():
    root = Path(faguan_engine.__file__).parent
    files = [*root.rglob("texts.py"), *root.glob("settings/*.py")]
    assert len(files) > 10
    assert [path for path in files if re.search("(?i)qq|\\bonebot|好友", path.read_text("utf-8"))] == []
