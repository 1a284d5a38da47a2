"""Finishes a game at once when only computers are left in it."""

from faguan_engine.contract import PHASE, Seat
from faguan_engine.game import texts
from faguan_engine.game.context import Step
from faguan_engine.model.effects import GROUP
from faguan_engine.views import wording

_MOST_PHASES = 1000


def is_due(step: Step) -> bool:
    """Whether only computers are left: no person is in, and none has a word or a skill still to use."""
    turn = step.turn
    if not step.playing or not turn.computers or step.game.clock.paused:
        return False
    return not is_on_show(step) and not turn.people_are_in() and not turn.awaited()


def is_on_show(step: Step) -> bool:
    """Whether a practice table's visitor only judges computers. Then no phase is hurried along."""
    return step.group.practice and not step.turn.people


def play_out(step: Step) -> None:
    """Let the computers play to the end, and tell the group in one message.

    It takes no checkpoints, so `/回退` returns to a moment at which a person still had a part.
    """
    turn = step.turn
    step.played_out = True
    _drop_opening(step)
    said = len(step.parts)
    exits: dict[str, list[Seat]] = {}
    for _ in range(_MOST_PHASES):
        title = turn.play.title
        living = turn.living()
        _play_phase(step)
        if gone := sorted(living - turn.living()):
            day_or_night = title.partition(" ")[0]
            exits.setdefault(day_or_night, []).extend(gone)
        if not step.playing:
            break
    else:
        turn.end()
    last_word = [part.text for part in step.parts[said:] if part.to == GROUP][-1:]
    del step.parts[said:]
    turn.results_end = None
    turn.prompted = []
    summary = [texts.EXITS.format(when=when, who=turn.roster.labels(gone)) for when, gone in exits.items()]
    step.announce(wording.lines(texts.ALONE, summary, last_word))


def _drop_opening(step: Step) -> None:
    """Nobody is to be called to a phase that will be over in the same breath."""
    announced = [part for part in step.parts if part.to == GROUP]
    if announced and announced[-1].text.startswith(f"【{step.turn.play.title}】"):
        step.parts = [part for part in step.parts if part is not announced[-1]]


def _play_phase(step: Step) -> None:
    turn = step.turn
    phase = turn.play.phases
    step.computers.move(closing=True)
    if step.playing and turn.play.phases == phase:
        turn.closing = False
        turn.read_clock()
        turn.version.expire(turn.state, PHASE, turn)
