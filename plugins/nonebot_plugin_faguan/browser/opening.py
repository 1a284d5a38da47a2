"""What can be played at a table, and the inputs that open the game which the host has asked for."""

from random import SystemRandom
from secrets import randbits

from msgspec import Struct
from starlette.requests import Request

from faguan_engine.contract import Refusal
from faguan_engine.model import registry
from faguan_engine.model.inputs import Arranged, Said
from faguan_engine.model.snapshot import Account, computer_account
from faguan_engine.reading import names, options
from nonebot_plugin_faguan.browser import texts
from nonebot_plugin_faguan.browser.tables import ACCOUNT
from nonebot_plugin_faguan.typed import clean


class Wish(Struct):
    version: str
    players: int
    practice: bool = False
    name: str = ""  # the host's
    judge: bool = False  # the host judges, and does not play
    role: str = ""  # the one to try in practice
    options: str = ""


async def versions(_: Request) -> object:
    return [
        {
            "name": version.name,
            "summary": version.summary,
            "least": version.players[0],
            "most": version.players[-1],
            "roles": {size: list(dict.fromkeys(version.deck(size))) for size in version.players},
            "boards": {
                name: {"roles": deck, "seats": options.seats_for(version, deck)}
                for name, deck in version.boards.items()
            },
        }
        for version in registry.versions()
    ]


def inputs(wish: Wish, host: Account, now: int) -> list[Said | Arranged]:
    """Raises `Refusal` for what could not be played."""
    version = registry.version(wish.version)
    given = options.read(clean(wish.options), options.known(version))
    values = options.resolve(version, given)
    cap = values[options.CAP.name]
    players = wish.players if cap == options.AUTO else int(cap)
    own_deck = options.own_deck(version, values)
    if not own_deck and players not in version.players:
        raise Refusal(texts.BAD_SIZE.format(sizes=options.size_text(version.players)))
    options.sizes(version, values)
    if wish.practice:
        return [_arranged(wish, host, own_deck or version.deck(players), now)]

    if not own_deck:
        given[options.CAP.name] = str(players)
    formal = given.setdefault(options.MODE.name, options.CASUAL) != options.CASUAL
    verb = "开局" if wish.judge or formal else "来一局"
    typed: list[Said | Arranged] = [said(host, f"/{verb} {version.name} {options.written(given)}", now, private=False)]
    if formal and not wish.judge:
        typed.append(said(host, "/报名", now))
    return typed


def said(sender: Account, text: str, now: int, *, private: bool = True) -> Said:
    """A command that a form or a button of the host's stands for."""
    return Said(now, sender, text, private=private, name=sender, bot=ACCOUNT, alone=True)


def _arranged(wish: Wish, host: Account, deck: list[str], now: int) -> Arranged:
    """Computers in every seat but the host's."""
    version = registry.version(wish.version)
    role = "" if wish.judge else wish.role
    if role and role not in deck:
        raise Refusal(texts.NOT_IN_DECK.format(role=role[:20], deck=options.deck_text(deck)))
    dice = SystemRandom()
    count = options.seats_for(version, deck)
    fitting: list[int] = []
    while not fitting:  # the role that is wanted may have become a spare card
        deck = options.shuffled(version, deck, dice)
        fitting = [place for place in range(count) if role in ("", deck[place])]
    accounts = [computer_account(name) for name in names.for_computers(count, ())]
    if not wish.judge:
        accounts[dice.choice(fitting)] = host
    return Arranged(
        now,
        wish.version,
        options=clean(wish.options),
        seats=tuple(zip(accounts, deck[:count], strict=True)),
        judges=(host,),
        seed=randbits(63),
        spares=tuple(deck[count:]),
        practice=ACCOUNT,
    )
