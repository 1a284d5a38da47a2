"""The phases: how each opens, and what its close leads to.

night → late night → [nomination → campaign → election] → dawn → parting → speech → vote → [PK] → parting → night
"""

from collections.abc import Collection, Sequence

from faguan_engine.contract import Length, Seat, Table, Turn
from faguan_rules import common
from faguan_rules.standard import exits, night, options, sheriff, story, texts, victory, voting
from faguan_rules.standard.roles import Role
from faguan_rules.standard.state import NOBODY, Cause, Day, Fates, Game, Next, Night, Phase
from faguan_rules.standard.verbs import SHOOT


def close_phase(game: Game, turn: Turn) -> None:
    match game.phase:
        case Phase.NIGHT:
            _close_night(game, turn)
        case Phase.LATE_NIGHT:
            _end_night(game, turn)
        case Phase.NOMINATION:
            _close_nomination(game, turn)
        case Phase.CAMPAIGN | Phase.ELECTION if sheriff.is_uncontested(game):
            end_uncontested(game, turn)
        case Phase.CAMPAIGN:
            _close_campaign(game, turn)
        case Phase.ELECTION:
            _close_election(game, turn)
        case Phase.PARTING:
            close_parting(game, turn)
        case Phase.SPEECH:
            _open_vote(game, turn)
        case Phase.VOTE:
            _close_vote(game, turn)
        case Phase.PK_DEBATE:
            _close_debate(game, turn)
        case Phase.PK_VOTE:
            _close_pk(game, turn)


def _title(game: Game) -> str:
    template = texts.TITLES[game.phase]
    if game.race.runoff:
        template = texts.RUNOFF_TITLES.get(game.phase, template)
    return template.format(round=game.round)


def _open(game: Game, phase: Phase, length: Length, told: str, turn: Turn, *, calling: Sequence[Seat] = ()) -> None:
    game.phase = phase
    turn.open_phase(phase.value, _title(game), turn.seconds(length), dark=game.dark)
    turn.call(calling, texts.OPENING.format(title=_title(game), text=told))


def _open_speeches(game: Game, phase: Phase, speakers: Sequence[Seat], told: str, turn: Turn) -> None:
    _open(game, phase, options.SPEECH, told.format(order=texts.order(speakers)), turn)
    turn.open_floor(speakers, turn.seconds(options.SPEECH))


# The night


def open_night(game: Game, turn: Turn) -> None:
    game.round += 1
    game.night = Night()
    game.day = Day()
    _open(game, Phase.NIGHT, options.NIGHT, texts.NIGHT_FALLS, turn)
    turn.prompt(game.living())


def _close_night(game: Game, turn: Turn) -> None:
    game.night.victim = night.knife(game)
    witches = [player for player in game.players if player.role is Role.WITCH]
    if not witches:
        _end_night(game, turn)
        return
    # It opens whether or not she is still in: the table must not learn which.
    _open(game, Phase.LATE_NIGHT, options.LATE_NIGHT, texts.WITCH_WAKES, turn)
    for witch in witches:
        if witch.alive:
            turn.tell(witch.seat, night.news_for_witch(game, witch, turn))
            turn.prompt(witch.seat)


def _end_night(game: Game, turn: Turn) -> None:
    game.night.fates = night.resolve(game)
    common.account(texts.NIGHT.format(round=game.round), night.account(game, turn), turn)
    story.chart_exits(game, game.night.fates, turn)
    if game.round == 1 and game.rules.sheriff:
        _open(game, Phase.NOMINATION, options.NOMINATION, texts.NOMINATE, turn)
    else:
        _dawn(game, turn)


def _dawn(game: Game, turn: Turn) -> None:
    fates = game.night.fates
    game.night.fates = {}
    game.day.night_dead = sorted(fates)
    exits.send_to_parting(game, fates, last_words=game.round == 1)
    turn.announce(texts.dawn(exits.named(game, fates, turn)))
    if victory.settle(game, turn):
        return
    if fates:
        open_parting(game, Next.SPEECH, turn)
    else:
        _open_day(game, turn)


