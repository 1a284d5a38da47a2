"""Runs one of the league's verbs, with the books that its sender may use."""

from faguan_engine.commands import texts
from faguan_engine.commands.permission import require_judge
from faguan_engine.contract import By, League, Person, Refusal, Verb
from faguan_engine.game import books, past_games, rollcall
from faguan_engine.game import texts as game_texts
from faguan_engine.game.books import AdminBooks, EarlierBooks, GroupBooks
from faguan_engine.game.context import Step
from faguan_engine.model import registry


def run(step: Step, verb: Verb, text: str) -> None:
    if not step.group.id:
        raise Refusal(texts.IN_GROUP.format(verb=verb.name))
    league = registry.league()
    assert league
    if verb.by is By.ADMIN:
        step.require_admin()
    opened = _for_a_judges_verb(step, league, verb) if verb.by is By.JUDGE else GroupBooks(step, step.room.game)
    league.command(verb.name, text, opened)
    if opened.game is step.room.game:
        opened.save()
    _strike_the_barred(step)


def _for_a_judges_verb(step: Step, league: League, verb: Verb) -> GroupBooks:
    game = step.room.game
    if earlier := past_games.last_formal_for_its_judge(step):
        return EarlierBooks(step, earlier)
    # An admin who has a part in the game goes by that part, except where that would show that they wear a mask.
    judges = game and step.sender in game.desk.judges and (game.live or game.policy.formal)
    if verb.name in league.for_admins_too and not judges and not step.from_a_player and step.sender_is_admin():
        return AdminBooks(step)
    # In play even a fine can tell a secret, such as who died without last words.
    require_judge(step, verb, unseated=step.game.playing or not step.game.policy.formal)
    # Anyone can become the judge of a member's game.
    if not step.game.desk.hosted and not step.sender_is_admin():
        raise Refusal(texts.NOT_THE_LEAGUES.format(verb=verb.name))
    opened = GroupBooks(step, game)
    opened.sees_masks = step.playing
    return opened


def _strike_the_barred(step: Step) -> None:
    """Someone who is banned during a sign-up loses their place in it."""
    game = step.room.game
    if not game or not game.live or game.deal:
        return
    concerned = {entry.account for entry in step.entries}
    for player in [player for player in game.signed_up if player.account in concerned]:
        if game.live and (why := books.bar(step, Person(player.account, player.own_name))):
            rollcall.strike(step, player)
            if game.policy.secret_signup:
                step.send(player.account, game_texts.STRUCK_FOR_BAN.format(number=game.number, why=why))
