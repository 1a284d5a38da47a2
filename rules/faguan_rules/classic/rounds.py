"""The course of a game: each phase opens, closes, and leads to the next."""

from faguan_engine.contract import Offence, Seat, Table, Turn
from faguan_rules import common
from faguan_rules.classic import chronicle, exits, night, prizes, texts, victory
from faguan_rules.classic.rules import IN_TURN, ISOLATION, NEEDLES, RELEASE_NIGHT, SPEECH, THREE_RUNNING, Rules
from faguan_rules.classic.state import GUNS, SPIRITS, Game, NightOrder, Phase, Role, Skill
from faguan_rules.xuetang import conduct, count, day_vote, house, phases, pk
from faguan_rules.xuetang import texts as xuetang_texts
from faguan_rules.xuetang.box import Box, Disclosure, leaders
from faguan_rules.xuetang.options import PK


def begin(game: Game, rules: Rules, turn: Turn) -> None:
    if turn.options.on(ISOLATION):
        _open_day(game, rules, turn, dead=[])
    else:
        _open_night(game, rules, turn)


def close_phase(game: Game, rules: Rules, turn: Turn) -> None:
    game.surrender.lapse(victory.teams(game, rules), turn)
    if game.phase is Phase.SPEECH:
        _open_vote(game, rules, turn)
    elif game.pk and game.pk.debating:
        game.pk.open_vote(turn)
    elif game.pk:
        _close_pk(game, rules, game.pk, turn)
    elif game.box:
        _close_day(game, rules, game.box, turn)
    else:
        _close_night(game, rules, turn)


def _next_night(game: Game, rules: Rules, turn: Turn, saved: int = 0) -> None:
    """Any night but the one that opens the game, whose prompts come with the roles."""
    _open_night(game, rules, turn, saved)
    turn.prompt(game.living())


def _open_night(game: Game, rules: Rules, turn: Turn, saved: int = 0) -> None:
    game.phase = Phase.NIGHT
    game.night += 1
    game.saved = 0
    game.box = game.pk = None
    if game.night == RELEASE_NIGHT and game.isolated:
        if game[game.isolated].alive:
            turn.announce(texts.RELEASED.format(who=turn.roster.label(game.isolated)))
        game.isolated = 0
    if rules.two_part_night:
        game.late_seconds = phases.open_early_night(turn, game.night, saved)
    else:
        phases.open_night(turn, game.night, saved)


def _close_night(game: Game, rules: Rules, turn: Turn) -> None:
    game.saved += turn.time_left
    game.resting = []
    if game.phase is Phase.NIGHT:
        _answer_check(game, turn)
        if rules.two_part_night:
            _open_late_night(game, turn)
            return
    _dawn(game, rules, turn)


def _answer_check(game: Game, turn: Turn) -> None:
    if found := night.finding(game):
        hearers = sorted(game.crew(Role.POLICE) + game.living(*SPIRITS))
        for seat in hearers:
            game[seat].findings.append(found)
        turn.tell(hearers, texts.finding(found, turn.roster))


def _open_late_night(game: Game, turn: Turn) -> None:
    game.phase = Phase.LATE_NIGHT
    phases.open_late_night(turn, game.night, game.late_seconds)
    if angel := night.knifed_angel(game):
        turn.tell(angel, texts.KNIFED)
        turn.prompt(angel)


def _dawn(game: Game, rules: Rules, turn: Turn) -> None:
    outcome = night.resolve(game, needles_fade=_needles_fade(rules, turn))
    common.account(xuetang_texts.NIGHT.format(night=game.night), chronicle.night(game, outcome, turn.roster), turn)
    turn.chart_exits(xuetang_texts.NIGHT.format(night=game.night), chronicle.causes(outcome))

    prizes.credit_night(game, outcome)
    armed = [player for player in game.players if player.role in GUNS]
    night.apply(game, outcome)
    knife = next(iter(game.orders_of(Skill.KNIFE)), None)
    game.orders = []
    dead = outcome.dead
    names = exits.put_out(game, dead, turn)
    turn.announce(xuetang_texts.DAWN.format(dead=names) if dead else xuetang_texts.PEACE)
    if victory.settle(game, rules, turn):
        return
    turn.tell([player.seat for player in armed if player.alive and player.spent], texts.GUN_IS_GONE)

    if knife and _blast(game, knife, turn, peaceful=not dead):
        if not victory.settle(game, rules, turn):
            turn.tell(dead, texts.DIED_SILENT)
            _next_night(game, rules, turn, game.saved)
        return
    _mourn(game, rules, dead, turn)
    _open_day(game, rules, turn, dead)


def _needles_fade(rules: Rules, table: Table) -> bool:
    return Role.DOCTOR in rules.reference and table.options[NEEDLES.name] == THREE_RUNNING


def _blast(game: Game, knife: NightOrder, turn: Turn, *, peaceful: bool) -> bool:
    """Carry out the knife order's 爆匪 clause. True if a killer went out by it."""
    if not knife.blast:
        return False
    seat = knife.blast.falls_on(game.living(), peaceful=peaceful)
    if not seat:
        turn.tell(game.owners(knife), texts.BLAST_FAILED)
        turn.record(texts.BLAST, [texts.BLAST_FAILED])
        return False
    game[seat].alive = False
    game[seat].shown = Role.KILLER
    said = xuetang_texts.BLASTED.format(who=turn.roster.label(seat), role=Role.KILLER)
    turn.announce(said)
    turn.record(texts.BLAST, [said])
    turn.chart_exits("", {seat: texts.BLAST})
    return True


