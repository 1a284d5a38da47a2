"""Who is told that a message has not arrived, and that it has after all."""

from faguan_engine.game import judge_todo, texts, timing
from faguan_engine.game.context import Step
from faguan_engine.model.effects import GROUP
from faguan_engine.model.inputs import Arrived, PromptMissed, Undelivered
from faguan_engine.reading.times import HOUR
from faguan_engine.views import wording

_DEAL = 1  # the gate of the role cards


def warn(step: Step, event: Undelivered) -> None:
    game = step.game
    if event.screened:
        _screened(step, event)
    elif not game.playing:
        return
    elif event.to == GROUP and event.gate and event.gate == game.clock.gate:
        timing.halt(step, texts.UNANNOUNCED)
    elif event.to == GROUP:
        step.flag(texts.GROUP_UNDELIVERED, harmless=True)
    elif seat := game.seat_of(event.to):
        step.flag(texts.UNDELIVERED.format(who=step.turn.roster.label(seat)), harmless=_is_no_secret(step, event.gate))


def take_back(step: Step, event: Arrived) -> None:
    """Tell whoever was warned, unless the warning has been dealt with already."""
    game = step.game
    if not game.playing:
        return
    if event.to == GROUP and texts.GROUP_UNDELIVERED in game.desk.flags:
        game.desk.flags.remove(texts.GROUP_UNDELIVERED)
        paused = texts.STILL_PAUSED if game.clock.paused else ""
        step.tell_judges(wording.lines(texts.GROUP_ARRIVED, paused), harmless=True)
        step.announce(paused)
    elif seat := game.seat_of(event.to):
        who = step.turn.roster.label(seat)
        if texts.UNDELIVERED.format(who=who) in game.desk.flags:
            judge_todo.reached(step, seat)
            step.tell_judges(texts.ARRIVED.format(who=who), harmless=_is_no_secret(step, event.gate))


def tell_of_missed_prompt(step: Step, event: PromptMissed) -> None:
    game = step.game
    seat = game.seat_of(event.to)
    if seat and game.play:
        expires = 0 if game.live else step.now + HOUR
        step.send(event.to, texts.YOUR_PROMPT_WAS_MISSED, seat=seat, expires=expires)
        step.tell_judges(texts.PROMPT_WAS_MISSED.format(who=step.turn.roster.label(seat)))


def _is_no_secret(step: Step, gate: int) -> bool:
    """Whether anyone may know of a private message with this gate. That holds only at the deal, when all get one."""
    return gate == _DEAL and not step.game.policy.hides_accounts


def _screened(step: Step, event: Undelivered) -> None:
    """Tell of a message that the service refused for its words: once a phase, since this may be refused too."""
    game = step.game
    title = game.play.title if game.play else texts.JOIN
    seat = game.seat_of(event.to)
    if game.playing and event.gate and event.gate == game.clock.gate:
        timing.halt(step, texts.SCREENED_ANNOUNCEMENT if event.to == GROUP else texts.SCREENED_ROLE)
        step.announce(texts.PAUSED_BY_SCREENING)
    elif event.to == GROUP:
        told = texts.SCREENED_IN_GROUP.format(title=title)
        if told not in game.desk.flags and not game.clock.paused:
            step.announce(texts.SCREENED_HERE)
        step.flag(told, harmless=True)
    elif seat and game.play:
        told = texts.SCREENED_IN_PRIVATE.format(title=title, who=step.turn.roster.label(seat))
        if told not in game.desk.flags:
            step.send(event.to, texts.SCREENED_FOR_YOU, seat=seat)
        step.flag(told)
