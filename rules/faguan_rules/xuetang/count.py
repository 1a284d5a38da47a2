"""Shows a `Box`: /票型 while it is open, and the count and the archive when it closes."""

from faguan_engine.contract import Roster, Seat, Sheet, Table, Turn
from faguan_rules.xuetang import texts
from faguan_rules.xuetang.box import Ballot, Box, Disclosure, Weight


def board(box: Box | None, table: Table, *, judge: bool, weight: Weight | None = None) -> list[str]:
    """The lines of `View.ballots`. Only the judge's depend on `weight`."""
    if not box:
        return []
    roster = table.roster
    if box.sealed and not judge:
        cast = [ballot.voter for ballot in box.ballots]
        return [*_listed(texts.HAVE_VOTED, cast, roster), *_listed(texts.NOT_VOTED, box.waiting(), roster)]
    lines = [*_in_order(box, table), *_listed(texts.NOT_VOTED, box.waiting(), roster)]
    if judge:
        return lines + _counted(box, roster, weight)
    return lines + _counted(box, roster, None) if box.disclosure is Disclosure.OPEN else lines


def vote_fact(box: Box | None, seat: Seat, roster: Roster) -> list[str]:
    """The `vote` key of the JSON state."""
    target = box.standing().get(seat) if box else None
    return [roster.name(target)] if target else []


def close(box: Box, turn: Turn, weight: Weight | None = None) -> dict[Seat, int]:
    """Count the box, tell the group what it may know, and file the vote. The caller announces the outcome."""
    roster = turn.roster
    tally = box.count(weight)
    rows = _public_rows(box, roster, tally)
    text = "\n".join(texts.count_row(*row) for row in rows)
    columns = texts.COUNT_COLUMNS[box.disclosure]
    cells = tuple(tuple(cell for cell in row if cell) for row in rows)
    absent = _listed(texts.NOT_VOTED, box.waiting(), roster)
    rest = [] if box.sealed else _spoilt(box, roster)
    turn.announce(
        "\n".join(filter(None, [texts.CLOSED.format(title=box.title), text, *rest, *absent])),
        sheet=Sheet(box.title, columns, cells, replaces=text) if rows else None,
    )

    chart(box, turn)
    counted = _counted(box, roster, weight)
    if box.sealed:
        written = [f"{turn.clock(ballot.at)} {_as_written(ballot, roster)}" for ballot in box.ballots]
        turn.archive(box.day, box.title, public=[*written, *absent, *counted], secret=_in_order(box, turn))
    elif box.disclosure is Disclosure.AS_CAST:
        turn.archive(box.day, box.title, public=[*_in_order(box, turn), *absent], secret=counted)
    else:
        turn.archive(box.day, box.title, public=[*_in_order(box, turn), *absent, *counted])
    return tally


def chart(box: Box, turn: Turn) -> None:
    spoilt: dict[Seat, list[Seat]] = {ballot.voter: [] for ballot in box.ballots}
    turn.chart_votes(box.title, spoilt | {voter: [target] for voter, target in box.standing().items()})


def explain(box: Box, roster: Roster, weight: Weight | None = None) -> list[str]:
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
    return [
        (roster.label(target), str(votes), "" if box.sealed else roster.labels(box.backers(target)))
        for target, votes in tally.items()
    ]


def _in_order(box: Box, table: Table) -> list[str]:
    return [f"{table.clock(ballot.at)} {texts.ballot(ballot, table.roster)}" for ballot in box.ballots]


def _as_written(ballot: Ballot, roster: Roster) -> str:
    who = roster.label(ballot.voter)
    if ballot.written:
        return f"{who}：{ballot.written}"
    return texts.ballot(ballot, roster) if ballot.abstained else texts.RECEIVED.format(who=who)


def _spoilt(box: Box, roster: Roster) -> list[str]:
    void = [ballot.voter for ballot in box.ballots if ballot.fault]
    abstained = [ballot.voter for ballot in box.ballots if ballot.abstained]
    return [*_listed(texts.VOIDS, void, roster), *_listed(texts.ABSTENTIONS, abstained, roster)]


def _cancelled(box: Box, roster: Roster, weight: Weight | None) -> list[str]:
    voters = [voter for voter, target in box.standing().items() if weight and not weight(voter, target)]
    return _listed(texts.CANCELLED, voters, roster)


def _counted(box: Box, roster: Roster, weight: Weight | None) -> list[str]:
    tally = box.count(weight)
    totals = [texts.totals(tally, roster)] if tally else []
    return totals + _cancelled(box, roster, weight)


def _listed(heading: str, seats: list[Seat], roster: Roster) -> list[str]:
    return [f"{heading}：{roster.labels(seats)}"] if seats else []
