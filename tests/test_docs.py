import re
from pathlib import Path

from docs import exchange, tables
from faguan_engine.commands import lexicons

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md")]


def test_the_command_tables_are_up_to_date():
    assert tables.PAGE.read_text("utf-8") == tables.page(), "run: python docs/tables.py"


def test_the_tables_of_boards_and_roles_are_up_to_date():
    page = tables.STANDARD_PAGE.read_text("utf-8")
    assert page == tables.standard_page(), "run: python docs/tables.py"
    assert "| 12 | 狼王魔术师" in page and "| 魔术师 | 神 |" in page


def test_the_readmes_open_with_what_the_bot_really_says():
    for page in exchange.PAGES:
        text = page.read_text("utf-8")
        assert "@机器人 来把狼人杀" in text and "天亮" in text
        assert text == exchange.with_exchange(page), "run: python docs/exchange.py"


def test_every_link_leads_somewhere():
    for page in PAGES:
        for target in re.findall(r"\]\(([^)#:]+)(?:#[^)]*)?\)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), f"{page.name} links to {target}"


def test_every_command_in_the_manual_exists():
    for page in ROOT.glob("docs/zh/*.md"):
        for command in re.findall(r"`(/[\u4e00-\u9fff][^`]*)`", page.read_text("utf-8")):
            known = lexicons.of_all().match(command, 0, private=True)
            assert known or command.split()[0] == "/配对", f"{page.name} has {command}"  # the official transport's own
