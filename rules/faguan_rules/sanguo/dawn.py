"""Tells the group and each player what they may know of a night."""

from faguan_engine.contract import Turn
from faguan_rules.sanguo import reveal, victory
from faguan_rules.sanguo.deck import Kingdom, Rank, Skill
from faguan_rules.sanguo.night import Night
from faguan_rules.sanguo.state import Game, Player
from faguan_rules.sanguo.texts import names
from faguan_rules.sanguo.texts import rounds as say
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
    lines = [DAWN.format(dead=dead) if dead else say.NOBODY_FELL]
    # Neither to whom nor whether it held: that would tell the other kingdoms whose votes will not count.
    for order in night.submitted:
        lines.append(say.SUBMITTED.format(who=reveal.show(game[order.seat], turn), kingdom=order.side))
        turn.note(order.seat, say.SUBMITTED_NOTE.format(round=game.round))
    for seat in night.turned:
        lines.append(say.TURNED.format(who=turn.roster.label(seat), kingdom=game[seat].side))
        turn.note(seat, say.TURNED_NOTE.format(round=game.round, kingdom=game[seat].side))
    turn.announce("\n".join(lines))


def _scouting(player: Player, night: Night, turn: Turn) -> list[str]:
    if not any(order.seat == player.seat and order.skill is Skill.SCOUT for order in night.orders):
        return []
    if player.seat in night.foiled:
        return [say.SCOUTED_NOTHING]
    finding = player.findings[-1]
    return [say.SCOUTED.format(who=turn.roster.label(finding.target), hp=finding.hp)]


def _allegiance(game: Game, player: Player, night: Night, turn: Turn) -> list[str]:
    """News of who has joined the player's kingdom, they themselves included."""
    side = player.side
    if not side:
        return []
    roster = names.kingdom_roster(side, game.members(side), turn.roster)
    if player.seat == night.recruits.get(side):
        return [say.YOU_WERE_RECRUITED.format(kingdom=side), roster]
    if player.seat in night.turned and player.former:
        home, rank = player.former
        demoted = [say.DEMOTED] if rank is Rank.VANGUARD else []
        return [say.YOU_TURNED.format(kingdom=side), *demoted, roster, say.MAY_DEFY.format(kingdom=home)]
    lines = [
        say.JOINED_BY_PLEA.format(who=names.member(game[seat], turn.roster))
        for seat in night.turned
        if game[seat].side is side
    ]
    return [*_recruiting(game, player, side, night, turn), *lines]


def _recruiting(game: Game, player: Player, side: Kingdom, night: Night, turn: Turn) -> list[str]:
    if recruit := night.recruits.get(side):
        return [say.RECRUITED.format(who=names.member(game[recruit], turn.roster))]
    tried = any(order.seat == player.seat and order.skill is Skill.RECRUIT for order in night.orders)
    return [say.RECRUITED_NOBODY] if tried else []
