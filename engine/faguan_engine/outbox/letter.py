"""A row of the outbox, and how a long one is cut into messages."""

from enum import IntEnum

from msgspec import Struct
from msgspec.structs import replace

from faguan_engine.contract import Priority
from faguan_engine.model.effects import GROUP, Notice, Purpose
from faguan_engine.model.snapshot import Account
from faguan_engine.outbox.ladder import Worth
from faguan_engine.outbox.link import Abilities, Chat

LONGEST = Abilities().longest

_CONTINUED = "｜"  # the mark of a quotation


class Rank(IntEnum):
    RESULT = 0  # roles, results and prompts
    RECEIPT = 1  # and whatever else a player's message causes in mid-phase, such as team talk
    TALK = 2
    REMINDER = 3
    LOOKUP = 4
    BACKLOG = 5  # one person's words, beyond the first message of them that waits for a chat
    ASIDE = 6  # only a lane: that of the pieces which have failed, and no longer hold up the others


class Letter(Struct, omit_defaults=True):
    group: str  # the room that it came from
    stamp: int  # 0 for one that is not stored
    notice: Notice
    after: int = 0  # the stamp of the same step's message to the group, which goes first
    mute_until: int | None = None  # no message but a mute of `notice.to`; 0 lifts it
    receipt: bool = False
    asker: Account = ""  # it answers this person's look-up
    phase: int = 0  # `Game.phases` when it was written, if it is `perishable`
    author: Account = ""  # it only passes on this person's words
    refusal: bool = False

    @property
    def chat(self) -> Chat:
        if self.notice.to == GROUP:
            return Chat(self.group, private=False)
        return Chat(self.notice.to, private=True)

    @property
    def rank(self) -> Rank:
        if self.asker:
            return Rank.LOOKUP
        if self.notice.priority == Priority.REMINDER:
            return Rank.REMINDER
        if self.notice.priority == Priority.DIGEST:
            return Rank.TALK
        return Rank.RECEIPT if self.receipt else Rank.RESULT

    @property
    def worth(self) -> Worth:
        notice = self.notice
        in_group = notice.to == GROUP
        if in_group and notice.gate:
            return Worth.ANNOUNCEMENT
        if notice.has(Purpose.PROMPT):
            return Worth.PROMPT
        if not self.stamp or self.refusal or self.rank in (Rank.REMINDER, Rank.LOOKUP):
            return Worth.PASSING
        if in_group and self.rank is Rank.RECEIPT and not notice.has(Purpose.SPEECH):
            return Worth.PASSING
        return Worth.LASTING

    @property
    def perishable(self) -> bool:
        """Whether some or all of the letter would only mislead once its phase has passed."""
        return self.notice.prompt or self.notice.priority == Priority.REMINDER

    def after_its_phase(self) -> "Letter | None":
        """What is still worth sending of a `perishable` letter."""
        rest = self.notice.without(Purpose.PROMPT, Purpose.FILLER)
        if rest.priority is Priority.REMINDER or not rest.without(Purpose.HEADER).parts:
            return None
        return replace(self, notice=replace(rest, gate=0))


def split(text: str, longest: int = LONGEST) -> list[str]:
    """Cut a text into messages: at line ends where it can, and else after a sentence or a comma."""
    pieces = []
    while len(text) > longest:
        cut = text.rfind("\n", longest // 4, longest + 1)
        if cut < 0:
            cut = max(text.rfind(mark, longest // 2, longest) for mark in "。！？、，") + 1 or longest
        pieces.append(text[:cut])
        rest = text[cut:]
        # The rest of a line may be someone's words, which must not pass for the bot's own at the head of a message.
        text = rest.lstrip("\n") if rest.startswith("\n") else _CONTINUED + rest
    return [*pieces, text] if text or not pieces else pieces