# The election


def _close_nomination(game: Game, turn: Turn) -> None:
    game.race.candidates = sorted(game.race.ran)
    game.phase = Phase.CAMPAIGN
    for seat in game.race.candidates:
        turn.note(seat, texts.RUNS.format(who=turn.roster.label(seat)))
    if game.race.ran:
        story.publish(game, texts.CANDIDATES.format(who=turn.roster.labels(game.race.candidates)), turn)
    if sheriff.is_uncontested(game):
        end_uncontested(game, turn)
    else:
        _open_speeches(game, Phase.CAMPAIGN, game.race.candidates, texts.CAMPAIGN, turn)


def end_uncontested(game: Game, turn: Turn) -> None:
    match game.race.candidates:
        case []:
            sheriff.elect(game, NOBODY, texts.SHERIFF_NO_CANDIDATE, turn)
        case [only]:
            sheriff.elect(game, only, texts.UNOPPOSED.format(who=turn.roster.label(only)), turn)
        case _:
            sheriff.elect(game, NOBODY, texts.SHERIFF_NO_VOTER, turn)
    _dawn(game, turn)


def _close_campaign(game: Game, turn: Turn) -> None:
    told = texts.ELECT.format(voters=texts.order(voting.voters(game)), who=turn.roster.labels(game.race.candidates))
    _open(game, Phase.ELECTION, options.VOTING, told, turn)


def _close_election(game: Game, turn: Turn) -> None:
    match voting.count(game, _title(game), turn):
        case []:
            sheriff.elect(game, NOBODY, texts.SHERIFF_NO_VOTES, turn)
        case [winner]:
            sheriff.elect(game, winner, texts.ELECTED.format(who=turn.roster.label(winner)), turn)
        case _ if game.race.runoff:
            sheriff.elect(game, NOBODY, texts.SHERIFF_TIED_AGAIN, turn)
        case tied:
            game.race.runoff = True
            game.race.candidates = tied
            _open_speeches(game, Phase.CAMPAIGN, tied, texts.DEBATE, turn)
            return
    _dawn(game, turn)


# The parting


def leave_by_day(game: Game, seat: Seat, cause: Cause, turn: Turn) -> Fates:
    """Send one player to the parting, with whoever follows them. The caller announces the first."""
    fates = exits.with_charmed(game, {seat: [cause]})
    exits.send_to_parting(game, fates)
    story.record(game, exits.explained(game, fates, turn), turn)
    story.chart_exits(game, fates, turn)
    return fates


def announce_followers(game: Game, seats: Collection[Seat], turn: Turn) -> None:
    if seats:
        turn.announce(texts.FOLLOWS.format(who=exits.named(game, seats, turn)))


def open_parting(game: Game, after: Next, turn: Turn) -> None:
    game.day.after_parting = after
    seats = [leaver.seat for leaver in game.parting]
    _open(game, Phase.PARTING, options.PARTING, call_to_parting(game, seats, turn), turn, calling=sorted(seats))
    tell_gunmen(game, seats, turn)


def call_to_parting(game: Game, seats: Sequence[Seat], table: Table) -> str:
    """It reads the same whatever their roles."""
    speaking = any(leaver.last_words for leaver in game.parting if leaver.seat in seats)
    told = (texts.ROUNDS_LAST_WORDS if speaking else texts.NO_LAST_WORDS).format(who=table.roster.labels(sorted(seats)))
    return told + (texts.BADGE_DUE if game.sheriff in seats else "")


def tell_gunmen(game: Game, seats: Sequence[Seat], turn: Turn) -> None:
    for leaver in game.parting:
        if leaver.seat in seats and leaver.armed:
            turn.tell(leaver.seat, texts.ARMED)
            turn.prompt(leaver.seat)
        elif leaver.seat in seats and game[leaver.seat].has(SHOOT):
            turn.tell(leaver.seat, texts.ROUNDS_UNARMED)


