"""Whoever asks to join a game that has been dealt has a seat in the next one."""

from faguan_engine.commands.lobby import texts
from faguan_engine.contract import Person, Refusal
from faguan_engine.game import books, rollcall
from faguan_engine.game.context import Step, Uniform
from faguan_engine.model import limits
from faguan_engine.model.snapshot import Game, Player
from faguan_engine.reading import names

_MERGE = "latecomers"


def keep_seat(step: Step, wanted: str) -> None:
    """Note the sender for the next game. In a masked game's group a player is noted too, like anyone else."""
    game = step.game
    if step.from_a_player:
        _confirm_own_seat(step)
        return
    waiting = game.lobby.latecomers
    others = [player for player in waiting if player.account != step.sender]
    if len(others) >= limits.RESERVES:
        raise Uniform(texts.FULL)
    taken = [player.name for player in others]
    name = names.chosen(wanted, taken) if wanted else names.adapted(step.sender_name, taken)
    if len(others) == len(waiting):
        waiting.append(Player(step.sender, name))
    else:
        next(player for player in waiting if player.account == step.sender).name = name
    step.reply(texts.SEAT_KEPT.format(name=name), merge=_MERGE)


def _confirm_own_seat(step: Step) -> None:
    player = step.game.players[step.seat - 1]
    if not player.drafted:
        raise Refusal(texts.PLAYING_ALREADY)
    player.drafted = False
    step.reply(texts.CONFIRMED.format(name=player.own_name))


def give_up_seat(step: Step) -> None:
    waiting = step.game.lobby.latecomers
    entry = next((player for player in waiting if player.account == step.sender), None)
    if not entry:
        raise Uniform(texts.TOO_LATE_TO_LEAVE)
    waiting.remove(entry)
    step.reply(texts.SEAT_GIVEN_UP.format(name=entry.name), merge=_MERGE)


def waiting_after(last: Game | None, now: int) -> list[Player]:
    """The latecomers of the last game, unless it ended so long ago that they will have gone."""
    if not last or last.clock.abandoned or now - last.ended > last.policy.keeps_seats_for:
        return []
    return last.lobby.latecomers


def seat(step: Step, waiting: list[Player]) -> None:
    """Put them on the new game's list. A masked game can only ask them to sign up in private."""
    game = step.game
    waiting = [player for player in waiting if player.account not in game.accounts]  # a judge is not made to play
    if waiting and game.policy.secret_signup:
        step.announce(texts.KEPT_SEATS_UNDER_MASKS)
        return
    added = []
    for old in waiting:
        name = names.adapted(old.name, (player.name for player in game.signed_up))
        if not books.bar(step, Person(old.account, name)):
            added.append(Player(old.account, name))
            full = len(game.players) >= rollcall.sizes(game)[-1]
            (game.lobby.reserves if full else game.players).append(added[-1])
    step.recast()
    if added:
        step.announce(texts.KEPT_SEATS.format(names=rollcall.named(game, added), count=len(game.players)))
