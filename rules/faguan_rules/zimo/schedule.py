"""How many votes, exits and essays each round has."""

import re
import unicodedata
from collections.abc import Mapping, Sequence

from msgspec.structs import asdict, replace

from faguan_engine.contract import Refusal
from faguan_rules.zimo import texts
from faguan_rules.zimo.deck import REFERENCE
from faguan_rules.zimo.state import EARLY_ROUNDS, LAST_PLAN, VILLAINS, Game, Phase, Plan, Role

STANDARD = (
    Plan(votes=1, exits=1),
    Plan(votes=2, exits=3, group_a=2, group_b=1, assassins=1, swordsmen=1),
    Plan(votes=2, exits=3, group_a=1, group_b=2, assassins=1, swordsmen=1),
    Plan(votes=2, exits=3, group_a=2, group_b=1, assassins=1, swordsmen=1),
    Plan(votes=2, exits=3, pooled=4),
    Plan(votes=2, exits=3, pooled=3),
    Plan(votes=1, exits=1, pooled=1),
)
AUTHORS = {
    "group_a": (Role.KILLER_A,),
    "group_b": (Role.KILLER_B,),
    "assassins": (Role.ASSASSIN,),
    "pooled": VILLAINS,
    "swordsmen": (Role.SWORDSMAN,),
}
LARGEST = 20

_FIELDS = {word.upper(): name for name, words in texts.PLAN_WORDS.items() for word in words}
_ROUND = re.compile(r"第?(\d{1,2})(?!\d)轮?")
_ENTRY = re.compile(rf"({'|'.join(_FIELDS)})\s*(?:=\s*)?(\d{{1,2}})(?!\d)")
_SEPARATORS = re.compile(r"[\s,、:]*")


def scaled(deck: Sequence[str]) -> dict[int, Plan]:
    """The standard schedule in proportion to the table. Nothing drops to 0, so that every kind of author writes."""

    def scale(name: str, number: int) -> int:
        no_author = name in AUTHORS and not any(role in deck for role in AUTHORS[name])
        if not number or no_author:
            return 0
        return max(1, int(number * len(deck) / sum(REFERENCE.values()) + 0.5))

    return {
        number: Plan(**{name: scale(name, value) for name, value in asdict(plan).items()})
        for number, plan in enumerate(STANDARD, 1)
    }


def essays(plan: Plan) -> list[str]:
    return [f"{texts.PLAN_WORDS[name][0]}{number}" for name in AUTHORS if (number := getattr(plan, name))]


def summary(plan: Plan) -> str:
    return "，".join([texts.PLAN_VOTES.format(votes=plan.votes, exits=plan.exits), *essays(plan)])


def lines(plans: Mapping[int, Plan]) -> list[str]:
    rows = [texts.SCHEDULE]
    for number in sorted(plans):
        text = texts.PLAN_ONWARDS if number == LAST_PLAN else texts.PLAN_ROW
        rows.append(text.format(round=number, plan=summary(plans[number])))
    return rows


def change(game: Game, text: str) -> int:
    """Apply the judge's `3 票2 出3 A杀2`, and give the round's number."""
    number, values = _read(unicodedata.normalize("NFKC", text).upper().strip())
    running = number == game.round and game.phase is Phase.DAY
    if number <= game.round and not running:
        raise Refusal(texts.ROUND_IS_PAST.format(round=number))
    if running and values.keys() & AUTHORS.keys():
        raise Refusal(texts.TURNS_ARE_FIXED.format(round=number))
    if number <= EARLY_ROUNDS and "pooled" in values:
        raise Refusal(texts.NO_POOL_YET)
    if number > EARLY_ROUNDS and values.keys() & {"group_a", "group_b", "assassins"}:
        raise Refusal(texts.ONLY_POOL)
    if values.get("votes") == 0 or max(values.values()) > LARGEST:
        raise Refusal(texts.PLAN_RANGE.format(largest=LARGEST))
    game.plans[number] = replace(game.plan(number), **values)
    return number


def _read(text: str) -> tuple[int, dict[str, int]]:
    head = _ROUND.match(text)
    rest = text[head.end() :] if head else ""
    entries = _ENTRY.findall(rest)
    if not head or not entries or not _SEPARATORS.fullmatch(_ENTRY.sub("", rest)):
        raise Refusal(texts.BAD_PLAN)
    return int(head[1]), {_FIELDS[word]: int(value) for word, value in entries}
