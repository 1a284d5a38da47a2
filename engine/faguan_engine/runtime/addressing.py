"""Turns a step's notices into letters, each with what the outbox needs to know of its urgency."""

from msgspec.structs import replace

from faguan_engine.contract import Priority
from faguan_engine.model.effects import GROUP, Notice, Outcome, Part, Purpose
from faguan_engine.model.inputs import Recalled, Said
from faguan_engine.model.snapshot import Account, Room
from faguan_engine.outbox.letter import LONGEST, Letter
from faguan_engine.outbox.link import Link
from faguan_engine.runtime import texts
from faguan_engine.runtime.live_games import LiveGames

_SHOWN_OF_AN_ID = 4
_LONGEST_RECEIPT = 2 * LONGEST


def title(link: Link, group: str) -> str:
    name = link.group_name(group)
    if not group.isdecimal():  # an opaque id means nothing to a player, but its end tells two groups apart
        group = group[-_SHOWN_OF_AN_ID:]
    return texts.GAME.format(name=name, group=group) if name else texts.UNNAMED_GROUP.format(group=group)


def letters(before: Room, outcome: Outcome, *, stamp: int, link: Link, games: LiveGames) -> list[Letter]:
    """They take the stamps after `stamp`."""
    group = before.group.id
    game = outcome.room.game
    asker = _asker(before, outcome)
    in_mid_phase = isinstance(outcome.event, Said | Recalled) and before.phase == outcome.room.phase
    written = []
    announcement = 0
    for notice in outcome.notices:
        stamp += 1
        letter = Letter(group, stamp, notice, asker=asker)
        if in_mid_phase and notice.reply and len(notice.text) > _LONGEST_RECEIPT:  # look-ups beside an order
            letter.asker = outcome.event.sender if isinstance(outcome.event, Said) else ""
        if in_mid_phase:
            letter.receipt = not letter.asker and _is_routine(notice, outcome)
        elif outcome.room.phase not in (0, before.phase):
            letter.receipt = _is_judges_copy(notice)
        if letter.perishable:
            letter.phase = outcome.room.phase
        if notice.to != GROUP:
            letter.after = announcement
            if game and any(live.group != group for live in games.of(link.account, notice.to)):
                header = texts.HEADER.format(game=title(link, group), version=game.version)
                letter.notice = replace(notice, parts=(Part(header, Purpose.HEADER), *notice.parts))
        elif not announcement and notice.priority is Priority.RESULT and not notice.merge:
            announcement = stamp
        written.append(letter)
    for mute in outcome.mutes:
        stamp += 1
        until = outcome.event.at + mute.seconds if mute.seconds else 0
        written.append(Letter(group, stamp, Notice(mute.account, ()), mute_until=until))
    return written


def _asker(before: Room, outcome: Outcome) -> Account:
    """The sender, if all that the step did was to answer them. An outsider's refusal is as little urgent."""
    event = outcome.event
    if not isinstance(event, Said):
        return ""
    if outcome.refused:
        game = before.game
        return event.sender if game and game.playing and event.sender not in game.accounts else ""
    return event.sender if outcome.lookup else ""


def _is_routine(notice: Notice, outcome: Outcome) -> bool:
    if notice.gate or notice.prompt:
        return False
    return notice.to != GROUP or notice.reply or bool(notice.merge) or outcome.refused


def _is_judges_copy(notice: Notice) -> bool:
    """Their account of the phase that has closed need not go ahead of the players, whose clock is running."""
    return notice.to != GROUP and not (notice.seat or notice.reply or notice.gate)
