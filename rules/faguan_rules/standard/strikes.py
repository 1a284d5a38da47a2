"""The skills that put someone out by day: the shot, self-destruction and the duel."""

from faguan_engine.contract import Order, Turn
from faguan_rules.standard import exits, rounds, sheriff, story, texts, victory
from faguan_rules.standard.roles import Role
from faguan_rules.standard.state import NOBODY, Cause, Fates, Game, Next, Phase
from faguan_rules.standard.verbs import DUEL, SHOOT


def shoot(game: Game, order: Order, turn: Turn) -> None:
    target = order.targets[0]
    shooter = turn.roster.label(order.seat)
    game[order.seat].spent.append(SHOOT.name)
    turn.reply(texts.YOU_SHOT.format(who=turn.roster.label(target)))
    _note(game, order, texts.SHOT.format(shooter=shooter, who=turn.roster.label(target)), turn)
    fates = rounds.leave_by_day(game, target, Cause.SHOT, turn)
    turn.announce(texts.SHOT.format(shooter=shooter, who=exits.named(game, [target], turn)))
    rounds.announce_followers(game, fates.keys() - {target}, turn)
    if not victory.settle(game, turn):
        turn.call(sorted(fates), rounds.call_to_parting(game, list(fates), turn))
        rounds.tell_gunmen(game, list(fates), turn)
        turn.restart_clock()


def explode(game: Game, order: Order, turn: Turn) -> None:
    turn.cut_phase()
    wolf = game[order.seat]
    night_fates = game.night.fates  # only in the campaign are there any still to tell
    game.night.fates = {}
    # A wolf who died in the night takes nobody along, and nothing may show that he did die.
    victim = order.targets[0] if order.targets and wolf.seat not in night_fates else NOBODY
    wolf.shown = Role.WHITE_WOLF_KING if victim else Role.WOLF
    struck: Fates = {wolf.seat: [Cause.EXPLOSION]}
    if victim:
        struck[victim] = [Cause.TAKEN_ALONG]
    causes = {seat: night_fates.get(seat, []) + struck.get(seat, []) for seat in night_fates | struck}
    fates = exits.with_charmed(game, causes)
    followers = fates.keys() - causes.keys()
    exits.send_to_parting(game, fates)

    turn.reply(texts.YOU_EXPLODED)
    who = exits.named(game, [wolf.seat], turn)
    told = (
        texts.TOOK.format(wolf=who, who=exits.named(game, [victim], turn))
        if victim
        else texts.EXPLODED.format(wolf=who)
    )
    turn.announce(told)
    turn.note(wolf.seat, told)
    rounds.announce_followers(game, followers, turn)
    by_day = {seat: fates[seat] for seat in (*struck, *followers)}
    story.record(game, exits.explained(game, by_day, turn), turn)
    story.chart_exits(game, by_day, turn)
    if game.phase is Phase.CAMPAIGN:
        sheriff.elect(game, NOBODY, texts.SWALLOWED, turn)
        turn.announce(texts.dawn(exits.named(game, night_fates.keys() - {wolf.seat}, turn)))
    if not victory.settle(game, turn):
        rounds.open_parting(game, Next.NIGHT, turn)


def duel(game: Game, order: Order, turn: Turn) -> None:
    turn.cut_phase()
    knight = game[order.seat]
    opponent = game[order.targets[0]]
    knight.spent.append(DUEL.name)
    knight.shown = Role.KNIGHT
    if opponent.wolf:
        opponent.shown = Role.WOLF
    loser = opponent if opponent.wolf else knight
    fates = {loser.seat: [Cause.DUEL]}
    exits.send_to_parting(game, fates)
    game.day.interrupted = turn.speaker
    game.day.unheard = list(turn.next_speakers)

    turn.reply(texts.YOU_DUEL.format(who=turn.roster.label(opponent.seat)))
    challenge = texts.DUEL.format(knight=turn.roster.label(knight.seat), who=turn.roster.label(opponent.seat))
    outcome = texts.DUEL_WON if opponent.wolf else texts.DUEL_LOST
    turn.announce(challenge + outcome.format(who=exits.named(game, [loser.seat], turn)))
    _note(game, order, challenge, turn)
    story.record(game, exits.explained(game, fates, turn), turn)
    story.chart_exits(game, fates, turn)
    if not victory.settle(game, turn):
        rounds.open_parting(game, Next.NIGHT if opponent.wolf else Next.REST_OF_SPEECH, turn)


def _note(game: Game, order: Order, told: str, turn: Turn) -> None:
    turn.note(order.seat, told)
    story.record(game, [told], turn)
