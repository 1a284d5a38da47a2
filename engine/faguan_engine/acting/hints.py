"""What the author of a message that gave no order is told, if they may think that it did."""

import re
from collections.abc import Sequence
from difflib import get_close_matches

from faguan_engine.acting import asking, texts
from faguan_engine.acting.situation import changes_something
from faguan_engine.commands import lexicons, orders
from faguan_engine.commands import texts as commands_texts
from faguan_engine.commands.catalog import Who, command_of, may_steer, when
from faguan_engine.contract import By, Refusal, Verb
from faguan_engine.contract.roster import SEPARATORS, simplified
from faguan_engine.game import people
from faguan_engine.game.context import Step
from faguan_engine.model.wishes import Wish
from faguan_engine.reading.agreement import is_yes
from faguan_engine.reading.meaning import Remark, Talk
from faguan_engine.reading.reader import SLASHES, Call, Lexicon, slashed
from faguan_engine.reading.situation import Situation
from faguan_engine.reading.times import HOUR
from faguan_engine.reading.vocabulary import ABSTAIN, VOTE
from faguan_engine.views import wording

_FIRST_WORD = re.compile(rf"[{SLASHES}]\s*+([^\d{SEPARATORS}@\ue000]{{2,6}})")


def remark_on(step: Step, talk: Talk, situation: Situation, *, heard: bool) -> None:
    """Tell the author why their line gave no order. A line that no group or team has `heard` is refused."""
    if not heard:
        _refuse_unread(step, talk, situation)
    elif step.private:
        why = _why_not(step, talk, situation)
        step.reply(why and texts.PASSED_ON + why)
    elif talk.remark and step.in_masked_group:
        if not any(notice.to == step.sender for notice in step.parts):
            step.send(step.sender, texts.GROUP_BALLOT_UNDER_MASKS, seat=step.seat)
    elif talk.remark and step.seat not in step.turn.play.hinted:
        step.turn.play.hinted.append(step.seat)  # once a day is enough
        why = _why_not(step, talk, situation) if talk.remark is Remark.CLOSED else _needs_slash(step, talk.wishes[0])
        step.reply(texts.TO_SOMEONE.format(who=asking.name_of_sender(step), text=why), merge="ballots")
        step.ours = True


def _needs_slash(step: Step, wish: Wish) -> str:
    command = asking.as_command(step, wish, labels=False)
    if wish.verb == ABSTAIN:
        command += f"{texts.OR}/{VOTE} {texts.SEAT_NUMBER}"
    return texts.NEEDS_SLASH.format(command=command)


def _why_not(step: Step, talk: Talk, situation: Situation, aside: str = "") -> str:
    """Why a line that has an order in it was not taken as one."""
    if talk.remark is Remark.CLOSED:
        return next(
            choice.offer.closed
            for choice in (*situation.barred, *situation.orders)
            if choice.name == talk.wishes[0].verb
        )
    return texts.NOT_AN_ORDER + aside + orders.hint(step.turn, step.seat) if talk.remark else ""


def _refuse_unread(step: Step, talk: Talk, situation: Situation) -> None:
    """Answer a private text or a slash command that nothing took, if it comes from someone in the game."""
    game = step.room.game
    text = talk.text
    step.ours = False
    if not game or not game.live or step.sender not in game.accounts or step.in_masked_group:
        return
    if slashed(text) and (step.private or step.sender in game.desk.judges):
        _refuse_foreign_verb(step, text)
    if near := _near_verb(step, text, situation.lexicon, step.from_a_player):
        raise Refusal(texts.MEANT.format(usage=wording.usage(near)))
    if not (step.private and step.from_a_player):
        return
    if is_yes(text) and not wording.prompt(step.turn, step.seat):  # 好的，谢谢
        step.ours = True
        return
    if not talk.remark and step.turn.speaker == step.seat:
        raise Refusal(texts.SPEAK_UP)
    if not (talk.remark or step.turn.is_in(step.seat) or wording.prompt(step.turn, step.seat)):
        raise Refusal(texts.NOT_PASSED_ON)
    team = texts.TO_THE_TEAM if step.turn.view(step.seat).team else ""
    raise Refusal(_why_not(step, talk, situation, team) or texts.PUZZLED + team + orders.hint(step.turn, step.seat))


