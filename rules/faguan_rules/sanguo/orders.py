"""Takes a night's orders, one command at a time."""

from collections.abc import Sequence

from faguan_engine.contract import Order, Refusal, Seat, Turn
from faguan_rules.sanguo.cast import Kingdom, Skill
from faguan_rules.sanguo.state import Aim, Game, Player
from faguan_rules.sanguo.texts import forms, names
from faguan_rules.sanguo.texts import orders as say
from faguan_rules.sanguo.texts.verbs import SKILL_WORDS


def send_form(game: Game, player: Player, turn: Turn) -> None:
    """Send a player who has skills tonight their own form."""
    if game.usable(player):
        if game.is_heir(player) and not player.inherited:
            turn.tell(player.seat, say.HEIR)
        player.inherited = game.is_heir(player)
        turn.tell(player.seat, _blank_form(game, [player], turn))
        turn.prompt(player.seat)


def send_kingdom_form(game: Game, player: Player, turn: Turn) -> None:
    turn.reply(_blank_form(game, [mate for mate in game.living() if mate.side is player.side], turn))


def _blank_form(game: Game, players: Sequence[Player], turn: Turn) -> str:
    return forms.blank(game.round, [(player, game.usable(player)) for player in players], turn.roster)


def take(game: Game, order: Order, turn: Turn) -> None:
    player, skill = game[order.seat], Skill(order.verb)
    aim = Aim(order.seat, order.targets, Kingdom(order.text[0]) if skill is Skill.SUBMIT else None)
    player.own[skill] = aim
    turn.reply(say.TAKEN.format(orders=names.order(skill, aim, player.seat, turn.roster)) + what_is_left(game, player))


def what_is_left(game: Game, player: Player) -> str:
    skills = game.undecided(player)
    return say.LEFT.format(skills="、".join(skills)) if skills else ""


def forgo(game: Game, player: Player, text: str, turn: Turn) -> None:
    """Order the named skills, or all of them, not to be used. Like any own order this outranks a form."""
    usable = game.usable(player)
    named = [SKILL_WORDS.get(word) for word in text.replace("、", " ").replace("，", " ").split()]
    if any(skill not in usable for skill in named):
        raise Refusal(say.FORGO_WHICH.format(skills="、".join(usable)))
    skills = [skill for skill in usable if skill in named or not named]
    player.own.update(dict.fromkeys(skills, Aim(player.seat)))
    turn.reply(say.FORGONE.format(skills="、".join(skills)) + what_is_left(game, player))


def finish(game: Game, player: Player, turn: Turn) -> None:
    player.done = True
    turn.reply(say.DONE.format(orders=names.standing(player, game.usable(player), turn.roster)))


def lapse(game: Game, seat: Seat, turn: Turn) -> None:
    """Drop the orders of a player who left during the night, and their name from everyone else's."""
    game[seat].clear_orders()
    for player in game.living():
        hit = [skill for skill in game.usable(player) if (aim := player.aim(skill)) and seat in aim.targets]
        player.own, player.filled = _without(player.own, seat), _without(player.filled, seat)
        if hit:
            player.done = False
            orders = names.standing(player, game.usable(player), turn.roster)
            turn.tell(player.seat, say.LAPSED.format(who=turn.roster.label(seat), skills="、".join(hit), orders=orders))


def _without(aims: dict[Skill, Aim], seat: Seat) -> dict[Skill, Aim]:
    return {
        skill: Aim(aim.by, tuple(target for target in aim.targets if target != seat), aim.kingdom)
        for skill, aim in aims.items()
        if aim.targets != (seat,)
    }
