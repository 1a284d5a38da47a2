"""From the list of players to the deal: when a table may start, and with which deck."""

from collections import Counter
from contextlib import suppress
from typing import Any

from faguan_engine.contract import Refusal, Version, scale_deck
from faguan_engine.game import deal, rollcall, seat_pages, texts
from faguan_engine.game.context import Step
from faguan_engine.model.facts import Obstacle
from faguan_engine.model.snapshot import Account, Game, Stage
from faguan_engine.reading import options


def deal_if_full(step: Step) -> None:
    """Deal a casual game whose table is full. Call it whenever a seat is taken or the table shrinks."""
    if not _deals_itself(step.game):
        return
    if why := _unreachable(step):
        step.announce(why)
    else:
        _deal(step)


def deal_if_reachable(step: Step) -> None:
    """Try a full table again, since someone can now be written to. The group has been told of any who have not."""
    if _deals_itself(step.game) and not _unreachable(step):
        _deal(step)


def _deals_itself(game: Game) -> bool:
    return game.policy.deals_itself and game.stage is Stage.SIGNUP and len(game.players) >= rollcall.sizes(game)[-1]


def start(step: Step) -> None:
    game = step.game
    signed_up = len(game.players)
    if game.stage is Stage.CHECKIN:
        rollcall.close(step, on_time=False)
    count = len(game.players)
    least = rollcall.sizes(game)[0]
    if count < least <= signed_up:
        raise Refusal(texts.TOO_FEW_PRESENT.format(count=count, least=least))
    if count < least:
        raise Refusal(
            (texts.CASUAL_TOO_FEW if game.policy.deals_itself else texts.FORMAL_TOO_FEW).format(
                count=count, least=least
            )
        )
    if why := _unreachable(step):
        raise Refusal(why)
    _deal(step)


def _strangers(step: Step) -> frozenset[Account] | None:
    return seat_pages.strangers(step, step.game.accounts)


def _unreachable(step: Step) -> str:
    """The refusal to deal because the group or some player cannot be written to. Empty if all can."""
    game = step.game
    if step.facts.platform.has_obstacles and (why := step.facts.ask(Obstacle())):
        return texts.NOT_READY.format(why=why)
    contact = step.facts.platform.contact
    strangers = _strangers(step)
    if strangers is None:
        return texts.REACH_UNKNOWN.format(unknown=contact.unknown)
    players = [player for player in game.players if player.account in strangers]
    if not players:
        return ""
    # Under masks even their own names stay out of the group: who plays at all is a secret.
    names = rollcall.named(game, players)
    if step.sees_secrets and game.policy.formal:
        names = "、".join(player.own_name for player in players)
    told = texts.STRANGERS_AWAITED if _deals_itself(game) else texts.STRANGERS
    return told.format(names=names, lacking=contact.lacking, ask=contact.ask)


def _deal(step: Step) -> None:
    game = step.game
    version = step.turn.version
    chance = step.facts.chance
    deck = deck_for(game, version)
    last_deck = options.own_deck(version, game.options)
    if last_deck and last_deck != deck:
        game.lobby.chosen = options.for_any_size(version, game.lobby.chosen)
        if Counter(deck) != Counter(version.deck(len(deck))):
            game.lobby.chosen[options.DECK.name] = options.deck_text(deck, ",")
        game.options = options.resolve(version, game.lobby.chosen)
        step.announce(texts.RESCALED.format(count=len(deck)))
    deck = options.shuffled(version, deck, chance)
    if game.policy.hides_accounts:
        chance.shuffle(game.players)
    game.lobby.reserves = []
    if not (_strangers(step) or frozenset()).isdisjoint(game.desk.judges):
        contact = step.facts.platform.contact
        step.announce(texts.JUDGE_IS_STRANGER.format(lacking=contact.lacking, ask=contact.ask))
    deal.deal(step, deck, chance.getrandbits(63))


def deck_for(game: Game, version: Version[Any]) -> list[str]:
    """The deck for those who have signed up. Only in a rematch can their number differ from that of a chosen deck."""
    size = len(game.players)
    own = options.own_deck(version, game.options)
    if own and options.seats_for(version, own) == size:
        return own
    if own and game.options[options.DECK.name] != options.AUTO:  # a board gives way to the usual one of that size
        filler = Counter(version.deck(version.players[-1])).most_common(1)[0][0]
        scaled = scale_deck(Counter(own), size, filler)
        with suppress(Refusal):
            options.check_deck(version, scaled, game.options)
            if len(scaled) == size:
                return scaled
    return version.deck(size)
