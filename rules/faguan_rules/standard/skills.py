"""When each role's own verbs are open, and at whom. All of them are taken only in private."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from faguan_engine.contract import Offer, Seat, Verb
from faguan_rules.standard import night, texts
from faguan_rules.standard.roles import CARDS, Role
from faguan_rules.standard.state import Game, Phase, Player
from faguan_rules.standard.verbs import CHARM, CHECK, DUEL, EXPLODE, GUARD, HEAL, KILL, POISON, SHOOT


def offers(game: Game, player: Player) -> list[Offer]:
    return [_offer(game, player, verb) for verb in player.card.verbs]


def _offer(game: Game, player: Player, verb: Verb) -> Offer:
    phases, offer = _SKILLS[verb.name]
    if verb.name in player.spent:
        return Offer(verb.name, closed=texts.SPENT[verb.name])
    if not player.alive and verb is not SHOOT:
        return Offer(verb.name, closed=texts.YOU_ARE_OUT)
    if game.phase not in phases:
        return Offer(verb.name, closed=texts.WHEN[verb.name])
    return offer(game, player)


def _aimed(verb: Verb, targets: Iterable[Seat], barred: dict[Seat, str] | None = None) -> Offer:
    barred = barred or {}
    allowed = tuple(seat for seat in targets if seat not in barred)
    return Offer(verb.name, allowed, least=1, most=1, hint=texts.HINTS[verb.name], barred=barred)


def _kill(game: Game, player: Player) -> Offer:
    beauties = [seat for seat in game.pack() if game[seat].role is Role.WOLF_BEAUTY]
    offer = _aimed(KILL, game.living(), dict.fromkeys(beauties, texts.NOT_THE_BEAUTY))
    return replace(offer, shunned=tuple(game.pack()))


def _check(game: Game, player: Player) -> Offer:
    if player.seat in game.night.orders:
        return Offer(CHECK.name, closed=texts.CHECKED_ALREADY)
    return _aimed(CHECK, game.living(), {player.seat: texts.NOT_YOURSELF})


def _guard(game: Game, player: Player) -> Offer:
    return _aimed(GUARD, game.living(), {player.guarded: texts.GUARDED_LAST_NIGHT})


def _charm(game: Game, player: Player) -> Offer:
    return _aimed(CHARM, game.living(), dict.fromkeys(game.pack(), texts.NOT_A_WOLF))


def _heal(game: Game, player: Player) -> Offer:
    victim = game.night.victim
    if not victim or not game[victim].alive:
        return Offer(HEAL.name, closed=texts.NOBODY_TO_HEAL)
    if victim == player.seat and not night.may_heal_herself(game):
        return Offer(HEAL.name, closed=texts.NO_SELF_HEAL)
    return Offer(HEAL.name, about=victim, hint=texts.HINTS[HEAL.name], displaces=(POISON.name,))


def _poison(game: Game, player: Player) -> Offer:
    return replace(_aimed(POISON, game.living()), shunned=(player.seat,), displaces=(HEAL.name,))


def _shoot(game: Game, player: Player) -> Offer:
    leaver = game.leaver(player.seat)
    if not leaver:
        return Offer(SHOOT.name, closed=texts.WHEN[SHOOT.name])
    if leaver.passed:
        return Offer(SHOOT.name, closed=texts.PASSED_ALREADY)
    if not leaver.armed:
        return Offer(SHOOT.name, closed=texts.OFFERS_UNARMED)
    return _aimed(SHOOT, game.living())


def _explode(game: Game, player: Player) -> Offer:
    if player.role is not Role.WHITE_WOLF_KING:
        return Offer(EXPLODE.name, hint=texts.HINTS[EXPLODE.name], grave=True)
    others = tuple(game.others(player.seat))
    return Offer(
        EXPLODE.name, others, most=1, hint=texts.TAKE_ALONG, barred={player.seat: texts.NOT_YOURSELF}, grave=True
    )


def _duel(game: Game, player: Player) -> Offer:
    return replace(_aimed(DUEL, game.living(), {player.seat: texts.NOT_YOURSELF}), grave=True)


_SKILLS: dict[str, tuple[tuple[Phase, ...], Callable[[Game, Player], Offer]]] = {
    KILL.name: ((Phase.NIGHT,), _kill),
    CHECK.name: ((Phase.NIGHT,), _check),
    GUARD.name: ((Phase.NIGHT,), _guard),
    CHARM.name: ((Phase.NIGHT,), _charm),
    HEAL.name: ((Phase.LATE_NIGHT,), _heal),
    POISON.name: ((Phase.LATE_NIGHT,), _poison),
    SHOOT.name: ((Phase.PARTING,), _shoot),
    EXPLODE.name: ((Phase.CAMPAIGN, Phase.SPEECH, Phase.PK_DEBATE), _explode),
    DUEL.name: ((Phase.SPEECH,), _duel),
}


def is_prompted(role: Role, phase: Phase) -> bool:
    """Whether this role can be called on as the phase opens. Nobody is asked to self-destruct or to duel."""
    return any(phase in _SKILLS[verb.name][0] for verb in CARDS[role].verbs if verb not in (EXPLODE, DUEL))
