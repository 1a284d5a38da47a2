"""Notes who has written something, even if it was refused, so that nobody who is there is treated as gone."""

from msgspec.structs import replace

from faguan_engine.game import clock
from faguan_engine.model.effects import Outcome
from faguan_engine.model.inputs import Said
from faguan_engine.model.sharing import copy_of
from faguan_engine.model.snapshot import Account, Game, Room


def heard(room: Room, sender: Account, *, private: bool, now: int) -> Room:
    """The room once this person has written."""
    game = room.game
    if not game or not _shows(game, sender, private=private):
        return room
    is_news = game.policy.offers_computers and sender not in game.clock.written
    if not is_news and not _has_a_turn_at_stake(game, sender):
        return room
    room = copy_of(room)
    game = room.game
    assert game and game.play
    if is_news:
        game.clock.written.append(sender)
    game.clock.silent_turns.pop(sender, None)
    if _is_unheard_speaker(game, sender):
        state = game.play.floor_state
        game.play.floor_state = replace(state, heard=True, withheld=0)
        if state.withheld and game.deadline:
            clock.set_deadline(game, game.deadline + state.withheld, now)
    return room


def keep_for_replay(before: Room, outcome: Outcome) -> None:
    """A message that did nothing else may still have bought its sender their whole turn, which a replay must know."""
    said = outcome.event
    game = before.game
    if outcome.replay or not game or not isinstance(said, Said):
        return
    if _shows(game, said.sender, private=said.private) and _has_a_turn_at_stake(game, said.sender):
        outcome.replay = True
        outcome.event = replace(said, only_presence=True)


def _shows(game: Game, sender: Account, *, private: bool) -> bool:
    """Whether the table may come to know that this player wrote. In private at night, that would point at a role."""
    if not game.playing or not game.play or not game.seat_of(sender):
        return False
    if game.clock.deserted:  # the talk of a table that has left is none of the game's business
        return False
    return not game.play.dark if private else game.policy.hears_group


def _has_a_turn_at_stake(game: Game, sender: Account) -> bool:
    return sender in game.clock.silent_turns or _is_unheard_speaker(game, sender)


def _is_unheard_speaker(game: Game, sender: Account) -> bool:
    play = game.play
    return bool(play and play.floor and play.floor.speaker == game.seat_of(sender) and not play.floor_state.heard)
