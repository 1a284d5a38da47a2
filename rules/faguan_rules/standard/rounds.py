"""The phases: how each opens, and what its close leads to.

the night's parts → [nomination → campaign → election] → dawn → parting → speech → vote → [PK] → parting → night
"""

from collections.abc import Collection, Sequence

from faguan_engine.contract import Length, Seat, Table, Turn
from faguan_rules.standard import cast, exits, hooks, night, options, sheriff, story, texts, victory, voting
from faguan_rules.standard.state import EXILE, NOBODY, Day, Fates, Game, Next, Night, Phase

_PARTS_LENGTHS = {
    Phase.EARLY_NIGHT: options.EARLY_NIGHT,
    Phase.NIGHT: options.NIGHT,
    Phase.LATE_NIGHT: options.LATE_NIGHT,
}


def close_phase(game: Game, turn: Turn) -> None:
    # The last wolf who held out may have given his seat to a computer.
    if game.day.conceded and victory.settle(game, turn):
        return
    match game.phase:
        case Phase.EARLY_NIGHT | Phase.NIGHT | Phase.LATE_NIGHT:
            _close_part(game, turn)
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


def _open(
    game: Game, phase: Phase, length: Length, told: str, turn: Turn, *, how: str = "", calling: Sequence[Seat] = ()
) -> None:
    game.phase = phase
    turn.open_phase(phase.value, _title(game), turn.seconds(length), dark=game.dark)
    turn.call(calling, texts.OPENING.format(title=_title(game), text=told), how=how)


def _open_speeches(
    game: Game, phase: Phase, speakers: Sequence[Seat], told: str, turn: Turn, *, how: str = "", chooser: Seat = 0
) -> None:
    _open(game, phase, options.SPEECH, told.format(order=texts.order(speakers)), turn, how=how)
    turn.open_floor(speakers, turn.seconds(options.SPEECH), chooser=chooser)


# The night


def open_night(game: Game, turn: Turn) -> None:
    game.round += 1
    game.night = Night(lone_knife=not game.pack())
    game.day = Day()
    _open_part(game, night.parts(game)[0], turn)


def _open_part(game: Game, part: Phase, turn: Turn) -> None:
    roles = "、".join(night.called_roles(game, part))
    if part is Phase.EARLY_NIGHT:
        told, how = texts.NIGHT_FALLS_EARLY.format(roles=roles), texts.HOW_TO_ACT_EARLY
    elif part is Phase.LATE_NIGHT:
        told, how = texts.WAKE_LATE.format(roles=roles), ""
    else:
        told = texts.WOLVES_WAKE if game.phase is Phase.EARLY_NIGHT else texts.NIGHT_FALLS
        how = texts.HOW_TO_ACT
    _open(game, part, _PARTS_LENGTHS[part], told, turn, how=how)
    night.open_part(game, turn)


def _close_part(game: Game, turn: Turn) -> None:
    night.close_part(game, turn)
    parts = night.parts(game)
    if game.phase is not parts[-1]:
        _open_part(game, parts[parts.index(game.phase) + 1], turn)
        return
    night.end(game, turn, election_first=sheriff.is_election_due(game))
    if not sheriff.is_election_due(game):
        _dawn(game, turn)
    elif game.race.put_off:
        _resume_campaign(game, turn)
    else:
        _open(game, Phase.NOMINATION, options.NOMINATION, texts.NOMINATE, turn, how=texts.HOW_TO_RUN)


def _dawn(game: Game, turn: Turn) -> None:
    fates = exits.leave(game, {})
    game.day.night_dead = list(fates)
    turn.announce(texts.dawn(exits.named(game, fates, turn.roster)))
    if not conclude_exits(game, fates, turn, at_dawn=True):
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
        _open_speeches(game, Phase.CAMPAIGN, game.race.candidates, texts.SPEECH, turn, how=texts.HOW_TO_WITHDRAW)


def _resume_campaign(game: Game, turn: Turn) -> None:
    game.race.candidates = [seat for seat in game.race.candidates if game[seat].alive]
    game.phase = Phase.CAMPAIGN
    if sheriff.is_uncontested(game):
        end_uncontested(game, turn)
    else:
        told = texts.CAMPAIGN_RESUMES.format(who=turn.roster.labels(game.race.candidates))
        _open(game, Phase.CAMPAIGN, options.NOMINATION, told, turn, how=texts.HOW_TO_WITHDRAW)


def end_uncontested(game: Game, turn: Turn) -> None:
    match game.race.candidates:
        case []:
            sheriff.elect(game, NOBODY, texts.NO_CANDIDATES, turn)
        case [only]:
            sheriff.elect(game, only, texts.UNOPPOSED.format(who=turn.roster.label(only)), turn)
        case _:
            sheriff.elect(game, NOBODY, texts.NO_VOTERS, turn)
    _dawn(game, turn)


def _close_campaign(game: Game, turn: Turn) -> None:
    voters, candidates = texts.order(voting.voters(game)), turn.roster.labels(game.race.candidates)
    _open(game, Phase.ELECTION, options.VOTING, "", turn, how=texts.HOW_TO_ELECT.format(voters=voters, who=candidates))


def _close_election(game: Game, turn: Turn) -> None:
    match voting.count(game, _title(game), turn):
        case []:
            sheriff.elect(game, NOBODY, texts.NOBODY_ELECTED, turn)
        case [winner]:
            sheriff.elect(game, winner, texts.ELECTED.format(who=turn.roster.label(winner)), turn)
        case _ if game.race.runoff:
            sheriff.elect(game, NOBODY, texts.RUNOFF_TIED, turn)
        case tied:
            game.race.runoff = True
            game.race.candidates = tied
            _open_speeches(game, Phase.CAMPAIGN, tied, texts.DEBATE, turn)
            return
    _dawn(game, turn)


