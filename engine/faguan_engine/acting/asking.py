"""The bot's question about an order that it is not sure of, and the yes that gives it.

A question stands until its addressee's next line in that chat, or the end of the phase. It is kept in the room, so
it survives a restart. It is no part of a replay, where a yes is written as the order that it gave.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from faguan_engine.acting import texts
from faguan_engine.game.context import Step
from faguan_engine.model.effects import GROUP, Part
from faguan_engine.model.facts import Unsent
from faguan_engine.model.inputs import Said
from faguan_engine.model.snapshot import Room
from faguan_engine.model.wishes import Asked, Wish
from faguan_engine.reading import names
from faguan_engine.reading.times import MINUTE
from faguan_engine.reading.vocabulary import FORGO

_PATIENCE_IN_GROUP = 10 * MINUTE  # a later 好 is meant for someone else


def ask(step: Step, wishes: Sequence[Wish]) -> None:
    step.game.asked.append(Asked(step.sender, step.private, step.room.phase, step.now, tuple(wishes)))
    step.reply(_question(step, wishes), merge="ballots")


def _question(step: Step, wishes: Sequence[Wish]) -> str:
    question = texts.IS_IT.format(orders=" ".join(as_command(step, wish) for wish in wishes))
    return question if step.private else texts.TO_SOMEONE.format(who=name_of_sender(step), text=question)


def as_command(step: Step, wish: Wish, *, labels: bool = True) -> str:
    if wish.declined:
        return texts.DECLINING.format(verb=wish.verb) if labels else f"/{FORGO}"
    targets = map(step.turn.roster.label if labels else str, wish.targets)
    return " ".join([f"/{wish.verb}", *targets, wish.word]).strip()


def name_of_sender(step: Step) -> str:
    seat = step.game.known_seat(step.sender)
    return step.turn.roster.label(seat) if seat else names.adapted(step.sender_name, ())


def take(step: Step) -> Asked | None:
    """Remove and return the bot's open question to the sender. Only their very next line can answer it."""
    game = step.room.game
    if not game or not game.asked:
        return None
    standing = [asked for asked in game.asked if game.live and _stands(asked, step)]
    own = next((asked for asked in standing if (asked.account, asked.private) == (step.sender, step.private)), None)
    game.asked = [asked for asked in standing if asked is not own]
    return own


def _stands(asked: Asked, step: Step) -> bool:
    return asked.phase == step.room.phase and (asked.private or step.now - asked.at <= _PATIENCE_IN_GROUP)


def without_question(room: Room, event: Said) -> Room:
    """The room after a message that was refused: that too was its sender's next line."""
    game = room.game
    kept = (
        [asked for asked in game.asked if (asked.account, asked.private) != (event.sender, event.private)]
        if game
        else []
    )
    return replace(room, game=replace(game, asked=kept)) if game and kept != game.asked else room


def is_delivered(step: Step, asked: Asked) -> bool:
    """Whether the sender can have seen the question. A yes that came before it was meant for something else."""
    return not step.facts.ask(Unsent(step.sender if step.private else GROUP, Part(_question(step, asked.wishes))))


def note_team_talk(step: Step) -> None:
    """Mark the open questions of whoever this step writes to: their next yes may be meant for a teammate."""
    game = step.room.game
    if game and game.asked and step.private:
        reached = {notice.to for notice in step.parts} - {step.sender}
        game.asked = [
            replace(asked, overtaken=True) if asked.private and asked.account in reached else asked
            for asked in game.asked
        ]
