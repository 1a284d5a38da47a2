"""What the clauses around an order make of it.

The reader does not understand those clauses, but only knows their small words. So a bare order, such as `投1`, is sure
beside one only if that is plainly a reason for it. One that the sender has decided on, as in `我投1` or `那就投1吧`, is
sure unless a small word says otherwise.
"""

from collections.abc import Sequence

from faguan_engine.reading import vocabulary
from faguan_engine.reading.choices import Choice, Speaker
from faguan_engine.reading.clauses import IDLE, Clause
from faguan_engine.reading.verdicts import NO_ORDER, Verdict
from faguan_engine.reading.vocabulary import ABSTAIN, BALLOTS, DONE, JOIN, Sense

SECOND_THOUGHTS = frozenset({Sense.OOPS, Sense.CHANGE, Sense.NEVER_MIND})
EMPTY = IDLE | {Sense.OOPS, Sense.NEVER_MIND}
"""A clause of nothing else says nothing that anyone needs to read."""

_PEOPLE = IDLE | {Sense.SEAT, Sense.YOU, Sense.HIM, Sense.OTHERS, Sense.AND}
_REACHING_ON = frozenset({*NO_ORDER, Sense.NOT, Sense.DONT, Sense.MAYBE, Sense.URGE})
_DOUBTING = (Sense.ASKS, Sense.OR, Sense.VETO, Sense.WAIT, Sense.BUT, Sense.IF, *SECOND_THOUGHTS)
_NAME = 4  # characters
_SHORT = 6  # characters: a clause that may only be a remark on the one before


def is_not_meant(earlier: Sequence[Clause], clause: Clause, verdict: Verdict, choice: Choice, speaker: Speaker) -> bool:
    """Whether what came before makes a clause a quotation, a supposition or an appeal: `小黑说，刀8`, `听我的，投1`."""
    before = earlier[-1]
    if any(each.colon and each.has(Sense.SAYS) for each in earlier):
        return True
    introduces_words = before.last.sense is Sense.SAYS and not before.has(Sense.ME, Sense.YOU, Sense.DONT, Sense.NOT)
    introduces_words = introduces_words and (not verdict.own or before.has(Sense.SEAT, Sense.HIM, Sense.OTHERS))
    introduces_words = introduces_words and not (verdict.refers_back and before.seats)  # 3号带节奏，票他
    if verdict.wish.verb == DONE:
        return introduces_words and before.only(_PEOPLE | {Sense.SAYS, Sense.EARLIER}) and not verdict.own
    said = [each for each in earlier if not each.only(EMPTY)]
    if (
        speaker.public
        and said
        and not (verdict.own or verdict.refers_back or choice.collective or speaker.is_out)
        and _is_appeal(said[-1])
    ):
        return True
    conditions = {token.text for each in earlier[-2:] for token in each.tokens if token.sense is Sense.IF}
    if verdict.own or before.has(Sense.NEVER_MIND):
        conditions.difference_update(vocabulary.ONCE_THAT)
    return introduces_words or (bool(conditions) and not clause.has(Sense.RATHER, Sense.BUT))


def is_overshadowed(
    earlier: Sequence[Clause], clause: Clause, verdict: Verdict, choice: Choice, speaker: Speaker
) -> bool:
    """Whether the clauses before may make this one a plan, a report, a condition or advice."""
    said = [each for each in earlier if not each.only(EMPTY)]
    if speaker.public and not (verdict.own or choice.collective) and earlier[-1].text in vocabulary.OUGHT:  # 来，投1
        return True
    is_shared = choice.collective or speaker.has_team  # then whoever urges it means to do it too
    if not said or (is_shared and said[-1].only(IDLE | {Sense.URGE})):
        return False
    before = said[-1]
    is_next = before is earlier[-1]
    if choice.name == DONE:
        denies = before.only(IDLE | {Sense.NOT, Sense.DONT}) and before.tokens[-1].sense not in IDLE
        quotes = before.has(Sense.SEAT, Sense.HIM) and before.text.endswith(vocabulary.BEFORE_A_QUOTATION)
        return is_next and not verdict.own and (denies or quotes or before.text.endswith(vocabulary.SPELLING_IT_OUT))
    if any(token.text == vocabulary.ONLY_THEN for token in clause.tokens) and (
        before.seats or not clause.has(Sense.CHANGE)
    ):
        return not choice.counts
    if _only_leads_up(before, verdict, choice):
        return len(said) > 1 and is_overshadowed(said[:-1], clause, verdict, choice, speaker)
    if verdict.leaves_target_out and any(each.has(Sense.EARLIER, Sense.ASKS, Sense.YOU) for each in said):
        return True
    if is_next and _reaches_into_next(before, verdict):
        return True
    times = [token.text for each in said for token in each.tokens if token.sense is Sense.ELSEWHEN]
    if speaker.is_alone and verdict.refers_back:  # 3号白天划水，验他
        times = [time for time in times if not time.startswith(vocabulary.LOOKING_BACK)]
    if times and not (clause.has(Sense.RATHER) or _is_for_now(clause)):
        return True
    if any(each.has(Sense.IF) for each in said) or _may_follow_from(before, clause, choice):
        return True
    if verdict.own:
        return False
    if any(_reports_words(each) for each in said) or before.last.sense is Sense.IMAGINES:
        return True
    if choice.collective:
        return before.has(Sense.WAIT) or (before.has(Sense.LINK, Sense.NUMBER) and clause.has(Sense.THEN))
    if (speaker.public or choice.is_grave) and _calls_on_others(before) and not verdict.refers_back:
        return True
    return is_next and not (corrects(earlier, clause) or _stands_by_itself(before, clause, verdict, choice, speaker))


