"""Turns an @ into text for the rules, and finds the member whom a command names."""

import re

from faguan_engine.contract import Person, Refusal, Seat
from faguan_engine.contract.roster import SEPARATORS
from faguan_engine.game import texts
from faguan_engine.game.context import Step
from faguan_engine.model.facts import Member, WhoIs
from faguan_engine.model.inputs import MENTION, mention
from faguan_engine.model.snapshot import Account, Game
from faguan_engine.reading import names

_WORD = re.compile(f"[^{SEPARATORS}]+")


def spell_mentions(text: str, game: Game | None) -> str:
    """The text with each @ spelt out: `@name` for a player, and `@某人` for anyone else and for all under masks."""

    def spelt(found: re.Match[str]) -> str:
        seat = game.known_seat(found[1]) if game else 0
        return f"@{game.players[seat - 1].name if game and seat else names.SOMEONE} "

    return MENTION.sub(spelt, text)


def take_seat(step: Step, text: str) -> tuple[Seat, str]:
    """The seat that `text` starts with, and the rest of it. Raises `Refusal` if it names none."""
    return step.turn.roster.take(spell_mentions(text, step.game))


def after_word(text: str, word: str) -> str | None:
    """The rest of `text`, if it starts with that whole word."""
    rest = text.removeprefix(word)
    if rest == text or rest[:1] not in ("", *SEPARATORS):
        return None
    return rest.lstrip(SEPARATORS)


def behind_mask(step: Step, text: str, *, most: int) -> str:
    """`text` with the accounts that it starts with turned into seat numbers, for a judge who sees behind masks."""
    game = step.room.game
    if not (game and game.playing and game.policy.hides_accounts and step.sees_secrets):
        return text
    roster = step.turn.roster
    seats = []
    rest = text
    unmasked = False
    while named := roster.match(rest) or _by_account(game, rest.lstrip(SEPARATORS).removeprefix("@")):
        unmasked = unmasked or not roster.match(rest)
        seats.append(named[0])
        rest = named[1].lstrip()
        if len(seats) == most:
            break
    if not unmasked:
        return text
    numbered = " ".join([*(f"{seat}{texts.SEAT_UNIT}" for seat in seats), rest]).strip()
    step.journal_as(text, numbered)  # a replay knows no account behind a mask
    return numbered


def _by_account(game: Game, text: str) -> tuple[Seat, str] | None:
    """The seat whose holder `text` starts with, as an @, a number or their own name, and the rest of it."""
    if found := MENTION.match(text):
        seat = game.seat_of(found[1])
        return (seat, text[found.end() :]) if seat else None
    for seat, player in enumerate(game.players, 1):
        for name in (player.account, player.known_as):
            if (rest := after_word(text, name)) is not None:
                return seat, rest
    return None


def own_name(game: Game, account: Account) -> str:
    """What someone in the game is called, which is never a mask. Empty for anyone else."""
    for player in game.signed_up:
        if player.account == account:
            return player.own_name
    return game.desk.names.get(account, "")


def take_member(step: Step, text: str) -> tuple[Person, str]:
    """The member of the group whom `text` starts with, and the rest of it."""
    text = text.strip(SEPARATORS)
    game = step.room.game
    if not text:
        raise Refusal(texts.SAY_WHO)
    account: Account | None
    if found := MENTION.match(text):
        account = found[1]
        rest = text[found.end() :]
        word = names.SOMEONE
    else:
        word = _WORD.findall(text)[0]
        if known := _known_to(game, text):
            account, rest = known
        else:
            account = step.facts.ask(WhoIs(word.removeprefix("@")))
            rest = text[len(word) :]
    member = step.facts.ask(Member(account)) if account and account != step.group.bot else None
    if not account or not member:
        raise Refusal(texts.NO_SUCH_MEMBER.format(word=spell_mentions(word, None)[:20]))
    step.journal_as(text, f"{mention(account)}{rest}")  # a replay has no member list
    name = (game and own_name(game, account)) or names.adapted(member.name, ())
    return Person(account, name), rest.strip(SEPARATORS)


def _known_to(game: Game | None, text: str) -> tuple[Account, str] | None:
    """Someone who is known to the game by the name that `text` starts with."""
    if not game:
        return None
    known = {name: account for account, name in game.desk.names.items()}
    if not game.policy.hides_accounts:
        known |= {player.own_name: player.account for player in game.signed_up}
    for name in sorted(known, key=len, reverse=True):
        if after_word(text, name) is not None:
            return known[name], text[len(name) :]
    return None
