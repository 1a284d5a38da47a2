"""What the clauses before an order make of it: a condition, a quotation, advice or a correction.

The reader does not understand those clauses, but only knows their small words and whom they are about. One that the
sender has decided on, as in `我投1`, is sure unless a small word says otherwise. A bare `投1` needs more.
"""

from collections.abc import Sequence

from faguan_engine.reading import signs, vocabulary
from faguan_engine.reading.choices import Choice, Speaker
from faguan_engine.reading.clauses import EMPTY, IDLE, SECOND_THOUGHTS, SOMEONE_ELSE, Clause
from faguan_engine.reading.verdicts import REACHING_ON, Verdict
from faguan_engine.reading.vocabulary import ABSTAIN, DONE, JOIN, Sense

_PEOPLE = IDLE | {*SOMEONE_ELSE, Sense.AND}
_WEIGHING = (Sense.IS, Sense.NOT, Sense.DONT, Sense.KEEP, Sense.FIRST)  # 3号是猎人 says why it is not 3号
_NAME = 4  # characters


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
        conditions.difference_update(signs.ONCE_THAT)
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
    if any(token.text == vocabulary.ONLY_THEN for token in clause.tokens):
        return not choice.counts
    if choice.name == DONE:
        return before.tokens[0].sense is Sense.IF or (is_next and not verdict.own and _leads_into_a_pass(before))
    if _only_leads_up(before, verdict, choice):
        return len(said) > 1 and is_overshadowed(said[:-1], clause, verdict, choice, speaker)
    if verdict.leaves_target_out and any(each.has(Sense.EARLIER, Sense.ASKS, Sense.YOU) for each in said):
        return True
    if is_next and _reaches_into_next(before, verdict):
        return True
    if _is_for_another_time(said, clause, verdict, speaker) or _is_conditional(said, clause, verdict, choice):
        return True
    reports_words = any(_reports_words(each) for each in said)
    if verdict.own:
        return _may_quote(before, clause, verdict) or (reports_words and not (clause.acts or clause.has(Sense.ME)))
    if reports_words or before.last.sense is Sense.IMAGINES:
        return True
    if any(_may_be_anothers(each, clause, verdict, choice) for each in said[-2:]):
        return True
    if choice.collective:
        return before.has(Sense.WAIT) or (before.has(Sense.LINK, Sense.NUMBER) and clause.has(Sense.THEN))
    if (speaker.public or choice.is_grave) and _calls_on_others(before) and not verdict.refers_back:
        return True
    return is_next and not (corrects(earlier, clause) or _stands_by_itself(before, clause, verdict, choice, speaker))


def _leads_into_a_pass(clause: Clause) -> bool:
    """`先别，过` denies it, and `3号就一句，过` quotes it."""
    denies = clause.only(IDLE | {Sense.NOT, Sense.DONT}) and clause.tokens[-1].sense not in IDLE
    quotes = clause.has(Sense.SEAT, Sense.HIM) and clause.text.endswith(signs.BEFORE_A_QUOTATION)
    return denies or quotes or clause.text.endswith(signs.SPELLING_IT_OUT)


def _is_for_another_time(said: Sequence[Clause], clause: Clause, verdict: Verdict, speaker: Speaker) -> bool:
    times = [token.text for each in said for token in each.tokens if token.sense is Sense.ELSEWHEN]
    if speaker.is_alone and verdict.refers_back and not verdict.leaves_target_out:  # 3号白天划水，验他
        times = [time for time in times if not time.startswith(signs.LOOKING_BACK)]
    if times and not (clause.has(Sense.RATHER) or _is_for_now(clause)):
        return True
    return any(map(_sets_the_scene, said)) and not clause.has(Sense.RATHER, Sense.NOW)


def _is_conditional(said: Sequence[Clause], clause: Clause, verdict: Verdict, choice: Choice) -> bool:
    before = said[-1]
    if any(each.has(Sense.IF) for each in said) or _may_follow_from(before, clause, choice):
        return True
    if _awaits_someone(before) and not clause.has(Sense.HAS, Sense.SUGGESTS, Sense.NOW):
        return True
    is_unaimed = choice.is_grave and not verdict.wish.targets  # 3号报查杀，我自爆
    return is_unaimed and before.has(Sense.SEAT) and not before.has(Sense.HAS, Sense.NOT, Sense.DONT)


def _sets_the_scene(clause: Clause) -> bool:
    """`到了残局`, `过两晚`, `预言家倒牌那晚` and `换了别的女巫` put what follows in another time or case."""
    is_not_now = clause.tokens[-1].sense is not Sense.NOW or len(clause.tokens) > 1
    names_a_time = clause.text.endswith(vocabulary.SPANS) and is_not_now and not clause.has(Sense.HAS, Sense.ME)
    supposes = not clause.seats and not clause.acts and any(word in clause.text for word in signs.IN_ITS_PLACE)
    return names_a_time or supposes or clause.text.startswith(signs.WHEN)


