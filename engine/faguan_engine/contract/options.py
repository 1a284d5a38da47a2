"""The `名称=值` settings of one game."""

from collections.abc import Callable, Mapping

from msgspec import Struct

from faguan_engine.contract import texts

ON, OFF = "开", "关"


class Option(Struct, frozen=True):
    name: str
    default: str
    help: str
    choices: tuple[str, ...] = ()
    check: Callable[[str], object] | None = None  # for free values: raises Refusal
    casual: str = ""  # its default under 模式=休闲, where that differs
    is_amount: bool = False  # it sets what the league pays or fines, so an ordinary member cannot change it


class Length(Struct, frozen=True):
    """A phase's length, as an option whose default follows `节奏`.

    Its value is a duration, or a time of day: the first one that is at least half of `hours` away.
    """

    name: str
    help: str
    standard: str  # "12小时", or "21:00"
    quick: str  # "90秒"
    hours: float = 12


def switch(name: str, default: bool, help: str) -> Option:
    return Option(name, ON if default else OFF, help, (ON, OFF))


MASKS = switch("马甲", True, texts.MASKS)
"""A version that lists this gets private sign-up, shuffled seats and no link from a seat to an account."""


class Options:
    """The values in force. Every option of the version has one."""

    def __init__(self, values: Mapping[str, str]) -> None:
        self.values = values

    def __getitem__(self, name: str) -> str:
        return self.values[name]

    def on(self, name: str) -> bool:
        """False too for a switch that this version does not have."""
        return self.values.get(name) == ON

    @property
    def quick(self) -> bool:
        return self.values.get("节奏") == "快速"

    @property
    def casual(self) -> bool:
        """An evening among friends. False for a game that was stored before there were modes."""
        return self.values.get("模式") == "休闲"

    @property
    def masked(self) -> bool:
        return self.on(MASKS.name)
