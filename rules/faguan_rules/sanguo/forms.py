"""Sends blank forms, and takes a night's orders from a filled one: all of them, or none."""

from collections import Counter
from collections.abc import Sequence

from faguan_engine.contract import Post, Refusal, Roster, Seat, Turn
from faguan_rules.sanguo import form_reader, offers, texts
from faguan_rules.sanguo.deck import Skill
from faguan_rules.sanguo.form_reader import Part
from faguan_rules.sanguo.state import Aim, Game, Player

Entries = dict[Seat, dict[Skill, Aim]]


def hear(game: Game, post: Post, turn: Turn) -> bool:
    """Take the post if it is a form."""
    parts = form_reader.split(post.text, turn.roster)
    if not parts:
        return False
    if not post.private and not post.proxy:
        if game.dark and any(part.rank or part.kingdom for part in parts):
            raise Refusal(texts.ONLY_IN_PRIVATE)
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
            raise Refusal(texts.refused(f"{part.kingdom}国", texts.WRONG_KINGDOM.format(kingdom=sender.side)))
        filled = [(skill, value) for skill, value in part.entries if not form_reader.is_blank(value)]
        # A colon in a heading is an entry with a misspelt skill, which must not pass for a blank.
        if _has_colon(part.heading.strip().rstrip(":：")):
            raise Refusal(texts.refused(part.heading, texts.UNREADABLE))
        if not filled:
            continue
        owner = _owner(game, sender, part, roster, only_of_its_rank=ranks[part.rank] == 1)
        aims = entries.setdefault(owner.seat, {})
        for skill, value in filled:
            try:
                aim = _aim(game, sender, owner, skill, value, roster)
                if aims.setdefault(skill, aim) != aim:
                    raise Refusal(texts.TWICE)
            except Refusal as refusal:
                raise Refusal(texts.refused(f"{owner.character} {skill}：{value}", refusal.text)) from None
    return entries


def _has_colon(text: str) -> bool:
    return ":" in text or "：" in text


def _owner(game: Game, sender: Player, part: Part, roster: Roster, *, only_of_its_rank: bool) -> Player:
    """Whose part this is. Only the sender's own kingdom is searched, so a refusal tells nothing of the others."""
    character, written = form_reader.read_heading(part.heading)
    fits = [mate for mate in game.players if mate.side is sender.side]
    named = roster.exact(part.heading.strip())
    only_a_character = character and not written
    own_rank = part.rank is sender.rank and only_of_its_rank
    if named and not only_a_character:
        fits = [mate for mate in fits if mate.seat == named]
    elif character or written:
        fits = [mate for mate in fits if _answers_to(mate, character, written, roster)]
    elif part.rank and not own_rank:
        fits = [mate for mate in fits if mate.rank is part.rank]
    else:
        return sender
    living = [mate for mate in fits if mate.alive]
    if len(living) == 1:
        return living[0]
    if living:
        why = texts.WHICH_MEMBER
    elif fits:
        why = texts.MEMBER_OUT
    else:
        why = texts.NO_SUCH_MEMBER
    raise Refusal(texts.refused(f"{part.rank or ''} {part.heading}", why))


def _answers_to(player: Player, character: str, written: str, roster: Roster) -> bool:
    """Whether a heading's character and name both mean this player. Either may be left out."""
    if character and character != player.character:
        return False
    return not written or roster.match(written) == (player.seat, "")


def _aim(game: Game, sender: Player, owner: Player, skill: Skill, value: str, roster: Roster) -> Aim:
    offer = offers.skill_offer(game, owner, skill)
    if offer.closed:
        raise Refusal(offer.closed)
    if _has_colon(value):
        raise Refusal(texts.UNREADABLE)
    if skill is Skill.SUBMIT:
        kingdom = form_reader.read_kingdom(value)
        if kingdom is owner.side:
            raise Refusal(texts.OWN_KINGDOM)
        return Aim(sender.seat, kingdom=kingdom)
    targets = form_reader.read_targets(value, roster, offer.most)
    if not offer.least <= len(targets) <= offer.most:
        raise Refusal(texts.HOW_MANY.format(most=offer.most))
    for seat in targets:
        if seat not in offer.targets:
            raise Refusal(offer.barred.get(seat) or texts.TARGET_OUT.format(who=roster.label(seat)))
        if targets.count(seat) > 1:
            raise Refusal(texts.REPEATED.format(who=roster.label(seat)))
    return Aim(sender.seat, tuple(targets))


def _enter(game: Game, sender: Player, entries: Entries, turn: Turn) -> None:
    lines = [texts.FORMS_TAKEN if entries else texts.EMPTY]
    for seat, aims in entries.items():
        lines.append(_enter_part(sender, game[seat], aims, turn))
    if left := what_is_left(game, sender):
        lines.append(left)
    turn.reply("\n".join(lines))


def _enter_part(sender: Player, owner: Player, aims: dict[Skill, Aim], turn: Turn) -> str:
    """Enter one player's orders, tell them what another has changed, and return the line of the receipt."""
    roster = turn.roster
    slots = owner.own if owner is sender else owner.filled
    receipts = []
    news = []
    for skill, aim in aims.items():
        before = owner.aim(skill)
        slots[skill] = aim
        said = texts.order(skill, aim, sender.seat, roster)
        receipts.append(said if owner.aim(skill) is aim else said + texts.OUTRANKED)
        if owner.aim(skill) != before:
            news.append(said)
    if news and owner is not sender:
        turn.tell(owner.seat, texts.FILLED_FOR_YOU.format(who=roster.label(sender.seat), orders="；".join(news)))
    return f"{texts.cast_as(owner, roster)}：{'；'.join(receipts)}"


def send_form(game: Game, player: Player, turn: Turn) -> None:
    """Send a player who has skills tonight their own form."""
    if game.usable(player):
        if game.is_heir(player) and not player.inherited:
            turn.tell(player.seat, texts.HEIR)
        player.inherited = game.is_heir(player)
        turn.tell(player.seat, "", how=_blank_form(game, [player], turn))
        turn.prompt(player.seat)


def send_kingdom_form(game: Game, player: Player, turn: Turn) -> None:
    turn.reply(_blank_form(game, [mate for mate in game.survivors() if mate.side is player.side], turn))


def _blank_form(game: Game, players: Sequence[Player], turn: Turn) -> str:
    return texts.blank(game.round, [(player, game.usable(player)) for player in players], turn.roster)


def what_is_left(game: Game, player: Player) -> str:
    skills = game.undecided(player)
    return texts.LEFT.format(skills="、".join(skills)) if skills else ""
