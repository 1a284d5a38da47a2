"""A player's order in a private line typed as people talk. A wrong order is worse than a hint, so in doubt it asks."""

from collections.abc import Sequence

from faguan_engine.acting import texts
from faguan_engine.commands import orders
from faguan_engine.commands import texts as commands_texts
from faguan_engine.contract import By, Refusal, Verb
from faguan_engine.game import texts as game_texts
from faguan_engine.game.context import Step
from faguan_engine.reading import loose
from faguan_engine.reading.loose import Choice, Reading, Wish
from faguan_engine.reading.phrases import plainly
from faguan_engine.reading.words import BALLOTS, FORGO


class Unclear(Refusal):
    """The line was not taken and has changed nothing, so it can still be passed on as talk."""


def choices_of(step: Step) -> list[Choice]:
    verbs = {verb.name: verb for verb in step.turn.version.verbs if verb.by is By.PLAYER and not verb.prose}
    return [Choice(verbs[offer.verb], offer) for offer in step.turn.offers(step.seat) if offer.verb in verbs]


def _arguments(wish: Wish, unit: str = "") -> str:
    return wish.word or " ".join(f"{seat}{unit}" for seat in wish.targets)


def as_command(wish: Wish) -> str:
    return f"/{FORGO}" if wish.declined else f"/{wish.verb} {_arguments(wish)}".strip()


def carry_out(step: Step, wishes: Sequence[Wish], choices: Sequence[Choice]) -> None:
    chosen = {choice.verb.name: choice for choice in choices}
    for wish in (wish for wish in wishes if not wish.declined):
        if wish.verb not in chosen:
            raise Refusal(commands_texts.NO_FORGOING)
        # With its 号 a number cannot be taken for a name.
        orders.give(step, step.seat, chosen[wish.verb].verb, _arguments(wish, game_texts.SEAT_UNIT))
    declined = [chosen[wish.verb] for wish in wishes if wish.declined]
    usable = [choice for choice in declined if not choice.offer.closed]
    if len(declined) == len(wishes) and not usable:
        raise Refusal(declined[0].offer.closed)
    for choice in usable:
        if not orders.withdraw_one(step, choice.verb):
            break


def _sure(readings: Sequence[Reading]) -> bool:
    return len(readings) == 1 and readings[0].sure


def after_slash(step: Step, text: str, typed: Verb | None) -> bool:
    """Take `/查一下2号` or `/砍 3` in private. A command's own name, if `typed`, never stands for another command."""
    choices = choices_of(step)
    readings = loose.read(text, choices, step.turn.roster, step.seat, public=False)
    if not _sure(readings) or (typed and readings[0].wishes[0].verb != typed.name):
        return False
    _refuse_mentions(step, text)
    carry_out(step, readings[0].wishes, choices)
    return True


def in_private(step: Step, text: str) -> bool:
    """Take a plain private line as an order. True if it was taken; raises `Unclear` if it may have been one."""
    choices = choices_of(step)
    readings = loose.read(text, choices, step.turn.roster, step.seat, public=False)
    if not readings:
        return _take_seats_alone(step, text, choices)
    if not _sure(readings):
        raise Unclear(_which(readings))
    wishes = readings[0].wishes
    if _displace_each_other(wishes, choices):
        raise Unclear(_which([Reading((wish,)) for wish in wishes if not wish.declined]))
    closed = {choice.verb.name: choice.offer.closed for choice in choices}
    # By day 今晚刀3吧 is a plan, and so is 投3 by night.
    plan = not step.turn.play.dark or wishes[0].verb in BALLOTS
    if plan and all(closed.get(wish.verb) for wish in wishes):
        raise Unclear(closed[wishes[0].verb])
    _refuse_mentions(step, text)
    carry_out(step, wishes, choices)
    return True


def _refuse_mentions(step: Step, text: str) -> None:
    """Under masks an @ names an account, so it is no target."""
    if step.game.policy.hides_accounts and "@" in text:
        raise Refusal(commands_texts.NO_MENTIONS)


def _displace_each_other(wishes: Sequence[Wish], choices: Sequence[Choice]) -> bool:
    verbs = {wish.verb for wish in wishes if not wish.declined}
    return any(verbs.intersection(choice.offer.displaces) for choice in choices if choice.verb.name in verbs)


def _which(readings: Sequence[Reading]) -> str:
    commands = (" ".join(map(as_command, reading.wishes)) for reading in readings)
    return texts.WHICH_ORDER.format(commands=texts.OR.join(commands))


def _take_seats_alone(step: Step, text: str, choices: Sequence[Choice]) -> bool:
    seats = loose.seats_alone(text, step.turn.roster)
    offers = [offer for offer in step.turn.offers(step.seat) if not offer.closed and offer.taken(private=True)]
    # 3 from a 女巫 who was told that 3号 is dying may well mean the cure.
    meant = [offer for offer in offers if offer.most or (offer.about,) == seats]
    if not seats or not meant:
        return False
    only = meant[0]
    plain = any(choice.offer.verb == only.verb for choice in choices) and not only.grave
    if step.game.policy.hears_plain_orders and len(meant) == 1 and plain and 0 < only.least <= len(seats) <= only.most:
        carry_out(step, [Wish(only.verb, seats)], choices)
        return True
    likely = [offer for offer in meant if offer.listed] or meant
    commands = [as_command(Wish(offer.verb, seats if offer.most else ())) for offer in likely]
    raise Unclear(texts.BARE_TARGET.format(commands=texts.OR.join(commands)))


def ask_about_a_part(step: Step, text: str) -> str:
    """The question for a line that was not taken, if one of its clauses would have been."""
    usable = [choice for choice in choices_of(step) if not choice.offer.closed]
    readings = loose.read_in_part(text, usable, step.turn.roster, step.seat)
    return _which(readings) if readings else ""


def mentions_an_order(step: Step, text: str) -> bool:
    """Whether a text names a skill that the player can use now, as a question or a denial does."""
    text = plainly(text[: loose.LONGEST])
    skills = (choice.verb for choice in choices_of(step) if choice.offer.targets or choice.offer.about)
    return any(word in text for verb in skills for word in loose.words_of(verb))
