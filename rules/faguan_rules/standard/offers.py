"""What a player may send now, and who is still awaited.

The public verbs are taken in the group too, so by day neither they nor their refusals depend on anything secret.
"""

from faguan_engine.contract import Offer, Seat, Table, Verb
from faguan_rules.standard import cast, concession, night, pack, sheriff, skill_offers, texts, voting
from faguan_rules.standard.state import Game, Phase, Player
from faguan_rules.standard.verbs import ABSTAIN, BADGE, DIRECTION, FORGO, PASS, RUN, TEAR, VOTE, WITHDRAW


def offered(game: Game, seat: Seat, table: Table) -> list[Offer]:
    player = game[seat]
    return [
        *([pack.offer(game, player)] if player.wolf else []),
        *(skill_offers.offer(game, player, skill) for skill in cast.skills_of(player)),
        *([concession.offer(game, player)] if player.wolf else []),
        *_race(game, player),
        *_ballots(game, player),
        *_badge(game, player),
        _direction(game, player, table),
        *(_resting(game, player) if game.dark else (_forgo(game, player), _pass(game, player, table))),
    ]


def _open(verb: Verb, *, listed: bool = True, hint: str = "") -> Offer:
    return Offer(verb.name, private=False, anywhere=True, listed=listed, hint=hint)


def _closed(verb: Verb, why: str) -> Offer:
    return Offer(verb.name, private=False, anywhere=True, closed=why)


def _race(game: Game, player: Player) -> list[Offer]:
    if game.phase is Phase.NOMINATION and player.alive:
        return [_open(RUN), _open(WITHDRAW, listed=False)]
    no_running = _closed(RUN, texts.NO_NOMINATION if player.alive else texts.YOU_ARE_OUT)
    if game.phase is not Phase.CAMPAIGN:
        return [no_running, _closed(WITHDRAW, texts.NO_CAMPAIGN)]
    if player.seat in game.race.candidates:
        return [no_running, _open(WITHDRAW)]
    return [no_running, _closed(WITHDRAW, texts.NOT_A_CANDIDATE)]


def _ballots(game: Game, player: Player) -> list[Offer]:
    if why := _why_no_vote(game, player):
        return [_closed(VOTE, why), _closed(ABSTAIN, why)]
    listed = player.seat not in game.ballots
    targets = tuple(voting.candidates(game))
    barred = {other.seat: texts.SPARED_TARGET for other in game.players if other.spared}
    synonyms = texts.WORDS_FOR_ELECTING if game.phase is Phase.ELECTION else texts.WORDS_FOR_EXILING
    vote = Offer(
        VOTE.name,
        targets,
        least=1,
        most=1,
        private=False,
        anywhere=True,
        listed=listed,
        barred=barred,
        synonyms=synonyms,
    )
    return [vote, _open(ABSTAIN, listed=listed)]


def _why_no_vote(game: Game, player: Player) -> str:
    if not player.alive:
        return texts.YOU_ARE_OUT
    if player.spared:
        return texts.SPARED_CANNOT_VOTE
    if not game.voting:
        return texts.NO_VOTE_NOW
    if player.seat not in voting.voters(game):
        return texts.RUNNERS_CANNOT_VOTE if game.phase is Phase.ELECTION else texts.TIED_CANNOT_VOTE
    return ""


def _badge(game: Game, player: Player) -> list[Offer]:
    if player.seat != game.sheriff or not game.leaver(player.seat):
        return [_closed(BADGE, texts.NO_BADGE_TO_PASS), _closed(TEAR, texts.NO_BADGE_TO_PASS)]
    heirs = tuple(game.franchised())
    barred = {other.seat: texts.SPARED_HEIR for other in game.players if other.spared}
    return [Offer(BADGE.name, heirs, least=1, most=1, private=False, anywhere=True, barred=barred), _open(TEAR)]


