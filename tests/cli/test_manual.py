"""The console commands of the READMEs and the manual, run as they are written, beside a running bot."""

import re
import shlex
import shutil
from pathlib import Path

from openpyxl import load_workbook

from tests.engine.store.make_database import GAMES
from tests.support.process import RUN

ROOT = Path(__file__).parents[2]
PAGES = [*ROOT.glob("README*.md"), *sorted(ROOT.glob("docs/zh/*.md"))]
# What the reader is meant to fill in.
BLANKS = {"群号": "500", "web:编号": "500", "文件": "examples/classic.txt", "备份文件": "kept.db"}


def written():
    """Every line or code span that starts a `faguan` command, however it names the program."""
    text = "\n".join(page.read_text("utf-8") for page in PAGES)
    return list(dict.fromkeys(re.findall(r"(?:^ *|`)((?:\.venv/bin/)?faguan [a-z][^`\n]*)", text, re.MULTILINE)))


def test_the_manual_names_the_program_where_make_run_puts_it():
    assert len(written()) > 10
    assert [command for command in written() if not command.startswith(".venv/bin/faguan ")] == []


async def test_every_console_command_works_as_written(venue, tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    (tmp_path / "data").mkdir()
    for copy in ("data/faguan.db", "kept.db"):
        shutil.copy(ROOT / "tests/engine/store/format-0002.db", tmp_path / copy)
    club = await venue(command=RUN, groups=GAMES)
    await club.say(club.judge, "/新赛季 2026春")
    commands = {tuple(BLANKS.get(word, word) for word in shlex.split(line, comments=True)[1:]): 0 for line in written()}
    # An import needs its template first, and a restore needs the bot to have stopped.
    for words in sorted(commands, key=lambda words: (words[0] == "restore", "--template" not in words)):
        if words[0] == "restore":
            await club.bot.stop()
        done = await club.bot.cli(*words)
        assert done.returncode == 0, (words, done.stdout, done.stderr)
        if "--template" in words:
            fill_in(tmp_path / words[-1])


def fill_in(template):
    book = load_workbook(template)
    book.active.append([10001, "老前辈"])
    book.save(template)
