"""What a player's plain post in the group amounts to. It goes by public facts alone, so its answers tell no secret."""

import re
from functools import cache

from faguan_engine.acting import plain_orders, texts
from faguan_engine.commands import texts as commands_texts
from faguan_engine.contract import By, Offer, Refusal, Verb
from faguan_engine.game import texts as game_texts
from faguan_engine.game.context import Step
from faguan_engine.model import registry
from faguan_engine.reading import loose
from faguan_engine.reading.loose import Choice, Reading, Wish
from faguan_engine.reading.phrases import clauses, plainly
from faguan_engine.reading.words import ABSTAIN, BALLOTS, COMMON_SYNONYMS, DONE, GIVE, ME, QUOTING, VOTE

_LAST_CLAUSES = 10
_BALLOT = re.compile(
    rf"{ME}?(?:{'|'.join((VOTE, *COMMON_SYNONYMS[VOTE]))}){GIVE}? ?(?P<target>\S+?){game_texts.SEAT_UNIT}?"
)


def _verbs(version: str, *, secret: bool) -> list[Verb]:
    players = (verb for verb in registry.version(version).verbs if verb.by is By.PLAYER and not verb.prose)
    return [verb for verb in players if verb.secret == secret]


@cache
def _public_words(version: str) -> re.Pattern[str]:
    """Matches the words of the version's public verbs. Most talk has none, and need not be read any further."""
    spoken = (word for verb in _verbs(version, secret=False) for word in loose.public_words_of(verb))
    return re.compile("|".join(map(re.escape, spoken)) or "(?!)")


@cache
def _day_skills(version: str) -> list[Choice]:
    """The version's secret day skills, as closed offers: those are read with any target, and alike for everyone."""
    verbs = (verb for verb in _verbs(version, secret=True) if verb.by_day)
    return [Choice(verb, Offer(verb.name, closed=commands_texts.IN_PRIVATE)) for verb in verbs]


