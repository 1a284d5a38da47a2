"""Finds the sentences of the rules that bear on a question, by the rare pairs of characters that they share."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from math import log

from msgspec import Struct

from faguan_engine.reading.cues import ASKS_HOW_MANY, IN_THE_RULES, NO_PART_OF_THE_MATTER

_SENTENCE = re.compile(r"[^。\n]+。?\n?")
_LABELLED = re.compile(r"^\W*(\w{2,5})[：（].+", re.MULTILINE)
_COUNTS = re.compile(r"\d")
_RUNS = re.compile(r"\w+")
_NAMED = 6  # what it counts for a sentence that it is about what the question names
_IMPLIED = 1
_OWN_ROLE = 3  # 我自爆能带几个人 is answered by the asker's own card
_MOST_SENTENCES = 3
_NOT_AT_HAND = 0.5
_NEARLY_AS_GOOD = 0.6
_WORTH_ADDING = 0.35
_LEAST = 0.5


class Page(Struct, frozen=True):
    title: str  # the word that it explains
    text: str
    at_hand: bool  # it bears on this table: a role that is in the deck, or no role at all
    is_overview: bool = False


def labelled_lines(text: str) -> list[Page]:
    """Each line such as `村长：……` is a page on its first word."""
    return [Page(line[1], line[0], at_hand=True) for line in _LABELLED.finditer(text)]


def _pieces(text: str) -> set[str]:
    """Its characters, and each pair of neighbours."""
    runs = _RUNS.findall(text)
    return {run[at : at + length] for run in runs for length in (1, 2) for at in range(len(run) - length + 1)}


def _reworded(question: str) -> str:
    return " ".join([question, *(theirs for ours, theirs in IN_THE_RULES.items() if ours in question)])


def _scores(question: str, texts: Sequence[str]) -> list[float]:
    wanted = _pieces(NO_PART_OF_THE_MATTER.sub(" ", _reworded(question)))
    shared = [[piece for piece in wanted if piece in text] for text in texts]
    seen_in = Counter(piece for pieces in shared for piece in pieces)
    return [sum(log(1 + len(texts) / seen_in[piece]) * len(piece) ** 2 / 4 for piece in pieces) for pieces in shared]


def nearest(question: str, words: Iterable[str]) -> str:
    """The word that has most in common with the question, or "" if none has anything."""
    among = list(words)
    score, word = max(zip(_scores(question, among), among, strict=True), default=(0, ""))
    return word if score else ""


def as_many_as_fit(lines: Iterable[str], most: int, joint: str = "\n") -> str:
    """The first lines, whole."""
    text = ""
    for line in lines:
        longer = f"{text}{joint}{line}" if text else line
        if text and len(longer) > most:
            break
        text = longer
    return text


def best_lines(question: str, lines: Sequence[str], most: int) -> str:
    scores = _scores(question, lines)
    best = max(scores, default=0)
    ranked = sorted(zip(scores, lines, strict=True), key=lambda scored: -scored[0])
    return as_many_as_fit((line for score, line in ranked if score and score >= _WORTH_ADDING * best), most)


def best_passage(question: str, pages: Sequence[Page], most: int, own_role: str = "") -> str:
    """The whole of a short page that is asked for by name, or else the best sentences. "" if none is any good.

    A question that names no page is taken to be about `own_role`.
    """
    named = _pages_named(question, pages)
    wanted = [theirs for ours, theirs in IN_THE_RULES.items() if ours in question]
    if not any(word[0] in page.text for page in named for word in wanted):  # 混血儿's own page says how he wins
        named = _pages_named(_reworded(question), pages)
    if len(named) == 1 and not _matter(question.replace(named[0].title.lower(), "")):
        return as_many_as_fit(_SENTENCE.findall(named[0].text), most, joint="").strip()
    headings = [page.text.partition("\n")[0] for page in sorted(named, key=lambda page: -len(page.title))]
    counts = [line for line in headings if _COUNTS.search(line) and not line.endswith("。")]
    if counts and ASKS_HOW_MANY.search(question):  # a board's heading lists its deck
        return as_many_as_fit(counts[:1], most)
    about = [page.title for page in named] or [own_role]
    # What the question only implies must not outweigh what it says.
    is_said = any(title.lower() in question for title in about if title)
    # Pages under other names repeat one another.
    page_of = {sentence: page for page in reversed([*named, *pages]) for sentence in _sentences(page)}
    # The name has picked its page. Within a sentence it would only draw the glossary's mentions of it.
    rest = question.replace(named[0].title.lower(), " ") if len(named) == 1 else question
    scores = dict(zip(page_of, _scores(rest, list(page_of)), strict=True))
    for sentence, page in page_of.items():
        mentions = sum(title in sentence for title in about if title and title != page.title)
        weight = bool(page.title and page.title in about) + mentions / 2
        scores[sentence] += weight * (_NAMED if is_said else _IMPLIED + scores[sentence])
        if named and own_role and page.title == own_role:
            scores[sentence] *= _OWN_ROLE
        if not page.at_hand and page not in named:
            scores[sentence] *= _NOT_AT_HAND
    ranked = sorted(scores, key=lambda sentence: -scores[sentence])[:_MOST_SENTENCES]
    if not ranked or scores[ranked[0]] < _LEAST:
        return ""
    first = page_of[ranked[0]]
    if first.title in about and len(first.text) <= most:
        return first.text
    good = (sentence for sentence in ranked if scores[sentence] >= _NEARLY_AS_GOOD * scores[ranked[0]])
    lines = [_with_title(sentence, page_of[sentence]) for sentence in good]
    if first.title in about:  # its start says what the rest takes for granted
        lines += [sentence for sentence in _sentences(first)[:2] if not any(sentence in line for line in lines)]
    return as_many_as_fit(lines, most)


def _matter(question: str) -> str:
    """What is left of a question without the words that only ask."""
    return "".join(_RUNS.findall(NO_PART_OF_THE_MATTER.sub("", question)))


def _pages_named(question: str, pages: Sequence[Page]) -> list[Page]:
    """A title of one character counts only if it is all that is asked about. With no matter at all, the overview."""
    matter = _matter(question)
    named = [
        page for page in pages if page.title.lower() in question and (len(page.title) > 1 or page.title == matter != "")
    ]
    longest = [
        page for page in named if not any(page.title != other.title and page.title in other.title for other in named)
    ]
    return longest or [page for page in pages if page.is_overview and not matter]


def _sentences(page: Page) -> list[str]:
    found = [sentence.strip() for sentence in _SENTENCE.findall(page.text.removeprefix(f"【{page.title}】"))]
    return [sentence for sentence in found if sentence.endswith("。")]  # the others are headings and lists


def _with_title(sentence: str, page: Page) -> str:
    is_heading = page.text.startswith(f"【{page.title}】") and page.title not in sentence
    return f"【{page.title}】{sentence}" if is_heading else sentence
