"""Calls the roles' hooks, and tells whoever has become something else by one."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from faguan_engine.contract import Turn
from faguan_rules.standard import cast, pack, story, texts
from faguan_rules.standard.role import Hook, Role
from faguan_rules.standard.state import Fates, Game


def call(game: Game, hook_of: Callable[[Role], Hook | None], turn: Turn) -> None:
    with _telling_changes(game, turn):
        for role, player in cast.by_role(game):
            if hook := hook_of(role):
                hook(game, player, turn)


def after_exits(game: Game, fates: Fates, turn: Turn) -> None:
    with _telling_changes(game, turn):
        for role, player in cast.by_role(game):
            if role.after_exits:
                role.after_exits(game, player, fates, turn)


@contextmanager
def _telling_changes(game: Game, turn: Turn) -> Iterator[None]:
    before = [player.role for player in game.players]
    yield
    for was, player in zip(before, game.players, strict=True):
        if player.role == was:
            continue
        turn.tell(player.seat, texts.YOU_ARE_NOW.format(role=player.role, card=cast.role_of(player).text))
        if not any(use.word == player.role for use in player.uses):  # a role that was chosen is in the night's orders
            became = texts.BECAME.format(who=turn.roster.label(player.seat), was=was, role=player.role)
            story.record(game, [became], turn)
        pack.meet(game, turn)
        if game.dark:
            turn.prompt(player.seat)
