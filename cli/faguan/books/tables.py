"""The ledger, the results and the standings. These get passed around, so none shows a game in progress."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime, tzinfo
from zoneinfo import ZoneInfo

from faguan.books.files import Pages, Row
from faguan_engine.contract import Entry, Onlooker, Options, Total, standing
from faguan_engine.model import matches, registry
from faguan_engine.model.facts import Ledger, People, RatingsUntil, Totals
from faguan_engine.model.snapshot import Game, Room
from faguan_engine.reading.options import ZONE
from faguan_engine.store.archive import Archive
from faguan_engine.views.scene import Scene
from faguan_rules.league import bans, medals, ratings, seasons, standings
from faguan_rules.league.kinds import (
    BAN,
    CASUAL_PLAYED,
    CASUAL_WON,
    CURRENCIES,
    DEMERIT,
    FOREVER,
    HOSTED,
    MEDAL,
    PLAYED,
    SERVED,
    WON,
)
from faguan_rules.league.standings import BOARDS, POINTS, RATING


def _time(at: int, zone: tzinfo) -> str:
    return f"{datetime.fromtimestamp(at, zone):%Y-%m-%d %H:%M:%S}"


def _yes(truth: object) -> str:
    return "是" if truth else "否"


def _mode(casual: bool) -> str:
    return "休闲" if casual else "正式"


def _in_progress(room: Room) -> int | None:
    return room.game.number if room.game and room.game.playing else None


async def entries(archive: Archive, room: Room) -> Pages:
    yield [["编号", "时间", "期数", "版本", "QQ", "名字", "科目", "数额", "事由", "冲销的编号", "模式", "赛季"]]
    group = room.group
    zone = ZoneInfo(room.game.options[ZONE.name] if room.game else ZONE.default)
    modes = {number: _mode(Options(options).casual) async for number, options in archive.options_of_games(group.id)}
    season_names = ["", *(season.name for season in group.seasons)]
    async for page in archive.whole_ledger(group.id, until=group.booked):
        yield [
            [
                *(entry.id, _time(entry.at, zone), entry.game, entry.version, entry.account, entry.name),
                *(entry.kind, entry.amount, entry.reason, entry.reverses or ""),
                *(modes.get(entry.game, ""), season_names[entry.season(group.seasons)]),
            ]
            for entry in page
            if entry.game != _in_progress(room)
        ]


async def results(archive: Archive, room: Room) -> Pages:
    yield [
        [
            *("期数", "版本", "结束时间", "胜方", "座位", "QQ", "名字", "身份", "阵营", "存活", "获胜", "奖金"),
            *("模式", "赛季", "计入战绩", "备注"),
        ]
    ]
    async for game in archive.games(room.group.id):
        season = "".join([season.name for season in room.group.seasons if season.first_game <= game.number][-1:])
        yield list(_result_rows(game, await archive.entries(room.group.id, Ledger(game=game.number)), season))


def _result_rows(game: Game, booked: Sequence[Entry], season: str) -> Iterator[Row]:
    """Wins and prizes are those that stand in the books."""
    league = registry.league()
    scene = Scene(matches.as_booked(game, matches.review_of(league, booked)), game.ended)
    outcomes = dict(enumerate(scene.play.results, 1))
    annulled = scene.play.winner == matches.ANNULLED
    for row, player in zip(scene.view(Onlooker.JUDGE).rows, game.players, strict=True):
        result = outcomes.get(row.seat)
        own = [entry for entry in booked if entry.account == player.account]
        reasons = {reason for reason, _ in result.awards or ()} if result else set()
        yield [
            *(game.number, game.version, _time(game.ended, scene.zone), scene.play.winner or "中止"),
            *(row.seat, player.account, player.own_name, row.role or "", row.side or ""),
            *(_yes(row.alive), _yes(result and result.won)),
            sum(entry.amount for entry in standing(own) if entry.reason in reasons),
            *(_mode(Options(game.options).casual), season),
            _yes(any(entry.kind in (PLAYED, CASUAL_PLAYED) for entry in standing(own))),
            " ".join(matches.review_of(league, booked if annulled else own).notes),
        ]


async def rankings(archive: Archive, room: Room, season: int | None) -> Pages:
    """Games, points and ratings are the season's, if one is given. Balances, medals and bans are today's."""
    yield [
        [
            *("名次", "QQ", "名字", POINTS, PLAYED, WON, RATING, DEMERIT, HOSTED, *CURRENCIES, MEDAL, BAN),
            *(CASUAL_PLAYED, CASUAL_WON, f"休闲{RATING}"),
        ]
    ]
    group = room.group
    hidden = _in_progress(room)
    live = standing(await archive.entries(group.id, Ledger(game=hidden))) if hidden else []

    async def totals(question: Totals) -> list[Total]:
        taken_out = [Total(total.account, total.kind, -total.amount) for total in question.among(live)]
        return await archive.answer(group.id, question) + taken_out

    async def of_kind(kind: str) -> dict[str, list[Entry]]:
        by_account = defaultdict(list)
        for entry in await archive.entries(group.id, Ledger(kind=kind)):
            if entry.game != hidden:
                by_account[entry.account].append(entry)
        return by_account

    until = seasons.last_game(season, group.seasons)
    rated = await archive.answer(group.id, RatingsUntil(group.dealt if until is None else until))
    counted = await totals(Totals(season=season, seasons=tuple(group.seasons)))
    people = standings.by_person(counted, rated.get(ratings.table(casual=False), {}))
    casual = rated.get(ratings.table(casual=True), {})
    balances = standings.by_person(await totals(Totals()), {})
    names = matches.names(await archive.answer(group.id, People()), room.game)
    worn, hosted, banned, served = [await of_kind(kind) for kind in (MEDAL, HOSTED, BAN, SERVED)]

    ranked = BOARDS[POINTS].order(people)
    places = {account: place for place, account in enumerate(ranked, 1)}
    others = sorted(account for account, sums in people.items() if account not in places and any(sums.values()))
    rows: list[Row] = []
    for account in (*ranked, *others):
        sums = people[account]
        left = max((ban.left for ban in bans.in_force(banned[account], served[account])), default=0)
        rows.append(
            [
                *(places.get(account, ""), account, names.get(account, account), standings.points(sums)),
                *(sums[PLAYED], sums[WON], sums[RATING] or "", sums[DEMERIT], sums[HOSTED]),
                *(balances.get(account, Counter())[kind] for kind in CURRENCIES),
                "、".join(medals.worn(worn[account], hosted[account], int(time.time()))),
                "永久" if left == FOREVER else left or "",
                *(sums[CASUAL_PLAYED], sums[CASUAL_WON], ratings.points(casual[account]) if account in casual else ""),
            ]
        )
    yield rows
