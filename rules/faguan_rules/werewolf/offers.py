"""What each player may send now, and whom a phase is waiting for. Nothing here may depend on another's secret."""

from collections.abc import Sequence

from msgspec.structs import replace

from faguan_engine.contract import Offer, Seat, Table
from faguan_rules.werewolf import mayor, texts, victory
from faguan_rules.werewolf.state import Due, Game, Phase, Player, Role, Skill
from faguan_rules.werewolf.verbs import BEQUEATH, BITE, ELECT, ELOPE, WHISPER
from faguan_rules.xuetang import texts as xuetang_texts
from faguan_rules.xuetang.options import BLAST
from faguan_rules.xuetang.verbs import ABSTAIN, DONE, FORGO, SURRENDER, VOTE

_SKILLS = {
    Role.CUPID: (Skill.LINK,),
    Role.SEER: (Skill.CHECK,),
    Role.GUARD: (Skill.GUARD,),
    Role.HUNTER: (Skill.MARK,),
    Role.WITCH: (Skill.HEAL, Skill.POISON),
    Role.SCAPEGOAT: (Skill.LIST,),
}
_PHASES = {
    Skill.LINK: Phase.ELECTION,
    Skill.CHECK: Phase.NIGHT,
    Skill.GUARD: Phase.NIGHT,
    Skill.MARK: Phase.NIGHT,
    Skill.HEAL: Phase.LATE_NIGHT,
    Skill.POISON: Phase.LATE_NIGHT,
}


def offered(game: Game, seat: Seat, table: Table) -> list[Offer]:
    player = game[seat]
    skills = _role_offers(game, player, table)
    surrender = game.surrender.offer(seat, victory.teams(game))
    return [
        *_ballots(game, player),
        _bequest(game, player),
        *skills,
        _whisper(game, player),
        _elopement(game, player),
        _forgoing(player, skills),
        surrender if player.alive else Offer(SURRENDER.name, closed=texts.YOU_ARE_OUT),
    ]


def why_no_vote(game: Game, player: Player) -> str:
    """Why a ballot in the group would not be taken from someone who is no voter."""
    if not player.alive:
        return xuetang_texts.OUT_CANNOT_VOTE
    return texts.ELECTION_IS_SECRET if game.phase is Phase.ELECTION else xuetang_texts.NO_VOTE_NOW


def pending(game: Game, table: Table) -> dict[Seat, str]:
    waiting = game.vote.pending()
    if game.pk:
        return waiting
    for player in game.players:
        if player.seat not in game.done and (verbs := _awaited(game, player, table)):
            waiting[player.seat] = texts.reminder(verbs)
    return waiting


def _awaited(game: Game, player: Player, table: Table) -> list[str]:
    """The private verbs that the player can send only until this phase closes, and has not."""
    offers = [_election(game, player), *_role_offers(game, player, table), _whisper(game, player)]
    if (game.succession, game.phase) in ((Due.DAWN, Phase.LATE_NIGHT), (Due.MIDDAY, Phase.DAY)):
        offers.append(_bequest(game, player))
    verbs = [offer.verb for offer in offers if not offer.closed and offer.verb not in player.orders]
    list_is_due = player.parting and game.phase is Phase.DAY
    return [verb for verb in verbs if verb != Skill.LIST or list_is_due]


def _ballots(game: Game, player: Player) -> list[Offer]:
    election = _election(game, player)
    ballots = {offer.verb: offer for offer in game.vote.offers(player.seat, why_no_vote(game, player))}
    if game.phase is Phase.ELECTION:
        ballots[VOTE.name] = replace(ballots[VOTE.name], synonyms=texts.WORDS_FOR_ELECTING)
        ballots[ABSTAIN.name] = Offer(ABSTAIN.name, closed=election.closed, listed=False)
    # Outside a vote /过 is open to all, the dead too: 猎人 needs it.
    ballots.setdefault(DONE.name, Offer(DONE.name, listed=False))
    return [election, *ballots.values()]


def _election(game: Game, player: Player) -> Offer:
    if game.phase is not Phase.ELECTION or not game.box:
        return Offer(ELECT.name, closed=texts.ELECTION_IS_OVER)
    if not player.alive:
        return Offer(ELECT.name, closed=xuetang_texts.OUT_CANNOT_VOTE)
    if game.box.ballot_of(player.seat):
        return Offer(ELECT.name, closed=texts.BALLOT_IS_FINAL)
    return _one_of(game, ELECT.name, {player.seat: texts.NOT_YOURSELF})


def _bequest(game: Game, player: Player) -> Offer:
    if game.succession and player.seat == game.mayor:
        hint = texts.BEQUEST_HINT.format(due=texts.DUE[game.succession])
        return Offer(BEQUEATH.name, tuple(game.living()), least=1, most=1, hint=hint, timer=_bequest_timer(game))
    return Offer(BEQUEATH.name, closed=texts.NOTHING_TO_BEQUEATH)


