"""What a family tells the shared reasoning about its roles."""

from collections.abc import Mapping, Sequence

from msgspec import Struct


class Lore(Struct, frozen=True, kw_only=True):
    side: str  # the villains'
    villains: frozenset[str]
    checker: str  # the role that learns who is a villain
    villager: str  # the role without a skill
    checker_speaks_at_once: bool = False  # as is the custom: one who has not on the first day is not believed
    checkers_must_live: bool = False  # the villains win by killing the last of them
    roles: Mapping[str, str]  # every word by which people claim a good role, to that role
    protectors: tuple[str, ...] = ()  # who can keep a known checker alive
    slayers: tuple[str, ...] = ()  # the good roles that can kill by night
    healer: str = ""  # the role that is told the knife's target, and has a potion of each kind
    shooters: tuple[str, ...] = ()  # who can take someone along on leaving, villains too
    disguised: tuple[str, ...] = ()  # villains whom an honest check may call good
    loners: tuple[str, ...] = ()  # villains whom the others do not know
    turncoats: tuple[str, ...] = ()  # good roles that may become one more villain
    swappers: tuple[str, ...] = ()  # who can make a check or the knife fall on another seat
    other_checkers: tuple[str, ...] = ()  # whose findings are no claim to be the `checker`
    binders: tuple[str, ...] = ()  # who can make one death follow from another
    covers: tuple[str, ...] = ()  # what a cornered villain may pretend to be, besides the checker
    villain_word: str  # as in "他是狼"
    check_word: str  # as in "昨晚验了"
    kill_word: str  # as in "今晚刀3号"

    def checks_can_err(self, deck: Sequence[str]) -> bool:
        return not set(deck).isdisjoint((*self.swappers, *self.disguised, *self.turncoats))
