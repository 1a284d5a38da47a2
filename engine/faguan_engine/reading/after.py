"""What the clauses after an order make of it: a reason leaves it as it is, and most other remarks cast doubt."""

from faguan_engine.reading import signs, vocabulary
from faguan_engine.reading.choices import Choice, Speaker
from faguan_engine.reading.clauses import IDLE, SECOND_THOUGHTS, Clause
from faguan_engine.reading.verdicts import REACHING_ON, Verdict
from faguan_engine.reading.vocabulary import DONE, Sense

_DOUBTING = (Sense.ASKS, Sense.OR, Sense.VETO, Sense.WAIT, Sense.BUT, Sense.IF, *SECOND_THOUGHTS)
_MAY_DOUBT = (Sense.ME, Sense.YOU, Sense.IMAGINES, Sense.RATHER, Sense.EARLIER, Sense.ELSEWHEN)
_SHORT = 6  # characters: a clause that may only be a remark on the one before


def unsettles(later: Clause, clause: Clause, verdict: Verdict, choice: Choice, speaker: Speaker) -> bool:
    """Whether a later clause, which is no order itself, casts doubt on the one that `clause` gave.

    An order can be rejected in any words at all, so a clause does unless it is of a kind that is known not to.
    """
    targets = set(verdict.wish.targets)
    may_be_advice = speaker.public and not (verdict.own or choice.collective or speaker.is_out)
    if later.only(IDLE):
        return later.run_on or (may_be_advice and bool(targets) and later.has(Sense.CHEERS))
    if verdict.wish.declined and later.text.startswith(signs.FEARING) and not later.has(Sense.THEN):
        return False
    if later.run_on or later.has(*_DOUBTING) or choice.is_grave:
        return True
    if choice.name == DONE:
        return later.has(Sense.DONT, Sense.NOT, Sense.OBJECT) or later.unknown > 2
    another_seat = bool(targets and set(later.seats) - targets)
    if later.text.startswith(signs.BECAUSE) and not (another_seat or later.has(Sense.THEN, Sense.HAS)):
        return False
    if later.tokens[0].text == vocabulary.NOT_SO and another_seat and not (later.acts or later.unknown):
        return False  # 是5，不是7
    is_short = len(later.text) <= _SHORT
    doubts = (
        later.only(IDLE | REACHING_ON | {Sense.ME}),  # 刀3，明天
        is_short and later.has(Sense.SAYS) and not later.text.startswith(signs.SO_THAT),  # 刀3，2号说的
        another_seat and later.unknown <= 1 and not later.has(Sense.ELSEWHEN),  # 刀4 到5
        not another_seat and any(act.verb == choice.name for act in later.acts),  # 我不刀，你们刀
        may_be_advice and later.has(Sense.YOU, Sense.OTHERS, Sense.URGE),
        is_short and later.has(Sense.NOT, Sense.DONT) and not later.has(Sense.SEAT, Sense.HIM, Sense.VERB),  # 门都没有
        verdict.wish.declined and (later.text.isascii() or (bool(later.seats) and later.unknown <= 1)),  # 不救了 du 2
    )
    if any(doubts):
        return True
    has_decided = verdict.own or speaker.is_out or choice.collective or clause.has(Sense.SUGGESTS, Sense.RATHER)
    return not (_is_reason_or_plan(later, clause, targets) or (has_decided and not _may_look_back_on_it(later)))


def _is_reason_or_plan(later: Clause, clause: Clause, targets: set[int]) -> bool:
    """`他发言爆了` and `明天我悍跳` leave an order as it is. `守卫肯定守他` tells what would come of it."""
    words = {token.text for token in later.tokens}
    if later.has(Sense.THEN, Sense.CHEERS) or any(word in later.text for word in signs.FORETELLING):
        return False
    first = later.tokens[0]
    if first.sense is Sense.ELSEWHEN:  # 明天再说 only puts it off, but 今晚验2，明晚再验8 has a target for each
        has_another = bool(set(later.seats) - targets) and clause.has(Sense.NOW)
        return has_another or (words.isdisjoint(signs.PUTTING_OFF) and later.has(Sense.ME, Sense.WE))
    about_the_target = first.text in signs.HE or (first.sense is Sense.SEAT and first.value in targets)
    speaks_for_them = later.has(Sense.NOT, Sense.DONT, Sense.KEEP, Sense.WE) or not words.isdisjoint(signs.PUTTING_OFF)
    return (about_the_target and not speaks_for_them) or later.text.startswith(signs.SO_THAT)


def _may_look_back_on_it(later: Clause) -> bool:
    """`那警徽不就白送了`, `这主意不怎么样`, `我再掂量掂量`."""
    hedges = any(word in later.text for word in (*signs.PUTTING_OFF, *vocabulary.NEGATIONS))
    return hedges or later.has(*_MAY_DOUBT) or later.text.startswith(signs.LOOKING_AT_IT)


def takes_back(clause: Clause) -> bool:
    """`算了`, `不对`, `开玩笑的`."""
    retracting = {Sense.OOPS, Sense.NEVER_MIND, Sense.WAIT}
    return clause.has(*retracting) and clause.only(IDLE | retracting | {Sense.ME, Sense.OF})


def shows_it_was_talk(later: Clause, verdict: Verdict, speaker: Speaker) -> bool:
    """A 过 in the middle of a speech ends nothing, and `投1？疯了` casts no ballot."""
    if later.run_on and later.has(Sense.ASKS):  # 解药毒药能一起用吗
        return True
    if verdict.wish.verb == DONE:
        return (
            later.unknown > _SHORT
            or later.has(Sense.VETO, Sense.WAIT)
            or (later.has(Sense.SAYS) and not later.has(Sense.SEAT, Sense.YOU))
        )
    rejects = later.has(Sense.VETO) and not (verdict.own and later.unknown)
    return speaker.public and (rejects or (takes_back(later) and later.has(Sense.WAIT)))
