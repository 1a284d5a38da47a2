"""Parts a line's words into clauses, each with at most one thing to be done in it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from faguan_engine.contract.roster import NUMBER
from faguan_engine.reading.choices import Force
from faguan_engine.reading.tokens import Token
from faguan_engine.reading.vocabulary import (
    A_VOTE,
    ABSTAIN,
    AND_THEN_SEE,
    ASKING_IF_LAST,
    ASSENTS_IF_ALONE,
    DONE,
    DOUBTING,
    FORBIDDING,
    FORGO,
    FROM,
    NEGATION,
    NEGATIONS,
    NOT_SO,
    ONCE,
    ONE_NIGHT,
    OOPS_IF_ALONE,
    SMALL_WORDS,
    SPANS,
    TAKING,
    TARGET,
    VOTE,
    Sense,
)

ACTS = frozenset({Sense.VERB, Sense.DECLINE})
ENDINGS = frozenset({Sense.HAS, Sense.SUGGESTS, Sense.CHEERS, Sense.PARTICLE})
IDLE = ENDINGS | {Sense.FILLER, Sense.FIRST, Sense.THEN, Sense.ASSENT, Sense.COURTESY, Sense.NOW, Sense.RATHER}
"""Words that say nothing by themselves."""
EMPTY = IDLE | {Sense.OOPS, Sense.NEVER_MIND}
"""A clause of nothing else says nothing that anyone needs to read."""
SOMEONE_ELSE = (Sense.SEAT, Sense.HIM, Sense.YOU, Sense.OTHERS)
SECOND_THOUGHTS = frozenset({Sense.OOPS, Sense.CHANGE, Sense.NEVER_MIND})

_BREAKS = frozenset({Sense.PAUSE, Sense.SPACE, Sense.COLON})
_AIMS = frozenset({Sense.SEAT, Sense.WORD, Sense.NUMBER})
_BEFORE_AN_AIM = frozenset({Sense.VERB, Sense.LINK, Sense.TOWARDS, Sense.OBJECT, Sense.CHANGE, Sense.IS, Sense.AND})
_AFTER_AN_AIM = ENDINGS | {Sense.AND, Sense.LINK, Sense.ASKS, Sense.COURTESY, Sense.NEVER_MIND, Sense.ASSENT, Sense.TRY}
_LEADS = frozenset(
    {Sense.NOT, Sense.DONT, Sense.ME, Sense.FILLER, Sense.THEN, Sense.CHANGE, Sense.NEVER_MIND, Sense.AND, Sense.NOW}
)
_BEFORE_A_SENTENCE = ENDINGS | {Sense.OOPS, Sense.WAIT}
_MAY_START = (Sense.IS, Sense.OOPS, Sense.DONT, Sense.ME)
_OPENERS = frozenset({Sense.ME, Sense.WE, Sense.NOW, Sense.RATHER, Sense.FILLER, Sense.CHANGE})


class Clause(Struct):
    tokens: list[Token]
    run_on: bool = False  # nothing parts it from the clause before, with which it therefore stands or falls
    colon: bool = False  # it ends in one

    def has(self, *senses: Sense) -> bool:
        return any(token.sense in senses for token in self.tokens)

    def only(self, senses: frozenset[Sense]) -> bool:
        return all(token.sense in senses for token in self.tokens)

    @property
    def text(self) -> str:
        return "".join(token.text for token in self.tokens)

    @property
    def acts(self) -> list[Token]:
        """Its words that stand for a verb."""
        return [token for token in self.tokens if token.verb]

    @property
    def seats(self) -> list[int]:
        return list(dict.fromkeys(token.value for token in self.tokens if token.sense is Sense.SEAT))

    @property
    def last(self) -> Token:
        """Its last word that is no particle."""
        return next((token for token in reversed(self.tokens) if token.sense not in ENDINGS), self.tokens[-1])

    @property
    def unknown(self) -> int:
        """How many of its characters the reader does not know."""
        return sum(len(token.text) for token in self.tokens if token.sense is Sense.UNKNOWN)


def split(tokens: Sequence[Token]) -> list[Clause]:
    clauses = []
    for stretch in _between_pauses(tokens):
        for sentence in _sentences(list(_in_context(_without_old_target(stretch.tokens)))):
            has_an_act = any(token.verb for token in sentence)
            clauses += _one_act_each(_agreed(sentence)) if has_an_act else [Clause(sentence)]
        clauses[-1].colon = stretch.colon
    return clauses


def _between_pauses(tokens: Sequence[Token]) -> list[Clause]:
    """A pause between a verb and its target, or in a list of targets, parts nothing: `刀 9`, `连1、3`."""
    stretches = [Clause([])]
    for token in tokens:
        if token.sense not in _BREAKS:
            stretches[-1].tokens.append(token)
        if stretches[-1].tokens and (token.sense in _BREAKS or token.text in DOUBTING):
            stretches[-1].colon = token.sense is Sense.COLON
            stretches.append(Clause([]))
    joined: list[Clause] = []
    for stretch in (stretch for stretch in stretches if stretch.tokens):
        if joined and _belong_together(joined[-1], stretch):
            if joined[-1].colon or (joined[-1].tokens[-1].sense in _AIMS and stretch.acts and not joined[-1].acts):
                joined[-1].tokens.append(Token(Sense.COLON, ":"))
            joined[-1].tokens += stretch.tokens
            joined[-1].colon = stretch.colon
        else:
            joined.append(stretch)
    return joined


def _belong_together(left: Clause, right: Clause) -> bool:
    end, start = left.tokens[-1], right.tokens[0]
    completes = any(act.force is Force.HELPING and act.verb in (each.verb for each in left.acts) for act in right.acts)
    if start.text in DOUBTING or (completes and right.seats and not left.seats):  # 我爆了，带3
        return True
    if start.text == TARGET and left.acts and not left.seats:  # 我要开枪，目标是3号
        return True
    only_aims = right.only(_AIMS | _AFTER_AN_AIM)
    if (start.sense in _AIMS or (start.sense is Sense.LINK and right.seats)) and end.sense in _BEFORE_AN_AIM:
        return only_aims or end.sense is not Sense.VERB
    if end.sense in _AIMS and start.sense in (*_AIMS, Sense.AND):
        return only_aims or _ends_a_list(left, right)
    # 9号 刀了
    return (
        left.only(_AIMS | IDLE)
        and end.sense in _AIMS
        and start.sense is Sense.VERB
        and not right.has(*_AIMS, Sense.YOU, Sense.HIM)
    )


def _ends_a_list(left: Clause, right: Clause) -> bool:
    """`3 7互换`, `选5，9，11共舞`."""
    is_a_list = not left.acts and (left.only(_AIMS) or len(left.seats) > 1)
    return is_a_list and len(right.seats) == 1 and bool(right.last.verb) and right.only(_AIMS | ACTS | IDLE)


def _without_old_target(tokens: list[Token]) -> list[Token]:
    """`从7号改成9号` names only one target."""
    for at, (word, old, change) in enumerate(zip(tokens, tokens[1:], tokens[2:], strict=False)):
        if (word.text, old.sense, change.sense) == (FROM, Sense.SEAT, Sense.CHANGE):
            return tokens[:at] + tokens[at + 2 :]
    return tokens


def _in_context(tokens: Sequence[Token]) -> Iterator[Token]:
    """The words whose sense depends on their neighbours."""
    for at, token in enumerate(tokens):
        before = tokens[at - 1] if at else None
        after = tokens[at + 1] if at + 1 < len(tokens) else None
        sense = token.sense
        if token.text in OOPS_IF_ALONE and all(each is token or each.sense is Sense.FILLER for each in tokens):
            sense = Sense.OOPS
        elif token.verb == ABSTAIN and NEGATION in token.text and after and after.sense in (Sense.SEAT, Sense.ME):
            lead, _, verb = token.text.partition(NEGATION)
            yield from (Token(Sense.NOT, lead + NEGATION), Token(Sense.VERB, verb, verb=VOTE))  # 不投3, 今天不投我
            continue
        elif token.text in ASKING_IF_LAST and before and not after:
            sense = Sense.ASKS  # 刀7行不
        elif token.text == NOT_SO and (not after or after.sense in ENDINGS):
            sense = Sense.OOPS
        elif token.text in ASSENTS_IF_ALONE and not before and (not after or after.sense in ENDINGS):
            sense = Sense.ASSENT
        elif sense is Sense.RATHER and any(each.sense in (*ACTS, Sense.SEAT) for each in tokens[:at]):
            sense = Sense.OR if before and before.sense in (*ACTS, *_AIMS, *ENDINGS, Sense.HIM, Sense.SELF) else sense
        elif token.verb == DONE == token.text and before and before.sense is Sense.VERB and before.verb != DONE:
            sense = Sense.EARLIER  # 救过了
        elif token.verb == DONE == token.text and before and before.sense is Sense.LINK and len(before.text) == 1:
            sense = Sense.UNKNOWN  # 求放过
        elif token.verb == DONE == token.text and Clause(list(tokens[at:])).text.endswith(SPANS):
            sense = Sense.ELSEWHEN  # 过两晚
        elif token.verb == FORGO and after and after.sense is Sense.VERB and after.verb != FORGO:
            sense = Sense.NOT  # 放弃防御
        elif sense is Sense.SAYS and before and before.sense is Sense.WORD:
            sense = Sense.FILLER  # 倒着说
        elif token.text == AND_THEN_SEE and (Sense.VERB, Sense.HAS) in pairwise(each.sense for each in tokens[:at]):
            sense = Sense.SUGGESTS
        elif sense is Sense.FILLER and token.text[0] in NEGATIONS and before and before.sense in SOMEONE_ELSE:
            sense = Sense.DONT  # 不解释 adorns one's own order, but 1号不解释 is a condition
        elif (
            token.text == TAKING
            and after
            and after.sense in (Sense.SEAT, Sense.HIM)
            and any(each.verb for each in tokens[at:])
        ):
            sense = Sense.OBJECT  # 拿3号开刀
        elif token.text == ONE_NIGHT and before and before.sense in (Sense.SEAT, Sense.SELF, Sense.HIM):
            sense = Sense.LINK  # 守自己一晚
        elif token.text == ONCE and after and after.sense is Sense.VERB:
            sense = Sense.LINK
        elif (
            sense is Sense.SEAT
            and _is_numeral(token)
            and Sense.UNKNOWN in (each.sense for each in (before, after) if each)
        ):
            sense = Sense.UNKNOWN  # the 一 of 一枚
        elif sense is Sense.SEAT and before and before.sense is Sense.SEAT and before.value == token.value:
            continue  # a whole label: 7号 阿青
        yield token if sense is token.sense else Token(sense, token.text)


def _is_numeral(token: Token) -> bool:
    return not token.text.isdecimal() and bool(NUMBER.fullmatch(token.text))


def _sentences(tokens: Sequence[Token]) -> Iterator[list[Token]]:
    """Speech comes without pauses, so a sentence also ends at a correction, or at a particle before a fresh start."""
    start = 0
    for at in range(1, len(tokens)):
        may_end = tokens[at - 1].sense in _BEFORE_A_SENTENCE or tokens[at].sense in _MAY_START
        if may_end and _starts_afresh(Clause(list(tokens[start:at])), Clause(list(tokens[at:]))):
            yield list(tokens[start:at])
            start = at
    yield list(tokens[start:])


def _starts_afresh(said: Clause, rest: Clause) -> bool:
    last, first = said.tokens[-1], rest.tokens[0]
    acted = any(act.force is not Force.HELPING for act in said.acts)
    if first.sense is Sense.OOPS or last.sense is Sense.OOPS:
        return acted if first.sense is Sense.OOPS else bool(rest.acts or rest.seats)
    if last.sense is Sense.WAIT:  # 等等还是刀4
        return first.sense in (Sense.RATHER, Sense.CHANGE)
    if first.sense is Sense.IS:  # 不是7是5
        return said.tokens[0].text == NOT_SO
    if first.text == NOT_SO:  # 是5不是7
        return last.sense is Sense.SEAT and bool(rest.seats) and not rest.acts
    if first.sense is Sense.ME and last.sense in (Sense.UNKNOWN, Sense.OF):  # 1号最像狼我投1号
        return bool(rest.acts and rest.seats) and rest.seats == said.seats and not acted
    if said.tokens[0].text in FORBIDDING and last.sense is Sense.HAS and rest.acts:  # 别刀7了今晚空刀
        return first.sense in (*_OPENERS, *ACTS)
    if not acted:
        return last.sense in ENDINGS and first.sense in _OPENERS
    is_over = last.sense is Sense.SUGGESTS and first.sense not in (*ENDINGS, Sense.ASKS, Sense.OTHERS, Sense.RATHER)
    return is_over or (last.sense in ENDINGS and first.sense is Sense.CHANGE)


def _agreed(tokens: list[Token]) -> list[Token]:
    """Beside a verb that is plainly named, a weak word for another one is not that verb: the 用药 of `用药毒9`."""
    if tokens[: len(tokens) // 2] == tokens[len(tokens) // 2 :]:
        tokens = tokens[: len(tokens) // 2]  # 不救了不救了 is no double negative
    full = [token for token in tokens if token.sense in ACTS and token.force is Force.FULL]
    named = {token.verb for token in tokens if token.sense in ACTS and token.force is not Force.HELPING}
    agreed = []
    for token in tokens:
        others = [each for each in full if each.verb != token.verb]
        stands_alone = token.force is Force.HELPING and token.verb not in named
        if token.sense is Sense.VERB and (stands_alone or (others and token.force is not Force.FULL)):
            agreed.append(Token(SMALL_WORDS.get(token.text, Sense.UNKNOWN), token.text))
        elif token.sense is Sense.VERB and (whole := [each for each in others if _is_part_of(token, each)]):
            agreed.append(replace(token, verb=whole[0].verb))
        else:
            agreed.append(token)
    return agreed


def _is_part_of(noun: Token, verb: Token) -> bool:
    """Whether two words are one verb, taken apart: `警徽撕掉` for 撕警徽, `这票我弃了` for 弃票."""
    return verb.verb in (verb.text + noun.text, verb.text[0] + noun.text) or (noun.text[-1], verb.verb) == (
        A_VOTE,
        ABSTAIN,
    )


def _one_act_each(tokens: list[Token]) -> list[Clause]:
    """`不刀3刀4` and `救5毒9` are two clauses each, but `开枪带走3` is one."""
    clauses = [Clause([])]
    for at, token in enumerate(tokens):
        current = clauses[-1].tokens
        acts = [each for each in current if each.sense in ACTS]
        is_aimed = bool(acts) and bool(Clause(current[current.index(acts[0]) :]).seats)
        aimed_twice = is_aimed and Clause(tokens[at:]).has(Sense.SEAT, Sense.SELF)
        if token.sense in ACTS and acts and (token.verb != acts[-1].verb or aimed_twice):
            cut = len(current)
            while current[cut - 1].sense in _LEADS:
                cut -= 1
            clauses.append(Clause(current[cut:], run_on=True))
            del current[cut:]
        clauses[-1].tokens.append(token)
    return clauses