def _bequest_timer(game: Game) -> str:
    """Dawn has no timer before its own phase, and midday none at night: until then only the hint tells the limit."""
    if game.succession is Due.MIDDAY:
        return mayor.MIDDAY
    return "" if game.phase is Phase.LATE_NIGHT else Due.DAWN.value


def _role_offers(game: Game, player: Player, table: Table) -> list[Offer]:
    if player.wolf:
        return [_bite(game, player, table)]
    return [_skill(game, player, skill, table) for skill in _SKILLS.get(player.role, ())]


def _bite(game: Game, wolf: Player, table: Table) -> Offer:
    if not wolf.alive:
        return Offer(BITE.name, closed=texts.YOU_ARE_OUT)
    if game.phase is not Phase.NIGHT:
        return Offer(BITE.name, closed=texts.ONLY_IN[Phase.NIGHT])
    if game.night.bite:
        return Offer(
            BITE.name, closed=texts.PACK_HAS_ORDERED.format(order=texts.pack_order(game.night.bite, table.roster))
        )
    barred = dict.fromkeys(game.mates(wolf), texts.NOT_A_FELLOW) if game.crossed(wolf) else {}
    targets = tuple(seat for seat in game.living() if seat not in barred)
    hint = texts.BITE_HINT + (texts.BLAST_HINT if table.options.on(BLAST) else "")
    pack = (wolf.seat, *game.mates(wolf))
    return Offer(BITE.name, targets, least=1, most=1, tail=True, hint=hint, barred=barred, shunned=pack)


def _skill(game: Game, player: Player, skill: Skill, table: Table) -> Offer:
    verb = skill.value
    living = tuple(game.living())
    if closed := _why_not(game, player, skill):
        return Offer(verb, closed=closed)
    match skill:
        case Skill.LINK:
            return Offer(verb, living, least=2, most=2)
        case Skill.LIST:
            return Offer(verb, living, least=1, most=len(living))
        case Skill.HEAL:
            victim = game.night.victim
            return Offer(verb, hint=texts.HEAL_HINT.format(who=table.roster.label(victim)), about=victim)
        case Skill.GUARD:
            return _one_of(game, verb, {player.guarded: texts.GUARDED_LAST_NIGHT} if player.guarded else {})
        case Skill.MARK:
            return _one_of(game, verb, {player.seat: texts.NOT_YOURSELF})
        case Skill.CHECK | Skill.POISON:
            return Offer(verb, living, least=1, most=1, shunned=(player.seat,))


def _why_not(game: Game, player: Player, skill: Skill) -> str:
    if not player.alive and not player.parting:
        return texts.YOU_ARE_OUT
    if player.powerless or (player.role is Role.WITCH and game.phase is Phase.LATE_NIGHT and game.withered):
        return texts.POWERLESS
    if skill in player.spent:
        return texts.SPENT
    if skill in _PHASES and game.phase is not _PHASES[skill]:
        return texts.ONLY_IN[_PHASES[skill]]
    return texts.NOBODY_TO_HEAL if skill is Skill.HEAL and not game.night.victim else ""


def _whisper(game: Game, player: Player) -> Offer:
    if not player.lovers:
        return Offer(WHISPER.name, closed=texts.NO_LOVER)
    if not player.alive:
        return Offer(WHISPER.name, closed=texts.YOU_ARE_OUT)
    in_time = game.phase is Phase.NIGHT and game.round == 1
    closed = "" if in_time and not player.whispered else texts.ONE_WHISPER
    return Offer(WHISPER.name, tail=True, closed=closed)


def _elopement(game: Game, player: Player) -> Offer:
    if not player.alive or not game.crossed(player) or game.mates(player):
        return Offer(ELOPE.name, closed=texts.CANNOT_ELOPE)
    return Offer(ELOPE.name, closed=texts.YOU_HAVE_ELOPED if game.eloped else "")


def _forgoing(player: Player, skills: Sequence[Offer]) -> Offer:
    if not skills:
        return Offer(FORGO.name, closed=texts.NO_SKILL if player.alive else texts.YOU_ARE_OUT)
    if all(offer.closed for offer in skills):
        return Offer(FORGO.name, closed=skills[-1].closed)
    listed = player.role not in (Role.CUPID, Role.SCAPEGOAT)
    return Offer(FORGO.name, listed=listed, hint=texts.PACK_FORGO_HINT if player.wolf else texts.FORGO_HINT)


def _one_of(game: Game, verb: str, barred: dict[Seat, str]) -> Offer:
    return Offer(verb, tuple(seat for seat in game.living() if seat not in barred), least=1, most=1, barred=barred)
