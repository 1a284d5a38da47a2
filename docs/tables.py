"""Writes docs/zh/commands.md from the declarations that `/帮助` reads: `python docs/tables.py`."""

from pathlib import Path

from faguan_engine.commands import lexicons
from faguan_engine.commands.catalog import Who, commands
from faguan_engine.contract import By, Length
from faguan_engine.model import registry
from faguan_engine.reading import options
from faguan_engine.views import wording

PAGE = Path(__file__).parent / "zh" / "commands.md"
SENDERS = {
    Who.ANYONE: "所有人",
    Who.PLAYER: "玩家，私聊",
    Who.OPENER: "能开局的人",
    Who.JUDGE: "法官",
    Who.DESK: "不参赛的法官，私聊",
    Who.ADMIN: "群主和管理员",
}


def table(columns, rows):
    cells = [columns, ["---"] * len(columns), *rows]
    return "\n".join("| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |" for row in cells)


def verb_row(verb):
    also = f"（也可写 {'、'.join(f'`/{alias}`' for alias in verb.aliases)}）" if verb.aliases else ""
    return [f"`{wording.usage(verb)}`", verb.help + also, verb.example and f"`{verb.example}`"]


def where(verb):
    return {By.JUDGE: "法官", By.ADMIN: "群主和管理员"}.get(verb.by, "私聊" if verb.secret else "")


def by_version(items_of):
    """Each distinct item, with the versions that have it."""
    found = {}
    for version in registry.versions():
        for item in items_of(version):
            found.setdefault(item, []).append(version.name)
    everyone = len(registry.versions())
    return [(item, "全部" if len(names) == everyone else " ".join(names)) for item, names in found.items()]


def option_row(option):
    if isinstance(option, Length):
        return [f"`{option.name}`", f"{option.standard}；快速 {option.quick}", option.help]
    others = [choice for choice in option.choices if choice != option.default]
    return [f"`{option.name}`", option.default + (f"（或 {'、'.join(others)}）" if others else ""), option.help]


def page():
    columns = ["命令", "作用", "例子"]
    parts = ["# 命令与选项", "本页由 `python docs/tables.py` 生成，和 `/帮助` 出自同一处。目标可写座位号、名字或 @。"]
    for who, title in SENDERS.items():
        parts += [f"## {title}", table(columns, [verb_row(c.verb) for c in commands().values() if c.who is who])]
    league = [[*verb_row(verb), where(verb)] for verb in lexicons.league_verbs().values()]
    verbs = [[*verb_row(verb), where(verb), names] for verb, names in by_version(lambda version: version.verbs)]
    known = by_version(lambda version: options.known(version).values())
    order = list(dict.fromkeys(option.name for option, _ in known))
    known.sort(key=lambda pair: order.index(pair[0].name))
    parts += [
        "## 战绩与奖惩",
        table([*columns, "限于"], league),
        "## 各版本的命令",
        table([*columns, "限于", "版本"], verbs),
    ]
    parts += [
        "## 选项",
        "写在 `/开局 版本` 之后，如 `/开局 4.0 节奏=快速 PK=开`。时长也可以写成钟点，如 `白天=21:00`。",
    ]
    parts.append(table(["选项", "默认", "作用", "版本"], [[*option_row(option), names] for option, names in known]))
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
