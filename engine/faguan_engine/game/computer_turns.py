"""Keeps the computers' agenda level with a step, so that they are asked again once it is over."""

from msgspec.structs import replace

from faguan_engine.contract import Post
from faguan_engine.game.context import Step
from faguan_engine.model.agenda import Overheard
from faguan_engine.model.effects import Kind
from faguan_engine.model.inputs import Said
from faguan_engine.model.snapshot import NOTHING

_SHORTEST_BEAT = 2
_LONGEST_BEAT = 5
_CHARACTERS_A_SECOND = 20


def note_talk(step: Step) -> None:
    """Keep what was said in this step for the computers to hear."""
    play = step.turn.play
    meaning = step.event.meaning if isinstance(step.event, Said) else ""
    posts = [record for record in step.records if record.kind is Kind.POST and record.title]
    for record in posts:
        record.meaning = meaning
    if not step.turn.computers:
        play.computers = NOTHING
    # Computers that have never thought will read up on the game's records instead.
    if play.computers == NOTHING:
        return
    before = step.before.game.play if step.before.game else None
    turn = (before.phases, before.floor.speaker if before.floor else 0) if before else (0, 0)
    heard = [Overheard(Post(int(post.key), post.lines[0], private=False, meaning=meaning), turn) for post in posts]
    heard += [Overheard(replace(post, meaning=meaning), turn, tuple(hearers)) for post, hearers in step.team_talk]
    play.amend_agenda(heard=(*play.agenda.heard, *heard))


def wake(step: Step) -> None:
    """Have the computers think again, and drop any move that this step has overtaken."""
    turn = step.turn
    play = turn.play
    agenda = play.agenda
    if agenda.seat not in turn.computers:
        play.amend_agenda(seat=0, moves=(), passes=False)
    elif agenda.seat != turn.speaker:
        play.amend_agenda(passes=False)
    if not turn.computers:
        play.amend_agenda(thinking=False, heard=(), people_are_done=False)
        return
    # A beat outlasts neither the daylight nor a speaker's time, nor a clock that was set back.
    latest = step.now if play.dark else min(step.now + _LONGEST_BEAT, (step.game.deadline or 0) - 1)
    play.amend_agenda(
        thinking=True,
        decided=min(agenda.decided, step.now),
        news=agenda.news or not step.by_computers,
        quiet_until=min(agenda.quiet_until, latest),
    )


def leave_a_beat(step: Step, speech: str) -> None:
    """Give people time to read a computer's line before the next."""
    play = step.turn.play
    if step.facts.platform.beats and not play.agenda.closing:
        seconds = min(_SHORTEST_BEAT + len(speech) // _CHARACTERS_A_SECOND, _LONGEST_BEAT)
        play.amend_agenda(quiet_until=step.now + seconds)
