"""Takes ballots for a `Box`, by command, by bracket line and by the judge's ruling, and answers them.

`closed` is why a player cannot vote, for when they are no voter of an open box. The group reads it.
"""

from faguan_engine.contract import Intervention, Offence, Offer, Order, Post, Recall, Refusal, Ruling, Seat, Turn
from faguan_rules.xuetang import conduct, texts
from faguan_rules.xuetang.box import Ballot, Box
from faguan_rules.xuetang.brackets import Fault, Mark, read_marks
from faguan_rules.xuetang.options import STRICT_BALLOTS
from faguan_rules.xuetang.verbs import ABSTAIN, BALLOT_VERBS, SPOIL, VOTE

_MERGE = "ballots"


def offers(box: Box | None, seat: Seat, closed: str = texts.NO_VOTE_NOW) -> list[Offer]:
    """The offers for /投票, /弃权 and /废票."""
    if not box or seat not in box.voters:
        return [Offer(verb.name, private=False, closed=closed) for verb in BALLOT_VERBS]
    ballot = box.ballot_of(seat)
    final = _why_final(box, ballot)
    no_abstaining = final
    if not final and ballot and not box.replaceable(ballot):
        no_abstaining = texts.VOTED_ALREADY
    listed = not ballot
    spoils = ballot is not None and not box.replaceable(ballot)
    vote = Offer(
        VOTE.name,
        tuple(box.candidates),
        least=1,
        most=1,
        private=False,
        closed=final,
        listed=listed,
        hint=texts.SECOND_VOTE_HINT if spoils else texts.VOTE_HINT,
        grave=spoils,
    )
    return [
        vote,
        Offer(ABSTAIN.name, private=False, closed=no_abstaining, listed=listed, hint=texts.ABSTAIN_HINT),
        Offer(SPOIL.name, private=False, closed=final, listed=False, grave=True),
    ]


def takes(order: Order) -> bool:
    """Whether the order is one for `submit`."""
    return any(order.verb == verb.name for verb in BALLOT_VERBS)


def submit(box: Box, order: Order, turn: Turn) -> None:
    last = box.waiting() == [order.seat]
    if order.verb == ABSTAIN.name:
        box.make_way(order.seat)
        ballot = box.open_ballot(order.seat, turn.now)
    elif order.verb == SPOIL.name:
        ballot = box.cast(order.seat, Mark(texts.DECLARATION, fault=Fault.DECLARED), turn.now)
    else:
        target = order.targets[0]
        ballot = box.cast(order.seat, Mark(turn.roster.label(target), target), turn.now, order.message)
    _acknowledge(box, ballot, turn, proxy=order.proxy, last=last)


def hear(box: Box | None, heard: Post | Recall, turn: Turn, closed: str = texts.NO_VOTE_NOW) -> bool:
    """Take the ballot lines of a post, or the recall of a ballot. False if it is neither."""
    if isinstance(heard, Recall):
        return box is not None and _recall(box, heard, turn)
    marks = read_marks(heard.text, turn.roster)
    if not marks:
        return False
    if not box or heard.seat not in box.voters:
        raise Refusal(closed)
    if heard.private and not heard.proxy:
        raise Refusal(texts.VOTE_IN_GROUP)
    if final := _why_final(box, box.ballot_of(heard.seat)):
        raise Refusal(final)
    last = box.waiting() == [heard.seat]
    for mark in marks:
        fault = box.fault_in(mark)
        if fault and fault is not Fault.DECLARED and not turn.options.on(STRICT_BALLOTS.name):
            again = texts.TRY_AGAIN_CASUALLY if turn.options.casual else texts.TRY_AGAIN
            raise Refusal(again.format(why=texts.FAULTS[fault]))
        ballot = box.cast(heard.seat, mark, turn.now, heard.message)
    _acknowledge(box, ballot, turn, proxy=heard.proxy, last=last)
    return True


def rule(box: Box | None, ruling: Intervention, turn: Turn) -> None:
    """Carry out the judge's `Ruling.VALID` or `Ruling.VOID`."""
    if not box:
        raise Refusal(texts.NO_VOTE_TO_RULE)
    if ruling.seat not in box.voters:
        raise Refusal(texts.NOT_A_VOTER.format(who=turn.roster.label(ruling.seat)))
    ballot = box.open_ballot(ruling.seat, turn.now)
    if ruling.verb is Ruling.VOID:
        ballot.fault = Fault.RULED
    else:
        if ruling.text.strip():
            ballot.target, _ = turn.roster.take(ruling.text)
        ballot.fault = None
        if ballot.target not in box.candidates:
            raise Refusal(texts.SAY_WHOM.format(seat=ruling.seat))
    said = texts.RULED.format(ballot=texts.ballot(ballot, turn.roster))
    turn.reply(said)
    if not box.sealed:
        turn.announce(said)
        turn.note(ruling.seat, f"{box.title}：{said}")


def _why_final(box: Box, ballot: Ballot | None) -> str:
    """Why nothing more can be done with this ballot, as far as the group may know."""
    if not ballot or box.replaceable(ballot):
        return ""
    if ballot.abstained:
        return texts.ABSTAINED_ALREADY
    return texts.VOID_ALREADY if ballot.fault and not box.sealed else ""


def _acknowledge(box: Box, ballot: Ballot, turn: Turn, *, proxy: bool, last: bool) -> None:
    if box.sealed and not ballot.abstained:
        said = texts.RECEIVED.format(who=turn.roster.label(ballot.voter))
    else:
        said = texts.ballot(ballot, turn.roster)
    turn.note(ballot.voter, f"{box.title}：{said}")
    if proxy:
        turn.announce(texts.BY_PROXY.format(ballot=said), merge=_MERGE)
        turn.reply(said)
    else:
        turn.reply(said, merge=_MERGE)
    # A judge who plays gets no private word that everyone has acted, since that would tell of secret orders too.
    closes = box.closes_itself or turn.options.casual or turn.options.on("提前结束")
    if last and not turn.judged and not closes:
        turn.announce(texts.ALL_VOTED, merge=_MERGE)


def _recall(box: Box, recall: Recall, turn: Turn) -> bool:
    ballot = box.ballot_of(recall.seat)
    if not ballot or recall.message not in ballot.messages:
        return False
    ballot.messages.remove(recall.message)
    if ballot.standing:
        ballot.fault = Fault.RECALLED
    # Said and reported whether or not the ballot stood, or a recall would be a way to test a sealed one.
    who = turn.roster.label(recall.seat)
    said = texts.RECALLED.format(who=who) if box.sealed else texts.ballot(ballot, turn.roster)
    turn.announce(said, merge=_MERGE)
    turn.note(recall.seat, f"{box.title}：{said}")
    conduct.report(turn, recall.seat, Offence.RECALLED_BALLOT)
    return True