def _awaits_someone(clause: Clause) -> bool:
    """`3号一跳警` and `他再划水` are conditions."""
    is_open = len(clause.tokens) > 2 and not clause.has(Sense.HAS, Sense.NOT, Sense.DONT)
    names_them = clause.tokens[0].sense in (Sense.SEAT, Sense.HIM, Sense.YOU) or len(clause.tokens[0].text) in (2, 3)
    return is_open and names_them and clause.tokens[1].text in (vocabulary.ONCE, vocabulary.ONLY_THEN)


def _may_quote(before: Clause, clause: Clause, verdict: Verdict) -> bool:
    """In `4号刚发的，我投9` the 我 may be 4号. `那我投9` would answer them."""
    first = before.tokens[0]
    is_about_another = first.sense is Sense.SEAT and set(verdict.wish.targets).isdisjoint(before.seats)
    has_spoken = signs.SAYING in before.text or (before.has(Sense.EARLIER) and before.text.endswith(vocabulary.OF))
    return is_about_another and has_spoken and not clause.has(Sense.FILLER, Sense.CHANGE, Sense.RATHER, Sense.SUGGESTS)


def _may_be_anothers(before: Clause, clause: Clause, verdict: Verdict, choice: Choice) -> bool:
    """Words can be put in a mouth in any way at all: `小黑闹了半天，刀5`, `攻略上写的，自刀`."""
    ours = {*verdict.wish.targets, choice.offer.about}
    if clause.has(Sense.RATHER) or verdict.refers_back or not ours.isdisjoint(before.seats):
        return False
    first = next(token for token in before.tokens if token.sense not in EMPTY)
    is_about_another = first.sense in (Sense.SEAT, Sense.HIM, Sense.OTHERS)
    if is_about_another and before.has(Sense.WISH):
        return True
    names_a_source = [token.sense for token in before.tokens[-2:]] == [Sense.OF, Sense.UNKNOWN]  # 同桌出的主意
    if names_a_source and not before.has(Sense.HAS, Sense.NOW):
        return True
    if first.sense is Sense.SEAT and before.has(Sense.EARLIER):  # 老周昨晚安排的
        return True
    if not before.unknown or _weighs_someone(before):
        return False
    if is_about_another:  # 小黑我先发了 only speaks to them
        return first.text + vocabulary.ME not in before.text
    is_the_senders = before.has(Sense.ME, Sense.WE, Sense.AND, Sense.EARLIER, Sense.VERB)
    return before.tokens[-1].sense is Sense.OF and not is_the_senders


def _weighs_someone(clause: Clause) -> bool:
    return clause.has(*_WEIGHING) or any(word in clause.text for word in signs.APPRAISING)


def _reports_words(clause: Clause) -> bool:
    """`我先说` and `3号一句话不说` report none."""
    senses = [token.sense for token in clause.tokens]
    if Sense.SAYS not in senses:
        return False
    lead = Clause(clause.tokens[: senses.index(Sense.SAYS)])
    is_silent = bool(lead.tokens) and lead.last.sense in (Sense.NOT, Sense.DONT)
    is_the_sender = lead.has(Sense.ME, Sense.WE) and not lead.has(Sense.UNKNOWN, Sense.SEAT, Sense.HIM)
    return not (is_silent or is_the_sender)


def _only_leads_up(before: Clause, verdict: Verdict, choice: Choice) -> bool:
    """`就7号，救` and `改票，投2` say the order's own target or verb first."""
    targets = {*verdict.wish.targets, choice.offer.about}
    same_verb = all(act.verb == choice.name for act in before.acts)
    is_plain = before.only(IDLE | {Sense.ME, Sense.SEAT, Sense.VERB, Sense.CHANGE}) and not before.colon
    return is_plain and same_verb and targets.issuperset(before.seats) and bool(before.acts or before.seats)


def _may_follow_from(before: Clause, clause: Clause, choice: Choice) -> bool:
    """A condition needs no 如果: `3号不退，我就退`, `他敢跳，那就刀他`."""
    if not any(token.text.endswith(signs.THEN) for token in clause.tokens):
        return False
    on_another = before.has(*SOMEONE_ELSE)
    is_open = before.has(Sense.NOT, Sense.DONT) or any(word in before.text for word in signs.DARING)
    is_decided = clause.has(Sense.HAS, Sense.SUGGESTS, Sense.NOW) and not choice.is_grave
    return (on_another and is_open) or (signs.I_THEN in clause.text and not is_decided)


def _reaches_into_next(before: Clause, verdict: Verdict) -> bool:
    """`明天，刀3`, `3号，退水`, `他刚才说的是 投4`: the pause parts nothing."""
    if before.colon or before.text.endswith(signs.LEADING_ON):
        return True
    if before.last.sense in REACHING_ON:
        return before.only(_PEOPLE | REACHING_ON | {Sense.ME})
    return before.only(_PEOPLE) and not (verdict.own or verdict.refers_back)


def _is_for_now(clause: Clause) -> bool:
    """晚上 alone may be the evening of the day that was just named."""
    return any(token.sense is Sense.NOW and token.text not in signs.ANY_NIGHT for token in clause.tokens)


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
    # Others read the line, so it may show them what someone else would write: 给新人演示一下，投3.
    if not speaker.is_alone and before.unknown >= _NAME and not _weighs_someone(before):
        return False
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
