"""Plays a script on a virtual clock."""

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from typing import Any
from zoneinfo import ZoneInfo

from msgspec import Struct
from msgspec.structs import replace

from faguan_engine.commands.lobby.opening import pointer
from faguan_engine.contract import Refusal, Version
from faguan_engine.game import texts as game_texts
from faguan_engine.model import limits, registry
from faguan_engine.model.effects import Outcome
from faguan_engine.model.inputs import (
    Abandoned,
    Appeared,
    Arranged,
    ClockSet,
    ComputersDone,
    Delivered,
    Deserted,
    FloorPassed,
    Gap,
    Halted,
    Hurried,
    Input,
    Left,
    Recalled,
    Resumed,
    Said,
    Stalled,
)
from faguan_engine.model.snapshot import Account, AutoPause, Stall, computer_account
from faguan_engine.offline import texts
from faguan_engine.offline.sandbox import Sandbox
from faguan_engine.offline.script import syntax
from faguan_engine.offline.script.syntax import Directive, Message, ScriptError
from faguan_engine.reading import options, times
from faguan_engine.reading import texts as reading_texts
from faguan_engine.reading.names import GROUP, JUDGE
from faguan_engine.views import texts as views_texts
from faguan_engine.views.report import state_of

# The lines at which nothing happens.
_SETTINGS = (syntax.EXPORTED, syntax.ONLOOKERS, syntax.ADMINS, syntax.RECORDED, syntax.RECORDED_ENDS)
_WHILE_CLOSING = (syntax.FLOOR_PASSED, syntax.COMPUTERS_DONE, syntax.HALT)
_USUAL_START = "2026-01-01T21:00"
_LONGEST_WAIT = 366 * times.DAY
_EARLIEST = datetime(1990, 1, 1, tzinfo=UTC).timestamp()
_LATEST = datetime(3100, 1, 1, tzinfo=UTC).timestamp()


class Beat(Struct):
    """What one line of a script led to."""

    line: int
    refused: bool
    messages: list[dict[str, str]]
    state: dict[str, Any]


