"""PK: the tied debate, then everyone votes among them. Each half closes by itself once nothing is left to wait for."""

from collections.abc import Sequence

from msgspec import Struct

from faguan_engine.contract import Intervention, Offence, Offer, Order, Post, Recall, Refusal, Seat, Turn
from faguan_rules.xuetang import conduct, count, texts, voting
from faguan_rules.xuetang.box import Box, Weight, one_each
from faguan_rules.xuetang.brackets import Fault, Mark, read_marks
from faguan_rules.xuetang.options import PK_DEBATE, PK_VOTE
from faguan_rules.xuetang.verbs import ABSTAIN, DONE, SPOIL, VOTE

DEBATE_PHASE = "pk_debate"
VOTE_PHASE = "pk_vote"
POSTS = 3


class Pk(Struct):
    """`closed`, wherever it is asked for, is why a player who is no voter cannot vote."""

    box: Box  # made with the debate, to hold the votes that are lost in it
    posts: dict[Seat, int]  # how many each of the tied has left
    debating: bool = True
    saved: int = 0  # by how much its halves closed early: the next night gets that time

    def offers(self, seat: Seat, closed: str = texts.NO_VOTE_NOW) -> list[Offer]:
        """The offers for the ballot verbs and /过."""
        done = Offer(DONE.name, private=False, closed="" if self.may_speak(seat) else texts.NOT_DEBATING)
        if not self.debating or seat not in self.box.voters:
            return [*voting.offers(self.box, seat, closed), done]
        lost = texts.VOTE_LOST if self.box.ballot_of(seat) else ""
        # A ballot in the debate forfeits the vote, so no remark may be taken for one.
        early = Offer(
            VOTE.name, tuple(self.box.candidates), least=1, most=1, private=False, closed=lost, listed=False, grave=True
        )
        not_yet = [Offer(verb.name, private=False, closed=texts.WAIT_FOR_PK_VOTE) for verb in (ABSTAIN, SPOIL)]
        return [early, *not_yet, done]

    def may_speak(self, seat: Seat) -> bool:
        return self.debating and self.posts.get(seat, 0) > 0

    def pending(self) -> dict[Seat, str]:
        if self.debating:
            return {seat: texts.REMIND_DEBATE.format(left=left) for seat, left in self.posts.items() if left}
        return dict.fromkeys(self.box.waiting(), texts.REMIND_VOTE)

    def submit(self, order: Order, turn: Turn) -> None:
        """Take a ballot verb or /过."""
        if order.verb == DONE.name:
            self.posts[order.seat] = 0
            turn.reply(texts.RESTS.format(who=turn.roster.label(order.seat)))
        elif self.debating:
            self._forfeit(order.seat, order.targets[0], turn)
        else:
            voting.submit(self.box, order, turn)
        self._close_if_done(turn)

    def hear(self, heard: Post | Recall, turn: Turn, closed: str = texts.NO_VOTE_NOW) -> bool:
        """Take a ballot, a recall or a voter's talk. True for the first two. Others' talk is the caller's to judge."""
        if isinstance(heard, Post) and self.debating:
            taken = self._hear_debate(heard, turn, closed)
        else:
            taken = voting.hear(self.box, heard, turn, closed)
            if not taken and isinstance(heard, Post) and not heard.private and heard.seat in self.box.voters:
                conduct.report(turn, heard.seat, Offence.PK_TALK)
        # Talk must not close a finished vote that the judge has reopened.
        if taken or self.debating:
            self._close_if_done(turn)
        return taken

    def rule(self, ruling: Intervention, turn: Turn) -> None:
        """Carry out the judge's `Ruling.VALID` or `Ruling.VOID`."""
        voting.rule(self.box, ruling, turn)
        self._close_if_done(turn)

    def strike(self, seat: Seat, turn: Turn) -> None:
        """Take out a player who left. Call it only if the game goes on, since it may close the phase."""
        self.box.strike(seat)
        if seat in self.posts:
            self.posts[seat] = 0
        self._close_if_done(turn)

    def admit(self, seat: Seat) -> None:
        self.box.admit(seat, candidate=seat in self.posts)

    def open_vote(self, turn: Turn) -> None:
        """Open the second half, once the debate has expired."""
        self.saved += turn.time_left
        self.debating = False
        turn.open_phase(VOTE_PHASE, self.box.title, turn.seconds(PK_VOTE))
        turn.announce(texts.PK_VOTE_OPENS.format(title=self.box.title, tied=turn.roster.labels(self.box.candidates)))
        turn.announce(texts.how_to_vote(turn.options))
        self._close_if_done(turn)

    def close(self, turn: Turn, weight: Weight = one_each) -> dict[Seat, int]:
        """Count the vote that has expired, as `count.close` does."""
        self.saved += turn.time_left
        return count.close(self.box, turn, weight)

    def _hear_debate(self, post: Post, turn: Turn, closed: str) -> bool:
        marks = [mark for mark in read_marks(post.text, turn.roster) if mark.fault is not Fault.DECLARED]
        if post.seat not in self.box.voters or (post.private and not post.proxy):
            if marks:
                raise Refusal(texts.WAIT_FOR_PK_VOTE if post.seat in self.box.voters else closed)
            return False
        if self.may_speak(post.seat):
            self.posts[post.seat] -= 1
            if not self.posts[post.seat]:
                turn.reply(texts.POSTS_USED.format(who=turn.roster.label(post.seat)))
        elif not marks:
            conduct.report(turn, post.seat, Offence.PK_TALK)
        if marks:
            self._forfeit(post.seat, marks[0].target, turn)
        return bool(marks)

    def _forfeit(self, seat: Seat, target: Seat, turn: Turn) -> None:
        self.box.cast(seat, Mark("", target, Fault.EARLY), turn.now)
        said = texts.FORFEITS.format(who=turn.roster.label(seat))
        turn.announce(said)
        turn.note(seat, said)
        conduct.report(turn, seat, Offence.PK_TALK)

    def _close_if_done(self, turn: Turn) -> None:
        if not self.pending() or not self.box.candidates:
            turn.close_phase()


def open_debate(day: Box, tied: Sequence[Seat], turn: Turn) -> Pk:
    """Announce the tie in the day's vote, which has closed, and open the debate."""
    box = Box(
        day.day,
        texts.PK_VOTE_TITLE.format(day=day.day),
        voters=list(day.voters),
        candidates=list(tied),
        disclosure=day.disclosure,
        closes_itself=True,
        changeable=day.changeable,
    )
    title = texts.PK_DEBATE_TITLE.format(day=day.day)
    turn.open_phase(DEBATE_PHASE, title, turn.seconds(PK_DEBATE))
    turn.announce(texts.PK_DEBATE_OPENS.format(title=title, tied=turn.roster.labels(tied)))
    return Pk(box, dict.fromkeys(tied, POSTS))
