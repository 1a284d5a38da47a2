"""Once only computers are left in a game, they finish it at once, and the group is told in one message.

Every phase is then `closing` as soon as it opens. None takes a checkpoint, so `/回退` returns to a moment at which a
person still had a part.
"""

from faguan_engine.game import texts
from faguan_engine.game.context import Step
from faguan_engine.model.agenda import PlayOut
from faguan_engine.model.effects import GROUP, Purpose
from faguan_engine.views import wording

_MOST_PHASES = 1000


def is_due(step: Step) -> bool:
    """Whether only computers are left: no person is in, and none has a word or a skill still to use."""
    turn = step.turn
    if not turn.computers or step.game.clock.paused:
        return False
    return not is_on_show(step) and not turn.people_are_in() and not turn.awaited()


def is_on_show(step: Step) -> bool:
    """Whether a practice table's visitor only judges computers. Then no phase is hurried along."""
    return step.group.practice and not step.turn.people


def begin(step: Step) -> None:
    turn = step.turn
    # Nobody is to be called to a phase that will be over in the same breath.
    step.parts = [notice for notice in step.parts if not notice.has(Purpose.OPENING)]
    play_out = PlayOut(living=tuple(sorted(turn.living())), last_phase=turn.play.phases + _MOST_PHASES)
    turn.play.amend_agenda(closing=True, people_are_done=False, play_out=play_out)


def go_on(step: Step, play_out: PlayOut) -> None:
    """Keep a step of the play-out from everyone. If the game is over, sum it up."""
    turn = step.turn
    last_word = [notice.text for notice in step.parts if notice.to == GROUP][-1:]
    step.parts = []
    turn.results_end = None
    if step.playing and turn.play.phases > play_out.last_phase:
        turn.end()
    if step.playing:
        turn.play.amend_agenda(closing=True)
    else:
        step.announce(wording.lines(texts.ALONE, _exits(step, play_out), last_word))


def _exits(step: Step, play_out: PlayOut) -> list[str]:
    """Who has left since it began, by night and day as far as the version's chart tells."""
    turn = step.turn
    gone = set(play_out.living) - turn.living()
    lines: list[str] = []
    for column in reversed(turn.play.chart):
        if seats := sorted(gone.intersection(column.exits)):
            lines.insert(0, texts.EXITS.format(when=column.title, who=turn.roster.labels(seats)))
            gone.difference_update(seats)
    if gone:
        lines.append(texts.EXITS.format(when=texts.AFTERWARDS, who=turn.roster.labels(sorted(gone))))
    return lines
