"""One step: a room and an input in, a new room and its effects out.

Before any input but a `Gap` or a `ClockSet`, the driver has to fire the timers that are due:
`Tick(room.due)` while `room.due <= at`. It also has to run the computers, as `computers.driver` says.
"""

import unicodedata

from msgspec.structs import replace

from faguan_engine.acting import asking, hearing, texts, unplayable
from faguan_engine.commands.admin import complaints
from faguan_engine.computers import moves
from faguan_engine.contract import Refusal
from faguan_engine.game import (
    clock,
    closing,
    deal,
    deserted_table,
    flow,
    interruptions,
    left_group,
    past_games,
    platform,
    presence,
    starting,
    timing,
    undelivered,
)
from faguan_engine.game.collector import Collector
from faguan_engine.game.context import Step, Uniform
from faguan_engine.model.effects import GROUP, Kind, Notice, Outcome, Part
from faguan_engine.model.facts import Facts
from faguan_engine.model.inputs import (
    Abandoned,
    Appeared,
    Arranged,
    Arrived,
    Befriended,
    ClockSet,
    ComputersDone,
    Delivered,
    Deserted,
    Expelled,
    FloorPassed,
    Gap,
    Halted,
    Hurried,
    Input,
    Left,
    PromptMissed,
    Recalled,
    Resumed,
    Said,
    Stalled,
    TalkExpired,
    Thought,
    Tick,
    Undelivered,
    Understood,
)
from faguan_engine.model.snapshot import Room, is_computer
from faguan_engine.reading import names


def run_step(room: Room, event: Input, facts: Facts) -> Outcome:
    """Raises `Missing` for a fact that the driver has to fetch. Anything else that it raises is a `mishap`."""
    if room.game and event.at < room.game.clock.last_step and not isinstance(event, ClockSet):
        event = replace(event, at=room.game.clock.last_step)
    if isinstance(event, TalkExpired):
        return Outcome(complaints.without_expired(room, event.until), event)
    if isinstance(event, Said):
        lines = unicodedata.normalize("NFC", event.text).strip().split("\n")
        event = replace(event, text="\n".join(line.rstrip() for line in lines))
    elif not room.game and not isinstance(event, Arranged):
        return Outcome(room, event)
    if isinstance(event, Tick) and room.game and room.game.clock.paused:
        return deserted_table.pause_ran_out(Collector(room, event, facts))
    room = past_games.without_called_off(room, facts)
    if room.game and unplayable.is_unplayable(room.game):
        return _without_version(room, event, facts)
    if isinstance(event, Thought):
        return moves.keep_thought(room, event)
    if isinstance(event, Understood):
        return moves.keep_meaning(room, event) if room.phase else Outcome(room, event)
    attended = _on_arrival(room, event)
    step = Step(attended, event, facts)
    try:
        outcome = platform.fit(step, flow.conclude(step, only_talk=_dispatch(step, event)))
    except Refusal as refusal:
        if not isinstance(event, Said | Arranged):
            raise
        told = [] if step.by_computers else [_refusal(room, event, refusal)]
        if isinstance(event, Said):
            attended = asking.without_question(attended, event)
        outcome = Outcome(attended, event, refused=True, notices=told)
    finally:
        # The step and its turn hold each other, which would leave all of the decoded state to the garbage collector.
        step.recast()
    outcome.room = past_games.without_called_off(outcome.room, facts)
    if isinstance(event, Said) and event.late and not outcome.lookup:
        outcome = _too_late(attended, event, outcome)
    if isinstance(event, Said) and outcome.ours and not outcome.refused:
        outcome.room = deserted_table.played(outcome.room, event.sender)
    presence.keep_for_replay(room, outcome)
    return outcome


def _on_arrival(room: Room, event: Input) -> Room:
    """The room with the changes that stand even if the input is refused."""
    if not isinstance(event, Said | Recalled | Appeared):
        return room
    if is_computer(event.sender):
        return moves.without_next_move(room)
    room = deserted_table.heard(room, event.sender, event.at)
    if isinstance(event, Recalled):
        return room
    return presence.heard(room, event.sender, private=isinstance(event, Said) and event.private, now=event.at)


