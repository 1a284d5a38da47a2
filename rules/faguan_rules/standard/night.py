"""The night's orders, and what comes of them."""

from collections import Counter

from faguan_engine.contract import Order, Seat, Table, Turn, Verb
from faguan_rules.standard import exits, texts
from faguan_rules.standard.options import SelfHeal
from faguan_rules.standard.state import NOBODY, Cause, Fates, Game, NightOrder, Player
from faguan_rules.standard.verbs import CHARM, CHECK, GUARD, HEAL, POISON


def choose(game: Game, order: Order, turn: Turn) -> None:
    """Take a wolf's choice for the knife, which may be nobody. Repeating it does not renew it."""
    wolf = order.seat
    target = order.targets[0] if order.targets else NOBODY
    choices = game.night.choices
    changed = choices.get(wolf) != target
    if changed:
        choices.pop(wolf, None)
        choices[wolf] = target
    mates = [seat for seat in game.pack() if seat != wolf]
    standing = texts.knife_stands(knife(game), turn.roster) if len(set(choices.values())) > 1 else ""
    told = texts.choice(wolf, target, turn.roster) + standing
    turn.reply(told if order.proxy else texts.own_choice(target, turn.roster) + standing)
    if changed:
        turn.tell(mates, told)


def knife(game: Game) -> Seat:
    """The choice of most wolves, or among the tied the one that has stood longest."""
    counts = Counter(game.night.choices.values())
    return max(counts, key=counts.__getitem__, default=NOBODY)


def finding(game: Game, seat: Seat) -> str:
    return texts.IS_WOLF if game[seat].wolf else texts.IS_GOOD


def check(game: Game, order: Order, turn: Turn) -> None:
    seer = game[order.seat]
    target = order.targets[0]
    game.night.orders[seer.seat] = NightOrder(CHECK.name, target)
    if target not in seer.checked:
        seer.checked.append(target)
    answer = texts.CHECKED.format(who=turn.roster.label(target), answer=finding(game, target))
    turn.tell(seer.seat, answer)
    if order.proxy:
        turn.reply(answer)


def give(game: Game, order: Order, turn: Turn) -> None:
    """Take a guard, a charm or a potion, in the place of the player's earlier order."""
    given = NightOrder(order.verb, game.night.victim if order.verb == HEAL.name else order.targets[0])
    earlier = game.night.orders.get(order.seat)
    game.night.orders[order.seat] = given
    receipt = texts.TAKEN.format(verb=given.verb, who=turn.roster.label(given.target))
    if earlier and earlier.verb != given.verb:
        receipt += texts.ONE_POTION.format(verb=earlier.verb)
    turn.reply(receipt)


def forgo(game: Game, order: Order, turn: Turn) -> None:
    if game[order.seat].wolf:
        choose(game, order, turn)
        return
    game.night.orders.pop(order.seat, None)
    game.night.done.append(order.seat)
    turn.reply(texts.FORGONE)


def may_heal_herself(game: Game) -> bool:
    if game.rules.self_heal is SelfHeal.FIRST_NIGHT:
        return game.round == 1
    return game.rules.self_heal is SelfHeal.ALWAYS


def news_for_witch(game: Game, witch: Player, table: Table) -> str:
    """She learns of the knife only while she has the antidote."""
    if not witch.has(HEAL):
        return ""
    if game.night.victim == witch.seat and not may_heal_herself(game):
        return texts.KNIFED_HERSELF.format(who=table.roster.label(witch.seat))
    return texts.KNIFED.format(who=table.roster.label(game.night.victim)) if game.night.victim else texts.NOBODY_KNIFED


def resolve(game: Game) -> Fates:
    """Settle the night. Everyone is still in, so whoever dies tonight has acted tonight."""
    for player in game.players:
        player.guarded = NOBODY
    for seat, order in game.night.orders.items():
        if order.verb == GUARD.name:
            game[seat].guarded = order.target
        elif order.verb == CHARM.name:
            game[seat].charmed = order.target
        elif order.verb in (HEAL.name, POISON.name):
            game[seat].spent.append(order.verb)

    fates: Fates = {}
    victim = game.night.victim
    guarded = victim in _targets(game, GUARD)
    healed = victim in _targets(game, HEAL)
    # Either saves, and both together kill.
    if victim and game[victim].alive and guarded == healed:
        fates[victim] = [Cause.KNIFE]
    for seat in _targets(game, POISON):
        fates.setdefault(seat, []).append(Cause.POISON)
    return exits.with_charmed(game, fates)


def _targets(game: Game, verb: Verb) -> set[Seat]:
    return {order.target for order in game.night.orders.values() if order.verb == verb.name}


def standing_orders(game: Game, table: Table) -> list[str]:
    """Everyone's, for the judge."""
    night = game.night
    lines = [texts.pack(night.choices, knife(game), table.roster)] if night.choices else []
    for seat, order in sorted(night.orders.items()):
        who, target = (exits.with_role(game, each, table) for each in (seat, order.target))
        lines.append(texts.ORDER.format(who=who, verb=order.verb, target=target))
    return lines


def account(game: Game, table: Table) -> list[str]:
    """A settled night, explained."""
    lines = standing_orders(game, table)
    if victim := game.night.victim:
        protection = (victim in _targets(game, GUARD), victim in _targets(game, HEAL))
        if protection in texts.PROTECTION:
            lines.append(texts.PROTECTION[protection].format(who=table.roster.label(victim)))
    return lines + (exits.explained(game, game.night.fates, table) or [texts.PEACEFUL])
