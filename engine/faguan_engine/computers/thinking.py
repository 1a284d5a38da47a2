"""Asks the computers in turn, until one of them has something to send.

The order is: whoever owes a person an answer; whoever has the floor; then everyone, in rounds. Rounds go on while
anyone sends something. After them come the rounds of the last call, in which those with no person left to wait for
vote and give their team's order.
"""

from collections.abc import Generator, Iterator
from functools import cached_property
from typing import Any

from faguan_engine.computers import listening, memory
from faguan_engine.computers.memory import Minds, Round
from faguan_engine.computers.sight import SceneSight
from faguan_engine.computers.stand_in import computer_of
from faguan_engine.contract import Move, Onlooker, PastMove, Post, Seat
from faguan_engine.model.facts import Facts, History
from faguan_engine.model.inputs import Decision, Thought
from faguan_engine.model.snapshot import Game
from faguan_engine.reading.options import MUTE
from faguan_engine.views.scene import Scene

_MOST_ROUNDS = 4  # of answering one another
_MOVES_REMEMBERED = 24


class Thinker:
    """One spell of thinking. It changes nothing: what comes of it is a `Thought`."""

    _minds: Minds[Any]

    def __init__(self, game: Game, at: int, facts: Facts) -> None:
        self._scene = Scene(game, at)
        self._facts = facts
        self._agenda = self._scene.play.agenda
        self._computer = computer_of(self._scene.version)

    def think(self) -> Iterator[Thought | None]:
        """Yields None after each small piece of work, and at last the thought."""
        scene = self._scene
        computer = self._computer
        if minds := memory.read_minds(scene.play.computers, computer):
            yield from listening.listen(computer, minds, scene, self._agenda.heard)
        else:
            minds = Minds(computer.common_type(), Round())
            history = self._facts.ask(History(scene.game.serial))
            yield from listening.catch_up(computer, minds.common, scene, history)
        self._minds = minds
        self._note_news()
        decision = (yield from self._answer()) or self._use_the_floor() or (yield from self._go_round())
        yield Thought(scene.now, minds=memory.stored(minds), decision=decision)

    def _note_news(self) -> None:
        moment = self._scene.play.phases, self._agenda.closing
        current = self._minds.round
        if (current.phase_number, current.closing) != moment:
            self._minds.round = Round(*moment)
        elif self._agenda.news:
            # The round goes on where it was. A fresh start would change who speaks next, and betray a secret order.
            current.number = 0
            current.lively = True

    def _answer(self) -> Generator[None, None, Decision | None]:
        questions = self._minds.questions
        while questions:
            seat, post = questions.pop(0)
            if self._may_answer(seat) and (moves := self._ask(seat, question=post)):
                return Decision(seat, moves)
            yield None
        return None

    def _may_answer(self, seat: Seat) -> bool:
        scene = self._scene
        if scene.play.dark or seat not in scene.computers:
            return False
        if scene.speaker not in (0, seat) and scene.options.on(MUTE.name):
            return False
        row = scene.view(Onlooker.PUBLIC).rows[seat - 1]
        return row.alive and not row.silent

    def _use_the_floor(self) -> Decision | None:
        scene = self._scene
        minds = self._minds
        if scene.speaker not in scene.computers:
            # A round that is cut short passes over the people, so that the computers after them are still heard.
            more_to_hear = self._agenda.closing and not scene.people.issuperset(scene.next_speakers)
            return Decision(scene.speaker, passes=True) if more_to_hear else None
        if not scene.next_speakers:
            # An undo returns the floor to it. Were it to end the round again, nobody could go further back.
            if minds.round_over == scene.play.phases:
                return None
            minds.round_over = scene.play.phases
        return Decision(scene.speaker, self._ask(scene.speaker), passes=True)

    def _go_round(self) -> Generator[None, None, Decision | None]:
        scene = self._scene
        current = self._minds.round
        while current.waiting or self._begin_round(current):
            seat = current.waiting.pop(0)
            # The floor stays with the last speaker, who has had their turn.
            passed_over = (
                seat == scene.speaker or seat not in scene.computers or (current.last_call and self._waits(seat))
            )
            if not passed_over and (moves := self._ask(seat, last_call=current.last_call)):
                return Decision(seat, moves)
            yield None
        self._minds.round = Round(current.phase_number, current.closing)
        return None

    def _begin_round(self, current: Round) -> bool:
        """False if there is to be no further round."""
        scene = self._scene
        closing = self._agenda.closing
        if current.number and not (current.lively and current.number < _MOST_ROUNDS):
            if current.last_call or (scene.speaker and not closing):
                return False
            current.last_call = True
            current.number = 0
        seats = list(scene.computers)
        public = SceneSight(scene)
        public.dice.shuffle(seats)
        rows = public.view.rows
        current.waiting = sorted(seats, key=lambda seat: rows[seat - 1].alive)  # last words come first
        current.number += 1
        current.lively = False
        return bool(seats)

    def _ask(self, seat: Seat, *, last_call: bool = False, question: Post | None = None) -> tuple[Move, ...]:
        minds = self._minds
        mind = memory.read_mind(minds.own.get(seat), self._computer)
        sight = SceneSight(self._scene, seat, last_call=last_call, salt=mind.turns)
        sight.earlier = tuple(mind.earlier)
        if question:
            moves = self._computer.answer(minds.common, mind.memory, sight, question)
        else:
            sight.heard = minds.team_talk.pop(seat, [])
            moves = self._computer.play(minds.common, mind.memory, sight)
        if moves:
            minds.round.lively = True
            mind.turns += 1
            mind.earlier = [*mind.earlier, *(PastMove(sight.phase_number, move) for move in moves)][-_MOVES_REMEMBERED:]
        minds.own[seat] = memory.stored(mind)
        return tuple(moves)

    @cached_property
    def _awaited(self) -> frozenset[Seat]:
        """The people who have yet to act. By day it goes by the ballots that everyone has seen, where there are any."""
        scene = self._scene
        if self._agenda.closing or not scene.people:
            return frozenset()
        if not scene.play.dark and (voters := scene.view(Onlooker.PUBLIC).waiting) and scene.people_are_in():
            return scene.people.intersection(voters)
        return scene.awaited()

    def _waits(self, seat: Seat) -> bool:
        """Whether a computer still has a person to wait for. It goes by what its seat may know, so it tells nothing."""
        if not self._awaited:
            return False
        return not self._scene.play.dark or not self._awaited.isdisjoint(self._scene.view(seat).team)