def _mourn(game: Game, rules: Rules, dead: list[Seat], turn: Turn) -> None:
    if not dead:
        return
    if rules.last_words_until is None or game.night <= rules.last_words_until:
        game.mourned = dead
        # Which of two had no last words would tell the group which was 天使.
        turn.announce(texts.LAST_WORDS_BUT_ONE if Role.ANGEL in rules.reference and len(dead) > 1 else texts.LAST_WORDS)
    else:
        turn.announce(house.no_last_words(rules.last_words_until))
    for seat in dead:
        turn.tell(seat, texts.DIED if game.has_last_words(game[seat]) else texts.DIED_SILENT)


def _day_number(game: Game, table: Table) -> int:
    return game.night + 1 if table.options.on(ISOLATION) else game.night


def _open_day(game: Game, rules: Rules, turn: Turn, dead: list[Seat]) -> None:
    game.spoke = []
    if not turn.options.on(IN_TURN.name):
        _open_vote(game, rules, turn)
        return
    game.phase = Phase.SPEECH
    title = texts.SPEECHES.format(day=_day_number(game, turn))
    turn.open_phase(Phase.SPEECH.value, title, turn.seconds(SPEECH))
    turn.announce(texts.SPEECHES_OPEN.format(title=title))
    first_dead = min(dead, default=0)
    after = [seat for seat in game.free() if seat > first_dead]
    before = [seat for seat in game.free() if seat <= first_dead]
    turn.open_floor(after + before, turn.seconds(SPEECH))


def _open_vote(game: Game, rules: Rules, turn: Turn) -> None:
    day = _day_number(game, turn)
    disclosure = Disclosure.SEALED if rules.sealed_ballots else Disclosure.OPEN
    game.phase = Phase.DAY
    game.box = day_vote.new_box(day, game.free(), disclosure, turn)
    note = ""
    if game.isolating:
        note = texts.ISOLATION_DAY
    elif game.isolated in game.living():
        note = texts.IN_ISOLATION.format(who=turn.roster.label(game.isolated))
    phases.open_day(turn, day, game.living(), note)


def _close_day(game: Game, rules: Rules, box: Box, turn: Turn) -> None:
    game.tally = count.close(box, turn)
    game.mourned = []
    expelled = _drown(game, rules, box, turn)
    tied = [seat for seat in leaders(game.tally) if seat not in expelled]
    to_pk = len(tied) > 1 and turn.options.on(PK) and not game.isolating
    _settle_vote(game, box, turn, to_pk=to_pk)
    if victory.settle(game, rules, turn):
        return
    # After the count: the votes for a drowned player were fairly cast, and should not pass to the runner-up.
    if expelled := [seat for seat in expelled if game[seat].alive]:
        said = texts.DROWNED_OUT.format(who=exits.put_out(game, expelled, turn))
        turn.announce(said)
        turn.record(texts.DROWNING, [said])
        turn.chart_exits("", dict.fromkeys(expelled, texts.DROWNING))
        if victory.settle(game, rules, turn):
            return
    if to_pk:
        box.voters = game.free()
        game.phase = Phase.PK
        game.box = None
        game.pk = pk.open_debate(box, tied, turn)
    else:
        _next_night(game, rules, turn)


def _drown(game: Game, rules: Rules, box: Box, turn: Turn) -> list[Seat]:
    """Report the day's 溺水, and return those whom it costs their place."""
    expelled = []
    for seat in conduct.drowned(box, game.spoke, turn):
        drownings = game[seat].drownings
        holder = turn.holder(seat)
        drownings[holder] = drownings.get(holder, 0) + 1
        if rules.drowns_out and drownings[holder] > 1:
            expelled.append(seat)
        conduct.report(turn, seat, Offence.DROWNED_OUT if seat in expelled else Offence.DROWNED)
    return expelled


def _close_pk(game: Game, rules: Rules, contest: pk.Pk, turn: Turn) -> None:
    game.tally = contest.close(turn)
    _settle_vote(game, contest.box, turn)
    if not victory.settle(game, rules, turn):
        _next_night(game, rules, turn, contest.saved)


def _settle_vote(game: Game, box: Box, turn: Turn, *, to_pk: bool = False) -> None:
    top = leaders(game.tally)
    if len(top) != 1:
        said = xuetang_texts.TO_PK if to_pk else texts.undecided(tie=bool(top), isolating=game.isolating)
    elif game.isolating:
        game.isolated = top[0]
        said = texts.GOES_INTO_ISOLATION.format(who=turn.roster.label(top[0]), night=RELEASE_NIGHT)
    else:
        opponents = [player.seat for player in game.players if player.side is not game[top[0]].side]
        game.deeds.add_votes(box, top[0], opponents)
        said = texts.VOTED_OUT.format(who=exits.put_out(game, top, turn))
        turn.chart_exits(box.title, {top[0]: chronicle.VOTED_OUT})
    if not to_pk:
        turn.announce(said)
    turn.record(box.title, [*count.explain(box, turn.roster), said])
