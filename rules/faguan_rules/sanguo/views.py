"""What the group, a player and the judge each know."""

from faguan_engine.contract import Onlooker, Roster, Row, Table, View, Viewer
from faguan_rules import common
from faguan_rules.sanguo import texts, victory
from faguan_rules.sanguo.deck import SKILLS, Kingdom, Rank, Skill
from faguan_rules.sanguo.state import Game, Phase, Player
from faguan_rules.xuetang import count


def view(game: Game, viewer: Viewer, table: Table) -> View:
    seen = View(
        [_public_row(game, player, table.roster) for player in game.players],
        ballots=count.board(game.box, table, judge=viewer is Onlooker.JUDGE, weight=game.weight),
        waiting=game.box.waiting() if game.box else [],
        votes=game.box.standing() if game.box else {},
    )
    if viewer is Onlooker.JUDGE:
        _add_everything(seen, game, table.roster)
    elif viewer is not Onlooker.PUBLIC:
        _add_own(seen, game, game[viewer], table.roster)
    return seen


def _public_row(game: Game, player: Player, roster: Roster) -> Row:
    tags = []
    if player.disowned_by:
        tags.append(texts.MASTERLESS)
    elif player.turned:
        tags.append(texts.TAG_TURNED)
    return Row(
        player.seat,
        player.alive,
        side=player.shown_side and player.shown_side.value,
        shown=player.character if player.shown else None,
        tags=tags,
        silent=game.dark or (game.phase is Phase.DAY and not player.alive),
        facts={"vote": count.vote_fact(game.box, player.seat, roster)},
    )


def _unmask(row: Row, player: Player) -> None:
    row.role = player.rank.value
    row.side = player.side and player.side.value
    row.tags.insert(0, player.character)


def _learned(player: Player, roster: Roster) -> dict[str, str]:
    return {roster.name(finding.target): str(finding.hp) for finding in player.findings}


def _add_own(seen: View, game: Game, player: Player, roster: Roster) -> None:
    known = [game[seat] for seat in player.met]
    mates = [other for other in known if other.side is player.side]
    # Every later change of a former comrade's side is public, but not where one who refused it went back to.
    for other in known:
        if other.alive or other in mates:
            _unmask(seen.rows[other.seat - 1], other)
    facts = seen.rows[player.seat - 1].facts
    facts["learned"] = _learned(player, roster)

    seen.notes = [texts.YOU_ARE.format(who=texts.title(player, player.side)), *_abilities(game, player)]
    if player.side:
        seen.notes += [common.GOAL.format(goal=texts.GOAL), texts.kingdom_roster(player.side, mates, roster)]
    if former := [texts.cast_as(other, roster) for other in known if other not in mates]:
        seen.notes.append(texts.FORMER_MATES.format(who="、".join(former)))
    for found in player.findings:
        seen.notes.append(texts.FINDING.format(night=found.night, who=roster.label(found.target), hp=found.hp))
    if not player.alive or not player.side or game.phase is Phase.OVER:
        return

    army = game.army(player.side)
    courted = game.courts[player.side].courted
    tries = [
        texts.TRIES.format(who=roster.label(seat), count=times) for seat, times in courted.items() if game[seat].alive
    ]
    if tries:
        seen.notes.append(texts.COURTED.format(tries="、".join(tries)))
    if player.former:
        seen.notes.append(texts.MAY_DEFY.format(kingdom=player.former[0]))
    if game.dark:
        seen.notes += _standing_orders(game, player.side, roster)
    seen.team = [mate.seat for mate in army if mate is not player]
    seen.channel = texts.CHANNEL.format(kingdom=player.side)
    # For computers.
    facts["courted"] = list(courted)
    facts["besieged"] = [seat for mate in army if (aim := mate.aim(Skill.ATTACK)) for seat in aim.targets]


def _abilities(game: Game, player: Player) -> list[str]:
    if not player.alive:
        return []
    if not player.side:
        return [texts.UNALIGNED_CARD.format(skills="、".join(game.skills(player)))]
    notes = [texts.SKILLS.format(skills="、".join(game.usable(player)))]
    if player.rank is Rank.VANGUARD and not game.is_heir(player):
        notes[0] += texts.WILL_INHERIT
    if spent := _spent(game, player.side):
        notes[0] += texts.OWN_SPENT.format(skills=spent)
    return notes


def _spent(game: Game, kingdom: Kingdom) -> str:
    return "、".join(skill for skill in SKILLS[Rank.LORD] if skill in game.courts[kingdom].spent)


def _standing_orders(game: Game, kingdom: Kingdom, roster: Roster) -> list[str]:
    army = game.army(kingdom)
    if not any(player.own or player.filled or player.done for player in army):
        return [texts.NO_ORDERS_YET.format(kingdom=kingdom)]
    lines = [f"· {player.character}：{texts.standing(player, game.usable(player), roster)}" for player in army]
    return [texts.ORDERS.format(kingdom=kingdom), *lines]


def _add_everything(seen: View, game: Game, roster: Roster) -> None:
    over = game.phase is Phase.OVER
    for row, player in zip(seen.rows, game.players, strict=True):
        _unmask(row, player)
        row.facts.update(hp=player.hp, learned=_learned(player, roster), last_words=False)
        if player.alive:
            row.tags.append(texts.TAG_HP.format(hp=player.hp, most=player.max_hp))
        if player.alive and not over:
            row.tags += [texts.PLEAS.format(kingdom=kingdom, count=times) for kingdom, times in player.pleas.items()]
            if player.former:
                row.tags.append(texts.MAY_STILL_DEFY)
    seen.tally = dict(game.tally)
    if over:
        return
    for kingdom in Kingdom:
        army = game.army(kingdom)
        spent = _spent(game, kingdom)
        summary = texts.STRENGTH.format(kingdom=kingdom, heads=len(army), hp=sum(player.hp for player in army))
        seen.notes.append(summary + (texts.SPENT_SKILLS.format(skills=spent) if spent else ""))
        if game.dark:
            standing = _standing_orders(game, kingdom, roster)
            seen.notes += standing
            seen.unsettled += standing
    seen.notes += [texts.TRUCE_TODAY.format(vassal=vassal, liege=liege) for vassal, liege in game.truces]
    if game.estranged:
        seen.notes.append(texts.ESTRANGED.format(who=roster.labels(game.estranged)))
    seen.todo = game.surrender.todo(victory.teams(game))
