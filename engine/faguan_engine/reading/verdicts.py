"""Judges one clause: who acts, on whom, when, and whether it is meant."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from faguan_engine.contract import Seat
from faguan_engine.model.wishes import Wish
from faguan_engine.reading import vocabulary
from faguan_engine.reading.cast import (
    PEOPLE,
    Cast,
    cast_of,
    is_complete,
    is_sender,
    seats_of,
    sender_acts,
    topics_of,
    wish_of,
    without_letting,
)
from faguan_engine.reading.choices import Choice, Force, Speaker
from faguan_engine.reading.clauses import ACTS, ENDINGS, IDLE, Clause
from faguan_engine.reading.tokens import Token
from faguan_engine.reading.vocabulary import ABSTAIN, BALLOTS, DONE, FORGO, VOTE, Sense

NO_ORDER = (
    *(Sense.ASKS, Sense.IF, Sense.SAYS, Sense.IMAGINES, Sense.QUOTED, Sense.OR, Sense.VETO),
    *(Sense.EARLIER, Sense.ELSEWHEN),
)
"""A clause with one of these asks, supposes, reports or is about another time."""
REACHING_ON = frozenset({*NO_ORDER, Sense.NOT, Sense.DONT, Sense.MAYBE, Sense.URGE})
"""A clause of only these belongs to its neighbour: `明天，刀3`."""
_ENDS_A_CONDITION = (Sense.UNKNOWN, Sense.LINK, Sense.HAS, Sense.NUMBER)
_UNSETTLING = (Sense.MAYBE, Sense.WAIT, Sense.KEEP, Sense.OOPS)
# In the group talk is to be left alone, so only a few unknown characters may stand beside an order that is asked about.
_MOST_UNKNOWN = 2
_MOST_UNKNOWN_AFTER_ME = 7
_LONGEST_TITLE = 3


class Verdict(Struct, kw_only=True):
    wish: Wish
    sure: bool
    own: bool = False  # the sender names themselves as the one who acts
    denied: bool = False  # 不刀3 gives no order, and takes back one for that target
    faint: bool = False  # only the word for the verb keeps it from being sure
    refers_back: bool = False  # its target is 他 or 你, or is left out
    leaves_target_out: bool = False


def judge(clause: Clause, choice: Choice, speaker: Speaker, mentioned: Sequence[Seat]) -> Verdict | None:
    """None if the clause gives no order for `choice`. `mentioned` are the seats that 他 may stand for."""
    if choice.name == DONE and (clause.unknown or clause.has(*NO_ORDER, Sense.DONT)):
        return _closing_pass(clause, speaker)
    if choice.words or speaker.is_out or (choice.verb.secret and not speaker.has_team):
        clause = without_letting(clause)
    if not speaker.public and _undoes(clause, choice):
        is_plain = clause.only(IDLE | {Sense.VERB, Sense.WAIT, Sense.OBJECT, Sense.ME, Sense.OF, Sense.EARLIER})
        return Verdict(wish=Wish(choice.name, declined=True), sure=is_plain and speaker.is_alone)
    if speaker.is_alone and clause.has(Sense.ASKS) and vocabulary.PLEASE in clause.text:
        request = Clause([token for token in clause.tokens if token.sense is not Sense.ASKS])
        verdict = judge(request, choice, speaker, mentioned) if request.seats else None
        return verdict and replace(verdict, sure=False, faint=False)
    if clause.has(*NO_ORDER) or _is_description(clause):
        return None
    cast = cast_of(clause, choice)
    own = any(is_sender(token, speaker) for token in cast.actors) or (not cast.actors and _implies_me(clause, choice))
    topics = topics_of(clause, cast, choice, speaker, own=own)
    if not sender_acts([token for token in cast.actors if token not in topics], choice, speaker):
        return None
    aimed = cast.targets + topics
    wish = wish_of(clause, choice, seats_of(aimed, choice, speaker, mentioned))
    if clause.has(Sense.NOT, Sense.DONT, Sense.DECLINE, Sense.KEEP):
        return _negative(clause, choice, speaker, wish, own=own)
    # 1号太狼了，投了 leaves its target unsaid.
    left_out = (
        choice.offer.least == 1 == len(mentioned)
        and not (aimed or clause.unknown)
        and (own or not speaker.public or clause.has(Sense.HAS))
    )
    if left_out:
        wish = replace(wish, targets=tuple(mentioned))
    if not is_complete(wish, choice, aimed):
        return None

    unknown = _unexplained(clause, choice)
    named = _is_named(clause, choice, own=own)
    # With a target, and nobody else to speak to, a faint word can hardly mean anything else: 瞄准3号.
    named = named or (
        speaker.is_alone
        and bool(wish.targets)
        and not choice.is_grave
        and not any(act.is_shared for act in clause.acts)
    )
    if speaker.public and not (own or choice.collective or choice.name == DONE) and cast.addressed:
        return None
    if speaker.public and not _worth_asking(clause, choice, unknown, own=own, named=named):
        return None
    if speaker.has_team and unknown > _MOST_UNKNOWN and not named:
        return None
    refers_back = any(token.sense in (Sense.HIM, Sense.YOU) for token in aimed) and not choice.offer.about
    refers_back = refers_back or (left_out and not speaker.public)
    change = max((at for at, token in enumerate(clause.tokens) if token.sense is Sense.CHANGE), default=0)
    doubts = (
        unknown,
        left_out and (speaker.public or own or mentioned[0] in choice.offer.shunned),
        any(token.sense is Sense.ME for token in aimed) and clause.has(Sense.HAS),  # 毒死我了
        Clause(clause.tokens[change:]).has(*_UNSETTLING) or clause.has(Sense.MAYBE),  # 等下我改刀8 has settled
        _hangs_on_something(clause),
        vocabulary.HAVING_TO in clause.text and not clause.has(Sense.HAS),  # 我得向3号学习
        not wish.targets and _is_its_subject(clause),
        any(token.sense is Sense.OTHERS for token in cast.actors) and not clause.has(Sense.SUGGESTS, Sense.THEN),
        refers_back and len(mentioned) > len(wish.targets),
        cast.follows and not own,
        topics and not own and not _is_settled(clause, speaker),
        _may_be_report(clause, choice, wish, own=own) and not left_out,
        _may_be_advice(clause, choice, speaker, wish, own=own),
        choice.is_grave and not _is_resolute(clause, cast, speaker),
        choice.is_grave and not wish.targets and clause.text.startswith(speaker.role_words),  # 狼人自爆 names a rule
    )
    clear = not any(doubts)
    return Verdict(
        wish=wish,
        sure=clear and named,
        own=own,
        faint=clear and not named,
        refers_back=refers_back,
        leaves_target_out=left_out,
    )


def _undoes(clause: Clause, choice: Choice) -> bool:
    """`解药撤回`, `取消刚才的守护`: it names a skill, and asks for the opposite."""
    if not choice.is_skill or choice.offer.closed or clause.has(Sense.CHANGE, Sense.NOT, Sense.DONT, Sense.SELF):
        return False
    is_meant = not clause.has(*(sense for sense in NO_ORDER if sense is not Sense.EARLIER))
    return is_meant and any(token.text in vocabulary.UNDOING for token in clause.tokens)


def _implies_me(clause: Clause, choice: Choice) -> bool:
    """`算我一个`, `帮我报名`."""
    asks_for_it = any(word in clause.text for word in vocabulary.FOR_ME) and not (choice.takes_seats or choice.is_grave)
    return asks_for_it or any(vocabulary.ME in act.text for act in clause.acts)


def _closing_pass(clause: Clause, speaker: Speaker) -> Verdict | None:
    """A speech may run into its closing word, as `好人一个没信息过` does. `我听过` only looks like that."""
    last = clause.last
    if not speaker.is_speaking or last.sense is not Sense.VERB or last.force is not Force.FULL:
        return None
    before = clause.tokens[: clause.tokens.index(last)]
    if not before or before[-1].sense in (*PEOPLE - {Sense.ME}, Sense.DONT, Sense.NOT, *NO_ORDER):
        return None
    tells_of_another = clause.has(Sense.SEAT, Sense.HIM) and before[-1].sense in (Sense.THEN, Sense.LINK, Sense.FILLER)
    forbids = any(token.text in vocabulary.FORBIDDING for token in before)
    if tells_of_another or clause.has(Sense.IF) or before[0].sense is Sense.ASKS:
        return None
    if before[0].text in vocabulary.FORBIDDING or (forbids and before[-1].sense is Sense.THEN):
        return None
    if last.text == DONE and before[-1].text[-1] in vocabulary.BEFORE_A_PAST:
        return None
    return Verdict(wish=Wish(DONE), sure=False)


def _hangs_on_something(clause: Clause) -> bool:
    """`人齐了就开` has a condition without an 如果, and `要刀也是刀9` a concession."""
    senses = [token.sense for token in clause.tokens]
    if any(after is Sense.THEN and before in _ENDS_A_CONDITION for before, after in pairwise(senses)):
        return True
    if (Sense.ME, Sense.THEN) in pairwise(senses) and not PEOPLE.isdisjoint(senses[: senses.index(Sense.ME)]):
        return True  # 1号再来我就投1
    acts = [at for at, token in enumerate(clause.tokens) if token.verb]
    repeated = len(acts) > 1 and clause.tokens[acts[0]].text == clause.tokens[acts[-1]].text
    return repeated and not {Sense.THEN, Sense.IS}.isdisjoint(senses[acts[0] : acts[-1]])


def _is_its_subject(clause: Clause) -> bool:
    """In `解药就一个` the word for the verb is a noun, of which something is said."""
    after = clause.tokens[clause.tokens.index(clause.acts[-1]) + 1 :]
    return bool(after) and after[0].sense in (Sense.THEN, Sense.FILLER) and Clause(after).has(Sense.LINK)


def _is_description(clause: Clause) -> bool:
    """`投1的都是狼` and `上警的` speak of people. `今晚验的是9号` and `我的票` do not."""
    tokens = _without_modifier(clause.tokens)
    acted = False
    if any(
        before.sense in (Sense.ME, Sense.YOU, Sense.HIM) and token.sense is Sense.OF
        for before, token in pairwise(tokens[tokens.index(clause.acts[0]) :])
    ):
        return True  # 投我的是1
    for token, after in zip(tokens, [*tokens[1:], None], strict=True):
        rest = Clause(tokens[tokens.index(token) :])
        points_on = after and after.sense in (Sense.IS, Sense.SEAT) and rest.has(Sense.SEAT, Sense.YOU)
        ends_a_word = rest.last is token and clause.has(Sense.CHANGE) and clause.has(Sense.WORD)  # 改成逆的
        if token.sense is Sense.OF and acted and not (points_on or ends_a_word):
            return True
        if token.sense is Sense.COLON and vocabulary.PICKING in tokens[tokens.index(token) - 1].text:
            return True
        acted = acted or token.sense in ACTS
    return False


def _negative(clause: Clause, choice: Choice, speaker: Speaker, wish: Wish, *, own: bool) -> Verdict | None:
    """`不救` declines a skill, and `不刀3` only one target."""
    negations = [token for token in clause.tokens if token.sense in (Sense.NOT, Sense.DONT, Sense.DECLINE, Sense.KEEP)]
    if len(negations) > 1:
        return None
    negation = negations[0]
    if (
        choice.name == VOTE
        and not wish.targets
        and negation.sense is Sense.NOT
        and ((own and not speaker.amid_talk) or not speaker.public)
    ):
        return None if clause.unknown else Verdict(wish=Wish(ABSTAIN), sure=False, own=own)
    if wish.targets or wish.word or not (choice.is_skill or negation.sense is Sense.DECLINE):
        # 看他不顺眼 denies no check.
        is_denial = negation.sense is Sense.NOT and any(act.force is not Force.FAINT for act in clause.acts)
        return Verdict(wish=wish, sure=False, denied=True) if is_denial else None
    # 先不刀 and 毒药留着 may only put it off.
    sure = negation.sense in (Sense.NOT, Sense.DECLINE) and _is_named(clause, choice, own=own)
    sure = sure and not (_unexplained(clause, choice) or clause.has(*_UNSETTLING, Sense.FIRST, Sense.URGE))
    if not sure and (speaker.public or speaker.has_team or choice.offer.closed):
        return None
    return Verdict(wish=Wish(choice.name, declined=choice.name != FORGO), sure=sure, own=own)


def _unexplained(clause: Clause, choice: Choice) -> int:
    """How many characters have no part in the order. What the verb's own help says of it has one: 警长, 发言."""
    verb = choice.verb
    described = " ".join((verb.name, verb.help, *verb.synonyms, *choice.offer.synonyms))
    tokens = _without_modifier(clause.tokens)
    first_act = next(at for at, token in enumerate(tokens) if token.sense in (*ACTS, Sense.WORD))
    count = 0
    for at, token in enumerate(tokens):
        aims_later = any(each.sense in (*PEOPLE, *ACTS, Sense.WORD, Sense.NUMBER) for each in tokens[at + 1 :])
        match token.sense:
            case Sense.UNKNOWN:
                stray = len(token.text) < 2 or token.text not in described or choice.is_grave
                if at and tokens[at - 1].sense is Sense.AND and at < first_act and clause.has(Sense.ME):
                    stray = stray and not _is_a_title(token)  # 我跟警长投2
            case Sense.NUMBER:
                stray = not (choice.counts or (choice.words and choice.words[0].isdecimal()))
            case Sense.IS:
                # 现在是上警 names the phase.
                stray = not aims_later or (0 < at < first_act and not clause.has(Sense.SEAT))
            case Sense.OBJECT | Sense.TOWARDS:
                stray = not aims_later
            case Sense.AND:  # 还有解药
                stray = not any(each.sense in PEOPLE for each in tokens[at + 1 :])
            case Sense.OF:  # 我的解药
                stray = not (clause.has(Sense.SEAT, Sense.HIM, Sense.WORD) and (choice.takes_seats or choice.words))
            case Sense.ASSENT:
                stray = at > first_act and not token.text.endswith(vocabulary.PAST)  # 刀9行 is an opinion
            case Sense.TRY:
                stray = not clause.has(Sense.SEAT) and len(tokens[first_act].text) == 1
            case _:
                stray = False
        count += len(token.text) if stray else 0
    return count


