"""Reads a game's `名称=值` options, and the judge's own deck."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from random import Random
from typing import Any
from zoneinfo import ZoneInfo

from msgspec.structs import replace

from faguan_engine.contract import Length, Option, Options, Refusal, Version, switch
from faguan_engine.contract.options import OFF, ON
from faguan_engine.contract.roster import NUMBER, number_in, simplified
from faguan_engine.model import limits, registry
from faguan_engine.reading import texts, times

AUTO = "自动"
_ENTRY = re.compile(r"(?:^|[\s,;、])([^\s,;、=]++)\s*+=\s*+")
HEADCOUNT = re.compile(rf"(?<![0-9.])({NUMBER.pattern}) ?个?人[局场]?")
_BETWEEN_WORDS = re.compile(r"([\s,;、]+)")
_SYNONYMS = dict.fromkeys(("是", "开启", "on", "true"), ON) | dict.fromkeys(("否", "关闭", "off", "false"), OFF)


def _check_zone(value: str) -> None:
    try:
        ZoneInfo(value)
    except (KeyError, ValueError, OSError):
        raise Refusal(texts.BAD_ZONE) from None


def _check_cap(value: str) -> None:
    if value != AUTO and not re.fullmatch("[0-9]{1,3}", value):
        raise Refusal(texts.BAD_CAP)


FORMAL, CASUAL = "正式", "休闲"
MODE = Option("模式", FORMAL, texts.MODE, (FORMAL, CASUAL))
PACE = Option("节奏", "标准", texts.PACE, ("标准", "快速"), casual="快速")
EARLY = switch("提前结束", False, texts.EARLY)
MUTE = switch("禁言", False, texts.MUTE)
WATCH = switch("观战", False, texts.WATCH)
DECK = Option("配置", AUTO, texts.DECK)
CAP = Option("人数", AUTO, texts.CAP, check=_check_cap)
ZONE = Option("时区", "Asia/Shanghai", texts.ZONE, check=_check_zone)
BOARD = Option(registry.BOARD, AUTO, texts.BOARD)  # only in a version that has boards, which are its choices
COMMON = (MODE, PACE, EARLY, MUTE, WATCH, DECK, CAP, ZONE)


def known(version: Version[Any]) -> dict[str, Option | Length]:
    options = {option.name: option for option in (*COMMON, *version.options)}
    if version.casual_by_default:
        options[MODE.name] = replace(MODE, default=CASUAL)
    if version.boards:
        options[BOARD.name] = replace(BOARD, choices=(AUTO, *version.boards))
    return options


def read(text: str, options: Mapping[str, Option | Length]) -> dict[str, str]:
    """The values that `text` gives, each in its one spelling."""
    text = " ".join(simplified(unicodedata.normalize("NFKC", text)).split())
    before, *rest = _ENTRY.split(_spelt_out(text, options))
    if before := before.rstrip(" ,;、"):
        raise Refusal(texts.NOT_AN_OPTION.format(text=before[:20]))
    given = {}
    for name, value in zip(rest[::2], rest[1::2], strict=True):
        option = options.get(name) or options.get(name.upper())
        if not option:
            near = get_close_matches(name, options, 1, 0.5) or list(options)
            raise Refusal(texts.NO_SUCH_OPTION.format(name=name[:20], names=" ".join(near)))
        given[option.name] = _value(option, " ".join(value.strip(" ,;、。").split()))
    return given


def _spelt_out(text: str, options: Mapping[str, Option | Length]) -> str:
    """`快速 9人` as `节奏=快速 人数=9`. A value may stand alone if it can be of only one option."""
    choices = [
        (choice, option) for option in options.values() if isinstance(option, Option) for choice in option.choices
    ]
    uses = Counter(choice for choice, _ in choices)
    owners = {choice: option.name for choice, option in choices if uses[choice] == 1 and choice not in (ON, OFF)}
    pieces = _BETWEEN_WORDS.split(text)
    last = name = ""
    for index in range(0, len(pieces), 2):
        word = pieces[index]
        if "=" in word:
            name = word.partition("=")[0] or last
        elif not last.endswith("="):
            counts_a_role = name == DECK.name and not last[-1:].isdecimal()  # as in `配置=杀手 2人`
            names_a_role = name == DECK.name and owners.get(word) == BOARD.name  # a board may be named after one
            if word in owners and not names_a_role:
                pieces[index] = f"{owners[word]}={word}"
            elif (size := HEADCOUNT.fullmatch(word)) and not counts_a_role:
                pieces[index] = f"{CAP.name}={number_in(size[1])}"
        last = word
    return "".join(pieces)


def _value(option: Option | Length, value: str) -> str:
    if isinstance(option, Length):
        if (at := times.time_of_day(value)) is not None:
            return f"{at:%H:%M}"
        seconds = times.duration(value)
        if not seconds or seconds > limits.PHASE_SECONDS:
            raise Refusal(texts.BAD_LENGTH.format(name=option.name, days=limits.PHASE_SECONDS // times.DAY))
        return times.exact(seconds)
    if option.choices:
        value = value if value in option.choices else _SYNONYMS.get(value.lower(), "")
        if value not in option.choices:
            raise Refusal(texts.BAD_CHOICE.format(ways=" 或 ".join(f"{option.name}={way}" for way in option.choices)))
    elif option.check:
        option.check(value)
    return value


def resolve(version: Version[Any], chosen: Mapping[str, str]) -> dict[str, str]:
    """Every option's value."""
    casual = Options(chosen).casual if MODE.name in chosen else version.casual_by_default
    quick = Options(chosen).quick if PACE.name in chosen else casual

    def default(option: Option | Length) -> str:
        if isinstance(option, Length):
            return option.quick if quick else option.standard
        return option.casual if casual and option.casual else option.default

    given = {**version.board_options.get(chosen.get(BOARD.name, AUTO), {}), **chosen}
    return {name: given.get(name, default(option)) for name, option in known(version).items()}


