"""The orders that a line's clauses come to together. A later one corrects an earlier one."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from faguan_engine.model.wishes import Wish
from faguan_engine.reading import after, before, verbless
from faguan_engine.reading.choices import Choice, Speaker
from faguan_engine.reading.clauses import EMPTY, Clause
from faguan_engine.reading.meaning import Found
from faguan_engine.reading.verdicts import NO_ORDER, Verdict, judge
from faguan_engine.reading.vocabulary import BALLOTS, DONE, FORGO, SHOULD_BE, Sense

_ONLY_OOPS = frozenset({Sense.OOPS})


class _Standing(Struct):
    """An order that has been given so far in the line."""

    verdict: Verdict
    clause: Clause
    choice: Choice
    is_correction: bool = False

    @property
    def wish(self) -> Wish:
        return self.verdict.wish


def weigh(clauses: Sequence[Clause], choices: Sequence[Choice], speaker: Speaker) -> Found | None:
    standing: list[_Standing] = []
    giving = 0  # how many clauses give or deny an order
    for at, clause in enumerate(clauses):
        earlier, later = clauses[:at], clauses[at + 1 :]
        if new := _order_in(clause, earlier, standing, choices, speaker):
            giving += 1
            standing = _with(standing, new)
        elif standing and standing[-1].is_correction and len(clause.text) > 2 and clause.only(_ONLY_OOPS):
            standing[-1].verdict.sure = False  # 不是7，是5，打错了 may own up to either
        elif standing and after.takes_back(clause) and (not later or later[0].seats or later[0].acts):
            standing[-1].verdict.denied = True
        else:
            standing = [each for each in standing if not after.shows_it_was_talk(clause, each.verdict, speaker)]
            for each in standing:
                if after.unsettles(clause, each.clause, each.verdict, each.choice, speaker):
                    each.verdict.sure = each.verdict.faint = False
    orders = _compatible([each for each in standing if not each.verdict.denied], choices)
    for each in orders:
        _add_optional_target(each, clauses, speaker)
    says_more = sum(not clause.only(EMPTY) for clause in clauses) > giving
    sure = all(_is_sure(each.verdict, speaker, says_more=says_more) for each in orders)
    if not orders or not (sure or all(_may_be_asked(each, speaker) for each in orders)):
        return None
    return Found(tuple(each.wish for each in orders), sure, says_more or not sure)


def _order_in(
    clause: Clause,
    earlier: Sequence[Clause],
    standing: Sequence[_Standing],
    choices: Sequence[Choice],
    speaker: Speaker,
) -> _Standing | None:
    by_name = {choice.name: choice for choice in choices}
    corrects = bool(clause.acts or clause.seats) and before.corrects(earlier, clause)
    if clause.acts and clause.acts[0].verb in by_name:
        mentioned = dict.fromkeys(seat for each in earlier for seat in each.seats if seat != speaker.seat)
        # 手滑了，应该是守4 is no guess.
        meant = Clause([token for token in clause.tokens if token.text != SHOULD_BE]) if corrects else clause
        verdict = judge(meant, by_name[clause.acts[0].verb], speaker, list(mentioned))
    elif clause.seats and corrects:
        verdict = verbless.new_target(clause, choices, speaker, standing[-1].choice if standing else None)
    else:
        return None
    if not verdict or verdict.wish.verb not in by_name:
        return None
    if verdict.denied and clause.unknown and not verdict.wish.targets:  # 好人干不出这事 is only a remark
        return None
    choice = by_name[verdict.wish.verb]
    order = _Standing(verdict, clause, choice, is_correction=corrects)
    if not earlier:
        return order
    # Whatever blocks the start of a breath blocks the rest of it: 别救5毒9.
    previous = earlier[-1]
    is_order = previous.has(Sense.NOT) or any(each.clause is previous for each in standing)
    if clause.run_on and (previous.unknown or previous.has(*NO_ORDER, Sense.DONT) or not is_order):
        return None
    if before.is_not_meant(earlier, clause, verdict, choice, speaker):
        return None
    follows_an_order = any(each.clause is previous for each in standing) and not previous.unknown
    context = earlier[:-1] if follows_an_order else earlier
    if context and before.is_overshadowed(context, clause, verdict, choice, speaker):
        if verdict.faint and speaker.public and verdict.wish.targets:
            return None
        verdict.sure = verdict.faint = False
    return order


def _with(standing: Sequence[_Standing], new: _Standing) -> list[_Standing]:
    """A second order for one verb replaces the first. That is sure only if it says so, or says the same."""
    kept = []
    verdict, corrects = new.verdict, new.is_correction
    for each in standing:
        old = each.verdict
        if old.wish == new.wish and not old.denied:
            stands = old.sure and (new.clause.unknown < 2 or old.own or verdict.wish.verb == DONE)  # 救，白瞎一瓶药
            verdict.sure = not verdict.denied and (verdict.sure or stands or (verdict.faint and old.faint))
            verdict.own = verdict.own or old.own
        elif each.choice is new.choice and not verdict.denied:
            verdict.sure = verdict.sure and old.wish != new.wish and (corrects or old.denied or old.wish.declined)
        elif corrects and not (old.denied or old.wish.declined or any(other.verdict.denied for other in standing)):
            verdict.sure = False  # 救他，改毒9 may or may not keep the cure
        else:
            kept.append(each)
    return [*kept, new]


def _add_optional_target(order: _Standing, clauses: Sequence[Clause], speaker: Speaker) -> None:
    """In `带3号，我自爆` the target stands in another clause. Without it the order would be another one."""
    offer = order.choice.offer
    seats = [seat for clause in clauses for seat in clause.seats if seat != speaker.seat]
    if offer.most and not (order.wish.targets or order.wish.declined) and seats:
        order.verdict.sure = False
        if len(set(seats)) == 1:
            order.verdict.wish = replace(order.wish, targets=(seats[0],))


def _compatible(orders: list[_Standing], choices: Sequence[Choice]) -> list[_Standing]:
    """The orders that can be given together. Of those that cannot, the last is likely."""
    if any(each.verdict.sure for each in orders):
        # An aside such as 解药留着 or 就这些 does not hold up a clear order.
        asides = [each for each in orders if each.wish.declined or (each.verdict.faint and each is not orders[-1])]
        orders = [each for each in orders if each.verdict.sure or each not in asides]
    others = [each for each in orders if each.choice.name != DONE]
    # By day, where it is on offer, a closing 过 could forfeit what the line asks for.
    if others and any(choice.name == DONE and choice.offer.listed for choice in choices):
        orders = others
    given = [each.choice for each in others if not each.wish.declined]
    names = {choice.name for choice in given}
    if len(given) > 1 and any(
        not each.verb.secret or each.name == FORGO or names & set(each.offer.displaces) for each in given
    ):
        others[-1].verdict.sure = False
        return others[-1:]
    return orders


def _is_sure(verdict: Verdict, speaker: Speaker, *, says_more: bool) -> bool:
    if verdict.wish.verb == DONE and not speaker.is_speaking:
        # After last words it also gives up a shot or a badge, so there it has to stand alone.
        return verdict.sure and not says_more
    # Where talk and ballots share a phase, only a line that is nothing but a ballot is cast unasked.
    is_amid_talk = speaker.public and speaker.amid_talk and verdict.wish.verb in BALLOTS
    return verdict.sure and not (says_more and is_amid_talk)


def _may_be_asked(order: _Standing, speaker: Speaker) -> bool:
    """Nobody is asked about what would be refused, or in the group about what they have settled already."""
    offer = order.choice.offer
    settled = speaker.public and not offer.listed and not (order.verdict.own or offer.verb in BALLOTS)
    return not (offer.closed or settled) and set(order.wish.targets) <= set(offer.targets)