def _without_modifier(tokens: list[Token]) -> list[Token]:
    """What describes the target changes nothing: 验隔壁的4, 警徽给我的金水4号, 验我下家4号, 认7号当爹."""
    kept = [token for token in tokens if token.sense is not Sense.ME]
    senses = [token.sense for token in kept]
    for at in range(1, len(kept)):
        described = senses[at : at + 3] == [Sense.UNKNOWN, Sense.OF, Sense.SEAT] and senses[at - 1] is not Sense.SEAT
        titled = senses[at - 1 : at + 3] == [Sense.TOWARDS, Sense.OF, Sense.UNKNOWN, Sense.SEAT]
        if (described or titled) and Sense.VERB in senses[:at]:
            return kept[:at] + kept[at + 2 :]
        if senses[at - 1 :] == [Sense.VERB, Sense.UNKNOWN, Sense.SEAT] and _is_a_title(kept[at]):
            return kept[:at] + kept[at + 1 :]
        if senses[at - 1 :] == [Sense.SEAT, Sense.LINK, Sense.UNKNOWN] and kept[at].text in vocabulary.AS:
            return kept[:at] if Sense.VERB in senses[:at] and len(kept[-1].text) <= _LONGEST_TITLE else tokens
    return tokens


def _is_a_title(token: Token) -> bool:
    return 1 < len(token.text) <= _LONGEST_TITLE and token.text[-1] in vocabulary.TITLES


