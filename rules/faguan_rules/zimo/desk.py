"""The judge's rulings and verbs."""

from faguan_engine.contract import Intervention, Refusal, Ruling, Turn
from faguan_rules import common
from faguan_rules.zimo import ballots, duty, essays, exits, schedule, teams, texts, victory
from faguan_rules.zimo.state import KILLERS, Ballot, Exit, Game, Phase, Player, Role


def intervene(game: Game, ruling: Intervention, turn: Turn) -> None:
    match ruling.verb:
        case Ruling.REMOVE | Ruling.OUT:
            _remove(game, ruling, turn)
            _carry_on(game, turn)
        case Ruling.BACK:
            _bring_back(game, game[ruling.seat], turn)
            _carry_on(game, turn)
        case Ruling.VALID | Ruling.VOID:
            _rule_on_ballot(game, ruling, turn)
        case "看稿":
            essays.show(game, ruling.text, turn)
        case "退稿":
            essays.reject(game, ruling.text, turn)
        case "进程" if ruling.text.strip():
            _change_round(game, ruling, turn)
        case "进程":
            turn.reply("\n".join([*schedule.lines(game.plans), texts.CURRENT_ROUND.format(round=game.round)]))


def _remove(game: Game, ruling: Intervention, turn: Turn) -> None:
    player = game[ruling.seat]
    who = turn.roster.label(ruling.seat)
    exits.put_out(game, [player.seat], Exit.JUDGE)
    duty.stand_down(player)
    duty.drop_target(game, player.seat, turn)
    named = any(player.seat in ballot.standing for ballot in game.ballots)
    ballots.strike_off(game, player.seat)
    if game.settling:
        common.announce_removal(ruling, texts.UNSHOWN.format(who=who), turn)
    else:
        player.shown = teams.role_shown(game, player)
        common.announce_removal(ruling, texts.SHOWN.format(who=who, role=player.shown), turn)
    if named:
        turn.announce(texts.VOTES_LAPSE)


def _bring_back(game: Game, player: Player, turn: Turn) -> None:
    player.out_in = 0
    game.exits.pop(player.seat, None)
    if player.seat in game.fired:
        game.fired.remove(player.seat)
    if not game.has_fired(Role.CHAOS_STAR):
        game.numbering = []
        game.may_number = False
    elif player.role in KILLERS and player.seat not in game.numbering:
        game.numbering.append(player.seat)
    common.announce_return(player.seat, turn)


def _carry_on(game: Game, turn: Turn) -> None:
    if game.settling:
        # Victory waits for the round's last exit.
        if game.phase is Phase.GUESS and not (game[game.guesser].alive and game[game.suspect].alive):
            turn.close_phase()
        return
    if victory.settle(game, turn):
        return
    in_final = game.phase is Phase.FINAL
    final_is_due = bool(victory.duellists(game))
    if in_final != final_is_due:
        turn.close_phase()
    elif not in_final:
        teams.regroup(game, turn)


def _rule_on_ballot(game: Game, ruling: Intervention, turn: Turn) -> None:
    who = turn.roster.label(ruling.seat)
    if ruling.seat not in ballots.voters(game):
        raise Refusal(texts.NOT_A_VOTER.format(who=who))
    ballot = ballots.ballot_of(game, ruling.seat)
    if ruling.verb is Ruling.VOID:
        if not ballot:
            raise Refusal(texts.NO_BALLOT.format(who=who))
        ballot.void = True
        text = texts.RULED_VOID
    else:
        named = ballots.read_names(ruling.text, turn)
        if ballot and not named:
            named = ballot.targets
        if not named:
            raise Refusal(texts.NAME_THE_VOTE.format(seat=ruling.seat))
        if not ballot:
            ballot = Ballot(ruling.seat, targets=[], at=turn.now, message="", proxy=True)
            game.ballots.append(ballot)
        ballot.targets = ballots.choose(game, named, turn)
        ballot.void = False
        text = texts.RULED_VALID.format(names=turn.roster.labels(ballot.targets))
    turn.note(ruling.seat, text)
    turn.announce(f"{who} {text}")


def _change_round(game: Game, ruling: Intervention, turn: Turn) -> None:
    if not ruling.by_judge:
        raise Refusal(texts.ONLY_JUDGE)
    before = game.plan(game.round + 1)
    number = schedule.change(game, ruling.text)
    line = texts.ROUND_CHANGED.format(round=number, plan=schedule.summary(game.plan(number)))
    turn.announce(line)
    turn.reply(texts.DONE)
    turn.record(texts.CHANGE_TITLE, [line])
    for ballot in game.ballots:
        ballot.targets = ballot.targets[: ballots.allowance(game)]
    if game.phase is Phase.AIM and game.plan(game.round + 1) != before:
        duty.assign(game, turn)