# The parting


def conclude_exits(game: Game, fates: Fates, turn: Turn, *, at_dawn: bool = False) -> bool:
    """Do what follows once those who leave by one event have been announced. True if the game goes on."""
    if fates:
        story.record(game, exits.explained(game, fates, turn.roster), turn)
    story.chart_exits(game, fates, turn)
    hooks.after_exits(game, fates, turn)
    if at_dawn:
        hooks.call(game, lambda role: role.at_dawn, turn)
    return not victory.settle(game, turn)


def announce_followers(game: Game, seats: Collection[Seat], turn: Turn) -> None:
    if seats:
        turn.announce(texts.FOLLOWS.format(who=exits.named(game, seats, turn.roster)))


def open_parting(game: Game, after: Next, turn: Turn) -> None:
    game.day.after_parting = after
    seats = [leaver.seat for leaver in game.parting]
    game.phase = Phase.PARTING
    told = _call_to_parting(game, seats, turn)
    how = _how_to_part(game, seats, turn) + _from_the_dead_hint(game, turn)
    _open(game, Phase.PARTING, options.PARTING, told, turn, how=how, calling=sorted(seats))
    _tell_gunmen(game, seats, turn)


def join_parting(game: Game, seats: Sequence[Seat], turn: Turn) -> None:
    turn.call(seats, _call_to_parting(game, seats, turn), how=_how_to_part(game, seats, turn))
    _tell_gunmen(game, seats, turn)
    turn.restart_clock()


def _from_the_dead_hint(game: Game, table: Table) -> str:
    return texts.SHERIFF_MAY_START_AT_THE_DEAD if game.sheriff and sheriff.may_start_at_the_dead(game, table) else ""


def _call_to_parting(game: Game, seats: Sequence[Seat], table: Table) -> str:
    speaking = any(leaver.last_words for leaver in game.parting if leaver.seat in seats)
    return (texts.LAST_WORDS if speaking else texts.NO_LAST_WORDS).format(who=table.roster.labels(sorted(seats)))


def _how_to_part(game: Game, seats: Sequence[Seat], table: Table) -> str:
    """What those who are leaving may type. It reads the same whatever their roles."""
    if all(seat in table.computers for seat in seats):
        return ""
    badge_is_due = game.sheriff in seats and game.sheriff not in table.computers
    return texts.HOW_TO_PART + (texts.BADGE_DUE if badge_is_due else "")


def _tell_gunmen(game: Game, seats: Sequence[Seat], turn: Turn) -> None:
    for leaver in game.parting:
        if leaver.seat in seats and leaver.armed:
            turn.tell(leaver.seat, texts.ARMED)
            turn.prompt(leaver.seat)
        elif leaver.seat in seats and cast.has_gun(game[leaver.seat]):
            turn.tell(leaver.seat, texts.UNARMED)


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
    needs_telling = game.sheriff and game.sheriff not in turn.computers
    how = texts.SHERIFF_MAY_TURN[game.downwards] if needs_telling else ""
    _open_speeches(game, Phase.SPEECH, speakers, texts.SPEECH, turn, how=how, chooser=game.sheriff)


def _resume_speech(game: Game, turn: Turn) -> None:
    in_turn = [game.day.interrupted, *sheriff.in_turn(game, game.day.unheard)]
    if speakers := [seat for seat in in_turn if seat in game.living()]:
        _open_speeches(game, Phase.SPEECH, speakers, texts.SPEECH_RESUMES, turn)
    else:
        _open_vote(game, turn)


def _open_vote(game: Game, turn: Turn) -> None:
    how = texts.HOW_TO_VOTE.format(who=turn.roster.labels(game.franchised()))
    _open(game, Phase.VOTE, options.VOTING, "", turn, how=how)


def _close_vote(game: Game, turn: Turn) -> None:
    leaders = voting.count(game, _title(game), turn)
    if len(leaders) < 2:
        _exile(game, leaders, turn)
        return
    game.day.tied = leaders
    if voting.voters(game):
        _open_speeches(game, Phase.PK_DEBATE, sheriff.in_turn(game, leaders), texts.DEBATE, turn)
    else:
        _exile_nobody(game, texts.NOBODY_TO_DECIDE, turn)


def _close_debate(game: Game, turn: Turn) -> None:
    if voting.candidates(game) and voting.voters(game):
        how = texts.HOW_TO_VOTE_AGAIN.format(who=turn.roster.labels(voting.candidates(game)))
        _open(game, Phase.PK_VOTE, options.VOTING, texts.PK_VOTE, turn, how=how)
    else:
        _exile_nobody(game, texts.NOBODY_TO_DECIDE, turn)


def _close_pk(game: Game, turn: Turn) -> None:
    leaders = voting.count(game, _title(game), turn)
    if len(leaders) < 2:
        _exile(game, leaders, turn)
    else:
        _exile_nobody(game, texts.PK_TIED, turn)


def _exile(game: Game, leaders: Sequence[Seat], turn: Turn) -> None:
    if not leaders:
        _exile_nobody(game, texts.NOBODY_EXILED, turn)
        return
    player = game[leaders[0]]
    stays = cast.role_of(player).stays_when_exiled
    if stays and stays(game, player, turn):
        _end_day(game, turn)
        return
    fates = exits.leave(game, {player.seat: [EXILE]})
    turn.announce(texts.EXILED.format(who=exits.named(game, [player.seat], turn.roster)))
    announce_followers(game, fates.keys() - {player.seat}, turn)
    if conclude_exits(game, fates, turn):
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
