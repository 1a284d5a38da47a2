"""The CPU time of games that computers play out alone: `python -m bench.computers`.

What matters is the longest stretch for which they hold the event loop: a step, or a piece of their thinking.
"""

import gc
from time import process_time

from faguan_engine.computers import driver
from faguan_engine.model import registry
from faguan_engine.model.inputs import Arranged, Said
from faguan_engine.model.snapshot import computer_account
from faguan_engine.offline.sandbox import Sandbox
from faguan_engine.offline.simulation import START

TABLES = (
    ("2.0", 6),
    ("2.0", 20),
    ("2.0", 60),
    ("标准狼人杀", 12),
    ("狼人", 0),
    ("三国18", 18),
    ("紫陌", 0),
)
TARGET_MS = 50


def stretches(name, players):
    """The seconds of each step and each piece of thinking, and the number of moves."""
    version = registry.version(name)
    deck = version.deck(players)
    seats = tuple((computer_account(f"电脑{seat}"), role) for seat, role in enumerate(deck, 1))
    sandbox = Sandbox()
    sandbox.computers_think = False  # they are driven from here
    taken = []
    moves = 0
    started = process_time()

    def lap():
        nonlocal started
        taken.append(process_time() - started)
        started = process_time()

    sandbox.apply(Arranged(START, name, "", seats, judges=("法官",), seed=0))
    lap()
    while at := driver.due(sandbox.room):
        for event in driver.next_input(sandbox.room, at, sandbox):
            lap()
            if event:
                sandbox.apply(event)
                moves += isinstance(event, Said)
                lap()
    return taken, moves


def main():
    print(f"| table | moves | CPU a move | whole game | longest stretch (target {TARGET_MS} ms) |")
    print("| --- | --- | --- | --- | --- |")
    for name, players in TABLES:
        sizes = registry.version(name).players
        stretches(name, sizes[0])  # so that imports and patterns are not counted
        gc.collect()
        gc.freeze()  # as the bot does once it has started
        players = players or sizes[-1]
        taken, moves = stretches(name, players)
        total = sum(taken)
        figures = f"{moves} | {total / moves * 1000:.1f} ms | {total:.2f} s | {max(taken) * 1000:.0f} ms"
        print(f"| {name} at {players} | {figures} |")


if __name__ == "__main__":
    main()
