"""Measures the computers' belief and refits its weights. docs/computers.md has the commands."""

import argparse
import json
import zlib
from pathlib import Path
from unittest.mock import patch

from bench.belief import fitting, recorded, self_play, wording
from faguan_rules.reasoning import belief, tone, weights

FOLDS = 5
CAUTION = 7.0
SELF_PLAY_CAUTION = 10.0
REPEATED = ("我是好人", "我是女巫", "我是猎人", "我是预言家")
CLAIMS = {
    "short": ["我是预言家，{checked}号金水"],
    "explained": [
        "我是预言家，{checked}号金水。警徽流{first} {second}，{first}是金水警徽给{first}，是查杀就给{checked}"
    ],
    "split": ["我是预言家", "昨晚验了{checked}号", "金水"],
}


def fold_of(game):
    return zlib.crc32(game.encode()) % FOLDS


def cross_validate(moments, worlds):
    """Each fold's games are rated by weights that were fitted on the others."""
    ballots, sure = [], []
    for fold in range(FOLDS):
        held = [fold_of(moment.game) == fold for moment in moments]
        fitted = fitting.fit([each for each, out in zip(worlds, held, strict=True) if each and not out], {}, CAUTION)
        with patch.dict(weights.WEIGHTS, fitting.as_table(fitted), clear=True):
            for moment in (moment for moment, out in zip(moments, held, strict=True) if out):
                guilt = belief.believe(moment.hearsay, moment.standpoint, moment.deck, moment.lore, moment.people).guilt
                others = [seat for seat in guilt if seat not in (*moment.hearsay.exits, moment.standpoint.seat)]
                wolves = [seat for seat in others if moment.roles[seat] in moment.lore.villains]
                ballots.append(max(others, key=guilt.get) in wolves)
                sure += [seat in wolves for seat in others if guilt[seat] > 0.9]
    print(f"the likeliest seat is a wolf: {sum(ballots) / len(ballots):.1%} of {len(ballots)} ballots")
    print(f"seats rated over 90% that are wolves: {sum(sure) / len(sure):.1%} of {len(sure)}")
    games = {moment.game for moment in moments}
    misread = {moment.game for moment, each in zip(moments, worlds, strict=True) if not each or _seer_is_caught(moment)}
    print(f"games in which the real seer is marked a liar: {len(misread)} of {len(games)}")


def _seer_is_caught(moment):
    return any(moment.roles[seat] == moment.lore.checker for seat in moment.hearsay.caught)


def refit(worlds, games):
    """People's games settle every weight that they bear on. Self-play gives the rest, twice, since it plays by them."""
    by_people = fitting.fit([each for each in worlds if each], {}, CAUTION)
    table = fitting.as_table(by_people)
    played = []
    for _ in range(2):
        with patch.dict(weights.WEIGHTS, table, clear=True):
            played += filter(None, map(fitting.worlds_of, self_play.moments(games)))
        table = fitting.as_table(fitting.fit(played, by_people, SELF_PLAY_CAUTION))
    path = Path(weights.__file__)
    heading = path.read_text("utf-8").partition("WEIGHTS")[0]
    rows = "".join(f'    "{name}": {row},\n' for name, row in table.items())
    path.write_text(f"{heading}WEIGHTS: dict[str, tuple[float, float, float]] = {{\n{rows}}}\n", "utf-8")
    print(f"wrote {len(table)} rows to {path.name}")


def main():
    parser = argparse.ArgumentParser(description="Measures the belief on recorded games, and refits it.")
    parser.add_argument("folder", nargs="?", type=Path, help="with games.jsonl and speeches.jsonl")
    parser.add_argument("--refit", type=int, metavar="N", help="rewrite the weights, with N self-played games a table")
    parser.add_argument("--repeats", type=int, default=0, metavar="N", help="play N games for each repeated line")
    parser.add_argument("--claims", type=int, default=0, metavar="N", help="hold N elections for each way to claim")
    args = parser.parse_args()
    if args.folder:
        speeches = list(recorded.speeches(args.folder))
        # No game's tone comes from weights that were fitted on it, or the belief would learn to trust it too far.
        tones = [wording.fit([each for game, each in speeches if fold_of(game) != fold]) for fold in range(FOLDS)]
        moments = list(recorded.moments(args.folder, lambda game: tones[fold_of(game)]))
        worlds = [fitting.worlds_of(moment) for moment in moments]
        cross_validate(moments, worlds)
        if args.refit:
            fitted = json.dumps(wording.fit([each for _, each in speeches]), ensure_ascii=False, indent=0)
            Path(tone.__file__).with_suffix(".json").write_text(fitted + "\n", "utf-8")
            refit(worlds, args.refit)
    for line in REPEATED if args.repeats else ():
        wins = sum(self_play.wolf_wins(line, seed) for seed in range(args.repeats))
        print(f"a wolf who only says {line} wins {wins / args.repeats:.0%}")
    for name, posts in CLAIMS.items() if args.claims else ():
        elected = sum(self_play.seer_is_elected(posts, seed) for seed in range(args.claims))
        print(f"a seer whose claim is {name} is elected {elected / args.claims:.0%}")


if __name__ == "__main__":
    main()
