"""Takes a message or a recall: commands, the version's own lines, loosely typed orders, and talk."""

import re
from contextlib import suppress

from msgspec.structs import replace

from faguan_engine.acting import hints, plain_commands, plain_orders, runner, texts
from faguan_engine.acting.group_line import GroupLine
from faguan_engine.acting.plain_orders import Unclear
from faguan_engine.commands import lexicons
from faguan_engine.commands.play import messages
from faguan_engine.contract import By, Post, Recall, Refusal
from faguan_engine.contract.roster import simplified
from faguan_engine.game import people
from faguan_engine.game.books import open_books
from faguan_engine.game.context import Step
from faguan_engine.game.savepoint import Savepoint
from faguan_engine.model import limits
from faguan_engine.model.effects import Kind
from faguan_engine.model.inputs import Recalled, Said
from faguan_engine.model.snapshot import is_computer
from faguan_engine.reading import loose
from faguan_engine.reading.reader import SLASHES, Call, Lexicon, Reading, slashed
from faguan_engine.reading.words import BORROWED
from faguan_engine.views import wording

_BARE_NUMBER = re.compile(r"\d{1,2}号?")
_SEAT_AND_MORE = re.compile(r"\d++号?+[^\s\d]")
_EXCERPT = 100


def said(step: Step, event: Said) -> bool:
    """Take a message. True if it was only talk."""
    if event.exact and step.playing and not step.private and not slashed(event.text):
        return not take_talk(step, people.spell_mentions(event.text, step.game))
    lexicon = lexicons.in_room(step.room, step.now, generous=step.private and slashed(event.text))
    roster = step.turn.roster if step.playing else None
    text = _with_slash(step, event, lexicon)
    reading = lexicon.read(text[: limits.MESSAGE], step.private, roster)
    if len(text) > limits.MESSAGE and (reading.calls or step.from_a_player):
        raise Refusal(texts.TOO_LONG.format(most=limits.MESSAGE))
    if len(reading.calls) > limits.COMMANDS_IN_A_MESSAGE:
        raise Refusal(texts.TOO_MANY.format(most=limits.COMMANDS_IN_A_MESSAGE))
    if reading.calls and _shared_with_others(step, event):
        with suppress(Refusal):
            _run(step, reading.calls[:1], text)
        step.ours = False
        return True
    if step.private:
        return _in_private(step, text, reading, lexicon)
    only_talk = _in_group(step, text, reading, lexicon)
    # Under masks a player gets the same answer as anyone, or silence would give them away.
    if event.addressed and event.alone and not step.ours and not step.from_a_player:
        hints.introduce(step)
        step.ours = True
    return only_talk


def _with_slash(step: Step, event: Said, lexicon: Lexicon) -> str:
    """The text, or the slash command that it stands for, which is then journalled in its place."""
    from_computer = step.event is not event  # it speaks within someone else's step
    if slashed(event.text) or from_computer:
        return event.text
    if event.addressed and not step.private:
        text = plain_commands.after_mention(event.text, lexicon, step.turn.roster if step.from_a_player else None)
    else:
        text = plain_commands.without_mention(step, event.text, lexicon)
    if text:
        step.event = replace(event, text=text)
    return text or event.text


def _shared_with_others(step: Step, event: Said) -> bool:
    """Whether other plugins are to get this command too, as with `/help` between games."""
    borrowed = simplified(event.text[:10].lstrip(SLASHES)).lower().startswith(BORROWED)
    return borrowed and not (event.alone or event.addressed or step.room.live)


def _in_private(step: Step, text: str, reading: Reading, lexicon: Lexicon) -> bool:
    """Take a private message. True if it was only talk."""
    calls = reading.calls
    playing = step.playing and step.seat
    note = ""
    try:
        if playing and _take_players_line(step, text, calls):
            return False
    except Unclear as unclear:
        if not _has_listeners(step, text):
            raise
        calls = []
        note = unclear.text
    if playing and _has_listeners(step, text) and not (calls and _meant_as_commands(step, calls, text)):
        messages.confer(step, text)
        # 刀谁 is plainly talk, but whoever wrote 刀5？ may think that it counted.
        if not note and loose.names_a_seat(people.spell_mentions(text, step.game), step.turn.roster):
            note = hints.about_an_order(step, text)
        step.reply(note)
        return True
    if playing and calls and (_runs_on(step, calls[0], text) or _is_another_verb(step, calls[0], text)):
        calls = []
    if calls:
        _run(step, calls, text)
    else:
        hints.puzzle(step, text, lexicon)
    return not calls


