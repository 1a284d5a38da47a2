"""Shows people's talk to the version, which may find a line of its own in it, and to the league."""

from faguan_engine.acting import texts
from faguan_engine.contract import Post, Refusal
from faguan_engine.game import people
from faguan_engine.game.books import open_books, sender_may_be_fined
from faguan_engine.game.context import Step
from faguan_engine.game.savepoint import Savepoint
from faguan_engine.model.effects import Kind
from faguan_engine.model.snapshot import is_computer
from faguan_engine.views import wording

_EXCERPT = 100


def hear(step: Step, text: str) -> bool:
    """Take talk in a game in play. True if the version read a ballot, a form or the like in it."""
    text = people.spell_mentions(text, step.game)
    if step.private:
        return bool(step.seat) and _hear_in_private(step, text)
    if step.in_masked_group:
        if step.seat:
            _hear_from_behind_a_mask(step, text)
        return False
    taken = False
    if step.seat:
        step.record(Kind.POST, step.seat, step.turn.play.title, [text])
        step.replay = True
        taken = _show(step, text, private=False)
    from_the_table = step.seat or step.sender not in step.game.desk.judges
    if from_the_table and sender_may_be_fined(step) and not (taken or step.turn.offences or is_computer(step.sender)):
        with open_books(step) as (league, books):
            if league:
                league.talk(text, books)
    return taken


def _show(step: Step, text: str, *, private: bool) -> bool:
    turn = step.turn
    return turn.version.hear(turn.state, Post(step.seat, text, private, step.message), turn)


def _hear_in_private(step: Step, text: str) -> bool:
    """Show the version a private line. If it does not take it, undo whatever it did while reading."""
    point = Savepoint(step)
    if not _show(step, text, private=True):
        point.roll_back()
        return False
    step.replay = True
    step.turn.note_secret_order(step.seat)
    return True


def _hear_from_behind_a_mask(step: Step, text: str) -> None:
    """Nothing that a masked player says in the group counts. They are told if it would have, and so are the judges."""
    turn = step.turn
    if _would_count(step, text):
        step.send(step.sender, texts.GROUP_BALLOT_UNDER_MASKS, seat=step.seat)
    # Once a day, and whenever they name their mask. Whether that gave it away is for the judge to say.
    first_today = step.seat not in turn.play.hinted
    if turn.judged and (first_today or turn.roster.name(step.seat) in text):
        if first_today:
            turn.play.hinted.append(step.seat)
        who = wording.unmasked(turn, step.seat)
        step.tell_judges(texts.SPOKE_UNMASKED.format(who=who, text=wording.quoted(text[:_EXCERPT])))


def _would_count(step: Step, text: str) -> bool:
    point = Savepoint(step)
    try:
        return _show(step, text, private=True)
    except Refusal:
        return True
    finally:
        point.roll_back()
