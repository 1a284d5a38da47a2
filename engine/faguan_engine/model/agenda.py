"""What the computer players of a game still have to do. It is how one step hands work on to the next."""

from msgspec import Struct

from faguan_engine.contract import Move, Post, Seat


class Overheard(Struct, frozen=True, omit_defaults=True):
    """A post that the computers have yet to take in."""

    post: Post
    turn: tuple[int, Seat]  # the number of the phase in which it was made, and who had the floor
    hearers: tuple[Seat, ...] = ()  # of team talk. Empty for a post in the group


class PlayOut(Struct, frozen=True):
    """Computers are finishing the game alone."""

    living: tuple[Seat, ...]  # who was in when they began
    last_phase: int  # the number of the phase after which the game is given up


class Agenda(Struct, frozen=True, omit_defaults=True):
    thinking: bool = False  # they may have something more to send
    news: bool = False  # something has happened since they last thought, and it was not their doing
    heard: tuple[Overheard, ...] = ()

    seat: Seat = 0  # the computer that has decided what to send
    decided: int = 0  # when
    moves: tuple[Move, ...] = ()  # what it has yet to send
    passes: bool = False  # the floor passes once those are sent

    quiet_until: int = 0  # the beat after a speech
    rushed: bool = False  # there are no beats until they have nothing more to send

    people_are_done: bool = False  # the phase may close early, unless a computer's move gives a person more to do
    closing: bool = False  # the phase is over, and is settled once they have made their last moves
    play_out: PlayOut | None = None