def _reports_words(clause: Clause) -> bool:
    """`3号一句话不说` reports none."""
    is_silent = [token.sense for token in clause.tokens[-2:]] in ([Sense.NOT, Sense.SAYS], [Sense.DONT, Sense.SAYS])
    return clause.has(Sense.SAYS) and not (clause.has(Sense.ME) or is_silent)


def _only_leads_up(before: Clause, verdict: Verdict, choice: Choice) -> bool:
    """`就7号，救` and `改票，投2` say the order's own target or verb first."""
    targets = {*verdict.wish.targets, choice.offer.about}
    same_verb = all(act.verb == choice.name for act in before.acts)
    is_plain = before.only(IDLE | {Sense.ME, Sense.SEAT, Sense.VERB, Sense.CHANGE}) and not before.colon
    return is_plain and same_verb and targets.issuperset(before.seats) and bool(before.acts or before.seats)


def _may_follow_from(before: Clause, clause: Clause, choice: Choice) -> bool:
    """A condition needs no 如果: `3号不退，我就退`, `他敢跳，那就刀他`."""
    if not any(token.text.endswith(vocabulary.THEN) for token in clause.tokens):
        return False
    on_another = before.has(Sense.SEAT, Sense.HIM, Sense.YOU, Sense.OTHERS)
    is_open = before.has(Sense.NOT, Sense.DONT) or any(word in before.text for word in vocabulary.DARING)
    is_decided = clause.has(Sense.HAS, Sense.SUGGESTS, Sense.NOW) and not choice.is_grave
    return (on_another and is_open) or (vocabulary.I_THEN in clause.text and not is_decided)


def _reaches_into_next(before: Clause, verdict: Verdict) -> bool:
    """`明天，刀3`, `3号，退水`, `他刚才说的是 投4`: the pause parts nothing."""
    if before.colon or before.last.sense is Sense.IS:
        return True
    if before.last.sense in _REACHING_ON:
        return before.only(_PEOPLE | _REACHING_ON | {Sense.ME})
    return before.only(_PEOPLE) and not (verdict.own or verdict.refers_back)


def _is_for_now(clause: Clause) -> bool:
    """晚上 alone may be the evening of the day that was just named."""
    return any(token.sense is Sense.NOW and token.text not in vocabulary.ANY_NIGHT for token in clause.tokens)


def _is_appeal(clause: Clause) -> bool:
    """`听我的`, `大家`, or whoever is meant by `还没投的`."""
    return clause.only(IDLE | {Sense.OTHERS, Sense.WE, Sense.URGE}) or (
        clause.tokens[-1].sense is Sense.OF and bool(clause.acts) and not clause.has(Sense.EARLIER, Sense.ME)
    )


def _calls_on_others(clause: Clause) -> bool:
    first = next(token for token in clause.tokens if token.sense not in EMPTY)
    urges = first.sense is Sense.URGE and vocabulary.NEGATION not in clause.text  # 都不像 does not
    return clause.has(Sense.YOU, Sense.OTHERS) or urges or first.text in vocabulary.FORBIDDING


def _stands_by_itself(before: Clause, clause: Clause, verdict: Verdict, choice: Choice, speaker: Speaker) -> bool:
    """Whether an order without 我 is the sender's own, after a clause that the reader may not understand."""
    wish = verdict.wish
    aims_at_nobody = not (wish.targets or wish.word or wish.declined or choice.name in (ABSTAIN, JOIN))
    if aims_at_nobody and ((speaker.public and not speaker.is_out) or choice.is_grave):
        # 3号是狼，退水 is a demand. 我不是预言家，退水 is not.
        about_oneself = before.has(Sense.ME) and not before.has(Sense.SEAT, Sense.HIM)
        if choice.is_grave:  # 爆 alone may be said of anything
            return clause.acts[0].text == choice.name and not before.has(Sense.SEAT, Sense.HIM, Sense.VETO)
        return about_oneself or not before.unknown
    gives_a_reason = verdict.refers_back or before.has(Sense.HIM) or not set(before.seats).isdisjoint(wish.targets)
    if gives_a_reason or speaker.is_out or wish.declined or choice.name == ABSTAIN or _commits(clause, speaker):
        return True
    # 想赢的，投1 and 预言家，投1 say who is to do it. A word or two could be anything: 格式 投1.
    is_short = len(before.text) <= _NAME
    names_people = before.text[-1] in vocabulary.SOME_PEOPLE and (before.last.sense is Sense.OF or is_short)
    is_a_scrap = len(before.text) < _NAME and not (
        before.has(Sense.NOT, Sense.DONT, Sense.HAS, Sense.IMAGINES) or before.only(IDLE | {Sense.ME})
    )
    return not ((names_people and not speaker.is_alone) or is_a_scrap or before.text.endswith(DONE))