def _is_named(clause: Clause, choice: Choice, *, own: bool) -> bool:
    """Whether the words for the verb are enough to give it."""
    forces = [token.force for token in clause.tokens if token.sense in ACTS]
    if words := [token.text for token in clause.tokens if token.sense is Sense.WORD]:
        return bool(forces) or (
            choice.offer.listed and not choice.takes_seats and (len(words[0]) > 1 or words[0] in choice.words)
        )
    if Force.FULL in forces or (own and Force.OWN in forces):
        return True
    return len(forces) > 1 and (Force.HELPING in forces or choice.name == DONE)


def _worth_asking(clause: Clause, choice: Choice, unknown: int, *, own: bool, named: bool) -> bool:
    """Whether a clause in the group may be an order at all."""
    if clause.has(Sense.WAIT) or (unknown and not named):
        return False
    if choice.collective or (choice.words and not clause.has(Sense.WORD)):
        return not (_hangs_on_something(clause) or (unknown and not choice.counts))
    if own and not any(act.force is Force.FULL for act in clause.acts):  # 我打个电话
        return not Clause(clause.tokens[clause.tokens.index(clause.acts[0]) :]).unknown
    if own:
        return unknown <= _MOST_UNKNOWN_AFTER_ME and not any(
            token.text in vocabulary.ADVISING for token in clause.tokens
        )
    lead = clause.tokens[: clause.tokens.index(clause.acts[0])]
    follows = any(token.sense is Sense.AND for token in lead)
    names_others = any(
        token.text in vocabulary.TOGETHER or (token.text[-1] in vocabulary.SOME_PEOPLE and token.sense is not Sense.NOW)
        for token in lead
    )
    if (
        clause.has(Sense.URGE)
        or (clause.has(Sense.MAYBE) and choice.offer.listed)
        or (names_others and not follows and unknown + (lead[0].sense is Sense.LINK))
    ):
        return False
    return unknown <= _MOST_UNKNOWN * (2 if clause.has(Sense.SEAT) else 1)


