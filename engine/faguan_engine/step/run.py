"""One step: a room and an input in, a new room and its effects out.

Before any input but a `Gap`, the driver has to fire the timers that are due: `Tick(room.due)` while `room.due <= at`.
"""

import unicodedata

from msgspec.structs import replace

from faguan_engine import briefs
from faguan_engine.contract import Refusal
from faguan_engine.effects import GROUP, Notice, Outcome
from faguan_engine.facts import Facts
from faguan_engine.inputs import (
    Arranged,
    Delivered,
    Expelled,
    Gap,
    Halted,
    Input,
    Left,
    Recalled,
    Said,
    Tick,
    Undelivered,
)
from faguan_engine.model import Room, Stage
from faguan_engine.step import deal, flow, hearing, rollcall, timing
from faguan_engine.step.work import Uniform, Work
from faguan_engine.texts import play
from faguan_engine.texts import reading as say


def step(room: Room, event: Input, facts: Facts) -> Outcome:
    """Raises `Missing` for a fact that the driver has to fetch. Anything else that it raises is a `mishap`."""
    if room.game and event.at < room.game.clock:
        event = replace(event, at=room.game.clock)
    if isinstance(event, Said):
        lines = unicodedata.normalize("NFC", event.text).strip().split("\n")
        event = replace(event, text="\n".join(line.rstrip() for line in lines))
    elif not room.game and not isinstance(event, Arranged):
        return Outcome(room, event)
    work = Work(room, event, facts)
    try:
        return flow.conclude(work, quiet=_dispatch(work, event))
    except Refusal as refusal:
        if isinstance(event, Said | Arranged):
            return Outcome(room, event, refused=True, notices=[_refusal(room, event, refusal)])
        raise


def _dispatch(work: Work, event: Input) -> bool:
    match event:
        case Said():
            return hearing.said(work, event)
        case Recalled():
            hearing.recalled(work, event)
        case Tick():
            timing.tick(work)
        case Delivered():
            timing.delivered(work, event)
        case Undelivered():
            timing.undelivered(work, event)
        case Gap():
            timing.gap(work, event)
        case Left():
            _left(work, event)
        case Expelled():
            timing.halt(work, play.EXPELLED)
        case Halted():
            timing.halt(work, say.MISHAP_AT_DEADLINE)
        case Arranged():
            deal.arranged(work, event)
    return False


def _refusal(room: Room, event: Said | Arranged, refusal: Refusal) -> Notice:
    if isinstance(event, Arranged):
        return Notice(GROUP, refusal.text)
    if event.private:
        return Notice(event.sender, refusal.text)
    game = room.game
    seat = game.seat_of(event.sender) if game and game.playing and not game.masked else 0
    named = game and seat and not isinstance(refusal, Uniform)
    return Notice(GROUP, (f"{seat}号 {game.players[seat - 1].name}：" if game and named else "") + refusal.text)


def _left(work: Work, event: Left) -> None:
    game = work.game
    if game.playing and (seat := game.seat_of(event.account)):
        work.flag(play.LEFT_GROUP.format(who=briefs.holder(work.act, seat)), harmless=not game.masked)
    elif game.live:
        for player in [player for player in (*game.players, *game.reserves) if player.account == event.account]:
            rollcall.strike(work, player)


def mishap(room: Room, event: Input, facts: Facts) -> Outcome:
    """The outcome of a step that raised: nothing of it stands. It runs none of the version's code."""
    work = Work(room, event, facts)
    game = work.room.game
    if game and isinstance(event, Tick | Delivered | Gap | Halted):
        # Left running, the timer would fail again at once.
        if game.playing:
            work.event, work.replay = Halted(event.at), True
            game.paused, game.gate, game.clock = game.paused or max(game.clock, event.at - 1), 0, event.at
        elif game.live:
            game.stage = Stage.SIGNUP
        work.announce(say.MISHAP_AT_DEADLINE)
        work.tell_judges(say.MISHAP_AT_DEADLINE, harmless=True)
    else:
        if isinstance(event, Said):
            work.reply(say.MISHAP)
        if game and game.live:
            work.tell_judges(say.MISHAP_FOR_JUDGE, harmless=not work.private)
    return replace(work.outcome(), refused=True)
