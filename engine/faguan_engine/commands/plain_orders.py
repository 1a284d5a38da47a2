"""A player's order in a line that is typed as people talk. A wrong order is worse than a hint, so in doubt it asks."""

import re
from collections.abc import Sequence
from functools import cache

from faguan_engine.commands import orders
from faguan_engine.contract import By, Refusal, Verb
from faguan_engine.game.context import Step
from faguan_engine.model import registry
from faguan_engine.parsing import loose
from faguan_engine.parsing.loose import Choice, Reading, Wish
from faguan_engine.parsing.phrases import plainly
from faguan_engine.texts import reading as say
from faguan_engine.texts.loose import ABSTAIN, BALLOTS, DONE, FORGO, VOTE


class Unclear(Refusal):
    """The line was not taken and has changed nothing, so it can still be passed on as talk."""


def _choices(step: Step) -> list[Choice]:
    verbs = {verb.name: verb for verb in step.turn.version.verbs if verb.by is By.PLAYER and not verb.prose}
    return [Choice(verbs[offer.verb], offer) for offer in step.turn.offers(step.seat) if offer.verb in verbs]


def _arguments(wish: Wish, unit: str = "") -> str:
    return wish.word or " ".join(f"{seat}{unit}" for seat in wish.targets)


def _as_command(wish: Wish) -> str:
    return f"/{FORGO}" if wish.declined else f"/{wish.verb} {_arguments(wish)}".strip()


def _carry_out(step: Step, wishes: Sequence[Wish], choices: Sequence[Choice]) -> None:
    chosen = {choice.verb.name: choice for choice in choices}
    for wish in (wish for wish in wishes if not wish.declined):
        if wish.verb not in chosen:
            raise Refusal(say.NO_FORGOING)
        # With its 号 a number cannot be taken for a name.
        orders.give(step, step.seat, chosen[wish.verb].verb, _arguments(wish, say.SEAT_UNIT))
    declined = [chosen[wish.verb] for wish in wishes if wish.declined]
    usable = [choice for choice in declined if not choice.offer.closed]
    if len(declined) == len(wishes) and not usable:
        raise Refusal(declined[0].offer.closed)
    for choice in usable:
        if not orders.withdraw_one(step, choice.verb):
            break


def _sure(readings: Sequence[Reading]) -> bool:
    return len(readings) == 1 and not readings[0].reported and not readings[0].urging


def after_slash(step: Step, text: str, typed: Verb | None) -> bool:
    """Take `/查一下2号` or `/砍 3` in private. A command's own name, if `typed`, never stands for another command."""
    choices = _choices(step)
    readings = loose.read(text, choices, step.turn.roster, step.seat, public=False)
    if not _sure(readings) or (typed and readings[0].wishes[0].verb != typed.name):
        return False
    _refuse_mentions(step, text)
    _carry_out(step, readings[0].wishes, choices)
    return True


def in_private(step: Step, text: str) -> bool:
    """True if the plain line was taken. Raises `Unclear` if it may have been an order."""
    choices = _choices(step)
    readings = loose.read(text, choices, step.turn.roster, step.seat, public=False)
    if not readings:
        return _take_seats_alone(step, text, choices)
    if not _sure(readings):
        raise Unclear(say.WHICH_ORDER.format(commands=say.OR.join(map(_spelt_out, readings))))
    wishes = readings[0].wishes
    closed = {choice.verb.name: choice.offer.closed for choice in choices}
    if not step.turn.play.dark and all(closed.get(wish.verb) for wish in wishes):
        # By day, 今晚刀3吧 is a plan.
        raise Unclear(closed[wishes[0].verb])
    _refuse_mentions(step, text)
    _carry_out(step, wishes, choices)
    return True


def _refuse_mentions(step: Step, text: str) -> None:
    """Under masks an @ names an account, so it is no target."""
    if step.game.masked and "@" in text:
        raise Refusal(say.NO_MENTIONS)


def _spelt_out(reading: Reading) -> str:
    return " ".join(map(_as_command, reading.wishes))


