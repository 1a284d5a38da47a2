"""Drives steps with everything kept in memory: for scripts, simulations and tests."""

from collections.abc import Iterator
from random import Random
from typing import Any, cast

from msgspec.structs import replace

from faguan_engine.computers import driver
from faguan_engine.contract import Entry, Ratings, standing
from faguan_engine.model import matches, registry
from faguan_engine.model.effects import Outcome, Record, joined
from faguan_engine.model.facts import (
    A,
    Admins,
    History,
    LatestEntries,
    Ledger,
    Member,
    Membership,
    PastGame,
    People,
    Platform,
    Question,
    RatingsUntil,
    Records,
    Strangers,
    Totals,
    Unsent,
    WhoIs,
)
from faguan_engine.model.inputs import Gap, Input, Tick
from faguan_engine.model.snapshot import Account, AutoPause, Game, Group, Room
from faguan_engine.step import run_step


class Sandbox:
    """One group, in which anyone who is named is a member and a friend.

    Computers leave no beats here: whatever an input sets off in them is played at once, and is part of its outcome.
    """

    def __init__(self, seed: int = 0, *, awaits_delivery: bool = False) -> None:
        self.chance = Random(seed)
        self.awaits_delivery = awaits_delivery
        self.platform = Platform(beats=False)
        self.computers_think = True  # False where their moves are fed in, as from an export
        self.room = Room(Group("0", auto_pause=AutoPause.NEVER))
        self.admins: set[Account] = set()
        self.strangers: set[Account] = set()
        self.games: dict[int, Game] = {}
        self.records: dict[int, list[Record]] = {}
        self.ledger: list[Entry] = []
        self.refused_moves = 0  # of computers, who should never send one
        self.journals: dict[int, list[Input]] = {}  # what a replay of each game needs, by its serial

    @property
    def journal(self) -> list[Input]:
        """What a replay of the room's game needs."""
        return self.journals.get(self.room.game.serial, []) if self.room.game else []

    def ask(self, question: Question[A]) -> A:
        return cast("A", self._answer(question))

    def _answer(self, question: Question[Any]) -> object:
        match question:
            case Records(serial, kind, key):
                return [r for r in self.records.get(serial, ()) if r.kind is kind and key in (None, r.key)]
            case History(serial):
                return [record for record in self.records.get(serial, ()) if record.kind in History.KINDS]
            case Ledger():
                return list(filter(question.matches, self.ledger))
            case Totals():
                return question.among(standing(self.ledger))
            case LatestEntries() | People():
                return question.among(self.ledger)
            case RatingsUntil(number):
                return self._ratings(number)
            case Admins():
                return frozenset(self.admins)
            case PastGame(number):
                return self.games.get(number)
            case Strangers(accounts):
                return frozenset(self.strangers.intersection(accounts))
            case Member(account):
                return Membership(account, account in self.admins)
            case Unsent():
                return False
            case WhoIs(text):
                return text
        raise TypeError(question)

    def _ratings(self, until: int) -> Ratings:
        rated: Ratings = {}
        for number, game in sorted(self.games.items()):
            if number <= until and (league := registry.league()):
                matches.rate_game(league, rated, game, list(filter(Ledger(game=number).matches, self.ledger)))
        return rated

    def advance(self, until: int) -> Iterator[Outcome]:
        """Fire the timers that are due by then."""
        while (due := self.room.due) is not None and due <= until:
            yield self.apply(Tick(due))

    def feed(self, event: Input) -> list[Outcome]:
        """The outcomes of any overdue timers, and then the event's."""
        overdue = [] if isinstance(event, Gap) else list(self.advance(event.at))
        return [*overdue, self.apply(event)]

    def apply(self, event: Input) -> Outcome:
        first = self._step(event)
        outcomes = [first, *self.let_computers_move()]
        if len(outcomes) == 1:
            return first
        return replace(
            first,
            room=self.room,
            notices=joined(notice for outcome in outcomes for notice in outcome.notices),
            records=[record for outcome in outcomes for record in outcome.records],
            entries=[entry for outcome in outcomes for entry in outcome.entries],
            mutes=[mute for outcome in outcomes for mute in outcome.mutes],
        )

    def let_computers_move(self) -> list[Outcome]:
        """Play all that they have pending, unless a timer is due first."""
        outcomes = []
        while self.computers_think and (at := driver.due(self.room)) and at < (self.room.due or at + 1):
            event = next(filter(None, driver.next_input(self.room, at, self)))
            outcomes.append(self._step(event))
            self.refused_moves += outcomes[-1].refused
        return outcomes

    def _step(self, event: Input) -> Outcome:
        outcome = run_step(self.room, event, self)
        self.room = outcome.room
        game = outcome.room.game
        self.ledger += outcome.entries
        if outcome.displaced:
            self.games[outcome.displaced.number] = outcome.displaced
        if game and game.deal:
            self.games[game.number] = game
            self.records.setdefault(game.serial, []).extend(outcome.records)
            if game.serial not in self.journals:  # a script opens with the result of the step that deals
                self.journals[game.serial] = []
            elif outcome.replay:
                self.journals[game.serial].append(outcome.event)
        return outcome
