"""Takes the orders that fitted their offers."""

from faguan_engine.contract import Order, Refusal, Turn
from faguan_rules.sanguo import exits, forms, texts, verbs, victory
from faguan_rules.sanguo.deck import Kingdom, Skill
from faguan_rules.sanguo.state import Aim, Game, Player
from faguan_rules.xuetang.verbs import SURRENDER


def submit(game: Game, order: Order, turn: Turn) -> None:
    if game.vote.takes(order):
        game.vote.submit(order, turn)
        return
    player = game[order.seat]
    match order.verb:
        case verbs.FORGO.name:
            _forgo(game, player, order.text, turn)
        case verbs.DONE.name:
            _finish(game, player, turn)
        case verbs.FORM.name:
            forms.send_kingdom_form(game, player, turn)
        case verbs.DEFY.name:
            exits.defy(game, player, turn)
        case SURRENDER.name:
            game.surrender.submit(order, victory.teams(game), turn)
            victory.settle(game, turn)
        case _:
            _take_skill(game, order, turn)


def decline(game: Game, player: Player, verb: str, turn: Turn) -> bool:
    """Withdraw one skill's order if another stands, a teammate's form included. False leaves it to /放弃."""
    others = (player.aim(skill) for skill in game.usable(player) if skill != verb)
    if verb in list(Skill) and any(aim and not aim.idle for aim in others):
        _forgo(game, player, verb, turn)
        return True
    return False


def _take_skill(game: Game, order: Order, turn: Turn) -> None:
    player = game[order.seat]
    skill = Skill(order.verb)
    kingdom = Kingdom(order.text[0]) if skill is Skill.SUBMIT else None
    player.own[skill] = Aim(order.seat, targets=order.targets, kingdom=kingdom)
    said = texts.order(skill, player.own[skill], player.seat, turn.roster)
    turn.reply(texts.RECEIPT.format(orders=said) + forms.what_is_left(game, player))


def _forgo(game: Game, player: Player, text: str, turn: Turn) -> None:
    """Order the named skills, or all of them, not to be used. Like any own order this outranks a form."""
    usable = game.usable(player)
    named = [verbs.SKILL_WORDS.get(word) for word in text.replace("、", " ").replace("，", " ").split()]
    if any(skill not in usable for skill in named):
        raise Refusal(texts.FORGO_WHICH.format(skills="、".join(usable)))
    skills = [skill for skill in usable if skill in named or not named]
    player.own.update(dict.fromkeys(skills, Aim(player.seat)))
    turn.reply(texts.FORGONE.format(skills="、".join(skills)) + forms.what_is_left(game, player))


def _finish(game: Game, player: Player, turn: Turn) -> None:
    player.done = True
    turn.reply(texts.DONE.format(orders=texts.standing(player, game.usable(player), turn.roster)))