def refuse_doubtful(step: Step, calls: Sequence[Call], typed: str) -> None:
    """Refuse an order that is put as a question, and another version's command that only starts like one of ours."""
    for call in (call for call in calls if call.asked):
        verb = call.verb
        is_order = verb.by is By.PLAYER and not lexicons.is_general(verb)
        # A secret verb in the group gets the answer that it always gets.
        if (step.private or not verb.secret) and (
            is_order or (step.private and not slashed(typed) and changes_something(verb))
        ):
            argument = people.spell_mentions(call.text, step.room.game)[:20]
            raise Refusal(texts.ASKED.format(command=f"/{verb.name} {argument}".strip()))
    # /投降 is never a ballot for someone called 降.
    if (
        step.private
        and step.from_a_player
        and slashed(typed)
        and calls[0].text
        and not lexicons.is_general(calls[0].verb)
    ):
        other = lexicons.of_all().verbs.get(typed.lstrip(SLASHES))
        if other and other.name != calls[0].verb.name and not step.turn.roster.match(calls[0].text):
            _refuse_foreign_verb(step, typed)


def refuse_mentions(step: Step, typed: str) -> None:
    """Under masks an @ names an account, so it is no target."""
    if step.game.policy.hides_accounts and "@" in people.spell_mentions(typed, step.game):
        raise Refusal(commands_texts.NO_MENTIONS)


def _refuse_foreign_verb(step: Step, text: str) -> None:
    """Refuse another version's command by its name.

    In the group only a judge's verb is refused, since any other may be another plugin's.
    """
    found = lexicons.of_all().match(text, 0, private=False)
    if found and (step.private or found[0].by is By.JUDGE):
        told = texts.NOT_IN_THIS_VERSION.format(
            version=step.game.version, verb=text[: found[1]].lstrip(SLASHES).strip()
        )
        raise Refusal(told + (orders.hint(step.turn, step.seat) if step.private and step.seat else ""))


def introduce(step: Step) -> None:
    """Answer an @ that is no command."""
    step.ours = True
    if step.playing:
        step.reply(texts.AT_YOUR_SERVICE_IN_PLAY, merge="introduction")
    elif step.room.live:
        step.reply(texts.AT_YOUR_SERVICE_IN_SIGNUP, merge="introduction")
    elif (last := step.room.game) and last.deal and step.now - last.ended < HOUR:
        step.reply(texts.AT_YOUR_SERVICE_AFTER, merge="introduction")
    else:
        step.reply(texts.AT_YOUR_SERVICE, merge="introduction")


def _near_verb(step: Step, text: str, lexicon: Lexicon, playing: bool) -> Verb | None:
    """The verb that was mistyped. In the group the likeness has to be strong, since other plugins have commands too."""
    found = _FIRST_WORD.match(text)
    if not found:
        return None
    word = simplified(found[1])
    offers = [offer for offer in step.turn.offers(step.seat) if not offer.closed] if playing else []
    offers = [offer for offer in offers if offer.taken(step.private) and not offer.grave]
    if playing and step.turn.roster.match(people.spell_mentions(text[found.end() :], step.game)):
        for offer in offers:
            if offer.listed and offer.targets and len(offer.verb) > 1 and set(offer.verb) & set(word):
                return lexicon.verbs[offer.verb]
    offered = {offer.verb for offer in offers}
    known = [name for name, verb in lexicon.verbs.items() if len(name) == len(word) and _can_send(step, verb, offered)]
    near = get_close_matches(word, known, 1, 0.5 if playing and step.private else 0.7)
    return lexicon.verbs[near[0]] if near else None


def _can_send(step: Step, verb: Verb, offered: set[str]) -> bool:
    """Whether this person could send it here and now. Nobody is taken for an admin, which would need asking."""
    game = step.game
    if verb.secret and not step.private:
        return False
    command = command_of(verb)
    if not command:
        timely = game.playing or lexicons.is_general(verb)
        allowed = {By.PLAYER: verb.name in offered, By.JUDGE: step.sees_secrets, By.ANYONE: True}
        return timely and allowed.get(verb.by, False)
    if when(game) not in command.when or (command.useful and step.private and not command.useful(step)):
        return False
    judging = may_steer(command, game, step.sender)
    may = {Who.ANYONE: True, Who.PLAYER: bool(step.seat), Who.JUDGE: judging, Who.DESK: step.sees_secrets}
    return may.get(command.who, False)
