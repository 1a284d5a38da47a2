"""Shows a `Box`: /票型 while it is open, and the count and the archive when it closes."""

from faguan_engine.contract import Roster, Seat, Sheet, Table, Turn
from faguan_rules.xuetang import texts
from faguan_rules.xuetang.box import Ballot, Box, Disclosure, Weight, one_each


def board(box: Box | None, table: Table, *, judge: bool, weight: Weight = one_each) -> list[str]:
    """The lines of `View.ballots`. Only the judge's depend on `weight`."""
    if not box:
        return []
    roster = table.roster
    if box.sealed and not judge:
        cast = [ballot.voter for ballot in box.ballots]
        return [*_listed(texts.HAVE_VOTED, cast, roster), *_absent(box, roster)]
    lines = [*_in_order(box, table), *_absent(box, roster)]
    if judge:
        lines += _counted(box, roster, weight)
    elif box.disclosure is Disclosure.OPEN:
        lines += _counted(box, roster, one_each)
    return lines


def vote_fact(box: Box | None, seat: Seat, roster: Roster) -> list[str]:
    """The `vote` key of the JSON state."""
    ballot = box.ballot_of(seat) if box else None
    return [roster.name(ballot.target)] if ballot and ballot.standing else []


def close(box: Box, turn: Turn, weight: Weight = one_each) -> dict[Seat, int]:
    """Count the box, tell the group what it may know, and file the vote. The caller announces the outcome."""
    tally = box.count(weight)
    _announce(box, tally, turn)
    chart(box, turn)
    _file(box, weight, turn)
    return tally


def _announce(box: Box, tally: dict[Seat, int], turn: Turn) -> None:
    roster = turn.roster
    rows = _public_rows(box, roster, tally)
    lines = [texts.CLOSED.format(title=box.title)]
    sheet = None
    if rows:
        text = "\n".join(texts.count_row(*row) for row in rows)
        cells = tuple(tuple(cell for cell in row if cell) for row in rows)
        sheet = Sheet(box.title, texts.COUNT_COLUMNS[box.disclosure], cells, replaces=text)
        lines.append(text)
    if not box.sealed:
        lines += _spoilt(box, roster)
    turn.announce("\n".join([*lines, *_absent(box, roster)]), sheet=sheet)


def _file(box: Box, weight: Weight, turn: Turn) -> None:
    ballots = _in_order(box, turn)
    absent = _absent(box, turn.roster)
    counted = _counted(box, turn.roster, weight)
    if box.sealed:
        written = [f"{turn.clock(ballot.at)} {_as_written(ballot, turn.roster)}" for ballot in box.ballots]
        turn.archive(box.day, box.title, public=[*written, *absent, *counted], secret=ballots)
    elif box.disclosure is Disclosure.AS_CAST:
        turn.archive(box.day, box.title, public=[*ballots, *absent], secret=counted)
    else:
        turn.archive(box.day, box.title, public=[*ballots, *absent, *counted])


def chart(box: Box, turn: Turn) -> None:
    spoilt: dict[Seat, list[Seat]] = {ballot.voter: [] for ballot in box.ballots}
    turn.chart_votes(box.title, spoilt | {voter: [target] for voter, target in box.standing().items()})


def explain(box: Box, roster: Roster, weight: Weight = one_each) -> list[str]:
    """The count as the chronicle gives it, with nothing hidden."""
    rows = [
        texts.count_row(roster.label(target), str(votes), roster.labels(box.backers(target, weight)))
        for target, votes in box.count(weight).items()
    ]
    return [*rows, *_spoilt(box, roster), *_cancelled(box, roster, weight)]


def _public_rows(box: Box, roster: Roster, tally: dict[Seat, int]) -> list[tuple[str, str, str]]:
    """Target, total and voters, each blank where the group may not see it."""
    if box.disclosure is Disclosure.AS_CAST:
        return [(roster.label(target), "", roster.labels(box.backers(target))) for target in box.count()]
    if box.sealed:
        return [(roster.label(target), str(votes), "") for target, votes in tally.items()]
    return [(roster.label(target), str(votes), roster.labels(box.backers(target))) for target, votes in tally.items()]


def _in_order(box: Box, table: Table) -> list[str]:
    return [f"{table.clock(ballot.at)} {texts.ballot(ballot, table.roster)}" for ballot in box.ballots]


def _as_written(ballot: Ballot, roster: Roster) -> str:
    who = roster.label(ballot.voter)
    if ballot.written:
        return f"{who}：{ballot.written}"
    return texts.ballot(ballot, roster) if ballot.abstained else texts.RECEIVED.format(who=who)


def _absent(box: Box, roster: Roster) -> list[str]:
    return _listed(texts.NOT_VOTED, box.waiting(), roster)


def _spoilt(box: Box, roster: Roster) -> list[str]:
    void = [ballot.voter for ballot in box.ballots if ballot.fault]
    abstained = [ballot.voter for ballot in box.ballots if ballot.abstained]
    return [*_listed(texts.VOIDS, void, roster), *_listed(texts.ABSTENTIONS, abstained, roster)]


def _cancelled(box: Box, roster: Roster, weight: Weight) -> list[str]:
    voters = [voter for voter, target in box.standing().items() if not weight(voter, target)]
    return _listed(texts.CANCELLED, voters, roster)


def _counted(box: Box, roster: Roster, weight: Weight) -> list[str]:
    tally = box.count(weight)
    totals = [texts.totals(tally, roster)] if tally else []
    return totals + _cancelled(box, roster, weight)


def _listed(heading: str, seats: list[Seat], roster: Roster) -> list[str]:
    return [f"{heading}：{roster.labels(seats)}"] if seats else []
