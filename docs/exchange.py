"""Writes the exchange that opens both READMEs, by playing examples/evening.txt: `python docs/exchange.py`."""

import re
from pathlib import Path

from faguan_engine.offline.script import syntax
from faguan_engine.offline.script.play import Performance

ROOT = Path(__file__).parents[1]
PAGES = (ROOT / "README.md", ROOT / "README.zh.md")
BLOCK = re.compile(r"```text\n.*?```", re.DOTALL)


def said(speaker, text):
    return f"{speaker}：{text.strip()}".replace("\n", "\n　　　")


def exchange():
    """What the group sees, and each private line with its answer. Role cards are left out."""
    script = syntax.read((ROOT / "examples" / "evening.txt").read_text("utf-8"))
    for line, beat in Performance().play(script):
        if isinstance(line, syntax.Message) and line.private:
            yield said(f"（私聊）{line.speaker}", line.text)
            answers = [message["text"] for message in beat.messages if message["to"] == line.speaker]
            yield from (said("（私聊）法官", answer) for answer in answers)
        elif isinstance(line, syntax.Message):
            yield said(line.speaker, f"@机器人 {line.text.strip()}" if line.addressed else line.text)
        yield from (said("法官", message["text"]) for message in beat.messages if message["to"] == "群")


def with_exchange(page):
    block = "\n".join(["```text", *exchange(), "```"])
    return BLOCK.sub(lambda _: block, page.read_text("utf-8"), count=1)


if __name__ == "__main__":
    for page in PAGES:
        page.write_text(with_exchange(page), "utf-8")
