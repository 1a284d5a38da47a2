"""Carries out a skill that puts someone out by day."""

from faguan_engine.contract import Order, Turn
from faguan_rules.standard import exits, rounds, sheriff, story, texts
from faguan_rules.standard.skill import DaySkill
from faguan_rules.standard.state import NOBODY, Game, Phase, Use


def strike(game: Game, skill: DaySkill, order: Order, turn: Turn) -> None:
    in_parting = game.phase is Phase.PARTING
    in_campaign = game.phase is Phase.CAMPAIGN
    if not in_parting:
        turn.cut_phase()
        game.day.interrupted = turn.speaker
        game.day.unheard = list(turn.next_speakers)
    player = game[order.seat]
    target = order.targets[0] if order.targets else NOBODY
    blow = skill.strike(game, player, target)
    player.uses.append(Use(player.seat, skill.key, game.round, order.targets))
    for seat, role in blow.shown.items():
        game[seat].shown = role
    night_dead = game.night.fates.keys() - {player.seat}
    fates = exits.leave(game, blow.fates, by=player.seat)

    names = {"by": turn.roster.label(player.seat), "by_shown": exits.named(game, [player.seat], turn.roster)}
    if target:
        names |= {"target": turn.roster.label(target), "target_shown": exits.named(game, [target], turn.roster)}
    told = blow.told.format_map(names)
    story.publish(game, told, turn)
    turn.note(player.seat, told)
    rounds.announce_followers(game, fates.keys() - blow.fates.keys() - night_dead, turn)
    if in_campaign:
        sheriff.interrupt_race(game, turn)
        turn.announce(texts.dawn(exits.named(game, night_dead, turn.roster)))
    goes_on = rounds.conclude_exits(game, fates, turn, at_dawn=in_campaign)

    turn.reply(blow.receipt.format_map(names) + (blow.then_do if goes_on else ""))
    if goes_on and in_parting:
        rounds.join_parting(game, list(fates), turn)
    elif goes_on:
        rounds.open_parting(game, blow.then, turn)
