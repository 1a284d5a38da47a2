"""What can be played at a practice table, and the deal that a visitor's wish comes to."""

from random import Random
from secrets import randbits

from msgspec import Struct
from starlette.requests import Request

from faguan_engine.contract import Refusal
from faguan_engine.model import registry
from faguan_engine.model.inputs import Arranged
from faguan_engine.model.snapshot import computer_account
from faguan_engine.reading import names, options
from nonebot_plugin_faguan.typed import clean
from nonebot_plugin_faguan.web import texts


class Wish(Struct):
    version: str
    players: int
    judge: bool = False
    role: str = ""  # the one that the visitor wants to try
    options: str = ""


async def versions(_: Request) -> object:
    return [
        {
            "name": version.name,
            "summary": version.summary,
            "least": version.players[0],
            "most": version.players[-1],
            "roles": {size: list(dict.fromkeys(version.deck(size))) for size in version.players},
            "boards": dict(version.boards),
        }
        for version in registry.versions()
    ]


def arrange(wish: Wish, now: int) -> Arranged:
    """Computers in every seat but the visitor's."""
    version = registry.version(wish.version)
    written = clean(wish.options)
    values = options.resolve(version, options.read(written, options.known(version)))
    cap = values[options.CAP.name]
    players = wish.players if cap == options.AUTO else int(cap)
    deck = options.own_deck(version, values)
    if not deck and players not in version.players:
        raise Refusal(texts.BAD_SIZE.format(sizes=options.size_text(version.players)))
    deck = deck or version.deck(players)
    if wish.role and not wish.judge and wish.role not in deck:
        raise Refusal(texts.NOT_IN_DECK.format(role=wish.role[:20], deck=options.deck_text(deck)))

    dice = Random()
    dice.shuffle(deck)
    accounts = [computer_account(name) for name in names.for_computers(len(deck), ())]
    if not wish.judge:
        fitting = [place for place, role in enumerate(deck) if wish.role in ("", role)]
        accounts[dice.choice(fitting)] = texts.YOU
    seats = tuple(zip(accounts, deck, strict=True))
    return Arranged(now, version.name, options=written, seats=seats, judges=(names.JUDGE,), seed=randbits(63))
