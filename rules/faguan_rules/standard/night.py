"""The parts of a night, and the orders that are given in them.

An order stands in `Night.orders`, where it can be changed or lapse, until it is settled: at once if it is answered,
as its part closes if its skill says so, and otherwise as the night ends. It then moves to its player's `uses`.
"""

from msgspec.structs import replace

from faguan_engine.contract import Order, Roster, Seat, Turn
from faguan_rules import common
from faguan_rules.standard import cast, exits, hooks, pack, resolver, skill_offers, story, texts
from faguan_rules.standard.effects import Block, Effect, all_of
from faguan_rules.standard.roles import SKILLS
from faguan_rules.standard.skill import NightSkill
from faguan_rules.standard.state import PARTS, Game, Phase, Player, Use


def called_roles(game: Game, part: Phase) -> list[str]:
    """The roles of the deck for which this night has an early or a late part. A late one, once had, is had always."""
    return [
        role.borrower or role.name
        for role in cast.roles_in_deck(game)
        if any(part is Phase.LATE_NIGHT or game.round in skill.nights for skill in cast.skills_in(role, part))
    ]


def parts(game: Game) -> list[Phase]:
    """Tonight's parts. They follow from the deck and the night's number alone, so they show nothing of who is in."""
    return [part for part in PARTS if part is Phase.NIGHT or called_roles(game, part)]


def open_part(game: Game, turn: Turn) -> None:
    game.night.done = []
    game.night.blocked = {seat: block.told for block in all_of(Block, effects(game)) for seat in block.seats}
    pack.meet(game, turn)
    hooks.call(game, lambda role: role.as_part_opens, turn)
    # The first of all goes with the role cards, which say as much.
    if (game.round, game.phase) != (1, parts(game)[0]):
        for player in game.survivors():
            turn.tell(player.seat, news(game, player))
    turn.prompt(game.living())


def news(game: Game, player: Player) -> str:
    return pack.news(game, player) if player.wolf else skill_offers.told_of_block(game, player)


def close_part(game: Game, turn: Turn) -> None:
    if game.phase is Phase.NIGHT:
        game.night.victim = pack.prevailing(game.night.choices)
    _settle(game, [order for order in game.night.orders if cast.night_skill(order.skill).settles_with_part])
    hooks.call(game, lambda role: role.as_part_closes, turn)


def end(game: Game, turn: Turn, *, election_first: bool) -> None:
    """Work out the night's dead. They stay in until dawn tells them, so the chronicle has them leave only then."""
    _settle(game, list(game.night.orders))
    outcome = resolver.resolve(game, effects(game), turn.roster)
    game.night.fates = outcome.fates
    title = texts.NIGHT.format(round=game.round)
    lines = account(game, turn.roster) + outcome.story + ([] if outcome.fates else [texts.PEACEFUL])
    turn.record(title, lines + (exits.awaiting_dawn(game, turn.roster) if election_first else []))
    turn.tell_judges("\n".join([f"【{title}】", *lines, *exits.explained(game, outcome.fates, turn.roster)]))
    turn.chart_exits(title, {})  # its column comes before the election's
    hooks.call(game, lambda role: role.as_night_ends, turn)


def _settle(game: Game, orders: list[Use]) -> None:
    for order in orders:
        game.night.orders.remove(order)
        game[order.seat].uses.append(order)


def _tonight(game: Game) -> list[Use]:
    """Every order of this night that stands or is settled, by part and seat."""
    settled = [use for player in game.players for use in player.uses if use.round == game.round]
    orders = [use for use in settled + game.night.orders if isinstance(SKILLS[use.skill], NightSkill)]
    return sorted(orders, key=lambda use: (PARTS.index(cast.night_skill(use.skill).part), use.seat))


def effects(game: Game) -> list[Effect]:
    found = [effect for role, player in cast.by_role(game) if role.passive for effect in role.passive(game, player)]
    for use in _tonight(game):
        if yielded := cast.night_skill(use.skill).effects:
            found += yielded(game, use)
    return found


# Orders


def give(game: Game, skill: NightSkill, order: Order, turn: Turn) -> None:
    player = game[order.seat]
    offer = skill_offers.offer(game, player, skill)
    targets = (offer.about,) if offer.about else order.targets
    use = Use(player.seat, skill.key, game.round, targets, word=order.text)
    if skill.answer:
        _answer(game, skill, use, turn, proxy=order.proxy)
        return
    receipt = texts.TAKEN.format(order=worded(use, turn.roster))
    for earlier in changeable(game, player):
        verb = SKILLS[earlier.skill].verb.name
        if verb in offer.displaces:
            receipt += texts.DISPLACED.format(verb=verb)
        if verb == order.verb or verb in offer.displaces:
            game.night.orders.remove(earlier)
    game.night.orders.append(use)
    turn.reply(receipt)


