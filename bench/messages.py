"""How many messages a game takes, and how long they wait under pacing, on a simulated clock."""

from collections import Counter, defaultdict
from copy import deepcopy
from random import Random

from bench import seed
from faguan_engine.contract import Priority
from faguan_engine.model import registry
from faguan_engine.model.effects import GROUP, Notice
from faguan_engine.offline import simulation
from faguan_engine.outbox.letter import Letter, split
from faguan_engine.outbox.queue import Queue

INTERVAL = 2.0  # the mean of the usual pace


def deliver(arrivals, interval):
    """`arrivals` are pairs of a time and a notice. Yields each message's time and its notice."""
    queue, now, arrivals = Queue(paced=bool(interval)), 0.0, list(enumerate(arrivals, 1))
    while arrivals or queue:
        while arrivals and arrivals[0][1][0] <= now:
            stamp, (_, notice) = arrivals.pop(0)
            queue.add(Letter("1", stamp, notice))
        if parcel := queue.best(now):
            queue.start(parcel, now)
            parcel.parts = (parcel.parts or split(parcel.text))[1:]
            queue.stop(parcel)
            if not parcel.parts:
                queue.remove(parcel)
            yield now, parcel.first.notice
        now += interval if parcel else 0.1


def most_for_one_chat():
    """Over a game of each version: the most results that a deal or a close sends to one chat."""
    most = 0
    for version in registry.versions():
        sandbox, deal = simulation.sit_down(version, version.deck(version.usual_players or version.players[0]), "", 1)
        steps = [deal]
        while sandbox.room.live:
            steps.append(list(simulation.play_phase(sandbox, Random(len(steps))))[-1])
        counts = (Counter(n.to for n in step.notices if n.priority is Priority.RESULT) for step in steps)
        most = max(most, *(count for each in counts for count in each.values()))
    return most


def report():
    print(f"Messages for one chat at a deal or a close, before splitting, essays aside: at most {most_for_one_chat()}")
    ballots = [(n * 10 / 17, Notice(GROUP, f"{n}号 投 1号", merge="ballots")) for n in range(18)]
    print(f"18 ballots over ten seconds: {len(list(deliver(ballots, 0)))} group messages")

    sandbox = seed.played("紫陌", lambda game: game.play.title == "第2轮")
    closes = (list(simulation.play_phase(deepcopy(sandbox), Random(n)))[-1] for n in range(100))
    close = next(close for close in closes if close.room.game.play.phase == "aim")  # with no overtime in between
    print(f"The close of day 2 of 紫陌 for 48, at one message every {INTERVAL:g} s:")
    times = defaultdict(list)
    for at, notice in deliver([(0, notice) for notice in close.notices], INTERVAL):
        kind = "essays" if notice.priority else "the group's result" if notice.to == GROUP else "private notices"
        times[kind].append(at)
    for kind, each in times.items():
        print(f"  {kind}: {len(each)} messages, from {each[0]:.0f} s to {each[-1]:.0f} s")
