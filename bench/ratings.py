"""Whether the rating ranks players of known skill better than win rate does: `python -m bench.ratings`.

Each league has people whose skills are drawn from a normal distribution, and who are seated and dealt their sides by
chance. A side's odds of winning are its deck's, times e to the power of its skills less the other side's.
"""

import argparse
from collections import Counter
from math import exp, sqrt
from random import Random
from statistics import correlation, fmean, stdev

from faguan_engine.contract import Entry, Match, Result
from faguan_rules.league import ratings
from faguan_rules.league.kinds import PLAYED, WON

GOOD, BAD = "好人方", "杀手方"
# A version, the sizes of its sides, and how often the good side wins among equals.
DECKS = {
    "lopsided": [("甲", 11, 5, 0.8), ("甲", 8, 4, 0.7), ("乙", 6, 3, 0.25), ("乙", 8, 4, 0.35)],
    "one deck": [("甲", 8, 4, 0.7)],
    "even": [("甲", 8, 4, 0.5), ("乙", 6, 3, 0.5)],
}


def ranks(values):
    """Tied values share their mean rank."""
    ordered = sorted(values)
    return [ordered.index(value) + (ordered.count(value) - 1) / 2 for value in values]


def play_league(seed, decks, games, people=30, spread=0.25):
    """The rank correlation with true skill of win rate, and of the rating."""
    dice = Random(seed)
    skills = {str(number): dice.gauss(0, spread) for number in range(people)}
    played, won, rated = Counter(), Counter(), {}
    for _ in range(games):
        version, good, bad, chance = dice.choice(decks)
        table = dice.sample(sorted(skills), good + bad)
        lead = sum(skills[who] for who in table[:good]) - sum(skills[who] for who in table[good:])
        odds = chance / (1 - chance) * exp(lead)
        winner = GOOD if dice.random() < odds / (1 + odds) else BAD
        sides = [GOOD] * good + [BAD] * bad
        winners = [who for who, side in zip(table, sides, strict=True) if side == winner]
        played.update(table)
        won.update(winners)
        booked = [(who, PLAYED) for who in table] + [(who, WON) for who in winners]
        entries = [Entry(id, 0, who, who, kind, 1, "") for id, (who, kind) in enumerate(booked, 1)]
        results = [Result(side, side == winner) for side in sides]
        match = Match(version=version, casual=False, deck=sides, winner=winner, accounts=table, results=results)
        ratings.rate(rated, match, entries)
    truth = ranks(list(skills.values()))
    by_rate = [won[who] / max(played[who], 1) for who in skills]
    by_rating = [ratings.points(rated[ratings.table(casual=False)].get(who)) for who in skills]
    return correlation(truth, ranks(by_rate)), correlation(truth, ranks(by_rating))


def main(args):
    print(f"Rank correlation with true skill among 30 people: means of {args.leagues} leagues")
    for name, decks in DECKS.items():
        for games in args.games:
            leagues = [play_league(seed, decks, games) for seed in range(args.leagues)]
            gains = [rating - rate for rate, rating in leagues]
            rate, rating = map(fmean, zip(*leagues, strict=True))
            error = 2 * stdev(gains) / sqrt(len(gains))
            gain = f"{fmean(gains):+.3f} ± {error:.3f}"
            print(f"{name:9}{games:5} games: win rate {rate:.3f}, rating {rating:.3f}, gain {gain}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m bench.ratings")
    parser.add_argument("--games", type=int, nargs="+", default=[50, 200])
    parser.add_argument("--leagues", type=int, default=100)
    main(parser.parse_args())
