"""Turns a step's notices into letters, each with what the outbox needs to know of its urgency."""

from collections.abc import Iterable, Iterator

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
    """A step's notices as letters, which take the stamps after `stamp`."""
    group = before.group.id
    game = outcome.room.game
    written = []
    announcement = 0
    for notice in _relays_apart(outcome.notices):
        stamp += 1
        letter = _letter(before, outcome, notice, stamp)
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
        notice = Notice(mute.account, (), expires=max(until, mute.former_end))
        written.append(Letter(group, stamp, notice, mute_until=until))
    return written


def passes_on_words(before: Room, outcome: Outcome, notice: Notice) -> bool:
    """Whether a notice holds words of the step's sender for other people. A version marks those as a digest."""
    is_talk = notice.priority is Priority.DIGEST and before.phase == outcome.room.phase
    return isinstance(outcome.event, Said) and (is_talk or notice.has(Purpose.RELAY))


def _relays_apart(notices: Iterable[Notice]) -> Iterator[Notice]:
    """Someone's words go in a letter of their own, so that a result beside them never waits in their backlog."""
    for notice in notices:
        relayed = tuple(part for part in notice.parts if part.purpose is Purpose.RELAY)
        if 0 < len(relayed) < len(notice.parts):
            yield notice.without(Purpose.RELAY)
            yield Notice(notice.to, relayed, priority=notice.priority, seat=notice.seat, expires=notice.expires)
        else:
            yield notice


def _letter(before: Room, outcome: Outcome, notice: Notice, stamp: int) -> Letter:
    event = outcome.event
    sender = event.sender if isinstance(event, Said) else ""
    letter = Letter(before.group.id, stamp, notice, asker=_asker(before, outcome), refusal=outcome.refused)
    if isinstance(event, Said | Recalled) and before.phase == outcome.room.phase:
        if notice.reply and len(notice.text) > _LONGEST_RECEIPT:  # look-ups beside an order
            letter.asker = sender
        letter.receipt = not letter.asker and _is_routine(notice, outcome)
    elif outcome.room.phase not in (0, before.phase):
        letter.receipt = _is_judges_copy(notice)
    if passes_on_words(before, outcome, notice):
        letter.author = sender
    if letter.perishable:
        letter.phase = outcome.room.phase
    return letter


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
    """Whether a notice only informs a judge. It need not go ahead of the players' ones, whose clock is running."""
    return notice.to != GROUP and not (notice.seat or notice.reply or notice.gate)
