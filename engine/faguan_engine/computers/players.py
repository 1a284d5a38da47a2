"""Asks the computers of a game what they would send, and sends it."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from functools import cache
from random import Random
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct

from faguan_engine.computers import keyboard
from faguan_engine.computers.plain import computer_of
from faguan_engine.computers.sight import SceneSight
from faguan_engine.contract import Move, Onlooker, Post, Seat
from faguan_engine.game.context import Step
from faguan_engine.model.effects import GROUP, Kind, Notice, Record
from faguan_engine.views.scene import Scene

C = TypeVar("C")
M = TypeVar("M")

_MOST_ROUNDS = 4  # of answering one another, in one go
_TALK_CAUGHT_UP = 500


class Minds(Struct, Generic[C, M]):
    """What is stored of them."""

    common: C
    memories: dict[Seat, M] = {}
    moves: dict[Seat, int] = {}  # how often each has moved
    round_over: int = 0  # the number of the last phase in which a computer was the last to speak


@cache
def _decoder(common: Hashable, memory: Hashable) -> msgspec.json.Decoder[Any]:
    generic: Any = Minds
    return msgspec.json.Decoder(generic[common, memory] | None)


class Players:
    """The computers of one step."""

    def __init__(self, step: Step) -> None:
        self._step = step
        self._records_heard = 0
        self._receipts: list[Notice] = []

    def move(self, *, closing: bool = False) -> bool:
        step = self._step
        if not step.playing or not step.turn.computers:
            return False
        moved = False
        for _ in range(_MOST_ROUNDS):
            phase_number = step.turn.play.phases
            moved |= self._move_in_phase(closing=closing)
            # A move may have cut the phase short and opened another.
            if closing or not step.playing or step.turn.play.phases == phase_number:
                break
        return moved

    def _move_in_phase(self, *, closing: bool) -> bool:
        step, turn = self._step, self._step.turn
        self._computer = computer_of(turn.version)
        self._team_talk: dict[Seat, list[Post]] = defaultdict(list)
        self._closing = closing
        self._phase_number = turn.play.phases
        self._recall()
        self._watch()
        # Everyone has their say before anyone has to decide.
        moved = self._go_round(last_call=False)
        if self._may_move() and (closing or not turn.speaker):
            moved |= self._go_round(last_call=True)
        turn.play.computers = msgspec.Raw(msgspec.json.encode(self._minds))
        if closing:
            # The count is about to show these ballots.
            receipts = set(map(id, self._receipts))
            step.parts = [part for part in step.parts if id(part) not in receipts]
            self._receipts = []
        return moved

    def _recall(self) -> None:
        step, computer = self._step, self._computer
        types: tuple[Any, Any] = computer.common_type, computer.memory_type
        stored = _decoder(*types).decode(step.turn.play.computers)
        self._minds: Minds[Any, Any] = stored or Minds(computer.common_type())
        if not stored and not step.turn.dealt:
            # The first computer has sat down in mid-game, and reads up on the group.
            talk = _talk_in(step.recorded(Kind.POST))[-_TALK_CAUGHT_UP:]
            computer.watch(self._minds.common, SceneSight(step.turn, heard=talk))
            self._records_heard = len(step.records)

    def _watch(self) -> None:
        step = self._step
        talk = _talk_in(step.records[self._records_heard :])
        self._records_heard = len(step.records)
        self._public = SceneSight(step.turn, heard=talk)
        self._computer.watch(self._minds.common, self._public)
        for post, hearers in step.team_talk:
            for seat in hearers:
                self._team_talk[seat].append(post)
        step.team_talk = []

    def _may_move(self) -> bool:
        """The phase in which they were asked is still open."""
        turn = self._step.turn
        return turn.game.playing and turn.play.phases == self._phase_number and (self._closing or not turn.closing)

    def _go_round(self, *, last_call: bool) -> bool:
        turn = self._step.turn
        moved = False
        for _ in range(_MOST_ROUNDS):
            lively = self._take_turns()
            seats = list(turn.computers)
            if last_call and not self._closing:
                seats = _not_waiting(turn)
            self._public.dice.shuffle(seats)
            rows = self._public.view.rows
            seats.sort(key=lambda seat: rows[seat - 1].alive)  # last words come first
            for seat in seats:
                if not self._may_move():
                    return moved or lively
                if seat != turn.speaker:  # the floor stays with the last speaker, who has had their turn
                    lively |= self._ask(seat, last_call=last_call)
            if not lively:
                break
            moved = True
        return moved

    def _take_turns(self) -> bool:
        """Let computers speak until a person has the floor."""
        turn = self._step.turn
        spoke = False
        while turn.speaker in turn.computers and not turn.closing and self._may_move():
            speaker = turn.speaker
            if not turn.next_speakers:
                # An undo returns the floor to it. Were it to end the round again, nobody could go further back.
                if self._minds.round_over == turn.play.phases:
                    break
                self._minds.round_over = turn.play.phases
            spoke = True
            self._ask(speaker, last_call=False)
            if turn.speaker == speaker and not turn.closing and self._may_move():
                turn.pass_floor()
        return spoke

    def _ask(self, seat: Seat, *, last_call: bool) -> bool:
        step, minds = self._step, self._minds
        if seat not in minds.memories:
            minds.memories[seat] = self._computer.memory_type()
        heard = self._team_talk.pop(seat, ())
        sight = SceneSight(step.turn, seat, heard=heard, last_call=last_call, salt=minds.moves.get(seat, 0))
        moves = self._computer.play(minds.common, minds.memories[seat], sight)
        if not moves:
            return False
        minds.moves[seat] = minds.moves.get(seat, 0) + 1
        said = len(step.parts)
        keyboard.type_in(step, seat, moves)
        if not any(map(keyboard.is_talk, moves)):
            self._receipts += [part for part in step.parts[said:] if part.to == GROUP and part.merge]
        self._watch()
        return True


def _talk_in(records: Sequence[Record]) -> list[Post]:
    """What players typed in the group. The version's own notes on them have no title."""
    posts = (record for record in records if record.kind is Kind.POST and record.title)
    return [Post(int(record.key), record.lines[0], private=False) for record in posts]


def _not_waiting(scene: Scene) -> list[Seat]:
    """The computers with no person left to wait for. Each goes by what its own seat may know, so none gives a tell."""
    if not scene.people:
        return list(scene.computers)
    awaited = scene.awaited()
    if not scene.play.dark:
        voters = scene.view(Onlooker.PUBLIC).waiting
        if voters and scene.people_are_in():
            awaited = scene.people.intersection(voters)
        return [] if awaited else list(scene.computers)
    return [seat for seat in scene.computers if not awaited or awaited.isdisjoint(scene.view(seat).team)]


def advice(scene: Scene, seat: Seat, dice: Random) -> list[Move]:
    """What a computer that sat down in this seat just now would send in this phase, its talk aside."""
    computer = computer_of(scene.version)
    common = computer.common_type()
    computer.watch(common, SceneSight(scene))
    sight = SceneSight(scene, seat, last_call=True, salt=dice.getrandbits(32))
    sight.people = frozenset()
    return [move for move in computer.play(common, computer.memory_type(), sight) if not keyboard.is_talk(move)]
