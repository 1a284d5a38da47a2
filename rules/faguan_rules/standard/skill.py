"""What a role's file says of a skill, and the pieces that several skills are made of."""

import sys
from collections.abc import Callable, Iterable

from msgspec import Struct

from faguan_engine.contract import Move, Offer, Roster, Seat, Verb
from faguan_rules.reasoning.mind import Mind
from faguan_rules.standard import texts
from faguan_rules.standard.effects import Effect, Strike
from faguan_rules.standard.state import Game, Phase, Player, Use

EVERY_NIGHT = range(1, sys.maxsize)
FROM_THE_SECOND_NIGHT = range(2, sys.maxsize)
FIRST_NIGHT_ONLY = range(1, 2)

Bar = Callable[[Game, Player, str], dict[Seat, str]]
"""Given a skill's user and its key: whom they may not name, each with the refusal. It uses only what they know."""


class Skill(Struct, frozen=True, kw_only=True):
    key: str  # games store it, so it never changes
    verb: Verb
    hint: str  # for the prompt
    play: Callable[[Mind], list[Move]]  # a computer's choice, when the skill is open
    count: int = 1  # of its targets
    bars: tuple[Bar, ...] = ()
    spent: str = ""  # if set, it works once a game, and is then refused with this
    adjust: Callable[[Game, Player, Offer], Offer] | None = None  # finishes an offer that is open
    when_gained: str = ""  # how to use it, for a player whose card does not say


def _checked(use: Use, roster: Roster) -> str:
    return texts.CHECKED.format(who=roster.label(use.target), answer=use.answer)


class NightSkill(Skill, frozen=True, kw_only=True):
    part: Phase = Phase.NIGHT
    nights: range = EVERY_NIGHT
    effects: Callable[[Game, Use], Iterable[Effect]] | None = None
    settles_with_part: bool = False  # and not at the night's end: from then on a removal does not undo it

    answer: Callable[[Game, Player, Player], str] | None = None
    """Given its user and whom it falls on. A skill that has one is answered at once, and is final.

    It is called once for each use, so it may also change its user.
    """

    wording: Callable[[Use, Roster], str] = _checked  # of the answer
    action: str = ""  # what receipts and the chronicle call it, if not by its verb
    reminder: str = texts.LAST_NAMED  # on the card, of its latest use

    @property
    def called(self) -> str:
        return self.action or self.verb.name


class DaySkill(Skill, frozen=True, kw_only=True):
    phases: tuple[Phase, ...]
    not_now: str  # the refusal in any other phase
    strike: Callable[[Game, Player, Seat], Strike]
    target_optional: bool = False

    @property
    def on_leaving(self) -> bool:
        """It is used in one's own parting, and only after some causes."""
        return Phase.PARTING in self.phases


def not_oneself(game: Game, player: Player, skill: str) -> dict[Seat, str]:
    return {player.seat: texts.NOT_YOURSELF}


def no_repeat(game: Game, player: Player, skill: str) -> dict[Seat, str]:
    last = player.use_in(skill, game.round - 1)
    return dict.fromkeys(last.targets, texts.NO_REPEAT) if last else {}


def each_player_once(game: Game, player: Player, skill: str) -> dict[Seat, str]:
    return {seat: texts.NAMED_BEFORE for use in player.uses_of(skill) for seat in use.targets}


def no_wolf(game: Game, player: Player, skill: str) -> dict[Seat, str]:
    return dict.fromkeys(player.mates, texts.NOT_A_WOLF)


def wolf_or_good(game: Game, checker: Player, target: Player) -> str:
    return texts.IS_WOLF if target.looks_like_a_wolf else texts.IS_GOOD


def role_seen(game: Game, checker: Player, target: Player) -> str:
    return target.disguise or target.role
