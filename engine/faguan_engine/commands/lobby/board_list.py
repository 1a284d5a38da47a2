"""`/板子`: the boards by size, and what is in them."""

from collections.abc import Sequence
from itertools import groupby

from msgspec import Struct

from faguan_engine.commands.catalog import When, Who, command
from faguan_engine.commands.lobby import board_names, texts
from faguan_engine.contract import Options, Refusal
from faguan_engine.contract.roster import NUMBER, number_in
from faguan_engine.game import house_rules
from faguan_engine.game.context import Step
from faguan_engine.model import registry
from faguan_engine.reading import options
from faguan_engine.views import wording


class _Board(Struct):
    name: str
    seats: int
    deck: Sequence[str]


@command(
    "板子",
    args="[人数或名字]",
    help="按人数列出板子，或看其中一个",
    example="/板子 12",
    who=Who.ANYONE,
    when=When.ALWAYS,
    same_everywhere=True,
)
def boards(step: Step, text: str) -> None:
    known = [
        _Board(name, options.seats_for(version, deck), deck)
        for version in registry.versions()
        for name, deck in version.boards.items()
    ]
    if not text:
        step.reply(_by_size(known))
    elif size := NUMBER.fullmatch(text) or options.HEADCOUNT.fullmatch(text):
        step.reply(_of_size(known, number_in(size[size.lastindex or 0])))
    else:
        step.reply(_explained(step, text))


def _by_size(known: Sequence[_Board]) -> str:
    sizes = groupby(sorted(known, key=lambda board: board.seats), lambda board: board.seats)
    lines = [texts.BOARDS_FOR.format(count=size, boards="、".join(each.name for each in run)) for size, run in sizes]
    return wording.lines(lines, texts.MORE_OF_BOARDS)


def _of_size(known: Sequence[_Board], size: int) -> str:
    lines = [f"{board.name}：{options.deck_text(board.deck)}" for board in known if board.seats == size]
    if not lines:
        raise Refusal(wording.lines(texts.NO_BOARD_FOR.format(count=size), _by_size(known)))
    return wording.lines(lines)


def _explained(step: Step, text: str) -> str:
    version, rest = board_names.take_version(text)
    name = options.read(rest, options.known(version)).get(registry.BOARD, "")
    if name not in version.boards:
        raise Refusal(texts.NOT_A_BOARD.format(word=text[:20]))
    topics = version.topics(Options(house_rules.in_force(step.group, version)))
    return topics.get(name) or f"{name}：{options.deck_text(version.boards[name])}"