def _commits(clause: Clause, speaker: Speaker) -> bool:
    """Whether the wording is that of someone who has made up their own mind."""
    if clause.has(Sense.ME, Sense.WE, Sense.SUGGESTS, Sense.RATHER, Sense.CHANGE, Sense.FILLER):
        return True
    return not speaker.public and clause.has(Sense.NOW, Sense.THEN, Sense.FIRST, Sense.WISH, Sense.LINK, Sense.OBJECT)


def unsettles(later: Clause, clause: Clause, verdict: Verdict, choice: Choice, speaker: Speaker) -> bool:
    """Whether a later clause, which is no order itself, casts doubt on the one that `clause` gave.

    An order can be rejected in any words at all, so a clause does unless it is of a kind that is known not to.
    """
    targets = set(verdict.wish.targets)
    may_be_advice = speaker.public and not (verdict.own or choice.collective or speaker.is_out)
    if later.only(IDLE):
        return later.run_on or (may_be_advice and bool(targets) and later.has(Sense.CHEERS))
    if verdict.wish.declined and later.text.startswith(vocabulary.FEARING) and not later.has(Sense.THEN):
        return False
    if later.run_on or later.has(*_DOUBTING) or choice.is_grave:
        return True
    if choice.name == DONE:
        return later.has(Sense.DONT, Sense.NOT) or later.unknown > 2
    another_seat = bool(targets and set(later.seats) - targets)
    if later.text.startswith(vocabulary.BECAUSE) and not (another_seat or later.has(Sense.THEN, Sense.HAS)):
        return False
    if later.tokens[0].text == vocabulary.NOT_SO and another_seat and not (later.acts or later.unknown):
        return False  # 是5，不是7
    is_short = len(later.text) <= _SHORT
    doubts = (
        later.only(IDLE | _REACHING_ON | {Sense.ME}),  # 刀3，明天
        is_short and later.has(Sense.SAYS) and not later.text.startswith(vocabulary.SO_THAT),  # 刀3，2号说的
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
    if later.has(Sense.THEN, Sense.CHEERS) or not words.isdisjoint(vocabulary.FORETELLING):
        return False
    first = later.tokens[0]
    if first.sense is Sense.ELSEWHEN:  # 明天再说 only puts it off, but 今晚验2，明晚再验8 has a target for each
        has_another = bool(set(later.seats) - targets) and clause.has(Sense.NOW)
        return has_another or (words.isdisjoint(vocabulary.PUTTING_OFF) and later.has(Sense.ME, Sense.WE))
    about_the_target = first.text in vocabulary.HE or (first.sense is Sense.SEAT and first.value in targets)
    return about_the_target or later.text.startswith(vocabulary.SO_THAT)


def _may_look_back_on_it(later: Clause) -> bool:
    """`那警徽不就白送了`, `这主意不怎么样`, `我再掂量掂量`."""
    words = {token.text for token in later.tokens}
    return later.text.startswith(vocabulary.LOOKING_AT_IT) or not words.isdisjoint(vocabulary.PUTTING_OFF)


def corrects(earlier: Sequence[Clause], clause: Clause) -> bool:
    """Whether a clause says, or the one before it says, that it takes the place of something earlier."""
    if clause.has(Sense.OOPS, Sense.CHANGE) or clause.tokens[0].sense is Sense.NEVER_MIND:
        return True
    before = next((each for each in reversed(earlier) if not each.only(IDLE)), None)
    if before and before.acts and clause.has(Sense.RATHER) and clause.tokens[-1].sense is Sense.SUGGESTS:
        return True  # 刀3，还是刀4吧
    if before and before.has(Sense.NOT, Sense.DONT) and before.seats and clause.has(Sense.IS):
        return True  # 不是7，是5
    return bool(before and before.last.sense in (*SECOND_THOUGHTS, Sense.WAIT))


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


def is_shared_ballot(verdict: Verdict, speaker: Speaker) -> bool:
    """Where talk and ballots share a phase, only a line that is nothing but a ballot is cast unasked."""
    return speaker.public and speaker.amid_talk and verdict.wish.verb in BALLOTS
