"""Opens and closes nights and days."""

from faguan_engine.contract import Seat, Turn
from faguan_rules import common
from faguan_rules.sanguo import chronicle, dawn, forms, night, reveal, texts, victory
from faguan_rules.sanguo.deck import VOTE_DAMAGE
from faguan_rules.sanguo.state import Game, Phase
from faguan_rules.xuetang import conduct, count, day_vote, phases
from faguan_rules.xuetang import texts as xuetang_texts
from faguan_rules.xuetang.box import Box, Disclosure


def begin(game: Game, turn: Turn) -> None:
    _open_night(game, turn)


def close_phase(game: Game, turn: Turn) -> None:
    game.surrender.lapse(victory.teams(game), turn)
    if game.box:
        _close_day(game, game.box, turn)
    else:
        _close_night(game, turn)


def _open_night(game: Game, turn: Turn) -> None:
    game.phase = Phase.NIGHT
    game.round += 1
    phases.open_night(turn, game.round)
    for player in game.survivors():
        forms.send_form(game, player, turn)


def _close_night(game: Game, turn: Turn) -> None:
    outcome = night.resolve(game)
    turn.chart_exits(xuetang_texts.NIGHT.format(night=game.round), dict.fromkeys(outcome.dead, texts.SLAIN))
    for player in game.players:
        player.clear_orders()
    common.account(xuetang_texts.NIGHT.format(night=game.round), chronicle.explain(game, outcome, turn.roster), turn)
    dawn.tell(game, outcome, turn)
    if not victory.settle(game, turn):
        _open_day(game, turn)


def _open_day(game: Game, turn: Turn) -> None:
    game.phase = Phase.DAY
    game.box = day_vote.new_box(game.round, game.living(), Disclosure.AS_CAST, turn)
    phases.open_day(turn, game.round, game.living(), texts.VOTES_HURT)


def _close_day(game: Game, box: Box, turn: Turn) -> None:
    conduct.report_drowned(box, game.spoke, turn)
    game.tally = count.close(box, turn, game.weight)
    explained = count.explain(box, turn.roster, game.weight)
    losses = _vote_losses(game.tally)
    for seat, loss in losses.items():
        player = game[seat]
        who = texts.cast_as(player, turn.roster)
        line = f"{who} {texts.CHRONICLE_HP} {player.hp} -{loss} = {player.hp - loss}"
        player.set_hp(player.hp - loss)
        explained.append(line + ("" if player.alive else texts.FELL))
    common.account(box.title, explained or [texts.NO_VOTES], turn)
    turn.chart_exits(box.title, {seat: texts.VOTED_OUT for seat in losses if not game[seat].alive})
    _announce_losses(game, losses, turn)

    game.box = None
    game.spoke = []
    game.truces = []
    game.estranged = []
    for player in game.players:
        player.former = None
    if not victory.settle(game, turn):
        _open_night(game, turn)


def _vote_losses(tally: dict[Seat, int]) -> dict[Seat, int]:
    """What each of the top three places loses. Those who tie share the better place."""
    places = {seat: len([other for other in tally.values() if other > votes]) for seat, votes in tally.items()}
    return {seat: VOTE_DAMAGE[place] for seat, place in places.items() if place < len(VOTE_DAMAGE)}


def _announce_losses(game: Game, losses: dict[Seat, int], turn: Turn) -> None:
    for damage in VOTE_DAMAGE:
        if hurt := [seat for seat, loss in losses.items() if loss == damage]:
            turn.announce(texts.HURT.format(who=turn.roster.labels(hurt), loss=damage))
    if not losses:
        turn.announce(texts.NOBODY_HURT)
    if dead := [reveal.on_exit(game[seat], turn) for seat in sorted(losses) if not game[seat].alive]:
        turn.announce(texts.FALLEN.format(who="、".join(dead)))