def _is_settled(clause: Clause, speaker: Speaker) -> bool:
    """`3号验一下`, `3号刀了吧` and `3号，刀了` ask for it, but `3号毒死了` reports it."""
    if (
        clause.has(Sense.SUGGESTS, Sense.NEVER_MIND, Sense.WORD, Sense.FIRST)
        or (clause.has(Sense.COLON) and not speaker.public)
        or speaker.is_out
        or (speaker.is_alone and not clause.has(Sense.HAS))
    ):
        return True
    return clause.has(Sense.LINK) and not clause.has(Sense.HAS)


def _may_be_report(clause: Clause, choice: Choice, wish: Wish, *, own: bool) -> bool:
    """`我验了2`, `我把3刀了`, `投的是3`."""
    if clause.has(Sense.SUGGESTS, Sense.NEVER_MIND) or (
        clause.has(Sense.COLON) and clause.last.verb and not clause.has(Sense.LINK)
    ):
        return False
    if not wish.targets:
        return not own and (choice.collective or clause.last.text in vocabulary.ANNOUNCED) and clause.has(Sense.HAS)
    from_last_verb = clause.tokens[clause.tokens.index(clause.acts[-1]) :]
    senses = [token.sense for token in from_last_verb if token.sense not in (Sense.LINK, Sense.FILLER)]
    pairs = set(pairwise(senses))
    past = {(Sense.VERB, Sense.HAS), (Sense.VERB, Sense.OF)} & pairs
    if (Sense.VERB, Sense.OF) in pairs and any(token.text in vocabulary.INTENDING for token in clause.tokens):
        return False
    # 崩了1号 is how one asks for it. A report would use the verb's own name.
    is_vivid = choice.verb.secret and all(act.text not in (choice.name, *choice.verb.aliases) for act in clause.acts)
    if (clause.has(Sense.OBJECT) or is_vivid) and not own:
        return False
    return bool(past) and not (clause.has(Sense.NOW, Sense.THEN, Sense.RATHER) and not own)


