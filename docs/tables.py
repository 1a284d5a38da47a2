"""Writes the manual's tables from the declarations that `/帮助` and `/规则` read: `python docs/tables.py`."""

import re
from pathlib import Path

from faguan_engine.commands import lexicons
from faguan_engine.commands.catalog import ForPlayers, Who, commands
from faguan_engine.contract import By, Length
from faguan_engine.model import registry
from faguan_engine.reading import options
from faguan_engine.views import wording
from faguan_rules.standard import STANDARD
from faguan_rules.standard.boards import BOARDS
from faguan_rules.standard.role import Company
from faguan_rules.standard.roles import ROLES
from faguan_rules.standard.state import Kind

PAGE = Path(__file__).parent / "zh" / "commands.md"
STANDARD_PAGE = PAGE.with_name("rules-standard.md")
KINDS = {Kind.WOLF: "独狼", Kind.GOD: "神", Kind.VILLAGER: "民"}
COMPANIES = {Company.ANY: "任意", Company.MIXED: "混搭", Company.OWN_BOARD: "同板子", Company.WHOLE_BOARD: "整副"}
SENDERS = {
    Who.ANYONE: "所有人",
    Who.PLAYER: "玩家，私聊",
    Who.OPENER: "群主、管理员和任命的法官",
    Who.JUDGE: "本局的法官",
    Who.DESK: "不参赛的法官，私聊",
    Who.ADMIN: "群主和管理员",
}
SHARED = {ForPlayers.ANY: "法官，或休闲局的任何玩家", ForPlayers.MAJORITY: "法官，或休闲局过半的玩家"}
# Their handlers let in more people than their declarations say.
WIDER = {"来一局": SENDERS[Who.ANYONE], "再来一局": SHARED[ForPlayers.ANY]}
ALSO_PLAYERS = {"看稿": "作者本人，或不参赛的法官，私聊"}


def table(columns, rows):
    cells = [columns, ["---"] * len(columns), *rows]
    return "\n".join("| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |" for row in cells)


def verb_row(verb):
    also = f"（也可写 {'、'.join(f'`/{alias}`' for alias in verb.aliases)}）" if verb.aliases else ""
    return [f"`{wording.usage(verb)}`", verb.help + also, verb.example and f"`{verb.example}`"]


def sender(command):
    return WIDER.get(command.verb.name) or SHARED.get(command.players) or SENDERS[command.who]


def where(verb):
    if verb.by is By.PLAYER:
        return "玩家，私聊" if verb.secret else "玩家"
    judge = SENDERS[Who.DESK] if verb.secret else "法官"
    return ALSO_PLAYERS.get(verb.name) or {By.JUDGE: judge, By.ADMIN: SENDERS[Who.ADMIN], By.ANYONE: "所有人"}[verb.by]


def by_name(items_of):
    """For each name, the versions that have an item of that name, each with its own."""
    found = {}
    for version in registry.versions():
        for item in items_of(version):
            found.setdefault(item.name, {})[version.name] = item
    return found


def listed(versions):
    if len(versions) == len(registry.versions()):
        return "全部"
    missing = [version.name for version in registry.versions() if version.name not in versions]
    return f"除 {' '.join(missing)} 外" if len(missing) <= 2 else " ".join(versions)


def cell(items, describe):
    """One text if the versions agree. Otherwise the commonest, and then a line for each exception."""
    versions = {}
    for version, item in items.items():
        versions.setdefault(describe(item), []).append(version)
    usual, *others = sorted(versions, key=lambda text: -len(versions[text]))
    if others and len(versions[usual]) == 1:
        others = [usual, *others]
        usual = ""
    return "<br>".join(filter(None, [usual, *(f"**{' '.join(versions[text])}**：{text}" for text in others)]))


def version_verb_row(name, verbs):
    def meaning(verb):
        return (f"`{verb.args}` " if verb.args else "") + verb_row(verb)[1]

    return [f"`/{name}`", cell(verbs, meaning), cell(verbs, where), listed(verbs)]


def default(option):
    if isinstance(option, Length):
        return option.standard if option.standard == option.quick else f"{option.standard}；快速 {option.quick}"
    if option.name == options.BOARD.name:
        return option.default
    others = [choice for choice in option.choices if choice != option.default]
    casual = f"；休闲局 {option.casual}" if option.casual else ""
    return option.default + (f"（或 {'、'.join(others)}）" if others else "") + casual


def option_row(name, items):
    return [f"`{name}`", cell(items, default), cell(items, lambda option: option.help), listed(items)]


def page():
    columns = ["命令", "作用", "例子"]
    parts = ["# 命令与选项", "本页由 `python docs/tables.py` 生成，和 `/帮助` 出自同一处。目标可写座位号、名字或 @。"]
    anyone, player, *others = SENDERS.values()
    for title in (anyone, player, *SHARED.values(), *others):
        rows = [verb_row(command.verb) for command in commands().values() if sender(command) == title]
        parts += [f"## {title}", table(columns, rows)]
    league = [[*verb_row(verb), where(verb)] for verb in lexicons.league_verbs().values()]
    verbs = by_name(lambda version: version.verbs)
    known = by_name(lambda version: options.known(version).values())
    parts += [
        "## 战绩与奖惩",
        table([*columns, "谁能发"], league),
        "## 各版本的命令",
        table(["命令", "参数和作用", "谁能发", "版本"], [version_verb_row(*each) for each in verbs.items()]),
        "## 选项",
        "写在 `/开局 版本` 或 `/来一局` 之后，如 `/开局 4.0 节奏=快速 PK=开`。时长也可以写成钟点，如 `白天=21:00`。",
        table(["选项", "默认", "作用", "版本"], [option_row(*each) for each in known.items()]),
    ]
    return "\n\n".join(parts) + "\n"


def with_aliases(named):
    return named.name + (f"（{'、'.join(named.aliases)}）" if named.aliases else "")


def role_row(role):
    goal = f"获胜条件：{role.goal}。" if role.goal else ""
    told = (role.text + goal + role.fine_print).replace("\n", "")
    return [with_aliases(role), "狼队" if role.in_pack else KINDS[role.kind], COMPANIES[role.company], told]


def standard_page():
    """The rules page of 标准狼人杀, with each table remade between its two marks."""
    boards = [
        [str(board.seats), with_aliases(board), board.written, options.written(board.options)]
        for board in sorted(BOARDS.values(), key=lambda board: board.seats)
    ]
    sizes = [[str(size), options.deck_text(STANDARD.deck(size))] for size in STANDARD.players]
    tables = {
        "boards": table(["人数", "板子", "身份", "默认"], boards),
        "sizes": table(["人数", "身份"], sizes),
        "roles": table(["身份", "类别", "搭配", "怎么玩"], map(role_row, ROLES.values())),
    }
    marked = re.compile(r"<!-- (\w+) -->.*?<!-- /\1 -->", re.DOTALL)
    return marked.sub(
        lambda found: f"<!-- {found[1]} -->\n{tables[found[1]]}\n<!-- /{found[1]} -->", STANDARD_PAGE.read_text("utf-8")
    )


if __name__ == "__main__":
    STANDARD_PAGE.write_text(standard_page(), "utf-8")
    PAGE.write_text(page(), "utf-8")
