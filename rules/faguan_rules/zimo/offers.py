"""What each player may send, and what they still owe. Both go by the role that the player believes in."""

from faguan_engine.contract import Offer, Seat, Table
from faguan_rules.zimo import ballots, duty, essays, hiring, texts
from faguan_rules.zimo.state import KILLERS, KINDS, SIDE_WORDS, VILLAINS, Game, Phase, Player, Role

WRITERS = (*VILLAINS, Role.SWORDSMAN, Role.MERCENARY)


def offered(game: Game, seat: Seat, table: Table) -> list[Offer]:
    player = game[seat]
    offers = [*_voting(game, seat, table), _speaking(game, player, table)]
    if not player.alive:
        return offers
    living = tuple(game.living())
    offers.append(Offer("雇佣", living, least=1, most=1, tail=True, closed=hiring.why_no_letter(game, table)))
    offers += _guessing(game, seat, table)
    if player.believed in WRITERS:
        offers += _striking(game, player)
    if player.for_hire:
        numbers = tuple(map(str, hiring.takeable(game, seat)))
        offers.append(Offer("接单", words=numbers, closed=hiring.why_no_job(game, player)))
        offers.append(Offer("归属", words=tuple(SIDE_WORDS), closed="" if _may_choose(game) else texts.NO_CHOICE_NOW))
    if player.believed in KILLERS:
        offers.append(_numbering(game))
    # What falls to this player alone comes before what everyone can do all day.
    return sorted(offers, key=lambda offer: offer.verb in ("发言", "雇佣"))


def _numbering(game: Game) -> Offer:
    killers = tuple(game.living(*KILLERS)) if game.may_number else ()
    return Offer("排序", killers, least=len(killers), most=len(killers), closed="" if killers else texts.NO_NUMBERING)


def _may_choose(game: Game) -> bool:
    return game.phase is Phase.AIM and not game.early


def _voting(game: Game, seat: Seat, table: Table) -> list[Offer]:
    """A ballot's names are left to the tail where they may repeat or run over, as in the ballot line."""
    closed = ballots.why_no_vote(game, seat)
    private = table.options.masked
    targets = tuple(ballots.candidates(game))
    ballot = ballots.ballot_of(game, seat)
    voted = bool(ballot and ballot.targets)
    changes = ballot.changes if ballot else 0
    most = min(ballots.allowance(game), len(targets))
    # 投票 stays open to one who has voted, since the judge's proxy vote comes through it.
    listed = {"投票": not voted, "改票": voted and changes < ballots.MOST_CHANGES}
    offers = [
        Offer(verb, targets, least=1, most=most, tail=True, private=private, closed=closed, listed=shown)
        for verb, shown in listed.items()
    ]
    offers.append(Offer("废票", private=private, closed=ballots.why_no_withdrawal(game, seat), listed=False))
    if not (game.phase is Phase.GUESS and seat == game.guesser):
        offers.append(Offer("弃权", private=private, closed=texts.NO_ABSTAINING))
    return offers


def _speaking(game: Game, player: Player, table: Table) -> Offer:
    if not table.options.masked:
        return Offer("发言", tail=True, private=False, closed=texts.JUST_TALK)
    return Offer("发言", tail=True, closed="" if player.alive or game.phase is Phase.FINAL else texts.DEAD_ARE_SILENT)


def _guessing(game: Game, seat: Seat, table: Table) -> list[Offer]:
    if game.phase is not Phase.GUESS or seat != game.guesser:
        return [Offer("猜", closed=texts.NOT_THE_GUESSER)]
    closed = "" if game.guess is None else texts.GUESS_IS_FINAL
    hint = texts.GUESS_HINT.format(who=table.roster.label(game.suspect))
    return [
        Offer("猜", words=tuple(KINDS), closed=closed, hint=hint),
        Offer("弃权", closed=closed, hint=texts.WAIVE_HINT),
    ]


def _striking(game: Game, player: Player) -> list[Offer]:
    others = tuple(seat for seat in game.living() if seat != player.seat)
    no_aim = texts.HIRED_AIM if player.for_hire else duty.why_no_aim(game, player)
    no_essay = essays.why_no_essay(game, player)
    return [
        Offer(
            "目标",
            others,
            least=1,
            most=1,
            closed=no_aim,
            late=duty.judge_may_aim(game, player),
            barred={player.seat: texts.NOT_YOURSELF},
        ),
        Offer("杀帖", tail=True, closed=no_essay, hint=texts.ESSAY_HINT.format(needed=essays.needed(player))),
        Offer("续帖", tail=True, closed=no_essay, listed=bool(player.essay)),
        Offer("看稿", closed="" if player.essay else texts.NO_DRAFT, listed=False),
    ]


def pending(game: Game, table: Table) -> dict[Seat, str]:
    owed: dict[Seat, list[str]] = {}
    if absent := ballots.absent(game):
        reminder = (texts.VOTE_OR_DIE if game.phase is Phase.DAY else texts.NOT_VOTED, ballots.template(game, table))
        owed = {seat: list(reminder) for seat in absent}
    for player in game.survivors():
        if text := _secret_debt(game, player, table):
            owed.setdefault(player.seat, []).append(text)
    return {seat: "\n".join(lines) for seat, lines in owed.items()}


def _secret_debt(game: Game, player: Player, table: Table) -> str:
    if game.phase is Phase.DAY and player.target and essays.lacking(player):
        return texts.ESSAY_OWED.format(lacking=essays.lacking(player), verb="续帖" if player.essay else "杀帖")
    if game.phase is Phase.GUESS and player.seat == game.guesser and game.guess is None:
        return texts.GUESS_OWED.format(who=table.roster.label(game.suspect))
    if player.for_hire and _may_choose(game):
        return texts.SIDE_OWED
    may_aim = not duty.why_no_aim(game, player)
    return texts.TARGET_OWED if may_aim and not player.target else ""
