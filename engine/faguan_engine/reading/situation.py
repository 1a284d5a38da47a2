"""What the reader is given beside a message."""

from collections.abc import Collection, Sequence

from msgspec import Struct

from faguan_engine.contract import By, Verb
from faguan_engine.reading.choices import Choice, Speaker
from faguan_engine.reading.reader import Lexicon


class Situation(Struct, frozen=True, kw_only=True):
    """All that the reader may know about the sender of a message."""

    speaker: Speaker
    lexicon: Lexicon  # the verbs that are commands here
    general: Collection[str]  # the names of those that are the engine's or the league's
    playing: bool = False  # a game is in play
    gathering: bool = False  # a sign-up is open
    masked: bool = False  # in the group, where under masks nothing that a player says counts
    addressed: bool = False  # the message has an @ of the bot
    was_asked: bool = False
    orders: Sequence[Choice] = ()  # what the version offers them. In the group, only what is public and open
    barred: Sequence[Choice] = ()  # what people type in the group in vain, as closed offers that say why
    commands: Sequence[Choice] = ()  # the engine's commands that need no slash now
    nameable: Sequence[Choice] = ()  # those that need none when said to the bot
    terms: Collection[str] = ()  # the words that the rules explain

    @property
    def from_a_player(self) -> bool:
        return self.playing and bool(self.speaker.seat) and not self.masked

    def is_players(self, verb: Verb) -> bool:
        """Whether a verb is one of the version's orders, which the loose reader knows too."""
        return verb.by is By.PLAYER and not verb.prose and verb.name not in self.general