def close_parting(game: Game, turn: Turn) -> None:
    for leaver in game.parting:
        sheriff.tear_badge_of(game, leaver.seat, turn)
    game.parting = []
    match game.day.after_parting:
        case Next.SPEECH:
            _open_day(game, turn)
        case Next.REST_OF_SPEECH:
            _resume_speech(game, turn)
        case Next.NIGHT:
            _end_day(game, turn)


# The day


def _open_day(game: Game, turn: Turn) -> None:
    speakers = sheriff.speaking_order(game, turn)
    game.day.first_speaker = speakers[0]
    told = texts.SPEECH + (texts.SHERIFF_MAY_TURN[game.downwards] if game.sheriff else "")
    _open_speeches(game, Phase.SPEECH, speakers, told, turn)


def _resume_speech(game: Game, turn: Turn) -> None:
    in_turn = [game.day.interrupted, *sheriff.with_sheriff_last(game, game.day.unheard)]
    if speakers := [seat for seat in in_turn if seat in game.living()]:
        _open_speeches(game, Phase.SPEECH, speakers, texts.SPEECH_RESUMES, turn)
    else:
        _open_vote(game, turn)


def _open_vote(game: Game, turn: Turn) -> None:
    _open(game, Phase.VOTE, options.VOTING, texts.VOTE.format(who=turn.roster.labels(game.franchised())), turn)


def _close_vote(game: Game, turn: Turn) -> None:
    leaders = voting.count(game, _title(game), turn)
    if len(leaders) < 2:
        _exile(game, leaders, turn)
        return
    game.day.tied = leaders
    if voting.voters(game):
        _open_speeches(game, Phase.PK_DEBATE, sheriff.with_sheriff_last(game, leaders), texts.DEBATE, turn)
    else:
        _exile_nobody(game, texts.NOBODY_TO_DECIDE, turn)


def _close_debate(game: Game, turn: Turn) -> None:
    if voting.candidates(game) and voting.voters(game):
        told = texts.PK_VOTE.format(who=turn.roster.labels(voting.candidates(game)))
        _open(game, Phase.PK_VOTE, options.VOTING, told, turn)
    else:
        _exile_nobody(game, texts.NOBODY_TO_DECIDE, turn)


def _close_pk(game: Game, turn: Turn) -> None:
    leaders = voting.count(game, _title(game), turn)
    if len(leaders) < 2:
        _exile(game, leaders, turn)
    else:
        _exile_nobody(game, texts.ROUNDS_TIED_AGAIN, turn)


def _exile(game: Game, leaders: Sequence[Seat], turn: Turn) -> None:
    if not leaders:
        _exile_nobody(game, texts.ROUNDS_NO_VOTES, turn)
        return
    player = game[leaders[0]]
    if player.role is Role.IDIOT:
        player.shown = Role.IDIOT
        player.spared = True
        story.publish(game, texts.ROUNDS_SPARED.format(who=turn.roster.label(player.seat)), turn)
        sheriff.tear_badge_of(game, player.seat, turn)
        _end_day(game, turn)
        return
    fates = leave_by_day(game, player.seat, Cause.EXILE, turn)
    turn.announce(texts.EXILED.format(who=exits.named(game, [player.seat], turn)))
    announce_followers(game, fates.keys() - {player.seat}, turn)
    if not victory.settle(game, turn):
        open_parting(game, Next.NIGHT, turn)


def _exile_nobody(game: Game, why: str, turn: Turn) -> None:
    story.publish(game, why, turn)
    _end_day(game, turn)


def _end_day(game: Game, turn: Turn) -> None:
    game.quiet_rounds = 0 if game.day.anyone_left else game.quiet_rounds + 1
    if game.quiet_rounds == victory.QUIET_ROUNDS:
        victory.finish(game, victory.DRAW, texts.STALEMATE, turn)
    else:
        open_night(game, turn)
