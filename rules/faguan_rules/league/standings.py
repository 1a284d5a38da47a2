"""The ways to rank people, which `/排行` and `faguan ledger --standings` share."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping

from msgspec import Struct

from faguan_engine.contract import Rating, Total
from faguan_rules.league import ratings, texts
from faguan_rules.league.kinds import CASUAL_PLAYED, CASUAL_WON, DEMERIT, GOLD, MERIT, PLAYED, PRESTIGE, WON

WIN_POINTS = 3
FEWEST_GAMES = 5  # with fewer, a win rate or a rating says too little, and ranks behind the others
POINTS, RATE, RATING = "积分", "胜率", "等级分"
_RATED_GAMES = "rated games"

Sums = Counter[str]  # one person's totals by kind, and their `RATING`


class Board(Struct, frozen=True):
    """One way to rank people."""

    needs: str  # the kind without which nobody is on it
    key: Callable[[Sums], tuple[float, ...]]  # the highest first
    cells: Callable[[Sums], tuple[object, ...]]
    columns: tuple[str, ...]
    line: str
    note: str = ""
    adds_rating: bool = False  # as a last column, where the scope has ratings

    def order(self, people: Mapping[str, Sums]) -> list[str]:
        """The accounts that are on it, the best first."""
        listed = sorted(account for account, sums in people.items() if sums[self.needs])
        return sorted(listed, key=lambda account: self.key(people[account]), reverse=True)


def by_person(totals: Iterable[Total], rated: Mapping[str, Rating], *, casual: bool = False) -> dict[str, Sums]:
    people: dict[str, Sums] = defaultdict(Counter)
    for total in totals:
        people[total.account][total.kind] += total.amount
    for account, sums in people.items():
        if rating := rated.get(account):
            sums[RATING] = ratings.points(rating)
            sums[_RATED_GAMES] = rating.games if sums[CASUAL_PLAYED if casual else PLAYED] else 0
    return people


def points(sums: Sums) -> int:
    return sums[PLAYED] + (WIN_POINTS - 1) * sums[WON] - sums[DEMERIT]


def _by_balance(kind: str) -> Board:
    return Board(
        needs=kind,
        key=lambda sums: (sums[kind], points(sums)),
        cells=lambda sums: (sums[kind],),
        columns=(kind,),
        line=f"{{}} {kind}",
    )


def _by_wins(played: str, won: str, *, rate: bool) -> Board:
    def key(sums: Sums) -> tuple[float, ...]:
        share = sums[won] / sums[played]
        return (sums[played] >= FEWEST_GAMES, share, sums[played]) if rate else (sums[won], share)

    return Board(
        needs=played,
        key=key,
        cells=lambda sums: (f"{sums[won] / sums[played]:.1%}", f"{sums[won]}/{sums[played]}"),
        columns=texts.RATE_COLUMNS,
        line=texts.RATE_LINE,
        note=texts.RATE_NOTE.format(fewest=FEWEST_GAMES) if rate else texts.WINS_NOTE,
        adds_rating=not rate,
    )


_BY_RATING = Board(
    needs=_RATED_GAMES,
    key=lambda sums: (sums[_RATED_GAMES] >= FEWEST_GAMES, sums[RATING], sums[_RATED_GAMES]),
    cells=lambda sums: (sums[RATING], sums[_RATED_GAMES]),
    columns=texts.RATING_COLUMNS,
    line=texts.RATING_LINE,
    note=texts.RATING_NOTE + texts.RATE_NOTE.format(fewest=FEWEST_GAMES),
)

BOARDS = {
    POINTS: Board(
        needs=PLAYED,
        key=lambda sums: (points(sums), sums[WON], sums[GOLD]),
        cells=lambda sums: (points(sums), f"{sums[WON]}/{sums[PLAYED]}", sums[GOLD], sums[DEMERIT]),
        columns=texts.POINTS_COLUMNS,
        line=texts.POINTS_LINE,
        note=texts.SCORING,
        adds_rating=True,
    ),
    RATING: _BY_RATING,
    RATE: _by_wins(PLAYED, WON, rate=True),
    WON: _by_wins(PLAYED, WON, rate=False),
    **{kind: _by_balance(kind) for kind in (GOLD, PRESTIGE, MERIT)},
}
CASUAL_BOARDS = {
    RATING: _BY_RATING,
    RATE: _by_wins(CASUAL_PLAYED, CASUAL_WON, rate=True),
    WON: _by_wins(CASUAL_PLAYED, CASUAL_WON, rate=False),
}
