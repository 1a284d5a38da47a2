"""Fuzzes the readers for time: `python -m bench.readers`.

A reader that is slower than linear shows it on a long run of one short piece. So each input is a head, such a run and
a tail, at the greatest length that its reader takes a look at.
"""

import argparse
import copy
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from heapq import nlargest
from itertools import islice, product
from pathlib import Path
from random import Random

from faguan.history import table
from faguan.history.rows import BadFile
from faguan_engine.acting import routing
from faguan_engine.commands import lexicons
from faguan_engine.model import limits, registry
from faguan_engine.model.inputs import Said, mention
from faguan_engine.offline import simulation
from faguan_engine.offline.script import syntax
from faguan_engine.offline.script.syntax import ScriptError
from faguan_engine.outbox.letter import split
from faguan_engine.reading import loose, vocabulary
from faguan_engine.reading.names import JUDGE
from faguan_engine.reading.urls import defused
from faguan_engine.step import run_step
from nonebot_plugin_faguan import typed
from tests.support.advice import play_phase
from tests.support.chat import final_state

PIECES = [
    *" \n\u3000\t\u200b\u200d\u0301：:=、，,.。!?？/@#\"'（）()[]【】-+x01a一二十号第我不把吧和就投杀票家",
    *("1号", "1 ", "3和", "玩家1", "玩家1 ", "@玩家2", mention("玩家2"), "我选", "[我选：", "玩家]", "票：", "改票："),
    *("魏国：", "先锋：", "攻击", "1分钟", "夜晚=", "配置=", "杀手", "金币", "我是", "预言家", "查杀", "😀", "\ufdfa"),
]
SMALL_WORDS = list({sense: word for word, sense in vocabulary.SMALL_WORDS.items()}.values())  # one of each sense
FILE_LENGTH = 100_000
DEALT = "版本 1.0\n身份 杀手 甲\n身份 平民 乙 丙 丁 戊 己\n"
SCRIPT_HEADS = ["", *(DEALT + start for start in ("", "甲: ", "甲 私: ", *(f"{word} " for word in syntax.KEYWORDS)))]
SHEET_HEADS = ["", "QQ,", *(f"QQ,{title}\n12345," for title in table.TITLES), "QQ,金币\n", 'QQ,名字\n12345,"']


