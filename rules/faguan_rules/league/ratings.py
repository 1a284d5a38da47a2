"""The rating: openskill's Bradley-Terry model, with each side's advantage as two more members of its team.

One of them stands for the side in that version and one for the side in that very deck, so a new deck starts from what
its version has shown. They are rated as people are: a side that keeps winning grows strong, and a win with it is worth
less. Everyone starts at 0, so the number of players on a side counts for nothing by itself.
`python -m bench.ratings` compares it with win rate.
"""

from collections import Counter
from collections.abc import Sequence

from openskill.models import BradleyTerryFull

from faguan_engine.contract import Books, Entry, Match, Rating, Ratings, standing
from faguan_rules.league.kinds import CASUAL_PLAYED, CASUAL_WON, PLAYED, WON

METHOD = "sides 1"  # change it with any figure below, and the stored ratings are worked out again
KINDS = (PLAYED, WON, CASUAL_PLAYED, CASUAL_WON)

_NEWCOMER = Rating(skill=0, doubt=1, games=0)
_NEW_SIDE = Rating(skill=0, doubt=3, games=0)
_NEW_DECK = Rating(skill=0, doubt=2.5, games=0)
_MODEL = BradleyTerryFull(beta=4, tau=0.02)  # luck outweighs any one player, and skill drifts slowly
_START, _POINTS_A_SKILL = 1500, 300

Team = dict[str, Rating]


def table(*, casual: bool) -> str:
    """The name under which `Ratings` has those of casual games, or of formal ones."""
    return "casual" if casual else "formal"


def points(rating: Rating | None) -> int:
    """The rating as people are shown it."""
    return _START + round(_POINTS_A_SKILL * (rating or _NEWCOMER).skill)


def rate(ratings: Ratings, match: Match, entries: Sequence[Entry]) -> None:
    """The winners meet each losing side in turn. A draw changes nothing, nor does a game that is not in the books."""
    booked = {(entry.account, entry.kind) for entry in standing(entries)}
    played, won = (CASUAL_PLAYED, CASUAL_WON) if match.casual else (PLAYED, WON)
    if not any(kind == played for _, kind in booked):
        return
    known = ratings.setdefault(table(casual=match.casual), {})
    winners, *losers = _teams(match, known)
    if not winners or not losers:
        return
    before = {key: rating for team in (winners, *losers) for key, rating in team.items()}
    after = dict(before)
    for team in losers:
        rated = _MODEL.rate([[_MODEL.rating(r.skill, r.doubt) for r in side.values()] for side in (winners, team)])
        for key, new in zip([*winners, *team], [*rated[0], *rated[1]], strict=True):
            old, so_far = before[key], after[key]
            skill, doubt = so_far.skill + new.mu - old.skill, so_far.doubt * new.sigma / old.doubt
            after[key] = Rating(skill, doubt, old.games + 1)
    # Someone whose part an admin has struck out gains nothing by it. The others played the game that was played.
    for account, result in zip(match.accounts, match.results, strict=True):
        if (account, played) not in booked or result.won != ((account, won) in booked):
            after.pop(account, None)
    known.update(after)


def _teams(match: Match, known: Team) -> list[Team]:
    """The winners, and then each side that lost. Someone who lost without having joined a side is on none."""
    members: dict[str | None, list[str]] = {None: []}
    for account, result in zip(match.accounts, match.results, strict=True):
        if result.won or result.side:
            members.setdefault(None if result.won else result.side, []).append(account)
    deck = " ".join(f"{role}{count}" for role, count in sorted(Counter(match.deck).items()))
    teams = []
    for side, accounts in members.items():
        # With a space, which no account has. A loser on the winning side, such as a lover, is on a side apart.
        name = f"{match.version} {side or match.winner}" + (" apart" if side == match.winner else "")
        starts = dict.fromkeys(accounts, _NEWCOMER) | (
            {name: _NEW_SIDE, f"{name} {deck}": _NEW_DECK} if accounts else {}
        )
        teams.append({key: known.get(key, start) for key, start in starts.items()})
    return teams


def changes(books: Books) -> dict[str, tuple[int, int]]:
    """By account, the points that each player of the game just settled has now, and their change."""
    match = books.match
    if not match:
        return {}
    name = table(casual=match.casual)
    before = books.ratings(books.number - 1).get(name, {})
    after = dict(before)
    rate({name: after}, match, books.entries(game=books.number))
    return {
        account: (points(after[account]), points(after[account]) - points(before.get(account)))
        for account in match.accounts
        if after.get(account) != before.get(account)
    }
