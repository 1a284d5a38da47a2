"""The judge's rulings."""

from faguan_engine.contract import Intervention, Refusal, Ruling, Seat, Turn
from faguan_rules import common
from faguan_rules.standard import exits, hooks, night, pack, sheriff, story, texts, victory, voting
from faguan_rules.standard.state import REMOVAL, Ballot, Game, Phase


def intervene(game: Game, ruling: Intervention, turn: Turn) -> None:
    if ruling.verb in (Ruling.REMOVE, Ruling.OUT):
        _remove(game, ruling, turn)
    elif ruling.verb is Ruling.BACK:
        _bring_back(game, ruling.seat, turn)
    else:
        _rule_on_ballot(game, ruling, turn)


def _remove(game: Game, ruling: Intervention, turn: Turn) -> None:
    seat = ruling.seat
    exits.put_out(game, seat, REMOVAL.seen_as)
    game.night.fates.pop(seat, None)
    common.announce_removal(ruling, exits.named(game, [seat], turn.roster), turn)
    story.record(game, exits.explained(game, {seat: [REMOVAL]}, turn.roster), turn)
    sheriff.tear_badge_of(game, seat, turn)
    hooks.after_exits(game, {seat: [REMOVAL]}, turn)
    if victory.settle(game, turn):
        return
    if game.dark:
        night.lapse_orders(game, seat, turn)
    if game.phase is Phase.NOMINATION and seat in game.race.ran:
        game.race.ran.remove(seat)
    elif seat in game.race.candidates:
        game.race.candidates.remove(seat)

    if game.phase in (Phase.CAMPAIGN, Phase.ELECTION) and sheriff.is_uncontested(game):
        turn.close_phase()
    elif game.voting:
        _lapse_ballots(game, seat, turn)
    else:
        turn.leave_floor(seat)


def _lapse_ballots(game: Game, gone: Seat, turn: Turn) -> None:
    game.ballots.pop(gone, None)
    freed = [voter for voter, ballot in game.ballots.items() if ballot.target == gone]
    for voter in freed:
        del game.ballots[voter]
    # The same for every removal: whether anyone voted for them may be a secret.
    turn.announce(texts.VOTE_AGAIN)
    turn.tell(freed, texts.BALLOT_LAPSED.format(who=turn.roster.label(gone)))
    if not voting.candidates(game) or not voting.waiting(game):
        turn.close_phase()


def _bring_back(game: Game, seat: Seat, turn: Turn) -> None:
    game[seat].alive = True
    game[seat].exit = None
    game.parting = [leaver for leaver in game.parting if leaver.seat != seat]
    common.announce_return(seat, turn)
    pack.meet(game, turn)
    if game.phase is Phase.PARTING and all(leaver.passed for leaver in game.parting):
        turn.close_phase()
    elif game.dark:
        turn.prompt(seat)


def _rule_on_ballot(game: Game, ruling: Intervention, turn: Turn) -> None:
    who = turn.roster.label(ruling.seat)
    if not game.voting:
        raise Refusal(texts.NO_OPEN_VOTE)
    if ruling.seat not in voting.voters(game):
        raise Refusal(texts.HAS_NO_VOTE.format(who=who))
    if ruling.verb is Ruling.VALID and ruling.text:
        target = turn.roster.take(ruling.text)[0]
        if target not in voting.candidates(game):
            raise Refusal(texts.CANNOT_BE_VOTED_FOR.format(who=turn.roster.label(target)))
        game.ballots[ruling.seat] = Ballot(target, private=True)
    if ruling.seat not in game.ballots:
        raise Refusal(texts.NO_BALLOT.format(who=who, seat=ruling.seat))
    void = ruling.verb is Ruling.VOID
    game.ballots[ruling.seat].void = void
    turn.announce((texts.VOIDED if void else texts.VALIDATED).format(who=who))
    if not void:
        voting.close_if_complete(game, turn)