def _answer(game: Game, skill: NightSkill, use: Use, turn: Turn, *, proxy: bool) -> None:
    assert skill.answer
    player = game[use.seat]
    had = len(player.gained)
    fell_on = resolver.falls_on(use.target, effects(game))
    use = replace(use, answer=skill.answer(game, player, game[fell_on]), fell_on=fell_on)
    player.uses.append(use)
    player.learned[use.target] = use.answer
    told = "\n".join([skill.wording(use, turn.roster), *(SKILLS[key].when_gained for key in player.gained[had:])])
    turn.tell(player.seat, told)
    if proxy:
        turn.reply(told)


def changeable(game: Game, player: Player) -> list[Use]:
    own = [order for order in game.night.orders if order.seat == player.seat]
    return [order for order in own if cast.night_skill(order.skill).part is game.phase]


def forgo(game: Game, order: Order, turn: Turn) -> None:
    player = game[order.seat]
    if pack.may_knife(game, player):
        pack.choose(game, order, turn)
        return
    for earlier in changeable(game, player):
        game.night.orders.remove(earlier)
    game.night.done.append(player.seat)
    turn.reply(texts.FORGONE)


def decline(game: Game, player: Player, skill: NightSkill, turn: Turn) -> bool:
    """Withdraw one skill's order and no other. False where `/放弃` does just that."""
    others = [order for order in changeable(game, player) if order.skill != skill.key]
    if not others and not pack.may_knife(game, player):
        return False
    if standing := game.night.order_of(player.seat, skill.key):
        game.night.orders.remove(standing)
    receipt = texts.DECLINED.format(verb=skill.verb.name)
    turn.reply(receipt + "".join(texts.STILL_STANDS.format(order=worded(order, turn.roster)) for order in others))
    return True


def lapse_orders(game: Game, gone: Seat, turn: Turn) -> None:
    """Drop what is not settled of a removed player's orders, and of those that name them."""
    night = game.night
    lost = {order.seat for order in night.orders if gone in order.targets}
    night.orders = [order for order in night.orders if gone not in (order.seat, *order.targets)]
    if game.phase is Phase.NIGHT:
        lost |= {wolf for wolf, target in night.choices.items() if target == gone}
        night.choices = {wolf: target for wolf, target in night.choices.items() if gone not in (wolf, target)}
    told = sorted(lost - {gone})
    night.done = [seat for seat in night.done if seat not in told]
    common.lapse_orders(told, gone, turn)


# In words


def named(use: Use, roster: Roster) -> str:
    return " ".join(filter(None, (roster.labels(use.targets), use.word)))


def worded(use: Use, roster: Roster) -> str:
    return f"{cast.night_skill(use.skill).called} {named(use, roster)}"


def account(game: Game, roster: Roster) -> list[str]:
    """Tonight's orders so far, part by part, for the judge and the chronicle."""
    uses = sorted(_tonight(game), key=lambda use: not _is_of_former_role(game, use))  # 盗贼 chooses before all else
    lines = [_entry(game, use, roster) for use in uses]
    if choices := game.night.choices:
        early = sum(cast.night_skill(use.skill).part is Phase.EARLY_NIGHT for use in uses)
        wolf = game[next(iter(choices))]
        who = texts.PACK if wolf.card.in_pack else story.with_role(game, wolf.seat, roster)
        lines.insert(early, texts.knifing(who, choices, pack.prevailing(choices), roster))
    return lines


def _is_of_former_role(game: Game, use: Use) -> bool:
    player = game[use.seat]
    return bool(player.former) and cast.night_skill(use.skill) not in cast.skills_of(player)


def _entry(game: Game, use: Use, roster: Roster) -> str:
    player = game[use.seat]
    skill = cast.night_skill(use.skill)
    role = player.former.role if player.former and _is_of_former_role(game, use) else player.role
    targets = "、".join(story.with_role(game, seat, roster) for seat in use.targets)
    named = " ".join(filter(None, (targets, use.word)))
    line = texts.ORDER.format(who=roster.label(use.seat), role=role, action=skill.called, targets=named)
    if use.answer and use.fell_on != use.target:
        line += texts.FELL_ON.format(who=story.with_role(game, use.fell_on, roster))
    return line + (texts.WAS_TOLD.format(answer=use.answer) if use.answer else "")