class Performance:
    """A script in progress. Raises `ScriptError`."""

    def __init__(self) -> None:
        self.sandbox = Sandbox()
        self.sandbox.admins.add(JUDGE)
        self.now = 0
        self.cast: set[str] | None = None  # who may speak; anyone, in a script that starts with sign-up
        self._said: dict[tuple[str, bool], list[str]] = {}
        self._messages = 0
        self._old_export = False  # the lines are messages as they were typed to 0.1.0

    def play(self, lines: Sequence[Message | Directive]) -> Iterator[tuple[Message | Directive, Beat]]:
        if not self.now:
            header = _header_of(lines)
            if not lines:
                raise ScriptError(1, texts.EMPTY)
            yield from self._begin(header)
            lines = [line for line in header if line.keyword not in syntax.HEADER] + list(lines[len(header) :])
        for line in lines:
            if isinstance(line, Directive) and line.keyword in _SETTINGS:
                self._set(line)
                continue
            outcomes = self._play_what_is_pending(line)
            outcomes += self._speak(line) if isinstance(line, Message) else self._direct(line)
            yield line, self._beat(line.line, outcomes)

    @property
    def _recorded(self) -> bool:
        """Whether the lines are a record: each says just what it meant, and computers do only what is written."""
        return not self.sandbox.computers_think

    def _set(self, line: Directive) -> None:
        if line.keyword in (syntax.RECORDED, syntax.RECORDED_ENDS):
            self.sandbox.computers_think = line.keyword == syntax.RECORDED_ENDS
            self._old_export = False
            return
        names = syntax.words(line.text)
        if self.cast:
            self.cast.update(names)
        if line.keyword == syntax.ADMINS:
            self.sandbox.admins.update(names)

    def _play_what_is_pending(self, line: Message | Directive) -> list[Outcome]:
        sandbox = self.sandbox
        if not self._recorded:
            return [outcome for outcome in sandbox.let_computers_move() if not outcome.refused]
        if self._computer_named(line.speaker) if isinstance(line, Message) else line.keyword in _WHILE_CLOSING:
            return []
        # The record has no more last moves for the computers, so the phase is settled without.
        outcomes = []
        while (game := sandbox.room.game) and game.closing:
            outcomes.append(sandbox.apply(ComputersDone(game.clock.last_step)))
        return outcomes

    def _computer_named(self, name: str) -> Account:
        """The account of the computer that a record calls by this name, if any."""
        game = self.sandbox.room.game
        if not self._recorded or not game or name in (self.cast or ()):
            return ""
        accounts = computer_account(name), computer_account(name.removesuffix(views_texts.MARK))
        return next((account for account in accounts if game.seat_of(account)), "")

    def _beat(self, line: int, outcomes: Sequence[Outcome]) -> Beat:
        messages = [{"to": n.to or GROUP, "text": n.text} for outcome in outcomes for n in outcome.notices]
        return Beat(line, any(outcome.refused for outcome in outcomes), messages, state_of(self.sandbox.room.game))

    def _begin(self, header: Sequence[Directive]) -> Iterator[tuple[Directive, Beat]]:
        given: dict[str, Directive] = {}
        for line in header:
            repeatable = line.keyword in (syntax.SEATS, syntax.COMPUTERS, syntax.ONLOOKERS, syntax.ADMINS)
            if given.setdefault(line.keyword, line) is not line and not repeatable:
                raise ScriptError(line.line, texts.TWICE.format(keyword=line.keyword))
        seating = [line for line in header if line.keyword == syntax.SEATS]
        opening = given.get(syntax.VERSION)
        seed = _seed(given.get(syntax.SEED))
        self.sandbox.chance.seed(seed)
        self.sandbox.room.group.replaying = syntax.EXPORTED in given
        self.sandbox.computers_think = syntax.RECORDED not in given
        self.sandbox.awaits_delivery = syntax.GATED in given
        self.sandbox.room.group.auto_pause = AutoPause.NEVER if syntax.PATIENT in given else AutoPause.CASUAL
        if not opening and not seating:
            self.now = _start(given.get(syntax.START), options.ZONE.default)
            return
        if not opening:
            raise ScriptError(seating[0].line, texts.NO_VERSION)
        try:
            version, written = registry.take_version(opening.text)
            chosen = options.read(written, options.known(version))
            options.sizes(version, options.resolve(version, chosen))
        except Refusal as refusal:
            raise ScriptError(opening.line, refusal.text) from None
        if not seating:
            raise ScriptError(opening.line, texts.NO_SEATS)
        elsewhere = pointer(opening.text, version)
        seats = _with_computers(_seats(seating, version, elsewhere), header)
        judges = syntax.words(given[syntax.JUDGES].text) if syntax.JUDGES in given else []
        self.now = _start(given.get(syntax.START), chosen.get(options.ZONE.name, options.ZONE.default))
        self.cast = {JUDGE, *judges, *seats}
        deal = Arranged(
            self.now,
            version=version.name,
            options=written,
            seats=tuple(seats.items()),
            judges=tuple(judges or [JUDGE]),
            seed=seed,
            spares=_spares(given.get(syntax.SPARES), list(seats.values()), version, seating[0].line),
        )
        outcomes = self.sandbox.feed(deal)
        if outcomes[-1].refused:
            raise ScriptError(seating[-1].line, outcomes[-1].notices[0].text)
        assert self.sandbox.room.game
        self._old_export = syntax.EXPORTED in given and syntax.RECORDED not in given
        # Such an export may have lost its title, but it still waits for delivery.
        dealt_before_the_rule = self._old_export or (syntax.GATED in given and syntax.RECORDED not in given)
        self.sandbox.room.game.clock.whole_turns = syntax.WHOLE_TURNS in given or dealt_before_the_rule
        beat = self._beat(seating[-1].line, outcomes)
        if elsewhere:
            beat.messages[0]["text"] += f"\n{elsewhere}"
        yield seating[-1], beat

    def _known(self, line: int, name: str) -> str:
        game = self.sandbox.room.game
        if self.cast is not None:
            self.cast |= game.accounts if game else set()
        if name == GROUP or (self.cast is not None and name not in self.cast):
            raise ScriptError(line, texts.UNKNOWN.format(name=name[:20]))
        return name

    def _speak(self, message: Message) -> list[Outcome]:
        self._messages += 1
        who = self._computer_named(message.speaker) or self._known(message.line, message.speaker)
        key = str(self._messages)
        self._said.setdefault((who, message.private), []).append(key)
        text = syntax.with_mentions(message.text)
        said = Said(
            self.now, who, text, message.private, message=key, name=who, addressed=message.addressed, alone=True
        )
        return self.sandbox.feed(replace(said, exact=self._recorded, from_old_export=self._old_export))

    def _direct(self, line: Directive) -> list[Outcome]:
        game = self.sandbox.room.game
        event: Input
        match line.keyword:
            case syntax.WAIT:
                self.now = _after(self.now, line)
                return list(self.sandbox.advance(self.now))
            case syntax.OUTAGE:
                since = self.now
                self.now = _after(since, line)
                return self.sandbox.feed(Gap(self.now, since))
            case syntax.SET_BACK:
                self.now = _after(self.now, line, direction=-1)
                return [self.sandbox.apply(ClockSet(self.now, back=_duration(line)))]
            case syntax.STALLED:
                event = Stalled(self.now, Stall.SENDS_FAIL)
            case syntax.RESUMED:
                event = Resumed(self.now)
            case syntax.RECALL:
                event = self._recall(line)
            case syntax.DELIVERED:
                event = Delivered(self.now, game.clock.gate if game else 0)
            case syntax.LEFT:
                event = Left(self.now, self._known(line.line, "".join(syntax.words(line.text))))
            case syntax.FLOOR_PASSED:
                event = FloorPassed(self.now)
            case syntax.COMPUTERS_DONE:
                event = ComputersDone(self.now)
            case syntax.APPEARED:
                event = Appeared(self.now, self._known(line.line, "".join(syntax.words(line.text))))
            case syntax.HURRIED:
                event = Hurried(self.now)
            case syntax.HALT:
                event = Halted(self.now)
            case syntax.DESERTED:
                event = Deserted(self.now)
            case syntax.ABANDONED:
                event = Abandoned(self.now)
            case _:
                raise ScriptError(line.line, texts.TOO_LATE.format(keyword=line.keyword))
        return self.sandbox.feed(event)

    def _recall(self, line: Directive) -> Input:
        name, *rest = syntax.words(line.text) or [""]
        found = re.fullmatch(rf"({syntax.PRIVATE})?(\d{{1,6}})?", "".join(rest))
        if not name or not found:
            raise ScriptError(line.line, texts.BAD_RECALL)
        said = self._said.get((self._known(line.line, name), bool(found[1])), [])
        back = int(found[2] or 1)
        if not 0 < back <= len(said):
            raise ScriptError(line.line, texts.NOTHING_TO_RECALL.format(name=name))
        return Recalled(self.now, name, said[-back], bool(found[1]))


