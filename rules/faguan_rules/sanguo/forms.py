"""Sends blank forms, and takes a night's orders from a filled one: all of them, or none."""

from collections import Counter
from collections.abc import Sequence

from faguan_engine.contract import Post, Refusal, Roster, Seat, Turn
from faguan_rules.sanguo import form_reader, offers
from faguan_rules.sanguo.deck import Skill
from faguan_rules.sanguo.form_reader import Part
from faguan_rules.sanguo.state import Aim, Game, Phase, Player
from faguan_rules.sanguo.texts import forms as say
from faguan_rules.sanguo.texts import names
from faguan_rules.sanguo.texts.orders import HEIR, LEFT

Entries = dict[Seat, dict[Skill, Aim]]


def hear(game: Game, post: Post, turn: Turn) -> bool:
    """Take the post if it is a form."""
    parts = form_reader.split(post.text, turn.roster)
    if not parts:
        return False
    if not post.private and not post.proxy:
        if game.phase is Phase.NIGHT and any(part.rank or part.kingdom for part in parts):
            raise Refusal(say.ONLY_IN_PRIVATE)
        return False
    sender = game[post.seat]
    if closed := offers.why_no_orders(game, sender):
        raise Refusal(closed)
    _enter(game, sender, _read(game, sender, parts, turn.roster), turn)
    return True


def _read(game: Game, sender: Player, parts: Sequence[Part], roster: Roster) -> Entries:
    entries: Entries = {}
    ranks = Counter(part.rank for part in parts)
    for part in parts:
        if part.kingdom and part.kingdom is not sender.side:
            raise Refusal(say.refused(f"{part.kingdom}国", say.WRONG_KINGDOM.format(kingdom=sender.side)))
        filled = [(skill, value) for skill, value in part.entries if not form_reader.is_blank(value)]
        # A colon in a heading is an entry with a misspelt skill, which must not pass for a blank.
        if {":", "："} & set(part.heading.strip().rstrip(":：")):
            raise Refusal(say.refused(part.heading, say.UNREADABLE))
        if not filled:
            continue
        owner = _owner(game, sender, part, roster, only_of_its_rank=ranks[part.rank] == 1)
        aims = entries.setdefault(owner.seat, {})
        for skill, value in filled:
            try:
                aim = _aim(game, sender, owner, skill, value, roster)
                if aims.setdefault(skill, aim) != aim:
                    raise Refusal(say.TWICE)
            except Refusal as refusal:
                raise Refusal(say.refused(f"{owner.character} {skill}：{value}", refusal.text)) from None
    return entries


def _owner(game: Game, sender: Player, part: Part, roster: Roster, *, only_of_its_rank: bool) -> Player:
    """Whose part this is. Only the sender's own kingdom is searched, so a refusal tells nothing of the others."""
    character, written = form_reader.read_heading(part.heading)
    fits = [mate for mate in game.players if mate.side is sender.side]
    if (whole := roster.exact(part.heading.strip())) and not (character and not written):
        fits = [mate for mate in fits if mate.seat == whole]
    elif character or written:
        seat, rest = roster.match(written) or (0, written)
        fits = [mate for mate in fits if character in ("", mate.character) and not rest and seat in (0, mate.seat)]
    elif part.rank and not (part.rank is sender.rank and only_of_its_rank):
        fits = [mate for mate in fits if mate.rank is part.rank]
    else:
        return sender
    living = [mate for mate in fits if mate.alive]
    if len(living) == 1:
        return living[0]
    if living:
        why = say.WHICH_MEMBER
    elif fits:
        why = say.MEMBER_OUT
    else:
        why = say.NO_SUCH_MEMBER
    raise Refusal(say.refused(f"{part.rank or ''} {part.heading}", why))


def _aim(game: Game, sender: Player, owner: Player, skill: Skill, value: str, roster: Roster) -> Aim:
    offer = offers.skill_offer(game, owner, skill)
    if offer.closed:
        raise Refusal(offer.closed)
    if {":", "："} & set(value):
        raise Refusal(say.UNREADABLE)
    if skill is Skill.SUBMIT:
        kingdom = form_reader.read_kingdom(value)
        if kingdom is owner.side:
            raise Refusal(say.OWN_KINGDOM)
        return Aim(sender.seat, kingdom=kingdom)
    targets = form_reader.read_targets(value, roster, offer.most)
    if not offer.least <= len(targets) <= offer.most:
        raise Refusal(say.HOW_MANY.format(most=offer.most))
    for seat in targets:
        if seat not in offer.targets:
            raise Refusal(offer.barred.get(seat) or say.TARGET_OUT.format(who=roster.label(seat)))
        if targets.count(seat) > 1:
            raise Refusal(say.REPEATED.format(who=roster.label(seat)))
    return Aim(sender.seat, tuple(targets))


def _enter(game: Game, sender: Player, entries: Entries, turn: Turn) -> None:
    roster = turn.roster
    lines = [say.TAKEN if entries else say.EMPTY]
    for seat, aims in entries.items():
        owner = game[seat]
        before = {skill: owner.aim(skill) for skill in aims}
        (owner.own if owner is sender else owner.filled).update(aims)
        said = [
            names.order(skill, aim, sender.seat, roster) + ("" if owner.aim(skill) is aim else say.OUTRANKED)
            for skill, aim in aims.items()
        ]
        lines.append(f"{names.cast_as(owner, roster)}：{'；'.join(said)}")
        news = [names.order(s, aim, sender.seat, roster) for s, aim in aims.items() if owner.aim(s) != before[s]]
        if news and owner is not sender:
            turn.tell(seat, say.FILLED_FOR_YOU.format(who=roster.label(sender.seat), orders="；".join(news)))
    turn.reply("\n".join(filter(None, [*lines, what_is_left(game, sender)])))


def send_form(game: Game, player: Player, turn: Turn) -> None:
    """Send a player who has skills tonight their own form."""
    if game.usable(player):
        if game.is_heir(player) and not player.inherited:
            turn.tell(player.seat, HEIR)
        player.inherited = game.is_heir(player)
        turn.tell(player.seat, _blank_form(game, [player], turn))
        turn.prompt(player.seat)


def send_kingdom_form(game: Game, player: Player, turn: Turn) -> None:
    turn.reply(_blank_form(game, [mate for mate in game.living() if mate.side is player.side], turn))


def _blank_form(game: Game, players: Sequence[Player], turn: Turn) -> str:
    return say.blank(game.round, [(player, game.usable(player)) for player in players], turn.roster)


def what_is_left(game: Game, player: Player) -> str:
    skills = game.undecided(player)
    return LEFT.format(skills="、".join(skills)) if skills else ""
