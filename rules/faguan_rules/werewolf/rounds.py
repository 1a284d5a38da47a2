"""The order of the phases: the election, then night, late night, day and PK."""

from faguan_engine.contract import Seat, Turn
from faguan_rules import common
from faguan_rules.werewolf import day, exits, lovers, mayor, night, texts, victory
from faguan_rules.werewolf.state import Due, Game, Kind, Night, Phase, Role
from faguan_rules.xuetang import conduct, count, day_vote, house, phases, pk
from faguan_rules.xuetang import texts as xuetang_texts
from faguan_rules.xuetang.box import Box, Disclosure, leaders
from faguan_rules.xuetang.options import DAY, PK


def begin(game: Game, turn: Turn) -> None:
    game.box = Box(
        game.round, texts.ELECTION, voters=game.living(), candidates=game.living(), disclosure=Disclosure.SEALED
    )
    turn.open_phase(Phase.ELECTION.value, texts.ELECTION, turn.seconds(DAY))
    turn.announce(texts.ELECTION_OPENS)


def close_phase(game: Game, turn: Turn) -> None:
    game.surrender.lapse(victory.teams(game), turn)
    if game.phase is Phase.NIGHT:
        _open_late_night(game, turn)
    elif game.phase is Phase.LATE_NIGHT:
        _dawn(game, turn)
    elif game.pk and game.pk.debating:
        game.enter(Phase.PK_VOTE)
        game.pk.open_vote(turn)
    elif game.pk:
        game.tally = game.pk.close(turn, day.weight(game))
        _settle_vote(game, game.pk.box, turn)
    elif game.box:
        conduct.report_drowned(game.box, game.spoke, turn)
        if game.phase is Phase.ELECTION:
            _close_election(game, game.box, turn)
        else:
            _close_day(game, game.box, turn)


def _close_election(game: Game, box: Box, turn: Turn) -> None:
    mayor.elect(game, box, turn)
    lovers.link(game, turn)
    _open_night(game, turn)


def _open_night(game: Game, turn: Turn, saved: int = 0) -> None:
    game.round += 1
    game.box = game.pk = None
    game.enter(Phase.NIGHT)
    late_seconds = phases.open_early_night(turn, game.round, saved)
    game.night = Night(withered=game.withered, late_seconds=late_seconds)
    # A living 替罪羊 has the same offer in every phase, and would hear of it every night.
    turn.prompt(
        player.seat
        for player in game.players
        if player.role is not Role.SCAPEGOAT or (player.lovers and game.round == 1)
    )


def _open_late_night(game: Game, turn: Turn) -> None:
    """It has its full length whoever is alive, so that the clock says nothing of 女巫."""
    game.night.saved += turn.time_left
    game.enter(Phase.LATE_NIGHT)
    phases.open_late_night(turn, game.round, game.night.late_seconds)
    night.wake_witches(game, turn)


def _dawn(game: Game, turn: Turn) -> None:
    heir_overdue = game.succession is Due.DAWN
    dead = night.resolve(game, turn)
    turn.announce(xuetang_texts.DAWN.format(dead=exits.named(game, dead, turn)) if dead else xuetang_texts.PEACE)
    if victory.settle(game, turn):
        return
    blasted = _blast(game, turn, peaceful=not dead)
    if blasted and victory.settle(game, turn):
        return
    if heir_overdue:
        mayor.draw(game, turn)
    if blasted:
        if game.succession:
            game.succession = Due.DAWN
        exits.call_on(game, [*dead, *blasted], turn)
        _open_night(game, turn, saved=game.night.saved + turn.time_left)
    else:
        exits.call_on(game, dead, turn)
        mourned = sorted(seat for seat in dead + game.night.fallen if not game[seat].alive)
        _open_day(game, mourned, turn)


def _blast(game: Game, turn: Turn, *, peaceful: bool) -> list[Seat]:
    """Carry out 爆匪, and return who is out by it."""
    bite = game.night.bite
    if not bite or not bite.blast:
        return []
    wolf = bite.blast.falls_on(game.living(Kind.WOLF), peaceful=peaceful)
    if not wolf:
        return []
    fates = exits.spread(game, {wolf: [texts.BLASTED]}, marks={})
    exits.put_out(game, fates, turn)
    exits.chart("", fates, turn)
    game[wolf].shown = True
    turn.announce(xuetang_texts.BLASTED.format(who=turn.roster.label(wolf), role=Role.WOLF))
    if followers := fates.keys() - {wolf}:
        turn.announce(texts.FOLLOWS.format(who=exits.named(game, followers, turn)))
    turn.record(xuetang_texts.DAY.format(day=game.round), exits.chronicle(game, fates, turn))
    return list(fates)


def _mourn(game: Game, dead: list[Seat], turn: Turn) -> None:
    if not dead:
        return
    until = house.last_words_until(turn.options)
    if until is not None and game.round > until:
        turn.announce(house.no_last_words(until))
        return
    for seat in dead:
        game[seat].last_words = True
    turn.announce(texts.MAY_LEAVE_LAST_WORDS.format(who=turn.roster.labels(dead)))


def _open_day(game: Game, mourned: list[Seat], turn: Turn) -> None:
    game.enter(Phase.DAY)
    game.box = day_vote.new_box(game.round, game.living(), Disclosure.AS_CAST, turn)
    _mourn(game, mourned, turn)
    office = texts.MAYOR_IS.format(who=turn.roster.label(game.mayor))
    if game.succession:
        half = turn.seconds(DAY) // 2
        turn.set_timer(mayor.MIDDAY, half)
        office = texts.MIDDAY_IS.format(when=turn.clock(turn.now + half))
    phases.open_day(turn, game.round, game.living(), office)


def _close_day(game: Game, box: Box, turn: Turn) -> None:
    if game.succession is Due.MIDDAY:
        mayor.draw(game, turn)
    for player in game.players:
        player.last_words = False
    day.lock_lists(game)
    game.tally = count.close(box, turn, day.weight(game))
    _settle_vote(game, box, turn)


def _settle_vote(game: Game, box: Box, turn: Turn) -> None:
    story = day.story(game, box, turn)
    seat = day.loser(game)
    fates = day.vote_out(game, box, seat, turn) if seat else {}
    tied = leaders(game.tally)
    to_pk = len(tied) > 1 and not fates and not game.pk and turn.options.on(PK)
    story += exits.chronicle(game, fates, turn) or [xuetang_texts.TO_PK if to_pk else texts.NOBODY_OUT]
    common.account(box.title, story, turn)

    if to_pk:
        game.enter(Phase.PK_DEBATE)
        game.box = None
        game.pk = pk.open_debate(box, tied, turn)
        return
    # One wording for a tie and for no counted vote, and no cause for an exit: either would tell of the count.
    turn.announce(texts.WHO_IS_OUT.format(who=exits.named(game, fates, turn)) if fates else texts.NOBODY_OUT)
    day.drop_lists(game)
    if not victory.settle(game, turn):
        exits.call_on(game, fates, turn)
        _open_night(game, turn, saved=game.pk.saved if game.pk else 0)