def _direction(game: Game, player: Player, table: Table) -> Offer:
    if player.seat != game.sheriff or not player.alive:
        return _closed(DIRECTION, texts.NOT_THE_SHERIFF)
    words: tuple[str, ...] = (texts.UPWARDS, texts.DOWNWARDS)
    # A sheriff may also name who is to speak first.
    first = {
        str(seat): word
        for word in words
        for seat in sheriff.speakers_after(game, player.seat, downwards=word == texts.DOWNWARDS)[:1]
    }
    from_the_dead = sheriff.may_start_at_the_dead(game, table)
    beside_the_dead = (texts.DOWN_FROM_THE_DEAD, texts.UP_FROM_THE_DEAD)
    why_not = texts.NOT_FROM_THE_DEAD if game.rules.from_the_dead else texts.FROM_THE_DEAD_IS_OFF
    return Offer(
        DIRECTION.name,
        words=words + beside_the_dead if from_the_dead else words,
        barred_words={} if from_the_dead else dict.fromkeys(beside_the_dead, why_not),
        # Even while it is barred, 死左 has to be read whole, or it would pass for 左.
        other_words=texts.OTHER_DIRECTION_WORDS | first | {word: word for word in beside_the_dead},
        private=False,
        anywhere=True,
        listed=from_the_dead or sheriff.may_restart_order(game, table),
    )


def _resting(game: Game, player: Player) -> list[Offer]:
    """`/放弃` and `/过` at night, when they are secret like any other order."""
    if not player.alive:
        return [Offer(FORGO.name, closed=texts.YOU_ARE_OUT), Offer(PASS.name, closed=texts.YOU_ARE_OUT)]
    done = Offer(PASS.name, listed=False)
    if pack.may_knife(game, player):
        return [Offer(FORGO.name, hint=texts.NO_KNIFE), done]
    return [Offer(FORGO.name, listed=False, closed=_why_nothing_to_forgo(game, player)), done]


def _why_nothing_to_forgo(game: Game, player: Player) -> str:
    if blocked := night.news(game, player):
        return blocked
    if cast.role_of(player).always_wakes_in is game.phase or skill_offers.open_tonight(game, player):
        return ""
    for skill in cast.night_skills_of(player):
        if skill.part is game.phase and player.use_in(skill.key, game.round):
            return skill.spent or texts.ANSWERED_ALREADY
    return texts.ASLEEP


def _forgo(game: Game, player: Player) -> Offer:
    if game.leaver(player.seat) or (game.phase is Phase.NOMINATION and player.alive):
        return _open(FORGO, listed=False)
    return _closed(FORGO, texts.ABSTAIN_INSTEAD if game.voting else texts.NOTHING_TO_FORGO)


def _pass(game: Game, player: Player, table: Table) -> Offer:
    if leaver := game.leaver(player.seat):
        return _closed(PASS, texts.PASSED_ALREADY) if leaver.passed else _open(PASS, hint=texts.END_PARTING)
    if player.seat == table.speaker:
        return _open(PASS)
    if table.speaker:
        return _closed(PASS, texts.NOT_YOUR_TURN.format(who=table.roster.label(table.speaker)))
    return _closed(PASS, texts.ABSTAIN_INSTEAD if game.voting else texts.NOT_SPEAKING)


def pending(game: Game, table: Table) -> dict[Seat, str]:
    if game.dark:
        return {player.seat: texts.ACT for player in game.players if _has_yet_to_act(game, player)}
    if game.phase is Phase.NOMINATION:
        decided = game.race.ran + game.race.declined
        return {seat: texts.DECIDE for seat in game.living() if seat not in decided}
    if game.phase is Phase.PARTING:
        return {leaver.seat: texts.TAKE_LEAVE for leaver in game.parting if not leaver.passed}
    if table.speaker:
        return {table.speaker: texts.SPEAK}
    return dict.fromkeys(voting.waiting(game), texts.CAST)


def _has_yet_to_act(game: Game, player: Player) -> bool:
    if player.seat in game.night.done:
        return False
    if pack.may_knife(game, player) and player.seat not in game.night.choices:
        return True
    given = {cast.night_skill(order.skill).verb.name for order in night.changeable(game, player)}
    return any(given.isdisjoint((offer.verb, *offer.displaces)) for offer in skill_offers.open_tonight(game, player))
