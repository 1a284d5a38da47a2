"""What a family tells the shared reasoning about its roles."""

from collections.abc import Mapping

from msgspec import Struct


class Lore(Struct, frozen=True, kw_only=True):
    side: str  # the villains'
    villains: frozenset[str]
    checker: str  # the role that learns who is a villain
    plain: str  # the role without a skill
    checker_speaks_at_once: bool = False  # as is the custom: one who has not on the first day is not believed
    checkers_must_live: bool = False  # the villains win by killing the last of them
    roles: Mapping[str, str]  # every word by which people claim a good role, to that role
    protectors: tuple[str, ...] = ()  # who can keep a known checker alive
    slayers: tuple[str, ...] = ()  # the good roles that can kill by night
    covers: tuple[str, ...] = ()  # what a cornered villain may pretend to be, besides the checker
    villain_word: str  # as in "他是狼"
    check_word: str  # as in "昨晚验了"
    kill_word: str  # as in "今晚刀3号"
