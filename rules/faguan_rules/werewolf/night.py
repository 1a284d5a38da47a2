"""Resolves a night. All its orders take effect together, so whoever dies tonight still acts tonight."""

from collections.abc import Mapping

from faguan_engine.contract import Seat, Table, Turn
from faguan_rules import common
from faguan_rules.werewolf import exits, texts
from faguan_rules.werewolf.exits import Fates
from faguan_rules.werewolf.state import Game, Kind, Role, Skill
from faguan_rules.xuetang.prizes import Deed
from faguan_rules.xuetang.texts import NIGHT


def wake_witches(game: Game, turn: Turn) -> None:
    """Open the second part for 女巫."""
    for witch in game.dealt(Role.WITCH):
        if not witch.alive or witch.powerless:
            continue
        witch.powerless = game.withered
        turn.tell(witch.seat, texts.POWERLESS if game.withered else texts.victim(game.night.victim, turn.roster))
        turn.prompt(witch.seat)


def resolve(game: Game, turn: Turn) -> list[Seat]:
    """Carry out the night's orders, and return the dead."""
    story = _orders_given(game, turn)
    # Without 大树 these are still taken, so that no refusal says who he was, but they do nothing.
    guards = {} if game.night.withered else game.aimed(Skill.GUARD)
    marks = {} if game.night.withered else game.aimed(Skill.MARK)
    heals = game.aimed(Skill.HEAL)
    poisons = game.aimed(Skill.POISON)

    victim = game.night.victim
    guarding = [guard for guard, target in guards.items() if target == victim]
    fates: Fates = {}
    if guarding and heals:
        fates[victim] = [texts.OVERDOSED]
    elif guarding or heals:
        story.append(texts.SAVED.format(who=turn.roster.label(victim)))
    elif victim and game[victim].role is Role.TREE and not game[victim].wounded:
        game[victim].wounded = True
        story.append(texts.TREE_LOSES_A_LIFE.format(who=turn.roster.label(victim)))
    elif victim:
        fates[victim] = [texts.BITTEN]
    if victim in fates and game[victim].kind is Kind.SPECIAL:
        game.deeds.add(Deed.KNIFE, game.living(Kind.WOLF))

    for target in poisons.values():
        fates.setdefault(target, []).append(texts.POISONED)
    for hunter, target in marks.items():
        if not game[hunter].alive:
            fates.setdefault(target, []).append(texts.TAKEN_BY_HUNTER)
    fates = exits.spread(game, fates, marks)

    fallen_marks = {hunter: target for hunter, target in marks.items() if hunter in fates or not game[hunter].alive}
    _credit_kills(game, poisons | fallen_marks)
    if victim and victim not in fates and not game[victim].wolf:
        game.deeds.add(Deed.SAVE, [*guarding, *heals])

    story += _answer_checks(game, turn)
    exits.put_out(game, fates, turn)
    exits.chart(NIGHT.format(night=game.round), fates, turn)
    _clear_orders(game)
    story += exits.chronicle(game, fates, turn) or [texts.NOBODY_OUT]
    common.account(NIGHT.format(night=game.round), story, turn)
    return list(fates)


def standing_orders(game: Game, table: Table) -> list[str]:
    """Tonight's orders so far, for the judge and the chronicle."""
    roster = table.roster
    lines = [texts.pack_order(game.night.bite, roster)] if game.dark and game.night.bite else []
    for player in game.players:
        for skill, targets in player.orders.items():
            if skill is not Skill.LIST:
                lines.append(f"{player.role}（{roster.label(player.seat)}）{texts.order(skill, targets, roster)}")
    return lines


def _orders_given(game: Game, turn: Turn) -> list[str]:
    lines = standing_orders(game, turn)
    return [*lines, texts.WITHERED] if game.night.withered else lines


def _credit_kills(game: Game, kills: Mapping[Seat, Seat]) -> None:
    game.deeds.add(Deed.KILL, [killer for killer, target in kills.items() if game[target].wolf])


def _answer_checks(game: Game, turn: Turn) -> list[str]:
    """Tell each 先知, and return the answers for the chronicle."""
    label = turn.roster.label
    answers = []
    for seat, target in game.aimed(Skill.CHECK).items():
        seer = game[seat]
        if game.night.withered:
            seer.powerless = True
            turn.tell(seat, texts.POWERLESS)
        else:
            seer.learned[target] = game[target].kind
            turn.tell(seat, texts.CHECKED.format(who=label(target), answer=game[target].kind))
            answers.append(texts.SEEN.format(seer=label(seat), who=label(target), answer=game[target].kind))
    return answers


def _clear_orders(game: Game) -> None:
    guards = game.aimed(Skill.GUARD)
    for player in game.players:
        player.guarded = guards.get(player.seat, 0)
        player.spent += [potion for potion in (Skill.HEAL, Skill.POISON) if potion in player.orders]
        # 替罪羊's list waits for a day's vote; 猎人's mark has had its night.
        if player.role is not Role.SCAPEGOAT:
            player.orders.clear()
            player.parting = False
