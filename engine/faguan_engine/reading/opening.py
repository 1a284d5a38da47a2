"""Finds a request for a game in a sentence that is put to the bot: `下班啦 整一把9人的`."""

import re
from functools import cache

from faguan_engine.contract.roster import normalised, number_in
from faguan_engine.model import registry
from faguan_engine.reading import cues, options, sounds, vocabulary
from faguan_engine.reading.choices import Speaker
from faguan_engine.reading.clauses import split
from faguan_engine.reading.tokens import Tokeniser
from faguan_engine.reading.verdicts import NO_ORDER
from faguan_engine.reading.vocabulary import Sense

_LONGEST = 80
_OPTION = re.compile(rf"[^\s,;、=]+=\S+|{options.PACE.casual}")
_UNKNOWN_GAME = re.compile(r"([^\W\d])(?!\1)[^\W\d]+")  # 热热身 is no name


@cache
def _games() -> dict[str, str]:
    """Whatever `/来一局` takes for a version or a board, by how it is typed. The longest come first."""
    names = [
        name
        for each in registry.versions()
        for name in (each.name, each.casual_name, *each.boards, *each.board_aliases)
    ]
    return {normalised(name): name for name in sorted(filter(None, names), key=len, reverse=True)}


def game_asked_for(text: str) -> str | None:
    """The arguments of the `/来一局` that a text asks for, or None if it asks for no game."""
    if len(text) > _LONGEST:
        return None
    text = cues.USUAL_FOR_ITS_SIZE.sub("", normalised(text))
    usual = tuple(each.casual_name for each in registry.versions() if each.casual_name not in text)
    text = next(sounds.respellings(text, usual), text)  # 狼人沙 is not the version 狼人
    chosen = _OPTION.findall(text)
    text = cues.RULED_OUT.sub("", _OPTION.sub(" ", text))
    corrected, corrected_names = _with_games_marked(cues.CORRECTION.split(text)[-1])
    text, named = _with_games_marked(text)
    named = corrected_names or named
    size = _size(corrected) or _size(text)
    request = cues.OPENS_A_GAME.search(text)
    if not _is_meant(text, request, named=bool(named or size)):
        return None
    # 狼人杀 says less than the board that is named beside it.
    boards = [
        name
        for name in named
        if name not in registry.names() and name not in (each.casual_name for each in registry.versions())
    ]
    game = boards[:1] or named[:1] or _unknown_game(options.HEADCOUNT.sub("", text[request.end() :] if request else ""))
    return " ".join([*([cues.SIZE.format(count=number_in(size[1]))] if size else []), *game, *chosen])


def _with_games_marked(text: str) -> tuple[str, list[str]]:
    """The text with `A_GAME` in place of each game's name, and those names."""
    named = []
    for typed, name in _games().items():
        if typed in text and not options.HEADCOUNT.fullmatch(typed):
            named.append(name)
            text = text.replace(typed, cues.A_GAME)
    return text, named


def _size(text: str) -> re.Match[str] | None:
    """In `我们10个人，开个9人局` the first number only counts heads."""
    sizes = list(options.HEADCOUNT.finditer(text))
    return next((size for size in sizes if cues.COUNTS_HEADS not in size[0]), sizes[0] if sizes else None)


def _is_meant(text: str, request: re.Match[str] | None, *, named: bool) -> bool:
    """Whether the line asks for a game now. Without a phrase that does so, it may hold little but a game's name."""
    if not request and not named:
        return False
    marked = text[: request.start()] + cues.A_REQUEST + text[request.end() :] if request else text
    marked = options.HEADCOUNT.sub(cues.A_GAME, marked)
    if cues.FOR_LATER.search(marked) or cues.EITHER_GAME.search(marked):
        return False
    clauses = split(Tokeniser((), Speaker()).tokens(marked if request else cues.STARTS_SOMETHING.sub("", marked), {}))
    if any(clause.has(Sense.IF, Sense.WAIT) for clause in clauses) or clauses[-1].has(Sense.NEVER_MIND):
        return False
    asking = [clause for clause in clauses if (cues.A_REQUEST if request else cues.A_GAME) in clause.text]
    if not request:
        is_all_it_says = len(clauses) == len(asking) or cues.STARTS_SOMETHING.search(marked)
        if not is_all_it_says or any(clause.unknown > clause.text.count(cues.A_GAME) for clause in asking):
            return False
    return not any(clause.has(*NO_ORDER, Sense.NOT, Sense.DONT, Sense.HIM) for clause in asking)


def _unknown_game(after_request: str) -> list[str]:
    """What may be a board that we do not have, or another game. Its refusal lists those that we do have."""
    found = _UNKNOWN_GAME.match(after_request.replace(cues.A_GAME, "").removeprefix(vocabulary.OF))
    tokens = Tokeniser((), Speaker()).tokens(found[0], {}) if found else []
    return [tokens[0].text] if tokens and tokens[0].sense is Sense.UNKNOWN and len(tokens[0].text) > 1 else []
