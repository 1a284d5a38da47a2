"""The resolver: a round from its day to its results, and on to the next."""

from collections import Counter

from faguan_engine.contract import Length, Seat, Turn
from faguan_rules import common
from faguan_rules.zimo import ballots, duty, essays, exits, hiring, schedule, teams, texts, victory
from faguan_rules.zimo.state import DRAW, EARLY_ROUNDS, KINDS, Exit, Game, Phase, Player, Role, Side
from faguan_rules.zimo.victory import duellists, winner

DAY = Length("白天", texts.DAY_HELP, "21:00", "20分钟", hours=24)
OVERTIME = Length("加时", texts.OVERTIME_HELP, "10分钟", "2分钟")
GUESS = Length("猜测", texts.GUESS_HELP, "5分钟", "1分钟")
AIM = Length("定目标", texts.AIM_HELP, "30分钟", "2分钟")
LENGTHS = {Phase.DAY: DAY, Phase.OVERTIME: OVERTIME, Phase.GUESS: GUESS, Phase.AIM: AIM, Phase.FINAL: DAY}


def begin(game: Game, turn: Turn) -> None:
    if duellists(game):
        _open_final(game, turn)
    else:
        _open_day(game, turn)


def close_phase(game: Game, turn: Turn) -> None:
    match game.phase:
        case Phase.DAY | Phase.AIM if duellists(game):  # the judge's ruling has left only two
            _open_final(game, turn)
        case Phase.DAY:
            _close_day(game, turn)
        case Phase.OVERTIME:
            game.overtime_count = ballots.close(game, _title(game), {}, turn)
            _offer_guess(game, turn)
        case Phase.GUESS:
            _close_guess(game, turn)
        case Phase.AIM:
            _close_aim(game, turn)
        case Phase.FINAL:
            _close_final(game, turn)


def _title(game: Game) -> str:
    return texts.TITLES[game.phase].format(round=game.rounds_done + 1)


def _open(game: Game, phase: Phase, turn: Turn) -> None:
    game.phase = phase
    turn.open_phase(phase.value, _title(game), turn.seconds(LENGTHS[phase]), dark=phase is Phase.AIM)


def _open_day(game: Game, turn: Turn) -> None:
    game.round += 1
    game.letters_margin = hiring.margin(turn.seconds(DAY))
    _open(game, Phase.DAY, turn)
    plan = game.plan(game.round)
    lines = [texts.DAY_OPENS.format(round=game.round, votes=plan.votes, exits=plan.exits)]
    if due := schedule.essays(plan):
        lines.append(texts.ESSAYS_DUE.format(essays="，".join(due)))
    if game.early:
        lines.append(texts.HIRING_OPENS.format(margin=hiring.margin_text(game)))
    if turn.options.masked:
        lines.append(texts.SPEAK_IN_PRIVATE)
    turn.announce("\n".join([*lines, texts.MUST_VOTE + ballots.template(game, turn)]))
    for author in game.survivors():
        if author.target and essays.lacking(author):
            turn.tell(author.seat, texts.ESSAY_DUE.format(who=turn.roster.label(author.target), needed=essays.LENGTH))


def _close_day(game: Game, turn: Turn) -> None:
    game.may_number = False
    authors = essays.publish(game, turn)
    hits = Counter(author.target for author in authors)
    silent = [seat for seat in ballots.absent(game) if seat not in turn.excused]
    game.overtime_count = None
    weights = {seat: 0.5 if strikes > 1 else 0 for seat, strikes in hits.items()}
    game.day_count = ballots.close(game, _title(game), weights, turn)
    _land_strikes(game, authors, turn)
    if silent and turn.interrupted:
        turn.announce(texts.ABSENCE_EXCUSED)
    else:
        exits.put_out(game, silent, Exit.SUICIDE)
    exits.chart(game, (Exit.ESSAY, Exit.SUICIDE), turn)
    for player in game.players:
        duty.stand_down(player)

    game.tied = _tied_across_last_exit(game)
    if not game.tied:
        _offer_guess(game, turn)
        return
    places = len([seat for seat in _leaving(game) if seat in game.tied])
    _open(game, Phase.OVERTIME, turn)
    exits.announce_early(game, turn)
    turn.announce(texts.OVERTIME_OPENS.format(names=turn.roster.labels(game.tied), places=places))
    turn.announce(ballots.template(game, turn))


def _land_strikes(game: Game, authors: list[Player], turn: Turn) -> None:
    label = turn.roster.label
    lines = [
        texts.LETTER_RECORD.format(number=number, sender=label(letter.sender), who=label(letter.target))
        for number, letter in enumerate(game.letters, 1)
    ]
    failed = [player for player in essays.authors(game) if player not in authors]
    lines += [texts.POSTED_NO_ESSAY.format(entry=essays.entry(player, turn)) for player in failed]
    for author in authors:
        victim = game[author.target]
        blown = victim.role is Role.HIDDEN_BOMB or (victim.role is Role.OPEN_BOMB and game.early)
        if author.for_hire and victim.side:
            author.victims.append(victim.side)
        exits.put_out(game, [victim.seat], Exit.ESSAY)
        if blown:
            exits.put_out(game, [author.seat], Exit.ESSAY)
        text = texts.BLOWN_UP if blown else texts.STRIKE
        lines.append(text.format(entry=essays.entry(author, turn)))
    if lines:
        common.account(texts.STRIKES_TITLE.format(round=game.round), lines, turn)
    game.letters = []