def unusual(version: Version[Any], values: Mapping[str, str]) -> dict[str, str]:
    """The values that differ from the defaults of their mode, pace and board."""
    mode = {MODE.name: values.get(MODE.name, FORMAL)}
    usual = resolve(version, mode | {PACE.name: values[PACE.name]})
    usual |= version.board_options.get(values.get(BOARD.name, AUTO), {})
    usual[PACE.name] = resolve(version, mode)[PACE.name]
    usual[MODE.name] = resolve(version, {})[MODE.name]
    return {name: value for name, value in values.items() if name in usual and value != usual[name]}


def written(values: Mapping[str, str]) -> str:
    return " ".join(f"{name}={value}" for name, value in values.items())


def own_deck(version: Version[Any], values: Mapping[str, str]) -> list[str] | None:
    """The deck that `板子` or `配置` gives, checked."""
    text = values[DECK.name]
    board = version.boards.get(values.get(BOARD.name, AUTO))
    if text == AUTO:
        return list(board) if board else None
    if board:
        raise Refusal(texts.BOARD_AND_DECK)
    roles = "|".join(map(re.escape, sorted([*version.roles, *version.role_aliases], key=len, reverse=True)))
    entry = re.compile(rf"({roles})[\s:x×*]*([0-9]{{1,3}})?[人名个]?[\s,;、+]*")
    if not text or entry.sub("", text):
        raise Refusal(texts.BAD_DECK.format(roles=" ".join(version.roles), example=deck_text(_sample(version), ",")))
    deck = [version.role_aliases.get(role, role) for role, count in entry.findall(text) for _ in range(int(count or 1))]
    check_deck(version, deck, values)
    return deck


def _sample(version: Version[Any]) -> list[str]:
    return version.deck(version.players[0])


def check_deck(version: Version[Any], deck: Sequence[str], values: Mapping[str, str]) -> None:
    if not 2 <= len(deck) <= limits.PLAYERS:
        raise Refusal(texts.DECK_SIZE.format(most=limits.PLAYERS))
    version.check_deck(deck, Options(values))


def seats_for(version: Version[Any], deck: Sequence[str]) -> int:
    return len(deck) - version.spare_cards(deck)


def shuffled(version: Version[Any], deck: Sequence[str], dice: Random) -> list[str]:
    """The cards in the order of the seats, and then the spare ones."""
    cards = list(deck)
    dice.shuffle(cards)
    while not version.may_be_spare(cards[seats_for(version, deck) :]):
        dice.shuffle(cards)
    return cards


def sizes(version: Version[Any], values: Mapping[str, str]) -> range:
    """How many may sit down. Refuses options that contradict each other."""
    deck = own_deck(version, values)
    possible = range(seats_for(version, deck), seats_for(version, deck) + 1) if deck else version.players
    if values[CAP.name] == AUTO:
        return possible
    cap = int(values[CAP.name])
    if cap not in possible:
        raise Refusal(texts.CAP_OUT_OF_RANGE.format(sizes=size_text(possible)))
    return range(possible[0], cap + 1)


def for_any_size(version: Version[Any], chosen: Mapping[str, str]) -> dict[str, str]:
    """Without the options that fix the table's size."""
    fixing = {CAP.name, DECK.name}
    fixing |= {name for name in chosen.keys() - fixing if own_deck(version, resolve(version, {name: chosen[name]}))}
    return {name: value for name, value in chosen.items() if name not in fixing}


def size_text(possible: range) -> str:
    return f"{possible[0]}-{possible[-1]}" if len(possible) > 1 else str(possible[0])


def deck_text(deck: Sequence[str], joint: str = " ") -> str:
    return joint.join(role + (str(count) if count > 1 else "") for role, count in Counter(deck).items())