def _take_players_line(step: Step, text: str, calls: list[Call]) -> bool:
    """Try a player's private text as a line of the version's own, and then as a loose order. True if taken."""
    spelt = people.spell_mentions(text.lstrip(SLASHES), step.game)
    # A form starts with a verb too, so without a slash the version has the first look.
    command = calls and (slashed(text) or lexicons.is_general(calls[0].verb))
    if not command and _hear(step, spelt):
        return True
    if not slashed(text):
        return plain_orders.in_private(step, spelt)
    if calls and _reads_as_typed(calls[0]):
        return False
    return plain_orders.after_slash(step, spelt, calls[0].verb if calls else None)


def _reads_as_typed(call: Call) -> bool:
    """Whether the loose reader, which is slow, could find nothing more in a call, as with `/杀 3` and `/状态`."""
    return not call.text or call.text.isdecimal() or call.verb.prose


def _runs_on(step: Step, call: Call, text: str) -> bool:
    """Whether a plain line names a seat and talks on, as `验5还是6` does. It is no command with a bad target."""
    if slashed(text) or call.verb.by is not By.PLAYER or call.verb.prose or lexicons.is_general(call.verb):
        return False
    return bool(_SEAT_AND_MORE.match(call.text)) and not _meant_as_commands(step, [call], text)


def _is_another_verb(step: Step, call: Call, text: str) -> bool:
    """Whether the text is another version's command: `/投降` is never a ballot for someone called 降."""
    if not slashed(text) or _reads_as_typed(call) or step.turn.roster.match(call.text):
        return False
    known = lexicons.of_all().verbs.get(text.lstrip(SLASHES))
    return bool(known and known.name != call.verb.name and not lexicons.is_general(call.verb))


def _has_listeners(step: Step, text: str) -> bool:
    """Whether a plain line that is no order goes to the sender's team, as it does in a casual game."""
    if not step.game.policy.relays_team_talk or slashed(text) or not text:
        return False
    view = step.turn.view(step.seat)
    return bool(view.team) and view.rows[step.seat - 1].alive


def _meant_as_commands(step: Step, calls: list[Call], text: str) -> bool:
    """Whether a line is commands, like `杀3 爆匪 2`, or only starts like one, like `刀3还是4`.

    To find out, it is run on a copy of the room that is thrown away.
    """
    verb = calls[0].verb
    argument = calls[0].text
    run_together = argument and text.startswith(verb.name + argument)  # 规则是啥
    if verb.prose or (lexicons.is_general(verb) and not run_together):
        return True
    try:
        _run(Step(step.before, step.event, step.facts), calls, text)
    except Refusal:
        return False
    return True


def _in_group(step: Step, text: str, reading: Reading, lexicon: Lexicon) -> bool:
    """Take a message in the group. True if it was only talk."""
    if not reading.calls and slashed(text) and "\n" not in text:
        if _take_slashed_ballot(step, text):
            return False
        hints.puzzle(step, text, lexicon)
        return True
    step.ours = bool(reading.calls)
    taken = step.playing and bool(reading.talk) and _post(step, people.spell_mentions(reading.talk, step.game))
    _run(step, reading.calls, "/")
    step.ours = step.ours or taken
    if step.from_a_player and (taken or reading.calls or step.turn.offences):
        with open_books(step) as (league, books):
            if league:
                league.message(books)
    return not (taken or reading.calls)


