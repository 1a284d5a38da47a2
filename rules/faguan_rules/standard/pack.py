"""The wolves' meeting, and their knife."""

from collections import Counter
from collections.abc import Mapping

from faguan_engine.contract import Offer, Order, Roster, Seat, Turn
from faguan_rules import common
from faguan_rules.standard import cast, story, texts
from faguan_rules.standard.state import NOBODY, Game, Phase, Player
from faguan_rules.standard.verbs import KILL


def introduce(game: Game) -> list[Player]:
    """Let those of the pack who are in know all of it, and return those to whom that is news."""
    everyone = [player.seat for player in game.players if player.card.in_pack]
    strangers = [game[seat] for seat in game.pack() if game[seat].mates != everyone]
    for wolf in strangers:
        wolf.mates = list(everyone)
    return strangers


def meet(game: Game, turn: Turn) -> None:
    """Tell the pack of any of it whom they do not know yet. Those who have not met at the deal wait for the knife."""
    if (game.phase, game.round) != (Phase.EARLY_NIGHT, 1):
        for wolf in introduce(game):
            turn.tell(wolf.seat, mates_line(game, wolf, turn.roster))


def mates_line(game: Game, wolf: Player, roster: Roster) -> str:
    def named(mate: Player) -> str:
        return roster.label(mate.seat) if mate.role == texts.IS_WOLF else story.with_role(game, mate.seat, roster)

    if mates := [game[seat] for seat in wolf.mates if seat != wolf.seat]:
        return common.mates((named(mate), mate.alive) for mate in mates)
    others = any(player.wolf and player is not wolf for player in game.players)
    return texts.ALONE_IN_THE_PACK if others else texts.ONLY_WOLF


def is_disarmed(game: Game) -> bool:
    return any(game[seat].wolf for seat in game.night.blocked)


def news(game: Game, wolf: Player) -> str:
    """What is unusual about tonight's knife, for a wolf who is in."""
    if game.phase is not Phase.NIGHT or not game.has_knife(wolf):
        return ""
    if is_disarmed(game):
        return texts.PACK_HAS_NO_KNIFE
    return "" if wolf.card.in_pack else texts.THE_KNIFE_IS_YOURS


def may_knife(game: Game, player: Player) -> bool:
    return player.wolf and not offer(game, player).closed


def offer(game: Game, wolf: Player) -> Offer:
    if why := _why_no_knife(game, wolf):
        return Offer(KILL.name, closed=why)
    own = [seat for seat in game.living() if seat == wolf.seat or seat in wolf.mates]
    exempt = [game[seat] for seat in own if cast.role_of(game[seat]).never_knifed]
    barred = {mate.seat: texts.NEVER_KNIFED.format(role=mate.role) for mate in exempt}
    targets = tuple(seat for seat in game.living() if seat not in barred)
    return Offer(KILL.name, targets, least=1, most=1, hint=texts.KNIFE_HINT, barred=barred, shunned=tuple(own))


def _why_no_knife(game: Game, wolf: Player) -> str:
    if not wolf.alive:
        return texts.YOU_ARE_OUT
    if not wolf.card.in_pack and not (game.dark and game.has_knife(wolf)):
        return texts.KNIFE_IS_THE_PACKS
    if game.phase is not Phase.NIGHT:
        return texts.not_now(KILL.name, Phase.NIGHT, soon=game.phase is Phase.EARLY_NIGHT)
    return texts.PACK_HAS_NO_KNIFE if is_disarmed(game) else ""


def choose(game: Game, order: Order, turn: Turn) -> None:
    """Take a wolf's choice for the knife, which may be nobody. Repeating it does not renew it."""
    wolf = game[order.seat]
    target = order.targets[0] if order.targets else NOBODY
    changed = game.night.choices.get(wolf.seat) != target
    if changed:
        game.night.choices.pop(wolf.seat, None)
        game.night.choices[wolf.seat] = target
    choices = choices_seen_by(game, wolf)
    standing = texts.knife_stands(prevailing(choices), turn.roster) if len(set(choices.values())) > 1 else ""
    told = texts.choice(wolf.seat, target, turn.roster) + standing
    turn.reply(told if order.proxy else texts.own_choice(target, turn.roster) + standing)
    if changed:
        turn.tell(company(game, wolf), told)


def company(game: Game, wolf: Player) -> list[Seat]:
    """The others who are in and see what this wolf chooses."""
    return [seat for seat in wolf.mates if seat != wolf.seat and game[seat].alive] if wolf.card.in_pack else []


def choices_seen_by(game: Game, wolf: Player) -> dict[Seat, Seat]:
    known = (wolf.seat, *company(game, wolf))
    return {seat: target for seat, target in game.night.choices.items() if seat in known}


def prevailing(choices: Mapping[Seat, Seat]) -> Seat:
    """The choice of most wolves, or among the tied the one that has stood longest."""
    counts = Counter(choices.values())
    return max(counts, key=counts.__getitem__, default=NOBODY)