def _header_of(lines: Iterable[Message | Directive]) -> list[Directive]:
    """The directives that set the game up, as far as the first line that is none of them."""
    header = []
    for line in lines:
        if isinstance(line, Message) or line.keyword not in (*syntax.HEADER, *_SETTINGS):
            break
        header.append(line)
    return header


def _seats(lines: Sequence[Directive], version: Version[Any], elsewhere: str) -> dict[str, str]:
    seats: dict[str, str] = {}
    for line in lines:
        role, *names = syntax.words(re.sub('^([^\\s:："]+)[:：]', r"\1 ", line.text)) or [""]
        if not names:
            raise ScriptError(line.line, texts.BAD_SEATS)
        role = version.role_aliases.get(role, role)
        if role not in version.roles:
            unknown = game_texts.NO_SUCH_ROLE.format(role=role[:20], roles=" ".join(version.roles))
            raise ScriptError(line.line, f"{unknown} {elsewhere}".strip())
        for name in names:
            if name in (JUDGE, GROUP, *seats) or len(name) > limits.NAME:
                raise ScriptError(line.line, texts.BAD_NAME.format(name=name[:20], most=limits.NAME))
            seats[name] = role
        if len(seats) > limits.PLAYERS:
            raise ScriptError(line.line, reading_texts.DECK_SIZE.format(most=limits.PLAYERS))
    return seats


def _spares(line: Directive | None, seated: Sequence[str], version: Version[Any], seats_line: int) -> tuple[str, ...]:
    cards = tuple(version.role_aliases.get(word, word) for word in syntax.words(line.text)) if line else ()
    wanted = version.spare_cards([*seated, *cards])
    at = line.line if line else seats_line
    if line and not wanted:
        raise ScriptError(at, texts.NO_SPARES)
    if len(cards) != wanted:
        raise ScriptError(at, texts.COUNT_OF_SPARES.format(count=wanted))
    if not set(cards) <= set(version.roles) or not version.may_be_spare(cards):
        raise ScriptError(at, texts.BAD_SPARES.format(cards=" ".join(cards)[:40]))
    return cards


def _with_computers(seats: dict[str, str], header: Sequence[Directive]) -> dict[str, str]:
    computers = set()
    for line in header:
        for name in syntax.words(line.text) if line.keyword == syntax.COMPUTERS else ():
            if name not in seats:
                raise ScriptError(line.line, texts.UNKNOWN.format(name=name[:20]))
            computers.add(name)
    return {computer_account(name) if name in computers else name: role for name, role in seats.items()}


def _seed(line: Directive | None) -> int:
    if line and not re.fullmatch(r"\d{1,19}", line.text):
        raise ScriptError(line.line, texts.BAD_SEED)
    return int(line.text) % 2**63 if line else 0


def _start(line: Directive | None, zone: str) -> int:
    try:
        moment = datetime.fromisoformat(line.text.replace("：", ":") if line else _USUAL_START)
        if not 2000 <= moment.year < 3000:
            raise ValueError
    except ValueError:
        raise ScriptError(line.line if line else 1, texts.BAD_START) from None
    return int(moment.replace(tzinfo=moment.tzinfo or ZoneInfo(zone)).timestamp())


def _after(now: int, line: Directive, direction: int = 1) -> int:
    later = now + direction * _duration(line)
    if not _EARLIEST <= later < _LATEST:
        raise ScriptError(line.line, texts.TOO_FAR.format(keyword=line.keyword))
    return later


def _duration(line: Directive) -> int:
    seconds = times.duration(line.text)
    if seconds is None or seconds > _LONGEST_WAIT:
        raise ScriptError(line.line, texts.BAD_DURATION.format(keyword=line.keyword))
    return seconds
