"""The choice of a model on the first night, which several roles share."""

from faguan_engine.contract import Roster, Seat, Turn
from faguan_rules.standard import story, tactics, texts
from faguan_rules.standard.skill import FIRST_NIGHT_ONLY, NightSkill, not_oneself
from faguan_rules.standard.state import NOBODY, Game, Player
from faguan_rules.standard.verbs import MODEL

_MODEL = "model"

CHOOSING = NightSkill(
    key=_MODEL,
    verb=MODEL,
    hint=texts.MODEL_HINT,
    nights=FIRST_NIGHT_ONLY,
    bars=(not_oneself,),
    action=texts.MODEL_ACTION,
    reminder="",
    play=lambda mind: mind.order(MODEL.name, tactics.anyone(mind, mind.targets(MODEL.name))),
)


def of(player: Player) -> Seat:
    return player.memory.get(_MODEL, NOBODY)


def settle(game: Game, player: Player, turn: Turn) -> Seat:
    """Fix the model as the first night ends, and return it. With no order it is the next seat up."""
    if game.round > 1 or not player.alive:
        return NOBODY
    if chosen := player.use_in(_MODEL, game.round):
        model = chosen.target
    else:
        model = min(game.living(), key=lambda seat: (seat <= player.seat, seat))
        who = turn.roster.label(model)
        turn.tell(player.seat, texts.MODEL_BY_DEFAULT.format(who=who))
        chooser = story.with_role(game, player.seat, turn.roster)
        story.record(game, [texts.MODEL_GIVEN.format(chooser=chooser, who=who)], turn)
    player.memory[_MODEL] = model
    return model


def notes(game: Game, player: Player, roster: Roster) -> list[str]:
    return [texts.MODEL_IS.format(who=roster.label(of(player)))] if of(player) else []
