"""The day's vote as a family meets it: a ballot box, or a PK, or neither while no vote is open."""

from collections.abc import Sequence

from msgspec import Struct

from faguan_engine.contract import Intervention, Offer, Order, Post, Recall, Seat, Table, Turn
from faguan_rules.xuetang import conduct, texts, voting
from faguan_rules.xuetang.box import Box, Disclosure
from faguan_rules.xuetang.options import REVOTE
from faguan_rules.xuetang.pk import Pk
from faguan_rules.xuetang.verbs import DONE


def new_box(day: int, seats: Sequence[Seat], disclosure: Disclosure, table: Table) -> Box:
    """The box for a day on which these players vote, and can be voted for."""
    return Box(
        day,
        texts.VOTE.format(day=day),
        voters=list(seats),
        candidates=list(seats),
        disclosure=disclosure,
        changeable=table.options.on(REVOTE.name),
    )


class DayVote(Struct, frozen=True):
    """Made from a game's state when needed, and never stored.

    `closed`, wherever it is asked for, is why a player who is no voter cannot vote.
    """

    box: Box | None
    pk: Pk | None = None

    def offers(self, seat: Seat, closed: str) -> list[Offer]:
        """The offers for the ballot verbs and, while a vote is open, for /过."""
        if self.pk:
            return self.pk.offers(seat, closed)
        offers = voting.offers(self.box, seat, closed)
        if self.box:
            offers.append(Offer(DONE.name, private=False, closed=texts.NOT_DEBATING))
        return offers

    def takes(self, order: Order) -> bool:
        """Whether the order is one for `submit`."""
        if self.pk:
            return voting.takes(order) or order.verb == DONE.name
        return self.box is not None and voting.takes(order)

    def submit(self, order: Order, turn: Turn) -> None:
        if self.pk:
            self.pk.submit(order, turn)
        elif self.box:
            voting.submit(self.box, order, turn)

    def hear(self, heard: Post | Recall, turn: Turn, closed: str) -> bool:
        """Take the ballot lines of a post, or the recall of a ballot. False if it is neither."""
        if isinstance(heard, Post) and conduct.is_sticker(heard.text):
            return False  # in a PK it is neither an offence nor one of the three posts
        if self.pk:
            return self.pk.hear(heard, turn, closed)
        return voting.hear(self.box, heard, turn, closed)

    def pending(self) -> dict[Seat, str]:
        if self.pk:
            return self.pk.pending()
        return dict.fromkeys(self.box.waiting(), texts.REMIND_VOTE) if self.box else {}

    def rule(self, ruling: Intervention, turn: Turn) -> None:
        """Carry out the judge's `Ruling.VALID` or `Ruling.VOID`."""
        if self.pk:
            self.pk.rule(ruling, turn)
        else:
            voting.rule(self.box, ruling, turn)

    def strike(self, seat: Seat, turn: Turn) -> None:
        """Take out a player who left. Call it only if the game goes on, since it may close a PK."""
        if self.pk:
            self.pk.strike(seat, turn)
        elif self.box:
            self.box.strike(seat)

    def admit(self, seat: Seat) -> None:
        """Let in a player whom the judge brought back."""
        if self.pk:
            self.pk.admit(seat)
        elif self.box:
            self.box.admit(seat)
