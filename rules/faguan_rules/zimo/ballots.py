"""Casting, changing and counting ballots."""

import re
from collections.abc import Mapping, Sequence

from faguan_engine.contract import Order, Post, Recall, Refusal, Seat, Sheet, Table, Turn
from faguan_rules.zimo import texts
from faguan_rules.zimo.state import Ballot, Count, Game, Phase
from faguan_rules.zimo.victory import duellists

MOST_CHANGES = 3
CHANGE_GAP = 5 * 60

LINE = re.compile(r"^[^\S\n]*(改?)票[^\S\n]*[:：](.*)$", re.MULTILINE)


def is_open(game: Game) -> bool:
    return game.phase in (Phase.DAY, Phase.OVERTIME, Phase.FINAL)


def voters(game: Game) -> list[Seat]:
    if game.phase is Phase.FINAL:
        return [player.seat for player in game.players]
    return game.living() if is_open(game) else []


def candidates(game: Game) -> list[Seat]:
    if game.phase is Phase.FINAL:
        return duellists(game)
    if game.phase is Phase.OVERTIME:
        return [seat for seat in game.tied if game[seat].alive]
    return game.living()


def allowance(game: Game) -> int:
    return game.plan(game.round).votes if game.phase is Phase.DAY else 1


def ballot_of(game: Game, seat: Seat) -> Ballot | None:
    return next((ballot for ballot in game.ballots if ballot.voter == seat), None)


def absent(game: Game) -> list[Seat]:
    voted = {ballot.voter for ballot in game.ballots}
    return [seat for seat in voters(game) if seat not in voted]


def why_no_vote(game: Game, seat: Seat) -> str:
    if not is_open(game):
        return texts.NO_OPEN_VOTE
    return "" if game[seat].alive or game.phase is Phase.FINAL else texts.VOTER_IS_OUT


def template(game: Game, table: Table) -> str:
    how = texts.HOW_MASKED if table.options.masked else texts.HOW_OPEN
    return how.format(names=" ".join([texts.BLANK] * allowance(game)))


def hear(game: Game, post: Post, turn: Turn) -> bool:
    lines = LINE.findall(post.text)
    if not lines:
        return False
    if post.private and not turn.options.masked and not post.proxy:
        raise Refusal(texts.VOTE_IN_GROUP)
    if reason := why_no_vote(game, post.seat):
        raise Refusal(reason)
    for change, names in lines:
        cast(game, post, read_names(names, turn), turn, change=bool(change))
    if turn.options.masked and LINE.sub("", post.text).strip():
        turn.reply(texts.ONLY_BALLOT_POSTED)
    return True


def read_names(text: str, table: Table) -> list[Seat]:
    if table.options.masked and any(word.startswith("@") for word in text.split()):
        raise Refusal(texts.NO_MENTIONS)
    return table.roster.take_all(text)


def choose(game: Game, named: Sequence[Seat], table: Table) -> list[Seat]:
    """The names that count. A bad name refuses the ballot even where it would have been dropped as surplus."""
    if not named:
        raise Refusal(texts.NO_NAMES)
    eligible = candidates(game)
    for seat in named:
        if not game[seat].alive:
            raise Refusal(texts.TARGET_IS_OUT.format(who=table.roster.label(seat)))
        if seat not in eligible:
            raise Refusal(texts.ONLY_AMONG.format(names=table.roster.labels(eligible)))
    return list(dict.fromkeys(named))[: allowance(game)]


def cast(game: Game, source: Order | Post, named: Sequence[Seat], turn: Turn, *, change: bool) -> None:
    ballot = Ballot(source.seat, choose(game, named, turn), at=turn.now, message=source.message, proxy=source.proxy)
    receipt = texts.CAST_BY_PROXY if source.proxy else texts.CAST
    if old := ballot_of(game, source.seat):
        ballot.changes = old.changes
        ballot.changed_at = old.changed_at
        # The judge's entry, and a ballot that the judge's removals have emptied, use up no change.
        if old.targets and not source.proxy:
            _allow_change(old, turn, asked=change)
            ballot.changes = old.changes + 1
            ballot.changed_at = turn.now
            receipt = texts.CHANGED
        game.ballots.remove(old)
    game.ballots.append(ballot)
    text = receipt.format(names=turn.roster.labels(ballot.targets), left=MOST_CHANGES - ballot.changes)
    if len(set(named)) > len(ballot.targets):
        text += texts.SURPLUS.format(votes=allowance(game))
    _publish(source.seat, text, turn, answer=source.private or source.proxy)


