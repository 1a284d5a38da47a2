"""Tells the group and each player what they may know of a night."""

from faguan_engine.contract import Turn
from faguan_rules.sanguo import reveal, texts, victory
from faguan_rules.sanguo.deck import Kingdom, Rank, Skill
from faguan_rules.sanguo.night import Night
from faguan_rules.sanguo.state import Game, Player
from faguan_rules.xuetang.texts import DAWN


def tell(game: Game, night: Night, turn: Turn) -> None:
    _announce(game, night, turn)
    for seat in night.accounts:
        player = game[seat]
        game.introduce(player)
        lines = _scouting(player, night, turn)
        if not victory.wiped_out(game):
            lines += _allegiance(game, player, night, turn)
        if lines:
            turn.tell(seat, "\n".join(lines))


def _announce(game: Game, night: Night, turn: Turn) -> None:
    dead = "、".join(reveal.on_exit(game[seat], turn) for seat in night.dead)
    lines = [DAWN.format(dead=dead) if dead else texts.NOBODY_FELL]
    # Neither to whom nor whether it held: that would tell the other kingdoms whose votes will not count.
    for order in night.submitted:
        lines.append(texts.SUBMITTED.format(who=reveal.show(game[order.seat], turn), kingdom=order.side))
        turn.note(order.seat, texts.SUBMITTED_NOTE.format(round=game.round))
    for seat in night.turned:
        lines.append(texts.WAS_TURNED.format(who=turn.roster.label(seat), kingdom=game[seat].side))
        turn.note(seat, texts.TURNED_NOTE.format(round=game.round, kingdom=game[seat].side))
    turn.announce("\n".join(lines))


def _scouting(player: Player, night: Night, turn: Turn) -> list[str]:
    if not any(order.seat == player.seat and order.skill is Skill.SCOUT for order in night.orders):
        return []
    if player.seat in night.foiled:
        return [texts.SCOUTED_NOTHING]
    finding = player.findings[-1]
    return [texts.SCOUTS_REPORT.format(who=turn.roster.label(finding.target), hp=finding.hp)]


def _allegiance(game: Game, player: Player, night: Night, turn: Turn) -> list[str]:
    """News of who has joined the player's kingdom, they themselves included."""
    side = player.side
    if not side:
        return []
    roster = texts.kingdom_roster(side, game.members(side), turn.roster)
    if player.seat == night.recruits.get(side):
        return [texts.YOU_WERE_RECRUITED.format(kingdom=side), roster]
    if player.seat in night.turned and player.former:
        home, rank = player.former
        demoted = [texts.DEMOTED] if rank is Rank.VANGUARD else []
        return [texts.YOU_TURNED.format(kingdom=side), *demoted, roster, texts.MAY_DEFY.format(kingdom=home)]
    lines = [
        texts.JOINED_BY_PLEA.format(who=texts.member(game[seat], turn.roster))
        for seat in night.turned
        if game[seat].side is side
    ]
    return [*_recruiting(game, player, side, night, turn), *lines]


def _recruiting(game: Game, player: Player, side: Kingdom, night: Night, turn: Turn) -> list[str]:
    if recruit := night.recruits.get(side):
        return [texts.RECRUITS_JOIN.format(who=texts.member(game[recruit], turn.roster))]
    tried = any(order.seat == player.seat and order.skill is Skill.RECRUIT for order in night.orders)
    return [texts.RECRUITED_NOBODY] if tried else []
