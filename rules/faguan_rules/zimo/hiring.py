"""Hiring letters, and the side that a 佣兵 ends up on."""

import re

from faguan_engine.contract import Refusal, Seat, Table, Turn, quote
from faguan_rules.zimo import essays, texts
from faguan_rules.zimo.state import Game, Letter, Phase, Player, Role, Side

HOUR = 3600
_STUTTER = re.compile(r"(\S)\1\1")


def margin(day: int) -> int:
    """How long before the close letters stop: an hour, or that share of a day shorter than any at the usual pace."""
    return HOUR if day >= 12 * HOUR else day // 24


def margin_text(game: Game) -> str:
    if game.letters_margin == HOUR:
        return texts.AN_HOUR
    minutes, seconds = divmod(game.letters_margin, 60)
    return texts.MINUTES.format(minutes) if minutes and not seconds else texts.SECONDS.format(game.letters_margin)


def why_no_letter(game: Game, table: Table) -> str:
    if game.phase is not Phase.DAY or not game.early:
        return texts.NO_HIRING_NOW
    if table.time_left <= game.letters_margin:
        return texts.LETTERS_CLOSED.format(margin=margin_text(game))
    return ""


def send(game: Game, sender: Seat, target: Seat, reason: str, turn: Turn) -> None:
    quoted = quote(reason)
    if not quoted:
        raise Refusal(texts.NO_REASON)
    if stutter := _STUTTER.search(reason):
        raise Refusal(texts.STUTTER.format(char=stutter[1]))
    game.letters.append(Letter(sender, target))
    number = len(game.letters)
    who = turn.roster.label(target)
    turn.announce(f"{texts.WRITING_LETTER.format(number=number, who=who)}\n{quoted}")
    turn.reply(texts.LETTER_SENT.format(number=number, who=who))


def open_letters(game: Game) -> dict[int, Letter]:
    return {number: letter for number, letter in enumerate(game.letters, 1) if game[letter.target].alive}


def takeable(game: Game, seat: Seat) -> list[int]:
    return [number for number, letter in open_letters(game).items() if seat not in (letter.sender, letter.target)]


def why_no_job(game: Game, player: Player) -> str:
    if game.phase is not Phase.DAY or not game.early:
        return texts.NO_HIRING_NOW
    if player.target:
        return texts.ONE_LETTER
    return "" if takeable(game, player.seat) else texts.NO_LETTERS


def take(game: Game, player: Player, number: int, turn: Turn) -> None:
    player.target = game.letters[number - 1].target
    turn.reply(
        texts.LETTER_TAKEN.format(number=number, who=turn.roster.label(player.target), needed=essays.needed(player))
    )


def undecided(game: Game) -> list[Player]:
    return [player for player in game.survivors() if player.for_hire]


def earned_side(player: Player) -> Side | None:
    lead = player.victims.count(Side.VILLAINS) - player.victims.count(Side.HEROES)
    if not lead:
        return None
    return Side.VILLAINS if lead > 0 else Side.HEROES


def join(sides: list[tuple[Player, Side]], turn: Turn) -> None:
    # By code name: the order of seats would point at them.
    for player, side in sorted(sides, key=lambda pair: pair[0].code):
        player.side = side
        if side is Side.HEROES:
            player.role = Role.RANGER
        line = texts.JOINED.format(code=player.code, side=side)
        turn.announce(line)
        turn.tell(player.seat, texts.NOW_HERO if side is Side.HEROES else texts.NOW_VILLAIN)
        turn.record(texts.JOINED_TITLE, [f"{turn.roster.label(player.seat)}：{line}"])
