"""The lovers: how they meet, their one message, and eloping."""

from itertools import permutations

from faguan_engine.contract import Refusal, Roster, Turn, quote
from faguan_rules.werewolf import texts
from faguan_rules.werewolf.state import Game, Player, Role, Skill


def link(game: Game, turn: Turn) -> None:
    """Carry out 丘比特's order as the first night falls."""
    for cupid in game.dealt(Role.CUPID):
        if pair := cupid.orders.pop(Skill.LINK, None):
            for seat, other in permutations(pair):
                game[seat].lovers = sorted({*game[seat].lovers, other})
            said = texts.LINKED.format(cupid=turn.roster.label(cupid.seat), pair=turn.roster.labels(pair))
            turn.record(texts.LOVERS, [said])
            turn.tell_judges(said)
    for player in game.players:
        if player.lovers:
            turn.tell(player.seat, "\n".join(describe(game, player, turn.roster)))


def describe(game: Game, player: Player, roster: Roster) -> list[str]:
    """What a lover knows. Only a wolf can tell which side the other is on."""
    lines = [texts.IN_LOVE.format(who=roster.labels(player.lovers))]
    if game.crossed(player):
        lines.append(texts.YOU_HAVE_ELOPED if game.eloped else texts.CROSSED)
    return lines


def whisper(player: Player, text: str, turn: Turn) -> None:
    quoted = quote(text)
    if not quoted:
        raise Refusal(texts.EMPTY_WHISPER)
    player.whispered = True
    said = texts.WHISPER.format(who=turn.roster.label(player.seat), text=quoted)
    turn.tell(player.lovers, said)
    turn.tell_judges(said)


def elope(game: Game, wolf: Player, turn: Turn) -> None:
    game.eloped = True
    said = texts.ELOPES.format(who=turn.roster.label(wolf.seat))
    turn.record(texts.LOVERS, [said])
    turn.tell_judges(said)
    turn.reply(texts.YOU_HAVE_ELOPED)
