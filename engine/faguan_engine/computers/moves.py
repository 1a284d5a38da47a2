"""The steps in which a computer's thought is kept, and in which it sends what it has decided on."""

from msgspec.structs import replace

from faguan_engine.acting import hearing
from faguan_engine.computers import texts
from faguan_engine.contract import Move, Refusal
from faguan_engine.game import closing, computer_turns
from faguan_engine.game.context import Step
from faguan_engine.model.agenda import Agenda
from faguan_engine.model.effects import GROUP, Outcome, Part, Purpose
from faguan_engine.model.inputs import Said, Thought, Understood
from faguan_engine.model.snapshot import Game, Room
from faguan_engine.reading import exact
from faguan_engine.reading.reader import slashed


def is_talk(move: Move | Said) -> bool:
    return not move.private and not slashed(move.text)


def as_message(game: Game, move: Move, at: int) -> Said:
    assert game.play
    account = game.players[game.play.agenda.seat - 1].account
    # A computer gives its orders with a slash, so its talk is never to be taken for a loosely typed one.
    text = exact.written(move.text, ()) if is_talk(move) else move.text
    return Said(at, account, text, move.private, exact=is_talk(move), meaning=move.meaning)


def _agenda(room: Room) -> Agenda:
    assert room.game and room.game.play
    return room.game.play.agenda


def _with_play(room: Room, **changes: object) -> Room:
    assert room.game and room.game.play
    return replace(room, game=replace(room.game, play=replace(room.game.play, **changes)))


def keep_thought(room: Room, thought: Thought) -> Outcome:
    """Store what the computers now remember, and what one of them is about to send. The game is as it was."""
    agenda = replace(_agenda(room), news=False, heard=())
    if decision := thought.decision:
        agenda = replace(agenda, seat=decision.seat, decided=thought.at, moves=decision.moves, passes=decision.passes)
    else:
        agenda = replace(agenda, thinking=False, rushed=False)
    return Outcome(_with_play(room, agenda=agenda, computers=thought.minds), Thought(thought.at))


def keep_meaning(room: Room, event: Understood) -> Outcome:
    """Give a person's post its meaning, unless the computers have heard it already."""
    agenda = _agenda(room)
    unread = replace(event.post, meaning="")
    heard = tuple(replace(each, post=event.post) if each.post == unread else each for each in agenda.heard)
    return Outcome(room if heard == agenda.heard else _with_play(room, agenda=replace(agenda, heard=heard)), event)


def without_next_move(room: Room) -> Room:
    """The room once a computer's message has left its agenda, as it does even if it is refused."""
    agenda = _agenda(room)
    return _with_play(room, agenda=replace(agenda, moves=agenda.moves[1:]))


def said(step: Step, event: Said) -> bool:
    """Take a computer's message as anyone's, and pass its talk on to the group. True if it was only talk."""
    if not step.playing:
        raise Refusal(texts.GAME_IS_OVER)
    if is_talk(event):
        if not step.game.policy.hears_group:
            return True
        line = texts.SAYS.format(who=step.turn.roster.label(step.seat), text=event.text)
        step.announce(Part(line, Purpose.SPEECH, speaker=step.seat, words=event.text))
        computer_turns.leave_a_beat(step, event.text)
        only_talk = hearing.said(step, event)
        # A language model may have worded it, and must never give an order.
        if event.meaning and not only_talk:
            raise Refusal(texts.NOT_ONLY_TALK)
        return only_talk
    count_follows = closing.is_about_to_close(step)
    only_talk = hearing.said(step, event)
    if count_follows:
        # The count will show its ballot.
        step.parts = [notice for notice in step.parts if not (notice.to == GROUP and notice.merge)]
    if " " not in event.text:
        # That a computer has finished speaking needs no line of its own.
        step.parts = [notice for notice in step.parts if not (notice.to == GROUP and notice.reply)]
    return only_talk
