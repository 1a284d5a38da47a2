"""`faguan simulate`."""

import json
import os
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import mean

from tqdm import tqdm

from faguan.main import Failure
from faguan_engine.contract import Refusal
from faguan_engine.model import registry
from faguan_engine.offline import simulation
from faguan_engine.offline.simulation import Summary
from faguan_engine.reading import options

_WORTH_A_POOL = 200


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("version", metavar="版本", help="版本或板子，如 2.0、狼王魔术师")
    parser.add_argument("options", nargs="*", metavar="选项=值", help="同 /开局，如 配置=杀手2,警察2,平民6")
    parser.add_argument("--players", type=int, metavar="N", help="人数；默认是规则里的参考人数")
    parser.add_argument("--games", type=int, default=200, metavar="N", help="局数，默认 200")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="第一局的随机种子")
    parser.add_argument("--random", default="", metavar="方", help="让这一方不动脑子，随机行动，如 杀手方")
    parser.add_argument("--json", action="store_true", help="只输出局数和各方胜场")


def _play(seed: int, *, name: str, deck: list[str], written: str, careless: str) -> Summary:
    """It takes the version by name, since its arguments are sent to another process."""
    return simulation.play(registry.version(name), deck, written, seed, careless)


def run(args: Namespace) -> int:
    try:
        version, rest = registry.take_version(" ".join([args.version, *args.options]))
        values = options.resolve(version, options.read(rest, options.known(version)))
        sizes = options.sizes(version, values)
        deck = options.own_deck(version, values)
    except Refusal as refusal:
        raise Failure(refusal.text, 2) from None
    players = min(version.usual_players or sizes[0], sizes[-1]) if args.players is None else args.players
    if args.players is not None and players not in sizes:
        raise Failure(f"--players 须是 {options.size_text(sizes)}。", 2)
    if args.games < 1:
        raise Failure("--games 至少是 1。", 2)
    deck = deck or version.deck(players)
    sides = sorted(set(simulation.sides(version, deck, rest, args.seed).values()))
    if args.random and args.random not in sides:
        raise Failure(f"--random 须是 {'、'.join(sides)} 之一。", 2)

    play = partial(_play, name=version.name, deck=deck, written=rest, careless=args.random)
    games = _games(play, range(args.seed, args.seed + args.games))
    summaries = list(tqdm(games, total=args.games, unit="局", mininterval=0.5))
    wins = Counter(summary.winner or "未打完" for summary in summaries)
    if args.json:
        print(json.dumps({"games": args.games, "wins": dict.fromkeys(sides, 0) | wins}, ensure_ascii=False))
    else:
        print(f"{version.name}，{options.seats_for(version, deck)} 人（{options.deck_text(deck)}），{args.games} 局")
        _report(wins, summaries)
    return 0 if all(summary.winner for summary in summaries) else 1


def _report(wins: Counter[str], summaries: list[Summary]) -> None:
    for winner, count in wins.most_common():
        print(f"  {winner}：{count} 局（{count / len(summaries):.1%}）")
    phases = [summary.phases for summary in summaries]
    votes = [summary.votes for summary in summaries]
    print(f"长度：平均 {mean(phases):.1f} 个阶段（{min(phases)}-{max(phases)}），{mean(votes):.1f} 轮投票")
    print(f"一轮投票都没有就结束：{votes.count(0)} 局")
    print(f"电脑被拒绝的指令：{sum(summary.refused_moves for summary in summaries)} 条")
    print("这是电脑玩家对打的结果，不代表真人。")


def _games(play: "partial[Summary]", seeds: range) -> Iterator[Summary]:
    if len(seeds) < _WORTH_A_POOL:
        yield from map(play, seeds)
        return
    pool = ProcessPoolExecutor(min(os.cpu_count() or 1, 16))
    try:
        yield from pool.map(play, seeds, chunksize=10)
    finally:
        pool.shutdown(cancel_futures=True)