def _without_version(room: Room, event: Input, facts: Facts) -> Outcome:
    """The step of a room whose game's version cannot be used."""
    if room.live:
        try:
            return unplayable.run(room, event, facts)
        except Refusal as refusal:
            assert isinstance(event, Said)
            return Outcome(room, event, refused=True, notices=[_refusal(room, event, Uniform(refusal.text))])
    # The group goes on as if it had no last game, which stays until there is a new one.
    bare = replace(room, game=None)
    outcome = run_step(bare, event, facts)
    if outcome.room is bare:
        outcome.room = room
    elif not outcome.room.game:
        outcome.room.game = room.game
    return outcome


def _too_late(room: Room, event: Said, tried: Outcome) -> Outcome:
    """A message never acts on a phase that began after it was sent. Talk is only recorded."""
    if not tried.ours:
        return Outcome(room, event, ours=False, records=[each for each in tried.records if each.kind is Kind.POST])
    return Outcome(room, event, refused=True, notices=[_refusal(room, event, Refusal(texts.LATE))])


def _dispatch(step: Step, event: Input) -> bool:
    """Hand the input to whatever takes it. True if it was only talk."""
    match event:
        case Said() if step.by_computers:
            return moves.said(step, event)
        case Said():
            return hearing.said(step, event)
        case Recalled():
            hearing.recalled(step, event)
        case Appeared():
            step.replay = step.playing
        case Tick():
            timing.tick(step)
        case FloorPassed():
            closing.pass_floor(step)
        case ComputersDone():
            closing.computers_done(step)
        case Hurried():
            closing.hurry(step)
        case Delivered():
            timing.delivered(step, event)
        case Undelivered():
            undelivered.warn(step, event)
        case Arrived():
            undelivered.take_back(step, event)
        case PromptMissed():
            undelivered.tell_of_missed_prompt(step, event)
        case Gap():
            timing.gap(step, event)
        case Stalled():
            interruptions.stalled(step, event)
        case Resumed():
            interruptions.resumed(step)
        case ClockSet():
            interruptions.clock_set(step, event)
        case Left():
            left_group.left(step, event.account)
        case Befriended():
            starting.deal_if_reachable(step)
        case Expelled():
            timing.halt(step, texts.EXPELLED)
        case Halted():
            timing.halt(step, texts.MISHAP_AT_DEADLINE)
        case Deserted():
            deserted_table.desert(step)
        case Abandoned():
            deserted_table.abandon(step)
        case Arranged():
            deal.arranged(step, event)
    return False


def _refusal(room: Room, event: Said | Arranged, refusal: Refusal) -> Notice:
    """The notice that tells of a refusal, where the sender spoke. In the group it names a player, if it may."""
    if isinstance(event, Arranged):
        return Notice.saying(GROUP, refusal.text)
    if event.private:
        return Notice.saying(event.sender, refusal.text)
    game = room.game
    seat = game.known_seat(event.sender) if game and game.playing else 0
    if game and seat and not isinstance(refusal, Uniform):
        return Notice.saying(GROUP, f"{seat}号 {game.players[seat - 1].name}：{refusal.text}")
    return Notice(GROUP, (Part(refusal.text),), answers=names.adapted(event.name, ()))


def mishap(room: Room, event: Input, facts: Facts) -> Outcome:
    """The outcome of a step that raised: nothing of it stands. It runs none of the version's code."""
    step = Step(_on_arrival(room, event), event, facts)
    game = step.room.game
    if game and isinstance(event, Tick | Delivered | Gap | Halted | FloorPassed | ComputersDone):
        # Left running, the timer would fail again at once.
        if game.playing:
            timing.halt_before_timer(step)
        elif game.live:
            clock.keep_signup_open(game)
        step.announce(texts.MISHAP_AT_DEADLINE)
        step.tell_judges(texts.MISHAP_AT_DEADLINE, harmless=True)
    else:
        if isinstance(event, Said) and not step.by_computers:
            step.reply(texts.MISHAP)
        if game and game.live:
            step.tell_judges(texts.MISHAP_FOR_JUDGE, harmless=not step.private)
    return replace(step.outcome(), refused=True)