def _take_seats_alone(step: Step, text: str, choices: Sequence[Choice]) -> bool:
    seats = loose.seats_alone(text, step.turn.roster)
    offers = [offer for offer in step.turn.offers(step.seat) if not offer.closed and offer.taken(private=True)]
    # 3 from a 女巫 who was told that 3号 is dying may well mean the cure.
    meant = [offer for offer in offers if offer.most or (offer.about,) == seats]
    if not seats or not meant:
        return False
    only = meant[0]
    plain = any(choice.offer.verb == only.verb for choice in choices) and not only.grave
    if step.turn.options.casual and len(meant) == 1 and plain and 0 < only.least <= len(seats) <= only.most:
        _carry_out(step, [Wish(only.verb, seats)], choices)
        return True
    commands = [_as_command(Wish(offer.verb, seats if offer.most else ())) for offer in meant]
    raise Unclear(say.BARE_TARGET.format(commands=say.OR.join(commands)))


def mentions_an_order(step: Step, text: str) -> bool:
    """It names something that the player can send in private now, as a question or a denial does."""
    text = plainly(text[: loose.LONGEST])
    skills = (choice.verb for choice in _choices(step) if choice.offer.targets or choice.offer.about)
    return any(word in text for verb in skills for word in loose.words_of(verb))


@cache
def _public_words(version: str) -> re.Pattern[str]:
    verbs = [verb for verb in registry.version(version).verbs if verb.by is By.PLAYER and not verb.secret]
    return re.compile("|".join(re.escape(word) for verb in verbs for word in loose.words_of(verb)) or "(?!)")


class GroupLine:
    """What a player's post in the group amounts to. It goes by public offers alone, so its answers tell no secret."""

    def __init__(self, step: Step, text: str) -> None:
        self._step = step
        self._choices: list[Choice] = []
        self._readings: list[Reading] = []
        self._doubtful = False
        self.before, _, line = text.rpartition("\n")
        if len(line) <= loose.LONGEST and _public_words(step.game.version).search(plainly(line)):
            self._read(line)

    def _read(self, line: str) -> None:
        step, roster = self._step, self._step.turn.roster
        for choice in _choices(step):
            offer = choice.offer
            if not (choice.verb.secret or offer.closed or offer.grave) and (step.game.masked or not offer.private):
                self._choices.append(choice)
        # An @ in front is either QQ's own, on a reply, or tells someone what to do.
        addressee = roster.match(line) if line.startswith("@") else None
        readings = loose.read(addressee[1] if addressee else line, self._choices, roster, step.seat, public=True)
        self._readings = [reading for reading in readings if not reading.reported and len(reading.wishes) == 1]
        # The last line of a longer post may be a quotation, unless it is the 过 that ends a speech.
        quoted = bool(self.before) and any(reading.wishes[0].verb != DONE for reading in self._readings)
        urging = any(reading.urging for reading in self._readings)
        self._doubtful = len(self._readings) > 1 or bool(addressee) or quoted or urging

    @property
    def _wish(self) -> Wish | None:
        return self._readings[0].wishes[0] if self._readings else None

    @property
    def is_ballot(self) -> bool:
        return bool(self._wish and self._wish.verb in BALLOTS and not self._doubtful)

    @property
    def is_order(self) -> bool:
        """In a formal game a ballot, or anything else that names a player, needs its slash."""
        if not self._wish or self._doubtful:
            return False
        return self._step.turn.options.casual or not (self.is_ballot or self._wish.targets)

    def carry_out(self) -> None:
        _carry_out(self._step, self._readings[0].wishes, self._choices)

    def hint(self) -> bool:
        """Tell the author of a line that stayed talk how to make it count, once a day. True if they were told."""
        step, wish = self._step, self._wish
        play, casual = step.turn.play, step.turn.options.casual
        if not wish or not (wish.targets or wish.verb in BALLOTS) or step.seat in play.hinted:
            return False
        undecided = any(choice.offer.listed for choice in self._choices if choice.verb.name == wish.verb)
        if not undecided or (self._doubtful and not casual):
            return False
        play.hinted.append(step.seat)
        command = _as_command(wish)
        if wish.verb == ABSTAIN:
            command += say.OR + f"/{VOTE} {say.SEAT_NUMBER}"
        text = say.NOT_COUNTED if casual else say.NEEDS_SLASH
        step.reply(text.format(who=step.turn.roster.label(step.seat), command=command), merge="ballots")
        return True