def _may_be_advice(clause: Clause, choice: Choice, speaker: Speaker, wish: Wish, *, own: bool) -> bool:
    """`退水吧` is what one candidate says to another, and `投4啊` spurs the others on."""
    if not speaker.public or speaker.is_out or choice.collective or choice.words or choice.name == DONE:
        return False
    if clause.has(Sense.WISH) and (not own or (choice.name in BALLOTS and not clause.has(Sense.OF))):
        return True
    if own:
        return False
    if speaker.amid_talk and choice.name in BALLOTS and clause.has(Sense.FIRST, Sense.NOW):
        return True
    lead = [token.text for token in clause.tokens[: clause.tokens.index(clause.acts[-1])]]
    if not set(lead).isdisjoint(vocabulary.OUGHT) or (clause.has(Sense.FIRST) and choice.name in vocabulary.ANNOUNCED):
        return True
    cheers = any(token.sense is Sense.CHEERS and (wish.targets or token.text != "+1") for token in clause.tokens)
    return cheers or (
        clause.has(Sense.SUGGESTS) and not (wish.targets or clause.has(Sense.RATHER) or choice.name in BALLOTS)
    )


def _is_resolute(clause: Clause, cast: Cast, speaker: Speaker) -> bool:
    """What cannot be taken back needs a bare order, or 我 without a mere wish."""
    if any(token.sense is Sense.SEAT and is_sender(token, speaker) for token in cast.actors):  # 2号自爆
        return clause.only(frozenset({Sense.SEAT, Sense.VERB, Sense.COURTESY}))
    if any(token.sense is Sense.ME for token in cast.actors):
        is_about_to = clause.has(Sense.HAS) and any(
            token.text in vocabulary.OUGHT for token in clause.tokens
        )  # 我要爆了
        return not (clause.has(Sense.WISH, Sense.URGE) or is_about_to or vocabulary.ONLY_THEN in clause.text)
    return not cast.actors and not clause.has(
        *(IDLE - ENDINGS - {Sense.COURTESY, Sense.NOW}), Sense.SUGGESTS, Sense.CHEERS, Sense.WISH, Sense.URGE
    )
