"""The games before the room's own: which one a command means, and making one the room's game again.

A room holds one game, and the finished ones are filed beside it. Two things bring one back: a sign-up that is called
off gives way to the game before it, and the last formal game can be reopened until the next formal one is dealt.
"""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from faguan_engine.contract import Refusal
from faguan_engine.contract.roster import NUMBER, SEPARATORS, number_in
from faguan_engine.game import texts
from faguan_engine.game.context import Step
from faguan_engine.model import registry
from faguan_engine.model.facts import Facts, PastGame
from faguan_engine.model.sharing import copy_of
from faguan_engine.model.snapshot import Game, Room

_NUMBERED = re.compile(rf"第? ?([0-9]{{1,6}}|{NUMBER.pattern}) ?期")


def without_called_off(room: Room, facts: Facts) -> Room:
    """The room with the game before its sign-up, if that sign-up has been called off."""
    game = room.game
    if not game or game.live or game.deal or not room.group.dealt:
        return room
    earlier = facts.ask(PastGame(game.lobby.follows or room.group.dealt))
    return replace(room, game=_without_withdrawn_pages(earlier, game)) if earlier else room


def _without_withdrawn_pages(earlier: Game, present: Game) -> Game:
    """A game that comes back must not bring back a seat page that has been taken back since."""
    pages = [page for page in earlier.lobby.pages if page in present.lobby.pages]
    return replace(earlier, lobby=replace(earlier.lobby, pages=pages))


def last_formal(step: Step) -> Game | None:
    """The last formal game that was dealt, unless that is the room's own."""
    game = step.room.game
    if not game or not step.group.last_formal or (game.deal and game.policy.formal):
        return None
    return _filed(step, step.group.last_formal)


def last_formal_for_its_judge(step: Step) -> Game | None:
    """The last formal game, if the sender judged it and has no later game of their own to judge."""
    game = step.room.game
    if not game or (game.desk.hosted and step.sender in game.desk.judges):
        return None
    last = last_formal(step)
    return last if last and step.sender in last.desk.judges else None


def meant(step: Step, text: str, *, judging: bool) -> tuple[Game | None, str]:
    """The earlier game that a command is for, if any, and its argument without the `第N期` that may say so."""
    game = step.room.game
    if not game:
        return None, text
    if found := _NUMBERED.match(text):
        number = number_in(unicodedata.normalize("NFKC", found[1]))
        rest = text[found.end() :].lstrip(SEPARATORS)
        if game.deal and game.number == number:
            step.journal_as(text, rest)  # a script's game has another number
            return None, rest
        if not (earlier := _filed(step, number)):
            raise Refusal(texts.NO_SUCH_GAME.format(number=number))
        return earlier, rest
    # In the group of a masked game the answer must not depend on whether the sender plays in it.
    personal = step.private or (judging and game.policy.hears_group)
    if personal and (formal := _formal_game_of_sender(step)):
        return formal, text
    return (None if game.deal else _filed(step, game.lobby.follows or step.group.dealt)), text


def _formal_game_of_sender(step: Step) -> Game | None:
    """The last formal game, if the sender has more to do with it than with the room's."""
    game = step.game
    in_this_one = bool(game.deal) and step.sender in game.accounts
    if in_this_one and (game.live or game.sees_secrets(step.sender)):
        return None
    formal = last_formal(step)
    if formal and step.sender in (formal.desk.judges if in_this_one else formal.accounts):
        return formal
    return None


def _filed(step: Step, number: int) -> Game | None:
    game = step.facts.ask(PastGame(number)) if 0 < number <= step.group.dealt else None
    return game if game and registry.loads(game.version) else None


@contextmanager
def visit(step: Step, earlier: Game) -> Iterator[Step]:
    """A step on an earlier game. Its messages are sent and its proposal is kept; nothing else of it lasts."""
    past = Step(Room(step.group, earlier), step.event, step.facts)
    past.game.desk.proposal = None
    past.reply(texts.OF_GAME.format(number=earlier.number, text=""))
    yield past
    step.parts += past.parts
    if proposal := past.game.desk.proposal:
        _require_reopenable(step, earlier.number)
        step.game.desk.proposal = replace(proposal, game=earlier.number)


def _require_reopenable(step: Step, number: int) -> Game:
    game = step.game
    formal = last_formal(step)
    if not formal or formal.number != number:
        raise Refusal(texts.TOO_OLD_TO_REOPEN.format(number=number))
    if game.live:
        raise Refusal(texts.TABLE_IS_TAKEN.format(number=number, current=game.number))
    return formal


def bring_back(step: Step, number: int) -> None:
    """Make the last formal game the room's again, in place of a casual one that is over."""
    formal = _require_reopenable(step, number)
    formal_room = copy_of(Room(step.group, formal))
    step.displaced = step.game
    assert formal_room.game
    step.room.game = _without_withdrawn_pages(formal_room.game, step.game)
    step.recast()
