"""A private copy of the room, and the effects asked for so far."""

from collections.abc import Iterable

import msgspec
from msgspec.structs import replace

from faguan_engine.contract import Entry, Post, Priority, Refusal, Seat, Sheet
from faguan_engine.contract.roster import simplified
from faguan_engine.game import texts
from faguan_engine.model import limits
from faguan_engine.model.effects import GROUP, Kind, Mute, Notice, Outcome, Part, Purpose, Record, joined
from faguan_engine.model.facts import Facts, Member, Records
from faguan_engine.model.inputs import ComputersDone, FloorPassed, Input, Recalled, Said
from faguan_engine.model.sharing import copy_of
from faguan_engine.model.snapshot import Account, Checkpoint, Game, Play, Proposal, Proposed, Room, is_computer
from faguan_engine.reading import names
from faguan_engine.reading.times import MINUTE

_encode = msgspec.json.Encoder().encode
_MOST_FLAGS = 5 * limits.PLAYERS  # room for every seat's questions, and for the rest
_PATIENCE = 10 * MINUTE  # for a `/确认`


class Collector:
    """One step's own copy of the room, who sent its input, and the effects that it has asked for so far."""

    def __init__(self, room: Room, event: Input, facts: Facts) -> None:
        self.before = room
        self.room = copy_of(room)
        self.group = self.room.group
        self.event = event
        self.facts = facts
        self.now = event.at
        self.sender = event.sender if isinstance(event, Said | Recalled) else ""
        self.private = isinstance(event, Said | Recalled) and event.private
        self.message = event.message if isinstance(event, Said) else ""
        self.sender_name = event.name if isinstance(event, Said) else ""
        # `Outcome` explains these two.
        self.ours = True
        self.replay = False
        self.checkpointed = False
        self.team_talk: list[tuple[Post, list[Seat]]] = []  # with its hearers, for the computers among them
        self.parts: list[Notice] = []  # `outcome` joins those for one chat
        self.records: list[Record] = []
        self.entries: list[Entry] = []
        self.mutes: list[Mute] = []
        self.reseated: dict[Seat, Account] = {}
        self.displaced: Game | None = None

    @property
    def game(self) -> Game:
        if not self.room.game:
            raise Refusal(texts.NO_GAME if self.group.id else texts.NOT_IN_A_GAME)
        return self.room.game

    @property
    def seat(self) -> Seat:
        """The sender's seat, or 0."""
        return self.room.game.seat_of(self.sender) if self.room.game else 0

    @property
    def by_computers(self) -> bool:
        """Whether the input is the computer players' own."""
        return is_computer(self.sender) or isinstance(self.event, FloorPassed | ComputersDone)

    @property
    def playing(self) -> bool:
        return bool(self.room.game and self.room.game.playing)

    @property
    def in_masked_group(self) -> bool:
        """Whether the sender wrote in the group of a masked game, where a message counts as no seat's."""
        return not (self.private or self.game.policy.hears_group)

    @property
    def sees_secrets(self) -> bool:
        """Whether the answer goes to a judge who may see everything, and to nobody else."""
        return self.private and self.game.sees_secrets(self.sender)

    @property
    def from_a_player(self) -> bool:
        """The sender has a seat in a game in play, and speaks where their words count as that seat's."""
        return self.playing and bool(self.seat) and not self.in_masked_group

    def sender_is_admin(self) -> bool:
        member = self.facts.ask(Member(self.sender))
        return bool(member and member.admin)

    def require_admin(self) -> None:
        if not self.sender_is_admin():
            raise Refusal(texts.ADMINS_ONLY)

    def send(
        self,
        to: Account,
        text: str | Part,
        *,
        priority: Priority = Priority.RESULT,
        merge: str = "",
        sheet: Sheet | None = None,
        seat: Seat = 0,
        pings: Iterable[Account] = (),
        expires: int = 0,
        reply: bool = False,
        prompt: bool = False,
    ) -> None:
        part = text if isinstance(text, Part) else Part(text, Purpose.PROMPT if prompt else Purpose.NEWS)
        if not part.text:
            return
        notice = Notice(to, (part,), priority=priority, merge=merge, seat=seat, expires=expires, reply=reply)
        notice.pings = tuple(account for account in pings if not is_computer(account))
        if sheet:
            notice.sheets = (sheet,)
            notice.parts = _around_table(part, sheet.replaces)
        self.parts.append(notice)

    def pings(self, seats: Iterable[Seat]) -> list[Account]:
        """Whom to @ for these seats. Under masks, nobody."""
        return [] if self.game.policy.hides_accounts else [self.game.players[seat - 1].account for seat in seats]

    def announce(self, text: str | Part, *, merge: str = "", sheet: Sheet | None = None) -> None:
        self.send(GROUP, text, merge=merge, sheet=sheet)

    def reply(self, text: str, *, merge: str = "", sheet: Sheet | None = None) -> None:
        if self.private:
            self.send(self.sender, text, sheet=sheet, reply=True)
        elif text:
            self.send(GROUP, text, merge=merge, sheet=sheet, reply=True)
            self.parts[-1].answers = self._name_unless_in(text)

    def _name_unless_in(self, text: str) -> str:
        """What the group calls the sender, for an answer that may have to share a message with others."""
        game = self.room.game
        seat = game.known_seat(self.sender) if game else 0
        name = game.players[seat - 1].name if game and seat else names.adapted(self.sender_name, ())
        return name if self.sender and name not in text.partition("\n")[0] else ""

    def confirm(self, text: str) -> None:
        """Answer a sender who would otherwise hear nothing where they spoke."""
        result_follows = not self.private and bool(self.room.game and self.room.game.closing)
        if not result_follows and not any(part.to == (self.sender if self.private else GROUP) for part in self.parts):
            self.reply(text)

    def publish(self, text: str) -> None:
        """Announce something, and repeat it to a sender who spoke in private."""
        self.announce(text)
        if self.private:
            self.reply(text)

    def tell_judges(self, text: str, *, harmless: bool = False) -> None:
        """Write to the judges who see secrets. A `harmless` text holds none, and goes to those who play as well."""
        for judge in self.game.desk.judges:
            if harmless or self.game.sees_secrets(judge):
                self.send(judge, text)

    def flag(self, text: str, *, harmless: bool = False) -> None:
        """Tell the judges, once, and keep it on their to-do list."""
        if text not in self.game.desk.flags:
            self.game.desk.flags = [*self.game.desk.flags, text][-_MOST_FLAGS:]
            self.tell_judges(text, harmless=harmless)

    def propose(self, command: Proposed, what: str) -> None:
        """Tell the sender what a command would do, and wait for their `/确认`."""
        self.game.desk.proposal = Proposal(command, self.sender, self.now + _PATIENCE)
        self.reply(what)

    def journal_as(self, typed: str, replayable: str) -> None:
        """Journal the message with `replayable` in place of `typed`, which a replay would take differently."""
        if not isinstance(self.event, Said):
            return
        text = self.event.text
        at = simplified(text).rfind(simplified(typed))
        if at >= 0:
            self.event = replace(self.event, text=text[:at] + replayable + text[at + len(typed) :])

    def record(self, kind: Kind, key: object, title: str, lines: Iterable[str], secret: Iterable[str] = ()) -> None:
        self.records.append(Record(kind, str(key), at=self.now, title=title, lines=tuple(lines), secret=tuple(secret)))

    def checkpoint(self, play: Play, booked: int) -> None:
        """File a moment that `/回退` can return to."""
        game = self.game
        game.desk.saves += 1
        game.desk.checkpoints.append(game.desk.saves)
        game.desk.proposal = None
        self.checkpointed = True
        self.record(Kind.CHECKPOINT, game.desk.saves, play.title, [_encode(Checkpoint(play, booked)).decode()])

    def chronicle(self, title: str, *lines: str, lasting: bool = False) -> None:
        """Add to the game's story. No undo takes back an entry that is `lasting`, such as a change of judges."""
        self.record(Kind.CHRONICLE, "" if lasting else self.game.desk.saves, title, lines)

    def recorded(self, kind: Kind, key: str | None = None) -> list[Record]:
        """The game's records, this step's included."""
        fresh = [record for record in self.records if record.kind is kind and key in (None, record.key)]
        return self.facts.ask(Records(self.game.serial, kind, key)) + fresh

    def outcome(self, gate: int = 0, gate_all: bool = False) -> Outcome:
        """All that the step has asked for.

        The clock waits at `gate` for the group's result and for the prompts; with `gate_all`, for every seat's
        result.
        """
        notices = joined(part for part in self.parts if not is_computer(part.to))
        for notice in notices:
            awaited = notice.to == GROUP or notice.prompt or (gate_all and notice.seat)
            if notice.priority is Priority.RESULT and awaited:
                notice.gate = gate
        room = self.before if self.room == self.before else self.room
        answers_only = bool(self.sender) and all(notice.reply or notice.to == self.sender for notice in notices)
        changed = room is not self.before or self.replay or self.records
        return Outcome(
            room,
            self.event,
            ours=self.ours,
            replay=self.replay,
            lookup=not changed and answers_only,
            notices=notices,
            records=self.records,
            entries=self.entries,
            mutes=self.mutes,
            reseated=self.reseated,
            displaced=self.displaced,
        )


def _around_table(part: Part, table: str) -> tuple[Part, ...]:
    """Split a part around the text of a table, so that a picture can take the place of just those lines."""
    if not table or table not in part.text:
        return (part,)
    before, _, after = part.text.partition(table)
    parts = (Part(before.removesuffix("\n"), part.purpose), Part(table, Purpose.TABLE), Part(after.removeprefix("\n")))
    return tuple(each for each in parts if each.text)