def _take_slashed_ballot(step: Step, text: str) -> bool:
    """Cast `/改投 5` wherever the plain `改投5` would be cast. True if it was."""
    if not (step.playing and step.seat) or not step.game.policy.hears_group:
        return False
    line = GroupLine(step, people.spell_mentions(text.lstrip(SLASHES), step.game))
    if not (line.is_ballot and line.is_order):
        return False
    line.carry_out()
    return True


def _run(step: Step, calls: list[Call], text: str) -> None:
    for call in calls:
        try:
            _refuse_question(step, call, plain=not slashed(text))
            runner.run(step, call.verb, call.text)
        except Refusal as refusal:
            if len(calls) == 1:
                raise
            raise type(refusal)(texts.ALL_OR_NOTHING.format(verb=call.verb.name, why=refusal.text)) from None


def _refuse_question(step: Step, call: Call, *, plain: bool) -> None:
    verb = call.verb
    order = verb.by is By.PLAYER and not lexicons.is_general(verb)
    # A secret verb in the group gets the answer that it always gets.
    if not call.asked or (verb.secret and not step.private):
        return
    if order or (plain and plain_commands.changes_something(verb)):
        argument = people.spell_mentions(call.text, step.room.game)[:20]
        raise Refusal(texts.ASKED.format(command=f"/{verb.name} {argument}".strip()))


def _hear(step: Step, text: str) -> bool:
    """Show the sender's text to the version. True if it took it."""
    turn = step.turn
    taken = turn.version.hear(turn.state, Post(step.seat, text, step.private, step.message), turn)
    if taken or not step.private:
        step.replay = True
    if taken and step.private:
        turn.note_secret_order(step.seat)
    return taken


def _post(step: Step, text: str) -> bool:
    """Take a post in the group. True if it held a ballot or another order."""
    if not step.seat:
        return take_talk(step, text)
    line = GroupLine(step, text)
    if not step.game.policy.hears_group:
        if line.is_ballot or _would_count(step, text):
            step.send(step.sender, texts.GROUP_BALLOT_UNDER_MASKS, seat=step.seat)
        _tell_of_unmasked_talk(step, text)
        return False
    if line.is_order:
        if line.before:
            take_talk(step, line.before)
        line.carry_out()
        return True
    taken = take_talk(step, text)
    if not taken and line.hint():
        step.ours = True
    return taken


def _tell_of_unmasked_talk(step: Step, text: str) -> None:
    """Tell the judges that a masked player spoke in the group: once a day, and whenever they name their mask.

    Whether that gave the mask away is for the judge to say.
    """
    turn = step.turn
    first_today = step.seat not in turn.play.hinted
    if turn.judged and (first_today or turn.roster.name(step.seat) in text):
        if first_today:
            turn.play.hinted.append(step.seat)
        who = wording.unmasked(turn, step.seat)
        step.tell_judges(texts.SPOKE_UNMASKED.format(who=who, text=wording.quoted(text[:_EXCERPT])))


def take_talk(step: Step, text: str) -> bool:
    """Record talk, and show it to the version and the league. True if the version read a ballot or the like in it."""
    game = step.game
    seat = step.seat
    if not game.policy.hears_group:
        return False
    taken = False
    if seat:
        if _BARE_NUMBER.fullmatch(text):
            hints.refuse_bare_target(step, text)
        step.record(Kind.POST, seat, step.turn.play.title, [text])
        taken = _hear(step, text)
    if (seat or step.sender not in game.desk.judges) and not (taken or step.turn.offences or is_computer(step.sender)):
        with open_books(step) as (league, books):
            if league:
                league.talk(text, books)
    return taken


def _would_count(step: Step, text: str) -> bool:
    """Whether the version would take the text in private."""
    point = Savepoint(step)
    step.private = True
    try:
        return _hear(step, text)
    except Refusal:
        return True
    finally:
        point.roll_back()


def recalled(step: Step, event: Recalled) -> None:
    game = step.game
    turn = step.turn
    private = event.private
    if not game.playing or not step.seat or (not game.policy.hears_group and not private):
        return
    step.replay = turn.version.hear(turn.state, Recall(step.seat, event.message), turn)
    if not step.replay and not private:
        with open_books(step) as (league, books):
            if league:
                league.recall(books)