def _ranking(game: Game, *, overtime: bool = True) -> list[Seat]:
    """Those still in who have votes, in the order in which they would go."""
    day = game.day_count
    extra = game.overtime_count.votes if overtime and game.overtime_count else {}
    running = (seat for seat in day.votes if game[seat].alive)
    return sorted(running, key=lambda seat: (-day.votes[seat], -extra.get(seat, 0), day.reached.index(seat)))


def _leaving(game: Game) -> list[Seat]:
    return _ranking(game)[: game.plan(game.round).exits]


def _tied_across_last_exit(game: Game) -> list[Seat]:
    ranking = _ranking(game)
    leaving = _leaving(game)
    votes = game.day_count.votes
    level = [seat for seat in ranking if leaving and votes[seat] == votes[leaving[-1]]]
    return sorted(level) if any(seat not in leaving for seat in level) else []


def _offer_guess(game: Game, turn: Turn) -> None:
    leaving = _leaving(game)
    day = game.day_count
    if leaving and game.has_fired(Role.SOPHIST_STAR):
        top = min(leaving, key=lambda seat: (-day.votes[seat], seat))
        if backers := [seat for seat in day.backers[top] if game[seat].alive]:
            game.suspect = top
            game.guesser = backers[0]
            game.guess = None
            if game.phase is Phase.DAY:
                exits.announce_early(game, turn)
            _open(game, Phase.GUESS, turn)
            turn.announce(texts.GUESS_OPENS.format(guesser=turn.roster.label(game.guesser), who=turn.roster.label(top)))
            turn.prompt(game.guesser)
            return
    _give_results(game, leaving, turn)


def take_guess(game: Game, kind: str, turn: Turn) -> None:
    game.guess = kind
    text = texts.GUESS_TAKEN if kind else texts.GUESS_WAIVED
    turn.reply(text.format(who=turn.roster.label(game.suspect), kind=kind))
    turn.close_phase()


def _close_guess(game: Game, turn: Turn) -> None:
    leaving = _leaving(game)
    if not game.guess or not game[game.guesser].alive or game.suspect not in leaving:
        outcome = texts.NO_GUESS
    elif game[game.suspect].role in KINDS[game.guess]:
        outcome = texts.GUESSED_RIGHT
        next_in_count = [seat for seat in _ranking(game, overtime=False) if seat not in leaving][:1]
        leaving = [seat for seat in leaving if seat != game.suspect] + next_in_count
    else:
        outcome = texts.GUESSED_WRONG
        if game.guesser not in leaving:
            exits.put_out(game, [game.guesser], Exit.GUESS)
    line = outcome.format(guesser=turn.roster.label(game.guesser), who=turn.roster.label(game.suspect), kind=game.guess)
    turn.announce(line)
    turn.record(_title(game), [line])
    _give_results(game, leaving, turn)


def _give_results(game: Game, leaving: list[Seat], turn: Turn) -> None:
    exits.put_out(game, leaving, Exit.VOTE)
    exits.reveal(game, texts.RESULTS.format(round=game.round), turn)
    if victory.settle(game, turn):
        return
    if duellists(game):
        _open_final(game, turn)
    else:
        _open_aim(game, turn)


def _open_aim(game: Game, turn: Turn) -> None:
    _open(game, Phase.AIM, turn)
    if game.round == EARLY_ROUNDS:
        turn.announce(texts.EARLY_ROUNDS_END)
    teams.regroup(game, turn)
    duty.assign(game, turn)
    if not game.early:
        turn.tell([player.seat for player in hiring.undecided(game)], texts.CHOOSE_SIDE)
    turn.announce(texts.AIM_OPENS.format(round=game.round + 1, living=len(game.survivors())))


def _close_aim(game: Game, turn: Turn) -> None:
    if not game.early:
        hiring.join([(player, Side.HEROES) for player in hiring.undecided(game)], turn)
    for player in game.survivors():
        if player.on_duty:
            player.turns += 1
    game.exits = {}
    _open_day(game, turn)


def _open_final(game: Game, turn: Turn) -> None:
    game.round += 1
    game.ballots = []
    game.exits = {}
    game.letters = []
    game.may_number = False
    for player in game.players:
        duty.stand_down(player)
    _open(game, Phase.FINAL, turn)
    turn.announce(texts.FINAL_OPENS.format(names=turn.roster.labels(duellists(game))))
    turn.announce(ballots.template(game, turn))


def _close_final(game: Game, turn: Turn) -> None:
    if not duellists(game):  # the judge has brought someone back
        game.ballots = []
        game.round -= 1
        if game.round:
            _open_aim(game, turn)
        else:
            _open_day(game, turn)
        return
    game.overtime_count = None
    game.day_count = ballots.close(game, _title(game), {}, turn)
    exits.put_out(game, _ranking(game)[:1], Exit.VOTE)
    exits.reveal(game, texts.FINAL_RESULTS, turn)
    victory.finish(game, winner(game.survivors()) or DRAW, turn)