def _allow_change(old: Ballot, table: Table, *, asked: bool) -> None:
    if old.changes >= MOST_CHANGES:
        raise Refusal(texts.NO_CHANGES_LEFT)
    if not asked:
        raise Refusal(texts.ALREADY_VOTED)
    if old.changed_at is not None:
        wait = old.changed_at + CHANGE_GAP - table.now
        if wait > 0:
            raise Refusal(texts.TOO_SOON.format(seconds=wait))


def _publish(voter: Seat, text: str, turn: Turn, *, answer: bool) -> None:
    line = f"{turn.roster.label(voter)} {text}"
    turn.note(voter, text)
    if answer:
        turn.announce(line, merge="ballots")
        turn.reply(texts.RECEIPT.format(line=line))
    else:
        turn.reply(line, merge="ballots")


def recall(game: Game, heard: Recall, turn: Turn) -> bool:
    ballot = ballot_of(game, heard.seat)
    if not ballot or ballot.void or not heard.message or ballot.message != heard.message:
        return False
    ballot.void = True
    turn.note(heard.seat, texts.RECALLED)
    turn.announce(f"{turn.roster.label(heard.seat)} {texts.RECALLED}", merge="ballots")
    return True


def why_no_withdrawal(game: Game, seat: Seat) -> str:
    if reason := why_no_vote(game, seat):
        return reason
    ballot = ballot_of(game, seat)
    return "" if ballot and ballot.standing else texts.NOTHING_TO_WITHDRAW


def withdraw(game: Game, order: Order, turn: Turn) -> None:
    """What a recall does, for a service that reports none."""
    ballot = ballot_of(game, order.seat)
    assert ballot
    ballot.void = True
    _publish(order.seat, texts.RECALLED, turn, answer=order.private or order.proxy)


def strike_off(game: Game, seat: Seat) -> None:
    """Take a player whom the judge has put out off the open vote. Their voters have still voted."""
    game.ballots = [ballot for ballot in game.ballots if ballot.voter != seat]
    for ballot in game.ballots:
        ballot.targets = [target for target in ballot.targets if target != seat]


def count(game: Game, weights: Mapping[Seat, float]) -> Count:
    votes: dict[Seat, float] = {}
    backers: dict[Seat, list[Seat]] = {}
    for ballot in game.ballots:
        weight = weights.get(ballot.voter, 1)
        for seat in ballot.standing:
            backers[seat] = [*backers.pop(seat, []), ballot.voter]  # moved to the end: the keys' order is `reached`
            if weight:
                votes[seat] = votes.get(seat, 0) + weight
    ranked = sorted(votes, key=lambda seat: (-votes[seat], seat))
    return Count(votes={seat: votes[seat] for seat in ranked}, reached=list(backers), backers=backers)


def totals(result: Count, table: Table) -> str:
    entries = (texts.TOTAL.format(who=table.roster.label(seat), votes=votes) for seat, votes in result.votes.items())
    return texts.TOTALS.format(totals="，".join(entries) or texts.NO_VOTES)


def listing(game: Game, weights: Mapping[Seat, float], table: Table, *, timed: bool = True) -> list[str]:
    """Every ballot in order, then who has cast none."""
    lines = []
    for ballot in game.ballots:
        marks = []
        if ballot.proxy:
            marks.append(texts.MARK_PROXY)
        if ballot.changes:
            marks.append(texts.MARK_CHANGED.format(times=ballot.changes))
        if not ballot.standing:
            marks.append(texts.MARK_VOID)
        elif ballot.voter in weights:
            marks.append(texts.MARK_HALF if weights[ballot.voter] else texts.MARK_SILENCED)
        who = table.roster.label(ballot.voter)
        names = table.roster.labels(ballot.targets)
        line = f"{who} → {names}{''.join(marks)}"
        lines.append(f"{table.clock(ballot.at)} {line}" if timed else line)
    if missing := absent(game):
        lines.append(texts.ABSENT.format(names=table.roster.labels(missing)))
    return lines


def close(game: Game, title: str, weights: Mapping[Seat, float], turn: Turn) -> Count:
    """Count the open vote, announce the totals and file the ballots."""
    result = count(game, weights)
    line = totals(result, turn)
    rows = tuple(
        (turn.roster.label(seat), f"{votes:g}", " ".join(map(str, result.backers[seat])))
        for seat, votes in result.votes.items()
    )
    sheet = Sheet(title, texts.SHEET_COLUMNS, rows) if rows else None
    turn.announce(f"{texts.CLOSED.format(title=title)}\n{line}", sheet=sheet)
    turn.archive(game.round, title, [*listing(game, weights, turn), line])
    turn.record(title, [*listing(game, weights, turn, timed=False), line])
    turn.chart_votes(title, {ballot.voter: ballot.standing for ballot in game.ballots})
    game.ballots = []
    return result