class GroupLine:
    def __init__(self, step: Step, text: str) -> None:
        self._step = step
        self._choices: list[Choice] = []
        self._readings: list[Reading] = []
        self._doubtful = False
        self.before, _, self._line = text.rpartition("\n")
        self._read(self._line)
        if not self._readings and self._step.game.policy.hears_plain_orders:
            self._read_last_clause(text)
        if self.before and self.is_order:
            self._keep_from_passing()

    def _read(self, line: str) -> None:
        step = self._step
        roster = self._step.turn.roster
        if len(line) > loose.LONGEST or not _public_words(step.game.version).search(plainly(line)):
            return
        self._choices = [choice for choice in plain_orders.choices_of(step) if self._is_public(choice)]
        # An @ in front is either QQ's own, on a reply, or tells someone what to do.
        addressee = roster.match(line) if line.startswith("@") else None
        readings = loose.read(addressee[1] if addressee else line, self._choices, roster, step.seat, public=True)
        self._readings = [reading for reading in readings if not reading.reported and len(reading.wishes) == 1]
        # The last line of a longer post may be a quotation, unless it is the 过 that ends a speech.
        quoted = bool(self.before) and any(reading.wishes[0].verb != DONE for reading in self._readings)
        sure = all(reading.sure for reading in self._readings)
        self._doubtful = len(self._readings) > 1 or bool(addressee) or quoted or not sure

    def _is_public(self, choice: Choice) -> bool:
        offer = choice.offer
        return not (choice.verb.secret or offer.closed or offer.grave) and (
            not self._step.game.policy.hears_group or not offer.private
        )

    def _read_last_clause(self, text: str) -> None:
        """`我是好人，过` gives up the floor. `他最可疑，投3` is talk, whose author may believe that they have voted."""
        parts = clauses(self._line)
        if len(parts) < 2 or QUOTING in plainly(self._line):
            return
        self._read(parts[-1])
        if self._wish and self._wish.verb == DONE and self._step.turn.speaker == self._step.seat:
            self.before = text[: text.rindex(parts[-1])].rstrip()
        else:
            self._doubtful = True

    def _keep_from_passing(self) -> None:
        """Do not take a closing 过 after `警徽给5` or `退水`: it would forfeit just what the post asks for."""
        step = self._step
        others = [choice for choice in self._choices if choice.offer.listed and choice.verb.name != DONE]
        for clause in clauses(self.before)[-_LAST_CLAUSES:] if others else ():
            if readings := loose.read(clause, others, step.turn.roster, step.seat, public=True):
                self._readings = readings
                self._doubtful = True
        # Whoever is not just giving up the floor cannot take it back, so a mention is enough.
        mentioned = any(word in self.before for choice in others for word in loose.words_of(choice.verb))
        if mentioned and step.turn.speaker != step.seat:
            self._doubtful = True

    @property
    def _wish(self) -> Wish | None:
        return self._readings[0].wishes[0] if self._readings else None

    @property
    def is_ballot(self) -> bool:
        return bool(self._wish and self._wish.verb in BALLOTS and not self._doubtful)

    @property
    def is_order(self) -> bool:
        """Whether the line is to be carried out. In a formal game, one that names a player or votes needs a slash."""
        if not self._wish or self._doubtful:
            return False
        return self._step.game.policy.hears_plain_orders or not (self.is_ballot or self._wish.targets)

    def carry_out(self) -> None:
        plain_orders.carry_out(self._step, self._readings[0].wishes, self._choices)

    def hint(self) -> bool:
        """Tell the author of a line that stayed talk how to make it count, once a day. True if they were told."""
        step = self._step
        if step.seat in step.turn.play.hinted:
            return False
        text = self._how_to_send(self._wish) if self._wish else self._no_such_target() or self._where_to_send()
        if text:
            step.turn.play.hinted.append(step.seat)
            step.reply(text, merge="ballots")
        return bool(text)

    def _how_to_send(self, wish: Wish) -> str:
        turn = self._step.turn
        undecided = any(choice.offer.listed for choice in self._choices if choice.verb.name == wish.verb)
        # A bare 上警吧 calls on the others.
        meant = wish.targets or wish.verb in BALLOTS or (self.before and wish.verb != DONE)
        if not meant or not undecided or (self._doubtful and not self._step.game.policy.hears_plain_orders):
            return ""
        command = plain_orders.as_command(wish)
        if wish.verb == ABSTAIN:
            command += texts.OR + f"/{VOTE} {texts.SEAT_NUMBER}"
        text = texts.NOT_COUNTED if self._step.game.policy.hears_plain_orders else texts.NEEDS_SLASH
        return text.format(who=turn.roster.label(self._step.seat), command=command)

    def _no_such_target(self) -> str:
        """The hint for a ballot that names nobody, such as `投9` at a table of seven, or `投小明` for 王小明."""
        turn = self._step.turn
        if not any(choice.verb.name == VOTE and choice.offer.listed for choice in self._choices):
            return ""
        found = _BALLOT.fullmatch(plainly(self._line))
        if not found or not self._step.game.policy.hears_plain_orders:
            return ""
        typed = found["target"]
        if typed.isdecimal() or (len(typed) > 1 and any(typed in plainly(name) for name in turn.roster.names)):
            try:
                turn.roster.take(typed)
            except Refusal as refusal:
                return texts.NOT_TAKEN.format(who=turn.roster.label(self._step.seat), why=refusal.text)
        return ""

    def _where_to_send(self) -> str:
        """The hint for a day skill typed in the group, such as `自爆`. It is the same whatever the sender's role."""
        step = self._step
        turn = self._step.turn
        skills = _day_skills(step.game.version)
        # A synonym is not enough: in a speech, 打3 is an accusation.
        named = any(word in self._line for skill in skills for word in (skill.verb.name, *skill.verb.aliases))
        if not named or turn.play.dark:
            return ""
        readings = loose.read(self._line, skills, turn.roster, step.seat, public=True)
        return (
            commands_texts.IN_PRIVATE
            if any(reading.sure and not reading.wishes[0].declined for reading in readings)
            else ""
        )
