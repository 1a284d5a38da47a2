"""A message as a transport hands it over."""

from msgspec import Struct

from faguan_engine.model.snapshot import Account


class Heard(Struct, frozen=True):
    bot: Account  # which of our accounts heard it
    group: str  # "" in private, a temporary chat included
    sender: Account
    text: str  # as `Said.text`: no quote, the command prefix as "/", each @ as `inputs.mention`
    message: str = ""  # its id. Without one it is never taken for a repeat
    name: str = ""  # the sender's card or nickname
    sent: int = 0  # by the chat service's clock; 0 for now
    addressed: bool = False  # it has an @ of the bot, which is left out of the text
    alone: bool = False  # no other plugin is there to answer it

    @property
    def key(self) -> str | None:
        """What a second copy of this message has in common with it."""
        return f"{self.bot}:{self.group}:{self.sender}:{self.message}" if self.message else None
