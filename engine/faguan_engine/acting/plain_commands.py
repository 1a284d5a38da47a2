"""The engine's commands without a slash: a line that is nothing but one, and whatever follows an @ of the bot."""

from functools import cache

from faguan_engine.commands.catalog import Command, When, Who, command_of, commands, when
from faguan_engine.commands.plain_conditions import signed_up
from faguan_engine.contract import By, Roster, Verb
from faguan_engine.game.context import Step
from faguan_engine.reading import everyday
from faguan_engine.reading.phrases import plainly
from faguan_engine.reading.reader import Lexicon, asks


@cache
def _phrasebook() -> everyday.Phrasebook:
    return everyday.Phrasebook(command.verb for command in commands().values() if not command.verb.needs_text)


def named_by(text: str) -> Command | None:
    """The command that a line is nothing but."""
    unasked = text.rstrip("?？")
    found = _phrasebook().read(unasked)
    if found and unasked != text and changes_something(found[0]):
        return None
    command = command_of(found[0]) if found else None
    # 报名吧 invites the others, whereas 开始吧 starts.
    if found and found[1] and command and command.who is Who.ANYONE and command.when is When.GATHERING:
        return None
    return command


def without_mention(step: Step, text: str, lexicon: Lexicon) -> str | None:
    """The slash command that a plain line amounts to."""
    if command := _fitting(step, text):
        return f"/{command.verb.name}" if command.verb.name in lexicon.verbs else None
    if when(step.room.game) is not When.GATHERING:
        return None
    name, count = everyday.counted(text)
    command = _fitting(step, name) if count else None
    return f"/{command.verb.name} {count}" if command and command.counts else None


def _fitting(step: Step, text: str) -> Command | None:
    """The command that a plain line is nothing but, if that is what this sender must mean here and now."""
    command = named_by(text) or _vaguely_meant(step, text)
    # In private only a player has anyone else to talk to: 继续吧 may be meant for their team.
    if command and step.private and not (step.playing and step.seat and changes_something(command.verb)):
        return command
    if command and command.plain and step.room.game and when(step.room.game) in command.when and command.plain(step):
        return command
    return None


def _vaguely_meant(step: Step, text: str) -> Command | None:
    game = step.room.game
    if (
        step.private
        or not game
        or when(game) is not When.GATHERING
        or not game.policy.hears_plain_orders
        or signed_up(step)
    ):
        return None
    line = plainly(text[:20]).rstrip("!~。. ")
    return next((command for command in commands().values() if line in command.vaguely), None)


def after_mention(text: str, lexicon: Lexicon, roster: Roster | None = None) -> str | None:
    """The slash command that the words after an @ of the bot amount to.

    Give the roster for a player in a game. Their @ may be one that QQ put before a reply, so a verb that runs into
    more text is taken no more readily than it is in private.
    """
    if command := named_by(text):
        return f"/{command.verb.name}"
    line = everyday.trimmed(text)
    found = lexicon.match(f"/{line.core}", 0, private=False) if line else None
    command = command_of(found[0]) if found else None
    if line and command and command.who is Who.OPENER and not asks(text):  # 我们来一局狼人杀吧
        return f"/{line.core}"
    found = lexicon.match(text, 0, True, roster) if roster else lexicon.match(f"/{text}", 0, private=False)
    if not found or (asks(text) and changes_something(found[0])):
        return None
    return f"/{text}"


def changes_something(verb: Verb) -> bool:
    """Whether a verb changes anything, so that a question must not set it off.

    One that only shows something or passes words on may be put as a question.
    """
    if command := command_of(verb):
        return command.replayed or command.when is When.GATHERING or command.who in (Who.OPENER, Who.JUDGE, Who.ADMIN)
    return verb.by is not By.ANYONE and not verb.prose