@dataclass(frozen=True, kw_only=True)
class Trial:
    read: Callable[[str], None]
    where: str
    head: str
    piece: str
    tail: str
    length: int

    def seconds(self):
        run = self.piece * ((self.length - len(self.head) - len(self.tail)) // len(self.piece))
        began = time.process_time()
        try:
            self.read(self.head + run + self.tail)
        except Exception as error:
            error.add_note(str(self))
            raise
        return time.process_time() - began

    def __str__(self):
        return f"{self.where}: {self.head[-20:]!r} + {self.piece!r}… + {self.tail!r}, {self.length} characters"


def shape(dice, pieces):
    return {
        "piece": "".join(dice.choices(pieces, k=dice.choice((1, 1, 2, 3)))),
        "tail": dice.choice(["", "!", dice.choice(pieces)]),
    }


def tables():
    """Each version's first phases, formal and casual, with computers to read the talk. Then a sign-up of each."""
    for version in registry.versions():
        deck = version.deck(version.usual_players)
        for mode in ("正式", "休闲"):
            sandbox, _ = simulation.sit_down(version, deck, "", seed=1, computers=(len(deck),))
            sandbox.admins.add(JUDGE)
            sandbox.room.game.options["模式"] = mode
            for _ in range(5):
                if sandbox.room.live:
                    yield copy.deepcopy(sandbox)
                    list(play_phase(sandbox, Random(1)))
        for text in ("/结束游戏", "/确认", f"/开局 {version.name}"):
            sandbox.feed(Said(sandbox.room.game.clock.last_step, JUDGE, text, private=False))
        yield sandbox


def read_message(sandbox, sender, text, *, private, addressed):
    """From the transport's first look to the cutting of the answers."""
    text = typed.command_text(typed.clean(text), (), private)
    routing.may_be_ours(text, addressed)
    said = Said(
        sandbox.room.game.clock.last_step, sender, text, private, name=typed.shown_name(text), addressed=addressed
    )
    for notice in run_step(sandbox.room, said, sandbox).notices:
        for part in split(notice.text):
            defused(part)


def message(dice, sandbox, **text):
    game = sandbox.room.game
    sender = dice.choice([JUDGE, f"玩家{dice.randint(1, max(2, len(game.players)) - 1)}"])
    private = dice.random() < 0.7
    return Trial(
        read=partial(read_message, sandbox, sender, private=private, addressed=dice.random() < 0.1),
        where=f"{game.version} {game.play.title if game.play else '报名'}, {sender}{' 私' if private else ''}",
        **text,
    )


def commands(dice, sandboxes):
    """Every command with each of the likeliest runs, which chance alone would seldom bring together."""
    for verb in dict.fromkeys(verb.name for verb in lexicons.of_all().verbs.values()):
        known = [each for each in sandboxes if verb in lexicons.of_version(each.room.game.version).verbs]
        for first, piece in product(("x", "1", "1 1"), " \n1、"):
            for sandbox in dice.choices(known, k=2):
                yield message(dice, sandbox, head=f"/{verb} {first}", piece=piece, tail="x\nx", length=limits.MESSAGE)


def messages(dice, sandboxes):
    while True:
        sandbox = dice.choice(sandboxes)
        own = [
            word
            for verb in registry.version(sandbox.room.game.version).verbs
            for word in (verb.name, *verb.aliases, *verb.synonyms)
        ]
        verb = dice.choice(dice.choice([own, sorted(lexicons.of_version(None).verbs)]))
        head = dice.choice(["", verb, f"/{verb} "]) + dice.choice(["", dice.choice(PIECES)])
        if dice.random() < 0.5:
            yield message(dice, sandbox, head=head, length=limits.MESSAGE, **shape(dice, PIECES))
        else:
            pieces = [*dice.sample(own, 2), *dice.sample(SMALL_WORDS, 2), "1号", "玩家1", "1 ", "，"]
            yield message(dice, sandbox, head=head, length=loose.LONGEST, **shape(dice, pieces))


def read_script(text):
    with suppress(ScriptError):
        final_state(text)


def scripts(dice):
    while True:
        head = dice.choice([*SCRIPT_HEADS, f"{dice.choice(sorted(syntax.KEYWORDS))} "])
        yield Trial(read=read_script, where="script", head=head, length=FILE_LENGTH, **shape(dice, [*PIECES, "\n  "]))


def read_sheet(text):
    with tempfile.TemporaryDirectory() as folder, suppress(BadFile):
        path = Path(folder, "sheet.csv")
        path.write_text(text, "utf-8")
        table.read(path)


def sheets(dice):
    pieces = [*PIECES, *table.TITLES, "4.0场次,", ",000", "\n1", "勋章"]
    while True:
        head = dice.choice(SHEET_HEADS)
        yield Trial(read=read_sheet, where="CSV", head=head, length=FILE_LENGTH, **shape(dice, pieces))


def report(title, trials, most_seconds):
    """Whether even the slowest was fast enough. Those are timed again, since a first use fills caches."""
    trials = list(trials)
    slowest = nlargest(20, trials, key=Trial.seconds)
    timed = nlargest(3, ((trial.seconds(), str(trial)) for trial in slowest))
    print(f"The slowest of {len(trials)} {title}, in CPU time [at most {most_seconds * 1000:.0f} ms]:")
    for seconds, trial in timed:
        print(f"{seconds * 1000:8.0f} ms  {trial}")
    return timed[0][0] <= most_seconds


def main():
    parser = argparse.ArgumentParser(prog="python -m bench.readers")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--messages", type=int, default=10_000)
    parser.add_argument("--files", type=int, default=300, help="of each kind")
    args = parser.parse_args()
    dice = Random(args.seed)
    sandboxes = list(tables())
    passed = [
        report("commands", commands(dice, sandboxes), most_seconds=0.1),
        report("messages", islice(messages(dice, sandboxes), args.messages), most_seconds=0.1),
        report("scripts", islice(scripts(dice), args.files), most_seconds=1),
        report("sheets", islice(sheets(dice), args.files), most_seconds=1),
    ]
    sys.exit(0 if all(passed) else 1)


if __name__ == "__main__":
    main()
