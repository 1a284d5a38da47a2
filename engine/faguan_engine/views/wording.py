"""Puts views and offers into words: the board, the role message and prompts."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from faguan_engine.contract import Offer, Onlooker, Row, Seat, Sheet, Verb, quote
from faguan_engine.model import matches
from faguan_engine.views import texts
from faguan_engine.views.scene import Scene

_LONGEST_SEAT_LIST = 18


def lines(*parts: str | Iterable[str]) -> str:
    """One text, without the parts that are empty."""
    flat: list[str] = []
    for part in parts:
        if isinstance(part, str):
            flat.append(part)
        else:
            flat.extend(part)
    return "\n".join(filter(None, flat))


def quoted(text: str) -> str:
    """Someone's words after a heading. Later lines are marked, so that none can pass for the bot's own."""
    return quote(text).removeprefix("｜")


def usage(verb: Verb) -> str:
    return f"/{verb.name} {verb.args}".strip()


def how_to(verb: Verb) -> str:
    """The refusal for a command that lacks its argument."""
    told = texts.EXAMPLE.format(usage=usage(verb), example=verb.example) if verb.example else usage(verb)
    return texts.USAGE.format(usage=told)


def suggested(scene: Scene, seat: Seat) -> list[Offer]:
    return [offer for offer in scene.offers(seat) if offer.listed and not offer.closed]


def verb_of(scene: Scene, offer: Offer) -> Verb:
    return next(verb for verb in scene.version.verbs if verb.name == offer.verb)


def shown_words(offer: Offer) -> list[str]:
    """The offer's words that are worth showing. One that only spells out a shorter one is still taken."""
    return [word for word in offer.words if word.isdecimal() or word[:-1] not in offer.words]


def pattern(scene: Scene, offer: Offer) -> str:
    """What to type for an offer, such as `/杀 座位号`."""
    verb = verb_of(scene, offer)
    if offer.words:
        return " ".join([f"/{verb.name}", *[texts.TARGET] * offer.most, "|".join(shown_words(offer))])
    if not (offer.most or offer.tail or verb.prose):
        return f"/{verb.name}"
    if not offer.least:
        return usage(verb)
    targets = " ".join([texts.TARGET] * offer.most) if offer.least == offer.most <= 3 else texts.TARGETS_UP_TO
    return f"/{verb.name} {targets}" + (f" {verb.args.split()[-1]}" if verb.prose else "")


def explained(scene: Scene, offers: Iterable[Offer]) -> list[str]:
    """What to type for each offer, with its own targets and, where it has one, its own deadline."""
    told = []
    for offer in offers:
        told.append(f"{pattern(scene, offer)}：{offer.hint or verb_of(scene, offer).help}")
        if targets := [seat for seat in offer.targets if seat not in offer.shunned] or offer.targets:
            told.append(texts.TARGETS.format(targets=seat_numbers(targets)))
        if offer.timer in scene.play.timers:
            told.append(scene.deadline_text(offer.timer))
    return told


def seat_numbers(seats: Iterable[Seat]) -> str:
    """Seats as bare numbers, since the role message has given the names: `1 2 5`, or `1-12 14-48` for many."""
    ordered = sorted(seats)
    if len(ordered) <= _LONGEST_SEAT_LIST:
        return " ".join(map(str, ordered))
    runs = ([seat for _, seat in run] for _, run in groupby(enumerate(ordered), lambda pair: pair[1] - pair[0]))
    return " ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


def prompt(scene: Scene, seat: Seat) -> str:
    """The private message that asks a player for their orders. Empty if they have none to send in private."""
    offers = [offer for offer in suggested(scene, seat) if offer.taken(private=True)]
    if not offers:
        return ""
    return lines(
        texts.PROMPT.format(title=scene.play.title),
        explained(scene, offers),
        "" if all(offer.timer for offer in offers) else scene.deadline_text(),
    )


def possibilities(scene: Scene, seat: Seat, *, team: bool) -> list[str]:
    """What the player can do now, in private and in the group."""
    offers = suggested(scene, seat)
    private = explained(scene, (offer for offer in offers if offer.private))
    if team:
        private.append(texts.TEAM_TALK)
    public = explained(scene, (offer for offer in offers if not offer.private))
    told = []
    if private:
        told += [texts.OFFERS_IN_PRIVATE, *private]
    if public:
        told += [texts.OFFERS_IN_GROUP, *public]
    return told


