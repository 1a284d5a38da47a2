"""Ballots, alike for the election, the exile and its PK."""

from faguan_engine.contract import Order, Seat, Sheet, Table, Turn
from faguan_rules.standard import story, texts
from faguan_rules.standard.state import NOBODY, Ballot, Game, Phase

SHERIFFS_VOTE = 1.5
_IN_THE_RACE = (Phase.CAMPAIGN, Phase.ELECTION)


def candidates(game: Game) -> list[Seat]:
    if game.phase in _IN_THE_RACE:
        return game.race.candidates
    if game.phase is Phase.VOTE:
        return game.franchised()
    return [seat for seat in game.day.tied if game[seat].alive]


def voters(game: Game) -> list[Seat]:
    barred = game.race.ran if game.phase in _IN_THE_RACE else game.day.tied
    return [seat for seat in game.franchised() if seat not in barred]


def waiting(game: Game) -> list[Seat]:
    return [seat for seat in voters(game) if seat not in game.ballots] if game.voting else []


def close_if_complete(game: Game, turn: Turn) -> None:
    if not waiting(game):
        turn.close_phase()


def cast(game: Game, order: Order, turn: Turn) -> None:
    target = order.targets[0] if order.targets else NOBODY
    game.ballots[order.seat] = Ballot(target, private=order.private)
    if order.proxy:
        turn.reply(texts.ballot(order.seat, target, turn.roster))
    elif order.private:
        turn.reply(texts.own_ballot(target, turn.roster))
    elif waiting(game):  # the count is the last ballot's receipt
        turn.reply(texts.ballot(order.seat, target, turn.roster), merge="ballots")
    close_if_complete(game, turn)


def standing(game: Game) -> dict[Seat, Seat]:
    """Each voter's target, abstentions included."""
    return {seat: ballot.target for seat, ballot in sorted(game.ballots.items()) if not ballot.void}


def in_the_open(game: Game) -> dict[Seat, Seat]:
    return {seat: target for seat, target in standing(game).items() if not game.ballots[seat].private}


def tally(game: Game, votes: dict[Seat, Seat], cursed: Seat) -> dict[Seat, float]:
    counted: dict[Seat, float] = {cursed: 1} if cursed else {}
    for voter, target in votes.items():
        if target:
            counted[target] = counted.get(target, 0) + (SHERIFFS_VOTE if voter == game.sheriff else 1)
    return counted


def _cast_for(target: Seat, game: Game, votes: dict[Seat, Seat], cursed: Seat) -> str:
    voters = texts.seats([voter for voter in votes if votes[voter] == target], game.sheriff)
    return "、".join(filter(None, (voters, texts.CURSE))) if target and target == cursed else voters


def _ranking(game: Game, votes: dict[Seat, Seat], cursed: Seat) -> list[tuple[Seat, float, str]]:
    """Each target with their count and their voters, the leader first."""
    counted = tally(game, votes, cursed)
    leaders_first = sorted(counted, key=lambda target: (-counted[target], target))
    return [(target, counted[target], _cast_for(target, game, votes, cursed)) for target in leaders_first]


def _void(game: Game) -> list[Seat]:
    return [seat for seat, ballot in sorted(game.ballots.items()) if ballot.void]


def board(game: Game, votes: dict[Seat, Seat], table: Table, cursed: Seat = NOBODY) -> list[str]:
    """These votes by target, the leader first."""
    lines = [
        texts.VOTES.format(who=table.roster.label(target), count=count, voters=voters)
        for target, count, voters in _ranking(game, votes, cursed)
    ]
    if abstained := _cast_for(NOBODY, game, votes, cursed):
        lines.append(texts.ABSTAINED.format(voters=abstained))
    if secret := [seat for seat in standing(game) if seat not in votes]:
        lines.append(texts.SECRET.format(voters=texts.seats(secret)))
    if void := _void(game):
        lines.append(texts.VOID.format(voters=texts.seats(void)))
    if missing := waiting(game):
        lines.append(texts.MISSING.format(voters=texts.seats(missing)))
    return lines


def _sheet(game: Game, title: str, votes: dict[Seat, Seat], table: Table, cursed: Seat) -> Sheet:
    """The `board` of a closed vote, as a table."""
    rows = [(table.roster.label(seat), f"{count:g}", voters) for seat, count, voters in _ranking(game, votes, cursed)]
    others = (_cast_for(NOBODY, game, votes, cursed), texts.seats(_void(game)), texts.seats(waiting(game)))
    rows += [(what, "", voters) for what, voters in zip(texts.UNCOUNTED, others, strict=True) if voters]
    return Sheet(title, texts.COUNT_COLUMNS, tuple(rows))


def count(game: Game, title: str, turn: Turn) -> list[Seat]:
    """Show and file every ballot, and return those with most votes."""
    votes = standing(game)
    cursed = game.day.cursed if game.phase is not Phase.ELECTION and game.day.cursed in candidates(game) else NOBODY
    lines = board(game, votes, turn, cursed)
    told = "\n".join([texts.RESULT.format(title=title), *lines])
    turn.announce(told, on_page=_sheet(game, title, votes, turn, cursed))
    turn.archive(game.round, title, lines)
    turn.record(title, lines)
    story.chart_votes(game, votes, turn)
    for voter, target in votes.items():
        turn.note(voter, texts.note(title, target, turn.roster))
    game.last_votes = votes
    game.tally = tally(game, votes, cursed)
    game.ballots = {}
    most = max(game.tally.values(), default=0)
    return sorted(seat for seat, received in game.tally.items() if received == most)
