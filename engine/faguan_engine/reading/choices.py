"""What a sender may do now, and the words by which each of those things can be said."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import lru_cache

from msgspec import Struct

from faguan_engine.contract import Offer, Roster, Seat, Verb
from faguan_engine.contract.roster import normalised
from faguan_engine.reading.everyday import EVERYDAY
from faguan_engine.reading.vocabulary import BALLOTS, DONE, FORGO, INFIXES, USING_A_SKILL


class Choice(Struct, frozen=True):
    """A verb with its offer. One of the engine's commands has an offer that takes nothing."""

    verb: Verb
    offer: Offer
    collective: bool = False  # it is done for the whole table, so 咱们开始吧 is as good as 开始
    counts: bool = False  # it takes a count: 加两个电脑
    by_name_only: bool = False  # no everyday word stands for it: `+1` from someone who has signed up already
    only_shows: bool = False  # it changes nothing, so it may be put as a question

    @property
    def name(self) -> str:
        return self.verb.name

    @property
    def takes_seats(self) -> bool:
        """A closed offer does not say, so its verb has to."""
        return bool(self.offer.most or (self.offer.closed and self.verb.args))

    @property
    def needs_seats(self) -> bool:
        return self.verb.needs_text if self.offer.closed else bool(self.offer.least)

    @property
    def words(self) -> tuple[str, ...]:
        """Those of which it takes one: the offer's, or for a tail those that its usage lists as `甲|乙`."""
        listed = self.verb.args.rpartition(" ")[2]
        return self.offer.words or (tuple(listed.split("|")) if self.offer.tail and "|" in listed else ())

    @property
    def is_skill(self) -> bool:
        """Whether it can be declined."""
        offered = self.verb.secret and self.offer.listed and self.name not in (FORGO, DONE, *BALLOTS)
        return not self.offer.grave and (offered or bool(self.verb.declines))

    @property
    def is_grave(self) -> bool:
        """Whether a slip would cost dearly: 自爆, or 投降, which is taken but never suggested."""
        return self.offer.grave or (self.verb.secret and not self.offer.listed and self.name not in (FORGO, DONE))


class Speaker(Struct, frozen=True, kw_only=True):
    """Who is speaking, and where."""

    roster: Roster = Roster(())
    seat: Seat = 0
    public: bool = False  # in the group
    casual: bool = False
    is_speaking: bool = False  # in the group and still in, so that a 过 would end a speech and nothing else
    is_out: bool = False  # in the group, where nobody else could then give their order
    has_team: bool = False  # teammates read what they write in private
    amid_talk: bool = False  # ballots share this phase with the discussion
    role_words: tuple[str, ...] = ()  # in private, what their own role is called

    @property
    def is_alone(self) -> bool:
        """Whether only the bot reads the line, so that it is nobody's advice."""
        return not (self.public or self.has_team)


class Force(IntEnum):
    """How far a word goes towards giving an order. `Everyday` explains them."""

    HELPING = -1
    FAINT = 0
    OWN = 1
    FULL = 2


class Naming(Struct, frozen=True):
    """What a word for a verb stands for."""

    verb: str
    force: Force
    everyday: bool = False  # the verb itself does not declare the word
    is_shared: bool = False  # it fits another open verb as well


def verb_words(choices: Sequence[Choice]) -> dict[str, Naming]:
    """Every word for these choices. One that fits two of them equally well is only worth a question."""
    return _verb_words(tuple((choice.verb, choice.offer.synonyms, not choice.by_name_only) for choice in choices))


@lru_cache(512)
def _verb_words(verbs: tuple[tuple[Verb, tuple[str, ...], bool], ...]) -> dict[str, Naming]:
    best: dict[str, tuple[int, Naming]] = {}
    for verb, synonyms, everyday in verbs:
        for word, rank, naming in _ranked_words(verb, synonyms, everyday=everyday):
            rival_rank, rival = best.get(word, (rank - 1, naming))
            if rank > rival_rank:
                best[word] = rank, naming
            elif rank == rival_rank and rival.verb != verb.name:
                best[word] = rank, Naming(rival.verb, min(rival.force, Force.FAINT), is_shared=True)
    return {word: naming for word, (_, naming) in best.items()}


def _ranked_words(verb: Verb, synonyms: Sequence[str], *, everyday: bool) -> Iterator[tuple[str, int, Naming]]:
    """A verb's name outranks another's synonym, and that outranks an everyday word."""
    names = [normalised(word) for word in (verb.name, *verb.aliases)]
    declared = [normalised(word) for word in (*verb.synonyms, *synonyms)]
    full = Naming(verb.name, Force.FULL)
    yield from ((word, 5, full) for word in names)
    yield from ((word, 4, full) for word in declared)
    kinds = [kind for kind in EVERYDAY if everyday and not set(kind.heads.split()).isdisjoint((*names, *declared))]
    for word in (*names, *declared):
        yield from ((form, 3, full) for form in _taken_apart(word, verb))
    if everyday and verb.secret and verb.needs_text:
        yield from ((word, Force.FULL, Naming(verb.name, Force.FULL, everyday=True)) for word in USING_A_SKILL)
    for kind in kinds:
        by_force = {Force.FULL: kind.full, Force.OWN: kind.own, Force.FAINT: kind.faint, Force.HELPING: kind.helping}
        for force, words in by_force.items():
            naming = Naming(verb.name, force, everyday=True)
            for word in words.split():
                forms = (word, *_taken_apart(word, verb)) if force >= Force.OWN else (word,)
                yield from ((form, force, naming) for form in forms)


def _taken_apart(word: str, verb: Verb) -> list[str]:
    """`上个警`, `报一下名`."""
    is_separable = len(word) == 2 and word[0] != word[1] and not verb.needs_text
    return [word[0] + infix + word[1] for infix in INFIXES] if is_separable else []