def _possibilities_in_brief(scene: Scene, seat: Seat, *, team: bool) -> list[str]:
    offers = suggested(scene, seat)
    private = [pattern(scene, offer) for offer in offers if offer.private]
    public = [pattern(scene, offer) for offer in offers if not offer.private]
    if team:
        private.append(texts.TEAM_TALK_IN_BRIEF)
    places = {texts.OFFERS_IN_PRIVATE: private, texts.OFFERS_IN_GROUP: public}
    return [place + "、".join(patterns) for place, patterns in places.items() if patterns]


def identity(scene: Scene, seat: Seat) -> str:
    """The role message, and the answer to `/身份`."""
    game = scene.game
    view = scene.view(seat)
    brief = scene.version.brief_cards
    tell_offers = _possibilities_in_brief if brief else possibilities
    # Whoever has no skill to aim reads the seats in the group.
    needs_seats = not brief or any(verb_of(scene, offer).secret for offer in scene.offers(seat))
    return lines(
        texts.ROLE_HEADING.format(number=game.number, version=game.version, who=scene.roster.label(seat)),
        view.notes,
        "" if view.rows[seat - 1].alive else texts.YOU_ARE_OUT,
        tell_offers(scene, seat, team=bool(view.team) and game.playing),
        texts.SEATS.format(seats=seat_list(scene, scene.view(Onlooker.PUBLIC).rows)) if needs_seats else "",
        texts.REMINDER.format(title=scene.play.title, deadline=scene.deadline_text()) if game.playing else "",
    )


def seat_list(scene: Scene, rows: Sequence[Row]) -> str:
    return "、".join(scene.roster.label(row.seat) + ("" if row.alive else f"（{texts.FELL}）") for row in rows)


def holder(scene: Scene, seat: Seat) -> str:
    """The seat's label, with the name of whoever is behind it where that differs and may be known."""
    player = scene.game.players[seat - 1]
    differs = not scene.game.policy.hides_accounts and player.known_as not in ("", player.name)
    return scene.roster.label(seat) + (f"〔{player.known_as}〕" if differs else "")


def unmasked(scene: Scene, seat: Seat) -> str:
    """For a judge who sees secrets: as `holder`, but under masks with the name and the account behind the seat."""
    player = scene.game.players[seat - 1]
    if not scene.game.policy.hides_accounts or player.computer:
        return holder(scene, seat)
    names = dict.fromkeys((player.known_as, player.account))
    behind = " ".join(name for name in names if name not in ("", player.name))
    return scene.roster.label(seat) + (f"〔{behind}〕" if behind else "")


def side_name(scene: Scene, side: str) -> str:
    return scene.version.side_names.get(side, side)


def role_text(scene: Scene, row: Row) -> str:
    role = row.role or ""
    if row.side:
        role += f"（{side_name(scene, row.side)}）"
    return "，".join(filter(None, (role, *row.tags)))


def reveal(scene: Scene) -> Sheet:
    """Everyone's role at the end."""
    won = {seat for seat, result in enumerate(scene.play.results, 1) if result.won}
    rows = tuple(
        (
            holder(scene, row.seat),
            role_text(scene, row),
            (texts.SURVIVED if row.alive else texts.FELL) + (f"，{texts.VICTOR}" if row.seat in won else ""),
        )
        for row in scene.view(Onlooker.JUDGE).rows
    )
    return Sheet(texts.REVEAL_TITLE.format(number=scene.game.number), texts.REVEAL_COLUMNS, rows)


def ending(scene: Scene, sheet: Sheet) -> str:
    """The verdict and the `reveal`, which is always sent as text too: a picture can vanish without a word."""
    return lines(verdict(scene), (f"{who}：{role}，{end}" for who, role, end in sheet.rows))


def verdict(scene: Scene) -> str:
    winner = scene.play.winner
    if not winner:
        text = texts.ABORTED
    elif winner == matches.ANNULLED:
        text = texts.ANNULLED
    elif winner == texts.DRAW:
        text = texts.DRAWN
    else:
        text = texts.WON
    return text.format(number=scene.game.number, winner=side_name(scene, winner or ""))
