"""What a player may send now. Commands and forms are both checked against these offers."""

from faguan_engine.contract import Offer, Seat
from faguan_rules.sanguo import texts, victory
from faguan_rules.sanguo.deck import ABROAD_ONLY, LIST_LENGTH, SKILLS, TAKES_LIST, Kingdom, Rank, Skill
from faguan_rules.sanguo.state import Game, Player
from faguan_rules.sanguo.verbs import DEFY, DONE, FORGO, FORM
from faguan_rules.xuetang import voting
from faguan_rules.xuetang.texts import NO_VOTE_NOW, OUT_CANNOT_VOTE

_WOUNDING = (Skill.ATTACK, Skill.PIERCE, Skill.BURN)


def offered(game: Game, player: Player) -> list[Offer]:
    closed = why_no_orders(game, player)
    skills = game.skills(player)
    if player.rank is Rank.VANGUARD and not game.is_heir(player):
        skills += SKILLS[Rank.LORD]  # closed, so that he is told when they will be his
    return [
        *(skill_offer(game, player, skill) for skill in skills),
        Offer(FORGO.name, tail=True, closed=closed, listed=False),
        Offer(DONE.name, closed=closed, hint=texts.DONE_HINT),
        Offer(FORM.name, closed=closed, listed=False),
        Offer(DEFY.name, closed="" if player.alive and player.former else texts.NOTHING_TO_DEFY),
        game.surrender.offer(player.seat, victory.teams(game)),
        *voting.offers(game.box, player.seat, why_no_vote(player)),
    ]


def why_no_vote(player: Player) -> str:
    return NO_VOTE_NOW if player.alive else OUT_CANNOT_VOTE


def why_no_orders(game: Game, player: Player) -> str:
    if not player.alive:
        return texts.OUT
    if not player.side:
        return texts.NO_SKILL_UNTIL_RECRUITED
    return "" if game.dark else texts.NOT_NIGHT


def skill_offer(game: Game, player: Player, skill: Skill) -> Offer:
    if closed := why_no_orders(game, player) or _why_not(game, player, skill):
        return Offer(skill.value, closed=closed)
    if skill is Skill.SUBMIT:
        others = [kingdom.value for kingdom in Kingdom if kingdom is not player.side]
        return Offer(skill.value, words=(*others, *(texts.KINGDOM.format(kingdom=name) for name in others)))
    countrymen = tuple(mate.seat for mate in game.survivors() if mate.side is player.side)
    mates = countrymen if skill in ABROAD_ONLY else ()
    return Offer(
        skill.value,
        tuple(other.seat for other in game.survivors() if other.seat not in mates),
        least=1,
        most=LIST_LENGTH if skill in TAKES_LIST else 1,
        hint=texts.ability(skill, player.rank),
        barred=dict.fromkeys(mates, texts.NOT_AT_HOME.format(skill=skill)),
        shunned=countrymen if skill in _WOUNDING else (),
    )


def _why_not(game: Game, player: Player, skill: Skill) -> str:
    if skill in game.usable(player):
        return ""
    if skill in game.skills(player):
        return texts.SKILL_IS_SPENT.format(skill=skill)
    if player.rank is Rank.VANGUARD and skill in SKILLS[Rank.LORD]:
        return texts.NOT_INHERITED.format(skill=skill)
    return texts.NO_SUCH_SKILL.format(character=player.character, skill=skill)


def pending(game: Game) -> dict[Seat, str]:
    if game.box:
        return game.vote.pending()
    return {
        player.seat: texts.REMIND.format(skills="、".join(skills))
        for player in game.players
        if (skills := game.undecided(player))
    }
